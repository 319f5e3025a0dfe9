"""What the browser is told about a calculator."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from wainwright.book.model import Calculator
from wainwright.rules.values import Style

SHORTEST_SHARED = 120
SCALARS = {str, int, bool, type(None)}


@lru_cache(maxsize=64)  # The page of calculators shows most of them again.
def tool_json(calculator: Calculator) -> Markup:
    """The `Tool` of `browser/scripts/tools/engine/types.js`, as `unpack.js` beside it reads it."""
    send = calculator.send
    tool = {
        "id": calculator.id,
        "name": calculator.name,
        "isTracker": calculator.kind == "tracker",
        "isCard": calculator.own_page and calculator.kind != "tracker",
        "sheet": calculator.sheet,
        "entries": calculator.entries,
        "send": send and vars(send) | {"to": send.to.id},
    }
    return htmlsafe_json_dumps(_Packer().packed(tool), separators=(",", ":"), ensure_ascii=False)


class _Packer:
    """Lists each long part that repeats only once, as shared formulas and routines repeat a lot.

    `{"#": 3}` stands for the part at that index. The whole comes last.
    """

    def __init__(self) -> None:
        self.parts: dict[tuple[object, ...], _Part] = {}
        self.by_identity: dict[int, _Part] = {}
        self.listed: list[object] = []

    def packed(self, whole: object) -> list[object]:
        last = self._written(self._part(whole))
        return [*self.listed, last]

    def _part(self, value: Any) -> "_Part":
        """The same `_Part` for all lists or objects that are equal."""
        if part := self.by_identity.get(id(value)):
            return part
        names, inner = None, value
        if type(value) not in (list, tuple):
            fields = (
                value._asdict() if type(value) is Style else value if type(value) is dict else vars(value)
            )
            names, inner = tuple(fields), fields.values()
        items = [item if type(item) in SCALARS else self._part(item) for item in inner]
        key = (names, *items, *map(type, items))  # Without the types, 1 would equal True.
        if (part := self.parts.get(key)) is None:
            part = self.parts[key] = _Part(names, items, sum(map(len, names or ())))
            for item in items:
                if isinstance(item, _Part):
                    item.uses += 1
                part.size += item.size if isinstance(item, _Part) else len(str(item)) + 4
        self.by_identity[id(value)] = part
        return part

    def _written(self, part: "_Part") -> object:
        if part.index is None:
            items = [self._written(item) if type(item) is _Part else item for item in part.items]
            written = items if part.names is None else dict(zip(part.names, items, strict=True))
            if part.uses < 2 or part.size < SHORTEST_SHARED:
                return written
            part.index = len(self.listed)
            self.listed.append(written)
        return {"#": part.index}


@dataclass(eq=False, slots=True)
class _Part:
    names: tuple[str, ...] | None
    """None for a list."""
    items: list[object]
    size: int
    """About how many characters its JSON takes."""
    uses: int = 0
    index: int | None = None
