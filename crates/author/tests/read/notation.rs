//! Formulas, readings, emoji and colours in a face's text.

use memory_match_author::deck::{Deck, Face, Set};
use memory_match_author::notation::{details, plain};
use memory_match_game::typeset::Typeset;

use crate::{assert_lists, concerns};

fn deck(pairs: &[[&str; 2]]) -> Deck {
    let set = |faces: &[&str; 2]| Set { faces: faces.map(Face::of_text).into(), note: String::new() };
    Deck { sets: pairs.iter().map(set).collect(), ..Deck::default() }
}

/// Its kind, its words for a screen reader and its markup.
fn shown(written: &str) -> Option<[String; 3]> {
    let typeset = details(&deck(&[[written, "x"]])).typeset;
    let (typeset, mut html) = (Typeset::parse(typeset.first()?)?, String::new());
    typeset.write(&mut html);
    Some([typeset.kind.into(), typeset.words.into(), html])
}

#[test]
fn a_formula_reads_plainly_and_truly() {
    let cases = [
        (r"\(x^2\)", "x²"),
        (r"$\frac{3}{10}$", "3/10"),
        (r"[$]\sqrt{49}[/$]", "√49"),
        (r"\[\frac{x+1}{x-2}\]", "(x+1)/(x-2)"),
        (r"\ce{SO4^2-}", "SO₄²⁻"),
        (r"\(\ce{2H2 + O2 -> 2H2O}\)", "2 H₂+O₂→2 H₂O"),
        (r"[$$]10^{-2}[/$$]", "10⁻²"),
        (r"[latex]$\pi r^2$[/latex]", "πr²"),
        (r"$$\sqrt{x+1}$$", "√(x+1)"),
        (r"\(\sqrt{2}x\)", "√2 x"),
        (r"\(\sqrt[3]{8}\)", "∛8"),
        (r"\(\frac{1}{2x}\)", "1/(2x)"),
        (r"\(\frac{1}{2}x\)", "(1/2)x"),
        (r"\(1\frac{1}{2}\)", "1 1/2"),
        (r"1\(\frac{1}{2}\)", "1 1/2"),
        (r"\(\frac{\frac{1}{2}}{3}\)", "(1/2)/3"),
        (r"\(\left(\frac{1}{2}\right)^2\)", "(1/2)²"),
        (r"\(6 \div \frac{1}{2}\)", "6÷(1/2)"),
        (r"\(2^{3^2}\)", "2^3²"),
        (r"\(a \neq b\)", "a≠b"),
        (r"\(x \notin A\)", "x∉A"),
        (r"\(\sin x\)", "sin x"),
        (r"\(90^\circ\)", "90°"),
        (r"\(50\%\) of \(\text{a pie}\)", "50% of a pie"),
    ];
    let found = cases.map(|(written, _)| (written, plain(written).into_owned()));
    let wrong = found.iter().zip(cases).filter(|(found, expected)| found.1 != expected.1);
    assert_eq!(Vec::from_iter(wrong), []);
    for (written, words) in cases {
        let [kind, spoken, html] = shown(written).unwrap();
        assert!(kind == "formula" && spoken == words && html.contains("<path"), "{written}: {kind} {spoken}");
    }
}

#[test]
fn prices_paths_and_brackets_stay_text() {
    for text in [
        "$3 and $4",
        "from $10 to $15",
        "$5-$10",
        "5$ or 10$",
        "US$5/CA$7",
        "$HOME/$USER",
        "$$ cheap, $$$ dear",
        r"C:\new\table",
        "a[0]",
        "colour [noun]",
        "学校[n]",
        "#1",
        "#add",
        "#hashtag",
        "3",
        "*",
        "©2024",
        "I ❤️ you",
    ] {
        assert_eq!((&*plain(text), shown(text)), (text, None));
    }
}

#[test]
fn a_separator_inside_a_formula_parts_nothing() {
    assert_lists(&[
        ("\\(f(a, b)\\),a function\n\\((1, 2)\\),a point", &[r"\(f(a, b)\) | a function", r"\((1, 2)\) | a point"]),
        ("$a - b = c$ - minus\n$x = 1$ - one", &["$a - b = c$ | minus", "$x = 1$ | one"]),
    ]);
}

#[test]
fn a_formula_that_does_not_parse_is_named_by_its_row_and_shown_as_typed() {
    let found = concerns("half\t\\(\\frac{1}{2}\\)\nodd\t\\(\\frac{1}\\)\nopen\t\\(x^2\nnew\t$\\nosuch$");
    let places = Vec::from_iter(found.iter().map(|concern| concern.split(" is shown").next().unwrap()));
    assert_eq!(
        places,
        [r"line 2: the formula “\(\frac{1}\)”", r"line 3: the formula “\(x^2”", r"line 4: the formula “$\nosuch$”"]
    );
    assert_eq!((&*plain(r"\(\frac{1}\)"), shown(r"\(\frac{1}\)")), (r"\(\frac{1}\)", None));
}

#[test]
fn a_formula_without_end_is_refused() {
    let deep = |open: &str, close: &str| format!(r"\({}x{}\)", open.repeat(900), close.repeat(900));
    let doubling = r"\(\def\a{xxxxxxxxxx}\def\b{\a\a\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b\b\b}\def\d{\c\c\c\c\c\c\c\c\c\c}\d\d\d\)";
    for formula in [&deep("{", "}"), &deep(r"\sqrt{", "}"), &deep("x^{", "}"), r"\(\def\a{\a\a}\a\)", doubling] {
        assert!(concerns(format!("a\t{formula}\nb\tc"))[0].starts_with("line 1: the formula"), "{formula}");
    }
}

#[test]
fn a_face_of_thousands_of_characters_is_refused_by_its_line() {
    let found = concerns(format!("a\tb\nc\t{}", "é".repeat(8_001)));
    assert!(found[0].starts_with("line 2: “ééé") && found[0].contains("8001 characters"), "{found:?}");
    assert_eq!(concerns(format!("a\tb\nc\t{}", "é".repeat(8_000))), [""; 0]);
}

#[test]
fn a_reading_stands_above_its_word() {
    for (written, text, words, html) in [
        ("学校[がっこう]", "学校", "学校 (がっこう)", "<ruby>学校<rt>がっこう</rt></ruby>"),
        ("食べる[たべる]", "食べる", "食べる (たべる)", "<ruby>食<rt>た</rt></ruby>べる"),
        (
            "お 茶[ちゃ]を 飲[の]む",
            "お茶を飲む",
            "お茶を飲む (おちゃをのむ)",
            "お<ruby>茶<rt>ちゃ</rt></ruby>を<ruby>飲<rt>の</rt></ruby>む",
        ),
        ("｜<b>[<i>]", "<b>", "<b> (<i>)", "<ruby>&lt;b&gt;<rt>&lt;i&gt;</rt></ruby>"),
    ] {
        assert_eq!((&*plain(written), shown(written).unwrap()), (text, ["reading", words, html].map(String::from)));
    }
    let page = "<table><tr><td><ruby>学校<rp>(</rp><rt>がっこう</rt><rp>)</rp></ruby><td>school<tr><td>a<td>b</table>";
    assert_lists(&[(page, &["学校[がっこう] | school", "a | b"])]);
}

#[test]
fn emoji_and_colours_are_kinds_of_their_own() {
    for emoji in ["🐶", "👨‍👩‍👧", "🇪🇸", "3️⃣", "❤️", "🍎 🍎 🍎"] {
        assert_eq!(shown(emoji).unwrap()[..2], ["emoji", emoji]);
    }
    assert_eq!(shown("#e11d48").unwrap()[..2], ["colour", "red"]);
    let reds = details(&deck(&[["#e11d48", "rose"], ["#ff0000", "scarlet"]])).typeset;
    assert_eq!(Typeset::parse(&reds[0]).unwrap().words, "#e11d48", "one name would not tell the two apart");
}

#[test]
fn faces_that_are_one_number_or_differ_only_in_case_share_a_value() {
    let are_equal = |one: &str, other: &str| {
        let values = details(&deck(&[[one, "p"], [other, "q"]])).values;
        values.first().is_some_and(|first| !first.is_empty() && Some(first) == values.get(3))
    };
    for other in ["2/4", "0.5", ".5", "0.50", "0,5", "50%", "50 %", "½", r"\(\frac{1}{2}\)", "2⁻¹", "5×10⁻¹", "٠٫٥"]
    {
        assert!(are_equal("1/2", other), "{other}");
    }
    assert!(
        are_equal("1,000", "10³")
            && are_equal("1 1/2", "1.5")
            && are_equal("Dog", "dog")
            && are_equal("STRASSE", "Straße")
    );
    assert!(!are_equal("1/3", "0.33") && !are_equal("-1", "1") && !are_equal("1/0", "2/0") && !are_equal("año", "ano"));
}
