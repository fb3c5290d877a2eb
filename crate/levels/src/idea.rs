//! What a level can be about. A level has an idea if it is impossible without that kind of push.

use crate::cells::{Cells, Direction};
use crate::level::{Level, Loads, Push};
use crate::space::Space;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum Idea {
    /// A push moves two loads or more
    Chain,
    /// A push moves three loads or more
    Train,
    /// A container moves a load that is not in line with the bulldozer
    Offset,
    /// A container moves two loads that stand side by side
    Fan,
    /// A push leaves fewer targets covered
    Uncover,
}

impl Idea {
    pub(crate) const ALL: [Self; 5] =
        [Self::Chain, Self::Train, Self::Offset, Self::Fan, Self::Uncover];

    pub(crate) fn is_shown_by(self, push: &Push, level: &Level) -> bool {
        let Push { first, direction, moved, after } = *push;
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        match self {
            Self::Chain => moved.count() >= 2,
            Self::Train => moved.count() >= 3,
            Self::Offset => {
                let line = (0..moved.count()).fold(first, |line, _| line | direction.shift(line));
                is_vertical && moved.on(line) != moved
            }
            Self::Fan => {
                let pushed_by = |load: Loads| moved.on(direction.shift(load.cells()));
                is_vertical && moved.each().any(|load| pushed_by(load).count() == 2)
            }
            Self::Uncover => {
                let covered = |cells: Cells| (cells & level.targets).count_ones();
                covered(after.cells()) < covered(push.before().cells())
            }
        }
    }

    /// False too if the budget does not settle it.
    pub(crate) fn is_needed_by(self, level: &Level, space: &mut Space, budget: usize) -> bool {
        space.explore(level, budget, |push| !self.is_shown_by(push, level))
            && space.first_win(level).is_none()
    }
}

/// Whether the level becomes impossible when any one load is taken away.
pub(crate) fn needs_every_load(level: &Level, space: &mut Space, budget: usize) -> bool {
    level.loads.each().all(|load| {
        let rest = Level { loads: level.loads.without(load), ..*level };
        rest.loads.cells().count_ones() < level.targets.count_ones()
            || space.explore(&rest, budget, |_| true) && space.first_win(&rest).is_none()
    })
}
