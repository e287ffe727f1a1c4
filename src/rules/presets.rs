//! The sets of rules that have a name.

use super::house::Safe;
use super::{Blockades, Capturer, DiceRule, Enter, Finish, Rules};

impl Rules {
    /// The app's preset for a short game: `finish=any head-start=2 to-win=1`.
    pub const QUICK: Self = Self { finish: Finish::Any, head_start: 2, to_win: 1, ..Self::CLASSIC };

    /// Classic play in teams.
    pub const TEAMS: Self = Self { teams: true, ..Self::CLASSIC };

    /// For small children: two pieces to play, no waiting, and no captures.
    pub const FIRST_GAME: Self = Self {
        enter: Enter::Any,
        blockades: Blockades::Nowhere,
        voids_third_six: false,
        finish: Finish::Any,
        arrived: 2,
        safe: Safe::Everywhere,
        ..Self::CLASSIC
    };

    pub const POPULAR_APPS: Self = Self {
        blockades: Blockades::Nowhere,
        dead_six_rolls_again: true,
        goal_earns_roll: true,
        ..Self::CLASSIC
    };

    pub const SOUTH_ASIAN: Self = Self {
        blockades: Blockades::OffStars,
        goal_earns_roll: true,
        home_needs_capture: true,
        dice: DiceRule::Gathered,
        ..Self::CLASSIC
    };

    pub const WEST_AFRICAN: Self = Self {
        blockades: Blockades::Nowhere,
        capturer: Capturer::GoalCounted,
        dice: DiceRule::Two,
        ..Self::BRITISH
    };

    pub const BRITISH: Self = Self {
        voids_third_six: false,
        dead_six_rolls_again: true,
        capture_earns_roll: false,
        safe: Safe::Nowhere,
        ..Self::CLASSIC
    };

    pub const CENTRAL_EUROPEAN: Self =
        Self { blockades: Blockades::Nowhere, has_three_tries: true, ..Self::BRITISH };

    /// Each preset by name.
    #[doc(hidden)]
    pub const PRESETS: [(&str, Self); 9] = [
        ("classic", Self::CLASSIC),
        ("quick", Self::QUICK),
        ("teams", Self::TEAMS),
        ("first-game", Self::FIRST_GAME),
        ("popular-apps", Self::POPULAR_APPS),
        ("south-asian", Self::SOUTH_ASIAN),
        ("west-african", Self::WEST_AFRICAN),
        ("british", Self::BRITISH),
        ("central-european", Self::CENTRAL_EUROPEAN),
    ];
}
