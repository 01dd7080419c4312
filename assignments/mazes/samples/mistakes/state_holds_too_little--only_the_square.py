# kind: absent
# also: passes_locked_doors
from mazes import LiftProblem


class DoorProblem(LiftProblem):
    pass
