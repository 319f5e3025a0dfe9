"""Makes a collection's file from notes, by way of the columns that a sheet of them would have."""

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import replace

from wainwright.authoring.destination import ImportTarget
from wainwright.authoring.notes.dialects import as_comment, carried
from wainwright.authoring.notes.entries import NoteCell, NoteColumn, NoteEntry, Property, without_html
from wainwright.authoring.notes.html_tags import prose_of
from wainwright.authoring.notes.properties import OWN_KEYS, as_line, as_markdown, key_of
from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.authoring.spreadsheets.collection import collection_lines, slugs_for
from wainwright.authoring.spreadsheets.columns import INVISIBLE, SheetColumn
from wainwright.authoring.spreadsheets.drafts import PRIVATE_HEADING
from wainwright.authoring.spreadsheets.writing import Value, YamlLines
from wainwright.book.schema import slugify
from wainwright.book.text.comments import OPENING, fit_for_data
from wainwright.book.text.markdown_code import CODE
from wainwright.site.place.plain_pages import MOST_ON_A_PLAIN_PAGE

PICTURE_KEYS = ("image", "cover", "banner", "portrait")
LONGEST_STAT = 200
DEFINED_ELSEWHERE = re.compile(r"(?m)(?<!\[)\[\^\w+\]|^\[[^][\n]+\]:(?= \S+$)")


class NoteCollection:
    def __init__(
        self, entries: list[NoteEntry], asked: list[SheetColumn], to: ImportTarget, doubts: Doubts
    ) -> None:
        """`asked` has the stats that the command names, with any types."""
        self.entries, self.to, self.doubts = entries, to, doubts
        self.asked = {key_of(column.title): column for column in asked}
        self.kept_back: set[str] = set()
        """The properties that sound private, and so become comments."""
        properties: dict[str, list[Property]] = defaultdict(list)
        for entry in entries:
            for key, each in entry.properties.items():
                properties[key].append(each)
        # The stats that the command names take their places in its order.
        named = (key for key in self.asked if key in properties)
        keys = [next(named) if key in self.asked else key for key in properties]
        stats = {key: properties[key] for key in keys if self._is_stat(key, properties[key])}
        self.columns: list[SheetColumn] = [self._column(key, found) for key, found in stats.items()]
        self.fields = to.finder(doubts).fields_of(self.columns)
        self.columns += self._own_columns(stats.keys())
        self.slugs = slugs_for([entry.cell("the name", entry.name) for entry in entries], to, doubts)

    def lines(self, from_notes: dict[int, str]) -> YamlLines:
        keys: dict[int, dict[str, Value]] = defaultdict(dict)
        for entry in self.entries:
            aliases = [] if entry.heading else [entry.note.title, *entry.note.aliases]
            if aliases := [*{slugify(a): a for a in aliases if slugify(a) != slugify(entry.name)}.values()]:
                keys[entry.row]["aliases"] = aliases
            if entry.private:
                keys[entry.row]["draft"] = "true"
            if entry.row in from_notes:
                keys[entry.row]["from_note"] = from_notes[entry.row]
        file_keys = {"cards": "true"} if self.fields else {}
        if len(self.entries) > MOST_ON_A_PLAIN_PAGE:
            file_keys["page_per_entry"] = "true"
        return collection_lines(self.to, self.slugs, self.columns, self.fields, self.doubts, keys, file_keys)

    def _is_stat(self, key: str, found: list[Property]) -> bool:
        asked = self.asked.get(key)
        if PRIVATE_HEADING.search(key) and not asked:
            self.kept_back.add(key)
            return False
        if not asked and key in (*OWN_KEYS, *PICTURE_KEYS, "text"):
            return False
        lines = [as_line(each.value) for each in found]
        return all(
            line is not None and (asked or len(line) < LONGEST_STAT) and not OPENING.search(line)
            for line in lines
        )

    def _column(self, key: str, found: list[Property]) -> SheetColumn:
        asked = self.asked.get(key)
        has_lists = any(isinstance(each.value, list) for each in found)
        # Two letters, such as hp, are an abbreviation.
        title = (asked or found[0]).title
        title = title.upper() if len(title) == 2 and title.islower() else title
        heading = replace(found[0].cell, column=-1 - found[0].cell.column)
        type = "text" if key == "group" and not has_lists else "list" * has_lists
        column = NoteColumn(heading, title, (asked and asked.type) or type, False, "")
        for each in found:
            text = re.sub(r"(?<!\w)[*_]+|[*_]+(?!\w)", "", without_html(carried(each.cell.text)[0])[0])
            if key == "tags":  # Of a nested tag, such as `monsters/undead`, a reader needs only the end.
                text = "\n".join(
                    dict.fromkeys(tag.rpartition("/")[2].lstrip("#") for tag in text.split("\n"))
                )
            column.cells.append(
                self._checked(replace(each.cell, text=text, is_list=isinstance(each.value, list)))
            )
        return column

    def _own_columns(self, stats: Container[str]) -> list[SheetColumn]:
        summaries, texts = [], []
        for entry in self.entries:
            before, summary = [], None
            for key, each in entry.properties.items():
                if key in stats or OWN_KEYS.get(key) in ("name", "aliases"):
                    continue
                if key in self.kept_back:
                    before.append(as_comment(as_markdown(each.title, each.value)))
                elif (
                    key in OWN_KEYS
                    and not summary
                    and isinstance(each.value, str)
                    and "\n" not in each.value.strip()
                ):
                    summaries.append(summary := self._checked(replace(each.cell, text=each.value)))
                elif key in PICTURE_KEYS and isinstance(each.value, str):
                    is_remote = "//" in each.value
                    picture = f"[Picture]({each.value})" if is_remote else f"![[{each.value.strip('![]')}]]"
                    before.insert(0, picture)
                else:
                    before.append(carried(as_markdown(each.title, each.value))[0])
            if text := self._text(entry, before):
                texts.append(text)
        heading = SheetCell(0, 0, "")
        return [
            SheetColumn(heading, key, "", False, key, cells)
            for key, cells in (("summary", summaries), ("text", texts))
        ]

    def _text(self, entry: NoteEntry, properties: list[str]) -> SheetCell | None:
        text, tags = without_html("\n\n".join([entry.text, *properties]))
        text = re.sub(r"(?m)(?<=\S)  +\n(?= *[^\s>|#-])", "\\\\\n", text)  # YAML would lose the spaces.
        text = re.sub(rf"{CODE}|(?P<gap>\n(?:[ \t>]*\n){{2,}})", lambda m: "\n\n" if m["gap"] else m[0], text)
        cell = entry.cell("the text", text.strip(), near=f"<{tags[0]}" if tags else "")
        if tags:
            self.doubts.add(
                cell, f"has the HTML tag <{tags[0]}>, which an entry would show as typed; use Markdown"
            )
        if found := DEFINED_ELSEWHERE.search(prose_of(text)):
            cause = f"has {found[0]}, but an entry takes no footnote, and no link that is defined apart"
            self.doubts.add(cell.holding(found[0]), f"{cause}; write it in its place")
        return self._checked(cell) if cell.text else None

    def _checked(self, cell: NoteCell) -> SheetCell:
        if found := INVISIBLE.search(cell.text):
            self.doubts.add(cell, f"has the unreadable character U+{ord(found[0]):04X}; take it out")
        return replace(cell, text=fit_for_data(cell.text))
