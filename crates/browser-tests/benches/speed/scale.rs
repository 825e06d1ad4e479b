//! This game at its largest, beside itself at its usual size.

use harness::{Game, Page, SEED, STOPPED_CLOCK, deal, json};

use crate::instruments::{main_thread_ms, metric, phone, tap_all};
use crate::report::{compare, quantile};

/// A board of `pairs` words, each of which matches itself.
fn word_board(pairs: u8, keys: &str, script: &str) -> Page {
    let page = phone();
    page.write("words.txt", (0..pairs).map(|word| format!("apple{word}\n")).collect::<String>());
    let file = page.build(&["words.txt", "--review"]);
    page.prepend_script(&file, script);
    page.open(&file, &format!("seed={SEED}&pairs={pairs}&{keys}"));
    page.start();
    assert_eq!(page.cards().len(), usize::from(pairs) * 2);
    page
}

pub fn board(runs: usize) {
    let rows = ["Frame, 95th percentile, ms", "Longest frame, ms", "Main thread for each tap, ms"];
    compare(&[("16 cards", 8), ("100 cards", 50)], runs, rows, |&pairs| {
        const TAPS: usize = 32;
        let page = word_board(pairs, "", "");
        let cards = page.rects("[data-card]");
        let taps = || cards.iter().cycle().take(TAPS).map(|card| (card.centre(), 200));
        let before = main_thread_ms(&page);
        tap_all(&page, taps());
        let work = main_thread_ms(&page) - before;

        // Watching frames is work in itself, so it has a pass of its own.
        page.run("window.times = []; (function note(time) { times.push(time); requestAnimationFrame(note) })()");
        tap_all(&page, taps());
        assert!(page.hud("moves") > TAPS as i64 / 2);
        let frames: Vec<f64> = page.eval("times.slice(2).map((time, at) => time - times[at + 1])");
        [quantile(frames.clone(), 0.95), quantile(frames, 1.0), work / TAPS as f64]
    });
}

pub fn photos(runs: usize) {
    let studio = Page::new();
    let build = |count: usize| {
        for photo in 0..count {
            studio.write(
                &format!("{count}/{photo}.jpg"),
                studio.picture(&format!("hsl({} 70% 60%)", photo as f64 * 1.7), 1200),
            );
        }
        let file = format!("{count}.html");
        studio.command(&["build", &count.to_string(), "-o", &file]);
        studio.folder().join(file)
    };
    let games = [("8 photos", build(8)), ("200 photos", build(200))];
    let addresses = games.map(|(name, file)| (name, (studio.address(&file), file.metadata().unwrap().len())));
    let rows = ["File, KB", "Loaded from disk, ms", "From loaded to playable, ms", "From Play to the board, ms"];
    compare(&addresses, runs, rows, |(address, bytes)| {
        let page = phone();
        page.goto(&format!("{address}#pairs=8"));
        page.wait_until("recorded.playable");
        let loaded: f64 = page.eval("performance.getEntriesByType('navigation')[0].domInteractive");
        let dealt = page.call(
            "const began = performance.now();
            document.querySelector('[data-action=start]').click();
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            return performance.now() - began;",
            &[],
        );
        assert_eq!(page.cards().len(), 16);
        [*bytes as f64 / 1024.0, loaded, page.eval::<f64>("recorded.playable") - loaded, dealt]
    });
}

pub fn memory() {
    let page = phone();
    let file = page.build(&[]);
    let keep_memory = "{ const { instantiate } = WebAssembly;
        WebAssembly.instantiate = async (...all) => (window.loaded = await instantiate(...all)); }";
    page.prepend_script(&file, keep_memory);
    let game = Game::from_file(page, &file, "");
    game.begin("start");

    let rows = ["JavaScript heap, KB", "Wasm memory, KB", "DOM nodes", "Event listeners", "Save, bytes"];
    compare(&[("After 50 games", 50), ("After 200 more", 200)], 1, rows, |&games| {
        for _ in 0..games {
            game.call::<()>(
                "const frame = () => new Promise(requestAnimationFrame);
                for (const card of arguments[0]) {
                    document.querySelector(`[data-card='${card}']`).click();
                    clock.pass(300);
                }
                await frame();
                clock.pass(3000);
                if (document.documentElement.dataset.screen != 'results') throw new Error('the game was not won');
                document.querySelector('#panel [data-action=restart]').click();
                await frame();",
                &[json!(deal(8, 2, SEED).concat())],
            );
        }
        game.sleep(3_000);
        game.devtools("HeapProfiler.collectGarbage", json!({}));
        [
            metric(&game, "JSHeapUsedSize") / 1024.0,
            game.eval("loaded.instance.exports.memory.buffer.byteLength / 1024"),
            metric(&game, "Nodes"),
            metric(&game, "JSEventListeners"),
            game.eval("Object.values(localStorage).join('').length"),
        ]
    });
}

/// Times whole inputs, of which the solver is a part, on the clock that the page cannot stop.
const STOPWATCH: &str = "{ const now = performance.now.bind(performance);
    window.time = (work) => { const began = now(); work(); return now() - began } }";

pub fn solver(runs: usize) {
    let script = [STOPWATCH, STOPPED_CLOCK].concat();
    let rows =
        ["The last tap, with par and the whole review, ms", "An ordinary match, ms", "The expert's first move, ms"];
    compare(&[("8 pairs", 8), ("50 pairs", 50)], runs, rows, |&pairs| {
        let solo = word_board(pairs, "sound=0&calm=1", &script);
        let [last, ordinary]: [f64; 2] = solo.call(
            "const cards = [...document.querySelectorAll('[data-card]')];
            const turn = (card) => (clock.pass(300), time(() => card.click()));
            const seen = new Map(cards.map((card) => (turn(card), [card, card.dataset.face])));
            const open = cards.filter((card) => card.dataset.state != 'matched');
            const times = open.sort((a, b) => seen.get(a).localeCompare(seen.get(b))).map(turn);
            clock.pass(800);
            return [times.at(-1), times.at(-3)];",
            &[],
        );
        solo.act("review");
        solo.wait_for_screen("review");
        let summary = solo.attribute(".swings", "aria-label").unwrap();
        assert!(summary.starts_with("Par "), "the game has no exact par: {summary}");
        drop(solo);

        let duel = word_board(pairs, "sound=0&calm=1&mode=computer&strength=expert", &script);
        let expert = duel.call(
            "const up = () => document.querySelectorAll('[data-state=up]').length;
            while (up() < 2) document.querySelector('[data-state=down]').click();
            let longest = 0;
            while (up() != 1) longest = Math.max(longest, time(() => clock.pass(100)));
            return longest;",
            &[],
        );
        [last, ordinary, expert]
    });
}
