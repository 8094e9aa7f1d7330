//! Text in aligned columns, for the terminal.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// The width on screen, where colour codes take none and Korean letters take two.
pub fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn columns(lines: &[Vec<String>], align: impl Fn(usize) -> Align) -> String {
    let widest = |column: usize| {
        lines.iter().filter_map(|line| line.get(column)).map(|cell| width(cell)).max()
    };
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let mut text = String::new();
    for line in lines {
        for (column, cell) in line.iter().enumerate() {
            let padding = " ".repeat(widths[column] - width(cell));
            text.extend(match align(column) {
                Align::Left => [cell, &padding, "  "],
                Align::Right => [&padding, cell, "  "],
            });
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}
