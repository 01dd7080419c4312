"""The mistakes that the checks of Mastermind can name."""

from searchlab.checking.base import catalogue_of

CATALOGUE = catalogue_of(
    remembers_earlier_calls=(
        "Something is kept from one call to the next",
        "The same call is right when it comes first. Look for a list or a dict that outlives the"
        " call: a global, a default argument, or a cache whose key leaves out something that the"
        " answer depends on.",
    ),
    changes_its_lists=(
        "The caller's list loses codes",
        "Whoever called you will use that list again. Work on a copy, or build a new list.",
    ),
    returns_nothing=(
        "Nothing is returned",
        "Does every way through the function end in a `return`?",
    ),
    # Scoring.
    reply_not_a_pair=(
        "The reply is not a pair of counts",
        "Return two numbers: the exact matches, and then the inexact ones.",
    ),
    code_is_assigned_to=(
        "A code is changed in place",
        "Codes are tuples, which cannot be changed. Make a list of one before you cross pegs"
        " off.",
    ),
    counts_swapped=(
        "The two counts have changed places",
        "A reply is (exact, inexact), in that order.",
    ),
    exact_also_inexact=(
        "Exact matches are counted as inexact too",
        "Score a code against itself. How many pegs are in a wrong place?",
    ),
    exact_taken_off_twice=(
        "The exact matches are taken off the inexact count, which never held them",
        "Try 123 against 132. Which pegs are left when you count the inexact ones?",
    ),
    inexact_never_counted=(
        "The inexact count is always 0",
        "Try 12 against 21. Which line should count those two pegs, and is it reached?",
    ),
    every_miss_is_inexact=(
        "Every peg that is not exact counts as inexact",
        "Try 11 against 22. An inexact peg needs a partner of its colour in the other code.",
    ),
    duplicates_counted_twice=(
        "One peg is matched more than once",
        "Try 1234 against 5511, and the other way round. Once a peg has been matched, what stops"
        " it from being matched again?",
    ),
    colours_for_pegs=(
        "Colours are counted, not pegs",
        "Try 1122 against 2211. A set forgets how many times a colour occurs.",
    ),
    inexact_taken_first=(
        "An inexact match uses up a peg that is exact later",
        "Try 11 against 21. Which of the guess's pegs should the code's 1 go to, and which gets"
        " there first?",
    ),
    repeats_undercounted=(
        "Matches are lost when a colour is repeated",
        "It is right while no colour repeats. Try 1122 against 2211, and 112 against 121: does"
        " one match use up more than one peg?",
    ),
    end_peg_left_out=(
        "The first or the last peg is left out",
        "Score a code against itself. Where does your loop over the pegs start and stop?",
    ),
    only_some_colours=(
        "Only some numbers work as colours",
        "The same codes are scored rightly when their colours are renamed 1, 2, 3 and so on. Any"
        " integer may be a colour, so none is free to mark a used peg.",
    ),
    only_four_pegs=(
        "Only codes of 4 pegs are scored rightly",
        "A game may have any number of pegs. The guess itself tells you how many.",
    ),
    # Eliminating.
    returns_no_list=(
        "What comes back is not a list of codes",
        "A generator or a `filter` can be read only once, and has no length. Build a list of the"
        " codes themselves.",
    ),
    returns_its_own_list=(
        "The list that was passed in is handed back",
        "Even when no candidate is ruled out, the caller needs a list that it can change on its"
        " own.",
    ),
    fails_with_none_left=(
        "It goes wrong when no candidate is left",
        "That is an ordinary answer: an empty list.",
    ),
    ignores_inexact=(
        "Only the exact count is used to eliminate",
        "A candidate has to give the whole reply. Which half do you compare?",
    ),
    ignores_exact=(
        "Only the inexact count is used to eliminate",
        "A candidate has to give the whole reply. Which half do you compare?",
    ),
    compares_totals=(
        "Only the sum of the two counts is used to eliminate",
        "(2, 0) and (0, 2) are different replies. Compare both counts.",
    ),
    either_count_will_do=(
        "A code is kept if either of its counts matches",
        "A candidate has to give the whole reply. Look at your `and` and `or`.",
    ),
    keeps_better_replies=(
        "Codes that would score higher than the reply are kept",
        "A reply is not a lower bound. If that code were the secret, would you have heard this"
        " reply?",
    ),
    keeps_worse_replies=(
        "Codes that would score lower than the reply are kept",
        "A reply is not an upper bound. If that code were the secret, would you have heard this"
        " reply?",
    ),
    keeps_the_wrong_ones=(
        "The codes that fit the reply are dropped, and the others are kept",
        "A candidate stays if it would have given this very reply. Which way round is your test?",
    ),
    keeps_every_code=(
        "No candidate is ever ruled out",
        "Print the two things that you compare, and the list that you return. Is it the one that"
        " you filtered?",
    ),
    keeps_no_code=(
        "Every candidate is ruled out",
        "Print the two things that you compare. A list never equals a tuple, even with the same"
        " numbers.",
    ),
    guess_always_dropped=(
        "The guess is dropped even when the reply says that it won",
        "The guess is a candidate like any other. Its own reply decides whether it stays.",
    ),
    guess_always_kept=(
        "The guess is kept even when the reply rules it out",
        "The guess is a candidate like any other. Its own reply decides whether it stays.",
    ),
    removes_while_looping=(
        "Candidates are removed from a list during a loop over it",
        "Each removal makes the loop skip the next code, and changes the caller's list. Build a"
        " new list.",
    ),
    stops_at_first_fit=(
        "Only the first candidate that fits is returned",
        "Many may fit. Is your `return` inside the loop?",
    ),
    end_candidate_left_out=(
        "The first or the last candidate is never looked at",
        "Where does your loop over the candidates start and stop?",
    ),
    repeats_misjudged=(
        "Codes are misjudged only where a colour is repeated",
        "Work out the reply for the code shown, and print the one that you compute. Each peg can"
        " be matched once.",
    ),
    # Playing.
    four_pegs_assumed=(
        "A win is taken to be 4 exact pegs",
        "A game may have any number of pegs. The guess itself tells you how many.",
    ),
    guesses_after_the_win=(
        "Guessing goes on after a reply with every peg exact",
        "The winning guess still fits every reply, so it is never ruled out. Which test ends"
        " your loop?",
    ),
    winning_guess_not_played=(
        "The last candidate is returned without being played",
        "Knowing the secret does not end the game. Which reply does?",
    ),
    stops_at_right_colours=(
        "The game is taken to be won when every peg matches in some place",
        "Only exact pegs win. Which part of the reply do you test?",
    ),
    stops_without_inexact=(
        "The game is taken to be won when no peg is inexact",
        "(0, 0) has none either. Only a reply with every peg exact wins.",
    ),
    stops_after_some_turns=(
        "It stops after a fixed number of guesses",
        "A game goes on until it is won. Is your `return` inside the loop, or does the loop have"
        " a limit?",
    ),
    returns_something_else=(
        "The game is won, but what comes back is not the winning code",
        "Return the guess that got every peg exact: not the reply, a count or a list.",
    ),
    asks_twice=(
        "A guess is played more than once before moving on",
        "Each call plays a turn. Call once, and keep the reply in a variable.",
    ),
    repeats_its_guess=(
        "The same guess is played for ever",
        "A reply that does not win rules its own guess out. Is the narrowed list stored, and is"
        " the next guess taken from it?",
    ),
    own_opening=(
        "The first guess is not the first code",
        "Before any reply, every code fits, so the first of them is the one to play.",
    ),
    sorts_the_codes=(
        "The codes are tried in sorted order, and not in the order given",
        '"First" means first in the list that you are passed. Sorting it, or making a set of it,'
        " loses that order.",
    ),
    picks_another_fit=(
        "Its guesses fit every reply, but are taken from elsewhere in the list",
        "Take the first that is left. `pop()` takes the last, and a set has no order.",
    ),
    forgets_earlier_replies=(
        "Only the latest reply is used",
        "Each reply narrows what the earlier ones left. Which list do you eliminate from?",
    ),
    tries_every_code=(
        "The codes are tried in turn, whatever the replies say",
        "A reply rules out every code that would have given another. Guess only what is left.",
    ),
    # Choosing a guess.
    weighs_no_guess=(
        "A guess is picked without working out what it could leave",
        "For each code, group the candidates by the reply that they would give. Which group is"
        " largest?",
    ),
    returns_more_than_the_guess=(
        "What comes back is a count or a pair, and not the guess alone",
        "Keep the best guess beside its worst case, and return only the guess.",
    ),
    guesses_only_candidates=(
        "Only candidates are tried as guesses",
        "A code that cannot be the secret may still split the candidates best. Which list do you"
        " guess from?",
    ),
    guesses_no_candidate=(
        "Candidates are never tried as guesses",
        "Any code may be the best guess, whether or not it can be the secret.",
    ),
    largest_worst_case=(
        "The guess with the largest worst case is chosen",
        "The codemaker wants many candidates left. What do you want?",
    ),
    smallest_best_case=(
        "A guess is judged by its smallest group",
        "That is the luckiest reply. Which reply would an unhelpful codemaker give?",
    ),
    largest_best_case=(
        "The guess whose smallest group is largest is chosen",
        "That is max of min. The codemaker picks the largest group, and you want that small.",
    ),
    average_for_worst_case=(
        "A guess is judged by the average number of candidates left",
        "That suits a secret chosen at random. Minimax asks only how bad the worst reply can be.",
    ),
    most_information=(
        "A guess is judged by the information that it gives on average",
        "That suits a secret chosen at random. Minimax asks only how bad the worst reply can be.",
    ),
    most_replies=(
        "A guess is judged by how many different replies it can get",
        "Many small groups can hide one large one. Count the candidates in each group.",
    ),
    fewest_replies=(
        "The guess with the fewest different replies is chosen",
        "What matters is how many candidates share a reply. Do you measure the groups, or the"
        " dict that holds them?",
    ),
    groups_by_part_of_reply=(
        "Candidates are grouped by only a part of the reply",
        "(1, 0), (1, 1) and (0, 1) are three different replies. What is the key of your groups?",
    ),
    largest_reply_for_group=(
        "The largest reply is taken, and not the largest group",
        "`max` of a dict looks at its keys. The counts are its values.",
    ),
    groups_all_codes=(
        "All the codes are grouped, and not just the candidates",
        "Codes that are ruled out cannot be the secret. Which list does your inner loop run"
        " over?",
    ),
    same_end_of_the_list=(
        "The guess is always the first or the last of a list",
        "Print each guess's worst case, and the best so far. Are the counts started afresh for"
        " each guess, and is the best ever updated?",
    ),
    wrong_with_few_candidates=(
        "It goes wrong only when one or two candidates are left",
        "Follow your code with a single candidate, and with two. Look at any shortcut, and at"
        " what your best starts as.",
    ),
    some_candidates_left_out=(
        "It is right for a few candidates, but not for many",
        "With many candidates, a part of them may split quite unlike the whole. Count them all,"
        " for every guess, with no shortcut.",
    ),
)
