//! How a list or a file was read stays changeable, whatever has happened since.

use memory_match_maker::model::{Field, Guess, Msg, Slot};

use crate::stand_in::Maker;

const THREE: &str = "dog,perro,chien\ncat,gato,chat\ncow,vaca,vache\nhen,gallina,poule";

#[test]
fn a_lists_pictures_find_their_rows_after_an_edit_a_reload_or_a_backup() {
    let meanwhile: [fn(&mut Maker); 4] = [
        |_| {},
        Maker::reload,
        |maker| maker.set(Field::List, "a,b\nc,d"),
        |maker| {
            maker.set(Field::List, "a,b\nc,d");
            let game = maker.download(memory_match_maker::jobs::Export::PAGE);
            maker.give(None, &[("game.html", &game)]);
        },
    ];
    for (case, meanwhile) in meanwhile.into_iter().enumerate() {
        let mut maker = Maker::with("");
        maker.give(None, &[("list.csv", b"snu,sun.svg\nmoon,Moon.svg")]);
        maker.write(0, 0, "sun");
        meanwhile(&mut maker);
        let rows = maker.model.draft().rows.len();
        maker.give_pictures(None, &["sun.svg", "moon.svg"]);
        assert!(maker.rows().starts_with("sun=sun"), "{case}: {}", maker.rows());
        assert_eq!((maker.model.verdict.playable.len(), maker.model.draft().rows.len()), (rows, rows), "{case}");
    }
}

#[test]
fn a_guess_changes_after_a_reload_and_keeps_what_was_done_by_hand() {
    let mut maker = Maker::with("");
    maker.give(None, &[("words.csv", THREE.as_bytes())]);
    maker.write(0, 0, "hound");
    maker.give_pictures(Some(Slot::Face { row: 1, side: 0 }), &["cat.svg"]);
    [Msg::DeleteRow(2), Msg::Move { from: 2, to: 0 }, Msg::AddRow].into_iter().for_each(|change| maker.send(change));
    maker.write(3, 0, "own");
    maker.reload();
    maker.guess(Guess::Column(1), "3");
    assert_eq!((maker.rows().as_str(), maker.notice()), ("hen=poule hound=chien cat=chat own=", ""));
    maker.guess(Guess::Column(0), "3");
    assert_eq!(maker.rows(), "poule=hen chien=hound chat=cat own=");
    assert!(maker.model.draft().face(2, 1).unwrap().image.is_some());
}

#[test]
fn a_correction_is_not_carried_to_another_columns_word() {
    let mut maker = Maker::with(THREE);
    maker.write(0, 1, "el perro");
    maker.guess(Guess::Column(1), "3");
    assert!(maker.rows().starts_with("dog=chien ") && maker.notice().starts_with("Some of your changes"));
    maker.send(Msg::Undo);
    assert!(maker.rows().starts_with("dog=el perro cat=gato"));
}

#[test]
fn swapped_sides_and_chosen_languages_hold_for_a_new_reading_and_for_added_rows() {
    let mut maker = Maker::with(THREE);
    maker.send(Msg::SwapSides);
    maker.set(Field::SideLanguage(0), "es");
    maker.guess(Guess::Header, "true");
    maker.set(Field::List, "cerdo,pig\npato,duck");
    maker.send(Msg::Paste("oso,bear\nlobo,wolf".into()));
    assert_eq!(maker.rows(), "gato=cat vaca=cow gallina=hen cerdo=pig pato=duck oso=bear lobo=wolf");
    assert!(maker.model.draft().rows.iter().all(|row| row.set.faces[0].lang == "es"));
}

#[test]
fn an_earlier_source_is_chosen_and_read_again_after_a_second_drop() {
    let mut maker = Maker::with(THREE);
    maker.give_pictures(None, &["sun.svg"]);
    maker.set(Field::Source, "1");
    maker.guess(Guess::Header, "true");
    assert_eq!(maker.rows(), "cat=gato cow=vaca hen=gallina sun=sun");
}

#[test]
fn its_name_holds_for_every_batch_through_typing_at_once_and_a_reload() {
    let mut maker = Maker::with("");
    maker.give_pictures(None, &["a.svg", "b.svg"]);
    maker.give_pictures(None, &["c.svg"]);
    maker.is_slow = true;
    maker.guess(Guess::Names, "true");
    maker.write(0, 1, "Rex");
    maker.finish_jobs();
    maker.give_pictures(None, &["d.svg"]);
    let texts = |maker: &Maker| {
        Vec::from_iter(maker.model.draft().rows.iter().map(|row| row.set.faces[1].text.clone())).join(",")
    };
    assert_eq!(texts(&maker), "Rex,b,c,d");
    assert_eq!(maker.model.draft().face(0, 1).unwrap().image, None);
    maker.reload();
    maker.guess(Guess::Names, "false");
    assert_eq!((texts(&maker).as_str(), maker.model.verdict.playable.len()), ("Rex,,,", 4));
}

#[test]
fn an_empty_sheet_leaves_the_picker_and_the_offer_to_keep_both() {
    let mut maker = Maker::with(THREE);
    let table = |rows: &str| format!("<table>{rows}</table>");
    let sheets =
        [table("<tr><td>a<td>1<tr><td>b<td>2"), table("<tr><td>Front<td>Back"), table("<tr><td>c<td>3<tr><td>d<td>4")];
    maker.give(None, &[("weeks.html", format!("<html>{}", sheets.concat()).as_bytes())]);
    maker.guess(Guess::Sheet, "2");
    assert_eq!(maker.rows(), "");
    maker.guess(Guess::Sheet, "3");
    assert_eq!(maker.texts("data-action", "keepBoth"), ["Keep both"]);
    maker.send(Msg::KeepBoth);
    assert_eq!(maker.rows(), "dog=perro cat=gato cow=vaca hen=gallina c=3 d=4");
}

#[test]
fn pictures_that_are_dropped_while_their_list_is_being_read_find_its_rows() {
    let mut maker = Maker::with("");
    maker.is_slow = true;
    maker.give(None, &[("list.csv", b"sun,sun.svg\nmoon,moon.svg")]);
    maker.give_pictures(None, &["sun.svg", "moon.svg"]);
    maker.finish_jobs();
    assert_eq!((maker.rows().as_str(), maker.model.draft().media.len()), ("sun=sun moon=moon", 2));
}

#[test]
fn pictures_that_the_list_does_not_name_are_offered_as_rows() {
    let mut maker = Maker::with("sun,sun.svg\ncat,gato");
    maker.give_pictures(None, &["sun.svg", "moon.svg"]);
    assert_eq!(maker.notice(), "The list does not name these, so they were not added: moon.svg");
    maker.accept_notice();
    assert_eq!(maker.rows(), "sun=sun cat=gato moon=moon");
}

#[test]
fn third_cards_that_were_removed_stay_away() {
    let mut maker = Maker::with(THREE);
    maker.guess(Guess::Column(2), "3");
    maker.set(Field::Triples, "false");
    maker.guess(Guess::Header, "true");
    assert_eq!(maker.rows(), "cat=gato cow=vaca hen=gallina");
}
