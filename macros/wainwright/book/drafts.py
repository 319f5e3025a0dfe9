"""Reads which things say that they are drafts, and gives a book's files without them."""

from collections.abc import Iterator, Set
from dataclasses import replace

from wainwright.book.model import Book, Entry, KindAndId, full_id
from wainwright.book.problems import Problems
from wainwright.book.read.documents import TOOL_KINDS, Document, Documents, collections_in
from wainwright.book.schema import Source

ASK = "write 'draft: true' to keep it private, or 'draft: false' to publish it"


def drafts_in(documents: Documents) -> set[KindAndId]:
    """A draft makes drafts of all that it holds, and of the tools whose rule it is."""
    drafts = {
        thing for thing, holders in _declarations(documents) if any(each.is_on("draft") for each in holders)
    }
    for thing, (tool, *_) in _declarations(documents):
        rule = tool["rule"].data if thing[0] in TOOL_KINDS.values() else None
        if isinstance(rule, str) and ("entry", full_id(rule, thing[1].partition("/")[0])) in drafts:
            drafts.add(thing)
    return drafts


def mark_drafts(book: Book, documents: Documents, drafts: Set[KindAndId]) -> None:
    kinds = book.kinds()
    for (kind, id), holders in _declarations(documents):
        if named := kinds.get(kind, {}).get(id):
            named.draft = (kind, id) in drafts
            # A system is too broad to answer for each thing in it.
            named.says_if_draft = any("draft" in each for each in holders[:-1] or holders)
    book.draft_ids = {id for kind, id in drafts if kind != "source"}


def without_drafts(documents: Documents, drafts: Set[KindAndId]) -> Documents:
    def published(group: Document, kind: str, system_id: str) -> Document:
        kept = {
            key: data for key, data in group.mapping.items() if (kind, f"{system_id}/{key}") not in drafts
        }
        return replace(group, data=kept) if group.mapping else group

    def published_file(file: Document, slug: str, system_id: str) -> Document:
        if slug in TOOL_KINDS:
            return published(file, TOOL_KINDS[slug], system_id)
        key, kind = ("sources", "source") if slug == "system" else ("entries", "entry")
        if key not in file:
            return file
        return replace(file, data=file.mapping | {key: published(file[key], kind, system_id).data})

    return {
        id: {
            slug: published_file(file, slug, id)
            for slug, file in files.items()
            if ("collection", f"{id}/{slug}") not in drafts
        }
        for id, files in documents.items()
        if ("system", id) not in drafts
    }


def check_sources(whole: Book, problems: Problems) -> None:
    """The credits name every source, so one that only drafts use has to say whether it is one too."""
    users: dict[int, list[Entry]] = {}
    for entry in whole.entries.values():
        for source in _sources_of(entry):
            users.setdefault(id(source), []).append(entry)
    for system in (system for system in whole.systems.values() if not system.draft):
        for key, source in system.sources.items():
            place, entries = system.place.at("sources", key), users.get(id(source), [])
            public = [entry for entry in entries if not entry.draft]
            if source.draft and public and source is system.main_source:
                message = (
                    f"this source is a draft, but as the first it covers '{public[0].id}'; put another first"
                )
                problems.add(place, message)
            elif entries and not public and "draft" not in source.model_fields_set:
                problems.add(place, f"only drafts use the source '{key}'; in it, {ASK}")


def _sources_of(entry: Entry) -> Iterator[Source]:
    yield from filter(None, [entry.source or entry.system.main_source, *entry.credits.values()])
    yield from filter(None, (stat.source for stat in entry.stats.values()))


def _declarations(documents: Documents) -> Iterator[tuple[KindAndId, list[Document]]]:
    """Each thing that can be a draft, with its own YAML and then that of all that holds it."""
    for system_id, files in documents.items():
        system = files.get("system") or Document(None, next(iter(files.values())).place)
        yield ("system", system_id), [system]
        for key, source in system["sources"].items():
            yield ("source", f"{system_id}/{key}"), [source, system]
        for name in TOOL_KINDS.keys() & files.keys():
            for key, tool in files[name].items():
                yield (TOOL_KINDS[name], f"{system_id}/{key}"), [tool, system]
        for name, file in collections_in(files):
            yield ("collection", f"{system_id}/{name}"), [file, system]
            for key, entry in file["entries"].items():
                for id in (f"{system_id}/{key}", *entry.former_ids(system_id)):
                    yield ("entry", id), [entry, file, system]
                for slug in entry["rulings"].mapping:
                    yield ("ruling", f"{system_id}/{slug}"), [entry, file, system]
