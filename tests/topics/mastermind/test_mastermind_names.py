import pytest
from topics.naming_trials import names_for, slips_in

SCORE = """
def score(guess, code):
    own, other, exact, inexact = list(guess), list(code), 0, 0
    for at in range(len(code)):
        if own[at] == other[at]:
            exact, own[at], other[at] = exact + 1, "own", "other"
    for peg in own:
        if peg in other:
            inexact += 1
            other.remove(peg)
    return exact, inexact
"""
ELIMINATE = """
def eliminate(candidates, guess, reply):
    left = []
    for code in candidates:
        black, white = score(guess, code)
        if black == reply[0] and white == reply[1]:
            left.append(code)
    return left
"""
PLAY = """
def play_first_consistent(codes, ask):
    left = list(codes)
    while True:
        guess = left[0]
        reply = ask(guess)
        if reply[0] == len(guess): return guess
        left = [code for code in left if score(guess, code) == reply]
"""
GUESS = """
def minimax_guess(codes, candidates):
    best, least = None, 10**9
    for guess in codes:
        groups = Counter(score(guess, code) for code in candidates)
        worst = max(groups.values())
        if worst <= least:
            best, least = guess, worst
    return best
"""
SLIPS = [
    *slips_in(
        "score",
        SCORE,
        ("duplicates_counted_twice", "other.remove(peg)", "pass"),
        ("counts_swapped", "n exact, inexact", "n inexact, exact"),
        (
            "repeats_undercounted",
            "if peg in other",
            "if peg in other and own.count(peg) < 2",
        ),
        ("exact_also_inexact", '"own", "other"', "None, None"),
        ("exact_taken_off_twice", "n exact, inexact", "n exact, inexact - exact"),
        ("inexact_never_counted", "inexact += 1", "pass"),
        ("only_four_pegs", "len(code)", "4"),
        ("code_is_assigned_to", "list(guess)", "guess"),
        ("reply_not_a_pair", "n exact, inexact", "n exact + inexact"),
    ),
    *slips_in(
        "eliminate",
        ELIMINATE,
        ("either_count_will_do", " and ", " or "),
        ("ignores_exact", "black == reply[0] and ", ""),
        (
            "compares_totals",
            "black == reply[0] and white == reply[1]",
            "black + white == sum(reply)",
        ),
        ("counts_swapped", "black, white =", "white, black ="),
        ("keeps_no_code", "black == reply[0] and white == reply[1]", "[black, white] == reply"),
        ("keeps_every_code", "return left", "return candidates[:]"),
        ("guess_always_kept", "if black", "if code == guess or black"),
        ("stops_at_first_fit", "return left", "return left[:1]"),
        ("returns_no_list", "return left", "return iter(left)"),
        ("fails_with_none_left", "return left", "return left or None"),
        ("changes_its_lists", "return left", "candidates[:] = left; return left"),
        (
            "repeats_misjudged",
            "score(guess, code)",
            "(b := sum(map(eq, guess, code))), sum(p in code for p in guess) - b",
        ),
    ),
    *slips_in(
        "play_first_consistent",
        PLAY,
        ("guesses_after_the_win", "reply[0] == len(guess)", "reply == [len(guess), 0]"),
        ("four_pegs_assumed", "len(guess)", "4"),
        ("stops_at_right_colours", "reply[0] ==", "sum(reply) =="),
        ("stops_without_inexact", "reply[0] == len(guess)", "reply[1] == 0"),
        ("returns_something_else", "return guess", "return reply"),
        ("asks_twice", "reply[0] ==", "ask(guess)[0] =="),
        ("repeats_its_guess", "left = [code", "rest = [code"),
        ("picks_another_fit", "left[0]", "left[-1]"),
        ("ignores_inexact", "score(guess, code) == reply", "score(guess, code)[0] == reply[0]"),
        ("forgets_earlier_replies", "code in left if", "code in codes if"),
    ),
    *slips_in(
        "minimax_guess",
        GUESS,
        ("groups_all_codes", "in candidates", "in codes"),
        ("groups_by_part_of_reply", "score(guess, code)", "score(guess, code)[0]"),
        ("fewest_replies", "max(groups.values())", "len(groups)"),
        ("same_end_of_the_list", "best, least = guess, worst", "best = guess"),
        ("returns_more_than_the_guess", "return best", "return best, least"),
        ("largest_worst_case", "max(groups", "-max(groups"),
        ("smallest_best_case", "max(groups", "min(groups"),
        ("guesses_only_candidates", "guess in codes", "guess in candidates"),
        ("wrong_with_few_candidates", "return best", "return best if candidates[1:] else None"),
    ),
]


@pytest.mark.parametrize("function, code, names", SLIPS)
def test_a_slip_gets_its_own_names_and_no_other(function, code, names):
    assert names_for("mastermind", function, code) == names
