//! A library that the browser may delete, and sounds that some devices cannot play.

use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Effect, Msg, Slot};

use crate::stand_in::{ANIMALS, Maker};

fn offers_backup(maker: &mut Maker) -> bool {
    maker.values("data-action").contains(&"back-up-now".into())
}

#[test]
fn the_browser_is_asked_once_and_only_when_there_is_work() {
    let asks = |maker: &mut Maker| maker.model.update(Msg::Stored(true)).contains(&Effect::AskToPersist);
    let mut maker = Maker::with(ANIMALS);
    assert_eq!([asks(&mut Maker::with("")), asks(&mut maker), asks(&mut maker)], [false, true, false]);
}

#[test]
fn a_backup_is_offered_for_work_that_no_backup_holds() {
    let mut maker = Maker::with(ANIMALS);
    assert!(!offers_backup(&mut maker));
    maker.download(Export::PAGE);
    maker.press("data-action", "not-now");
    assert!(!offers_backup(&mut maker));
    maker.reload();
    maker.press("data-action", "back-up-now");
    maker.reload();
    assert!(!offers_backup(&mut maker));
    maker.write(0, 1, "can");
    assert!(offers_backup(&mut maker));

    maker.is_slow = true;
    maker.press("data-action", "back-up-now");
    maker.write(0, 1, "perrito");
    maker.finish_jobs();
    assert!(offers_backup(&mut maker), "that backup was packed before the change");
    maker.send(Msg::Persistent);
    assert!(!offers_backup(&mut maker));
}

#[test]
fn a_sound_that_an_older_ipad_cannot_play_is_named_on_its_row_until_it_is_replaced() {
    let (mut maker, slot) = (Maker::with(ANIMALS), Some(Slot::Face { row: 1, side: 1 }));
    maker.send(Msg::Open(memory_match_maker::model::Dialog::Row(1)));
    maker.give(slot, &[("gato.ogg", b"OggS\0 and so on")]);
    assert!(maker.texts("id", "remarks-1")[0].starts_with("Older iPads and iPhones cannot play gato.ogg."));
    maker.download(Export::PAGE);
    assert!(maker.notice().ends_with("A sound will not play on older iPads and iPhones."), "{}", maker.notice());
    maker.give(slot, &[("gato.mp3", b"\xff\xfb and so on")]);
    assert_eq!(maker.texts("id", "remarks-1"), [""; 0]);
}
