"""Parses HTML as a browser does, and edits the result.

Three habits of selectolax are easy to trip on. `node.css()` also tests the node itself, `node.css_matches()`
also tests its descendants, and `==` compares two nodes' HTML, so tell nodes apart by `mem_id`.
"""

from collections.abc import Container, Iterator
from typing import cast

from selectolax.lexbor import LexborHTMLParser, LexborNode

Node = LexborNode
HEADINGS = "h1, h2, h3, h4, h5, h6"


def parse(markup: str, beside: Node | None = None) -> Node:
    """A `div` that holds the markup. A new document takes 140 KB, so trees `beside` another share its one."""
    root = (beside.parser if beside else LexborHTMLParser("<!doctype html>")).create_node("div")
    root.inner_html = str.__str__(markup)
    return root


def write(root: Node) -> str:
    """The HTML of all that it holds."""
    return root.inner_html or ""


def children(node: Node) -> list[Node]:
    """Its elements and its text."""
    return [*node.iter(include_text=True)]


def elements(node: Node) -> list[Node]:
    """Its children, without text or comments."""
    return [child for child in node.iter() if child.is_element_node]


def ancestors(node: Node) -> Iterator[Node]:
    while parent := node.parent:
        yield (node := parent)


def attribute(node: Node, name: str) -> str:
    return node.attrs.sget(name)


def classes(node: Node) -> list[str]:
    return attribute(node, "class").split()


def replace(node: Node, root: Node) -> None:
    """Puts all that `root` holds in the place of `node`."""
    for child in children(root):
        node.insert_before(child, move=True)
    node.remove()


def set_level(heading: Node, level: int) -> None:
    """Puts a heading of that level, and otherwise the same, in its place."""
    new = heading.parser.create_node(f"h{max(1, min(level, 6))}")
    for name, value in heading.attributes.items():
        new.attrs[name] = value
    for child in children(heading):
        new.insert_child(child, move=True)
    heading.insert_before(new, move=True)
    heading.remove()


def level_of(heading: Node) -> int:
    return int(str(heading.tag)[1])


def parse_document(markup: str) -> Node:
    """The `html` element of a whole page."""
    return cast(Node, LexborHTMLParser(markup).root)


def texts_holding(root: Node, characters: str, within: str = "") -> list[Node]:
    """The text nodes that hold any of the characters, perhaps only those `within` a selector."""
    holders = ", ".join(f'{within} :lexbor-contains("{character}")' for character in characters)
    texts = {child.mem_id: child for holder in root.css(holders) for child in children(holder)}
    return [text for text in texts.values() if any(each in (text.text_content or "") for each in characters)]


def is_within(node: Node, tags: Container[str]) -> bool:
    return any(ancestor.tag in tags for ancestor in ancestors(node))


def remove_comments(root: Node) -> None:
    for comment in [node for node in root.traverse(include_text=True) if node.is_comment_node]:
        comment.remove()
