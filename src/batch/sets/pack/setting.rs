//! Changing one setting in a judge's config, and leaving the setter's text around it as it is.

use regex_lite::{NoExpand, Regex};

pub struct Setting {
    /// It matches the setting, with its line end.
    pattern: String,
    text: String,
    /// If the config lacks the setting, it goes where the first group of this ends.
    place: &'static str,
    /// Whether it replaces the one that the config has. Otherwise it is only a default.
    overrides: bool,
}

impl Setting {
    /// `keys` are separated by `|`. The first is written, and the others are older names for it.
    /// An empty value removes the setting.
    pub fn yaml(keys: &str, value: impl ToString) -> Self {
        let (key, value) = (keys.split('|').next().unwrap_or(keys), value.to_string());
        let gap = if value.starts_with('\n') { "" } else { " " };
        Self::new(
            format!(r"(?m)^(?:{keys}) *:.*\n(?:(?:\s*\n|#.*\n)*(?:[ \t]|- ).*\n)*"),
            if value.is_empty() { value } else { format!("{key}:{gap}{value}\n") },
            r"()\z",
        )
    }

    /// `text` is whole lines.
    pub fn xml(tag: &str, text: String, place: &'static str) -> Self {
        Self::new(format!(r"(?s)[ \t]*<{tag}(?:\s*/>|[ >].*?</{tag}>)\r?\n?"), text, place)
    }

    pub fn new(pattern: String, text: String, place: &'static str) -> Self {
        Self { pattern, text, place, overrides: false }
    }

    pub fn overriding(self, overrides: bool) -> Self {
        Self { overrides, ..self }
    }

    /// `None` if the config has no place for it.
    pub fn put_in(&self, config: String) -> Option<String> {
        let regex = |pattern: &str| Regex::new(pattern).expect("each pattern is valid");
        let pattern = regex(&self.pattern);
        if !pattern.is_match(&config) {
            let (before, after) =
                config.split_at(regex(self.place).captures(&config)?.get(1)?.end());
            Some([before, &self.text, after].concat())
        } else if self.overrides {
            Some(pattern.replace(&config, NoExpand(&self.text)).into_owned())
        } else {
            Some(config)
        }
    }
}
