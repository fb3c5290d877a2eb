use crate::facing::Facing;
use crate::map::Map;
use gridyard_core::geometry::Point;

/// Numbers each cell of a map and its ring once for each facing, so that a step ahead adds 1.
#[derive(Clone, Copy)]
pub struct FacingPlaces {
    width: i32,
    height: i32,
    /// For each facing, `[a, b, c]` such that a place is `ax + by + c`.
    weights: [[i32; 3]; 4],
}

impl FacingPlaces {
    pub fn with_ring(map: &Map) -> Self {
        let (width, height) = (map.width() + 2, map.height() + 2);
        let mut places = Self { width, height, weights: [[0; 3]; 4] };
        let [origin, right, below] = [(0, 0), (1, 0), (0, 1)]
            .map(|(x, y)| places.all_of(Point { x, y }).map(|it| it as i32));
        places.weights =
            [0, 1, 2, 3].map(|it| [right[it] - origin[it], below[it] - origin[it], origin[it]]);
        places
    }

    pub fn count(&self) -> usize {
        (4 * self.width * self.height) as usize
    }

    #[inline(always)]
    pub fn of(&self, Point { x, y }: Point, facing: Facing) -> usize {
        let [across, down, base] = self.weights[facing.quarters()];
        (across * x + down * y + base) as usize
    }

    /// In the order of [`Facing::ALL`].
    #[inline(always)]
    pub fn all_of(&self, Point { x, y }: Point) -> [usize; 4] {
        let (by_row, by_column) = ((y + 1) * self.width + x + 1, (x + 1) * self.height + y + 1);
        let (by_row, by_column, cells) =
            (by_row as usize, by_column as usize, (self.width * self.height) as usize);
        [cells - 1 - by_column, cells + by_row, 2 * cells + by_column, 4 * cells - 1 - by_row]
    }
}
