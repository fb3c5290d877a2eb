//! In each tick the carts move one at a time, in reading order.
//!
//! Between crashes every tick can be undone, so carts that never crash come back to just where they
//! were after the last crash. That is how a run is proved endless.

use crate::track::{CARTS, heading_on, track_of};
use gridyard_kit::{Answer, Facing, Map, Point, Status, Story, counted, grouped, listed};

/// A real input takes about 100,000.
pub(crate) const MOST_MOVES: usize = 20_000_000;

pub struct Carts;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    NeverResorted,
    ColumnsFirst,
    /// Crashes are looked for only once all have moved.
    CrashesAfterTick,
    /// Removing carts from the list that is being gone through skips the next one.
    SkipsNext,
    /// The last cart is read off at the last crash.
    EndsMidTick,
    /// One count of turns serves all carts.
    SharedTurns,
    RowFirst,
}

#[derive(Clone, Copy, PartialEq)]
struct Cart {
    /// Its index among the map's tiles.
    place: usize,
    facing: Facing,
    /// What it does at its next crossing: left, straight on, or right.
    turn: u8,
    is_wrecked: bool,
}

struct Mine<'a> {
    map: &'a Map,
    switch: Option<Switch>,
    carts: Vec<Cart>,
    /// How many carts are at each place.
    crowds: Vec<u8>,
    shared_turn: u8,
    /// In this tick: where carts crashed, and the last cart to pass a crossing, with its turn.
    crashes: Vec<Point>,
    crossing: Option<(Point, u8)>,
}

pub(crate) fn run(
    map: &Map,
    part: u8,
    switch: Option<Switch>,
    most_moves: usize,
    story: &mut Story,
) -> Answer {
    let mut mine = Mine::new(map, switch);
    let count = mine.carts.len();
    mine.carts.iter().for_each(|&cart| mine.show(cart, cart.place, story));
    story.set_total(count as u64);
    story.end_frame(b' ', move || {
        format!("Each of the {} turns left at its first crossing.", counted(count, "cart"))
    });

    let (mut tick, mut moves, mut after_crash) = (0, 0, mine.carts.clone());
    let impossible = |reason: String| Err((Status::Impossible, reason));
    let Point { x, y } = loop {
        match (part, &mine.carts[..], mine.crashes.first()) {
            (1, _, Some(&crash)) => break crash,
            (1, [_], _) => return impossible("one cart alone cannot crash.".into()),
            (_, [last], _) => break map.tiles.point(last.place),
            (_, [], _) => {
                return impossible(format!(
                    "no cart is left: the last crash in tick {}.",
                    grouped(tick)
                ));
            }
            (_, carts, None) if tick > 0 && carts == after_crash => {
                return impossible(format!(
                    "{} go round for ever, and never meet.",
                    counted(carts.len(), "cart")
                ));
            }
            _ if moves > most_moves => {
                let carts = counted(mine.carts.len(), "cart");
                return Err((
                    Status::GaveUp,
                    format!(
                        "{carts} are still running after {} ticks, which is the limit.",
                        grouped(tick)
                    ),
                ));
            }
            (_, _, Some(_)) => after_crash.clone_from(&mine.carts),
            _ => {}
        }
        (tick, moves) = (tick + 1, moves + mine.carts.len());
        mine.tick(part, story)?;
        if story.is_watched() {
            mine.tell(tick, part, story);
        }
    };
    Ok(if switch == Some(Switch::RowFirst) { format!("{y},{x}") } else { format!("{x},{y}") }
        .into())
}

impl<'a> Mine<'a> {
    fn new(map: &'a Map, switch: Option<Switch>) -> Self {
        let cart = |place| {
            Some(Cart {
                place,
                facing: Facing::of_arrow(map.tiles[place])?,
                turn: 0,
                is_wrecked: false,
            })
        };
        let crowds: Vec<u8> = map.tiles.iter().map(|sign| CARTS.contains(sign).into()).collect();
        let carts = (0..crowds.len()).filter(|&it| crowds[it] > 0).filter_map(cart).collect();
        Self { map, switch, carts, crowds, shared_turn: 0, crashes: Vec::new(), crossing: None }
    }

    /// Leaves the carts in the order of the next tick.
    fn tick(&mut self, part: u8, story: &mut Story) -> Result<(), (Status, String)> {
        self.crashes.clear();
        self.crossing = None;
        if self.switch == Some(Switch::ColumnsFirst) {
            self.carts.sort_by_key(|it| self.map.tiles.point(it.place));
        }
        let mut is_skipped = false;
        for index in 0..self.carts.len() {
            if self.carts[index].is_wrecked || std::mem::take(&mut is_skipped) {
                continue;
            }
            self.advance(index, story)?;
            if self.switch != Some(Switch::CrashesAfterTick) && self.crash(index, story) {
                is_skipped = self.switch == Some(Switch::SkipsNext);
                let is_last = || self.carts.iter().filter(|it| !it.is_wrecked).count() == 1;
                if self.switch == Some(Switch::EndsMidTick) && is_last()
                    || part == 1 && !story.is_watched()
                {
                    break;
                }
            }
        }
        if self.switch == Some(Switch::CrashesAfterTick) {
            (0..self.carts.len()).for_each(|index| _ = self.crash(index, story));
        }
        for wreck in self.carts.extract_if(.., |it| it.is_wrecked) {
            self.crowds[wreck.place] -= 1;
        }
        if self.switch != Some(Switch::NeverResorted) {
            self.carts.sort_unstable_by_key(|it| it.place);
        }
        Ok(())
    }

    fn advance(&mut self, index: usize, story: &mut Story) -> Result<(), (Status, String)> {
        let (tiles, mut cart) = (&self.map.tiles, self.carts[index]);
        let from = cart.place;
        cart.place = from.wrapping_add(tiles.delta(cart.facing.direction()));
        let track = track_of(tiles[cart.place]);
        cart.facing = heading_on(track, cart.facing).ok_or_else(|| {
            let Point { x, y } = tiles.point(from);
            (Status::Impossible, format!("a cart runs off the end of the track at {x},{y}."))
        })?;
        if track == b'+' {
            let turn = if self.switch == Some(Switch::SharedTurns) {
                &mut self.shared_turn
            } else {
                &mut cart.turn
            };
            cart.facing = [cart.facing.turned_left(), cart.facing, cart.facing.turned_right()]
                [usize::from(*turn)];
            self.crossing = Some((tiles.point(cart.place), *turn));
            *turn = (*turn + 1) % 3;
        }
        self.crowds[from] -= 1;
        self.crowds[cart.place] += 1;
        self.carts[index] = cart;
        if story.is_watched() {
            story.put(tiles.point(from), track_of(tiles[from]));
            self.show(cart, from, story);
        }
        Ok(())
    }

    /// Wrecks this cart and any other that is where it is.
    fn crash(&mut self, index: usize, story: &mut Story) -> bool {
        let place = self.carts[index].place;
        let is_hit = |(other, cart): (usize, &Cart)| {
            other != index && cart.place == place && !cart.is_wrecked
        };
        let other =
            (self.crowds[place] > 1).then(|| self.carts.iter().enumerate().position(is_hit));
        let Some(other) = other.flatten() else { return false };
        (self.carts[index].is_wrecked, self.carts[other].is_wrecked) = (true, true);
        let cell = self.map.tiles.point(place);
        self.crashes.push(cell);
        story.put(cell, track_of(self.map.at(cell)));
        story.strike(cell, cell);
        true
    }

    fn show(&self, cart: Cart, from: usize, story: &mut Story) {
        let cell = self.map.tiles.point(cart.place);
        story.put(cell, cart.facing.arrow());
        story.glide(self.map.tiles.point(from), cell);
        story.remark(cell, move || {
            format!("goes {} at its next crossing", TURNS[usize::from(cart.turn)])
        });
    }

    fn tell(&self, tick: usize, part: u8, story: &mut Story) {
        let (crashes, crossing, left) = (self.crashes.clone(), self.crossing, self.carts.len());
        let last = self
            .carts
            .first()
            .map(|it| self.map.tiles.point(it.place))
            .filter(|_| left == 1 && part == 2);
        story.set_total(left as u64);
        story.end_frame(if crashes.is_empty() { b'.' } else { b'X' }, move || {
            let places: Vec<String> =
                crashes.iter().map(|it| format!("{},{}", it.x, it.y)).collect();
            let news = match (&places[..], crossing, last) {
                ([first, ..], ..) if part == 1 => format!("the first crash is at {first}."),
                ([_, ..], _, Some(Point { x, y })) => format!(
                    "carts crash at {}. The last one ends the tick at {x},{y}.",
                    listed(&places)
                ),
                ([_, ..], ..) => {
                    format!("carts crash at {}, and are taken away at once.", listed(&places))
                }
                (_, Some((Point { x, y }, turn)), _) => {
                    let [now, next] = [turn, (turn + 1) % 3].map(|it| TURNS[usize::from(it)]);
                    format!("at the crossing {x},{y} a cart goes {now}, and so {next} at its next.")
                }
                _ => "each cart follows its track.".into(),
            };
            format!("Tick {}: {news}", grouped(tick))
        });
    }
}

const TURNS: [&str; 3] = ["left", "straight on", "right"];
