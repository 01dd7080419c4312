# kind: wrong

from mastermind import score


def eliminate(candidates, guess, reply):
    for code in candidates:
        if score(guess, code) != reply:
            candidates.remove(code)
    return candidates
