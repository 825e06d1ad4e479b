//! Nothing is written over without a word and a way back.

use memory_match_maker::model::{Field, Msg, Saved, Slot};

use crate::stand_in::{ANIMALS, Maker, picture};

fn offers_undo(maker: &Maker) -> bool {
    maker.model.notice.iter().flat_map(|notice| &notice.actions).any(|(_, action)| *action == Msg::Undo)
}

#[test]
fn a_film_or_a_heic_among_photos_replaces_nothing() {
    for (name, bytes) in
        [("a.HEIC", &b"\0\0\0\x18ftypheic\0\0\0\0"[..]), ("a.MOV", b"\0\0\0\x14ftypqt  hdlr\0\0\0\0mhlrvide")]
    {
        let mut maker = Maker::with(ANIMALS);
        maker.give(None, &[("sun.svg", &picture(1)), (name, bytes), ("moon.svg", &picture(2))]);
        assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro moon=moon sun=sun");
        assert!(maker.texts("class", "notes")[0].contains(name));
    }
}

#[test]
fn pictures_over_pictures_and_unticking_triples_say_so() {
    let mut maker = Maker::with(ANIMALS);
    let first = Some(Slot::Face { row: 0, side: 0 });
    maker.give_pictures(first, &["a.svg"]);
    assert!(!offers_undo(&maker));
    maker.give_pictures(first, &["b.svg", "c.svg"]);
    assert!(offers_undo(&maker));

    maker.set(Field::Triples, "true");
    maker.write(0, 2, "chien");
    maker.set(Field::Triples, "false");
    assert!(offers_undo(&maker));
}

#[test]
fn what_a_file_cleared_away_comes_back_after_a_reload() {
    let mut maker = Maker::with(ANIMALS);
    maker.set(Field::Title, "Pets");
    maker.give_pictures(Some(Slot::Face { row: 0, side: 0 }), &["dog.svg"]);
    maker.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]);
    maker.reload();
    assert!(maker.texts("class", "offer")[0].starts_with("Set aside: Pets, 3 pairs"));
    maker.send(Msg::BringBack(0));
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro 1+1=2 2+2=4");
    maker.download(memory_match_maker::jobs::Export::PAGE);
}

#[test]
fn two_windows_that_went_different_ways_are_joined_without_repeats() {
    let (mut first, mut second) = (Maker::with(ANIMALS), Maker::with(ANIMALS));
    first.set(Field::List, &format!("{ANIMALS}\ncow\tvaca"));
    second.send(Msg::Paste("hen,gallina\npig,cerdo".into()));
    let mut saved = second.model.saved();
    saved.offer(Saved::decode(&first.model.saved().encode()).unwrap());
    let mut maker = Maker::restored(&[("draft".into(), saved.encode())].into());
    assert!(maker.texts("class", "offer")[0].starts_with("From another window: 4 pairs"));
    maker.send(Msg::KeepBoth);
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro cow=vaca hen=gallina pig=cerdo");
}

#[test]
fn a_slow_picture_follows_its_row_and_goes_with_it() {
    for (change, pictured) in
        [(Msg::DeleteRow(0), "cat"), (Msg::Move { from: 1, to: 2 }, "cat"), (Msg::DeleteRow(1), "")]
    {
        let mut maker = Maker::with(ANIMALS);
        maker.is_slow = true;
        maker.give_pictures(Some(Slot::Face { row: 1, side: 0 }), &["cat.svg"]);
        maker.send(change);
        maker.finish_jobs();
        let faces = maker.model.draft().rows.iter().map(|row| &row.set.faces[0]);
        assert_eq!(
            String::from_iter(faces.filter(|face| face.image.is_some()).map(|face| face.text.as_str())),
            pictured
        );
    }
}

#[test]
fn a_notice_has_its_time_and_a_failure_stays() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::DeleteRow(0));
    assert_eq!(maker.model.notice.as_ref().unwrap().lasts_ms(), Some(7_840));
    maker.give(None, &[("words.pdf", b"%PDF-1.7\n")]);
    assert_eq!(maker.model.notice.as_ref().unwrap().lasts_ms(), None);
}

#[test]
fn wrong_files_one_after_another_do_not_push_out_what_was_typed() {
    let mut maker = Maker::with(ANIMALS);
    (1..=5).for_each(|number| maker.give(None, &[("sums.csv", format!("{number}+0,{number}\n0+0,0").as_bytes())]));
    maker.reload();
    maker.send(Msg::BringBack(0));
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro 5+0=5 0+0=0");
}
