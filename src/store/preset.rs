use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Classic,
    Quick,
    Teams,
    /// The family's own rules.
    Family,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Quick, Self::Teams, Self::Family];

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
}
