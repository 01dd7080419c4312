# kind: slip
import math


def ucb1(total, visits, parent_visits, exploration):
    if visits == 0:
        return math.inf
    return total / visits + exploration * math.sqrt(math.log(parent_visits)) / visits
