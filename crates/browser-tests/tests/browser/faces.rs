//! Formulas, readings, emoji and colours, wherever a face is shown.

use std::path::PathBuf;

use harness::{Engine, Game, PHONE, Page};

/// As it is written, as it reads, and its partner.
pub const FACES: [[&str; 3]; 8] = [
    [r"\(\frac{x+1}{x-2}\)", "(x+1)/(x-2)", "a quotient"],
    [r"$\sqrt{49}$", "√49", "seven"],
    [r"\ce{2H2 + O2 -> 2H2O}", "2 H₂+O₂→2 H₂O", "burning"],
    [r"Solve \(x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}\)", "Solve x=(-b±√(b²-4ac))/(2a)", "roots"],
    ["学校[がっこう]", "学校", "school"],
    ["🐶", "🐶", "dog"],
    ["🍎🍎🍎🍎🍎", "🍎🍎🍎🍎🍎", "five"],
    ["#e11d48", "#e11d48", "red"],
];

pub fn list() -> String {
    FACES.map(|[written, _, partner]| format!("{written}\t{partner}\n")).concat()
}

pub fn pairs() -> [(&'static str, &'static str); 8] {
    FACES.map(|[_, plain, partner]| (plain, partner))
}

fn build(page: &Page, arguments: &[&str]) -> PathBuf {
    page.write("faces.tsv", list());
    page.build(&[&["faces.tsv"], arguments].concat())
}

/// Every drawing and reading within each of `boxes` has a size, and lies inside it. Gives how many there are.
#[track_caller]
pub fn count_whole(page: &Page, boxes: &str) -> usize {
    page.settle();
    let look = "return all.flatMap((box) => [...box.querySelectorAll('[role=img] :is(svg, rt)')].map((part) => {
        const [outer, inner] = [box, part].map((element) => element.getBoundingClientRect());
        const isInside = ['left', 'top'].every((edge) => inner[edge] > outer[edge] - 1)
            && ['right', 'bottom'].every((edge) => inner[edge] < outer[edge] + 1);
        return isInside && inner.width > 4 && inner.height > 4 ? '' : part.closest('[role=img]').getAttribute('aria-label');
    }))";
    let faults: Vec<String> = page.with(boxes, look);
    assert_eq!(faults.concat(), "", "cut off in {boxes}");
    page.count(&format!("{boxes} [role=img]:has(svg, rt)"))
}

#[test]
fn each_is_whole_on_the_board_in_the_quiz_and_in_the_report() {
    for (name, viewport) in [("phone", PHONE), ("laptop", (1280, 720))] {
        let page = Page::new();
        page.resize(viewport);
        let file = build(&page, &[]);
        let game = Game::from_file(page, &file, "pairs=8&mode=drag");
        game.begin("start");
        assert_eq!(count_whole(&game, "[data-card]"), FACES.len());
        game.screenshot(&format!("faces-board-{name}"));
        let width = |selector: &str| game.rects(selector)[0].width;
        for filling in ["[data-face=🐶] text", "[data-kind=colour] path"] {
            assert!(width(filling) > 0.65 * width("[data-card]"), "{filling} is small");
        }
        let [word, reading] = ["ruby", "rt"].map(|part| game.rects(&format!("[data-kind=reading] {part}"))[0]);
        assert!(reading.centre().1 < word.centre().1 - 4.0, "the reading is not above its word");
        assert!(game.accessible_name("[data-face=√49]").contains("√49"));

        let pairs = pairs();
        game.match_all(&pairs);
        game.see_results();
        game.screenshot(&format!("faces-results-{name}"));
        game.act("next");
        for _ in FACES {
            let prompt = game.attribute("[data-prompt]", "data-prompt").unwrap();
            let right = pairs.iter().find(|(plain, _)| *plain == prompt).unwrap().1;
            assert_eq!(count_whole(&game, ".prompt"), 1);
            game.click(&format!("[data-answer]:not([data-answer='{right}'])"));
            game.screenshot(&format!("faces-quiz-{name}-{right}"));
            game.act("next");
        }
        assert_eq!(count_whole(&game, ".sets .chip"), FACES.len());
        game.screenshot(&format!("faces-report-{name}"));
        if Engine::current() == Engine::Chromium {
            game.assert_accessible();
        }
        let report = game.copied_by("copy-report");
        assert!(report.contains("(x+1)/(x-2)") && !report.contains('\\'), "{report}");
    }
}

#[test]
fn each_is_whole_on_paper() {
    let page = Page::new();
    page.resize((900, 1100));
    page.open(&build(&page, &["--format", "print"]), "");
    assert_eq!([".card", ".key td"].map(|boxes| count_whole(&page, boxes)), [FACES.len(); 2]);
    assert!(page.rects(".card .colour svg")[0].width > 0.75 * page.rects(".card")[0].width);
    page.screenshot("faces-paper");
}
