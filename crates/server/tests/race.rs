//! The rules of a race, with no socket and a clock that the test moves.

use std::collections::{BTreeSet, VecDeque};

use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{PupilId, RaceOrder, Stage, Standing};
use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Face, Set, Units};
use memory_match_author::pack;
use memory_match_engine::Random;
use memory_match_game::lesson::class::{Course, Leg, PENALTY_MS, Phase, Position, RaceNews, Syllabus};
use memory_match_server::race::{COUNTDOWN_MS, Played, Race};
use serde_json::{Value, json};

fn syllabus_of(pairs: impl Iterator<Item = [String; 2]>, options: Value, units: Units) -> Syllabus {
    let sets = pairs.map(|faces| Set { faces: faces.map(Face::of_text).into(), note: String::new() }).collect();
    let config = Config::new(json!({ "options": options })).unwrap();
    Syllabus::of(&pack::packed_for_class(&Lesson { config, deck: Deck { sets, ..Deck::default() }, units }))
}

fn words(count: usize) -> impl Iterator<Item = [String; 2]> {
    (0..count).map(|number| [format!("q{number}"), format!("a{number}")])
}

struct Class {
    syllabus: Syllabus,
    race: Race,
    now_ms: u64,
}

impl Class {
    fn in_lobby(pupils: PupilId, teams: usize, seed: u64) -> Self {
        let syllabus = syllabus_of(words(20), json!({}), Units::default());
        let mut class = Self { race: Race::open(&syllabus, "", teams, seed, 1_000), syllabus, now_ms: 1_000 };
        (1..=pupils).for_each(|pupil| class.arrive(pupil));
        class
    }

    fn racing(pupils: PupilId, teams: usize) -> Self {
        let mut class = Self::in_lobby(pupils, teams, 7);
        (1..=pupils).for_each(|pupil| class.race.set_ready(pupil));
        class.order(RaceOrder::Start);
        class.pass(COUNTDOWN_MS);
        class
    }

    fn arrive(&mut self, pupil: PupilId) {
        self.race.arrive(pupil, &format!("Pupil {pupil}"), &self.syllabus.likeness);
    }

    fn order(&mut self, order: RaceOrder) {
        self.race.obey(&order, self.now_ms);
    }

    /// It is woken only when it asks to be.
    fn pass(&mut self, ms: u64) {
        self.now_ms += ms;
        while self.race.next_tick_ms() <= self.now_ms {
            self.race.tick(self.race.next_tick_ms());
        }
    }

    fn news(&self, pupil: PupilId) -> RaceNews {
        self.race.news_for(pupil, self.now_ms).unwrap()
    }

    fn standing(&self) -> Standing {
        self.race.standing(self.now_ms)
    }

    fn ranks(&self) -> Vec<Option<usize>> {
        self.standing().runners.iter().map(|runner| runner.rank).collect()
    }

    fn play(&mut self, pupil: PupilId, from: usize, moves: &[usize]) -> Played {
        self.race.play(pupil, from, moves, &self.syllabus.likeness, self.now_ms)
    }

    /// The moves of one who sees through the cards, and gets the questions about these pairs wrong.
    fn plan(&self, pupil: PupilId, is_missed: impl Fn(usize) -> bool) -> Vec<usize> {
        let (course, likeness, mut moves) = (self.news(pupil).course, &self.syllabus.likeness, Vec::new());
        for leg in &course.0 {
            match leg {
                Leg::Question { pair, choices, .. } => {
                    moves.extend(choices.iter().position(|choice| (choice == pair) != is_missed(*pair)));
                }
                Leg::Board { .. } => {
                    let cards =
                        Position::after(&moves, &course, likeness).round(&course, likeness).unwrap().cards().to_vec();
                    let mut slots = Vec::from_iter(0..cards.len());
                    slots.sort_by_key(|&slot| cards[slot].set);
                    moves.extend(slots);
                }
            }
        }
        moves
    }

    /// Plays all of a plan but its last `left` moves, one every `pace_ms`.
    fn run(&mut self, pupil: PupilId, left: usize, pace_ms: u64) {
        let plan = self.plan(pupil, |_| false);
        for place in self.news(pupil).moves.len()..plan.len() - left {
            self.pass(pace_ms);
            assert_eq!(self.play(pupil, place, &plan[place..=place]), Played::Taken);
        }
    }
}

#[test]
fn it_starts_once_every_device_has_its_pictures_or_the_teacher_goes_on() {
    let mut class = Class::in_lobby(3, 0, 1);
    class.race.set_ready(1);
    class.order(RaceOrder::Start);
    class.order(RaceOrder::Start);
    assert_eq!((class.standing().stage, class.news(1).phase), (Stage::Loading, Phase::Lobby));

    let mut hurried = class.race.clone();
    hurried.obey(&RaceOrder::Hurry, class.now_ms);
    assert_eq!(hurried.stage(), Stage::Running);

    class.race.set_ready(2);
    class.race.leave(3);
    class.race.tick(class.now_ms);
    assert_eq!((class.news(1).phase, class.news(1).wait_ms), (Phase::Running, COUNTDOWN_MS));
    assert_eq!(class.play(1, 0, &[0]), Played::OutOfStep, "no card turns in the countdown");

    let mut empty = Class::in_lobby(0, 0, 1);
    empty.order(RaceOrder::Start);
    assert_eq!(empty.standing().stage, Stage::Lobby);
}

#[test]
fn all_have_the_same_boards_and_questions_and_no_two_the_same_layout() {
    let class = Class::in_lobby(30, 0, 3);
    let content = |course: &Course| {
        let sorted = |pairs: &[usize]| BTreeSet::from_iter(pairs.iter().copied());
        BTreeSet::from_iter(course.0.iter().map(|leg| match leg {
            Leg::Board { pairs, .. } => (None, sorted(pairs)),
            Leg::Question { pair, side, choices } => (Some((*pair, *side)), sorted(choices)),
        }))
    };
    let courses = Vec::from_iter((1..=30).map(|pupil| class.news(pupil).course));
    assert!(courses.iter().all(|course| content(course) == content(&courses[0])));
    assert_eq!(content(&courses[0]).len(), 2 + 12);
    let first_boards = BTreeSet::from_iter((1..=30).map(|pupil| class.plan(pupil, |_| false)[..12].to_vec()));
    let quizzes = BTreeSet::from_iter((1..=30).map(|pupil| class.plan(pupil, |_| false)[24..].to_vec()));
    assert_eq!((first_boards.len(), quizzes.len()), (30, 30));
}

#[test]
fn every_deck_gives_a_course_that_can_be_finished_and_keeps_to_its_unit() {
    let articles = || (0..30).map(|number| [format!("noun{number}"), ["der", "die", "das"][number % 3].to_owned()]);
    let alike = || (0..5).map(|number| [number.to_string(), number.to_string()]);
    let units = Units::from_iter((0..20).map(|pair| if pair < 3 { "First" } else { "Rest" }));
    let decks = [
        (syllabus_of(words(2), json!({}), Units::default()), "", 2 + 2),
        (syllabus_of(words(20), json!({ "pairs": 3, "questions": 4 }), Units::default()), "", 6 + 4),
        (syllabus_of(words(20), json!({ "quiz": false }), Units::default()), "No such unit", 12),
        (syllabus_of(articles(), json!({ "direction": "both" }), Units::default()), "", 12 + 12),
        (syllabus_of(alike(), json!({}), Units::default()), "", 5),
        (syllabus_of(words(20), json!({}), units), "First", 3 + 3),
    ];
    for (syllabus, unit, steps) in decks {
        let mut class = Class { race: Race::open(&syllabus, unit, 0, 5, 0), syllabus, now_ms: 0 };
        class.arrive(1);
        [RaceOrder::Start, RaceOrder::Hurry].into_iter().for_each(|order| class.order(order));
        class.pass(COUNTDOWN_MS);
        class.run(1, 0, 500);
        assert_eq!((class.standing().steps, class.ranks()), (steps, vec![Some(1)]));
        let is_outside = |leg: &Leg| matches!(leg, Leg::Board { pairs, .. } if pairs.iter().any(|&pair| pair >= 3));
        assert!(unit != "First" || !class.news(1).course.0.iter().any(is_outside));
    }
}

#[test]
fn the_engine_refuses_what_the_page_would_and_a_repeat_counts_once() {
    let mut class = Class::racing(2, 0);
    let plan = class.plan(1, |_| false);
    assert_eq!(class.play(1, 0, &plan[..3]), Played::Taken);
    assert_eq!(class.play(1, 0, &plan[..2]), Played::Taken);
    assert_eq!(class.play(1, 4, &plan[4..6]), Played::OutOfStep);
    for (from, illegal) in [(3, plan[0]), (3, plan[2]), (3, 12), (3, usize::MAX), (2, plan[5])] {
        assert_eq!(class.play(1, from, &[illegal]), Played::Overruled, "{from} {illegal}");
    }
    assert_eq!(class.news(1).moves, plan[..3]);
    assert_eq!(class.play(1, 1, &plan[1..]), Played::Taken);
    assert_eq!(class.play(1, plan.len(), &[0]), Played::Overruled);
    assert_eq!(class.play(9, 0, &[0]), Played::Held);
}

#[test]
fn a_device_that_skips_its_penalties_gains_nothing_and_knowing_beats_guessing() {
    let mut class = Class::racing(3, 0);
    let guesses = class.plan(1, |_| true);
    assert_eq!(class.play(1, 0, &guesses), Played::Taken);
    assert_eq!(class.ranks(), [None; 3], "the server's clock has yet to get there");
    class.run(2, 0, 1_000);
    assert_eq!(class.ranks(), [None, Some(1), None]);
    class.pass(12 * u64::from(PENALTY_MS) - 36_000 + 3_599);
    assert_eq!(class.ranks()[0], None);
    class.pass(1);
    assert_eq!(class.ranks(), [Some(2), Some(1), None]);
}

#[test]
fn moves_that_waited_for_the_network_are_not_charged_for_twice() {
    let mut class = Class::racing(2, 0);
    let Some(Leg::Question { pair: first, .. }) = class.news(1).course.0.get(2).cloned() else { panic!() };
    let plan = class.plan(1, |pair| pair == first);
    class.pass(60_000);
    class.play(1, 0, &plan);
    assert_eq!(class.ranks()[0], Some(1));
}

#[test]
fn a_pause_stops_the_clock_and_holds_moves_until_a_new_countdown_has_run() {
    let mut class = Class::racing(2, 0);
    let (guesses, plan) = (class.plan(1, |_| true), class.plan(2, |_| false));
    class.play(1, 0, &guesses);
    class.order(RaceOrder::Pause);
    class.pass(600_000);
    assert_eq!((class.play(2, 0, &plan), class.ranks()), (Played::Held, vec![None, None]));
    class.order(RaceOrder::Resume);
    assert_eq!(class.news(2).wait_ms, COUNTDOWN_MS);
    class.pass(COUNTDOWN_MS + 10_000);
    class.play(2, 0, &plan);
    assert_eq!(class.ranks(), [None, Some(1)]);
}

#[test]
fn a_late_pupil_is_waited_for_and_one_who_left_the_lobby_is_not() {
    let mut class = Class::in_lobby(2, 0, 1);
    class.race.leave(2);
    [RaceOrder::Start, RaceOrder::Hurry].into_iter().for_each(|order| class.order(order));
    class.pass(COUNTDOWN_MS);
    class.arrive(3);
    class.run(1, 0, 500);
    class.race.leave(3);
    assert_eq!(class.standing().stage, Stage::Running);
    class.arrive(3);
    class.run(3, 0, 500);
    assert_eq!((class.standing().stage, class.ranks()), (Stage::Over, vec![Some(1), Some(2)]));
    class.arrive(4);
    assert!(class.race.news_for(4, class.now_ms).is_none());
}

#[test]
fn nothing_that_is_shown_tells_who_came_last() {
    for (pupils, podium) in [(1, 1), (3, 1), (4, 2), (5, 3), (12, 3)] {
        let mut class = Class::racing(pupils, 0);
        for pupil in 1..=pupils {
            let standing = class.standing();
            assert!(standing.is_home_stretch || pupil == 1 || pupils - pupil >= 2, "{pupil} of {pupils}");
            class.run(pupil, 0, 200);
        }
        assert_eq!(class.standing().podium, Vec::from_iter(1..=podium));
        let places = Vec::from_iter((1..=pupils).map(|pupil| class.news(pupil).place).filter(|&place| place > 0));
        assert_eq!(places, Vec::from_iter(1..=podium.max(pupils / 2) as usize));
    }
}

#[test]
fn a_race_that_is_ended_goes_by_how_far_each_came_and_names_the_hardest_pairs() {
    let mut class = Class::racing(6, 0);
    let Some(Leg::Question { pair: hard, .. }) = class.news(1).course.0.last().cloned() else { panic!() };
    for pupil in [2, 3] {
        class.play(pupil, 0, &class.plan(pupil, |pair| pair == hard));
        class.pass(20_000);
    }
    class.run(1, 20, 100);
    class.run(4, 1, 100);
    class.order(RaceOrder::End);
    let standing = class.standing();
    assert_eq!((standing.podium, class.news(4).place, class.ranks()[3]), (vec![2, 3, 4], 3, None));
    assert_eq!(Vec::from_iter(standing.hardest.iter().map(|it| (it.pair, it.missed))), [(hard, 2)]);
}

#[test]
fn teams_are_even_and_drawn_at_random_and_a_larger_one_is_at_no_loss() {
    let teams = |seed| Vec::from_iter(Class::in_lobby(14, 4, seed).standing().runners.iter().map(|runner| runner.team));
    for dealt in (0..20).map(teams) {
        assert!((1..=4).all(|team| (3..=4).contains(&dealt.iter().filter(|&&it| it == team).count())), "{dealt:?}");
    }
    assert_eq!(BTreeSet::from_iter((0..20).map(teams)).len(), 20);

    let mut class = Class::racing(3, 2);
    let lone = (1..=3)
        .find(|&pupil| (1..=3).filter(|&it| class.news(it).team == class.news(pupil).team).count() == 1)
        .unwrap();
    (1..=3).filter(|&pupil| pupil != lone).for_each(|pupil| class.run(pupil, 10, 100));
    class.run(lone, 9, 100);
    class.order(RaceOrder::End);
    assert_eq!(class.standing().podium, [class.news(lone).team as i64]);
}

#[test]
fn leavers_do_not_leave_teams_uneven_and_a_latecomer_costs_no_team_its_win() {
    let mut class = Class::in_lobby(8, 2, 1);
    let leavers = Vec::from_iter((1..=8).filter(|&pupil| class.news(pupil).team == 1));
    leavers.iter().for_each(|&pupil| class.race.leave(pupil));
    [RaceOrder::Start, RaceOrder::Hurry].into_iter().for_each(|order| class.order(order));
    class.pass(COUNTDOWN_MS);
    let members = |class: &Class, team| {
        Vec::from_iter(class.standing().runners.iter().filter(|it| it.team == team).map(|it| it.lane.pupil))
    };
    assert_eq!([1, 2].map(|team| members(&class, team).len()), [2, 2]);

    let starters = [members(&class, 1), members(&class, 2)];
    class.arrive(9);
    let winners = class.news(9).team;
    [winners, 3 - winners].iter().flat_map(|team| &starters[team - 1]).for_each(|&pupil| class.run(pupil, 0, 200));
    class.order(RaceOrder::End);
    assert_eq!(class.standing().podium, [winners as i64]);
}

#[test]
fn wrong_answers_that_are_not_yet_paid_for_win_no_race_that_is_ended() {
    let mut class = Class::racing(2, 0);
    class.run(1, 4, 100);
    let guesses = class.plan(2, |_| true);
    class.play(2, 0, &guesses[..guesses.len() - 1]);
    assert_eq!(class.news(2).wait_ms, u64::from(PENALTY_MS), "nor does a reload skip the wait");
    class.order(RaceOrder::End);
    assert_eq!(class.standing().podium, [1]);
}

/// A device as the class player is one: it sends what the server lacks, and believes the latest news.
struct Device {
    plan: Vec<usize>,
    made: usize,
    sent: Option<usize>,
    on_the_way: VecDeque<(usize, Vec<usize>)>,
}

#[test]
fn no_move_is_lost_or_doubled_whatever_the_network_and_the_server_do() {
    for seed in 0..100 {
        let (random, pupils) = (&mut Random::new(seed), 2 + seed as PupilId % 7);
        let mut class = Class::in_lobby(1, seed as usize % 4, seed);
        [RaceOrder::Start, RaceOrder::Hurry].into_iter().for_each(|order| class.order(order));
        let (mut devices, mut stored, mut ranks) = (Vec::<Device>::new(), class.race.to_json(), Vec::new());
        for step in 0.. {
            assert!(step < 50_000, "seed {seed} never ends");
            class.pass(random.below(200) as u64);
            if devices.len() < pupils as usize && (devices.is_empty() || random.below(3) == 0) {
                let pupil = devices.len() as PupilId + 1;
                class.arrive(pupil);
                let plan = class.plan(pupil, |pair| pair % 5 == pupil as usize % 5);
                devices.push(Device { plan, made: 0, sent: None, on_the_way: VecDeque::new() });
            }
            let place = random.below(devices.len());
            let (pupil, device) = (place as PupilId + 1, &mut devices[place]);
            match (random.below(100), device.sent) {
                (0..40, _) => device.made = device.plan.len().min(device.made + 1),
                (40..60, Some(from)) if from < device.made => {
                    device.on_the_way.push_back((from, device.plan[from..device.made].to_vec()));
                    device.sent = Some(device.made);
                }
                (60..90, _) if !device.on_the_way.is_empty() => {
                    // Out of order, and now and then twice.
                    let at = random.below(device.on_the_way.len());
                    let (from, moves) = device.on_the_way[at].clone();
                    if random.below(5) > 0 {
                        device.on_the_way.remove(at);
                    }
                    let played = class.play(pupil, from, &moves);
                    assert_ne!(played, Played::Overruled, "seed {seed}");
                    if played == Played::OutOfStep {
                        device.sent = device.sent.map(|_| class.news(pupil).moves.len());
                    }
                }
                (90..93, _) => {
                    (device.sent, device.on_the_way) = Default::default();
                    class.race.leave(pupil);
                }
                (93, _) => class.order(RaceOrder::Pause),
                (94, _) if random.below(4) == 0 => {
                    class.race = Race::from_json(&stored, &class.syllabus.likeness).unwrap();
                    devices.iter_mut().for_each(|device| (device.sent, device.on_the_way) = Default::default());
                }
                (95.., _) => class.order(RaceOrder::Resume),
                (_, None) => class.arrive(pupil),
                _ => {}
            }
            let changes = class.race.take_changes();
            if changes.is_worth_storing {
                stored = class.race.to_json();
            }
            for (device, pupil) in devices.iter_mut().zip(1..).filter(|(_, pupil)| changes.pupils.contains(pupil)) {
                device.sent = Some(class.news(pupil).moves.len());
            }
            if changes.standing {
                let standing = class.standing();
                ranks.iter().for_each(|earlier| {
                    assert!(standing.runners.iter().any(|it| (it.lane.pupil, it.rank) == *earlier))
                });
                ranks = Vec::from_iter(
                    standing.runners.iter().filter(|it| it.rank.is_some()).map(|it| (it.lane.pupil, it.rank)),
                );
            }
            if class.race.stage() == Stage::Over {
                break;
            }
        }
        assert_eq!(
            BTreeSet::from_iter(class.ranks()),
            BTreeSet::from_iter((1..=pupils as usize).map(Some)),
            "seed {seed}"
        );
        devices
            .iter()
            .zip(1..)
            .for_each(|(device, pupil)| assert_eq!(class.news(pupil).moves, device.plan, "seed {seed}"));
    }
}
