# kind: slip


def score(guess, code):
    wrong = [(g, c) for g, c in zip(guess, code) if g != c]
    return len(code) - len(wrong), len({g for g, _ in wrong} & {c for _, c in wrong})
