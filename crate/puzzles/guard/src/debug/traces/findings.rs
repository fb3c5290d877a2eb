//! What each printed set of cells says of the program, where it says anything for certain.

use super::expected::{Expected, Overlap};
use super::lists::{Claim, Convention, Lists};
use super::maps::Maps;
use gridyard_core::geometry::Point;
use gridyard_core::words::counted;
use gridyard_debug::check::Standing;

pub(super) struct Finding {
    pub(super) correctness: Correctness,
    pub(super) overlap: Overlap,
    /// What was read: `a list of 6 obstacles, as x,y from 0`.
    pub(super) source: String,
}

/// Of several findings for one part, the highest is believed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Correctness {
    /// Right as far as it goes, as when a trace is cut off.
    Partial,
    Wrong,
    Right,
}

impl Finding {
    /// Among partial and wrong findings, the one that explains most.
    pub(super) fn rank(&self) -> (bool, usize, Correctness) {
        (self.correctness == Correctness::Right, self.overlap.likeness(), self.correctness)
    }
}

pub(super) fn in_maps(maps: &Maps, expected: &Expected, wanted: Option<u8>) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some(trail) = &maps.trail {
        let is_under_way = trail.has_guard || maps.trails > 1;
        let correctness = match &trail.overlap {
            overlap if overlap.is_whole() => Some(Correctness::Right),
            overlap if overlap.is_beginning() && is_under_way => Some(Correctness::Partial),
            // These may be the walks of part 2, with their obstacles not drawn.
            _ if maps.has_restarted => None,
            _ => Some(Correctness::Wrong),
        };
        let source = format!("{} of visited cells", counted(maps.trails, "map"));
        findings.extend(correctness.map(|correctness| Finding {
            correctness,
            overlap: trail.overlap.clone(),
            source,
        }));
    }
    for (obstacles, is_one_a_map) in [(&maps.obstacles, false), (&maps.single_obstacles, true)] {
        let overlap = Overlap { repeats: 0, ..expected.overlap(2, obstacles.iter().copied()) };
        let correctness = match is_one_a_map {
            _ if obstacles.is_empty() => None,
            false => judge_obstacles(&overlap, Claim::Loops, wanted, expected),
            // A map for each obstacle shows whichever the program tried, or chose to print.
            true if overlap.is_whole() => Some(Correctness::Right),
            true if overlap.extra.is_empty() && overlap.likeness() <= 50 => {
                Some(Correctness::Partial)
            }
            true if expected.overlap(1, obstacles.iter().copied()).is_beginning() => None,
            true => judge_obstacles(&overlap, Claim::Nothing, wanted, expected),
        };
        let source = format!("{} drawn on the map", counted(size(&overlap), "obstacle"));
        findings.extend(correctness.map(|correctness| Finding { correctness, overlap, source }));
    }
    findings
}

pub(super) fn in_lists(lists: &Lists, expected: &Expected, wanted: Option<u8>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for series in &lists.all_series {
        for section in series.sections() {
            let lines = [section.start, section.end - 1].map(|index| series.lines[index]);
            let pairs = &series.pairs[section];
            let overlaps = Convention::ALL.map(|convention| {
                [1, 2]
                    .map(|part| expected.overlap(part, pairs.iter().map(|&it| convention.cell(it))))
            });
            let best = [0, 1].map(|index| overlaps.iter().map(|it| it[index].likeness()).max());
            let readings =
                Convention::ALL.into_iter().zip(overlaps).filter_map(|(convention, overlaps)| {
                    let count = size(&overlaps[1]);
                    let is_counted = [count, count + overlaps[1].repeats]
                        .into_iter()
                        .any(|count| lists.stated(2, count) == Some(Standing::Stated));
                    let is_counted =
                        is_counted && series.claim != Claim::Unreliable && overlaps[1].hits > 2;
                    let claim = if is_counted { Claim::Counted } else { series.claim };
                    let (correctness, overlap) = judge_list(overlaps, claim, wanted, expected)?;
                    // A route can be much like its own mirror image.
                    let is_misread = Some(overlap.likeness()) < best[usize::from(overlap.part - 1)];
                    if correctness == Correctness::Wrong
                        && (is_misread || is_excused_by_answer(&overlap, lists))
                    {
                        return None;
                    }
                    let noun = if overlap.part == 1 { "visited cell" } else { "obstacle" };
                    let source = format!(
                        "a list of {}, as {}",
                        counted(size(&overlap), noun),
                        convention.describe()
                    );
                    Some((lines, claim, Finding { correctness, overlap, source }))
                });
            findings.extend(readings.rev().max_by_key(|(.., it)| it.rank()));
        }
    }
    // Lines that are right when read in one way are not blamed for another, unless they call the
    // cells of the route loops.
    let right = findings.iter().filter(|(.., it)| it.correctness == Correctness::Right);
    let right: Vec<_> = right.map(|(lines, _, it)| (*lines, it.overlap.part)).collect();
    findings.retain(|&(lines, claim, ref it)| {
        let is_excused = right.contains(&(lines, 2))
            || !matches!(claim, Claim::Loops | Claim::Counted) && right.contains(&(lines, 1));
        it.correctness == Correctness::Right || !is_excused
    });
    findings.into_iter().map(|(.., finding)| finding).collect()
}

/// A program that gives the right answer has printed some other list, unless this one is of the
/// right length and mostly the right cells.
fn is_excused_by_answer(overlap: &Overlap, lists: &Lists) -> bool {
    let total = overlap.has.len();
    lists.stated(overlap.part, total).is_some()
        && (size(overlap) != total || overlap.likeness() < 60)
}

/// A list is of whichever part it is more like, unless the words or the user say which.
fn judge_list(
    [trail, traps]: [Overlap; 2],
    claim: Claim,
    wanted: Option<u8>,
    expected: &Expected,
) -> Option<(Correctness, Overlap)> {
    let is_trail = match claim {
        _ if traps.is_whole() => false,
        Claim::Loops | Claim::Counted => false,
        _ if trail.is_beginning() => true,
        _ => wanted.map_or(trail.likeness() > traps.likeness(), |part| part == 1),
    };
    if !is_trail {
        return Some((judge_obstacles(&traps, claim, wanted, expected)?, traps));
    }
    // A walk may also print its directions, or each cell that it looks at.
    let is_direction = |cell: &Point| cell.x.abs() + cell.y.abs() == 1;
    let is_stray = |cell: &Point| expected.map.is_floor(*cell) && !is_direction(cell);
    let correctness = match claim {
        _ if trail.missing().next().is_none()
            && !trail.extra.is_empty()
            && !trail.extra.iter().any(is_stray) =>
        {
            return None;
        }
        _ if trail.is_whole() && trail.hits > 1 => Correctness::Right,
        _ if trail.is_beginning() && trail.hits > 2 => Correctness::Partial,
        Claim::Nothing if trail.likeness() >= 50 && trail.hits > 2 => Correctness::Wrong,
        _ => return None,
    };
    Some((correctness, trail))
}

fn judge_obstacles(
    overlap: &Overlap,
    claim: Claim,
    wanted: Option<u8>,
    expected: &Expected,
) -> Option<Correctness> {
    let (hits, total, extra) = (overlap.hits, overlap.has.len(), &overlap.extra);
    if overlap.is_whole() {
        return Some(Correctness::Right);
    } else if claim == Claim::Unreliable {
        return None;
    }
    // A few pairs can be right by chance.
    let is_deliberate = hits > 2 || hits > 0 && (claim != Claim::Nothing || overlap.is_beginning());
    let is_excerpt = 2 * hits <= total + 1 || is_one_stretch(overlap, expected);
    if extra.is_empty()
        && total - hits > 3
        && is_deliberate
        && is_excerpt
        && claim != Claim::Counted
    {
        return Some(Correctness::Partial);
    }
    let is_credible = match claim {
        Claim::Counted => true,
        // The cell where the guard noticed a loop is such an obstacle only by chance.
        Claim::Loops => {
            (2 * hits >= total || 5 * hits >= 4 * size(overlap))
                && (hits > 0 || extra.iter().all(|&it| expected.map.is_floor(it)))
        }
        // These may be all the cells that were tried.
        _ if hits == total && extra.len() > hits.max(2) => false,
        _ if hits <= 2 => false,
        _ => {
            extra.is_empty() || overlap.likeness() >= 50 || wanted == Some(2) && hits >= extra.len()
        }
    };
    is_credible.then_some(Correctness::Wrong)
}

/// Whether it is one unbroken stretch of the right cells: along the route, row by row or column by column.
fn is_one_stretch(overlap: &Overlap, expected: &Expected) -> bool {
    type SortKey = fn(usize, Point) -> (i32, i32);
    let orders: [SortKey; 3] =
        [|place, _| (place as i32, 0), |_, cell| (cell.y, cell.x), |_, cell| (cell.x, cell.y)];
    orders.into_iter().any(|key| {
        let keys = |is_had| {
            let cells = expected.cells(2).iter().enumerate();
            cells
                .filter(move |&(place, _)| overlap.has[place] == is_had)
                .map(move |(place, &cell)| key(place, cell))
        };
        let stretch = keys(true).min()..keys(true).max();
        !keys(false).any(|key| stretch.contains(&Some(key)))
    })
}

fn size(overlap: &Overlap) -> usize {
    overlap.hits + overlap.extra.len()
}
