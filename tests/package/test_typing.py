from mypy import api

from clusterenums.yarn import ExecutionType

PROGRAM = """
from typing import assert_never
from clusterenums import Unrecognized
from clusterenums.yarn import ExecutionType

def number(raw: str) -> int | str:
    match kind := ExecutionType.decode(raw):
        case Unrecognized(value):
            return value
        case {cases}:
            return kind.number
        case _:
            assert_never(kind)
"""


def test_mypy_knows_when_a_match_is_exhaustive(tmp_path):
    cases = [f"ExecutionType.{member}" for member in ExecutionType]
    for name, handled in {"whole": cases, "short": cases[:-1]}.items():
        (tmp_path / f"{name}.py").write_text(PROGRAM.format(cases=" | ".join(handled)))
    report, _, _ = api.run(["--strict", f"--cache-dir={tmp_path / 'cache'}", str(tmp_path)])
    (error,) = [line for line in report.splitlines() if ": error:" in line]
    assert "short.py" in error
    assert "Literal[ExecutionType.OPPORTUNISTIC]" in error
