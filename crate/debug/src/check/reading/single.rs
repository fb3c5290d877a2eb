//! One output by itself, where there are no other runs to show which of its numbers is which.

use super::output::{Number, Standing, numbers};
use super::tokens::plain_text;
use gridyard_core::words::quoted;
use serde::Serialize;

/// A number read from a program's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Printed {
    pub value: i64,
    /// Which number it was: ``the number in `Part 2: 123` ``.
    pub source: String,
    /// Whether it is wrong but the right answer was printed too, so that it may be misread.
    pub is_doubtful: bool,
}

/// The answer to `part` in `output`, such as `Part 2: 123` or a bare number. `expected` has no
/// bearing on which number that is, and only sets [`Printed::is_doubtful`].
pub fn read_answer(output: &str, part: u8, expected: u64) -> Option<Printed> {
    let (value, _, line) = likeliest_in(output, part)?;
    let is_doubtful = value != expected as i64 && standing_of(output, part, expected).is_some();
    Some(Printed { value, source: format!("the number in {}", quoted(&line)), is_doubtful })
}

/// How plainly `output` gives `value` as the answer to `part`, if it prints it at all.
pub fn standing_of(output: &str, part: u8, value: u64) -> Option<Standing> {
    let same = numbers_for(output, part).filter(|it| it.value == Some(value as i64));
    same.map(|it| it.standing).max()
}

/// The value, its standing and its line. Of two that stand alike, the first is part 1.
pub(crate) fn likeliest_in(output: &str, part: u8) -> Option<(i64, Standing, String)> {
    let mut pool: Vec<Number> = numbers_for(output, part).collect();
    let best = pool.iter().map(|it| it.standing).max()?;
    pool.retain(|it| it.standing == best);
    let has_both = pool.len() > 1 && pool.iter().all(|it| it.part.is_none());
    let number = pool.iter().rev().nth(usize::from(part == 1 && has_both))?;
    Some((number.value?, best, plain_text(number.line)))
}

fn numbers_for(output: &str, part: u8) -> impl Iterator<Item = Number<'_>> {
    let all = numbers(output, true).into_iter();
    all.filter(move |it| it.value.is_some() && it.part != Some(3 - part))
}
