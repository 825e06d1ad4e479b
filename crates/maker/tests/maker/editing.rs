use std::rc::Rc;

use memory_match_game::modes::Mode;
use memory_match_maker::draft::Kind;
use memory_match_maker::model::{Dialog, Field, Key, Msg, Slot};

use crate::desk::{ANIMALS, Desk, picture};

#[test]
fn a_table_is_typed_and_ordered_by_keyboard() {
    let mut desk = Desk::with(ANIMALS);
    desk.send(Msg::Key { row: 2, side: 1, key: Key::Next });
    assert_eq!(desk.focus, "cell-3-0");
    desk.write(3, 0, "cow");
    desk.send(Msg::Key { row: 3, side: 0, key: Key::Next });
    assert_eq!(desk.texts("id", "remarks"), [""; 0], "a row being typed is not yet a problem");
    desk.write(3, 1, "vaca");
    desk.send(Msg::Key { row: 3, side: 1, key: Key::MoveUp });
    assert_eq!((desk.rows().as_str(), desk.focus.as_str()), ("dog=perro cat=gato cow=vaca bird=pájaro", "cell-2-1"));
    desk.send(Msg::AddRow);
    desk.send(Msg::Key { row: 4, side: 0, key: Key::Erase });
    assert_eq!((desk.model.draft().rows.len(), desk.focus.as_str()), (4, "cell-3-1"));
}

#[test]
fn every_change_is_undone_and_redone_as_one_step() {
    let mut desk = Desk::with(ANIMALS);
    let changes: [fn(&mut Desk); 9] = [
        |desk| ["h", "ho", "hound"].into_iter().for_each(|text| desk.write(0, 0, text)),
        |desk| desk.send(Msg::SwapSides),
        |desk| desk.send(Msg::Move { from: 0, to: 2 }),
        |desk| desk.give(Some(Slot::Face { row: 1, side: 0 }), &[("bird.svg", &picture(1)), ("dog.svg", &picture(2))]),
        |desk| desk.send(Msg::DeleteRow(1)),
        |desk| desk.set(Field::Triples, "true"),
        |desk| desk.set(Field::Theme, "candy"),
        |desk| desk.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]),
        |desk| desk.send(Msg::New),
    ];
    let mut states = vec![desk.model.state.clone()];
    for change in changes {
        change(&mut desk);
        assert_ne!(Some(&desk.model.state), states.last());
        states.push(desk.model.state.clone());
    }
    for state in states.iter().rev().skip(1) {
        desk.send(Msg::Undo);
        assert_eq!(&desk.model.state, state);
    }
    for state in &states[1..] {
        desk.send(Msg::Redo);
        assert_eq!(&desk.model.state, state);
    }
}

#[test]
fn two_columns_can_be_pasted_one_after_the_other() {
    let mut desk = Desk::with("");
    desk.send(Msg::AddRow);
    desk.send(Msg::PasteCells { row: 0, side: 0, text: "dog\r\ncat\r\n".into() });
    desk.send(Msg::PasteCells { row: 0, side: 1, text: "perro\r\ngato\r\nvaca\r\n".into() });
    assert_eq!(desk.rows(), "dog=perro cat=gato =vaca");
}

#[test]
fn a_repeat_names_its_row_and_can_be_gone_to() {
    let mut desk = Desk::with(ANIMALS);
    desk.send(Msg::AddRow);
    desk.send(Msg::Move { from: 3, to: 0 });
    desk.write(3, 0, "cat");
    desk.write(3, 1, "gato");
    desk.send(Msg::NextProblem);
    assert_eq!(desk.focus, "cell-3-0");
    assert_eq!(desk.texts("id", "remarks-3"), ["The same as row 3, so it is left out."]);
}

#[test]
fn pictures_fill_a_side_downwards_and_leave_with_their_last_card() {
    let mut desk = Desk::with(ANIMALS);
    let slot = Slot::Face { row: 2, side: 1 };
    desk.give(Some(slot), &[("bad.svg", b"no picture"), ("a.svg", &picture(1)), ("b.svg", &picture(2))]);
    assert!(desk.notice().starts_with("bad.svg cannot go on a card"), "{}", desk.notice());
    assert_eq!(desk.rows(), "dog=perro cat=gato bird=pájaro =a.svg =b.svg");

    desk.send(Msg::Open(Dialog::Row(3)));
    desk.set(Field::Credit { row: 3, side: 1, kind: Kind::Picture }, "Ada");
    assert_eq!(desk.model.draft().media["a.svg"].credit, "Ada");
    desk.send(Msg::Detach(Slot::Face { row: 3, side: 1 }, Kind::Picture));
    assert_eq!(Vec::from_iter(desk.model.draft().media.keys()), ["b.svg"]);
}

#[test]
fn the_card_back_goes_with_the_theme_and_modes_exclude_each_other() {
    let mut desk = Desk::with(ANIMALS);
    desk.set(Field::Tab, "settings");
    desk.give(Some(Slot::Back), &[("logo.svg", &picture(1))]);
    desk.set(Field::Theme, "meadow");
    assert!(desk.model.draft().choices.back().is_some());
    desk.send(Msg::Detach(Slot::Back, Kind::Picture));
    desk.set(Field::Theme, "dusk");
    assert_eq!(desk.model.draft().choices.back(), None);

    for mode in [Mode::Countdown, Mode::Preview, Mode::Relaxed] {
        desk.set(Field::PlayMode(mode), "true");
    }
    assert_eq!(desk.model.draft().choices.modes("/options/mode"), [Mode::Preview, Mode::Relaxed]);
}

#[test]
fn a_reload_keeps_the_draft_and_a_list_that_was_not_read_yet() {
    let mut desk = Desk::with(ANIMALS);
    desk.give(Some(Slot::Face { row: 0, side: 0 }), &[("dog.svg", &picture(1))]);
    desk.set(Field::Title, "Pets");
    desk.set(Field::Language, "ar");
    desk.is_slow = true;
    desk.set(Field::List, "cow,vaca");
    desk.is_slow = false;
    desk.reload();
    assert_eq!(desk.rows(), "dog=perro cat=gato bird=pájaro cow=vaca");
    assert_eq!((desk.model.draft().about.title.as_str(), desk.model.draft().media.len()), ("Pets", 1));
    assert!(desk.model.strings.right_to_left);
}

#[test]
fn without_storage_it_says_so_and_warns_before_leaving() {
    let mut desk = Desk::with(ANIMALS);
    assert!(!desk.model.would_lose_work());
    desk.send(Msg::Stored(false));
    assert!(desk.model.would_lose_work());
    assert!(desk.texts("role", "alert")[0].starts_with("This browser cannot save your draft."));
}

#[test]
fn a_keystroke_in_a_long_table_builds_one_group_of_rows_again() {
    let mut desk = Desk::with(&(0..1_000).map(|n| format!("word {n}\tmot {n}\n")).collect::<String>());
    assert_eq!((desk.texts("data-row", "").len(), desk.texts("id", "cell-").len()), (1_000, 40));
    let groups = |desk: &mut Desk| desk.page().children[1].children[0].children[3].children[1].children[1..].to_vec();
    let before = groups(&mut desk);
    desk.write(500, 0, "changed");
    let rebuilt = before.iter().zip(groups(&mut desk)).filter(|(old, new)| !Rc::ptr_eq(old, new)).count();
    assert_eq!((before.len(), rebuilt), (50, 1));
}
