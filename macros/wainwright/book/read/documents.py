"""Reads all the files of one `data/` folder, before any of them is checked against its schema."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from wainwright.book.model import full_id
from wainwright.book.problems import Place, Problems
from wainwright.book.read.files import data_files
from wainwright.book.read.yaml_reader import Data, read_yaml
from wainwright.book.schema import MAX_ENTRY_CHARACTERS
from wainwright.rules.toggles import read_toggle

MAX_ENTRIES = 10_000
TOOL_FILES = ("shared-formulas", "trackers", "calculators", "computed-tables")
GROWING_LISTS = ("synonyms", "formerly")
TOOL_KINDS = {"trackers": "calculator", "calculators": "calculator", "computed-tables": "table"}


@dataclass(frozen=True)
class Document:
    """A YAML file, or a part of one, with the place where it was typed. A missing part has no data."""

    data: Data
    place: Place

    @property
    def mapping(self) -> dict[str, Data]:
        return self.data if isinstance(self.data, dict) else {}

    def __getitem__(self, key: str) -> "Document":
        return Document(self.mapping.get(key), self.place.parts.setdefault(key, self.place.at(key)))

    def __setitem__(self, key: str, part: "Document") -> None:
        """Take in a part of any file. It keeps its own place."""
        self.mapping[key], self.place.parts[key] = part.data, part.place

    def __contains__(self, key: str) -> bool:
        return key in self.mapping

    def items(self) -> list[tuple[str, "Document"]]:
        return [(key, self[key]) for key in self.mapping]

    def values(self) -> list["Document"]:
        """The items of a list, or a lone value."""
        if isinstance(self.data, list):
            return [Document(item, self.place.at(index)) for index, item in enumerate(self.data)]
        return [self] if isinstance(self.data, str) else []

    def former_ids(self, system_id: str) -> list[str]:
        return [full_id(str(name.data), system_id) for name in self["formerly"].values()]

    def is_on(self, key: str) -> bool:
        value = self.mapping.get(key)
        return isinstance(value, str) and bool(read_toggle(value))

    def group(self, key: str) -> "Document":
        """The mapping at a key, which is added if it is missing."""
        if not isinstance(self.mapping.get(key), dict):
            self.mapping[key] = {}
        return self[key]

    def merge(self, layer: "Document") -> None:
        for key, part in layer.items():
            self.merge_part(key, part)

    def merge_part(self, key: str, part: "Document") -> None:
        """Mappings merge by key, a few lists grow, and any other value is replaced."""
        old = self[key]
        if isinstance(old.data, dict) and isinstance(part.data, dict):
            old.merge(part)
        elif key in GROWING_LISTS and isinstance(old.data, list) and isinstance(part.data, list):
            for item in part.values():
                if item.data not in old.data:
                    old.place.parts[len(old.data)] = item.place
                    old.data.append(item.data)
        else:
            self[key] = part

    def names(self) -> Iterator[str]:
        """Every key of a faulty file, since any of them may be the id of something that was dropped."""
        yield from re.findall(r"^[ \t]*([\w-]+)[ \t]*:", self.place.text, re.MULTILINE)
        for slug, entry in self["entries"].items():
            yield from (slug, *entry["rulings"].mapping)


Documents = dict[str, dict[str, Document]]
"""For each system's id, its files by their slugs."""


def collections_in(files: dict[str, Document]) -> list[tuple[str, Document]]:
    return [(slug, file) for slug, file in files.items() if slug not in ("system", *TOOL_FILES)]


def copied(documents: Documents) -> Documents:
    """Merging a layer into the files leaves this copy as they were."""
    return {
        id: {
            slug: Document(deepcopy(file.data), replace(file.place, parts={})) for slug, file in files.items()
        }
        for id, files in documents.items()
    }


def read_documents(
    root: Path, language: str, is_layer: bool, entry_ids: set[str], problems: Problems
) -> Documents | None:
    """`entry_ids` gathers the entries of all layers. Past their limit, this gives None at once."""
    documents: Documents = {}
    for system_id, paths in data_files(root / "data", problems).items():
        for slug, path in paths.items():
            if slug not in TOOL_FILES and (close := get_close_matches(slug, TOOL_FILES, n=1, cutoff=0.9)):
                message = f"this file's name is too like a tool file's; did you mean {close[0]}.yml?"
                problems.add(Place(path), message)
                continue
            file = Document(*read_yaml(path, problems, language, may_be_empty=is_layer))
            if is_layer and not file.data and not problems.has(file.place):
                continue
            documents.setdefault(system_id, {})[slug] = file
            _drop_oversized(file["entries"], problems)
            entry_ids.update(f"{system_id}/{key}" for key in file["entries"].mapping)
            if len(entry_ids) > MAX_ENTRIES:
                problems.add(file["entries"].place, f"the book is past the limit of {MAX_ENTRIES:,} entries")
                return None
    return documents


def _drop_oversized(entries: Document, problems: Problems) -> None:
    for slug in [slug for slug, entry in entries.mapping.items() if _size(entry) > MAX_ENTRY_CHARACTERS]:
        limit = f"the limit of {MAX_ENTRY_CHARACTERS:,} characters"
        problems.add(entries[slug].place, f"'{slug}' is past {limit}; split it into several entries")
        del entries.mapping[slug]


def _size(data: Data) -> int:
    if isinstance(data, dict):
        return sum(len(key) + _size(value) for key, value in data.items())
    return sum(map(_size, data)) + len(data) if isinstance(data, list) else len(data or "")
