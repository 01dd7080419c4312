"""An inexact match uses up a peg that is exact later

Try 11 against 21. Which of the guess's pegs should the code's 1 go to, and which gets there first?
"""

# kind: slip


def score(guess, code):
    left, exact, inexact = list(code), 0, 0
    for i, colour in enumerate(guess):
        if left[i] == colour:
            exact, left[i] = exact + 1, None
        elif colour in left:
            inexact += 1
            left[left.index(colour)] = None
    return exact, inexact
