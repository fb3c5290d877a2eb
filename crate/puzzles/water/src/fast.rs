//! The rule's own method, on bare indices and for both parts at once.

use crate::ground::{SPRING, area_of, bounds_of, extent_of};
use gridyard_kit::{List, Rect};

const SAND: u8 = 0;
const FALLING: u8 = 1;
const SPREADING: u8 = 2;
const SETTLED: u8 = 3;
const CLAY: u8 = 4;

pub(crate) fn answers(veins: &List) -> [u64; 2] {
    let (bounds, top) = (bounds_of(veins), extent_of(veins).y as usize);
    // A row of sand above and below lets every tile look at both.
    let (stride, rows) = (bounds.width as usize, bounds.height as usize + 2);
    let index = |x: i32, y: i32| (y as usize + 1) * stride + (x - bounds.x) as usize;
    let (mut tiles, end) = (vec![SAND; stride * rows], stride * (rows - 1));
    for &vein in &veins.0 {
        let Rect { x, y, width, height } = area_of(vein);
        let (mut at, step) = (index(x, y), if width == 1 { stride } else { 1 });
        for _ in 0..width.max(height) {
            tiles[at] = CLAY;
            at += step;
        }
    }
    let mut sources = vec![index(SPRING.x, SPRING.y)];
    tiles[sources[0]] = FALLING;
    let (mut wet, mut settled) = (1, 0);
    while let Some(mut source) = sources.pop() {
        if tiles[source] != FALLING {
            continue;
        }
        while source + stride < end && tiles[source + stride] == SAND {
            source += stride;
            tiles[source] = FALLING;
            wet += 1;
        }
        let is_supported = |tiles: &[u8], at: usize| tiles[at + stride] >= SETTLED;
        if !is_supported(&tiles, source) {
            continue;
        }
        let (mut left, mut right) = (source, source);
        while is_supported(&tiles, left) && tiles[left - 1] != CLAY {
            left -= 1;
            wet += usize::from(tiles[left] == SAND);
        }
        while is_supported(&tiles, right) && tiles[right + 1] != CLAY {
            right += 1;
            wet += usize::from(tiles[right] == SAND);
        }
        if is_supported(&tiles, left) && is_supported(&tiles, right) {
            settled += right + 1 - left;
            for at in left..right + 1 {
                tiles[at] = SETTLED;
                if tiles[at - stride] == FALLING {
                    sources.push(at - stride);
                }
            }
        } else {
            tiles[left..=right].fill(SPREADING);
            for edge in [left, right] {
                if !is_supported(&tiles, edge) {
                    tiles[edge] = FALLING;
                    sources.push(edge);
                }
            }
        }
    }
    let above_clay = tiles[..(top + 1) * stride].iter().filter(|&&tile| tile != SAND).count();
    [wet - above_clay, settled].map(|count| count as u64)
}
