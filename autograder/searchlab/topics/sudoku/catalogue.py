"""The mistakes that the checks of Sudoku can name."""

from searchlab.checking.base import catalogue_of

CATALOGUE = catalogue_of(
    # Entries.
    one_value_counts_as_fixed=(
        "An entry with one value counts as fixed",
        "Its digit has not been struck from its row, column and box yet. Let only `fix` make it"
        " fixed.",
    ),
    fixed_too_soon=(
        "An entry says that it is fixed before `fix` has been called",
        "Keep a flag that starts false, and that only `fix` sets. What does `is_fixed` return?",
    ),
    no_values_taken_for_all=(
        "An entry that is given no values gets all nine",
        "An empty list is false, so `or` and `if values` take it for a missing argument. It is a"
        " real one.",
    ),
    wrong_default_values=(
        "An entry that is given no argument does not hold 1 to 9",
        "Print `values()` of a new entry. Where does a `range` start, and where does it stop?",
    ),
    given_values_not_kept=(
        "A new entry does not hold the values that it was given",
        "Print `values()` straight after making an entry from a short list. Where does the"
        " argument go?",
    ),
    entries_share_values=(
        "Separate entries share their values",
        "A list that is passed in, a default argument and a class attribute each outlive the"
        " call. Give every entry a collection of its own.",
    ),
    copy_shares_values=(
        "A copy shares its values with the original",
        "Assigning a list or a set does not copy it. Give the new entry a collection of its own.",
    ),
    copy_forgets_fixed=(
        "The copy of a fixed entry is open",
        "An entry knows two things. Does `copy` pass on both?",
    ),
    copy_forgets_values=(
        "A copy does not start with the original's values",
        "Strike a digit, make a copy, and print the values of both. What is the new entry made"
        " from?",
    ),
    fix_accepts_any_digit=(
        "`fix` accepts a digit that has been struck",
        "Check the digit against the remaining values before you change anything.",
    ),
    fixed_entry_fixed_again=(
        "A fixed entry can be fixed at another digit",
        "Once it is fixed, its own digit is its only value. Which values does `fix` check"
        " against?",
    ),
    fix_accepts_non_digits=(
        "`fix` accepts a number that is no digit from 1 to 9",
        "Check it against the entry's values. An index of 0 or less may still find something in"
        " a list.",
    ),
    fix_refuses_without_error=(
        "`fix` refuses a digit, but does not raise ValueError",
        "The caller can only tell by that very exception. Is it raised, and not printed,"
        " returned or of another kind?",
    ),
    refused_fix_changes_entry=(
        "A `fix` that is refused still changes the entry",
        "Which of your statements run before the check? Check first, and change afterwards.",
    ),
    fix_refuses_a_value=(
        "`fix` refuses a digit that is among the entry's values",
        "Only a digit that is missing from `values()` is refused, whether or not the entry is"
        " fixed.",
    ),
    fix_leaves_open=(
        "An entry is still open after `fix`",
        "Does `fix` set the very attribute that `is_fixed` reads?",
    ),
    fix_keeps_other_values=(
        "A fixed entry keeps its other values",
        "After `fix`, `values()` holds that digit alone. What becomes of the rest?",
    ),
    eliminate_needs_the_digit=(
        "`eliminate` fails on a digit that is already gone",
        "A row and a box overlap, so a digit is often struck twice. That must do nothing.",
    ),
    eliminate_restores_the_digit=(
        "`eliminate` brings back a digit that was gone",
        "Striking a digit twice must be the same as striking it once. Does your code clear it,"
        " or flip it?",
    ),
    eliminate_keeps_the_digit=(
        "`eliminate` leaves the digit in an open entry",
        "Is the result stored in the entry, and does your condition hold for an open one?",
    ),
    eliminate_spares_last_value=(
        "`eliminate` will not strike an open entry's last value",
        "An open entry may be left with no values: that is how a search sees a dead end.",
    ),
    eliminate_strikes_another=(
        "`eliminate` strikes a digit other than the one that it is given",
        "Is the digit used as a value, or as a position? Positions start at 0, and shift as"
        " values go.",
    ),
    fixed_entry_loses_its_digit=(
        "`eliminate` strikes the digit of a fixed entry",
        "A fixed entry keeps its digit, whatever is eliminated.",
    ),
    eliminate_disturbs_fixed=(
        "`eliminate` does not leave a fixed entry alone",
        "On a fixed entry it must do nothing at all, and raise nothing, whatever the digit.",
    ),
    # Placing a digit.
    returns_nothing=(
        "Nothing is returned",
        "The function ends without a `return`, or returns the result of a call that gives None.",
    ),
    changes_the_parent=(
        "The parent's own rows and entries are changed",
        "The next guess starts from the parent again. Build a new board, down to the entries"
        " that change: `board.copy()` and `board[:]` copy only the outer list.",
    ),
    shallow_copy=(
        "The parent's entries change along with the new board's",
        "Your lists are new, but the entries that you change, or their values, are the parent's"
        " own. Use `entry.copy()` before you change an entry.",
    ),
    fixes_in_the_parent=(
        "The entry is fixed in the parent board",
        "Copy that entry too, and call `fix` on the copy.",
    ),
    strikes_in_the_parent=(
        "The digit is struck from the parent, and not from the new board",
        "Two boards are in play. Which of them does each of your loops change?",
    ),
    entry_not_fixed=(
        "The digit's own entry is left open",
        "Striking the digit from the others is half of a move. Where is `fix` called, and on"
        " which board?",
    ),
    row_and_column_swapped=(
        "Rows and columns have changed places",
        "A board is indexed as `board[row][column]`. Try row 1, column 7, and print each square"
        " that you touch.",
    ),
    nothing_struck=(
        "The digit is not struck from any other entry",
        "Fixing the entry is half of a move. Which 20 entries can no longer take that digit?",
    ),
    row_not_struck=(
        "The digit is not struck from the row",
        "A square sees 20 others: 8 in its row, 8 in its column, and 4 more in its box. Print"
        " those that you visit.",
    ),
    column_not_struck=(
        "The digit is not struck from the column",
        "A square sees 20 others: 8 in its row, 8 in its column, and 4 more in its box. Print"
        " those that you visit.",
    ),
    box_not_struck=(
        "The digit is not struck from the box",
        "A square sees 20 others: 8 in its row, 8 in its column, and 4 more in its box.",
    ),
    box_partly_struck=(
        "The digit is struck from only a part of the box",
        "A box is 3 rows by 3 columns. Print the squares that you visit in it, and count them.",
    ),
    wrong_box_origin=(
        "The box starts in the wrong place",
        "Work out the top left square of the box for row 4, column 7 by hand. Then print what"
        " your code makes of it.",
    ),
    strikes_beyond_the_box=(
        "The digit is also struck outside its row, column and box",
        "Print the squares that you visit for row 4, column 4. There should be 20 besides that"
        " one.",
    ),
    last_line_missed=(
        "The last row or column is never reached",
        "Rows and columns run from 0 to 8, and a `range` stops before its end.",
    ),
    first_line_missed=(
        "The first row or column is passed over",
        "Rows and columns run from 0 to 8, though digits start at 1. Does a loop start at 1, or"
        ' a test take 0 for "none"?',
    ),
    runs_off_the_board=(
        "For some squares, an index runs off the board",
        "Work out by hand the rows and columns that your loops visit for row 8, column 8.",
    ),
    fixes_forced_entries=(
        "Entries that are left with one value are fixed too",
        "A move fixes one entry. The others stay open, however few values they have left.",
    ),
    fixed_entries_reopened=(
        "Entries that were fixed are open in the new board",
        "An entry that is made from another's values is open. What does `entry.copy()` keep that"
        " this loses?",
    ),
    struck_values_return=(
        "Values that were struck earlier are back in the new board",
        "The new board starts as the old one is. What is each of its entries made from?",
    ),
    single_values_not_struck=(
        "An open entry keeps the digit when that is its last value",
        "One value does not make an entry fixed. Strike it all the same: that is how a dead end"
        " shows.",
    ),
    dead_end_refused=(
        "A move that leads to a dead end is refused",
        "It is a legal move. Return its board like any other, and leave the dead end to the"
        " search.",
    ),
    legal_digit_refused=(
        "Even a digit that is among the entry's values raises ValueError",
        "Is the digit struck from its own entry before that is fixed? Is your check the right"
        " way round?",
    ),
    illegal_digit_accepted=(
        "A digit that is not among the entry's values raises no ValueError",
        "`fix` raises it for you, unless you catch it, return first, or call it on a new entry.",
    ),
    # Next states.
    changes_its_board=(
        "The board that was passed in is changed",
        "The search needs it again. Only read it, and let the function that you are given make"
        " each new board.",
    ),
    returns_one_board=(
        "One board is returned, and not a list of boards",
        "Each value of the entry gives a board. Collect them with `append`, and return the list"
        " after the loop.",
    ),
    returns_no_boards=(
        "The list holds something other than boards",
        "A board is itself a list of rows, so `+=` and `extend` take it apart. Each item must be"
        " one whole board.",
    ),
    none_for_no_states=(
        "None is returned where there are no next states",
        "The search loops over what you return. What is the empty answer of that type?",
    ),
    fails_on_a_full_board=(
        "A board with no blank is not handled",
        "Follow your code when it finds no open square. What does it go on to use, and what"
        " should it return?",
    ),
    fails_on_a_dead_end=(
        "An open entry with no values is not handled",
        "That board has no next states. Follow your code when the entry's list of values is"
        " empty.",
    ),
    boards_not_filled=(
        "The boards that come back have no new digit",
        "Placing a digit returns a new board, and leaves the old one alone. Which of the two do"
        " you keep?",
    ),
    fills_several_entries=(
        "One next state fills several entries",
        "A next state is one move on from the board that you were given, even where more digits"
        " are forced.",
    ),
    branches_on_several_entries=(
        "The next states fill different entries",
        "Choose one entry, and try its values alone. Does your loop over the squares go on after"
        " it has found one?",
    ),
    tries_other_digits=(
        "A digit is tried that is not among the entry's values",
        "Loop over the values of the very entry that you fill. Are its row and column the ones"
        " that you pass on, in that order?",
    ),
    repeats_a_board=(
        "The same next state comes back more than once",
        "Each value needs a board of its own. Does every call get the loop's digit?",
    ),
    digit_not_struck_in_boards=(
        "The new boards have the digit, but their other entries are not as a move leaves them",
        "Make each board with the function that is passed in. It does the striking.",
    ),
    only_first_value=(
        "Only one value of the entry is tried",
        "That guess may be wrong. Is your `return` inside the loop over the values?",
    ),
    last_value_left_out=(
        "The entry's last value is never tried",
        "Any value may be the right one. Where does your loop over them stop?",
    ),
    first_value_left_out=(
        "The entry's first value is never tried",
        "Any value may be the right one. Where does your loop over them start?",
    ),
    chooses_fixed_entry=(
        "A fixed entry is chosen",
        "A fixed entry has one value, so it often has the fewest. Choose among the open entries"
        " only.",
    ),
    skips_single_values=(
        "Open entries with fewer than two values are passed over",
        "An entry with one value is still open, and one with none is a dead end. Ask"
        " `is_fixed()`, and do not count the values to tell.",
    ),
    passes_over_dead_ends=(
        "An entry with no values is passed over",
        "Zero is the fewest of all: the board cannot be solved, so it needs no next states.",
    ),
    ignores_the_counts=(
        "The first open entry is chosen, however many values it has",
        "Look at every open entry before you choose. Is your smallest count ever updated?",
    ),
    chooses_most_values=(
        "The entry with the most values is chosen",
        "The most constrained entry is the one with the least choice left.",
    ),
    chooses_last_entry=(
        "The last open entry is chosen",
        "Each open entry replaces the one before. Does your loop stop, or your best count"
        " change, when it should?",
    ),
    chooses_by_counts=(
        "The entry with the fewest values is chosen, and not the first",
        "This question goes by position alone: row by row, from the top left.",
    ),
    reads_by_columns=(
        "The board is read by columns",
        "The first open entry is in the highest row that has one. Which of your loops is the"
        " outer one?",
    ),
    looks_at_one_row=(
        "The choice is made within one row",
        "With two loops, `break` leaves only the inner one, and what is set between them starts"
        " afresh for each row. Check your indentation.",
    ),
    settles_for_two_values=(
        "The look for the fewest values stops at an entry with two",
        "A later entry may have one value, or none. Only zero cannot be beaten.",
    ),
    compares_the_values=(
        "Entries are compared by their values, and not by how many they have",
        "Lists compare item by item, so [1, 2, 3] is less than [9]. What should be compared?",
    ),
    nine_values_never_chosen=(
        "An entry with all nine values is never chosen",
        "On an empty board every entry has nine. What does your smallest count start at?",
    ),
    square_zero_taken_for_none=(
        "No boards come back when the chosen row, column or square is number 0",
        '0 is false in an `if`. Test for "nothing found" with `is None`.',
    ),
    # Solving.
    remembers_earlier_calls=(
        "Something is kept from one call to the next",
        "The same call is right when it comes first. Look for a list or a dict that outlives the"
        " call: a global, a default argument, or a cache whose key leaves out something that the"
        " answer depends on.",
    ),
    solution_in_another_form=(
        "The solution is found, but is not returned as a string of 81 digits",
        "Join the digits by rows, with nothing between them.",
    ),
    returns_true_or_false=(
        "True or False is returned for a puzzle that can be solved",
        "That may suit your recursive helper. The caller wants the filled grid.",
    ),
    solution_by_columns=(
        "The solution is written out by columns",
        "The answer goes by rows, as the puzzle does. Compare how you read the grid with how you"
        " write it.",
    ),
    no_solution_not_none=(
        'Something other than None stands for "no solution"',
        "The caller tests for None. False, an empty string and a message are all something else.",
    ),
    unfinished_grid_for_none=(
        "An unfinished grid is returned when there is no solution",
        "Your search knows whether it succeeded. Is that result looked at before you return the"
        " grid?",
    ),
    fails_without_a_solution=(
        "A puzzle with no solution raises an error",
        "Follow your code when the search finds nothing, or a clue cannot be placed. That must"
        " end in None.",
    ),
    one_kind_of_blank=(
        'Only one of "." and "0" is read as a blank',
        "The same puzzle is solved when its blanks are written the other way. Both mean a blank.",
    ),
    clues_not_checked=(
        "Clues that clash are not noticed",
        "Your search checks only the digits that it places. Check the clues against one another"
        " first.",
    ),
    full_grid_not_checked=(
        "A grid with no blank is accepted without a check",
        "With nothing to fill in, your code goes straight to success. Its clues may still clash.",
    ),
    rows_not_checked=(
        "A digit that repeats in a row is not noticed",
        "Check all three rules, both for the clues and for each digit that you place. Which"
        " squares do you take for the row?",
    ),
    columns_not_checked=(
        "A digit that repeats in a column is not noticed",
        "Check all three rules, both for the clues and for each digit that you place. Which"
        " squares do you take for the column?",
    ),
    boxes_not_checked=(
        "A digit that repeats in a box is not noticed",
        "Check all three rules, both for the clues and for each digit that you place. Which"
        " squares do you take for the box?",
    ),
    sums_to_45=(
        "A unit is accepted because it adds up to 45",
        "Nine fives add up to 45 too. Check that the nine digits are all different.",
    ),
    clue_overwritten=(
        "A clue is changed",
        "Only blanks may be filled, or cleared when a guess is taken back. How does your code"
        " tell them from clues?",
    ),
    any_clue_refused=(
        "Even a single clue is taken for a clash",
        "When you check a clue against its row, column and box, is its own square among them?",
    ),
    fills_no_blank=(
        "Not even a single blank is filled",
        "Try a full grid with one square erased. Does a digit clash with itself once it is"
        " written, or is the result lost on the way back?",
    ),
    digit_never_tried=(
        "One of the digits is never placed",
        "A lone blank is filled unless it needs that digit. Print the digits that your loop"
        " tries.",
    ),
    end_square_missed=(
        "A blank in the first or the last square is not filled",
        "Squares run from 0 to 80. Check where your search starts and stops, and whether 0 is"
        ' taken for "none".',
    ),
    fitting_digit_refused=(
        "In some squares, the only digit that fits is refused",
        "Erase one square of a full grid, and print the squares that your code compares it with."
        " Are they its row, column and box?",
    ),
    never_guesses=(
        "Only forced digits are filled in",
        "Some puzzles leave every open entry with two values or more. Then you must guess, and"
        " be ready to take the guess back.",
    ),
    guess_not_undone=(
        "A wrong guess is never taken back",
        "After a guess fails, the next digit must be tried, on the board as it was. Undo all"
        " that the guess changed, or give it a copy that shares no candidates with the board.",
    ),
    guess_corrupts_the_board=(
        "After a wrong guess, digits are placed that break the rules",
        "Taking a guess back must restore just what it changed: no less, and no more. Compare"
        " your candidates before and after.",
    ),
    keeps_going_after_success=(
        "The search goes on after it has found a solution",
        "When a recursive call succeeds, return its result at once, at every level, before you"
        " undo the guess or try another.",
    ),
)
