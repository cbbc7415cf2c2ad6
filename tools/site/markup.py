"""The Markdown extension that pages and docstrings share."""

import re
from html import escape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from tools.site import citations
from tools.site.crosslinks import crosslink
from tools.site.listings import LISTINGS

_GENERATE = re.compile(r"^<!-- generate: (\w+)(.*) -->$", re.MULTILINE)
_SOURCES = re.compile(r"^Source:(?:.|\n(?=.))*", re.MULTILINE)
_LONGEST_NARROW_CELL = 45
_LONG_NAME = re.compile(r"(?<=<code>)[\w.:/*=-]{25,}(?=</code>)")


def log_fence(source: str, *args: object, **kwargs: object) -> str:
    """A ```log block. The matcher's data has these messages, so the theme's index need not."""
    code = f"<code>{escape(source, quote=False)}</code>"
    return f'<pre class="log no-copy" data-search-exclude>{code}</pre>'


class Expand(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        text = _GENERATE.sub(lambda asked: LISTINGS[asked[1]](*asked[2].split()), text)
        text = _SOURCES.sub(r'<small class="sources" data-search-exclude>\g<0></small>', text)
        return crosslink(citations.CITATION.sub(citations.link, text)).split("\n")


class LabelCells(Treeprocessor):
    """On a phone, a wide table's row becomes a card, and each cell needs its column's name."""

    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            labels = ["".join(cell.itertext()) for cell in table.iter("th")]
            texts = ["".join(cell.itertext()) for cell in table.iter("td")]
            if len(labels) <= 3 and max(map(len, texts)) <= _LONGEST_NARROW_CELL:
                continue
            for row in table.iterfind("tbody/tr"):
                for label, cell in zip(labels, row, strict=True):
                    cell.set("data-label", label)


class BreakLongNames(Postprocessor):
    """Let a long name wrap between its words, and not in the middle of one."""

    def run(self, text: str) -> str:
        return _LONG_NAME.sub(lambda name: re.sub(r"(?<=[_.:/])(?=\w)", "<wbr>", name[0]), text)


class Markup(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After fenced code is set aside (25), and before raw HTML is (20).
        md.preprocessors.register(Expand(md), "expand", 22)
        md.treeprocessors.register(LabelCells(md), "label_cells", 1)
        md.postprocessors.register(BreakLongNames(md), "break_long_names", 1)
