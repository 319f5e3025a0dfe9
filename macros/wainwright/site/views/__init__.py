"""The book's data, as a page's Jinja and the HTML templates see it."""
