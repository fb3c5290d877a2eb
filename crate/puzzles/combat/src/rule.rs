//! Part 1 is one battle. Part 2 tries each power in turn, since a stronger elf can kill sooner, move
//! on, and so get another elf killed.

use crate::battle::{Battle, HIT_POINTS, USUAL_POWER};
use crate::switch::Switch;
use gridyard_kit::{Answer, Map, Status, Story, counted, grouped};

pub struct Combat;

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let least = if part == 1 { Some(USUAL_POWER) } else { least_power(map, switch) };
    let power = least.unwrap_or(HIT_POINTS);
    let mut battle = Battle::new(map, power, switch);
    battle.show_all(story);
    story.end_frame(b' ', move || match (part, least) {
        (1, _) => "Every unit has 200 hit points, and a power of 3.".into(),
        (_, Some(_)) => {
            format!("The elves have a power of {power}, the least from 4 up with which none dies.")
        }
        _ => "No power is enough. This is the battle with 200.".into(),
    });
    battle.fight(usize::MAX, story)?;
    least.ok_or((
        Status::Impossible,
        "the elves cannot win without a loss, even if they kill with one blow.".to_owned(),
    ))?;
    let (rounds, elves, goblins, outcome) =
        (battle.full_rounds, battle.hit_points(b'E'), battle.hit_points(b'G'), battle.outcome());
    story.set_total(outcome);
    story.end_frame(b'=', move || {
        let (winners, rounds) =
            (if elves > 0 { "elves" } else { "goblins" }, counted(rounds as usize, "full round"));
        format!(
            "The {winners} win after {rounds}, with {} hit points left: {}.",
            grouped(elves + goblins),
            grouped(outcome)
        )
    });
    Ok(outcome.into())
}

pub(crate) fn least_power(map: &Map, switch: Option<Switch>) -> Option<u8> {
    let is_enough = |&power: &u8| {
        let may_die = if switch == Some(Switch::AnyWin) { usize::MAX } else { 0 };
        let mut battle = Battle::new(map, power, switch);
        battle.fight(may_die, &mut Story::untold()).is_ok()
            && battle.dead_elves <= may_die
            && battle.hit_points(b'E') > 0
    };
    if let Some(Switch::Bisected(most)) = switch {
        let (mut low, mut high) = (USUAL_POWER + 1, most);
        while low < high {
            let middle = low.midpoint(high);
            if is_enough(&middle) { high = middle } else { low = middle + 1 }
        }
        return Some(low);
    }
    powers().find(is_enough)
}

/// Powers that kill in as many blows give the same battle, so only the least of them is tried.
pub(crate) fn powers() -> impl Iterator<Item = u8> {
    let saves_a_blow = |&power: &u8| HIT_POINTS.div_ceil(power) < HIT_POINTS.div_ceil(power - 1);
    (USUAL_POWER + 1..=HIT_POINTS).filter(saves_a_blow)
}
