//! The board on screens of every size.

use harness::{Game, LAPTOP, PHONE, Rect, Viewport};

fn boxes(game: &Game) -> Vec<Rect> {
    game.settle();
    game.rects("[data-card]")
}

fn columns(cards: &[Rect]) -> usize {
    cards.iter().filter(|card| (card.y - cards[0].y).abs() < 1.0).count()
}

#[track_caller]
fn assert_apart_and_inside(boxes: &[Rect], (width, height): Viewport) {
    for (index, one) in boxes.iter().enumerate() {
        let is_inside =
            one.x.min(one.y) >= 0.0 && one.x + one.width <= width.into() && one.y + one.height <= height.into();
        assert!(is_inside, "{one:?} leaves {width}×{height}");
        let other = boxes[..index].iter().find(|other| other.overlaps(*one));
        assert_eq!(other, None, "overlaps {one:?} at {width}×{height}");
    }
}

#[test]
fn the_grid_has_large_square_cards_and_never_scrolls() {
    let game = Game::at_menu("");
    for (pairs, size, expected_columns) in [
        (8, LAPTOP, 4),
        (8, PHONE, 4),
        (8, (664, 390), 4),
        (11, PHONE, 4),
        (10, PHONE, 4),
        (18, (320, 480), 6),
        (2, (1280, 800), 2),
    ] {
        game.resize(size);
        game.reopen(&format!("pairs={pairs}"));
        game.begin("start");
        let cards = boxes(&game);
        assert_eq!(columns(&cards), expected_columns, "{pairs} pairs at {size:?}");
        assert!(
            cards.iter().all(|card| (card.width - card.height).abs() < 0.5 && (40.0..=175.0).contains(&card.width))
        );
        assert_apart_and_inside(&[cards.clone(), game.rects("[data-hud], [data-action]")].concat(), size);
        assert_eq!(game.with::<Viewport>("html", "return [element.scrollWidth, element.scrollHeight]"), size);

        let last_row = &cards[(cards.len() - 1) / expected_columns * expected_columns..];
        let middle = (last_row[0].centre().0 + last_row[last_row.len() - 1].centre().0) / 2.0;
        assert!((middle - f64::from(size.0) / 2.0).abs() <= 2.0, "the last row is centred at {size:?}");
    }
}

/// For each card, the cards that touch one of its sides.
fn neighbours(cards: &[Rect]) -> Vec<Vec<usize>> {
    let touch = |a: &Rect, b: &Rect| (a.x - b.x).hypot(a.y - b.y) < a.width * 1.35;
    cards.iter().map(|a| (0..cards.len()).filter(|&other| touch(a, &cards[other])).collect()).collect()
}

#[test]
fn a_rotation_keeps_every_cards_neighbours() {
    let game = Game::at_menu("");
    for pairs in [7, 10] {
        game.resize(PHONE);
        game.reopen(&format!("pairs={pairs}"));
        game.begin("start");
        game.turn(&[5]);
        let before = neighbours(&boxes(&game));
        assert!(before.iter().all(|touching| touching.len() > 1));
        for size in [(664, 390), LAPTOP, (320, 480)] {
            game.resize(size);
            let cards = boxes(&game);
            assert_eq!(neighbours(&cards), before, "{pairs} pairs at {size:?}");
            assert_apart_and_inside(&cards, size);
            game.assert_up(&[5]);
        }
    }
}

#[test]
fn the_bar_fits_in_200_pixels() {
    let game = Game::at_menu("");
    game.resize((200, 400));
    for keys in ["", "lang=de", "lang=ru&mode=lives+countdown&hints=1"] {
        game.reopen(keys);
        game.begin("start");
        // The text's own boxes, since it may spill out of its element's.
        let mut parts: Vec<Rect> = game.with(
            "[data-hud] > *",
            "return shown.filter((part) => part.checkVisibility({ opacityProperty: true }) && part.offsetWidth > 1).map((part) => {
                const text = document.createRange();
                text.selectNodeContents(part);
                const [inner, outer] = [text.getBoundingClientRect(), part.getBoundingClientRect()];
                const { x, width } = getComputedStyle(part).overflowX == 'visible' ? inner : outer;
                return { x, width, y: outer.y, height: outer.height };
            })",
        );
        assert!(parts.len() >= 3, "the counters show");
        parts.extend(game.rects("[data-action]"));
        assert_apart_and_inside(&parts, (200, 400));
    }
}
