//! Each slot that may hold the answer, with what it held in a few small runs.

use super::form::Form;
use super::output::{Number, Standing};
use super::slot::{Occurrence, Pointer, Reading, Slot, restart_in};
use super::tokens::plain_text;
use crate::check::run::{Answer, Ending, Run, Stream};
use crate::given::Given;
use gridyard_core::answer::Value;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How many lines the user is offered.
const MOST_OFFERED: usize = 8;
/// A miss of up to this much is a miscount of the answer, and not some other number.
const NEAR: u64 = 2;

/// A run on a small input. Each has another answer, and none has the same for both parts.
pub(crate) struct Probe {
    pub(crate) run: Run,
    pub(crate) expected: Value,
    pub(crate) other_part: Option<Value>,
}

/// A number that the user may point to as the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PrintedLine {
    pub slot: String,
    #[cfg_attr(feature = "typescript", tsify(type = "PrintedAnswer"))]
    pub answer: Answer,
    pub is_taken: bool,
}

pub(super) struct Candidate {
    pub(super) reading: Reading,
    pub(super) standing: Standing,
    pub(super) is_before_word: bool,
    /// A coordinate, or a number with the other part's label.
    pub(super) is_aside: bool,
    /// These two are of the other part's answer: it stands where that would, or is nearer to that
    /// than to this part's.
    pub(super) is_in_others_place: bool,
    pub(super) is_near_other_part: bool,
    /// In the first run that has it: what it was, and how many numbers came after it.
    pub(super) example: Answer,
    pub(super) from_end: usize,
    /// The run, and what it held.
    values: Vec<(usize, Given)>,
    pub(super) rights: usize,
    nears: usize,
    other_parts: usize,
}

/// The plainest first, and of those the last printed.
pub(crate) struct Candidates(pub(super) Vec<Candidate>);

/// The numbers with one wording in one run, and how many others came after each.
type Alike<'a> = (Vec<&'a Number<'a>>, Vec<usize>);

impl Candidates {
    pub(crate) fn of(probes: &[Probe], part: u8, pointer: &Pointer) -> Self {
        let mut candidates = Vec::new();
        for stream in [Stream::Output, Stream::Errors] {
            let printed: Vec<Vec<Number>> = probes
                .iter()
                .map(|it| pointer.numbers_in(it.run.printed_to(stream), Form::of(&it.expected)))
                .collect();
            let mut by_wording: BTreeMap<&str, Vec<Alike>> = BTreeMap::new();
            for (run, numbers) in printed.iter().enumerate() {
                for (at, number) in numbers.iter().enumerate() {
                    let alike = by_wording.entry(&number.wording);
                    alike.or_insert(vec![Alike::default(); probes.len()])[run]
                        .extend([(number, numbers.len() - at)]);
                }
            }
            for (wording, alike) in by_wording {
                let counts_twice = |(all, _): &&Alike| {
                    restart_in(all).is_some_and(|at| at > 1 && at + 1 < all.len())
                };
                let restarts = alike.iter().filter(counts_twice).count();
                let occurrences = match alike.iter().map(|it| it.0.len()).max() {
                    _ if matches!(pointer, Pointer::Pattern(_)) => &[Occurrence::Last][..],
                    _ if 2 * restarts >= probes.len() => {
                        &[Occurrence::Last, Occurrence::BeforeRestart]
                    }
                    Some(1) => &[Occurrence::Last],
                    Some(2) => &[Occurrence::Last, Occurrence::First],
                    _ => &[Occurrence::Last, Occurrence::BeforeLast, Occurrence::First],
                };
                candidates.extend(occurrences.iter().filter_map(|&occurrence| {
                    let slot = Slot { stream, wording: wording.into(), occurrence };
                    Candidate::of(slot, &alike, probes, part, pointer)
                }));
            }
        }
        candidates.sort_by_key(|it| {
            (it.is_aside, Reverse(it.standing), it.reading.slot.stream, it.from_end)
        });
        Self(candidates)
    }

    /// Leaves out what is unmarked and came out otherwise when a run was made again: it is a time.
    pub(crate) fn drop_unrepeatable(&mut self, first: &Run, again: &Run) {
        let value = |it: &Candidate, run| it.reading.answer_of(run).map(|it| it.value);
        // Each is looked for afresh, and none beyond these would be chosen or offered.
        self.0.truncate(4 * MOST_OFFERED);
        self.0.retain(|it| {
            it.standing >= Standing::Announced || value(it, first) == value(it, again)
        });
    }

    /// In the order in which they were printed.
    pub(crate) fn offered(&self, taken: Option<&Reading>) -> Vec<PrintedLine> {
        let is_taken = |it: &Candidate| taken.is_some_and(|taken| taken.slot == it.reading.slot);
        let mut offered: Vec<&Candidate> = self.0.iter().collect();
        offered.sort_by_key(|it| (!is_taken(it), !it.is_mostly_right(), it.constant().is_some()));
        offered.truncate(MOST_OFFERED);
        offered.sort_by_key(|it| (it.reading.slot.stream, Reverse(it.from_end), !is_taken(it)));
        offered.dedup_by_key(|it| (it.from_end, it.example.clone()));
        let line = |it: &Candidate| PrintedLine {
            slot: it.reading.slot.name(),
            answer: it.example.clone(),
            is_taken: is_taken(it),
        };
        offered.into_iter().map(line).collect()
    }
}

impl Candidate {
    /// `None` unless the slot is a usual part of what the program prints.
    fn of(
        slot: Slot,
        alike: &[Alike],
        probes: &[Probe],
        part: u8,
        pointer: &Pointer,
    ) -> Option<Self> {
        let is_whole = |&run: &usize| probes[run].run.ending == Ending::Finished;
        let whole: Vec<usize> = (0..probes.len()).filter(is_whole).collect();
        let telling = if whole.is_empty() { (0..probes.len()).collect() } else { whole.clone() };
        let picked =
            |run: usize| slot.pick(&alike[run].0).map(|at| (alike[run].0[at], alike[run].1[at]));
        let holds_value =
            |run: &usize| picked(*run).is_some_and(|it| it.0.value.is_some() || it.0.is_void);
        let present: Vec<usize> = telling.iter().copied().filter(holds_value).collect();
        let &first = present.first().filter(|_| 2 * present.len() >= telling.len())?;
        let count = alike[first].0.len();
        let times = present.iter().all(|&run| alike[run].0.len() == count).then_some(count);
        let ends_by_crashing = probes.iter().all(|it| matches!(it.run.ending, Ending::Crashed(_)));
        let is_last = slot.occurrence == Occurrence::Last;
        let follows_part_1 = part == 2
            && is_last
            && !matches!(pointer, Pointer::Pattern(_))
            && starts_with_part_1(alike, probes, &present);
        let counts = |run: &usize| {
            (is_whole(run) || ends_by_crashing || slot.is_filled(&alike[*run].0, times))
                && !(follows_part_1 && alike[*run].0.len() == 1)
        };
        let value = |run: usize| Some((run, picked(run)?.0.value.clone()?));
        let values: Vec<(usize, Given)> =
            (0..probes.len()).filter(counts).filter_map(value).collect();
        let tally = |is_so: fn(&Probe, &Given) -> bool| {
            values.iter().filter(|(run, value)| is_so(&probes[*run], value)).count()
        };
        let (number, from_end) = picked(first)?;
        let lingers =
            probes.iter().any(|it| matches!(it.run.ending, Ending::Answered | Ending::TimedOut));
        let nears = tally(|probe, value| is_near(value, &probe.expected));
        let nears_of_other =
            tally(|probe, value| probe.other_part.as_ref().is_some_and(|it| is_near(value, it)));
        let candidate = Self {
            is_in_others_place: part == 2 && !is_last,
            is_near_other_part: nears_of_other > nears.max(1),
            standing: number.standing,
            is_before_word: number.is_before_word,
            is_aside: number.standing == Standing::Coordinate || number.part == Some(3 - part),
            example: Answer::new(
                number.value.clone().unwrap_or(Given::Number(0)),
                &plain_text(number.line),
                slot.stream,
            ),
            from_end,
            rights: tally(|probe, value| *value == probe.expected),
            nears,
            other_parts: tally(|probe, value| {
                probe.other_part.as_ref().is_some_and(|it| value == it)
            }),
            values,
            reading: Reading {
                form: match slot.wording.ends_with(',') {
                    true => Form::UngroupedNumber,
                    false => Form::of(&probes[first].expected),
                },
                slot,
                pointer: pointer.clone(),
                times,
                follows_part_1,
                ends_by_crashing: ends_by_crashing && times.is_none(),
                lingers,
                is_followed: part == 1 && from_end > 1,
            },
        };
        // A run that was cut short prints much that is no answer, a stack trace above all.
        let is_put_forward = candidate.standing >= Standing::Announced
            && (candidate.reading.slot.stream == Stream::Output || candidate.constant().is_none());
        let stands_out = candidate.is_mostly_right()
            || times.is_some()
                && (is_put_forward || candidate.rights > 0 || candidate.is_mostly_near());
        let is_enough = candidate.values.len() > 1 || candidate.rights > 0 || number.is_void;
        (is_enough && (!whole.is_empty() || stands_out)).then_some(candidate)
    }

    pub(super) fn constant(&self) -> Option<&Given> {
        let (first, rest) = self.values.split_first()?;
        (!rest.is_empty() && rest.iter().all(|it| it.1 == first.1)).then_some(&first.1)
    }

    pub(super) fn is_always_right(&self) -> bool {
        self.rights == self.values.len().max(1)
    }

    pub(super) fn is_mostly_right(&self) -> bool {
        2 * self.rights > self.values.len()
    }

    pub(super) fn is_mostly_near(&self) -> bool {
        2 * self.nears > self.values.len()
    }

    pub(super) fn is_other_parts(&self) -> bool {
        2 * self.other_parts >= self.values.len() && self.other_parts > self.rights.max(1)
    }
}

/// Whether these runs print part 1 first in one wording, and part 2 after it if they get that far.
fn starts_with_part_1(alike: &[Alike], probes: &[Probe], runs: &[usize]) -> bool {
    let starts_with = |run: usize, value: Option<&Value>| {
        alike[run].0[0].value.as_ref().zip(value).is_some_and(|(first, value)| first == value)
    };
    let is_alone_and_right =
        |&run: &usize| alike[run].0.len() == 1 && starts_with(run, Some(&probes[run].expected));
    match runs.iter().map(|&run| alike[run].0.len()).max() {
        None | Some(1) => false,
        Some(2) => !runs.iter().any(is_alone_and_right),
        _ => runs.iter().all(|&run| starts_with(run, probes[run].other_part.as_ref())),
    }
}

fn is_near(given: &Given, right: &Value) -> bool {
    match (given, right) {
        (&Given::Number(given), &Value::Number(right)) => given.abs_diff(right as i64) <= NEAR,
        _ => given == right,
    }
}
