//! The camera and the microphone.

use std::fs;

use harness::{Page, Value};

use super::{download, paste, wait_for_rows, with_list};

#[test]
fn a_photo_is_taken_and_a_sound_recorded_in_a_form_that_plays_everywhere_but_not_in_webkit() {
    let page = with_list();
    page.act("details");
    page.click("[data-side='0'] [data-action=camera]");
    page.wait_until("viewfinder.videoWidth > 0 && viewfinder.currentTime > 0");
    page.click("#capture");
    page.wait_for("[data-side='0'] img");
    page.click("[data-side='1'] [data-action=record]");
    page.wait_for(".recording");
    page.sleep(1_500);
    page.click("#capture");
    page.wait_for("[data-side='1'] audio");
    page.act("close");

    let file = download(&page);
    let game = fs::read_to_string(&file).unwrap();
    assert!(game.contains(">data:image/jpeg;base64,"));
    let (kind, sound) = game.split_once(">data:audio/").unwrap().1.split('<').next().unwrap().split_once(',').unwrap();
    assert!(["wav;base64", "mp4;base64"].contains(&kind), "{kind}");
    let (seconds, peak): (f64, f64) = page.call(
        "const bytes = Uint8Array.from(atob(arguments[0]), (byte) => byte.charCodeAt(0));
        const sound = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
        return [sound.duration, sound.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample), 0)];",
        &[sound.into()],
    );
    assert!(seconds > 0.5 && peak > 0.01, "{seconds} s, with a peak of {peak}");
    let checked: Value = page.command(&["check", file.to_str().unwrap(), "--json"]).parse().unwrap();
    assert_eq!(checked["warnings"].as_array().unwrap().len(), 0);
}

#[test]
fn a_camera_or_microphone_that_the_browser_refuses_is_named_and_the_maker_goes_on() {
    let page = Page::new();
    page.add_probe(&page.write_maker());
    let frame = r#"<iframe src=maker.html width=860 height=640 allow="camera 'none'; microphone 'none'"></iframe>"#;
    page.write("school.html", frame);
    let server = page.serve();
    page.goto(&server.address("school.html"));
    page.enter_frame("iframe");
    paste(&page);
    let assert_is_refused = |device: &str| {
        page.wait(device, || page.text(".toast.failed").contains(&format!("The {device} is blocked")).then_some(()));
        assert_eq!(page.count("#capturing, #viewfinder"), 0);
    };
    page.act("details");
    page.click("[data-side='0'] [data-action=camera]");
    assert_is_refused("camera");
    page.click("[data-side='0'] [data-action=record]");
    assert_is_refused("microphone");
    page.act("close");
    wait_for_rows(&page, "dog=perro cat=gato bird=pájaro </script>=a & b");
    page.click("[data-tab=results]");
    page.act("scan");
    assert_is_refused("camera");
    assert_eq!(page.count("dialog"), 0);
}
