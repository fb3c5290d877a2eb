//! What a knot does depends only on where its leader is, seen from it, and on the leader's step.
//! There are nine of each, so one table moves the whole rope with no branch.

use crate::rule::{START, way_and_count};
use gridyard_kit::{Facing, List, Point, Rect};

/// A rope that strays over more cells is left to the rule, which keeps only those that it visits.
const MOST_CELLS: usize = 1 << 24;
const STILL: u8 = code_of(0, 0);

/// For a step, or a gap between two knots.
const fn code_of(x: i32, y: i32) -> u8 {
    (3 * x + y + 4) as u8
}

const fn offset_of(code: usize) -> [i32; 2] {
    [code as i32 / 3 - 1, code as i32 % 3 - 1]
}

/// From a gap and the leader's step, to the new gap and the knot's own step. A gap is the high four bits.
static PULLS: [u8; 256] = {
    let (mut table, mut case) = ([0; 256], 0);
    while case < 81 {
        let ([gap_x, gap_y], [step_x, step_y]) = (offset_of(case / 9), offset_of(case % 9));
        let (x, y) = (gap_x + step_x, gap_y + step_y);
        let is_pulled = x.abs() > 1 || y.abs() > 1;
        let (own_x, own_y) = if is_pulled { (x.signum(), y.signum()) } else { (0, 0) };
        table[case / 9 * 16 + case % 9] =
            code_of(x - own_x, y - own_y) << 4 | code_of(own_x, own_y);
        case += 1;
    }
    table
};

pub(crate) fn answers(List(moves): &List) -> Option<[u64; 2]> {
    // No knot leaves the area that the head spans.
    let (mut head, mut least, mut most) = (START, START, START);
    for &record in moves {
        let (way, count) = way_and_count(record);
        head = way.advance(head, count);
        least = Point { x: least.x.min(head.x), y: least.y.min(head.y) };
        most = Point { x: most.x.max(head.x), y: most.y.max(head.y) };
    }
    let Rect { x, y, width, height } = Rect::spanning(least, most);
    let cells = (width as usize).checked_mul(height as usize).filter(|&it| it <= MOST_CELLS)?;
    let deltas: [i32; 16] = std::array::from_fn(|code| {
        let [x, y] = offset_of(code);
        x + y * width
    });
    let steps = Facing::ALL.map(|way| way.advance(START, 1)).map(|it| code_of(it.x, it.y));

    let (mut tails, mut knots) = ([-y * width - x; 2], [usize::from(STILL << 4 | STILL); 9]);
    let mut visited = vec![[0u32; 2]; cells.div_ceil(32)];
    let runs = moves.iter().map(|&it| way_and_count(it));
    let runs = runs.map(|(way, count)| (steps[way.quarters()], count));
    // Each knot follows a turn later than its leader, so that none waits on another.
    for (step, count) in [(STILL, 1)].into_iter().chain(runs).chain([(STILL, 8)]) {
        for _ in 0..count {
            let mut leader = usize::from(step);
            for knot in &mut knots {
                (leader, *knot) = (*knot & 15, PULLS[*knot & 0xf0 | leader & 15].into());
            }
            for (part, tail) in tails.iter_mut().enumerate() {
                *tail += deltas[knots[8 * part] & 15];
                visited[*tail as usize / 32][part] |= 1 << (*tail as usize % 32);
            }
        }
    }
    Some([0, 1].map(|part| visited.iter().map(|it| it[part].count_ones()).sum::<u32>().into()))
}
