"""Model-written searches in several styles, and the edits that put a mistake into each."""

# ruff: noqa: E501

from typing import NamedTuple

IMPORTS = """
from math import inf
from searchlab import CHANCE, MAX, MIN, IllegalMove
"""

# A function for each player, from first move to last.
PAIRED = """
def high(game, s, d, ev, alpha, beta):
    if game.is_end(s): return game.utility(s), None
    if d == 0: return ev(s), None
    top, pick = -inf, None
    for m in game.actions(s):
        v = low(game, game.succ(s, m), d - 1, ev, alpha, beta)[0]
        if v > top: top, pick = v, m
        if top >= beta: return top, pick
        alpha = max(alpha, top)
    return top, pick

def low(game, s, d, ev, alpha, beta):
    if game.is_end(s): return game.utility(s), None
    if d == 0: return ev(s), None
    bottom, pick = inf, None
    for move in game.actions(s):
        v = high(game, game.succ(s, move), d - 1, ev, alpha, beta)[0]
        if v < bottom: bottom, pick = v, move
        if bottom <= alpha: return bottom, pick
        beta = min(beta, bottom)
    return bottom, pick

def solve(game, s, depth, ev):
    side = high if game.player(s) == MAX else low
    return side(game, s, depth, ev, -inf, inf)
"""

# Negamax, from last move to first.
NEGAMAX = """
def nega(game, s, d, ev, a, b, extra):
    c = 1 if game.player(s) == MAX else -1
    if game.is_end(s): return c * game.utility(s), None
    if d == 0: return c * ev(s), None
    best, pick = -inf, None
    moves = list(game.actions(s))[::-1]
    for m in moves:
        v = -nega(game, game.succ(s, m), d - 1, ev, -b, -a, extra)[0]
        if v > best: best, pick = v, m
        a = max(a, v)
        if a >= b: break
    return best, pick

def solve(game, s, depth, ev, extra=None):
    value, move = nega(game, s, depth, ev, -inf, inf, extra)
    return (value if game.player(s) == MAX else -value), move
"""

QUIESCENT = NEGAMAX.replace("return c * ev(s), None", "return calm(game, s, ev, a, b, extra), None")
QUIESCENT += """
def calm(game, t, ev, lo, hi, noisy):
    k = 1 if game.player(t) == MAX else -1
    if game.is_end(t): return k * game.utility(t)
    pat = k * ev(t)
    if pat >= hi: return hi
    lo = max(lo, pat)
    for n in game.actions(t):
        if noisy(t, n):
            w = -calm(game, game.succ(t, n), ev, -hi, -lo, noisy)
            if w >= hi: return hi
            lo = max(lo, w)
    return lo
"""

ORDERED = NEGAMAX.replace(
    "    for m in moves:",
    "    moves.sort(key=lambda m: -c * extra(game.succ(s, m)))\n    for m in moves:",
)

TIMED = NEGAMAX.replace(
    "    c = 1 if", "    if extra.remaining() <= 0: raise TimeoutError\n    c = 1 if"
)
TIMED += """
def deepen(game, s, ev, clock):
    depth, kept = 1, None
    try:
        while True:
            kept = solve(game, s, depth, ev, clock)
            depth += 1
    except TimeoutError:
        return kept
"""

TABLED = NEGAMAX.replace(
    "    best, pick = -inf, None\n",
    """    first, key = a, (s, d)
    if key in extra:
        kind, known = extra[key]
        if kind == "exact": return known, None
        if kind == "lower" and known >= b: return known, None
        if kind == "upper" and known <= a: return known, None
    best, pick = -inf, None
""",
).replace(
    "    return best, pick\n",
    """    extra[key] = ("upper" if best <= first else "lower" if best >= b else "exact"), best
    return best, pick
""",
)

DICE = """
def solve(game, s, d, ev, lazy):
    if game.is_end(s): return game.utility(s), None
    if d == 0: return ev(s), None
    moves = list(game.actions(s))[::-1]
    if game.player(s) == CHANCE:
        total = 0
        for m in moves:
            total += game.probability(s, m) * solve(game, game.succ(s, m), d - 1, ev, lazy)[0]
        return total, None
    worth = [solve(game, game.succ(s, n), d - 1, ev, lazy)[0] for n in moves]
    if lazy and game.player(s) == MIN: return sum(worth) / len(worth), None
    best = max(worth) if game.player(s) == MAX else min(worth)
    return best, moves[worth.index(best)]
"""

STAR = """
def star1(game, s, low, high, a=-inf, b=inf):
    if game.is_end(s): return game.utility(s), None
    if game.player(s) == CHANCE:
        done, rest = 0, 1
        for m in reversed(game.actions(s)):
            p = game.probability(s, m)
            rest -= p
            lo, hi = (a - done - rest * high) / p, (b - done - rest * low) / p
            v = star1(game, game.succ(s, m), low, high, lo, hi)[0]
            if v <= lo: return a, None
            if v >= hi: return b, None
            done += p * v
        return done, None
    up, best, pick = game.player(s) == MAX, None, None
    for m in game.actions(s):
        v = star1(game, game.succ(s, m), low, high, a, b)[0]
        if best is None or (v > best if up else v < best): best, pick = v, m
        a, b = (max(a, v), b) if up else (a, min(b, v))
        if a >= b: break
    return best, pick
"""

NIM = """
class BabyNim:
    def __init__(self, sticks): self.n = sticks
    def start(self): return (MAX, self.n)
    def player(self, s): return s[0]
    def actions(self, s): return [k for k in (1, 2) if k <= s[1]]
    def is_end(self, s): return s[1] == 0
    def utility(self, s): return 1 if s[0] == MIN else -1
    def succ(self, s, k):
        if k not in self.actions(s): raise IllegalMove(k)
        return (MIN if s[0] == MAX else MAX, s[1] - k)
"""

# Each function's assignment, its further parameters, and its body.
ENTRIES = {
    "alphabeta": ("adversarial", "", "solve(game, s, inf, None)"),
    "h_alphabeta": ("lookahead", ", d, ev", "solve(game, s, d, ev)"),
    "quiescence_search": ("lookahead", ", d, ev, noisy", "solve(game, s, d, ev, noisy)"),
    "ordered_alphabeta": ("lookahead", ", d, ev, hint", "solve(game, s, d, ev, hint)"),
    "transposition_search": ("lookahead", ", d, ev", "solve(game, s, d, ev, {})"),
    "iterative_deepening": ("lookahead", ", ev, clock", "deepen(game, s, ev, clock)"),
    "expectiminimax": ("chance", "", "solve(game, s, inf, None, False)"),
    "expectimax": ("chance", "", "solve(game, s, inf, None, True)"),
    "h_expectiminimax": ("chance", ", d, ev", "solve(game, s, d, ev, False)"),
    "star1": ("chance", "", ""),
    "BabyNim": ("adversarial", "", ""),
}


class Slip(NamedTuple):
    function: str
    code: str
    # All the names that it must get, and then each edit as 'old => new'.
    names: frozenset
    edits: tuple

    @property
    def assignment(self):
        return ENTRIES[self.function][0]

    def source(self):
        code, (_, more, body) = self.code, ENTRIES[self.function]
        for edit in self.edits:
            old, new = edit.split(" => ")
            assert old in code, old
            code = code.replace(old, new)
        entry = f"\ndef {self.function}(game, s{more}):\n    return {body}\n"
        return IMPORTS + code + entry * bool(body)


def slips(function, code, table):
    """A line of the table is the names, and each edit after a bar. `;;` starts a line of code."""
    rows = (line.strip().replace(";;", "\n").split(" | ") for line in table.strip().splitlines())
    return [Slip(function, code, frozenset(row[0].split()), tuple(row[1:])) for row in rows]


SLIPS = [
    *slips(
        "alphabeta",
        PAIRED,
        """
    value_without_a_move | -inf, inf) => -inf, inf)[0]
    move_without_a_value | -inf, inf) => -inf, inf)[1]
    pair_reversed | -inf, inf) => -inf, inf)[::-1]
    nothing_returned | return side( => side(
    state_for_move | pick = v, m;; => pick = v, game.succ(s, m);;
    pair_used_as_number | beta)[0] => beta)
    number_used_as_pair | game.utility(s), None => game.utility(s)
    none_used_as_value | top, pick = -inf => top, pick = None
    not_a_state | game.succ(s, m) => game.succ(m, s)
    move_of_another_state | v = low(game, game.succ(s, m), => s = game.succ(s, m); v = low(game, s,
    call_does_not_fit | ev, alpha, beta)[0] => ev, alpha)[0]
    recursion_outruns_the_game | game.succ(s, m), => s, | game.succ(s, move), => s,
    min_maximises | bottom, pick = inf => bottom, pick = -inf | v < bottom => v > bottom | if bottom <= alpha => if False | min(beta, bottom) => beta
    same_player_below_the_root | v = high( => v = low( | else low => else low
    max_assumed_at_root | else low => else high
    best_starts_at_zero | top, pick = -inf => top, pick = 0
    best_never_moves | bottom, pick = inf => bottom, pick = -inf
    finite_infinity | ev, -inf, inf => ev, -1000, 1000
    values_rounded | game.utility(s), None => int(game.utility(s)), None
    first_move_only | top >= beta => top <= beta
    one_move_left_out | for m in game.actions(s) => for m in game.actions(s)[1:]
    move_not_recorded | bottom, pick = v, move => bottom = v
    last_move_returned | return top, pick => return top, m
    last_tie_with_equal_cutoffs | v > top => v >= top
    cuts_for_one_player | alpha = max(alpha, top) => pass
    bound_overwritten | max(alpha, top) => v
    cutoff_on_own_bound | top >= beta => top <= alpha
    bound_of_wrong_player | beta = min(beta, bottom) => alpha = max(alpha, bottom)
    cutoff_returns_wrong_value | beta: return top => beta: return alpha
    negamax_window_not_swapped | ev, alpha, beta)[0] => ev, beta, alpha)[0]
    window_starts_narrow | ev, -inf, inf => ev, 0, inf
    finite_infinity never_cuts | bottom, pick = inf => bottom, pick = 999 | alpha, beta)[0] => -inf, inf)[0]
    max_assumed_at_root cuts_for_one_player | else low => else high | beta = min(beta, bottom) => pass
    """,
    ),
    *slips(
        "alphabeta",
        NEGAMAX,
        """
    pair_inside_pair | else -value), move => else -value, move), move
    index_for_move | pick = v, m => pick = v, game.actions(s).index(m)
    variable_unset | best, pick = -inf, None => best = 0
    max_and_min_swapped | == MAX else => == MIN else
    negamax_sign_at_root | else -value => else value
    value_negated_at_each_ply | v = -nega => v = nega
    utility_sign_follows_the_turn | c * game.utility => game.utility
    best_starts_at_zero | best, pick = -inf => best, pick = 0
    zero_taken_for_no_value | if v > best => if not best or v > best
    last_value_kept | return best, pick => return v, pick
    depends_on_scale | v > best => v > best + 0.01
    first_move_only | a >= b => a <= b
    moves_capped | [::-1] => [::-1][:10]
    first_move_returned | return best, pick => return best, moves[0]
    last_tie_with_equal_cutoffs | v > best => v >= best
    last_tie_with_fail_hard | if v > best: best, pick = v, m => if v >= a: pick = m | return best, pick => return min(a, b), pick
    never_cuts | b: break => b: continue
    no_deep_cutoffs | best, pick = -inf, None => best, pick, a = -inf, None, -inf
    bound_overwritten | max(a, v) => v
    cutoff_one_move_late | a = max(a, v);;        if a >= b: break => if a >= b: break;;        a = max(a, v)
    negamax_window_not_swapped | -b, -a, extra => b, a, extra
    null_window_trusted | -b, -a, extra => -b if m == moves[0] else -a - 1, -a, extra
    negamax_sign_at_root last_tie_with_equal_cutoffs | else -value => else value | v > best => v >= best
    min_node_misvalued | return best, pick => return (best if c > 0 else abs(best)), pick
    """,
    ),
    *slips(
        "h_alphabeta",
        PAIRED,
        """
    utility_of_unfinished_game | return ev(s) => return game.utility(s)
    one_ply_too_deep | d == 0 => d < 0
    one_ply_too_shallow | d == 0 => d <= 1
    rounds_for_plies | (s, m), d - 1 => (s, m), d
    depth_never_runs_out | d - 1 => d
    evaluates_finished_games | game.utility(s) => ev(s)
    ignores_the_evaluator | ev(s) => 0
    estimates_another_state | depth, ev, -inf => depth, lambda _: ev(s), -inf
    wrong_at_the_horizon | ev(s) => abs(ev(s))
    one_ply_too_deep best_starts_at_zero | d == 0 => d < 0 | top, pick = -inf => top, pick = 0
    """,
    ),
    *slips(
        "h_alphabeta",
        NEGAMAX,
        """
    estimate_sign_follows_the_turn | c * ev(s) => ev(s)
    depth_used_twice | d - 1 => d - 2 | d == 0 => d <= 0
    depth_shrinks_along_the_loop | d - 1 => (d := d - 1) | d == 0 => d <= 0
    depth_zero_searched | d == 0 => d <= 0 and extra is None | -a, extra) => -a, None) | inf, extra) => inf, 1)
    move_where_none_is_chosen | c * ev(s), None => c * ev(s), game.actions(s)[0]
    finished_root_searched | if game.is_end(s) => if game.is_end(s) and extra is None | -a, extra) => -a, None) | inf, extra) => inf, depth or None)
    """,
    ),
    *slips(
        "quiescence_search",
        QUIESCENT,
        """
    follows_quiet_moves | if noisy(t, n) => if not noisy(t, n)
    one_noisy_move_only | -lo, noisy) => -lo, lambda *_: False)
    estimate_sign_follows_the_turn | k * ev(t) => ev(t)
    evaluates_finished_games | k * game.utility(t) => k * ev(t)
    window_lost_at_the_horizon | ev, a, b, extra), None => ev, -inf, inf, extra), None
    standing_pat_sets_no_bound | if pat >= hi: return hi => pass
    never_stands_pat | if pat >= hi: return hi => if any(noisy(t, n) for n in game.actions(t)): pat = -inf
    move_of_another_state | noisy(t, n) => noisy(game.succ(t, n), n)
    """,
    ),
    *slips(
        "ordered_alphabeta",
        ORDERED,
        """
    hint_not_used | moves.sort( => sorted(moves,
    worst_move_first | -c * extra => c * extra
    same_order_for_both | -c * extra => extra
    orders_for_one_player | -c * extra => -(c > 0) * extra
    states_compared | -c * extra(game.succ(s, m)) => (-c * extra(game.succ(s, m)), game.succ(s, m))
    actions_compared | -c * extra(game.succ(s, m)) => (-c * extra(game.succ(s, m)), m)
    hint_used_as_value | c * ev(s) => c * extra(s)
    not_a_state | extra(game.succ(s, m)) => extra(m)
    """,
    ),
    *slips(
        "iterative_deepening",
        TIMED,
        """
    runs_past_the_clock | remaining() <= 0 => remaining() < 0
    crashes_when_time_is_up | except TimeoutError => except KeyError
    uses_interrupted_search | raise TimeoutError => return 0, None | while True => while clock.remaining() > 0 | except TimeoutError:;;        return kept => finally:;;        return kept
    older_result_returned | kept = solve(game, s, depth, ev, clock) => found = solve(game, s, depth, ev, clock); kept = kept or found
    depth_never_grows | depth += 1 => pass
    stops_deepening_early | depth += 1 => depth += 1;;            if depth > 3: return kept
    estimate_sign_follows_the_turn | c * ev(s) => ev(s)
    negamax_sign_at_root | else -value => else value
    last_tie_with_equal_cutoffs | v > best => v >= best
    """,
    ),
    *slips(
        "transposition_search",
        TABLED,
        """
    shallower_entry_reused | a, (s, d) => a, s
    hash_for_state | a, (s, d) => a, (hash(s), d)
    bound_cached_as_exact | kind == "exact" => kind
    flags_swapped | ("upper" if best <= first else "lower" if => ("lower" if best <= first else "upper" if
    flag_from_updated_alpha | best <= first => best <= a
    table_never_reused | if key in extra => if s in extra
    second_visit_misvalued | "exact": return known => "exact": return -known
    one_ply_too_deep | d == 0 => d < 0
    """,
    ),
    *slips(
        "expectiminimax",
        DICE,
        """
    sums_without_weights | += game.probability(s, m) * => +=
    ignores_probabilities | game.probability(s, m) => 1 / len(moves)
    one_term_of_the_sum | total += => total =
    total_starts_wrong | total = 0 => total = -inf
    one_probability_for_all | probability(s, m) => probability(s, moves[0])
    probability_of_a_choice | probability(s, m) => probability(game.succ(s, m), m)
    values_rounded | return total, => return round(total, 2),
    move_where_none_is_chosen | return total, None => return total, m
    chance_takes_the_minimum | == CHANCE => == "dice"
    chance_takes_the_maximum | == CHANCE => == "dice" | == MAX else => != MIN else
    player_averaged | lazy and game => game
    worst_move_returned | worth.index(best) => worth.index(max(worth))
    chance_node_misvalued | return total, => return total * total,
    """,
    ),
    *slips(
        "expectimax",
        DICE,
        """
    opponent_plays_well | lazy and game => False and game
    divides_by_the_wrong_count | / len(worth) => / 2
    samples_one_outcome | sum(worth) / len(worth) => __import__("random").choice([solve(game, game.succ(s, __import__("random").choice(moves)), d, ev, lazy)[0]]) | n in moves] => n in moves if game.player(s) == MAX]
    integer_division ignores_probabilities | / len(worth) => // len(worth) | game.probability(s, m) => 1 / len(moves)
    """,
    ),
    *slips(
        "h_expectiminimax",
        DICE,
        """
    rolls_use_no_depth | (s, m), d - 1 => (s, m), d
    no_horizon_at_chance | d == 0 => d <= 0 and game.player(s) != CHANCE
    rolls_use_no_depth ignores_probabilities | (s, m), d - 1 => (s, m), d | game.probability(s, m) => 1 / len(moves)
    """,
    ),
    *slips(
        "star1",
        STAR,
        """
    unseen_share_wrong | rest -= p => rest = 1 - p
    window_not_rescaled | ) / p => )
    seen_outcomes_ignored | - done - => -
    chance_cuts_one_way | if v >= hi: return b, None => pass
    chance_cutoff_returns_wrong_value | return a, None => return v, None | return b, None => return v, None
    bounds_assumed | rest * high => rest | rest * low => rest * -1
    outcomes_get_no_window | high, lo, hi) => high)
    unseen_outcomes_ignored | rest -= p => rest = 0
    sums_without_weights | done += p * v => done += v
    last_tie_with_fail_hard | v > best if => v >= best if
    """,
    ),
    *slips(
        "BabyNim",
        NIM,
        """
    state_not_hashable | (MAX, self.n) => [MAX, self.n]
    games_share_state | self.n = sticks => BabyNim.n = sticks
    players_exchanged | (MAX, self.n) => (MIN, self.n)
    not_a_player | return s[0] => return int(s[0] == MAX)
    turn_out_of_step | MIN if s[0] == MAX else MAX, => s[0],
    legal_move_missing | k <= s[1] => k < s[1] or k == s[1] == 1
    illegal_move_offered | (1, 2) => (1, 2, 3)
    refuses_with_another_error | IllegalMove(k) => KeyError(k)
    ends_too_soon | s[1] == 0 => s[1] <= 1
    ends_too_late | s[1] == 0 => s[1] < 0
    utility_on_another_scale | else -1 => else 0
    nim_last_stick_loses nim_accepts_illegal_move | s[0] == MIN => s[0] == MAX | not in self.actions(s) => > s[1]
    """,
    ),
]
