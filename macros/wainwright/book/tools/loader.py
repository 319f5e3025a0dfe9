"""Loads a system's calculators, trackers and computed tables, once its entries are known."""

import re
from collections.abc import Iterator

from wainwright.book.model import Book, Calculator, ComputedTable, Entry, Named, System, full_id
from wainwright.book.problems import Place, Problems
from wainwright.book.read.documents import Document
from wainwright.book.read.validation import validate
from wainwright.book.tools.compiler import Compiler
from wainwright.book.tools.links import compile_links, compile_send
from wainwright.book.tools.namespace import BookNamespace, shared_formulas
from wainwright.book.tools.schema import (
    CalculatorsFile,
    CalculatorSpec,
    FormulasFile,
    Listed,
    Spec,
    TablesFile,
    ToolFile,
)
from wainwright.book.tools.sheets import Compiled, compile_sheet
from wainwright.book.tools.tables import compute_table
from wainwright.rules.run import run
from wainwright.rules.work import work_limit


class ToolLoader:
    def __init__(self, book: Book, system: System, files: dict[str, Document], problems: Problems) -> None:
        self.book = book
        self.system = system
        self.files = files
        self.problems = problems
        self.compiled: dict[str, dict[str, Compiled]] = {"tracker": {}, "calculator": {}}
        self.former_tables: dict[Named, list[str]] = {}
        """Each table's `formerly`, which can be checked only once every system has its tables."""
        texts, place = self._read("shared-formulas", FormulasFile)
        system.formulas = shared_formulas(texts, book, system.id, place, problems)
        if problems.has(place):
            system.formulas = dict.fromkeys(re.findall(r"(?m)^\w+", place.text)) | system.formulas

    def load(self) -> None:
        specs, place = self._read("trackers", CalculatorsFile)
        tools = [self._add_calculator("tracker", slug, spec, place.at(slug)) for slug, spec in specs.items()]
        specs, place = self._read("calculators", CalculatorsFile)
        tools += [
            self._add_calculator("calculator", slug, spec, place.at(slug)) for slug, spec in specs.items()
        ]
        for tool in filter(None, tools):
            self._link(*tool)
        tables, place = self._read("computed-tables", TablesFile)
        for slug, table in tables.items():
            at, compiler = place.at(slug), self._compiler()
            computed = self.book.tables[f"{self.system.id}/{slug}"] = ComputedTable(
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
            self.former_tables[computed] = table.formerly

    def _read(self, file: str, model: type[ToolFile[str, Spec]]) -> tuple[dict[str, Spec], Place]:
        if not (document := self.files.get(file)):
            return {}, Place(self.book.root)
        place = document.place
        valid = validate(model, document.data, place, self.problems)
        if self.problems.has(place):
            keys = (*re.findall(r"(?m)^[\w-]+", place.text), *document.mapping)
            self.book.lost.update(f"{self.system.id}/{key}" for key in keys)
        return valid.root if valid else {}, place

    def _compiler(self) -> Compiler:
        return Compiler(BookNamespace(self.book, self.system.id, self.system.formulas), self.problems)

    def _rule(self, spec: Listed, place: Place) -> Entry | None:
        with self.problems.caught(place.at("rule")):
            return (
                self.book.find(self.book.entries, "entry", spec.rule, self.system.id) if spec.rule else None
            )
        return None

    def _add_calculator(
        self, kind: str, slug: str, spec: CalculatorSpec, place: Place
    ) -> tuple[Calculator, CalculatorSpec, Compiler] | None:
        id = f"{self.system.id}/{slug}"
        if id in self.book.calculators:
            self.problems.add(place, f"repeated id '{id}'; a tracker has it too, so rename one")
            return None
        compiler = self._compiler()
        compiled = compile_sheet(compiler, spec, place)
        self._check_defaults(compiler, self.files[f"{kind}s"][slug])
        self.compiled[kind][id] = compiled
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
            send=None,
        )
        if compiler.sound:
            self._run_example(calculator, spec)
        return calculator, spec, compiler

    def _link(self, tool: Calculator, spec: CalculatorSpec, compiler: Compiler) -> None:
        source, place = self.compiled[tool.kind][tool.id], tool.place
        links = compile_links(compiler, spec.opens, source, self.compiled["calculator"], place.at("opens"))
        tool.sheet.links.extend(links)
        if spec.send:
            with self.problems.caught(place.at("send")):
                tool.send = compile_send(
                    compiler, spec.send, source, self.compiled["tracker"], place.at("send")
                )

    def _run_example(self, calculator: Calculator, spec: CalculatorSpec) -> None:
        place = calculator.place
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


def _picking_inputs(part: Document) -> Iterator[Document]:
    """The inputs that may pick entries, however deep in rows or buttons they are."""
    if isinstance(part.data, dict) and ("pick" in part or isinstance(part["choices"].data, str)):
        yield part
    for inner in part.values() if isinstance(part.data, list) else dict(part.items()).values():
        yield from _picking_inputs(inner)
