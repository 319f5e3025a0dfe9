"""The MkDocs plugin, and all else that touches MkDocs, Material or the macros plugin."""
