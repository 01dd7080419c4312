"""Makes mutants of a reference, each with one small change, using cosmic-ray's operators."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple

from branchmark.course import Assignment
from branchmark.course.code import Block, reach, read_blocks
from branchmark.errors import MissingExtra

# The slips that people make. The other pairs, such as + for <<, only add mutants that crash.
_ARITHMETIC = "Add_Sub Sub_Add Mul_Add Mul_Div Div_Mul Div_FloorDiv FloorDiv_Mul Mod_FloorDiv"
_BITS = "Pow_Mul BitAnd_BitOr BitOr_BitAnd BitXor_BitAnd LShift_RShift RShift_LShift"
_COMPARISONS = "Eq_NotEq NotEq_Eq Is_IsNot IsNot_Is Lt_LtE Lt_Gt LtE_Lt LtE_GtE Gt_GtE Gt_Lt"
_OPERATORS = [
    *(f"ReplaceBinaryOperator_{pair}" for pair in f"{_ARITHMETIC} {_BITS}".split()),
    *(f"ReplaceComparisonOperator_{pair}" for pair in f"{_COMPARISONS} GtE_Gt GtE_LtE".split()),
    *(f"ReplaceUnaryOperator_Delete_{name}" for name in ("USub", "Invert", "Not")),
    "AddNot",
    "NumberReplacer",
    "RemoveDecorator",
    "ReplaceAndWithOr",
    "ReplaceOrWithAnd",
    "ReplaceBreakWithContinue",
    "ReplaceContinueWithBreak",
    "ReplaceFalseWithTrue",
    "ReplaceTrueWithFalse",
    "ZeroIterationForLoop",
]


class Mutant(NamedTuple):
    # The top-level name that holds the change.
    within: str
    line: int
    before: str
    after: str
    source: str
    # The graded functions that it can affect.
    functions: list[str]


@cache
def _operators() -> list[Any]:
    try:
        from cosmic_ray.operators.provider import OperatorProvider
    except ImportError as error:
        raise MissingExtra("mutants", "--mutants") from error
    provider: Any = OperatorProvider
    return [provider()[name]() for name in _OPERATORS]


def mutants_of(assignment: Assignment, spared: Collection[str] = ()) -> list[Mutant]:
    """Every distinct mutant of what the graded functions use, apart from the names `spared`."""
    blocks = read_blocks(assignment.reference)
    reached = {name: reach(blocks, [name]) for name in assignment.functions}
    mutants = []
    for index, block in enumerate(blocks):
        functions = [name for name, names in reached.items() if names & block.defines]
        if not functions or block.defines & set(spared):
            continue
        above, below = (
            "".join(b.text for b in part) for part in (blocks[:index], blocks[index + 1 :])
        )
        for text in _mutations(block):
            pairs = zip(block.text.split("\n"), text.split("\n"))
            line, (old, new) = next(
                (n, p) for n, p in enumerate(pairs, 1) if p[0].split() != p[1].split()
            )
            line += above.count("\n")
            source = above + text + below
            mutants.append(
                Mutant(min(block.defines), line, _tidy(old), _tidy(new), source, functions)
            )
    return sorted(mutants, key=lambda mutant: mutant.line)


def _mutations(block: Block) -> Iterator[str]:
    operators = _operators()
    from cosmic_ray.ast import ast_nodes, get_ast
    from cosmic_ray.mutating import mutate_code

    library: Any = (ast_nodes, get_ast, mutate_code)
    walk, parse, mutate = library
    nodes = list(walk(parse(block.text)))
    seen = {_meaning(block.text)}
    for operator in operators:
        places = sum(1 for node in nodes for _ in operator.mutation_positions(node))
        for place in range(places):
            text = mutate(block.text, operator, place)
            meaning = text and _meaning(text)
            if meaning and meaning not in seen:
                seen.add(meaning)
                yield text


def _meaning(text: str) -> str | None:
    """The code without its annotations, which do not run. None if it does not parse."""
    try:
        tree = ast.parse(text)
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        for name in ("annotation", "returns"):
            if hasattr(node, name):
                setattr(node, name, None)
    return ast.dump(tree)


def _tidy(line: str) -> str:
    return " ".join(line.split())
