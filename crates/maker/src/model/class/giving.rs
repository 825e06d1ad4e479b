//! Giving the game in hand to a class, and correcting it there.

use memory_match_author::classroom::{Given, Refusal};
use memory_match_author::encode::fingerprint;
use serde::{Deserialize, Serialize};

use super::{Body, ClassEffect, ClassMsg, Purpose, Request, SERVER_KEY};
use crate::jobs::{Job, UPLOAD};
use crate::model::{Effect, Model, Msg, Task};

/// A lesson that was made of a game, as the library remembers it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Class {
    #[serde(flatten)]
    pub given: Given,
    /// The [`Model::edition`] that the class has.
    pub edition: String,
}

/// A game on its way to the server.
pub(crate) struct Giving {
    /// Its key in the library, since another may be in hand when the answer comes.
    game: String,
    edition: String,
    /// Of the lesson that it corrects.
    code: Option<String>,
}

pub(crate) fn private_link(origin: &str, code: &str, key: &str) -> String {
    format!("{origin}/teacher#class={code}&key={key}")
}

impl Model {
    /// A laptop has another address on another day's network.
    pub(super) fn follow_server_address(&mut self, origin: &str) {
        let Some((site, _)) = self.hosted_game.as_ref().and_then(|game| game.rsplit_once('/')) else { return };
        let entries = self.library.others.iter_mut().map(|game| &mut game.entry).chain([&mut self.library.current]);
        for Class { given, .. } in entries.flat_map(|entry| &mut entry.classes) {
            if given.teacher == private_link(origin, &given.code, &given.key) {
                given.join = format!("{site}/{}", given.code);
            }
        }
    }

    pub(crate) fn classes(&self) -> &[Class] {
        &self.library.current.classes
    }

    /// It changes with whatever a class would notice.
    pub(crate) fn edition(&self) -> String {
        fingerprint([
            &serde_json::to_vec(&self.draft().only(&self.verdict.playable)).expect("a draft is plain data")[..],
        ])
    }

    pub(crate) fn is_giving(&self) -> bool {
        let is_packing = self.running.iter().chain(&self.queue).any(|task| matches!(task, Task::Give(_)));
        is_packing
            || self.server.as_ref().is_some_and(|it| it.requests.iter().any(|(purpose, _)| *purpose == Purpose::Give))
    }

    pub(super) fn give(&mut self, code: Option<String>) {
        if !self.is_giving() {
            self.notice = None;
            self.queue(Task::Give(code));
        }
    }

    pub(in crate::model) fn upload_job(&mut self, code: Option<String>) -> Option<Job> {
        let mut draft = self.verdict.overall.is_none().then(|| self.draft().only(&self.verdict.playable))?;
        draft.choices.fall_back_on(self.strings.tag);
        let giving = Giving { game: self.library.current.key.clone(), edition: self.edition(), code };
        self.server.as_mut()?.giving = Some(giving);
        Some(Job::Upload(draft))
    }

    pub(in crate::model) fn upload(&mut self, code: Option<String>) {
        let class = self.classes().iter().find(|class| Some(&class.given.code) == code.as_ref());
        let (method, path, key) = match (class, &self.server) {
            (Some(Class { given, .. }), _) => ("PUT", format!("/api/lessons/{}", given.code), given.key.clone()),
            (None, Some(server)) if code.is_none() => ("POST", "/api/lessons".into(), server.key.clone()),
            _ => return,
        };
        self.request(Purpose::Give, Request { method, path, key, body: Body::Blob(UPLOAD.into()) });
    }

    pub(super) fn finish_giving(&mut self, answer: Result<&str, Option<Refusal>>) {
        let Some(server) = &mut self.server else { return };
        let Some(Giving { game, edition, code }) = server.giving.take() else { return };
        if code.is_none() {
            server.asks_for_key = matches!(answer, Err(Some(Refusal::NoKey | Refusal::WrongKey)));
        }
        let (key, origin, visit) = (server.key.clone(), server.origin.clone(), self.visit());
        let text = match answer {
            Ok(text) => text,
            Err(refusal) => return self.fail(self.refusal_in_words(refusal.as_ref())),
        };
        let others = self.library.others.iter_mut().chain(&mut self.deleted_games).map(|game| &mut game.entry);
        let Some(entry) = [&mut self.library.current].into_iter().chain(others).find(|it| it.key == game) else {
            return;
        };
        entry.stamps.add(&visit);
        match (code, serde_json::from_str(text)) {
            (Some(code), _) => {
                entry
                    .classes
                    .iter_mut()
                    .filter(|it| it.given.code == code)
                    .for_each(|it| it.edition.clone_from(&edition));
                self.tell(self.strings.get("correctionSent"), Vec::new());
            }
            (None, Ok(given)) => {
                // The server's own name for itself may be one that only its own machine knows.
                let Given { code, key: own, .. } = &given;
                let given = Given { teacher: private_link(&origin, code, own), ..given };
                entry.classes.insert(0, Class { given, edition });
                self.ask_page(ClassEffect::Store { name: SERVER_KEY.into(), value: key, fragment: None });
            }
            (None, Err(_)) => return self.fail(self.refusal_in_words(None)),
        }
        self.effects.push(Effect::Focus("dialog-title".into()));
        self.keep_library();
    }

    pub(super) fn forget_class(&mut self, code: &str) {
        let classes = &mut self.library.current.classes;
        let (Some(place), Some(server)) = (classes.iter().position(|it| it.given.code == code), &mut self.server)
        else {
            return;
        };
        server.forgotten = Some(classes.remove(place));
        self.effects.extend([Effect::Changed, Effect::Focus("dialog-title".into())]);
        self.tell(self.strings.get("classForgotten"), vec![("undo", Msg::Class(ClassMsg::Remember))]);
    }

    pub(super) fn remember_class(&mut self) {
        self.library.current.classes.extend(self.server.as_mut().and_then(|server| server.forgotten.take()));
        self.effects.push(Effect::Changed);
        self.notice = None;
    }
}
