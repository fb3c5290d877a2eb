use crate::input::Input;
use crate::registry::{Kind, for_kind};
use gridyard_core::answer::check_part;
use gridyard_core::error::Error;
use gridyard_debug::Debuggable;
use gridyard_debug::check::{self, Case};

/// The cases for one part of one puzzle.
///
/// ```
/// use gridyard_engine::Kind;
/// use gridyard_engine::debug::Suite;
///
/// // A program that fails whenever the robot is sent down.
/// let suite = Suite::new(Kind::Warehouse, 1, false);
/// let failing = suite.cases(1, 10).find(|case| case.input.contains('v')).unwrap();
/// let smallest = suite.shrink(failing, &mut |case| Some(case.input.contains('v')));
/// assert!(smallest.input.ends_with("####\n\nv\n"));
/// ```
#[derive(Clone, Copy)]
pub struct Suite {
    puzzle: Kind,
    part: u8,
    is_official_size: bool,
}

impl Suite {
    /// With `is_official_size`, every input is also as large as an official one.
    pub fn new(puzzle: Kind, part: u8, is_official_size: bool) -> Self {
        Self { puzzle, part, is_official_size }
    }

    /// The traps, then `count` random cases. Most are small, and they grow towards the end.
    pub fn cases(self, seed: u64, count: usize) -> impl Iterator<Item = Case> {
        self.resolve().into_iter().flat_map(move |suite| suite.generate(seed, count))
    }

    /// The user's own input as a case, if it has the official shape.
    pub fn adopt(self, text: &str) -> Result<Case, Error> {
        if Input::from(text).kind()? != self.puzzle {
            let message = format!("this input is not for the puzzle `{}`", self.puzzle.name());
            return Err(
                Error::new(message).with_hint("start from your real input, as it was downloaded")
            );
        }
        self.resolve()?.adopt(text)
    }

    /// Cuts `failing` down for as long as `fails` says that it still does. `None` stops early.
    pub fn shrink(self, failing: Case, fails: &mut dyn FnMut(&Case) -> Option<bool>) -> Case {
        let Ok(suite) = self.resolve() else { return failing };
        let mut shrinking = suite.shrink(failing);
        while let Some(verdict) = shrinking.candidate().and_then(&mut *fails) {
            shrinking.judge(verdict);
        }
        shrinking.smallest().clone()
    }

    pub(crate) fn resolve(self) -> Result<check::Suite, Error> {
        let Self { puzzle, part, is_official_size } = self;
        check_part(part)?;
        let cases = for_kind!(puzzle, P => P::CASES).ok_or_else(|| {
            Error::new(format!("the puzzle `{}` has no test cases", puzzle.name()))
        })?;
        Ok(check::Suite { cases, reader: puzzle.reader(), part, is_official_size })
    }
}
