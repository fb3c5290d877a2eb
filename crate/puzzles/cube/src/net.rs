//! Folds any net. Each face gets three directions in space: outwards, and those of its own right and
//! down. A walker who leaves a face in some direction arrives on the face that looks that way.

use gridyard_kit::{Facing, Map, OUTSIDE, Point, Rect, SignSet};
use memchr::memchr;

const OFF_MAP: SignSet = SignSet::of(&[OUTSIDE]);

type Vector = [i32; 3];

fn reversed(vector: Vector) -> Vector {
    vector.map(|it| -it)
}

fn dot(a: Vector, b: Vector) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub(crate) area: Rect,
    outwards: Vector,
    right: Vector,
    down: Vector,
}

impl Face {
    #[inline(always)]
    fn towards(&self, facing: Facing) -> Vector {
        [reversed(self.down), self.right, self.down, reversed(self.right)][facing.quarters()]
    }

    /// The face beside this one on the flat map, once it is folded down.
    fn beside(&self, facing: Facing) -> Self {
        let Point { x, y } =
            facing.advance(Point { x: self.area.x, y: self.area.y }, self.area.width);
        let (outwards, mut right, mut down) = (self.towards(facing), self.right, self.down);
        let tipped = if matches!(facing, Facing::RIGHT | Facing::DOWN) {
            reversed(self.outwards)
        } else {
            self.outwards
        };
        *(if facing.is_upright() { &mut down } else { &mut right }) = tipped;
        Self { area: Rect { x, y, ..self.area }, outwards, right, down }
    }
}

fn is_whole(map: &Map, area: Rect) -> bool {
    let rows = || map.tiles.rows().skip(area.y as usize).take(area.height as usize);
    let has_gap =
        |row: &[u8]| memchr(OUTSIDE, &row[area.x as usize..=area.right() as usize]).is_some();
    map.tiles.bounds().overlap(area) == Some(area) && !rows().any(has_gap)
}

/// In reading order.
#[derive(Clone)]
pub(crate) struct Net(pub(crate) Vec<Face>);

impl Net {
    /// `None` unless the map is six whole squares that fold into a cube.
    pub(crate) fn of(map: &Map) -> Option<Self> {
        let tiles = map.tiles.len() - OFF_MAP.count_in(&map.tiles);
        let side = Some((tiles / 6).isqrt()).filter(|side| 6 * side * side == tiles)? as i32;
        let Point { x, y } = map.tiles.point(OFF_MAP.others_in(&map.tiles).next()?);
        let area = Rect { x, y, width: side, height: side };
        let (mut faces, mut open) = (
            Vec::new(),
            vec![Face { area, outwards: [0, 0, -1], right: [1, 0, 0], down: [0, 1, 0] }],
        );
        while let Some(face) = open.pop() {
            let is_new =
                faces.iter().all(|it: &Face| it.area != face.area && it.outwards != face.outwards);
            if is_new && is_whole(map, face.area) {
                faces.push(face);
                open.extend(Facing::ALL.map(|facing| face.beside(facing)));
            }
        }
        faces.sort_by_key(|face| (face.area.y, face.area.x));
        (faces.len() == 6).then_some(Self(faces))
    }

    pub(crate) fn face_of(&self, cell: Point) -> usize {
        self.0.iter().position(|face| face.area.contains(cell)).expect("the cell is on the map")
    }

    /// Each face with each side of it that is an edge of the flat map, clockwise from the top.
    pub(crate) fn ways_off(&self, map: &Map) -> impl Iterator<Item = (usize, Facing)> {
        let all = (0..6).flat_map(|face| Facing::ALL.map(|facing| (face, facing)));
        all.filter(|&(face, facing)| {
            let area = self.0[face].area;
            map.at(facing.advance(Point { x: area.x, y: area.y }, area.width)) == OUTSIDE
        })
    }

    /// Where a step off the flat map leads.
    pub(crate) fn far_side(&self, map: &Map, cell: Point, facing: Facing) -> Point {
        let side = self.0[0].area.width;
        let on_each_face = (0..).map(|faces| facing.advance(cell, 1 - side - faces * side));
        on_each_face.take_while(|&it| map.at(it) != OUTSIDE).last().unwrap_or(cell)
    }

    /// Where a step off the edge of a face leads, and how the walker then faces.
    pub(crate) fn across(&self, cell: Point, facing: Facing) -> (Point, Facing) {
        let from = &self.0[self.face_of(cell)];
        let (side, onwards) = (from.area.width, from.towards(facing));
        let to =
            self.0.iter().find(|face| face.outwards == onwards).expect("a cube has every face");
        // In half cells from the middle of the cube, so that the middle of each cell is whole.
        let [across, down] =
            [cell.x - from.area.x, cell.y - from.area.y].map(|it| 2 * it + 1 - side);
        let place = [0, 1, 2].map(|it| {
            (side - 1) * from.outwards[it] + across * from.right[it] + down * from.down[it]
        });
        let [x, y] = [to.right, to.down].map(|axis| (dot(place, axis) + side - 1) / 2);
        let heading = Facing::ALL.into_iter().find(|&it| to.towards(it) == reversed(from.outwards));
        (Point { x: to.area.x + x, y: to.area.y + y }, heading.expect("the faces share an edge"))
    }
}
