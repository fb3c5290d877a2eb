use gridyard_kit::Kit;
use gridyard_template::Template;

#[test]
fn the_first_example_has_its_answers() {
    let answers = Kit::<Template>::solve(include_str!("../examples/first.txt")).unwrap();
    assert_eq!(answers, [8u64, 10].map(|it| Some(it.into())));
}
