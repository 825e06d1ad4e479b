//! Ordinary ways to type and save a list.

use serde_json::json;

use crate::{PETS, assert_lists, problems, read, read_with, sets};

#[test]
fn any_usual_separator_is_found() {
    let separators = [
        ",",
        ", ",
        " , ",
        ";",
        "; ",
        "\t",
        "\t\t",
        "|",
        " | ",
        " - ",
        " – ",
        " — ",
        "—",
        " -- ",
        "-",
        "- ",
        " -",
        "=",
        " = ",
        ": ",
        " : ",
        ":",
        " -> ",
        "->",
        " => ",
        " → ",
        " <-> ",
        "::",
        " ## ",
        "-----",
        " / ",
        " > ",
        "/",
        "    ",
        " ",
        "，",
        "：",
        "\u{a0}-\u{a0}",
    ];
    let lists = separators.map(|separator| format!("dog{separator}perro\ncat{separator}gato\nbird{separator}pájaro\n"));
    assert_lists(&lists.each_ref().map(|list| (list.as_str(), &PETS[..])));
}

#[test]
fn what_surrounds_the_pairs_is_taken_off() {
    let lists = [
        "dog,perro\rcat,gato\rbird,pájaro",
        "dog,perro\r\r\ncat,gato\r\r\nbird,pájaro\r\r\n\u{1a}",
        "\n\n  dog , perro \n\n\ncat,gato\n,\nbird,pájaro\n , \n",
        ",,dog,,perro,,\n,,cat,,gato,,\n,,bird,,pájaro,,",
        "sep=;\ndog;perro\ncat;gato\nbird;pájaro",
        "\"sep=|\"\ndog|perro\ncat|gato\nbird|pájaro",
        "\"dog\", \"perro\"\n\"cat\", \"gato\"\n\"bird\", \"pájaro\"",
        "'dog','perro'\n'cat','gato'\n'bird','pájaro'",
        "“dog” - “perro”\n“cat” - “gato”\n“bird” - “pájaro”",
        "\"dog,perro\"\n\"cat,gato\"\n\"bird,pájaro\"",
        "dog,perro;;\ncat,gato;;\nbird,pájaro;;",
        "dog - perro,,\ncat - gato,,\nbird - pájaro,,",
        "dog,perro;\ncat,gato;\nbird,pájaro",
        "1,dog,perro\n2,cat,gato\n3,bird,pájaro",
        "1.\tdog\tperro\n2.\tcat\tgato\n3.\tbird\tpájaro",
        "1 - dog - perro\n2 - cat - gato\n3 - bird - pájaro",
        "1. dog - perro\n2. cat - gato\n3. bird - pájaro",
        "1 dog - perro\n2 cat - gato\n3 bird - pájaro",
        "9) dog, perro\n10) cat, gato\n11) bird, pájaro",
        "(a) dog = perro\n(b) cat = gato\n(c) bird = pájaro",
        "1.dog:perro\n1.cat:gato\n1.bird:pájaro",
        "- dog - perro\n- cat - gato\n- bird - pájaro",
        "•\tdog\tperro\n•\tcat\tgato\n•\tbird\tpájaro",
        "# Pets\n\n* **dog**: perro\n* **cat**: gato\n* **bird**: pájaro",
        "Pets\n====\ndog\t\t\tperro\ncat\t\tgato\n\tbird\tpájaro",
        "Pets\n\n| Pet | Mascota |\n|:--|--:|\n| **dog** | perro |\n| cat | gato |\n| bird | pájaro |",
        "pet | mascota\n--- | ---\ndog | perro\ncat | gato\nbird | pájaro",
        "| dog | perro |\n| cat | gato |\n| bird | pájaro |",
        "+-----+-------+\n| dog | perro |\n+-----+-------+\n| cat | gato |\n| bird | pájaro |\n+-----+-------+",
        "```csv\ndog,perro\ncat,gato\nbird,pájaro\n```",
        "\u{1b}[32mdog\u{1b}[0m,perro\ncat,gato\nbird,pa\u{301}jaro",
        "dog - perro\ncat: gato\nbird = pájaro",
        "dog - perro\ncat -gato\nbird-pájaro",
        "dog\nperro\n\ncat\ngato\n\nbird\npájaro\n",
        "Q: dog\nA: perro\n\nQ: cat\nA: gato\n\nQ: bird\nA: pájaro",
        "Animals - week 3\n\ndog - perro\ncat - gato\nbird - pájaro",
        "Spanish words: week 3\n\ndog: perro\ncat: gato\nbird: pájaro",
        "dog,perro\n\ncat,gato\n\nbird,pájaro\nThe end",
        "pets,dog,perro\npets,cat,gato\npets,bird,pájaro",
        "Week 1,dog,perro\n,cat,gato\n,bird,pájaro",
    ];
    assert_lists(&lists.map(|list| (list, &PETS[..])));
}

#[test]
fn quizlet_exports_need_no_options() {
    let lists = [
        "dog,perro;cat,gato;bird,pájaro;",
        "dog,perro;cat,gato;bird,pájaro\n",
        "dog\tperro;cat\tgato;bird\tpájaro;",
        "dog - perro; cat - gato; bird - pájaro",
        "dog=perro, cat=gato, bird=pájaro",
    ];
    assert_lists(&lists.map(|list| (list, &PETS[..])));
    assert_lists(&[
        ("big,groß, weit;old,alt;", &["big | groß, weit", "old | alt"]),
        ("be\tsein; werden;old\talt;new\tneu;", &["be | sein; werden", "old | alt", "new | neu"]),
        ("one,first\nline;two,second;three,third;", &["one | first\nline", "two | second", "three | third"]),
        ("A-----one\n\nmore\n\n\nB-----two\nlines\n\n\n", &["A | one\n\nmore", "B | two\nlines"]),
        ("big\tgroß\nweit\n\nold\talt\n\nnew\tneu\nfrisch", &["big | groß\nweit", "old | alt", "new | neu\nfrisch"]),
    ]);
}

#[test]
fn named_separators_are_obeyed() {
    assert!(
        read("a, ab&from, by&ad&to, at&").problems.iter().any(|problem| problem.fault.is_fatal()),
        "not a list of words"
    );
    let same = read_with("a, ab&from&ad&to, at&", json!({ "separator": "&", "rowSeparator": "&" }));
    assert_eq!(sets(&same), ["a, ab | from", "ad | to, at"]);
    let long = read_with("a is b, c//d is e is f", json!({ "separator": " is ", "rowSeparator": "//" }));
    assert_eq!(sets(&long), ["a | b, c", "d | e is f"]);
    let none = read_with("ice cream\nhot dog", json!({ "separator": "" }));
    assert_eq!(sets(&none), ["ice cream | ice cream", "hot dog | hot dog"]);
}

#[test]
fn a_separator_inside_a_side_stays_text() {
    assert_lists(&[
        ("big,groß, weit\nsmall,klein, gering", &["big | groß, weit", "small | klein, gering"]),
        ("big, groß, weit\nold, alt", &["big | groß, weit", "old | alt"]),
        ("a, ab,from, by\nad,to", &["a, ab | from, by", "ad | to"]),
        ("half,0,5\none,1\ntwo,2", &["half | 0,5", "one | 1", "two | 2"]),
        ("1,5;anderthalb\n2,5;zweieinhalb", &["1,5 | anderthalb", "2,5 | zweieinhalb"]),
        ("big,groß; weit\nsmall,klein; gering", &["big | groß; weit", "small | klein; gering"]),
        ("\"a;b\",\"c;d\"\n\"e;f\",\"g;h\"", &["a;b | c;d", "e;f | g;h"]),
        ("1,big,groß, weit\n2,old,alt\n3,new,neu", &["big | groß, weit", "old | alt", "new | neu"]),
        (
            "der Hund, die Hunde - dog\ndie Katze, die Katzen - cat",
            &["der Hund, die Hunde | dog", "die Katze, die Katzen | cat"],
        ),
        ("-ing - suffix\nun- - prefix", &["-ing | suffix", "un- | prefix"]),
        ("7 - 3,4\n9 - 1,8", &["7 - 3 | 4", "9 - 1 | 8"]),
        ("7 - 3, 4\n9 - 1, 8", &["7 - 3 | 4", "9 - 1 | 8"]),
        ("7-3=4\n1-9=-8", &["7-3 | 4", "1-9 | -8"]),
        ("6 : 2 = 3\n8 : 4 = 2", &["6 : 2 | 3", "8 : 4 | 2"]),
        ("1,5 + 1 = 2,5\n0,5 + 1 = 1,5", &["1,5 + 1 | 2,5", "0,5 + 1 | 1,5"]),
        ("2 + 2 =,4\n3 + 3 =,6", &["2 + 2 = | 4", "3 + 3 = | 6"]),
        ("1 + 1 = 2\n2 + 2 = 4\n3 + 3 = 6", &["1 + 1 | 2", "2 + 2 | 4", "3 + 3 | 6"]),
        ("F = ma - force\nE = mc² - energy", &["F = ma | force", "E = mc² | energy"]),
        ("10:30 - half past ten\n9:15 - quarter past nine", &["10:30 | half past ten", "9:15 | quarter past nine"]),
        ("1914 - 1918: war\n1939 - 1945: war again", &["1914 - 1918 | war", "1939 - 1945 | war again"]),
        ("1. - first\n2. - second", &["1. | first", "2. | second"]),
        ("1.5,one and a half\n2.5,two and a half", &["1.5 | one and a half", "2.5 | two and a half"]),
        (
            "1 apple - 1 Apfel\n2 pears - 2 Birnen\n3 plums - 3 Pflaumen",
            &["1 apple | 1 Apfel", "2 pears | 2 Birnen", "3 plums | 3 Pflaumen"],
        ),
        ("3. Oktober - unity\n25. Dezember - Christmas", &["3. Oktober | unity", "25. Dezember | Christmas"]),
        ("犬 big dog\n猫 cat", &["犬 | big dog", "猫 | cat"]),
        ("&,&amp;\n<,&lt;", &["& | &amp;", "< | &lt;"]),
        ("#,hash\n# of legs,8\n//,comment", &["# | hash", "# of legs | 8", "// | comment"]),
        ("<html>,opens\n</html>,closes\nbold,</b>", &["<html> | opens", "</html> | closes", "bold | </b>"]),
        ("[a],one\n{b},two", &["[a] | one", "{b} | two"]),
        ("---,three dashes\n...,three dots", &["--- | three dashes", "... | three dots"]),
        ("a\u{a0}cat,un chat\nok?,ça va\u{a0}?", &["a cat | un chat", "ok? | ça va\u{a0}?"]),
        ("agent,=\"007\"\nsum,'=1+1", &["agent | 007", "sum | =1+1"]),
    ]);
}

#[test]
fn numbers_and_rules_inside_a_cell_stay_text() {
    let cell = "Pick:\n1. one\n2. two\n3. three\n```\n|---|\n```\nend";
    assert_lists(&[
        (&format!("a,\"{cell}\"\nb,\"{cell}\""), &[&format!("a | {cell}"), &format!("b | {cell}")]),
        ("A-----Pick\nA. x\nB. y\n\n\nB-----Pick\nA. y\nB. z", &["A | Pick\nA. x\nB. y", "B | Pick\nA. y\nB. z"]),
    ]);
}

#[test]
fn stray_quotes_swallow_nothing() {
    assert_lists(&[
        ("\"Stop,halt\nold,alt\nruler,12\"", &["\"Stop | halt", "old | alt", "ruler | 12\""]),
        ("say\t\"hi\nold\talt\nruler\t12\"", &["say | \"hi", "old | alt", "ruler | 12\""]),
        ("say,\"hi\nold,alt\nnew,\"neu\"", &["say | \"hi", "old | alt", "new | neu"]),
        ("\"say \\\"hi\\\"\",greet\nold,alt", &["say \"hi\" | greet", "old | alt"]),
    ]);
}

#[test]
fn single_words_pair_with_themselves() {
    assert_lists(&[
        ("sun\nice cream\nT-shirt", &["sun | sun", "ice cream | ice cream", "T-shirt | T-shirt"]),
        ("Spelling list\n\n1. sun\n2. moon", &["sun | sun", "moon | moon"]),
        ("Words\nsun\nmoon", &["sun | sun", "moon | moon"]),
        ("sun,\nmoon,\nstar", &["sun | sun", "moon | moon", "star | star"]),
        ("sun, moon, star, sky", &["sun | sun", "moon | moon", "star | star", "sky | sky"]),
        ("sun\nmoon\nyes, please\nstar", &["sun | sun", "moon | moon", "yes, please | yes, please", "star | star"]),
        ("1/2\n3/4", &["1/2 | 1/2", "3/4 | 3/4"]),
    ]);
}

#[test]
fn every_row_that_is_not_a_pair_is_reported_by_its_line() {
    let reading =
        read("dog,perro\n\"two\nlines\",dos\ncat,\n\n# More, later\n,gato\ndog,perro\nbig,groß,weit\nhola,Â¡quÃ©!");
    assert_eq!(reading.lines, [1, 2, 9, 10]);
    assert_eq!(
        problems(&reading),
        ["4 oneSide", "6 notAPair", "7 oneSide", "8 repeated", "9 unsureSplit", "10 garbled"]
    );
    assert_eq!(problems(&read("cat,\ndog,perro\nbird,pájaro")), ["1 oneSide"]);
    assert_eq!(
        problems(&read("dog - perro\nT-shirt\n\nUnit 2: Birds\nowl - búho\nhen - gallina")),
        ["2 oneSide", "4 oneSide"]
    );
    assert_eq!(problems(&read("dog,perro")), ["0 tooFewPairs"]);
}
