//! A move for which a search charges the wrong amount.
//!
//! A price may be kept by itself, added to the cost so far, or only multiplied out within a longer
//! sum. So a move is priced rightly if any number near it is its price, in one of those forms.

use super::charge::{Charge, Evidence, Subject, described};
use super::history::Sighting;
use super::rules::Move;
use super::turns::{Made, Turn};
use crate::follow::causes::number_makers;
use crate::follow::cells::Seen;
use crate::follow::location::Lead;
use crate::follow::operands::Operand;
use crate::follow::recording::PassRole;
use gridyard_core::words::{counted, grouped};

/// A price is for at most this many steps.
const MOST_STEPS: i64 = 25;

impl<'e> Evidence<'e> {
    pub(super) fn wrong_price(&self) -> Option<Charge<'e>> {
        let legal = self.sure_moves().filter(|it| self.rules.refusal(&it.0.held, it.1).is_none());
        let wrong = legal.filter_map(|(turn, step, made)| {
            let (event, charged) = self.charge_for(turn, step, made)?;
            let is_too_low = charged < self.rules.cost(&turn.held, step) as i64;
            (is_too_low == self.is_too_low).then_some((turn, step, event, charged))
        });
        let wrong: Vec<_> = wrong.collect();
        // A fault in a price shows on more than one move.
        wrong.get(1)?;
        // A small number is more likely to be something else.
        let unit = |turn: &Turn, step: Move| self.rules.step_cost(step.sign_in(&turn.held));
        let (turn, step, event, charged) = wrong
            .into_iter()
            .min_by_key(|it| (unit(it.0, it.1) == 1, self.plans.stage(&it.0.held).is_none()))?;
        let (steps, unit) = (self.rules.steps(step), unit(turn, step));
        let message = format!(
            "It charges {} to move {}. That is {} of {}, or {}.",
            grouped(charged),
            described(step, &turn.held),
            counted(steps as usize, "step"),
            grouped(unit),
            grouped(steps * unit),
        );
        Some(Charge {
            turn,
            subject: Subject::Made(step),
            message,
            culprit: Some((event, "works out that price".into())),
            leads: self
                .wrong_factor(event, charged as u64, steps, unit)
                .into_iter()
                .chain(number_makers(event, turn.event, self.history.recording))
                .collect(),
            shown: Some(event),
        })
    }

    /// The line that gives the count of steps, or the cost of one, whichever is wrong in a price.
    fn wrong_factor(&self, event: usize, charged: u64, steps: u64, unit: u64) -> Option<Lead> {
        let recording = self.history.recording;
        let is = |value: Seen, number: u64| value.whole_number() == Some(number as i64);
        let operands = recording.operands(event);
        let is_wrong_table = |it: &&Operand| {
            let has = |number| it.value.items().any(|it| is(it, number));
            it.value.len() == self.rules.signs().len()
                && charged.is_multiple_of(steps)
                && has(charged / steps)
                && has(1)
                && (!has(unit) || charged / steps > 1)
        };
        if let Some(table) = operands.iter().find(is_wrong_table) {
            let does = format!("has {} as the cost of a step", grouped(charged / steps));
            return Some(Lead::hint(recording, recording.maker(table), does).likeliest());
        }
        // With several small numbers, the count is worked out in the line itself.
        let small: Vec<_> = operands
            .iter()
            .filter(|it| {
                it.value
                    .whole_number()
                    .is_some_and(|it| (1..=MOST_STEPS).contains(&it) && it != unit as i64)
            })
            .collect();
        let count = small
            .iter()
            .find(|it| charged.is_multiple_of(unit) && is(it.value, charged / unit))
            .filter(|_| small.len() <= 2)?;
        let does = format!("counts {}", counted((charged / unit) as usize, "step"));
        Some(Lead::hint(recording, recording.maker(count), does).likeliest())
    }

    /// The event that has a wrong price for a move, and that price.
    fn charge_for(&self, turn: &Turn, step: Move, made: &Made) -> Option<(usize, i64)> {
        let (steps, right) =
            (self.rules.steps(step) as i64, self.rules.cost(&turn.held, step) as i64);
        let so_far = self
            .search
            .tallies
            .iter()
            .filter_map(|it| self.history.value_before(turn.event, it)?.whole_number());
        let bases: Vec<_> = so_far.chain([0]).collect();
        let prices = |number: i64| bases.iter().map(move |it| number.saturating_sub(*it));

        let near = self.numbers_near(turn, made);
        let is_right = |number: i64| prices(number).any(|it| it == right);
        if near.iter().map(|it| it.1).chain(made.numbers().map(|it| it.1)).any(is_right) {
            return None;
        }
        let unit = right / steps;
        let is_for_other_steps =
            |price: i64| price % unit == 0 && (1..=MOST_STEPS).contains(&(price / unit));
        let is_likely = |price: i64| is_for_other_steps(price) || price > 0 && price % steps == 0;
        let mut products: Vec<_> = near
            .iter()
            .filter(|it| it.0.role == Some(PassRole::Product) && is_likely(it.1))
            .map(|it| (it.0.event, it.1))
            .collect();
        products.sort_by_key(|it| (!is_for_other_steps(it.1), it.0.abs_diff(made.making())));
        let carried: Vec<_> =
            made.numbers().flat_map(|(event, it)| prices(it).map(move |it| (event, it))).collect();
        let is_carried = |product: &&(usize, i64)| carried.iter().any(|it| it.1 == product.1);
        let carried_alone = carried.iter().find(|it| is_for_other_steps(it.1));
        // A product that is only nearby may be another move's, if this one's price is anywhere.
        let mut all = self.history.sightings_in(turn.span).filter_map(|it| it.value.whole_number());
        let nearby = products.first().filter(|_| unit == 1 || !all.any(is_right));
        products.iter().find(is_carried).or(carried_alone).or(nearby).copied()
    }

    /// From the last sighting of another position to the next, around each of this one.
    fn numbers_near(&self, turn: &Turn, made: &Made) -> Vec<(Sighting<'e>, i64)> {
        let others = turn.kept().filter(|it| it.pieces != made.pieces);
        let mut fences: Vec<_> = others.flat_map(|it| &it.sightings).map(|it| it.0).collect();
        fences.sort_unstable();
        let stretch = |event: usize| fences.partition_point(|&it| it < event);
        let own: Vec<_> = made.sightings.iter().map(|it| stretch(it.0)).collect();
        let is_near = |it: &Sighting| {
            own.contains(&stretch(it.event)) && fences.binary_search(&it.event).is_err()
        };
        let near = self.history.sightings_in(turn.span).filter(is_near);
        near.filter_map(|it| Some((it, it.value.whole_number()?))).collect()
    }
}
