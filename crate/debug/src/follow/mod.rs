//! Finds the line where a running program goes wrong, from what its runner recorded.
//!
//! A runner reports only plain values and the lines that ran. Those are read as cells in every way
//! that fits (`cells`, `variables`, `placements`), and the reading that lines up best with the right
//! run is taken for the program's board (`board`, `wrong_step`). Where no step is wrong, the
//! answer is followed to the items that it counts (`counters`, `hands`, `wrong_item`), and to the
//! turn that tries the wrong one (`trials`, `walks`). A search has costs in place of items
//! (`searches`, `wrong_cost`). Where no board is found, a number may keep our score (`scores`).
//! What each line reads (`operands`) leads from the print to the count (`answer_trail`), and from a
//! test to what decided it (`causes`). A search over whole positions has its own way (`positions`).

mod answer_trail;
mod bare_count;
mod board;
mod causes;
mod cells;
mod contrast;
mod counters;
mod crashes;
mod first_board;
mod guess;
mod hands;
mod input;
mod layers;
mod location;
mod loops;
mod misses;
mod operands;
mod pictures;
mod placements;
mod play;
mod positions;
mod recording;
mod run;
mod scores;
mod searches;
mod slips;
mod step_leads;
mod stops;
#[cfg(test)]
mod tests;
mod track;
mod trials;
mod variables;
mod walks;
mod wrong_cost;
mod wrong_item;
mod wrong_step;

pub use location::Followed;
#[cfg(not(starter))]
pub use positions::follow_search;
pub use positions::{Move, PieceRules, Pieces, Refusal, RulesOfPart};
pub use run::{Observed, Paired};

use board::Board;
use gridyard_core::tiles::Role;
use location::{BoardBasis, Ending};
use run::Run;
use scores::Scoring;

/// Cells. A larger board is not followed.
const LARGEST_BOARD: i64 = 250_000;

/// What a puzzle would rather say of one part.
#[derive(Clone, Copy)]
pub struct Wording {
    /// What a program's first board comes from.
    pub setup: &'static str,
    /// What it takes to be an item, where their noun alone does not say.
    pub item: Option<&'static str>,
    /// Whether programs play the board many times over, each under other rules. Ours is then only
    /// one of those plays, so none is set beside it.
    pub is_trial: bool,
}

impl Wording {
    pub const PLAIN: Self = Self::of_setup("the parsing or the setting up");

    pub const fn of_setup(setup: &'static str) -> Self {
        Self { setup, item: None, is_trial: false }
    }
}

/// The first run is the failing one; the others help to tell its variables apart.
#[cfg(not(starter))]
pub fn follow(runs: &[Paired], wording: Wording) -> Followed {
    let mut followed = Followed::default();
    let Some(failing) = runs.first().filter(|it| it.observed.recording.is_sound()) else {
        return followed;
    };
    let recording = &failing.observed.recording;
    if let Some(event) = recording.last_step().filter(|_| recording.is_cut_short) {
        followed.stopped_at = recording.stack_at(event);
    }
    if failing.observed.has_crashed {
        followed.crash_line = crashes::crash_line(recording);
    }
    let is_usable = |Paired { observed, right, .. }: &&Paired| {
        let cells = i64::from(right.bounds.width) * i64::from(right.bounds.height);
        observed.recording.is_sound()
            && !right.tiles.is_empty()
            && (1..=LARGEST_BOARD).contains(&cells)
    };
    if !is_usable(&failing) {
        followed.has_board = !failing.right.tiles.is_empty();
        return followed;
    }
    let runs = runs.iter().filter(is_usable);
    let rights: Vec<_> = runs.clone().map(|it| &it.right).collect();
    let layers = if wording.is_trial { Vec::new() } else { layers::layers_of(&rights) };
    let runs: Vec<_> = runs.map(|it| Run::new(it, &layers)).collect();
    let runs: Vec<_> = runs.iter().collect();
    followed.has_board = !layers.is_empty();

    let (mut by_steps, mut is_doubtful) = (None, false);
    if let Some(board) = board::find_board(&layers, &runs) {
        let ending = match input::find_lost_steps(&board, runs[0]) {
            Some(fault) => Ending::Fault(fault.into()),
            None => wrong_step::judge(&board, runs[0]),
        };
        let basis = basis_of(&board, failing.right.items.is_some(), wording.setup);
        followed.board = (!matches!(ending, Ending::Unknown)).then_some(basis);
        // Marks are what the answer counts, so the count says more than a guess that does not come to it.
        is_doubtful = !board.is_sure && board.layers[0].play.miss > Some(0);
        if let Ending::Fault(fault) = ending {
            by_steps = Some(*fault);
        }
    }
    // The score is made from the board, so it is to blame only if it goes wrong first.
    match scores::judge_scores(&runs).filter(|_| followed.has_board) {
        Some(Scoring::Fault(fault))
            if by_steps.as_ref().is_none_or(|it| is_doubtful || fault.step < it.step) =>
        {
            followed.fault = Some(*fault);
        }
        Some(Scoring::Agrees(extent)) if followed.board.is_none() => {
            followed.right_score = Some(extent)
        }
        _ => {}
    }
    if followed.fault.is_none() && (by_steps.is_none() || is_doubtful) {
        follow_answer(&runs, wording, &mut followed);
    }
    if by_steps.is_some() && followed.fault.is_some() {
        followed.board = None;
    }
    followed.fault = followed.fault.take().or(by_steps);
    if followed.fault.is_none() {
        followed.answer_line = answer_trail::answer_line(&runs).unwrap_or_default();
    }
    followed
}

fn basis_of(board: &Board, makes_answer: bool, setup: &'static str) -> BoardBasis {
    let layers = board.layers.iter();
    let telling = layers.filter(|it| it.source.layer.role != Role::Scenery || it.starts_wrongly);
    let mut variables = Vec::new();
    for name in telling.flat_map(|it| it.source.holder.names()) {
        variables.extend((!variables.contains(&name)).then_some(name));
    }
    BoardBasis { variables, is_sure: board.is_sure, makes_answer, setup }
}

/// By the costs of its search, or by the items that it counts.
fn follow_answer(runs: &[&Run], wording: Wording, followed: &mut Followed) {
    followed.fault = wrong_cost::judge_costs(runs);
    // A count is known only of a run that was recorded as far as its answer.
    let is_whole = |run: &&Run| {
        run.right.items.is_some() && run.observed.has_answered() && !run.observed.has_crashed
    };
    if runs[0].observed.answer().is_some() && is_whole(&runs[0]) {
        let runs: Vec<_> = runs.iter().copied().filter(is_whole).collect();
        match wrong_item::judge_items(&runs, wording.item) {
            Ending::Fault(fault) => followed.fault = Some(*fault),
            Ending::Agrees => followed.has_right_items = true,
            Ending::Unknown => {}
        }
    }
}
