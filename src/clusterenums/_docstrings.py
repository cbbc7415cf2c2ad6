"""Python drops a member's docstring when it compiles, so `.description` reads the source."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


@cache
def member_docstrings(module: str) -> dict[tuple[str, str], str]:
    """Each member's docstring in a module, by class name and member name."""
    found = {}
    for cls in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(cls, ast.ClassDef):
            for pair in pairwise(cls.body):
                match pair:
                    case ast.Assign([ast.Name(name)]), ast.Expr(ast.Constant(str(docstring))):
                        found[cls.name, name] = inspect.cleandoc(docstring)
    return found


def summary(docstring: str) -> str:
    """The first paragraph as plain text. Code spans are the only markup allowed there."""
    paragraph = docstring.partition("\n\n")[0]
    return " ".join(paragraph.replace("`", "").split())
