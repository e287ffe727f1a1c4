//! Puts Fluent messages into words. `fluent-bundle` would add every language's plural rules and a
//! parser of decimals to the download, so it serves only as the tests' model.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

pub type Args<'a> = [(&'static str, Value<'a>)];

/// What a variable stands for: a text, or a whole number in digits.
#[derive(Clone)]
pub struct Value<'a>(Cow<'a, str>);

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self(text.into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

macro_rules! value_from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value<'_> {
            fn from(number: $number) -> Self {
                number.to_string().into()
            }
        }
    )*};
}
value_from_numbers!(u8, i32, u64, usize);

type Source = &'static str;

/// One language's messages. They may use variables, other messages, and a choice by exact value.
pub struct Catalogue(HashMap<Source, Pattern<Source>>);

impl Catalogue {
    pub fn new(sources: &[Source]) -> Self {
        let parse = |&source| fluent_syntax::parser::parse_runtime(source);
        let files = sources.iter().map(parse).map(|it| it.unwrap_or_else(|(partial, _)| partial));
        let messages = files.flat_map(|file| file.body).filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        });
        Self(messages.collect())
    }

    /// Whatever is missing shows as its name in braces.
    pub fn format(&self, id: &str, args: &Args<'_>) -> String {
        self.0.get(id).map_or_else(|| format!("{{{id}}}"), |pattern| self.pattern(pattern, args))
    }

    fn pattern(&self, pattern: &Pattern<Source>, args: &Args<'_>) -> String {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => Cow::from(*value),
            PatternElement::Placeable { expression } => self.expression(expression, args).into(),
        });
        parts.collect()
    }

    fn expression(&self, expression: &Expression<Source>, args: &Args<'_>) -> String {
        match expression {
            Expression::Inline(inline) => self.inline(inline, args),
            Expression::Select { selector, variants } => {
                let chosen = choose(variants, &self.inline(selector, args));
                chosen.map(|variant| self.pattern(&variant.value, args)).unwrap_or_default()
            }
        }
    }

    fn inline(&self, inline: &InlineExpression<Source>, args: &Args<'_>) -> String {
        match inline {
            InlineExpression::VariableReference { id } => {
                let value = args.iter().find(|(name, _)| *name == id.name);
                value.map_or_else(|| format!("{{${}}}", id.name), |(_, it)| it.0.as_ref().into())
            }
            InlineExpression::MessageReference { id, .. } => self.format(id.name, args),
            _ => "{?}".into(),
        }
    }
}

fn choose<'a>(variants: &'a [Variant<Source>], selected: &str) -> Option<&'a Variant<Source>> {
    let exact = variants.iter().find(|variant| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        key == selected
    });
    exact.or_else(|| variants.iter().find(|variant| variant.default))
}
