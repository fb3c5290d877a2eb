//! Folds any net. Each face gets three directions in space: outwards, and those of its own right and
//! down. A walker who leaves a face in some direction arrives on the face that looks that way.

use gridyard_kit::{Facing, Map, OUTSIDE, Point, Rect};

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

/// In reading order.
pub(crate) struct Net(pub(crate) Vec<Face>);

impl Net {
    /// `None` unless the map is six whole squares that fold into a cube.
    pub(crate) fn of(map: &Map) -> Option<Self> {
        let tiles = map.tiles.iter().filter(|&&sign| sign != OUTSIDE).count();
        let side = Some((tiles / 6).isqrt()).filter(|side| 6 * side * side == tiles)? as i32;
        let Point { x, y } = map.cells().find(|&cell| map.at(cell) != OUTSIDE)?;
        let area = Rect { x, y, width: side, height: side };
        let (mut faces, mut open) = (
            Vec::new(),
            vec![Face { area, outwards: [0, 0, -1], right: [1, 0, 0], down: [0, 1, 0] }],
        );
        while let Some(face) = open.pop() {
            let is_new =
                faces.iter().all(|it: &Face| it.area != face.area && it.outwards != face.outwards);
            if is_new && face.area.points().all(|cell| map.at(cell) != OUTSIDE) {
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
