"""The mistakes that the checks of evaluation functions can name."""

from searchlab.checking.base import catalogue_of

CATALOGUE = catalogue_of(
    remembers_earlier_calls=(
        "Something is kept from one call to the next",
        "The same call is right when it comes first. Look for a list or a dict that outlives the"
        " call: a global, a default argument, or a cache whose key leaves out something that the"
        " answer depends on.",
    ),
    returns_nothing=(
        "Nothing is returned",
        "Does every way through the function end in a `return`?",
    ),
    # Any evaluation.
    value_for_min=(
        "Higher means better for MIN",
        "Every value has the wrong sign. Which player is the search trying to make it large for?",
    ),
    value_for_the_mover=(
        "The value is for the player to move",
        "Your sign is right when MAX is to move, and reversed when MIN is. The search already"
        " knows whose turn it is: should the evaluation care?",
    ),
    value_for_last_mover=(
        "The value is for the player who has just moved",
        "Your sign is right when MIN is to move, and reversed when MAX is. Should the evaluation"
        " care whose turn it is?",
    ),
    opponent_ignored=(
        "Nothing counts for MIN",
        "Your value is never negative, however well MIN is doing. What should be subtracted?",
    ),
    opponent_added=(
        "What is good for MIN is added, and not subtracted",
        "A position and the same with the colours exchanged must get opposite values.",
    ),
    even_game_not_zero=(
        "An even game is not worth 0",
        "Every value is shifted by the same amount. The sign must say who is ahead.",
    ),
    sign_dropped=(
        "The size of the lead is returned, without its sign",
        "The sign says who is ahead.",
    ),
    estimate_outranks_win=(
        "An estimate is worth as much as a real result",
        "A search would put off winning, to keep a position that merely looks good. Scale your"
        " weights down.",
    ),
    # Tic-tac-toe.
    win_not_recognised=(
        "A won game is valued like any other",
        "Three in a row must outweigh any count of open lines. Look for it first.",
    ),
    one_players_win_missed=(
        "Only one player's win is recognised",
        "Three in a row ends the game for either player. Look for both.",
    ),
    win_has_wrong_sign=(
        "A win counts for the wrong player",
        "X is MAX, whoever is to move. Try a board that X has won, and one that O has.",
    ),
    win_worth_too_little=(
        "A win is worth less than the handout asks",
        "It must outweigh any count of open lines.",
    ),
    full_board_is_a_draw=(
        "A full board counts as a draw even when it is won",
        "The last move can complete a line. Which do you look for first?",
    ),
    lines_left_out=(
        "Some of the eight lines are left out",
        "There are three rows, three columns and two diagonals. Count those that your loop"
        " visits.",
    ),
    empty_lines_for_one=(
        "An empty line is counted for one player only",
        "It is open for both. Does an `elif` keep it from the second?",
    ),
    marks_counted_for_lines=(
        "Marks are counted, and not lines",
        "An open line counts 1, however many of the player's marks it holds.",
    ),
    blocked_lines_counted=(
        "A line that holds both players' marks still counts",
        "Nobody can complete it. What must be absent from a line for it to be open?",
    ),
    # The robots.
    state_not_hashable=(
        "A state cannot be hashed",
        "Searches keep states in sets and dicts. Use tuples all the way down, with no list or"
        " dict inside.",
    ),
    state_is_changed=(
        "Making a move changes the state that was passed in",
        "A search goes back to that state for its next move. Build a new one.",
    ),
    games_share_settings=(
        "A second game changes the first",
        "Keep the size and the cells on `self`, and not on the class or in globals.",
    ),
    illegal_move_accepted=(
        "A move that is not legal is made without an error",
        "Check it against the legal moves of that state: the edges, the name of the step, and"
        " the end of the game.",
    ),
    robots_move_after_the_end=(
        "A finished game still has moves",
        "Once the robots share a cell, what should `actions` return?",
    ),
    robots_utility_for_mover=(
        "The last robot to move is taken for the winner",
        "Black may be forced to step onto White. Who has won then?",
    ),
    robots_wrong_utility=(
        "A finished game is always worth something other than 100",
        "Only White can win, and White is MAX.",
    ),
    robots_width_and_height_swapped=(
        "Width and height are swapped",
        "Try a grid that is not square. Which of the two limits x?",
    ),
    robots_edge_misplaced=(
        "The edge of the grid is in the wrong place",
        "Cells run from 1 to the width, and from 1 to the height, with both ends included.",
    ),
    robots_steps_turned=(
        "A step goes in another direction than its name says",
        "The origin is at the bottom left, x grows to the right, and y grows upward.",
    ),
    robots_turn_not_passed=(
        "The same player is always to move",
        "Whose turn is it in the state that a move leads to?",
    ),
    robots_black_first=(
        "Black moves first",
        "White is MAX, and starts.",
    ),
    robots_wrong_one_moves=(
        "The moves are those of the wrong robot",
        "On each turn, the mover's own cell decides the legal steps, and is the one that"
        " changes.",
    ),
    robots_cannot_meet=(
        "A robot may not step onto the other's cell",
        "That step is legal for either of them, and ends the game.",
    ),
    robots_end_on_one_turn=(
        "The game ends only when one of the two robots makes the step",
        "Black may be forced onto White. The cells alone say whether it is over.",
    ),
    one_axis_counts=(
        "Only the longer axis counts",
        "The robots cannot move diagonally, so a step along the shorter axis is progress too.",
    ),
    one_axis_ignored=(
        "Steps along one axis change nothing",
        "Does each of your two differences use its own coordinate?",
    ),
    shorter_axis_counts=(
        "Only the shorter axis counts",
        "The robots must close the gap along both axes.",
    ),
    signs_kept=(
        "It matters on which side the other robot stands",
        "A difference may be negative. Take the size of each one before you combine them.",
    ),
    axes_weighed_differently=(
        "A step along one axis is worth more than along the other",
        "The grid looks the same when it is turned, so x and y must count alike.",
    ),
    distance_rounded=(
        "Some steps closer leave the value as it was",
        "Rounding or capping hides a small change. Return the value as it is.",
    ),
    # Connect Four.
    one_diagonal_missing=(
        "One direction of diagonal is left out",
        "Windows run in four directions. Count yours: there should be 69.",
    ),
    direction_missing=(
        "Whole directions of windows are left out",
        "Windows run in four directions. Count yours: there should be 69.",
    ),
    edge_windows_missing=(
        "The windows at an edge of the board are left out",
        "A `range` stops before its end. Count your windows: 24 across, 21 upright, and 12 along"
        " each diagonal.",
    ),
    centre_misplaced=(
        "The column that is favoured is not the middle one",
        "Columns run from 1 to 7.",
    ),
    players_weighed_differently=(
        "The same pattern is worth more for one player than for the other",
        "Exchanging the colours must only change the sign. Use one table of weights for both.",
    ),
    # Chess.
    piece_value_wrong=(
        "One kind of piece has the wrong worth",
        "Try each kind of piece alone with the two kings, for each colour.",
    ),
    pieces_counted_once=(
        "Several pieces of one kind count as one",
        "A set, or a dict by kind, forgets how many there are.",
    ),
    pieces_not_weighed=(
        "Every piece counts 1",
        "Each kind has its own worth.",
    ),
    weights_ignored=(
        "The value is the material, whatever the weights",
        "Count each feature of the handout's table, and multiply it by its entry in `weights`.",
    ),
    piece_weights_ignored=(
        "The pieces have their usual worth, whatever the weights say",
        "The weights have an entry for each kind of piece too.",
    ),
    weights_are_changed=(
        "The dict of weights is changed",
        "A search passes the same dict for every position. Only read it.",
    ),
    feature_left_out=(
        "One of the features never counts",
        "Give one feature at a time a weight of 1, and the others 0. Which gives 0 on the"
        " position shown?",
    ),
    feature_for_one_side=(
        "A feature is not White's count minus Black's",
        "Give one feature at a time a weight of 1, and try the position with its colours"
        " exchanged. The sign should turn.",
    ),
    centre_miscounted=(
        "Not every piece on the four centre squares is counted, or others are",
        "The squares are d4, d5, e4 and e5, and pawns and kings count too. Try that feature by"
        " itself.",
    ),
    doubled_miscounted=(
        "Doubled pawns are miscounted",
        "On each file, count one player's pawns beyond the first: two count 1, and three count"
        " 2. Try that feature by itself.",
    ),
    doubled_subtracted_twice=(
        "Doubled pawns are subtracted, although their weight is negative already",
        "Every feature is multiplied by its weight and added. The weight says whether it is good"
        " or bad.",
    ),
    black_advances_upward=(
        "Black's pawns are measured from White's side",
        "Which rank do Black's pawns start on, and which way do they go?",
    ),
    advance_miscounted=(
        "A pawn's advance is measured from the wrong rank",
        "A pawn on its starting rank has gained nothing. Try that feature by itself, with one"
        " pawn of each colour.",
    ),
    # Quiescence.
    never_captures=(
        "The position is evaluated as it stands",
        "Stopping is only one of the choices. What is each capture worth, once the replies are"
        " played out, and does the mover take the best for its own side?",
    ),
    captures_are_forced=(
        "A player who can capture is made to",
        "Nobody has to take a guarded pawn with a queen. What else can the player to move always"
        " do?",
    ),
    cannot_stop_in_check=(
        "A player in check is made to capture",
        "In this search a player may always stop.",
    ),
    one_capture_only=(
        "The search stops after one capture",
        "The position after a capture may not be quiet either. How should it be valued?",
    ),
    depth_is_limited=(
        "The search stops after a fixed number of captures",
        "Captures run out by themselves, so it needs no limit.",
    ),
    first_capture_only=(
        "Only one of the captures is tried",
        "Any of them may be best. Is your `return` inside the loop?",
    ),
    mate_is_evaluated=(
        "A finished game is given to the evaluation",
        "A capture can end the game. What is checkmate worth, whatever the pieces say?",
    ),
    evaluator_ignored=(
        "The evaluation that was passed in is not used",
        "Your search always counts 1, 3, 3, 5 and 9. Which function does it call where a player"
        " stops?",
    ),
    both_players_want_the_same=(
        "Both players choose as if they were on one side",
        "Values are for White. Ask whose turn it is at every position, and what that player"
        " wants.",
    ),
    negated_without_turning=(
        "Values are negated at each ply, but the evaluation is not turned to the mover's side",
        "Both the evaluation and the utility are for White. So is the value that you return.",
    ),
    returns_value_alone=(
        "The value comes back without its action",
        "Return a pair on every path, with None for stopping.",
    ),
    pair_reversed=(
        "The action comes before the value",
        "Return (value, action), in that order.",
    ),
    returns_the_reply=(
        "The action that comes back is from deeper in the search",
        "The recursive call returns the opponent's move. Keep its value, and your own move.",
    ),
    capture_not_returned=(
        "A capture earns the value, but None is returned as the action",
        "Update the action wherever you update the best value.",
    ),
    action_not_the_best=(
        "The action that comes back is not the one that earns the value",
        "Change the action only together with the best value. It stays None if stopping is best.",
    ),
)
