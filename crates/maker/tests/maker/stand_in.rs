//! Stands in for the browser and its worker.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Mutex;

use memory_match_author::encode::fingerprint;
use memory_match_author::pack::Player;
use memory_match_maker::draft::Kind;
use memory_match_maker::html::{Behaviour, Element};
use memory_match_maker::jobs::{Browser, DOWNLOAD, Export, Job, Upload};
use memory_match_maker::model::{ClassEffect, Effect, Field, Guess, Model, Msg, Saved, Slot};
use memory_match_maker::strings::Locale;
use memory_match_maker::view::View;

pub const PLAYER: Player = Player { wasm_gz: b"wasm", js: "play()", css: "body{}", notices: "MIT" };
pub const ANIMALS: &str = "dog\tperro\ncat\tgato\nbird\tpájaro";

pub struct English;

impl Locale for English {
    fn plural(&self, _: &str, count: usize) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, _: &str, number: f64) -> String {
        number.to_string()
    }

    fn language_name(&self, _: &str, language: &str) -> String {
        language.into()
    }
}

#[derive(Default)]
struct Blobs(Mutex<HashMap<String, Vec<u8>>>);

impl Browser for Blobs {
    fn load(&self, id: &str) -> Option<Vec<u8>> {
        self.0.lock().unwrap().get(id).cloned()
    }

    fn keep(&self, id: &str, _: &str, bytes: &[u8]) {
        self.0.lock().unwrap().insert(id.into(), bytes.into());
    }

    fn progress(&self, _: usize, _: usize) {}
}

pub struct Maker {
    pub model: Model,
    /// The id of the element that was last given the focus.
    pub focus: String,
    pub selection: Range<usize>,
    pub downloads: Vec<String>,
    pub preview: String,
    /// What it has asked of a class server, and of the page for its sake.
    pub errands: Vec<ClassEffect>,
    /// While it is slow, a job waits for [`Maker::finish_job`].
    pub is_slow: bool,
    pub workers_started: usize,
    job: Option<Box<Job>>,
    view: View,
    blobs: Blobs,
}

fn all(element: &Element) -> Vec<&Element> {
    [element].into_iter().chain(element.children.iter().flat_map(|child| all(child))).collect()
}

fn model(saved: Option<Saved>) -> Model {
    Model::new(Rc::new(English), &["en-GB".into()], "file:///maker.html", saved)
}

/// A drawing that differs with `shade`.
pub fn picture(shade: u8) -> Vec<u8> {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="#00{shade}"/></svg>"##
    )
    .into()
}

impl Maker {
    pub fn with(list: &str) -> Self {
        let (focus, downloads, preview, view, blobs) = Default::default();
        let mut maker = Self {
            model: model(None),
            focus,
            selection: 0..0,
            downloads,
            preview,
            errands: Vec::new(),
            is_slow: false,
            workers_started: 0,
            job: None,
            view,
            blobs,
        };
        maker.set(Field::List, list);
        maker
    }

    pub fn send(&mut self, message: Msg) {
        self.job.take_if(|_| message == Msg::Crashed);
        for effect in self.model.update(message) {
            match effect {
                Effect::Run(job) => assert!(self.job.replace(job).is_none(), "one job at a time"),
                Effect::RestartWorker => (self.job, self.workers_started) = (None, self.workers_started + 1),
                Effect::Focus(id) => self.focus = id,
                Effect::Download(name) => self.downloads.push(name),
                Effect::Class(errand) => self.errands.push(errand),
                Effect::Preview(page) => self.preview = page,
                Effect::Select(_, units) => self.selection = units,
                Effect::Keep { blob, mime, bytes } => self.blobs.keep(&blob, &mime, &bytes),
                _ => {}
            }
        }
        self.page();
        if !self.is_slow {
            self.finish_job();
        }
    }

    /// Jobs and replies go through JSON, as they do in the browser.
    pub fn finish_job(&mut self) {
        let Some(job) = self.job.take() else { return };
        let job: Job = serde_json::from_str(&serde_json::to_string(&job).unwrap()).unwrap();
        let reply = serde_json::to_string(&job.run(&PLAYER, &self.blobs)).unwrap();
        self.send(Msg::Reply(serde_json::from_str(&reply).unwrap()));
    }

    /// Lets the worker catch up, and keep up from now on.
    pub fn finish_jobs(&mut self) {
        self.is_slow = false;
        self.finish_job();
    }

    pub fn guess(&mut self, guess: Guess, value: &str) {
        assert!(!self.texts("data-guess", &format!("{guess:?}").to_lowercase()).is_empty(), "no control for {guess:?}");
        self.set(Field::Reading(guess), value);
    }

    /// Gives a drawing under each name.
    pub fn give_pictures(&mut self, slot: Option<Slot>, names: &[&str]) {
        let pictures = Vec::from_iter(names.iter().map(|name| picture(name.bytes().fold(0, u8::wrapping_add))));
        self.give(slot, &Vec::from_iter(names.iter().copied().zip(pictures.iter().map(Vec::as_slice))));
    }

    pub fn set(&mut self, field: Field, value: &str) {
        self.send(Msg::Set(field, value.into()));
    }

    pub fn write(&mut self, row: usize, side: usize, text: &str) {
        self.set(Field::Text { row, side }, text);
    }

    pub fn give(&mut self, slot: Option<Slot>, files: &[(&str, &[u8])]) {
        let upload = |(path, bytes): &(&str, &[u8])| {
            let blob = format!("upload-{}", fingerprint([path.as_bytes(), bytes]));
            self.blobs.keep(&blob, "", bytes);
            Upload {
                path: path.to_string(),
                blob,
                is_medium: [".svg", ".png", ".jpg"].iter().any(|it| path.ends_with(it)),
            }
        };
        self.send(Msg::Files(slot, files.iter().map(upload).collect()));
    }

    pub fn download(&mut self, export: Export) -> Vec<u8> {
        self.saved_by(Msg::Download(export))
    }

    pub fn saved_by(&mut self, message: Msg) -> Vec<u8> {
        let before = self.downloads.len();
        self.send(message);
        assert_eq!(self.downloads.len(), before + 1, "{}", self.notice());
        self.blobs.load(DOWNLOAD).unwrap()
    }

    /// The maker on a device whose storage holds the draft under `draft`, and each medium under its id.
    pub fn restored(storage: &HashMap<String, String>) -> Self {
        let mut maker = Self::with("");
        storage.iter().for_each(|(id, text)| maker.blobs.keep(id, "", text.as_bytes()));
        maker.load(&storage["draft"]);
        maker
    }

    pub fn reload(&mut self) {
        let saved = self.model.saved();
        let stored = saved.blobs();
        self.blobs.0.lock().unwrap().retain(|id, _| stored.iter().any(|(kept, _)| kept == id));
        self.load(&saved.encode());
    }

    fn load(&mut self, draft: &str) {
        self.job = None;
        let mut saved = Saved::decode(draft);
        saved.iter_mut().for_each(|saved| saved.forget_files(&|id| self.blobs.load(id).is_some()));
        self.model = model(saved);
        self.send(Msg::Rested);
    }

    /// The table, as `dog=perro cat=gato`.
    pub fn rows(&self) -> String {
        let sets = self.model.draft().rows.iter().map(|row| &row.set);
        let row = |set: &memory_match_author::deck::Set| {
            set.faces.iter().map(|face| face.label()).collect::<Vec<_>>().join("=")
        };
        sets.map(row).collect::<Vec<_>>().join(" ")
    }

    pub fn notice(&self) -> &str {
        self.model.notice.as_ref().map_or("", |notice| &notice.text)
    }

    /// Presses the notice's first button.
    pub fn accept_notice(&mut self) {
        self.send(self.model.notice.clone().unwrap().actions.remove(0).1);
    }

    pub fn page(&mut self) -> Element {
        self.view.page(&self.model)
    }

    /// The values that this attribute has in the page.
    pub fn values(&mut self, name: &str) -> Vec<String> {
        all(&self.page()).into_iter().filter_map(|element| element.get(name)).map(Into::into).collect()
    }

    /// Presses the button that has this attribute and value.
    #[track_caller]
    pub fn press(&mut self, name: &str, value: &str) {
        let page = self.page();
        match all(&page).into_iter().find(|element| element.get(name) == Some(value)).map(|it| &it.behaviour) {
            Some(Some(Behaviour::Click(message))) => self.send(message.clone()),
            _ => panic!("no button has {name}={value}"),
        }
    }

    /// The bytes of a card's picture.
    pub fn picture_on(&self, row: usize, side: usize) -> Vec<u8> {
        let draft = self.model.draft();
        self.blobs.load(&draft.asset(draft.face(row, side).unwrap(), Kind::Picture).unwrap().blob).unwrap()
    }

    pub fn blob(&self, id: &str) -> Vec<u8> {
        self.blobs.load(id).unwrap()
    }

    /// As when the user has moved or changed every file that they gave.
    pub fn lose_files(&mut self) {
        self.blobs.0.lock().unwrap().retain(|id, _| !id.starts_with("upload-"));
    }

    /// The text of each element that has this attribute, with a value that starts so.
    pub fn texts(&mut self, name: &str, start: &str) -> Vec<String> {
        let text = |element: &Element| all(element).iter().map(|part| part.text.as_str()).collect();
        let page = self.page();
        all(&page)
            .into_iter()
            .filter(|element| element.get(name).is_some_and(|value| value.starts_with(start)))
            .map(text)
            .collect()
    }
}
