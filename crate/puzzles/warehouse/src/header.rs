//! The `key: value` lines that name a level or a pack, and choose its rule.

use crate::board::Rule;

/// What a level or a pack says about itself. Only the rule changes how it is played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    /// May hold several lines.
    pub(crate) about: Option<String>,
    /// A claim, which nothing here checks.
    pub(crate) par: Option<u32>,
    pub(crate) rule: Option<Rule>,
}

#[derive(Clone, Copy)]
pub(crate) enum Field<'a> {
    Title(&'a str),
    Author(&'a str),
    About(&'a str),
    Par(u32),
    Rule(Rule),
}

impl<'a> Field<'a> {
    /// A line with a value that makes no sense, such as `Rules: see below`, is prose.
    pub(crate) fn read(line: &'a str) -> Option<Self> {
        const LONGEST_KEY: usize = "author".len();
        let colon = line.bytes().take(LONGEST_KEY + 1).position(|byte| byte == b':')?;
        let (key, value) = (&line[..colon], line[colon + 1..].trim());
        // Other line endings are for the input layer to read.
        if line.contains(|sign: char| sign.is_control() && sign != '\t' || is_separator(sign)) {
            return None;
        }
        match key.to_ascii_lowercase().as_str() {
            "title" => Some(Self::Title(value)),
            "author" => Some(Self::Author(value)),
            "about" => Some(Self::About(value)),
            "par" => value.parse().ok().map(Self::Par),
            "rules" | "rule" => match value.to_ascii_lowercase().as_str() {
                "classic" | "sokoban" => Some(Self::Rule(Rule::Classic)),
                "chains" | "chain" => Some(Self::Rule(Rule::Chains)),
                _ => None,
            },
            _ => None,
        }
    }
}

pub(crate) fn is_header_line(line: &str) -> bool {
    Field::read(line).is_some()
}

impl Header {
    /// The first of each field counts, but `about:` lines add up.
    pub(crate) fn add(&mut self, field: Field) {
        match field {
            Field::Title(title) => self.title = self.title.take().or(filled(title)),
            Field::Author(author) => self.author = self.author.take().or(filled(author)),
            Field::About(line) => match &mut self.about {
                Some(about) => about.extend(["\n", line]),
                None => self.about = filled(line),
            },
            Field::Par(par) => self.par = self.par.or(Some(par)),
            Field::Rule(rule) => self.rule = self.rule.or(Some(rule)),
        }
    }

    pub(crate) fn to_text(&self) -> String {
        let mut text = String::new();
        let mut write = |key: &str, value: &str| {
            text.extend([format!("{key}: {}", one_line(value)).trim_end(), "\n"]);
        };
        self.title.iter().for_each(|title| write("title", title));
        self.author.iter().for_each(|author| write("author", author));
        self.about.iter().flat_map(|about| about.lines()).for_each(|line| write("about", line));
        self.par.iter().for_each(|par| write("par", &par.to_string()));
        if self.rule == Some(Rule::Classic) {
            write("rules", "classic");
        }
        text
    }
}

/// `None` for a text that is blank.
pub(crate) fn filled(text: &str) -> Option<String> {
    Some(text.trim()).filter(|it| !it.is_empty()).map(String::from)
}

/// A value that cannot end its line early, and so cannot add a line of its own.
pub(crate) fn one_line(value: &str) -> String {
    value.replace(|sign: char| sign.is_control() || is_separator(sign), " ").trim().into()
}

fn is_separator(sign: char) -> bool {
    matches!(sign, '\u{2028}' | '\u{2029}')
}
