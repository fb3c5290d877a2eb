//! Follows the loop from S. A tile is enclosed if, on the way to it along its row, an odd number of
//! the loop's tiles open upwards.

use gridyard_kit::{Answer, Facing, Map, OUTSIDE, Point, Status, Story, counted};

pub struct Pipes;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// The length of the loop is not halved, or its half is one off.
    WholeLoop,
    HalfOffBy(i64),
    /// S is taken to open upwards, or not; or to open downwards, or not, where those are counted.
    StartOpens(Facing, bool),
    /// These signs of the loop are the crossings.
    Crossings(&'static [u8]),
    JunkCrosses,
    JunkNotCounted,
    /// Outside is only what a fill reaches from the edge, a whole tile at a time.
    NoSqueezing,
}

/// Each pipe with its two openings.
pub(crate) const SHAPES: [(u8, [Facing; 2]); 6] = [
    (b'|', [Facing::UP, Facing::DOWN]),
    (b'-', [Facing::LEFT, Facing::RIGHT]),
    (b'L', [Facing::UP, Facing::RIGHT]),
    (b'J', [Facing::UP, Facing::LEFT]),
    (b'7', [Facing::DOWN, Facing::LEFT]),
    (b'F', [Facing::DOWN, Facing::RIGHT]),
];

/// Where a pipe leads on to, if it opens on this side.
#[inline]
pub(crate) fn other_end(pipe: u8, side: Facing) -> Option<Facing> {
    let [first, second] = SHAPES.iter().find(|it| it.0 == pipe)?.1;
    if side == first { Some(second) } else { (side == second).then_some(first) }
}

pub(crate) fn pipe_joining(a: Facing, b: Facing) -> Option<u8> {
    SHAPES.iter().map(|it| it.0).find(|&pipe| other_end(pipe, a) == Some(b))
}

pub(crate) struct Loop {
    /// The indices of its tiles, from S.
    pub(crate) tiles: Vec<usize>,
    /// The pipe that lies under S.
    start: u8,
}

impl Loop {
    pub(crate) fn of(map: &Map) -> Result<Self, (Status, String)> {
        let (start, mut furthest) = (map.index_of(b'S'), Vec::new());
        let (mut found, mut spare) = (None, Facing::ALL.to_vec());
        while let Some(first) = spare.pop() {
            let (mut tiles, mut way) = (vec![start], Some(first));
            while let Some(going) = way {
                let next = tiles[tiles.len() - 1].wrapping_add(map.tiles.delta(going.direction()));
                if let Some(pipe) = pipe_joining(first, going.reversed()).filter(|_| next == start)
                {
                    spare.retain(|&it| it != going.reversed());
                    if found.replace(Self { tiles: tiles.clone(), start: pipe }).is_some() {
                        return Err((
                            Status::Impossible,
                            "two loops pass through S, so neither is the loop.".into(),
                        ));
                    }
                }
                way = other_end(map.tiles[next], going.reversed());
                tiles.extend(way.map(|_| next));
            }
            furthest = std::cmp::max_by_key(furthest, tiles, Vec::len);
        }
        let Point { x, y } = map.tiles.point(furthest[furthest.len() - 1]);
        found.ok_or_else(|| {
            (
                Status::Impossible,
                format!("there is no loop: the longest pipe from S ends at {x},{y}."),
            )
        })
    }
}

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let found = Loop::of(map);
    let caption = found.as_ref().map_or("S is on no one loop.".into(), |it| {
        format!("The pipe under S has the shape “{}”.", char::from(it.start))
    });
    story.end_frame(b' ', move || caption.clone());
    let ring = found?;
    if story.is_watched() {
        tell_walk(map, &ring, part, story);
    }
    if part == 2 {
        count_enclosed(map, &ring, switch, story);
        return Ok(story.total().into());
    }
    let length = ring.tiles.len() as u64;
    Ok(match switch {
        Some(Switch::WholeLoop) => length,
        Some(Switch::HalfOffBy(change)) => (length / 2).saturating_add_signed(change),
        _ => length / 2,
    }
    .into())
}

/// Two walkers leave S in opposite ways. In part 2 they take long strides, to be done soon.
fn tell_walk(map: &Map, ring: &Loop, part: u8, story: &mut Story) {
    let half = ring.tiles.len() / 2;
    let stride = if part == 1 { 1 } else { half.div_ceil(40) };
    for distance in 1..=half {
        let ends = [distance, 2 * half - distance].map(|it| map.tiles.point(ring.tiles[it]));
        for cell in ends {
            story.reach(cell);
            story
                .remark(cell, move || format!("on the loop, {} from S", counted(distance, "step")));
        }
        story.set_total(if part == 1 { distance as u64 } else { 0 });
        if distance.is_multiple_of(stride) || distance == half {
            ends.iter().for_each(|&cell| story.figure(cell, b'o'));
            story.end_frame(map.at(ends[0]), move || {
                let ([a, b], steps) = (ends, counted(distance, "step"));
                match distance == half {
                    true => format!(
                        "The two ways meet at {},{}, the furthest tile: {steps} from S.",
                        a.x, a.y
                    ),
                    false => format!(
                        "After {steps}, the two ways round have reached {},{} and {},{}.",
                        a.x, a.y, b.x, b.y
                    ),
                }
            });
        }
    }
}

fn count_enclosed(map: &Map, ring: &Loop, switch: Option<Switch>, story: &mut Story) {
    let mut is_loop = vec![false; map.tiles.len()];
    ring.tiles.iter().for_each(|&index| is_loop[index] = true);
    let is_filled = (switch == Some(Switch::NoSqueezing)).then(|| fill_from_edge(map, &is_loop));
    let mut crossings = 0;
    for (index, &sign) in map.tiles.iter().enumerate() {
        let pipe = if sign == b'S' { ring.start } else { sign };
        let crosses = match switch {
            Some(Switch::StartOpens(_, opens)) if sign == b'S' => opens,
            Some(Switch::StartOpens(side, _)) => other_end(pipe, side).is_some(),
            Some(Switch::Crossings(signs)) => signs.contains(&pipe),
            _ => matches!(pipe, b'|' | b'L' | b'J'),
        };
        let is_inside = is_filled.as_ref().map_or(crossings % 2 == 1, |it| !it[index]);
        let is_skipped = sign == OUTSIDE || switch == Some(Switch::JunkNotCounted) && sign != b'.';
        if is_inside && !is_loop[index] && !is_skipped {
            tell_enclosed(map.tiles.point(index), sign, crossings, story);
        }
        crossings +=
            usize::from(crosses && (is_loop[index] || switch == Some(Switch::JunkCrosses)));
        crossings = if sign == OUTSIDE { 0 } else { crossings };
    }
}

fn tell_enclosed(cell: Point, sign: u8, crossings: usize, story: &mut Story) {
    let reason = move || format!("the loop is crossed {} to its left", counted(crossings, "time"));
    story.count(&[cell], 1);
    story.put(cell, b'I');
    story.remark(cell, reason);
    story.point(Point { x: 0, ..cell }, cell);
    story.end_frame(b'I', move || {
        let what =
            if sign == b'.' { "ground".into() } else { format!("loose {}", char::from(sign)) };
        format!("The {what} at {},{} is enclosed: {}.", cell.x, cell.y, reason())
    });
}

fn fill_from_edge(map: &Map, is_loop: &[bool]) -> Vec<bool> {
    let (mut is_filled, mut open) = (vec![false; is_loop.len()], vec![0]);
    while let Some(index) = open.pop() {
        if is_loop.get(index) == Some(&false) && !std::mem::replace(&mut is_filled[index], true) {
            open.extend(
                Facing::ALL.map(|way| index.wrapping_add(map.tiles.delta(way.direction()))),
            );
        }
    }
    is_filled
}
