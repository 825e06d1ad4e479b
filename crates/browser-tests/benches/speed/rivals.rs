//! This game and the baseline, behind one way of starting and reading a board.

use std::fs;
use std::path::Path;

use harness::{Hand, Page, Point, SEED, Server, deal, gzip};

pub enum Rival<'a> {
    Baseline(&'a Path),
    Ours,
}

impl<'a> Rival<'a> {
    pub fn all(baseline: Option<&'a Path>) -> Vec<(&'static str, Self)> {
        baseline
            .map(|path| ("Baseline", Self::Baseline(path)))
            .into_iter()
            .chain([("Memory Match", Self::Ours)])
            .collect()
    }

    /// Serves the game as `game.html`, gzipped ahead of time, and gives that size.
    pub fn serve(&self, page: &Page) -> (Server, usize) {
        let file = match self {
            Self::Baseline(path) => path.to_path_buf(),
            Self::Ours => page.build(&[]),
        };
        let packed = gzip(&fs::read(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display())));
        page.write("game.html.gz", &packed);
        (page.serve(), packed.len())
    }

    pub fn load(&self, page: &Page, server: &Server) {
        page.goto(&server.address(&format!("game.html#seed={SEED}")));
        // Waits inside the page, since asking again and again would slow it.
        page.run("while (!recorded.playable) await new Promise((done) => setTimeout(done, 200))");
    }

    /// Starts a game of eight pairs, lets it come to rest, and gives the centres of each pair's cards.
    pub fn start(&self, page: &Page) -> Vec<[Point; 2]> {
        self.load(page, &self.serve(page).0);
        let pairs = match self {
            Self::Baseline(_) => {
                page.tap_at(Hand::Touch, (195.0, 422.0));
                page.eval(
                    "SYMBOLS.slice(0, PAIRS).map((_, symbol) => cards.flatMap((card, at) => card.sym != symbol ? []
                        : [[boardX + (at % cols + 0.5) * size, boardY + (Math.floor(at / cols) + 0.5) * size]]))",
                )
            }
            Self::Ours => start_ours(page),
        };
        page.sleep(2_000);
        pairs
    }

    /// Leaves a round for the journey's map, and lets it come to rest. The baseline has none, and stays on its board.
    pub fn open_map(&self, page: &Page) {
        if let Self::Ours = self {
            for button in ["[data-action=pause]", "[data-action=menu]", "[data-value=journey]"] {
                page.tap(Hand::Touch, button);
            }
            page.wait_for_screen("journey");
            page.sleep(2_000);
        }
    }

    /// The moves made and the pairs found, which prove that the taps landed.
    pub fn tally(&self, page: &Page) -> (i64, i64) {
        match self {
            Self::Baseline(_) => page.eval("[moves, found]"),
            Self::Ours => (page.hud("moves"), page.hud("pairs")),
        }
    }
}

fn start_ours(page: &Page) -> Vec<[Point; 2]> {
    page.tap(Hand::Touch, "[data-action=start]");
    page.wait_for_board();
    let cards = page.rects("[data-card]");
    deal(8, 2, SEED).iter().map(|pair| [cards[pair[0]].centre(), cards[pair[1]].centre()]).collect()
}
