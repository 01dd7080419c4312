"""The mistakes that can be named in a game search, or in a game's rules, in the student's words."""

from searchlab.checking.base import catalogue_of

CATALOGUE = catalogue_of(
    # The form of an answer, and crashes.
    value_without_a_move=(
        "A value comes back alone, with no move beside it",
        "Look at each `return`, the ones that stop the recursion too. Does every one give the"
        " caller the same two things?",
    ),
    move_without_a_value=(
        "A move comes back alone, with no value before it",
        "The caller wants to know what the move is worth as well. What does your last `return`"
        " leave out?",
    ),
    pair_reversed=(
        "The move comes first and the value second",
        "Read the order of the pair in the handout, and compare each `return` with it.",
    ),
    pair_inside_pair=(
        "A whole pair stands where the value should be",
        "A recursive call gives back two things. Which of them belongs in your own answer?",
    ),
    nothing_returned=(
        "The function ends without handing back a result",
        "Follow each way through your code to its end. Which one meets no `return`, or returns a"
        " variable that was never given a result?",
    ),
    state_for_move=(
        "The next state comes back in place of the move",
        "You have both in your loop: an action, and the state that it leads to. Which do you"
        " remember?",
    ),
    index_for_move=(
        "A move's place in the list comes back in place of the move",
        "Actions need not be numbers. How do you get from a position in the list to the action"
        " there?",
    ),
    move_where_none_is_chosen=(
        "A move comes back from a state where nobody chooses one",
        "The handout lists the states whose action is None. What does your code return at each"
        " of them?",
    ),
    pair_used_as_number=(
        "A pair is used as if it were a number",
        "Look at the line that failed. Which of its values came from a call that gives back two"
        " things?",
    ),
    number_used_as_pair=(
        "A bare number is used as if it were a pair",
        "Compare the `return` that stops the recursion with the others. Do they all have the"
        " same shape?",
    ),
    none_used_as_value=(
        "None is used where a result is needed",
        "Look at the line that failed, and ask where the None came from: a starting value, a"
        " move, or a call that returned nothing?",
    ),
    states_compared=(
        "A tie is broken by comparing states",
        "When the first items of two tuples are equal, Python compares the next. Must states"
        " have an order?",
    ),
    actions_compared=(
        "A tie between values is broken by comparing actions",
        "When the first items of two pairs are equal, Python compares the second. Must actions"
        " have an order?",
    ),
    not_a_state=(
        "Something that is not a state is passed as one",
        "Look at the arguments on the line that failed. Which is a state, which is an action,"
        " and in what order are they wanted?",
    ),
    move_of_another_state=(
        "A move is used with a state that does not offer it",
        "A move belongs to the state whose `actions` gave it. Is that still the state that you"
        " pass with it?",
    ),
    utility_of_unfinished_game=(
        "A utility is asked of a game that is not over",
        "Only a finished game has one. Which of your reasons for stopping led here, and what is"
        " the state worth in that case?",
    ),
    probability_of_a_choice=(
        "A probability is asked of a state that is not a chance node",
        "The game knows the odds of its own dice only. Which state do you pass, and whose turn"
        " is it there?",
    ),
    variable_unset=(
        "A variable is read on a path that never set it",
        "Find every line that assigns it. On this game, why did none of them run first?",
    ),
    call_does_not_fit=(
        "A call's arguments do not match what the function takes",
        "Set the call that failed beside the function's definition, and pair the arguments off"
        " one by one.",
    ),
    recursion_outruns_the_game=(
        "The recursion goes deeper than the game does",
        "Every call should be one move further on than its caller. Which state does your"
        " recursive call get?",
    ),
    finished_root_searched=(
        "A game that is over before the first move is searched as if it had moves",
        "The state that you are given may be finished already. Does your code for the root ask,"
        " as the code below it does?",
    ),
    depth_zero_searched=(
        "The root's moves are searched even at depth 0",
        "Depth 0 looks no move ahead. Does your code for the root test the depth, as the code"
        " below it does?",
    ),
    # Whose turn it is, and how values are passed up.
    max_and_min_swapped=(
        "MAX minimises and MIN maximises",
        "Utilities are always from MAX's point of view. Check which comparison you use on each"
        " player's turn.",
    ),
    min_maximises=(
        "MIN takes the highest value, as MAX does",
        "The two players want opposite things. Compare what your code does on MAX's turn and on"
        " MIN's.",
    ),
    max_minimises=(
        "MAX takes the lowest value, as MIN does",
        "The two players want opposite things. Compare what your code does on MAX's turn and on"
        " MIN's.",
    ),
    turn_never_changes=(
        "Every node is searched for the player who moves at the root",
        "The turn passes as the search goes down. Of which state do you ask whose turn it is?",
    ),
    same_player_below_the_root=(
        "Below the root, every node is searched for one player",
        "The turn passes with each move. Which code searches the children of that player's"
        " nodes?",
    ),
    turns_out_of_step=(
        "Below the root, each node is searched for the wrong player",
        "After the root's move, whose turn is it? Look at how the root calls the rest of your"
        " search.",
    ),
    max_assumed_at_root=(
        "The search assumes that MAX moves first",
        "Either player may be the one to move in the state that you are given. The game can tell"
        " you which.",
    ),
    assumes_turns_alternate=(
        "MAX and MIN are assumed to alternate",
        "In a game of chance a player may move twice running. Ask the game whose turn it is at"
        " every node.",
    ),
    negamax_sign_at_root=(
        "The value that comes back is the mover's, not MAX's",
        "Inside negamax, a value belongs to whoever is to move. Whose value has the caller asked"
        " for?",
    ),
    value_negated_at_each_ply=(
        "A value changes sides at every ply on its way up",
        "Decide whose point of view a call's result has. Is a child's result turned to its"
        " parent's exactly when it needs to be?",
    ),
    utility_sign_follows_the_turn=(
        "A utility's sign depends on whose turn it is",
        "`utility` always speaks for MAX. Whose point of view does the code that receives it"
        " expect?",
    ),
    estimate_sign_follows_the_turn=(
        "An estimate's sign depends on whose turn it is",
        "An estimate speaks for MAX, just as a utility does. Do you treat the two alike?",
    ),
    best_starts_at_zero=(
        "The best value so far starts at 0",
        "Trace a node whose moves are all worse than 0 for its player. Which of them does your"
        " search choose?",
    ),
    best_never_moves=(
        "The best value so far never moves from where it starts",
        "Trace the first move of a node. Can its value beat your starting value, and is it"
        " stored if it does?",
    ),
    finite_infinity=(
        "A finite number stands in for infinity",
        "Find where you start a best value or a bound. What happens there when a utility is"
        " larger than the number you chose?",
    ),
    zero_taken_for_no_value=(
        "A best value of 0 is taken for no value at all",
        "Look at how you test whether a move has been valued yet. What does Python make of `not"
        " 0`?",
    ),
    last_value_kept=(
        "A node is given the value of its last move, not of its best",
        "After your loop, which variable holds the best value, and which do you return? Is the"
        " best one kept from pass to pass?",
    ),
    first_move_only=(
        "Only the first move of a node is searched",
        "Something leaves your loop on its first pass. Check the indentation of each `return`,"
        " and the direction of any test that stops the loop.",
    ),
    one_move_left_out=(
        "The move at one end of the list is never searched",
        "Print the moves that your loop visits beside those that the game offers. Where does it"
        " start, and where does it stop?",
    ),
    moves_capped=(
        "Only so many of a state's moves are tried",
        "The best move can be anywhere in a list of any length. Which moves does your loop never"
        " reach?",
    ),
    depth_capped=(
        "The search gives up at a fixed depth",
        "Nothing limits how long a game can last. What, other than its end, stops your"
        " recursion?",
    ),
    looks_one_move_ahead=(
        "Only the moves that end the game at once are valued",
        "A move that does not end the game has a value too. Which function can work that out for"
        " you?",
    ),
    nothing_is_valued=(
        "An answer comes back before any state has been valued",
        "A move is worth what the state after it is worth. What ends your search before it gets"
        " to a utility or an estimate?",
    ),
    values_rounded=(
        "Values are rounded on their way up",
        "Utilities and averages need not be whole, or short. Where does your code drop digits?",
    ),
    depends_on_scale=(
        "The answer changes when every value is scaled by the same factor",
        "Only the order of values, and their averages, should matter. Which fixed number in your"
        " code assumes how far apart they are?",
    ),
    max_node_misvalued=(
        "A MAX node with only finished games below it is not given the highest of their values",
        "Trace one such node by hand, and watch your best value on each pass of the loop.",
    ),
    min_node_misvalued=(
        "A MIN node with only finished games below it is not given the lowest of their values",
        "Trace one such node by hand, and watch your best value on each pass of the loop.",
    ),
    wrong_only_for_min_at_root=(
        "A MIN node goes wrong at the root, but not further down",
        "With one forced move by MAX before it, the same game comes out right. What does your"
        " code for the root assume about the player?",
    ),
    wrong_between_plies=(
        "Each kind of node is right by itself, but goes wrong beneath another",
        "Look at what one call hands to the next, and at what it gets back. Is any variable"
        " shared between them?",
    ),
    # The move.
    move_not_recorded=(
        "The value is found, but the move that earns it is not kept",
        "Find where your best value changes, for each player. Does the move change with it, is"
        " it this node's move and not a child's, and does it reach the `return`?",
    ),
    last_move_returned=(
        "The last move that was tried comes back, whichever is best",
        "When should the remembered move change? Check what is inside your `if`, and which"
        " variable you return.",
    ),
    first_move_returned=(
        "The first move comes back, whichever is best",
        "When should the remembered move change? Check that your test can still be true once the"
        " best value has been updated.",
    ),
    worst_move_returned=(
        "The move that comes back is the best for the other player",
        "The value is chosen for the right player. Is the move chosen by the same rule?",
    ),
    shared_best_move=(
        "The move that comes back was chosen deeper in the tree",
        "Every level of the recursion finds a move of its own. Whose move does your variable"
        " hold when the root returns?",
    ),
    last_tie_with_equal_cutoffs=(
        "A move that was cut off wins a tie",
        "When you cut off on equality, the number that comes back is only a bound, and the move"
        " may be much worse. Which of two tied moves can you trust?",
    ),
    last_tie_with_fail_hard=(
        "A clamped value wins a tie",
        "With fail-hard returns, every bad move comes back looking exactly as good as the best"
        " so far. Which of two tied moves can you trust?",
    ),
    zero_taken_for_no_move=(
        "The move 0 is taken for no move at all",
        "Look at how you test whether a move has been chosen. What does Python make of `not 0`?",
    ),
    move_does_not_earn_the_value=(
        "The move that comes back is not the one that earns the value",
        "The value is right, so look only at where the move is remembered. Does it change"
        " exactly when the best value does?",
    ),
    # Cutoffs.
    never_cuts=(
        "The search never cuts off",
        "Every leaf is read. Print alpha and beta at the wasted leaf: do they change, do they"
        " reach it, and does anything leave the loop?",
    ),
    cuts_for_one_player=(
        "Only one player's nodes ever cut off",
        "The two players mirror each other: each tightens one bound, and stops at the other."
        " Compare their turns in your code, line by line.",
    ),
    no_deep_cutoffs=(
        "Only the parent's bound is passed down, so there are no deep cutoffs",
        "Follow the bound from the node that set it down to the wasted leaf. At which call is it"
        " lost?",
    ),
    root_keeps_its_bound=(
        "The root does not pass its bound on to later moves",
        "The root is a node like any other. What does the search of its second move know about"
        " the first?",
    ),
    bound_overwritten=(
        "A bound is replaced by a weaker one",
        "A bound is the best that a player is sure of so far, here or further up. Can your"
        " update ever make it worse?",
    ),
    cutoff_one_move_late=(
        "A cutoff comes one move later than it could",
        "Look at the order of the steps in your loop. Does the test see the value that has just"
        " come back?",
    ),
    strict_cutoffs_fail_hard=(
        "Strict cutoffs with fail-hard returns: only a leaf can cause a cutoff",
        "You return the bound in place of the value, and you cut off only when a value passes"
        " the bound. Can a value that was clamped to the bound ever pass it?",
    ),
    zero_taken_for_no_bound=(
        "A bound of 0 is taken for no bound at all",
        "Look at how you test whether a bound exists. What does Python make of `if 0`?",
    ),
    bound_of_wrong_player=(
        "A player updates the other's bound",
        "Say in words what alpha means, and what beta means. Whose choice can improve each of"
        " them?",
    ),
    cutoff_on_own_bound=(
        "A node cuts off against its own player's bound",
        "A node is abandoned when the opponent would never allow it. Which bound says what the"
        " opponent can already get?",
    ),
    cutoff_returns_wrong_value=(
        "A cutoff hands back a value that hides why it happened",
        "The parent must see that this node is no good to it. Does what you return take in the"
        " move that caused the cutoff?",
    ),
    negamax_window_not_swapped=(
        "A child is given the two ends of its window the wrong way round",
        "Write down the window that a child receives, with its signs. Is its lower end still"
        " below its upper end?",
    ),
    window_starts_narrow=(
        "The first window already rules some values out",
        "Before any move is searched, what is each player sure of? Look at the bounds that the"
        " root starts with.",
    ),
    shared_window=(
        "Alpha and beta are shared between branches",
        "A bound holds only beneath the node that set it. What happens to yours when the search"
        " comes back up and enters a sibling?",
    ),
    null_window_trusted=(
        "The result of a search with a narrowed window is taken for exact",
        "Such a search says only whether a move beats the best so far. What must happen when it"
        " does?",
    ),
    max_cuts_unsoundly=(
        "A MAX node is left while a move that could matter is still unsearched",
        "At the first wrong step, print your bounds and your best value. What would have to be"
        " true for the other moves not to matter?",
    ),
    min_cuts_unsoundly=(
        "A MIN node is left while a move that could matter is still unsearched",
        "At the first wrong step, print your bounds and your best value. What would have to be"
        " true for the other moves not to matter?",
    ),
    max_misses_cutoffs=(
        "A MAX node goes on after its value has passed beta",
        "Print beta at the wasted leaf. If it is too high, follow it down from the node that set"
        " it. If not, look at your test.",
    ),
    min_misses_cutoffs=(
        "A MIN node goes on after its value has fallen below alpha",
        "Print alpha at the wasted leaf. If it is too low, follow it down from the node that set"
        " it. If not, look at your test.",
    ),
    child_searched_again=(
        "A child is searched again each time it improves on the best",
        "Count the recursive calls that one pass of your loop can make. Each repeat doubles the"
        " work at every level below it.",
    ),
    line_searched_twice=(
        "One call searches the same child more than once",
        "Count the recursive calls that are made for one move. Could a result that you already"
        " have be kept in a variable?",
    ),
    # The horizon.
    one_ply_too_deep=(
        "The search goes one ply too deep",
        "Count the moves from the root to a state that you evaluate. With depth 1, how many"
        " should there be?",
    ),
    one_ply_too_shallow=(
        "The search stops one ply early",
        "With depth 1 the search should look at the states one move away. Trace that case by"
        " hand: where does yours stop?",
    ),
    rounds_for_plies=(
        "Depth counts rounds, not plies",
        "A ply is one move by one player. Look at which moves make your depth go down.",
    ),
    depth_never_runs_out=(
        "The search goes on to the end of the game, whatever the depth",
        "Print the depth at each call. Does it change, and can it meet your test for stopping?",
    ),
    depth_used_twice=(
        "A move uses up more than one ply of depth",
        "Print the depth at each call. In how many places does it go down between a node and its"
        " child?",
    ),
    depth_shrinks_along_the_loop=(
        "Each later move of a node is searched less deeply",
        "All the children of a node are equally far down. Does your loop change the variable"
        " that it passes to them?",
    ),
    searches_past_the_horizon=(
        "Some lines are searched past the depth limit",
        "Print the depth at each call on the way to the first wrong step. Which move did not use"
        " up a ply, or which test let it by?",
    ),
    stops_short_of_the_horizon=(
        "Some lines are estimated before the depth has run out",
        "Print the depth at each call on the way to the first wrong step. Why does the search"
        " stop there?",
    ),
    evaluates_finished_games=(
        "A finished game is estimated instead of scored",
        "A game can end anywhere, even where the depth runs out. Which of your tests for"
        " stopping comes first, and what does each return?",
    ),
    ignores_the_evaluator=(
        "The evaluator that was supplied is not used",
        "Look at what you return when the depth runs out. Which argument is there to say what"
        " such a state is worth?",
    ),
    estimates_another_state=(
        "The estimate is taken of a state above the horizon",
        "Look at the argument of `evaluate`. Is it the state that this call was given?",
    ),
    wrong_at_the_horizon=(
        "The search goes wrong only where the depth runs out",
        "With finished games in place of the estimates, the answer is right. Compare what your"
        " code does with an estimate and with a utility.",
    ),
    # Iterative deepening.
    runs_past_the_clock=(
        "The search runs on after time is up",
        "Each depth costs several times as much as the last, so a look at the clock between"
        " depths is too late. Where do you look, does your test hold at exactly 0, and how do you"
        " get out from there?",
    ),
    crashes_when_time_is_up=(
        "An exception escapes when the clock runs out",
        "Running out of time is the usual way for this search to end. What catches it, and which"
        " result is in hand then?",
    ),
    uses_interrupted_search=(
        "The result of an interrupted search is used",
        "A search that ran out of time has not looked at every move to the same depth. How does"
        " your loop learn that a search did not finish, and what should it return then?",
    ),
    best_of_all_depths=(
        "The best-looking result of any depth is returned",
        "A deeper search that finds a lower value has seen a danger that the shallower one"
        " missed. Which of them should you believe?",
    ),
    older_result_returned=(
        "The result of a shallower search comes back, although a deeper one finished",
        "Find where a finished search's result is stored. Does every finished depth get there?",
    ),
    stops_deepening_early=(
        "The search stops deepening while there is time left",
        "Find what ends your loop over the depths. Should anything but the clock do so?",
    ),
    depth_never_grows=(
        "The same depth is searched again and again",
        "Print the depth of each search that you start. Where should it change, and does the"
        " search get it?",
    ),
    depths_skipped=(
        "Some depths are never searched",
        "Print the depth of each search that you start. If time runs out during a leap, what is"
        " left in hand?",
    ),
    # Quiescence.
    stops_at_the_horizon=(
        "The search stops at the horizon, in the middle of an exchange",
        "Look at what you do at depth 0 when the mover has a noisy move. Where is `is_noisy`"
        " called?",
    ),
    never_stands_pat=(
        "A noisy move is forced on a player who would rather decline it",
        "Past the horizon, a player may keep the state's own estimate. Is that among the values"
        " that you compare?",
    ),
    follows_quiet_moves=(
        "Quiet moves are followed past the horizon",
        "Past the horizon, ask `is_noisy` about each move before you play it.",
    ),
    one_noisy_move_only=(
        "Only one noisy move is followed past the horizon",
        "A capture may be answered by a capture. What values the state after a noisy move?",
    ),
    noisy_moves_capped=(
        "Noisy moves are followed for a limited number of plies",
        "An exchange can outlast any limit. What, other than quiet play or the end of the game,"
        " stops your search past the horizon?",
    ),
    noisy_moves_skipped_by_a_margin=(
        "Noisy moves are skipped when standing pat is far behind",
        "Nothing limits how much one move can change a value. What does your margin assume about"
        " that?",
    ),
    one_player_past_the_horizon=(
        "Past the horizon, the players do not each choose for themselves",
        "An exchange has two sides. Whose turn does your code take it to be after a noisy move?",
    ),
    no_cutoffs_past_the_horizon=(
        "Nothing is cut off past the horizon",
        "An exchange is a tree like any other. Do alpha and beta reach that part of your search,"
        " and does it test them?",
    ),
    window_lost_at_the_horizon=(
        "The search past the horizon starts with an open window",
        "What was learnt above the horizon still holds below it. Which bounds do you pass at"
        " depth 0?",
    ),
    standing_pat_sets_no_bound=(
        "Standing pat is not used to cut off or to narrow the window",
        "The estimate is an option like any move. What do you do with a move's value that you do"
        " not do with it?",
    ),
    # Ordering moves.
    hint_not_used=(
        "The moves are not put in order",
        "They are tried just as `actions` gives them. Of which state is `hint` asked, and is the"
        " sorted list the one that you loop over?",
    ),
    same_order_for_both=(
        "Both players try their moves in the same order",
        "A hint says how good a state looks for MAX. Which end of the list should MIN start"
        " from?",
    ),
    worst_move_first=(
        "The worst-looking move is tried first",
        "Print the hints in the order that you try them. `sorted` puts the lowest first: whom"
        " does that suit?",
    ),
    orders_the_root_only=(
        "Only the root's moves are put in order",
        "Cutoffs happen at every level, and each needs its best move first. Where does your"
        " sorting happen?",
    ),
    orders_for_one_player=(
        "Only one player's moves are put in order",
        "Both players cause cutoffs, and each needs its best move first. Compare their turns in"
        " your code.",
    ),
    one_ply_not_ordered=(
        "The moves at one level of the tree are not put in order",
        "The bound holds only if every node tries its best move first. Which nodes get round"
        " your sorting?",
    ),
    no_hint_for_finished_games=(
        "Finished games are not ordered by their hints",
        "A move that ends the game may be the best one, or the worst. What does your sort use"
        " for it?",
    ),
    best_hint_not_first=(
        "The move with the best hint is not always tried first",
        "Print the hints in the order that you try them at the first wrong step. What is your"
        " sort's key?",
    ),
    equal_hints_merged=(
        "Of several moves with the same hint, only one is searched",
        "Hints can tie. Count your moves before and after you put them in order.",
    ),
    hint_used_as_value=(
        "A hint is used as a state's value",
        "Hints may be wrong, and have a scale of their own. Which argument says what a state on"
        " the horizon is worth?",
    ),
    # Tables and caches.
    table_never_reused=(
        "Nothing in the table is ever reused",
        "Count how often a look-up succeeds. Is one table shared by the whole search, and is it"
        " written and read with the same key?",
    ),
    table_partly_used=(
        "The table spares some repeated searches, but not others",
        "Look at each way in which a call can end, and each kind of entry. Is every result"
        " stored, and can every entry be used again?",
    ),
    shallower_entry_reused=(
        "An entry from a shallower search is reused",
        "The same state can come up with more depth left than last time. Does an entry record"
        " how far it looked?",
    ),
    bound_cached_as_exact=(
        "A bound is stored as if it were the value",
        "After a cutoff, at a state or anywhere below it, some moves were never searched, so the"
        " result depends on the window. What do you really know when another line of play reaches"
        " that state with a different one?",
    ),
    flags_swapped=(
        "Lower and upper bounds are swapped",
        "A search that stops because its value reached beta might have found more. Is that value"
        " the least or the most that the state is worth?",
    ),
    flag_from_updated_alpha=(
        "An entry's kind is decided by a window that the search has moved",
        "Your loop changes alpha or beta. Which window should the result be compared with: that"
        " one, or the one that the search started with?",
    ),
    tied_bound_with_strict_cutoffs=(
        "A stored bound that ties with the window is reused, although cutoffs are strict",
        "With cutoffs on >, a value on the window's edge passes for exact. Is a bound that you"
        " return from the table exact?",
    ),
    hash_for_state=(
        "The table is keyed by a state's hash, not by the state",
        "Two different states may have the same hash. How does a dict tell them apart, and can"
        " it still do so with your key?",
    ),
    second_visit_misvalued=(
        "A state goes wrong only when it is reached a second time",
        "With a copy of the state for each way to it, the answer is right. What do you keep from"
        " the first visit, and does it still hold at the second?",
    ),
    cache_outlives_its_game=(
        "Values from an earlier call are used for another game",
        "Two games can have equal states with different values. What in your file outlives a"
        " call, and how does it tell the games apart?",
    ),
    cache_ignores_the_evaluator=(
        "Values from an earlier call are used with another evaluator",
        "A state's value depends on the game, the depth and the estimates. Which of those are in"
        " your cache's keys?",
    ),
    earlier_call_sways=(
        "An earlier call on the same game changes the answer",
        "Alone, this call is right. What in your file outlives a call, and does it still hold at"
        " another depth or from another state?",
    ),
    # Chance.
    ignores_probabilities=(
        "All outcomes are taken to be equally likely",
        "Some outcomes are likelier than others. Ask the game how likely each one is.",
    ),
    sums_without_weights=(
        "Outcomes are added up without their probabilities",
        "An average lies between the smallest and the largest outcome. What should each value be"
        " multiplied by?",
    ),
    divides_twice=(
        "A weighted sum is also divided by the number of outcomes",
        "The probabilities already add up to 1. Try a node whose outcomes are all worth the"
        " same.",
    ),
    divides_by_the_wrong_count=(
        "An average is divided by the wrong number",
        "Try a node whose outcomes are all worth the same. When do you divide, and by what?",
    ),
    integer_division=(
        "The average is rounded down",
        "Look at your division. What do `3 // 2` and `3 / 2` give?",
    ),
    takes_the_median=(
        "The median stands in for the average",
        "A rare outcome that is very large should move the value. Does it move yours?",
    ),
    chance_takes_the_minimum=(
        "A chance node takes its worst outcome",
        "The dice are not an opponent. What does your code do when the player is neither MAX nor"
        " MIN?",
    ),
    chance_takes_the_maximum=(
        "A chance node takes its best outcome",
        "The dice are not on MAX's side. What does your code do when the player is neither MAX"
        " nor MIN?",
    ),
    one_term_of_the_sum=(
        "A chance node keeps one weighted outcome, not the sum of them all",
        "Watch your total on each pass of the loop. Does it grow, and does the loop reach its"
        " end?",
    ),
    samples_one_outcome=(
        "One outcome stands in for all of them",
        "A chance node is worth the average over every outcome, so nothing in the search is left"
        " to luck. How many outcomes do you search?",
    ),
    one_probability_for_all=(
        "Outcomes are weighted by another outcome's probability",
        "Print each value beside the probability that multiplies it. Do they belong to the same"
        " action?",
    ),
    total_starts_wrong=(
        "The sum over the outcomes does not start from nothing",
        "What does your total hold before the first outcome is added?",
    ),
    equal_outcomes_merged=(
        "Outcomes that lead to one state count only once",
        "Two throws can have the same result. What becomes of the first one's probability?",
    ),
    opponent_plays_well=(
        "MIN still picks its best move",
        "This opponent does not choose. What is a turn worth when each of its moves is as likely"
        " as any other?",
    ),
    opponent_helps=(
        "MIN picks the move that is best for MAX",
        "This opponent does not choose. What is a turn worth when each of its moves is as likely"
        " as any other?",
    ),
    player_averaged=(
        "A player who chooses is averaged as if playing at random",
        "Which kinds of node are left to luck in this question, and which pick their best move?",
    ),
    rolls_use_no_depth=(
        "A throw of the dice uses up no depth",
        "Here every action is a ply, whoever takes it. Look at the depth that you pass to the"
        " outcomes of a chance node.",
    ),
    no_horizon_at_chance=(
        "The search does not stop at a chance node when the depth runs out",
        "The depth can run out at any kind of node. Which of your tests comes first?",
    ),
    chance_node_misvalued=(
        "A node that is left to luck is not given the weighted average of its outcomes",
        "Work out one such node by hand, with finished games below it, and print your total"
        " after each outcome.",
    ),
    never_cuts_at_chance=(
        "Nothing is cut at or through a chance node",
        "After some outcomes, `low` and `high` limit what the rest can add. Compare those limits"
        " with alpha and beta.",
    ),
    outcomes_get_no_window=(
        "Each outcome is searched with an open window",
        "You know what an outcome must be worth for the chance node to matter before you search"
        " it. Does the search of that outcome know too?",
    ),
    window_passed_through_chance=(
        "Alpha and beta are passed unchanged through a chance node",
        "They bound the average, not any one outcome: a poor outcome can be made up for by the"
        " others. What must this outcome be worth for the average to reach alpha?",
    ),
    unseen_outcomes_ignored=(
        "Outcomes that are still to come are counted as 0",
        "A running total is not a bound. What are the least and the most that the remaining"
        " outcomes could add?",
    ),
    low_and_high_swapped=(
        "The bounds on the unseen outcomes are swapped",
        "To give up on reaching alpha, you must be sure that even the best luck would not do."
        " Which bound is the best luck for MAX?",
    ),
    bounds_assumed=(
        "A fixed number stands in for the least or the most that a utility can be",
        "Games differ in their range. Do both ends of an outcome's window use the limits that"
        " you were given?",
    ),
    unseen_share_wrong=(
        "The probability of the outcomes that are still to come is miscounted",
        "Print it for each outcome. Should it include the one that is being searched, and what"
        " is it at the last?",
    ),
    window_not_rescaled=(
        "An outcome's window does not allow for its probability",
        "An outcome moves the average only by its own share. How far must its value move to make"
        " up a given shortfall?",
    ),
    seen_outcomes_ignored=(
        "An outcome's window does not allow for the outcomes before it",
        "Some of the average is known by then. Where does that part come into your limits?",
    ),
    chance_cuts_one_way=(
        "A chance node cuts off on one side only",
        "An average can be too low for MAX, or too high for MIN. Do you test for both?",
    ),
    chance_cutoff_returns_wrong_value=(
        "A cutoff at a chance node hands back a number that is no bound on its average",
        "The parent compares it with its own best. What do you really know of the average when"
        " you stop?",
    ),
    chance_cuts_unsoundly=(
        "A search at or beneath a chance node stops while what is left could still matter",
        "At the first wrong step, work out by hand the least and the most that the average could"
        " be. Compare them with your limits.",
    ),
    chance_misses_cutoffs=(
        "A search at or beneath a chance node goes on when the average can no longer matter",
        "At the wasted leaf, work out by hand the least and the most that the average could be."
        " Are your limits as tight?",
    ),
    # A game's rules.
    state_not_hashable=(
        "A state cannot be hashed",
        "Searches keep states in sets and dicts. Which of Python's containers can be a key?",
    ),
    succ_changes_its_state=(
        "Making a move changes the state that it was made in",
        "A search tries every move from one state. What must be true of that state after the"
        " first?",
    ),
    games_share_state=(
        "Making a second game changes the first",
        "Where is the size of a game kept: in the object, or in something that all of them"
        " share?",
    ),
    players_exchanged=(
        "Every turn is given to the other player",
        "Who moves in the state that `start` gives?",
    ),
    not_a_player=(
        "Whose turn it is comes back as something other than MAX or MIN",
        "Searches compare it with those two constants. What does yours return?",
    ),
    turn_out_of_step=(
        "The turn does not pass from one player to the other with each move",
        "A search holds many states at once, and one position can come up on either player's"
        " turn. Does the state itself say whose turn it is, and does a move change that?",
    ),
    illegal_move_offered=(
        "A move is offered that the rules do not allow",
        "Compare your list with the rules in the state that is shown. What limits the moves"
        " there?",
    ),
    legal_move_missing=(
        "A move that the rules allow is not offered",
        "Compare your list with the rules in the state that is shown. Check both ends of any"
        " range, and each comparison.",
    ),
    finished_game_has_moves=(
        "A finished game still offers moves",
        "What should the list of moves be when the game is over?",
    ),
    legal_move_refused=(
        "A move that was offered is refused when it is played",
        "Two methods decide what is legal. Where do they disagree?",
    ),
    nim_accepts_illegal_move=(
        "An illegal move is played as if it were legal",
        "`succ` should not trust its caller. You already have a method that knows what is legal.",
    ),
    refuses_with_another_error=(
        "An illegal move raises the wrong kind of exception",
        "Callers catch the one that the handout names. Which do you raise?",
    ),
    ends_too_soon=(
        "The game is over while there is still a move to make",
        "Print the state after the moves that are shown. Is it the state that is wrong, or your"
        " test for the end?",
    ),
    ends_too_late=(
        "The game goes on after its last move",
        "Print the state after the moves that are shown. Is it the state that is wrong, or your"
        " test for the end?",
    ),
    nim_last_stick_loses=(
        "The wrong player wins",
        "In a finished game, is the player whose turn it is the one who made the last move?",
    ),
    nim_utility_for_mover=(
        "The utility is the same whoever wins",
        "`utility` always speaks for MAX, not for the player who has just moved or is about to.",
    ),
    utility_on_another_scale=(
        "A win or a loss is not worth what the rules say",
        "The winner is right. Read what each result is worth to MAX in the handout.",
    ),
)
