//! Seeded maps, and a plain reference that shares no code with the crate.

use gridyard_kit::Rng;
use std::collections::HashSet;

pub(crate) type Cell = (i32, i32);

pub(crate) const SIGNS: [char; 4] = ['^', '>', 'v', '<'];
const OFFSETS: [Cell; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Most random routes are short, so three maps in four are the longest of many.
pub(crate) fn random_map(rng: &mut Rng, side: usize) -> String {
    let maps = (0..if rng.u8(..4) == 0 { 1 } else { 30 }).map(|_| any_map(rng, side));
    maps.max_by_key(|text| Reference::new(text).walk(None).map(|states| states.len())).unwrap()
}

/// Of any size up to `side`, from empty to half full.
fn any_map(rng: &mut Rng, side: usize) -> String {
    let (width, height) = (rng.usize(1..=side), rng.usize(1..=side));
    let (percent, guard) = ([0, 3, 6, 10, 15, 25, 50][rng.usize(..7)], rng.usize(..width * height));
    let mut text = String::new();
    for cell in 0..width * height {
        text.push(match rng.u8(..100) {
            _ if cell == guard => SIGNS[rng.usize(..4)],
            roll if roll < percent => '#',
            _ => '.',
        });
        text.extend((cell % width == width - 1).then_some('\n'));
    }
    text
}

pub(crate) struct Reference {
    pub(crate) rows: Vec<Vec<char>>,
    start: (Cell, usize),
}

impl Reference {
    pub(crate) fn new(text: &str) -> Self {
        let mut rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
        let y = rows.iter().position(|row| row.iter().any(|it| SIGNS.contains(it))).unwrap();
        let x = rows[y].iter().position(|it| SIGNS.contains(it)).unwrap();
        let facing = SIGNS.iter().position(|&it| it == rows[y][x]).unwrap();
        rows[y][x] = '.';
        Self { rows, start: ((x as i32, y as i32), facing) }
    }

    fn tile(&self, (x, y): Cell) -> Option<char> {
        self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    /// Every cell and facing on the map, in order; `None` for a loop.
    pub(crate) fn walk(&self, extra: Option<Cell>) -> Option<Vec<(Cell, usize)>> {
        let ((mut cell, mut facing), mut seen, mut states) = (self.start, HashSet::new(), vec![]);
        while self.tile(cell).is_some() {
            seen.insert((cell, facing)).then(|| states.push((cell, facing)))?;
            let ahead = (cell.0 + OFFSETS[facing].0, cell.1 + OFFSETS[facing].1);
            match self.tile(ahead) == Some('#') || Some(ahead) == extra {
                true => facing = (facing + 1) % 4,
                false => cell = ahead,
            }
        }
        Some(states)
    }

    /// In the order of their first visits.
    pub(crate) fn visited(&self) -> Option<Vec<Cell>> {
        let mut seen = HashSet::new();
        Some(self.walk(None)?.into_iter().map(|it| it.0).filter(|&it| seen.insert(it)).collect())
    }

    /// Tries every floor cell but the start, row by row.
    pub(crate) fn looping_obstacles(&self) -> Vec<Cell> {
        let (width, height) = (self.rows[0].len() as i32, self.rows.len() as i32);
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let free = cells.filter(|&cell| self.tile(cell) == Some('.') && cell != self.start.0);
        free.filter(|&cell| self.walk(Some(cell)).is_none()).collect()
    }

    /// The map with these signs on it, each over those before.
    pub(crate) fn picture(&self, signs: impl IntoIterator<Item = (Cell, char)>) -> String {
        let mut rows = self.rows.clone();
        signs.into_iter().for_each(|((x, y), sign)| rows[y as usize][x as usize] = sign);
        rows.iter().map(|row| String::from_iter(row) + "\n").collect()
    }
}
