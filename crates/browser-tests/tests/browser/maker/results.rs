//! Codes on their way from a pupil's screen to the class report.

use std::fs;
use std::path::Path;

use harness::{PHONE, Page, repository};

use super::keeping::wait_until_stored;
use super::{download, wait_for_rows};
use crate::term::{ANIMALS, answer_quiz};

fn with_term() -> Page {
    let page = Page::new();
    page.open_maker();
    page.choose_files("[data-field=files]", &[repository().join("examples/decks/term.csv")]);
    page.wait_for("[data-row]");
    page
}

/// Gives the page a camera that looks at a picture, a little askew.
fn hold_to_camera(page: &Page, picture: &Path) {
    page.run("document.body.append(Object.assign(document.createElement('input'), { id: 'held', type: 'file' }));
        for (const name of ['input', 'change']) addEventListener(name, (event) => event.target.id == 'held' && event.stopPropagation(), true)");
    page.choose_files("#held", &[picture]);
    page.run(
        "const picture = await createImageBitmap(held.files[0]);
        held.remove();
        const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
        const pen = canvas.getContext('2d');
        pen.rotate(0.1);
        setInterval(() => pen.drawImage(picture, 480, -30), 100);
        navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();",
    );
}

/// `collect` is given the code, and a picture of the pupil's screen.
fn homework_is_handed_in_and_its_result_outlives_a_reload(name: &str, collect: fn(&Page, &str, &Path)) {
    let page = with_term();
    let game = download(&page);
    wait_until_stored(&page, r#""id":"#);
    page.open(&game, "unit=Animals&pairs=6");
    page.resize(PHONE);
    page.start();
    page.match_all(&ANIMALS);
    page.act("next");
    answer_quiz(&page, &ANIMALS, &["the spider"]);
    page.act("hand-in");
    assert!(!page.shows("[data-result]"), "it needs a name");
    page.fill("input[data-field=pupil]", "Zoë <b>");
    page.act("hand-in");
    let code = page.attribute("[data-result]", "data-result").unwrap();
    page.assert_accessible();
    let screen = page.screenshot(name);

    page.resize((1280, 720));
    page.open_maker();
    page.click("[data-tab=results]");
    collect(&page, &code, &screen);
    wait_until_stored(&page, &code);
    page.reload();
    page.click("[data-tab=results]");
    page.wait_for("[data-pupil='Zoë <b>'][data-known='5'][data-asked='6']");
    assert_eq!(page.attribute("[data-missed]", "data-missed").unwrap(), "the spider = la araña");
}

#[test]
fn a_code_is_pasted() {
    homework_is_handed_in_and_its_result_outlives_a_reload("hand-in-pasted", |page, code, _| {
        page.fill("[data-field=codes]", &format!("Here is mine: {code}!"));
    });
}

#[test]
fn a_code_is_scanned_but_not_in_webkit() {
    homework_is_handed_in_and_its_result_outlives_a_reload("hand-in", |page, _, screen| {
        hold_to_camera(page, screen);
        page.act("scan");
        page.wait_for("[data-scanned='1']");
        page.screenshot("maker-scan");
        page.act("close");
    });
}

#[test]
fn a_forms_export_gives_a_report_a_spreadsheet_and_a_game_of_the_hardest() {
    let (page, results) = (with_term(), repository().join("examples/results"));
    page.resize((320, 568));
    page.click("[data-tab=results]");
    page.choose_files("[data-field=results]", &[results.join("form.csv")]);
    page.wait_for("[data-pupil]");
    page.click(".inbox summary");
    page.fill("[data-field=names]", &fs::read_to_string(results.join("class.txt")).unwrap());
    page.wait_for("[data-missing=Esra]");
    assert_eq!(page.count("[data-pupil]"), 3);
    assert!(page.text("[data-remark=codeCut]").contains("Dev"));
    for language in ["ru", "de", "en"] {
        page.fill("[data-field=language]", language);
        assert!(page.eval::<bool>("document.documentElement.scrollWidth <= innerWidth"), "{language}");
    }
    page.assert_accessible();

    page.act("spreadsheet");
    assert_eq!(fs::read_to_string(page.download()).unwrap().lines().count(), 6);
    let hardest: Vec<String> = page.with("[data-missed]", "return all.map(({ dataset }) => dataset.missed)");
    page.act("hardest");
    wait_for_rows(&page, &hardest.join(" ").replace(" = ", "="));
    page.act("library");
    page.click("[data-game='Spanish in the autumn term']");
    page.click("[data-tab=results]");
    page.wait_for("[data-pupil=Ana]");
}
