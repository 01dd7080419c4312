"""Released names that Branchmark itself has no use for. moved_modules.txt leads here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from branchmark.judging.base import Judge
from branchmark.topics.paths.notation import read_grid
from branchmark.topics.sudoku.generators import read_puzzle
from branchmark.topics.trees.position_judge import read_position
from searchlab.problems.eight_puzzle import GOAL

KeylessJudge = Judge


def read_board(text: str, model: Any) -> Any:
    read = read_position if "position" in model else read_puzzle if "puzzle" in model else read_grid
    return read(text, model)


def tile_sums(heuristic: Callable[..., float], states: Sequence[Any]) -> bytes:
    return bytes(int(heuristic(state, GOAL)) for state in states)
