use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Msg, say};
use crate::rules::{HouseRule, Rules};

pub type Args<'a> = Vec<(&'static str, FluentValue<'a>)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    Thai,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Thai];

    /// The first of `tags`, such as `th-TH`, that there are texts for. Otherwise English.
    pub fn best_of(mut tags: impl Iterator<Item = String>) -> Self {
        tags.find_map(|tag| Self::from_code(tag.split('-').next()?)).unwrap_or(Self::English)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    pub fn code(self) -> &'static str {
        ["en", "th"][self as usize]
    }

    /// What the language calls itself.
    pub fn own_name(self) -> String {
        say!(self, LanguageName)
    }

    /// Whatever is missing shows as its name in braces.
    pub fn format(self, message: Msg, args: Args<'_>) -> String {
        thread_local! {
            static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 2] = Default::default();
        }
        BUNDLES.with(|bundles| {
            let bundle = bundles[self as usize].get_or_init(|| self.bundle());
            let Some(pattern) = bundle.get_message(message.id()).and_then(|it| it.value()) else {
                return format!("{{{}}}", message.id());
            };
            let args = FluentArgs::from_iter(args);
            bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
        })
    }

    /// For a text that depends on the house rules: each is a variable, under its own name.
    pub fn under(self, rules: Rules, message: Msg) -> String {
        let variable =
            |&rule: &HouseRule| (rule.name(), FluentValue::try_number(rules.value(rule)));
        self.format(message, HouseRule::ALL.iter().map(variable).collect())
    }

    pub(super) fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(Vec::from_iter(self.code().parse()));
        // Only names can run the other way, and they come isolated.
        bundle.set_use_isolating(false);
        let texts = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(texts.unwrap_or_else(|(readable, _)| readable));
        bundle
    }

    pub(super) fn source(self) -> &'static str {
        macro_rules! files {
            ($code:literal) => {
                concat!(
                    include_str!(concat!("../../assets/text/", $code, "/app.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/game.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/hand.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/help.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/review.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/story.ftl")),
                )
            };
        }
        match self {
            Self::English => files!("en"),
            Self::Thai => files!("th"),
        }
    }
}
