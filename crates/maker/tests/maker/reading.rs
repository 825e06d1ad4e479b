use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Field, Guess, Msg, Slot};

use crate::stand_in::{ANIMALS, Maker, picture};

#[test]
fn rows_follow_the_list_until_the_table_is_changed() {
    let mut maker = Maker::with("dog,perro\ncat,gato");
    maker.set(Field::List, "");
    assert_eq!(maker.rows(), "");
    maker.set(Field::List, "dog,chien\ncat,chat");
    assert_eq!(maker.rows(), "dog=chien cat=chat");

    maker.write(0, 1, "Hund");
    assert_eq!(maker.model.state.source.input.text, "");
    maker.set(Field::List, "cow,vache");
    assert_eq!(maker.rows(), "dog=Hund cat=chat cow=vache");
}

#[test]
fn a_slow_reading_of_an_older_list_is_thrown_away() {
    let mut maker = Maker::with(ANIMALS);
    maker.is_slow = true;
    for list in ["a,1\nb,2", "", "c,3\nd,4"] {
        maker.set(Field::List, list);
    }
    maker.send(Msg::Download(Export::Csv));
    maker.is_slow = false;
    maker.finish_job();
    assert_eq!(maker.rows(), "c=3 d=4");
    assert_eq!(maker.downloads, ["memory-game.csv"]);
}

#[test]
fn each_guess_can_be_overruled() {
    let mut maker = Maker::with("dog,perro,chien\ncat,gato,chat\ncow,vaca,vache");
    maker.set(Field::Reading(Guess::Column(1)), "3");
    assert_eq!(maker.rows(), "dog=chien cat=chat cow=vache");
    maker.set(Field::Reading(Guess::Column(0)), "3");
    assert_eq!(maker.rows(), "chien=dog chat=cat vache=cow");
    maker.set(Field::Reading(Guess::Header), "true");
    assert_eq!(maker.rows(), "chat=cat vache=cow");

    let mut maker = Maker::with("one~uno/two~dos");
    maker.set(Field::Reading(Guess::Separator), "other");
    maker.set(Field::Reading(Guess::OtherSeparator), "~");
    maker.set(Field::Reading(Guess::RowSeparator), "/");
    assert_eq!(maker.rows(), "one=uno two=dos");
}

#[test]
fn a_half_row_stays_in_its_place_to_be_mended() {
    let mut maker = Maker::with("dog,perro\ncat,\nbird,pájaro\ndog,perro");
    assert_eq!(maker.rows(), "dog=perro cat= bird=pájaro");
    assert_eq!(maker.texts("id", "remarks-1"), ["A card is empty. Fill it in, or this row is left out."]);
    assert_eq!(maker.texts("class", "notes"), ["Line 4: Left out, as it repeats line 1."]);
    assert_eq!(maker.texts("data-row", "").len(), 2);
    maker.write(1, 1, "gato");
    assert_eq!((maker.texts("id", "remarks").len(), maker.texts("data-row", "").len()), (0, 3));
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_draft_as_it_was() {
    let mut maker = Maker::with(ANIMALS);
    let before = maker.model.state.clone();
    maker.give(None, &[("words.pdf", b"%PDF-1.7\n")]);
    assert!(maker.notice().starts_with("words.pdf could not be used. A PDF"), "{}", maker.notice());
    maker.give(None, &[("empty.csv", b"")]);
    assert!(maker.notice().starts_with("empty.csv could not be used."), "{}", maker.notice());
    assert_eq!(maker.model.state, before);
}

#[test]
fn cancelling_or_a_second_crash_leaves_the_draft_as_it_was() {
    for ends in [vec![Msg::Cancel], vec![Msg::Crashed; 2]] {
        let mut maker = Maker::with(ANIMALS);
        let before = maker.model.state.clone();
        maker.is_slow = true;
        maker.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]);
        assert_eq!(maker.texts("data-action", "cancel"), ["Cancel"]);
        ends.into_iter().for_each(|end| maker.send(end));
        maker.finish_job();
        assert_eq!((&maker.model.state, &maker.model.running), (&before, &None));
    }
}

#[test]
fn whatever_a_crashed_worker_was_doing_is_done_by_a_new_one() {
    let tasks: [fn(&mut Maker); 4] = [
        |maker| maker.set(Field::List, "one,uno\ntwo,dos"),
        |maker| maker.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]),
        |maker| maker.give(Some(Slot::Face { row: 0, side: 0 }), &[("a.svg", &picture(1)), ("b.svg", &picture(2))]),
        |maker| maker.send(Msg::Download(Export::PAGE)),
    ];
    for task in tasks {
        let [undisturbed, crashed] = [false, true].map(|crashes| {
            let mut maker = Maker::with(ANIMALS);
            maker.is_slow = crashes;
            task(&mut maker);
            while crashes && maker.model.running.is_some() {
                maker.send(Msg::Crashed);
                maker.finish_job();
            }
            (maker.model.state.clone(), maker.notice().to_owned(), maker.downloads)
        });
        assert_eq!(crashed, undisturbed);
    }
}

#[test]
fn a_worker_that_dies_while_idle_is_replaced_without_a_word() {
    let mut maker = Maker::with(ANIMALS);
    maker.send(Msg::Crashed);
    assert_eq!((maker.notice(), maker.workers_started), ("", 0));
    maker.download(Export::PAGE);
    assert_eq!(maker.workers_started, 1);
}

#[test]
fn a_list_that_crashes_every_worker_stays_in_its_box() {
    let mut maker = Maker::with("");
    maker.is_slow = true;
    maker.set(Field::List, ANIMALS);
    [Msg::Crashed, Msg::Crashed].into_iter().for_each(|crash| maker.send(crash));
    assert!(maker.notice().starts_with("That could not be finished"));
    maker.send(Msg::AddRow);
    assert_eq!((maker.model.state.source.input.text.as_str(), &maker.model.running), (ANIMALS, &None));
}

#[test]
fn a_file_replaces_the_rows_and_both_can_be_kept() {
    let mut maker = Maker::with(ANIMALS);
    maker.give(None, &[("sums.csv", b"1+1,2\n2+2,4")]);
    assert_eq!(maker.rows(), "1+1=2 2+2=4");
    maker.send(Msg::KeepBoth);
    maker.set(Field::Reading(Guess::Column(0)), "2");
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro 2=1+1 4=2+2");
}

#[test]
fn loose_pictures_join_the_rows_even_under_a_name_that_is_taken() {
    let mut maker = Maker::with("");
    maker.give(None, &[("sun.svg", &picture(1)), ("moon.svg", &picture(2))]);
    maker.give(None, &[("sun.svg", &picture(3))]);
    assert_eq!((maker.model.verdict.playable.len(), maker.model.draft().media.len()), (3, 3));
}

#[test]
fn pictures_that_a_list_names_can_be_dropped_afterwards() {
    let mut maker = Maker::with("sun,sun.svg\nmoon,moon.svg");
    assert!(maker.texts("class", "problem")[0].contains("sun.svg is missing"));
    maker.give(None, &[("sun.svg", &picture(1)), ("moon.svg", &picture(2))]);
    assert_eq!(maker.texts("class", "problem"), [""; 0]);
    assert_eq!((maker.model.draft().rows.len(), maker.model.draft().media.len()), (2, 2));
}

#[test]
fn every_example_opens_as_a_game() {
    let mut maker = Maker::with("");
    let examples = maker.texts("data-example", "").len();
    assert!(examples >= 4);
    for example in 0..examples {
        maker.send(Msg::Example(example));
        assert!(maker.model.verdict.playable.len() >= 4 && maker.model.verdict.faults.is_empty());
        assert_eq!(maker.model.state.source.input.text, "");
    }
}
