"""The mistakes that the mine's checks can name. Each says only what was seen."""

from searchlab.checking.base import catalogue_of

CATALOGUE = catalogue_of(
    attribute_hides_a_method=(
        "An attribute has taken the name of a method",
        "After `self.start = ...`, the method `start` is out of reach. Rename the attribute.",
    ),
    state_cannot_be_hashed=(
        "A state cannot be hashed",
        "A list, a set or a dict can change, so a search cannot keep it in a set. Which types"
        " hold the same, and cannot change?",
    ),
    states_never_equal=(
        "States are compared by identity, so a search never sees one twice",
        "Two objects of a plain class are never equal. What must a class define, or be, for two"
        " states that hold the same to be equal and to hash alike?",
    ),
    state_before_direction=(
        "A successor has its state before its direction",
        "Here a successor is (direction, state, cost).",
    ),
    kept_outside_the_state=(
        "The problem's answers for one state change as the search goes on",
        "A search tries many routes at once, so what one route has done cannot be kept on"
        " `self`, or in anything that states share. What does your code change when it is only"
        " asked?",
    ),
    state_holds_too_little=(
        "One state stands for situations that have different futures",
        "Look at what differs between the two pictures. Is it in your state, does each move keep"
        " it up to date, and does `==` look at it?",
    ),
    state_holds_too_much=(
        "One situation has several states",
        "Compare your two states. Can the part that differs change what the robot may do next,"
        " what that costs, or when the job is done?",
    ),
    state_holds_the_order=(
        "The state tells apart the orders in which things were reached",
        "The future depends on what has been done, and not on when. Which type of collection is"
        " equal whatever the order?",
    ),
    state_holds_where_keys_lay=(
        "The state tells apart keys that open the same doors",
        "What does a door need to know about a key?",
    ),
    state_holds_doors_passed=(
        "The state tells apart which doors the robot has been through",
        "A key is never used up. Can having been through a door allow any move that its key does"
        " not?",
    ),
    state_holds_the_last_move=(
        "The state tells apart the sides from which a square was entered",
        "Turning costs nothing here. Does the last move change what can come next?",
    ),
    state_never_repeats=(
        "The state holds the route, or its length or cost, so the states never run out",
        "The search keeps the route and its cost by itself. A step there and back should give"
        " the state that the robot left.",
    ),
    walks_into_rock=(
        "The robot can walk into rock",
        "`maze.neighbours` lists the squares that are not rock. What do you use in its place?",
    ),
    walks_off_the_edge=(
        "The robot can walk off the edge of the maze",
        "Beyond the edge is rock. What does your test do there? An index of -1 is no error.",
    ),
    rubble_costs_one=(
        "Every move costs 1, even onto rubble",
        "Ask the maze what each move costs.",
    ),
    charges_the_square_left=(
        "A move is charged for the square that it leaves",
        "Which square do you pass to `maze.cost`?",
    ),
    passes_locked_doors=(
        "The robot goes through a door without its key",
        "`maze.neighbours` lists doors too. What do you test before such a move, and against"
        " which letter?",
    ),
    door_stays_shut=(
        "A door stays shut although the robot has its key",
        "A key and its doors have the same small letter, and a key is never used up. Print what"
        " you compare at this door.",
    ),
    ends_before_the_lift=(
        "The job ends at the last lamp, away from the lift",
        "This job has two conditions, and both must hold at once.",
    ),
    ends_with_work_left=(
        "A state is a goal while a lamp or a gem is left",
        "Print the state in the picture. Does it know what is left, and does `is_goal` ask?",
    ),
    finished_job_is_no_goal=(
        "A state in which the job is done is not a goal",
        "Print the state in the picture. Has the last move been counted in it, and does"
        " `is_goal` ask for more than the job does?",
    ),
    start_square_overlooked=(
        "What lies on the robot's first square counts only if the robot comes back",
        "Standing on a square is enough. What should `start` give here?",
    ),
    remembers_another_maze=(
        "Something is kept from one maze to the next",
        "By itself this maze goes well. Look for a global, a class attribute, a default argument"
        " or a cache that does not say which maze it is for.",
    ),
    crashes_when_walled_off=(
        "The heuristic crashes in a maze where the job cannot be done",
        "Some squares have no distance to one another. What should a lookup give for those?",
    ),
    above_zero_when_done=(
        "The estimate is above 0 when the job is done",
        "Work your formula through for a state with nothing left to do.",
    ),
    estimate_too_high=(
        "The estimate is more than the cost of finishing",
        "Follow the moves that finish the job. Which part of your estimate do they not have to"
        " pay, or pay only once?",
    ),
    adds_up_distances=(
        "The distances from the robot to everything that is left are added up",
        "One move can bring the robot nearer to several things at once. Try two that lie side by"
        " side.",
    ),
    nearest_first_tour=(
        "The estimate is the cost of going to the nearest thing each time",
        "That is one way to finish, and there may be a cheaper one. An estimate must be no more"
        " than any way.",
    ),
    too_high_on_rubble=(
        "The estimate counts the rubble that the robot already stands on",
        "A move pays for the square that it enters, so the cost from A to B is not always the"
        " cost from B to A. From which end do you measure?",
    ),
    estimate_falls_too_fast=(
        "One move lowers the estimate by more than it costs",
        "Work out your estimate for both pictures. Which part of it jumps, and why?",
    ),
    estimate_too_low=(
        "The estimate leaves out too much of the cost",
        "What must the robot still pay for in the picture, that your estimate does not count?",
    ),
    heuristic_searches=(
        "The heuristic searches the problem itself",
        "Each call of `successors` is an expansion, whoever makes it. Solve an easier problem,"
        " on the maze's squares.",
    ),
    heuristic_repeats_work=(
        "The heuristic runs more lines than its tier allows",
        "The maze never changes. What do you work out on each call that could be worked out"
        " once, and kept?",
    ),
    collector_is_not_quick=(
        "The collector does not finish a large maze within its lines",
        "Forty gems make a million million sets, so no search over them can end. Plan one short"
        " leg at a time, and count the rounds of any improving that you do.",
    ),
    route_through_a_door=(
        "The route goes through a door before its key is picked up",
        "Which squares may each leg of your route use, and when does that change?",
    ),
    gives_up_at_a_door=(
        "The collector gives up on a gem that is behind a door",
        "When no gem can be reached, a key may be. Does your robot fetch keys, and know which it"
        " has?",
    ),
    gems_left_behind=(
        "The route ends while gems are left",
        "Compare what your code takes to be collected with the squares that the route steps on.",
    ),
    route_where_there_is_none=(
        "A route is returned although some gem cannot be reached",
        "Return None when the job cannot be done. An empty list means that it is done already.",
    ),
    route_too_dear=(
        "The route is dearer than this tier allows",
        "Watch it in the lab. Where does the robot cross the maze for a gem that it passed close"
        " by?",
    ),
)
