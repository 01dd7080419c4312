# kind: slip


def evaluate_robots(white, black):
    return -max(abs(white[0] - black[0]), abs(white[1] - black[1]))
