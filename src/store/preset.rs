use crate::rules::Rules;
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Classic,
    Quick,
    Teams,
    /// Whatever the family last put together.
    Family,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Quick, Self::Teams, Self::Family];

    pub fn of(rules: Rules) -> Self {
        Self::ALL
            .into_iter()
            .find(|preset| preset.rules(None) == Some(rules))
            .unwrap_or(Self::Family)
    }

    pub fn rules(self, family: Option<Rules>) -> Option<Rules> {
        match self {
            Self::Classic => Some(Rules::CLASSIC),
            Self::Quick => Some(Rules::QUICK),
            Self::Teams => Some(Rules::TEAMS),
            Self::Family => family,
        }
    }

    pub fn name(self) -> &'static str {
        ["classic", "quick", "teams", "family"][self as usize]
    }

    pub fn title(self) -> String {
        t(&format!("preset-{}", self.name()))
    }
}
