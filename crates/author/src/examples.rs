//! Small decks to start from: those of `examples/decks`, each as one file.

pub struct Example {
    pub id: &'static str,
    /// A deck, for [`read::file`](crate::read::file).
    pub json: &'static str,
}

pub const EXAMPLES: [Example; 4] = [
    Example { id: "vocabulary", json: include_str!("../builtin/examples/vocabulary.json") },
    Example { id: "capitals", json: include_str!("../builtin/examples/capitals.json") },
    Example { id: "sums", json: include_str!("../builtin/examples/sums.json") },
    Example { id: "pictures", json: include_str!("../builtin/examples/pictures.json") },
];
