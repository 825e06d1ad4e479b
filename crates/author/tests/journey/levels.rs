//! The journey: its order of ideas, and its goals.

use memory_match_engine::{Review, Rules};
use memory_match_game::config::Level;
use memory_match_game::modes::MissPolicy;

use crate::builtin_pace;
use crate::player::Player;

const ROUNDS: u64 = 60;
const CHAPTER: usize = 6;

fn journey() -> Vec<(Level, Rules)> {
    let (timings, scoring) = builtin_pace();
    let levels: Vec<Level> = serde_json::from_str(include_str!("../../builtin/levels.json")).unwrap();
    levels.into_iter().map(|level| (level.clone(), level.rules(MissPolicy::Skip, &timings, &scoring))).collect()
}

/// The share of rounds that earn at least one, two and three stars.
fn star_rates(player: Player, (level, rules): &(Level, Rules)) -> [f64; 3] {
    let earned: Vec<u8> =
        player.rounds(*rules, ROUNDS).map(|round| level.stars_for(&round, &Review::of(&round))).collect();
    [1, 2, 3].map(|least| earned.iter().filter(|&&stars| stars >= least).count() as f64 / ROUNDS as f64)
}

#[test]
fn every_level_suits_a_phone_and_has_goals_in_order() {
    let journey = journey();
    assert!(journey.len() >= 40);
    for (level, rules) in journey {
        assert!(rules.validate().is_ok() && rules.sets <= 18 && rules.cards() <= 36, "{level:?}");
        let [two, three] = level.stars;
        assert!(0.0 <= three && three < two, "{level:?}");
        assert!(level.seconds.is_none_or(|limit| two < limit.into()), "{level:?}");
    }
}

#[test]
fn ideas_arrive_alone_and_are_combined_later() {
    let ideas = |rules: &Rules| {
        [rules.preview_ms > 0, rules.time_limit_ms.is_some(), rules.face_up, rules.lives.is_some(), rules.set_size == 3]
    };
    let journey: Vec<[bool; 5]> = journey().iter().map(|(_, rules)| ideas(rules)).collect();
    let count = |ideas: &[bool; 5]| ideas.iter().filter(|&&used| used).count();
    let arrivals: Vec<usize> = (0..5).map(|idea| journey.iter().position(|level| level[idea]).unwrap()).collect();

    assert!(arrivals[0] > 0 && arrivals.is_sorted(), "{arrivals:?}");
    assert!(arrivals.iter().all(|&level| count(&journey[level]) == 1));
    for idea in 0..5 {
        assert!(journey.iter().any(|level| level[idea] && count(level) >= 3), "idea {idea} is never combined");
    }
}

#[test]
fn every_level_can_be_won_and_three_stars_can_be_had() {
    for level in journey() {
        let [novice_wins, ..] = star_rates(Player::NOVICE, &level);
        let [casual_wins, ..] = star_rates(Player::CASUAL, &level);
        let [.., keen_three_stars] = star_rates(Player::KEEN, &level);
        println!("{novice_wins:.2} {casual_wins:.2} {keen_three_stars:.2} {:?}", level.0);
        assert!(novice_wins >= 0.2 && casual_wins >= 0.85 && keen_three_stars >= 0.4, "{:?}", level.0);
    }
}

#[test]
fn each_chapter_is_harder_than_the_one_before() {
    let chapters: Vec<[f64; 3]> = (journey().chunks(CHAPTER))
        .map(|chapter| {
            let mean_stars = |player| chapter.iter().flat_map(|level| star_rates(player, level)).sum::<f64>();
            [Player::NOVICE, Player::CASUAL, Player::KEEN].map(|player| mean_stars(player) / chapter.len() as f64)
        })
        .collect();
    println!("mean stars of the novice, the casual and the keen player: {chapters:.2?}");
    let totals: Vec<f64> = chapters.iter().map(|stars| stars.iter().sum()).collect();
    assert!(totals.is_sorted_by(|earlier, later| earlier > later), "{totals:.2?}");
    assert!(chapters[0][0] > 2.0 && chapters[chapters.len() - 1][0] < 1.0, "a novice starts well and ends stretched");
}
