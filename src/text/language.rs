//! The languages, one for each folder of `assets/text`.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::{Msg, VARIABLES};
use crate::rules::{HouseRule, Rules};

pub type Args<'a> = Vec<(&'static str, FluentValue<'a>)>;
type Bundle = FluentBundle<FluentResource>;

/// Where the web app fetches its texts, if `cargo xtask` built it. Any other build embeds them.
const ADDRESS: Option<&str> =
    if cfg!(target_family = "wasm") { option_env!("LUDO_TEXTS") } else { None };
const IS_EMBEDDED: bool = ADDRESS.is_none();

pub struct Folder {
    /// Such as `pt-BR`.
    pub code: &'static str,
    /// What the language calls itself.
    pub name: &'static str,
    pub is_right_to_left: bool,
    /// These two are values for CSS.
    pub font: &'static str,
    pub line_height: &'static str,
    /// The length of the texts in bytes, whether they are embedded or fetched.
    length: usize,
    texts: &'static str,
}

// `FOLDERS` with English first, and their `COUNT`. See `build/main.rs`.
include!(concat!(env!("OUT_DIR"), "/folders.rs"));

thread_local! {
    static BUNDLES: [OnceCell<Bundle>; COUNT] = const { [const { OnceCell::new() }; COUNT] };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// The first of `tags` that there are texts for. Otherwise English.
    pub fn best_of(mut tags: impl Iterator<Item = String>) -> Self {
        tags.find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// The language for a reader of `tag`: `pt-PT` gets `pt-BR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        // A phone may add its units or its calendar, as in `de-DE-u-fw-mon`.
        let wanted: LanguageIdentifier = tag.split("-u-").next()?.parse().ok()?;
        let known = Vec::from_iter(Self::all().map(Self::identifier));
        let found =
            negotiate_languages(&[wanted], &known, None, NegotiationStrategy::Lookup).pop()?;
        known.iter().position(|tag| tag == found).map(Self)
    }

    pub fn folder(self) -> &'static Folder {
        &FOLDERS[self.0]
    }

    pub fn code(self) -> &'static str {
        self.folder().code
    }

    /// The value of `dir`.
    pub fn direction(self) -> &'static str {
        if self.folder().is_right_to_left { "rtl" } else { "ltr" }
    }

    /// Where to fetch the texts, unless they are here already.
    pub fn address_to_fetch(self) -> Option<String> {
        let folder = ADDRESS.filter(|_| BUNDLES.with(|bundles| bundles[self.0].get().is_none()))?;
        Some(format!("{folder}/{}.txt", self.code()))
    }

    /// Takes the fetched texts, unless they are cut short or are something else.
    #[cfg_attr(feature = "native", expect(dead_code))]
    pub fn learn(self, bytes: &[u8]) {
        if let Some(texts) =
            str::from_utf8(bytes).ok().filter(|texts| texts.len() == self.folder().length)
        {
            BUNDLES.with(|bundles| _ = bundles[self.0].set(self.bundle(texts)));
        }
    }

    /// Whatever is missing shows as its name in braces.
    pub fn format(self, message: Msg, args: Args<'_>) -> String {
        let is_given = |name: &&str| args.iter().any(|(given, _)| given == name);
        debug_assert!(
            VARIABLES[message as usize].iter().all(is_given),
            "{message:?} lacks a variable"
        );
        BUNDLES.with(|bundles| {
            if IS_EMBEDDED {
                bundles[self.0].get_or_init(|| self.bundle(self.folder().texts));
            }
            let found = bundles[self.0]
                .get()
                .and_then(|bundle| Some((bundle, bundle.get_message(message.id())?.value()?)));
            let Some((bundle, pattern)) = found else { return format!("{{{}}}", message.id()) };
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

    pub(super) fn bundle(self, texts: &str) -> Bundle {
        let mut bundle = FluentBundle::new(vec![self.identifier()]);
        // Only names and quotations can run the other way, and they come isolated.
        bundle.set_use_isolating(false);
        // `NUMBER`, for ordinals. It fails only if the name is taken.
        bundle.add_builtins().ok();
        let texts = FluentResource::try_new(texts.to_owned());
        bundle.add_resource_overriding(texts.unwrap_or_else(|(readable, _)| readable));
        bundle
    }

    fn identifier(self) -> LanguageIdentifier {
        self.code().parse().unwrap_or_default()
    }
}
