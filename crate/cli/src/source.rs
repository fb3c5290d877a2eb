//! Reading an input from a file, standard input, a link or a saved document.

use crate::report::Failure;
use gridyard_engine::pack::{PUZZLE_OF_PACKS, read_pack};
use gridyard_engine::{Decoded, Document, Error, MAX_TEXT_BYTES, Simulation, decode, file, link};
use gridyard_engine::{Input, Kind, is_link, recognise};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

#[derive(clap::Args)]
pub(crate) struct Naming {
    /// The puzzle: its id, or its day, such as 2024-15 [default: the text decides]
    #[arg(long, value_parser = crate::commands::puzzles::named)]
    pub(crate) puzzle: Option<Kind>,
}

#[derive(Default)]
pub(crate) struct Source {
    pub(crate) text: String,
    /// With `None`, the text decides.
    puzzle: Option<Kind>,
    /// The document that the text came in, if it came in a link or a saved file.
    pub(crate) saved: Option<Document>,
    encoding_note: Option<String>,
    is_lossy: bool,
}

impl Source {
    /// `puzzle` is the one that the user named.
    pub(crate) fn read(path: &Path, puzzle: Option<Kind>) -> Result<Self, Failure> {
        let mut source = Self::load(path)?;
        let Some(named) = puzzle.filter(|_| puzzle != source.puzzle) else { return Ok(source) };
        if let Some(own) = source.puzzle {
            let message = format!("this document is for `{}`, not `{}`", own.name(), named.name());
            return Err(Error::new(message).with_hint("leave out --puzzle").into());
        }
        source.puzzle = puzzle;
        if named != PUZZLE_OF_PACKS || read_pack(&source.text).is_none() {
            source.run(|_| source.input().accept())?;
        }
        Ok(source)
    }

    /// `path` may be a link itself, if no file has that name.
    fn load(path: &Path) -> Result<Self, Failure> {
        let is_address = |name: &&str| name.contains("://") || name.starts_with('#');
        let named = path.to_str().filter(|name| !path.exists() && is_link(name));
        if let Some(name) = named {
            // A missing file such as `day#1.txt` is not a damaged link.
            match link::decode(name) {
                Err(_) if !is_address(&name) => {}
                document => return Self::from_document(document?),
            }
        }
        let mut bytes = Vec::new();
        let mut stream = open(path)?;
        let mut read_up_to = |limit: usize, bytes: &mut Vec<u8>| {
            // One byte past the limit is enough for the engine to refuse an endless stream.
            let mut limited = (&mut stream).take((limit + 1 - bytes.len()) as u64);
            limited.read_to_end(bytes).map_err(|error| unreadable(path, &error))
        };
        read_up_to(MAX_TEXT_BYTES, &mut bytes)?;
        if bytes.len() > MAX_TEXT_BYTES {
            read_up_to(file::most_bytes(&bytes), &mut bytes)?;
        }
        let Decoded { text, note, is_lossy, .. } = decode(&bytes)?;
        let source = if file::format_of(&text).is_some() {
            let json: serde_json::Value = serde_json::from_str(&text).map_err(file::damaged)?;
            Self::from_document(file::read(|| &json)?.document)?
        } else if is_link(&text) {
            Self::from_document(link::decode(&text)?)?
        } else {
            Self { text, ..Self::default() }
        };
        Ok(Self { encoding_note: note, is_lossy, ..source })
    }

    fn from_document(document: Document) -> Result<Self, Failure> {
        // Most commands let the text decide, which must not overrule the document.
        if document.puzzle.is_some()
            && document.puzzle != recognise(&document.text)
            && read_pack(&document.text).is_none()
        {
            Simulation::open(&document).map_err(|error| Failure::within(&document.text, error))?;
        }
        let (text, puzzle) = (document.text.clone(), document.puzzle);
        Ok(Self { text, puzzle, saved: Some(document), ..Self::default() })
    }

    pub(crate) fn input(&self) -> Input<'_> {
        Input { text: &self.text, puzzle: self.puzzle }
    }

    /// The input on `part`. A saved document keeps its play and its step, on its own part.
    pub(crate) fn document(&self, part: Option<u8>) -> Document {
        let saved = self.saved.as_ref().filter(|saved| part.is_none_or(|it| it == saved.part));
        let mut document =
            saved.cloned().unwrap_or_else(|| Document::new(&self.text, part.unwrap_or(1)));
        document.puzzle = self.puzzle;
        document
    }

    /// Runs the engine on the text, so that an error can quote its line.
    pub(crate) fn run<T>(&self, job: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Failure> {
        job(&self.text).map_err(|error| self.failure(error))
    }

    /// Bytes that did not decode may be the cause of any error.
    pub(crate) fn failure(&self, error: Error) -> Failure {
        let note = self.encoding_note.as_deref().filter(|_| self.is_lossy);
        Failure::within(&self.text, error.with_note(note))
    }

    /// Opens the input with no search, on `part` or else on its document's or its first.
    pub(crate) fn open(&self, part: Option<u8>) -> Result<Simulation, Failure> {
        let simulation = self.run(|_| Simulation::open(&self.document(part)))?;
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
    let name = path.to_string_lossy().replace(char::is_control, "\u{fffd}");
    Error::new(format!("cannot read {name}: {error}")).into()
}
