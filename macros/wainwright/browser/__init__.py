"""The scripts and styles that a reader's browser runs."""
