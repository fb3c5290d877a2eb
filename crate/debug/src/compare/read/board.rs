//! A board on which pieces move, read from whole pictures in whatever signs they are drawn.
//!
//! Its fingerprint follows the rows that change, so a picture costs little more than its reading.

use super::cell_in;
use super::pictures::{Picture, census, commonest};
use crate::matching::{RightRun, signed_fingerprint};
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;

/// In a legend: a sign that has not been learnt.
const UNKNOWN: u8 = 0;

pub(crate) struct Board {
    start: Vec<u8>,
    width: usize,
    /// The puzzle's own sign for each printed one.
    legend: Option<[u8; 256]>,
    /// The last picture, as printed and in the puzzle's signs.
    printed: Vec<u8>,
    pub(crate) signs: Vec<u8>,
    sums: Sums,
    /// Whether it has ever had two movers.
    pub(crate) has_shown_twins: bool,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    pieces: u64,
    /// Of the indices of the movers, and how many there are.
    mover: usize,
    movers: usize,
    /// The cells that have gained or lost scenery.
    misplaced: usize,
}

impl Board {
    pub(crate) fn new(run: &RightRun) -> Self {
        let floor = |sign| if sign == 0 { b'.' } else { sign };
        let start = run.picture(0, run.bounds).into_iter().map(floor).collect();
        let (width, printed, signs) = (run.bounds.width as usize, Vec::new(), Vec::new());
        Self {
            start,
            width,
            legend: None,
            printed,
            signs,
            sums: Sums::default(),
            has_shown_twins: false,
        }
    }

    pub(crate) fn has_size_of(&self, picture: &Picture) -> bool {
        picture.width == self.width && picture.signs.len() >= self.start.len()
    }

    /// The fingerprint of its pieces, and its mover, unless the picture is of something else.
    pub(crate) fn read(
        &mut self,
        run: &RightRun,
        picture: &Picture,
    ) -> Option<(u64, Option<Point>)> {
        (picture.width == self.width && picture.signs.len() == self.start.len()).then_some(())?;
        if !self.update(run, picture) {
            self.legend = Some(self.learn(run, picture)?);
            self.printed.clear();
            self.update(run, picture).then_some(())?;
        }
        let Sums { pieces, mover, movers, misplaced } = self.sums;
        self.has_shown_twins |= movers > 1;
        // With this added, a damaged board is like no right one.
        let damage = misplaced + movers.saturating_sub(1);
        Some((
            pieces.wrapping_add(damage as u64),
            (movers == 1).then(|| cell_in(run.bounds, mover)),
        ))
    }

    /// Brings the board into line with the picture. False if that has a new sign, or other scenery.
    fn update(&mut self, run: &RightRun, picture: &Picture) -> bool {
        let Some(legend) = &self.legend else { return false };
        let is_fresh = self.printed.is_empty();
        if is_fresh {
            (self.signs, self.sums) = (vec![UNKNOWN; self.start.len()], Sums::default());
        }
        let (width, mut is_known) = (self.width, true);
        for row in (0..picture.signs.len()).step_by(width).map(|start| start..start + width) {
            if !is_fresh && picture.signs[row.clone()] == self.printed[row.clone()] {
                continue;
            }
            for index in row {
                let new = legend[usize::from(picture.signs[index])];
                let old = std::mem::replace(&mut self.signs[index], new);
                is_known &= new != UNKNOWN;
                if old == new {
                    continue;
                }
                let is_fixed = run.role(self.start[index]) == Some(Role::Scenery);
                for (sign, change) in [(old, -1), (new, 1)].into_iter().filter(|it| it.0 != UNKNOWN)
                {
                    let (sums, role) = (&mut self.sums, run.role(sign));
                    if role == Some(Role::Piece) {
                        let piece = signed_fingerprint(cell_in(run.bounds, index), sign);
                        sums.pieces = sums.pieces.wrapping_add(piece.wrapping_mul(change as u64));
                    } else if role == Some(Role::Mover) {
                        sums.mover = sums.mover.wrapping_add_signed(change * index as isize);
                        sums.movers = sums.movers.wrapping_add_signed(change);
                    }
                    let is_hidden = run.has_tracks()
                        && [role, run.role(self.start[index])].contains(&Some(Role::Piece));
                    let is_misplaced = is_fixed != (role == Some(Role::Scenery)) && !is_hidden;
                    sums.misplaced =
                        sums.misplaced.wrapping_add_signed(change * isize::from(is_misplaced));
                }
            }
        }
        self.printed.clear();
        self.printed.extend(if is_known { &picture.signs[..] } else { &[] });
        is_known && self.sums.misplaced <= 2 + self.start.len() / 100
    }

    /// The sign on the scenery is scenery, and the puzzle's own signs mean themselves. Any other
    /// stands for the tile that the start has about as many of, or else for the mover.
    fn learn(&self, run: &RightRun, picture: &Picture) -> Option<[u8; 256]> {
        let printed = census(picture.signs.iter().copied());
        let mut legend = self.legend.unwrap_or([UNKNOWN; 256]);
        // Tracks are pictures of themselves, and nobody draws them in other signs.
        if run.has_tracks() {
            return Some(std::array::from_fn(|it| {
                run.tile(it as u8).map_or(UNKNOWN, |_| it as u8)
            }));
        }
        let mut right = census(self.start.iter().copied().chain([b'.']));
        let is_scenery = |sign: u8| run.role(sign) == Some(Role::Scenery);
        for &(own, count) in right.iter().filter(|it| is_scenery(it.0)) {
            let drawn =
                || picture.signs.iter().zip(&self.start).filter(|it| *it.1 == own).map(|it| *it.0);
            let sign = commonest(drawn())?;
            let (total, hits) =
                (printed.iter().find(|it| it.0 == sign)?.1, drawn().filter(|&it| it == sign));
            (count + total - 2 * hits.count() <= (2 + count / 20).min(count / 2)).then_some(())?;
            legend[usize::from(sign)] = own;
        }
        let meaning = |legend: &[u8; 256], sign: u8| legend[usize::from(sign)];
        for &(sign, _) in printed.iter().filter(|it| right.iter().any(|own| own.0 == it.0)) {
            if meaning(&legend, sign) == UNKNOWN && !is_scenery(sign) {
                legend[usize::from(sign)] = sign;
            }
        }
        right.retain(|own| !printed.iter().any(|it| meaning(&legend, it.0) == own.0));
        for &(sign, count) in &printed {
            if meaning(&legend, sign) == UNKNOWN {
                let nearest = (0..right.len()).min_by_key(|&it| right[it].1.abs_diff(count))?;
                let (own, wanted) = right.remove(nearest);
                // The halves of one piece come in order, but two tiles as many cannot be told apart.
                let is_alike = |it: &(u8, usize)| it.1 == wanted && run.role(it.0) != run.role(own);
                (wanted.abs_diff(count) <= wanted / 2 && !right.iter().any(is_alike))
                    .then_some(())?;
                legend[usize::from(sign)] = own;
            }
        }
        // A program that leaves out a kind of piece draws its board in some other way.
        let is_needed = |&(own, count): &(u8, usize)| {
            count > 1
                && run.role(own) == Some(Role::Piece)
                && run.signs(run.length, run.bounds).contains(&own)
        };
        (!right.iter().any(is_needed)).then_some(legend)
    }
}
