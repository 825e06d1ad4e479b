//! A teacher's page, as far as the server can tell.

use std::time::Instant;

use memory_match_author::classroom::{Done, Given, News, Order, PupilId, RaceOrder, Results, Standing, Watch};
use serde_json::json;

use crate::host::{Host, PATIENCE, Reply, Socket};

pub struct Teacher {
    socket: Socket,
    pub results: Results,
    pub working: Vec<PupilId>,
    pub race: Option<Standing>,
    pub is_disk_full: bool,
}

impl Host {
    pub fn try_order(&self, lesson: &Given, order: &Order) -> Reply {
        self.with_key("POST", &format!("/api/lessons/{}/orders", lesson.code), &lesson.key, &json!(order).to_string())
    }

    #[track_caller]
    pub fn order(&self, order: Order) -> Done {
        let reply = self.try_order(&self.lesson(), &order);
        assert_eq!(reply.status, 200, "{}", reply.text());
        serde_json::from_slice(&reply.bytes).unwrap()
    }

    pub fn race(&self, order: RaceOrder) {
        self.order(Order::Race(order));
    }

    pub fn results(&self) -> Results {
        let Given { code, key, .. } = self.lesson();
        serde_json::from_slice(&self.with_key("GET", &format!("/api/lessons/{code}"), &key, "").bytes).unwrap()
    }

    pub fn id_of(&self, name: &str) -> PupilId {
        self.results().joined[name]
    }

    pub fn scores(&self) -> String {
        scores(&self.results())
    }
}

/// As `Ana 3/4, Ben 0/0`.
pub fn scores(results: &Results) -> String {
    let pupils = results.report.pupils.iter();
    Vec::from_iter(pupils.map(|it| format!("{} {}/{}", it.name, it.score.known, it.score.asked))).join(", ")
}

impl Teacher {
    pub fn watching(host: &Host) -> Self {
        let Given { code, key, .. } = host.lesson();
        let mut socket = host.dial(&format!("/api/lessons/{code}/watch"), None).unwrap();
        socket.say(&json!(Watch { key, unit: String::new() }).to_string());
        Self { socket, results: Results::default(), working: Vec::new(), race: None, is_disk_full: false }
    }

    pub fn choose_unit(&mut self, unit: &str) {
        self.socket.say(&json!({ "unit": unit }).to_string());
    }

    /// Listens, and asks for nothing, until it is so.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed() < PATIENCE, "waited in vain: {} {:?}", scores(&self.results), self.race);
            match serde_json::from_str(&self.socket.hear()).unwrap() {
                News::Results(results) => self.results = *results,
                News::Working(working) => self.working = working,
                News::Race(race) => self.race = race.map(|race| *race),
                News::DiskFull(is_full) => self.is_disk_full = is_full,
                News::Moved(lanes) => {
                    for runner in &mut self.race.as_mut().unwrap().runners {
                        runner.lane =
                            *lanes.iter().find(|lane| lane.pupil == runner.lane.pupil).unwrap_or(&runner.lane);
                    }
                }
                News::Lesson(_) | News::Beat | News::Refused(_) => {}
            }
        }
    }

    #[track_caller]
    pub fn sees(&mut self, wanted: &str) {
        self.until(|teacher| scores(&teacher.results) == wanted);
    }

    #[track_caller]
    pub fn sees_race(&mut self, is_so: impl Fn(&Standing) -> bool) {
        self.until(|teacher| teacher.race.as_ref().is_some_and(&is_so));
    }
}
