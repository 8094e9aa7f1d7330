//! What each judge needs beside the cases: its config, and a validator or a checker.

use std::time::Duration;

use super::setting::Setting;
use super::subtasks::Subtask;
use crate::batch::inputs::Package;
use crate::batch::sets::error::SetError;
use crate::engine::Problem;
use crate::engine::text::decode;

const VALIDATOR: &str = include_str!("../../../../templates/judges/strict.py");
const CHECKER: &str = include_str!("../../../../templates/judges/check.cpp");
/// Kattis's scoring of the folder that it is in.
pub const GROUP_CONFIG: &str = "testdata.yaml";
/// The legacy format has no key for a time limit. DOMjudge reads this file.
pub const TIME_LIMIT_FILE: &str = ".timelimit";

/// What starts the comment in which a config remembers its `--points`.
const POINTS_MARK: &str = "sharktail points: ";
const GROUP_KEYS: [&str; 4] = ["on_reject", "grader_flags", "accept_score", "range"];

pub struct Config {
    pub package: Package,
    pub problem: Problem,
    /// The limits that the user gave. Only those replace an earlier config's.
    pub time: Option<Duration>,
    pub mebibytes: Option<u64>,
    /// Empty if the groups have no points of their own.
    pub points: Vec<(String, f64)>,
}

/// A subtask in its package.
pub struct Placed<'a> {
    pub subtask: &'a Subtask,
    pub folders: Vec<String>,
    /// Each input and its answer.
    pub paths: Vec<[String; 2]>,
}

/// A file's path, and what to set in it.
type Edit = (String, Vec<Setting>);

impl Config {
    /// Each starts from its `earlier` text. With `keeps_scores`, that still fits the cases.
    pub fn files(
        &self,
        groups: &[Placed<'_>],
        keeps_scores: bool,
        earlier: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Vec<(String, Vec<u8>)>, SetError> {
        let Some(name) = self.package.config_name() else { return Ok(Vec::new()) };
        let are_subtasks = !self.points.is_empty() || groups.len() > 1;
        let (mut edits, mut blank) = (Vec::new(), String::new());
        let (settings, scores) = match self.package {
            Package::Plain | Package::Swea => Default::default(),
            Package::Kattis => (self.kattis(groups, &mut edits), Vec::new()),
            Package::Dmoj => (Vec::new(), vec![dmoj_cases(groups, are_subtasks)]),
            Package::Cms => (self.cms(), cms_scores(groups, are_subtasks)),
            Package::Polygon => {
                edits.push(("files/check.cpp".to_owned(), vec![whole(CHECKER.to_owned())]));
                let problem = self.problem;
                blank = format!(
                    include_str!("../../../../templates/judges/problem.xml"),
                    problem = problem
                );
                (self.polygon(), polygon_tests(groups, are_subtasks))
            }
        };
        let scores = scores
            .into_iter()
            .chain(self.points_comment())
            .map(|setting| setting.overriding(!keeps_scores));
        edits.push((name.to_owned(), settings.into_iter().chain(scores).collect()));
        let file = |(path, settings): Edit| {
            let old = earlier(&path).filter(|old| !old.trim_ascii().is_empty());
            let mut text = match &old {
                Some(old) => decode(old).trim_start_matches('\u{feff}').to_owned(),
                None if path == name => blank.clone(),
                None => String::new(),
            };
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            // A later version of Kattis's format has other keys for the time and the points.
            let is_later =
                |line: &str| line.starts_with("problem_format_version") && !line.contains("legacy");
            let fits = !text.lines().any(is_later) || self.time.is_none() && self.points.is_empty();
            let text = settings
                .iter()
                .try_fold(text, |text, setting| setting.put_in(text))
                .filter(|_| fits);
            let text = text.ok_or_else(|| SetError::ConfigNotUnderstood { name: path.clone() })?;
            Ok((path, text.into_bytes()))
        };
        edits.into_iter().map(file).collect()
    }

    fn points_comment(&self) -> Option<Setting> {
        // An XML comment cannot hold two hyphens in a row.
        let json = serde_json::to_string(&self.points).ok()?.replace("--", r"\u002d\u002d");
        let [open, close] =
            if self.package == Package::Polygon { ["<!--", " -->"] } else { ["#", ""] };
        let (pattern, text) =
            (format!(r"(?m)^.*{POINTS_MARK}.*\n"), format!("{open} {POINTS_MARK}{json}{close}\n"));
        (!self.points.is_empty()).then(|| Setting::new(pattern, text, r"()\z"))
    }

    fn limits(&self) -> (Duration, u64) {
        let (seconds, mebibytes) = self.problem.judge_limits();
        (self.time.unwrap_or(Duration::from_secs(seconds)), self.mebibytes.unwrap_or(mebibytes))
    }

    fn title(&self) -> &'static str {
        match self.problem {
            Problem::Shark => "Wizard Shark and Copies",
            Problem::Pacman => "Pacman",
            Problem::Tail => "Tail Catch Play",
        }
    }

    /// The name comes from the statement. One given here would be an error until that is added.
    fn kattis(&self, groups: &[Placed<'_>], edits: &mut Vec<Edit>) -> Vec<Setting> {
        let (time, mebibytes) = self.limits();
        let seconds = whole(format!("{}\n", time.as_secs_f64())).overriding(self.time.is_some());
        let problem = format!("PROBLEM: str = \"{}\"\n", self.problem);
        let problem = Setting::new(r"PROBLEM: str = .*\n".to_owned(), problem, r"()\z");
        edits.push((TIME_LIMIT_FILE.to_owned(), vec![seconds]));
        edits.push((
            "input_validators/strict.py".to_owned(),
            vec![whole(VALIDATOR.to_owned()), problem.overriding(true)],
        ));
        let (memory, has_memory) =
            (format!("memory: {mebibytes}\n"), r"(?m)^[^#\n]*\bmemory *: *([0-9]+)");
        let mut settings = vec![
            Setting::yaml("problem_format_version", "legacy"),
            Setting::yaml("limits", format!("\n  {}", memory.trim_end())),
            Setting::new(
                has_memory.to_owned(),
                memory,
                r"(?m)^(limits *:[^{\n]*\n)(?:\s*#.*\n)*( +)",
            ),
            Setting::new(has_memory.to_owned(), mebibytes.to_string(), "")
                .overriding(self.mebibytes.is_some()),
        ];
        if !self.points.is_empty() {
            settings.push(Setting::yaml("type", "scoring").overriding(true));
            settings.push(Setting::yaml("grading", "\n  show_test_data_groups: true"));
            edits.extend(kattis_scores(groups));
        }
        settings
    }

    fn cms(&self) -> Vec<Setting> {
        let (time, mebibytes) = self.limits();
        vec![
            Setting::yaml("name|nome_breve", self.problem),
            Setting::yaml("title|nome", self.title()),
            Setting::yaml("time_limit|timeout", time.as_secs_f64()).overriding(self.time.is_some()),
            Setting::yaml("memory_limit|memlimit", mebibytes).overriding(self.mebibytes.is_some()),
            Setting::yaml("infile", "\"\""),
            Setting::yaml("outfile", "\"\""),
            Setting::yaml("token_mode", "disabled"),
        ]
    }

    fn polygon(&self) -> Vec<Setting> {
        let ((time, mebibytes), title) = (self.limits(), self.title());
        let names =
            format!("  <names>\n    <name language=\"english\" value=\"{title}\"/>\n  </names>\n");
        // Under this name, an importer may use its own checker that compares words.
        let checker = "    <checker name=\"std::wcmp.cpp\" type=\"testlib\">\n      \
            <source path=\"files/check.cpp\" type=\"cpp.g++17\"/>\n    </checker>\n";
        vec![
            Setting::xml("names", names, r"(<problem\b[^>]*>\s*?\n?)[ \t]*<"),
            Setting::xml("assets", "  <assets>\n  </assets>\n".to_owned(), "()</problem>"),
            Setting::xml("checker", checker.to_owned(), r"()[ \t]*</assets>"),
            in_testset("time-limit", time.as_millis()).overriding(self.time.is_some()),
            in_testset("memory-limit", mebibytes << 20).overriding(self.mebibytes.is_some()),
            in_testset("input-path-pattern", "tests/%02d").overriding(true),
            in_testset("answer-path-pattern", "tests/%02d.a").overriding(true),
        ]
    }
}

/// The `--points` that this config was last packed with.
pub fn remembered_points(config: &[u8]) -> Vec<(String, f64)> {
    let text = decode(config);
    let json = text.split_once(POINTS_MARK).and_then(|(_, rest)| rest.lines().next());
    json.and_then(|json| serde_json::from_str(json.trim_end_matches([' ', '-', '>'])).ok())
        .unwrap_or_default()
}

/// Whether a group's config holds only what `pack` writes there.
pub fn is_only_scoring(config: &str) -> bool {
    config
        .lines()
        .all(|line| line.split_once(':').is_some_and(|(key, _)| GROUP_KEYS.contains(&key)))
}

fn whole(text: String) -> Setting {
    Setting::new("(?s).+".to_owned(), text, r"()\z")
}

fn in_testset(tag: &str, value: impl ToString) -> Setting {
    let value = value.to_string();
    let text = if value.is_empty() { value } else { format!("      <{tag}>{value}</{tag}>\n") };
    Setting::xml(tag, text, r"()[ \t]*</testset>")
        .within(r#"(?s)<testset name="tests">.*?</testset>"#)
}

fn count(groups: &[Placed<'_>]) -> usize {
    groups.iter().map(|group| group.paths.len()).sum()
}

/// A subtask gets the least of its cases' scores, and the folders above it add theirs up.
fn kattis_scores(groups: &[Placed<'_>]) -> Vec<Edit> {
    let scoring = |folders: &[String], on_reject: &str, flags: &str, points: f64| {
        let score = if flags == "min" { points.to_string() } else { String::new() };
        let values = [on_reject.to_owned(), flags.to_owned(), score, format!("0 {points}")];
        let settings = GROUP_KEYS.iter().zip(values).map(|(key, value)| Setting::yaml(key, value));
        let folder: String = folders.iter().map(|folder| format!("{folder}/")).collect();
        (format!("data/{folder}{GROUP_CONFIG}"), settings.map(|one| one.overriding(true)).collect())
    };
    // Kattis's grader adds with six decimals.
    let sum = |groups: &[Placed<'_>]| {
        groups.iter().map(|group| (group.subtask.points * 1e6).round()).sum::<f64>() / 1e6
    };
    let secret = &groups[groups.partition_point(|group| group.subtask.is_sample)..];
    let top = if sum(secret) == sum(groups) { "ignore_sample" } else { "accept_if_any_accepted" };
    let mut edits = vec![scoring(&[], "continue", top, sum(groups))];
    if let Some(first) = secret.first().filter(|first| first.folders.len() > 1) {
        let flags = "first_error accept_if_any_accepted";
        edits.push(scoring(&first.folders[..1], "continue", flags, sum(secret)));
    }
    let own = |group: &Placed<'_>| {
        scoring(&group.folders, "break", "min", sum(std::slice::from_ref(group)))
    };
    edits.into_iter().chain(groups.iter().map(own)).collect()
}

fn dmoj_cases(groups: &[Placed<'_>], are_subtasks: bool) -> Setting {
    // DMOJ skips all that follows a failed case with no points, so those come last.
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|group| group.subtask.points == 0.0);
    let mut text = String::new();
    for Placed { subtask, paths, .. } in groups {
        if are_subtasks {
            text += &format!("\n- points: {}\n  batched:", subtask.points);
        }
        let (indent, points) = if are_subtasks { ("  ", "") } else { ("", ", points: 1") };
        for pair in paths {
            let [input, answer] = pair.each_ref().map(|path| serde_json::Value::from(&**path));
            text += &format!("\n{indent}- {{in: {input}, out: {answer}{points}}}");
        }
    }
    Setting::yaml("test_cases", text)
}

fn cms_scores(groups: &[Placed<'_>], are_subtasks: bool) -> Vec<Setting> {
    let size = |group: &Placed<'_>| format!("[{}, {}]", group.subtask.points, group.paths.len());
    let sizes = format!("[{}]", groups.iter().map(size).collect::<Vec<_>>().join(", "));
    let [kind, sizes] = if are_subtasks { ["GroupMin", &sizes] } else { ["", ""] };
    let mut settings = vec![
        Setting::yaml("n_input", count(groups)),
        Setting::yaml("score_type", kind),
        Setting::yaml("score_type_parameters", sizes),
    ];
    // CMS rounds scores to whole points unless it is told otherwise.
    let decimals =
        |group: &Placed<'_>| Some(group.subtask.points.to_string().split_once('.')?.1.len());
    let most = groups.iter().filter_map(decimals).max();
    settings.extend(most.map(|most| Setting::yaml("score_precision", most.min(6))));
    settings
}

fn polygon_tests(groups: &[Placed<'_>], are_subtasks: bool) -> Vec<Setting> {
    let (mut tests, mut policies) = (String::new(), String::new());
    for Placed { subtask, folders, paths } in groups {
        // No folder's name has a dot left in it.
        let name = if folders.is_empty() { ".".to_owned() } else { folders.join("/") };
        // p2d takes any value of this attribute for true, even "false".
        let sample = if subtask.is_sample { " sample=\"true\"" } else { "" };
        for index in 0..paths.len() {
            // A group is worth the sum of its tests' points.
            let points = if index == 0 { subtask.points } else { 0.0 };
            let group = if are_subtasks {
                format!(" group=\"{name}\" points=\"{points}\"")
            } else {
                String::new()
            };
            tests += &format!("\n        <test method=\"manual\"{group}{sample}/>");
        }
        policies += &format!(
            "\n        <group name=\"{name}\" points=\"{}\" points-policy=\"complete-group\" \
            feedback-policy=\"complete\"/>",
            subtask.points
        );
    }
    vec![
        in_testset("test-count", count(groups)),
        in_testset("tests", tests + "\n      "),
        in_testset("groups", if are_subtasks { policies + "\n      " } else { String::new() }),
    ]
}
