"""Stage 5: hands the finished pages to the `handbook` package."""
