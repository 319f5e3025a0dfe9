"""When two names, as people type them, are the same."""

import re
import unicodedata

PAGE_ENDING = re.compile(r"(?i)(?:\.md|\.markdown|\.html)?/*$")
FILE_ENDING = re.compile(r"(?i).*\.(?:md|html|pdf|png|jpe?g|gif|webp|avif|svg)")
PICTURE = re.compile(r"(?i).*\.(?:png|jpe?g|gif|webp|avif|svg)")


def name_key(name: str) -> str:
    """Case does not count, nor does a hyphen in place of a space. A sign does, as in `-1 Sword`."""
    folded = unicodedata.normalize("NFC", name).casefold().replace("’", "'")
    return re.sub(r"(?<=[^/])[\s_-]+", " ", folded).strip()


def path_key(path: str) -> str:
    """A page is the same with or without its file's ending."""
    return name_key(PAGE_ENDING.sub("", path, count=1).lstrip("/"))


def path_endings(path: str) -> list[str]:
    """The keys of `a/b/c.md`, `b/c.md` and `c.md`."""
    parts = path_key(path).split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def heading_key(words: str) -> str:
    """Each program makes anchors of a heading's punctuation in its own way, so none of that counts."""
    return "".join(char for char in name_key(words) if unicodedata.category(char)[0] in "LMN")
