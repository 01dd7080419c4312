"""Generates the starter file from the reference."""

from __future__ import annotations

import ast
import re

from branchmark.course import Assignment
from branchmark.course.code import Block, read_blocks, split_blocks
from branchmark.errors import CourseError

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def make_stub(assignment: Assignment) -> str:
    """Keeps the docstring, what is `given`, and the signatures and docstrings of what is graded."""
    import black

    blocks = read_blocks(assignment.reference)
    graded, given = set(assignment.functions), set(assignment.settings.given)
    defined = {block.node.name for block in blocks if isinstance(block.node, _DEFINITIONS)}
    missing = (graded - defined) | given.difference(*(block.defines for block in blocks))
    if missing:
        raise CourseError(f"{assignment.reference} does not define {min(missing)}")
    if assignment.original:
        blocks = _in_order_of_questions(blocks, assignment.functions)
    body = "".join(
        block.text if block.defines & given else _hollow(block)
        for block in blocks
        if block.defines & given
        or (isinstance(block.node, _DEFINITIONS) and block.defines & graded)
    )
    used = {name for block in split_blocks(body) for name in block.uses}
    head = [block for block in blocks[:1] if block.is_docstring]
    modules = {"__future__", *assignment.given_modules()}
    head += [b for b in blocks if not b.defines & given and _is_needed(b, used, modules)]
    text = "".join(block.text for block in head) + body
    return black.format_str(text, mode=black.Mode(line_length=100))


def _in_order_of_questions(blocks: tuple[Block, ...], functions: list[str]) -> tuple[Block, ...]:
    def place(block: Block) -> int:
        return max((functions.index(name) for name in block.defines & {*functions}), default=-1)

    # The comment that opens a homework's bundled solutions is not for students.
    bare = (block._replace(text=re.sub(r"(?m)^# --- .*\n", "", block.text)) for block in blocks)
    return tuple(sorted(bare, key=place))


def _is_needed(block: Block, used: set[str], modules: set[str]) -> bool:
    """Other imports would hint at the solution."""
    if not isinstance(block.node, (ast.Import, ast.ImportFrom)):
        return False
    module = getattr(block.node, "module", None) or ""
    return module.partition(".")[0] in modules or bool(block.defines & used)


def _hollow(block: Block) -> str:
    """A function or a class without its bodies, private methods, comments and caches."""
    node = ast.parse(block.text).body[0]
    assert isinstance(node, _DEFINITIONS)
    lines = block.text.split("\n")

    def outline(part: ast.FunctionDef | ast.ClassDef) -> list[str]:
        indent, first = " " * part.col_offset, part.body[0]
        decorators = [ast.unparse(decorator) for decorator in part.decorator_list]
        kept = [f"{indent}@{decorator}" for decorator in decorators if "cache" not in decorator]
        if first.lineno == part.lineno:
            raise CourseError(f"the body of {part.name} must start on a line of its own")
        start = min(n.lineno for n in [first, *getattr(first, "decorator_list", [])])
        header = lines[part.lineno - 1 : start - 1]
        kept += [line for line in header if not line.lstrip().startswith("#")]
        if ast.get_docstring(part):
            kept += lines[first.lineno - 1 : first.end_lineno]
        members: list[str] = []
        for member in part.body if isinstance(part, ast.ClassDef) else ():
            if isinstance(member, ast.FunctionDef) and not _is_private(member.name):
                members += ["", *outline(member)]
            elif isinstance(member, ast.AnnAssign) and not _is_private(ast.unparse(member.target)):
                members += lines[member.lineno - 1 : member.end_lineno]
        if isinstance(part, ast.ClassDef):
            return kept + (members or [f"{indent}    pass"])
        return [*kept, f"{indent}    raise NotImplementedError"]

    return "\n".join(["", *outline(node), ""])


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")
