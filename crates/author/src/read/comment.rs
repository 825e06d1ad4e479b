//! Lines that remark on a list, and are no part of it.

/// A Markdown heading or a programmer's comment. `#define` and `# of legs` are neither.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let remark = match line.strip_prefix("//") {
        Some(remark) => Some(remark),
        None => line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' ')),
    };
    remark.is_some_and(|remark| {
        remark.trim_start().starts_with(char::is_alphanumeric) && !remark.starts_with("of ") && !remark.contains('\t')
    })
}
