use std::rc::Rc;

use memory_match_game::modes::Mode;
use memory_match_maker::draft::Kind;
use memory_match_maker::model::{Dialog, Field, Key, Msg, Slot};

use crate::stand_in::{ANIMALS, Maker, picture};

#[test]
fn a_table_is_typed_and_ordered_by_keyboard() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::Key { row: 2, side: 1, key: Key::Next });
    assert_eq!(maker.focus, "cell-3-0");
    maker.write(3, 0, "cow");
    maker.send(Msg::Key { row: 3, side: 0, key: Key::Next });
    assert_eq!(maker.texts("id", "remarks"), [""; 0], "a row being typed is not yet a problem");
    maker.write(3, 1, "vaca");
    maker.send(Msg::Key { row: 3, side: 1, key: Key::MoveUp });
    assert_eq!((maker.rows().as_str(), maker.focus.as_str()), ("dog=perro cat=gato cow=vaca bird=pájaro", "cell-2-1"));
    maker.send(Msg::AddRow);
    maker.send(Msg::Key { row: 4, side: 0, key: Key::Erase });
    assert_eq!((maker.model.draft().rows.len(), maker.focus.as_str()), (4, "cell-3-1"));
}

#[test]
fn every_change_is_undone_and_redone_as_one_step() {
    let mut maker = Maker::with(ANIMALS);
    let changes: [fn(&mut Maker); 8] = [
        |maker| ["h", "ho", "hound"].into_iter().for_each(|text| maker.write(0, 0, text)),
        |maker| maker.send(Msg::SwapSides),
        |maker| maker.send(Msg::Move { from: 0, to: 2 }),
        |maker| {
            maker.give(Some(Slot::Face { row: 1, side: 0 }), &[("bird.svg", &picture(1)), ("dog.svg", &picture(2))])
        },
        |maker| maker.send(Msg::DeleteRow(1)),
        |maker| maker.set(Field::Triples, "true"),
        |maker| maker.set(Field::Theme, "candy"),
        |maker| maker.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]),
    ];
    let mut states = vec![maker.model.state.clone()];
    for change in changes {
        change(&mut maker);
        assert_ne!(Some(&maker.model.state), states.last());
        states.push(maker.model.state.clone());
    }
    for state in states.iter().rev().skip(1) {
        maker.send(Msg::Undo);
        assert_eq!(&maker.model.state, state);
    }
    for state in &states[1..] {
        maker.send(Msg::Redo);
        assert_eq!(&maker.model.state, state);
    }
}

#[test]
fn two_columns_can_be_pasted_one_after_the_other() {
    let mut maker = Maker::with("");
    maker.send(Msg::AddRow);
    maker.send(Msg::PasteCells { row: 0, side: 0, text: "dog\r\ncat\r\n".into() });
    maker.send(Msg::PasteCells { row: 0, side: 1, text: "perro\r\ngato\r\nvaca\r\n".into() });
    assert_eq!(maker.rows(), "dog=perro cat=gato =vaca");
}

#[test]
fn a_repeat_names_its_row_and_can_be_gone_to() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::AddRow);
    maker.send(Msg::Move { from: 3, to: 0 });
    maker.write(3, 0, "cat");
    maker.write(3, 1, "gato");
    maker.send(Msg::NextProblem);
    assert_eq!(maker.focus, "cell-3-0");
    assert_eq!(maker.texts("id", "remarks-3"), ["The same as row 3, so it is left out."]);
}

#[test]
fn pictures_fill_a_side_downwards_and_leave_with_their_last_card() {
    let mut maker = Maker::with(ANIMALS);
    let slot = Slot::Face { row: 2, side: 1 };
    maker.give(Some(slot), &[("bad.svg", b"no picture"), ("a.svg", &picture(1)), ("b.svg", &picture(2))]);
    assert!(maker.notice().starts_with("bad.svg cannot go on a card"), "{}", maker.notice());
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro =a.svg =b.svg");

    maker.send(Msg::Open(Dialog::Row(3)));
    maker.set(Field::Credit { row: 3, side: 1, kind: Kind::Picture }, "Ada");
    assert_eq!(maker.model.draft().media["a.svg"].credit, "Ada");
    maker.send(Msg::Detach(Slot::Face { row: 3, side: 1 }, Kind::Picture));
    assert_eq!(Vec::from_iter(maker.model.draft().media.keys()), ["b.svg"]);
}

#[test]
fn the_card_back_goes_with_the_theme_and_modes_exclude_each_other() {
    let mut maker = Maker::with(ANIMALS);
    maker.set(Field::Tab, "settings");
    maker.give(Some(Slot::Back), &[("logo.svg", &picture(1))]);
    maker.set(Field::Theme, "meadow");
    assert!(maker.model.draft().choices.back().is_some());
    maker.send(Msg::Detach(Slot::Back, Kind::Picture));
    maker.set(Field::Theme, "dusk");
    assert_eq!(maker.model.draft().choices.back(), None);

    for mode in [Mode::Countdown, Mode::Preview, Mode::Relaxed] {
        maker.set(Field::PlayMode(mode), "true");
    }
    assert_eq!(maker.model.draft().choices.modes("/options/mode"), [Mode::Preview, Mode::Relaxed]);
}

#[test]
fn a_reload_keeps_the_draft_and_a_list_that_was_not_read_yet() {
    let mut maker = Maker::with(ANIMALS);
    maker.give(Some(Slot::Face { row: 0, side: 0 }), &[("dog.svg", &picture(1))]);
    maker.set(Field::Title, "Pets");
    maker.set(Field::Language, "ar");
    maker.is_slow = true;
    maker.set(Field::List, "cow,vaca");
    maker.is_slow = false;
    maker.reload();
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro cow=vaca");
    assert_eq!((maker.model.draft().about.title.as_str(), maker.model.draft().media.len()), ("Pets", 1));
    assert!(maker.model.strings.right_to_left);
}

#[test]
fn without_storage_it_says_so_and_warns_before_leaving() {
    let mut maker = Maker::with(ANIMALS);
    assert!(!maker.model.would_lose_work());
    maker.send(Msg::Stored(false));
    assert!(maker.model.would_lose_work());
    assert!(maker.texts("role", "alert")[0].starts_with("This browser cannot save your draft."));
}

#[test]
fn a_keystroke_in_a_long_table_builds_one_group_of_rows_again() {
    let mut maker = Maker::with(&(0..1_000).map(|n| format!("word {n}\tmot {n}\n")).collect::<String>());
    assert_eq!((maker.texts("data-row", "").len(), maker.texts("id", "cell-").len()), (1_000, 40));
    let groups =
        |maker: &mut Maker| maker.page().children[1].children[0].children[5].children[2].children[1..].to_vec();
    let before = groups(&mut maker);
    maker.write(500, 0, "changed");
    let rebuilt = before.iter().zip(groups(&mut maker)).filter(|(old, new)| !Rc::ptr_eq(old, new)).count();
    assert_eq!((before.len(), rebuilt), (50, 1));
}
