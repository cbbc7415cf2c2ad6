"""What changed between two releases, in words."""

from collections.abc import Collection, Iterator

from tools.upstream.records import Json


def enum_differences(
    old: dict[str, Json], new: dict[str, Json], ignored: Collection[str] = ()
) -> Iterator[str]:
    for name in sorted(old.keys() | new.keys()):
        if name not in old or name not in new:
            yield f"{name} was {'added' if name in new else 'removed'}"
            continue
        yield from _changed_facts(name, old[name], new[name], ["members"])
        before, after = ({m["name"]: m for m in side[name]["members"]} for side in (old, new))
        for member, facts in (before | after).items():
            if member in before and member in after:
                yield from _changed_facts(f"{name}.{member}", before[member], facts, ignored)
            else:
                number = f" (number {facts['number']})" if "number" in facts else ""
                yield f"{name}.{member}{number} was {'added' if member in after else 'removed'}"
        if [m for m in before if m in after] != [m for m in after if m in before]:
            yield f"{name} was reordered: {', '.join(after)}"


def _changed_facts(
    subject: str, old: Json, new: Json, ignored: Collection[str] = ()
) -> Iterator[str]:
    for key in old | new:
        if key not in ignored and old.get(key) != new.get(key):
            yield f"{subject}: {key} was {old.get(key)}, is {new.get(key)}"


def transition_differences(old: Json, new: Json) -> Iterator[str]:
    for name in sorted(new):
        before, after = (
            {f"{edge['from']} -> {edge['to']}": ", ".join(edge["events"]) for edge in edges}
            for edges in (old.get(name, []), new[name])
        )
        yield from _changed_facts(f"{name} transitions", before, after)
