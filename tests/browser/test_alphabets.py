"""Names sort, and are filed, by the alphabet of the book's language."""

import re
from string import ascii_lowercase

import pytest

from wainwright.book.text.alphabet import ALPHABETS, by_letter, filing_name
from wainwright.words import Words, use_words

LINES = [line.split(": ") for line in ALPHABETS.read_text("utf-8").splitlines() if line[:1].isalpha()]
CYRILLIC = "абвгґдђеёєжзѕиіїйјклљмнњопрстћуўфхцчџшщъыьэюя"
# Chromium has no collation for these.
NOT_IN_BROWSERS = {"az", "be", "cy", "eo", "gl", "is", "ku", "mk", "nn", "sq", "uz"}


def test_each_alphabet_agrees_with_the_browsers(new_page):
    page, checked = new_page(), set()
    for codes, chains in [*LINES, ("en de fr pt it nl", "ä é ç ñ ö å ø ł ð"), ("ru bg", "ё")]:
        for code in codes.split():
            if not page.evaluate("code => Intl.Collator.supportedLocalesOf(code).length", code):
                continue
            use_words(Words(code))
            letters = {
                *(ascii_lowercase if re.search("[a-zä]", chains) else CYRILLIC),
                *re.split("[ <=]", chains),
            }
            names = sorted(first + last for first in letters for last in ("бш" if "ш" in letters else "bv"))
            theirs = page.evaluate(
                "([code, names]) => names.sort(new Intl.Collator(code, {sensitivity: 'base'}).compare)",
                [code, names],
            )
            assert sorted(names, key=filing_name) == theirs, code
            checked.add(code)
    assert checked >= {code for codes, _ in LINES for code in codes.split()} - NOT_IN_BROWSERS


@pytest.mark.parametrize(
    ("code", "index"),
    [
        ("en", "#: 2nd, A: Ähre Axe, C: Chain Cup, N: Ñu Nut, T: Þorn, Е: Ёж Ель, И: Ищейка, Й: Йети"),
        ("de", "A: Adler Ähre Axt, O: Öl Ork, S: Straße Strauch"),
        ("es", "A: Ánade Anzuelo Año, N: Nube, Ñ: Ñandú, O: Ogro"),
        ("sv", "A: Alv, Z: Zombie, Å: Åsna, Ä: Älg, Ö: Örn"),
        ("nb", "Z: Zombie, Æ: Ætt, Ø: Øks, Å: Ål Aas"),
        ("tr", "C: Cüce, Ç: Çadır, I: Irmak IŞIK, İ: İksir ip, O: Ok, Ö: Ölüm"),
        ("cs", "C: Cop, Č: Čaroděj, H: Hůl, Ch: Chata CHLÉB, I: Iluze"),
        ("vi", "A: Áo, Ă: Ăn, Â: Ập Ấu, D: Dê, Đ: Đá"),
        ("pt-BR", "A: Ação Águia Anão, C: Caçador Cavalo"),
    ],
)
def test_names_are_filed_under_the_languages_letters(code, index):
    use_words(Words(code))
    wanted = [(letter, names.split()) for letter, names in (each.split(": ") for each in index.split(", "))]
    names = [name for _, names in wanted for name in names]
    assert list(by_letter(names[::-1], str).items()) == wanted
