//! Packs, Sokoban collections and LURD: each level that is read opens, and is the same level when
//! it is written out and read again. Each that is refused has a place.
#![no_main]

use gridyard_engine::pack::{
    Entry, LevelDraft, PackDraft, read_level, read_pack, read_solution, write_pack, write_solution,
    write_xsb,
};
use gridyard_engine::{Effort, Simulation, Status, decode};

/// Run lengths can make a few bytes into a level that would take all of the fuzzer's time.
const LONGEST_CHECKED: usize = 2_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Only a file in an encoding that is not read is refused here.
    let Ok(text) = decode(bytes).map(|it| it.text) else { return };
    let Some(pack) = read_pack(&text) else { return };
    for (index, entry) in pack.levels.iter().enumerate() {
        match entry {
            Entry::Level(level) if level.text.len() <= LONGEST_CHECKED => {
                check_round_trips(&level.text, &level.id);
                check_solutions(&level.text, text.lines().last().unwrap_or_default());
            }
            Entry::Level(_) => {}
            Entry::Bad(bad) => {
                assert_eq!(bad.number, index + 1);
                assert!(bad.problem.render(&text).contains('^'));
            }
        }
    }
});

fn only_id_in(text: &str) -> String {
    match &read_pack(text).expect(text).levels[..] {
        [Entry::Level(level)] => level.id.clone(),
        other => panic!("{other:?}\n{text}"),
    }
}

fn check_round_trips(level: &str, id: &str) {
    assert_eq!(read_level(level).expect(level).id, id);
    let levels = vec![LevelDraft { text: level.into(), ..LevelDraft::default() }];
    assert_eq!(only_id_in(&write_pack(&PackDraft { levels, ..PackDraft::default() }).unwrap()), id);
    // Writing may add a wall or drop a margin, so this need only be read without a panic.
    if let Ok(xsb) = write_xsb(level) {
        read_pack(&xsb);
    }
}

fn check_solutions(level: &str, any_text: &str) {
    if let Some(Ok(replay)) = read_solution(level, any_text) {
        assert_eq!(write_solution(level, &replay.moves).unwrap().len(), replay.moves.len());
    }
    let plan = Simulation::new(level, 1).unwrap().plan(&mut Effort::new(30, &mut |_| {}));
    if plan.status == Status::Solved && !plan.actions.is_empty() {
        let lurd = write_solution(level, &plan.actions.concat()).unwrap();
        assert!(read_solution(level, &lurd).unwrap().unwrap().won);
    }
}
