use std::collections::BTreeSet;

use memory_match_game::Event;
use memory_match_game::layout::{Area, Direction, Grid};
use serde_json::json;

use crate::tab::*;

/// Each card's left, top and size.
fn boxes(tab: &Tab) -> Vec<[u32; 3]> {
    let numbers = |style: &String| {
        let mut numbers = style.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        [(); 3].map(|()| numbers.next().unwrap())
    };
    tab.cards("style").iter().map(numbers).collect()
}

fn dealt_at(viewport: (u32, u32), pairs: u32) -> Tab {
    let mut tab = Tab::open(classic(), &format!("pairs={pairs}"));
    tab.resize(viewport);
    tab.press("start");
    tab
}

fn first_row_and_rows(tab: &Tab) -> (usize, usize) {
    let tops: Vec<u32> = boxes(tab).iter().map(|[_, top, _]| *top).collect();
    (tops.iter().filter(|&&top| top == tops[0]).count(), tops.iter().collect::<BTreeSet<_>>().len())
}

#[test]
fn boards_take_the_squarest_full_rectangle_whose_cards_are_comfortable() {
    let screens = [(390, 720), (1031, 580), (390, 664), (390, 844), (1366, 700), (900, 675), (664, 390), (1920, 1080)];
    let others =
        [((390, 664), 10, (4, 5)), ((1031, 580), 10, (5, 4)), ((390, 720), 6, (3, 4)), ((390, 664), 11, (4, 6))];
    for (viewport, pairs, shape) in screens.map(|screen| (screen, 8, (4, 4))).into_iter().chain(others) {
        assert_eq!(first_row_and_rows(&dealt_at(viewport, pairs)), shape, "{pairs} pairs at {viewport:?}");
    }
    assert_eq!(boxes(&dealt_at((3000, 2000), 8))[0][2], 162);
}

#[test]
fn words_take_the_largest_cards_and_their_short_last_row_is_centred() {
    let mut tab = Tab::open(lesson(&words(8), json!({ "pairs": 8 })), "");
    tab.resize((664, 446));
    tab.press("start");
    let cards = boxes(&tab);
    assert_eq!((cards[12][0], cards[15][0]), (cards[1][0], cards[4][0]));
}

#[test]
fn turning_the_phone_transposes_the_board() {
    let mut tab = dealt_at((390, 844), 9);
    assert_eq!(first_row_and_rows(&tab), (3, 6));
    tab.resize((844, 390));
    let cards = boxes(&tab);
    assert_eq!(first_row_and_rows(&tab), (6, 3));
    assert_eq!((cards[1][0], cards[3][1]), (cards[0][0], cards[0][1]));
}

#[test]
fn every_board_fits_its_area_without_overlap() {
    for (width, height) in [(320, 424), (200, 300), (664, 334), (1920, 1024)] {
        let area = Area { width, height, largest_cell: 184 };
        for cards in 2..=150 {
            let boxes = Grid::best(cards, area).boxes(area, true);
            for (slot, one) in boxes.iter().enumerate() {
                assert!(
                    one.x >= 0
                        && one.y >= 0
                        && one.x + one.width <= width as i32
                        && one.y + one.height <= height as i32
                );
                assert!(
                    boxes[..slot].iter().all(|other| (one.x - other.x).abs().max((one.y - other.y).abs()) > one.width)
                );
            }
        }
    }
}

#[test]
fn portrait_cards_fit_the_screen_without_overlap() {
    for viewport in [(390, 664), (844, 390), (1366, 700)] {
        let mut tab = Tab::reskinned(json!({ "card": { "width": 5, "height": 7 } }), "");
        tab.resize(viewport);
        tab.press("start");
        let cards = boxes(&tab);
        let (width, height) = (cards[0][2], cards[0][2] * 7 / 5);
        assert!(width > 50, "{viewport:?}");
        for (slot, &[left, top, _]) in cards.iter().enumerate() {
            assert!(left + width <= viewport.0 && 56 + top + height <= viewport.1, "{viewport:?}");
            assert!(
                cards[..slot].iter().all(|other| left.abs_diff(other[0]) > width || top.abs_diff(other[1]) > height)
            );
        }
    }
}

#[test]
fn a_shape_stays_upright_through_a_turn_of_the_phone_and_a_reload_and_arrows_cross_its_gaps() {
    let levels = json!([{ "pairs": 3, "stars": [1, 0], "shape": ["#.#", "#.#", "#.#"] }]);
    let mut tab = Tab::reskinned(json!({ "levels": levels, "opensAt": "level" }), "");
    tab.flip(&[0]);
    tab.resize((844, 390));
    tab.reload();
    let cards = boxes(&tab);
    assert_eq!((first_row_and_rows(&tab), tab.states().as_str()), ((2, 3), "uddddd"));
    assert!(cards[1][0] - cards[0][0] > 2 * cards[0][2]);
    assert_eq!(tab.cards("aria-label")[3], "Row 2, column 3");
    tab.send(Event::Steer(Direction::Right));
    assert_eq!(tab.app.view().cursor, Some(1));
}

#[test]
fn a_shape_that_would_be_hard_to_tap_becomes_a_rectangle() {
    let levels = json!([{ "pairs": 4, "stars": [1, 0], "shape": ["#", "#", "#", "#", "#", "#", "#", "#"] }]);
    for (viewport, shape) in [((390, 844), (1, 8)), ((844, 390), (4, 2))] {
        let mut tab = Tab::reskinned(json!({ "levels": levels }), "");
        tab.resize(viewport);
        tab.press("open:journey goals:0 level:0");
        assert_eq!(first_row_and_rows(&tab), shape);
    }
}
