"""The one referee: for the kit's matches, the graded ladder and the tournament."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from searchlab.games.othello import COLOURS, PASS, Othello, OthelloBoard, transcript
from searchlab.harness.runs import Fault
from searchlab.protocols import MAX, MIN, Player
from searchlab.text import listing, show

GAME = Othello()
ILLEGAL, CRASH, TIMEOUT = "illegal move", "crash", "timeout"


class Offence(Exception):
    """Loses the game at once. `mistake` is the slug of a mistake that the offence proves."""

    def __init__(
        self, kind: str, reason: str, mistake: str | None = None, fault: Fault | None = None
    ) -> None:
        super().__init__(reason)
        self.kind, self.reason, self.mistake, self.fault = kind, reason, mistake, fault


class Agent(Protocol):
    """Either method may raise Offence."""

    def begin(self, seed: str) -> None:
        """Gets ready for a new game."""

    def move(self, state: OthelloBoard) -> Any: ...


class Forfeit(NamedTuple):
    player: Player
    kind: str
    reason: str
    position: str
    mistake: str | None = None
    # Only in the process that refereed the game.
    fault: Fault | None = None


class Record(NamedTuple):
    """A finished game. `moves` follow the opening, and include passes."""

    opening: str
    moves: list[str]
    # Black's lead in discs. A forfeit counts as 64 against the offender.
    lead: int
    forfeit: Forfeit | None = None

    @classmethod
    def read(cls, data: Any) -> Record:
        """The record that has been turned into plain data."""
        opening, moves, lead, forfeit = data
        return cls(opening, moves, lead, forfeit and Forfeit(*forfeit[:-1]))

    @property
    def transcript(self) -> str:
        return self.opening + transcript(self.moves)

    def lead_of(self, player: Player) -> int:
        return self.lead if player == MAX else -self.lead

    def discs(self, player: Player = MAX) -> str:
        """Such as '40-24', with this player's first."""
        return f"{32 + self.lead_of(player) // 2}-{32 - self.lead_of(player) // 2}"

    def outcome(self, player: Player) -> str:
        """Such as 'won 40-24 as Black'."""
        lead = self.lead_of(player)
        verb = "won" if lead > 0 else "lost" if lead < 0 else "drew"
        how = f"by forfeit ({self.forfeit.kind})" if self.forfeit else self.discs(player)
        return f"{verb} {how} as {COLOURS[player]}"


def legal_move(agent: Agent, state: OthelloBoard) -> str:
    """The agent's move. Raises Offence unless it is legal."""
    move, legal = agent.move(state), GAME.actions(state)
    if type(move) is str and move in legal:
        return move
    mistake = None
    if isinstance(move, (tuple, list)) and len(move) == 2 and move[1] in legal:
        mistake = "returns_value_and_move"
    elif move is None and legal == [PASS]:
        mistake = "none_for_a_pass"
    choices = listing(list(map(repr, legal)), "or")
    raise Offence(ILLEGAL, f"It returned {show(move)}, but had to play {choices}.", mistake)


def play_game(
    black: Agent,
    white: Agent,
    opening: str,
    seed: str,
    watch: Callable[[str, OthelloBoard], None] | None = None,
) -> Record:
    """Plays on from the opening. `watch` is given each move, and the state after it."""
    agents = {MAX: black, MIN: white}
    state = GAME.parse(opening)
    moves: list[str] = []
    try:
        for player, agent in agents.items():
            agent.begin(f"{seed}/{player}")
        while not GAME.is_end(state):
            player = state.turn
            moves.append(legal_move(agents[player], state))
            state = GAME.succ(state, moves[-1])
            if watch:
                watch(moves[-1], state)
    except Offence as offence:
        forfeit = Forfeit(
            player, offence.kind, offence.reason, state.text(), offence.mistake, offence.fault
        )
        return Record(opening, moves, -64 if player == MAX else 64, forfeit)
    return Record(opening, moves, int(GAME.utility(state)))


def play_as(
    player: Player,
    agent: Agent,
    opponent: Agent,
    opening: str,
    seed: str,
    watch: Callable[[str, OthelloBoard], None] | None = None,
) -> Record:
    """One game of a pair, in which `agent` is `player`."""
    black, white = (agent, opponent) if player == MAX else (opponent, agent)
    return play_game(black, white, opening, f"{seed}/{opening}/{player}", watch)


def draw_board(position: str) -> str:
    """An indented board, under the call that makes it."""
    rows = [f"  {row}" for row in str(GAME.parse(position)).split("\n")]
    return "\n".join([f"Othello().parse({position!r})", "", *rows])
