"""The lists that pages ask for with `<!-- generate: name argument -->`."""

from collections import defaultdict
from collections.abc import Callable
from itertools import groupby

from tools.enums import SYSTEMS
from tools.site import catalog
from tools.site.changes import changes
from tools.site.history import record
from tools.site.tables import table


def overview(system: str) -> str:
    return table(
        [
            {"Enum": enum.link, "Meaning": enum.summary}
            for enum in catalog.enums()
            if enum.system == system
        ]
    )


def a_to_z() -> str:
    """Every name of every member, so that a wire name or a v1 name is found here too."""
    names = sorted(
        ((name, member) for member in catalog.members() for name in _names(member)),
        key=lambda pair: (pair[0].upper(), pair[1].title),
    )
    letters = {
        letter: [
            {
                "Name": f"[`{name}`][{member.path}]",
                "Enum": f"{member.enum.__name__}<br><small>{SYSTEMS[member.system]}</small>",
                "Meaning": member.summary,
            }
            for name, member in group
        ]
        for letter, group in groupby(names, lambda pair: pair[0][0])
    }
    jump = " ".join(f"[{letter}](#{letter.lower()})" for letter in letters) + "\n{.letters}"
    return "\n\n".join([jump, *(f"## {x}\n\n{table(rows)}" for x, rows in letters.items())])


def _names(member: catalog.Entry) -> list[str]:
    return [member.name, *member.other_names.values()]


def probed() -> str:
    sections = []
    for system, title in SYSTEMS.items():
        by_artefacts = defaultdict(list)
        for release, artefacts in record(system)["releases"].items():
            names = (artefact.replace(release, "*") for artefact in artefacts)
            by_artefacts["<br>".join(f"`{name}`" for name in names)].append(release)
        rows = [{"Artefacts": a, "Releases": ", ".join(r)} for a, r in by_artefacts.items()]
        sections += [f"### {title} {{#probed-{system}}}", table(rows)]
        if unserved := record(system)["unserved"]:
            sections.append(f"Listed but not served, so unknown: {', '.join(unserved)}.")
    return "\n\n".join(sections)


LISTINGS: dict[str, Callable[..., str]] = {
    listing.__name__: listing for listing in (overview, a_to_z, probed, changes)
}
