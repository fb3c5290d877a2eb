//! Seeded levels. Each is played backwards from its end, so it can be won.

use fastrand::Rng;

/// A pack of classic levels in rooms with scattered walls, from three boxes to seven.
pub fn rooms() -> String {
    let mut rng = Rng::with_seed(1);
    let levels = (0..30).map(|index| level(&mut rng, 7 + index / 15, 3 + index / 6, 10));
    format!("pack: Rooms\nrules: classic\n{}", levels.collect::<String>())
}

/// A pack of chain levels with eight boxes on an open 8 x 8 floor.
pub fn open_floors() -> String {
    let mut rng = Rng::with_seed(2);
    format!("pack: Open floors\n{}", (0..20).map(|_| level(&mut rng, 8, 8, 0)).collect::<String>())
}

fn level(rng: &mut Rng, side: usize, boxes: usize, walls: usize) -> String {
    let width = side + 2;
    let mut floor: Vec<usize> =
        (0..side * side).map(|at| (at / side + 1) * width + at % side + 1).collect();
    rng.shuffle(&mut floor);
    let mut tiles = vec![b'#'; width * width];
    floor[walls..].iter().for_each(|&cell| tiles[cell] = b'.');
    let (targets, mut robot) = (&floor[walls..walls + boxes], floor[walls + boxes]);
    targets.iter().for_each(|&cell| tiles[cell] = b'O');
    for _ in 0..3_000 {
        let delta = [1, -1, width as isize, -(width as isize)][rng.usize(..4)];
        let (ahead, behind) = (robot.wrapping_add_signed(delta), robot.wrapping_add_signed(-delta));
        if tiles[ahead] == b'.' {
            if tiles[behind] == b'O' && rng.bool() {
                tiles.swap(behind, robot);
            }
            robot = ahead;
        }
    }
    tiles[robot] = b'@';
    let map: Vec<_> = tiles.chunks(width).map(String::from_utf8_lossy).collect();
    let targets: Vec<_> =
        targets.iter().map(|at| format!("{},{}", at % width, at / width)).collect();
    format!("\n{}\n\ntargets: {}\n", map.join("\n"), targets.join(" "))
}
