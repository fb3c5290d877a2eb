//! Which part of the cave a picture shows. Programs crop as they please, so it must be found.

use super::pictures::{GRAIN, Picture, ROCK, SPOUT};
use crate::cave::SOURCE;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_debug::compare::{cell_at, count};

const MOST_GUESSES: usize = 4_096;
const MOST_SAMPLES: usize = 64;

/// The areas that the picture could show, likeliest first. `+` settles it; otherwise its first
/// rock could be any rock of the cave, and the guesses under which most rock fits are kept.
pub(super) fn areas(picture: &Picture, rock: &[Rect]) -> Vec<Rect> {
    let (width, height) = (picture.width, picture.height());
    let area = |index: usize, cell: Point| {
        let Point { x, y } = cell_at(index, width);
        Rect { x: cell.x - x, y: cell.y - y, width: width as i32, height: height as i32 }
    };
    if let Some(spout) = memchr::memchr(SPOUT, &picture.cells) {
        return vec![area(spout, SOURCE)];
    }
    // The last row may be the floor, which says nothing about `x`.
    let above_floor =
        &picture.cells[..picture.cells.len() - width * usize::from(picture.has_floor())];
    let stride = count(above_floor, ROCK) / MOST_SAMPLES + 1;
    let mut samples = Vec::new();
    for (seen, index) in (0..above_floor.len()).filter(|&it| above_floor[it] == ROCK).enumerate() {
        if seen % stride == 0 {
            samples.push(index);
        }
    }
    let mut guesses = Vec::new();
    if let Some(peak) = memchr::memchr(GRAIN, &picture.cells) {
        guesses.push(area(peak, SOURCE));
    }
    if let Some(first) = memchr::memchr(ROCK, &picture.cells) {
        for run in rock {
            for cell in run.points().take(MOST_GUESSES.saturating_sub(guesses.len())) {
                guesses.push(area(first, cell));
            }
        }
    }
    let (mut best, mut fewest) = (Vec::new(), usize::MAX);
    for guess in guesses {
        let is_stray = |&&index: &&usize| {
            let Point { x, y } = cell_at(index, width);
            !rock.iter().any(|area| area.contains(Point { x: guess.x + x, y: guess.y + y }))
        };
        let strays = samples.iter().filter(is_stray).take(fewest.saturating_add(1)).count();
        if strays < fewest {
            (best, fewest) = (Vec::new(), strays);
        }
        if strays == fewest && best.len() < MOST_SAMPLES && !best.contains(&guess) {
            best.push(guess);
        }
    }
    best
}

/// Whether each cell of `area` is rock.
pub(super) fn rock_in(area: Rect, rock: &[Rect]) -> Vec<bool> {
    let mut cells = vec![false; (area.width * area.height) as usize];
    for &run in rock {
        Window::whole(area).paint(&mut cells, run, |cell| *cell = true);
    }
    cells
}
