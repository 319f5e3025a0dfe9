"""Joins the small tables in `<div class="comparison" markdown>` into one, with a row for each."""

from xml.etree.ElementTree import Element, SubElement

from markdown.treeprocessors import Treeprocessor

Cells = dict[str, tuple[Element, Element]]
"""By a subject's name, the cell that names it and the cell that describes it."""


class Comparisons(Treeprocessor):
    def run(self, root: Element) -> None:
        for box in root.findall(".//div[@class='comparison']"):
            box[:] = [_joined(list(box))]


def _joined(parts: list[Element]) -> Element:
    """Anything else among the tables, such as a heading, runs across the whole table."""
    topics = {part: cells for part in parts if (cells := _cells_by_subject(part))}
    for later in _merge_topics(topics):
        parts.remove(later)
    subjects = {name: subject for cells in topics.values() for name, (subject, _) in cells.items()}
    table = Element("table", {"class": "comparison-table"})
    head = SubElement(SubElement(table, "thead"), "tr")
    SubElement(head, "th", scope="col").text = "Topic"
    head.extend(_as_header(subject, "col") for subject in subjects.values())
    body = SubElement(table, "tbody")
    for part in parts:
        row = SubElement(body, "tr")
        if part not in topics:
            row.set("class", "comparison-section")
            SubElement(row, "td", colspan=str(len(subjects) + 1)).append(part)
            continue
        row.attrib |= part.attrib
        row.append(_as_header(part.findall("thead/tr/th")[1], "row"))
        for name in subjects:
            if name in topics[part]:
                row.append(topics[part][name][1])
                row[-1].set("data-label", name)
            else:
                SubElement(row, "td")
    return table


def _merge_topics(topics: dict[Element, Cells]) -> list[Element]:
    """A table that gives an earlier topic only new subjects joins its row. Gives the tables that did so."""
    firsts: dict[str, Cells] = {}
    merged = []
    for part, cells in topics.items():
        first = firsts.setdefault("".join(part.findall("thead/tr/th")[1].itertext()), cells)
        if not first.keys() & cells.keys():
            first |= cells
            merged.append(part)
    return merged


def _cells_by_subject(part: Element) -> Cells:
    """Empty unless it is a table of two columns, with one row for each subject."""
    rows = part.findall("tbody/tr") if len(part.findall("thead/tr/th")) == 2 else []
    cells = {"".join(subject.itertext()): (subject, cell) for subject, cell in rows}
    return cells if len(cells) == len(rows) else {}


def _as_header(cell: Element, scope: str) -> Element:
    cell.tag = "th"
    cell.set("scope", scope)
    return cell
