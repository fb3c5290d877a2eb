//! Any consistent alphabet and spacing gives the result that the puzzle's own does.

use super::{agreement, compare, pictures};

const WAREHOUSE: &str = include_str!("../../../../tests/cases/traces/input.txt");
const FAULTY: &str = include_str!("../../../../tests/cases/traces/labelled.txt");
const GUARD: &str = include_str!("../../../puzzles/guard/examples/night-shift.txt");
const CAVE: &str = "497,4 -> 497,6 -> 503,6\n501,3 -> 502,3\n";

/// Writes a row, given its number.
type Layout = fn(usize, &[&str]) -> String;

const LAYOUTS: [Layout; 9] = [
    |_, cells| cells.concat(),
    |_, cells| cells.join(" "),
    |_, cells| cells.join("  ") + "  ",
    |_, cells| format!("{cells:?}").replace('"', "'"),
    |_, cells| format!("[{}]", cells.join(", ")),
    |y, cells| format!("{}[{}]", if y == 0 { "[" } else { " " }, cells.join(" ")),
    |_, cells| cells.join(","),
    |y, cells| format!("{y:3}: {}", cells.concat()),
    |_, cells| format!("    {}", cells.concat()),
];

/// Redraws each line that is made of the signs in `from`.
fn redraw(trace: &str, from: &str, to: &str, layout: Layout) -> String {
    let to: Vec<String> = to.chars().map(String::from).collect();
    let mut y = 0;
    let line = |line: &str| {
        let cells: Option<Vec<&str>> = line.chars().map(|it| Some(&*to[from.find(it)?])).collect();
        let row = cells.filter(|cells| !cells.is_empty()).map(|cells| layout(y, &cells));
        y = if row.is_some() { y + 1 } else { 0 };
        row.unwrap_or(line.into()) + "\n"
    };
    trace.lines().map(line).collect()
}

#[track_caller]
fn assert_read_alike(input: &str, trace: &str, from: &str, alphabets: &[&str]) {
    let summary = |trace: &str| {
        compare(input, trace)
            .map(|it| (it.headline, it.first_difference.map(|it| it.mismatch.message)))
    };
    let usual = summary(trace).unwrap();
    for (to, layout) in alphabets.iter().flat_map(|to| LAYOUTS.map(|layout| (to, layout))) {
        let redrawn = redraw(trace, from, to, layout);
        let start: String = redrawn.chars().take(900).collect();
        assert_eq!(summary(&redrawn).as_ref(), Ok(&usual), "\n{start}");
    }
}

#[test]
fn warehouses() {
    let alphabets = ["#.O[]@", "█ BLR*", "102345", "#_0<>R", "🧱⬛📦🌗🌓🤖"];
    let (first, second) = (pictures(WAREHOUSE, 1), pictures(WAREHOUSE, 2));
    let both = first.join("\n") + "\n" + &second.join("\n");
    for trace in [FAULTY, &both, &first[120], &second[120]] {
        assert_read_alike(WAREHOUSE, trace, "#.O[]@", &alphabets);
    }
}

#[test]
fn caves() {
    let alphabets = ["#.o+", "# o+", "█ ░v", "1020", "X.*S", "# .+", "🪨⬛🟨⬛"];
    let (first, second) = (pictures(CAVE, 1), pictures(CAVE, 2));
    let mirrored = pictures("503,4 -> 503,6 -> 497,6\n499,3 -> 498,3\n", 2).pop().unwrap();
    let misplaced = first[2].replacen(".oo.", "..oo", 1);
    assert!(compare(CAVE, &misplaced).unwrap().first_difference.is_some());
    let (apart, last) = (first.join("\n"), second.last().unwrap());
    for trace in [&apart, &first[5], &first[0], last, &second.join("Next\n"), &misplaced] {
        assert_read_alike(CAVE, trace, "#.o+", &alphabets);
    }
    assert!(compare(CAVE, &redraw(&mirrored, "#.o+", "1020", LAYOUTS[0])).is_err());
}

#[test]
fn caves_with_square_cells_or_ragged_rows_are_never_blamed() {
    let layouts: [Layout; 2] = [
        |_, cells| cells.iter().map(|cell| cell.repeat(2)).collect(),
        |_, cells| cells.concat().trim_end().into(),
    ];
    for (part, layout) in [1, 2].into_iter().flat_map(|part| layouts.map(|it| (part, it))) {
        let all = pictures(CAVE, part);
        for trace in [all.last().unwrap(), &all.join("Next grain\n")] {
            match compare(CAVE, &redraw(trace, "#.o+", "# o+", layout)) {
                Ok(found) => assert_eq!(found.first_difference, None),
                Err(error) => assert!(error.hint.unwrap().starts_with("print ")),
            }
        }
    }
}

#[test]
fn caves_with_one_sign_for_rock_and_sand() {
    for (part, alphabet) in [(1, "1010"), (2, "1010"), (1, "#.#+"), (2, "#.#.")] {
        for picture in pictures(CAVE, part) {
            let trace = redraw(&picture, "#.o+", alphabet, LAYOUTS[usize::from(part)]);
            assert_eq!(agreement(CAVE, &trace).headline, agreement(CAVE, &picture).headline);
        }
    }
}

#[test]
fn caves_with_no_line_between_them_are_told_apart() {
    for part in [1, 2] {
        let all = pictures(CAVE, part);
        let sky = ".".repeat(all[0].find('\n').unwrap()) + "\n";
        let lowered: String = all.iter().map(|picture| sky.clone() + picture).collect();
        let digits = redraw(&all.concat(), "#.o+", "1020", LAYOUTS[1]);
        for trace in [all.concat().replace('+', "."), lowered, digits] {
            let reading = agreement(CAVE, &trace).reading;
            assert!(reading.starts_with(&format!("Read {} pictures", all.len())), "{reading}");
        }
    }
}

#[test]
fn guard_maps() {
    let walked = pictures(GUARD, 1).pop().unwrap().replace(['^', '>', 'v', '<'], "X");
    let middle = walked.match_indices('X').nth(20).unwrap().0;
    let gapped = format!("{}.{}", &walked[..middle], &walked[middle + 1..]);
    assert!(compare(GUARD, &gapped).unwrap().first_difference.is_some());
    for trace in [walked, gapped] {
        assert_read_alike(GUARD, &trace, "#.X", &["#.X", "█ ·", "102", "#_V"]);
    }
}
