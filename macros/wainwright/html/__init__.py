"""The parsed tree of a page, and what can be read from it or done to it without knowing the book."""
