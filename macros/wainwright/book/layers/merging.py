"""Merges a layer's files into those of the book that it extends. Each value keeps its own place."""

import re
from dataclasses import replace

from wainwright.book.layers.entry_overrides import BaseEntry, Edits, nothing_to_change, sentence_end
from wainwright.book.problems import Place, Problems, short_path
from wainwright.book.read.documents import TOOL_KINDS, Document, Documents, collections_in
from wainwright.book.read.validation import EXPECTED, validate
from wainwright.book.schema import CollectionFile
from wainwright.errors import UserError, suggest

MAX_HINTS = 50
"""Past this many problems, a search for the nearest name would only slow the report."""


def can_be_extended(documents: Documents) -> bool:
    """Whether every file has the outline that merging needs."""
    return all(
        "system" in files
        and all(isinstance(file.data, dict) for file in files.values())
        and all(isinstance(file["entries"].data, dict) for _, file in collections_in(files))
        for files in documents.values()
    )


def apply_layer(documents: Documents, layer: Documents, edits: Edits, problems: Problems) -> None:
    _Layer(documents, edits, problems).apply(layer)


class _Layer:
    def __init__(self, documents: Documents, edits: Edits, problems: Problems) -> None:
        self.documents = documents
        self.edits = edits
        self.problems = problems
        self.base_entries: dict[str, BaseEntry] = {}
        """The entries below this layer, by their ids and former ids."""
        self.changed: dict[str, Place] = {}

    def apply(self, layer: Documents) -> None:
        # Whole files go first, so that the layer may use their ids again.
        for system_id, files in layer.items():
            for slug, file in list(files.items()):
                if file.is_on("removed") and slug != "shared-formulas":
                    del files[slug]
                    with self.problems.caught(file["removed"].place):
                        self._remove_file(system_id, slug, file["removed"].place)
        self._find_entries()
        for system_id, files in layer.items():
            for slug, file in sorted(files.items(), key=lambda item: item[0] != "system"):
                with self.problems.caught(file.place):
                    self._apply_file(system_id, slug, file)
                if self.problems.has(file.place):
                    self.edits.lost.update(f"{system_id}/{name}" for name in (slug, *file.names()))

    def _find_entries(self) -> None:
        for system_id, files in self.documents.items():
            for name, file in collections_in(files):
                for slug, entry in file["entries"].items():
                    old = BaseEntry(system_id, name, slug, file)
                    self.base_entries[old.id] = old
                    for former_id in entry.former_ids(system_id):
                        self.base_entries.setdefault(former_id, old)

    def _remove_file(self, system_id: str, slug: str, place: Place) -> None:
        files = self.documents.get(system_id, {})
        if slug == "system":
            if not files:
                raise UserError(
                    f"there is no system '{system_id}' to remove{suggest(system_id, self.documents)}"
                )
            for other in [other for other in files if other != "system"]:
                self._remove_file(system_id, other, place)
            del self.documents[system_id]
            self.edits.removed["system", system_id] = place
        elif slug not in files:
            raise UserError(f"there is no '{slug}' to remove{suggest(slug, files)}")
        elif slug in TOOL_KINDS:
            for key, tool in files.pop(slug).mapping.items():
                self.edits.remove_tool(TOOL_KINDS[slug], f"{system_id}/{key}", tool, place)
        else:
            self.edits.removed["collection", f"{system_id}/{slug}"] = place
            for key, entry in files.pop(slug)["entries"].items():
                self.edits.remove_entry(f"{system_id}/{key}", entry, place)

    def _apply_file(self, system_id: str, slug: str, file: Document) -> None:
        if file.data is None:
            return
        if not isinstance(file.data, dict):
            raise UserError(f"the file {EXPECTED['dict_type']}")
        files = self.documents.get(system_id)
        if files is None:
            if slug != "system" or "name" not in file:
                hint = sentence_end(suggest(system_id, self.documents))
                raise UserError(
                    f"the base has no system '{system_id}'{hint} To add one, give its system.yml a 'name'"
                )
            self.documents[system_id] = {"system": file}
        elif slug == "system":
            if not files["system"]["sources"].data:
                self.edits.unsourced.add(system_id)
            files["system"].merge(file)
        elif slug == "shared-formulas":
            _replace_formulas(files.setdefault(slug, Document({}, file.place)), file)
        elif slug in TOOL_KINDS:
            tools = files.setdefault(slug, Document({}, Place(file.place.path)))
            for key, tool in file.items():
                with self.problems.caught(tool.place):
                    other = {"trackers": "calculators", "calculators": "trackers"}.get(slug, "")
                    if other in files and key in files[other]:
                        raise UserError(f"'{key}' is one of the {other}, so its changes go in {other}.yml")
                    self._apply_tool(system_id, TOOL_KINDS[slug], tools, key, tool)
        else:
            self._apply_collection(system_id, slug, file)

    def _apply_tool(self, system_id: str, kind: str, tools: Document, key: str, tool: Document) -> None:
        """A tool is replaced whole, since its formulas depend on one another."""
        former = (
            slug for slug, old in tools.items() if key in (name.data for name in old["formerly"].values())
        )
        slug = key if key in tools else next(former, key)
        id = f"{system_id}/{slug}"
        if slug not in tools and (tool.is_on("removed") or "name" not in tool):
            raise UserError(nothing_to_change(key, suggest(key, tools.mapping), tool))
        if tool.is_on("removed"):
            self.edits.remove_tool(kind, id, tools.mapping.pop(slug), tool["removed"].place)
            return
        if tool.mapping.keys() == {"draft"}:
            tools[slug].merge(tool)
            return
        if slug in tools:
            if "name" not in tool:
                raise UserError(
                    f"'{key}' replaces the base's whole tool, so it needs a 'name' and all its keys"
                )
            self.edits.old_tools.setdefault((kind, id), tools[slug].data)
            for kept in ("formerly", "draft"):
                if kept in tools[slug] and kept not in tool:
                    tool[kept] = tools[slug][kept]
        tools[slug] = tool if slug == key else _under_key(tool, slug)

    def _apply_collection(self, system_id: str, slug: str, file: Document) -> None:
        files = self.documents[system_id]
        entries = file["entries"]
        own_keys = Document(
            {k: v for k, v in file.mapping.items() if k not in ("entries", "source", "override")}, file.place
        )
        if entries.data is not None and not isinstance(entries.data, dict):
            self.problems.add(entries.place, f"'entries' {EXPECTED['dict_type']}")
        added = {}
        for key, entry in entries.items():
            with self.problems.caught(entry.place):
                if old := self.base_entries.get(f"{system_id}/{key}"):
                    if file.is_on("draft") and old.file is not files.get(slug):
                        raise UserError(
                            f"this file is a draft, but its change to '{old.id}' would be published; "
                            "move the change, or comment it out"
                        )
                    self._check_first_change(old.id, entry.place)
                    old.change(entry, file, system_id, self.edits, self.problems)
                elif "name" in entry and not (
                    entry.is_on("removed") or entry.is_on("override") or file.is_on("override")
                ):
                    added[key] = entry
                else:
                    raise UserError(nothing_to_change(key, self._entry_hint(system_id, key), entry))

        if slug in files:
            if not files[slug]["fields"].data:
                self.edits.any_stat.add(f"{system_id}/{slug}")
            files[slug].merge(own_keys)
        elif "name" in file and (added or not entries.data):
            files[slug] = own_keys
            own_keys["entries"] = Document({}, entries.place)
        elif added or not (entries.data or "entries" in file):
            hint = sentence_end(suggest(slug, dict(collections_in(files))))
            raise UserError(f"the base has no collection '{slug}'{hint} To add one, give this file a 'name'")
        else:
            # A file that only changes entries of other files is no collection, but may still have a slip.
            validate(
                CollectionFile, {"name": slug, **own_keys.mapping, "entries": {}}, file.place, self.problems
            )
        for key, entry in added.items():
            if "source" not in entry and "source" in file:
                entry["source"] = file["source"]
            if "source" not in entry:
                entry["house"] = Document("true", entry.place.at("house"))
            files[slug]["entries"][key] = entry

    def _check_first_change(self, id: str, place: Place) -> None:
        first = self.changed.setdefault(id, place)
        if first is not place:
            raise UserError(f"'{id}' is also changed at {short_path(first.path)}:{first.line()}; keep one")

    def _entry_hint(self, system_id: str, slug: str) -> str:
        if len(self.problems) > MAX_HINTS:
            return ""
        nearby = {id: old for id, old in self.base_entries.items() if id.startswith(f"{system_id}/")}
        if holder := next((old for old in nearby.values() if slug in old.entry["rulings"]), None):
            return f"; it is a ruling, so put it under the 'rulings' of '{holder.slug}'"
        if elsewhere := next((id for id in self.base_entries if id.endswith(f"/{slug}")), None):
            return f"; changes to '{elsewhere}' go in data/{elsewhere.partition('/')[0]}/"
        return suggest(slug, (id.partition("/")[2] for id in nearby))


def _under_key(tool: Document, slug: str) -> Document:
    """A tool's place names its id, which must be the present one though the layer typed a former one."""
    parts: dict[str | int, Place] = {key: part.place for key, part in tool.items()}
    key_lines = {**tool.place.key_lines, (slug,): tool.place.line()}
    return Document(tool.data, replace(tool.place, keys=(slug,), key_lines=key_lines, parts=parts))


def _replace_formulas(formulas: Document, layer: Document) -> None:
    """A formula is known by its name, whatever its parameters."""
    old_keys = {re.split(r"\W", key)[0]: key for key in formulas.mapping}
    for key, formula in layer.items():
        formulas.mapping.pop(old_keys.pop(re.split(r"\W", key)[0], ""), None)
        formulas[key] = formula
