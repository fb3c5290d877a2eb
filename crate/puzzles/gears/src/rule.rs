//! Reads each number with the symbols round it. Part 2 then asks which numbers each `*` has.

use gridyard_kit::{Answer, Facing, Map, OUTSIDE, Point, Rect, Status, Story, grouped};
use std::collections::{BTreeMap, HashSet};

pub(crate) const OTHER_SYMBOLS: &str = "#$%&+-/=@";
/// Above this, the page's numbers are no longer exact.
pub(crate) const LARGEST_ANSWER: u64 = (1 << 53) - 1;

pub struct Gears;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    RowEndDropped,
    /// Digits at the end of a row join those at the start of the next.
    RowsRunOn,
    /// As when a slice starts from -1.
    FirstColumnDropped,
    NoDiagonals,
    /// Nothing is looked at in the column before a number, or in the one after it.
    SideMissed(Facing),
    /// Two columns are looked at after it.
    LooksTooFar,
    EqualNumbersOnce,
    /// A number counts once for each of its digits that touches the symbol.
    CountedPerDigit,
    /// What lies past the end of a row is a symbol, as a newline is.
    RowEndIsSymbol,
    SymbolMissed(u8),
    LoneNumberIsGear,
}

#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub(crate) area: Rect,
    pub(crate) value: u64,
}

/// Row by row.
pub(crate) fn numbers(map: &Map, switch: Option<Switch>) -> Vec<Number> {
    let mut all: Vec<Number> = Vec::new();
    for (row, y) in map.tiles.rows().zip(0..) {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            let area = Rect { x, y, width: run.len() as i32, height: 1 };
            x += area.width;
            let is_dropped = match switch {
                Some(Switch::RowEndDropped) => x == map.width(),
                Some(Switch::FirstColumnDropped) => area.x == 0,
                _ => false,
            };
            if run[0].is_ascii_digit() && !is_dropped {
                let runs_on = |it: &mut Number| {
                    switch == Some(Switch::RowsRunOn)
                        && area.x == 0
                        && (it.area.right(), it.area.y) == (map.width() - 1, y - 1)
                };
                let start = all.pop_if(runs_on).map_or(0, |it| it.value);
                let append = |value: u64, digit: &u8| {
                    value.saturating_mul(10).saturating_add((digit - b'0').into())
                };
                all.push(Number { area, value: run.iter().fold(start, append) });
            }
        }
    }
    all
}

/// The symbols that touch a number, in reading order.
pub(crate) fn symbols_by(
    map: &Map,
    area: Rect,
    switch: Option<Switch>,
) -> impl Iterator<Item = Point> {
    let (before, after) = match switch {
        Some(Switch::SideMissed(Facing::LEFT)) => (0, 1),
        Some(Switch::SideMissed(_)) => (1, 0),
        Some(Switch::LooksTooFar) => (1, 2),
        _ => (1, 1),
    };
    let around =
        Rect { x: area.x - before, y: area.y - 1, width: area.width + before + after, height: 3 };
    around.points().filter(move |&cell| match (map.at(cell), switch) {
        (OUTSIDE, _) => switch == Some(Switch::RowEndIsSymbol) && cell.x == map.width(),
        (b'.' | b'0'..=b'9', _) => false,
        (sign, Some(Switch::SymbolMissed(missed))) => sign != missed,
        (_, Some(Switch::NoDiagonals)) => {
            cell.y == area.y || (area.x..=area.right()).contains(&cell.x)
        }
        _ => true,
    })
}

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let noun = if part == 1 { "number" } else { "star" };
    story.end_frame(b' ', move || format!("No {noun} has been looked at yet."));
    let all = numbers(map, switch).into_iter().map(|number| {
        let copies = move |symbol: Point| match switch {
            Some(Switch::CountedPerDigit) => {
                number.area.points().filter(|it| (it.x - symbol.x).abs() <= 1).count()
            }
            _ => 1,
        };
        (number, symbols_by(map, number.area, switch).map(move |symbol| (symbol, copies(symbol))))
    });
    if part == 1 {
        let mut known = HashSet::new();
        for (number, mut symbols) in all {
            let symbol = symbols
                .next()
                .filter(|_| switch != Some(Switch::EqualNumbersOnce) || known.insert(number.value));
            judge_number(map, number, symbol, story);
        }
    } else {
        let mut stars: BTreeMap<_, Vec<Number>> =
            map.cells_of(b"*").into_iter().map(|it| ((it.y, it.x), Vec::new())).collect();
        for (number, symbols) in all {
            for (Point { x, y }, copies) in symbols {
                let Some(own) = stars.get_mut(&(y, x)) else { continue };
                if switch != Some(Switch::EqualNumbersOnce)
                    || own.iter().all(|it| it.value != number.value)
                {
                    own.extend(std::iter::repeat_n(number, copies));
                }
            }
        }
        stars.into_iter().for_each(|((y, x), own)| judge_star(Point { x, y }, own, switch, story));
    }
    match story.total() {
        total if total <= LARGEST_ANSWER => Ok(total.into()),
        _ => Err((Status::GaveUp, "the sum is over the limit of 2^53.".into())),
    }
}

fn judge_number(
    map: &Map,
    Number { area, value }: Number,
    symbol: Option<(Point, usize)>,
    story: &mut Story,
) {
    let Rect { x, y, .. } = area;
    let Some((at, copies)) = symbol else {
        story.point(Point { x, y }, Point { x: area.right(), y });
        story.remark(area, move || format!("{value} touches no symbol"));
        return story.end_frame(b'-', move || {
            format!("No symbol touches the {value} at {x},{y}, so it is left out.")
        });
    };
    let (cells, sign): (Vec<Point>, _) = (area.points().collect(), char::from(map.at(at)));
    (0..copies).for_each(|_| story.count(&cells, value));
    light(area, at, story);
    story.remark(area, move || {
        format!("{value} is a part number, by the {sign} at {},{}", at.x, at.y)
    });
    story.end_frame(b'+', move || {
        let how =
            if at.y != y && !(x..=area.right()).contains(&at.x) { ", at a corner" } else { "" };
        format!(
            "The {value} at {x},{y} touches the {sign} at {},{}{how}, so it is a part number.",
            at.x, at.y
        )
    });
}

fn judge_star(star: Point, own: Vec<Number>, switch: Option<Switch>, story: &mut Story) {
    let is_gear = own.len() == 2 || own.len() == 1 && switch == Some(Switch::LoneNumberIsGear);
    let ratio = own.iter().fold(1, |product: u64, it| product.saturating_mul(it.value));
    story.point(star, star);
    if is_gear {
        story.count(&[star], ratio);
        own.iter().for_each(|number| light(number.area, star, story));
    }
    let verdict = move || match own[..] {
        [a, b] => format!("is a gear: {} times {} is {}", a.value, b.value, grouped(ratio)),
        [] => "touches no number, so it is no gear".into(),
        [lone] => format!("touches only {}, so it is no gear", lone.value),
        _ => format!("touches {} numbers, so it is no gear", own.len()),
    };
    story.remark(star, verdict.clone());
    story.end_frame(if is_gear { b'*' } else { b'-' }, move || {
        format!("The * at {},{} {}.", star.x, star.y, verdict())
    });
}

fn light(area: Rect, symbol: Point, story: &mut Story) {
    area.points().for_each(|cell| story.reach(cell));
    story.point(Point { x: symbol.x.clamp(area.x, area.right()), y: area.y }, symbol);
}
