"""The `wainwright` command."""
