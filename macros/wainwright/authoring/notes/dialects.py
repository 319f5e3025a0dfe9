"""Rewrites what only another program can show, and says what could not be carried.

Nothing is deleted that an author wrote: what has no form in a book becomes a link or a comment.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import accumulate
from typing import NamedTuple

from wainwright.authoring.notes.html_tags import prose_of, tags_in
from wainwright.authoring.notes.note import blocks_of, fences_in
from wainwright.authoring.notes.privacy import PRIVATE_WORD, mark_in_name
from wainwright.book.schema import slugify
from wainwright.book.text.callouts import private_callouts
from wainwright.book.text.comments import MARKS, blanked, comments_in
from wainwright.book.text.markdown_code import CODE
from wainwright.rules.notation import read_sum

STAT_BLOCK = "statblock"
PLUGIN_FENCE = re.compile(
    r"dataview(?:js)?|datacore\w*|query|tasks|base|leaflet|mapview|mermaid|chart|button|meta-bind.*|encounter.*"
    r"|timeline.*|tracker|calendarium|excalidraw|table-of-contents|toc|folder-overview|ccard"
)
OTHER_HOST = r"(?:https?:)?//"
PICTURE = re.compile(
    rf"(?P<outer>\[)?!\[(?P<words>[^\]\n]*)\](?P<to>\( *<?{OTHER_HOST}[^)\n]*\)|\[[^\]\n]*\])"
)
REMOTE_REFERENCE = re.compile(rf"(?m)^ *(\[[^\]\n]+\]): *<?{OTHER_HOST}")
CALLOUT = re.compile(r"> *\[!([^\]|\n]+)[^\]\n]*\][-+]? *(.*)")
# A `!!!` box holds the lines that are indented below it. Only its opening is taken, as it may hold another.
BOX = re.compile(
    r"(?m)^(?P<indent>[ \t]*)(?P<opening>(?:!!!|\?\?\?).*)(?=(?P<inside>(?:\n+(?P=indent)[ \t].*)*\n?))"
)
OTHER_COMMENT = re.compile(
    r"(?s)(?:\{%-? *comment *-?%\}|\{::comment\}).*?(?:endcomment *-?%\}|\{:/\w*\}|\Z)"
)
# Jekyll's ways to write an address, and the marks of its own table of contents.
JEKYLL = re.compile(
    r"""\{\{ *site\.(?:base)?url *\}\}|\{\{ *["'](?P<url>[^"'\n]*)["'] *\| *\w+_url *\}\}"""
    r"|/?\{% *link +/?(?P<page>[^%\n]*?) *%\}"
    r"|(?m:^(?:(?:1\.|[-*]) .*\n)?\{: *toc *\}\n?|^\{: *\.no_toc.*\}\n?)"
)
TEMPLATE_TAG = re.compile(r"\{\{|\{%|<%")
LOADED_FROM = ("src", "srcset", "data", "poster")


class Edit(NamedTuple):
    start: int
    end: int
    new: str
    loss: str = ""
    """What could not be carried, as a plural, and what became of it."""


def carried(text: str) -> tuple[str, list[str]]:
    """The text as a book can take it, and each loss."""
    losses: list[str] = []
    steps: list[Callable[[str], Iterable[Edit]]] = [
        *(_unclosed_comments, _other_comments, _fences, _private_callouts, _private_boxes),
        *(_code_spans, _jekyll, _pictures, _html),
    ]
    for step in steps:
        edits = list(step(text))
        text = edited(text, edits)
        losses += [edit.loss for edit in edits if edit.loss]
    if TEMPLATE_TAG.search(prose_of(text)):
        losses.append("Tags of another program's templates, such as {% include %}, show as typed")
    return text, losses


def edited(text: str, edits: Iterable[Edit]) -> str:
    """An edit inside an earlier one is passed over."""
    parts, done = [], 0
    for start, end, new, _ in sorted(edits):
        if start >= done:
            parts += [text[done:start], new]
            done = end
    return "".join([*parts, text[done:]])


def as_comment(text: str) -> str:
    return f"%%\n{re.sub('%(?=%)', '% ', text.rstrip())}\n%%\n"


def _line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))


def _commented(text: str, start: int, end: int, loss: str = "") -> Edit:
    """It takes in the whole of any comment that starts inside it."""
    end = max([end, *(last or len(text) for first, last in comments_in(text) if start <= first < end)])
    return Edit(start, end, as_comment(text[start:end]), loss)


def _unclosed_comments(text: str) -> Iterator[Edit]:
    for start, end in comments_in(text):
        if end is None:
            closing = f"\n{MARKS[text[start]][1]}\n"
            yield Edit(len(text), len(text), closing, "Comments that were never closed now end with the note")


def _other_comments(text: str) -> Iterator[Edit]:
    return (_commented(text, *found.span()) for found in OTHER_COMMENT.finditer(prose_of(text)))


def _fences(text: str) -> Iterator[Edit]:
    starts = _line_starts(text)
    for language, first, after in fences_in(text):
        start, end = starts[first], starts[after]
        if PLUGIN_FENCE.fullmatch(language):
            yield _commented(text, start, end, f"A plugin's {language} blocks became comments")
        elif language == STAT_BLOCK:
            advice = "show as code until 'wainwright import' makes entries of their notes"
            yield Edit(start, start, "", f"A plugin's {language} blocks {advice}")
        elif language.startswith("ad-"):
            inside = re.sub(r"\n[ >]*[`~]{3,} *\Z", "", text[start:end].rstrip()).split("\n")[1:]
            title = inside.pop(0).removeprefix("title:") if inside and inside[0].startswith("title:") else ""
            lines = [f"[!{language.removeprefix('ad-')}]{title}", *inside]
            yield Edit(start, end, "".join(f"> {line}".rstrip() + "\n" for line in lines) + "\n")


def _private_callouts(text: str) -> Iterator[Edit]:
    if "[!" not in text:
        return
    starts = _line_starts(text)
    quotes = [token.map for token in blocks_of(text) if token.type == "blockquote_open" and token.map]
    for index, line in enumerate(prose_of(text).split("\n")):
        if (callout := CALLOUT.search(line)) and (private_callouts(line) or _sounds_private(callout)):
            first, after = next(
                (span for span in reversed(quotes) if span[0] <= index < span[1]), (index, index + 1)
            )
            yield _commented(
                text, starts[first], starts[after], "Callouts that sound private became comments"
            )


def _private_boxes(text: str) -> Iterator[Edit]:
    for box in BOX.finditer(prose_of(text)) if "!!!" in text or "???" in text else ():
        if private_callouts(box["opening"]) and (whole := BOX.match(text, box.start())):
            yield _commented(
                text, whole.start(), whole.end("inside"), "Callouts that sound private became comments"
            )


def _sounds_private(callout: re.Match[str]) -> bool:
    return any(PRIVATE_WORD.fullmatch(slugify(words)) or mark_in_name(words) for words in callout.groups())


def _code_spans(text: str) -> Iterator[Edit]:
    for code in re.finditer(CODE, blanked(text)) if "`" in text else ():
        inside = code[0].strip("`") if code["ticks"] else ""
        if inside.startswith("dice:") and read_sum(dice := inside[5:].strip()) is not None:
            # Without their ticks, dice would run into a word or number that touches them.
            before, after = (" " * text[at : at + 1].isalnum() for at in (code.start() - 1, code.end()))
            yield Edit(*code.span(), before + dice.replace("*", " × ").replace("  ", " ") + after)
        elif re.match(r"dice(?:-mod)?:|\$?= ?\w+\.", inside):
            yield Edit(*code.span(), code[0], "A plugin's inline queries and rolls show as code")


def _jekyll(text: str) -> Iterator[Edit]:
    for found in JEKYLL.finditer(prose_of(text)) if "{" in text else ():
        yield Edit(*found.span(), f"/{found['page']}" if found["page"] else found["url"] or "")


def _pictures(text: str) -> Iterator[Edit]:
    prose = prose_of(text) if "![" in text else ""
    remote = {label.casefold() for label in REMOTE_REFERENCE.findall(prose)}
    for found in PICTURE.finditer(prose):
        if found["to"][0] == "(" or found["to"].casefold() in remote:
            words = re.sub(r"(?:^|\\?\|)\d+(?:x\d+)?$", "", found["words"]) or "Picture"
            new = f"[{words}" if found["outer"] else f"[{words}]{found['to']}"
            yield Edit(*found.span(), new, "Pictures on other hosts became links")


def _html(text: str) -> Iterator[Edit]:
    tags = tags_in(text)
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        end = following.end if following and following.is_closing and following.name == tag.name else tag.end
        urls = [tag.attributes.get(name) or "" for name in LOADED_FROM]
        url = next((url for url in urls if re.match(OTHER_HOST, url)), "")
        if tag.name in ("script", "link") and not tag.is_closing:
            yield _commented(text, tag.start, end, "Scripts and linked stylesheets became comments")
        elif url := url or (tag.attributes.get("src") or "") * (tag.name == "iframe"):
            words = tag.attributes.get("alt") or tag.attributes.get("title") or url
            what = {"iframe": "Iframes", "img": "Pictures on other hosts"}.get(tag.name, "Embedded media")
            yield Edit(tag.start, end, f'<a href="{escape(url)}">{escape(words)}</a>', f"{what} became links")
