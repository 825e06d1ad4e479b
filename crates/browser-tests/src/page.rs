//! A browser tab, lent to one test.

use std::cell::Cell;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};

use http::Method;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::driver::{Driver, PATIENCE};
use crate::{Engine, Point};

/// Width and height in CSS pixels.
pub type Viewport = (u32, u32);
pub const PHONE: Viewport = (390, 664);
pub const LAPTOP: Viewport = (900, 675);

/// Starting a browser takes longer than most tests, so they are handed on.
static IDLE: Mutex<Vec<Driver>> = Mutex::new(Vec::new());

/// A blank tab of [`LAPTOP`] size, with empty storage and a folder for the test's files.
///
/// The test fails at its end if the open page has thrown an error or broken its content security policy, and so it does
/// whenever it leaves a page, a frame or a tab.
pub struct Page {
    driver: Option<Driver>,
    pub(crate) folder: TempDir,
    /// Whether the browser was changed in a way that the next test must not inherit.
    pub(crate) altered: Cell<bool>,
    /// Whether a page with scripts must have the probe, without which no error would be seen.
    needs_probe: Cell<bool>,
    /// Where the frame that commands go to begins, within the tab.
    pub(crate) frame_corner: Cell<Point>,
    pub(crate) latest_tap: Cell<Option<Point>>,
}

impl Page {
    #[expect(clippy::new_without_default, reason = "starting a browser is no default value")]
    pub fn new() -> Self {
        let idle = IDLE.lock().unwrap().pop();
        let driver = idle.unwrap_or_else(|| Driver::start(Engine::current()));
        let page = Self {
            driver: Some(driver),
            folder: tempfile::tempdir().unwrap(),
            altered: Cell::default(),
            needs_probe: Cell::new(true),
            frame_corner: Cell::default(),
            latest_tap: Cell::default(),
        };
        if Engine::current() == Engine::WebKit {
            // With no window manager, the focus goes to the window under the pointer, which rests mid-screen.
            let window = page.get("window/rect");
            page.post(
                "window/rect",
                json!({ "x": 1398, "y": 998, "width": window["width"], "height": window["height"] }),
            );
        }
        page.resize(LAPTOP);
        page
    }

    pub(crate) fn driver(&self) -> &Driver {
        self.driver.as_ref().expect("the driver stays until the page is dropped")
    }

    /// The process from which the driver and all of the browser's processes descend.
    pub fn process_id(&self) -> u32 {
        self.driver().keeper.0.id()
    }

    /// Any WebDriver command that is a POST.
    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        self.send(Method::POST, path, Some(body))
    }

    /// Any WebDriver command that is a GET.
    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.send(Method::GET, path, None)
    }

    #[track_caller]
    pub(crate) fn send(&self, method: Method, path: &str, body: Option<Value>) -> Value {
        match self.driver().send(method, path, body) {
            Ok(answer) => answer,
            Err(error) => panic!("{path}: {error}"),
        }
    }

    /// A DevTools command, which only Chromium has.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.altered.set(true);
        self.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Loads `address` afresh, even when only its fragment is new.
    pub fn goto(&self, address: &str) {
        self.assert_no_errors();
        self.frame_corner.take();
        self.post("url", json!({ "url": "about:blank" }));
        self.post("url", json!({ "url": address }));
    }

    pub fn reload(&self) {
        self.assert_no_errors();
        self.frame_corner.take();
        self.post("refresh", json!({}));
    }

    /// Makes the viewport exactly this size.
    pub fn resize(&self, (width, height): Viewport) {
        let size = || self.eval::<(i64, i64)>("[innerWidth, innerHeight]");
        let wanted = (width.into(), height.into());
        if Engine::current() == Engine::Chromium {
            let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
            self.post("goog/cdp/execute", json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": metrics }));
        } else if size() != wanted {
            let (window, inner) = (self.get("window/rect"), size());
            let outer = |side: &str, growth: i64| window[side].as_i64().unwrap() + growth;
            let (width, height) = (outer("width", wanted.0 - inner.0), outer("height", wanted.1 - inner.1));
            self.post("window/rect", json!({ "width": width, "height": height }));
        }
        self.wait(&format!("a viewport of {wanted:?}, not {:?}", size()), || (size() == wanted).then_some(()));
        self.next_frame();
    }

    /// Runs a function's body, which may `await` and read `arguments`, and gives what it returns.
    #[track_caller]
    pub fn call<T: DeserializeOwned>(&self, body: &str, arguments: &[Value]) -> T {
        let script = format!("return (async function () {{ {body}\n}})(...arguments)");
        let value = self.post("execute/sync", json!({ "script": script, "args": arguments }));
        T::deserialize(&value).unwrap_or_else(|error| panic!("`{body}` gave {value}: {error}"))
    }

    /// The value of an expression, which may `await`.
    #[track_caller]
    pub fn eval<T: DeserializeOwned>(&self, expression: &str) -> T {
        self.call(&format!("return {expression}"), &[])
    }

    /// Runs statements.
    #[track_caller]
    pub fn run(&self, statements: &str) {
        self.call::<Value>(statements, &[]);
    }

    /// Waits for an expression to be truthy.
    #[track_caller]
    pub fn wait_until(&self, expression: &str) {
        self.wait(expression, || self.eval::<Option<bool>>(&format!("Boolean({expression})"))?.then_some(()));
    }

    /// Asks `look` until it has something to give.
    #[track_caller]
    pub fn wait<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(began.elapsed() < PATIENCE / 3, "waited in vain for {what}; errors: {:?}", self.probed_errors());
            self.sleep(20);
        }
    }

    /// For showing that nothing happens. To see that something does, use [`Page::wait`].
    pub fn sleep(&self, milliseconds: u64) {
        thread::sleep(Duration::from_millis(milliseconds));
    }

    /// Waits until the page has been drawn, and has had its resize events.
    pub fn next_frame(&self) {
        self.run("for (const _ of [1, 2]) await new Promise(window.probe?.frame ?? requestAnimationFrame)");
    }

    /// Sends later commands to the frame that `selector` finds.
    pub fn enter_frame(&self, selector: &str) {
        let frame = self.element(selector);
        let (x, y): Point = self.with(
            selector,
            "const { x, y } = element.getBoundingClientRect(); return [x + element.clientLeft, y + element.clientTop]",
        );
        self.frame_corner.update(|(left, top)| (left + x, top + y));
        self.post("frame", json!({ "id": frame }));
    }

    pub fn leave_frames(&self) {
        self.assert_no_errors();
        self.leave_unprobed_frame();
    }

    /// For a frame whose page the product writes as it runs, so that no probe can be put into it.
    pub fn leave_unprobed_frame(&self) {
        self.frame_corner.take();
        self.post("frame", json!({ "id": null }));
    }

    /// The handle of the tab that commands go to.
    pub fn tab(&self) -> Value {
        self.get("window")
    }

    /// Opens another tab in its own window, so that both are drawn. It shares this one's storage, and takes later commands.
    pub fn new_tab(&self) -> Value {
        self.open_another("window")
    }

    /// Likewise in the same window, where it hides this one.
    pub fn new_tab_in_front(&self) -> Value {
        self.open_another("tab")
    }

    fn open_another(&self, kind: &str) -> Value {
        self.altered.set(true);
        let tab = self.post("window/new", json!({ "type": kind }))["handle"].clone();
        self.turn_to(&tab);
        self.resize(LAPTOP);
        tab
    }

    pub fn turn_to(&self, tab: &Value) {
        self.assert_no_errors();
        self.post("window", json!({ "handle": tab }));
    }

    /// The errors that the page has had since the last call, for a test that provokes one.
    #[track_caller]
    pub fn take_errors(&self) -> Vec<String> {
        let errors = self.probed_errors().or((!self.needs_probe.get()).then(Vec::new));
        errors.unwrap_or_else(|| panic!("{} has no probe; see `add_probe`", self.get("url")))
    }

    /// Nothing, where there are scripts and no probe.
    fn probed_errors(&self) -> Option<Vec<String>> {
        self.eval("window.probe?.errors.splice(0) ?? (document.scripts.length ? null : [])")
    }

    /// For the benchmark, whose pages must be as users get them.
    pub fn do_without_probe(&self) {
        self.needs_probe.set(false);
    }

    #[track_caller]
    pub fn assert_no_errors(&self) {
        assert_eq!(self.take_errors(), [""; 0], "the page had errors");
    }

    /// Some engines give all `file:` pages one storage. A server's is its own, since each has a new port.
    fn wipe(&self) {
        self.send(Method::DELETE, "actions", None);
        self.post("url", json!({ "url": self.address(&self.write("wipe.html", "<!doctype html>")) }));
        // The maker's database is emptied, not deleted: WebKit may never close the connection of a page that was left
        // in the middle of a write, and a deletion waits for every connection.
        self.run(
            "localStorage.clear();
            sessionStorage.clear();
            const opening = indexedDB.open('memory-match-maker');
            opening.onupgradeneeded = () => opening.transaction.abort();
            await new Promise((done) => (opening.onsuccess = opening.onerror = done));
            if (opening.error?.name == 'AbortError') return;
            const emptying = opening.result.transaction('draft', 'readwrite');
            emptying.objectStore('draft').clear();
            await new Promise((oncomplete, onabort) => Object.assign(emptying, { oncomplete, onabort }));
            opening.result.close();",
        );
        for download in fs::read_dir(&self.driver().downloads).unwrap() {
            fs::remove_file(download.unwrap().path()).unwrap();
        }
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if thread::panicking() {
            self.picture_failure();
            eprintln!("{}", self.driver().log_ending());
            return;
        }
        self.assert_no_errors();
        if !self.altered.get() {
            self.wipe();
            IDLE.lock().unwrap().extend(self.driver.take());
        }
    }
}
