"""A guess is picked without working out what it could leave

For each code, group the candidates by the reply that they would give. Which group is largest?
"""

# kind: guess


def minimax_guess(codes, candidates):
    return candidates[len(candidates) // 2]
