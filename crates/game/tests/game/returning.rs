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
    let deal = |seconds| {
        let mut tab = daily_on(&Rc::default(), seconds);
        tab.press("pause open:settings set:art=shapes back resume");
        tab.peek()
    };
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
    for (day, date) in [(0, "1970-01-01"), (21_243, "2028-02-29"), (21_427, "2028-08-31"), (47_541, "2100-03-01")] {
        let mut tab = daily_on(&Rc::default(), day * DAY);
        tab.finish();
        tab.assert_shows(date);
    }
}

#[test]
fn a_perfect_memory_unlocks_the_whole_journey() {
    let mut tab = Tab::open(classic(), "");
    tab.press("open:journey");
    assert_eq!(tab.buttons().iter().filter(|(action, _)| action == "goals").count(), 1);
    tab.press("goals:0 level:0");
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
    tab.press("open:journey goals:0 level:0");
    tab.finish();
    tab.press("restart");
    let stranger = partner_and_stranger(&tab.peek(), 0).1;
    tab.flip(&[0, stranger].repeat(12));
    tab.finish();
    tab.assert_shows("\"1 star\"");
    tab.press("menu");
    tab.assert_shows("\"3 stars\"");
}

fn finish_days(device: &Rc<Device>, days: impl IntoIterator<Item = u64>) -> Tab {
    let finished = |day| {
        let mut tab = daily_on(device, CHRISTMAS + day * DAY);
        tab.finish();
        tab
    };
    days.into_iter().map(finished).last().unwrap()
}

fn days_played(tab: &Tab) -> String {
    let panel = tab.region(memory_match_game::Region::Panel);
    let days = panel.split("<li class=\"played\"").skip(1).map(|rest| rest.split(['>', '<']).nth(1).unwrap());
    Vec::from_iter(days).join(" ")
}

#[test]
fn the_calendar_keeps_every_day_and_a_week_in_a_row_gives_a_bonus() {
    let device = Rc::default();
    finish_days(&device, 0..6).assert_shows("1 more day for a bonus of 5 stars.");
    finish_days(&device, [6]).assert_shows("Your bonus: 5 stars.");
    let mut tab = finish_days(&device, (8..40).step_by(2));
    tab.assert_shows("Your record: 7 days.");
    tab.press("menu open:daily month:1");
    assert_eq!(days_played(&tab), "2 4 6 8 10 12 14 16 18 20 22 24 26 28 30");
    tab.press("month:1");
    tab.assert_shows("<li class=\"\" style=grid-column:2 aria-current=false>1<");
    assert_eq!(days_played(&tab), "25 26 27 28 29 30 31");
    tab.press("back open:album");
    tab.assert_shows(&format!("</i>{}</p>", (7 + 16) * 3 + 5));
}

#[test]
fn two_devices_calendars_join_day_by_day_and_count_no_star_twice() {
    let (mut ours, mut theirs) = (finish_days(&Rc::default(), [0, 2]), finish_days(&Rc::default(), [1, 2]));
    let export = theirs.export();
    for _ in 0..2 {
        ours.send(memory_match_game::Event::Imported(&export));
    }
    ours.press("open:daily");
    assert_eq!(days_played(&ours), "25 26 27");
    ours.assert_shows("3 days in a row");
    ours.press("back open:album");
    ours.assert_shows("</i>9</p>");
}
