"""Lists the headings of a page, those of its entries included."""

import re

from mkdocs.structure.toc import AnchorLink, TableOfContents

HEADING = re.compile(r'<h([1-6]) [^>]*?(?:id|data-anchor)="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)


def table_of_contents(markup: str) -> TableOfContents:
    trail = [AnchorLink("", "", 0)]
    for level, anchor, title in HEADING.findall(markup):
        while trail[-1].level >= int(level):
            trail.pop()
        trail.append(AnchorLink(re.sub("<[^>]*>", "", title), anchor, int(level)))
        trail[-2].children.append(trail[-1])
    return TableOfContents(trail[0].children)
