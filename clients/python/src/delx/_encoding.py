"""Turns any Python value into JSON that is within the server's limits."""

import dataclasses
import hashlib
import json
from collections.abc import Mapping

MAX_CHARS = 60_000
MAX_NAME_CHARS = 200
# The server refuses JSON with over 10,000 values or 32 levels. A step has arguments and a result.
MAX_VALUES = 4_000
MAX_DEPTH = 16
# A value that is over the limits keeps this many levels of its structure.
KEPT_LEVELS = 3


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def clip(text: str, limit: int = MAX_CHARS) -> str:
    """Keeps both ends of a long text. A digest stands for the middle, so that texts stay apart."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n[cut {digest(text)}]\n{text[-half:]}"


def describe(error: BaseException | str) -> str:
    """Writes an exception as "ValueError: message"."""
    if isinstance(error, str):
        return error
    try:
        message = str(error)
    except Exception:  # noqa: BLE001 - the exception's own __str__ can raise anything.
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def arguments_from_json(text: str) -> object:
    """Parses the arguments that a model wrote. If they are not JSON, they stay text."""
    try:
        return json.loads(text or "{}")
    except (ValueError, RecursionError):
        return text


def bounded(value: object, share: int = 1, levels: int = KEPT_LEVELS) -> object:
    """Returns the value as JSON data, within one of `share` equal parts of the limits.

    The outer levels of a value that does not fit are kept, because the server reads the names of
    arguments and members such as "error". What lies below them becomes clipped text.
    """
    limit = MAX_CHARS // share
    if isinstance(value, str):
        return clip(value, limit)
    try:
        text = json.dumps(value, default=_as_data, ensure_ascii=False)
        if len(text) <= limit:
            data = json.loads(text, parse_constant=str, parse_int=_integer)
            if _count_values(data, MAX_DEPTH) <= MAX_VALUES // share:
                return data
    except Exception:  # noqa: BLE001 - cycles, odd keys, or whatever the value's own methods raise.
        text = _represent(value)

    if levels and isinstance(value, (dict, list, tuple)):
        share *= max(len(value), 1)
        if MAX_CHARS // share >= MAX_NAME_CHARS:
            if isinstance(value, dict):
                return {_name(key): bounded(item, share, levels - 1) for key, item in value.items()}
            return [bounded(item, share, levels - 1) for item in value]
    return clip(text, limit)


def _as_data(value: object) -> object:
    """Converts what the json module cannot. An iterator is never read, as that would use it up."""
    if isinstance(value, type):
        return _represent(value)
    if callable(model_dump := getattr(value, "model_dump", None)):
        return model_dump(by_alias=True)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return dict(value)
    return _represent(value)


def _represent(value: object) -> str:
    try:
        return repr(value)
    except Exception:  # noqa: BLE001 - the value's own __repr__ can raise anything.
        return object.__repr__(value)


def _name(key: object) -> str:
    return clip(key if isinstance(key, str) else _represent(key), MAX_NAME_CHARS)


def _integer(digits: str) -> int | str:
    """Keeps as text an integer that may not fit in 64 bits."""
    return int(digits) if len(digits) <= 18 else digits


def _count_values(data: object, depth: int) -> int:
    """Counts the values in JSON data. Data that is nested deeper than `depth` counts as too many."""
    if not isinstance(data, (dict, list)):
        return 1
    if depth == 0:
        return MAX_VALUES + 1
    items = data.values() if isinstance(data, dict) else data
    return 1 + sum(_count_values(item, depth - 1) for item in items)
