"""Works out what is a draft, and gives a book's files without the drafts."""

from collections.abc import Iterator, Set
from dataclasses import replace

from wainwright.book.model import Book, KindAndId, Thing
from wainwright.book.read.documents import TOOL_KINDS, Document, Documents


def mark_drafts(book: Book, documents: Documents, also: Set[KindAndId]) -> set[KindAndId]:
    """A draft makes drafts of all that it holds, and of the tools that are shown after it."""
    for kind, id, named in _all_named(book):
        named.draft |= (kind, id) in also
    for system in book.systems.values():
        files = documents[system.id]
        system.draft |= "system" in files and files["system"].is_on("draft")
        for collection in system.collections:
            file = files[collection.slug]
            collection.draft |= system.draft or file.is_on("draft")
            for entry in collection.entries:
                entry.draft |= collection.draft or file["entries"][entry.slug].is_on("draft")
                for ruling in entry.rulings:
                    ruling.draft = entry.draft
    for tool in (*book.calculators.values(), *book.tables.values()):
        tool.draft |= tool.system.draft or bool(tool.rule and tool.rule.draft)
    drafts = {(kind, id) for kind, id, named in _all_named(book) if named.draft}
    book.draft_ids = {id for _, id in drafts}
    book.draft_link_ids = {id for named in book.linkable if named.draft for id in named.link_ids}
    return drafts


def _all_named(book: Book) -> Iterator[tuple[str, str, Thing]]:
    for kind, group in book.kinds().items():
        yield from ((kind, id, named) for id, named in group.items())
    yield from (("entry", id, entry) for id, entry in book.former_ids.items())


def without_drafts(documents: Documents, drafts: set[KindAndId]) -> Documents:
    def published(group: Document, kind: str, system_id: str) -> Document:
        kept = {
            key: data for key, data in group.mapping.items() if (kind, f"{system_id}/{key}") not in drafts
        }
        return replace(group, data=kept) if group.mapping else group

    def published_file(file: Document, slug: str, system_id: str) -> Document:
        if slug in TOOL_KINDS:
            return published(file, TOOL_KINDS[slug], system_id)
        if "entries" not in file:
            return file
        return replace(
            file, data=file.mapping | {"entries": published(file["entries"], "entry", system_id).data}
        )

    return {
        id: {
            slug: published_file(file, slug, id)
            for slug, file in files.items()
            if ("collection", f"{id}/{slug}") not in drafts
        }
        for id, files in documents.items()
        if ("system", id) not in drafts
    }
