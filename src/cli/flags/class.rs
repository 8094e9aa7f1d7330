//! Who is in a class.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use foldhash::HashSet;

use super::programs::need_unix;
use crate::batch::names::{first_few, identity};
use crate::batch::output::earlier::is_version_of;
use crate::batch::output::interrupt;
use crate::batch::output::replace::HEAD_BYTES;
use crate::batch::sheet::read_table;
use crate::cli::context::Context;
use crate::cli::own;
use crate::cli::view::notice::Notice;
use crate::cli::view::words::message;
use crate::grader::programs::cache::Cache;
use crate::grader::programs::class::download::Class;
use crate::grader::programs::class::entries::{Layout, Reading};
use crate::grader::programs::class::names::Naming;
use crate::grader::programs::class::overrides::{only, read_overrides};
use crate::grader::programs::class::roster::Roster;
use crate::grader::programs::class::upload::Upload;
use crate::grader::programs::find::walk::Item;

#[derive(Args)]
#[command(next_help_heading = "Marks")]
#[group(requires = "class")]
pub struct ClassFlags {
    /// moodle, canvas, blackboard, plain, or a pattern such as 'hw_{id}_{name}.c'
    ///
    /// A pattern may have {name}, {id}, {file} and *. Without this flag, the naming that the whole download fits is taken.
    #[arg(long, value_name = "SCHEME", hide_short_help = true)]
    names: Option<Naming>,
    /// Moodle's grading worksheet, Canvas's gradebook, or a table with name and id
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Also write the roster with the grades filled in
    #[arg(long, value_name = "FILE", requires = "roster", group = "files")]
    upload: Option<PathBuf>,
    /// The roster's column for the grade, where that is not plain
    #[arg(long, value_name = "NAME", requires = "upload", hide_short_help = true)]
    column: Option<String>,
    /// Scores to set by hand: a table with id or student, score (a percentage) and reason
    #[arg(long = "override", value_name = "FILE", hide_short_help = true)]
    overrides: Option<PathBuf>,
    /// Grade only this student, and replace no report of the whole class
    #[arg(long, value_name = "NAME-OR-ID", hide_short_help = true)]
    student: Option<String>,
}

pub struct Course {
    pub class: Class,
    pub upload: Option<(PathBuf, Upload)>,
    /// The roster and the overrides.
    pub files: Vec<PathBuf>,
    pub is_one_student: bool,
}

impl ClassFlags {
    /// `numbered` are the names of the tests, if the hand-ins are their answer files.
    pub fn resolve(&self, place: &Path, numbered: &[Vec<u8>], context: &Context) -> Result<Course> {
        need_unix()?;
        interrupt::watch();
        let named: Vec<PathBuf> = context.paths.iter().map(|path| identity(path)).collect();
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        let files: Vec<PathBuf> = self.roster.iter().chain(&self.overrides).cloned().collect();
        let tables: Vec<PathBuf> =
            files.iter().chain(&self.upload).map(|file| identity(file)).collect();
        let numbers: HashSet<_> =
            numbered.iter().map(|name| numbers_in(name)).filter(|all| !all.is_empty()).collect();
        let reading = Reading {
            naming: self.names.as_ref(),
            is_report: &|name, item| is_report(name, item, &named, &tables),
            is_on_roster: &|student| {
                roster.as_ref().is_some_and(|roster| matches!(roster.find(student), Ok(Some(_))))
            },
            is_own_number: &|file| numbers.contains(&numbers_in(file.as_bytes())),
        };
        let mut class = Class::unpack(place, &reading)?;
        describe(&class, context);
        let doubtful = roster.as_ref().map_or(Ok(Vec::new()), |roster| class.enrol(roster))?;
        if !doubtful.is_empty() {
            context.console.alert(Notice::HalfMatches { files: first_few(doubtful.iter()) });
        }
        let index = class.index(roster.as_ref());
        if let Some(file) = &self.overrides {
            for (student, fixed) in read_overrides(file, &read_table(file)?, &index)? {
                class.hand_ins[student].record.fixed = Some(fixed);
            }
        }
        if let Some(typed) = &self.student {
            class.hand_ins =
                vec![class.hand_ins.remove(only(index.with_id_or_name(typed), typed)?)];
            class.layout.strays.clear();
        }
        let unknown = class.hand_ins.iter().filter(|hand_in| hand_in.record.is_off_roster);
        if let labels @ [_, ..] =
            &unknown.map(|hand_in| hand_in.label.clone()).collect::<Vec<_>>()[..]
        {
            context.console.alert(Notice::OffRoster { files: first_few(labels.iter()) });
        }
        let upload = self.upload.clone().zip(roster).map(|(path, roster)| {
            Upload::new(roster, self.column.as_deref()).map(|upload| (path, upload))
        });
        let upload = upload.transpose()?;
        if let Some((column, maximum)) = upload.as_ref().map(|(_, upload)| upload.target()) {
            context.console.say(message!(
                "upload-column",
                column = column.as_bytes(),
                maximum = maximum
            ));
        }
        Ok(Course { class, upload, files, is_one_student: self.student.is_some() })
    }
}

fn describe(class: &Class, context: &Context) {
    let Layout { naming, place, may_be_one_student, passed_over, strays } = &class.layout;
    let (console, count) = (context.console, class.hand_ins.len());
    console.say(message!(
        "class-found",
        count = count,
        place = place.as_bytes(),
        names = naming.name.as_bytes()
    ));
    if !passed_over.is_empty() {
        console.warn(Notice::NotHandIns { files: first_few(passed_over.iter()) });
    }
    if !strays.is_empty() {
        console.alert(Notice::NobodysEntries {
            names: naming.name.clone(),
            files: first_few(strays.iter()),
        });
    }
    if *may_be_one_student {
        console.alert(Notice::MayBeOneStudent { place: place.clone(), count });
    }
}

/// In a file's own name, without leading zeros.
fn numbers_in(path: &[u8]) -> Vec<String> {
    let name =
        String::from_utf8_lossy(path.rsplit(|&byte| byte == b'/').next().unwrap_or_default());
    let runs = name.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| run.trim_start_matches('0').to_owned()).collect()
}

/// What this or an earlier command wrote, or a folder of nothing else. `named` are the real paths
/// on the command line, and `tables` those of the roster and what goes with it.
fn is_report(name: &str, item: &Item, named: &[PathBuf], tables: &[PathBuf]) -> bool {
    let on_disk = if let Item::Disk(path) = item { Some(path) } else { None };
    let is_named = on_disk.is_some_and(|path| named.contains(path));
    if item.is_folder() {
        let inner = item.clone().children().unwrap_or_default();
        return (is_named || !inner.is_empty())
            && inner.iter().all(|(name, item)| is_report(name, item, named, tables));
    }
    let is_like_one =
        is_named || [".csv", ".html", ".jsonl", ".tsv", "~"].iter().any(|end| name.ends_with(end));
    let holds_one = || -> io::Result<bool> {
        let mut start = Vec::new();
        item.reader()?.take(HEAD_BYTES).read_to_end(&mut start)?;
        // An upload is a roster.
        let is_a_roster =
            || Roster::parse(name.as_ref(), &start).is_ok_and(|own| own.students.len() > 1);
        Ok(own::is_report(&start) || name.ends_with(".csv") && is_a_roster())
    };
    Cache::holds(Path::new(name))
        || on_disk.is_some_and(|path| tables.contains(path))
        || on_disk.is_some_and(|path| named.iter().any(|report| is_version_of(path, report)))
        || is_like_one && holds_one().unwrap_or(false)
}
