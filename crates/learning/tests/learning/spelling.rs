use memory_match_learning::spelling::{Verdict, can_be_typed, judge};
use unicode_normalization::UnicodeNormalization;

fn verdict(answer: &str, typed: &str) -> &'static str {
    match judge(typed, &[answer], &["el pato"], &|text| text.to_lowercase().nfd().collect()) {
        Verdict::Right => "right",
        Verdict::Almost(_) => "almost",
        Verdict::Wrong => "wrong",
    }
}

#[track_caller]
fn assert_all(expected: &str, cases: &[(&str, &str)]) {
    for (answer, typed) in cases {
        assert_eq!(verdict(answer, typed), expected, "{typed} for {answer}");
    }
}

#[test]
fn case_spaces_and_what_keyboards_do_are_ignored() {
    assert_all(
        "right",
        &[
            ("el pájaro", "  EL   PÁJARO "),
            ("pájaro", "pa\u{301}jaro"),
            ("l'eau", "l’eau"),
            ("−3", "-3"),
            ("12", "１２"),
            ("İstanbul", "istanbul"),
            ("Işık", "ışık"),
            ("ΟΔΟΣ", "οδοσ"),
            ("Ça va ?", "ça va?"),
            ("学校", "学校\u{3000}"),
        ],
    );
}

#[test]
fn either_side_of_a_slash_will_do_unless_it_is_a_fraction_or_a_unit() {
    assert_all(
        "right",
        &[("big / large", "big"), ("big / large", "Large"), ("big / large", "big/large"), ("big/large", "large")],
    );
    assert_all("wrong", &[("3/4", "3"), ("3 / 4", "4"), ("km/h", "km"), ("big / large", "")]);
}

#[test]
fn an_accent_or_one_letter_is_almost() {
    assert_all(
        "almost",
        &[
            ("pájaro", "pajaro"),
            ("élève", "eleve"),
            ("à", "a"),
            ("perro", "pero"),
            ("perro", "perrro"),
            ("perro", "perra"),
            ("perro", "prero"),
            ("¿qué?", "que?"),
            ("big / large", "larg"),
            ("14 juillet", "14 juilet"),
        ],
    );
    assert_all("wrong", &[("perro", "para"), ("to", "do"), ("犬", "猫"), ("学校", "学生")]);
}

#[test]
fn a_number_is_never_almost() {
    assert_all(
        "wrong",
        &[
            ("144", "145"),
            ("144", "14"),
            ("1492", "1429"),
            ("-12", "12"),
            ("2.50", "250"),
            ("12 cm", "12 m"),
            ("XIV", "XV"),
            ("14 juillet", "15 juillet"),
            ("١٤٤", "١٤٥"),
            ("H2O", "H2"),
            ("1 2", "12"),
        ],
    );
}

#[test]
fn another_word_of_the_deck_is_no_slip() {
    assert_eq!([verdict("el gato", "el pato"), verdict("el gato", "el rato")], ["wrong", "almost"]);
}

#[test]
fn signs_and_long_texts_are_not_typed() {
    assert!(["el pájaro", "−3", "3/4", "学校", "50%"].into_iter().all(can_be_typed));
    assert!(
        !["", "x²", "H₂O", "√49", "3 × 4", "½", "a\nb", "cat 🐈", &"word ".repeat(13)].into_iter().any(can_be_typed)
    );
}
