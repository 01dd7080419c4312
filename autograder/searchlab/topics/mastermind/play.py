"""Mastermind from either side of the table. The student's code scores, eliminates and guesses."""

from __future__ import annotations

import itertools
import random
import re

from searchlab.kit.own_code import CodeFailed, OwnCode, prompt
from searchlab.kit.playing import Offer
from searchlab.mastermind import Code, Reply, all_codes, parse_code
from searchlab.text import count, show

COLOURS, PEGS = 6, 4
# Knuth's opening. Working it out again would keep the player waiting.
OPENING: Code = (1, 1, 2, 2)
MOST_GUESSES = 20

_CODE = f"{PEGS} pegs with colours 1 to {COLOURS}"
_REPLY = "A reply counts the exact pegs, and then those of a right colour in a wrong place."


def play(own: OwnCode, second: bool) -> None:
    """The codemaker goes first."""
    (_break_a_code if second else _make_a_code)(own)


def _break_a_code(own: OwnCode) -> None:
    score, secret = own.find("score"), random.choice(all_codes(COLOURS, PEGS))
    print(f"Your code holds a secret of {_CODE}.\n{_REPLY} Type q to quit.")
    for turn in itertools.count(1):
        guess = prompt(f"Guess {turn}, such as 1122", lambda text: parse_code(text, COLOURS, PEGS))
        print(f"  `score` replies {show(score(guess, secret))}")
        if guess == secret:
            print(f"You win, in {count(turn, 'guess', 'guesses')}.")
            return


def _make_a_code(own: OwnCode) -> None:
    eliminate, minimax_guess = own.find("eliminate"), own.find("minimax_guess")
    codes = all_codes(COLOURS, PEGS)
    candidates, guess = codes[:], OPENING
    print(f"Think of a secret of {_CODE}. (With --second, you do the guessing.)")
    print(f"{_REPLY} Type q to quit.")
    for turn in range(1, MOST_GUESSES + 1):
        reply = prompt(f"Guess {turn} is {_spell(guess)}. Your reply, such as 1 2", _read_reply)
        if reply == (PEGS, 0):
            print(f"Your code wins, in {count(turn, 'guess', 'guesses')}.")
            return
        candidates = list(eliminate(candidates, guess, reply))
        if not candidates:
            print("No code fits all of those replies: one of them is wrong, or `eliminate` is.")
            return
        print(f"  {count(len(candidates), 'code')} left.")
        guess = candidates[0] if len(candidates) == 1 else minimax_guess(codes[:], candidates[:])
        if guess not in codes:
            raise CodeFailed(f"Your code guessed {show(guess)}, which is not a code.")
    print(f"You win: your code has had {MOST_GUESSES} guesses.")


def _spell(code: Code) -> str:
    return " ".join(map(str, code))


def _read_reply(text: str) -> Reply:
    found = re.fullmatch(r"\(?([0-9])[\s,]*([0-9])\)?", text)
    if not found:
        raise ValueError("A reply is two numbers: exact, then inexact")
    exact, inexact = map(int, found.groups())
    if exact + inexact > PEGS or (exact, inexact) == (PEGS - 1, 1):
        raise ValueError(f"No guess can get {exact} exact and {inexact} inexact")
    return exact, inexact


GAMES = [Offer("mastermind", "minimax_guess", play)]
