//! Both ends of the line to the worker, which runs one job at a time and is cancelled by being ended.

use std::cell::RefCell;

use memory_match_author::pack::Player;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{self, Array, ArrayBuffer, Function, Map, Uint8Array};
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::blobs::Blobs;
use super::{listen, send, with_app};
use crate::jobs::{self, Export, Job, Reply};
use crate::model::Msg;

pub struct Worker {
    spawn: Function,
    running: web_sys::Worker,
}

impl Worker {
    pub fn start(spawn: Function) -> Self {
        let running: web_sys::Worker = spawn.call0(&JsValue::NULL).expect("workers are allowed").unchecked_into();
        let worker = running.clone();
        listen(&running, "message", move |event: MessageEvent| {
            let message: Array = event.data().unchecked_into();
            match message.get(1).dyn_into::<Map>() {
                Ok(blobs) => spawn_local(resend_as_bytes(worker.clone(), message.get(0), blobs)),
                Err(_) => receive(&message),
            }
        });
        listen(&running, "error", |event: web_sys::ErrorEvent| {
            // The model deals with it, so it is no uncaught error of the page.
            event.prevent_default();
            web_sys::console::warn_1(&event.message().into());
            send(Msg::Crashed);
        });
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

/// Blobs cost nothing to post, and are read one at a time. But in a page that was opened from a file, WebKit's workers
/// cannot read them, and send the job back.
async fn resend_as_bytes(worker: web_sys::Worker, job: JsValue, blobs: Map) {
    let (loaded, buffers) = (Map::new(), Array::new());
    for id in Array::from(&blobs.keys()) {
        if let Ok(buffer) = JsFuture::from(blobs.get(&id).unchecked_into::<Blob>().array_buffer()).await {
            loaded.set(&id, &buffer);
            buffers.push(&buffer);
        }
    }
    worker.post_message_with_transfer(&Array::of2(&job, &loaded), &buffers).expect("text and bytes can be posted");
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

fn post_to_page(message: &Array) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(message).expect("text, bytes and blobs can be posted");
}

fn read(blob: &Blob) -> Option<ArrayBuffer> {
    FileReaderSync::new().ok()?.read_as_array_buffer(blob).ok()
}

struct WorkerScope;

impl WorkerScope {
    fn post(reply: &Reply, made: &Array) {
        let reply = serde_json::to_string(reply).expect("a reply is plain data");
        post_to_page(&Array::of1(&reply.into()).concat(made));
    }
}

impl jobs::Browser for WorkerScope {
    fn load(&self, id: &str) -> Option<Vec<u8>> {
        let held = BLOBS.with_borrow(|blobs| blobs.get(&id.into()));
        let buffer = held.dyn_into::<ArrayBuffer>().map_or_else(|blob| read(blob.dyn_ref()?), Some)?;
        Some(Uint8Array::new(&buffer).to_vec())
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

/// Runs a job, in the worker. `players` holds the wasm, script and style sheet of the lesson's player, then those of the
/// full one, then their notices.
#[wasm_bindgen]
pub fn work(job: &str, blobs: Map, players: Vec<Uint8Array>) {
    let is_unreadable = |blob: &Blob| blob.slice_with_i32_and_i32(0, 1).ok().and_then(|start| read(&start)).is_none();
    if Array::from(&blobs.values()).get(0).dyn_ref().is_some_and(is_unreadable) {
        return post_to_page(&Array::of2(&job.into(), &blobs));
    }
    let job: Job = serde_json::from_str(job).expect("the page sends jobs");
    let parts = &players[if matches!(job, Job::Export { export: Export::Plain, .. }) { 3 } else { 0 }..];
    let text = |part: &Uint8Array| String::from_utf8_lossy(&part.to_vec()).into_owned();
    let player = Player {
        wasm_gz: &parts[0].to_vec(),
        js: &text(&parts[1]),
        css: &text(&parts[2]),
        notices: &text(&players[6]),
    };
    BLOBS.set(blobs);
    let reply = job.run(&player, &WorkerScope);
    MADE.with(|made| {
        WorkerScope::post(&reply, made);
        made.set_length(0);
    });
}
