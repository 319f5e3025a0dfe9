"""Compiles the formulas and words of one calculator or table, and reports each fault at its own line."""

from dataclasses import dataclass, field

from wainwright.book.entries.figures import check_commas
from wainwright.book.problems import Place, Problems
from wainwright.book.schema import Format
from wainwright.book.text.references import plain, split
from wainwright.book.tools.namespace import BookNamespace
from wainwright.book.tools.schema import Case, ValueSpec
from wainwright.errors import UserError, suggest
from wainwright.rules.formula import Names, choose, compile_formula
from wainwright.rules.sentence import compile_sentence, formulas_in
from wainwright.rules.types import NONE, TOGGLE, UNKNOWN, Expression, Tree, Type, expect
from wainwright.rules.values import PLAIN, Style

MAX_CASES = 50


@dataclass
class Compiler:
    """A faulty formula compiles to `UNKNOWN`, which fits anywhere, so that one mistake is reported once."""

    namespace: BookNamespace
    problems: Problems
    cited: set[str] = field(default_factory=set)
    """The ids of the rules and rulings that the tool links."""
    sound: bool = True
    routine_steps: int = 0
    """How many steps have been written out for routines."""

    def formula(self, text: str, names: Names, place: Place, wanted: Type | None = None) -> Expression:
        with self.problems.caught(place):
            expression = compile_formula(text, names, self.namespace)
            check_commas(text, place.language)
            return expect(expression, wanted, f"'{place.keys[-1]}'") if wanted else expression
        self.sound = False
        return UNKNOWN

    def condition(self, text: str, names: Names, place: Place) -> Tree | None:
        return self.formula(text, names, place, TOGGLE).tree if text else None

    def sentence(self, say: list[Case] | str, names: Names, place: Place) -> Expression:
        if isinstance(say, str):
            with self.problems.caught(place):
                sentence = compile_sentence(self.words(say, place), names, self.namespace)
                check_commas(" ".join(formulas_in(say)), place.language)
                return sentence
            self.sound = False
            return UNKNOWN
        if len(say) > MAX_CASES:
            return self.fault(place, f"this is past the limit of {MAX_CASES} cases")
        chosen = NONE
        for index, case in reversed(list(enumerate(say))):
            chosen = self.case(case, names, place.at(index), chosen)
        return chosen

    def case(self, case: Case, names: Names, place: Place, otherwise: Expression = NONE) -> Expression:
        said = self.sentence(case.say, names, place.at("say"))
        if not case.when:
            return said
        return choose(self.formula(case.when, names, place.at("when"), TOGGLE), said, otherwise)

    def value(self, spec: ValueSpec, names: Names, place: Place) -> Expression:
        if bool(spec.formula) == bool(spec.say):
            return self.fault(place, f"'{place.keys[-1]}' needs either 'formula' or 'say'")
        if spec.formula:
            expression = self.formula(spec.formula, names, place.at("formula"))
        else:
            expression = self.sentence(spec.say, names, place.at("say"))
        fraction = expression.style.fraction
        style = style_for(spec)._replace(percent=spec.percent, places=spec.places, fraction=fraction)
        return expression._replace(style=style)

    def words(self, text: str, place: Place) -> str:
        """Plain text, with any figures filled in."""
        segments = split(text, self.namespace.system_id, self.namespace.book, place, self.problems)
        return "".join(map(plain, segments))

    def label(self, spec: Format, name: str, place: Place) -> str:
        return self.words(spec.label_for(name), place.at("label"))

    def citations(self, names: list[str], place: Place, since: int = 0) -> list[str]:
        """The ids that `see` names, then the rulings in `namespace.asked`, from `since` on."""
        ids = []
        for index, name in enumerate(names):
            with self.problems.caught(place.at(index)):
                ids += self._cited_by(name)
        ids = list(dict.fromkeys(ids + self.namespace.asked[since:]))
        self.cited.update(ids)
        return ids

    def _cited_by(self, name: str) -> list[str]:
        """`hulls.speed` cites each entry that has the stat, with its rulings, and so names none of them."""
        book, system_id = self.namespace.book, self.namespace.system_id
        name, _, stat = name.partition(".")
        if not stat:
            return [book.find(book.targets, "entry or ruling", name, system_id).id]
        collection = book.find(book.collections, "collection", name, system_id)
        if stat not in collection.fields:
            raise UserError(f"unknown stat '{stat}'{suggest(stat, collection.fields)}")
        entries = (entry for entry in collection.entries if stat in entry.stats)
        return [target.id for entry in entries for target in (entry, *entry.rulings)]

    def fault(self, place: Place, message: str | UserError) -> Expression:
        self.problems.add(place, str(message))
        self.sound = False
        return UNKNOWN


def style_for(spec: Format) -> Style:
    return Style(prefix=spec.prefix, signed=spec.signed).with_unit(spec.unit)


def named(name: str, type: Type, style: Style = PLAIN) -> Expression:
    return Expression(["name", name], type, style)
