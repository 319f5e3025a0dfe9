"""Asks a viewer to print a PDF at its actual size, for which Typst has no setting."""

import re

PREFERENCES = b"/ViewerPreferences<<"


def at_actual_size(pdf: bytes) -> bytes:
    """Appends a new copy of the catalog, which is how the format has a file changed in place."""
    trailer, _, ending = pdf[pdf.rindex(b"trailer") :].partition(b"startxref")
    [number] = re.findall(rb"/Root (\d+) 0 R", trailer)
    start = pdf.rindex(b"\n%s 0 obj" % number)
    catalog = pdf[start : pdf.index(b"endobj", start)].replace(
        PREFERENCES, PREFERENCES + b"/PrintScaling/None"
    )
    body = pdf + catalog + b"endobj\n"
    table = b"xref\n0 1\n0000000000 65535 f \n%s 1\n%010d 00000 n \n" % (number, len(pdf) + 1)
    trailer = trailer.replace(b"<<", b"<</Prev %s" % ending.split()[0], 1)
    return body + table + trailer + b"startxref\n%d\n%%%%EOF" % len(body)
