"""Solve, check, deal and explain the Numbers game of Countdown.

Options are the command line's flags, with _ for -, and results are the fields of --format json. Every
function may be called from any thread or process, and raises Error on bad input.
"""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from operator import methodcaller
from typing import Literal, SupportsIndex, cast, overload
from urllib.parse import quote, urlencode

from ._child import Error, ask
from .results import Answer, Move, Row, Verdict

__all__ = [
    "Answer",
    "Error",
    "Move",
    "Row",
    "Verdict",
    "check",
    "deal",
    "explain",
    "find",
    "lookup",
    "moves",
    "reward",
    "rewards",
    "solutions",
    "stats",
]

Error.__module__ = __name__

Number = SupportsIndex | float | Fraction | str
Option = Number | Iterable[Number] | os.PathLike[str] | None


def _text(value: Option) -> str:
    """Spells a value as the command line would take it."""
    if isinstance(value, (str, int)):
        return str(value)
    if hasattr(value, "tolist"):  # from NumPy or PyTorch
        return _text(methodcaller("tolist")(value))
    return ", ".join(map(_text, value)) if isinstance(value, Iterable) else str(value)


def _setting(name: str, value: Option) -> str:
    """Keeps a range short, except where the command line wants each number."""
    if isinstance(value, range) and value.step == 1 and name not in ("tiles", "must_use"):
        return f"{value.start}-{value.stop - 1}"
    return _text(value)


def _address(route: str, options: dict[str, Option]) -> bytes:
    query = {name: _setting(name, value) for name, value in options.items() if value is not None and name != "db"}
    return f"{route}?{urlencode(query, errors='replace')}".encode()


def _check_request(address: bytes, tiles: Iterable[Number], target: Number, answer: str) -> bytes:
    line = answer.encode(errors="replace").replace(b"\\", b"\\\\").replace(b"\n", b"\\n")
    return b"%b&tiles=%b&target=%b %b" % (address, _quoted(tiles), _quoted(target), line)


def _quoted(value: Option) -> bytes:
    return quote(_text(value), safe=",", errors="replace").encode()


def _ask(requests: Sequence[bytes], options: dict[str, Option]) -> Iterator[object]:
    db = options.get("db")
    for line in ask(requests, None if db is None else str(db)):
        reply = json.loads(line.decode())
        if isinstance(reply, dict) and "error" in reply:
            raise Error(reply["error"])
        yield reply


def _call(route: str, options: dict[str, Option]) -> object:
    return next(_ask([_address(route, options)], options))


def lookup(tiles: Iterable[Number], target: Number, **options: Option) -> Answer:
    """Returns the nearest, shortest answer to any position."""
    return cast(Answer, _call("lookup", options | {"tiles": tiles, "target": target}))


def solutions(tiles: Iterable[Number], target: Number, **options: Option) -> list[Answer]:
    """Returns every distinct solution, best first; or if there is none, the best near miss."""
    return cast(list[Answer], _call("solutions", options | {"tiles": tiles, "target": target}))


def explain(tiles: Iterable[Number], target: Number, **options: Option) -> Answer:
    """Returns the answer that a person would find, with its method and explanation."""
    return cast(Answer, _call("explain", options | {"tiles": tiles, "target": target}))


def moves(tiles: Iterable[Number], target: Number, **options: Option) -> list[Move]:
    """Returns each different legal step from a position, best first."""
    return cast(list[Move], _call("moves", options | {"tiles": tiles, "target": target}))


@overload
def check(
    tiles: Iterable[Number], target: Number, answer: Sequence[str], *, samples: Literal[True], **options: Option
) -> list[Verdict]: ...
@overload
def check(
    tiles: Iterable[Number],
    target: Number,
    answer: Sequence[str],
    *,
    samples: Literal[False] = False,
    **options: Option,
) -> Verdict: ...
def check(
    tiles: Iterable[Number], target: Number, answer: Sequence[str], *, samples: bool = False, **options: Option
) -> Verdict | list[Verdict]:
    """Marks an expression or a list of steps; or with samples, each of a list of answers.

    One that cannot be read is just not valid.
    """
    if isinstance(answer, str) and samples:
        raise Error("with samples=True, the answer must be a list")
    if not isinstance(answer, str) and not samples and options.get("extract"):
        raise Error("the answer is a list: if it holds separate answers, give samples=True")
    texts = answer if samples else [answer if isinstance(answer, str) else "; ".join(answer)]
    address, numbers = _address("check", options), _text(tiles)
    verdicts = cast(list[Verdict], list(_ask([_check_request(address, numbers, target, t) for t in texts], options)))
    return [verdict | {"sample": i} for i, verdict in enumerate(verdicts)] if samples else verdicts[0]


def deal(**options: Option) -> list[Answer]:
    """Deals different games."""
    return cast(list[Answer], _call("deal", options))


@overload
def stats(table: None = None, *, by: None = None, **options: Option) -> Row: ...
@overload
def stats(table: str, **options: Option) -> list[Row]: ...
@overload
def stats(table: None = None, *, by: str | Iterable[str], **options: Option) -> list[Row]: ...
def stats(table: str | None = None, **options: Option) -> Row | list[Row]:
    """Counts the games of a variant: the rows of a table or by some keys, or else the overview."""
    return cast(Row | list[Row], _call("stats", options | {"table": table}))


@overload
def find(*, count: Literal[True], **options: Option) -> dict[str, int]: ...
@overload
def find(*, count: Literal[False] = False, **options: Option) -> list[Answer]: ...
def find(*, count: bool = False, **options: Option) -> list[Answer] | dict[str, int]:
    """Lists the games of a variant that meet some filters."""
    return cast(list[Answer] | dict[str, int], _call("find", options | {"count": count}))


_REWARD_RULES: dict[str, Option] = {"variant": "tinyzero", "extract": True}
_usual_reward_address = _address("check", _REWARD_RULES)
_BATCH = 2000
_LONGEST_OUTPUT = 1 << 24  # only the end of anything longer is read


def reward(tiles: Iterable[Number], target: Number, output: str, **options: Option) -> float:
    """Returns 1.0 if a model's output has a right answer, 0.1 if that is at least arithmetic, and otherwise 0.0.

    The rules are TinyZero's, unless the options name another variant or change them. No output raises.
    """
    return rewards([tiles], [target], [output], **options)[0]


def rewards(
    tiles: Iterable[Iterable[Number]], targets: Iterable[Number], outputs: Iterable[str], **options: Option
) -> list[float]:
    """Is reward for many outputs at once, on all cores."""
    tiles, targets, outputs = list(tiles), list(targets), list(outputs)
    if not len(tiles) == len(targets) == len(outputs):
        raise Error(f"there are {len(tiles)} sets of tiles, {len(targets)} targets and {len(outputs)} outputs")
    address = _address("check", _REWARD_RULES | options) if options else _usual_reward_address
    tasks, worth = list(zip(tiles, targets, outputs, strict=True)), []
    for first in range(0, len(tasks), _BATCH):
        requests = [
            _check_request(address, numbers, target, _prose(output))
            for numbers, target, output in tasks[first : first + _BATCH]
        ]
        worth += [_worth(cast(Verdict, verdict)) for verdict in _ask(requests, options)]
    return worth


def _prose(output: str | None) -> str:
    if output is not None and not isinstance(output, str):
        raise Error(f"an output must be a string, not a {type(output).__name__}")
    return (output or "")[-_LONGEST_OUTPUT:]


def _worth(verdict: Verdict) -> float:
    if verdict["exact"]:
        return 1.0
    return 0.0 if verdict.get("code") in ("unreadable", "too-long") else 0.1
