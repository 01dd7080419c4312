"""The mistakes that the checks can name. Each title says only what was seen."""

from searchlab.checking.base import catalogue_of

CATALOGUE = catalogue_of(
    no_playouts=(
        "No game is played out",
        "Monte Carlo search learns only from finished games. Where does yours reach one?",
    ),
    starts_elsewhere=(
        "Play does not begin at the state that was passed",
        "`game.start()` is the start of the whole game. Which state were you asked about?",
    ),
    stops_before_the_end=(
        "A playout stops before the game is over",
        "Only `game.is_end` says when to stop, however many moves that takes.",
    ),
    result_not_for_max=(
        "The playout's result is sometimes negated",
        "`game.utility` is already for MAX, whoever moved first or last. Who needs it otherwise?",
    ),
    same_playout_each_time=(
        "Every playout from a state is the same game",
        "Each move needs a new draw from `rng`. Is a move fixed, or is a generator seeded again?",
    ),
    moves_not_uniform=(
        "Some moves are picked more often than others",
        "Work out each move's chance where there are three. Is a new draw made at every state?",
    ),
    rng_ignored=(
        "The playouts depend on something other than `rng`",
        "`random.choice` draws from Python's shared generator. Use the one that you are given.",
    ),
    unvisited_not_infinite=(
        "A move with no visits does not score infinity",
        "It has no mean, and must beat every move that has one. Test for it before you divide.",
    ),
    no_exploration=(
        "No exploration term is at work: the best mean always wins",
        "Say that the best move loses its first playout. What would ever bring you back to it?",
    ),
    exploration_subtracted=(
        "The exploration term is subtracted",
        "Should a move that has had few visits look better for that, or worse?",
    ),
    total_for_mean=(
        "The sum of the rewards is used in place of their mean",
        "Compare a move that won 3 of 3 playouts with one that won 10 of 15.",
    ),
    wrong_count_in_log=(
        "The count under the logarithm is not the parent's visits",
        "A move's bonus should grow when its siblings are visited, and at no other time.",
    ),
    bonus_misshapen=(
        "The exploration term is not the root of ln N over n",
        "Check your brackets: what is under the root, the logarithm and the line?",
    ),
    exploration_scaled=(
        "Exploration has the wrong weight against the mean",
        "The logarithm is the natural one, `exploration` is its only factor and stands outside the"
        " root, and rewards stay between -1 and 1.",
    ),
    exploration_ignored=(
        "A fixed constant is used in place of `exploration`",
        "Follow that argument to where the score is worked out. Where is it dropped?",
    ),
    opponent_helps=(
        "The opponent maximises our reward",
        "MIN goes where MAX does best. On the way from a result to MIN's choice, the sign must"
        " change exactly once. Does yours change never, or twice?",
    ),
    both_minimise=(
        "MAX chooses as MIN does, by the lowest results",
        "Whose rewards does a node hold? Follow one win for MAX up to the root's next choice.",
    ),
    sign_not_flipped=(
        "A result is backed up with one sign, that of the player where its playout began",
        "What is good for one player is bad for the other. Whose reward should each node add?",
    ),
    sign_flipped_twice=(
        "The sign is flipped once too often, or too seldom: each player picks their own worst move",
        "A child's mean is read by the player at its parent. Whose rewards does the child hold,"
        " and do you negate them again when you choose?",
    ),
    sign_follows_depth=(
        "A result's sign depends on whose turn it was where its playout began",
        "A playout's result is for MAX, wherever it began. Whose does your backup take it to be?",
    ),
    min_shuns_the_unknown=(
        "MIN takes the lowest score, so the exploration term keeps it from exploring",
        "Both players want a bonus for few visits. Which part of the score should change for MIN?",
    ),
    unvisited_passed_over=(
        "A move is visited again while another has no visits",
        "Every move of a node gets one visit before any gets two. What does an unvisited move"
        " score, and does a new node count its first visit?",
    ),
    negative_scores_lost=(
        "The choice goes wrong when every score is negative",
        "Rewards go down to -1, and so can scores. What does your best score so far start at?",
    ),
    playout_from_parent=(
        "The playout starts from the parent of the new node",
        "A result is counted for the new node, so its game must pass through that node's state.",
    ),
    needs_every_move_visited=(
        "The search fails when there are fewer iterations than moves",
        "Some of the root's moves then have no visits, and no mean. Leave them out of the answer.",
    ),
    backup_stops_short=(
        "The backup stops short of the root",
        "After each iteration, every node from the new one to the root has one more visit, and the"
        " result. Print the root and its children after ten.",
    ),
    root_never_counted=(
        "The root has no visits when its logarithm is taken, as if the backup stopped short of it",
        "The root is on the path of every iteration. Print its visits after the first.",
    ),
    tree_never_grows=(
        "UCB1 is used only at the root, so the tree never grows",
        "Below the root's children your play stays random. When does a child get children?",
    ),
    playouts_shared_evenly=(
        "Every move gets the same number of playouts, whatever their results",
        "That is flat Monte Carlo. UCT lets the results so far decide where the next playout goes.",
    ),
    finished_game_expanded=(
        "The search tries to go on from a finished game",
        "A finished game has no moves and no children. Its result is its utility, each time that"
        " you come to it.",
    ),
    finished_game_miscounted=(
        "The search goes wrong once a finished game is in its tree",
        "An iteration that comes to one is like any other: its utility is backed up.",
    ),
    assumes_turns_alternate=(
        "The players are assumed to take turns",
        "Your search is right until someone moves twice. Ask `game.player` who chooses at a node.",
    ),
    root_assumed_max=(
        "The search is right only when MAX is to move at the root",
        "Results are for MAX, whoever begins. Who chooses at the root, and who just below it?",
    ),
    move_zero_lost=(
        "The search goes wrong when the actions are 0, 1, 2...",
        "`if action:` is false for the move 0. Compare with `None` instead.",
    ),
    keeps_earlier_search=(
        "Something is kept from an earlier search",
        "Each call starts with an empty tree. Look for a global table, or a default argument.",
    ),
    wrong_iteration_count=(
        "The number of playouts is not `iterations`",
        "One iteration is one playout. Count those of a search with 3, in and out of the loop.",
    ),
    pair_swapped=("The action comes before the value", "The answer is `(value, action)`."),
    move_by_score=(
        "The move that is returned is the one with the best UCB1 score",
        "The bonus says what to try next. Once the trying is over, what should decide?",
    ),
    move_best_for_max=(
        "MIN is given the move that is best for MAX",
        "The last choice belongs to the player at the root, as all the others there did.",
    ),
    value_negated=(
        "The value is MIN's, and not MAX's",
        "Whoever is to move, the value is the mean of what `game.utility` gave.",
    ),
    value_of_root=(
        "The value is the root's mean, and not that of the move",
        "The root's mean includes every poor move that was explored. Which node did you choose?",
    ),
    value_is_total=(
        "The value is the sum of the move's results, and not their mean",
        "A value lies between -1 and 1, however many iterations there were.",
    ),
    pair_for_column=(
        "A pair is returned in place of a column",
        "A search gives `(value, action)`. A player gives only its move.",
    ),
    budget_exceeded=(
        "More games are played out than `playouts` allows",
        "The budget is for the whole move, not for each column. Does your count depend on it?",
    ),
    budget_unspent=(
        "Only a small part of the budget is used",
        "The positions are chosen to be safe with all of `playouts`, and not with fewer.",
    ),
    plays_for_x=(
        "It takes a win as X, but not as O",
        "O is MIN, and wants the lowest results. Who is to move in the state that you are given?",
    ),
)
