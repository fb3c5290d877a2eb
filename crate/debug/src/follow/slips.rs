//! The ways in which a count can be wrong, and their words.

use super::counters::Count;
use super::hands::Account;
use super::location::place;
use super::run::Run;
use gridyard_core::geometry::Point;
use gridyard_core::words::grouped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    /// It counts a cell that is no item.
    Extra(Point),
    /// These three have an item's index.
    Twice(usize),
    Misvalued(usize, u64),
    Missed(usize),
    /// With no cell in hand, it adds an amount more often than there are items of that value.
    Surplus(u64),
    /// Or less often, and several have that value.
    Shortfall(u64),
    /// Only its total is known.
    Total(u64),
}

/// The earliest count that is wrong, or else the first item that is missed. `offset` is what the
/// program adds to its count.
pub(super) fn first_slip(
    account: &Account,
    offset: i64,
    run: &Run,
) -> Option<(Slip, Option<Count>)> {
    let (Account { tally, claims, counts, hand, .. }, items) = (account, run.items());
    let item_at = |cell| items.iter().position(|it| it.cells.contains(&cell));
    let surplus = tally.extra.iter().chain(&tally.twice).map(|&at| {
        let Some(cell) = claims[at].cell else { return (at, Slip::Surplus(counts[0][at].value)) };
        (at, item_at(cell).map_or(Slip::Extra(cell), Slip::Twice))
    });
    let misvalued =
        tally.misvalued.iter().map(|&(at, item)| (at, Slip::Misvalued(item, counts[0][at].value)));
    let mut wrong: Vec<_> = surplus.chain(misvalued).collect();
    wrong.sort_by_key(|it| it.0);
    let missed = tally.missing.iter().map(|&item| {
        let value = items[item].value;
        let is_known = hand.is_some() || items.iter().filter(|it| it.value == value).count() == 1;
        (if is_known { Slip::Missed(item) } else { Slip::Shortfall(value) }, None)
    });
    let slips = wrong.into_iter().map(|(at, slip)| (slip, Some(counts[0][at]))).chain(missed);
    // An offset makes up for the start, or for a step off the board.
    slips.min_by_key(|it| offset != 0 && it.0.is_at_an_end(run))
}

impl Slip {
    pub(super) fn item(self) -> Option<usize> {
        match self {
            Self::Twice(item) | Self::Misvalued(item, _) | Self::Missed(item) => Some(item),
            _ => None,
        }
    }

    /// Whether it is where the mover starts, or off the board.
    pub(super) fn is_at_an_end(self, run: &Run) -> bool {
        let is_end = |&cell: &Point| {
            run.right.mover(0).is_some_and(|it| it.0 == cell) || !run.right.bounds.contains(cell)
        };
        self.cells(run).iter().all(is_end)
    }

    /// It is known by the first.
    pub(super) fn cells(self, run: &Run) -> Vec<Point> {
        match (self, self.item()) {
            (Self::Extra(cell), _) => vec![cell],
            (_, item) => item.map(|it| run.items()[it].cells.clone()).unwrap_or_default(),
        }
    }

    /// `definition` is what it takes to be an item, where their noun alone does not say.
    pub(super) fn message(self, run: &Run, definition: Option<&str>) -> String {
        let (right, items) = (run.right, run.items());
        let noun = right.items.as_ref().map_or("", |it| it.noun);
        let place = self.cells(run).first().copied().map(place).unwrap_or_default();
        let amount = |value: u64| grouped(value as usize);
        match self {
            Self::Extra(cell) => {
                let mover = right.mover(0).filter(|it| it.0 == cell && !right.lists_steps);
                match mover.and_then(|(_, sign)| right.tile(sign)) {
                    Some(tile) => format!("It counts {place}, where the {} starts.", tile.name),
                    None if !right.bounds.contains(cell) => {
                        format!("It counts {place}, which is off the board.")
                    }
                    None => {
                        format!(
                            "It counts {place}, which is not {}.",
                            one(definition.unwrap_or(noun))
                        )
                    }
                }
            }
            Self::Twice(_) => format!("It counts the {noun} at {place} more than once."),
            Self::Misvalued(item, value) => {
                let [theirs, ours] = [value, items[item].value].map(amount);
                format!("It adds {theirs} for the {noun} at {place}, which is worth {ours}.")
            }
            Self::Missed(_) => format!("It misses the {noun} at {place}."),
            Self::Surplus(value) if items.iter().any(|it| it.value == value) => {
                format!("It adds {} again, with no {noun} of that worth left.", amount(value))
            }
            Self::Surplus(value) => {
                format!("It adds {}, and no {noun} is worth that.", amount(value))
            }
            Self::Total(total) => {
                let ours = items.iter().map(|it| it.value).sum();
                let deed = if total > ours { "counts too much" } else { "counts too little" };
                format!("It {deed}: {} in all, where ours is {}.", amount(total), amount(ours))
            }
            Self::Shortfall(value) => {
                format!("It misses {} that is worth {}.", one(noun), amount(value))
            }
        }
    }
}

fn one(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}
