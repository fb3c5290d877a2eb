use crate::document::Document;
use crate::input::Input;
use crate::registry::{Kind, for_kind};
use gridyard_core::error::Error;
use gridyard_core::input::Notes;
use gridyard_core::puzzle::{Puzzle, require_part};
use gridyard_debug::Debuggable;
use gridyard_debug::compare::{Fault, Judgement, Mismatch, TraceStream};
use serde::Serialize;
use std::ops::Deref;

/// What a trace came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Comparison {
    pub puzzle: Kind,
    pub part: u8,
    /// What the trace did and did not show. It starts with "No difference" only if a part is
    /// right to its end, and no wrong answer follows.
    pub headline: String,
    /// How the trace was read, and how much of the run it covered.
    pub reading: String,
    pub first_difference: Option<Difference>,
    /// With no wrong step: each wrong final answer and each plan that is too long, in the part
    /// that was asked for or else in both.
    pub faults: Vec<Fault>,
}

/// The first place where a trace is wrong. It has the fields of its [`Mismatch`] too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Difference {
    #[serde(flatten)]
    pub mismatch: Mismatch,
    /// Opens that moment on the board.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub document: Document,
}

impl Deref for Difference {
    type Target = Mismatch;

    fn deref(&self) -> &Mismatch {
        &self.mismatch
    }
}

/// Compares a trace of any length in memory that depends only on the input.
///
/// ```
/// use gridyard_engine::Input;
///
/// let mut comparer = Input::from("#@O.#\n\n>>\n").comparer(None)?;
/// comparer.feed(b"Move >:\n#.@O#\nMove >:\n#..@#\n")?;
/// assert_eq!(comparer.finish()?.first_difference.unwrap().r#move, 2);
/// # Ok::<(), gridyard_engine::Error>(())
/// ```
pub struct Comparer {
    text: String,
    puzzle: Kind,
    stream: TraceStream,
}

impl Comparer {
    /// Takes the next bytes of the trace, which may be split anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.stream.feed(bytes)
    }

    /// Whether more bytes cannot change the result.
    pub fn is_settled(&self) -> bool {
        self.stream.is_settled()
    }

    /// An error says why the trace cannot be lined up with the input.
    pub fn finish(self) -> Result<Comparison, Error> {
        let Self { text, puzzle, stream } = self;
        let Judgement { part, headline, reading, mismatch, faults } = stream.finish()?;
        let first_difference = mismatch.map(|mismatch| {
            let (branch, position) = (mismatch.branch.clone(), mismatch.position);
            let document = Document { text, puzzle: Some(puzzle), part, branch, position };
            Difference { mismatch, document }
        });
        Ok(Comparison { puzzle, part, headline, reading, first_difference, faults })
    }
}

impl Input<'_> {
    /// With no `part`, the trace decides it.
    pub fn comparer(self, part: Option<u8>) -> Result<Comparer, Error> {
        let ((puzzle, stream), _) = self.read(|kind, data, notes| {
            for_kind!(kind, P => Ok((kind, stream_of(P::parse(data, notes)?, data, part))))
        })?;
        Ok(Comparer { text: self.text.into(), puzzle, stream: stream? })
    }
}

fn stream_of<P: Debuggable>(input: P, data: &str, part: Option<u8>) -> Result<TraceStream, Error> {
    part.map_or(Ok(()), |part| require_part(&input, part))?;
    let copy = || P::parse(data, &mut Notes::default()).expect("it has been parsed once");
    Ok(TraceStream::new(input, &copy, P::NOTATION, part))
}
