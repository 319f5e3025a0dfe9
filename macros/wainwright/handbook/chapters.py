"""Puts the pages' blocks in book order, as chapters, and lists them in the contents."""

import posixpath
from itertools import count, groupby

from wainwright.book.problems import Place
from wainwright.handbook.lines import words
from wainwright.handbook.model import UNKNOWN_PAGE, Block, Design, Node, Part, WebPage


def chapters(pages: dict[WebPage, list[Block]], design: Design) -> list[Part]:
    """Each top section of the navigation is a numbered chapter, and a page outside them stands alone."""
    parts: list[Part] = []
    numbers = count(1)
    for _, group in groupby(pages, lambda source: source.section or source):
        part, is_open = Part(), False
        for source in group:
            title, *blocks = titled(source, pages[source])
            if source.handout_path:
                parts += [part, Part([title, *blocks], source)]
                part = Part()
                continue
            if source.url == "index.html" and design.title in title.node.text():
                _retitle(title.node, "Introduction")  # The cover has given the book's name already.
            if is_open:
                part.blocks.append(title)
            elif not source.section:
                part.blocks.append(_opening_from(title, 0))
            elif posixpath.basename(source.url) == "index.html":
                part.blocks.append(_opening_from(title, next(numbers)))
            else:
                part.blocks += [opening(source.section, source.place, next(numbers)), title]
            part.blocks += blocks
            is_open = True
        parts.append(part)
    return [part for part in parts if part.blocks]


def titled(source: WebPage, blocks: list[Block]) -> list[Block]:
    """The page's blocks, of which the first is now sure to be its title."""
    if not (blocks and blocks[0].node.options.get("look") == "title"):
        title = Node("heading", Node("anchor", name=source.url), *words(source.title), rank=1, look="title")
        blocks = [Block(title, source.place), *blocks]
    if source.handout_path:
        blocks[0].columns = 1
        blocks[0].node.options["handout"] = True
    return blocks


def opening(title: str, place: Place, number: int = 0) -> Block:
    return Block(Node("heading", *words(title), rank=0, look="chapter", number=number), place, columns=1)


def contents(parts: list[Part], design: Design) -> Part:
    blocks = [opening("Contents", design.config)]
    for part in parts:
        for block in part.blocks[:1] if part.handout else part.blocks:
            heading = block.node
            if heading.kind == "heading" and heading.options["look"] in ("chapter", "title", "section"):
                anchor = f"contents:{len(blocks)}"
                line = Node(
                    "contents-line",
                    *words(heading.text().strip()),
                    target=anchor,
                    page=UNKNOWN_PAGE,
                    look=f"contents-{heading.options['rank']}",
                    number=heading.options.get("number", 0),
                )
                heading.children.append(Node("anchor", name=anchor))
                blocks.append(Block(line, design.config, continues_entry=heading.options["rank"] > 0))
    return Part(blocks)


def _opening_from(title: Block, number: int) -> Block:
    heading = title.node.holding(*title.node.children, rank=0, look="chapter", number=number)
    return Block(heading, title.place, columns=1)


def _retitle(heading: Node, title: str) -> None:
    heading.children = [*(node for node in heading.walk() if node.kind == "anchor"), title]
