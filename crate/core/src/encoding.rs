//! Where bytes become text. They are UTF-8, unless a byte order mark says UTF-16.

use crate::error::Error;
use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;

/// Bytes that are decoded at a time.
const PIECE: usize = 1 << 16;
/// How many characters show whether a text is wide.
const SAMPLE: usize = 256;
pub(crate) const IGNORED_MARK: &str = "Ignored a byte order mark.";
const SAVE_AS_UTF_8: &str = "save it as UTF-8, and open it again";

/// The text of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Decoded {
    pub text: String,
    /// Says that some bytes did not decode, or else names the encoding, unless it was plain UTF-8.
    pub note: Option<String>,
    /// Some bytes did not decode, and became U+FFFD. No parser accepts that as data.
    pub is_lossy: bool,
}

/// Decodes bytes that may be split anywhere.
pub struct Decoder {
    decoder: encoding_rs::Decoder,
    piece: String,
    is_lossy: bool,
}

impl Default for Decoder {
    fn default() -> Self {
        Self { decoder: UTF_8.new_decoder(), piece: String::new(), is_lossy: false }
    }
}

impl Decoder {
    /// Hands the text to `take`, in pieces. Nothing may follow the bytes that are `is_last`.
    pub fn feed(&mut self, bytes: &[u8], is_last: bool, take: &mut dyn FnMut(&str)) {
        let end = is_last.then_some((&[][..], true));
        for (bytes, is_last) in bytes.chunks(PIECE).map(|it| (it, false)).chain(end) {
            self.piece.clear();
            self.piece.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            let (_, _, is_lossy) = self.decoder.decode_to_string(bytes, &mut self.piece, is_last);
            self.is_lossy |= is_lossy;
            take(&self.piece);
        }
    }
}

/// A whole file, of any size.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    let (mut decoder, mut text) = (Decoder::default(), String::with_capacity(bytes.len()));
    decoder.feed(bytes, true, &mut |piece| text += piece);
    refuse_wide_text(&text, "file")?;
    let is_lossy = decoder.is_lossy;
    let note = match (decoder.decoder.encoding() == UTF_8, is_lossy) {
        (true, false) => Encoding::for_bom(bytes).map(|_| IGNORED_MARK.into()),
        (true, true) => Some(not_utf_8("file")),
        (false, false) => Some("Read the file as UTF-16.".into()),
        (false, true) => {
            Some("Read the file as UTF-16, but it is damaged where \u{fffd} stands.".into())
        }
    };
    Ok(Decoded { text, note, is_lossy })
}

/// The note on a file or a trace in which U+FFFD stands for bytes that did not decode.
pub fn not_utf_8(noun: &str) -> String {
    format!(
        "Some bytes of the {noun} are not UTF-8, and were read as \u{fffd}. It may be in an older \
        encoding such as Windows-1252: {SAVE_AS_UTF_8}."
    )
}

/// Refuses a file or a trace by its start. A zero byte is valid UTF-8, so nothing else would.
pub fn refuse_wide_text(start: &str, noun: &str) -> Result<(), Error> {
    let sample = start.chars().take(SAMPLE);
    if 4 * sample.clone().filter(|&it| it == '\0').count() <= sample.count() {
        return Ok(());
    }
    let message = format!(
        "this {noun} is full of zero bytes, so it is UTF-32, UTF-16 with no byte order mark, or not text"
    );
    Err(Error::new(message).with_hint(SAVE_AS_UTF_8))
}
