//! The tower, one byte to a row, and the fall of one rock. The lowest row is `y = 0`, and `y` falls upwards.

use crate::switch::Switch;
use gridyard_kit::{Point, Story, grouped};

pub(crate) const WIDTH: i32 = 7;
/// A byte for each row from the bottom, and in it a bit for each column from the left.
pub(crate) const ROCKS: [(u32, &str); 5] = [
    (0x0000_003c, "bar"),
    (0x0008_1c08, "cross"),
    (0x0010_101c, "corner"),
    (0x0404_0404, "post"),
    (0x0000_0c0c, "square"),
];
pub(crate) const LEFT_COLUMN: u32 = 0x0101_0101;
pub(crate) const RIGHT_COLUMN: u32 = LEFT_COLUMN << (WIDTH - 1);

#[derive(Clone)]
pub(crate) struct Chamber<'a> {
    pub(crate) jets: &'a [u8],
    switch: Option<Switch>,
    /// Up to the top of the tower.
    pub(crate) rows: Vec<u8>,
    /// As the program takes it to be.
    pub(crate) height: usize,
    pub(crate) rocks: usize,
    /// The next jet, and how many have blown.
    pub(crate) jet: usize,
    pub(crate) pushes: usize,
}

fn cells_of(rock: u32, row: usize) -> impl Iterator<Item = Point> {
    let bits = (0..32).filter(move |bit| rock >> bit & 1 == 1);
    bits.map(move |bit| Point { x: bit % 8, y: -(row as i32 + bit / 8) })
}

impl<'a> Chamber<'a> {
    pub(crate) fn new(jets: &'a [u8], switch: Option<Switch>) -> Self {
        Self { jets, switch, rows: Vec::new(), height: 0, rocks: 0, jet: 0, pushes: 0 }
    }

    /// The next rock's kind and the next jet.
    pub(crate) fn phase(&self) -> (usize, usize) {
        (self.rocks % ROCKS.len(), self.jet)
    }

    #[inline]
    fn is_free(&self, rock: u32, row: usize) -> bool {
        let four = |rows: &[u8]| rows.iter().take(4).rfold(0, |all, &it| all << 8 | u32::from(it));
        self.rows.get(row..).is_none_or(|rows| four(rows) & rock == 0)
    }

    /// Returns the row in which it comes to rest.
    pub(crate) fn drop_rock(&mut self, story: &mut Story) -> usize {
        self.drop_rock_past(story, &mut |_, _| {})
    }

    /// Also tells `watcher` of each row that the rock comes to, and of the rock's bits there.
    pub(crate) fn drop_rock_past(
        &mut self,
        story: &mut Story,
        watcher: &mut dyn FnMut(usize, u32),
    ) -> usize {
        let kind = self.phase().0;
        let (mut rock, name) = match (self.switch, ROCKS[kind]) {
            (Some(Switch::CornerIs(other)), (_, "corner")) => (other, "corner"),
            (_, usual) => usual,
        };
        let gap = if let Some(Switch::Gap(gap)) = self.switch { gap } else { 3 };
        let (mut row, number) = (self.height + gap, self.rocks + 1);
        if story.is_watched() {
            cells_of(rock, row).for_each(|cell| story.figure(cell, b'@'));
        }
        story.end_frame(b'@', move || {
            format!("Rock {}, a {name}, appears three rows above the tower.", grouped(number))
        });
        loop {
            watcher(row, rock);
            let (jet, place) = (self.jets[self.jet], self.jet + 1);
            (self.jet, self.pushes) =
                (if place == self.jets.len() { 0 } else { place }, self.pushes + 1);
            let (pushed, is_at_wall) = match jet {
                b'<' => (rock >> 1, rock & LEFT_COLUMN != 0),
                b'>' => (rock << 1, rock & RIGHT_COLUMN != 0),
                _ => (rock, false),
            };
            let is_pushed = !is_at_wall && self.can_be(pushed, row);
            rock = if is_pushed { pushed } else { rock };
            let falls = row > 0 && self.can_be(rock, row - 1);
            if falls {
                row -= 1
            } else {
                self.settle(rock, row)
            }
            if story.is_watched() {
                for cell in cells_of(rock, row) {
                    if falls {
                        story.figure(cell, b'@');
                    } else {
                        story.replace(cell, b'#', kind as u8 + 1);
                        story.remark(cell, move || format!("number {}, a {name}", grouped(number)));
                    }
                }
                let height = self.height;
                story.set_total(height as u64);
                story.end_frame(jet, move || {
                    let way = if jet == b'<' { "left" } else { "right" };
                    let hindrance = if is_pushed {
                        ""
                    } else if is_at_wall {
                        ", against the wall,"
                    } else {
                        ", against another rock,"
                    };
                    let then = if falls {
                        "falls".into()
                    } else {
                        format!("comes to rest. The tower is {} high", grouped(height))
                    };
                    format!(
                        "Jet {} blows rock {} {way}{hindrance} and it {then}.",
                        grouped(place),
                        grouped(number)
                    )
                });
            }
            if !falls {
                story.end_round();
                return row;
            }
        }
    }

    #[inline]
    fn can_be(&self, rock: u32, row: usize) -> bool {
        match self.switch {
            Some(Switch::KeepsRows(kept)) if row + kept < self.rows.len() => false,
            Some(Switch::ColumnsAreSolid) => {
                (row..self.rows.len()).all(|above| self.is_free(rock, above))
            }
            _ => self.is_free(rock, row),
        }
    }

    fn settle(&mut self, rock: u32, row: usize) {
        let top = row + 4 - rock.leading_zeros() as usize / 8;
        self.rows.resize(top.max(self.rows.len()), 0);
        self.rows[row..]
            .iter_mut()
            .zip(rock.to_le_bytes())
            .for_each(|(cells, added)| *cells |= added);
        self.height =
            if self.switch == Some(Switch::HeightOfLastRock) { top } else { self.rows.len() };
        self.rocks += 1;
    }
}
