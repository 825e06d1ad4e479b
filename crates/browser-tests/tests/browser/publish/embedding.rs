//! The game in a frame of another site.

use std::fs;

use harness::{Hand, PHONE, Page, Server, Value, json, repository};

use super::requests;

/// Opens a page of `site` that holds the snippet for a game on `games`, and keeps the messages that it gets.
fn embed(page: &Page, site: &Server, games: &Server, arguments: &[&str]) {
    let address = games.address("game.html");
    let snippet =
        page.command(&[&["build", "-o", "game.html", "--pairs", "2", "--embed", &address], arguments].concat());
    page.add_probe(&page.folder().join("game.html"));
    let listener = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";
    let head = "<!doctype html><meta charset=utf-8><meta name=viewport content=width=device-width>";
    page.add_probe(&page.write("site.html", format!("{head}{listener}{snippet}")));
    page.goto(&site.address("site.html"));
    page.enter_frame("iframe");
    page.start();
}

/// Posts a message from the page to its frame, and turns to the frame again.
fn command(page: &Page, kind: &str, version: u8) {
    page.leave_frames();
    let message = json!({ "protocol": "memory-match", "version": version, "type": kind });
    page.run(&format!("frames[0].postMessage({message}, '*')"));
    page.enter_frame("iframe");
}

fn assert_still_playing(page: &Page) {
    page.sleep(200);
    assert_eq!(page.screen(), "playing");
}

#[test]
fn the_named_parent_hears_events_and_gives_commands() {
    let page = Page::new();
    page.resize(PHONE);
    let (site, games) = (page.serve(), page.serve());
    embed(&page, &site, &games, &["--origin", &site.address("")]);

    command(&page, "pause", 2);
    page.run("postMessage({ protocol: 'memory-match', version: 1, type: 'pause' }, '*')");
    assert_still_playing(&page);
    command(&page, "pause", 1);
    page.wait_for_screen("paused");
    command(&page, "resume", 1);
    page.wait_for_board();
    command(&page, "restart", 1);
    page.wait_for_board();
    page.win(Hand::Mouse);
    page.assert_no_errors();

    page.leave_frames();
    let heard: Vec<Value> = page.eval("heard");
    let kinds: Vec<_> = heard.iter().map(|message| message["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["ready", "start", "pause", "resume", "start", "match", "match", "finished"]);
    assert!(heard.iter().all(|message| message["protocol"] == "memory-match" && message["version"] == 1));
    assert_eq!((&heard[7]["won"], &heard[7]["score"]), (&json!(true), &json!(100)));
    assert!(page.eval::<bool>("document.documentElement.scrollWidth <= innerWidth"));
    assert_eq!(requests(&games), ["/game.html"]);
}

#[test]
fn any_other_parent_is_neither_told_nor_obeyed() {
    let page = Page::new();
    let (site, games) = (page.serve(), page.serve());
    embed(&page, &site, &games, &["--origin", &games.address("")]);
    command(&page, "pause", 1);
    assert_still_playing(&page);
    page.leave_frames();
    assert_eq!(page.eval::<Vec<Value>>("heard"), [Value::Null; 0]);
}

#[test]
fn the_example_page_drives_the_game() {
    let page = Page::new();
    page.add_probe(&page.build(&["--pairs", "2"]));
    let example = fs::read_to_string(repository().join("examples/embed.html")).unwrap();
    page.open(&page.write("embed.html", example.replace("../dist/memory-match.html", "game.html")), "");
    page.enter_frame("iframe");
    page.wait_for_screen("menu");
    // Chromium's driver leaves a frame's offset out of a pointer's position.
    page.with::<()>("[data-action=start]", "element.click()");
    page.wait_for_screen("playing");
    page.leave_frames();
    page.click("[data-command=pause]");
    page.wait_until("document.querySelector('ol').innerText.includes('pause')");
    page.assert_accessible();
    page.screenshot("embedding");
}
