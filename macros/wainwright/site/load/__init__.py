"""Stage 1: reads and checks the settings and the pages. The `book` package loads the data."""
