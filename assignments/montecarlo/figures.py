"""The handout's pictures of a search tree."""

from __future__ import annotations

from branchmark.worksheets import Figure, FigureKind, clauses

_WIDTH, _HEIGHT, _COLUMN, _ROW, _TOP = 62, 36, 70, 62, 44
_RIM = _HEIGHT / 2 * 1j


def search_tree(text: str) -> Figure:
    """From `- 1/3, a 1/2, b 0/1`: each node's name, total and visits. The root is `-`.

    `line NAME` draws the way to a node heavily, and `playout RESULT` hangs a playout from it.
    """
    subject, more = clauses(text, "title", "line", "playout")
    nodes = {}
    for node in subject.split(","):
        name, _, counts = node.strip().partition(" ")
        nodes[name.strip("-")] = counts
    if any(name[:-1] not in nodes for name in nodes):
        raise ValueError("every node needs its parent, up to the root, which is -")
    leaves = sorted(name for name in nodes if not any(o and o[:-1] == name for o in nodes))
    line = more.get("line", "")
    if line not in nodes:
        raise ValueError(f"there is no node {line!r}")

    def centre(name: str) -> complex:
        columns = [at for at, leaf in enumerate(leaves) if leaf.startswith(name)]
        return complex(_COLUMN * (sum(columns) / len(columns) + 0.5), _TOP + _ROW * len(name))

    width, depth = _COLUMN * len(leaves), max(map(len, nodes))
    height = _TOP + _ROW * depth + _HEIGHT / 2 + (56 if "playout" in more else 4)
    figure = Figure(width, height, f"A search tree: {subject}")
    figure.text(complex(width / 2, 10), more.get("title", ""))
    for name, counts in nodes.items():
        style = "heavy" if line and line.startswith(name) else ""
        if name:
            figure.line(centre(name[:-1]) + _RIM, centre(name) - _RIM, style)
        figure.box(centre(name), _WIDTH, _HEIGHT, style)
        figure.text(centre(name) - 8j, f"{'▼' if len(name) % 2 else '▲'} {name or 'start'}", "tag")
        figure.text(centre(name) + 8j, counts.replace("/", " / ").replace("-", "−"))
    if "playout" in more:
        figure.arrow(centre(line) + _RIM, centre(line) + 52j, "dashed")
        figure.text(centre(line) + 63j, more["playout"].replace("-", "−"))
    return figure


FIGURES = [FigureKind("searchtree", search_tree, example="- 1/3, a 1/2, b 0/1; line a")]
