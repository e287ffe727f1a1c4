use serde::{Deserialize, Serialize};

/// What players call a table: the colours of the cloth, the wood and the cards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Felt,
    Daylight,
    Night,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Felt, Self::Daylight, Self::Night];
}
