//! Following a program that a runner has recorded.

use crate::registry::{Kind, for_kind};
use gridyard_core::error::Error;
use gridyard_core::puzzle::{read, require_part};
use gridyard_debug::Debuggable;
use gridyard_debug::follow::{self, Followed, Observed};
use gridyard_debug::matching::RightRun;

/// Where a program goes wrong in the first of these runs. The others tell its variables apart.
pub fn follow(puzzle: Kind, part: u8, runs: Vec<Observed>) -> Result<Followed, Error> {
    let beside_right = |observed: Observed| {
        let right = for_kind!(puzzle, P => {
            let (input, _) = read::<P>(puzzle.reader(), &observed.input)?;
            require_part(&input, part)?;
            RightRun::new(input, part)
        });
        Ok((observed, right))
    };
    let runs = runs.into_iter().map(beside_right).collect::<Result<Vec<_>, Error>>()?;
    let [first, second] = for_kind!(puzzle, P => P::WORDING);
    Ok(follow::follow(&runs, if part == 1 { first } else { second }))
}
