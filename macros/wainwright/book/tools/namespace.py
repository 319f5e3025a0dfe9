"""What formulas can see of a book: its entries, their stats, its readings and a system's shared formulas."""

import re
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from fractions import Fraction

from wainwright.book.entries.stats import style_of
from wainwright.book.model import Book, Entry, Formulas, Ruling
from wainwright.book.problems import Place, Problems
from wainwright.book.schema import FieldSpec
from wainwright.errors import AlreadyReportedError, DraftError, UserError, suggest
from wainwright.rules.dice import Dice
from wainwright.rules.evaluate import Facts
from wainwright.rules.formula import FUNCTION_NAMES, SharedFormula, compile_formula
from wainwright.rules.types import TEXT, UNKNOWN, Expression, Tree, Type, branch
from wainwright.rules.values import Pick, Value

# A book may have its own `to_number`, from before there was one.
RESERVED_NAMES = set(FUNCTION_NAMES) - {"to_number"}
FIELD_TYPES = {"range": Type("number", True), "list": Type("text", True), "links": Type("entry", True)}


@dataclass
class BookNamespace:
    book: Book
    system_id: str
    formulas: Formulas
    entries: dict[str, Facts] = field(default_factory=dict)
    """Grows to hold just what the compiled formulas use."""
    asked: list[str] = field(default_factory=list)
    """The id of a ruling, for each time that a formula has asked which of its readings holds."""
    _gathered: dict[tuple[frozenset[str], bool, str], Expression] = field(default_factory=dict)

    def shared(self, name: str) -> SharedFormula | None:
        if name in self.formulas and self.formulas[name] is None:
            raise AlreadyReportedError
        return self.formulas.get(name)

    def shared_names(self) -> list[str]:
        return list(self.formulas)

    def lookup(self, words: list[str], own_names: list[str]) -> tuple[Expression, list[str]]:
        places = [(self.system_id, words[0], words[1:])]
        if len(words) > 1:
            places.append((words[0].replace("_", "-"), words[1], words[2:]))
        for system_id, word, rest in places:
            for id in (f"{system_id}/{word.lstrip('_').replace('_', '-')}", f"{system_id}/{word}"):
                if id in self.book.entries:
                    return self.pick(id), rest
                if id in self.book.collections:
                    return self.picks([entry.id for entry in self.book.collections[id].entries]), rest
                if isinstance(ruling := self.book.targets.get(id), Ruling):
                    return self._reading(ruling), rest
                self._raise_if_missing(id)
        system_id, word, _ = places[-1] if places[-1][0] in self.book.systems else places[0]
        usable = (id for id, to in self.book.targets.items() if not isinstance(to, Ruling) or to.readings)
        ids = [id for id in (*usable, *self.book.collections) if id.startswith(f"{system_id}/")]
        known = [*own_names, *self.formulas, *(id.partition("/")[2].replace("-", "_") for id in ids)]
        longer = [name for name in known if name.startswith(f"{word}_")]
        hint = f"; did you mean '{longer[0]}', with _ for a hyphen?" if longer else suggest(word, known)
        raise UserError(f"unknown name '{word}'{hint}")

    def _raise_if_missing(self, id: str) -> None:
        """Stops at a name that is left out on purpose, or whose own mistake has been reported."""
        self.book.explain_absence(id, "entry", "ruling", "collection", "stat")
        self.book.explain_absence(id.partition("/")[0], "system")
        if id in self.book.lost:
            raise AlreadyReportedError

    def _reading(self, ruling: Ruling) -> Expression:
        if not ruling.reading:
            self._raise_if_missing(ruling.id)
            raise UserError(f"the ruling '{ruling.slug}' has no readings for a formula to ask about")
        self.asked.append(ruling.id)
        slugs = tuple(reading.slug for reading in ruling.readings)
        return Expression(["text", ruling.reading.slug], TEXT, words=slugs)

    def pick(self, id: str) -> Expression:
        if id not in self.entries:
            self.entries[id] = Facts(self.book.entries[id].name)
        return Expression(["pick", id], Type("entry", entries=frozenset([id])))

    def picks(self, ids: list[str]) -> Expression:
        return Expression(["list", *(self.pick(id).tree for id in ids)], Type("entry", True, frozenset(ids)))

    def stat(self, subject: Expression, name: str) -> Expression:
        if subject.type.kind == "none":
            return subject
        if subject.type.kind != "entry":
            mend = "if an input or result hides an entry's name, put the system first: system.entry.stat"
            raise UserError(f"'.{name}' needs an entry before it, not {subject.type}; {mend}")
        key = (subject.type.entries, subject.tree[0] == "pick", name)
        if key not in self._gathered:
            self._gathered[key] = self._gather(subject, name)
        gathered = self._gathered[key]
        type_ = gathered.type
        found = branch(
            ["stat", name], [subject], type_._replace(is_list=True) if subject.type.is_list else type_
        )
        if type_.is_list and subject.type.is_list:
            found = branch(["list"], [found], found.type)
        return found._replace(style=gathered.style, words=gathered.words)

    def _gather(self, subject: Expression, name: str) -> Expression:
        """Adds the stat to the facts of each entry that the subject could be. The result has no tree."""
        entries = [self.book.entries[id] for id in sorted(subject.type.entries)]
        stats = {entry.id: entry.stats[name] for entry in entries if name in entry.stats}
        spec, *others = [stat.field for stat in stats.values()] or self._declared(subject, entries, name)
        linked = frozenset[str]()
        for id, stat in stats.items():
            self.entries[id].stats[name] = self.literal(stat.value)
            if stat.house and name not in self.entries[id].house:
                self.entries[id].house.append(name)
            if isinstance(stat.value, list):
                linked |= {item.id for item in stat.value if isinstance(item, Pick)}
        type_ = FIELD_TYPES.get(spec.type, Type(spec.type))
        if any(other.type != spec.type for other in others):
            raise UserError(f"'{name}' is not of the same type in all of these entries")
        is_fraction = any(re.search(r"\d/\d", stat.shown) for stat in stats.values())
        style = style_of(spec)._replace(fraction=is_fraction)
        has_words = type_.kind == "text" and all(each.choices for each in (spec, *others))
        words = dict.fromkeys(word for each in (spec, *others) for word in each.choices if has_words)
        return Expression([], type_._replace(entries=linked), style, words=tuple(words))

    def _declared(self, subject: Expression, entries: list[Entry], name: str) -> list[FieldSpec]:
        """The fields for a stat that none of the entries has yet. A named entry must have it."""
        for entry in entries:
            self._raise_if_missing(f"{entry.id}.{name}")
        if subject.tree[0] == "pick":
            raise UserError(f"unknown stat '{name}'{suggest(name, entries[0].stats)}")
        # Links that no entry has filled in could lead to any collection.
        collections = [entry.collection for entry in entries] or [*self.book.collections.values()]
        if fields := [c.fields[name] for c in collections if name in c.fields]:
            return fields[:1]
        known = dict.fromkeys(other for collection in collections for other in collection.fields)
        raise UserError(f"unknown stat '{name}'{suggest(name, known)}")

    def literal(self, value: Value) -> Tree:
        match value:
            case bool():
                return ["toggle", value]
            case Fraction():
                return ["number", str(value)]
            case str():
                return ["text", value]
            case Dice():
                return value.formula
            case Pick():
                return self.pick(value.id).tree
            case list():
                return ["list", *map(self.literal, value)]
        return ["none"]


def read_signature(key: str) -> tuple[str, list[str]]:
    if not re.fullmatch(r"[^\W\d]\w* *(\([\w, ]*\))?", key):
        raise UserError(f"'{key}' must be a name, or a name and its parameters: half(amount)")
    name, *parameters = re.findall(r"\w+", key)
    return name, parameters


def shared_formulas(
    texts: dict[str, str], book: Book, system_id: str, place: Place, problems: Problems
) -> Formulas:
    formulas: Formulas = {}
    keys = {}
    for key, text in texts.items():
        with problems.caught(place.at(key)):
            name, parameters = read_signature(key)
            if name in formulas or name in RESERVED_NAMES:
                raise UserError(f"there is already a formula or function named '{name}'")
            formulas[name], keys[name] = SharedFormula(parameters, text), key
    for name, key in keys.items():
        formula, sound = formulas[name], False
        with problems.caught(place.at(key)):
            blanks = dict.fromkeys(formula.parameters if formula else (), UNKNOWN)
            namespace = BookNamespace(book, system_id, formulas)
            # One that names a draft may serve only drafts, so the error waits for a published use.
            with nullcontext() if book.is_base else suppress(DraftError):
                compile_formula(f"{name}({', '.join(blanks)})", blanks, namespace)
            sound = True
        if not sound:
            formulas[name] = None
    return formulas
