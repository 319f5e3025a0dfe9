"""The Markdown of `data/`: CommonMark with no raw HTML, so that what is typed stays text."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, heading
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.admon import admon_plugin

from wainwright.book.model import Passage
from wainwright.book.problems import Problems
from wainwright.book.text.callouts import read_callouts
from wainwright.book.text.references import plain

# Markdown sees a reference as a word of private-use characters, so a label's | or * means nothing to it.
SLOT = re.compile("\ue000(\\d+)\ue001")
# Parsing is slow, and most lists follow a colon or a blank line.
MARK_UNDER_TEXT = re.compile(r"^(.*[^:\n])\n(?=( *[-+*>]| *\d+[.)]))", re.MULTILINE)
FAULTY_LINK = re.compile(r"(?<![\\`])\[\[[^\[\]]*\]\]")
HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+([^#\s].*)")
MARKED = re.compile(r"(?<![\w=])==(?![\s=])(?:[^=]|=(?!=))+?(?<!\s)==(?![\w=])")
NUMBER_OF = re.compile(r"(?i)^of\b|=|: *[\d\ue000]")
ENDS_IN_FIGURE = re.compile(r"(?:[\d\ue001]|\d ?[^\W\d]{1,2}\.)$")


class _DataMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"(?i)https?://|mailto:|[^:]*$", url))


@cache
def markdown() -> MarkdownIt:
    parser = _DataMarkdown("js-default", {"tasklists": True}).use(admon_plugin)
    parser.inline.ruler.before("emphasis", "mark", _mark)
    parser.core.ruler.after("block", "callouts", read_callouts)
    parser.inline.ruler.before("emphasis", "times", _times_sign)
    parser.core.ruler.after("block", "numbers", _numbers_as_typed)
    parser.block.ruler.at("heading", _heading, {"alt": ["paragraph", "blockquote"]})
    return parser.disable(["lheading", "code", "reference"])


def parse(passage: Passage) -> list[Token]:
    """Do not change the tokens, since whoever parses the same text next is given them too."""
    return _parsed(with_slots(passage), passage.has_headings)


@lru_cache(maxsize=512)
def _parsed(source: str, has_headings: bool) -> list[Token]:
    return markdown().parse(source, {"has_headings": has_headings})


def parse_inline(passage: Passage) -> list[Token]:
    return markdown().parseInline(with_slots(passage))


def _heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """One # may also mean "number", as in `# of players`, so it needs a title after it."""
    match = HEADING.match(state.src, state.bMarks[line], state.eMarks[line])
    is_nested = not silent and state.level > 0
    if not (match and state.env.get("has_headings")) or (is_nested and match[1] == "#"):
        return False
    marks, words = match.groups()
    is_title = words[0].isalpha() and not words[0].islower() and not NUMBER_OF.search(words)
    return (is_title or len(marks) > 1) and heading(state, line, end, silent)


def _mark(state: StateInline, silent: bool) -> bool:
    """`==Marked==` text, for which mdit-py-plugins has no rule. The == of `a==b` marks nothing."""
    if not (marked := MARKED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        end, state.pos, state.posMax = state.posMax, state.pos + 2, marked.end() - 2
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = end
    state.pos = marked.end()
    return True


def _times_sign(state: StateInline, silent: bool) -> bool:
    """The * of `2*level` starts no italics."""
    if not (state.pos and re.fullmatch(r"\w\*\w", state.src[state.pos - 1 : state.pos + 2])):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _numbers_as_typed(state: StateCore) -> None:
    """A list numbered 1, 4, 6 may be die faces, so only one numbered 1, 1, 1 is counted afresh."""
    lists: list[list[Token]] = []
    for token in state.tokens:
        if token.type == "ordered_list_open":
            lists.append([])
        elif token.type == "list_item_open" and token.info:
            lists[-1].append(token)
        elif token.type == "ordered_list_close":
            items = lists.pop()
            is_one_number = len({item.info for item in items}) == 1
            for before, item in pairwise(items):
                if is_one_number:
                    item.info = str(int(before.info) + 1)
                elif int(item.info) != int(before.info) + 1:
                    item.attrs["value"] = int(item.info)


def with_slots(passage: Passage) -> str:
    """The passage's Markdown. A `SLOT` holds the index of the segment that belongs there."""
    return "".join(
        segment.replace("\ue000", "") if isinstance(segment, str) else f"\ue000{index}\ue001"
        for index, segment in enumerate(passage.segments)
    )


def check_markdown(passage: Passage, problems: Problems) -> None:
    """Report what Markdown would read otherwise than its author meant."""
    source = with_slots(passage)
    if "|" not in source and all(
        above.startswith(f"{mark} ") for above, mark in MARK_UNDER_TEXT.findall(source)
    ):
        return
    lines, tokens = source.split("\n"), parse(passage)
    for line in _overfull_rows(lines, tokens):
        message = "this table row has more cells than its header; write \\| for a | inside a cell"
        problems.add(passage.place, message, near=line.partition("\ue000")[0])
    for line in dict.fromkeys(_wrapped_signs(lines, tokens)):
        mark = line.split()[0]
        message = (
            f"the {mark} that starts this line would be lost, as the mark of a list or quote; "
            "move it to the end of the line above or, if it is such a mark, put a blank line above it"
        )
        problems.add(passage.place, message, near=line.partition("\ue000")[0])


def _overfull_rows(lines: list[str], tokens: list[Token]) -> Iterator[str]:
    """Table rows with more cells than their header. Markdown would drop the extra ones."""
    width = 0
    for token in tokens:
        if token.type == "table_open":
            width = 0
        elif token.type == "tr_open" and token.map:
            row = lines[token.map[0]].strip()
            # A faulty link stays as typed, and has been reported.
            cells = len(re.split(r"(?<!\\)\|", FAULTY_LINK.sub("x", row).lstrip("> ").strip("|")))
            width = width or cells
            if cells > width:
                yield row


def _wrapped_signs(lines: list[str], tokens: list[Token]) -> Iterator[str]:
    """Lines such as `+ your level` that go on with the sentence above, but that Markdown takes for a list."""
    for before, node in (
        pair for parent in SyntaxTreeNode(tokens).walk() for pair in pairwise(parent.children)
    ):
        if node.type not in ("bullet_list", "ordered_list", "blockquote") or not node.map:
            continue
        # A change of bullet starts a new list, so the sentence may be the last item of another.
        follows_text = before.type == "paragraph" or before.type.endswith("_list")
        above, line = lines[node.map[0] - 1].strip(" >"), lines[node.map[0]].strip()
        if not (follows_text and above) or above.rstrip("*_").endswith(":"):
            continue
        is_alone = len(node.children) == 1
        after_figure = bool(ENDS_IN_FIGURE.search(above[-40:]))
        mid_sentence = after_figure or not above.endswith((".", "!", "?", "*", "。"))
        if node.markup == "+":
            is_wrapped = is_alone or mid_sentence
        elif node.type == "blockquote":
            is_wrapped = mid_sentence and bool(re.match(r">=? ?[\d\ue000]", line))
        else:
            is_wrapped = is_alone and (after_figure or (mid_sentence and node.level == 0))
        if is_wrapped:
            yield line


def plain_block(passage: Passage) -> str:
    return "\n".join(plain_lines(passage, parse(passage)))


def plain_inline(passage: Passage) -> str:
    return "".join(plain_lines(passage, parse_inline(passage)))


def plain_lines(passage: Passage, tokens: list[Token]) -> Iterator[str]:
    for line in _plain_lines(SyntaxTreeNode(tokens)):
        yield SLOT.sub(lambda slot: plain(passage.segments[int(slot[1])]), line)


def _plain_lines(node: SyntaxTreeNode) -> Iterator[str]:
    if node.type == "inline":
        breaks = {"softbreak": " ", "hardbreak": "\n"}
        yield "".join(breaks.get(n.type, n.content) for n in node.walk() if n.token and not n.children)
    elif node.type == "fence":
        yield node.content.rstrip()
    elif node.type == "tr":
        yield " | ".join("".join(_plain_lines(cell)) for cell in node.children)
    elif node.type == "list_item":
        bullet = f"{node.info}." if node.info else "-"
        yield f"{bullet} " + "\n  ".join(line for child in node.children for line in _plain_lines(child))
    else:
        for child in node.children:
            yield from _plain_lines(child)
