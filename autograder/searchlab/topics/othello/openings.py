"""Balanced openings of eight moves. No two lead to the same position, even by reflection.

They are random lines that keep off the edges and the squares diagonally beside the corners. Each
was kept because searches of five and six plies, averaged, rate it within one move's worth of level.
"""

_LINES = """
    f5d6c6f6d3g5g6c3 f5d6c6f4f3g5c4g3 f5d6c7g5e6f7d3c6 f5f4d3c4c3c6c5g6 f5f6f7f4c3g6e3c4
    f5f4c3g6g5e6d3c5 f5d6c6f4d3b6f3c5 f5d6c3d3e3g5d7e2 f5d6c4b3b4d3c7f4 f5f4g3g6e3f3c4d6
    f5f4c3c4d3e6e7e2 f5f4e3d2g4e6d7c6 f5d6c4b3c7f4g3g6 f5d6c5f4e3f6e6d7 f5d6c6f6d3c5b5d2
    f5d6c3f3c5d3c2b4 f5d6c6f6d7e3f3g3 f5d6c7f6d3c5c6c3 f5d6c3d3c2g5g6e3 f5d6c7f4e3f6g4e2
    f5d6c4f3c5c6c7b5 f5f6c4e3f7b4f3g5 f5d6c4f3e6f4f2b4 f5f4f3g4e3d6c6g5 f5f6e6d6c6e3d7c7
    f5f4g3e6f3c4d6g5 f5f4d3c4g3d2b3b4 f5f4g3f6d6c6c3g4 f5f6f7c5c6f4f3c7 f5d6c7d7c3d3e3d2
    f5f6e6d6c6e3g6c7 f5f4d3c4g3e6c5d2 f5d6c5f4f3b4b5g4 f5f4c3c4e3f2b3e6 f5d6c6f6d3f4g6c3
    f5d6c3g5g6f3f6e6 f5d6c5b4c3f4b5c4 f5f4c3g6g3c6g5c4 f5f4f3d6c4d3c5b4 f5d6c3f3e3d3e2f4
    f5d6c3g5c6e3d7c5 f5d6c5b6c3e3b5f4 f5f4d3c4g3e2b3d6 f5f6f7g5c4e7d7e3 f5f6c4e3f2g5e6c5
    f5f4d3d6g4c5c6b6 f5f4f3d6c4g3c5e3 f5d6c3f3f4f6c7d3 f5d6c7f3e3d7c4d3 f5d6c4b3c7f3c5e6
    f5d6c4f3e3d3c2e6 f5f6e6f4g6d6c4f7 f5f6d3g5g6e3f7c4 f5f4f3d6c3d3c6g4 f5d6c7f4f3g4g3f6
    f5f6c4f4g5c3d3e3 f5f6e6f4c3e7g4f3 f5f6c4e3f3c3c2g5 f5d6c4f3c7d3d2g6 f5f4g3g6f6e6f7c6
    f5f4f3f6c4c5d6g5 f5f4d3c4c3c6g4g5 f5f4e3f2c4e6g4g5 f5d6c7f6f7d7c6b5 f5f6c4c5b6e3d3c3
    f5d6c7f3e3f6c6c5 f5d6c3f4d7f6e6c4 f5f4e3f2c4f6g3e6 f5f4f3f6c4c5e6g5 f5f6d3c5b6f4g5c3
    f5f6e6d6c6e3f3g4 f5f6d3e3f7g5f3c2 f5d6c5f4e7g5e3c7 f5d6c4g5f6f3e6f4 f5d6c7f4c5b6g3g5
    f5f4f3d6c3d3c5f6 f5f4c3g6f3c5g4g3 f5f4e3f6c4b4g5g6 f5f6e6f4c3c6g6d7 f5d6c4d3e6b5d7f4
    f5f6d3e3f7g6f4g5 f5d6c5f4f3b4b5e3 f5d6c4g5c6c5b6c3 f5f4e3d6c4g5g4d3 f5d6c6f4e6g6f3c7
    f5f4c3c6d6e6g4d3 f5d6c7f3c3g6e3d3 f5d6c4b3d7f4e3e6 f5d6c6f4e6c5g3g5 f5f4e3d2g3d6c7f6
    f5d6c7g5e6f6c4d7 f5f4c3c6g4f3e3g5 f5f4g3g6e3f3g4c6 f5f6f7e3d3c3c2g5 f5f6e6d6c6e3f7g5
    f5f6e6d6c5b6c3c4 f5d6c6f6d7e3f4g5 f5d6c5b6c4d3e2f4 f5d6c4d3c2f3e6g6 f5f4d3f6g6c4b3c2
"""
OPENINGS = tuple(_LINES.split())
