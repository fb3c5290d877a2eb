//! A guess at where a program keeps one layer of its board, and what bears it out.

use super::play::{Pace, Play};
use super::run::Run;
use super::track::{LEAST_LIKENESS, Source};
use crate::matching::How;
use gridyard_core::tiles::Role;

/// This many right changes are no chance.
pub(super) const PROOF: usize = 2;

/// A source, with its play in each run that has one. The failing run's is the first.
pub(super) struct Guess<'a> {
    pub(super) source: Source<'a>,
    pub(super) pace: Pace,
    pub(super) plays: Vec<(&'a Run<'a>, Play)>,
}

impl Guess<'_> {
    pub(super) fn failing(&self) -> &Play {
        &self.plays[0].1
    }

    pub(super) fn total(&self, worth: impl Fn(&Play) -> usize) -> usize {
        self.plays.iter().map(|(_, play)| worth(play)).sum()
    }

    pub(super) fn any(&self, test: impl Fn(&Play) -> bool) -> bool {
        self.plays.iter().any(|(_, play)| test(play))
    }

    pub(super) fn matched(&self) -> usize {
        self.total(|it| if it.likeness >= LEAST_LIKENESS { it.matched() } else { 0 })
    }

    pub(super) fn fits(&self) -> usize {
        self.total(|it| it.fits.into())
    }

    /// Whether the two are tokens of one variable.
    pub(super) fn is_beside(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.source, &other.source);
        (&ours.holder.path, ours.holder.reading, ours.placement)
            == (&theirs.holder.path, theirs.holder.reading, theirs.placement)
    }

    pub(super) fn can_lead(&self, runs: usize) -> bool {
        let failing_run = self.plays[0].0;
        // One cell that is not there is half like the start, which says nothing.
        let starts = match self.source.layer.role {
            Role::Mover => self.failing().likeness == 100,
            role => role == Role::Mark || self.failing().held > 0,
        };
        let keeps_pace = self.pace == Pace::Changes
            || failing_run.script.is_some()
            || (self.fits() >= PROOF
                && self.plays.iter().all(|(run, it)| it.fits || !run.observed.is_right));
        // A program that is wrong from its first step is known by its start, and by its count of turns.
        let has_never_moved = failing_run.observed.answer() == Some(failing_run.right.score(0));
        let looks_like_board = self.source.layer.role == Role::Piece
            && !self.source.placement.is_shifted()
            && (self.plays.len() == runs && !self.any(|it| it.likeness < LEAST_LIKENESS))
            && self.fits() >= PROOF
            && (self.any(|it| it.is_active) || has_never_moved);
        // What goes wrong in most runs that come out right is no board, or takes its steps
        // otherwise. But no order of steps leaves a mark that ours lacks in the end.
        let rights = self.plays.iter().filter(|(run, _)| run.observed.is_right);
        let is_wrong =
            |(_, it): &&(&Run, Play)| it.line_up.divergence.is_some_and(|it| it.how == How::Wrong);
        let strays = rights.clone().filter(is_wrong).count() > rights.count().div_ceil(2)
            && !(self.failing().leaves_stray_mark && self.failing().miss == Some(0));
        // The thing that leaves the first mark is for a moment just like the marks.
        let is_marker = self.source.layer.role == Role::Mark
            && self.any(|it| it.is_fleeting)
            && !self.any(|it| it.matched() >= PROOF);
        starts
            && keeps_pace
            && !strays
            && !is_marker
            && (self.matched() >= PROOF || looks_like_board)
    }

    /// `goes_rightly` is whether the lead is right in all the other runs.
    pub(super) fn starts_wrongly(&self, goes_rightly: bool) -> bool {
        let (others, failing) = (&self.plays[1..], self.failing());
        let is_harmless = match self.source.layer.role {
            Role::Scenery => goes_rightly,
            _ => !others.is_empty() && others.iter().all(|(run, _)| run.observed.is_right),
        };
        failing.likeness < 100 && (!is_harmless || others.iter().any(|it| it.1.likeness == 100))
    }
}
