//! The maker with a long deck and with large photos, beside itself with a short deck and small ones.

use harness::{Page, json};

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
