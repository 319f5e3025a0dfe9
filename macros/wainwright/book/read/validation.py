"""Checks a file against its schema, in an author's words, and keeps whatever is sound."""

from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from wainwright.book.problems import Keys, Place, Problems
from wainwright.book.read.yaml_reader import Data
from wainwright.errors import suggest

Model = TypeVar("Model", bound=BaseModel)

EXPECTED = {
    "string_type": "must be text; if it starts with [ or {, put it in quotes, and start several lines with |",
    "list_type": "must be a list, such as [one, two]",
    "dict_type": "must hold keys and values, each indented on its own line",
    "model_type": "must hold keys and values, each indented on its own line",
}


def validate(model: type[Model], data: Data, place: Place, problems: Problems) -> Model | None:
    """Report every fault, then drop the faulty parts so that later checks can run on the rest."""
    if data is None:
        return None
    report = True
    while True:
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            faulty: set[Keys] = set()
            for error in failure.errors():
                keys = _existing_keys(data, error["loc"])
                if report and keys not in faulty:
                    problems.add(place.at(*keys), _describe(model, error, keys))
                faulty.add(keys)
            if () in faulty:
                return None
            data, report = _without(data, faulty, ()), False


def _existing_keys(data: Any, location: Keys) -> Keys:
    """The part of an error's location that the file has: no missing key, and no name of a type."""
    for depth, key in enumerate(location):
        present = data if isinstance(data, dict) else range(len(data) if isinstance(data, list) else 0)
        if key not in present:
            return location[:depth]
        data = data[key]
    return location


def _without(data: Data, faulty: set[Keys], keys: Keys) -> Data:
    if isinstance(data, dict):
        return {k: _without(v, faulty, (*keys, k)) for k, v in data.items() if (*keys, k) not in faulty}
    if isinstance(data, list):
        return [_without(v, faulty, (*keys, i)) for i, v in enumerate(data) if (*keys, i) not in faulty]
    return data


def _describe(model: type[BaseModel], error: ErrorDetails, keys: Keys) -> str:
    subject = next((f"'{key}'" for key in reversed(keys) if isinstance(key, str)), "the file")
    if error["type"] == "extra_forbidden":
        return f"unknown key {subject}{suggest(str(keys[-1]), _keys_allowed(model, keys[:-1]))}"
    if error["type"] == "missing":
        return f"{subject} needs the key '{error['loc'][-1]}'"
    if error["input"] is None:
        return f"{subject} has no value; give it one, or delete the line"
    if error["type"] == "value_error":
        return f"{subject} {error['ctx']['error']}"
    return f"{subject} {EXPECTED.get(error['type'], error['msg'].replace('Input should', 'must'))}"


def _keys_allowed(model: type[BaseModel], keys: Keys) -> list[str]:
    schema = _json_schema(model)

    def resolved(node: Any) -> Any:
        node = node.get("anyOf", [node])[0]
        return schema["$defs"][node["$ref"].split("/")[-1]] if "$ref" in node else node

    node = resolved(schema)
    for key in keys:
        node = resolved(
            node.get("properties", {}).get(key) or node.get("items") or node["additionalProperties"]
        )
    return list(node["properties"])


@cache
def _json_schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()
