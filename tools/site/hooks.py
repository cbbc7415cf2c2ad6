"""The little that needs MkDocs itself: two data files, and fresh data for `make serve`."""

import json
import sys

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files


def on_files(files: Files, config: MkDocsConfig) -> Files:
    from tools.site.export import export
    from tools.site.matcher_data import matcher_data

    for address, text in {
        "enums.json": json.dumps(export(), indent=1),
        "assets/matcher/data.json": json.dumps(matcher_data(), separators=(",", ":")),
    }.items():
        files.append(File.generated(config, address, content=text))
    return files


def on_post_build(config: MkDocsConfig) -> None:
    # The next rebuild must import the edited source, not find the old modules.
    for name in [name for name in sys.modules if name.startswith(("clusterenums", "tools."))]:
        del sys.modules[name]
