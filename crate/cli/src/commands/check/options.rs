use gridyard_engine::Kind;
use gridyard_engine::debug::check::{Patience, Pointer};
use regex_lite::{Regex, RegexBuilder};
use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle that your program solves: its id, or its day, such as 2024-15
    #[arg(long, value_parser = crate::commands::puzzles::named)]
    pub(super) puzzle: Kind,
    /// The part whose answer to check
    #[arg(long, value_parser = crate::commands::part_number())]
    pub(super) part: u8,
    /// Your real input [default: the likeliest file near the program]
    #[arg(long, value_name = "FILE")]
    pub(super) input: Option<PathBuf>,
    /// The file that your program reads, if none nearby holds an input; yours is left alone
    #[arg(long, value_name = "NAME")]
    pub(super) file_name: Option<PathBuf>,
    /// Make every input as large as an official one
    #[arg(long)]
    pub(super) official_size: bool,
    /// How many random inputs to try after the traps [default: 100, or as many as take a minute]
    #[arg(long, value_name = "COUNT")]
    pub(super) cases: Option<usize>,
    /// Chooses the random inputs
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
    /// Where the answer is printed: the first group of the last match
    #[arg(long, value_name = "REGEX", value_parser = pattern, allow_hyphen_values = true)]
    pub(super) answer_pattern: Option<Regex>,
    /// The time limit of one run [default: 10 for a small input, 600 at the official size]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,
    /// The time limit of shrinking
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    pub(super) shrink_time: Duration,
    /// The site to put in front of the link's `#`
    #[arg(long, value_name = "URL")]
    pub(super) base: Option<String>,
    /// Your program, as you would run it. "{}" stands for the path of the input
    #[arg(last = true, required = true)]
    pub(super) command: Vec<OsString>,
}

impl Options {
    pub(super) fn time_limit(&self, patience: Patience) -> Duration {
        let limit = self.timeout.unwrap_or(match patience {
            Patience::Long | Patience::Full => Duration::from_secs(600),
            Patience::Usual | Patience::Brief => Duration::from_secs(10),
        });
        if patience == Patience::Brief { limit / 4 } else { limit }
    }

    pub(super) fn pointer(&self) -> Pointer {
        let Some(regex) = self.answer_pattern.clone() else { return Pointer::None };
        Pointer::Pattern(Rc::new(move |text| {
            regex.captures_iter(text).filter_map(|found| Some(found.get(1)?.range())).collect()
        }))
    }
}

/// `^` and `$` match at each line, since an output has many.
fn pattern(text: &str) -> Result<Regex, String> {
    let regex =
        RegexBuilder::new(text).multi_line(true).crlf(true).build().map_err(|it| it.to_string())?;
    match regex.captures_len() {
        1 => Err(r"put the answer in brackets, as in 'total (\d+)'".into()),
        _ => Ok(regex),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::{Args, Command, FromArgMatches};

    #[test]
    fn a_run_has_the_time_that_the_help_gives() {
        let words = "check --puzzle sand --part 1 -- solve".split(' ');
        let matches = Options::augment_args(Command::new("check")).get_matches_from(words);
        let options = Options::from_arg_matches(&matches).unwrap();
        let limits = [Patience::Usual, Patience::Full].map(|it| options.time_limit(it).as_secs());
        assert_eq!(limits, [10, 600]);
    }
}
