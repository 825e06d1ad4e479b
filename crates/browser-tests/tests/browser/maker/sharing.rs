use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use harness::Page;

use super::{LIST, PAIRS, paste, play_to_the_end};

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
    page.goto(&link);
    page.wait_for_screen("menu");
    assert_eq!(page.text("h1"), "Pets & co");
    play_to_the_end(&page, &PAIRS);
    assert_eq!(server.requests(), ["/maker.html", "/memory-match.html"]);
}
