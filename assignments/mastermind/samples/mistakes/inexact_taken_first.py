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
