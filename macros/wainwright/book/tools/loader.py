"""Loads a system's calculators, trackers and computed tables, once its entries are known."""

import re
from pathlib import Path
from typing import TypeVar

from pydantic import RootModel

from wainwright.book.model import Book, Calculator, ComputedTable, Entry, Send, System
from wainwright.book.problems import Place, Problems
from wainwright.book.tools.actions import compile_settings
from wainwright.book.tools.compiler import Compiler
from wainwright.book.tools.namespace import BookNamespace, shared_formulas
from wainwright.book.tools.schema import CalculatorsFile, CalculatorSpec, FormulasFile, Listed, TablesFile
from wainwright.book.tools.sheets import Compiled, compile_sheet
from wainwright.book.tools.tables import compute_table
from wainwright.book.validation import validate
from wainwright.book.yaml_reader import read_yaml
from wainwright.errors import UserError, suggest
from wainwright.rules.run import run

Spec = TypeVar("Spec")
TOOL_FILES = ("shared-formulas", "trackers", "calculators", "computed-tables")


class ToolLoader:
    def __init__(self, book: Book, system: System, paths: dict[str, Path], problems: Problems) -> None:
        self.book = book
        self.system = system
        self.paths = paths
        self.problems = problems
        self.trackers: dict[str, Compiled] = {}
        texts, place = self._read("shared-formulas", FormulasFile)
        system.formulas = shared_formulas(texts, book, system.id, place, problems)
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
        if file not in self.paths:
            return {}, Place(self.book.root)
        data, place = read_yaml(self.paths[file], self.problems)
        valid = validate(model, data, place, self.problems)
        if self.problems.has(place):
            self.book.lost.update(f"{self.system.id}/{key}" for key in re.findall(r"(?m)^[\w-]+", place.text))
        return valid.root if valid else {}, place

    def _compiler(self) -> Compiler:
        return Compiler(BookNamespace(self.book, self.system.id, self.system.formulas), self.problems)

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
        if compiler.sound:
            calculator.example = run(calculator.sheet, {}, calculator.entries)
            for key, error in calculator.example.errors.items():
                name = key.partition(".")[0]
                at = place.at("inputs", name, "default") if name in spec.inputs else place.at("results", name)
                self.problems.add(at, f"'{key}' fails with the default inputs: {error}")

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
