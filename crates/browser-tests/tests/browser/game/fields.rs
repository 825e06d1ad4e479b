//! A text field, while the screen around it changes.

use harness::{Game, key};

#[test]
fn a_field_keeps_its_text_caret_and_focus_while_the_screen_changes() {
    let game = Game::at_menu("");
    game.go_to("settings");
    game.go_to("players");
    game.click("[data-field]");
    game.run("window.field = document.activeElement");
    game.type_text("Aa");
    game.press(key::LEFT);
    // A click by script moves no focus.
    game.run(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };
        document.querySelector('[data-action=player]').click();
        document.querySelector('[data-action=erase]').click();",
    );
    game.assert_shows("Nothing is being kept");
    game.assert_shows("Press again");
    game.type_text("n");
    let state = || game.eval::<(bool, String)>("[document.activeElement === field, field.value]");
    assert_eq!(state(), (true, "Ana".into()));

    game.press(key::ENTER);
    game.wait_for("[data-action=player][data-value=Ana]");
    assert_eq!(state(), (true, String::new()), "the game may still empty it");
}

#[test]
fn a_name_keeps_its_spaces_while_it_is_typed() {
    let game = Game::at_menu("");
    game.go_to("modes together");
    game.click("[data-field=seat2]");
    game.type_text(" Bo  Li ");
    assert_eq!(game.eval::<String>("document.activeElement.value"), " Bo  Li ");
}
