"""Cuts Python files down, and joins them without letting their names clash."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from branchmark.course.code import Block, read_blocks, split_blocks

_IMPORTS = (ast.Import, ast.ImportFrom)
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

# In the text of this node, the last `old` becomes `new`.
Edit = tuple[ast.expr, str, str]


def read_statements(path: Path) -> list[Block]:
    return _exact(read_blocks(path)) if path.is_file() else []


def split_statements(source: str) -> list[Block]:
    return _exact(split_blocks(source))


def _exact(blocks: Iterable[Block]) -> list[Block]:
    """With one name to an import, no docstring, and no local name among `defines` and `uses`."""
    found: list[Block] = []
    for block in blocks:
        if isinstance(node := block.node, _IMPORTS):
            found += [_import(node, alias.name, alias.asname) for alias in node.names]
        elif not block.is_docstring:
            names = list(_global_names(node))
            defines = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            uses = frozenset(name.id for name in names)
            defines = {node.name} if isinstance(node, _DEFINITIONS) else defines or set(uses)
            found.append(block._replace(defines=frozenset(defines), uses=uses))
    return found


def _import(node: ast.Import | ast.ImportFrom, name: str, alias: str | None) -> Block:
    start = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
    return split_blocks(f"{start} {name}" + f" as {alias}" * (alias not in (None, name)))[0]


def is_import(block: Block) -> bool:
    return isinstance(block.node, _IMPORTS)


def defined_by(blocks: Iterable[Block]) -> set[str]:
    return {name for block in blocks for name in block.defines}


def _global_names(node: ast.AST, hidden: frozenset[str] = frozenset()) -> Iterator[ast.Name]:
    if isinstance(node, ast.Name):
        yield from [node] * (node.id not in hidden)
        return
    inside = hidden | _bound_in(node)
    for child in ast.iter_child_nodes(node):
        # Defaults and annotations are worked out before the parameters exist.
        yield from _global_names(child, hidden if isinstance(child, ast.arguments) else inside)


def _bound_in(scope: ast.AST) -> set[str]:
    if isinstance(scope, _COMPREHENSIONS):
        targets = (part for loop in scope.generators for part in ast.walk(loop.target))
        return {part.id for part in targets if isinstance(part, ast.Name)}
    if not isinstance(scope, (ast.FunctionDef, ast.Lambda)):
        return set()
    bound, shared, waiting = set[str](), set[str](), list(ast.iter_child_nodes(scope))
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Global):
            shared.update(node.names)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bound.add(node.id)
        elif isinstance(node, _DEFINITIONS):
            bound.add(node.name)
        elif not isinstance(node, (ast.Lambda, *_COMPREHENSIONS)):
            waiting += ast.iter_child_nodes(node)
    return bound - shared


def rewritten(block: Block, names: Mapping[str, str], edits: Iterable[Edit] = ()) -> Block:
    """The statement with these top-level names changed, in code and between backticks."""
    names = {old: new for old, new in names.items() if old != new}
    if isinstance(node := block.node, _IMPORTS):
        (bound,) = block.defines
        return _import(node, node.names[0].name, names[bound]) if bound in names else block
    changes = [*edits, *((n, n.id, names[n.id]) for n in _global_names(node) if n.id in names)]
    lines = block.text.encode().split(b"\n")
    skipped = (node.end_lineno or 0) - block.text.count("\n")
    for part, old, new in sorted(changes, key=lambda change: -(change[0].end_col_offset or 0)):
        row = part.lineno - skipped - 1
        end = part.end_col_offset if part.end_lineno == part.lineno else None
        if (at := lines[row].rfind(old.encode(), part.col_offset, end)) >= 0:
            lines[row] = lines[row][:at] + new.encode() + lines[row][at + len(old.encode()) :]
    text = b"\n".join(lines).decode()
    for place in (r"(?m)^(?:def|class) \w+", r"(?m)^ +global .*", r"`\w+`"):
        text = re.sub(place, lambda found: with_words(found[0], names), text)
    return block if text == block.text else split_statements(text)[0]


def with_words(text: str, names: Mapping[str, str]) -> str:
    return re.sub(r"(?<![\w.])\w+", lambda word: names.get(word[0], word[0]), text)


class Namespace:
    """The top-level names of a file that is being put together."""

    def __init__(self, blocks: Iterable[Block] = (), reserved: Iterable[str] = ()) -> None:
        self._meanings: dict[str, str] = dict.fromkeys(reserved, "")
        self._meanings |= {name: ast.dump(b.node) for b in blocks for name in b.defines}

    def admit(
        self, blocks: list[Block], suffix: str, fixed: Mapping[str, str], shared: Collection[str]
    ) -> tuple[dict[str, str], set[str]]:
        """What each name is to be called, and which of `shared` are here already, unchanged."""
        names, present = dict(fixed), set[str]()
        for block in blocks:
            for name in sorted(block.defines - names.keys()):
                meaning, new = ast.dump(block.node), name
                if self._meanings.get(name) == meaning and (is_import(block) or name in shared):
                    present |= set() if is_import(block) else {name}
                else:
                    while new in self._meanings:
                        new += f"_{suffix}"
                names[name] = new
                self._meanings[new] = meaning if new == name else ""
        return names, present


def joined(blocks: Iterable[Block]) -> str:
    """The imports, gathered by module, and then the other statements in their order."""
    imports: dict[str, set[str]] = {}
    body = ""
    for block in blocks:
        if isinstance(block.node, ast.ImportFrom):
            start, _, name = block.text.strip().partition(" import ")
            imports.setdefault(f"{start} import ", set()).add(name)
        elif is_import(block):
            imports[block.text.strip()] = set()
        else:
            is_apart = isinstance(block.node, _DEFINITIONS) or block.text.startswith("\n")
            body += "\n\n" * is_apart + block.text.lstrip("\n")
    groups = [
        "".join(
            f"{start}{', '.join(sorted(imports[start], key=lambda n: (not n.isupper(), n)))}\n"
            for start in sorted(imports, key=lambda start: (start.startswith("from"), start))
            if start.split()[1].startswith(("searchlab", "branchmark")) == is_ours
        )
        for is_ours in (False, True)
    ]
    return "\n".join(filter(None, groups)) + body
