//! Dijkstra's search over a tile and the way that the reindeer faces there. A move is any turns and
//! then one step. Part 2 walks back from the end along every move that adds exactly its cost.

use gridyard_kit::{
    Answer, Facing, Flood, Frontier, Leg, Map, OUTSIDE, Point, Status, Story, counted, grouped,
};

pub(crate) const TURN: u32 = 1_000;

pub struct Maze;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    Starts(Facing),
    FirstTurnFree,
    /// A tile is done with once it is taken from the queue, or once it is offered more cheaply.
    TileTakenOnce,
    TileOfferedOnce,
    /// A turn with its step costs 1,000.
    TurnIncludesStep,
    /// Only this way of arriving at the end is looked at.
    Arrives(Facing),
    OnePath,
    OneArrival,
    EveryArrival,
    /// A tile counts once for each way that it is entered.
    CountsStates,
    EndsLeftOut(u64),
}

/// A state is four times a tile's index, plus the way that it was entered.
struct Search<'a> {
    map: &'a Map,
    switch: Option<Switch>,
    frontier: Frontier,
    /// Those at the end tile that a best path stops in.
    arrivals: Vec<usize>,
}

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let search = Search::new(map, switch, story)?;
    if part == 1 {
        search.tell_route(story)
    } else {
        search.count_tiles(story)
    }
    Ok(story.total().into())
}

fn facing_of(state: usize) -> Facing {
    Facing::ALL[state % 4]
}

impl<'a> Search<'a> {
    fn new(
        map: &'a Map,
        switch: Option<Switch>,
        story: &mut Story,
    ) -> Result<Self, (Status, String)> {
        let (start, end, size) = (map.index_of(b'S'), map.index_of(b'E'), map.tiles.len());
        let mut search =
            Self { map, switch, frontier: Frontier::new(4 * size), arrivals: Vec::new() };
        let facings = match switch {
            Some(Switch::Starts(facing)) => &[facing],
            Some(Switch::FirstTurnFree) => &Facing::ALL[..],
            _ => &[Facing::RIGHT],
        };
        for state in facings.iter().map(|facing| 4 * start + facing.quarters()) {
            search.frontier.offer(state, 0, state);
        }
        story.figure(map.tiles.point(start), b'>');
        story.end_frame(b' ', || "The reindeer starts on S, facing east.".into());

        let (mut flood, mut is_reached) = (Flood::new("tile", "score"), vec![false; size]);
        let mut best = u32::MAX;
        while let Some((state, cost)) = search.frontier.take() {
            let (tile, is_dearer) = (state / 4, cost > best);
            if is_dearer && switch != Some(Switch::EveryArrival) {
                break;
            } else if !std::mem::replace(&mut is_reached[tile], true) {
                flood.reach(story, map.tiles.point(tile), cost);
                story.enter(map.tiles.point(tile), cost);
            } else if switch == Some(Switch::TileTakenOnce) {
                continue;
            }
            match switch {
                _ if tile != end => search.expand(state, cost),
                Some(Switch::Arrives(facing)) if facing != facing_of(state) => {}
                _ => {
                    search.arrivals.push(state);
                    best = best.min(cost);
                }
            }
        }
        flood.pause(story);
        match search.arrivals.is_empty() {
            true => Err((Status::Impossible, "walls shut the end off from the start.".into())),
            false => Ok(search),
        }
    }

    fn expand(&mut self, state: usize, cost: u32) {
        for way in Facing::ALL {
            let tile = self.beside(state / 4, way);
            let cost = cost + self.price(facing_of(state), way);
            let is_beaten =
                || (0..4).any(|it| self.frontier.cost(4 * tile + it).is_some_and(|it| it <= cost));
            let is_dropped = self.switch == Some(Switch::TileOfferedOnce) && is_beaten();
            if ![b'#', OUTSIDE].contains(&self.map.tiles[tile]) && !is_dropped {
                self.frontier.offer(4 * tile + way.quarters(), cost, state);
            }
        }
    }

    fn beside(&self, tile: usize, way: Facing) -> usize {
        tile.wrapping_add(self.map.tiles.delta(way.direction()))
    }

    /// Of turning from `facing` to `way`, and one step.
    fn price(&self, facing: Facing, way: Facing) -> u32 {
        let turns = if way == facing.reversed() { 2 } else { u32::from(way != facing) };
        turns * TURN + u32::from(turns == 0 || self.switch != Some(Switch::TurnIncludesStep))
    }

    fn cell_of(&self, state: usize) -> Point {
        self.map.tiles.point(state / 4)
    }

    fn tell_route(&self, story: &mut Story) {
        let mut facing = Facing::RIGHT;
        for leg in self.frontier.legs_to(self.arrivals[0], |state| self.cell_of(state)) {
            let Leg { from: Point { x, y }, length, cost, .. } = leg;
            let turn = match std::mem::replace(&mut facing, leg.facing) {
                before if before == leg.facing => "It needs no turn",
                before if before.turned_right() == leg.facing => "It turns right for 1,000",
                before if before.turned_left() == leg.facing => "It turns left for 1,000",
                _ => "It turns round for 2,000",
            };
            leg.cross(story, |_| 1);
            leg.tell(story, facing.arrow(), move || {
                let (steps, cost) = (counted(length as usize, "step"), grouped(cost));
                format!("{turn} at {x},{y}, and takes {steps} {}: {cost} so far.", facing.name())
            });
        }
    }

    fn count_tiles(&self, story: &mut Story) {
        story.set_total(0);
        let mut open = self.arrivals.clone();
        if matches!(self.switch, Some(Switch::OnePath | Switch::OneArrival)) {
            open.truncate(1);
        }
        let best = self.frontier.cost(open[0]).unwrap_or(0);
        // One bit for each way that a tile is entered on a best path.
        let mut entered = vec![0u8; self.map.tiles.len()];
        while let Some(state) = open.pop() {
            let (ways, bit) = (entered[state / 4], 1 << (state % 4));
            let Some(cost) = self.frontier.cost(state).filter(|_| ways & bit == 0) else {
                continue;
            };
            entered[state / 4] |= bit;
            let before = self.beside(state / 4, facing_of(state).reversed());
            let leads_here = |&it: &usize| {
                let price = self.price(facing_of(it), facing_of(state));
                self.frontier.cost(it).is_some_and(|it| it + price == cost)
            };
            let most = if self.switch == Some(Switch::OnePath) { 1 } else { 4 };
            let known = open.len();
            open.extend((4 * before..4 * before + 4).filter(leads_here).take(most));
            if ways == 0 || self.switch == Some(Switch::CountsStates) {
                let is_plain = self.map.tiles[state / 4] == b'.';
                tell_tile(self.cell_of(state), is_plain, [cost, best], open.len() - known, story);
            }
        }
        if let Some(Switch::EndsLeftOut(count)) = self.switch {
            story.set_total(story.total() - count);
        }
    }
}

/// `ways` is how many best ways lead to the tile before it.
fn tell_tile(cell: Point, is_plain: bool, [cost, best]: [u32; 2], ways: usize, story: &mut Story) {
    let sum = move || {
        format!(
            "{} to get here, and {} more to the end",
            grouped(cost),
            grouped(best.saturating_sub(cost))
        )
    };
    story.count(&[cell], 1);
    if is_plain {
        story.put(cell, b'O');
    }
    story.point(cell, cell);
    story.remark(cell, sum);
    story.end_frame(b'O', move || {
        let fork =
            if ways > 1 { " Just before it, best paths that tie come together." } else { "" };
        format!("{},{} is on a best path: {}.{fork}", cell.x, cell.y, sum())
    });
}
