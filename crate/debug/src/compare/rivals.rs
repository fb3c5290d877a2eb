//! For a puzzle whose two parts set out alike, or whose steps come in rounds: reads the trace as
//! each part, by step and by round, and believes the reading that explains most of its lines.

use super::answers::Answers;
use super::finding::{Finding, Outcome};
use super::fixed_run::FixedRun;
use super::judge::Judge;
use super::read::series::Series;
use crate::matching::RightRun;

/// Between equals, the first is believed.
pub(super) struct Rivals(Vec<FixedRun>);

impl Rivals {
    pub(super) fn new(parts: &[u8], run_of: &dyn Fn(u8) -> RightRun, wanted: Option<u8>) -> Self {
        let mut parts = parts.to_vec();
        parts.sort_by_key(|&part| Some(part) != wanted);
        let runs = parts
            .into_iter()
            .flat_map(|part| run_of(part).by_rounds().into_iter().chain([run_of(part)]));
        Self(runs.map(|run| FixedRun::new(vec![run], wanted)).collect())
    }
}

impl Judge for Rivals {
    fn line(&mut self, line: &[u8], number: usize) {
        self.0.iter_mut().for_each(|rival| rival.line(line, number));
    }

    fn is_settled(&self) -> bool {
        self.0.iter().all(FixedRun::is_settled)
    }

    fn finish(self: Box<Self>, series: &[Series], answers: &mut Answers) -> Vec<Finding> {
        let merit =
            |it: &Finding| (it.reach, it.extent(), !matches!(it.outcome, Outcome::Unclear(_)));
        let readings: Vec<_> =
            self.0.into_iter().map(|it| Box::new(it).finish(series, answers)).collect();
        readings.into_iter().rev().max_by_key(|all| all.iter().map(merit).max()).unwrap_or_default()
    }
}
