use crate::rule::Combat;
use crate::switch::Switch::*;
use gridyard_kit::Facing;

const UP: Facing = Facing::UP;
const RIGHT: Facing = Facing::RIGHT;
const DOWN: Facing = Facing::DOWN;
const LEFT: Facing = Facing::LEFT;

gridyard_kit::mistakes! { Combat;
    "last-round", part 1, [LastRoundCounts(true)],
    "An unfinished last round is counted",
    "Combat ends when a unit starts its turn and finds no enemy. That round is not full.";

    "full-last-round", part 1, [LastRoundCounts(false)],
    "A last round that was finished is not counted",
    "If the last unit of a round kills the last enemy, that round is full.";

    "first-square-found", part 1, [GoalByFirstStep],
    "The search stops at the first square in range that it finds",
    "Of the nearest squares, the first in reading order is chosen, and only then the step. Finish \
    the search at that distance before you choose.";

    "tie-by-enemy", part 1, [GoalByEnemy],
    "Ties are broken by the enemy's place",
    "It is the square beside the enemy that must come first in reading order.";

    "enemy-seen", part 1, [GoalOncePerEnemy],
    "An enemy is marked as seen by the search",
    "Its other sides are then never in range, and one of them may come first in reading order.";

    "step-order", part 1,
    [[UP, RIGHT, DOWN, LEFT], [UP, DOWN, LEFT, RIGHT], [LEFT, RIGHT, UP, DOWN], [LEFT, UP, DOWN, RIGHT], [UP, RIGHT, LEFT, DOWN]].map(StepOrder),
    "Equal first steps are not taken in reading order",
    "That order is up, left, right, down.";

    "turn-order", part 1, [NeverResorted, ColumnsFirst],
    "Turns are not in reading order",
    "Sort the units at the start of every round: by row, and then by column.";

    "victim", part 1, [IgnoresHitPoints, AttacksEldest, AttacksLast],
    "The wrong enemy is attacked",
    "It is the one with the fewest hit points, and of those the first in reading order, as they stand now.";

    "no-attack-after-move", part 1, [NoAttackAfterMove],
    "A unit that has moved does not attack",
    "It attacks in the same turn, if its step brings it beside an enemy.";

    "dead-stay", part 1, [DeadAct, DeadBlock],
    "The dead stay until the round ends",
    "A unit that dies takes no more turns, and its square is free at once.";

    "bisected", part 2, [Bisected(200), Bisected(100), Bisected(50)],
    "The power is bisected",
    "More power can cost an elf its life, by changing who moves where. Try each power from 4 up.";

    "any-win", part 2, [AnyWin],
    "The elves need only win",
    "Not one of them may die.";
}
