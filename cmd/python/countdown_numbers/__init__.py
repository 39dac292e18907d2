"""Solve, check, deal and explain the Numbers game of Countdown.

Options are the command line's flags, with _ for -, and results are the fields of --format json. Every
function may be called from any thread or process, and raises Error on bad input.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from numbers import Real
from typing import Literal, cast, overload
from urllib.parse import quote, urlencode

from . import _values
from ._child import Error, ask
from ._values import Number, Option, Output
from ._version import __version__
from .results import Answer, Hint, Move, Row, Verdict

__all__ = [
    "Answer",
    "Error",
    "Hint",
    "Move",
    "Row",
    "Verdict",
    "__version__",
    "check",
    "deal",
    "explain",
    "find",
    "hint",
    "lookup",
    "map",
    "moves",
    "reward",
    "rewards",
    "solutions",
    "stats",
]

Error.__module__ = __name__

# A result takes about a kilobyte. This many holds every unsolvable game of the show.
_MOST_RESULTS = 1_200_000


def _setting(name: str, value: Option) -> str:
    """Keeps a range short, except where the command line wants each number."""
    if name == "exclude":
        return _values.tile_sets(value)
    if isinstance(value, range) and value.step == 1 and name not in ("tiles", "without", "must_use"):
        return f"{value.start}-{value.stop - 1}"
    return _values.text(value)


def _address(route: str, options: dict[str, Option]) -> bytes:
    query = {name: _setting(name, value) for name, value in options.items() if value is not None and name != "db"}
    return f"{route}?{urlencode(query, errors='replace')}".encode()


def _check_request(address: bytes, tiles: object, target: object, answer: str) -> bytes:
    line = answer.encode(errors="replace").replace(b"\\", b"\\\\").replace(b"\n", b"\\n")
    return b"%b&tiles=%b&target=%b %b" % (address, _quoted(tiles), _quoted(target), line)


def _quoted(value: object) -> bytes:
    if type(value) is int:
        return b"%d" % value
    spelled = _values.text(value)
    if spelled.isascii() and spelled.replace(", ", "").isdigit():  # as nearly all are, and quote is slow
        return spelled.replace(" ", "+").encode()
    return quote(spelled, safe=",", errors="replace").encode()


# json.loads spends a third of its time on a verdict in looking for spaces round it.
_decode = json.JSONDecoder().raw_decode


def _ask(requests: Sequence[bytes], options: dict[str, Option]) -> Iterator[object]:
    db = options.get("db")
    for line in ask(requests, None if db is None else str(db)):
        reply, _ = _decode(line.decode())
        if isinstance(reply, dict) and "error" in reply:
            unknown = reply.get("unknown")
            raise Error(f"this function has no option {unknown!r}" if unknown else reply["error"])
        yield reply


def _call(route: str, options: dict[str, Option]) -> object:
    return next(_ask([_address(route, options)], options))


def _too_long(command: str, option: str = "limit") -> Error:
    return Error(
        f"the list is too long to hold: give a {option} of at most {_MOST_RESULTS:,}, "
        f"or write it to a file with the command line, as in: numbers {command} --format json > FILE"
    )


def _whole(options: dict[str, Option], name: str, default: int) -> int:
    """Leaves a value that is not a whole number for the child to refuse."""
    spelled = _values.text(options.get(name))
    return int(spelled) if spelled.isdecimal() else default


def _list(route: str, command: str, options: dict[str, Option]) -> object:
    """Is _call for a list whose length nothing can tell beforehand."""
    past = _MOST_RESULTS + 1
    if options.get("limit") is None or _whole(options, "limit", 0) > past:
        options = options | {"limit": past}
    rows = cast(list[object], _call(route, options))
    if len(rows) > _MOST_RESULTS:
        raise _too_long(command)
    return rows


def lookup(tiles: Iterable[Number], target: Number, **options: Option) -> Answer:
    """Returns the nearest, shortest answer to any position."""
    return cast(Answer, _call("lookup", options | {"tiles": tiles, "target": target}))


def solutions(tiles: Iterable[Number], target: Number, **options: Option) -> list[Answer]:
    """Returns every distinct solution, best first; or if there is none, the best near miss."""
    return cast(list[Answer], _list("solutions", "lookup --many", options | {"tiles": tiles, "target": target}))


def explain(tiles: Iterable[Number], target: Number, **options: Option) -> Answer:
    """Returns the answer that a person would find, with its method and explanation."""
    return cast(Answer, _call("explain", options | {"tiles": tiles, "target": target}))


def moves(tiles: Iterable[Number], target: Number, **options: Option) -> list[Move]:
    """Returns each different legal step from a position, best first."""
    return cast(list[Move], _call("moves", options | {"tiles": tiles, "target": target}))


def hint(tiles: Iterable[Number], target: Number, **options: Option) -> Hint:
    """Returns the next step from a position, whose tiles are the numbers in hand."""
    return cast(Hint, _call("hint", options | {"tiles": tiles, "target": target}))


def map(tiles: Iterable[Number], **options: Option) -> list[Row]:
    """Returns how near some tiles come to each target."""
    return cast(list[Row], _call("map", options | {"tiles": tiles}))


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
    """Marks an expression, a list of steps or a chat; or with samples, each of a list of answers.

    The rules are the show's, unless the options name a variant or change them. One that cannot be read is
    just not valid.
    """
    extracts = bool(options.get("extract") or options.get("answer_pattern"))
    answers = _values.items(answer, "with samples=True, the answer") if samples else [answer]
    address, numbers = _address("check", options), _values.text(tiles)
    requests = [_check_request(address, numbers, target, _answer_text(each, extracts)) for each in answers]
    verdicts = cast(list[Verdict], list(_ask(requests, options)))
    return [verdict | {"sample": i} for i, verdict in enumerate(verdicts)] if samples else verdicts[0]


def _answer_text(answer: object, extracts: bool) -> str:
    answer = _values.plain(answer)
    if isinstance(answer, Real):
        return str(answer)
    if answer is None or isinstance(answer, str) or _values.is_chat(answer):
        return _values.said(answer)
    steps = _values.items(answer, "an answer that is not a string")
    if extracts:
        raise Error("the answer is a list: if it holds separate answers, give samples=True")
    return "; ".join(_values.said(step) for step in steps)


def deal(**options: Option) -> list[Answer]:
    """Deals different games, and none with the tiles of a game in exclude."""
    if _whole(options, "count", 1) > _MOST_RESULTS:
        raise _too_long("deal", "count")
    return cast(list[Answer], _call("deal", options))


@overload
def stats(table: None = None, *, by: None = None, **options: Option) -> Row: ...
@overload
def stats(table: str, **options: Option) -> list[Row]: ...
@overload
def stats(table: None = None, *, by: str | Iterable[str], **options: Option) -> list[Row]: ...
def stats(table: str | None = None, **options: Option) -> Row | list[Row]:
    """Counts the games of a variant: the rows of a table or by some keys, or else the overview."""
    if table is None and options.get("by") is None:
        return cast(Row, _call("stats", options))
    return cast(list[Row], _list("stats", "stats", options | {"table": table}))


@overload
def find(*, count: Literal[True], **options: Option) -> dict[str, int]: ...
@overload
def find(*, count: Literal[False] = False, **options: Option) -> list[Answer]: ...
def find(*, count: bool = False, **options: Option) -> list[Answer] | dict[str, int]:
    """Lists the games of a variant that meet some filters."""
    if not count and _whole(options, "limit", sys.maxsize) > _MOST_RESULTS and _finds_too_many(options):
        raise _too_long("find")
    return cast(list[Answer] | dict[str, int], _call("find", options | {"count": count}))


def _finds_too_many(options: dict[str, Option]) -> bool:
    """Asks for the first game past the most. Unless they are sorted, that is found without going through them all."""
    beyond = options | {"offset": _whole(options, "offset", 0) + _MOST_RESULTS, "limit": 1}
    return find(count=True, **beyond)["count"] > 0 if options.get("sort") else bool(_call("find", beyond))


_REWARD_RULES: dict[str, Option] = {"variant": "tinyzero", "extract": True, "reward": True}
_usual_reward_address = _address("check", _REWARD_RULES)
_BATCH = 2000


def reward(
    tiles: Iterable[Number], target: Number, output: Output, *, format_score: float = 0.1, **options: Option
) -> float:
    """Returns 1.0 if the answer that a model's output marks is correct, format_score for any other, and 0.0 for none.

    The rules are TinyZero's, unless the options name another variant or change them.
    """
    return _rewards([(tiles, target, output)], format_score, options)[0]


def rewards(
    tiles: Iterable[Iterable[Number]],
    targets: Iterable[Number],
    outputs: Iterable[Output],
    *,
    format_score: float = 0.1,
    **options: Option,
) -> list[float]:
    """Is reward for many outputs at once, on all cores. Each list may be a column of NumPy, pandas or Arrow."""
    columns = _values.items(tiles, "tiles"), _values.items(targets, "targets"), _values.items(outputs, "outputs")
    lengths = [len(column) for column in columns]
    if len(set(lengths)) > 1:
        raise Error("there are {} sets of tiles, {} targets and {} outputs".format(*lengths))
    return _rewards(list(zip(*columns, strict=True)), format_score, options)


def _rewards(
    tasks: list[tuple[object, object, object]], format_score: float, options: dict[str, Option]
) -> list[float]:
    if not isinstance(format_score, (float, Real)):
        raise Error(f"format_score must be a number, not {type(format_score).__name__}")
    address = _usual_reward_address
    if options:
        given: dict[str, Option] = {name: value for name, value in options.items() if value is not None}
        address = _address("check", _REWARD_RULES | given)
    worth = []
    for first in range(0, len(tasks), _BATCH):
        requests = [
            _check_request(address, numbers, target, _values.said(output))
            for numbers, target, output in tasks[first : first + _BATCH]
        ]
        worth += [_worth(cast(Verdict, verdict), format_score) for verdict in _ask(requests, options)]
    return worth


def _worth(verdict: Verdict, format_score: float) -> float:
    if not verdict.get("answer", verdict["valid"] or verdict["correct"]):  # there is no such field with extract=False
        return 0.0
    return 1.0 if verdict["correct"] else float(format_score)
