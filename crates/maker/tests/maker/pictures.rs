use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Control, Dialog, Field, Msg, Slot};

use crate::stand_in::{ANIMALS, Maker};

/// A table of rows such as `dog=perro,cat`.
fn typed(rows: &str) -> Maker {
    let mut maker = Maker::with("");
    let text = rows.replace(',', "\n").replace('=', "\t");
    maker.send(Msg::FillCells { row: 0, side: 0, text });
    maker
}

fn open_picker(maker: &mut Maker, row: usize, side: usize) {
    maker.send(Msg::Open(Dialog::Row(row)));
    maker.press("id", &format!("find-{row}-{side}"));
}

fn found(language: &str, query: &str) -> Vec<String> {
    let mut maker = Maker::with(ANIMALS);
    maker.set(Field::Language, language);
    open_picker(&mut maker, 0, 0);
    maker.set(Field::Dialog(Control::Search), query);
    maker.values("data-picture")
}

/// The table after the suggestions are taken as they come.
fn suggested(mut maker: Maker) -> String {
    maker.press("data-action", "suggest");
    maker.press("data-action", "addPictures");
    maker.rows().replace('\n', "/")
}

#[test]
fn a_picture_is_found_by_its_name_in_any_language_however_it_is_typed() {
    for query in
        ["DOG", "perros", "le chien", "die Hunde", "cao", "i cani", "СОБАКА", "KOPEK", "イヌ", "狗", "कुत्ता", "الكَلب"]
    {
        assert_eq!(found("en", query)[0], "🐶", "{query}");
    }
    assert!(["dog", "🌭"].iter().all(|it| found("en", "dog").contains(&it.to_string())));
    assert_eq!([&found("en", "giraf")[0], &found("en", "🦓")[0]], ["🦒", "🦓"]);
    assert_eq!([found("en", "qqq"), found("en", "(")], [[""; 0]; 2]);
}

#[test]
fn the_makers_own_language_comes_first() {
    assert_eq!([&found("fr", "pain")[0], &found("en", "pain")[0]], ["🍞", "🖌️"]);
}

#[test]
fn an_emoji_joins_a_cards_word_and_a_second_takes_its_place() {
    let mut maker = Maker::with(ANIMALS);
    open_picker(&mut maker, 0, 0);
    maker.press("data-picture", "🐶");
    assert_eq!((maker.notice(), maker.focus.as_str()), ("", "find-0-0"));
    open_picker(&mut maker, 0, 0);
    maker.press("data-picture", "🐕");
    assert!(maker.rows().starts_with("🐕\ndog=perro"));
    maker.accept_notice();
    assert!(maker.rows().starts_with("🐶\ndog=perro"));
}

#[test]
fn a_symbol_is_a_described_drawing_that_outlives_a_reload() {
    let mut maker = Maker::with(ANIMALS);
    maker.set(Field::Language, "de");
    maker.send(Msg::AddRow);
    open_picker(&mut maker, 3, 0);
    maker.set(Field::Dialog(Control::AllCards), "true");
    maker.press("data-picture", "owl");
    maker.reload();
    assert!(maker.rows().ends_with(" Eule=Eule") && maker.picture_on(3, 1).starts_with(b"<svg"));
    assert!(String::from_utf8(maker.download(Export::Json)).unwrap().contains("data:image/svg+xml"));
}

#[test]
fn words_get_pictures_despite_articles_and_plurals() {
    for (words, pictures) in [
        ("The dogs,an apple,cherries,foxes,wolves,justice,cares", "🐶🍎🍒🦊🐺"),
        ("el perro,las manzanas,los leones,unos peces,pajaro", "🐶🍎🦁🐟🐦"),
        ("l’éléphant,les chevaux,du pain,des œufs", "🐘🐴🍞🥚"),
        ("der Hund,die Äpfel,Katzen,Kühe,Bücher", "🐶🍎🐱🐮📖"),
        ("o cão,os leões,as flores", "🐶🦁🌼"),
        ("i gatti,le mucche,l'ape", "🐱🐮🐝"),
        ("собаки,яблоки,ёж", "🐶🍎🦔"),
        ("kediler,bir elma,at", "🐱🍎🐴"),
        ("ネコ,りんご,犬", "🐱🍎🐶"),
        ("一只猫,苹果", "🐱🍎"),
        ("कुत्ते,बिल्लियाँ,सेब", "🐶🐱🍎"),
        ("الكلب,سيارات,تُفَّاحَة", "🐶🚗🍎"),
        ("dog,gato,Pferd,vache,рыба", "🐶🐱🐴🐮🐟"),
    ] {
        let mut maker = typed(words);
        maker.press("data-action", "suggest");
        maker.press("data-action", "addPictures");
        let second_cards = maker.model.draft().rows.iter().map(|row| row.set.faces[1].text.as_str());
        assert_eq!(String::from_iter(second_cards), pictures, "{words}");
    }
}

#[test]
fn a_word_that_may_mean_something_else_gets_no_picture_unasked() {
    for (rows, after) in [
        ("pain,joy,fear", "pain= joy= fear="),
        ("dog,cat,ape,at", "dog=🐶 cat=🐱 ape= at="),
        ("gato,perro,burro,papá,red,pie", "gato=🐱 perro=🐶 burro= papá= red= pie=🦶"),
        ("bat,glove,helmet", "bat= glove= helmet="),
        ("bat,owl,fox", "bat=🦇 owl=🦉 fox=🦊"),
        ("red,blue,orange", "red=#e11d1d blue=#1d5fe1 orange=#fb8500"),
        ("apple,pear,orange", "apple=🍎 pear=🍐 orange=🍊"),
        ("Turkey=Ankara,France=Paris,Peru=Lima", "Turkey=Ankara France=Paris Peru=Lima"),
        ("sun=moon,bat=murciélago", "sun=moon 🦇/bat=murciélago"),
    ] {
        assert_eq!(suggested(typed(rows)), after);
    }
    let mut dutch = typed("kat,hond,rat");
    dutch.set(Field::SideLanguage(0), "nl");
    assert_eq!(suggested(dutch), "kat= hond= rat=");
}

#[test]
fn suggestions_take_the_place_of_nothing_but_a_words_copy() {
    let mut maker = typed("dog=dog,cat=gato,fish=🎣,owl=búho");
    maker.give_pictures(Some(Slot::Face { row: 3, side: 1 }), &["mine.svg"]);
    assert_eq!(suggested(maker), "dog=🐶 🐱/cat=gato fish=🎣 owl=búho");
}

#[test]
fn each_suggestion_is_declined_or_changed_and_one_undo_takes_all_back() {
    let mut maker = typed("dog,cat,owl,Rex");
    maker.press("data-action", "suggest");
    maker.set(Field::Dialog(Control::Suggestion(1)), "false");
    maker.press("id", "find-2-1");
    maker.press("data-picture", "owl");
    maker.press("id", "find-3-1");
    maker.press("data-picture", "🦖");
    assert_eq!(maker.rows(), "dog= cat= owl= Rex=");
    maker.press("data-action", "addPictures");
    maker.send(Msg::AddSuggested);
    assert_eq!((maker.rows().as_str(), maker.notice()), ("dog=🐶 cat= owl=owl Rex=🦖", "Pictures added: 3."));
    maker.accept_notice();
    assert_eq!((maker.rows().as_str(), maker.model.draft().media.len()), ("dog= cat= owl= Rex=", 0));
}
