"""Reads the catalog's template and its translations, which are gettext files."""

import gettext
import io
import re
from collections.abc import Set
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from wainwright.errors import UserError
from wainwright.words import LANGUAGES_FOLDER, PLACEHOLDER, Words, language_tags

SHIPPED = Path(__file__).parent.parent / LANGUAGES_FOLDER
TEMPLATE = SHIPPED / "template.pot"
TYPED_CONTEXT = "typed"
# Babel would pass over any other line, or cut the ends off a text that has no quotes.
SOUND_LINE = re.compile(r'\s*(?:#.*|(?:msg[a-z_]+(?:\[\d\])?\s+)?"(?:[^"\\]|\\.)*"\s*)?')
# Between them, these fall in every plural category that whole numbers have in any language.
SAMPLE_COUNTS = (*range(1, 120), 0, 1_000_000)
UNFILLED_HEADERS = (
    "Project-Id",
    "Report-Msgid",
    "POT-Creation",
    "PO-Revision",
    "Last-Trans",
    "Language-Team",
    "Generated-By",
)


@cache
def messages() -> dict[str, str]:
    """Every message, with its English plural if it has one."""
    ids = (message.id for message in read_catalog(TEMPLATE) if message.id and not message.context)
    return dict((id, "") if isinstance(id, str) else (id[0], id[1]) for id in ids)


def files_for(language: str, folder: Path) -> list[Path]:
    """For `pt-BR`, that is `pt.po` and then `pt-BR.po`, which gettext's tools call `pt_BR.po`."""
    names = dict.fromkeys(
        name for tag in language_tags(language)[::-1] for name in (tag, tag.replace("-", "_"))
    )
    return [path for name in names if (path := folder / f"{name}.po").is_file()]


def add_file(words: Words, path: Path) -> list[tuple[int, str]]:
    """Returns each mistake, with its line. A message that the product no longer has is passed over."""
    try:
        catalog = read_catalog(path)
        form_of = gettext.c2py(catalog.plural_expr)
    except PoFileError as error:
        return [
            (
                error.lineno + 1,
                'this line is not understood; write msgstr "your words", with \\" for a quote',
            )
        ]
    except UnicodeError:
        return [(1, "the file's encoding is not UTF-8; save it again as UTF-8")]
    except ValueError as error:
        return [(1, f"the header is not understood: {error}")]
    forms = {words.plural_category(count): form_of(count) for count in reversed(SAMPLE_COUNTS)}
    mistakes = []
    for message in catalog:
        english = message.id if isinstance(message.id, str) else message.id[0]
        texts = [message.string or ""] if isinstance(message.string, str | None) else [*message.string]
        if message.fuzzy or not all(texts) or not (message.context or english in messages()):
            continue
        try:
            if message.context == TYPED_CONTEXT:
                words.typed[english] = texts[0]
            elif not messages().get(english):
                set_word(words, english, texts[0])
            elif max(forms.values()) < len(texts):
                by_category = {category: texts[form] for category, form in forms.items()}
                set_word(words, english, {"other": texts[-1], **by_category})
            else:
                raise UserError(f"'{english}' needs {max(forms.values()) + 1} forms, as the header says")
        except UserError as error:
            mistakes.append((message.lineno or 1, str(error)))
    return mistakes


def set_word(words: Words, english: str, own: object) -> None:
    """A counted message is named by its singular or its plural, and may give a text for each category."""
    singular = english if english in messages() else _singular_of(english)
    if not (plural := messages()[singular]):
        words.texts[english] = _checked(english, own)
        return
    forms = words.plurals.get(singular, {"one": singular, "other": plural})
    if not isinstance(own, dict):
        own = {category: own for category in forms if english == (singular if category == "one" else plural)}
    categories = sorted({"other", *forms, *map(words.plural_category, SAMPLE_COUNTS)})
    if unknown := next((str(category) for category in own if category not in categories), ""):
        raise UserError(
            f"'{unknown}' is no plural form of this language; use one of: {', '.join(categories)}"
        )
    words.plurals[singular] = forms | {key: _checked(plural, text, {"count"}) for key, text in own.items()}


def _singular_of(english: str) -> str:
    singulars = {plural: singular for singular, plural in messages().items() if plural}
    if english in singulars:
        return singulars[english]
    # What a page shows has its placeholders filled in, so it may be a distant match.
    close = get_close_matches(english[:200], [*messages(), *singulars], n=1, cutoff=0.5)
    hint = f"did you mean '{close[0]}'?" if close else "to list them, run: wainwright translate"
    raise UserError(f"'{english}' is none of the product's words; {hint}")


def _checked(english: str, own: object, optional: Set[str] = frozenset()) -> str:
    if not isinstance(own, str) or not own.strip():
        raise UserError(f"'{english}' needs some words in its place; put them in quotes")
    wanted, given = set(PLACEHOLDER.findall(english)), set(PLACEHOLDER.findall(own))
    listed = ", ".join(f"{{{name}}}" for name in sorted(wanted)) or "none"
    for name in sorted(given - wanted - optional):
        raise UserError(f"'{english}' has no placeholder {{{name}}}; it has {listed}")
    for name in sorted(wanted - given - optional):
        raise UserError(f"the words for '{english}' lack the placeholder {{{name}}}")
    if {*"{}"} & {*PLACEHOLDER.sub("", own)}:
        raise UserError(f"in the words for '{english}', a brace holds no placeholder; it has {listed}")
    return " ".join(own.splitlines())


def read_catalog(path: Path) -> Catalog:
    text = path.read_text("utf-8-sig")
    for index, line in enumerate(text.split("\n")):
        if not SOUND_LINE.fullmatch(line):
            raise PoFileError("", Catalog(), line, index)
    return read_po(io.StringIO(text), abort_invalid=True)


def written(catalog: Catalog) -> bytes:
    """Without the dates and names that nobody has filled in, so that only a change of words changes it."""
    write_po(file := io.BytesIO(), catalog, width=0, ignore_obsolete=True, include_lineno=False)
    lines = file.getvalue().decode().splitlines(keepends=True)
    return "".join(line for line in lines if not line[1:].startswith(UNFILLED_HEADERS)).encode()


def starting_file(language: str, locale: str | None) -> bytes:
    """Every message, with any shipped translation. `locale` gives the plural forms, if it is known."""
    catalog = Catalog(locale, fuzzy=False)
    for path in files_for(language, SHIPPED):
        catalog = read_catalog(path)
    catalog.update(read_catalog(TEMPLATE), no_fuzzy_matching=True, update_header_comment=not len(catalog))
    return written(catalog)
