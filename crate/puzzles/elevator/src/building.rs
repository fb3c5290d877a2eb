//! Named items on floors, counted from 0.

use super::census::Census;
use std::rc::Rc;

/// The limits, which let a [`Census`] fit in 128 bits.
pub(crate) const MOST_PAIRS: usize = 50;
pub(crate) const MOST_FLOORS: usize = 8;
/// The pairs that part 2 adds.
pub(super) const EXTRA: [&str; 2] = ["elerium", "dilithium"];

/// Chemistry's symbols, where the first two letters would mislead.
const SYMBOLS: [(&str, &str); 6] = [
    ("curium", "Cm"),
    ("hydrogen", "H"),
    ("plutonium", "Pu"),
    ("promethium", "Pm"),
    ("strontium", "Sr"),
    ("thulium", "Tm"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Element {
    /// One lower-case word.
    pub(crate) name: String,
    /// Short, and unlike any other in the building.
    pub(crate) symbol: String,
}

/// Twice the element's index for its generator, and one more for its chip.
pub(crate) type Item = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Building {
    pub(crate) elements: Rc<Vec<Element>>,
    /// The floor of each [`Item`].
    pub(crate) items: Vec<u8>,
    pub(crate) floors: u8,
    pub(crate) car: u8,
}

impl Building {
    pub(crate) fn empty(floors: u8) -> Self {
        Self { elements: Rc::default(), items: Vec::new(), floors, car: 0 }
    }

    /// Adds a generator and its chip, renamed if the name is taken.
    pub(crate) fn add_pair(&mut self, name: &str, floors: [u8; 2]) {
        let numbered = |stem: &str, is_free: &dyn Fn(&str) -> bool| {
            (2..).map(|number| format!("{stem}{number}")).find(|it| is_free(it)).unwrap_or_default()
        };
        let is_new_name = |name: &str| self.element(name).is_none();
        let is_new_symbol =
            |symbol: &str| !self.elements.iter().any(|it| it.symbol.eq_ignore_ascii_case(symbol));
        let mut letters = name.chars();
        let initial = letters.next().unwrap_or('x').to_ascii_uppercase();
        let known = SYMBOLS.iter().filter(|(known, _)| *known == name).map(|it| it.1.to_string());
        let mut symbols = known
            .chain(letters.map(|second| String::from_iter([initial, second])))
            .chain(std::iter::once_with(|| initial.into()));
        let symbol = symbols
            .find(|it| is_new_symbol(it))
            .unwrap_or_else(|| numbered(&initial.to_string(), &is_new_symbol));
        let name = if is_new_name(name) { name.into() } else { numbered(name, &is_new_name) };
        Rc::make_mut(&mut self.elements).push(Element { name, symbol });
        self.items.extend(floors);
    }

    pub(crate) fn element(&self, name: &str) -> Option<usize> {
        self.elements.iter().position(|element| element.name.eq_ignore_ascii_case(name))
    }

    /// The floors of each generator and its chip.
    pub(crate) fn pairs(&self) -> &[[u8; 2]] {
        self.items.as_chunks().0
    }

    pub(super) fn has_extra_pairs(&self) -> bool {
        EXTRA.iter().all(|name| self.element(name).is_some_and(|pair| self.pairs()[pair] == [0, 0]))
    }

    /// The names of the pairs that `part` adds to floor 1.
    pub(super) fn extra_pairs(&self, part: u8) -> &'static [&'static str] {
        if part == 2 && !self.has_extra_pairs() { &EXTRA } else { &[] }
    }

    pub(crate) fn for_part(&self, part: u8) -> Self {
        let mut building = self.clone();
        self.extra_pairs(part).iter().for_each(|name| building.add_pair(name, [0, 0]));
        building
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.items.iter().all(|&floor| floor == self.floors - 1)
    }

    pub(crate) fn census(&self) -> Census {
        Census::of(self.pairs(), self.car)
    }

    /// A chip that fries, and a generator that fries it.
    pub(crate) fn frying(&self) -> Option<(Item, Item)> {
        let place = self.census().frying()?;
        let chip = 2 * self.pairs().iter().position(|&pair| pair == place)? + 1;
        let generator = 2 * self.pairs().iter().position(|pair| pair[0] == place[1])?;
        Some((chip, generator))
    }

    /// `the gold generator fries the tin microchip on floor 2`, with the verb as given.
    pub(crate) fn describe_frying(&self, verb: &str) -> Option<String> {
        let (chip, generator) = self.frying()?;
        let floor = self.items[chip] + 1;
        Some(format!(
            "the {} {verb} the {} on floor {floor}",
            self.name(generator),
            self.name(chip)
        ))
    }

    /// `gold generator`.
    pub(crate) fn name(&self, item: Item) -> String {
        format!("{} {}", self.elements[item / 2].name, ["generator", "microchip"][item % 2])
    }

    /// `GoG`.
    pub(crate) fn label(&self, item: Item) -> String {
        format!("{}{}", self.elements[item / 2].symbol, ["G", "M"][item % 2])
    }
}
