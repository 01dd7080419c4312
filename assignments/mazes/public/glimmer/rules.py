"""Compares what a problem says of one state with what the rules say of the walk that led to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from glimmer.flooding import Answer
from glimmer.maze import Maze, moved
from glimmer.walks import Walk
from searchlab.checking.base import close
from searchlab.text import figure

# The kinds of breach that do not depend on what the robot has done so far.
BASIC = ("rock", "move", "cost")


class Breach(NamedTuple):
    # One of BASIC, or "early" or "late" for a goal, or "passes" or "shut" for a door.
    kind: str
    words: str
    route: Sequence[str]
    way: str = ""


def breach_of(maze: Maze, route: Sequence[str], answer: Answer) -> Breach | None:
    walk, (is_goal, moves) = Walk(maze, route), answer
    if is_goal and walk.undone():
        return Breach("early", f"`is_goal` is true, with {walk.undone()}.", route)
    if not is_goal and not walk.undone():
        return Breach("late", "`is_goal` is false, although the job is done.", route)
    if is_goal:
        return None
    here, listed = walk.trail[-1], [way for way, _, _ in moves]
    for way, _, cost in moves:
        due = maze.cost(moved(here, way))
        if obstacle := walk.obstacle(way):
            kind = "rock" if obstacle == "rock" else "passes"
            return Breach(
                kind, f"`successors` lets the robot go {way}, into {obstacle}.", route, way
            )
        if listed.count(way) > 1:
            return Breach("move", f"`successors` lists the move {way} twice.", route, way)
        if not close(cost, due):
            words = f"`successors` charges {figure(cost)} for the move {way}, which costs {due}."
            return Breach("cost", words, route, way)
    for way in (way for way in walk.open_ways() if way not in listed):
        if letter := maze.doors.get(moved(here, way)):
            words = f"`successors` has no move {way}, although key {letter} opens that door."
            return Breach("shut", words, route, way)
        return Breach("move", f"`successors` leaves out the move {way}.", route, way)
    return None
