"""Writes a collection's YAML as a person would, and remembers the cell that each line came from."""

import json
import re

from wainwright.authoring.spreadsheets.cells import SheetCell

NEEDS_NO_QUOTES = re.compile(r"(?!null$)(?:[\w($£€]|[-+]\d)(?:[^:#]|:(?=\S))*")
NO_ENTRIES = re.compile(r"(?m)^entries: *(?:\{\} *)?$\n?")

Value = str | list[str] | dict[str, str]


class YamlLines:
    def __init__(self) -> None:
        self.lines: list[tuple[str, SheetCell | None]] = []

    def add(self, depth: int, key: str, value: Value | None = None, cell: SheetCell | None = None) -> None:
        written = "" if value is None else f" {inline(value)}"
        self.lines.append((f"{'  ' * depth}{inline(key)}:{written}", cell))

    def add_text(self, depth: int, key: str, cell: SheetCell) -> None:
        indent = "  " * depth
        self.lines.append((f"{indent}{key}: |", cell))
        self.lines += [(f"{indent}  {line}".rstrip(), cell) for line in cell.markdown.split("\n")]

    def take_place_in(self, stub: str) -> None:
        """Keeps the comments of a file that has nothing else but an empty `entries`."""
        before, _, after = NO_ENTRIES.sub("\0", stub, count=1).partition("\0")
        self.lines[:0] = [(line, None) for line in before.splitlines()]
        self.lines += [(line, None) for line in after.splitlines()]

    def cell_at(self, line: int) -> SheetCell | None:
        typed, cell = self.lines[line - 1] if line <= len(self.lines) else ("", None)
        return cell and cell.holding(typed.strip())

    def encode(self) -> bytes:
        return "".join(f"{line}\n" for line, _ in self.lines).encode()


def is_stub(text: str) -> bool:
    """Whether a collection's file says nothing yet, as the one in a new layer does."""
    return all(line.lstrip()[:1] in ("", "#") for line in NO_ENTRIES.sub("", text, count=1).splitlines())


def inline(value: Value, in_brackets: bool = False) -> str:
    if isinstance(value, list):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {inline(item, True)}" for key, item in value.items()) + "}"
    is_plain = NEEDS_NO_QUOTES.fullmatch(value) and not (in_brackets and re.search(r"[][{},?:]", value))
    return value if is_plain else json.dumps(value, ensure_ascii=False)
