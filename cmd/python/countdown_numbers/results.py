"""The fields of each result. A number that is not whole, or is past 2**53, is a string."""

from typing import TypedDict

Value = int | str


class Answer(TypedDict, total=False):
    """A game, with whichever other fields its options and columns ask for."""

    tiles: list[Value]
    target: Value
    value: Value | None
    away: Value | None
    steps: list[str]
    expression: str | None
    proven: bool
    source: str
    solutions: int
    difficulty: int | None
    chance: float | None
    effort: float | None
    method: str | None
    trick: str | None
    explanation: list[str]
    step_count: int | None
    peak: Value | None
    score: int
    large: int
    deals: int | None
    split: str
    nums: list[Value]
    prompt: str
    hint: str | None


class Reviewed(TypedDict):
    """A step, and the best answer after it."""

    step: str
    away: Value | None
    steps_left: int | None


class Move(Reviewed):
    """A step that could be taken."""

    left: list[Value]


class Hint(TypedDict, total=False):
    """The way on from a position. With easiest, the idea gives less away than the step."""

    step: str | None
    steps_left: int
    value: Value | None
    away: Value | None
    idea: str


class Verdict(TypedDict, total=False):
    """How an answer fares. Only one that is not valid has a reason and a code."""

    valid: bool
    exact: bool
    value: Value | None
    away: Value | None
    score: int
    reason: str
    code: str
    best_away: Value | None
    best_expression: str | None
    best_proven: bool
    review: list[Reviewed]
    lost_at: int | None
    instead: str | None
    solution: str | None
    sample: int
    correct: bool | None
    answer: str | None
    solutions: int
    difficulty: int | None
    chance: float | None
    effort: float | None


Row = dict[str, int | float | str | bool | list[int] | None]
