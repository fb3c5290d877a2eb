use super::*;
use crate::long_chains::{crowded, repetitive};
use gridyard_core::random::Rng;

#[test]
fn every_load_ends_where_stepping_puts_it() {
    for seed in 0..3_000 {
        let rng = &mut Rng::with_seed(seed);
        let narrow = crowded(rng, &["O"]);
        let wide = match seed % 3 {
            0 => narrow.widened(),
            1 => crowded(rng, &["[]"]),
            _ => crowded(rng, &["[]", "[]", "O"]),
        };
        let (mut boards, moves) = ([narrow, wide], repetitive(rng));
        let mut played = Tiles::of(&boards);
        play(&mut played, &moves);
        played.cells.iter_mut().for_each(|tile| *tile &= !tiles::STUCK);
        boards = boards.map(|board| stepped(board, &moves));
        let expected = Tiles::of(&boards);
        assert!(played.cells == expected.cells, "seed {seed}");
        assert_eq!(played.robots, expected.robots, "seed {seed}");
        assert_eq!(played.scores(), boards.each_ref().map(Board::score), "seed {seed}");
    }
}

#[test]
fn under_the_classic_rule_a_second_box_stops_the_first() {
    let mut board = Board::from_rows(&["@O.O.."]);
    board.rule = Rule::Classic;
    assert_eq!(scores(Some(board), None, &[Move::RIGHT; 3]), [2 + 3, 0]);
}
