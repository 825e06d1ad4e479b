use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use harness::Page;

use super::{LIST, PAIRS, paste, play_to_the_end};
use crate::faces;

/// Reads a QR code from a screenshot, as a camera would.
fn scan(screenshot: &Path) -> String {
    let mut reader = png::Decoder::new(BufReader::new(File::open(screenshot).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let green = |x: usize, y: usize| pixels[y * frame.line_size + x * frame.color_type.samples() + 1];
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(frame.width as usize, frame.height as usize, green);
    picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).expect("the screen shows a QR code").1
}

#[test]
fn a_hosted_makers_qr_code_opens_the_deck_in_the_game_beside_it() {
    let page = Page::new();
    page.command(&["build", "-o", "memory-match.html"]);
    page.add_probe(&page.folder().join("memory-match.html"));
    page.add_probe(&page.write_maker());
    let server = page.serve();
    page.goto(&server.address("maker.html"));
    page.wait_for(LIST);
    paste(&page);
    page.fill("[data-field=title]", "Pets & co");
    page.act("share");
    page.run("navigator.clipboard.writeText = async () => {}");
    page.click(".copyable button");
    page.wait_for(".toast");
    page.centre(".qr");
    assert!(!page.rects(".toast")[0].overlaps(page.rects(".qr")[0]));
    page.settle();

    let link = scan(&page.screenshot("maker-share"));
    assert_eq!(link, page.with::<String>("[data-field=link]", "return element.value"));
    page.act("project");
    page.wait_until("[...document.querySelectorAll('.qr')].some((code) => code.clientHeight > innerHeight * 0.8)");
    page.settle();
    assert_eq!(scan(&page.screenshot("maker-projected")), link);
    page.goto(&link);
    page.wait_for_screen("menu");
    assert_eq!(page.text("h1"), "Pets & co");
    play_to_the_end(&page, &PAIRS);
    assert_eq!(server.requests(), ["/maker.html", "/memory-match.html"]);
}

#[test]
fn formulas_readings_emoji_and_colours_show_in_the_table_the_preview_and_a_link() {
    let page = Page::new();
    page.resize((1280, 720));
    page.command(&["build", "-o", "memory-match.html"]);
    page.add_probe(&page.folder().join("memory-match.html"));
    page.add_probe(&page.write_maker());
    let server = page.serve();
    page.goto(&server.address("maker.html"));
    page.fill(LIST, &faces::list());
    page.wait_for("[data-row] .formula path");
    assert_eq!(faces::count_whole(&page, ".cell"), 5);

    page.enter_frame("#screen iframe");
    page.wait_for_screen("menu");
    // A driver's pointer misses what is in a scaled frame.
    page.with::<()>("[data-action=start]", "element.click()");
    page.wait_for_board();
    page.match_all(&faces::pairs());
    assert_eq!(faces::count_whole(&page, "[data-card]"), page.count("[data-card]") / 2);
    page.leave_unprobed_frame();
    page.screenshot("faces-maker");

    page.act("share");
    page.wait_for("[data-field=link]");
    let link = page.with::<String>("[data-field=link]", "return element.value");
    page.goto(&format!("{link}&pairs=8&mode=drag"));
    page.wait_for_screen("menu");
    page.start();
    assert_eq!(faces::count_whole(&page, "[data-card]"), faces::FACES.len());
    assert!(page.accessible_name("[data-kind=colour]").contains("red"));
}
