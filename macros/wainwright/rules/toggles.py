"""The words for on and off."""

from wainwright.rules.language import current_language

TOGGLES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
"""Read in every language. An address or a saved game holds no others."""


def read_toggle(typed: object) -> bool | None:
    """None if it is neither, in English or in the book's language."""
    word = str(typed).lower()
    return TOGGLES[word] if word in TOGGLES else own_toggles().get(word)


def own_toggles() -> dict[str, bool]:
    """The words that the book's language adds."""
    words = current_language().typed
    return dict.fromkeys(words.no, False) | dict.fromkeys(words.yes, True)
