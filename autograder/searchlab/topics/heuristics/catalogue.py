"""The mistakes that the checks of heuristics can name."""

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
    not_zero_at_goal=(
        "The estimate at the goal is not 0",
        "Nothing is left to do there. Print each part of your estimate for the goal itself.",
    ),
    # Tiles.
    counts_the_blank=(
        "The blank is counted as a tile",
        "One move shifts a tile and the blank, so counting both overestimates. Leave out the 0.",
    ),
    subtracts_one_for_the_blank=(
        "One is always taken off for the blank",
        "The blank may be on its own square, and then it was never counted. Or it may be far"
        " from there. Skip it as you count.",
    ),
    skips_the_blanks_square=(
        "A tile that stands on the blank's goal square is not counted",
        "That tile is out of place too. Skip a square only where the state has the blank.",
    ),
    counts_tiles_in_place=(
        "The tiles that are in place are counted",
        "A heuristic is 0 at the goal, and grows with the work that is left.",
    ),
    assumes_the_goal=(
        "The goal that is passed in is ignored",
        "Not every goal counts up from 1. Find each tile's square in `goal`.",
    ),
    tile_taken_for_square=(
        "A tile's number is used as a position",
        "`goal[tile]` is what stands on that square. You want the square on which the tile"
        " stands.",
    ),
    assumes_three_columns=(
        "Every board is taken to be 3 wide",
        "Work the width out from the number of squares.",
    ),
    wrong_width=(
        "The board is taken to have another width",
        "A board of 9 squares is 3 wide, and one of 16 is 4. Print the width that you use.",
    ),
    assumes_eight_tiles=(
        "Only the tiles or squares of a 3 by 3 board are counted",
        "Boards come in other sizes. Take the number of squares from the state.",
    ),
    end_tile_left_out=(
        "The first or the last square or tile is never counted",
        "Squares are numbered from 0, and tiles from 1. Print all that your loop visits.",
    ),
    one_tile_counts=(
        "Only one tile counts",
        "Every tile adds its share. Is your total added to or replaced, and is the `return`"
        " after the loop?",
    ),
    counts_misplaced_only=(
        "Each tile that is out of place counts 1, however far it is from home",
        "That is the count of misplaced tiles. How many moves does a tile need that is two"
        " squares away?",
    ),
    counts_moves=(
        "A tile that is out of place counts its distance, and not 1",
        "This heuristic only asks whether each tile is home.",
    ),
    diagonal_moves=(
        "Tiles are allowed to move diagonally",
        "A tile moves along a row or a column, so it needs the rows and the columns added"
        " together.",
    ),
    straight_lines_for_tiles=(
        "Tiles are moved in straight lines, across the corners",
        "A tile moves along a row or a column. Add the two distances, with no squares and no"
        " root.",
    ),
    distance_along_the_tuple=(
        "Distance is measured along the tuple",
        "The square below is 3 places on, but one move away. Turn each place into a row and a"
        " column.",
    ),
    gap_split_into_rows=(
        "The gap between two positions is split into rows and columns",
        "Squares 2 and 3 are one place apart, at opposite ends of two rows. Find each square's"
        " row and column first, and subtract afterwards.",
    ),
    rows_are_fractions=(
        "Rows are worked out with true division",
        "A row is a whole number. What does your code make of square 4's row?",
    ),
    rows_against_columns=(
        "A row is compared with a column",
        "Print the row and the column of a tile's square and of its goal square. Are both pairs"
        " in the same order?",
    ),
    one_axis_only=(
        "Only one of the two axes counts",
        "Try a move along each axis in turn. Does each difference use its own coordinate?",
    ),
    signs_kept=(
        "The differences keep their signs",
        "The goal may lie to either side. Take each difference's absolute value first.",
    ),
    total_halved=(
        "The total is halved",
        "A move shifts one tile by one square, so nothing is counted twice.",
    ),
    # Points.
    no_diagonals=(
        "The two distances are added, as if there were no diagonals",
        "That is Manhattan distance. Where a diagonal is allowed it is shorter, so this"
        " overestimates.",
    ),
    diagonal_costs_one=(
        "A diagonal move is charged 1",
        "It crosses a square from corner to corner, so it costs the square root of 2.",
    ),
    diagonals_counted_twice=(
        "The diagonal moves are also charged as straight ones",
        "Each diagonal move covers one step of the longer side as well. How many steps are left?",
    ),
    diagonal_cost_wrong=(
        "Each diagonal move is charged something other than the square root of 2",
        "Try a single diagonal move. Compute the root, with no rounding, and charge it once.",
    ),
    straight_moves_left_out=(
        "Only the diagonal moves are charged",
        "Once the shorter side is used up, the rest is straight moves. How many?",
    ),
    sides_exchanged=(
        "The longer and the shorter side have changed places",
        "Only as many moves can be diagonal as the shorter side is long. Check your `min` and"
        " `max`.",
    ),
    longer_side_assumed=(
        "One axis is taken to be the longer",
        "Either may be. Try the same offset with x and y exchanged.",
    ),
    straight_line_on_a_grid=(
        "The distance is measured as the crow flies",
        "On a grid a move is straight or diagonal. How many of each does the best route take?",
    ),
    grid_moves_for_a_line=(
        "The distance is measured in straight and diagonal moves",
        "A straight line may run at any angle.",
    ),
    root_not_taken=(
        "The square root is missing",
        "The sum of the squares is the square of the distance, and overestimates.",
    ),
    squares_not_taken=(
        "The differences are not squared",
        "In Python `^` is not a power, and `* 2` only doubles. Try sides of 3 and 4.",
    ),
    squares_subtracted=(
        "One square is taken from the other",
        "Try sides of 3 and 4, which should give 5.",
    ),
    root_of_one_term=(
        "The root is taken of only one of the two squares",
        "`**` binds more tightly than `+`. Check your brackets, with sides of 3 and 4.",
    ),
    coordinates_added=(
        "The two points' coordinates are added, and not subtracted",
        "From a point to itself the distance is 0. Try that away from the origin.",
    ),
    coordinates_mixed_up=(
        "An x is compared with a y",
        "Print both differences. Each takes the same coordinate from both points.",
    ),
    goal_taken_for_origin=(
        "The distance is measured to (0, 0), and not to the goal",
        "Which of your lines uses the goal?",
    ),
    distance_rounded=(
        "The distance is rounded",
        "Rounding up overestimates, and either way breaks consistency. Return the float as it"
        " is.",
    ),
    # The river.
    counts_one_kind=(
        "Only one kind of passenger is counted",
        "Foxes and chickens both have to cross.",
    ),
    counts_the_boat=(
        "The boat is counted as a passenger",
        "True adds up as 1. Only the first two parts of a state are passengers.",
    ),
    counts_the_far_bank=(
        "The far bank is counted",
        "A state's numbers are those on the starting bank already.",
    ),
    depends_on_the_boat=(
        "The count changes with the boat's side",
        "The passengers on the starting bank are the same, wherever the boat is.",
    ),
    impossible_state=(
        "The state cannot arise",
        "Check both banks: the chickens must not be outnumbered, and the boat cannot cross"
        " empty.",
    ),
    no_overestimate=(
        "The count does not overestimate in this state",
        "Look close to the goal. When can one crossing lower the count by more than one, with no"
        " trip back?",
    ),
    one_crossing_each=(
        "Each passenger is still charged a crossing",
        "The boat takes several at once. Count the trips that the boat makes, not the"
        " passengers.",
    ),
    no_return_trips=(
        "The trips back are not counted",
        "That is admissible, but relaxes too much. Somebody has to row the boat back each time.",
    ),
    assumes_two_seats=(
        "The boat is taken to have two seats",
        "A larger boat needs fewer crossings. How many passengers does one round trip leave"
        " across?",
    ),
    ignores_the_boat=(
        "The boat is taken to be on the starting bank",
        "If it is across, somebody must row it back first, and that is one more passenger to"
        " carry.",
    ),
    boat_on_wrong_bank=(
        "The boat's two banks have changed places",
        "The last part of a state is true when the boat is on the starting bank, with those who"
        " wait.",
    ),
    rower_not_counted=(
        "Whoever rows the boat back is not counted among those who wait",
        "When the boat is across, somebody brings it back, and must then cross again.",
    ),
    trip_back_not_counted=(
        "The crossing that brings the boat back from the far bank is not counted",
        "When the boat is across, fetching it is a crossing too.",
    ),
    wrong_with_boat_across=(
        "It is right with the boat on the starting bank, but not with the boat across",
        "Make the one crossing that brings it back. What does that cost, and who is waiting"
        " then?",
    ),
    nobody_rows_back=(
        "Each round trip is taken to leave a full boat across",
        "Somebody has to row back. How many does a round trip really leave there?",
    ),
    trips_rounded_down=(
        "A part of a round trip is not rounded up",
        "One passenger who is left over still needs a whole trip. Look at your division.",
    ),
    last_crossing_miscounted=(
        "The last crossing is miscounted",
        "It takes a full boat, and nobody rows back. Work out by hand the case in which all fit"
        " in the boat, and the next.",
    ),
    round_trip_counts_once=(
        "A round trip is counted as one crossing",
        "There and back are two.",
    ),
    wrong_when_all_fit=(
        "It goes wrong only when all who wait fit in the boat",
        "Then one crossing will do. Does a part of your formula go below zero?",
    ),
    # A heuristic of one's own.
    overestimates=(
        "The heuristic overestimates",
        "Solve the state shown by hand, and find the move that you charge for twice. Estimates"
        " can be added only if no move counts in both; otherwise take the larger.",
    ),
    inconsistent=(
        "The heuristic is admissible, but not consistent",
        "Work out each part of your estimate for the two states shown, and see which part jumps."
        " A pattern database does this when it keeps only the least cost over the blank's"
        " squares.",
    ),
    too_weak=(
        "The relaxed problem leaves out too much",
        "What does it let tiles do that real tiles cannot? The handout's table shows what it is"
        " worth to make them get out of one another's way.",
    ),
    searches_on_each_call=(
        "The heuristic runs a search of its own",
        "A heuristic is there to save a search, so it must be far cheaper than one. Solve a"
        " relaxed problem, by a formula or by a table that is built once.",
    ),
    table_of_all_distances=(
        "The heuristic looks the answer up in a table of all distances",
        "Building that table solves the whole puzzle, which no larger puzzle would allow. Keep"
        " tables for a few tiles each, and throw away whatever you needed only to build them.",
    ),
)
