//! What must be readable on a small phone.

use harness::{Game, Page, Rect};

use super::access::examine;
use super::lesson::{lesson, play_round};
use super::pairs;
use super::slips::SMALL_PHONE;

/// The boxes of the letters themselves, line by line.
fn ink(game: &Game, selector: &str) -> Vec<Rect> {
    game.with(
        selector,
        "return shown.flatMap((part) => {
            const range = new Range();
            range.selectNodeContents(part);
            return [...range.getClientRects()].map((rect) => rect.toJSON());
        })",
    )
}

fn is_on_screen(rect: &Rect) -> bool {
    rect.x >= 0.0 && rect.y >= 0.0 && rect.x + rect.width <= 360.5 && rect.y + rect.height <= 640.5
}

#[test]
fn a_long_question_opens_at_its_start_with_its_feedback_in_sight_and_the_tray_shows_both_sides() {
    let sentence = |word: &str| {
        format!("{word} is a word that this rather long sentence is about, as it goes on and on for line after line.")
    };
    let texts = ["One", "Two", "Six", "Ten"].map(|word| (sentence(word).repeat(2), sentence(&word.to_uppercase())));
    let texts = texts.each_ref().map(|(front, back)| (front.as_str(), back.as_str()));
    let game = lesson(&texts, "", "mode=drag");
    game.resize(SMALL_PHONE);
    game.begin("start");
    let faces = Vec::from_iter(game.cards().into_iter().filter_map(|card| card.face));
    for (number, text) in texts.iter().flat_map(|(front, back)| [front, back]).enumerate() {
        game.choose_card(faces.iter().position(|face| face == text).unwrap());
        if number == 1 {
            game.act("fold");
            examine(&game, "long-pair");
            let (tray, chips) = (game.rects(".found")[0], game.rects(".found .chip"));
            assert!(chips.len() == 2 && chips.iter().all(|chip| chip.y + chip.height <= tray.y + tray.height));
        }
    }
    game.see_results();
    for _ in 0..2 {
        game.act("next");
        assert!(
            is_on_screen(&game.rects("[data-prompt]")[0])
                && game.with::<f64>("#panel", "return element.scrollTop") == 0.0
        );
        game.act("answer");
        game.settle();
        assert!(game.rects(".feedback > *").iter().all(is_on_screen));
        game.screenshot("long-question");
        game.with::<()>("#panel", "element.scrollTop = 999");
    }
}

#[test]
fn a_long_word_breaks_with_a_hyphen_and_no_mark_covers_a_letter() {
    let words = [
        ("refrigerator", "refrigerador"),
        ("unfortunately", "desgraciadamente"),
        ("a sentence that fills all of its card", "una frase que llena toda su carta"),
    ];
    let fillers = Vec::from_iter((0..9).map(|number| (format!("q{number}"), format!("a{number}"))));
    let all =
        Vec::from_iter(words.into_iter().chain(fillers.iter().map(|(front, back)| (front.as_str(), back.as_str()))));
    let game = lesson(&all, "", "pairs=12");
    game.resize(SMALL_PHONE);
    game.begin("start");
    game.match_all(&all);
    game.screenshot("long-words");
    assert_eq!(
        (game.count("[data-broken=anywhere]"), game.count("[data-face=unfortunately] [data-broken=hyphen]")),
        (0, 1)
    );
    let marks: Vec<(f64, f64, f64)> = game.with(
        "[data-card]",
        "return shown.map((card) => {
            const [{ right, top }, mark] = [card.getBoundingClientRect(), getComputedStyle(card, '::after')];
            const radius = parseFloat(mark.width) / 2;
            return [right - parseFloat(mark.right) - radius, top + parseFloat(mark.top) + radius, radius];
        })",
    );
    let boxes = game.rects("[data-card] .text");
    for ((x, y, radius), text) in marks.into_iter().zip(boxes) {
        // The text's box has a little padding above its first line.
        assert!((x - text.x - text.width).hypot(text.y + 2.0 - y) >= radius - 1.0, "{text:?}");
    }
}

#[test]
fn short_answers_keep_their_words_whole() {
    let words = [("fridge", "refrigerador"), ("sadly", "unfortunately"), ("cat", "gato"), ("dog", "perro")];
    let game = lesson(&words, "", "");
    game.resize(SMALL_PHONE);
    game.begin("start");
    play_round(&game, &words);
    game.act("next");
    game.act("answer");
    examine(&game, "long-answers");
    assert_eq!(ink(&game, "[data-answer] .text").len(), 4);
}

#[test]
fn five_counters_do_not_overprint() {
    let game = Game::at_menu("");
    game.resize(SMALL_PHONE);
    for keys in ["lang=de", "lang=en&hints=1"] {
        game.reopen(&format!("mode=countdown+lives&pairs=12&{keys}"));
        game.begin("start");
        game.turn(&pairs(12)[..11].concat());
        game.screenshot(&format!("counters-{}", &keys[5..7]));
        let (cells, figures) = (game.rects("[data-hud]"), ink(&game, "[data-hud] b"));
        assert_eq!((cells.len(), figures.len()), (5, 5));
        assert!(
            cells.iter().zip(&figures).all(|(cell, figure)| figure.width < cell.width - 2.0),
            "{cells:?} {figures:?}"
        );
        assert!(
            game.with::<bool>(
                "[data-hud] small",
                "return all.every((label) => label.scrollWidth <= label.clientWidth)"
            )
        );
    }
}

#[test]
fn three_or_four_names_are_whole() {
    let game = Game::at_menu("");
    game.resize(SMALL_PHONE);
    game.go_to("modes together");
    game.fill("[data-field=seat1]", "Charlotte");
    for seats in [3, 4] {
        game.reopen(&format!("mode=versus&seats={seats}"));
        game.begin("start");
        examine(&game, &format!("seats-{seats}"));
        let is_whole =
            "return all.filter((name) => name.scrollWidth <= name.clientWidth && name.clientWidth > 30).length";
        assert_eq!(game.with::<usize>("#seats bdi", is_whole), seats);
    }
}

#[test]
fn a_second_try_at_the_daily_board_with_full_storage_says_both() {
    let game = Game::with_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "mode=daily",
    );
    game.resize(SMALL_PHONE);
    examine(&game, "unkept-menu");
    game.begin("start");
    game.turn(&[0]);
    game.begin("restart");
    game.match_alike();
    game.see_results();
    examine(&game, "unkept-daily");
    assert!(is_on_screen(&game.rects("[data-unkept]")[0]));
    assert_eq!(game.with::<String>(".shared", "return element.textContent"), game.copied_by("copy-daily"));
    game.assert_shows("Try 2");
}

#[test]
fn a_picture_is_shown_as_the_answer_and_a_repeat_is_named_on_the_report() {
    let page = Page::new();
    let pairs = [("red", "IMG 2043"), ("blue", "IMG 2044")];
    for (colour, name) in pairs {
        page.write(&format!("{name}.jpg"), page.picture(colour, 90));
    }
    page.write("list.csv", pairs.map(|(colour, name)| format!("{colour},{name}.jpg\n")).concat());
    let file = page.build(&["list.csv"]);
    let game = Game::from_file(page, &file, "");
    game.resize(SMALL_PHONE);
    game.begin("start");
    play_round(&game, &pairs);
    for way_in in ["next", "retake"] {
        game.act(way_in);
        for _ in pairs {
            let is_red = game.attribute("[data-prompt]", "data-prompt").unwrap() == "red";
            game.click(&format!("[data-answer='{}']", pairs[usize::from(is_red)].1));
            game.wait_until("document.querySelector('.feedback img').naturalWidth");
            examine(&game, "pictured-answer");
            assert!(!game.text("#panel").contains("IMG"));
            game.act("next");
        }
    }
    examine(&game, "repeated-report");
    game.assert_shows("Try 2 · First try: 0 of 2");
}
