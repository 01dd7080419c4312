"""The mistakes that the checks of Othello can name."""

from searchlab.checking.base import catalogue_of

CATALOGUE = catalogue_of(
    # The evaluation.
    counts_discs=(
        "The evaluation only counts discs",
        "Discs change hands until the very end, so a lead in the middle of a game says little."
        " What cannot be flipped back, and who is running out of moves?",
    ),
    evaluates_for_white=(
        "The evaluation is for White",
        "Every comparison comes out the wrong way round. Black is MAX and is printed as X, and a"
        " position that is good for Black must get the higher value.",
    ),
    evaluates_for_the_mover=(
        "The evaluation is for the player to move",
        "It is right on Black's turn and upside down on White's. Like `utility`, `evaluate`"
        " always speaks for Black. If your search wants the mover's view, change the sign there.",
    ),
    evaluates_for_last_mover=(
        "The evaluation is for the player who has just moved",
        "It is right on White's turn and upside down on Black's. Like `utility`, it always"
        " speaks for Black.",
    ),
    colours_count_alike=(
        "Exchanging the colours leaves the value as it was",
        "What is good for White must count against Black. Is White's share subtracted?",
    ),
    # The agent.
    returns_value_and_move=(
        "The agent returns a pair, as a search does",
        "The referee wants the move alone. Unpack what your search returns.",
    ),
    none_for_a_pass=(
        "The agent returns None when it has to pass",
        "A pass is an action like any other. Print `game.actions(state)` on this board, and look"
        " for a loop that can finish without having chosen anything.",
    ),
    ignores_the_clock=(
        "The agent never looks at its clock",
        "No fixed depth or time suits every position and every clock. Search one ply deep, then"
        " two, and so on, and keep the move of the last search that finished while"
        " `clock.remaining()` was above 0.",
    ),
    clock_read_too_rarely=(
        "The agent reads its clock too rarely",
        "There was time left when it last looked, but the work that it then began took longer."
        " Each depth costs several times the one before, so read the clock inside the search, and"
        " be ready to give up.",
    ),
    takes_most_discs=(
        "The agent grabs the most discs, and does not look at the reply",
        "Near the end there is time to search every line to the last move. Do that, and use"
        " `utility`.",
    ),
    takes_a_fixed_move=(
        "The agent plays the first or the last legal move, whatever it is worth",
        "Print each move's value at the root. Is your best move ever replaced, and does the"
        " search finish a depth?",
    ),
    always_plays_for_black=(
        "The agent plays for Black even when it is White",
        "Values are for Black, so White wants the lowest. Ask `game.player(state)` at the root"
        " too.",
    ),
    always_plays_for_white=(
        "The agent plays for White even when it is Black",
        "Values are for Black, so Black wants the highest. Ask `game.player(state)` at the root"
        " too.",
    ),
    plays_to_lose=(
        "The agent picks the move that ends worst for it",
        "Values are for Black. Check the sign, and the comparison, at the root.",
    ),
    opponent_helps=(
        "The search expects the opponent to help",
        "It picks the line that would end best if both sides wanted it to win. Whose turn is it"
        " at each node, and what does that player want?",
    ),
    stops_at_a_pass=(
        "The search takes a pass for the end of the game",
        "The game goes on while either side can move, and the last few moves can flip many"
        " discs. Only `game.is_end` says that it is over.",
    ),
    utility_taken_for_the_mover=(
        "Negamax takes the utility to be the mover's",
        "`game.utility` is for Black, whoever's turn it is, while negamax needs every value from"
        " the side of the player to move. Check the sign at a finished game.",
    ),
)
