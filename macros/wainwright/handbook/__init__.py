"""Typesets a book's finished pages as PDFs.

HTML is read into blocks (`reader`), which are put in order with contents and index (`chapters`,
`booklets`, `index`), measured (`pieces`), dealt onto pages (`pagination`, `handouts`) or `cards`, given their
page numbers (`numbering`) and drawn by the templates in `typst/` (`typesetter`).
`documents` runs these steps.
"""
