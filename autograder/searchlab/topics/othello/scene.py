"""Draws the position that an agent was given, and tells its answer in words."""

from __future__ import annotations

from searchlab.games.othello import Othello, OthelloBoard
from searchlab.text import count, show
from searchlab.topics.othello.match_check import MatchCheck, games_of, wins_in
from searchlab.viewer.scene import VIEW, Changes, Scene
from searchlab.viewer.story import Story
from searchlab.viewer.timeline import END, Moment
from searchlab.viewer.values import board_of

_GAME = Othello()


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
        return _show(_GAME.parse(self.timeline.case["position"]), "")

    def follow(self, moment: Moment) -> Changes:
        if moment.kind != END:
            return super().follow(moment)
        match self.timeline.case, self.timeline.run.value:
            case {"position": position}, {"move": move}:
                return _show(_GAME.succ(_GAME.parse(position), move), f"After {move}")
        return self.opening()


def _show(board: OthelloBoard, caption: str) -> Changes:
    return {VIEW: {"board": "\n".join(board_of(board) or []), "caption": caption}}
