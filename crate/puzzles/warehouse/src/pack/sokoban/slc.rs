//! `.slc`: a collection as XML.

use super::xsb::{Boards, Row, problem};
use crate::header::{Header, filled, one_line};
use crate::pack::level::Pack;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::reader::Reader;

/// A `<Level>` that has not ended yet.
struct OpenLevel {
    header: Header,
    line: usize,
    rows: Vec<Row<String>>,
}

/// Damage ends the collection with a bad level, and the levels above it still open.
pub(super) fn read(text: &str) -> Pack {
    let mut reader = Reader::from_str(text);
    let (mut own, mut boards, mut open) = (Header::default(), Boards::new(), None::<OpenLevel>);
    let (mut line, mut counted, mut content) = (1, 0, String::new());
    let damage = loop {
        let position = reader.buffer_position() as usize;
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..position]).count();
        counted = position;
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                content.clear();
                let author = attribute(&tag, "Copyright").or_else(|| own.author.clone());
                match tag.local_name().as_ref() {
                    "LevelCollection" => own.author = author,
                    "Level" => {
                        let title = attribute(&tag, "Id");
                        let header = Header { title, author, ..Header::default() };
                        open = Some(OpenLevel { header, line, rows: Vec::new() });
                    }
                    _ => {}
                }
            }
            Ok(Event::Empty(tag)) if tag.local_name().as_ref() == "L" => {
                open.iter_mut().for_each(|it| it.rows.push(Row { line, text: String::new() }));
            }
            Ok(Event::Text(piece)) => content += &piece,
            Ok(Event::CData(piece)) => content += &piece,
            Ok(Event::GeneralRef(name)) => content += &resolved(format!("&{};", &*name)),
            Ok(Event::End(tag)) => {
                let content = std::mem::take(&mut content);
                match (tag.local_name().as_ref(), &mut open) {
                    ("L", Some(level)) => level.rows.push(Row { line, text: content }),
                    ("Level", Some(level)) => {
                        boards.add(&level.rows, std::mem::take(&mut level.header), level.line);
                        open = None;
                    }
                    ("Title", None) => own.title = filled(&one_line(&content)),
                    ("Description" | "Comment" | "Email" | "Url", level) => {
                        let header = level.as_mut().map_or(&mut own, |it| &mut it.header);
                        let lines = header.about.iter().flat_map(|it| it.lines());
                        let lines: Vec<_> =
                            lines.chain(content.trim().lines()).map(one_line).collect();
                        header.about = filled(&lines.join("\n"));
                    }
                    ("SokobanLevels", _) => break None,
                    _ => {}
                }
            }
            Ok(Event::Eof) => break Some("the file is cut off here"),
            Err(_) => break Some("the XML is damaged here"),
            Ok(_) => {}
        }
    };
    if let Some(message) = damage {
        let (title, start) = open.map_or((None, line), |it| (it.header.title, it.line));
        boards.refuse(title, start, problem(line, 1, message, "get the whole file again"));
    }
    Pack { title: own.title, author: own.author, about: own.about, levels: boards.entries }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    filled(&one_line(&resolved(value.into())))
}

/// An entity that XML does not define is shown as it is written.
fn resolved(text: String) -> String {
    unescape(&text).map(String::from).unwrap_or(text)
}
