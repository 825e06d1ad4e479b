//! Markdown, as it is shown and not as it is typed.

use crate::{assert_lists, problems, read, sets};

const SETS: [&str; 2] = ["dog | perro", "cat | gato"];

#[test]
fn marks_links_comments_and_front_matter_are_on_no_card() {
    assert_lists(&[
        ("- **dog:** _perro_\n- **cat:** `gato`", &SETS),
        ("- [dog](https://example.org/a_b): perro\n- [[cat]]: [[Gato|gato]]", &SETS),
        ("---\ntags: pets\nlevel: 1\n---\ndog: perro <!-- easy -->\n%%a: b%%\ncat: gato", &SETS),
        (
            "| Pet | Mascota |\n|---|---|\n| dog | perro |\n\nMore\n\n| Stray | Suelto |\n|---|---|\n| cat | gato |",
            &SETS,
        ),
        ("- **product**: 2*3*4\n- **method**: `__init__`", &["product | 2*3*4", "method | __init__"]),
        (
            "| Sign | Sum |\n|---|---|\n| $a_1 * b_1$ | $|x|$ |\n| a \\| b | or |",
            &["$a_1 * b_1$ | $|x|$", "a | b | or"],
        ),
    ]);
    assert_eq!(read("---\ntitle: \"Pets\"\n---\ndog: perro\ncat: gato").deck.title, "Pets");
}

#[test]
fn pairs_are_found_among_what_else_a_page_holds() {
    assert_lists(&[
        (
            "# Pets\nHow to add: one a line.\n## Unit 1\n- dog — perro\n- cat — gato\n- cow — vaca",
            &[SETS[0], SETS[1], "cow | vaca"],
        ),
        ("**dog：**perro\n**cat - **gato", &SETS),
        ("## Pets\n1. **dog**\n   perro\n2. **cat**\n   gato", &SETS),
        ("## D\n- dog/perro\n## C\n- cat/gato", &SETS),
        ("* **dog** `perro`\n* **cat** `gato`", &SETS),
        ("* **a - b:** c - d\n* **minus** -1", &["a - b | c - d", "minus | -1"]),
        (
            "<h1>Pets</h1>\n<table>\n<tr><td>dog</td><td>perro</td></tr>\n<tr><td>cat</td><td>gato</td></tr>\n</table>\nThe end.",
            &SETS,
        ),
        ("<div>Pets</div>\n| Pet | Mascota |\n|---|---|\n| dog | perro |\n| cat | gato |", &SETS),
        (
            "| Word | Meaning |\n|-|-|\n| dog | perro |\n\n| Word | Meaning | Note |\n|-|-|-|\n| cat | gato | purrs |\n| cow | vaca | moos |",
            &[SETS[0], SETS[1], "cow | vaca"],
        ),
        (
            "<details>\n<summary>dog</summary>\nperro\n</details>\n<details>\n<summary>cat</summary>\ngato\n</details>",
            &SETS,
        ),
    ]);
    let card = |(front, back)| format!("### {front}\n<details>\n<summary>Show</summary>\n\n{back}\n</details>\n\n");
    assert_eq!(sets(&read([("a", "x"), ("b", "y"), ("c", "z")].map(card).concat())), ["a | x", "b | y", "c | z"]);
    assert_eq!(sets(&read("## a\nyes\n## b\nyes\n## c\nyes")), ["a | yes", "b | yes", "c | yes"]);
}

#[test]
fn obsidians_cards_are_read() {
    assert_lists(&[
        ("#flashcards\ndog::perro\n<!--SR:!2024-01-01,3,250-->\ncat:::gato", &SETS),
        ("dog\n?\nperro\n\ncat\n??\ngato", &SETS),
        ("A dog,\nor a hound\n?\nperro\n\ncat::gato", &["A dog,\nor a hound | perro", "cat | gato"]),
    ]);
}

#[test]
fn a_heading_pairs_with_its_paragraph_unless_that_is_a_list() {
    assert_lists(&[
        ("# Pets\n\n## dog\nperro\n\n## cat\n\ngato", &SETS),
        ("## dog\n- Type: noun\n- Meaning: perro\n## cat\n- Type: noun\n- Meaning: gato", &SETS),
        ("## Card 1\n**Q:** dog\n**A:** perro\n## Card 2\n**Q:** cat\n**A:** gato", &SETS),
        ("# Pets\nLearn them.\n### dog\nperro\n#### Example\nWoof.\n### cat\ngato\n#### Examples\nMiaow.", &SETS),
        ("dog\n: perro\n\ncat\n: gato", &SETS),
        (
            "## Pets\n- dog: perro\n- cat: gato\n## Farm\n- cow: vaca\n- pig: cerdo",
            &[SETS[0], SETS[1], "cow | vaca", "pig | cerdo"],
        ),
    ]);
    let reading = read("Learn these.\n\n## dog\nperro\n\n## cat\ngato");
    assert_eq!((sets(&reading), problems(&reading)), (SETS.map(String::from).into(), vec!["1 notAPair".into()]));
}
