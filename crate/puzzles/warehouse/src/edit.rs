//! The editor's tools. Each leaves a valid warehouse: one robot, whole containers, no target
//! on a wall.

use crate::board::{BOX, Board, FLOOR, LEFT_HALF, RIGHT_HALF, ROBOT, WALL};
use crate::unused::unused;
use crate::warehouse::Warehouse;
use gridyard_core::editor::{Editor, RESIZE, Shape, Stroke, Tool, Toolbox};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::grid::{Grid, size_to_resize_to};
use gridyard_core::selection::{Rearranged, Selection};

pub(crate) const EDITOR: Editor<Warehouse> = Editor {
    toolbox: Toolbox {
        tools: &[
            Tool { name: "wall", label: "Wall", shape: Shape::Rectangle },
            Tool { name: "box", label: "Box", shape: Shape::Rectangle },
            Tool { name: "container", label: "Container", shape: Shape::Rectangle },
            Tool { name: "target", label: "Target", shape: Shape::Rectangle },
            Tool { name: "robot", label: "Bulldozer", shape: Shape::End },
            Tool { name: "erase", label: "Erase", shape: Shape::Rectangle },
        ],
        blank: "#########\n#@......#\n#.......#\n#.......#\n#.......#\n#.......#\n#########\n",
        resizable: true,
        selectable: true,
        help: "Pick a tool, then click or drag. Targets make it a level.",
    },
    apply,
    rearrange: Some(rearrange),
    unused: Some(unused),
};

fn apply(mut warehouse: Warehouse, Stroke { tool, from, to }: Stroke) -> Result<String, Error> {
    let mut map = Map {
        rows: warehouse.board.tiles.rows().map(<[u8]>::to_vec).collect(),
        robot: warehouse.board.robot(),
        targets: std::mem::take(&mut warehouse.targets),
    };
    let stroke = Rect::spanning(from, to).overlap(warehouse.board.tiles.bounds());
    let cells = stroke.into_iter().flat_map(Rect::points);
    match tool {
        "wall" => cells.for_each(|cell| map.put(cell, WALL)),
        "box" => cells.for_each(|cell| map.put(cell, BOX)),
        "erase" => {
            map.targets.retain(|&target| stroke.is_none_or(|area| !area.contains(target)));
            cells.for_each(|cell| map.put(cell, FLOOR));
        }
        "container" => {
            let left_halves =
                cells.filter(|cell| stroke.is_some_and(|area| (cell.x - area.x) % 2 == 0));
            left_halves.for_each(|cell| map.put_container(cell));
        }
        "target" => map.toggle_targets(stroke),
        "robot" if warehouse.board.tiles.bounds().contains(to) => {
            map.put(to, FLOOR);
            map.robot = to;
        }
        RESIZE => map.resize(size_to_resize_to(to)?)?,
        _ => {}
    }
    map.rows[map.robot.y as usize][map.robot.x as usize] = ROBOT;
    let board = Board::from_rows(&map.rows);
    map.targets.retain(|&target| board.tiles.tile(target).is_some_and(|tile| tile != WALL));
    Ok(Warehouse { board, targets: map.targets, ..warehouse }.to_text())
}

fn rearrange(mut warehouse: Warehouse, asked: Selection) -> Result<Rearranged, Error> {
    let Board { tiles, robot, .. } = &mut warehouse.board;
    let area = with_whole_containers(tiles, asked.within(tiles.bounds())?.area);
    let selection = Selection { area, ..asked }.within(tiles.bounds())?;
    let landing = selection.destination();
    selection.carry_tiles(tiles, FLOOR, |tile| match tile {
        LEFT_HALF => RIGHT_HALF,
        RIGHT_HALF => LEFT_HALF,
        _ => tile,
    });
    // A container that was half covered goes altogether.
    for y in landing.y..=landing.bottom() {
        for (x, half) in [(landing.x - 1, LEFT_HALF), (landing.right() + 1, RIGHT_HALF)] {
            if let Some(cell) = tiles.index(Point { x, y }).filter(|&cell| tiles[cell] == half) {
                tiles[cell] = FLOOR;
            }
        }
    }
    let place = selection.carry_walker(tiles.point(*robot), tiles, FLOOR);
    *robot = tiles.index(place).expect("the robot is on the map");
    warehouse.targets.retain(|&target| area.contains(target) || !landing.contains(target));
    warehouse.targets.iter_mut().for_each(|target| *target = selection.carry(*target));
    Ok(Rearranged { text: warehouse.to_text(), selection })
}

/// The area, widened until neither side cuts a container.
fn with_whole_containers(tiles: &Grid, mut area: Rect) -> Rect {
    let rows = area.y..=area.bottom();
    let column_has = |x, half| rows.clone().any(|y| tiles.tile(Point { x, y }) == Some(half));
    while column_has(area.x, RIGHT_HALF) {
        area = Rect { x: area.x - 1, width: area.width + 1, ..area };
    }
    while column_has(area.right(), LEFT_HALF) {
        area.width += 1;
    }
    area
}

struct Map {
    rows: Vec<Vec<u8>>,
    robot: Point,
    targets: Vec<Point>,
}

impl Map {
    fn tile(&self, Point { x, y }: Point) -> Option<u8> {
        self.rows.get(y as usize)?.get(x as usize).copied()
    }

    /// Leaves the robot alone, and takes away both halves of a container.
    fn put(&mut self, cell: Point, tile: u8) {
        if cell == self.robot {
            return;
        }
        let (row, x) = (&mut self.rows[cell.y as usize], cell.x as usize);
        match std::mem::replace(&mut row[x], tile) {
            LEFT_HALF => row[x + 1] = FLOOR,
            RIGHT_HALF => row[x - 1] = FLOOR,
            _ => {}
        }
    }

    /// Reaches right from `cell`, or left if there is no room.
    fn put_container(&mut self, cell: Point) {
        let beside = |offset| Point { x: cell.x + offset, ..cell };
        let has_room =
            |at: Point| at != self.robot && self.tile(at).is_some_and(|tile| tile != WALL);
        let mut places = [[cell, beside(1)], [beside(-1), cell]].into_iter();
        if let Some(halves) = places.find(|halves| halves.iter().all(|&half| has_room(half))) {
            halves.into_iter().for_each(|half| self.put(half, FLOOR));
            let row = &mut self.rows[cell.y as usize];
            row[halves[0].x as usize..][..2].copy_from_slice(&[LEFT_HALF, RIGHT_HALF]);
        }
    }

    /// Removes the targets in the area, or fills it with them if it has none.
    fn toggle_targets(&mut self, area: Option<Rect>) {
        let Some(area) = area else { return };
        let count = self.targets.len();
        self.targets.retain(|&target| !area.contains(target));
        if self.targets.len() == count {
            self.targets.extend(area.points());
        }
    }

    /// Grows or shrinks just inside the last row and column, so that a border stays a border.
    /// That row and column take their targets with them.
    fn resize(&mut self, (width, height): (usize, usize)) -> Result<(), Error> {
        let (old_width, old_height) = (self.rows[0].len(), self.rows.len());
        let carried = |at: i32, old: usize, new: usize| match at as usize + 1 {
            place if place == old => Some(new as i32 - 1),
            place => (place < new).then_some(at),
        };
        let moved = |Point { x, y }| {
            Some(Point { x: carried(x, old_width, width)?, y: carried(y, old_height, height)? })
        };
        if moved(self.robot) != Some(self.robot) {
            return Err(
                Error::new("the bulldozer is in the way").with_hint("move it further in first")
            );
        }
        for target in &mut self.targets {
            *target = moved(*target).ok_or_else(|| {
                Error::new(format!("the target at {},{} is in the way", target.x, target.y))
                    .with_hint("move it further in first, or erase it")
            })?;
        }
        let last_row = self.rows.len() - 1;
        for (y, row) in self.rows.iter_mut().enumerate().filter(|(_, row)| row.len() != width) {
            let is_border = (y == 0 || y == last_row) && row.iter().all(|&tile| tile == WALL);
            let edge = row.pop().filter(|&tile| tile != RIGHT_HALF).unwrap_or(FLOOR);
            row.truncate(width - 1);
            if let Some(half) = row.last_mut().filter(|tile| **tile == LEFT_HALF) {
                *half = FLOOR;
            }
            row.resize(width - 1, if is_border { WALL } else { FLOOR });
            row.push(edge);
        }
        let edge = self.rows.pop().unwrap_or_default();
        let is_side_wall = |x: usize| (x == 0 || x == width - 1) && edge[x] == WALL;
        self.rows.resize(
            height - 1,
            (0..width).map(|x| if is_side_wall(x) { WALL } else { FLOOR }).collect(),
        );
        self.rows.push(edge);
        Ok(())
    }
}
