//! The sheets of the print format.

use harness::Page;

#[test]
fn every_text_fits_its_card_and_every_back_lies_behind_its_front() {
    let page = Page::new();
    let texts = [
        "7",
        "WOMAN MAMMOTH",
        "Donaudampfschifffahrtsgesellschaft",
        "достопримечательность",
        "今日はとても良い天気ですね、散歩に行きましょう",
        "مرحبا بالعالم",
        "नमस्ते दुनिया",
        "one two three four five six",
        &"The quick brown fox jumps over the lazy dog. ".repeat(8),
        &"W".repeat(120),
        "last",
    ];
    page.write("words.tsv", texts.map(|text| format!("{text}\t{text}!\n")).concat());
    page.open(&page.build(&["words.tsv", "--format", "print", "--backs", "--side-backs"]), "");

    let spilling = "return all
        .filter((text) => text.offsetHeight > text.parentNode.offsetHeight * 39.5 / 45)
        .map((text) => text.innerText)";
    assert_eq!(page.with::<Vec<String>>(".card p", spilling), [""; 0]);

    // Each card's distance from the middle of the paper, and from its top.
    let places = |sheets: &str| -> Vec<(f64, f64)> {
        let place = "return all.map((card) => {
            const [own, sheet] = [card, card.closest('.sheet')].map((box) => box.getBoundingClientRect());
            return [own.x + own.width / 2 - sheet.x - sheet.width / 2, own.y - sheet.y];
        })";
        page.with(&format!("{sheets} .card"), place)
    };
    let (fronts, backs) = (places(".sheet:not(.backs)"), places(".backs"));
    assert_eq!((fronts.len(), backs.len(), page.count(".sheet"), page.count(".key tr")), (22, 22, 4, 11));
    for (front, back) in fronts.iter().zip(&backs) {
        assert!((front.0 + back.0).abs() < 0.5 && (front.1 - back.1).abs() < 0.5, "{front:?} {back:?}");
    }
    assert_eq!((page.count(".backs [href='#back0']"), page.count(".backs [href='#back1']")), (11, 11));

    page.run("window.print = () => (window.printed = true)");
    page.click("button");
    page.wait_until("window.printed");
    page.assert_accessible();
    page.screenshot("paper");
}
