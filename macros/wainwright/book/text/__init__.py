"""An author's words: Markdown, references, comments and alphabetical order."""
