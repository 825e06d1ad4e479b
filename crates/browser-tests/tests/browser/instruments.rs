//! The harness itself: what the other tests rely on really happens in this engine, and its checks can fail.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use harness::{Engine, Hand, Page, json, key};

fn blank(body: &str) -> Page {
    let page = Page::new();
    let html = format!("<!doctype html><html lang=en><meta charset=utf-8><title>Test</title><main><h1>Test</h1>{body}");
    page.open(&page.write("test.html", html), "");
    page
}

#[test]
fn viewports_are_exact() {
    let page = blank("");
    for size in [(200, 400), (320, 480), (664, 390), (1280, 800)] {
        page.resize(size);
        assert_eq!(page.eval::<(u32, u32)>("[innerWidth, innerHeight]"), size);
    }
}

#[test]
fn each_device_reaches_the_page_or_the_mouse_in_its_place() {
    let page = blank("<input onpointerdown='this.title = event.pointerType'>");
    let seen = match Engine::current() {
        Engine::Chromium => ["touch", "pen", "mouse"],
        Engine::Firefox => ["touch", "mouse", "mouse"],
        Engine::WebKit => ["mouse"; 3],
    };
    for (hand, seen) in [Hand::Touch, Hand::Pen, Hand::Mouse].into_iter().zip(seen) {
        page.with::<()>("input", "element.title = ''");
        page.tap(hand, "input");
        page.wait_for(&format!("[title={seen}]"));
    }
    page.type_text("Hi!x");
    page.press(key::BACKSPACE);
    assert_eq!(page.with::<String>("input", "return element.value"), "Hi!");
}

#[test]
fn errors_and_violations_are_caught() {
    let page = blank("<button onclick='missing()'>Go</button>");
    page.assert_accessible();
    assert_eq!(page.accessible_name("button"), "Go");
    page.click("button");
    assert_eq!(page.take_errors().len(), 1);
    page.run("document.querySelector('button').textContent = ''");
    assert!(catch_unwind(AssertUnwindSafe(|| page.assert_accessible())).is_err());
}

#[test]
fn a_page_whose_errors_could_not_be_seen_does_not_pass() {
    let page = blank("");
    page.goto(&page.address(&page.write("bare.html", "<script>missing()</script>")));
    assert!(catch_unwind(AssertUnwindSafe(|| page.assert_no_errors())).is_err());
    page.run("document.scripts[0].remove()");
}

#[test]
fn a_file_goes_in_and_comes_out() {
    let save = "Object.assign(document.createElement(`a`), { href: window.URL.createObjectURL(f.files[1]), download: `out.txt` })";
    let page = blank(&format!("<input id=f type=file multiple><button onclick='{save}.click()'>Save</button>"));
    page.choose_files("input", &[page.write("a.txt", "one"), page.write("b.txt", "two")]);
    page.click("button");
    let download = page.download();
    assert!(download.ends_with("out.txt"));
    assert_eq!(fs::read_to_string(download).unwrap(), "two");
}

#[test]
fn storage_outlasts_a_reload_but_not_a_test() {
    for _ in 0..2 {
        let page = blank("");
        assert_eq!(page.eval::<u32>("localStorage.length"), 0);
        page.run("localStorage.kept = 'yes'");
        page.reload();
        assert_eq!(page.eval::<String>("localStorage.kept"), "yes");
    }
}

#[test]
fn a_served_frame_takes_input() {
    let page = blank("<iframe sandbox=allow-scripts src=inner.html></iframe>");
    page.write("inner.html", "<button onclick='this.textContent = `Done`'>Go</button>");
    let server = page.serve();
    page.goto(&server.address("test.html"));
    page.enter_frame("iframe");
    page.click("button");
    page.wait_until("document.body.innerText == 'Done'");
    assert!(server.requests().contains(&"/inner.html".to_owned()));
}

#[test]
fn a_right_click_leaves_no_button_down_for_the_next_test() {
    let right = |kind| json!({ "type": kind, "button": 2 });
    blank("").perform(&[Hand::Mouse.does(&[Hand::to((99.0, 99.0)), right("pointerDown"), right("pointerUp")])]);

    let page =
        blank("<button onpointerdown='seen.push(`down`)' onclick='seen.push(`click ${event.buttons}`)'>Go</button>");
    page.run("window.seen = []");
    page.click("button");
    page.click("button");
    assert_eq!(page.eval::<Vec<String>>("seen"), ["down", "click 0", "down", "click 0"]);
}
