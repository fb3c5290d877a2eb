use gridyard_carts::Carts;
use gridyard_kit::{Day, Kit, Rng, Value};

type Puzzle = Kit<Carts>;

/// The first crash and the last cart, as far as 20,000 ticks show them.
fn reference(text: &str) -> [Option<Value>; 2] {
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let mut carts = Vec::new();
    for (y, x, sign) in (0i32..)
        .zip(&rows)
        .flat_map(|(y, row)| (0i32..).zip(*row).map(move |(x, sign)| (y, x, sign)))
    {
        carts.extend(
            b"^>v<"
                .iter()
                .position(|it| it == sign)
                .map(|way| Some((y, x, [(0, -1), (1, 0), (0, 1), (-1, 0)][way], 0))),
        );
    }
    let mut first = None;
    for _ in 0..20_000 {
        carts.sort();
        for index in 0..carts.len() {
            let Some((y, x, (dx, dy), turns)) = carts[index].take() else { continue };
            let (y, x) = (y + dy, x + dx);
            let (way, turns) = match rows[y as usize][x as usize] {
                b'/' => ((-dy, -dx), turns),
                b'\\' => ((dy, dx), turns),
                b'+' => ([(dy, -dx), (dx, dy), (-dy, dx)][turns % 3], turns + 1),
                _ => ((dx, dy), turns),
            };
            match carts.iter().position(|it| it.is_some_and(|it| (it.0, it.1) == (y, x))) {
                Some(other) => {
                    (carts[other], first) = (None, first.or(Some(format!("{x},{y}").into())))
                }
                None => carts[index] = Some((y, x, way, turns)),
            }
        }
        carts.retain(Option::is_some);
        if let [Some((y, x, ..))] = carts[..] {
            return [first, Some(format!("{x},{y}").into())];
        }
    }
    [first, None]
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(100);
}

#[test]
fn both_answers_agree_with_the_reference() {
    let (mut rng, mut solved) = (Rng::with_seed(13), 0);
    for case in 0..400 {
        let text = Carts::generate(&mut rng, case % 4).to_text();
        let text = if case % 5 == 0 { text.replacen('>', "-", 1) } else { text };
        let expected = reference(&text);
        solved += usize::from(expected[1].is_some());
        assert_eq!(Puzzle::solve(&text).unwrap(), expected, "{text}");
    }
    assert!((100..350).contains(&solved), "{solved}");
}

#[test]
fn a_part_with_no_answer_says_why() {
    assert_eq!(Puzzle::solve("->-<-\n").unwrap(), [Some("2,0".to_owned().into()), None]);
    assert_eq!(Puzzle::why_not("->-<-\n", 2), "no cart is left: the last crash in tick 1.");
    assert_eq!(Puzzle::why_not("/>\\\n\\</\n", 1), "2 carts go round for ever, and never meet.");
    assert_eq!(Puzzle::why_not("<-->\n", 1), "a cart runs off the end of the track at 0,0.");
}

const INDENTED: &str = "  /->\\\n/-+\\ |\n| \\+</\n\\-</\n";

#[test]
fn leading_spaces_are_kept_and_their_loss_is_refused() {
    let clean = Puzzle::solve(INDENTED).unwrap();
    let further: String = INDENTED.lines().map(|line| format!("    {line}\n")).collect();
    for text in
        [further, format!("Mine:\n\n```\n{INDENTED}```\n"), INDENTED.replace('\n', "  \r\n")]
    {
        assert_eq!(Puzzle::solve(&text).unwrap(), clean, "{text}");
    }
    let error = Puzzle::solve(INDENTED.trim_start()).unwrap_err();
    assert!(error.hint.unwrap().contains("spaces were lost"));
}

#[test]
fn the_editor_draws_and_erases_whole_loops() {
    let both = Puzzle::edit("/>\\\n| |\n\\-/\n", "loop", [1, 1, 3, 3]).unwrap();
    assert_eq!(both, "/>\\ \n|/+\\\n\\+/|\n \\-/\n");
    assert_eq!(Puzzle::edit(&both, "erase", [3, 2, 3, 2]).unwrap(), "/>\\\n| |\n\\-/\n");
    assert!(Puzzle::edit(&both, "loop", [0, 0, 2, 2]).is_err());
}
