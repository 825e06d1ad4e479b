use memory_match_maker::model::{Dialog, Field, Msg};
use memory_match_maker::share::Shared;
use memory_match_maker::signs::Sign;

use crate::stand_in::{ANIMALS, Maker};

/// A card's text after a button is pressed. `[` and `]` mark the selection, before and after.
fn pressed(sign: Sign, marked: &str) -> String {
    let mut maker = Maker::with(ANIMALS);
    let unit = |mark| marked.encode_utf16().position(|unit| unit == mark as u16).unwrap();
    maker.write(0, 1, &marked.replace(['[', ']'], ""));
    maker.send(Msg::Insert { row: 0, side: 1, sign, selection: unit('[')..unit(']') - 1 });
    let mut units = Vec::from_iter(Field::Text { row: 0, side: 1 }.value(maker.model.draft()).encode_utf16());
    units.insert(maker.selection.end, ']' as u16);
    units.insert(maker.selection.start, '[' as u16);
    String::from_utf16(&units).unwrap()
}

#[test]
fn a_sign_goes_in_at_the_caret_and_is_latex_within_a_formula() {
    for (sign, before, after) in [
        (Sign::Squared, "x[] + 1", "x²[] + 1"),
        (Sign::LowTwo, "🍎H[]O", "🍎H₂[]O"),
        (Sign::Times, "3 [x] 4", "3 ×[] 4"),
        (Sign::Root, "[]", r"\(\sqrt{[]}\)"),
        (Sign::Root, "= [49]", r"= \(\sqrt{[49]}\)"),
        (Sign::Fraction, r"[\(x\)]!", r"\(\frac{[x]}{}\)!"),
        (Sign::Root, r"\(\frac{[]}{}\)", r"\(\frac{\sqrt{[]}}{}\)"),
        (Sign::Pi, r"\(2[]r", r"\(2\pi []r"),
        (Sign::Squared, r"\(a\) \(b[]\)", r"\(a\) \(b^{2}[]\)"),
        (Sign::Arrow, r"\(a\)[]", r"\(a\)→[]"),
    ] {
        assert_eq!(pressed(sign, before), after);
    }
}

#[test]
fn the_buttons_come_when_asked_for_follow_the_card_and_are_undone_one_by_one() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::Entered { row: 1, side: 1 });
    assert_eq!(maker.values("data-sign").len(), 0);
    maker.press("data-action", "signs");
    assert_eq!((maker.values("data-sign").len(), maker.focus.as_str()), (8, "cell-1-1"));
    maker.write(1, 1, "r");
    maker.press("data-sign", "pi");
    maker.press("data-sign", "times");
    assert_eq!(maker.rows(), "dog=perro cat=×πr bird=pájaro");
    maker.send(Msg::Undo);
    assert_eq!(maker.rows(), "dog=perro cat=πr bird=pájaro");

    maker.send(Msg::Open(Dialog::Row(2)));
    maker.send(Msg::Insert { row: 2, side: 0, sign: Sign::Squared, selection: 4..4 });
    assert_eq!((maker.rows().as_str(), maker.focus.as_str()), ("dog=perro cat=πr bird²=pájaro", "text-0"));
}

#[test]
fn a_dozen_varied_formulas_get_a_link_and_a_warning_of_its_length() {
    let laws = [
        r"E=mc^2",
        r"F=G\frac{Mm}{r^2}",
        r"v=\lambda f",
        r"T=2\pi\sqrt{\frac{L}{g}}",
        r"pV=nRT",
        r"\Delta U=Q-W",
        r"\rho=\frac{m}{V}",
        r"\int_0^t a\,dx",
        r"\sum_{k=1}^{N} I_k=0",
        r"\Phi=BA\cos\theta",
        r"\omega=\sqrt{\frac{K}{J}}",
        r"\hbar\approx 1.054\times 10^{-34}",
    ];
    let list = String::from_iter(laws.iter().zip('a'..).map(|(law, name)| format!("\\({law}\\)\tlaw {name}\n")));
    let mut maker = Maker::with(&list);
    maker.send(Msg::Open(Dialog::Share));
    maker.set(Field::Address, "school.example/game.html");
    assert!(matches!(&maker.model.shared, Some(Shared::Link { link, code: None }) if link.len() > 8_000));
    assert!(maker.texts("class", "problem")[0].starts_with("Formulas make this link very long"));
}
