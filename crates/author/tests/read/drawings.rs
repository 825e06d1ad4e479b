//! What an SVG may hide, and how much it may draw.

use image::{ImageFormat, RgbImage};
use memory_match_author::encode::base64;
use memory_match_author::limits::Limit;
use memory_match_author::media::{MediaError, from_data_address, prepare};

use crate::media::{assert_settled_after_damage, holds, jpeg_pixels};
use crate::{HEIC, encoded, fixture};

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{content}</svg>"#)
}

fn address(mime: &str, bytes: impl AsRef<[u8]>) -> String {
    format!("data:image/{mime};base64,{}", base64(bytes.as_ref()))
}

fn image(address: &str) -> String {
    format!(r#"<image href="{address}"/>"#)
}

#[track_caller]
fn cleaned(drawing: impl AsRef<[u8]>) -> String {
    let medium = prepare(drawing.as_ref()).unwrap();
    assert_eq!(prepare(&medium.bytes).as_ref(), Ok(&medium), "a second pass changes nothing");
    String::from_utf8(medium.bytes).unwrap()
}

/// The bytes of the first picture inside.
fn inner(drawing: &str) -> Vec<u8> {
    from_data_address(drawing[drawing.find("data:").unwrap()..].split(['"', '&', ')', '\'']).next().unwrap()).unwrap()
}

const INKSCAPE: &str = r##"<?xml version="1.0"?><?xpacket Secret?><svg xmlns="http://www.w3.org/2000/svg"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:s="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
 s:docname="Secret.svg" inkscape:export-filename="/home/Secret/a.png" width='9' content="Secret"><title>Secret</title>
<s:namedview><inkscape:page label="Secret"/></s:namedview><desc>Secret</desc><g inkscape:label="Secret" data-name="Secret">
<image href="file:///home/Secret/a.jpg" s:absref="Secret"/><path fill="url(/home/Secret/a.svg#b)"/></g></svg>"##;

const ILLUSTRATOR: &str = r##"<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "Secret.dtd" [
<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
<!ENTITY st0 'font-family:"A"'><!ENTITY unused "Secret">]><svg xmlns="&ns_svg;" xmlns:i="&ns_ai;"><style>/* Secret */a{}</style>
<g i:extraneous="self" style="&st0;"/><i:pgf><![CDATA[Secret]]></i:pgf><sfw xmlns="ns_sfw">Secret</sfw></svg>"##;

#[test]
fn a_drawing_loses_its_handlers_of_events() {
    let drawing = |more| format!(r#"<svg xmlns="http://www.w3.org/2000/svg"{more}><path d="M0 0h9v9z"{more}/></svg>"#);
    let cleaned = memory_match_author::media::prepare(drawing(r#" onload="go()" ONCLICK="go()""#).as_bytes()).unwrap();
    assert_eq!(String::from_utf8(cleaned.bytes).unwrap(), drawing(""));
}

#[test]
fn an_editors_notes_go() {
    assert_eq!(
        cleaned(INKSCAPE),
        "<?xml version=\"1.0\"?><svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\">\n<g>\n<image/><path fill=\"url(#b)\"/></g></svg>"
    );
    let drawn = svg("<style> a{}</style>\n<g style=\"font-family:&quot;A&quot;\"/>");
    assert_eq!(cleaned(ILLUSTRATOR), format!("<?xml version=\"1.0\"?>{drawn}"));
    let latin_1 = b"<?xml version='1.0' encoding='ISO-8859-1'?><svg xmlns=\"http://www.w3.org/2000/svg\">\xe9</svg>";
    assert_eq!(cleaned(latin_1), svg("é"));
}

#[test]
fn a_drawing_with_nothing_to_hide_keeps_its_bytes() {
    let plain = r##"<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
        <svg  xmlns='http://www.w3.org/2000/svg' xmlns:l="http://www.w3.org/1999/xlink" xml:space="preserve" >
        <style><![CDATA[ g > [data-on] { src: url(data:font/woff2;base64,d09GMg==) } ]]></style>
        <text id="a" data-on="">1 &lt; 2</text><use l:href="#a" /></svg>"##;
    assert_eq!(cleaned(plain), plain);
}

#[test]
fn a_photo_inside_loses_its_metadata_however_it_is_written() {
    let photo = fixture("small.jpg");
    let plain = address("jpeg", &photo);
    let percent = format!("data:image/jpeg,{}", String::from_iter(photo.iter().map(|byte| format!("%{byte:02x}"))));
    for drawing in [
        svg(&image(&plain)),
        svg(&image(&percent)),
        svg(&image(&format!(" DATA:image/png;BASE64,{}&#10;\n{}", &plain[23..99], plain[99..].trim_end_matches('=')))),
        svg(&format!(r#"<filter><feImage xlink:href="{plain}"/></filter>"#)),
        svg(&format!(r#"<g style="mask-image:url('{plain}')"/>"#)),
        svg(&format!("<style><![CDATA[g{{background:url({plain})}}]]></style>")),
        svg(&format!(r#"<image><animate attributeName="href" values="{plain}"/></image>"#)),
        format!(r#"<!DOCTYPE svg [<!ENTITY p "{plain}">]>{}"#, svg(&image("&p;"))),
    ] {
        let bare = inner(&cleaned(&drawing));
        assert!(holds(&photo, "Secret") && !holds(&bare, "Secret") && !holds(&bare, "Exif"), "{drawing}");
        assert_eq!(jpeg_pixels(&bare), jpeg_pixels(&photo));
    }
    let nested = svg(&image(&address("svg+xml", svg(&format!("<!-- Secret -->{}", image(&plain))))));
    let expected = svg(&image(&address("jpeg", prepare(&photo).unwrap().bytes)));
    assert_eq!(inner(&cleaned(nested)), expected.as_bytes());
}

#[test]
fn a_photo_inside_is_turned_upright_and_keeps_its_size() {
    let bare = inner(&cleaned(svg(&image(&address("jpeg", fixture("sideways.jpg"))))));
    assert_eq!((jpeg_pixels(&bare).dimensions(), holds(&bare, "Exif")), ((1200, 1600), false));
    let wide = inner(&cleaned(svg(&image(&address("bmp", encoded(RgbImage::new(700, 2), ImageFormat::Bmp))))));
    assert_eq!(image::load_from_memory(&wide).unwrap().width(), 700);
}

#[test]
fn a_picture_that_cannot_be_cleaned_is_refused_only_if_it_has_metadata() {
    let plain = svg(&image(&address("heic", HEIC)));
    assert_eq!(cleaned(&plain), plain);
    let refusal = prepare(svg(&image(&address("heic", [HEIC, b"Exif"].concat()))).as_bytes()).unwrap_err();
    assert!(refusal.to_string().contains("a photo whose metadata cannot be taken out"), "{refusal}");
}

/// Each level is `holder` around ten of `part`, in which `@` stands for the id of the level below.
fn levels(count: usize, holder: &str, part: &str) -> String {
    let level =
        |n: usize| format!("<{holder} id='l{n}'>{}</{holder}>", part.replace('@', &format!("l{}", n - 1)).repeat(10));
    format!("<{holder} id='l0'><rect/></{holder}>{}", String::from_iter((1..=count).map(level)))
}

#[test]
fn a_drawing_that_multiplies_itself_is_refused() {
    let sheet = String::from_iter((0..6).map(|n| format!("a, g .l{n} {{ mask: url(#l{n}) }}")));
    let corners = format!("<path d='M0 0{}'/>", " 1 1".repeat(100));
    let each_uses_all = String::from_iter((0..12).map(|n| format!("<use href='#c{n}'/>")));
    let entities =
        String::from_iter((1..10).map(|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(10))));
    let with_entities = |entities: &str, used: &str| format!("<!DOCTYPE svg [{entities}]>{}", svg(used));
    let thousands = address("svg+xml", svg(&levels(3, "g", "<use href='#@'/>")));
    for drawing in [
        svg(&levels(6, "g", "<use href='#@'/>")),
        svg(&levels(30, "symbol", "<use xlink:href='&#35;@'/>")),
        svg(&levels(6, "pattern", "<rect fill='url(#@)'/>")),
        svg(&levels(6, "mask", "<rect style='mask: URL( \"#@\" )'/>")),
        svg(&levels(6, "clipPath", "<rect clip-path='url(#@)'/>")),
        svg(&levels(6, "filter", "<feImage href='#@'/>")),
        svg(&levels(3, "pattern", &format!("<g stroke='url(#@)'>{}</g>", "<rect/>".repeat(10)))),
        svg(&levels(2, "marker", &format!("<g marker-mid='url(#@)'>{corners}</g>"))),
        svg(&format!("{}<style>{sheet}</style>", levels(6, "mask", "<rect class='x @'/>"))),
        svg(&String::from_iter((0..12).map(|n| format!("<g id='c{n}'>{each_uses_all}</g>")))),
        svg(&format!("<image id='i' href='{thousands}'/>{}", "<use href='#i'/>".repeat(1000))),
        svg(&format!("{}{}", "<g>".repeat(5000), "</g>".repeat(5000))),
        (0..10).fold(svg(""), |inner, _| svg(&image(&address("svg+xml", inner)))),
        with_entities(&format!("<!ENTITY e0 '<g/>'>{entities}"), "&e6;"),
        with_entities(&format!("<!ENTITY e0 ''>{entities}"), "<g id='&e9;'/>"),
        with_entities("<!ENTITY e '&e;'>", "&e;"),
    ] {
        assert_eq!(prepare(drawing.as_bytes()), Err(MediaError::TooLarge { limit: Limit::Depth }), "{drawing}");
    }
    assert!(MediaError::TooLarge { limit: Limit::Depth }.to_string().contains("limit of 250000 shapes"));
}

#[test]
fn a_busy_drawing_is_kept() {
    let shared =
        "<linearGradient id='g'><stop/><stop/></linearGradient><clipPath id='c'><rect/></clipPath><path id='p'/>";
    for drawing in [
        svg(&levels(4, "g", "<use href='#@'/>")),
        svg(&format!("{shared}{}", "<use href='#p' fill='url(#g)' clip-path='url(#c)'/>".repeat(20_000))),
        svg("<g id='a'><use href='#a'/><use href='#lost'/></g>"),
    ] {
        assert!(cleaned(&drawing) == drawing);
    }
}

#[test]
fn a_damaged_drawing_is_refused_or_settled() {
    let refusal = prepare(svg(r#"<g" a:b"=""/>"#).as_bytes()).unwrap_err();
    assert!(refusal.to_string().contains("stray quote"), "{refusal}");
    let nested = svg(&image(&address("svg+xml", INKSCAPE)));
    assert_settled_after_damage(&[INKSCAPE.into(), ILLUSTRATOR.into(), nested.into()]);
}
