//! This game beside the baseline.

use crate::instruments::{all_processes_ms, main_thread_ms, phone, slow_down, tap_all};
use crate::report::{compare, quantile};
use crate::rivals::Rival;

type Rivals<'a> = [(&'a str, Rival<'a>)];

pub fn size(rivals: &Rivals) {
    compare(rivals, 1, ["Gzipped, bytes", "Requests"], |rival| {
        let page = phone();
        let (server, bytes) = rival.serve(&page);
        rival.load(&page, &server);
        let requests = server.requests().iter().filter(|path| *path != "/favicon.ico").count();
        [bytes as f64, requests as f64]
    });
}

pub fn load(rivals: &Rivals, runs: usize) {
    compare(rivals, runs, ["Start screen painted, slow, ms", "Playable, slow, ms"], |rival| {
        let page = phone();
        let (server, _) = rival.serve(&page);
        slow_down(&page);
        rival.load(&page, &server);
        let painted = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? null";
        [page.wait("the first paint", || page.eval(painted)), page.eval("recorded.playable")]
    });
}

pub fn idle(rivals: &Rivals, runs: usize) {
    compare(rivals, runs, ["Main thread, idle for 5 s in a round, ms", "Likewise on the map, ms"], |rival| {
        let page = phone();
        let pairs = rival.start(&page);
        // One card is up, so that the clock runs.
        tap_all(&page, [(pairs[0][0], 2_000)]);
        let idle = || {
            let before = main_thread_ms(&page);
            page.sleep(5_000);
            main_thread_ms(&page) - before
        };
        let in_a_round = idle();
        rival.open_map(&page);
        [in_a_round, idle()]
    });
}

pub fn play(rivals: &Rivals, runs: usize) {
    let rows = ["Main thread, a 12-move game, ms", "CPU of all browser processes, that game, ms", "Tap to paint, ms"];
    compare(rivals, runs, rows, |rival| {
        let page = phone();
        let pairs = rival.start(&page);
        let misses = pairs.chunks(2).flat_map(|two| [(two[0][0], 400), (two[1][0], 1_200)]);
        let matches = pairs.iter().flatten().map(|&card| (card, 400));
        page.run("recorded.presses = []");

        let before = [main_thread_ms(&page), all_processes_ms(&page)];
        tap_all(&page, misses.chain(matches));
        // The celebration and the results are part of the game.
        page.sleep(3_000);
        let after = [main_thread_ms(&page), all_processes_ms(&page)];

        assert_eq!(rival.tally(&page), (12, 8));
        let mut presses: Vec<f64> = page.eval("recorded.presses");
        presses.resize(24, 16.0);
        [after[0] - before[0], after[1] - before[1], quantile(presses, 0.5)]
    });
}
