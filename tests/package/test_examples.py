"""Every Python example in the README, the pages and the docstrings is run."""

import doctest
import re
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FILES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("src/**/*.py")]


def blocks(path):
    return re.findall(r"```(py\w*)\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("path", sorted(filter(blocks, FILES)), ids=lambda path: path.name)
def test_examples_print_what_they_show(path):
    names = {}
    for language, block in blocks(path):
        if path.suffix == ".py":
            names = {}  # each docstring is a page of its own
        if language == "pycon":
            example = doctest.DocTestParser().get_doctest(block, names, path.name, str(path), 0)
            result = doctest.DocTestRunner().run(example, clear_globs=False)
            assert result.attempted and not result.failed
            names = example.globs
        else:
            exec(textwrap.dedent(block), names)
