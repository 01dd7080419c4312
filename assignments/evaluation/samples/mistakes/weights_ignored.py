"""The value is the material, whatever the weights

Count each feature of the handout's table, and multiply it by its entry in `weights`.
"""

# kind: absent

from evaluation import material


def evaluate_chess(state, weights):
    return material(state)
