"""Takes labeled figures out of a text, as in `4 HP, 1 Armor`, `**HP:** 4`, or a table of them.

A figure counts only where it stands by itself. One inside a sentence is part of that sentence.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wainwright.authoring.notes.note import blocks_of
from wainwright.book.text.comments import blanked, comments_in
from wainwright.rules.language import current_language

NUMBER = r"\d+(?:[.,/]\d+)*"
AMOUNT = rf"[-+−–]?(?:\d*[DIE]\d+(?: ?[-+−×*] ?\d+)?|[$£€]?{NUMBER}(?:[-–]{NUMBER})?[%+'′]?|[¼-¾])"
NOTE = r"(?: ?\([^()]*\))?"
EMPHASIS = r"[*_]{0,3}"
PART = r"(?:[,;|·•]|(?<= )[/–—-](?= ))"
LINE_START = re.compile(r"[ \t>]*(?:[-*+] +)?")
BETWEEN = re.compile(rf"\.?[ \t]*(?:{PART}[ \t]*)?")
OTHER_WORDS = re.compile(rf"(?:\([^()]*\)|\[\[.*?\]\]|{NUMBER}|(?!{PART}).)*")
CELL_BORDER = re.compile(r"(?<!\\)\|")
LONGEST_LINE = 1000


class LabeledValue(NamedTuple):
    label: str
    value: str
    line: int
    """Its index in the text."""
    is_sure: bool = True
    """If not, it is still in the text, where it may belong to a sentence."""


class FigureReader:
    def __init__(self, labels: Sequence[str]) -> None:
        self.labels = {label.casefold(): label for label in labels}
        label = "|".join(map(re.escape, sorted(labels, key=len, reverse=True))) or "(?!)"
        word = rf"(?:{label})(?![^\W\d_])"
        unit = rf"(?: ?(?!{word})(?:ft|feet|m|mi|sq|lbs?|kg|[cseg]p|pp)\b\.?)?"
        another = rf"{EMPHASIS}(?:{word}|{AMOUNT}{EMPHASIS} ?{EMPHASIS}{word}|(?<=[*_])\w|\w+{EMPHASIS}:)"
        end = rf"{EMPHASIS}(?=\.?[ \t]*(?:$|\\$|(?!,\d){PART})|\.?[ \t]+{another})"
        next_label = rf"[,.]? +(?:[*_]{{2}}|{word}[: ]+{AMOUNT}|\w+{EMPHASIS}:)"
        marked = rf"(?=[*_]{{2}}(?:{label})[.:]?[*_]{{2}}|{EMPHASIS}(?:{label}){EMPHASIS} ?:)"
        named = rf"{EMPHASIS}(?P<label>{word})[*_.]{{0,4}} ?[:=]{{0,2}}{EMPHASIS} *"
        amount, note = rf"{EMPHASIS}(?P<value>{AMOUNT}){EMPHASIS}", rf"(?P<note>{NOTE})"
        words = rf"(?P<value>[^\s*_](?:\([^()]*\)|[^;|·•(])*?)(?P<note>)(?= *(?:$|[;|·•])|{next_label})"
        forms = (
            rf"{amount} ?{EMPHASIS}(?P<label>{word}){EMPHASIS}{note}",
            marked + named + amount + note,
            marked + named + words,  # Only after a label that is bold, or has a colon, are words a value.
            rf"{named}{EMPHASIS}(?P<value>{AMOUNT}{unit}){EMPHASIS}{note}",
        )
        letters = f"[d{''.join(current_language().typed.die_letters)}]"
        self.forms = [re.compile((form + end).replace("[DIE]", letters), re.IGNORECASE) for form in forms]
        self.any_label = re.compile(word, re.IGNORECASE)

    def take(self, text: str) -> tuple[list[LabeledValue], str]:
        """The figures, and the text without them. It keeps every line, so that none changes its number."""
        if not self.any_label.search(text):
            return [], text
        lines, seen = text.split("\n"), blanked(text).split("\n")
        figures: list[LabeledValue] = []
        first = next((index for index, line in enumerate(seen) if line.strip()), 0)
        for token in blocks_of(text):
            span = range(*token.map) if token.map else range(0)
            if token.type == "table_open" and not any(comments_in("\n".join(lines[span.start : span.stop]))):
                figures += self._from_table(lines, span)
            for index in span if token.type == "paragraph_open" else ():
                if len(seen[index].strip()) < LONGEST_LINE and self.any_label.search(seen[index]):
                    figures += self._from_line(lines, seen[index], index, index == first)
        return figures, "\n".join(lines)

    def _from_line(self, lines: list[str], seen: str, index: int, is_first: bool) -> list[LabeledValue]:
        """`seen` is the line with spaces for its comments."""
        start = _end_of(LINE_START, seen, 0)
        found = list(self._matches(seen, start))
        if not found:
            return []
        kept, done = "", start
        for match in found:
            end = _end_of(BETWEEN, seen, match.end())
            typed, shown = lines[index][match.start() : end], seen[match.start() : end]
            hidden = "".join(a if a != b else " " for a, b in zip(typed, shown, strict=True)).strip()
            kept, done = kept + lines[index][done : match.start()] + (hidden and f"{hidden} "), end
        kept = (kept + lines[index][done:]).strip(" \t,;|·•\\")
        opens = found[0].start() == start
        is_sure = bool(found[1:]) or (opens and (is_first or found[0].re in self.forms[1:3]))
        is_sure |= not blanked(kept).strip()
        if is_sure:
            mark = lines[index][:start]
            lines[index] = mark + kept if kept or mark != seen[:start] else ""
        values = (" ".join(f"{match['value']} {match['note']}".split()).strip("*_") for match in found)
        return [
            LabeledValue(self.labels[match["label"].casefold()], value, index, is_sure)
            for match, value in zip(found, values, strict=True)
        ]

    def _matches(self, line: str, position: int) -> Iterator[re.Match[str]]:
        while position < len(line):
            if match := next(filter(None, (form.match(line, position) for form in self.forms)), None):
                yield match
            end = match.end() if match else _end_of(OTHER_WORDS, line, position)
            position = max(_end_of(BETWEEN, line, end), position + 1)

    def _from_table(self, lines: list[str], span: range) -> list[LabeledValue]:
        """Labels head the columns of its one row, or start its rows of two cells."""
        start = lines[span.start][: _end_of(LINE_START, lines[span.start], 0)]
        rows = [[cell.strip() for cell in CELL_BORDER.split(lines[i].strip(" >").strip("|"))] for i in span]
        labels = [self._label_in(cell) for cell in rows[0]]
        figures = []
        is_upright = len(labels) == 2 and not labels[1] and any(self._label_in(row[0]) for row in rows[2:])
        if len(rows) == 3 and len(rows[2]) == len(labels) and not is_upright:
            pairs = zip(labels, rows[2], strict=True)
            figures = [LabeledValue(label, cell.strip("*_"), span[2]) for label, cell in pairs if label]
            rows = [[cell for label, cell in zip(labels, row, strict=False) if not label] for row in rows]
        elif is_upright:
            for number, row in enumerate(rows):
                if len(row) == 2 and (label := self._label_in(row[0])):
                    figures.append(LabeledValue(label, row[1].strip("*_"), span[number]))
                    rows[number] = [] if number else ["", ""]
        if figures:
            has_more = any(rows[2:]) or (len(rows) == 2 and any(rows[0]))
            kept = [f"{start}| {' | '.join(row)} |" for row in rows if row and has_more]
            lines[span.start : span.stop] = kept + [""] * (len(span) - len(kept))
        return figures

    def _label_in(self, cell: str) -> str:
        return self.labels.get(cell.strip("*_: ").casefold(), "")


def _end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    return found.end() if (found := pattern.match(text, position)) else position
