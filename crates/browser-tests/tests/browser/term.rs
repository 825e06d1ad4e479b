//! The first unit of `examples/decks/term.csv`, for the tests of the game and of the maker.

use harness::Page;

pub const ANIMALS: [(&str, &str); 6] = [
    ("the dog", "el perro"),
    ("the cat", "el gato"),
    ("the bird", "el pájaro"),
    ("the horse", "el caballo"),
    ("the spider", "la araña"),
    ("the mouse", "el ratón"),
];

/// Answers every question, wrongly where its prompt is one of `missed`.
pub fn answer_quiz(page: &Page, pairs: &[(&str, &str)], missed: &[&str]) {
    page.wait_for_screen("quiz");
    while page.screen() == "quiz" {
        let prompt = page.attribute("[data-prompt]", "data-prompt").unwrap();
        let right = format!("[data-answer='{}']", pairs.iter().find(|(front, _)| *front == prompt).unwrap().1);
        page.click(&if missed.contains(&prompt.as_str()) { format!("[data-answer]:not({right})") } else { right });
        page.act("next");
    }
}
