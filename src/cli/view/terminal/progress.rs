//! A progress bar that appears only on a terminal, and only once the work proves long.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::console::Console;
use crate::batch::output::destination::Output;
use crate::cli::view::words::message;

const PATIENCE: Duration = Duration::from_millis(300);

pub struct Progress {
    started: Instant,
    total: u64,
    unit: &'static str,
    console: Console,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: u64, unit: &'static str, console: Console) -> Self {
        Self { started: Instant::now(), total, unit, console, bar: None }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn set(&mut self, done: u64, cases: Option<u64>) {
        if self.bar.is_none()
            && !self.console.is_quiet
            && self.elapsed() > PATIENCE
            && stderr().is_terminal()
        {
            self.bar = Some(self.new_bar());
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done);
            bar.set_message(
                cases.map_or_else(String::new, |cases| message!("cases", count = cases)),
            );
        }
    }

    /// Writes data, with the bar taken off the screen meanwhile if they share it.
    pub fn write(&self, output: &mut Output, data: &[u8]) -> Result<()> {
        match &self.bar {
            Some(bar) if !data.is_empty() && output.is_screen() => {
                bar.suspend(|| output.write(data))
            }
            _ => output.write(data),
        }
    }

    /// Prints something else, with the bar taken off the screen meanwhile.
    pub fn aside(&self, print: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn new_bar(&self) -> ProgressBar {
        let template = match self.total {
            // One large file has no known number of cases.
            ..=1 => "{spinner} {msg} {elapsed}".to_owned(),
            _ => {
                let unit = message!(format!("unit-{}s", self.unit));
                let (done, detail, time) = ("{human_pos}/{human_len}", "{msg}", "{eta}");
                "[{bar:30}] ".to_owned()
                    + &message!("progress", done = done, unit = unit, detail = detail, time = time)
            }
        };
        let style = ProgressStyle::with_template(&template).expect("the template is valid");
        let bar = ProgressBar::new(self.total).with_style(style.progress_chars("=> "));
        bar.with_elapsed(self.elapsed()).with_finish(ProgressFinish::AndClear)
    }
}
