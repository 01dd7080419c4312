"""The mistakes that can be named in any path search or problem class."""

from __future__ import annotations

from searchlab.checking.base import catalogue_of

_CRASHES = catalogue_of(
    not_a_state=(
        "Something that is not a state is used as one",
        "Print what you pass to the problem or the heuristic. Check the order in which you unpack"
        " each successor and each entry of your frontier.",
    ),
    compares_states=(
        "States are compared for order, which they need not allow",
        "Python compares tuples item by item. When two priorities are equal, what is compared"
        " next?",
    ),
    compares_actions=(
        "Actions are compared for order, which they need not allow",
        "Python compares tuples and lists item by item. When two costs are equal, what is compared"
        " next?",
    ),
    compares_entries=(
        "Two objects that have no order are compared",
        "A heap or a sort compares tuples item by item. When two priorities are equal, what is"
        " compared next?",
    ),
    compares_unlike_things=(
        "Values of different kinds are compared for order",
        "Print both sides. Does every entry hold the same things in the same places, and does each"
        " call return the kind of value that its caller expects?",
    ),
    none_used_as_value=(
        "None is used as if it were a value",
        "Find where it came from: a call that found nothing or has no `return`, a first value, or"
        " a method such as `append` or `reverse`, which returns None.",
    ),
    unhashable_key=(
        "A value that cannot be hashed is used as a key",
        "A state, and whatever goes in a set, must not be or hold a list, a set or a dict.",
    ),
    unpacks_wrongly=(
        "A value is unpacked into the wrong number of parts",
        "Print it just before that line. Count the parts of a successor, of each entry that you"
        " push, and of each `return`.",
    ),
    state_taken_apart=(
        "A bare state is treated as if it had parts",
        "A state may be anything. Check where your code holds a state, and where an entry or a"
        " node that has a state in it.",
    ),
    joins_unlike_things=(
        "Arithmetic or `+` is used on values that do not go together",
        "Print both sides. Is one an action, a state or a pair, where you meant a number or a"
        " list?",
    ),
    missing_entry=(
        "A state is looked up where it is not stored",
        "Print that state. Is it the start, one that is met for the first time, or one that you"
        " have already removed?",
    ),
    name_without_value=(
        "A variable is read before it has a value",
        "Check its spelling and its import. An inner function that assigns to an outer variable"
        " needs `nonlocal`.",
    ),
    no_such_attribute=(
        "An object is asked for a method or a field that it does not have",
        "Print its type. Is it the object that you meant, and is the name spelt as that type"
        " has it?",
    ),
    wrong_arguments=(
        "A call does not give the arguments that its function takes",
        "Compare the call with the function's signature.",
    ),
    method_not_called=(
        "A function is used in place of its result",
        "Look for a name that lacks its parentheses.",
    ),
    changed_while_looping=(
        "A collection is changed while a loop runs over it",
        "Loop over a copy, or gather the changes and make them afterwards.",
    ),
    stuck_after_goal=(
        "The search gets as far as a goal, and is then stuck in a loop that expands nothing",
        "Look first at the loop that builds the path. Does each turn move to a parent, and can the"
        " parents form a cycle, as when the start is given one?",
    ),
    stuck_before_start=(
        "The search is stuck before it has expanded the start",
        "Print the limit or bound of each round. Does it rise, does it let the start in, and is an"
        " empty path taken for a success?",
    ),
)

_CORNERS = catalogue_of(
    keeps_state=(
        "Something is kept from one call to the next",
        "A default argument such as `path=[]` is made once, and so is a variable outside the"
        " function. What does it hold when the second call begins?",
    ),
    empties_successors=(
        "The problem's list of successors is changed",
        "The list of successors may be the problem's own. Loop over it, or change a copy.",
    ),
    drops_falsy_state=(
        "A state that counts as false is taken for no state",
        "A state may be 0, '' or (). Look for a test of a state's truth, as in `if state:`.",
    ),
    drops_falsy_action=(
        "An action that counts as false is taken for no action",
        "An action may be 0. Look for a test of an action's truth, as in `if action:`.",
    ),
    hash_for_state=(
        "A state's hash is stored in place of the state",
        "Different states can have the same hash. What does a set do about that, when it holds the"
        " states themselves?",
    ),
    start_never_tested=(
        "The start is never tested for being a goal",
        "Trace a problem whose start is a goal. Which states reach your goal test?",
    ),
    empty_path_mishandled=(
        "A start that is a goal is noticed, but the empty path does not come back",
        "That path has no actions, and `[]` counts as false. Trace it from the goal test to the"
        " last `return`.",
    ),
    lone_start_mishandled=(
        "A start that is the goal is noticed, but does not come back as the only waypoint",
        "Trace that case from the goal test to the `return`, and compare it with the handout.",
    ),
    empty_list_for_no_path=(
        "An empty list is returned when there is no path",
        "The empty list says that the start is a goal. The handout gives another value for no"
        " path.",
    ),
    false_path=(
        "A path that reaches no goal is returned when there is none",
        "Look at what your search returns once it has nothing left to try.",
    ),
    other_value_for_no_path=(
        "A marker of your own is returned when there is no path",
        "The caller knows only the value that the handout gives for no path. Look at your last"
        " `return`.",
    ),
    crashes_without_a_path=(
        "With no path, the search pops from something that is empty",
        "What should happen when every reachable state has been expanded, and none was a goal?",
    ),
    assumes_a_path=(
        "The code works only if the search finds a goal",
        "What does the line that failed take for granted, when the search has run out of states?",
    ),
    deepens_for_ever=(
        "Rounds go on and on when there is no path",
        "How can a round tell that a deeper one would find nothing new?",
    ),
    drops_free_actions=(
        "An action that costs 0 is dropped",
        "A cost may be 0. Look for a test of a cost's truth, as in `if cost:`.",
    ),
    charges_for_free_action=(
        "An action that costs 0 is counted as costing more",
        "A cost may be 0. Look for a default or a least value that takes its place.",
    ),
    finite_infinity=(
        "A large number stands in for infinity",
        "A path may cost more than any number that you pick. Python has `math.inf`.",
    ),
    rounds_costs=(
        "Costs are rounded, or a small difference between them is ignored",
        "A very small difference can decide which path is cheapest. Add the costs up as they are.",
    ),
    rounds_priority=(
        "Priorities are rounded, or a small difference between them is ignored",
        "Costs and estimates need not be whole numbers, and a small difference decides which state"
        " is next.",
    ),
    depth_limit_capped=(
        "The search gives up at a fixed depth",
        "A goal may be any number of actions away. What should end the search, if not a count?",
    ),
    frontier_capped=(
        "The search gives up when there are many states to try",
        "A state may have any number of actions. Look for a limit of your own on the frontier or"
        " on the steps.",
    ),
)

_ANSWERS = catalogue_of(
    path_reversed=(
        "The path comes in reverse order",
        "A path that is built from the goal back to the start is not yet the answer.",
    ),
    path_starts_with_placeholder=(
        "The path begins with something that is not an action",
        "No action leads to the start. What does your path hold for it?",
    ),
    last_action_missing=(
        "The path leaves out its last action",
        "At the moment that you find the goal, is the action that reaches it in the path yet?",
    ),
    first_action_missing=(
        "The path leaves out its first action",
        "Look at where your walk back through the parents stops, and at any slice of the path.",
    ),
    actions_shifted=(
        "Each action in the path is one place out",
        "Is a state stored with the action that reaches it, or with its parent's?",
    ),
    action_repeated=(
        "An action at one end of the path is there twice",
        "Trace a path of two actions, and note each line that adds to it.",
    ),
    one_action_only=(
        "Only one action of the path comes back",
        "Trace a path of three actions. Where should each be joined to the others?",
    ),
    action_taken_apart=(
        "Each action is split into pieces as it joins the path",
        "`+=`, `extend` and `list` loop over what they are given. An action is one item.",
    ),
    returns_states=(
        "The path lists states, not actions",
        "Each successor comes with the action that reaches it. Keep that as well as the state.",
    ),
    returns_no_actions=(
        "The search reports a cost or a success, but not the path",
        "The caller wants the actions. Where could your search keep them as it goes?",
    ),
    returns_an_iterator=(
        "The path comes back as an iterator",
        "`reversed` and `map` do not give lists.",
    ),
    path_wrapped=(
        "The path comes back inside another list or tuple",
        "Return the actions alone, and nothing that your search kept beside them.",
    ),
    actions_wrapped=(
        "Each action in the path is inside another list or tuple",
        "Print your path. It should be one flat list, with the actions and nothing else.",
    ),
    path_comes_back_empty=(
        "The search comes to the goal, but its path comes back empty",
        "Print the path at the goal, and again at the end. If it was stored without a copy, it is"
        " undone as the search backs out. If it was empty then too, nothing adds to it.",
    ),
    found_path_lost=(
        "The search comes to the goal, but never hands back a path",
        "Print at your goal test. If it fires, follow its result through every caller, and"
        " remember that `[]` counts as false. If not, what keeps the goal from reaching it?",
    ),
    abandoned_actions_in_path=(
        "The path also holds actions of branches that were left behind",
        "One list is serving several branches. Take an action out when you back up, or give each"
        " branch its own copy.",
    ),
    action_and_parent_disagree=(
        "A state's action and its parent come from different routes",
        "When a second route reaches a state, all that is stored about its route must change"
        " together, or not at all.",
    ),
)

_FRONTIERS = catalogue_of(
    start_never_expanded=(
        "The search gives up before it has expanded the start",
        "Trace the first turn. Is the start on the frontier, is it already marked, and does the"
        " first limit or bound end the search?",
    ),
    only_start_expanded=(
        "The search never gets beyond the start",
        "Follow one successor of the start. Is it queued, is it skipped as already seen when it"
        " comes out, or has the search returned by then?",
    ),
    never_backs_up=(
        "One path is followed, and no other is ever tried",
        "Trace a graph in which your first choice is a dead end. Where are the other choices kept,"
        " and does a failed branch end the search?",
    ),
    successors_dropped=(
        "Some branches are never tried, even in a tree",
        "Check what is inside your loop over the successors, and every `return` and `break` that"
        " can run before the frontier is empty.",
    ),
    known_state_ends_search=(
        "Meeting a state a second time makes the search drop others",
        "A state that was seen before should be passed over. Does your code leave the loop there?",
    ),
    wrong_frontier=(
        "The frontier is emptied from the wrong end",
        "Depth-first search takes the newest state, and breadth-first search the oldest. Which does"
        " yours take?",
    ),
    orders_by_cost=(
        "The cheapest path is always extended first",
        "That is uniform-cost search. Costs play no part in this search's order.",
    ),
    ignores_priority=(
        "States are taken by when they were reached, not by priority",
        "A stack or a plain queue does not look at priorities. What decides which entry comes out?",
    ),
    highest_first=(
        "The state with the highest priority value is taken first",
        "The lowest should be. Check your signs, and which end of a sorted list you take from.",
    ),
    orders_by_state=(
        "The frontier is ordered by the states themselves",
        "A heap compares tuples item by item. What comes first in yours?",
    ),
    queue_out_of_order=(
        "The queue does not give back even the start's successors in order",
        "A list is a heap only if every push and every pop goes through `heapq`. Check both, and"
        " what you give as the priority.",
    ),
    counts_actions=(
        "Paths are compared by their number of actions",
        "Two cheap actions can cost less than one dear one. What does your search add up, and does"
        " that sum decide?",
    ),
    last_edge_priority=(
        "Only the last action's cost is counted",
        "Print the cost that you use for each state, and compare it with the cost of the whole"
        " path.",
    ),
    stores_last_cost=(
        "A state hands on only its last action's cost as its g",
        "Print the g that you store with each state, beside the one in its priority.",
    ),
    last_cost_left_out=(
        "A state's priority leaves out the cost of the action that reaches it",
        "Print each priority as it is pushed. Is its g the parent's, or the new state's?",
    ),
    cost_counted_twice=(
        "Part of a path's cost is counted more than once",
        "Print g and the priority along one path. Each action's cost should be in them once.",
    ),
    siblings_costs_added=(
        "A path is also charged for the actions that were tried before it",
        "Does the cost of the current state change as your loop goes over its successors?",
    ),
    ignores_heuristic=(
        "The heuristic is ignored",
        "Your search takes states in an order that only the costs decide. Where does h enter the"
        " priority, and of which state?",
    ),
    orders_by_h=(
        "States are ordered by h alone",
        "That is greedy search. What does this search know about the path so far?",
    ),
    greedy_counts_cost=(
        "Greedy search adds the path cost to h",
        "That is A*. Greedy search does not care what has been spent.",
    ),
    greedy_counts_last_cost=(
        "Greedy search adds the last action's cost to h",
        "Greedy search does not care what anything costs.",
    ),
    estimates_added_up=(
        "The estimates along a path are added up",
        "A state's h already speaks for all the way from there to a goal. Print each priority.",
    ),
    heuristic_of_parent=(
        "A state is ranked by its parent's h",
        "Check which state you pass to the heuristic when you work out a successor's priority.",
    ),
    h_added_into_g=(
        "The heuristic is added into the path cost",
        "Print g along one path. It should be the sum of the actions' costs and nothing else.",
    ),
    heuristic_subtracted=(
        "The heuristic is subtracted from the path cost",
        "f estimates the cost of the whole path: the part so far, and the part to come.",
    ),
    inflates_h=(
        "The heuristic is scaled up",
        "A heuristic that is multiplied, even by a little, can overestimate. Compare your"
        " priorities with the handout's f.",
    ),
    deflates_h=(
        "The heuristic is scaled down",
        "It then guides the search less, and more is expanded. Compare your priorities with the"
        " handout's f.",
    ),
    ignores_weight=(
        "The weight has no effect on the order",
        "Your search expands what plain A* would. Which part of f should the weight multiply?",
    ),
    weight_on_g=(
        "The weight favours g, not h",
        "A larger weight should make the search greedier. Which part of f should it multiply?",
    ),
    weight_rounded=(
        "The weight is rounded to a whole number",
        "A weight may be 1.5. Use it as it is given.",
    ),
    stops_at_generation=(
        "The search stops when a goal is generated",
        "The first path to reach a goal need not be the cheapest. When can you be sure that nothing"
        " cheaper is still waiting?",
    ),
    searches_on_past_goal=(
        "The search goes on after it has come to a goal",
        "Nothing that is still waiting can give a better answer. How does finding a goal stop your"
        " loop, or tell the calls above it to stop?",
    ),
    keeps_first_route=(
        "The first route to a queued state is kept",
        "Trace a state that is reached a second time, more cheaply, while it is still on the"
        " frontier.",
    ),
    parent_not_updated=(
        "A cheaper route changes a state's cost, but not its path",
        "Trace a state that is reached a second time, more cheaply. What else is stored about it?",
    ),
    cost_not_updated=(
        "A cheaper route moves a state up the queue, but its old g is used afterwards",
        "Trace a state that is reached a second time, more cheaply. Which g do its successors get?",
    ),
    worse_route_overwrites=(
        "A worse route overwrites a better one",
        "Trace a state that is reached a second time, by a worse route. Which path does your search"
        " keep?",
    ),
    prefers_dearer_route=(
        "Of two routes to a state, the dearer is kept",
        "Check the direction of the comparison between the new cost and the stored one.",
    ),
    compares_g_with_f=(
        "One route's g is compared with another's f",
        "When a queued state is reached again, check that both sides of your comparison measure the"
        " same thing.",
    ),
    other_priority_on_update=(
        "A state that is reached again gets too low a priority",
        "Compare the priority that you give a new state with the one that you give after finding a"
        " cheaper route.",
    ),
    broken_heap=(
        "Once an entry gets cheaper, the queue is out of order",
        "A heap does not notice that an entry was changed or removed. Push a new entry and skip the"
        " old one, or put the heap in order again.",
    ),
)

_REPEATS = catalogue_of(
    successors_asked_twice=(
        "A state's successors are asked for twice running",
        "Each call is an expansion. Ask once, and keep the result while you need it.",
    ),
    no_visited_set=(
        "Nothing stops the search from going round a cycle",
        "Trace your search round a cycle. What tells it that it has been there before, and is that"
        " stored in the form in which it is looked up?",
    ),
    forgets_older_states=(
        "Only the latest states are remembered, so a longer cycle is followed for ever",
        "Trace a cycle of three states. What does your search still know when it comes round?",
    ),
    remembers_only_the_path=(
        "A state that was expanded is expanded again when another path reaches it",
        "Your search avoids cycles, but one branch does not know what another has done. Is the"
        " record of states shared, and is anything taken out of it?",
    ),
    start_not_marked=(
        "The start is not marked as seen",
        "Trace an action that leads back to the start. Where do all the other states get marked?",
    ),
    expands_twice=(
        "A state is checked only before it is pushed, so it is expanded twice",
        "A state can be pushed twice before it is first popped. What happens at the second pop?",
    ),
    stale_entry=(
        "An old queue entry is expanded again",
        "A state can be in the queue twice. What does your search do when the second entry comes"
        " out?",
    ),
    equal_route_requeued=(
        "A route that is only as good as the last gets a state expanded again",
        "Trace two routes of the same cost to one state. Which of your comparisons lets a tie"
        " through?",
    ),
)

_ONE_PATH = catalogue_of(
    never_unmarks=(
        "A state stays marked after the search has backed out of it",
        "A state that was reached by a poor path may also lie on the best one. When should its mark"
        " be removed?",
    ),
    first_path_wins=(
        "Backtracking keeps the first path that it finds",
        "Trace a graph with two paths to the goal, the cheaper one second.",
    ),
    last_path_wins=(
        "Backtracking keeps the last path that it finds",
        "Trace a graph with two paths to the goal, the cheaper one first. Is the best cost kept up"
        " to date, and compared?",
    ),
    keeps_dearest_path=(
        "Backtracking keeps the dearest path",
        "Check the direction of the comparison with the best so far.",
    ),
    not_depth_first=(
        "A frontier of many paths stands in for backtracking",
        "Backtracking holds one path, and finishes all that follows from it before it tries"
        " another.",
    ),
    never_deepens=(
        "The search does not begin again from the start in rounds",
        "Give a depth-first search a limit that starts low, and call it in a loop. Each round"
        " expands its states anew.",
    ),
    rounds_get_no_deeper=(
        "Round follows round, but none gets deeper",
        "Print the limit or bound of each round. Does it rise, does a state that just meets it get"
        " in, and is anything still marked from the round before?",
    ),
    rounds_end_too_soon=(
        "The rounds end before any has got as far as the goal",
        "How does a call tell its caller that it was cut off? Is anything still marked from the"
        " round before?",
    ),
    dead_end_hides_cutoff=(
        "A dead end hides that another branch was cut off",
        "One branch that was cut off is reason enough for another round. How do you combine what"
        " the successors report?",
    ),
    limit_skips_depths=(
        "The depth limit rises by more than one",
        "With the limit two deeper, which of two goals at different depths is found first?",
    ),
    first_limit_too_deep=(
        "The first round goes too deep",
        "Trace the first round on a line of states. Check the first limit, and the test against"
        " it.",
    ),
    round_repeated=(
        "A round is run more than once with the same limit",
        "Keep the result of a round, and do not call it again to get the path.",
    ),
    bound_rises_by_one=(
        "The bound rises by a fixed step each round",
        "Costs may be of any size, and need not be whole. Which f values did the last round turn"
        " back at?",
    ),
    bound_jumps_to_largest=(
        "The next bound is the largest f that was cut off",
        "A bound above the cheapest cost lets a dearer path be found first.",
    ),
    bound_from_one_branch=(
        "The next bound is an f that was cut off, but not the smallest",
        "Every branch that is cut off has a say in the next bound. How do you combine them?",
    ),
    bound_overshoots=(
        "The next bound is above the smallest f that was cut off",
        "Print each bound beside the f values that the round before turned back at.",
    ),
    bound_rounded=(
        "The bound is rounded, or has some slack",
        "Costs need not be whole numbers. Any slack in the bound lets a dearer path be found"
        " first.",
    ),
    goal_before_bound=(
        "A goal is accepted before its f is compared with the bound",
        "Trace a goal that is one dear action away, and two cheap ones.",
    ),
)

_BEAMS = catalogue_of(
    beam_too_wide=(
        "Every candidate is expanded, whatever the width",
        "Print the size of each beam. Where are the worst candidates dropped?",
    ),
    beam_of_another_width=(
        "The beam does not hold as many states as its width",
        "Print the size of each beam beside the width, and check the end of your slice.",
    ),
    beam_keeps_worst=(
        "The beam keeps the highest h",
        "A low h means near the goal. Check the direction of your sort.",
    ),
    beam_counts_cost=(
        "The beam is chosen by cost as well as h",
        "The handout ranks the candidates by one number only. Check the key of your sort.",
    ),
    beam_not_sorted=(
        "The beam keeps candidates by their place in the list, not by h",
        "Are they sorted by h before they are cut, and is the result of the sort kept?",
    ),
    beam_cut_for_each_parent=(
        "Each state's successors are cut down by themselves",
        "All the candidates of a layer compete for the same places. When do you cut?",
    ),
    beam_not_in_layers=(
        "A state of the next layer is expanded before this beam is finished",
        "A beam search expands every state of one beam before it chooses the next.",
    ),
    beam_holds_duplicates=(
        "One state takes two places in the beam",
        "Trace a state that two members of the beam both lead to.",
    ),
    dropped_state_barred=(
        "A dropped candidate can never return",
        "Only a state that has been in a beam is barred from later ones. When do you mark a state?",
    ),
    old_state_takes_a_place=(
        "A state from an earlier beam takes a place that then goes unused",
        "Which comes first in your code: leaving out old states, or cutting to the width?",
    ),
)

_WAYPOINTS = catalogue_of(
    returns_moves=(
        "The path lists moves, not waypoints",
        "A straight line at any angle is not one of the grid's actions. Return the cells.",
    ),
    start_left_out=(
        "The waypoints leave out the start",
        "Look at where your walk back through the parents stops.",
    ),
    goal_left_out=(
        "The waypoints leave out the goal",
        "Look at where your walk back through the parents begins.",
    ),
    sight_not_checked=(
        "A short cut is taken without a line of sight",
        "Check which two cells you pass to `line_of_sight`. They should be the ends of the new"
        " line.",
    ),
    no_short_cuts=(
        "Every waypoint is a neighbour of the last",
        "That is plain A*. When you reach a cell, ask whether the parent of the cell you came from"
        " can see it, and store the parent that you chose.",
    ),
    smooths_afterwards=(
        "The path is straightened only after the search",
        "That is A* with smoothing, which keeps the route that grid moves chose. Theta* asks for a"
        " line of sight as it reaches each cell, so that g is the length of the straight path.",
    ),
    manhattan_estimate=(
        "The estimate is the Manhattan distance",
        "A path may run at any angle, so that can overestimate. What is the least that is left?",
    ),
    path_length_lost=(
        "Cells are ranked by their distance from the goal, and the path so far hardly counts",
        "Print g and h along a straight row. Are both lengths, in the same units? After a short"
        " cut, how long is the new line?",
    ),
    short_cut_not_counted=(
        "A short cut changes a cell's parent, but g is still that of grid moves",
        "After a short cut, g is the new parent's g plus the length of the new line.",
    ),
    cell_expanded_again=(
        "A cell is expanded again, with no cheaper path to it",
        "A cell can be in the queue twice. Skip the old entry, and call `successors` once for each"
        " expansion.",
    ),
)

_PROBLEMS = catalogue_of(
    puzzles_share_sizes=(
        "Two puzzles share something that each should have for itself",
        "A value that is stored on the class, or outside it, is changed by the next puzzle that is"
        " made. Store it on `self`.",
    ),
    goal_too_soon=(
        "A state counts as a goal while part of the task is left",
        "Print that state. Which part of it does your goal test not look at, or read the wrong"
        " way?",
    ),
    goal_not_recognised=(
        "The finished puzzle does not count as a goal",
        "Print the state after the last action, beside what your goal test expects.",
    ),
    situations_confused=(
        "Two different situations are the same state",
        "What differs between the two? A state must hold all that decides what can happen next.",
    ),
    one_situation_two_states=(
        "One situation gives unequal states when it is reached in two ways",
        "Print both. Does a state hold some history, have another form at the start, or lack `==`?",
    ),
    wrong_action_cost=(
        "The right actions are offered, but at the wrong cost",
        "The handout says what an action costs, whatever it carries.",
    ),
    action_listed_twice=(
        "An action is offered more than once",
        "Can two turns of your loops make the same action?",
    ),
    triple_out_of_order=(
        "The parts of each successor are in the wrong order",
        "Compare your triples with the handout's.",
    ),
    empty_boat=(
        "The boat crosses with nobody in it",
        "Look at the smallest load that your loops allow.",
    ),
    boat_overloaded=(
        "The boat carries more animals than it holds",
        "Foxes and chickens share the same seats. Look at the largest load that your loops allow.",
    ),
    takes_absent_animals=(
        "The boat takes animals that are not on its bank",
        "Print both banks after that crossing. Which bank is the boat on, and can a count go below"
        " 0?",
    ),
    one_bank_checked=(
        "Only the bank that the boat leaves is checked",
        "Chickens can be eaten on either bank. Look at the one where the boat lands.",
    ),
    landing_bank_checked=(
        "Only the bank where the boat lands is checked",
        "Chickens can be eaten on either bank. Look at the one that the boat leaves.",
    ),
    near_bank_checked=(
        "Only the bank where the animals start is checked",
        "Chickens can be eaten on either bank. How many of each are on the other?",
    ),
    far_bank_checked=(
        "Only the far bank is checked",
        "Chickens can be eaten on either bank. How many of each are on the other?",
    ),
    unsafe_crossing_offered=(
        "A crossing is offered after which a chicken is eaten",
        "Print both banks after that crossing, and try your test of safety on each.",
    ),
    foxes_alone_unsafe=(
        "A bank with foxes and no chickens counts as unsafe",
        "Foxes outnumber chickens there, but is anyone eaten?",
    ),
    equal_numbers_unsafe=(
        "A bank with as many foxes as chickens counts as unsafe",
        "Do the foxes outnumber the chickens there?",
    ),
    zero_count_refused=(
        "Only crossings that leave a bank with none of one kind are missing",
        "A bank may be without foxes, or chickens, or both. Try 0 in each of your comparisons.",
    ),
    boat_never_full=(
        "The boat is never filled",
        "Look at the largest load that your loops and comparisons allow.",
    ),
    boat_always_full=(
        "The boat crosses only when it is full",
        "Its size is the most that it carries. What is the least?",
    ),
    boat_needs_two=(
        "One animal never crosses alone",
        "Look at the smallest load that your loops and comparisons allow.",
    ),
    boat_never_full_of_one_kind=(
        "The boat is never filled with animals of one kind",
        "Look at where each of your ranges ends.",
    ),
    boat_holds_two=(
        "The boat never takes more than two animals",
        "Its size is one of the arguments. Where do your loads come from?",
    ),
    boat_must_be_safe=(
        "Foxes may not outnumber chickens in the boat",
        "The handout's rule is about the banks. What does it say of the boat?",
    ),
    kinds_never_mix=(
        "Foxes and chickens never share the boat",
        "Any mix may cross together. List the loads that your loops make.",
    ),
    kinds_must_mix=(
        "The boat never crosses with one kind of animal alone",
        "Look at where each of your ranges begins.",
    ),
    animals_swapped=(
        "Foxes and chickens have each other's roles",
        "Check the order of the pair in an action and in a state, and who must not outnumber whom.",
    ),
    return_trips_wrong=(
        "The first trip out is right, but the trips back are not",
        "Print the state after one crossing. Has the boat changed banks, and whose animals can it"
        " now take, and which way?",
    ),
)

CATALOGUE = (
    _CRASHES
    | _CORNERS
    | _ANSWERS
    | _FRONTIERS
    | _REPEATS
    | _ONE_PATH
    | _BEAMS
    | _WAYPOINTS
    | _PROBLEMS
)
