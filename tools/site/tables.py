"""Markdown tables for generated content."""


def table(rows: list[dict[str, str]]) -> str:
    """A table without its empty columns, kept out of search: it repeats the entries."""
    columns = [column for column in rows[0] if any(row[column] for row in rows)]
    lines = [columns, ["---"] * len(columns), *([row[c] for c in columns] for row in rows)]
    body = "\n".join(
        "| " + " | ".join(c.replace("|", "\\|") for c in line) + " |" for line in lines
    )
    return f'<section markdown="1" data-search-exclude>\n\n{body}\n\n</section>'
