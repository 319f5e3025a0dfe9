"""Sorts names, and files them under their letters, by the alphabet of the book's language."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

from wainwright.words import current_words

Item = TypeVar("Item")
ALPHABETS = Path(__file__).with_name("alphabets.txt")
LATIN_LETTER = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]{1,2})\b")
ACCENT = r"[\u0300-\u036f]"
# A letter of its own is filed as the one before it, and then a character that sorts after any text.
AFTER_ALL = 0x10FF00
WITH_DOTLESS_I = ("az", "tr")


def by_letter(items: Iterable[Item], name_of: Callable[[Item], str]) -> dict[str, list[Item]]:
    """Élan goes under E, "…and Justice" under A, and a name that starts with a digit under #."""
    letters: dict[str, list[Item]] = {}
    for item in sorted(items, key=lambda item: filing_name(name_of(item))):
        letters.setdefault(letter_of(filing_name(name_of(item))), []).append(item)
    return letters


def filing_name(name: str) -> str:
    """What a name sorts by. Case, opening marks and accents that make no letter of their own do not count."""
    return _alphabet(current_words().language).filing_name(name)


def letter_of(filed: str) -> str:
    """The heading that a `filing_name` stands under."""
    return _alphabet(current_words().language).letter_of(filed)


class Alphabet:
    def __init__(self, chains: Iterable[str], has_dotless_i: bool) -> None:
        """`chains` are as in `alphabets.txt`, and a later one overrules an earlier."""
        self.has_dotless_i = has_dotless_i
        self.filed_as: dict[str, str] = {}
        self.letters: dict[str, str] = {}
        for chain in chains:
            groups = [group.split("=") for group in chain.split("<")]
            for place, group in enumerate(groups):
                key = groups[0][0] + (chr(AFTER_ALL + place) if place else "")
                self.letters[key] = group[0]
                self.filed_as |= {unicodedata.normalize("NFKD", letter): key for letter in group}
        special = sorted((each for each, key in self.filed_as.items() if each != key), key=len, reverse=True)
        self.special = re.compile("|".join([*special, ACCENT]))
        self.leaves_ascii = not has_dotless_i and not any(map(str.isascii, special))

    def filing_name(self, name: str) -> str:
        if self.has_dotless_i:
            name = unicodedata.normalize("NFC", name).replace("I", "ı").replace("İ", "i")
        bare = re.sub(r"^\W+", "", unicodedata.normalize("NFKD", name).casefold())
        if self.leaves_ascii and bare.isascii():
            return bare
        # Unicode puts a dot below between a letter and its own mark, as in the Vietnamese ậ.
        return "".join(map(_plain_letters, self.special.sub(self._filed, bare.replace("\u0323", ""))))

    def letter_of(self, filed: str) -> str:
        letter = self.letters.get(filed[:2], filed[:1]) if filed[1:2] > chr(AFTER_ALL) else filed[:1]
        if self.has_dotless_i and letter == "i":
            return "İ"
        return letter[0].upper() + letter[1:] if letter.isalpha() else "#"

    def _filed(self, found: re.Match[str]) -> str:
        return self.filed_as.get(found[0], "")


@cache
def _alphabet(code: str) -> Alphabet:
    language = code.split("-")[0]
    lines = (line.partition(":") for line in ALPHABETS.read_text("utf-8").splitlines() if line[:1] != "#")
    chains = [chains for languages, _, chains in lines if {"*", language} & {*languages.split()}]
    return Alphabet(" ".join(chains).split(), language in WITH_DOTLESS_I)


def _plain_letters(char: str) -> str:
    """Œ is oe and Ø is o, though Unicode does not take them apart."""
    named = LATIN_LETTER.match(unicodedata.name(char, ""))
    return named[1].lower() if named else char
