"""Replays a failure as the robot's walks into the situations that show it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from glimmer.flaws import Exhibit, Flaw, MineCheck
from glimmer.jobs import maze_of
from glimmer.walks import Walk
from searchlab.viewer.scene import VIEW, Changes, Scene
from searchlab.viewer.story import Decision, Story
from searchlab.viewer.timeline import Moment
from searchlab.viewer.tracer import RETURN
from searchlab.viewer.watching import Event

MOVE = "move"


class MineStory(Story):
    """A problem is asked about hundreds of states. Only the walks that show its flaw are told."""

    @cached_property
    def flaw(self) -> Flaw | None:
        timeline = self.timeline
        assert isinstance(timeline.check, MineCheck)
        return timeline.check.flaw(timeline.case, timeline.run, timeline.key)

    @cached_property
    def walks(self) -> list[tuple[Exhibit, Walk]]:
        timeline = self.timeline
        assert isinstance(timeline.check, MineCheck)
        exhibits: Sequence[Exhibit] = self.flaw.exhibits if self.flaw else ()
        if not exhibits:
            route = (
                ()
                if timeline.run.fault
                else timeline.check.route_of(timeline.case, timeline.run, timeline.key)
            )
            exhibits = [Exhibit(route)]
        return [(exhibit, Walk(maze_of(timeline.case), exhibit.route)) for exhibit in exhibits]

    @cached_property
    def places(self) -> list[tuple[int, int]]:
        """For each step: which walk, and how many of its moves are made."""
        return [
            (n, made) for n, (_, walk) in enumerate(self.walks) for made in range(len(walk.trail))
        ]

    def _shown_by(self) -> Event | None:
        """The return of the call that showed the flaw."""
        trace = self.timeline.trace
        name, before = self.flaw and self.flaw.shown_by or ("", -1)
        outermost = [e for e in trace.events if e.kind == RETURN and trace.calls[e.call].caller < 0]
        returns = [e for e in outermost if trace.calls[e.call].signature.startswith(f"{name}(")]
        # An earlier maze, or a generator's yields, would put the count out.
        is_counted = 0 <= before < len(returns) and not self.timeline.case.get("earlier")
        if is_counted and len({event.call for event in returns}) == len(returns):
            return returns[before]
        return None if name else next(reversed(outermost), None)

    def decision(self) -> Decision | None:
        finding = self.timeline.finding
        if not finding or not self.flaw or not self.flaw.exhibits:
            return None
        return Decision(finding.why, number=len(self.places))

    def retell(self, moments: list[Moment]) -> list[Moment]:
        if self.timeline.run.fault:
            return moments
        told, maze = [], maze_of(self.timeline.case)
        for number, (which, made) in enumerate(self.places, 1):
            route = self.walks[which][0].route[:made]
            words = f"[{which + 1}] {route[-1] if made else 'start'}: {Walk(maze, route).told()}"
            event = self._shown_by() if number == len(self.places) else None
            told.append(Moment(MOVE, words, event.where if event else "", event, None, number))
        return told

    def answer(self) -> str:
        return "not accepted" if self.flaw else "accepted"


class MineScene(Scene):
    script, files, story = "mine", ("art.css", "art.js", "scene.js"), MineStory

    @property
    def _story(self) -> MineStory:
        assert isinstance(self.timeline.story, MineStory)
        return self.timeline.story

    def drawing(self) -> dict[str, Any]:
        walks = [
            {
                "trail": walk.trail,
                "note": note,
                "bump": route[len(walk.trail) - 1] if walk.stopped else "",
            }
            for (route, note), walk in self._story.walks
        ]
        return {"rows": maze_of(self.timeline.case).rows, "walks": walks}

    def opening(self) -> Changes:
        return {str(which): {"made": 0} for which in range(len(self._story.walks))}

    def follow(self, moment: Moment) -> Changes:
        if moment.kind != MOVE or not moment.number:
            return {}
        which, made = self._story.places[moment.number - 1]
        is_wrong = bool(self.timeline.decision) and moment.number == len(self._story.places)
        return {str(which): {"made": made}, VIEW: {"wrong": is_wrong}}
