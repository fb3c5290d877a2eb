use gridyard_cube::Cube;
use gridyard_kit::{Kit, Rng};
use std::collections::{BTreeSet, HashMap};

type Puzzle = Kit<Cube>;
type Cell = (i32, i32);
/// A cell, and a way to leave it: right, down, left or up.
type Exit = (Cell, usize);

const WAYS: [Cell; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const NETS: [&str; 11] = [
    "x   /xxxx/x",
    "x   /xxxx/ x",
    "x   /xxxx/  x",
    "x   /xxxx/   x",
    " x  /xxxx/ x",
    " x  /xxxx/  x",
    "xx  / xxx/ x",
    "xx  / xxx/  x",
    "xx  / xxx/   x",
    "xx  / xx /  xx",
    "xxx  /  xxx",
];

fn ahead(((x, y), way): Exit) -> Cell {
    (x + WAYS[way].0, y + WAYS[way].1)
}

/// Glues the outline with no geometry: a cube has three faces at each corner, so wherever three meet
/// the two edges on either side are one.
fn glued(tiles: &BTreeSet<Cell>, side: usize) -> HashMap<Exit, Exit> {
    // Clockwise, each piece of outline with how many tiles meet at its end. Inside an edge, 4 close up.
    let (first, mut outline) = ((*tiles.first().unwrap(), 3), Vec::new());
    let mut exit = first;
    while outline.is_empty() || exit != first {
        let along = ahead((exit.0, (exit.1 + 1) % 4));
        let (next, meeting) = match [along, ahead((along, exit.1))].map(|it| tiles.contains(&it)) {
            [false, _] => ((exit.0, (exit.1 + 1) % 4), 1),
            [true, false] => ((along, exit.1), 2),
            [true, true] => ((ahead((along, exit.1)), (exit.1 + 3) % 4), 3),
        };
        outline.push((std::mem::replace(&mut exit, next), meeting));
    }
    let mut edges: Vec<(Vec<Exit>, u8)> = outline
        .chunks(side)
        .map(|it| (it.iter().map(|it| it.0).collect(), it[side - 1].1))
        .collect();
    let mut joins = HashMap::new();
    while !edges.is_empty() {
        let corner = edges.iter().position(|it| it.1 == 3).unwrap();
        edges.rotate_left(corner);
        let ((a, _), (b, meeting)) = (edges.remove(0), edges.remove(0));
        joins.extend(a.into_iter().rev().zip(b).flat_map(|(a, b)| [(a, b), (b, a)]));
        edges.last_mut().into_iter().for_each(|it| it.1 += meeting);
    }
    joins
}

fn reference(
    tiles: &BTreeSet<Cell>,
    open: &BTreeSet<Cell>,
    path: &[(u32, usize)],
    side: usize,
) -> [u64; 2] {
    let joins = glued(tiles, side);
    [false, true].map(|is_folded| {
        let mut walker: Exit = (*open.iter().find(|it| it.1 == 0).unwrap(), 0);
        for &(count, turn) in path {
            for _ in 0..count {
                let (mut next, back) = ((ahead(walker), walker.1), (walker.1 + 2) % 4);
                if is_folded && !tiles.contains(&next.0) {
                    next = (joins[&walker].0, (joins[&walker].1 + 2) % 4);
                } else if !tiles.contains(&next.0) {
                    while tiles.contains(&ahead((next.0, back))) {
                        next.0 = ahead((next.0, back));
                    }
                }
                walker = if open.contains(&next.0) { next } else { walker };
            }
            walker.1 = (walker.1 + turn) % 4;
        }
        (1_000 * (walker.0.1 + 1) + 4 * (walker.0.0 + 1)) as u64 + walker.1 as u64
    })
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(100);
}

#[test]
fn both_answers_agree_with_the_reference_on_every_net_turned_every_way() {
    let mut rng = Rng::with_seed(22);
    for (net, turn, side) in
        NETS.iter().flat_map(|net| (0..8 * 4).map(move |it| (net, it % 8, 1 + it / 8)))
    {
        let faces = (0..).zip(net.split('/')).flat_map(|(y, row)| {
            (0..).zip(row.chars()).filter(|it| it.1 == 'x').map(move |it| (it.0, y))
        });
        let faces = faces.map(|(x, y): Cell| {
            (if turn & 1 == 0 { x } else { -x }, if turn & 2 == 0 { y } else { -y })
        });
        let faces: Vec<Cell> = faces.map(|(x, y)| if turn < 4 { (x, y) } else { (y, x) }).collect();
        let (left, top) = (
            faces.iter().map(|it| it.0).min().unwrap(),
            faces.iter().map(|it| it.1).min().unwrap(),
        );
        let tiles: BTreeSet<Cell> = faces
            .iter()
            .flat_map(|(x, y)| {
                (0..side * side)
                    .map(move |it| ((x - left) * side + it % side, (y - top) * side + it / side))
            })
            .collect();
        let spared = *tiles.iter().rfind(|it| it.1 == 0).unwrap();
        let open: BTreeSet<Cell> =
            tiles.iter().copied().filter(|&it| it == spared || rng.u8(..12) > 0).collect();
        let path: Vec<(u32, usize)> =
            (0..60).map(|_| (rng.u32(0..14), 1 + 2 * rng.usize(..2))).collect();

        let sign = |cell| {
            if open.contains(&cell) {
                '.'
            } else if tiles.contains(&cell) {
                '#'
            } else {
                ' '
            }
        };
        let map: String = (0..5 * side)
            .flat_map(|y| (0..5 * side).map(move |x| sign((x, y))).chain(['\n']))
            .collect();
        let orders: String = path
            .iter()
            .map(|(count, turn)| format!("{count}{}", if *turn == 1 { 'R' } else { 'L' }))
            .collect();
        let text = format!("{map}\n{orders}\n");
        assert_eq!(
            Puzzle::solve(&text).unwrap(),
            reference(&tiles, &open, &path, side as usize).map(|it| Some(it.into())),
            "{text}"
        );
    }
}

#[test]
fn a_crossing_names_both_edges() {
    let captions = Puzzle::captions(" ..\n .\n..\n#\n\n2L1\n", 2);
    assert_eq!(
        captions[2],
        "Order 1, step 2 of 2. The right edge of face 2 is the right edge of face 5. It steps left to 1,2."
    );
    assert!(
        captions[4].ends_with("The wall at 0,3 stops it, and it still faces down."),
        "{}",
        captions[4]
    );
}

#[test]
fn a_map_that_has_lost_spaces_is_refused() {
    let text = include_str!("../examples/round-trip.txt");
    let flush: String = text.lines().flat_map(|line| [line.trim_start(), "\n"]).collect();
    for text in [text.trim_start(), &flush] {
        assert!(
            Puzzle::solve(text).unwrap_err().hint.unwrap().contains("spaces were lost"),
            "{text}"
        );
    }
}

#[test]
fn a_long_path_that_is_not_of_the_real_length_gets_a_note() {
    let (map, _) = include_str!("../examples/round-trip.txt").split_once("\n\n").unwrap();
    let path = |counts: usize| vec!["12"; counts].join("L");
    let notes = |counts| Puzzle::read(&format!("{map}\n\n{}\n", path(counts))).unwrap().1.join("");
    assert!(notes(1_300).starts_with("This has 1,300 counts, but a real input has 2,001"));
    assert_eq!([notes(7), notes(2_001)], ["", ""]);
}
