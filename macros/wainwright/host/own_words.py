"""Gathers a book's words: those shipped for its language, then each book's files and its `words` option."""

from pathlib import Path

from wainwright.book.problems import Place, Problems
from wainwright.host.bases import BookConfig, plugin_options
from wainwright.words import Words

FOLDER = "languages"
WORDS = ("plugins", "wainwright", "words")
# YAML reads these two keys as true and false.
YES_AND_NO: dict[object, str] = {True: "Yes", False: "No"}


def read_words(books: list[BookConfig], problems: Problems) -> Words:
    """The first book extends the others. It inherits the `words` of those that are in its language."""
    language = books[0].config.theme.get("language") or "en"
    folders = [book.place.path.with_name(FOLDER) for book in books]
    is_english = _is_like(language, "en")
    if (
        is_english
        and not any(WORDS in book.place.key_lines for book in books)
        and not any(map(Path.is_dir, folders))
    ):
        return Words(language)
    from wainwright.words import catalogs  # Most books need not load it.

    words = Words(language, plural_category=catalogs.plural_rule(language))

    def add_files(folder: Path) -> None:
        for path in catalogs.files_for(language, folder):
            for line, mistake in catalogs.add_file(words, path):
                problems.add(Place(path), mistake, line=line)

    add_files(catalogs.SHIPPED)
    spoken = "en"
    for book, folder in zip(books[::-1], folders[::-1], strict=True):
        add_files(folder)
        if ("theme", "language") in book.place.key_lines:
            spoken = book.config.theme["language"] or "en"
        own = plugin_options(book.config, "wainwright").get("words") if _is_like(spoken, language) else None
        for key, text in own.items() if isinstance(own, dict) else ():
            english = YES_AND_NO[key] if isinstance(key, bool) else str(key)
            with problems.caught(book.place.at(*WORDS, english)):
                catalogs.set_word(words, english, text)
    if not is_english:
        words.still_english = sorted(catalogs.messages().keys() - words.texts.keys() - words.plurals.keys())
    return words


def _is_like(language: str, other: str) -> bool:
    return language.split("-")[0] == other.split("-")[0]
