//! A push as a set that grows until nothing more is in its way.

use proptest::prelude::*;
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub(crate) rows: Vec<String>,
    pub(crate) moves: String,
}

impl Input {
    pub(crate) fn text(&self) -> String {
        format!("{}\n\n{}\n", self.rows.join("\n"), self.moves)
    }
}

/// Maps with no border, made of the given tiles.
pub(crate) fn inputs(
    tiles: &'static [&'static str],
    most_moves: usize,
) -> impl Strategy<Value = Input> {
    let picks = prop::collection::vec(prop::sample::select(tiles), 120);
    let moves =
        prop::collection::vec(prop::sample::select(&['<', '>', '^', 'v'][..]), 1..most_moves);
    (2..12usize, 2..10usize, picks, any::<prop::sample::Index>(), moves).prop_map(
        |(width, height, picks, robot, moves)| {
            let (robot, mut picks) = (robot.index(width * height), picks.into_iter());
            let mut cells = String::new();
            while cells.len() < width * height {
                let tile = picks.next().unwrap();
                let fits = tile.len() == 1
                    || (!(cells.len() + 1).is_multiple_of(width) && cells.len() + 1 != robot);
                cells += if cells.len() == robot {
                    "@"
                } else if fits {
                    tile
                } else {
                    "."
                };
            }
            let rows = (0..height).map(|y| cells[y * width..][..width].to_string()).collect();
            Input { rows, moves: moves.into_iter().collect() }
        },
    )
}

pub(crate) const NARROW: &[&str] = &[".", ".", ".", ".", ".", "O", "O", "O", "#"];
pub(crate) const MIXED: &[&str] =
    &[".", ".", ".", ".", ".", ".", ".", "O", "O", "[]", "[]", "[]", "#"];

pub(crate) fn walled() -> impl Strategy<Value = Input> {
    inputs(NARROW, 60).prop_map(|Input { rows, moves }| {
        let wall = ["#".repeat(rows[0].len() + 2)];
        let inner: Vec<String> = rows.iter().map(|row| format!("#{row}#")).collect();
        Input { rows: [&wall[..], &inner, &wall].concat(), moves }
    })
}

#[derive(Clone)]
pub(crate) struct Grid(Vec<Vec<char>>);

impl Grid {
    pub(crate) fn new(rows: &[String], widened: bool) -> Self {
        let widen = |row: &String| {
            row.replace('#', "##").replace('O', "[]").replace('.', "..").replace('@', "@.")
        };
        Self(
            rows.iter()
                .map(|row| if widened { widen(row) } else { row.clone() }.chars().collect())
                .collect(),
        )
    }

    fn at(&self, (x, y): (i32, i32)) -> char {
        *self.0.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&'#')
    }

    fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.0.len() as i32).flat_map(|y| (0..self.0[0].len() as i32).map(move |x| (x, y)))
    }

    pub(crate) fn step(&mut self, sign: char) {
        let (dx, dy) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["<>^v".find(sign).unwrap()];
        let mut moving: BTreeSet<_> = self.cells().filter(|&cell| self.at(cell) == '@').collect();
        loop {
            let known = moving.clone();
            for (x, y) in known.iter().map(|(x, y)| (x + dx, y + dy)) {
                match self.at((x, y)) {
                    '#' => return,
                    'O' => moving.extend([(x, y)]),
                    '[' => moving.extend([(x, y), (x + 1, y)]),
                    ']' => moving.extend([(x, y), (x - 1, y)]),
                    _ => {}
                }
            }
            if moving == known {
                break;
            }
        }
        let before = self.clone();
        moving.iter().for_each(|&(x, y)| self.0[y as usize][x as usize] = '.');
        moving
            .iter()
            .for_each(|&(x, y)| self.0[(y + dy) as usize][(x + dx) as usize] = before.at((x, y)));
    }

    pub(crate) fn score(&self) -> u64 {
        self.cells()
            .filter(|&cell| "O[".contains(self.at(cell)))
            .map(|(x, y)| (100 * y + x) as u64)
            .sum()
    }

    pub(crate) fn text(&self) -> String {
        self.0.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }
}
