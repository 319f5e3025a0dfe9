"""Typesets a book's finished pages as PDFs. Start at `printer.py`, which runs these steps:

1. `read/` turns each page's HTML tree into blocks, such as headings, paragraphs and tables.
2. `volumes/` puts the blocks in order for each PDF, and adds its contents, credits and index.
3. `layout/` measures the blocks, cuts long ones into pieces, and fills columns and pages with the pieces.
4. `typst/` draws the pages. It also does the measuring for step 3.
"""
