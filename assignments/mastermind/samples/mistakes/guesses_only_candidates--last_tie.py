"""The same, in a loop in which the last tie wins."""

# kind: slip

from mastermind import score


def minimax_guess(codes, candidates):
    least = len(codes)
    for guess in candidates:
        replies = [score(code, guess) for code in candidates]
        worst = max(replies.count(reply) for reply in set(replies))
        if worst <= least:
            best, least = guess, worst
    return best
