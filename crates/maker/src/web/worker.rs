//! Both ends of the line to the worker, which runs one job at a time and is cancelled by being ended.

use std::cell::RefCell;

use memory_match_author::pack::Player;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{self, Array, Function, Map, Uint8Array};
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::blobs::Blobs;
use super::{listen, send, with_app};
use crate::jobs::{self, Job, Reply};
use crate::model::Msg;

pub struct Worker {
    spawn: Function,
    running: web_sys::Worker,
}

impl Worker {
    pub fn start(spawn: Function) -> Self {
        let running: web_sys::Worker = spawn.call0(&JsValue::NULL).expect("workers are allowed").unchecked_into();
        listen(&running, "message", |event: MessageEvent| receive(&event.data().unchecked_into()));
        listen(&running, "error", |_: JsValue| send(Msg::Crashed));
        Self { spawn, running }
    }

    pub fn restart(&mut self) {
        self.running.terminate();
        *self = Self::start(self.spawn.clone());
    }

    pub fn run(&self, job: &Job, blobs: &Blobs) {
        let needed = Map::new();
        for (id, blob) in job.blobs().into_iter().filter_map(|id| Some((id, blobs.get(id)?))) {
            needed.set(&id.into(), blob);
        }
        let job = serde_json::to_string(job).expect("a job is plain data");
        self.running.post_message(&Array::of2(&job.into(), &needed)).expect("text and blobs can be posted");
    }
}

/// A message is a reply, then an id, a type and bytes for each blob that the job made.
fn receive(message: &Array) {
    let text = |index| message.get(index).as_string().unwrap_or_default();
    with_app(|app| {
        for at in (1..message.length()).step_by(3) {
            app.blobs.keep(text(at), &text(at + 1), message.get(at + 2).unchecked_into());
        }
    });
    send(serde_json::from_str(&text(0)).map_or(Msg::Crashed, |reply| Msg::Reply(Box::new(reply))));
}

thread_local! {
    /// The blobs that the running job may load, and those that it has made.
    static BLOBS: RefCell<Map> = RefCell::default();
    static MADE: Array = Array::new();
}

struct Host;

impl Host {
    fn post(reply: &Reply, made: &Array) {
        let reply = serde_json::to_string(reply).expect("a reply is plain data");
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message(&Array::of1(&reply.into()).concat(made)).expect("text and bytes can be posted");
    }
}

impl jobs::Host for Host {
    fn load(&self, id: &str) -> Option<Vec<u8>> {
        let buffer = FileReaderSync::new()
            .ok()?
            .read_as_array_buffer(BLOBS.with_borrow(|blobs| blobs.get(&id.into())).unchecked_ref());
        Some(Uint8Array::new(&buffer.ok()?.into()).to_vec())
    }

    fn keep(&self, id: &str, mime: &str, bytes: &[u8]) {
        for part in [id.into(), mime.into(), JsValue::from(Uint8Array::from(bytes))] {
            MADE.with(|made| made.push(&part));
        }
    }

    fn progress(&self, done: usize, total: usize) {
        Self::post(&Reply::Progress { done, total }, &Array::new());
    }
}

/// Runs a job, in the worker. `player` holds the player's wasm, script, style sheet and notices.
#[wasm_bindgen]
pub fn work(job: &str, blobs: Map, player: Vec<Uint8Array>) {
    let text = |index: usize| String::from_utf8_lossy(&player[index].to_vec()).into_owned();
    let player = Player { wasm_gz: &player[0].to_vec(), js: &text(1), css: &text(2), notices: &text(3) };
    BLOBS.set(blobs);
    let reply = serde_json::from_str::<Job>(job).expect("the page sends jobs").run(&player, &Host);
    MADE.with(|made| {
        Host::post(&reply, made);
        made.set_length(0);
    });
}
