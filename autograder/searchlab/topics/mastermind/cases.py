"""What a case of Mastermind holds."""

from __future__ import annotations

from typing import TypedDict

from searchlab.mastermind import Code, Reply


class CodesCase(TypedDict, total=False):
    colours: int
    pegs: int
    # For choosing a guess, and for eliminating by a `guess` and its `reply`.
    candidates: list[Code]
    guess: Code
    reply: Reply
    # For a whole game. Without a secret the codemaker is unhelpful. `opening` is guessed for you.
    secret: Code | None
    opening: list[Code]
    # The codes, where they are not in their usual order.
    codes: list[Code]
    # Whether the lists that are passed must keep their codes, and not be handed back.
    spares_lists: bool


class Payload(CodesCase):
    """What the worker gets: no secret, and the text of a `ReplyTable`."""

    table: str
