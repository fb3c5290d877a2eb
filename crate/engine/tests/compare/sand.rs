use super::{agreement, compare, compare_part, difference, pictures, refusal};
use gridyard_engine::Point;

const CAVE: &str = "497,4 -> 497,6 -> 503,6\n501,3 -> 502,3\n";

fn crop(picture: &str, left: usize, top: usize, width: usize) -> String {
    picture.lines().skip(top).map(|row| format!("{}\n", &row[left..left + width])).collect()
}

#[test]
fn right_caves_agree_however_they_are_printed() {
    let (first, second) = (pictures(CAVE, 1), pictures(CAVE, 2));
    let last = second.last().unwrap();
    let numbered: String =
        last.lines().enumerate().map(|(y, row)| format!("{y:2} {row}\n")).collect();
    let traces = [
        (1, first.join("\n")),
        (1, first.concat()),
        (1, first[5].replace('+', ".")),
        (1, first[3].replace('o', "O")),
        (2, second.concat()),
        (2, first.join("\n") + "Part 1: 12\n" + &second.join("Grain\n")),
        (2, format!("   45\n   90\n{numbered}")),
        (2, crop(last, 3, 2, 9)),
        (2, last.replace("###############", "")),
    ];
    for (part, trace) in traces {
        assert_eq!(agreement(CAVE, &trace).part, part, "{trace}");
    }
    let headline = agreement(CAVE, &first[..4].join("\n")).headline;
    assert!(headline.contains(&format!("right for 3 of {} grains", first.len() - 1)), "{headline}");
}

#[test]
fn a_grain_caught_falling_is_not_wrong() {
    let shelf = "498,3 -> 502,3";
    let frames = [
        "..+..\n..o..\n.....\n#####\n",
        "..+..\n.....\n..o..\n#####\n",
        "..+..\n..o..\n..o..\n#####\n",
        "..+..\n.....\n.oo..\n#####\n",
    ];
    (1..=4).for_each(|count| drop(agreement(shelf, &frames[..count].join("\n"))));
    let tower = [frames[1], frames[2], "..o..\n..o..\n..o..\n#####\n"];
    assert_eq!(difference(shelf, &tower.join("\n")).r#move, 2);
}

#[test]
fn the_first_misplaced_grain_is_named() {
    let trace = "..+..\n.....\n..o..\n#####\n\n..+..\n.....\n..oo.\n#####\n";
    let found = difference("498,3 -> 502,3", trace);
    assert_eq!((found.last_agreed, found.r#move, found.document.position), (1, 2, 2));
    assert_eq!(
        found.message,
        "1 missing grain: 499,2. 1 extra grain: 501,2. Cells are x,y from 0."
    );
    assert_eq!(found.expected.as_deref().unwrap(), "..+..\n.....\n.oo..\n#####\n");
    assert_eq!(found.cells, [Point { x: 1, y: 2 }, Point { x: 3, y: 2 }]);
}

#[test]
fn wrong_rock_and_floors_are_told_from_wrong_sand() {
    let shelf = "502,3 -> 498,3";
    let short = difference(shelf, "..+..\n.....\n.....\n####.\n");
    assert_eq!(short.message, "The starting board lacks its rock at 502,3.");
    let high = refusal(shelf, "...+...\n.......\n.......\n.#####.\n#######\n");
    assert!(high.ends_with("has the sign for rock at 497,4, where the input has none"), "{high}");
    let low = refusal(shelf, "...+...\n.......\n.......\n.#####.\n.......\no......\n#######\n");
    assert!(low.ends_with("has the sign for rock at 497,6, where the input has none"), "{low}");
    let heaped = "...+...\n...o...\n.ooooo.\n.#####.\n";
    let extra = compare_part(shelf, heaped, Some(1)).unwrap().first_difference.unwrap();
    assert_eq!(extra.message, "2 extra grains: 498,2; 502,2. Cells are x,y from 0.");
}

#[test]
fn another_cave_or_none_is_refused() {
    assert!(refusal(CAVE, "24\n93\n...\n").contains("nothing in it fits"));
    assert!(refusal(CAVE, "..+..\n##.##\n#...#\n").contains("where the input has none"));
}

#[track_caller]
fn assert_not_accused(cave: &str, trace: &str) {
    let accusation = compare(cave, trace).ok().and_then(|it| it.first_difference);
    assert_eq!(accusation.map(|it| it.mismatch.message), None, "\n{trace}");
}

#[test]
fn frames_separators_and_flips_are_not_accused() {
    for picture in [1, 2].into_iter().flat_map(|part| pictures(CAVE, part)) {
        for picture in [picture.replace('+', "."), picture] {
            let rule = "#".repeat(picture.find('\n').unwrap()) + "\n";
            let walled = picture.lines().map(|row| format!("#{row}#\n")).collect();
            let flipped = picture.lines().rev().map(|row| format!("{row}\n")).collect();
            for trace in [rule.clone() + &picture, picture.clone() + &rule, walled, flipped] {
                assert_not_accused(CAVE, &trace);
            }
        }
    }
}

#[test]
fn a_view_that_moves_is_not_accused() {
    for picture in pictures(CAVE, 2).iter().step_by(5) {
        let window = |left, top| {
            crop(picture, left, top, 5).split_inclusive('\n').take(4).collect::<String>()
        };
        for (left, top) in (0..10).flat_map(|left| (0..6).map(move |top| (left, top))) {
            assert_not_accused(CAVE, &(window(5, 0) + "\n" + &window(left, top)));
        }
    }
}

#[test]
fn wrong_sand_is_found_without_the_source() {
    assert!(difference("499,3 -> 502,3", "......\n....o.\n.####.\n").message.contains("500,2"));
}

#[test]
fn a_last_picture_alone_names_the_first_grain_that_it_lacks() {
    let found = difference("498,3 -> 502,3", "..+..\n.....\n..oo.\n#####\n");
    assert_eq!(found.r#move, 2);
    let found = difference("497,4 -> 503,4", "...+...\n.......\n..ooo..\n..oooo.\n#######\n");
    assert_eq!(found.r#move, 5);
}

#[test]
fn a_lone_picture_does_not_claim_the_very_first_wrong_grain() {
    let found = compare("498,3 -> 502,3", "..+..\n.....\n..oo.\n#####\n").unwrap();
    assert_eq!(found.headline, "The first difference is in the grains of part 1.");
}

#[test]
fn a_plus_for_the_falling_grain_and_numbers_above_the_columns_do_no_harm() {
    let shelf = "498,3 -> 502,3";
    for trace in ["..o..\n.ooo.\n#####\n....+\n", "89012\n_____\n__*__\n_***_\nXXXXX\n"] {
        assert!(agreement(shelf, trace).headline.starts_with("No difference in part 1"), "{trace}");
    }
}
