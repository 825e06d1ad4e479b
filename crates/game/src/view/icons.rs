//! Line icons, as paths in a 24 × 24 box.

use crate::modes::Mode;

pub const PLAY: &str = "M8 5l11 7-11 7z";
pub const FILM: &str = "M3 6h12v12H3zM15 10l6-3v10l-6-3";
pub const PAUSE: &str = "M8 5v14M16 5v14";
pub const AGAIN: &str = "M4 4v5h5M4.5 9a8 8 0 1 1 0 6";
pub const HOME: &str = "M4 11l8-7 8 7v9h-5v-6H9v6H4z";
pub const LEFT: &str = "M15 5l-7 7 7 7";
pub const RIGHT: &str = "M9 5l7 7-7 7";
pub const PLUS: &str = "M5 12h14M12 5v14";
pub const MINUS: &str = "M5 12h14";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const HINT: &str = "M10 21h4M9 17v-2a6.5 6.5 0 1 1 6 0v2z";
pub const CALENDAR: &str = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
pub const MODES: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6";
pub const PEOPLE: &str = "M9 4a3.5 3.5 0 1 0 .1 0M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15q3 2 3 5";
pub const CHART: &str = "M5 20v-7M12 20V4M19 20V9";
pub const SLIDERS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";
pub const SPEAKER: &str = "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12";
pub const SEARCH: &str = "M10 4a6 6 0 1 0 .1 0M15 15l5 5";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const PRINTER: &str = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";
pub const LOCK: &str = "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3";
pub const CLOCK: &str = "M12 5a8 8 0 1 0 .1 0M12 9v4l3 2M10 2h4";
pub const EYE: &str = "M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .1 0";
pub const HEART: &str = "M12 20l-7-7a4.5 4.5 0 1 1 7-6 4.5 4.5 0 1 1 7 6z";
pub const THREE: &str = "M9 3h6v7H9zM3 14h6v7H3zM15 14h6v7h-6z";
pub const DRAG: &str = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";
pub const TROPHY: &str = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8";
pub const TICK: &str = "M5 13l4.5 4.5L19 7";
pub const SEND: &str = "M21 3L3 10l7 4 4 7zM10 14l5-5";
pub const ALBUM: &str = "M5 19V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M12 7l1 2 2 1-2 1-1 2-1-2-2-1 2-1z";
pub const NOTE: &str = "M9 17V5l11-2v12M9 17a3 3 0 1 0 0 .1M20 15a3 3 0 1 0 0 .1";
pub const FLAME: &str = "M12 3c6 5 7 8 7 11a7 7 0 0 1-14 0q0-3 2-5l2 2q3-3 3-8z";
pub const CUP: &str = "M4 10h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11h2a2 2 0 0 1 0 5h-2M8 3v3M13 3v3";

/// Empty for a mode that has none.
pub fn of_mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Countdown => CLOCK,
        Mode::Preview => EYE,
        Mode::Lives => HEART,
        Mode::Triple => THREE,
        Mode::Drag => DRAG,
        Mode::Relaxed => CUP,
        _ => "",
    }
}
