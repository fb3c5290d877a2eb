//! Reading an input from a file or from standard input.

use crate::report::Failure;
use gridyard_engine::{Document, Error, MAX_TEXT_BYTES, Simulation, decode};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub(crate) struct Source {
    pub(crate) text: String,
    encoding_note: Option<String>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        // One byte past the limit is enough for the engine to refuse an endless stream.
        let mut limited = open(path)?.take(MAX_TEXT_BYTES as u64 + 1);
        limited.read_to_end(&mut bytes).map_err(|error| unreadable(path, &error))?;
        let decoded = decode(&bytes)?;
        Ok(Self { text: decoded.text, encoding_note: decoded.note })
    }

    /// Runs the engine on the text, so that an error can quote its line.
    pub(crate) fn run<T>(&self, job: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Failure> {
        job(&self.text).map_err(|error| Failure::within(&self.text, error))
    }

    /// Opens the input with no search, on `part` or else on the first that it has.
    pub(crate) fn open(&self, part: Option<u8>) -> Result<Simulation, Failure> {
        let simulation =
            self.run(|text| Simulation::open(&Document::new(text, part.unwrap_or(1))))?;
        let only = simulation.info().part;
        match part.filter(|&part| part != only) {
            Some(part) => {
                let error = Error::new(format!("this input has no part {part}"));
                Err(error.with_hint(format!("use --part {only}")).into())
            }
            None => Ok(simulation),
        }
    }

    /// The engine's notes, after the one on the file's encoding.
    pub(crate) fn notes(&self, notes: &[String]) -> Vec<String> {
        self.encoding_note.iter().chain(notes).cloned().collect()
    }
}

/// `-` is standard input.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, &error))?))
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Error::new(format!("cannot read {}: {error}", path.display())).into()
}
