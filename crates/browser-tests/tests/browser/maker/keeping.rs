//! Slips, second windows and reloads in the maker.

use harness::{Hand, Page, json, repository};

use super::{LIST, download, paste, wait_for_rows, with_list};

const PICTURES: &str = "[...document.querySelectorAll('[data-row] img')].filter((image) => image.naturalWidth).length";

/// Runs statements in which `store` is the maker's own, and `done` awaits a request.
fn in_storage<T: serde::de::DeserializeOwned>(page: &Page, statements: &str) -> T {
    page.call(
        &format!(
            "const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const database = await done(indexedDB.open('memory-match-maker'));
            const store = database.transaction('draft', 'readwrite').objectStore('draft');
            database.close();
            {statements}"
        ),
        &[],
    )
}

#[track_caller]
pub fn wait_until_stored(page: &Page, text: &str) {
    let look = format!("return (await done(store.get('draft')))?.includes({}) || null", json!(text));
    page.wait(text, || in_storage::<Option<bool>>(page, &look));
}

/// A pasted list is stored as it is before it has been read, and then has the card's text too.
#[track_caller]
pub fn wait_until_row_is_stored(page: &Page, card: &str) {
    wait_until_stored(page, &json!(card).to_string());
}

fn paste_into(page: &Page, selector: &str, text: &str) {
    let paste = format!(
        "element.focus();
        element.setSelectionRange(element.value.length, element.value.length);
        const clipboardData = {{ getData: () => {}, files: null }};
        element.dispatchEvent(Object.assign(new Event('paste', {{ bubbles: true }}), {{ clipboardData }}))",
        json!(text)
    );
    page.with::<()>(selector, &paste);
}

#[test]
fn a_double_click_on_a_bin_deletes_one_row_and_its_notice_goes_by_itself() {
    let page = with_list();
    let bin = Hand::to(page.centre("[data-row='0'] [data-action=delete]"));
    page.perform(&[Hand::Mouse.does(&[bin, Hand::down(), Hand::up(), Hand::down(), Hand::up()])]);
    page.wait_for(".toast");
    wait_for_rows(&page, "cat=gato bird=pájaro </script>=a & b");
    page.wait_until("!document.querySelector('.toast')");
}

#[test]
fn a_list_from_a_phones_keyboard_becomes_the_pairs_of_a_new_unit() {
    let page = with_list();
    page.act("add-unit");
    page.wait_for("#cell-4-0:focus");
    let entry =
        json!({ "inputType": "insertText", "data": "cow,vaca\nhen,gallina", "bubbles": true, "cancelable": true });
    page.with::<()>("#cell-4-0", &format!("element.dispatchEvent(new InputEvent('beforeinput', {entry}))"));
    wait_for_rows(&page, "dog=perro cat=gato bird=pájaro </script>=a & b cow=vaca hen=gallina");
}

#[test]
fn a_paste_writes_over_no_row_and_is_glued_to_no_line() {
    let page = Page::new();
    page.open_maker();
    page.fill(LIST, "dog,perro\ncat,gato");
    wait_for_rows(&page, "dog=perro cat=gato");
    paste_into(&page, LIST, "cow\tvaca\nhen\tgallina");
    wait_for_rows(&page, "dog=perro cat=gato cow=vaca hen=gallina");
    paste_into(&page, "#cell-0-1", "\", can\nchucho\"\r\n");
    wait_for_rows(&page, "dog=perro, can\nchucho cat=gato cow=vaca hen=gallina");
}

#[test]
fn a_list_gets_its_pictures_after_an_edit_and_a_reload_and_can_still_be_read_otherwise() {
    let (page, folder) = (Page::new(), repository().join("examples/decks/pictures"));
    let files = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    let (list, pictures): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.ends_with("list.csv"));
    page.open_maker();
    page.drop_files("main", &list);
    page.fill("#cell-0-0", "mended");
    wait_until_stored(&page, "mended");
    page.reload();
    page.wait_for("#cell-0-0");
    page.drop_files("main", &pictures);
    page.wait_until(&format!("{PICTURES} == 8"));
    assert_eq!(
        (page.count(".row .number"), page.with::<String>("#cell-0-0", "return element.value").as_str()),
        (8, "mended")
    );
    wait_until_stored(&page, "image/");
    page.reload();
    page.fill("[data-guess=header]", "false");
    page.wait_until(&format!("document.querySelectorAll('.row .number').length == 9 && {PICTURES} == 8"));
}

#[test]
fn a_second_window_takes_neither_the_firsts_pictures_nor_its_rows() {
    let page = Page::new();
    page.open_maker();
    let photos = [("lake", 1), ("owl", 2), ("sun", 3)]
        .map(|(name, seed)| page.write_photo(&format!("{name}.jpg"), (80, 60), seed));
    page.drop_files("main", &photos);
    wait_until_stored(&page, "sun.jpg");
    let first = page.tab();

    page.new_tab();
    page.open_maker();
    page.act("library");
    page.act("deleteGame");
    page.act("close");
    paste(&page);
    wait_until_row_is_stored(&page, "perro");
    // Opening clears away the pictures that no stored draft has.
    page.reload();
    page.wait_for("[data-row]");

    page.turn_to(&first);
    page.fill("[data-field=title]", "Trip");
    wait_until_stored(&page, "Trip");
    page.reload();
    page.wait_until(&format!("{PICTURES} == 6"));
    download(&page);
    page.act("library");
    page.click("[data-game^=dog]");
    wait_for_rows(&page, "dog=perro cat=gato bird=pájaro </script>=a & b");
}

#[test]
fn two_windows_that_change_one_game_keep_the_rows_of_both() {
    let page = with_list();
    wait_until_row_is_stored(&page, "perro");
    let first = page.tab();
    page.new_tab();
    page.open_maker();
    page.fill("#cell-0-1", "can");
    wait_until_row_is_stored(&page, "can");

    page.turn_to(&first);
    page.fill("#cell-1-1", "minino");
    wait_until_stored(&page, "minino");
    page.reload();
    page.act("keepBoth");
    let cells = "[...document.querySelectorAll('[data-row] textarea')].map((cell) => cell.value)";
    page.wait_until(&format!("['can', 'minino'].every((word) => {cells}.includes(word))"));
}

#[test]
fn a_game_that_is_left_in_one_tab_goes_on_in_another_and_neither_undoes_the_other_but_not_in_webkit() {
    let page = with_list();
    let first = page.tab();
    page.fill("#cell-0-1", "can");
    wait_until_row_is_stored(&page, "can");
    page.new_tab_in_front();
    page.open_maker();
    wait_for_rows(&page, "dog=can cat=gato bird=pájaro </script>=a & b");
    page.act("new");
    page.fill(LIST, "sun,sol\nsea,mar");
    wait_until_row_is_stored(&page, "sol");

    page.turn_to(&first);
    page.fill("#cell-1-1", "minino");
    wait_until_stored(&page, "minino");
    page.reload();
    wait_for_rows(&page, "dog=can cat=minino bird=pájaro </script>=a & b");
    page.act("library");
    page.click("[data-game^=sun]");
    wait_for_rows(&page, "sun=sol sea=mar");
}

#[test]
fn a_double_click_deletes_one_game_and_a_backup_brings_it_back_with_its_pictures() {
    let page = with_list();
    page.act("new");
    let photos = [("lake", 1), ("owl", 2)].map(|(name, seed)| page.write_photo(&format!("{name}.jpg"), (80, 60), seed));
    page.drop_files("main", &photos);
    page.wait_until(&format!("{PICTURES} == 4"));
    page.act("library");
    page.act("back-up");
    let backup = page.download();
    page.assert_accessible();

    let bin = Hand::to(page.centre("[data-action=deleteGame]"));
    page.perform(&[Hand::Mouse.does(&[bin, Hand::down(), Hand::up(), Hand::down(), Hand::up()])]);
    page.wait_until("!document.querySelector('[data-game^=lake]')");
    assert_eq!(page.count("dialog [data-game^=dog]"), 1);
    page.wait("the deletion", || {
        in_storage::<Option<bool>>(&page, "return !(await done(store.get('draft'))).includes('lake') || null")
    });
    page.reload();
    page.act("library");
    page.choose_files("[data-field=backup]", &[backup]);
    page.click("dialog [data-game^=lake]");
    page.wait_until(&format!("{PICTURES} == 4"));
}

#[test]
fn a_draft_that_cannot_be_read_is_set_aside_with_its_pictures() {
    let page = Page::new();
    page.open_maker();
    in_storage::<()>(&page, r#"store.put([1], 'picture'); await done(store.put('{"version":2}', 'draft'))"#);
    page.reload();
    assert!(page.text(".toast").contains("set aside"));
    paste(&page);
    wait_until_row_is_stored(&page, "perro");
    page.reload();
    page.wait_for("[data-row]");
    let kept: Vec<harness::Value> = in_storage(&page, "return done(store.getAll())");
    assert!(kept.contains(&json!(r#"{"version":2}"#)) && kept.contains(&json!([1])), "{kept:?}");
}

#[test]
fn on_a_phone_a_pair_shows_after_a_paste_and_new_game_says_what_it_is() {
    let page = Page::new();
    page.resize((360, 640));
    page.open_maker();
    paste(&page);
    page.settle();
    page.screenshot("maker-phone");
    assert!(page.shows(".foot [data-action=suggest]"));
    let (row, bar) = (page.rects("[data-row]")[0], page.rects(".finish")[0]);
    assert!(row.y + row.height <= bar.y, "{row:?}");
    assert!(page.rects("[data-action=new] span")[0].width > 40.0);
    page.act("new");
    page.reload();
    page.wait_for("[data-game]");
    page.screenshot("maker-my-games");
    page.click("[data-game]");
    wait_for_rows(&page, "dog=perro cat=gato bird=pájaro </script>=a & b");
}
