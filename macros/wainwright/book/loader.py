"""Loads a book: reads its layers, merges them, builds the model, and leaves out the drafts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from wainwright.book.assembly import assemble
from wainwright.book.drafts import check_sources, drafts_in, mark_drafts, without_drafts
from wainwright.book.languages import describe_language, english_units_in, is_english
from wainwright.book.layers.diff import changes_between
from wainwright.book.layers.entry_overrides import Edits
from wainwright.book.layers.merging import apply_layer, can_be_extended
from wainwright.book.model import Book
from wainwright.book.problems import Problems
from wainwright.book.read.documents import Documents, copied, read_documents
from wainwright.rules.language import UnitForms, use_language


def load_book(
    root: Path,
    problems: Problems,
    language: str = "en",
    with_drafts: bool = False,
    bases: Sequence[Path] = (),
    base_languages: Sequence[str] = (),
    die_letter: str = "",
    unit_forms: Mapping[str, UnitForms] | None = None,
) -> Book:
    """Whatever is sound in the book. Its mistakes are added to `problems`.

    `bases` are the folders of the books that it extends, deepest first. Their figures are read in
    `base_languages`, or else in English. From here on, every number is written in `language`.
    """
    languages = [*(base_languages or ["en"] * len(bases)), language]
    use_language(described := describe_language(languages[::-1], die_letter, unit_forms))
    entry_ids: set[str] = set()
    layers: list[Documents] = []
    for folder, its_language in zip([*bases, root], languages, strict=True):
        layer = read_documents(folder, its_language, bool(layers), entry_ids, problems)
        if layer is None:
            return Book(root, refused=True)
        layers.append(layer)
        if is_english(its_language) and not described.is_english:
            units = english_units_in([file.data for files in layer.values() for file in files.values()])
            use_language(described := replace(described, unit_forms={**units, **described.unit_forms}))

    documents, edits = layers[0], Edits()
    if bases and not can_be_extended(documents):
        assemble(root, documents, edits, problems)
        return Book(root, refused=True)
    deepest = copied(documents) if bases else {}
    for layer in layers[1:]:
        apply_layer(documents, layer, edits, problems)
    drafts = drafts_in(documents)
    if bases:
        # A mistake in the base counts only if the layers leave it in, and then it is found again.
        hidden = drafts | drafts_in(deepest)
        deepest = without_drafts(deepest, hidden)
        edits.base = assemble(root, deepest, Edits(), edits.base_problems, hidden, is_base=True)

    whole = published = assemble(root, documents, edits, problems)
    mark_drafts(whole, documents, drafts)
    if drafts:
        check_sources(whole, problems)
        # The published book is built with the drafts deleted, so it can hold no trace of them.
        documents = without_drafts(documents, drafts)
        with problems.on_new_lines_only():
            published = assemble(root, documents, edits, problems, drafts)
        mark_drafts(published, documents, drafts)
        published.with_drafts = whole
    whole.changes = published.changes = changes_between(published, documents, edits)
    return whole if with_drafts else published
