use memory_match_maker::model::Msg;

use crate::stand_in::{ANIMALS, Maker};

fn pasted(row: usize, side: usize, text: &str) -> Maker {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::PasteCells { row, side, text: text.into() });
    maker
}

#[test]
fn two_lines_go_into_the_card_unless_they_are_asked_to_fill_the_rows() {
    let mut maker = pasted(0, 1, "el perro\r\nla perra\r\n");
    assert_eq!(maker.rows(), "dog=el perro\nla perra cat=gato bird=pájaro");
    maker.accept_notice();
    assert_eq!(maker.rows(), "dog=el perro cat=la perra bird=pájaro");
}

#[test]
fn the_text_around_the_caret_stays() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::PasteInCard { row: 2, side: 0, text: "a\nb".into(), around: ("bi".into(), "rd".into()) });
    assert_eq!(maker.rows(), "dog=perro cat=gato bia\nbrd=pájaro");
}

#[test]
fn a_cell_that_a_spreadsheet_quoted_is_one_card() {
    assert_eq!(
        pasted(2, 1, "\"el \"\"ave\"\"\nel pájaro\"\r\n").rows(),
        "dog=perro cat=gato bird=el \"ave\"\nel pájaro"
    );
    assert_eq!(pasted(2, 0, "\"hi\" he said\t\"a\nb\"").rows(), "dog=perro cat=gato \"hi\" he said=a\nb");
}

#[test]
fn rows_that_would_land_on_others_go_between_them() {
    let maker = pasted(0, 0, "cow\tvaca\nhen\tgallina");
    assert_eq!(maker.rows(), "dog=perro cow=vaca hen=gallina cat=gato bird=pájaro");
    assert_eq!(maker.notice(), "Pasted as new rows.");
}

#[test]
fn a_second_list_is_not_glued_on_but_a_word_finishes_its_line() {
    let maker = Maker::with("dog,perro\ncat,gato");
    for (before, text, glues) in [
        ("cat,gato", "cow,vaca\nhen,gallina", true),
        ("cat,gato", "cow,vaca", true),
        ("cat,gato\n", "cow,vaca\nhen,gallina", false),
        ("cat,gato\ncow,", "vaca", false),
        ("", "cow,vaca\nhen,gallina", false),
    ] {
        assert_eq!(maker.model.would_glue((before, ""), text), glues, "{before:?} {text:?}");
    }
}
