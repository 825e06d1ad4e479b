//! The maker, opened from a file. The browsers can reach no network, and its policy would fail a test that tried.

mod devices;
mod editing;
mod files;
mod keeping;
mod losing;
mod results;
mod sharing;
mod starters;

use std::fs;
use std::path::{Path, PathBuf};

use harness::Page;

const LIST: &str = "[data-field=list]";
const PAIRS: [(&str, &str); 4] = [("dog", "perro"), ("cat", "gato"), ("bird", "pájaro"), ("</script>", "a & b")];

fn list() -> String {
    PAIRS.map(|(front, back)| format!("{front}\t{back}\n")).concat()
}

fn with_list() -> Page {
    let page = Page::new();
    page.open_maker();
    paste(&page);
    page
}

fn paste(page: &Page) {
    page.fill(LIST, &list());
    wait_for_rows(page, "dog=perro cat=gato bird=pájaro </script>=a & b");
}

/// The table's texts, as `dog=perro cat=gato`.
#[track_caller]
fn wait_for_rows(page: &Page, rows: &str) {
    let shown = "[...document.querySelectorAll('[data-row]')]
        .map((row) => [...row.querySelectorAll('textarea')].map((cell) => cell.value).join('=')).join(' ')";
    page.wait(rows, || (page.eval::<String>(shown) == rows).then_some(()));
}

fn download(page: &Page) -> PathBuf {
    page.act("download");
    page.download()
}

#[track_caller]
fn assert_is_as_built(page: &Page, download: &Path, arguments: &[&str]) {
    assert!(fs::read(download).unwrap() == fs::read(page.build(arguments)).unwrap(), "{arguments:?} gives other bytes");
}

/// Plays a lesson of one round, and answers its quiz rightly.
fn play_to_the_end(page: &Page, pairs: &[(&str, &str)]) {
    page.start();
    page.match_all(pairs);
    page.wait_for_screen("results");
    page.act("next");
    for _ in pairs {
        page.wait_for_screen("quiz");
        let prompt = page.attribute("[data-prompt]", "data-prompt").unwrap();
        let &(front, back) = pairs.iter().find(|(front, back)| [*front, *back].contains(&prompt.as_str())).unwrap();
        page.click(&format!("[data-answer='{}']", if prompt == front { back } else { front }));
        page.act("next");
    }
    page.wait_for_screen("results");
    assert!(page.text("body").contains(&format!("{0} of {0}", pairs.len())), "{}", page.text("body"));
}

#[test]
fn a_pasted_list_is_previewed_downloaded_and_played_to_the_end() {
    let page = with_list();
    page.resize((1280, 720));
    page.click("#cell-0-0");
    page.enter_frame("#screen iframe");
    page.wait_for_screen("menu");
    page.leave_unprobed_frame();
    assert_eq!(page.eval::<String>("document.activeElement.id"), "cell-0-0", "the preview leaves the focus alone");

    let (stage, screen) = (page.rects(".stage")[0], page.rects("#screen")[0]);
    assert!(screen.height <= stage.height && screen.height > stage.height * 0.8, "the preview is scaled to fit");

    let game = download(&page);
    assert!(page.text(".toast").contains("memory-game.html"));
    page.open(&game, "");
    play_to_the_end(&page, &PAIRS);
}

#[test]
fn every_screen_is_accessible_and_fits_320_pixels_in_both_directions() {
    for (language, viewport) in [("en", (1280, 720)), ("ar", (320, 568))] {
        let page = Page::new();
        page.resize(viewport);
        page.open_maker();
        let check = |screen: &str| {
            page.run("for (const fold of document.querySelectorAll('details')) fold.open = true");
            page.settle();
            let overflows = "[document.documentElement, ...document.querySelectorAll('dialog')].some((box) => box.scrollWidth > box.clientWidth)";
            assert!(!page.eval::<bool>(overflows), "{screen} scrolls sideways in {language}");
            page.assert_accessible();
        };
        page.fill("[data-field=language]", language);
        assert_eq!(page.attribute("html", "dir").unwrap(), if language == "ar" { "rtl" } else { "ltr" });
        check("the start");
        page.fill(LIST, "dog,perro\ncat,\nbird,pájaro\ndog,perro");
        page.wait_for(".remarks");
        check("the table");
        for dialog in ["details", "formats", "share"] {
            page.act(dialog);
            check(dialog);
            page.act("close");
        }
        page.click("[data-tab=settings]");
        check("the settings");
    }
}
