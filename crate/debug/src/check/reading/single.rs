//! One output by itself, where there are no other runs to show which of its numbers is which.

use super::form::Form;
use super::output::{Number, Standing, numbers};
use super::tokens::plain_text;
use crate::given::Given;
use gridyard_core::answer::Value;

/// How plainly `output` gives `value` as the answer to `part`, if it prints it at all.
pub fn standing_of(output: &str, part: u8, value: &Value) -> Option<Standing> {
    let same = numbers_for(output, part, Form::of(value))
        .filter(|it| it.value.as_ref().is_some_and(|it| it == value));
    same.map(|it| it.standing).max()
}

/// The value, its standing and its line. Of two that stand alike, the first is part 1.
pub(crate) fn likeliest_in(
    output: &str,
    part: u8,
    form: Form,
) -> Option<(Given, Standing, String)> {
    let mut pool: Vec<Number> = numbers_for(output, part, form).collect();
    let best = pool.iter().map(|it| it.standing).max()?;
    pool.retain(|it| it.standing == best);
    let has_both = pool.len() > 1 && pool.iter().all(|it| it.part.is_none());
    let number = pool.iter().rev().nth(usize::from(part == 1 && has_both))?;
    Some((number.value.clone()?, best, plain_text(number.line)))
}

fn numbers_for(output: &str, part: u8, form: Form) -> impl Iterator<Item = Number<'_>> {
    let all = numbers(output, form).into_iter();
    all.filter(move |it| it.value.is_some() && it.part != Some(3 - part))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeliest(output: &str, part: u8) -> Option<i64> {
        likeliest_in(output, part, Form::Number)?.0.number()
    }

    #[test]
    fn answers_are_found_in_typical_output() {
        let outputs = [
            "Part 1: 24\nPart 2: 1093\n",
            "24\n1093\n",
            "24 1093",
            "(24, 1093)",
            "24,1093",
            "--- Day 14 ---\nPart One: 24 (3.5ms)\nPart Two: 1,093 (12 ms)\nTotal time: 15ms",
            "{\"puzzle\":\"sand\",\"part1\":24,\"part2\":1093}",
            "p1=24 p2=1093",
            "Part 1:\n24\n\nPart 2:\n1093\n",
            "\x1b[1mPart 2:\x1b[0m \x1b[32m1093\x1b[0m\r\npart 1 = 24.0\r\n",
            "Read 148 lines\n24\n1093\nDone in 0.25",
            "The answer to part 1 is 24\nThe answer to part 2 is 1093",
            "Answer 1: 24\nAnswer 2: 1093",
            "First star: 24\nSecond star: 1093",
        ];
        for output in outputs {
            let read = [1, 2].map(|part| likeliest(output, part));
            assert_eq!(read, [Some(24), Some(1093)], "{output}");
        }
    }

    #[test]
    fn the_plainest_number_wins_and_then_the_last() {
        for (output, value) in [
            ("93\n17\n", 17),
            ("Part 2: 93\nPart 2: 5\nPart 2 took 17", 5),
            ("Part 1: 93\nPart 2: -4", -4),
            ("Part 2\nmoves: 12\nAnswer: 204\nw 1 h 2 x 3 y 4 z 5", 204),
            ("p2 = (3, 4)\n204", 204),
            ("Running part 2 on in7.txt\n204", 204),
        ] {
            assert_eq!(likeliest(output, 2), Some(value), "{output}");
        }
        assert_eq!(likeliest("Part 1: 24", 2), None);
        assert_eq!(likeliest("done in 3ms", 1), None);
    }
}
