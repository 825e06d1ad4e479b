//! Several games, kept side by side.

use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Control, Dialog, Field, Msg, Saved};
use memory_match_maker::share::Shared;

use crate::stand_in::{ANIMALS, Maker};
use crate::units::units;

fn add(maker: &mut Maker, title: &str, list: &str) {
    maker.send(Msg::New);
    maker.set(Field::List, list);
    maker.set(Field::Title, title);
}

fn two_games() -> Maker {
    let mut maker = Maker::with("");
    add(&mut maker, "Pets", ANIMALS);
    add(&mut maker, "Sums", "1+1,2\n2+2,4");
    maker
}

fn games(maker: &mut Maker) -> Vec<String> {
    maker.send(Msg::Open(Dialog::Library));
    let mut titles = maker.values("data-game");
    titles.sort();
    titles.dedup();
    titles
}

fn open(maker: &mut Maker, title: &str) {
    maker.send(Msg::Open(Dialog::Library));
    maker.press("data-game", title);
}

/// Another window, opened on what this one has stored.
fn window_on(saved: &Saved) -> Maker {
    Maker::restored(&[("draft".into(), saved.encode())].into())
}

#[test]
fn games_are_opened_copied_and_deleted_and_outlive_a_reload() {
    let mut maker = two_games();
    maker.send(Msg::Open(Dialog::Library));
    maker.press("aria-label", "Copy Pets");
    maker.press("aria-label", "Delete Sums");
    maker.accept_notice();
    maker.press("aria-label", "Delete Pets");
    maker.reload();
    assert_eq!(games(&mut maker), ["Pets (copy)", "Sums"]);
    open(&mut maker, "Pets (copy)");
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro");
    maker.send(Msg::Undo);
    assert_eq!(maker.model.draft().about.title, "Pets (copy)");
}

#[test]
fn a_file_that_is_still_being_read_does_not_land_in_another_game() {
    let mut maker = two_games();
    maker.is_slow = true;
    maker.give(None, &[("late.csv", b"a,b\nc,d")]);
    open(&mut maker, "Pets");
    maker.finish_jobs();
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro");
}

#[test]
fn two_windows_on_different_games_both_keep_their_work() {
    let start = two_games().model.saved();
    let (mut one, mut other) = (window_on(&start), window_on(&start));
    one.write(0, 1, "two");
    add(&mut one, "Colours", "red,rojo\nblue,azul");
    open(&mut other, "Pets");
    other.write(0, 1, "el perro");
    for (first, second) in [(&one, &other), (&other, &one)] {
        let mut saved = first.model.saved();
        saved.offer(second.model.saved());
        let mut joined = window_on(&saved);
        assert_eq!(games(&mut joined), ["Colours", "Pets", "Sums"]);
        for (title, first_row) in [("Pets", "dog=el perro "), ("Sums", "1+1=two ")] {
            open(&mut joined, title);
            assert!(joined.rows().starts_with(first_row) && joined.texts("class", "offer").is_empty(), "{title}");
        }
    }
}

#[test]
fn a_deletion_holds_against_an_older_copy_but_not_against_new_work() {
    for (is_edited, expected) in [(false, &["Sums"][..]), (true, &["Pets", "Sums"])] {
        let start = two_games().model.saved();
        let (mut one, mut other) = (window_on(&start), window_on(&start));
        one.send(Msg::Open(Dialog::Library));
        one.press("aria-label", "Delete Pets");
        open(&mut other, "Pets");
        if is_edited {
            other.write(0, 1, "can");
        }
        let mut saved = one.model.saved();
        saved.offer(other.model.saved());
        assert_eq!(games(&mut window_on(&saved)), expected);
    }
}

#[test]
fn a_backup_brings_every_game_with_its_pictures_to_another_device_once() {
    let mut maker = two_games();
    maker.send(Msg::New);
    maker.give_pictures(None, &["a.svg", "b.svg"]);
    maker.set(Field::Title, "Family");
    let (picture, backup) = (maker.picture_on(0, 0), maker.saved_by(Msg::BackUp));

    let mut other = Maker::with("one,uno\ntwo,dos");
    for added in [3, 0] {
        other.give(None, &[("backup.json", &backup)]);
        assert_eq!(other.notice(), format!("Games added from the backup: {added}."));
    }
    other.reload();
    assert_eq!(games(&mut other), ["Family", "Pets", "Sums", "one = uno…"]);
    open(&mut other, "Family");
    assert_eq!(other.picture_on(0, 0), picture);

    other.give(None, &[("cut.json", &backup[..backup.len() / 2])]);
    assert!(other.notice().starts_with("cut.json could not be used. It is damaged"), "{}", other.notice());
}

#[test]
fn a_pasted_link_reopens_its_game_with_its_units_formulas_and_options() {
    let mut maker = Maker::with("Unit,Term,Answer\nA,\\(x^2\\),square\nA,学校[がっこう],school\nLeçon 2,#ff0000,red");
    maker.set(Field::Title, "Mixed");
    maker.set(Field::Audience, "test");
    maker.model.set_site("https://school.example/memory-match.html");
    maker.send(Msg::Open(Dialog::Share));
    maker.set(Field::Dialog(Control::SharedUnit), "Leçon 2");
    let Some(Shared::Link { link, .. }) = maker.model.shared.clone() else { panic!("no link") };
    assert!(
        link.starts_with("https://school.example/memory-match.html#deck=") && link.ends_with("&unit=Le%C3%A7on%202")
    );
    maker.send(Msg::Close);

    let mut other = two_games();
    other.set(Field::List, &format!(" {link}\n"));
    assert_eq!((units(&other), other.rows()), (units(&maker), maker.rows()));
    assert!(other.download(Export::PAGE) == maker.download(Export::PAGE));
    assert_eq!(games(&mut other), ["Mixed", "Pets", "Sums"]);

    other.send(Msg::Close);
    other.send(Msg::Paste(link[..link.len() / 2].into()));
    assert!(other.notice().starts_with("It is damaged") && other.model.draft().about.title == "Mixed");
}
