//! What users stored with version 1, in today's pages.

use harness::{Page, Value, json, released};

#[test]
fn a_rebuilt_lesson_goes_on_at_the_same_question() {
    let cases: Vec<Value> = serde_json::from_str(&released("lesson-saves.json")).unwrap();
    let case = cases.iter().find(|case| case["left"] == "in mid-quiz").unwrap();
    let page = Page::new();
    page.write("lesson.csv", released("lesson.csv"));
    page.open(&page.build(&["lesson.csv", "--pairs", "5"]), "");
    page.call::<()>("Object.assign(localStorage, arguments[0])", &[case["storage"].clone()]);
    page.reload();
    page.act("continue");
    assert_eq!(page.question(), case["rest"][0]);
}

#[test]
fn a_share_link_opens_with_its_options() {
    let page = Page::new();
    page.open(&page.build(&[]), released("every-option.link").trim().split_once('#').unwrap().1);
    page.start();
    assert_eq!(page.eval::<String>("document.title"), "Every option");
    assert_eq!(page.attribute("html", "data-theme").unwrap(), "meadow");
    assert_eq!((page.cards().len(), page.hud("lives"), page.count("[data-hud=moves]")), (4, 3, 0));
}

#[test]
fn a_draft_opens_with_its_picture() {
    let page = Page::new();
    page.open(&page.write("earlier.html", "<!doctype html><meta charset=utf-8>"), "");
    let store = "
        const opening = indexedDB.open('memory-match-maker', 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore('draft');
        await new Promise((done) => (opening.onsuccess = done));
        const writing = opening.result.transaction('draft', 'readwrite');
        for (const [key, text] of Object.entries(JSON.parse(arguments[0]))) {
            writing.objectStore('draft').put(key == 'draft' ? text : new Uint8Array(new TextEncoder().encode(text)), key);
        }
        await new Promise((done) => (writing.oncomplete = done));
        opening.result.close();";
    page.call::<()>(store, &[json!(released("draft.json"))]);
    // Firefox gives each file a storage of its own, so the maker takes that page's place.
    page.command(&["maker", "-o", "earlier.html"]);
    page.open(&page.folder().join("earlier.html"), "");
    page.wait_until("document.querySelector('[data-row] img')?.naturalWidth > 0");
    assert_eq!(page.count("[data-row]"), 4);
    assert_eq!(page.with::<String>("#cell-4-0", "return element.value"), "unfinished");
}
