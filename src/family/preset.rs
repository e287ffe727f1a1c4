use crate::rules::Rules;

/// In the order of [`Rules::PRESETS`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Classic,
    Quick,
    Teams,
    FirstGame,
    PopularApps,
    SouthAsian,
    WestAfrican,
    British,
    CentralEuropean,
}

impl Preset {
    pub const ALL: [Self; Rules::PRESETS.len()] = [
        Self::Classic,
        Self::Quick,
        Self::Teams,
        Self::FirstGame,
        Self::PopularApps,
        Self::SouthAsian,
        Self::WestAfrican,
        Self::British,
        Self::CentralEuropean,
    ];

    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == rules)
    }

    pub fn rules(self) -> Rules {
        Rules::PRESETS[self as usize].1
    }

    pub fn name(self) -> &'static str {
        Rules::PRESETS[self as usize].0
    }

    pub fn is_regional(self) -> bool {
        self as usize >= Self::SouthAsian as usize
    }
}
