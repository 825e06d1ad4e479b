//! The page's dealings with its class server: requests, the teacher's socket, and what the browser keeps for it.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortSignal, Blob, Event, Headers, MessageEvent, RequestInit, Response, WebSocket};

use super::{App, Timer, document, files, listen, send, window, with_app};
use crate::model::{Body, ClassEffect, ClassMsg, Msg, Request};

/// The server beats every ten seconds.
const SILENCE_MS: i32 = 25_000;
/// For an order. An upload may take as long as it takes.
const PATIENCE_MS: u32 = 15_000;

#[derive(Default)]
pub struct Line {
    socket: Option<WebSocket>,
    /// The path to dial, and what to say first.
    wanted: (String, String),
}

pub fn has_served_this_page() -> bool {
    document()
        .get_element_by_id("server")
        .and_then(|mark| mark.get_attribute("content"))
        .is_some_and(|it| !it.is_empty())
}

pub fn stored(name: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(name).ok()?
}

fn tell(message: ClassMsg) {
    send(Msg::Class(message));
}

impl App {
    pub(super) fn perform_in_class(&mut self, effect: ClassEffect) -> Result<(), JsValue> {
        match effect {
            ClassEffect::Request(request) => {
                let blob = if let Body::Blob(id) = &request.body { self.blobs.get(id).cloned() } else { None };
                spawn_local(async move {
                    let (status, text) = fetch(request, blob).await.unwrap_or_default();
                    tell(ClassMsg::Answered { status, text });
                });
            }
            ClassEffect::Dial { path, after_ms, first } => {
                self.line.wanted = (path, first);
                self.later(Timer::Line, after_ms as i32, || drop(with_app(Self::dial)))?;
            }
            ClassEffect::Say(text) => {
                self.line.wanted.1.clone_from(&text);
                let open = self.line.socket.as_ref().filter(|socket| socket.ready_state() == WebSocket::OPEN);
                open.map(|socket| socket.send_with_str(&text)).transpose()?;
            }
            ClassEffect::Wake(ms) => self.later(Timer::Countdown, ms as i32, || tell(ClassMsg::Woken))?,
            ClassEffect::Play(cue) => self.speakers.play(cue)?,
            ClassEffect::Music(is_on) => self.set_music(is_on)?,
            ClassEffect::FillScreen if document().fullscreen_element().is_some() => document().exit_fullscreen(),
            ClassEffect::FillScreen => document().document_element().ok_or(JsValue::NULL)?.request_fullscreen()?,
            ClassEffect::Store { name, value, fragment } => {
                window().local_storage()?.ok_or(JsValue::NULL)?.set_item(&name, &value)?;
                if let Some(fragment) = fragment {
                    let address = window().location().pathname()? + &fragment;
                    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address))?;
                }
            }
            ClassEffect::GoTo(address) => window().location().assign(&address)?,
        }
        Ok(())
    }

    fn dial(&mut self) -> Result<(), JsValue> {
        let socket = WebSocket::new(&(window().location().origin()?.replacen("http", "ws", 1) + &self.line.wanted.0))?;
        // A socket that was given up may still speak.
        let while_current = |name, act: fn(&mut Self, MessageEvent)| {
            let own = socket.clone();
            listen(&socket, name, move |event: Event| {
                with_app(|app| (app.line.socket.as_ref() == Some(&own)).then(|| act(app, event.unchecked_into())));
            });
        };
        while_current("open", |app, _| drop(app.perform_in_class(ClassEffect::Say(app.line.wanted.1.clone()))));
        while_current("close", |app, _| app.hang_up());
        while_current("message", |app, event| {
            app.await_word().ok();
            app.handle([Msg::Class(ClassMsg::Heard(event.data().as_string().unwrap_or_default()))]);
        });
        self.line.socket = Some(socket);
        self.await_word()
    }

    fn await_word(&mut self) -> Result<(), JsValue> {
        self.later(Timer::Line, SILENCE_MS, || with_app(Self::hang_up).unwrap_or_default())
    }

    fn hang_up(&mut self) {
        self.line.socket.take().map(|socket| socket.close());
        self.handle([Msg::Class(ClassMsg::Dropped)]);
    }
}

async fn fetch(Request { method, path, key, body }: Request, blob: Option<Blob>) -> Result<(u16, String), JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    headers.set("Authorization", &format!("Bearer {key}"))?;
    options.set_method(method);
    options.set_headers(&headers);
    match &body {
        Body::Text(text) => {
            options.set_body(&text.into());
            options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
        }
        Body::Blob(_) => options.set_body(&blob.into()),
        Body::Nothing | Body::ForFile => {}
    }
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(&path, &options)).await?.unchecked_into();
    if body == Body::ForFile && response.ok() {
        files::deliver(None, vec![("game.html".into(), JsFuture::from(response.blob()?).await?.unchecked_into())]);
        return Ok((response.status(), String::new()));
    }
    Ok((response.status(), JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
}
