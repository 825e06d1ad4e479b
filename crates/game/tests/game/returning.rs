//! The journey, the daily board and statistics.

use std::rc::Rc;

use memory_match_game::Launch;

use crate::tab::*;

/// 25 December 2026.
pub const CHRISTMAS: u64 = 20_812 * DAY;

pub fn daily_on(device: &Rc<Device>, seconds: u64) -> Tab {
    device.seconds.set(seconds);
    let mut tab =
        Tab::on(device.clone(), classic(), Launch { fragment: "mode=daily&pairs=3".into(), ..Launch::default() });
    tab.press("start");
    tab
}

#[test]
fn the_daily_board_depends_on_the_date_alone() {
    let deal = |seconds| daily_on(&Rc::default(), seconds).peek();
    assert_eq!(deal(CHRISTMAS)[..4].join(" "), "heart star drop mushroom");
    assert_eq!(deal(CHRISTMAS), deal(CHRISTMAS + DAY - 1));
    assert_ne!(deal(CHRISTMAS), deal(CHRISTMAS + DAY));
}

#[test]
fn the_streak_counts_days_in_a_row() {
    let device = Rc::default();
    for (day, streak) in [(0, "1 day"), (0, "1 day"), (1, "2 days"), (2, "3 days"), (4, "1 day")] {
        let mut tab = daily_on(&device, CHRISTMAS + day * DAY);
        tab.finish();
        tab.assert_shows(&format!("{streak} in a row"));
    }
}

#[test]
fn the_daily_result_names_no_card() {
    let mut tab = daily_on(&Rc::default(), CHRISTMAS);
    tab.finish();
    tab.press("copy-daily");
    let text = tab.handed_out().replace(['🟩', '⚪'], "");
    assert_eq!(text, "Memory Match 2026-12-25 ⭐⭐⭐\n\nMoves lost to forgetting: 0\n1 day in a row");
}

#[test]
fn dates_pass_leap_days() {
    let mut tab = Tab::open(classic(), "");
    for (day, date) in [(0, "1970-01-01"), (21_243, "2028-02-29"), (21_427, "2028-08-31"), (47_541, "2100-03-01")] {
        tab.device.seconds.set(day * DAY);
        tab.press("open:daily");
        tab.assert_shows(date);
        tab.press("back");
    }
}

#[test]
fn a_perfect_memory_unlocks_the_whole_journey() {
    let mut tab = Tab::open(classic(), "");
    tab.press("open:journey");
    assert_eq!(tab.buttons().iter().filter(|(action, _)| action == "level").count(), 1);
    tab.press("level:0");
    for _ in 1..tab.bundle.levels.len() {
        tab.finish();
        tab.effects.clear();
        tab.press("next");
    }
    tab.finish();
    assert!(!tab.offers("next"));
    tab.press("menu");
    assert_eq!(tab.region(memory_match_game::Region::Panel).matches("class=stars").count(), tab.bundle.levels.len());
}

#[test]
fn stars_already_earned_stay() {
    let mut tab = Tab::open(classic(), "seed=3");
    tab.press("open:journey level:0");
    tab.finish();
    tab.press("restart");
    let stranger = partner_and_stranger(&tab.peek(), 0).1;
    tab.flip(&[0, stranger].repeat(12));
    tab.finish();
    tab.assert_shows("\"1 star\"");
    tab.press("menu");
    tab.assert_shows("\"3 stars\"");
}
