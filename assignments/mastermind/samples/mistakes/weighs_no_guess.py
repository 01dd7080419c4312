# kind: guess


def minimax_guess(codes, candidates):
    return candidates[len(candidates) // 2]
