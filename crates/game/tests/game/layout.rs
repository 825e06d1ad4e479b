use std::collections::BTreeSet;

use memory_match_game::layout::{Area, Grid};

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
fn boards_take_the_shape_with_the_largest_cards() {
    let cases = [((900, 675), 8, (4, 4)), ((390, 664), 8, (4, 4)), ((664, 390), 8, (6, 3)), ((390, 664), 10, (4, 5))];
    for (viewport, pairs, shape) in cases {
        assert_eq!(first_row_and_rows(&dealt_at(viewport, pairs)), shape, "{pairs} pairs at {viewport:?}");
    }
    assert_eq!(boxes(&dealt_at((3000, 2000), 8))[0][2], 162);
}

#[test]
fn a_short_last_row_is_centred() {
    let cards = boxes(&dealt_at((664, 390), 8));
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
