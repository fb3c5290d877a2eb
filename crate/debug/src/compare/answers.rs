//! The lines of a trace that may hold the program's final answers. The checker's reader reads them.

use super::read::numbers::{is_among, numbers, words};
use crate::check::{Form, Standing, likeliest_in, standing_of};
use crate::given::Given;
use gridyard_core::answer::{Answer, Value};
use gridyard_core::search::Effort;
use std::cell::OnceCell;

const LONGEST_LINE: usize = 200;
/// An answer with no part's name must be this near the end, in lines that are not blank.
const CLOSING_LINES: usize = 4;
const MOST_NAMED: usize = 8;
/// A wording printed more often than for both parts of an example and an input is a running figure.
const MOST_REPEATS: usize = 4;
const NAMING: &str = "part p pt star silver gold";
/// With the words of a puzzle's rules, all that a line may say if its number is surely an answer.
const ANNOUNCING: &str = "answer result solution total sum final the my a of at for to is are was \
    number count distinct unique position unit rest step move fewest minimum shortest";

/// Works out a part's answer within a budget.
pub(super) type Solve = Box<dyn Fn(u8, usize) -> Answer>;

/// A value that stands where an answer should, and is not the right one.
pub(super) struct WrongAnswer {
    pub(super) value: Given,
    pub(super) line: usize,
    /// Whether it has its part's name.
    pub(super) is_stated: bool,
    /// False if it may be some other figure, such as a count of states.
    pub(super) is_answer: bool,
}

impl WrongAnswer {
    pub(super) fn is(&self, total: u64) -> bool {
        self.is_answer && self.value == Value::Number(total)
    }
}

struct Kept {
    text: String,
    line: usize,
    /// How many lines that are not blank there were up to this one.
    place: usize,
    wording: u64,
    names_part: bool,
}

pub(super) struct Answers {
    solve: Solve,
    /// For a part whose answer is only checked in passing.
    budget: usize,
    right: [OnceCell<Answer>; 2],
    /// The puzzle's name and rules.
    about: String,
    kept: Vec<Kept>,
    places: usize,
}

impl Answers {
    pub(super) fn new(solve: Solve, budget: usize, about: String) -> Self {
        Self { solve, budget, right: Default::default(), about, kept: Vec::new(), places: 0 }
    }

    /// A line that is not blank. One with numbers comes with its wording and how often that came.
    pub(super) fn line(&mut self, text: &[u8], line: usize, series: Option<(u64, usize)>) {
        self.places += 1;
        let Some((wording, repeats)) = series.filter(|_| text.len() <= LONGEST_LINE) else {
            return;
        };
        let is_near = |it: &Kept| it.names_part || it.place + CLOSING_LINES > self.places;
        self.kept.retain(|it| is_near(it) && (it.wording != wording || repeats <= MOST_REPEATS));
        if repeats <= MOST_REPEATS {
            let names_part = words(text).any(|word| is_among(word, NAMING));
            self.kept.drain(..self.kept.len().saturating_sub(MOST_NAMED + CLOSING_LINES));
            let text = String::from_utf8_lossy(text).into();
            self.kept.push(Kept { text, line, place: self.places, wording, names_part });
        }
    }

    /// Forgets the lines up to this one that name no part, as they are rows of a picture.
    pub(super) fn ignore_up_to(&mut self, line: usize) {
        self.kept.retain(|it| it.names_part || it.line > line);
    }

    pub(super) fn right(&self, part: u8) -> &Answer {
        self.right[usize::from(part - 1)].get_or_init(|| (self.solve)(part, self.budget))
    }

    /// The answer, by a full search.
    pub(super) fn fewest_steps(&self, part: u8) -> Option<u64> {
        let answer =
            self.right[usize::from(part - 1)].get_or_init(|| (self.solve)(part, Effort::BUDGET));
        answer.as_ref().ok()?.number()
    }

    pub(super) fn is_either(&self, number: u64) -> bool {
        (1..=2).any(|part| self.right(part).as_ref().is_ok_and(|it| *it == number))
    }

    pub(super) fn has_right_one(&self, part: u8) -> bool {
        let (text, _) = self.text(0, true);
        self.right(part).as_ref().is_ok_and(|right| standing_of(&text, part, right).is_some())
    }

    /// The answer to `part`, if that is wrong. With no part's name it must come after line `after`.
    pub(super) fn wrong_one(&self, part: u8, after: usize) -> Option<WrongAnswer> {
        // The answer may take a search, so it is not worked out for a trace that gives none.
        self.text(after, false).1.first()?;
        let right = self.right(part).as_ref().ok()?;
        let read = |is_strict| {
            let (text, lines) = self.text(after, is_strict);
            likeliest_in(&text, part, Form::of(right)).map(|found| (found, lines))
        };
        let ((value, standing, text), lines) = read(true).or_else(|| read(false))?;
        let kept = lines.into_iter().rfind(|it| it.text.trim() == text)?;
        let is_stated = standing == Standing::Stated;
        // The right number in a line of debugging does not excuse `Answer: 968`.
        let excuses = |it: Standing| it >= standing || standing < Standing::Announced;
        let is_excused = standing_of(&self.text(after, false).0, part, right).is_some_and(excuses)
            || !is_stated && self.right(3 - part).as_ref().is_ok_and(|other| value == *other);
        let is_answer = standing >= Standing::Announced || self.announces(kept);
        let is_wrong = standing > Standing::Coordinate && !is_excused;
        is_wrong.then_some(WrongAnswer { value, line: kept.line, is_stated, is_answer })
    }

    /// The lines that name a part or close the trace. If `is_strict`, only those put as answers.
    fn text(&self, after: usize, is_strict: bool) -> (String, Vec<&Kept>) {
        let is_put = |it: &Kept| {
            !is_strict
                || self.announces(it)
                || words(it.text.as_bytes()).any(|it| is_among(it, "answer result solution"))
        };
        let closes =
            |it: &Kept| it.line > after && it.place + CLOSING_LINES > self.places && is_put(it);
        let lines: Vec<&Kept> = self.kept.iter().filter(|it| it.names_part || closes(it)).collect();
        (lines.iter().map(|it| it.text.clone() + "\n").collect(), lines)
    }

    fn announces(&self, kept: &Kept) -> bool {
        let stem = |word: &[u8]| word.strip_suffix(b"s").unwrap_or(word).to_ascii_lowercase();
        let known = || words(ANNOUNCING.as_bytes()).chain(words(self.about.as_bytes())).map(stem);
        let text = kept.text.trim_end_matches(['.', '!', ' ']).as_bytes();
        let is_one_number =
            numbers(text).count() == 1 && text.last().is_some_and(u8::is_ascii_digit);
        let is_sum = words(text).next().is_some_and(|word| is_among(word, "sum"));
        is_one_number
            && !kept.names_part
            && (is_sum || words(text).all(|word| known().any(|it| it == stem(word))))
    }
}
