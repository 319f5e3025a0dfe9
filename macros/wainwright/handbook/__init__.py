"""Typesets a book's finished pages as PDFs.

`documents` runs these steps:

1. `reader` turns HTML into blocks, with the help of `vocabulary`, `lines`, `grids`, `sizes` and `tex`.
2. `chapters`, `booklets` and `index` put the blocks in order.
3. `pieces` measures them, and cuts the long ones. `tables` sets the widths of columns.
4. `pagination`, `handouts` and `cards` fill the pages.
5. `numbering` gives the links their page numbers.
6. `typesetter` has Typst draw the result, with the templates in `typst/`.
"""
