//! The teacher's page: one lesson on the server, its report as it changes, and her orders.

use std::collections::{BTreeMap, BTreeSet};

use memory_match_author::classroom::{About, Done, News, Order, PupilId, Refusal, Results, Standing, Watch};

use super::{Body, CLASS_KEY, ClassDialog, ClassEffect, ClassMsg, Purpose, Request};
use crate::model::{Dialog, Effect, Model, Msg, ResultsField};
use crate::share::escaped;

const MOST_REDIAL_MS: u32 = 4_000;

#[derive(Default)]
pub(crate) struct Classroom {
    pub code: String,
    pub key: String,
    /// Nothing, until the server has been heard from.
    pub about: Option<About>,
    pub joined: BTreeMap<String, PupilId>,
    pub working: BTreeSet<PupilId>,
    pub is_open: bool,
    pub is_disk_full: bool,
    /// Why there is nothing more to show.
    pub ending: Option<Refusal>,
    /// How often it has dialled since it last heard anything.
    pub dials: u32,
    pub race: Option<Standing>,
    /// The number that the countdown shows, or zero.
    pub countdown: u64,
    pub is_muted: bool,
    pub typed_name: String,
    /// The link for the pupil whose dialog is open, once it has been asked for.
    pub invitation: Option<String>,
    /// The server's copy of the class list may be behind what is being typed.
    has_typed_names: bool,
}

impl Classroom {
    pub(super) fn new(code: String, key: String) -> Self {
        Self { code, key, is_open: true, ..Self::default() }
    }

    pub fn name_of(&self, pupil: PupilId) -> Option<&str> {
        self.joined.iter().find(|(_, id)| **id == pupil).map(|(name, _)| name.as_str())
    }

    pub fn is_offline(&self) -> bool {
        self.dials > u32::from(self.about.is_none())
    }
}

impl Model {
    fn watch(&self) -> String {
        let key = self.classroom.as_ref().map(|classroom| classroom.key.clone()).unwrap_or_default();
        serde_json::json!(Watch { key, unit: self.library.current.results.unit.clone() }).to_string()
    }

    pub(super) fn dial(&mut self) {
        let first = self.watch();
        let Some(classroom) = self.classroom.as_mut().filter(|classroom| classroom.ending.is_none()) else { return };
        if classroom.code.is_empty() || classroom.key.is_empty() {
            return self.end_classroom(Refusal::NoKey);
        }
        let (path, after_ms) =
            (format!("/api/lessons/{}/watch", classroom.code), (classroom.dials * 500).min(MOST_REDIAL_MS));
        classroom.dials = classroom.dials.saturating_add(1).min(MOST_REDIAL_MS);
        self.ask_page(ClassEffect::Dial { path, after_ms, first });
    }

    pub(super) fn hear(&mut self, news: News) {
        let Some(classroom) = &mut self.classroom else { return };
        match news {
            News::Lesson(about) => {
                // The report's places are those of the edition that it was made for.
                if classroom.about.as_ref().is_none_or(|known| known.edition != about.edition) {
                    self.results.report = None;
                }
                (classroom.about, classroom.dials) = (Some(*about), 0);
                let Classroom { code, key, .. } = classroom;
                let (name, fragment) = (format!("{CLASS_KEY}{code}"), Some(format!("#class={code}")));
                let keeping = ClassEffect::Store { name, value: key.clone(), fragment };
                self.ask_page(keeping);
            }
            News::Results(results) => self.take_results(*results),
            News::Working(pupils) => classroom.working = pupils.into_iter().collect(),
            News::Race(standing) => self.follow_race(standing.map(|standing| *standing)),
            News::Moved(lanes) => self.follow_lanes(&lanes),
            News::DiskFull(is_full) => classroom.is_disk_full = is_full,
            News::Refused(refusal @ (Refusal::NoKey | Refusal::WrongKey | Refusal::NoLesson)) => {
                self.end_classroom(refusal)
            }
            News::Refused(_) | News::Beat => {}
        }
    }

    fn take_results(&mut self, Results { edition, report, joined, codes, names, is_open }: Results) {
        let is_current = |it: &&mut Classroom| it.about.as_ref().is_some_and(|about| about.edition == edition);
        let Some(classroom) = self.classroom.as_mut().filter(is_current) else { return };
        (classroom.joined, classroom.is_open, self.library.current.results.codes) = (joined, is_open, codes);
        if !classroom.has_typed_names {
            self.library.current.results.names = names;
        }
        if let Some(Dialog::Class(ClassDialog::Pupil(pupil) | ClassDialog::Remove(pupil))) = self.dialog {
            self.dialog.take_if(|_| classroom.name_of(pupil).is_none());
        }
        self.receive_report(report);
    }

    pub(super) fn end_classroom(&mut self, refusal: Refusal) {
        self.follow_race(None);
        self.close();
        self.classroom.iter_mut().for_each(|classroom| classroom.ending = Some(refusal.clone()));
    }

    pub(super) fn request_of_lesson(&mut self, purpose: Purpose, method: &'static str, rest: &str, body: Body) {
        let Some(Classroom { code, key, .. }) = &self.classroom else { return };
        self.request(purpose, Request { method, path: format!("/api/lessons/{code}{rest}"), key: key.clone(), body });
    }

    pub(in crate::model) fn order(&mut self, order: Order) {
        let body = Body::Text(serde_json::json!(order).to_string());
        self.notice.take_if(|notice| notice.failed);
        self.request_of_lesson(Purpose::Order(order), "POST", "/orders", body);
    }

    pub(super) fn finish_order(&mut self, order: Order, answer: &str) {
        let Some(classroom) = &mut self.classroom else { return };
        match order {
            Order::Invite(pupil) if self.dialog == Some(Dialog::Class(ClassDialog::Pupil(pupil))) => {
                classroom.invitation = serde_json::from_str::<Done>(answer).unwrap_or_default().link;
                self.effects.push(Effect::Focus("invitation".into()));
            }
            Order::Joining(is_open) => classroom.is_open = is_open,
            Order::Rename { .. } => self.close(),
            Order::Remove(_) => {
                self.close();
                self.effects.push(Effect::Focus("class-title".into()));
            }
            Order::RemoveCodes(codes) => self.tell(self.strings.get("discarded"), vec![("undo", Msg::AddCodes(codes))]),
            _ => {}
        }
    }

    pub(in crate::model) fn open_in_class(&mut self, dialog: ClassDialog) {
        if let (Some(classroom), ClassDialog::Pupil(pupil)) = (&mut self.classroom, dialog) {
            (classroom.typed_name, classroom.invitation) = (classroom.name_of(pupil).unwrap_or_default().into(), None);
        }
    }

    /// The class list or the unit has been changed.
    pub(in crate::model) fn pass_on(&mut self, field: ResultsField) {
        let Some(classroom) = &mut self.classroom else { return };
        if field == ResultsField::Names {
            classroom.has_typed_names = true;
            self.order(Order::Names(self.library.current.results.names.clone()));
        } else {
            self.ask_page(ClassEffect::Say(self.watch()));
        }
    }

    /// The maker fetches them from the server, so this works for a lesson that it has never had.
    pub(in crate::model) fn take_hardest_to_maker(&mut self, places: &[usize]) {
        let Some(Classroom { code, key, .. }) = &self.classroom else { return };
        let title = escaped(&self.strings.fill("hardestOf", &[("name", &self.reported_title())]));
        let pairs = Vec::from_iter(places.iter().map(usize::to_string)).join(",");
        self.ask_page(ClassEffect::GoTo(format!("/maker#class={code}&key={key}&pairs={pairs}&title={title}")));
    }

    /// What Enter does in a field.
    pub fn submission(&self, field: super::ClassField) -> Option<Msg> {
        Some(Msg::Class(match (field, self.dialog?) {
            (super::ClassField::PupilName, Dialog::Class(ClassDialog::Pupil(pupil))) => ClassMsg::Rename(pupil),
            (super::ClassField::ServerKey, _) => ClassMsg::Give(None),
            _ => return None,
        }))
    }
}
