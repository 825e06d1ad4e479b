//! The values of the page's `data-screen`. That of a screen which a button opens is also the key of its title.

use crate::keyed::keyed;

keyed! {
    pub(crate) enum Screen {
        Menu = "menu",
        Playing = "playing",
        Paused = "paused",
        Results = "results",
        Match = "match",
        Quiz = "quiz",
        LookFirst = "lookFirst",
        Review = "review",
        Replay = "replay",
        Modes = "modes",
        Together = "together",
        Journey = "journey",
        Goals = "goals",
        Album = "album",
        Daily = "daily",
        Statistics = "statistics",
        Settings = "settings",
        Players = "players",
        Code = "code",
        About = "about",
        Join = "join",
        Race = "race",
    }
}
