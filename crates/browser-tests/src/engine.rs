//! The three browser engines, and how each is started.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

/// WebKitGTK 2.50 now and then runs wasm wrongly: `docs/development.md` has the evidence.
const STEADY_WASM: [(&str, &str); 3] =
    [("JSC_useWasmIPInt", "0"), ("JSC_useWasmLLInt", "1"), ("JSC_useConcurrentJIT", "0")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl Engine {
    /// The engine that `MEMORY_MATCH_BROWSER` names, else Chromium.
    pub fn current() -> Self {
        match env::var("MEMORY_MATCH_BROWSER").as_deref() {
            Ok("chromium") | Err(_) => Self::Chromium,
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            Ok(other) => panic!("MEMORY_MATCH_BROWSER is {other}, not chromium, firefox or webkit"),
        }
    }

    /// The driver's command line, less its port.
    pub(crate) fn driver(self) -> &'static [&'static str] {
        match self {
            Self::Chromium => &["chromedriver"],
            Self::Firefox => &["geckodriver"],
            Self::WebKit => &["xvfb-run", "-a", "-s", "-screen 0 2800x2000x24", "WebKitWebDriver"],
        }
    }

    /// Adds what else the driver's command needs.
    pub(crate) fn prepare(self, home: &Path, driver: &mut Command) {
        match self {
            Self::Chromium => {}
            // Two drivers would otherwise share one default port.
            Self::Firefox => _ = driver.arg("--websocket-port=0"),
            // The toolbar would keep the window wider than a phone.
            Self::WebKit => {
                let style = "* { min-width: 0 } button, entry { margin: 0 -200px }";
                fs::create_dir(home.join("gtk-3.0")).unwrap();
                fs::write(home.join("gtk-3.0/gtk.css"), style).unwrap();
                driver.env("XDG_CONFIG_HOME", home).env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
                driver.envs(STEADY_WASM);
                // No page of a test lives long enough to repay the optimising compiler.
                driver.env("JSC_useOMGJIT", "0");
            }
        }
    }

    /// What to ask of the driver. The browser keeps its profile in `home`.
    pub(crate) fn capabilities(self, home: &Path, downloads: &Path) -> Value {
        match self {
            Self::Chromium => chromium(downloads),
            Self::Firefox => firefox(home, downloads),
            Self::WebKit => {
                json!({ "webkitgtk:browserOptions": { "binary": mini_browser(), "args": ["--automation"] } })
            }
        }
    }
}

fn chromium(downloads: &Path) -> Value {
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        "--lang=en-US",
        // A frame in a process of its own misses the first input after it loads.
        "--disable-site-isolation-trials",
        // The rest are parts of the toolbar, which would take a process of their own though nobody sees them.
        "--disable-features=IsolateSandboxedIframes,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI,PreloadTopChromeWebUI",
    ];
    if is_root() {
        arguments.push("--no-sandbox");
    }
    let preferences = json!({
        "download.default_directory": downloads,
        "profile.default_content_setting_values.automatic_downloads": 1,
    });
    json!({ "goog:chromeOptions": { "args": arguments, "prefs": preferences } })
}

fn firefox(home: &Path, downloads: &Path) -> Value {
    // Firefox's toolbars would keep the window wider than a phone.
    let profile = home.join("profile");
    fs::create_dir_all(profile.join("chrome")).unwrap();
    let style = "#navigator-toolbox { display: none !important } :root, body, #browser, #tabbrowser-tabbox { min-width: 0 !important; min-height: 0 !important }";
    fs::write(profile.join("chrome/userChrome.css"), style).unwrap();
    let preferences = json!({
        "toolkit.legacyUserProfileCustomizations.stylesheets": true,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
        "intl.accept_languages": "en-US",
        "media.navigator.streams.fake": true,
        "media.navigator.permission.disabled": true,
        "network.dns.disabled": true,
    });
    json!({ "moz:firefoxOptions": { "args": ["-headless", "-profile", profile], "prefs": preferences } })
}

/// Distributions keep WebKitGTK's browser off the `PATH`.
fn mini_browser() -> PathBuf {
    let libraries = [format!("/usr/lib/{}-linux-gnu", env::consts::ARCH), "/usr/libexec".into(), "/usr/lib".into()];
    let versions = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
    let mut places =
        libraries.iter().flat_map(|library| versions.map(|name| Path::new(library).join(name).join("MiniBrowser")));
    places.find(|path| path.exists()).expect("WebKitGTK is missing; `cargo xtask browser webkit` installs it")
}

/// Chromium's sandbox refuses to run as root, as in a container.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}
