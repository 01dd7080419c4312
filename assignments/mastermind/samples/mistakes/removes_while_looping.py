"""Candidates are removed from a list during a loop over it

Each removal makes the loop skip the next code, and changes the caller's list. Build a new list.
"""

# kind: wrong

from mastermind import score


def eliminate(candidates, guess, reply):
    for code in candidates:
        if score(guess, code) != reply:
            candidates.remove(code)
    return candidates
