"""Halves a node that is too long for a column, and joins the halves again if they land in the same one."""

from wainwright.handbook.model import PrintContent, PrintNode

SHORTEST_TEXT = 80
"""In characters. Text shorter than this stays whole."""


def halves(node: PrintNode | str) -> PrintContent:
    """Two nodes of the same kind, or the node alone if it will not divide."""
    if isinstance(node, str):
        sentence_end = node.find(". ", len(node) // 4, 3 * len(node) // 4) + 1
        middle = node.find(" ", sentence_end or len(node) // 2, -1) + 1 or len(node) // 2
        return [node[:middle], node[middle:]] if len(node) > SHORTEST_TEXT else [node]
    if node.kind == "rows":
        return [node]
    if node.kind == "row":
        return _row_halves(node)
    anchors = [child for child in node.parts() if child.kind == "anchor"]
    children = [child for child in node.children if child not in anchors]
    children = halves(children[0]) if len(children) == 1 else children
    middle = len(children) // 2
    if node.kind == "stats":  # Two stats that share a line stay together.
        middle += sum(stat.options.get("colspan") == 1 for stat in node.parts()[:middle]) % 2
        if middle and node.parts()[middle - 1].kind == "stat-divider":  # So do a group and its name.
            middle += 1 if middle == 1 else -1
    if not 0 < middle < len(children):
        return [node]
    return [node.holding(*anchors, *children[:middle]), node.holding(*children[middle:], continued=True)]


def rejoined(content: PrintContent) -> PrintContent:
    whole: PrintContent = []
    for part in content:
        match whole[-1:], part:
            case [PrintNode(kind="row") as above], PrintNode(options={"continued": True}) as below:
                pairs = zip(above.children, below.children, strict=True)
                whole[-1] = above.holding(*(cell for pair in pairs for cell in rejoined([*pair])))
            case [PrintNode() as above], PrintNode(options={"continued": True}) as below:
                whole[-1] = above.holding(*rejoined(above.children + below.children))
            case _:
                whole.append(part)
    return whole


def _row_halves(row: PrintNode) -> PrintContent:
    longest = max(len(cell.text()) for cell in row.parts())
    cells = [halves(cell) if 2 * len(cell.text()) >= longest else [cell] for cell in row.parts()]
    if all(len(parts) == 1 for parts in cells):
        return [row]
    blanks = [cell.holding(continued=True) for cell in row.parts()]
    lower = [[*parts, blank][1] for parts, blank in zip(cells, blanks, strict=True)]
    return [row.holding(*(parts[0] for parts in cells)), row.holding(*lower, continued=True)]
