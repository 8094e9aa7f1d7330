//! Changing one setting in a judge's config, and leaving the setter's text around it as it is.

use regex_lite::Regex;

pub struct Setting {
    /// It matches the setting, with its line end. If it has a group, only that is replaced.
    pattern: String,
    text: String,
    /// If the config lacks the setting, it goes where the first group of this ends. A second group
    /// is the indent of the line that is there.
    place: &'static str,
    /// The part of the config that it belongs in.
    scope: &'static str,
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
            format!(r"(?m)^(?:{keys}) *:.*\n(?:(?:\s*\n|#.*\n)*(?:[ \t\]}}]|- ).*\n)*"),
            if value.is_empty() { value } else { format!("{key}:{gap}{value}\n") },
            r"()\z",
        )
    }

    /// `text` is whole lines.
    pub fn xml(tag: &str, text: String, place: &'static str) -> Self {
        Self::new(format!(r"(?s)[ \t]*<{tag}(?:\s*/>|[ >].*?</{tag}>)\r?\n?"), text, place)
    }

    pub fn new(pattern: String, text: String, place: &'static str) -> Self {
        Self { pattern, text, place, scope: "(?s).*", overrides: false }
    }

    pub fn overriding(self, overrides: bool) -> Self {
        Self { overrides, ..self }
    }

    pub fn within(self, scope: &'static str) -> Self {
        Self { scope, ..self }
    }

    /// `None` if the config has no place for it.
    pub fn put_in(&self, config: String) -> Option<String> {
        let regex = |pattern: &str| Regex::new(pattern).expect("each pattern is valid");
        let scope = regex(self.scope).find(&config)?;
        let (range, indent) = match regex(&self.pattern).captures(scope.as_str()) {
            Some(_) if !self.overrides => return Some(config),
            Some(found) => (found.get(1).or(found.get(0))?.range(), ""),
            None => {
                let place = regex(self.place).captures(scope.as_str())?;
                (
                    place.get(1)?.end()..place.get(1)?.end(),
                    place.get(2).map_or("", |indent| indent.as_str()),
                )
            }
        };
        let [before, after] =
            [&config[..scope.start() + range.start], &config[scope.start() + range.end..]];
        Some([before, indent, &self.text, after].concat())
    }
}
