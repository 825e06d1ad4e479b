use std::collections::BTreeSet;

use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Control, Dialog, Field, Msg, PackChoice};
use memory_match_maker::packs::Pack;
use memory_match_maker::strings::LANGUAGES;

use crate::stand_in::{ANIMALS, Maker};

fn made(pack: Pack, choices: &[(PackChoice, &str)]) -> Maker {
    let mut maker = Maker::with("");
    maker.press("data-pack", pack.key());
    choices.iter().for_each(|&(choice, value)| maker.set(Field::Dialog(Control::Pack(choice)), value));
    maker.press("data-action", "make");
    maker
}

fn with_words(pack: Pack, language: &str) -> Maker {
    made(pack, &[(PackChoice::BySight, "false"), (PackChoice::Language, language), (PackChoice::Size, "2")])
}

#[test]
fn two_presses_make_a_game_for_a_child_who_cannot_read() {
    let mut maker = made(Pack::Animals, &[]);
    assert_eq!(maker.rows(), "🐶=🐶 🐱=🐱 🐮=🐮 🐸=🐸 🦁=🦁 🐘=🐘");
    assert!(!String::from_utf8(maker.download(Export::PAGE)).unwrap().contains("CLDR"));
    assert_eq!(maker.downloads, ["Animals.html"]);
}

#[test]
fn every_pack_is_playable_in_every_language_with_no_card_twice() {
    for (pack, (language, _)) in Pack::ALL.into_iter().flat_map(|pack| LANGUAGES.map(|language| (pack, language))) {
        let maker = with_words(pack, language);
        let (draft, verdict) = (maker.model.draft(), &maker.model.verdict);
        let faces = Vec::from_iter(draft.rows.iter().flat_map(|row| &row.set.faces));
        assert!(verdict.playable.len() >= 11 && verdict.faults.is_empty(), "{pack:?} {language}");
        assert_eq!(BTreeSet::from_iter(faces.iter().map(|face| &face.text)).len(), faces.len(), "{pack:?} {language}");
        assert!(faces.iter().all(|face| face.lang == language), "{pack:?} {language}");
    }
}

#[test]
fn words_suit_a_card_and_their_source_is_credited() {
    let mut maker = with_words(Pack::Food, "es");
    assert!(maker.rows().starts_with("🍎=manzana 🍌=plátano "), "{}", maker.rows());
    assert_eq!(maker.model.draft().about.title, "Comida");
    assert!(String::from_utf8(maker.download(Export::PAGE)).unwrap().contains("Unicode CLDR"));
}

#[test]
fn letters_are_those_of_the_language() {
    for (language, some) in
        [("tr", "H=h I=ı İ=i"), ("es", "N=n Ñ=ñ"), ("ru", "Е=е Ё=ё"), ("ja", "あ=ア"), ("ar", "ب=بطة")]
    {
        assert!(with_words(Pack::Letters, language).rows().contains(some), "{language}");
    }
}

#[test]
fn colours_have_swatches_and_counting_has_that_many_things() {
    let mut colours = with_words(Pack::Colours, "de");
    assert!(colours.rows().starts_with("#e11d1d=rot "));
    assert_eq!(colours.texts("style", "background:#").len(), 11);
    colours.write(0, 0, "#e11d1d;color:red");
    assert_eq!(colours.texts("style", "background:#").len(), 10);
    assert!(made(Pack::Counting, &[]).rows().starts_with("🐘=1 🚗🚗=2 🍎🍎🍎=3 "));
    assert!(made(Pack::Counting, &[(PackChoice::BySight, "true")]).rows().starts_with("🍎=⭐ 🍎🍎=⭐⭐ "));
}

#[test]
fn the_tables_are_chosen_and_none_makes_no_game() {
    let (off, on) = ((PackChoice::Table(2), "false"), |table| (PackChoice::Table(table), "true"));
    let maker = made(Pack::Tables, &[off, on(8), on(7)]);
    assert!(maker.rows().starts_with("1 × 7=7 2 × 7=14 ") && maker.rows().ends_with("10 × 8=80"));
    assert_eq!(maker.model.verdict.playable.len(), 20);
    assert_eq!(made(Pack::Tables, &[off]).model.dialog, Some(Dialog::Pack(Pack::Tables)));
}

#[test]
fn a_draft_that_a_pack_replaces_comes_back_after_a_reload() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::Open(Dialog::Pack(Pack::Food)));
    maker.send(Msg::StartPack);
    maker.send(Msg::StartPack);
    maker.reload();
    maker.press("data-action", "keepBoth");
    assert!(maker.rows().starts_with("dog=perro cat=gato bird=pájaro 🍎=🍎"));
    assert_eq!(maker.model.draft().rows.len(), 9);
}
