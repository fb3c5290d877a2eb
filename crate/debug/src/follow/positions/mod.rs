//! Follows a search over whole positions, in which pieces move one at a time.
//!
//! Such a search is far too long to record, so the program is run up to three times:
//!
//! 1. Its first turns show which loop it is (`search`) and how it writes a position (`spelling`,
//!    `reading`). They often show the fault too.
//! 2. A run that notes only each turn's position shows which turns matter (`survey`).
//! 3. Those are recorded whole, and each is held to the rules (`turns`): for an `illegal_move`, a
//!    `wrong_price`, a `missed_move` or a `lost_move`.

mod best_plans;
mod charge;
mod gates;
mod guard;
mod history;
mod illegal_move;
pub(super) mod learnt;
mod lost_move;
mod missed_move;
mod reading;
mod rules;
mod search;
mod spelling;
mod survey;
mod their_plan;
mod turns;
mod verdict;
mod wrong_ends;
mod wrong_price;

pub use rules::{Move, PieceRules, Pieces, Refusal, RulesOfPart};

use super::location::Followed;
use super::run::Observed;
use best_plans::BestPlans;
use charge::{Charge, Evidence};
use gridyard_core::geometry::Rect;
use history::History;
use learnt::{Learnt, NextRun, Path, Search};
use survey::Survey;

/// The turns of the last run are chosen to have about this many events.
const EVENTS_WANTED: usize = 60_000;
const FEWEST_TURNS: usize = 12;
const MOST_TURNS: usize = 300;

/// `parts` has the rules of the part that is tested, and then those of the other.
#[cfg(not(starter))]
pub fn follow_search(observed: &Observed, parts: &[Box<dyn PieceRules>], bounds: Rect) -> Followed {
    let (recording, rules) = (&observed.recording, &*parts[0]);
    let mut followed = Followed { has_board: true, ..Followed::default() };
    if !recording.is_sound() {
        return followed;
    }
    let (history, start) = (History::of(recording), rules.start());
    let plans = BestPlans::from(&start, rules);
    let is_too_low = observed.answer().is_some_and(|it| Some(it) < rules.least_cost(&start));
    let judged = |search: &Search, judge: &dyn for<'e> Fn(&Evidence<'e>) -> Option<Charge<'e>>| {
        let turns = &search.turns(&history, rules, usize::MAX);
        let evidence = Evidence {
            history: &history,
            search,
            rules,
            start: &start,
            plans: &plans,
            turns,
            bounds,
            is_too_low,
        };
        judge(&evidence).map(|it| evidence.fault(it))
    };
    match &observed.asked {
        None => {
            let Some(search) = parts.iter().find_map(|it| Search::find(&history, &**it)) else {
                return followed;
            };
            followed.fault = judged(&search, &|it| it.first_signs());
            followed.next_run = followed.fault.is_none().then(|| to_survey(search, &history));
        }
        Some(NextRun { turns, learnt, .. }) if turns.is_empty() => {
            let survey = Survey::of(recording, &learnt.search, rules, &plans, learnt.most_turns);
            followed.next_run = survey.map(|it| to_record(it, learnt, observed.has_answered()));
        }
        Some(NextRun { learnt: Learnt { search, start, exits, .. }, .. }) => {
            followed.fault = judged(search, &|it| it.verdict(start, exits, observed.answer()));
        }
    }
    followed
}

fn to_survey(search: Search, history: &History) -> NextRun {
    let spans = &history.spans[&search.site];
    let events: usize = spans.iter().map(|it| it.events().count()).sum();
    let most_turns = (EVENTS_WANTED * spans.len() / events).clamp(FEWEST_TURNS, MOST_TURNS);
    let paths: Vec<Path> = search.position.iter().chain(&search.cost).cloned().collect();
    let (site, at) = (search.site, search.at as i32);
    NextRun {
        site,
        turns: Vec::new(),
        at,
        paths,
        learnt: Learnt { search, most_turns, start: Vec::new(), exits: Vec::new() },
    }
}

fn to_record(
    Survey { reading, turns, start, exits }: Survey,
    earlier: &Learnt,
    is_whole: bool,
) -> NextRun {
    let search = Search { reading, ..earlier.search.clone() };
    // A search that was stopped leaves every plan somewhere.
    let exits = if is_whole { exits } else { Vec::new() };
    NextRun {
        site: search.site,
        turns,
        at: -1,
        paths: Vec::new(),
        learnt: Learnt { search, start, exits, ..*earlier },
    }
}
