use harness::{Engine, Hand, Page, key};

use super::{LIST, download, wait_for_rows, with_list};

#[track_caller]
fn assert_is_sound(page: &Page) {
    page.settle();
    let overflows = "[document.documentElement, ...document.querySelectorAll('dialog')].some((box) => box.scrollWidth > box.clientWidth)";
    assert!(!page.eval::<bool>(overflows), "the page scrolls sideways");
    // The markup is the same in every engine, and axe is slow.
    if Engine::current() == Engine::Chromium {
        page.assert_accessible();
    }
}

fn focused(page: &Page, property: &str) -> String {
    page.eval(&format!("String(document.activeElement.{property})"))
}

#[test]
fn on_a_phone_a_pack_is_two_taps_from_its_game() {
    let page = Page::new();
    page.resize((360, 640));
    page.open_maker();
    page.tap(Hand::Touch, "[data-pack=animals]");
    page.wait_for("dialog");
    assert_is_sound(&page);
    page.tap(Hand::Touch, "[data-action=make]");
    page.wait_for("#screen iframe");
    page.open(&download(&page), "");
    page.start();
    page.wait_for("[data-card]");
}

#[test]
fn pictures_are_suggested_and_one_is_changed_by_keyboard() {
    let page = Page::new();
    page.resize((320, 568));
    page.open_maker();
    page.fill("[data-field=language]", "ar");
    page.fill(LIST, "the dogs\tlos perros\nowl\tbúho\nidea\tconcepto");
    wait_for_rows(&page, "the dogs=los perros owl=búho idea=concepto");
    page.act("suggest");
    page.wait_for("[data-suggestion]");
    assert_is_sound(&page);
    page.click("#find-1-0");
    page.wait_for("[data-picture]");
    assert_is_sound(&page);
    page.press(key::ESCAPE);
    assert_eq!(focused(&page, "id"), "find-1-0", "Escape leaves the picker only");
    page.press(key::ENTER);
    page.fill("#search", "EULE");
    [key::DOWN, key::LEFT, key::ENTER].into_iter().for_each(|key| page.press(key));
    page.act("addPictures");
    wait_for_rows(&page, "🐶\nthe dogs=los perros owl=búho idea=concepto");
    page.wait_until("document.querySelector('[data-row=\"1\"] img').naturalWidth > 0");
}

#[test]
fn a_photo_is_dragged_zoomed_and_cut_for_both_its_cards() {
    let page = Page::new();
    page.open_maker();
    let photos = [1, 2].map(|seed| page.write_photo(&format!("{seed}.jpg"), (1600, 1200), seed));
    page.choose_files("[data-field=files]", &photos);
    page.act("details");
    page.click("#crop-0");
    page.wait("the photo's shape", || page.rects("#whole").pop().filter(|photo| photo.width > photo.height + 1.0));
    assert_is_sound(&page);
    let (before, (x, y)) = (page.rects("#whole")[0], page.centre("#frame"));
    page.press('=');
    let zoomed = page.rects("#whole")[0];
    assert!((zoomed.width / before.width - 1.1).abs() < 0.01, "{before:?} {zoomed:?}");
    page.drag(Hand::Mouse, (x, y), (x + 40.0, y));
    page.wait("the drag", || ((page.rects("#whole")[0].x - zoomed.x - 40.0).abs() < 2.0).then_some(()));
    page.act("cut");
    page.wait_until(
        "[...document.querySelectorAll('img.picture')].map((it) => it.naturalWidth + 'x' + it.naturalHeight) == '600x600,600x600'",
    );
    page.fill("#text-0", "Gran");
    assert_is_sound(&page);
    page.act("close");
    wait_for_rows(&page, "Gran ");
}

#[test]
fn formula_buttons_type_at_the_caret_and_leave_the_focus_in_the_card() {
    let page = with_list();
    page.click("#cell-1-1");
    page.act("signs");
    page.press(key::HOME);
    page.run("window.blurs = 0; document.activeElement.addEventListener('blur', () => blurs++)");
    page.tap(Hand::Touch, "[data-sign=root]");
    page.wait_until("document.activeElement.value != 'gato'");
    page.type_text("2");
    assert_eq!((focused(&page, "value").as_str(), page.eval::<u32>("blurs")), (r"\(\sqrt{2}\)gato", 0));
    [key::TAB, key::RIGHT, key::ENTER].into_iter().for_each(|key| page.press(key));
    assert_eq!(focused(&page, "value"), r"\(\sqrt{2_{2}}\)gato");
    page.chord(&[key::CONTROL, 'z']);
    assert_eq!(focused(&page, "value"), r"\(\sqrt{2}\)gato");
    assert_is_sound(&page);
}
