//! The maker with a long deck, large photos and many result codes, beside itself with less of each.

use harness::{Page, json};
use memory_match_deck::{Face, PairId, Set};
use memory_match_learning::Response;
use memory_match_learning::hand_in::{Answer, HandIn, Mistake, Try};

use crate::report::{compare, quantile};

fn open_maker() -> Page {
    let page = Page::new();
    page.devtools("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
    page.resize((1366, 768));
    page.open_maker();
    page
}

pub fn maker(runs: usize) {
    typing(runs);
    println!();
    photos(runs);
}

fn typing(runs: usize) {
    const TYPED: &str = "the quick brown fox jumps over";
    let rows = ["Key to paint, median, ms", "Key to paint, longest, ms"];
    compare(&[("50 rows", 50), ("5,000 rows", 5_000)], runs, rows, |&rows| {
        let page = open_maker();
        page.fill("[data-field=list]", &(0..rows).map(|n| format!("word {n}\tmot {n}\n")).collect::<String>());
        page.wait_for("#screen iframe");
        page.run(&format!(
            "document.querySelector('[data-row=\"{}\"]').scrollIntoView({{ block: 'center' }})",
            rows / 2
        ));
        page.click(&format!("#cell-{}-0", rows / 2));
        page.sleep(1_500);
        page.run(
            "window.delays = [];
            addEventListener('keydown', ({ timeStamp }) => addEventListener('input', () => {
                requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp)));
            }, { once: true }))",
        );
        for letter in TYPED.chars() {
            page.press(letter);
            page.sleep(120);
        }
        page.wait_until(&format!("delays.length == {}", TYPED.len()));
        assert!(page.eval::<String>("document.activeElement.value").contains(TYPED));
        [0.5, 1.0].map(|share| quantile(page.eval("delays"), share))
    });
}

fn photos(runs: usize) {
    const PHOTOS: u32 = 30;
    let studio = Page::new();
    let album = |size: (u32, u32)| -> Vec<_> {
        (0..PHOTOS).map(|photo| studio.write_photo(&format!("{}/{photo}.jpg", size.0), size, photo)).collect()
    };
    let albums = [("30 photos of 0.5 megapixels", album((800, 600))), ("30 of 12 megapixels", album((4032, 3024)))];
    compare(&albums, runs, ["Import, ms", "Longest frame meanwhile, ms"], |album| {
        let page = open_maker();
        page.run(&format!(
            "window.times = [];
            addEventListener('input', function note() {{
                times.push(performance.now());
                if (document.querySelectorAll('[data-row]').length < {PHOTOS}) requestAnimationFrame(note);
                else window.imported = true;
            }}, {{ once: true }})"
        ));
        page.choose_files("[data-field=files]", album);
        while page.shows(".toast.busy") || page.count("[data-row]") == 0 {
            assert!(!page.shows(".toast.failed"), "{}", page.text(".toast.failed"));
            page.sleep(500);
        }
        page.wait_until("window.imported");
        let frames: Vec<f64> = page.eval("times.slice(1).map((time, at) => time - times[at])");
        [frames.iter().sum(), quantile(frames, 1.0)]
    });
}

pub fn codes(runs: usize) {
    const QUESTIONS: usize = 40;
    let faces = |n: usize| [format!("word {n}"), format!("mot {n}")];
    let id = |n: usize| {
        let faces = faces(n % QUESTIONS).iter().map(Face::of_text).collect();
        PairId::of(&Set::<u32> { faces, note: String::new() }, &|_| 0)
    };
    let code = |pupil: usize| {
        let mistake = |n| Mistake { is_backwards: false, response: Response::Chose(id(n + 1)) };
        let answer = |n: usize| Answer { pair: id(n), mistake: (n * pupil % 4 == 1).then(|| mistake(n)) };
        let answers = (0..QUESTIONS).map(answer).collect();
        let go = Try { quiz: 1_800_000_000, seconds: 300, is_finished: true, answers, ..Try::default() };
        HandIn { name: format!("Pupil {pupil}"), tries: vec![go], ..HandIn::default() }.to_code(QUESTIONS) + "\n"
    };
    let classes = [("100 codes", 100), ("1,000 codes", 1_000)];
    compare(&classes, runs, ["Paste to painted report, ms"], |&pupils| {
        let page = open_maker();
        page.fill("[data-field=list]", &(0..QUESTIONS).map(|n| faces(n).join("\t") + "\n").collect::<String>());
        page.wait_for("#screen iframe");
        page.click("[data-tab=results]");
        page.sleep(1_500);
        page.run(&format!(
            "addEventListener('input', ({{ timeStamp }}) => requestAnimationFrame(function look() {{
                if (document.querySelectorAll('[data-pupil]').length < {pupils}) requestAnimationFrame(look);
                else setTimeout(() => (window.taken = performance.now() - timeStamp));
            }}), {{ once: true }})"
        ));
        page.fill("[data-field=codes]", &(0..pupils).map(code).collect::<String>());
        [page.wait("the report", || page.eval("window.taken ?? null"))]
    });
}
