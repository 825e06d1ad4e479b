//! Line drawings on a grid of 24.

use crate::html::{Element, el};

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    Brand,
    Plus,
    Cross,
    Tick,
    Undo,
    Redo,
    Swap,
    Up,
    Down,
    Bin,
    More,
    File,
    Folder,
    Pencil,
    Picture,
    Camera,
    Sound,
    Microphone,
    Download,
    Link,
    Box,
    Globe,
    Phone,
    Laptop,
    Warning,
    Search,
    Sparkle,
    Crop,
    Root,
}

pub fn icon(icon: Icon) -> Element {
    let path = match icon {
        Icon::Brand => "M9 17.5 5.3 18 3 5.5 12 4l.4 2.2M11 7h10v13H11zm5 3.5 2 3-2 3-2-3z",
        Icon::Plus => "M12 5v14M5 12h14",
        Icon::Cross => "m6 6 12 12M18 6 6 18",
        Icon::Tick => "m5 13 4.5 4.5L19 7",
        Icon::Undo => "M8 5 4 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
        Icon::Redo => "m16 5 4 4.5-4 4.5m4-4.5H9a5 5 0 0 0 0 10h4",
        Icon::Swap => "m16 4 4 4-4 4m4-4H6m2 4-4 4 4 4m-4-4h14",
        Icon::Up => "M12 19V5m-6 6 6-6 6 6",
        Icon::Down => "M12 5v14m-6-6 6 6 6-6",
        Icon::Bin => "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
        Icon::More => "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
        Icon::File => "M13 3H6v18h13V9zv6h6",
        Icon::Folder => "M3 5h6.5L12 8h9v11H3z",
        Icon::Pencil => "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
        Icon::Picture => "M3.5 5h17v14h-17zm0 11 5-5 5 5 3-2.5 4 3.5M15.5 8.5a.8.8 0 1 0 .01 0",
        Icon::Camera => "M3 7.5h4L9 5h6l2 2.5h4V19H3zM12 9.5a3.3 3.3 0 1 0 .01 0",
        Icon::Sound => "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12",
        Icon::Microphone => "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
        Icon::Download => "M12 4v11m-5-5 5 5 5-5M5 20h14",
        Icon::Link => "m9.5 14.5 5-5M11 7l2-2a4.24 4.24 0 0 1 6 6l-2 2m-4 4-2 2a4.24 4.24 0 0 1-6-6l2-2",
        Icon::Box => "m12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
        Icon::Globe => "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18",
        Icon::Phone => "M7 3h10v18H7zm4 15h2",
        Icon::Laptop => "M5 6h14v10H5zM2.5 19h19",
        Icon::Warning => "M12 4 2.5 20h19zm0 6.5V14m0 3h.01",
        Icon::Search => "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
        Icon::Sparkle => "m10 6 2 5.5L17.5 13.5 12 15.5 10 21l-2-5.5-5.5-2L8 11.5zm8.5-3v5M16 5.5h5",
        Icon::Crop => "M7 3v14h14M3 7h14v14",
        Icon::Root => "m2.5 13 2.5-1 3 7.5L12 5h9.5M14.5 11l5 6.5m0-6.5-5 6.5",
    };
    let mirrored = matches!(icon, Icon::Undo | Icon::Redo);
    let drawing = el("svg", if mirrored { "icon mirrored" } else { "icon" });
    drawing.attr("viewBox", "0 0 24 24").attr("aria-hidden", true).child(el("path", "").attr("d", path))
}
