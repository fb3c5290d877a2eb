use gridyard_kit::Facing;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// Of the nearest squares, it takes the one whose first step comes first, or whose enemy does.
    GoalByFirstStep,
    GoalByEnemy,
    /// Only the first square to be found beside each enemy is in range.
    GoalOncePerEnemy,
    /// First steps that tie are tried in this order.
    StepOrder([Facing; 4]),
    NeverResorted,
    ColumnsFirst,
    /// It attacks the first enemy beside it, however strong.
    IgnoresHitPoints,
    /// Of the weakest, it attacks the one that comes first in the map, or last in reading order.
    AttacksEldest,
    AttacksLast,
    NoAttackAfterMove,
    /// Until the round ends, the dead take their turns, or stand in the way.
    DeadAct,
    DeadBlock,
    /// The round in which the last enemy dies is always counted, or never.
    LastRoundCounts(bool),
    /// The power is bisected between 4 and this.
    Bisected(u8),
    /// Part 2 is content that the elves win.
    AnyWin,
}
