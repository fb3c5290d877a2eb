//! What is said of a search, and what it is judged with.

use super::best_plans::BestPlans;
use super::history::History;
use super::learnt::Search;
use super::rules::{Move, PieceRules, Pieces};
use super::turns::Turn;
use crate::follow::location::{
    BoardPictures, Culprit, Lead, ProgramFault, Walks, WhatIsWrong, place,
};
use gridyard_core::geometry::{Point, Rect};

/// How many events before the blamed one can be stepped through, and how many after it.
const LEAD_UP: usize = 150;
const AFTERMATH: usize = 30;

pub(super) struct Evidence<'e> {
    pub(super) history: &'e History<'e>,
    pub(super) search: &'e Search,
    pub(super) rules: &'e dyn PieceRules,
    pub(super) start: &'e Pieces,
    pub(super) plans: &'e BestPlans,
    pub(super) turns: &'e [Turn<'e>],
    pub(super) bounds: Rect,
    /// Whether the answer is less than the right one.
    pub(super) is_too_low: bool,
}

/// What is wrong in one turn.
pub(super) struct Charge<'e> {
    pub(super) turn: &'e Turn<'e>,
    pub(super) subject: Subject,
    pub(super) message: String,
    /// The event to blame, and what follows its line's name in a sentence.
    pub(super) culprit: Option<(usize, String)>,
    pub(super) leads: Vec<Lead>,
    /// The event that is stepped up to.
    pub(super) shown: Option<usize>,
}

pub(super) enum Subject {
    Made(Move),
    Missed(Move),
    /// What it is called, and the cells that are wrong in it.
    Position(&'static str, Vec<Point>),
}

/// `the B from 5,2 to 4,1`.
pub(super) fn described(step: Move, pieces: &Pieces) -> String {
    let sign = char::from(step.sign_in(pieces));
    format!("the {sign} from {} to {}", place(step.from), place(step.to))
}

impl Evidence<'_> {
    pub(super) fn fault(
        &self,
        Charge { turn, subject, message, culprit, leads, shown }: Charge,
    ) -> ProgramFault {
        let (recording, rules) = (self.history.recording, self.rules);
        let name = |step: Move| format!("{} to {}", place(step.from), place(step.to));
        let walks = |ours, theirs| Some(Walks { ours, theirs, parts_at: None });
        let plan = match subject {
            Subject::Missed(step) => {
                [vec![step], self.plans.plan_from(&step.made_in(&turn.held))].concat()
            }
            _ => BestPlans::from(&turn.held, rules).plan_from(&turn.held),
        };
        let (name, walks, wrong_cells) = match subject {
            Subject::Made(step) => {
                let way = rules.way(step).into_iter().map(|it| (0, it)).collect();
                (name(step), walks(Vec::new(), way), Vec::new())
            }
            Subject::Missed(step) => (name(step), walks(rules.way(step), Vec::new()), Vec::new()),
            Subject::Position(name, cells) => (name.into(), None, cells),
        };
        let stepped = |shown: usize| {
            let near = |it: &usize| (shown.saturating_sub(LEAD_UP)..shown + AFTERMATH).contains(it);
            let mut events = turn.span.events().filter(near);
            let first = events.next().unwrap_or(shown);
            first..events.next_back().unwrap_or(first) + 1
        };
        let (event, deed) = culprit.unzip();
        ProgramFault {
            what: WhatIsWrong::Move {
                name,
                message,
                deed: deed.unwrap_or_default(),
                holder: self.search.names(),
                position: rules.write(&turn.held),
                plan: rules.write_plan(&plan),
            },
            step: 0,
            caption: String::new(),
            pictures: BoardPictures {
                area: self.bounds,
                wrong_cells,
                right: Vec::new(),
                theirs: Vec::new(),
            },
            culprit: event.map(|it| Culprit::new(recording, it, None)),
            leads,
            stops: shown.map_or_else(Vec::new, |it| recording.stops(stepped(it), event, |_| false)),
            walks,
        }
    }
}
