# kind: slip

from evaluation import Robots as Correct


class Robots(Correct):
    def __init__(self, width, height, white, black):
        super().__init__(height, width, white, black)
