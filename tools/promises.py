"""Lists what users can rely on. `make promises` adds to the lists, and never takes away."""

import inspect
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path

from tools.built_site import pages
from tools.enums import SYSTEMS

ROOT = Path(__file__).parent.parent
LISTS = ROOT / "tests" / "promises"


def public_names() -> Iterator[tuple[str, object]]:
    for module in map(import_module, ["clusterenums", *(f"clusterenums.{s}" for s in SYSTEMS)]):
        yield module.__name__, module
        for name in module.__all__:
            path, item = f"{module.__name__}.{name}", getattr(module, name)
            yield path, item
            if isinstance(item, type):
                own = {*vars(item), *inspect.get_annotations(item)}
                own |= set(item.__members__) if issubclass(item, Enum) else set()
                yield from ((f"{path}.{n}", getattr(item, n, None)) for n in own if n[0] != "_")


def names() -> set[str]:
    """Each public name, and each argument of a function with its position."""
    found = set()
    for path, item in public_names():
        found.add(path)
        if inspect.isroutine(item):
            parameters = inspect.signature(item).parameters
            found |= {f"{path} {position} {name}" for position, name in enumerate(parameters)}
    return found


def addresses(site: Path) -> set[str]:
    found = {file.name for file in site.glob("*.*")}
    for address, page in pages(site).items():
        # Those that start with two underscores are the theme's switches.
        found |= {address or "index.html"} | {
            f"{address}#{a}" for a in page.anchors if a[:2] != "__"
        }
    return found


def promised(name: str) -> set[str]:
    return set((LISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    for name, current in {"names": names(), "addresses": addresses(ROOT / "site")}.items():
        lines = sorted(promised(name) | current)
        (LISTS / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
