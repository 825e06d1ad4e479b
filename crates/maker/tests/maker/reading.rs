use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Field, Guess, Msg};

use crate::desk::{ANIMALS, Desk, picture};

#[test]
fn rows_follow_the_list_until_the_table_is_changed() {
    let mut desk = Desk::with("dog,perro\ncat,gato");
    desk.set(Field::List, "");
    assert_eq!(desk.rows(), "");
    desk.set(Field::List, "dog,chien\ncat,chat");
    assert_eq!(desk.rows(), "dog=chien cat=chat");

    desk.write(0, 1, "Hund");
    assert_eq!(desk.model.state.source.input.text, "");
    desk.set(Field::List, "cow,vache");
    assert_eq!(desk.rows(), "dog=Hund cat=chat cow=vache");
}

#[test]
fn a_slow_reading_of_an_older_list_is_thrown_away() {
    let mut desk = Desk::with(ANIMALS);
    desk.is_slow = true;
    for list in ["a,1\nb,2", "", "c,3\nd,4"] {
        desk.set(Field::List, list);
    }
    desk.send(Msg::Download(Export::Csv));
    desk.is_slow = false;
    desk.finish_job();
    assert_eq!(desk.rows(), "c=3 d=4");
    assert_eq!(desk.downloads, ["memory-game.csv"]);
}

#[test]
fn each_guess_can_be_overruled() {
    let mut desk = Desk::with("dog,perro,chien\ncat,gato,chat\ncow,vaca,vache");
    desk.set(Field::Reading(Guess::Column(1)), "3");
    assert_eq!(desk.rows(), "dog=chien cat=chat cow=vache");
    desk.set(Field::Reading(Guess::Column(0)), "3");
    assert_eq!(desk.rows(), "chien=dog chat=cat vache=cow");
    desk.set(Field::Reading(Guess::Header), "true");
    assert_eq!(desk.rows(), "chat=cat vache=cow");

    let mut desk = Desk::with("one~uno/two~dos");
    desk.set(Field::Reading(Guess::Separator), "other");
    desk.set(Field::Reading(Guess::OtherSeparator), "~");
    desk.set(Field::Reading(Guess::RowSeparator), "/");
    assert_eq!(desk.rows(), "one=uno two=dos");
}

#[test]
fn a_half_row_stays_in_its_place_to_be_mended() {
    let mut desk = Desk::with("dog,perro\ncat,\nbird,pájaro\ndog,perro");
    assert_eq!(desk.rows(), "dog=perro cat= bird=pájaro");
    assert_eq!(desk.texts("id", "remarks-1"), ["A card is empty. Fill it in, or this row is left out."]);
    assert_eq!(desk.texts("class", "notes"), ["Line 4: Left out, as it repeats line 1."]);
    assert_eq!(desk.texts("data-row", "").len(), 2);
    desk.write(1, 1, "gato");
    assert_eq!((desk.texts("id", "remarks").len(), desk.texts("data-row", "").len()), (0, 3));
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_draft_as_it_was() {
    let mut desk = Desk::with(ANIMALS);
    let before = desk.model.state.clone();
    desk.give(None, &[("words.pdf", b"%PDF-1.7\n")]);
    assert!(desk.notice().starts_with("words.pdf could not be used. A PDF"), "{}", desk.notice());
    desk.give(None, &[("empty.csv", b"")]);
    assert!(desk.notice().starts_with("empty.csv could not be used."), "{}", desk.notice());
    assert_eq!(desk.model.state, before);
}

#[test]
fn cancelling_or_a_crash_leaves_the_draft_as_it_was() {
    for end in [Msg::Cancel, Msg::Crashed] {
        let mut desk = Desk::with(ANIMALS);
        let before = desk.model.state.clone();
        desk.is_slow = true;
        desk.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]);
        assert_eq!(desk.texts("data-action", "cancel"), ["Cancel"]);
        desk.send(end);
        desk.finish_job();
        assert_eq!((&desk.model.state, &desk.model.running), (&before, &None));
    }
}

#[test]
fn a_file_replaces_the_rows_and_both_can_be_kept() {
    let mut desk = Desk::with(ANIMALS);
    desk.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]);
    assert_eq!(desk.rows(), "1+1=2 2+2=4");
    desk.send(Msg::KeepBoth);
    desk.set(Field::Reading(Guess::Column(0)), "2");
    assert_eq!(desk.rows(), "dog=perro cat=gato bird=pájaro 2=1+1 4=2+2");
}

#[test]
fn loose_pictures_join_the_rows_even_under_a_name_that_is_taken() {
    let mut desk = Desk::with("");
    desk.give(None, &[("sun.svg", &picture(1)), ("moon.svg", &picture(2))]);
    desk.give(None, &[("sun.svg", &picture(3))]);
    assert_eq!((desk.model.verdict.playable.len(), desk.model.draft().media.len()), (3, 3));
}

#[test]
fn pictures_that_a_list_names_can_be_dropped_afterwards() {
    let mut desk = Desk::with("sun,sun.svg\nmoon,moon.svg");
    assert!(desk.texts("class", "problem")[0].contains("sun.svg is missing"));
    desk.give(None, &[("sun.svg", &picture(1)), ("moon.svg", &picture(2))]);
    assert_eq!(desk.texts("class", "problem"), [""; 0]);
    assert_eq!((desk.model.draft().rows.len(), desk.model.draft().media.len()), (2, 2));
}

#[test]
fn every_example_opens_as_a_game() {
    let mut desk = Desk::with("");
    let examples = desk.texts("data-example", "").len();
    assert!(examples >= 4);
    for example in 0..examples {
        desk.send(Msg::Example(example));
        assert!(desk.model.verdict.playable.len() >= 4 && desk.model.verdict.faults.is_empty());
        assert_eq!(desk.model.state.source.input.text, "");
    }
}
