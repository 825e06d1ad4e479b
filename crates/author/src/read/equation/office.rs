//! Office Math, which Word and Excel write.

use super::{Element, accent, enclosed, matrix, signs, words};

pub(super) fn latex(element: &Element) -> Option<String> {
    let part = |name: &str| element.child(name).map_or(Some(String::new()), content);
    // Each element keeps its settings in a child that is named after it.
    let setting =
        |name: &str| Some(element.child(&format!("{}Pr", element.name))?.child(name)?.attribute("val").unwrap_or("on"));
    let parts = |element: &Element| element.named("e").map(content).collect::<Option<Vec<_>>>();
    let scripts = || Some(script('_', part("sub")?) + &script('^', part("sup")?));
    Some(match element.name.as_str() {
        "r" => run(element),
        "f" => match setting("type") {
            Some("lin") => format!("{{{}}}/{{{}}}", part("num")?, part("den")?),
            Some("noBar") => format!("{{{}\\atop {}}}", part("num")?, part("den")?),
            _ => format!("\\frac{{{}}}{{{}}}", part("num")?, part("den")?),
        },
        "sSup" | "sSub" | "sSubSup" => format!("{{{}}}{}", part("e")?, scripts()?),
        "sPre" => format!("{{}}{}{{{}}}", scripts()?, part("e")?),
        "rad" => match part("deg")? {
            degree if degree.is_empty() => format!("\\sqrt{{{}}}", part("e")?),
            degree => format!("\\sqrt[{{{degree}}}]{{{}}}", part("e")?),
        },
        "d" => {
            let inside = parts(element)?.join(&signs(setting("sepChr").unwrap_or("|")));
            enclosed(setting("begChr").unwrap_or("("), &inside, setting("endChr").unwrap_or(")"))?
        }
        "nary" => format!("{}{}{{{}}}", signs(setting("chr").unwrap_or("∫")), scripts()?, part("e")?),
        "func" => format!("\\mathop{{{}}}{{{}}}", part("fName")?, part("e")?),
        "limLow" => format!("\\mathop{{{}}}\\limits_{{{}}}", part("e")?, part("lim")?),
        "limUpp" => format!("\\mathop{{{}}}\\limits^{{{}}}", part("e")?, part("lim")?),
        "acc" => format!("{}{{{}}}", accent(setting("chr").unwrap_or("^"))?, part("e")?),
        "bar" if setting("pos") == Some("top") => format!("\\overline{{{}}}", part("e")?),
        "bar" => format!("\\underline{{{}}}", part("e")?),
        "groupChr" => match setting("chr").unwrap_or("⏟") {
            "⏟" => format!("\\underbrace{{{}}}", part("e")?),
            "⏞" => format!("\\overbrace{{{}}}", part("e")?),
            arrow => format!("\\mathop{{{}}}\\limits^{{{}}}", signs(arrow), part("e")?),
        },
        "borderBox" => format!("\\boxed{{{}}}", part("e")?),
        "phant" if setting("show").is_some_and(|show| show == "0" || show == "off") => String::new(),
        "box" | "phant" => part("e")?,
        "m" => matrix(element.named("mr").map(parts).collect::<Option<_>>()?),
        // An ampersand only lines the equations up.
        "eqArr" => matrix(parts(element)?.into_iter().map(|line| vec![line.replace("\\&", "")]).collect()),
        "oMath" | "ins" | "moveTo" | "sdt" | "sdtContent" | "smartTag" => content(element)?,
        name if name.ends_with("Pr") || element.children.is_empty() => String::new(),
        _ => return None,
    })
}

fn content(element: &Element) -> Option<String> {
    element.children.iter().map(latex).collect()
}

fn script(sign: char, content: String) -> String {
    if content.is_empty() { content } else { format!("{sign}{{{content}}}") }
}

fn run(run: &Element) -> String {
    let text: String = run.named("t").map(|text| text.text.as_str()).collect();
    let setting = |name: &str| run.named("rPr").find_map(|settings| settings.child(name));
    let is = |name: &str, value: &str| setting(name).is_some_and(|it| it.attribute("val") == Some(value));
    match () {
        () if setting("vanish").is_some() => String::new(),
        () if setting("nor").is_some() => words(&text),
        () if is("scr", "double-struck") => format!("\\mathbb{{{}}}", signs(&text)),
        () if is("sty", "p") && text.contains(|c: char| c.is_ascii_alphabetic()) => {
            format!("\\mathrm{{{}}}", signs(&text))
        }
        () => signs(&text),
    }
}
