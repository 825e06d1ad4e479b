//! One whole race in each of many lessons at once, each with its projector.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{Given, News, Order, RaceOrder, Results, Stage};
use memory_match_author::pack;
use memory_match_game::lesson::class::Syllabus;
use serde_json::json;
use tokio::task::spawn_local;
use tokio::time::{Instant, sleep};
use tungstenite::Message;

use crate::host::{Host, upload};
use crate::pupil::{MOVES, Play, Pupil, QUESTIONS, Tally, World};
use crate::{Cost, cpu_seconds, dial, peak_megabytes};

pub struct Run {
    pub cost: Cost,
    pub seconds: f64,
    /// From each move until the projector had it, the shortest first.
    pub delays_ms: Vec<f64>,
    pub moves: usize,
    pub answers: usize,
    /// By the teachers' reports.
    pub stored: usize,
    /// How many answers had been acknowledged, and how many of those were on the disk.
    pub at_the_kill: Option<(usize, usize)>,
}

impl Run {
    pub fn assert_nothing_lost(&self) {
        assert_eq!((self.delays_ms.len(), self.stored), (self.moves, self.answers));
    }
}

struct Projectors {
    world: Rc<World>,
    tallies: Vec<Rc<Tally>>,
    delays_ms: RefCell<Vec<f64>>,
    /// Of each lesson's race.
    stages: Vec<Cell<Option<Stage>>>,
}

impl Projectors {
    async fn watch(self: Rc<Self>, place: usize, lesson: Given) {
        loop {
            self.listen(place, &lesson).await;
            sleep(Duration::from_millis(500)).await;
        }
    }

    async fn listen(&self, place: usize, lesson: &Given) -> Option<()> {
        let (address, mut numbers) = (self.world.address.borrow().clone(), HashMap::<_, usize>::new());
        let mut socket = dial(&address, &format!("/api/lessons/{}/watch", lesson.code)).await?;
        socket.send(Message::text(json!({ "key": lesson.key }).to_string())).await.ok()?;
        loop {
            let Message::Text(text) = socket.next().await?.ok()? else { continue };
            let lanes = match serde_json::from_str(&text).unwrap() {
                News::Moved(lanes) => lanes,
                News::Race(Some(race)) => {
                    self.stages[place].set(Some(race.stage));
                    numbers.extend(
                        race.runners.iter().map(|runner| (runner.lane.pupil, runner.name.parse::<usize>().unwrap())),
                    );
                    race.runners.iter().map(|runner| runner.lane).collect()
                }
                _ => continue,
            };
            for lane in lanes {
                let tally = &self.tallies[numbers[&lane.pupil]];
                let (from, moved_at) =
                    (tally.shown.replace(tally.shown.get().max(lane.moves)), tally.moved_at.borrow());
                let delays = moved_at[from..tally.shown.get()].iter().map(|at| at.elapsed().as_secs_f64() * 1e3);
                self.delays_ms.borrow_mut().extend(delays);
            }
        }
    }

    async fn all_reach(&self, stage: Stage) {
        until(|| self.stages.iter().all(|reached| reached.get() == Some(stage))).await;
    }
}

async fn until(is_so: impl Fn() -> bool) {
    while !is_so() {
        sleep(Duration::from_millis(50)).await;
    }
}

/// Reads the database of a server that has just been killed.
fn count_survivors(host: &Host, tallies: &[Rc<Tally>]) -> (usize, usize) {
    let database = rusqlite::Connection::open_with_flags(
        host.path("data/lessons.sqlite"),
        rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY,
    )
    .unwrap();
    let mut query =
        database.prepare("SELECT name, count(*) FROM answers JOIN pupils ON id = pupil GROUP BY id").unwrap();
    let rows = query.query_map([], |row| <(String, i64)>::try_from(row)).unwrap().map(Result::unwrap);
    let survived =
        rows.map(|(name, count)| tallies[name.parse::<usize>().unwrap()].acknowledged.get().min(count as usize)).sum();
    (tallies.iter().map(|tally| tally.acknowledged.get()).sum(), survived)
}

pub async fn run(pupils: usize, races: usize, kills: bool) -> Run {
    let (mut host, deck) = (
        Host::start("", ""),
        json!({ "sets": Vec::from_iter((0..40).map(|it| [format!("word {it}"), format!("palabra {it}")])) }),
    );
    let lessons = Vec::from_iter((0..races).map(|_| host.publish(deck.clone())));
    let syllabus = Syllabus::of(&pack::packed_for_class(&Lesson::read(upload(deck).as_bytes()).unwrap()));
    let world = Rc::new(World { address: host.address().to_owned().into(), syllabus, messages: Cell::new(0) });
    let tallies = Vec::from_iter((0..pupils).map(|_| Rc::<Tally>::default()));
    let projectors = Rc::new(Projectors {
        world: world.clone(),
        tallies: tallies.clone(),
        delays_ms: RefCell::default(),
        stages: vec![Cell::new(None); races],
    });
    for (place, lesson) in lessons.iter().enumerate() {
        let page = host.get(&format!("/{}", lesson.code)).text();
        let path = page.split_once(r#"id="line">"#).unwrap().1.split_once('<').unwrap().0;
        spawn_local(projectors.clone().watch(place, lesson.clone()));
        for number in (place..pupils).step_by(races) {
            let (world, tally, offset) = (
                world.clone(),
                tallies[number].clone(),
                Duration::from_millis((number * 7919 % 1009) as u64) * 1000 / 1009,
            );
            spawn_local(Pupil { world, tally, number, path: path.into(), offset, play: Play::default() }.run());
        }
        sleep(Duration::from_millis(10)).await;
    }
    until(|| tallies.iter().all(|tally| tally.is_welcome.get())).await;
    for (order, stage) in
        [(RaceOrder::Open { unit: String::new(), teams: 0 }, Stage::Lobby), (RaceOrder::Start, Stage::Running)]
    {
        for lesson in &lessons {
            let (path, body) =
                (format!("/api/lessons/{}/orders", lesson.code), json!(Order::Race(order.clone())).to_string());
            assert_eq!(host.with_key("POST", &path, &lesson.key, &body).status, 200);
            sleep(Duration::from_millis(5)).await;
        }
        projectors.all_reach(stage).await;
    }

    let (began, before, mut at_the_kill) = (Instant::now(), cpu_seconds(host.process.id()), None);
    if kills {
        until(|| tallies[0].acknowledged.get() >= QUESTIONS / 2).await;
        host.kill();
        // Whatever was acknowledged is read from the sockets first.
        sleep(Duration::from_millis(200)).await;
        at_the_kill = Some(count_survivors(&host, &tallies));
        host.restart("");
        world.address.replace(host.address().into());
    }
    projectors.all_reach(Stage::Over).await;
    until(|| tallies.iter().all(|tally| tally.acknowledged.get() == QUESTIONS)).await;
    // The reports that follow a race are a part of its cost.
    sleep(Duration::from_millis(500)).await;
    let (process, seconds) = (host.process.id(), began.elapsed().as_secs_f64());
    let cost = Cost {
        cpu_seconds: cpu_seconds(process) - before,
        messages: world.messages.get(),
        megabytes: peak_megabytes(process),
    };

    let asked = |lesson: &Given| {
        let results: Results = serde_json::from_slice(
            &host.with_key("GET", &format!("/api/lessons/{}", lesson.code), &lesson.key, "").bytes,
        )
        .unwrap();
        results.report.pupils.iter().map(|pupil| pupil.score.asked).sum::<usize>()
    };
    let mut delays_ms = projectors.delays_ms.take();
    delays_ms.sort_by(f64::total_cmp);
    Run {
        cost,
        seconds,
        delays_ms,
        moves: pupils * MOVES,
        answers: pupils * QUESTIONS,
        stored: lessons.iter().map(asked).sum(),
        at_the_kill,
    }
}
