"""Width and height are swapped

Try a grid that is not square. Which of the two limits x?
"""

# kind: slip

from evaluation import Robots as Correct


class Robots(Correct):
    def __init__(self, width, height, white, black):
        super().__init__(height, width, white, black)
