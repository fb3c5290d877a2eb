//! Following a program that a runner has recorded.

use crate::registry::{Kind, for_kind};
use gridyard_core::error::Error;
use gridyard_core::puzzle::{Puzzle, State, read, require_part};
use gridyard_debug::Debuggable;
use gridyard_debug::follow::{self, Followed, Observed, Paired};
use gridyard_debug::matching::RightRun;

/// Where a program goes wrong in the first of these runs. The others tell its variables apart.
pub fn follow(puzzle: Kind, part: u8, runs: Vec<Observed>) -> Result<Followed, Error> {
    if let Some(run) = runs.first().filter(|it| it.has_focus) {
        return follow_search(puzzle, part, run);
    }
    let beside_right = |observed: Observed| {
        for_kind!(puzzle, P => {
            let parsed = || read::<P>(puzzle.reader(), &observed.input).map(|it| it.0);
            let input = parsed()?;
            require_part(&input, part)?;
            let right = RightRun::new(parsed()?, part);
            let text = observed.input.clone();
            let other_part = Box::new(move || {
                let (input, other) = (read::<P>(puzzle.reader(), &text).ok()?.0, 3 - part);
                require_part(&input, other).ok().map(|_| RightRun::new(input, other))
            });
            let walk = Box::new(move |cell| input.walk(part, cell));
            Ok(Paired { observed, right, other_part, walk })
        })
    };
    let runs = runs.into_iter().map(beside_right).collect::<Result<Vec<_>, Error>>()?;
    let [first, second] = for_kind!(puzzle, P => P::WORDING);
    Ok(follow::follow(&runs, if part == 1 { first } else { second }))
}

fn follow_search(puzzle: Kind, part: u8, run: &Observed) -> Result<Followed, Error> {
    for_kind!(puzzle, P => {
        let Some(rules_of) = P::PIECE_RULES else { return Ok(Followed::default()) };
        let (input, _) = read::<P>(puzzle.reader(), &run.input)?;
        require_part(&input, part)?;
        let parts = [part, 3 - part].into_iter().filter(|&it| input.lacks(it).is_none());
        let rules: Vec<_> = parts.map(|it| rules_of(&input, it)).collect();
        Ok(follow::follow_search(run, &rules, input.start(part).0.bounds()))
    })
}
