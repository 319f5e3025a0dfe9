"""Compiles how a sheet is drawn: a result's meter, items and reason, and the track of its rows."""

from dataclasses import replace

from wainwright.book.problems import Place
from wainwright.book.tools.compiler import Compiler
from wainwright.book.tools.schema import OrderSpec, ResultSpec, TrackSpec
from wainwright.rules.formula import Names
from wainwright.rules.sheet import Items, Meter, Order, Result, Track
from wainwright.rules.types import NUMBER, Tree


def with_pictures(compiler: Compiler, result: Result, spec: ResultSpec, names: Names, place: Place) -> Result:
    """These come after all the results, since they may use any of them."""
    if spec.why:
        result = replace(result, why=compiler.sentence(spec.why, names, place.at("why")).tree)
    if meter := spec.meter:
        at = place.at("meter")
        value = compiler.formula(meter.value or result.name, names, at.at("value"), NUMBER).tree
        full = compiler.formula(meter.max, names, at.at("max"), NUMBER).tree
        result = replace(result, meter=Meter(value, full, _marks(compiler, meter.marks, names, at)))
    if items := spec.items:
        at = place.at("items")
        labels = compiler.formula(items.names, names, at.at("names")).tree
        values = compiler.formula(items.values, names, at.at("values")).tree
        result = replace(result, items=Items(labels, values))
    return result


def compile_track(compiler: Compiler, spec: TrackSpec, names: Names, place: Place) -> Track:
    def order(order: OrderSpec | None, at: Place) -> Order | None:
        if not order:
            return None
        by = [compiler.formula(text, names, at.at("by", i), NUMBER).tree for i, text in enumerate(order.by)]
        return Order(compiler.condition(order.when, names, at.at("when")), by)

    return Track(
        at=compiler.formula(spec.at, names, place.at("at"), NUMBER).tree,
        end=compiler.formula(spec.end, names, place.at("end"), NUMBER).tree,
        marks=_marks(compiler, spec.marks, names, place),
        note=compiler.sentence(spec.note, names, place.at("note")).tree,
        places=order(spec.places, place.at("places")),
        turns=order(spec.turns, place.at("turns")),
    )


def _marks(
    compiler: Compiler, formulas: dict[str, str], names: Names, place: Place
) -> list[tuple[str, Tree]]:
    marks = []
    for label, text in formulas.items():
        at = place.at("marks", label)
        spots = compiler.formula(text, names, at)
        if spots.type.kind not in ("number", "none"):
            compiler.fault(at, f"a mark must be a number or a list of numbers, not {spots.type}")
        marks.append((compiler.words(label, at), spots.tree))
    return marks
