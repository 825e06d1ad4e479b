//! Builds the page's markup. Templates are the program's own; everything put into one is escaped,
//! so users' text stays text.

use crate::context::Context;
use crate::context::words::Piece;
use crate::typeset::{Typeset, push_escaped};

/// Writes a template, with the string `key` for each `[key]` and the next value for each `$`. A missing or spare
/// value fails the build.
macro_rules! put {
    ($page:expr, $template:literal $(, $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::view::holes($template) == <[&str]>::len(&[$(stringify!($value)),*]),
            "the template needs one value for each `$`",
        );
        $page.fill_template($template, &[$(&$value),*])
    }};
}
pub(crate) use put;

pub(crate) const fn holes(template: &str) -> usize {
    let (mut count, mut rest) = (0, template.as_bytes());
    while let [first, after @ ..] = rest {
        (count, rest) = (count + (*first == b'$') as usize, after);
    }
    count
}

pub(crate) struct Markup<'a> {
    pub context: &'a Context,
    html: String,
}

impl<'a> Markup<'a> {
    pub fn written(context: &'a Context, write: &dyn Fn(&mut Markup)) -> String {
        let mut page = Self { context, html: String::new() };
        write(&mut page);
        page.html
    }

    /// For [`put!`] alone.
    pub fn fill_template(&mut self, template: &'static str, values: &[&dyn Piece]) {
        let (words, mut values, mut rest) = (&self.context.words, values.iter(), template);
        while let Some(at) = rest.bytes().position(|byte| byte == b'$' || byte == b'[') {
            let (before, marked) = rest.split_at(at);
            self.html.push_str(before);
            if let Some((key, after)) = marked.strip_prefix('[').and_then(|key| key.split_once(']')) {
                self.escape(words.get(key));
                rest = after;
            } else {
                values.next().into_iter().for_each(|value| self.escape(&value.text(words)));
                rest = &marked[1..];
            }
        }
        self.html.push_str(rest);
    }

    pub fn typeset(&mut self, typeset: Typeset) {
        typeset.write(&mut self.html);
    }

    fn escape(&mut self, text: &str) {
        push_escaped(&mut self.html, text);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_dollar_sign_is_a_hole() {
        assert_eq!(["", "<p>[key]</p>", "$", "<b class=$>$ é $</b>"].map(super::holes), [0, 0, 1, 3]);
    }
}
