"""Asks upstream's released artefacts for their enums. See docs/project/method.md."""


class ProbeError(Exception):
    """Something that the probe did not expect. The run stops, and the record stays as it was."""
