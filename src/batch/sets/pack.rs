//! The files of a judge's package, and a zip of them. The same cases give the same bytes.

pub mod write;

use std::fmt::Write as _;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::legal::SetCase;
use crate::batch::inputs::{Package, natural_order};
use crate::engine::Problem;

pub struct PackedFile {
    pub path: String,
    pub text: String,
}

/// A group's name, and each of its cases' input and answer paths.
type Group = (String, Vec<[String; 2]>);

/// Each input comes directly before its answer. The config file, if there is one, comes last.
pub fn files(package: Package, cases: &[&SetCase]) -> Vec<PackedFile> {
    let file = |path: &String, text: String| PackedFile { path: path.clone(), text };
    if package == Package::Swea {
        let [input, answer] = package.paths(&[], [0, 0], 1);
        let inputs: String = cases.iter().map(|case| case.case.to_string()).collect();
        let answers = (1..).zip(cases).map(|(number, case)| format!("#{number} {}\n", case.answer));
        return vec![
            file(&input, format!("{}\n{inputs}", cases.len())),
            file(&answer, answers.collect()),
        ];
    }
    let mut sorted: Vec<(Vec<String>, &SetCase)> =
        cases.iter().map(|&case| (folders(package, &case.group), case)).collect();
    sorted.sort_by(|a, b| {
        b.1.is_sample()
            .cmp(&a.1.is_sample())
            .then_with(|| natural_order(a.0.join("/").as_bytes(), b.0.join("/").as_bytes()))
    });
    let (mut files, mut groups): (Vec<PackedFile>, Vec<Group>) = Default::default();
    for members in sorted.chunk_by(|a, b| a.0 == b.0) {
        let mut all_paths = Vec::new();
        for (in_group, (folders, case)) in members.iter().enumerate() {
            let paths = package.paths(folders, [in_group, files.len() / 2], cases.len());
            files.extend([
                file(&paths[0], case.case.to_string()),
                file(&paths[1], format!("{}\n", case.answer)),
            ]);
            all_paths.push(paths);
        }
        groups.push((members[0].0.join("/"), all_paths));
    }
    if let (Some(name), Some(first)) = (package.config_name(), cases.first()) {
        files.push(PackedFile {
            path: name.to_owned(),
            text: config(package, first.case.problem(), &groups),
        });
    }
    files
}

/// Judges take only plain names, so any other character is written as its number.
fn folders(package: Package, group: &[String]) -> Vec<String> {
    let plain = |character: char| match character {
        _ if package == Package::Plain
            || character.is_ascii_alphanumeric()
            || "-_".contains(character) =>
        {
            character.to_string()
        }
        ' ' | '.' => "_".to_owned(),
        _ => format!("u{:x}", u32::from(character)),
    };
    let mut folders: Vec<String> =
        group.iter().map(|name| name.chars().map(plain).collect()).collect();
    match (package, folders.first().map(String::as_str)) {
        // Kattis allows no groups among the samples.
        (Package::Kattis, Some("sample")) => folders.truncate(1),
        (Package::Kattis, first) if first != Some("secret") => {
            folders.insert(0, "secret".to_owned())
        }
        _ => {}
    }
    folders
}

fn config(package: Package, problem: Problem, groups: &[Group]) -> String {
    let (seconds, mebibytes) = problem.judge_limits();
    let count: usize = groups.iter().map(|(_, cases)| cases.len()).sum();
    let is_sample = |group: &str| group.split('/').next() == Some("sample");
    let points = |name: &str, cases: &[_]| {
        if is_sample(name) && groups.len() > 1 { 0 } else { cases.len() }
    };
    let mut text = String::new();
    match package {
        Package::Plain | Package::Swea => {}
        // The name comes from the statement. One given here would be an error until that is added.
        Package::Kattis => text = format!("limits:\n  memory: {mebibytes}\n"),
        Package::Dmoj => {
            text += "test_cases:\n";
            for (name, cases) in groups {
                if groups.len() > 1 {
                    let _ = writeln!(text, "- points: {}\n  batched:", points(name, cases));
                }
                let (indent, own_points) =
                    if groups.len() > 1 { ("  ", "") } else { ("", ", points: 1") };
                text.extend(cases.iter().map(|[input, answer]| {
                    format!("{indent}- {{in: \"{input}\", out: \"{answer}\"{own_points}}}\n")
                }));
            }
        }
        Package::Cms => {
            let sizes: Vec<String> = groups
                .iter()
                .map(|(name, cases)| format!("[{}, {}]", points(name, cases), cases.len()))
                .collect();
            text = format!(
                "name: {problem}\ntitle: {problem}\ntime_limit: {seconds}\nmemory_limit: {mebibytes}\nn_input: {count}\ninfile: \"\"\noutfile: \"\"\ntoken_mode: disabled\n"
            );
            if groups.len() > 1 {
                let _ = writeln!(
                    text,
                    "score_type: GroupMin\nscore_type_parameters: [{}]",
                    sizes.join(", ")
                );
            }
        }
        Package::Polygon => {
            let test = |name: &str| match name {
                "" => "        <test method=\"manual\"/>\n".to_owned(),
                _ => format!(
                    "        <test method=\"manual\" group=\"{name}\" sample=\"{}\"/>\n",
                    is_sample(name)
                ),
            };
            let tests: String =
                groups.iter().map(|(name, cases)| test(name).repeat(cases.len())).collect();
            let (milliseconds, bytes) = (seconds * 1000, mebibytes << 20);
            text = format!(
                include_str!("../../../templates/polygon.xml"),
                problem = problem,
                milliseconds = milliseconds,
                bytes = bytes,
                count = count,
                tests = tests
            );
        }
    }
    text
}

/// Its entries have no times, so it does not depend on when it is made.
pub fn zip(files: &[PackedFile]) -> io::Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for PackedFile { path, text } in files {
        let builder = archive
            .new_file(path.as_str())
            .compression_method(CompressionMethod::DEFLATE)
            .unix_permissions(0o644);
        let (mut entry, config) = builder.start().map_err(io::Error::other)?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(text.as_bytes())?;
        let (encoder, descriptor) = writer.finish().map_err(io::Error::other)?;
        encoder.finish()?;
        entry.finish(descriptor).map_err(io::Error::other)?;
    }
    archive.finish().map_err(io::Error::other)
}
