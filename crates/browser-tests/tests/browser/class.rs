//! A teacher and her pupils on a class server, over plain HTTP. The rules are tested natively; this is the rest.

use harness::{ClassServer, LAPTOP, Network, PHONE, Page, Value, Viewport};

const PROJECTOR: Viewport = (1920, 1080);
const PAIRS: [(&str, &str); 2] = [("dog", "perro"), ("cat", "gato")];

/// A wrong pair waits for the next tap in a lesson, and refuses it for a while in a race.
#[derive(Clone, Copy, PartialEq)]
enum Board {
    Lesson,
    Race,
}

/// A window of the one browser, with a storage and a network of its own.
struct Device<'a> {
    page: &'a Page,
    tab: Value,
    network: Network,
}

impl<'a> Device<'a> {
    fn open(page: &'a Page, server: &ClassServer, link: &str, viewport: Viewport) -> Self {
        let device = Self { page, tab: page.new_tab(), network: server.network() };
        page.resize(viewport);
        page.goto(&device.network.to(link));
        device
    }

    fn take(&self) -> &'a Page {
        self.page.assert_no_errors();
        self.page.turn_to(&self.tab);
        self.page
    }

    /// Shows that a new page has loaded without asking it, since a script is lost if the page changes under it.
    fn wait_for_dials(&self, count: usize) {
        let dials = || self.network.requests().iter().filter(|it| it.contains("/line/")).count();
        self.page.wait("the page to dial", || (dials() >= count).then_some(()));
    }

    fn join(&self, name: &str) {
        self.take().wait_for("[data-field=pupil]");
        self.page.fill("[data-field=pupil]", name);
        self.page.act("join");
    }

    /// Only one window has the pointer, so a script turns the cards.
    fn clear_board(&self, board: Board) {
        let page = self.take();
        page.wait_for_screen("playing");
        let turn = |index| {
            if board == Board::Race {
                page.wait_until("!document.querySelector('[data-card].missed')");
            }
            page.choose_card(index);
        };
        page.match_all_by(&PAIRS, turn);
    }

    fn answer(&self, rightly: bool) {
        let page = self.take();
        page.wait_for("[data-answer][aria-disabled=false]");
        let prompt = page.attribute("[data-prompt]", "data-prompt").unwrap();
        let (_, answer) = PAIRS.iter().find(|(word, _)| (*word == prompt) == rightly).unwrap();
        page.with::<Value>(&format!("[data-answer={answer}]"), "element.click()");
        // The last answer of all ends the race, and needs no Next.
        page.wait_for("[data-action=next], .sheet.race");
        page.run("document.querySelector('[data-action=next]')?.click()");
    }
}

fn look(page: &Page, name: &str) {
    page.assert_accessible();
    page.screenshot(&format!("class-{name}"));
}

#[test]
fn a_teacher_and_three_pupils_have_a_lesson_and_a_race() {
    let page = Page::new();
    page.write("pets.csv", "dog,perro\ncat,gato\n");
    let server = page.serve_class(&["pets.csv"]);
    let teacher = Device::open(&page, &server, server.link("teacher"), LAPTOP);
    page.wait_for("[data-action=race]");
    assert!(page.eval::<bool>("!navigator.clipboard && !crypto.subtle && !location.hash.includes('key')"));

    let ana = Device::open(&page, &server, server.link("url"), PHONE);
    page.screenshot("class-front");
    page.fill("[data-field=code]", &server.link("code").to_lowercase());
    page.act("open");
    ana.wait_for_dials(1);
    page.wait_for("[data-field=pupil]");
    look(&page, "join");
    ana.join("Ana");
    page.wait_for_screen("menu");
    let [ben, cem] = [(); 2].map(|()| Device::open(&page, &server, server.link("join"), PHONE));
    ben.join("<i>Ben");
    cem.join("ana");
    page.wait_for("[role=alert].trouble");
    cem.join("Cem");
    page.wait_for_screen("menu");

    ana.take().act("start");
    ana.clear_board(Board::Lesson);
    page.act("next");
    ana.answer(true);
    teacher.take().wait_for("[data-pupil=Ana][data-known='1'][data-asked='1'][data-working]");
    ana.network.set_down(true);
    ana.answer(false);
    page.wait_for(".trouble[data-sent=false]");
    ana.network.set_down(false);
    page.wait_for("[data-sent=true]");
    teacher.take().wait_for("[data-pupil=Ana][data-known='1'][data-asked='2']");
    assert_eq!((page.count("[data-pupil]"), page.text("[data-pupil='<i>Ben'] bdi")), (3, "<i>Ben".into()));
    look(&page, "desk");

    page.act("race");
    page.resize(PROJECTOR);
    page.wait_until("document.querySelectorAll('[data-pupil][data-ready=true]').length == 3");
    look(&page, "lobby");
    ben.take().wait_for_screen("race");
    look(&page, "waiting");
    teacher.take().act("start");
    ben.clear_board(Board::Race);
    ben.answer(true);
    page.reload();
    teacher.take().reload();
    page.wait_for("[data-stage=running] [data-pupil='<i>Ben'] [aria-valuenow='75']");
    look(&page, "lanes");

    ben.answer(true);
    page.wait_for("[data-rank='1']");
    ana.clear_board(Board::Race);
    (0..2).for_each(|_| ana.answer(true));
    teacher.take().wait_for("[data-pupil=Ana][data-rank='2']");
    assert_eq!(page.count(".lanes"), 0, "a lane would show who is last");
    cem.clear_board(Board::Race);
    [true, false].into_iter().for_each(|rightly| cem.answer(rightly));
    teacher.take().wait_for("[data-stage=podium] [data-pupil=Cem][data-rank='3']");
    assert_eq!(
        (page.count(".podium [data-pupil='<i>Ben']"), page.count(".podium li"), page.count("[data-hardest]")),
        (1, 1, 1)
    );
    look(&page, "podium");

    page.act("close-race");
    page.wait_for("tr[data-pupil=Cem][data-known='1'][data-asked='2']");
    cem.take().wait_for_screen("menu");
    let key = server.link("teacher").split_once("key=").unwrap().1;
    let is_in_the_open = |head: &String| {
        head.lines().any(|line| line.contains(key) && !line.to_lowercase().starts_with("authorization"))
    };
    assert!(!teacher.network.requests().iter().any(is_in_the_open));
}

#[test]
fn the_maker_gives_a_game_with_a_photo_to_a_class_and_corrects_it() {
    let page = Page::new();
    let server = page.serve_class(&[]);
    let files = [page.write("dog.jpg", page.picture("teal", 200)), page.write("pets.csv", "dog.jpg,pero\ncat,gato\n")];
    let maker = Device::open(&page, &server, server.link("maker"), LAPTOP);
    page.wait_for("[data-field=list]");
    page.choose_files("[data-field=files]", &files);
    page.wait_for("[data-row]");
    page.act("share");
    page.act("give");
    page.wait_for("[data-class]");
    look(&page, "given");
    page.click(".given .copyable button");
    page.wait_until("document.querySelector('.toast')?.textContent.includes('Copied')");

    let link = page.with::<String>("[data-field=pupilsLink]", "return element.value");
    let ana = Device::open(&page, &server, &link, PHONE);
    ana.join("Ana");
    page.wait_for_screen("menu");
    maker.take().act("close");
    page.fill("#cell-0-1", "perro");
    page.act("share");
    page.act("correct");
    page.wait_until("!document.querySelector('[data-action=correct]')");

    // Her page reloads by itself.
    ana.wait_for_dials(2);
    ana.take().wait_until("document.getElementById('m0').textContent.startsWith('blob:')");
    ana.network.set_down(true);
    page.click("[data-value=lookFirst]");
    page.wait_until(
        "document.querySelector('#panel img')?.naturalWidth == 200 && document.body.innerText.includes('perro')",
    );
}
