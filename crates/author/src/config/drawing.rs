//! Card backs, table patterns and symbols.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::encode::base64;

/// SVG content, a whole SVG document, or the `data:` address of a picture.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(description = "")]
pub struct Drawing(String);

/// Content joins the page itself, so it may only draw. A whole document is shown as a picture and may hold anything.
const ELEMENTS: &str = "g defs use symbol title desc path rect circle ellipse line polyline polygon text tspan \
    textPath image clipPath mask marker pattern linearGradient radialGradient stop filter";

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.0.trim().is_empty()
    }

    /// SVG content that fills a square box of this size. A picture that is not square is cropped.
    pub fn content(&self, size: u32) -> String {
        self.placed(size, "slice")
    }

    /// SVG content for a symbol's box. A picture that is not square is shown whole.
    pub fn as_symbol(&self) -> String {
        self.placed(48, "meet")
    }

    fn placed(&self, size: u32, fit: &str) -> String {
        let source = self.0.trim();
        let address = match source {
            _ if source.starts_with("data:") => source.to_owned(),
            _ if is_document(source) => {
                format!("data:image/svg+xml;base64,{}", base64(with_namespace(source).as_bytes()))
            }
            _ => return source.to_owned(),
        };
        format!(r#"<image width="{size}" height="{size}" preserveAspectRatio="xMidYMid {fit}" href="{address}"/>"#)
    }

    /// Its text, if that joins the page itself.
    pub(super) fn inline(&self) -> Option<&str> {
        Some(self.0.trim()).filter(|source| source.starts_with('<') && !is_document(source))
    }

    /// Why it cannot be drawn, if it cannot.
    pub(super) fn fault(&self) -> Option<String> {
        fault(&self.0)
    }
}

pub(super) fn fault(source: &str) -> Option<String> {
    match source.trim() {
        "" => None,
        address if address.starts_with("data:") => {
            let plain = |byte: u8| byte.is_ascii_alphanumeric() || b":/+-;,=".contains(&byte);
            let valid = address.starts_with("data:image/") && address.contains(";base64,");
            (!(valid && address.bytes().all(plain))).then(|| "expected a picture's base64 `data:` address".into())
        }
        document if is_document(document) => parse(&with_namespace(document)).err(),
        content if content.starts_with('<') => match parse(&format!("<g>{content}</g>")) {
            Ok(document) => document.descendants().find_map(|node| forbidden(&node)),
            Err(fault) => Some(fault),
        },
        name => Some(format!("\"{name}\" is neither SVG nor a picture that could be opened")),
    }
}

pub(super) fn is_document(source: &str) -> bool {
    source.starts_with("<svg")
        || source.starts_with("<?xml")
        || ["<svg ", "<svg\n", "<svg\r", "<svg\t"].iter().any(|root| source.contains(root))
}

/// A browser shows no SVG picture without its namespace, which SVG copied from a web page often lacks.
fn with_namespace(document: &str) -> String {
    match document.contains("http://www.w3.org/2000/svg") {
        true => document.to_owned(),
        false => document.replacen("<svg", r#"<svg xmlns="http://www.w3.org/2000/svg""#, 1),
    }
}

fn parse(source: &str) -> Result<roxmltree::Document<'_>, String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(source, options).map_err(damaged)
}

pub(super) fn damaged(cause: impl Display) -> String {
    format!("the SVG is damaged: {cause}")
}

fn forbidden(node: &roxmltree::Node) -> Option<String> {
    let name = node.tag_name().name();
    let draws = name.starts_with("fe") || ELEMENTS.split_whitespace().any(|element| element == name);
    let reaches_out = |attribute: &roxmltree::Attribute| {
        let local = attribute.value().starts_with('#') || attribute.value().starts_with("data:image/");
        attribute.name().to_ascii_lowercase().starts_with("on") || attribute.name() == "href" && !local
    };
    let what = match node.attributes().find(reaches_out) {
        Some(attribute) => format!("`{}=\"{}\"`", attribute.name(), attribute.value()),
        None if node.is_comment() || node.is_pi() => "a comment".into(),
        None if node.is_element() && !draws => format!("<{name}>"),
        None => return None,
    };
    Some(format!("SVG content may only draw, and cannot hold {what}; remove it, or name a whole SVG file"))
}
