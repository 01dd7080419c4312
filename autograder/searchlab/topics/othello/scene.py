"""Draws the position that an agent was given, and tells its answer in words."""

from __future__ import annotations

from searchlab.games.othello import Othello
from searchlab.text import count, show
from searchlab.topics.othello.match_check import MatchCheck, games_of, wins_in
from searchlab.viewer.scene import VIEW, Changes, Scene
from searchlab.viewer.story import Story
from searchlab.viewer.timeline import END, Moment
from searchlab.viewer.values import board_of


class OthelloStory(Story):
    def answer(self) -> str:
        run = self.timeline.run
        if isinstance(self.timeline.check, MatchCheck):
            return f"in play: {count(wins_in(run), 'win')} in {count(len(games_of(run)), 'game')}"
        match run.value:
            case {"move": move}:
                return show(move)
            case {"reason": reason}:
                return f"refused: {reason}"
            case [one, other]:
                return f"{show(one)} for A, and {show(other)} for B"
        return show(run.value)


class OthelloScene(Scene):
    story = OthelloStory

    def opening(self) -> Changes:
        if "position" not in self.timeline.case:
            return super().opening()
        board = board_of(Othello().parse(self.timeline.case["position"]))
        return {VIEW: {"board": "\n".join(board or [])}}

    def follow(self, moment: Moment) -> Changes:
        return self.opening() if moment.kind == END else super().follow(moment)
