"""Loads a system's calculators, trackers and computed tables, once its entries are known."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from pydantic import RootModel

from wainwright.book.documents import Document
from wainwright.book.model import Book, Calculator, ComputedTable, Entry, Send, System, full_id
from wainwright.book.problems import Place, Problems
from wainwright.book.tools.actions import compile_settings
from wainwright.book.tools.compiler import Compiler
from wainwright.book.tools.namespace import BookNamespace, shared_formulas
from wainwright.book.tools.schema import CalculatorsFile, CalculatorSpec, FormulasFile, Listed, TablesFile
from wainwright.book.tools.sheets import Compiled, compile_sheet
from wainwright.book.tools.tables import compute_table
from wainwright.book.validation import validate
from wainwright.errors import UserError, suggest
from wainwright.rules.run import run
from wainwright.rules.work import work_limit

Spec = TypeVar("Spec")


class _Missing(set[str]):
    """`Book.lost` for formulas. They ask it about each name that they cannot find, so it can say why."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def __contains__(self, id: object) -> bool:
        self.book.explain_absence(str(id), "entry", "ruling", "collection", "stat")
        self.book.explain_absence(str(id).partition("/")[0], "system")
        return id in self.book.lost


class ToolLoader:
    def __init__(self, book: Book, system: System, files: dict[str, Document], problems: Problems) -> None:
        self.book = book
        self.book_for_formulas = replace(book, lost=_Missing(book))
        self.system = system
        self.files = files
        self.problems = problems
        self.trackers: dict[str, Compiled] = {}
        texts, place = self._read("shared-formulas", FormulasFile)
        system.formulas = shared_formulas(texts, self.book_for_formulas, system.id, place, problems)
        if problems.has(place):
            system.formulas = dict.fromkeys(re.findall(r"(?m)^\w+", place.text)) | system.formulas

    def load(self) -> None:
        for file, kind in (("trackers", "tracker"), ("calculators", "calculator")):
            specs, place = self._read(file, CalculatorsFile)
            for slug, spec in specs.items():
                self._add_calculator(f"{self.system.id}/{slug}", kind, spec, place.at(slug))
        tables, place = self._read("computed-tables", TablesFile)
        for slug, table in tables.items():
            at, compiler = place.at(slug), self._compiler()
            self.book.tables[f"{self.system.id}/{slug}"] = ComputedTable(
                id=f"{self.system.id}/{slug}",
                name=compiler.words(table.name, at.at("name")),
                place=at,
                system=self.system,
                summary=compiler.words(table.summary, at.at("summary")),
                aliases=table.aliases,
                kind="table",
                rule=self._rule(table, at),
                grid=compute_table(compiler, table, at),
                see=compiler.citations(table.see, at.at("see")),
            )

    def _read(self, file: str, model: type[RootModel[dict[str, Spec]]]) -> tuple[dict[str, Spec], Place]:
        if not (document := self.files.get(file)):
            return {}, Place(self.book.root)
        place = document.place
        valid = validate(model, document.data, place, self.problems)
        if self.problems.has(place):
            keys = (*re.findall(r"(?m)^[\w-]+", place.text), *document.mapping)
            self.book.lost.update(f"{self.system.id}/{key}" for key in keys)
        return valid.root if valid else {}, place

    def _compiler(self) -> Compiler:
        return Compiler(
            BookNamespace(self.book_for_formulas, self.system.id, self.system.formulas), self.problems
        )

    def _rule(self, spec: Listed, place: Place) -> Entry | None:
        with self.problems.caught(place.at("rule")):
            return (
                self.book.find(self.book.entries, "entry", spec.rule, self.system.id) if spec.rule else None
            )
        return None

    def _add_calculator(self, id: str, kind: str, spec: CalculatorSpec, place: Place) -> None:
        if id in self.book.calculators:
            self.problems.add(place, f"repeated id '{id}'; a tracker has it too, so rename one")
            return
        compiler = self._compiler()
        compiled = compile_sheet(compiler, spec, place)
        self._check_defaults(compiler, self.files[f"{kind}s"][id.partition("/")[2]])
        if kind == "tracker":
            self.trackers[id] = compiled
        calculator = self.book.calculators[id] = Calculator(
            id=id,
            name=compiler.words(spec.name, place.at("name")),
            place=place,
            system=self.system,
            summary=compiler.words(spec.summary, place.at("summary")),
            aliases=spec.aliases,
            kind=kind,
            rule=self._rule(spec, place),
            own_page=spec.own_page or kind == "tracker",
            sheet=compiled.sheet,
            entries=compiler.namespace.entries,
            cited=compiler.cited,
            send=self._send(compiler, spec, compiled, place.at("send")),
        )
        if not compiler.sound:
            return
        with self.problems.caught(place), work_limit("this calculator"):
            calculator.example = run(calculator.sheet, {}, calculator.entries)
            for key, error in calculator.example.errors.items():
                name = key.partition(".")[0]
                at = place.at("inputs", name, "default") if name in spec.inputs else place.at("results", name)
                self.problems.add(at, f"'{key}' fails with the default inputs: {error}")

    def _check_defaults(self, compiler: Compiler, tool: Document) -> None:
        """A default may name an entry that is a draft, is removed, or has a mistake of its own."""
        for spec in _picking_inputs(tool) if self.book.absent or self.book.lost else ():
            pick = spec["pick"].data
            system_id = full_id(pick if isinstance(pick, str) else "", self.system.id).partition("/")[0]
            for slug in (slug for item in spec["default"].values() for slug in str(item.data).split(",")):
                id = f"{system_id}/{slug.strip().lower()}"
                if id not in self.book.entries and (
                    ("entry", id) in self.book.absent or id in self.book.lost
                ):
                    compiler.sound = False
                    with self.problems.caught(spec["default"].place):
                        self.book.explain_absence(id, "entry")

    def _send(self, compiler: Compiler, spec: CalculatorSpec, own: Compiled, place: Place) -> Send | None:
        if not (send := spec.send):
            return None
        with self.problems.caught(place):
            rows = self.book.find(self.trackers, "tracker", send.to, self.system.id).scope.rows
            if send.rows not in rows:
                raise UserError(f"'{send.to}' has no rows named '{send.rows}'{suggest(send.rows, rows)}")
            names = own.scope.names
            return Send(
                label=send.label,
                to=self.book.find(self.book.calculators, "tracker", send.to, self.system.id),
                rows=send.rows,
                when=compiler.condition(send.when, names, place.at("when")),
                set=compile_settings(compiler, send.set, rows[send.rows].settable, names, place.at("set")),
            )
        return None


def _picking_inputs(part: Document) -> Iterator[Document]:
    """The inputs that may pick entries, however deep in rows or buttons they are."""
    if isinstance(part.data, dict) and ("pick" in part or isinstance(part["choices"].data, str)):
        yield part
    for inner in part.values() if isinstance(part.data, list) else dict(part.items()).values():
        yield from _picking_inputs(inner)
