"""Turns what callers have, NumPy's, pandas' and Arrow's values among it, into the text of a request."""

import math
import os
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import SupportsIndex

from ._child import Error

Number = SupportsIndex | float | Fraction | str
Game = Iterable[Number] | Mapping[str, object]
Option = Number | Iterable[Number] | Iterable[Game] | os.PathLike[str] | None
Chat = Iterable[Mapping[str, object]]
Output = str | Chat | float | None  # the only float is NaN, for a missing one


def plain(value: object) -> object:
    """Returns an array or a scalar of some library as Python's own, with None for one that is missing."""
    for name in ("to_pylist", "as_py", "tolist"):
        if convert := getattr(type(value), name, None):
            value = convert(value)
            break
    is_missing = math.isnan(value) if isinstance(value, float) else type(value).__name__ == "NAType"
    return None if is_missing else value


def items(value: object, what: str) -> list[object]:
    """Returns a column, or any other list."""
    value = plain(value)
    if isinstance(value, (str, bytes, Mapping)) or not isinstance(value, Iterable) or hasattr(value, "iloc"):
        raise Error(f"{what} must be a list or a column, not {type(value).__name__}")
    return list(value)


def text(value: object) -> str:
    """Spells a value as the command line would take it."""
    if isinstance(value, (str, int)):
        return str(value)
    if not isinstance(value, (list, tuple)):
        value = plain(value)
        if isinstance(value, str) or not isinstance(value, Iterable):
            return str(value)
        value = items(value, "a set of numbers")
    return ", ".join(map(text, value))


def tile_sets(games: object) -> str:
    """Spells the tiles of some games, each of which is its tiles or a dict that has them."""
    sets = []
    for game in items(games, "exclude"):
        if isinstance(game, Mapping):
            fields = [game[name] for name in ("tiles", "nums", "numbers") if name in game]
            if not fields:
                raise Error("a game to exclude has no tiles, nums or numbers")
            game = fields[0]
        sets.append(",".join(map(text, items(game, "the tiles of a game to exclude"))))
    return ";".join(sets)


def is_chat(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(m, Mapping) and "role" in m for m in value)


def said(output: object) -> str:
    """Returns a model's output as text. Of a chat, that is the assistant's last message."""
    if isinstance(output, str):
        return output
    output = plain(output)
    if isinstance(output, list) and is_chat(output):
        messages = [message for message in output if message["role"] == "assistant"]
        output = plain(messages[-1].get("content")) if messages else None
        if isinstance(output, list) and all(isinstance(part, Mapping) for part in output):
            output = "\n".join(said(part.get("text")) for part in output if part.get("type", "text") == "text")
    if output is not None and not isinstance(output, str):
        raise Error(f"an output must be a string or a chat, not {type(output).__name__}")
    return output or ""
