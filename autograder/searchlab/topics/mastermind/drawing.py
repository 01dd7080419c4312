"""Codes as text."""

from __future__ import annotations

from searchlab.mastermind import Code
from searchlab.text import show
from searchlab.topics.mastermind.cases import CodesCase


def draw_codes(case: CodesCase) -> str:
    if "codes" in case:
        return f"codes = {show(case['codes'])}"
    return f"codes = all_codes(colours={case['colours']}, pegs={case['pegs']})"


def draw_candidates(case: CodesCase) -> str:
    if len(case["candidates"]) == case["colours"] ** case["pegs"]:
        return draw_codes(case).replace("codes =", "candidates =")
    return f"candidates = {show(case['candidates'])}"


def spell(code: Code) -> str:
    return ("" if max(code) < 10 else ",").join(map(str, code))
