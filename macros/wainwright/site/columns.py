"""Checks the columns that a page asks a table for."""

from collections.abc import Sequence

from wainwright.book.model import Collection
from wainwright.errors import UserError, suggest


def check_columns(collection: Collection, columns: Sequence[str]) -> None:
    if not isinstance(columns, list | tuple) or not all(isinstance(column, str) for column in columns):
        raise UserError('columns must be a list of names in quotes, such as columns=["price", "summary"]')
    known = [*collection.fields, "summary"]
    for column in columns:
        if column not in known:
            raise UserError(f"'{collection.slug}' has no column '{column}'{suggest(column, known)}")
