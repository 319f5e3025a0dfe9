"""Reads the catalog's template and its translations, which are gettext files."""

import gettext
import io
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from wainwright.errors import UserError, suggest
from wainwright.words import PLACEHOLDER, Words, english_plural

SHIPPED = Path(__file__).parent.parent / "languages"
TEMPLATE = SHIPPED / "template.pot"
# Between them, these fall in every plural category that whole numbers have in any language.
SAMPLE_COUNTS = (*range(1, 120), 0, 1_000_000)


@cache
def messages() -> dict[str, str]:
    """Every message, with its English plural if it has one."""
    ids = (message.id for message in _read(TEMPLATE) if message.id and not message.context)
    return dict((id, "") if isinstance(id, str) else (id[0], id[1]) for id in ids)


def plural_rule(language: str) -> Callable[[int], str]:
    try:
        return Locale.parse(language.split("-")[0]).plural_form
    except (UnknownLocaleError, ValueError):
        return english_plural


def files_for(language: str, folder: Path) -> list[Path]:
    """For `pt-BR`, that is `pt.po` and then `pt-BR.po`, which gettext's tools call `pt_BR.po`."""
    names = dict.fromkeys((language.split("-")[0], language, language.replace("-", "_")))
    return [path for name in names if (path := folder / f"{name}.po").is_file()]


def add_file(words: Words, path: Path) -> Iterator[tuple[int, str]]:
    """Yields each mistake, with its line. A message that the product no longer has is passed over."""
    try:
        catalog = _read(path)
        form_of = gettext.c2py(catalog.plural_expr)
    except PoFileError as error:
        yield error.lineno + 1, 'this line is not understood; write msgid "English", then msgstr "yours"'
        return
    except UnicodeError:
        yield 1, "the file's encoding is not UTF-8; save it again as UTF-8"
        return
    except ValueError as error:
        yield 1, f"the header is not understood: {error}"
        return
    forms = {words.plural_category(count): form_of(count) for count in reversed(SAMPLE_COUNTS)}
    for message in catalog:
        english = message.id if isinstance(message.id, str) else message.id[0]
        texts = [message.string or ""] if isinstance(message.string, str | None) else [*message.string]
        if message.context or english not in messages() or message.fuzzy or not all(texts):
            continue
        try:
            if not messages()[english]:
                set_word(words, english, texts[0])
            elif max(forms.values()) < len(texts):
                by_category = {category: texts[form] for category, form in forms.items()}
                set_word(words, english, {"other": texts[-1], **by_category})
            else:
                raise UserError(f"'{english}' needs {max(forms.values()) + 1} forms, as the header says")
        except UserError as error:
            yield message.lineno or 1, str(error)


def set_word(words: Words, english: str, own: object) -> None:
    """A counted message is named by its singular or its plural, and may give a text for each category."""
    singulars = {plural: singular for singular, plural in messages().items() if plural}
    if english not in messages() and english not in singulars:
        known = {each.lower(): each for each in (*messages(), *singulars)}
        hint = suggest(english, known)
        hint = next((hint.replace(f"'{low}'", f"'{known[low]}'") for low in known if f"'{low}'" in hint), "")
        raise UserError(f"'{english}' is none of the product's words{hint}")
    singular = singulars.get(english, english)
    if not (plural := messages()[singular]):
        words.texts[english] = _checked(english, own)
        return
    forms = words.plurals.get(singular, {"one": singular, "other": plural})
    if not isinstance(own, dict):
        changed = [
            each for each in forms if (each, english) == ("one", singular) or _is_many(each, english, plural)
        ]
        own = dict.fromkeys(changed or forms, own)
    categories = sorted({"other", *forms, *map(words.plural_category, SAMPLE_COUNTS)})
    for category in own.keys() - set(categories):
        raise UserError(
            f"'{category}' is no plural form of this language{suggest(str(category), categories)}"
        )
    checked = {category: _checked(plural, text, optional={"count"}) for category, text in own.items()}
    words.plurals[singular] = forms | checked


def _is_many(category: str, english: str, plural: str) -> bool:
    return english == plural and category != "one"


def _checked(english: str, own: object, optional: frozenset[str] | set[str] = frozenset()) -> str:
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


def _read(path: Path) -> Catalog:
    return read_po(io.BytesIO(path.read_text("utf-8-sig").encode()), abort_invalid=True)
