//! Messages in the reader's language, from the Fluent catalogues in `locales/`.
//!
//! A catalogue is parsed when its first message is needed, so a run with nothing to say pays nothing.

#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::engine::message::{Message, Value};
use crate::engine::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    #[value(name = "ko")]
    Korean,
    #[value(name = "en")]
    English,
}

macro_rules! catalogue {
    ($code:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../../locales/", $code, "/", $file, ".ftl"))),*)
    };
}

macro_rules! catalogues {
    ($code:literal $(, $own:literal)*) => {[
        catalogue!($code: "summary"),
        catalogue!($code: "games", "mistakes", "properties", "replay", "hunt", "grading", "pages", "input", "errors", "sets", "bench", "usage" $(, $own)*),
    ]};
}

/// The summary comes first and apart, since most runs say nothing else.
const ENGLISH: [&str; 2] = catalogues!("en");
const KOREAN: [&str; 2] = catalogues!("ko", "help");

static ASKED_FOR: OnceLock<Locale> = OnceLock::new();

thread_local! {
    /// It overrides the reader's language while a table's cell is worded.
    static FORCED: Cell<Option<Locale>> = const { Cell::new(None) };
}

/// Words a message at once: `message!(id, count = 3)`.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::cli::view::words::look_up(&$id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use message;

pub fn worded(message: &Message) -> String {
    look_up(message.id, &message.values)
}

/// An error that stops a command, with its causes.
pub fn worded_error(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<std::io::Error>() {
        Some(error) => worded(&error.into()),
        None => cause.downcast_ref().map_or_else(|| cause.to_string(), worded),
    });
    causes.collect::<Vec<_>>().join(": ")
}

pub fn look_up(id: &str, values: &[(&str, Value)]) -> String {
    let (locale, mut errors) = (Locale::current(), Vec::new());
    let bundle = Some(locale.bundle(0)).filter(|summary| summary.has_message(id));
    let bundle = bundle.unwrap_or_else(|| locale.bundle(1));
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let values = FluentArgs::from_iter(values.iter().map(|(name, value)| match value {
        Value::Text(text) => (*name, FluentValue::from(text)),
        Value::Number(number) => (*name, number.into()),
        Value::Message(inner) => (*name, worded(inner).into()),
    }));
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
    text.map_or_else(|| id.to_owned(), String::from)
}

pub fn has_message(id: &str) -> bool {
    Locale::current().bundle(1).has_message(id)
}

/// Each message whose id starts so, by the rest of its id. They take no values.
pub fn all_starting(start: &str) -> impl Iterator<Item = (&'static str, String)> {
    let ids =
        ENGLISH.into_iter().flat_map(str::lines).filter_map(|line| Some(line.split_once(" = ")?.0));
    ids.filter_map(move |id| Some((id.strip_prefix(start)?, look_up(id, &[]))))
}

/// Scripts read tables, so they follow only `--lang`, and never the system's language.
pub fn for_table<T>(word: impl FnOnce() -> T) -> T {
    Locale::of_tables().during(word)
}

/// A status or a verdict, outside a table. Those in capitals are the same in every language.
pub fn label(status: &str) -> String {
    if status.starts_with(char::is_lowercase) {
        message!(format!("status-{status}"))
    } else {
        status.to_owned()
    }
}

/// With its first letter in upper case.
pub fn capitalised(mut text: String) -> String {
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

/// Such as `2, 3 and 4`.
pub fn list(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            message!("and", first = first.join(", "), second = last.as_str())
        }
        _ => items.concat(),
    }
}

impl Locale {
    pub fn ask_for(self) {
        let _ = ASKED_FOR.set(self);
    }

    pub fn of_tables() -> Self {
        ASKED_FOR.get().copied().unwrap_or(Self::English)
    }

    pub fn current() -> Self {
        static OF_SYSTEM: OnceLock<Locale> = OnceLock::new();
        FORCED
            .get()
            .or(ASKED_FOR.get().copied())
            .unwrap_or_else(|| *OF_SYSTEM.get_or_init(Self::of_system))
    }

    pub fn during<T>(self, word: impl FnOnce() -> T) -> T {
        let before = FORCED.replace(Some(self));
        let worded = word();
        FORCED.set(before);
        worded
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The POSIX variables come first on every system, so that `LC_ALL=C` always gives English.
    fn of_system() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let name = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        #[cfg(windows)]
        let name = name.or_else(sys_locale::get_locale);
        match name {
            Some(name) if name.split(['_', '-', '.']).next() == Some("ko") => Self::Korean,
            _ => Self::English,
        }
    }

    fn bundle(self, part: usize) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        BUNDLES[self as usize][part].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // The marks that isolate right-to-left text would show as rubbish in many terminals.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(grouped(number.value)),
                _ => None,
            }));
            let text = if self == Self::English { ENGLISH } else { KOREAN };
            let resource = FluentResource::try_new(text[part].to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
            bundle
        })
    }
}
