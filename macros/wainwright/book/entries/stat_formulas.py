"""Works out the stats whose fields have a `formula`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from wainwright.book.entries.figures import check_commas
from wainwright.book.entries.queries import THIS_ENTRY, any_entry_of
from wainwright.book.entries.stats import chosen, style_of
from wainwright.book.model import Book, Collection, Entry, Formulas, Stat
from wainwright.book.problems import Problems
from wainwright.book.read.documents import Documents
from wainwright.book.schema import FieldSpec
from wainwright.book.tools.namespace import FIELD_TYPES, BookNamespace, read_signature
from wainwright.errors import AlreadyReportedError, UserError
from wainwright.rules.evaluate import Cell, evaluate
from wainwright.rules.formula import SharedFormula, compile_formula, names_in
from wainwright.rules.types import NONE, Expression, Type
from wainwright.rules.values import Pick, write
from wainwright.rules.work import work_limit

MAX_CHAIN = 12


def work_out_stats(book: Book, base: Book | None, documents: Documents, problems: Problems) -> None:
    """`base` is the deepest book, if there are layers."""
    worker = _Worker(book, base, documents, problems)
    for collection in book.collections.values():
        for name in list(collection.fields):
            worker.work_out(collection, name)
        for entry in collection.entries:
            entry.stats = {name: entry.stats[name] for name in collection.fields if name in entry.stats}


@dataclass
class _Namespace(BookNamespace):
    """Has each stat worked out before a formula uses it, so that the order of the fields does not count."""

    work_out: Callable[[Collection, str], None] = lambda *_: None

    def stat(self, subject: Expression, name: str) -> Expression:
        for collection in dict.fromkeys(
            self.book.entries[id].collection for id in sorted(subject.type.entries)
        ):
            self.work_out(collection, name)
        return super().stat(subject, name)


class _Worker:
    def __init__(self, book: Book, base: Book | None, documents: Documents, problems: Problems) -> None:
        self.book, self.base, self.documents, self.problems = book, base, documents, problems
        self.done: set[tuple[Collection, str]] = set()
        self.chain: list[tuple[Collection, str]] = []
        """The fields that wait for the present one."""

    def work_out(self, collection: Collection, name: str) -> None:
        key = (collection, name)
        if key in self.done or name not in collection.fields or not collection.fields[name].formula:
            return
        if key in self.chain:
            cycle = [waiting for _, waiting in self.chain[self.chain.index(key) :]]
            raise UserError(f"these formulas form a cycle: {' -> '.join([*cycle, name])}")
        if len(self.chain) >= MAX_CHAIN:
            raise UserError(
                f"over {MAX_CHAIN} formulas wait on one another; put each field below those it uses"
            )
        self.chain.append(key)
        ids = {f"{entry.id}.{name}" for entry in collection.entries}
        with self.problems.caught(collection.place.at("fields", name, "formula")):
            self._fill(collection, name)
            ids = set()
        self.book.lost |= ids
        self.done.add(self.chain.pop())

    def _fill(self, collection: Collection, name: str) -> None:
        if not collection.entries:
            return
        system_id, text = collection.system_id, collection.fields[name].formula
        namespace = _Namespace(self.book, system_id, self._shared(system_id), work_out=self.work_out)
        this_entry = any_entry_of(collection, namespace)
        inputs = sorted(names_in(text) & collection.fields.keys())
        names = {other: namespace.stat(this_entry, other) for other in inputs}
        formula = compile_formula(text, dict.fromkeys(collection.fields, NONE) | names, namespace)
        check_commas(text, collection.place.at("fields", name, "formula").language)
        field = collection.fields[name] = _typed(name, collection.fields[name], formula.type)
        is_from_layer = self._is_from_layer(collection, name)
        for entry in collection.entries:
            try:
                with work_limit("this formula"):
                    cells = {THIS_ENTRY: Cell(Pick(entry.id, entry.name))}
                    cell = evaluate(formula.tree, cells, namespace.entries)
                if cell.value is not None:
                    entry.stats[name] = _stat(field, cell, is_from_layer or _has_house(entry, inputs))
            except UserError as error:
                if any(f"{entry.id}.{other}" in self.book.lost for other in inputs):
                    raise AlreadyReportedError from None
                raise UserError(f"'{name}' fails for '{entry.slug}': {error}") from None

    def _is_from_layer(self, collection: Collection, name: str) -> bool:
        """What a layer's own formula gives to an entry of the base is the layer's invention."""
        old = self.base.collections.get(collection.id) if self.base else None
        return bool(old and old.fields.get(name, FieldSpec()).formula != collection.fields[name].formula)

    def _shared(self, system_id: str) -> Formulas:
        """The system's shared formulas. They are checked later, with its tools."""
        formulas: Formulas = {}
        file = self.documents[system_id].get("shared-formulas")
        for key, text in file.mapping.items() if file else ():
            with suppress(UserError):
                name, parameters = read_signature(key)
                formulas[name] = SharedFormula(parameters, text) if isinstance(text, str) else None
        return formulas


def _typed(name: str, field: FieldSpec, found: Type) -> FieldSpec:
    """The field, with the type that its formula gives."""
    if found.kind == "none":
        return field
    kinds = {(type_.kind, True): kind for kind, type_ in FIELD_TYPES.items() if kind != "range"}
    kinds |= {(kind, False): kind for kind in ("number", "text", "toggle", "dice")}
    kind = kinds.get((found.kind, found.is_list))
    if not kind:
        raise UserError(f"the formula of '{name}' gives {found}, which a stat cannot hold")
    if kind != field.type and "type" in field.model_fields_set:
        raise UserError(f"'{name}' has the type {field.type}, but its formula gives {found}")
    return field.model_copy(update={"type": kind})


def _has_house(entry: Entry, inputs: list[str]) -> bool:
    return entry.house or any(entry.stats[name].house for name in inputs if name in entry.stats)


def _stat(field: FieldSpec, cell: Cell, is_house: bool) -> Stat:
    value, shown = cell.value, ""
    if isinstance(value, Fraction | str):
        value = chosen(value, field)
    if isinstance(value, Fraction):
        shown = write(value, style_of(field)._replace(places=2 if abs(value) >= 1 else 4))
    return Stat(field, value, cell.house or is_house, shown)
