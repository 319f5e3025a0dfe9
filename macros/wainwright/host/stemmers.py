"""Finds the Snowball stemmer for a book's language among those that Material ships, from lunr-languages."""

from wainwright.host.material import MATERIAL

FOLDER = MATERIAL / "assets/javascripts/lunr/min"
# Material's files for other languages are not Snowball's, and some need further scripts.
STEMMED = ("da", "de", "es", "fi", "fr", "hu", "it", "nl", "no", "pt", "ro", "ru", "sv", "tr")
FILED_AS = {"nb": "no", "nn": "no"}


def stemmer_script(code: str) -> str:
    """The files as they are, with their license notices. It is empty if the language has none."""
    language = code.split("-")[0]
    language = FILED_AS.get(language, language)
    names = ("stemmer.support", language) if language in STEMMED else ()
    return "\n".join((FOLDER / f"lunr.{name}.min.js").read_text("utf-8") for name in names)
