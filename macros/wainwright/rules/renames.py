"""Reads inputs that were typed under former names. `browser/scripts/tools/engine/renames.js` is its twin."""

from collections.abc import Mapping

from wainwright.rules.sheet import Input, Sheet
from wainwright.rules.toggles import TOGGLES
from wainwright.rules.values import HOUSE_MARK


def renamed(sheet: Sheet, typed: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The same inputs under today's names, and the former keys that were read. Nothing else is changed."""
    current: dict[str, str] = {}
    for key, text in typed.items():
        new_key, spec = current_key(sheet, key)
        # If both names are given, the former stays as it is, and so is reported.
        is_free = new_key not in typed and new_key not in current
        current[new_key if is_free else key] = _with_current_choices(spec, text) if spec else text
    for key, text in list(current.items()):
        prefix, name = key[: key.rfind(".") + 1], key.rpartition(".")[2]
        is_on = TOGGLES.get(text.removesuffix(HOUSE_MARK).strip().lower())
        for spec in _inputs_at(sheet, prefix):
            if name in spec.former_toggles and is_on is not None:
                del current[key]
                if is_on:
                    listed = current.get(prefix + spec.name, spec.default).removesuffix(HOUSE_MARK)
                    items = _with_current_choices(spec, f"{listed},{spec.former_toggles[name]}").split(",")
                    current[prefix + spec.name] = ",".join(dict.fromkeys(filter(None, items)))
                break
    return current, [key for key in typed if key not in current]


def _named(inputs: list[Input], name: str) -> Input | None:
    return next((spec for spec in inputs if name == spec.name or name in spec.formerly), None)


def _inputs_at(sheet: Sheet, prefix: str) -> list[Input]:
    """The sheet's own inputs or, for a prefix such as `crew.1.`, those of its rows."""
    if not prefix:
        return sheet.inputs
    spec = _named(sheet.inputs, prefix.partition(".")[0])
    return spec.rows.inputs if spec and spec.rows else []


def current_key(sheet: Sheet, key: str) -> tuple[str, Input | None]:
    """A key as it is today, and its input."""
    words = key.split(".")
    if spec := _named(sheet.inputs, words[0]):
        words[0] = spec.name
    if len(words) > 1 and (spec := _named(_inputs_at(sheet, key), words[-1])):
        words[-1] = spec.name
    return ".".join(words), spec


def _with_current_choices(spec: Input, text: str) -> str:
    keys = {old: option.key for option in spec.options for old in option.formerly}
    bare = text.removesuffix(HOUSE_MARK)
    return ",".join(keys.get(item.strip().lower(), item) for item in bare.split(",")) + text[len(bare) :]
