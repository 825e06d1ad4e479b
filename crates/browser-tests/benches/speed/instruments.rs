//! A phone-sized Chromium, and what can be read from it.

use std::collections::BTreeMap;
use std::fs;

use harness::{Hand, Page, Point, json};

/// Records, from the start of each page, when it was painted, when it became playable, and how each tap was answered.
const RECORDER: &str = include_str!("../../page/recorder.js");

/// A fresh browser at 390×844, with three device pixels to each CSS pixel.
pub fn phone() -> Page {
    let page = Page::new();
    page.do_without_probe();
    let screen = json!({ "width": 390, "height": 844, "deviceScaleFactor": 3, "mobile": true });
    page.devtools("Emulation.setDeviceMetricsOverride", screen);
    page.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": RECORDER }));
    page.devtools("Performance.enable", json!({}));
    // A browser's own start-up work goes on after it first answers.
    page.sleep(1_500);
    page
}

pub fn slow_down(page: &Page) {
    page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    page.devtools("Network.enable", json!({}));
    let bytes_a_second = 1_600_000 / 8;
    let network = json!({ "offline": false, "latency": 150, "downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second });
    page.devtools("Network.emulateNetworkConditions", network);
}

/// One of the DevTools performance metrics.
pub fn metric(page: &Page, name: &str) -> f64 {
    let metrics = page.devtools("Performance.getMetrics", json!({}));
    let found = metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == name);
    found.and_then(|metric| metric["value"].as_f64()).expect("a metric of that name")
}

pub fn main_thread_ms(page: &Page) -> f64 {
    metric(page, "TaskDuration") * 1000.0
}

/// The processor time that all of the browser's processes have used. Only Linux tells; elsewhere it is not a number.
pub fn all_processes_ms(page: &Page) -> f64 {
    const MS_IN_A_TICK: f64 = 10.0;
    let Ok(entries) = fs::read_dir("/proc") else { return f64::NAN };
    let read = |entry: fs::DirEntry| {
        let status = fs::read_to_string(entry.path().join("stat")).ok()?;
        let fields: Vec<_> = status.rsplit(')').next()?.split_whitespace().collect();
        let ticks: f64 = fields.get(11..15)?.iter().filter_map(|field| field.parse::<f64>().ok()).sum();
        Some((entry.file_name().to_str()?.parse::<u32>().ok()?, (fields[1].parse::<u32>().ok()?, ticks)))
    };
    let processes: BTreeMap<_, _> = entries.flatten().filter_map(read).collect();
    let parent = |id: &u32| processes.get(id).map(|(parent, _)| *parent);
    // The process itself and the driver come between the browser and the keeper.
    let is_browser = |id: u32| std::iter::successors(Some(id), parent).skip(2).any(|id| id == page.process_id());
    processes.iter().filter(|(id, _)| is_browser(**id)).map(|(_, (_, ticks))| ticks * MS_IN_A_TICK).sum()
}

/// Touches each point and waits its milliseconds, in one command, so that the driver runs no script meanwhile.
pub fn tap_all(page: &Page, taps: impl IntoIterator<Item = (Point, u32)>) {
    let steps = |(point, wait)| [Hand::to(point), Hand::down(), Hand::pause(50), Hand::up(), Hand::pause(wait)];
    page.perform(&[Hand::Touch.does(&taps.into_iter().flat_map(steps).collect::<Vec<_>>())]);
}
