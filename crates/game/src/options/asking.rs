//! How the quiz asks.

use serde::{Deserialize, Serialize};

use crate::keyed::keyed;

keyed! {
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(rename_all = "lowercase")]
    pub enum Ask {
        Choice = "choice",
        Typed = "typed",
    }
}

keyed! {
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(rename_all = "lowercase")]
    pub enum Direction {
        Forwards = "forwards",
        Backwards = "backwards",
        Both = "both",
    }
}
