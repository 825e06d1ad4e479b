use harness::{Page, json, key};

use super::{LIST, paste, wait_for_rows, with_list};

#[test]
fn a_table_is_edited_by_keyboard_and_reloaded_in_the_middle_of_a_word() {
    let page = Page::new();
    page.open_maker();
    page.act("type");
    page.type_text(&["one", "uno", "two", "dos", "three", "tres"].join(&key::ENTER.to_string()));
    page.chord(&[key::ALT, key::UP]);
    wait_for_rows(&page, "one=uno three=tres two=dos");
    page.chord(&[key::CONTROL, 'z']);
    wait_for_rows(&page, "one=uno two=dos three=tres");
    page.chord(&[key::CONTROL, 'y']);
    page.press(key::UP);
    page.press(key::END);
    page.type_text(", un");
    page.reload();
    wait_for_rows(&page, "one=uno, un three=tres two=dos");
}

#[test]
fn the_enter_that_confirms_a_composition_stays_in_its_cell() {
    let page = with_list();
    page.click("#cell-0-0");
    let press_enter = |is_composing: bool, code: u8| {
        let event = json!({ "key": "Enter", "isComposing": is_composing, "keyCode": code, "bubbles": true });
        page.run(&format!("document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {event}))"));
        page.eval::<String>("document.activeElement.id")
    };
    // As Chrome reports it, as Safari does, and the Enter that follows.
    assert_eq!(
        [(true, 229), (false, 229), (false, 13)].map(|(a, b)| press_enter(a, b)),
        ["cell-0-0", "cell-0-0", "cell-0-1"]
    );
}

#[test]
fn a_long_table_has_every_row_and_fields_wherever_it_is_scrolled() {
    let page = Page::new();
    page.open_maker();
    page.fill(LIST, &(0..1_000).map(|n| format!("word {n}\tmot {n}\n")).collect::<String>());
    page.wait_until("document.querySelectorAll('[data-row]').length == 1000");
    assert!(page.count("[data-row] textarea") < 400);
    page.run("document.querySelector('[data-row=\"700\"]').scrollIntoView()");
    page.click("#cell-702-1");
    page.press(key::END);
    page.type_text("!");
    assert_eq!(page.eval::<String>("document.activeElement.value"), "mot 702!");
}

#[test]
fn where_storage_is_blocked_it_says_so_and_warns_before_leaving() {
    let page = Page::new();
    let maker = page.write_maker();
    page.prepend_script(
        &maker,
        "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError') } })",
    );
    page.open(&maker, "");
    assert!(page.text("[role=alert]").contains("cannot save your draft"));
    let warns = || page.eval::<bool>("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
    assert!(!warns());
    paste(&page);
    assert!(warns());
    page.act("new");
}

#[test]
fn a_list_that_reads_in_two_ways_is_asked_about() {
    let page = harness::Page::new();
    page.resize((360, 640));
    page.open_maker();
    page.fill(super::LIST, "dog,perro,chien\ncat,gato,chat\ncow,vaca,vache");
    page.wait_for("[data-reading]");
    page.centre(".asking");
    page.assert_accessible();
    page.screenshot("maker-asking");
    page.click("[data-reading='1']");
    wait_for_rows(&page, "dog=chien cat=chat cow=vache");
    assert_eq!(page.count("[data-reading]"), 0);
}
