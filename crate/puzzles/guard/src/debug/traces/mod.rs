//! Guard traces: the visited cells or the obstacles that make a loop, as a map or as a list.
//!
//! Both are sets, so the trace is collected first and judged at its end.

mod expected;
mod findings;
mod legend;
mod lists;
mod maps;
mod pairs;
mod report;

use crate::map::Map;
use expected::Expected;
use findings::{Correctness, Finding};
use gridyard_core::error::Error;
use gridyard_debug::compare::translator::{PrintedMap, Translator};
use gridyard_debug::compare::{Judge, Judgement, Traces, cannot_line_up, unclear};
use lists::Lists;
use maps::Maps;

pub(super) const TRACES: Traces<Map> = Traces {
    help: "Paste or drop its map with X for visited cells, or its list of obstacles such as: 3,6",
    judge: |map, wanted| {
        let (maps, lists) = Default::default();
        let translator = Translator::new([legend::outline(&map)]);
        Box::new(GuardJudge { expected: Expected::new(map), wanted, translator, maps, lists })
    },
};

struct GuardJudge {
    expected: Expected,
    wanted: Option<u8>,
    translator: Translator,
    maps: Maps,
    lists: Lists,
}

impl Judge for GuardJudge {
    fn line(&mut self, line: &[u8], number: usize) {
        if !self.translator.is_needed() {
            return self.read(line, number);
        }
        let learn = |map: &PrintedMap| legend::learn(map, &self.expected);
        for (line, number) in self.translator.line(line, number, learn) {
            self.read(&line, number);
        }
    }

    fn answer_words(&self) -> &'static str {
        "visited distinct unique positions cells loops"
    }

    fn is_settled(&self) -> bool {
        self.expected.route.loop_start.is_some()
    }

    fn finish(mut self: Box<Self>) -> Result<Judgement, Error> {
        self.translator.flush().iter().for_each(|(line, number)| self.read(line, *number));
        let Self { expected, wanted, maps, lists, .. } = &*self;
        if let Some(reason) = expected.route.describe_loop() {
            return Err(cannot_line_up(
                reason.trim_end_matches('.'),
                "check that the input is whole",
            ));
        }
        let mut all = findings::in_maps(maps, expected, *wanted);
        if lists.overflow.is_none() {
            all.extend(findings::in_lists(lists, expected, *wanted));
        }
        let best_of =
            |part| all.iter().rev().filter(|it| it.overlap.part == part).max_by_key(|it| it.rank());
        let parts = (1..=2).filter(|&part| wanted.is_none_or(|wanted| wanted == part));
        let mut found: Vec<&Finding> = parts.filter_map(best_of).collect();
        let wrong = found.iter().copied().find(|finding| finding.correctness == Correctness::Wrong);
        found = wrong.map_or(found, |wrong| vec![wrong]);
        let Some(last) = found.last() else { return Err(self.nothing_found(!all.is_empty())) };
        let readings: Vec<String> = found.iter().map(|it| report::reading(it, expected)).collect();
        let mismatch = wrong.map(|finding| report::mismatch(&finding.overlap, expected));
        Ok(Judgement {
            part: last.overlap.part,
            reading: readings.join(" "),
            mismatch,
            agreements: found.iter().map(|it| report::agreement(it)).collect(),
            answers: [1, 2].map(|part| Some(expected.cells(part).len() as u64)),
        })
    }
}

impl GuardJudge {
    /// Takes a line whose maps are in the puzzle's own signs.
    fn read(&mut self, line: &[u8], number: usize) {
        let line = line.trim_ascii();
        if !self.maps.line(line, &self.expected) {
            self.lists.line(line, number);
        }
    }

    fn nothing_found(&self, has_other_part: bool) -> Error {
        const FORM: &str = "print the map once with `X` for each visited cell, or a line such as \
            `loop 3,6` for each obstacle that makes a loop";
        let reason = match self.wanted {
            _ if self.lists.overflow.is_some() => {
                let line = self.lists.overflow.unwrap_or_default();
                return unclear(
                    "list",
                    line,
                    "is too long to read",
                    "print each cell once, on a line of its own",
                );
            }
            Some(1) if has_other_part => "it shows obstacles, which belong to part 2",
            Some(_) if has_other_part => {
                "it shows the cells of the route, which belong to part 1 or were only tried"
            }
            _ if self.maps.trails > 0 || !self.maps.single_obstacles.is_empty() => {
                "its maps may show obstacles that were only tried"
            }
            _ if !self.lists.all_series.is_empty() => {
                "its pairs of numbers are neither the route nor the obstacles that make a loop"
            }
            _ if self.maps.has_foreign_map => "its map does not have this input's obstacles",
            _ => "it has no map with visited cells, and no list of cells",
        };
        cannot_line_up(reason, FORM)
    }
}
