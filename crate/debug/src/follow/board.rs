//! Which variables are the program's board, and which loop takes its steps.
//!
//! The failing input is too small to tell: on one move, many variables look right by chance. So
//! every guess is also tried on other inputs, and the one that makes most of the right changes wins.

use super::cells::Reading;
use super::guess::{Guess, PROOF};
use super::layers::{Cells, Layer};
use super::loops::{NEVER, Turn};
use super::placements::placements;
use super::play::{CHANGES_BY_CHANCE, Pace, Play};
use super::run::{Run, holders_in};
use super::track::{LEAST_LIKENESS, Source, Track};
use crate::matching::How;
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;

/// The program's board in the failing run.
pub(super) struct Board<'a> {
    /// The first is the one that the loop was found by.
    pub(super) layers: Vec<FollowedLayer<'a>>,
    pub(super) pace: Pace,
    /// In each of the other runs that takes any steps.
    pub(super) other_plays: Vec<Played<'a>>,
    /// Whether it was seen to do too much of what the right board does for that to be chance.
    pub(super) is_sure: bool,
}

/// The turns that take the steps of one run.
pub(super) struct Played<'a> {
    pub(super) run: &'a Run<'a>,
    pub(super) turns: Vec<Turn>,
    /// The index of the first in which any layer goes wrong.
    pub(super) wrong: Option<usize>,
}

pub(super) struct FollowedLayer<'a> {
    pub(super) source: Source<'a>,
    pub(super) track: Track<'a>,
    pub(super) play: Play,
    /// Whether a difference at the start is a fault, and not only the program's way of keeping it.
    pub(super) starts_wrongly: bool,
}

impl FollowedLayer<'_> {
    /// Marks leave out whatever shared their variable before the first step.
    pub(super) fn cells_before(&self, event: usize) -> Cells {
        let cells = self.track.cells_before(event);
        if self.source.layer.role != Role::Mark {
            return cells;
        }
        &cells - &(&self.track.cells_before(self.play.turns[0].start) - &self.track.right.start)
    }
}

/// The first run is the failing one.
pub(super) fn find_board<'a>(layers: &[Layer], runs: &[&'a Run<'a>]) -> Option<Board<'a>> {
    let sources = sources(layers, runs);
    let lead_among =
        |is_fit: fn(Layer) -> bool| find_lead(sources.iter().filter(|it| is_fit(it.layer)), runs);
    // A walk says all about the marks that it leaves, and nothing about pieces.
    let has_pieces = runs[0].right.tiles.iter().any(|it| it.role == Role::Piece);
    let lead = lead_among(|it| it.is_scored() && it.all_signs.starts_with(it.signs))
        .or_else(|| lead_among(|it| it.role == Role::Mover).filter(|_| !has_pieces))?;

    let is_wanted = |layer: &Layer| {
        let is_joined = layer.is_wide && layer.signs == layer.all_signs;
        !is_joined && !lead.source.layer.signs.contains(layer.signs)
    };
    let wanted = layers.iter().enumerate().filter(|(_, layer)| is_wanted(layer));
    let companions = wanted.filter_map(|(index, _)| {
        find_companion(sources.iter().filter(|it| it.layer_index == index), &lead)
    });
    let mut guesses: Vec<_> = companions.collect();

    let holds_scenery = guesses.iter().any(|it| {
        it.source.layer.role == Role::Scenery && it.is_beside(&lead) && it.failing().likeness == 100
    });
    let is_sure = (lead.pace == Pace::Steps && lead.fits() >= PROOF && lead.matched() > 0)
        || (holds_scenery && lead.matched() >= PROOF)
        || lead.any(|it| it.matched() >= if it.is_whole() { PROOF } else { 2 * PROOF });
    // A walker that strays in a right run is kept in some other way, as by the faces of a cube.
    let strays_when_right = lead.source.layer.role == Role::Mover
        && lead.plays.iter().any(|(run, it)| {
            run.observed.is_right && it.line_up.divergence.is_some_and(|it| it.how == How::Wrong)
        });
    let is_sure = is_sure && !strays_when_right;
    let goes_rightly = lead.plays.len() > 1 && lead.plays[1..].iter().all(|it| it.1.is_whole());
    let pace = lead.pace;
    guesses.insert(0, lead);
    let played = |&(run, ref play): &(&'a Run<'a>, Play)| {
        let layers = guesses.iter().flat_map(|it| &it.plays).filter(|it| std::ptr::eq(it.0, run));
        let wrongs =
            layers.filter_map(|it| it.1.line_up.divergence).filter(|it| it.how == How::Wrong);
        Played { run, turns: play.turns.clone(), wrong: wrongs.map(|it| it.index).min() }
    };
    let other_plays = guesses[0].plays[1..].iter().map(played).collect();
    let follow = |mut guess: Guess<'a>| FollowedLayer {
        starts_wrongly: guess.starts_wrongly(goes_rightly),
        track: Track::new(&guess.source, runs[0]),
        play: guess.plays.swap_remove(0).1,
        source: guess.source,
    };
    Some(Board { layers: guesses.into_iter().map(follow).collect(), pace, other_plays, is_sure })
}

/// Each source that has held enough of its layer, at one time or another, to be worth a look.
fn sources<'a>(layers: &[Layer], runs: &[&Run<'a>]) -> Vec<Source<'a>> {
    let (holders, mut sources) = (holders_in(runs), Vec::new());
    for (layer_index, &layer) in layers.iter().enumerate() {
        let wanted: usize = runs.iter().map(|it| it.layers[layer_index].telling.len()).sum();
        let holders =
            holders.iter().filter(|it| it.reading != Reading::Itself || layer.role == Role::Mover);
        for (placement, holder) in
            placements().into_iter().flat_map(|it| holders.clone().map(move |holder| (it, holder)))
        {
            let held_in = |run: &&Run<'a>| {
                let Some(projection) = run.projection(placement) else { return 0 };
                let has_held = run.variables.has_held(holder);
                let is_held = |it: &&Point| has_held(projection.indices(**it));
                run.layers[layer_index].telling.iter().filter(is_held).count()
            };
            let held: usize = runs.iter().map(held_in).sum();
            if (held > 0 && 2 * held >= wanted) || holder.token == Some(layer.signs) {
                sources.push(Source { layer, layer_index, holder: holder.clone(), placement });
            }
        }
    }
    sources
}

fn find_lead<'s, 'a: 's>(
    sources: impl Iterator<Item = &'s Source<'a>>,
    runs: &[&'a Run<'a>],
) -> Option<Guess<'a>> {
    let mut guesses = Vec::new();
    for source in sources {
        let tracks: Vec<_> = runs.iter().map(|run| Track::new(source, run)).collect();
        // What does the same on every input is no board, though it may look like the first steps.
        if runs.len() > 1 && tracks.iter().all(|it| it.cells().eq(tracks[0].cells())) {
            continue;
        }
        // Most sources are ruled out here, at far less cost than playing every loop through.
        let may_stand_still = runs[0].script.is_some()
            && source.layer.role == Role::Piece
            && !source.placement.is_shifted()
            && tracks.iter().all(Track::is_ever_like_start);
        if !may_stand_still && !tracks.iter().any(Track::may_make_first_change) {
            continue;
        }
        let (known, mut is_other_parts) = (guesses.len(), false);
        for route in runs[0].loops.keys() {
            for pace in [Pace::Steps, Pace::Changes] {
                let play = |(&run, track)| Some((run, Play::find(route, pace, track, run)?));
                let plays = runs.iter().zip(&tracks).filter_map(play).collect();
                let guess = Guess { source: source.clone(), pace, plays };
                let can_lead = guess.can_lead(runs.len());
                is_other_parts |= can_lead && guess.failing().is_other_parts(&tracks[0], runs[0]);
                // A loop with a turn for each step is held to them, though it may match more if not.
                let is_held = runs[0].script.is_some() || (can_lead && guess.fits() == runs.len());
                guesses.extend(can_lead.then_some(guess));
                if is_held {
                    break;
                }
            }
        }
        if is_other_parts {
            guesses.truncate(known);
        }
    }
    // Whatever keeps up much longer in the failing run shows that the others left it for nothing.
    let furthest = guesses.iter().map(|it| it.failing().matched()).max()?;
    guesses.retain(|it| it.failing().matched() + CHANGES_BY_CHANCE >= furthest);
    guesses.into_iter().min_by_key(|guess| {
        let (failing, lists_steps) = (guess.failing(), runs[0].script.is_some());
        let length =
            |it: &Play| it.turns.iter().filter(|it| it.end != NEVER).map(|it| it.len()).sum();
        let takes_every_step = guess.pace == Pace::Steps && guess.fits() == runs.len();
        std::cmp::Reverse([
            if lists_steps { guess.fits() } else { usize::from(takes_every_step) },
            guess.matched(),
            failing.nearness() as usize,
            usize::from(guess.pace == Pace::Steps),
            guess.total(|it| it.likeness),
            // A picture of the board is cut to fit, and so is shifted.
            usize::from(!guess.source.placement.is_shifted()),
            // The benefit of the doubt: a scratch copy goes wrong sooner than the real board.
            failing.line_up.divergence.map_or(NEVER, |it| it.step),
            guess.total(|it| it.is_active.into()),
            usize::from(!failing.is_passed_on),
            !failing.held,
            !guess.total(|it| it.turns.len()),
            // A loop that only reads the steps has as many turns, but short ones.
            guess.total(|it| if it.fits { length(it) } else { 0 }),
            !failing.turns[0].start,
            // A board is made after the text that it is read from.
            failing.made,
        ])
    })
}

/// The source that best keeps up with the lead, in the lead's own turns.
fn find_companion<'s, 'a: 's>(
    sources: impl Iterator<Item = &'s Source<'a>>,
    lead: &Guess<'a>,
) -> Option<Guess<'a>> {
    let in_lead_turns = |source: &Source<'a>| {
        let (mut plays, mut held, mut shared, mut strays) = (Vec::new(), 0, 0, false);
        for (at, &(run, ref led)) in lead.plays.iter().enumerate() {
            if at == 0 || led.likeness >= LEAST_LIKENESS {
                let track = Track::new(source, run);
                let play = Play::new(led.turns.clone(), lead.pace, &track, run);
                held += play.held;
                shared += track.state_before(led.turns[0].start).shared;
                // One that goes wrong in a right run is looking ahead, or stepping back.
                let is_right = run.observed.is_right && led.line_up.divergence.is_none();
                strays |= is_right && play.line_up.divergence.is_some();
                plays.push((run, play));
            }
        }
        let guess = Guess { source: source.clone(), pace: lead.pace, plays };
        // What shares the lead's variable need not move rightly to be believed. But a mover that
        // starts rightly there and never moves is only left over.
        let has_our_sign = source.holder.token == Some(source.layer.signs);
        let always_starts_rightly = !guess.any(|it| it.likeness < 100);
        let is_evident = guess.is_beside(lead)
            && held > 0
            && match source.layer.role {
                Role::Mover => has_our_sign && !always_starts_rightly,
                _ => has_our_sign || always_starts_rightly,
            };
        // A mover moves at least once for each mark that it leaves.
        let marks = if lead.source.layer.role == Role::Mark { lead.matched() } else { 0 };
        let moves = guess.matched() >= PROOF.max(marks);
        let is_credible = match source.layer.role {
            Role::Scenery => shared > PROOF && !guess.any(|it| it.likeness < LEAST_LIKENESS),
            _ => moves && !strays && guess.any(|it| it.likeness == 100),
        };
        (is_evident || is_credible).then_some((guess, is_evident))
    };
    let alike = sources.filter(|it| it.placement.goes_with(lead.source.placement));
    let guesses = alike.filter_map(in_lead_turns);
    let best = guesses.min_by_key(|(guess, is_evident)| {
        let divergence = guess.failing().line_up.divergence.map_or(NEVER, |it| it.index);
        let (likeness, is_pair) =
            (guess.total(|it| it.likeness), guess.source.holder.partner.is_some());
        // One piece out of a list of them may move as often as they all do.
        let is_whole = guess.source.layer.role == Role::Piece && guess.failing().likeness == 100;
        std::cmp::Reverse((is_whole, guess.matched(), *is_evident, likeness, divergence, is_pair))
    });
    best.map(|(guess, _)| guess)
}
