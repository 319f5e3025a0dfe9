"""Gathers a book's words: those shipped for its language, then each book's files and its `words` option."""

from wainwright.book.languages import is_english, shipped_words
from wainwright.book.problems import Place, Problems
from wainwright.host.bases import BookConfig, plugin_options
from wainwright.words import LANGUAGES_FOLDER, Words, language_tags

WORDS = ("plugins", "wainwright", "words")
# YAML reads these two keys as true and false.
YES_AND_NO = {True: "Yes", False: "No"}


def read_words(books: list[BookConfig], problems: Problems) -> Words:
    """The first book extends the others. It inherits the `words` of those that are in its language."""
    words = shipped_words(language := str(books[0].config.theme.get("language") or "en"))
    folders = [book.place.path.with_name(LANGUAGES_FOLDER) for book in books]
    has_own = any(WORDS in book.place.key_lines for book in books) or any(each.is_dir() for each in folders)
    if is_english(language) and not has_own:
        return words
    from wainwright.words import catalogs  # Most English books need not load it.

    its_language = "en"
    for book, folder in zip(books[::-1], folders[::-1], strict=True):
        for path in catalogs.files_for(language, folder):
            words.has_own_file = True
            for line, mistake in catalogs.add_file(words, path):
                problems.add(Place(path), mistake, line=line)
        if ("theme", "language") in book.place.key_lines:
            its_language = book.config.theme["language"] or "en"
        is_alike = language_tags(its_language)[-1] == language_tags(language)[-1]
        own = plugin_options(book.config, "wainwright").get("words")
        for key, text in own.items() if is_alike and isinstance(own, dict) else ():
            english = YES_AND_NO[key] if isinstance(key, bool) else str(key)
            with problems.caught(book.place.at(*WORDS, english)):
                catalogs.set_word(words, english, text)
    if not is_english(language):
        given = {*words.texts, *words.plurals}
        words.still_english = [many or one for one, many in catalogs.messages().items() if one not in given]
    return words
