//! Lines as a dictionary has them, with nothing but spaces between the parts: `borrow /ˈbɒrəʊ/ v. 借；借用`, and
//! `苹果 píngguǒ apple` and `pera (pear)`.

use crate::limits::Limit;
use crate::read::comment::is_comment;
use crate::read::table::{Table, is_header, is_label, is_toned_pinyin, script_of};
use crate::script::{Script, is_han, is_kana};

/// A word, its reading, its part of speech and its meaning.
type Entry<'a> = [&'a str; 4];

/// Only a list that needs it is read so: the others are left to their separator.
pub fn table(text: &str) -> Result<Option<Table>, Limit> {
    let lines = || text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let sample = Vec::from_iter(lines().map(|(line, _)| line).filter(|line| !is_comment(line)).take(200));
    let layouts: [fn(&str) -> Option<Entry>; 3] = [latin_first, reading_second, in_brackets];
    let fits = |layout: &fn(&str) -> Option<Entry>| {
        let found = sample.iter().filter_map(|line| layout(line)).count();
        found >= 2 && (found + 1).max(found * 3 / 2) >= sample.len()
    };
    let has_header = sample
        .first()
        .is_some_and(|line| is_header(&Vec::from_iter(line.split([',', ';'])), &[]) && line.contains([',', ';']));
    let Some(layout) = layouts.into_iter().find(fits).filter(|_| !has_header) else { return Ok(None) };
    let mut table = Table::default();
    for (line, number) in lines() {
        table.push_texts(number, layout(line).filter(|_| !is_comment(line)).unwrap_or([line, "", "", ""]))?;
    }
    Ok(Some(table))
}

/// The meaning starts where the script changes, or else behind a label such as `n.`.
fn latin_first(line: &str) -> Option<Entry<'_>> {
    if line.len() > 1_000 || line.contains('\t') || Script::of(line.chars().next()?)? != Script::Latin {
        return None;
    }
    // The phonetic alphabet borrows a few Greek letters.
    let is_foreign = |c: char| Script::of(c).is_some_and(|script| script != Script::Latin) && !"θβχε".contains(c);
    let (head, meaning) = match line.find(is_foreign) {
        Some(at) => line.split_at(start_of_meaning(&line[..at])),
        None => line.split_at(
            line.match_indices(' ')
                .map(|(at, _)| at)
                .take(6)
                .filter(|&at| !label_at_end(&line[..at]).is_empty())
                .last()?,
        ),
    };
    let head = head.trim_end();
    let label = label_at_end(head);
    let head = head[..head.len() - label.len()].trim_end();
    let opening = head.find(['/', '[']).filter(|&at| head.ends_with(['/', ']']) && at + 2 < head.len());
    let (word, reading) = head.split_at(opening.unwrap_or(head.len()));
    let is_word = word.trim_end().ends_with(|c: char| c.is_alphanumeric() || ".!?)".contains(c))
        && !word.contains([',', ';', '=', ':', '|', '>', '–', '—'])
        && !word.contains(" -");
    let is_meaning = meaning.trim_start().starts_with(|c: char| c.is_alphanumeric() || "(（…~<“¿¡".contains(c));
    (is_word && is_meaning).then_some([word, reading, label, meaning])
}

/// The `T` of `T恤` and an opening bracket belong to the meaning.
fn start_of_meaning(before: &str) -> usize {
    let head = before.trim_end_matches(['(', '（', '…', '~', '<', '“']);
    let capitals = head.trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    if head.len() - capitals.len() <= 3 && capitals.ends_with(' ') { capitals.len() } else { head.len() }
}

/// The labels that a text ends with: `n.`, `vt. & vi.` or `(adj)`. Without a dot or brackets they may be words.
fn label_at_end(text: &str) -> &str {
    let is_marked = |word: &str| word == "&" || word == "/" || word.ends_with(['.', ')']) && is_label(word);
    let labels = text.rsplit(' ').take_while(|word| is_marked(word)).map(|word| word.len() + 1).sum::<usize>();
    text.get(text.len().saturating_sub(labels)..)
        .filter(|_| labels < text.len() && text.ends_with(['.', ')']))
        .unwrap_or_default()
}

/// Kana or pinyin between a Japanese or Chinese word and its meaning.
fn reading_second(line: &str) -> Option<Entry<'_>> {
    let (word, rest) = line.split_once([' ', '\u{3000}']).filter(|_| line.len() < 1_000 && !line.contains('\t'))?;
    let rest = rest.trim_start();
    let is_reading = |part: &str| part.chars().all(is_kana) || is_toned_pinyin(part);
    let syllables = rest
        .split([' ', '\u{3000}'])
        .take(word.chars().count())
        .take_while(|part| !part.is_empty() && is_reading(part));
    let length = syllables.last().map_or(0, |last| last.as_ptr() as usize - rest.as_ptr() as usize + last.len());
    let (reading, meaning) = rest.split_at(length);
    let is_word = word.chars().all(|c| is_han(c) || is_kana(c)) && (!reading.is_empty() || !word.contains(is_han));
    let is_meaning = script_of(meaning).is_some_and(|it| it != Script::Han)
        && meaning.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '(');
    (is_word && is_meaning).then_some([word, reading, "", meaning])
}

fn in_brackets(line: &str) -> Option<Entry<'_>> {
    let (word, meaning) = line.strip_suffix([')', '）'])?.split_once(['(', '（'])?;
    let has_separator = word.contains([',', ';', '=', ':', '|', '\t', '–', '—', '>', '：', '，'])
        || word.contains('-') && word.contains(' ');
    let is_meaning = meaning.chars().nth(2).is_some() && !is_label(meaning) && !meaning.contains([')', '）', '\t']);
    (word.ends_with(|c: char| !c.is_ascii_graphic()) && !has_separator && is_meaning).then_some([word, "", "", meaning])
}
