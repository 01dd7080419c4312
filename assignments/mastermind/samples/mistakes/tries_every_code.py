# kind: absent


def play_first_consistent(codes, ask):
    return next(code for code in codes if ask(code) == (len(code), 0))
