"""Applies a layer's change to one entry, and keeps a record of what the layers did."""

from dataclasses import dataclass, field

from wainwright.book.model import Book, KindAndId, full_id
from wainwright.book.problems import Place, Problems, short_path
from wainwright.book.read.documents import Document
from wainwright.book.read.validation import EXPECTED
from wainwright.book.read.yaml_reader import Data
from wainwright.errors import UserError, suggest

STAT_GROUPS = ("stats", "house_stats")
WORDING = ("name", "summary", "text", "table", "generator")


@dataclass
class Edits:
    """What merging has done that the merged files do not show."""

    base: Book | None = None
    """The deepest book as it is published, if there are layers."""
    base_problems: Problems = field(default_factory=Problems)
    """Its mistakes, among them each mention of something that a layer has made a draft."""
    removed: dict[KindAndId, Place] = field(default_factory=dict)
    typed: dict[str, dict[str, Document | None]] = field(default_factory=dict)
    """For a changed entry's id, each part that a layer typed (`text`, `stats.ac`) and the source it named."""
    old_tools: dict[KindAndId, Data] = field(default_factory=dict)
    """Each replaced tool, as it was first typed."""
    unsourced: set[str] = field(default_factory=set)
    """Systems that had no source, so that one added by a layer does not cover them."""
    any_stat: set[str] = field(default_factory=set)
    """Collections that listed no fields, and so still allow any stat once a layer lists some."""
    lost: set[str] = field(default_factory=set)

    def remove_entry(self, id: str, entry: Document, place: Place) -> None:
        system_id = id.partition("/")[0]
        self.removed |= {("entry", each): place for each in (id, *entry.former_ids(system_id))}
        self.removed |= {("ruling", f"{system_id}/{slug}"): place for slug in entry["rulings"].mapping}
        self.typed.pop(id, None)

    def remove_tool(self, kind: str, id: str, tool: Data, place: Place) -> None:
        self.removed[kind, id] = place
        self.old_tools.setdefault((kind, id), tool)


@dataclass(frozen=True)
class BaseEntry:
    """An entry of the book that a layer extends, in the file that holds it."""

    system_id: str
    file_slug: str
    slug: str
    file: Document

    @property
    def id(self) -> str:
        return f"{self.system_id}/{self.slug}"

    @property
    def entry(self) -> Document:
        return self.file["entries"][self.slug]

    def change(
        self, change: Document, file: Document, system_id: str, edits: Edits, problems: Problems
    ) -> None:
        """`file` and `system_id` are where the layer typed the change."""
        if not change.mapping:
            raise UserError(f"'{change.place.keys[-1]}' {EXPECTED['dict_type']}")
        entry = self.entry
        if change.is_on("removed"):
            edits.remove_entry(self.id, entry, change["removed"].place)
            del self.file["entries"].mapping[self.slug]
            return
        is_override = change.is_on("override") or file.is_on("override")
        if not is_override:
            _refuse_new(change, self.id, entry)
        typed = edits.typed.setdefault(self.id, {})
        named, source = (change if "source" in change else file)["source"], None
        if ("source" in change or "source" in file) and not change.is_on("house"):
            source = typed["source"] = Document(full_id(str(named.data or ""), system_id), named.place)
        for key, part in change.items():
            if key in STAT_GROUPS and isinstance(part.data, dict):
                for name, stat in part.items():
                    with problems.caught(stat.place):
                        if key == "house_stats" and name in change["stats"]:
                            raise UserError(f"'{name}' is in both stats and house_stats; keep one")
                        self._change_stat(key, name, stat, source, edits)
                        self._add_field(name, file["fields"], edits)
            elif key == "rulings" and isinstance(part.data, dict):
                for slug, ruling in part.items():
                    with problems.caught(ruling.place):
                        self._change_ruling(slug, ruling, is_override, edits)
            elif key == "table" and isinstance(part.data, dict):
                self._change_table(part)
                typed[key] = source
            elif key in WORDING:
                if source or part.data != entry[key].data:
                    entry[key], typed[key] = part, source
            # A source covers what is typed with it. Alone, it is the source of the whole entry.
            elif key != "source" or change.mapping.keys() <= {"source", "house", "override"}:
                entry.merge_part(key, part)

    def _change_stat(
        self, group: str, name: str, stat: Document, source: Document | None, edits: Edits
    ) -> None:
        entry = self.entry
        old = entry["stats"].mapping | entry["house_stats"].mapping
        if name not in old and stat.is_on("removed"):
            raise UserError(nothing_to_change(name, suggest(name, old), stat))
        if name in old and stat.data == old[name] and group == "stats" and not source:
            return
        for key in STAT_GROUPS:
            entry[key].mapping.pop(name, None)
        if stat.is_on("removed"):
            edits.removed["stat", f"{self.id}.{name}"] = stat["removed"].place
        else:
            entry.group(group)[name] = stat
            edits.typed[self.id][f"stats.{name}"] = source

    def _change_table(self, change: Document) -> None:
        """With its own `roll`, a table replaces the old one. Without, it may change just some rows."""
        entry = self.entry
        if change.is_on("removed") and "table" in entry:
            del entry.mapping["table"]
        elif "roll" in change or "table" not in entry:
            entry["table"] = change
        else:
            if not change["rows"].mapping.keys() <= entry["table"]["rows"].mapping.keys():
                entry["table"].mapping.pop("rows", None)
            entry["table"].merge(change)

    def _add_field(self, name: str, fields: Document, edits: Edits) -> None:
        """A new stat takes its field along, from whichever file the change is in."""
        if name in fields and name not in self.file["fields"]:
            if not self.file["fields"].data:
                edits.any_stat.add(f"{self.system_id}/{self.file_slug}")
            self.file.group("fields")[name] = fields[name]

    def _change_ruling(self, slug: str, change: Document, is_override: bool, edits: Edits) -> None:
        rulings = self.entry.group("rulings")
        for present, ruling in rulings.items():
            if slug not in rulings and f"{self.system_id}/{slug}" in ruling.former_ids(self.system_id):
                slug = present
        if slug not in rulings and (change.is_on("removed") or "name" not in change):
            raise UserError(nothing_to_change(slug, suggest(slug, rulings.mapping), change))
        if change.is_on("removed"):
            del rulings.mapping[slug]
            edits.removed["ruling", f"{self.system_id}/{slug}"] = change["removed"].place
            return
        if slug in rulings and not (is_override or change.is_on("override")):
            _refuse_new(change, f"{self.system_id}/{slug}", rulings[slug])
        # A reading typed as its text alone becomes a mapping, so that merging keeps the other side's name.
        for readings in (rulings[slug]["readings"], change["readings"]):
            for key, reading in readings.items():
                if isinstance(reading.data, str):
                    readings[key] = Document({"text": reading.data}, reading.place)
        rulings.merge_part(slug, change)


def _refuse_new(change: Document, id: str, theirs: Document) -> None:
    """With a name it may be the layer's own, whose id the base has taken since."""
    if "name" in change:
        raise UserError(
            f"the base has '{id}' too, at {short_path(theirs.place.path)}:{theirs.place.line()}. If this is "
            "your own, give it another id. If it changes the base's, add 'override: true' to it"
        )


def nothing_to_change(key: str, hint: str, change: Document) -> str:
    if "name" in change and not change.is_on("removed"):
        return f"the base has no '{key}' to override{sentence_end(hint)} To add it, take away 'override'"
    if change.is_on("removed"):
        return f"the base has no '{key}' to remove{hint}"
    return f"the base has no '{key}' to change{sentence_end(hint)} To add it, give it a 'name'"


def sentence_end(hint: str) -> str:
    return hint if hint.endswith("?") else f"{hint}."
