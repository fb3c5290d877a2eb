//! Every puzzle's test cases, known mistakes and traces.

use crate::*;
use gridyard_engine::debug::check::Case;
use gridyard_engine::debug::known_mistakes;

#[test]
fn generated_and_shrunk_cases_are_valid() {
    for (puzzle, part) in puzzles().iter().flat_map(|puzzle| [(puzzle.id, 1), (puzzle.id, 2)]) {
        for (is_official_size, count) in [(false, 8), (true, 1)] {
            let suite = suite(puzzle, part, is_official_size);
            let mut cases: Vec<_> = suite.generate(3, count).collect();
            let (generated, last) = (cases.len(), cases.last().cloned().expect("there are cases"));
            shrink(suite, last, &mut |tried| {
                cases.push(tried.clone());
                (cases.len() < 60).then_some(cases.len().is_multiple_of(2))
            });
            for (place, case) in cases.into_iter().enumerate() {
                let solution = named(puzzle, &case.input).solve(&mut Effort::default()).unwrap();
                let answer = if part == 1 { solution.part1 } else { solution.part2 };
                assert_eq!((solution.puzzle, answer), (puzzle, Some(case.expected.clone())));
                // A real input that is half shrunk is one that is cut off.
                let is_due =
                    |note: &String| place >= generated && note.ends_with("once, and whole.");
                assert!(solution.notes.iter().all(is_due), "{:?}", solution.notes);
                assert_eq!(suite.adopt(&case.input), Ok(case));
            }
        }
    }
}

#[test]
fn an_input_of_the_official_size_opens_by_itself_or_offers_its_day_and_shrinks_to_a_few_lines() {
    for PuzzleDescription { id, .. } in puzzles() {
        let suite = suite(id, 2, false);
        let mut smallest = suite.official_case(1);
        let told = Input::from(&smallest.input).accept();
        assert!(told.map_or_else(|it| it.candidates.contains(&id.name()), |it| it == id), "{id:?}");
        shrink(suite, smallest.clone(), &mut |case| {
            smallest = case.clone();
            Some(true)
        });
        // Carts need several loops, and each has two rows of its own.
        let most_lines = if id == Kind::Carts { 16 } else { 7 };
        // A map whose size is fixed is emptied instead.
        let things = smallest.input.matches(|sign| !". \n".contains(sign)).count();
        assert!(
            smallest.input.lines().count() <= most_lines || things <= 4,
            "{id:?}\n{:.400}",
            smallest.input
        );
    }
}

#[test]
fn every_known_mistake_shows_in_its_example_and_springs_a_trap() {
    for PuzzleDescription { id, .. } in puzzles() {
        for (index, mistake) in known_mistakes(id).into_iter().enumerate() {
            let suite = suite(id, mistake.part, false);
            let wrong = suite.wrong_answers(index, mistake.example);
            let answer = wrong.iter().flatten().next().expect(mistake.id).to_string();
            let found =
                named(id, mistake.example).explain(mistake.part, &answer, &mut Effort::default());
            assert!(found.unwrap().mistakes.contains(&mistake), "{}", mistake.id);

            let mut traps = suite.generate(0, 0);
            let is_caught = traps
                .any(|trap| suite.wrong_answers(index, &trap.input).iter().any(Option::is_some));
            assert!(is_caught, "no trap catches {}", mistake.id);
        }
    }
}

/// A program that fails small inputs and passes padded ones is taken to need the official size.
#[test]
fn padded_traps_catch_every_variant_of_a_mistake_that_small_inputs_do() {
    let mut hidden = Vec::new();
    for (id, part) in puzzles().iter().flat_map(|puzzle| [(puzzle.id, 1), (puzzle.id, 2)]) {
        let suite_of = |is_official_size| suite(id, part, is_official_size);
        let padded: Vec<Case> = suite_of(true).generate(0, 0).collect();
        // A day whose traps take no padding is tested on the same inputs at either size.
        if suite_of(false).generate(0, 0).eq(padded.iter().cloned()) {
            continue;
        }
        let small: Vec<Case> = suite_of(false).generate(0, 30).take(padded.len() + 20).collect();
        for (index, mistake) in known_mistakes(id).into_iter().enumerate() {
            let caught_by = |case: &Case| {
                let answers = suite_of(false).wrong_answers(index, &case.input).into_iter();
                answers.enumerate().filter_map(|(variant, wrong)| wrong.map(|_| variant))
            };
            let mut left: BTreeSet<usize> = small.iter().flat_map(caught_by).collect();
            for trap in &padded {
                if !left.is_empty() {
                    left = &left - &caught_by(trap).collect();
                }
            }
            hidden.extend(left.into_iter().map(|variant| (id, part, mistake.id, variant)));
        }
    }
    assert_eq!(hidden, []);
}

#[test]
fn the_reference_trace_is_never_blamed() {
    for (input @ Input { text, .. }, mut simulation) in
        simulations().filter(|(_, it)| (1..400).contains(&it.length()))
    {
        let part = simulation.info().part;
        let mut comparer = input.comparer(Some(part)).unwrap();
        for step in 0..=simulation.length() {
            simulation.seek(step);
            comparer.feed(format!("Step {step}:\n{}\n", simulation.to_text()).as_bytes()).unwrap();
        }
        let last = simulation.to_text();
        simulation.seek(0);
        // A board that never changes shows nothing of a run, and nor does one that is not asked for.
        let PuzzleDescription { trace_help, nouns, .. } =
            &puzzles()[simulation.info().puzzle as usize];
        let is_asked_for = [&*format!("the {} after", nouns.input), "picture", "rows"]
            .iter()
            .any(|it| trace_help.contains(it));
        let has_items = part == 2 || !matches!(simulation.info().puzzle, Kind::Maze | Kind::Pipes);
        if last == simulation.to_text() || !is_asked_for || !has_items {
            assert!(!comparer.finish().is_ok_and(|it| it.first_difference.is_some()), "{text}");
            continue;
        }
        let comparison = comparer.finish().unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((comparison.part, comparison.first_difference), (part, None), "{text}");
    }
}
