"""A part's results, and their place in the documentation."""

import os
import platform
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench.measure import BenchError


def machine() -> str:
    description = Path("/proc/cpuinfo")
    found = re.search(r"^model name\s*: (.*)", description.read_text() if description.exists() else "", re.MULTILINE)
    return f"{found[1] if found else platform.machine()}, {os.process_cpu_count()} cores"


@dataclass(frozen=True)
class Table:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    pictures: Mapping[str, str] = field(default_factory=dict)  # By file name.

    def markdown(self) -> str:
        lines = [self.header, ["---"] + ["--:"] * (len(self.header) - 1), *self.rows]
        table = "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
        return f"{table}\n{self.caption} {machine()}.\n"


def replace_file(path: Path, content: str) -> None:
    draft = path.with_name(f".{path.name}.part")
    draft.write_text(content, encoding="utf-8")
    draft.replace(path)


def publish(page: Path, part: str, table: Table) -> None:
    """Puts the table between the part's markers, and its pictures beside the page."""
    opening, closing = f"<!-- bench:{part} -->\n", f"<!-- /bench:{part} -->"
    before, _, rest = page.read_text(encoding="utf-8").partition(opening)
    _, found, after = rest.partition(closing)
    if not found:
        raise BenchError(f"{page} needs the lines {opening.strip()} and {closing}")
    for name, picture in table.pictures.items():
        replace_file(page.with_name(name), picture)
    links = "".join(f"![The table below, as a bar chart]({name})\n\n" for name in table.pictures)
    replace_file(page, before + opening + links + table.markdown() + closing + after)
