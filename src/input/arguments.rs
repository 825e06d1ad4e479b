//! The options that overrule a reader's guesses.

use clap::builder::BoolishValueParser;
use memory_match_author::concern::Way;
use memory_match_author::read::Options;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Reading the deck")]
pub struct ReadArguments {
    /// The columns for the faces, by number or name: 1,3 or word+picture,meaning or word[reading],meaning (three
    /// make triples); A/D,B/E for two lists side by side; across for a list in two long rows
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    columns: Vec<String>,
    /// The column whose text is shown after a match
    #[arg(long, value_name = "COLUMN")]
    note_column: Option<String>,
    /// Whether the first row names the columns
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,
    /// The same as --header no
    #[arg(long, conflicts_with = "header")]
    no_header: bool,
    /// The sheet, or the table of a document, by name or number
    #[arg(long)]
    sheet: Option<String>,
    /// Make each sheet of a workbook a unit
    #[arg(long, conflicts_with = "sheet")]
    pub(super) all_sheets: bool,
    /// What stands between the sides: any text, or tab, comma, semicolon, pipe, dash, space or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = separator)]
    separator: Option<String>,
    /// What stands between the rows, if not a line break; \n and \t are understood
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = separator)]
    row_separator: Option<String>,
    /// The text's encoding, such as utf-8, windows-1252 or macintosh
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The language of each side, for reading aloud: en,es
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    languages: Vec<String>,
    /// Pair each picture or sound of a folder with its file name, not with itself
    #[arg(long)]
    names: bool,
    /// Take cells such as photo.jpg as text, not as the names of files
    #[arg(long)]
    text_only: bool,
    /// Let the deck name pictures and sounds outside its own folder
    #[arg(long)]
    pub(super) allow_outside: bool,
}

impl ReadArguments {
    pub(super) fn options(&self) -> Options {
        Options {
            encoding: self.encoding.clone(),
            separator: self.separator.clone(),
            row_separator: self.row_separator.clone(),
            header: if self.no_header { Some(false) } else { self.header },
            sheet: self.sheet.clone(),
            columns: self.columns.clone(),
            note_column: self.note_column.clone(),
            languages: self.languages.clone(),
            names: self.names,
            text_only: self.text_only,
        }
    }
}

/// Names for the separators that are awkward to type in a shell.
const NAMED: [(&str, &str); 8] = [
    ("tab", "\t"),
    ("comma", ","),
    ("semicolon", ";"),
    ("pipe", "|"),
    ("dash", " - "),
    ("space", " "),
    ("newline", "\n"),
    ("none", ""),
];

fn separator(typed: &str) -> Result<String, std::convert::Infallible> {
    Ok(match NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed)) {
        Some((_, text)) => text.to_string(),
        None => typed.replace("\\r\\n", "\n").replace("\\n", "\n").replace("\\t", "\t"),
    })
}

/// The options that choose one of several ways, as a shell takes them.
pub(super) fn flags_for(way: &Way, among: &[Way]) -> String {
    let flags = |options: &Options| {
        let word = |separator: &String| match NAMED.iter().find(|(_, text)| text == separator) {
            Some((name, _)) => name.to_string(),
            None => separator.replace('\n', "\\n").replace('\t', "\\t"),
        };
        [
            ("--columns", Some(options.columns.join(",")).filter(|columns| !columns.is_empty())),
            ("--header", options.header.map(|is_header| if is_header { "yes" } else { "no" }.into())),
            ("--separator", options.separator.as_ref().map(word)),
            ("--row-separator", options.row_separator.as_ref().map(word)),
        ]
    };
    let differs = |at: usize, value: &String| among.iter().any(|it| flags(&it.options)[at].1.as_ref() != Some(value));
    let own = flags(&way.options).into_iter().enumerate();
    let typed =
        own.filter_map(|(at, (flag, value))| Some(format!("{flag} {}", quoted(&value.filter(|it| differs(at, it))?))));
    Vec::from_iter(typed).join(" ")
}

fn quoted(value: &str) -> String {
    let is_plain = value.chars().all(|c| c.is_alphanumeric() || ",+/".contains(c));
    if is_plain { value.into() } else { format!("\"{value}\"") }
}

/// A separator as its option takes it.
pub fn separator_name(separator: &str) -> String {
    match NAMED.iter().find(|(_, text)| *text == separator) {
        Some((name, _)) => name.to_string(),
        None => format!("“{}”", separator.replace('\n', "\\n").replace('\t', "\\t")),
    }
}
