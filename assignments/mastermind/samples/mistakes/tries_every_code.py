"""The codes are tried in turn, whatever the replies say

A reply rules out every code that would have given another. Guess only what is left.
"""

# kind: absent


def play_first_consistent(codes, ask):
    return next(code for code in codes if ask(code) == (len(code), 0))
