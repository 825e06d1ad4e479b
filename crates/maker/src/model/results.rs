//! The codes that pupils have handed in for the game in hand, and the report on them.

use std::collections::HashSet;
use std::rc::Rc;

use memory_match_author::class::{self, Cause, Received, Report};
use memory_match_author::classroom::{About, Order};
use memory_match_author::config::LESSON_ID;
use memory_match_author::deck::Set;
use memory_match_author::encode::fingerprint;
use memory_match_author::problem::excerpt;

use super::{Effect, Model, Msg, Tab, Task};
use crate::jobs::{DOWNLOAD, Export, Failure, Job};

#[derive(Default)]
pub(crate) struct Results {
    /// Its places are those among the playable rows.
    pub report: Option<Rc<Report>>,
    /// The codes that its places among those name.
    pub codes: Rc<Vec<String>>,
    /// What stands in the box, while no code is found in it.
    pub pasted: String,
    /// The codes that have come since the last report, of which the teacher has yet to be told.
    arrived: Vec<String>,
    /// What was wrong with the files that came with them.
    complaints: Vec<String>,
    /// A screen stays before the camera for many pictures.
    last_scanned: String,
}

impl Model {
    /// Whether the text has a whole code, and so is no list.
    pub(super) fn holds_results(text: &str) -> bool {
        class::find_codes(text).iter().any(|code| Received::parse(code).is_ok())
    }

    pub(super) fn paste_codes(&mut self, text: String) {
        let codes = class::find_codes(&text);
        self.tab = Tab::Results;
        if codes.is_empty() {
            self.results.pasted = text;
        } else {
            self.results.pasted.clear();
            self.add_codes(codes);
        }
    }

    pub(super) fn scan(&mut self, text: String) {
        if self.results.last_scanned != text {
            let codes = class::find_codes(&text);
            self.results.last_scanned = text;
            if codes.is_empty() { self.fail(self.strings.get("noCode")) } else { self.add_codes(codes) }
        }
    }

    pub(super) fn collect(&mut self, codes: Vec<String>, barren: Vec<(String, Option<Failure>)>) {
        let complaint = |(name, failure): &(String, Option<Failure>)| {
            let cause = failure.as_ref().map_or_else(|| self.strings.get("noCode"), |it| self.strings.failure(it));
            self.strings.about_file(name, cause)
        };
        self.results.complaints = barren.iter().map(complaint).collect();
        self.add_codes(codes);
    }

    pub(super) fn add_codes(&mut self, codes: Vec<String>) {
        let (kept, offered) = (&mut self.library.current.results.codes, codes.len());
        let mut known = HashSet::<_>::from_iter(kept.iter().cloned());
        let new = Vec::from_iter(codes.into_iter().filter(|code| known.insert(code.clone())));
        if !new.is_empty() {
            self.results.arrived.extend(new.iter().cloned());
            if self.classroom.is_some() {
                return self.order(Order::AddCodes(new));
            }
            kept.extend(new);
            self.safety.has_work_to_lose = true;
            self.keep_results();
        } else if !self.results.complaints.is_empty() {
            let complaints = std::mem::take(&mut self.results.complaints);
            self.fail(complaints.join(" "));
        } else if offered > 0 {
            self.tell(self.strings.get("alreadyCounted"), Vec::new());
        }
    }

    pub(super) fn remove_codes(&mut self, codes: Vec<String>) {
        self.results.last_scanned.clear();
        self.effects.push(Effect::Focus("results-title".into()));
        if self.classroom.is_some() {
            return self.order(Order::RemoveCodes(codes));
        }
        self.library.current.results.codes.retain(|code| !codes.contains(code));
        self.keep_results();
        self.tell(self.strings.get("discarded"), vec![("undo", Msg::AddCodes(codes))]);
    }

    /// Puts codes that a server did not take back into the box.
    pub(super) fn return_codes(&mut self, codes: &[String]) {
        self.results.arrived.retain(|code| !codes.contains(code));
        self.results.last_scanned.clear();
        self.results.pasted = codes.join("\n");
    }

    /// The set at a place that the report names.
    pub(crate) fn reported_set(&self, place: usize) -> &Set {
        self.lesson().map_or_else(|| &self.draft().rows[self.verdict.playable[place]].set, |it| &it.sets[place])
    }

    pub(crate) fn reported_title(&self) -> String {
        self.lesson().map_or_else(|| self.title_of(self.draft()), |lesson| lesson.title.clone())
    }

    pub(crate) fn unit_names(&self) -> Vec<String> {
        let own = || self.draft().only(&self.verdict.playable).units().names().into_iter().map(str::to_owned).collect();
        self.lesson().map_or_else(own, |lesson| lesson.units.clone())
    }

    /// On a teacher's page, what the report is about.
    fn lesson(&self) -> Option<&About> {
        self.classroom.as_ref()?.about.as_ref()
    }

    pub(super) fn keep_results(&mut self) {
        self.effects.push(Effect::Changed);
        self.refresh_report();
    }

    pub(super) fn refresh_report(&mut self) {
        if self.tab == Tab::Results && self.classroom.is_none() {
            self.queue(Task::Report);
        }
    }

    pub(super) fn report_job(&mut self) -> Option<Job> {
        let draft = self.verdict.overall.is_none().then(|| self.draft().only(&self.verdict.playable))?;
        let others = self.library.others.iter().filter_map(|game| game.draft().choices.lesson_id());
        let mut wanted = self.library.current.results.clone();
        if !draft.units().names().contains(&wanted.unit.as_str()) {
            wanted.unit.clear();
        }
        Some(Job::Report { draft, others: others.map(str::to_owned).collect(), wanted })
    }

    pub(super) fn receive_report(&mut self, report: Report) {
        if self.queue.contains(&Task::Report) || self.tab != Tab::Results {
            return;
        }
        let codes = Rc::new(self.library.current.results.codes.clone());
        // A server's report may have been made before the latest codes reached it.
        let held = HashSet::<_>::from_iter(codes.iter());
        let is_due = |code: &mut String| self.classroom.is_none() || held.contains(code);
        let arrived = HashSet::<_>::from_iter(self.results.arrived.extract_if(.., is_due));
        let is_new = |place: &usize| arrived.contains(&codes[*place]);
        let names =
            Vec::from_iter(report.pupils.iter().filter(|it| it.codes.iter().any(is_new)).map(|it| it.name.as_str()));
        let refused = report.remarks.iter().filter(|it| it.cause != Cause::SameName && is_new(&it.code)).count();
        let mut complaints = std::mem::take(&mut self.results.complaints);
        complaints.extend((refused > 0).then(|| self.strings.count("codesRefused", refused)));
        let added =
            (!names.is_empty()).then(|| self.strings.fill("added", &[("name", &excerpt(&names.join(", "), 80))]));
        if !complaints.is_empty() {
            self.fail(Vec::from_iter(added.into_iter().chain(complaints)).join(" "));
        } else if !arrived.is_empty() {
            self.tell(added.unwrap_or_else(|| self.strings.get("otherUnit")), Vec::new());
        }
        (self.results.report, self.results.codes) = (Some(Rc::new(report)), codes);
    }

    pub(super) fn download_report(&mut self) {
        let Some(report) = &self.results.report else { return };
        let places = 0..report.columns().last().map_or(0, |last| last + 1);
        let sets = Vec::from_iter(places.map(|place| self.reported_set(place).clone()));
        let title = self.lesson().map_or(&self.draft().about.title, |lesson| &lesson.title);
        let csv = class::csv(report, &sets, &class::HEADINGS.map(|(key, _)| self.strings.get(key)));
        let name = Export::Csv.file_name(&format!("{title} {}", self.strings.get("results")));
        self.effects.extend([
            Effect::Keep { blob: DOWNLOAD.into(), mime: "text/csv".into(), bytes: csv.into_bytes() },
            Effect::Download(name),
        ]);
    }

    /// Another lesson, in the same look and under the same rules.
    pub(super) fn make_hardest(&mut self) {
        let Some(hardest) = self.results.report.as_ref().map(|report| report.hardest()) else { return };
        if self.classroom.is_some() {
            return self.take_hardest_to_maker(&hardest);
        }
        let mut draft = self.draft().only(&Vec::from_iter(hardest.iter().map(|&place| self.verdict.playable[place])));
        draft.rows.iter_mut().for_each(|row| Rc::make_mut(row).unit.clear());
        draft.about.title = self.strings.fill("hardestOf", &[("name", &self.title_of(self.draft()))]);
        draft.choices.0[LESSON_ID] =
            fingerprint([self.visit(), format!("{hardest:?}")].iter().map(String::as_bytes)).into();
        if !draft.rows.is_empty() {
            self.begin_game(draft);
            self.effects.push(Effect::Focus("pairs-title".into()));
        }
    }
}
