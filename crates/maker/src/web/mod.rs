//! The browser's side: it feeds events to the model, shows its view and carries out its effects.

mod blobs;
mod capture;
mod clipboard;
mod events;
mod files;
mod folders;
mod gestures;
mod patch;
mod scanner;
mod server;
mod speakers;
mod storage;
mod taps;
mod toolbars;
mod worker;

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::js_sys::{Array, Function, Intl, JSON, Math, Object, Reflect, Uint8Array};
use web_sys::{Document, EventTarget, HtmlElement, IntersectionObserver, IntersectionObserverEntry, Window};

use crate::jobs::DOWNLOAD;
use crate::model::{Effect, Field, Model, Msg, Notice, Tab};
use crate::strings::Locale;
use crate::view::View;
use blobs::Blobs;
use patch::{Mounted, Patcher};
use storage::{Storage, persistence};

/// How long the draft must rest before it is stored, and before the preview is made again.
const SAVE_AFTER_MS: i32 = 200;
const PREVIEW_AFTER_MS: i32 = 600;

struct App {
    model: Model,
    view: View,
    page: Mounted,
    observer: IntersectionObserver,
    blobs: Blobs,
    worker: worker::Worker,
    storage: Option<Storage>,
    capture: Option<capture::Capture>,
    taps: taps::Taps,
    line: server::Line,
    speakers: speakers::Speakers,
    unsaved: bool,
    timers: [i32; Timer::Notice as usize + 1],
}

#[derive(Clone, Copy)]
enum Timer {
    Save,
    Preview,
    Line,
    Countdown,
    Tune,
    Notice,
}

thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });

/// Does nothing for an event that the app's own patching sets off.
fn with_app<T>(act: impl FnOnce(&mut App) -> T) -> Option<T> {
    APP.with(|app| app.try_borrow_mut().ok()?.as_mut().map(act))
}

fn send(message: Msg) {
    with_app(|app| app.handle([message]));
}

fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

fn document() -> Document {
    window().document().expect("the window has a document")
}

fn element<T: JsCast>(id: &str) -> Result<T, JsValue> {
    Ok(document().get_element_by_id(id).ok_or(JsValue::NULL)?.unchecked_into())
}

/// Listens in the capturing phase, which also hears events that do not bubble.
fn listen<E: JsCast>(target: &EventTarget, name: &str, handle: impl Fn(E) + 'static) {
    let handle = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| handle(event.unchecked_into()));
    target.add_event_listener_with_callback_and_bool(name, handle.into_js_value().unchecked_ref(), true).ok();
}

struct BrowserLocale;

impl Locale for BrowserLocale {
    fn plural(&self, tag: &str, count: usize) -> String {
        Intl::PluralRules::new(&Array::of1(&tag.into()), &Object::new()).select(count as f64).into()
    }

    fn number(&self, tag: &str, number: f64) -> String {
        let format = Intl::NumberFormat::new(&Array::of1(&format!("{tag}-u-nu-latn").into()), &Object::new()).format();
        format.call1(&JsValue::NULL, &number.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
    }

    fn language_name(&self, tag: &str, language: &str) -> String {
        let options = JSON::parse(r#"{"type": "language"}"#).unwrap_or_default();
        let names = Intl::DisplayNames::new(&Array::of1(&tag.into()), options.unchecked_ref());
        // Called this way, a tag that the browser refuses gives an error and does not throw.
        let name = Reflect::get(&names, &"of".into()).and_then(|of| Function::from(of).call1(&names, &language.into()));
        name.ok().and_then(|name| name.as_string()).unwrap_or_else(|| language.into())
    }
}

/// Starts the maker, in the page. `spawn` gives a new worker.
#[wasm_bindgen]
pub fn start(spawn: Function) {
    spawn_local(async move {
        let worker = worker::Worker::start(spawn);
        let mut blobs = Blobs::default();
        let (address, is_served) = (window().location().href().unwrap_or_default(), server::has_served_this_page());
        let has_draft = !is_served || !Model::is_teachers_address(&address);
        let (storage, saved, was_set_aside) = match if has_draft { Storage::open(&mut blobs).await.ok() } else { None }
        {
            Some(opened) => (Some(opened.storage), opened.saved, opened.was_set_aside),
            None => (None, None, false),
        };
        let persistent = (storage.is_some() && persistence::is_promised().await).then_some(Msg::Persistent);
        let languages: Vec<_> = window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
        let mut model = Model::new(Rc::new(BrowserLocale), &languages, &address, saved);
        model.visit = Math::random().to_bits();
        model.set_site(
            &document().get_element_by_id("site").and_then(|it| it.get_attribute("content")).unwrap_or_default(),
        );
        if is_served {
            model.meet_server(&address, &server::stored);
            listen(&window(), "hashchange", |_: web_sys::Event| drop(window().location().reload()));
        }
        let root = document().get_element_by_id("maker").expect("the page has a place for the maker");
        root.set_text_content(None);
        let stored = Msg::Stored(storage.is_some());
        let (view, page, observer) = (View::default(), Mounted::adopt(root), observe_groups());
        APP.set(Some(App {
            model,
            view,
            page,
            observer,
            blobs,
            worker,
            storage,
            capture: None,
            taps: taps::Taps::default(),
            line: server::Line::default(),
            speakers: speakers::Speakers::default(),
            unsaved: false,
            timers: Default::default(),
        }));
        events::listen_to_all();
        gestures::listen_to_all();
        with_app(|app| {
            let refusal = was_set_aside.then_some(Msg::Refused("unreadableDraft"));
            app.handle(persistent.into_iter().chain([stored, Msg::Rested]).chain(refusal))
        });
    });
}

/// Tells the model which groups of rows are on the screen, or nearly.
fn observe_groups() -> IntersectionObserver {
    let report = Closure::<dyn Fn(Array)>::new(|entries: Array| {
        let messages = entries.iter().map(IntersectionObserverEntry::unchecked_from_js).filter_map(|entry| {
            Some(Msg::Near(entry.target().get_attribute("data-group")?.parse().ok()?, entry.is_intersecting()))
        });
        with_app(|app| app.handle(messages));
    });
    let options = web_sys::IntersectionObserverInit::new();
    options.set_root_margin("100% 0px");
    IntersectionObserver::new_with_options(report.into_js_value().unchecked_ref(), &options)
        .expect("the margin is valid")
}

impl App {
    fn handle(&mut self, messages: impl IntoIterator<Item = Msg>) {
        let notice = self.model.notice.clone();
        let effects: Vec<_> = messages.into_iter().flat_map(|message| self.model.update(message)).collect();
        // A photo is taken from the viewfinder, which the next view no longer has.
        if effects.contains(&Effect::FinishCapture) {
            self.capture.take().map(capture::Capture::finish);
        } else if self.model.capture.is_none() {
            self.capture = None;
        }
        for effect in &effects {
            if let Effect::Keep { blob, mime, bytes } = effect {
                self.blobs.keep(blob.clone(), mime, Uint8Array::from(bytes.as_slice()));
            }
        }
        let view = Rc::new(self.view.page(&self.model));
        Patcher { blobs: &mut self.blobs, observer: &self.observer }.patch(&mut self.page, &view);
        self.name_page().ok();
        self.taps.watch(&self.model);
        if self.model.notice != notice {
            self.time_notice();
        }
        for effect in effects {
            self.perform(effect).ok();
        }
    }

    /// A notice stays for as long as the pointer or the focus is on it.
    fn time_notice(&mut self) {
        window().clear_timeout_with_handle(self.timers[Timer::Notice as usize]);
        let Some(ms) = self.model.notice.as_ref().and_then(Notice::lasts_ms) else { return };
        let end = || match document().query_selector(".toast:is(:hover,:focus-within)") {
            Ok(Some(_)) => with_app(Self::time_notice).unwrap_or_default(),
            _ => send(Msg::Dismiss),
        };
        self.later(Timer::Notice, ms as i32, end).ok();
    }

    fn name_page(&self) -> Result<(), JsValue> {
        let (root, strings) = (document().document_element().ok_or(JsValue::NULL)?, &self.model.strings);
        if root.get_attribute("data-language").as_deref() != Some(strings.tag) {
            root.set_attribute("data-language", strings.tag)?;
            root.set_attribute("lang", strings.tag)?;
            root.set_attribute("dir", if strings.right_to_left { "rtl" } else { "ltr" })?;
        }
        let title =
            self.model.classroom.as_ref().and_then(|it| Some(format!("{} · {}", it.about.as_ref()?.title, it.code)));
        let title = title.unwrap_or_else(|| strings.get("name"));
        if document().title() != title {
            document().set_title(&title);
        }
        Ok(())
    }

    fn perform(&mut self, effect: Effect) -> Result<(), JsValue> {
        match effect {
            Effect::Run(job) => self.worker.run(&job, &self.blobs),
            Effect::RestartWorker => self.worker.restart(),
            Effect::Changed => {
                self.unsaved = true;
                self.later(Timer::Save, SAVE_AFTER_MS, || with_app(Self::save).unwrap_or_default())?;
                self.later(Timer::Preview, PREVIEW_AFTER_MS, || send(Msg::Rested))?;
            }
            Effect::Download(name) => files::download(&name, self.blobs.address(DOWNLOAD))?,
            Effect::Preview(page) => show_preview(&page)?,
            Effect::Focus(id) => element::<HtmlElement>(&id)?.focus()?,
            Effect::InviteTyping(id) if window().navigator().max_touch_points() == 0 => {
                let field = element::<web_sys::HtmlInputElement>(&id)?;
                field.focus()?;
                field.select();
            }
            Effect::Select(id, units) => element::<web_sys::HtmlTextAreaElement>(&id)?
                .set_selection_range(units.start as u32, units.end as u32)?,
            Effect::RevealPreview => {
                let tab = document().query_selector("[data-tab=preview]")?.ok_or(JsValue::NULL)?;
                if tab.client_width() > 0 {
                    self.handle([Msg::Set(Field::Tab, Tab::Preview.key().into())]);
                    tab.unchecked_into::<HtmlElement>().focus()?;
                }
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Effect::Copy(text) => clipboard::copy(text),
            Effect::Class(effect) => self.perform_in_class(effect)?,
            Effect::StartCapture(slot, kind) => capture::start(slot, kind),
            Effect::Scan => scanner::start(),
            Effect::Print => window().print()?,
            Effect::AskToPersist => persistence::ask(),
            Effect::FinishCapture | Effect::Keep { .. } | Effect::InviteTyping(_) => {}
        }
        Ok(())
    }

    fn later(&mut self, timer: Timer, ms: i32, act: fn()) -> Result<(), JsValue> {
        let timer = timer as usize;
        window().clear_timeout_with_handle(self.timers[timer]);
        let act = Closure::once_into_js(act);
        self.timers[timer] = window().set_timeout_with_callback_and_timeout_and_arguments_0(act.unchecked_ref(), ms)?;
        Ok(())
    }

    fn save(&mut self) {
        let Some(storage) = &mut self.storage else { return };
        if std::mem::take(&mut self.unsaved) && storage.save(&self.model.saved(), &self.blobs).is_err() {
            self.handle([Msg::Stored(false)]);
        }
    }
}

/// Loads the game behind the one that is showing, and swaps them when it is ready, so the preview never flashes.
fn show_preview(page: &str) -> Result<(), JsValue> {
    let screen = document().get_element_by_id("screen").ok_or(JsValue::NULL)?;
    let frame = document().create_element("iframe")?;
    // Without an origin of its own, the game can keep no saves and cannot reach the draft.
    frame.set_attribute("sandbox", "allow-scripts allow-modals")?;
    frame.set_attribute("allow", "autoplay")?;
    frame.set_attribute("name", memory_match_game::PREVIEW_FRAME)?;
    frame.set_attribute("title", &screen.get_attribute("data-title").unwrap_or_default())?;
    frame.set_attribute("srcdoc", page)?;
    listen(&frame, "load", |event: web_sys::Event| {
        let Some(frame) = event.target().map(JsCast::unchecked_into::<web_sys::Element>) else { return };
        while let Some(earlier) = frame.previous_element_sibling() {
            earlier.remove();
        }
    });
    screen.append_child(&frame).map(drop)
}
