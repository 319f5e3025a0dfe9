"""Loads a book: reads its layers, merges them, builds the model, and leaves out the drafts."""

from collections.abc import Sequence, Set
from pathlib import Path

from wainwright.book.assembly import assemble
from wainwright.book.drafts import mark_drafts, without_drafts
from wainwright.book.layers.diff import changes_between
from wainwright.book.layers.entry_overrides import Edits
from wainwright.book.layers.merging import apply_layer, can_be_extended
from wainwright.book.model import Book, KindAndId
from wainwright.book.problems import Problems
from wainwright.book.read.documents import Documents, read_documents


def load_book(
    root: Path,
    problems: Problems,
    language: str = "en",
    with_drafts: bool = False,
    bases: Sequence[Path] = (),
    base_languages: Sequence[str] = (),
    also_drafts: Set[KindAndId] = frozenset(),
) -> Book:
    """Whatever is sound in the book. Its mistakes are added to `problems`.

    `bases` are the folders of the books that it extends, deepest first. Their figures are read in
    `base_languages`, or else in English. `also_drafts` are drafts though their YAML does not say so.
    """
    languages = [*(base_languages or ["en"] * len(bases)), language]
    entry_ids: set[str] = set()
    layers: list[Documents] = []
    for folder, its_language in zip([*bases, root], languages, strict=True):
        layer = read_documents(folder, its_language, bool(layers), entry_ids, problems)
        if layer is None:
            return Book(root, refused=True)
        layers.append(layer)

    documents, edits = layers[0], Edits()
    if bases:
        if not can_be_extended(documents):
            assemble(root, documents, edits, problems)
            return Book(root, refused=True)
        # A mistake in the base counts only if the layers leave it in, and then it is found again.
        edits.base = _whole_and_published(root, documents, Edits(), Problems(), also_drafts)[1]
        for layer in layers[1:]:
            apply_layer(documents, layer, edits, problems)
    whole, published = _whole_and_published(root, documents, edits, problems, also_drafts)
    whole.changes = published.changes = changes_between(published, documents, edits)
    return whole if with_drafts else published


def _whole_and_published(
    root: Path, documents: Documents, edits: Edits, problems: Problems, also_drafts: Set[KindAndId]
) -> tuple[Book, Book]:
    """The published book is built afresh with no drafts, so it can hold no trace of them."""
    whole = assemble(root, documents, edits, problems)
    drafts = mark_drafts(whole, documents, also_drafts)
    if not drafts:
        return whole, whole
    with problems.on_new_lines_only():
        published = assemble(root, without_drafts(documents, drafts), edits, problems, drafts)
    published.draft_ids, published.draft_link_ids = whole.draft_ids, whole.draft_link_ids
    return whole, published
