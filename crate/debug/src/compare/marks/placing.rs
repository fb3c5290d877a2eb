//! Works out which cells a picture shows, from the scenery in it. It may be cropped in any way.

use crate::compare::part::Part;
use crate::compare::read::pictures::{Picture, census, commonest};
use crate::compare::read::{cell_in, index_in};
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::tiles::Role;

/// How many cells may be looked at in placing one picture, and in all that cannot be placed.
const EFFORT: usize = 1 << 25;
const MOST_SIGNS: usize = 16;

/// What never changes, which all parts share.
pub(crate) struct Scenery {
    pub(super) cells: Vec<Point>,
    /// The puzzle's own sign for it.
    own_sign: u8,
    pub(super) landmark: Option<(Point, u8)>,
    /// A row of it that has no ends. Programs draw that as far as they like, or not at all.
    pub(super) endless_row: Option<i32>,
    top: i32,
    wasted: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Placement {
    pub(crate) area: Rect,
    /// The sign in which the picture draws the scenery.
    pub(super) sign: u8,
    /// Whether the picture can be nowhere else, so that it may be blamed.
    pub(crate) is_sure: bool,
    /// How many cells of scenery are drawn, and how many in view are not.
    hits: usize,
    gaps: usize,
}

impl Scenery {
    /// From the part with the largest board.
    pub(crate) fn of(part: &Part) -> Self {
        let (run, bounds) = (&part.run, part.run.bounds);
        let signs = run.signs(0, bounds);
        let having = |role| {
            let indices = (0..signs.len()).filter(|&it| run.role(signs[it]) == Some(role));
            indices.map(|index| (cell_in(bounds, index), signs[index])).collect::<Vec<_>>()
        };
        let last_row =
            Rect { x: bounds.x - 1, y: bounds.bottom(), width: bounds.width + 2, height: 1 };
        let is_endless =
            run.signs(0, last_row).iter().all(|&it| run.role(it) == Some(Role::Scenery));
        let endless_row = is_endless.then_some(last_row.y);
        let cells =
            having(Role::Scenery).into_iter().map(|it| it.0).filter(|it| Some(it.y) != endless_row);
        let own_sign = part.tile(Role::Scenery).map_or(b'#', |tile| tile.signs.as_bytes()[0]);
        let landmark = having(Role::Landmark).first().copied();
        Self { cells: cells.collect(), own_sign, landmark, endless_row, top: bounds.y, wasted: 0 }
    }

    /// For a picture that is exactly `area`, if its scenery is all but a few cells right.
    pub(super) fn whole(&self, picture: &Picture, area: Rect) -> Option<Placement> {
        let drawn =
            self.cells.iter().filter_map(|&cell| Some(picture.signs[index_in(area, cell)?]));
        let sign = commonest(drawn).or(picture.signs.contains(&b'.').then_some(self.own_sign))?;
        let placement = self.at(picture, area, sign);
        let rows = picture
            .signs
            .chunks(picture.width)
            .zip(area.y..)
            .filter(|it| Some(it.1) != self.endless_row);
        let total: usize = rows.map(|(row, _)| memchr::memchr_iter(sign, row).count()).sum();
        let misplaced = placement.gaps + total.saturating_sub(placement.hits);
        (misplaced <= (2 + placement.hits / 20).min(placement.hits / 2)).then_some(placement)
    }

    /// The place of the picture before, if this one fits there as well.
    pub(super) fn again(&self, picture: &Picture, before: Placement) -> Option<Placement> {
        let has_size = (picture.width, picture.height())
            == (before.area.width as usize, before.area.height as usize);
        (has_size && before.is_sure && self.at(picture, before.area, before.sign) == before)
            .then_some(before)
    }

    /// The place where most of the scenery in view is drawn. Between equals, `is_marked` decides,
    /// for the sake of pictures that have one sign for the scenery and the marks.
    pub(crate) fn search(
        &mut self,
        picture: &Picture,
        is_marked: impl Fn(Point) -> bool,
    ) -> Option<Placement> {
        let mut signs = census(picture.signs.iter().copied());
        (signs.len() <= MOST_SIGNS && self.wasted < EFFORT).then_some(())?;
        let sky = commonest(picture.signs[..picture.width].iter().copied());
        let has_own = signs.iter().any(|it| it.0 == self.own_sign);
        signs.retain(|it| if has_own { it.0 == self.own_sign } else { Some(it.0) != sky });
        let size =
            Rect { x: 0, y: 0, width: picture.width as i32, height: picture.height() as i32 };
        let found_at = |sign| Some(cell_in(size, memchr::memchr(sign, &picture.signs)?));
        let landmark = self.landmark.and_then(|(cell, sign)| Some((cell, found_at(sign)?)));
        let laying = |theirs: Point, ours: Point| Rect {
            x: ours.x - theirs.x,
            y: ours.y - theirs.y,
            ..size
        };

        let mut tried = Vec::new();
        for &(sign, count) in &signs {
            let (first, leftmost) = (found_at(sign)?, self.cells.iter().map(|it| it.x).min()?);
            let by_first = self.cells.iter().map(|&cell| laying(first, cell));
            let from_top = (0..size.width).map(|x| Rect { x: leftmost - x, y: self.top, ..size });
            let mut areas: Vec<Rect> =
                from_top.chain(by_first).take(EFFORT / self.cells.len()).collect();
            areas.sort_by_key(|area| (area.y, area.x));
            areas.dedup();
            for placement in areas.into_iter().map(|area| self.at(picture, area, sign)) {
                let has_landmark =
                    landmark.is_some_and(|(ours, theirs)| laying(theirs, ours) == placement.area);
                // In other signs, a little scenery may be anything.
                let is_known =
                    placement.hits > 0 && (has_own || 2 * placement.hits >= self.cells.len());
                if is_known && placement.gaps <= placement.hits / 4 {
                    let score = placement.hits - placement.gaps + 2 * usize::from(has_landmark);
                    // A landmark elsewhere means that the picture is turned, or the sign is another's.
                    let is_sure = 2 * placement.hits >= self.cells.len()
                        && (has_landmark || landmark.is_none());
                    tried.push(((score, usize::MAX - count), Placement { is_sure, ..placement }));
                }
            }
        }
        let Some(best) = tried.iter().map(|it| it.0).max() else {
            self.wasted += signs.len() * self.cells.len().pow(2) / 16;
            return None;
        };
        tried.retain(|it| it.0 == best);
        let marks = |&&(_, Placement { area, sign, .. }): &&(_, Placement)| {
            memchr::memchr_iter(sign, &picture.signs)
                .filter(|&it| is_marked(cell_in(area, it)))
                .count()
        };
        let (_, placement) = *tried.iter().take(EFFORT / picture.signs.len()).max_by_key(marks)?;
        Some(Placement { is_sure: placement.is_sure && tried.len() == 1, ..placement })
    }

    fn at(&self, picture: &Picture, area: Rect, sign: u8) -> Placement {
        let (mut hits, mut gaps) = (0, 0);
        for index in self.cells.iter().filter_map(|&cell| index_in(area, cell)) {
            if picture.signs[index] == sign { hits += 1 } else { gaps += 1 }
        }
        Placement { area, sign, is_sure: true, hits, gaps }
    }
}
