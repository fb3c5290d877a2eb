//! How much of the pour the right pictures showed, in words.

use super::SandJudge;
use crate::cave::SOURCE;
use gridyard_core::words::{counted, grouped};
use gridyard_debug::compare::Agreement;

impl SandJudge {
    /// What right pictures showed of a pour of `total` grains.
    pub(super) fn agreement(&self, total: usize) -> Agreement {
        let (held, area) = self.in_view.unwrap_or((0, SOURCE.into()));
        let (reached, grains) = (grouped(self.furthest), counted(total, "grain"));
        let is_complete = held == total;
        let mut clause = match self.furthest {
            _ if is_complete => format!("the final pile of {grains} is right"),
            0 => "the rock is right, and no sand is shown".into(),
            _ if held == self.furthest => {
                format!("the first {reached} of {grains} are right, and the rest are not shown")
            }
            _ => format!("the sand in view is right, but it is only {} of {grains}", grouped(held)),
        };
        if self.part == 2 && held < self.furthest && area.bottom() == self.cave.depth {
            let row = self.cave.floor() - 1;
            clause += &format!(
                ": the picture ends above y = {row}, the last row of sand. If your pile ends there too, your floor is too high"
            );
        }
        Agreement { part: self.part, clause, is_complete, overlong_plan: None }
    }
}
