//! Texts that are already in memory, on the calling thread.

use super::chunk::{Chunk, FilePart};
use super::stream::Stream;
use crate::engine::text::{Cursor, LineKind, decode};

impl Chunk {
    /// Shows each part of the solved text to `visit`.
    pub fn solve_text(&mut self, text: &[u8], mut visit: impl FnMut(FilePart<'_>)) {
        self.parse_text(text, |chunk| {
            chunk.solve();
            chunk.parts().for_each(&mut visit);
        });
    }

    /// Whether the text has a line of several numbers, as even a broken case has, or a case in comments.
    pub fn is_like_a_case(&mut self, text: &[u8]) -> bool {
        let (decoded, mut cursor) = (decode(text), Cursor::START);
        let mut lines = std::iter::from_fn(|| cursor.next_line(decoded.as_bytes()));
        lines.any(|line| matches!(line.kind(), LineKind::Numbers(2..)))
            || self.count_cases(text) > 0
    }

    /// The number of valid cases. Nothing is solved, so this is quick for any text.
    pub fn count_cases(&mut self, text: &[u8]) -> usize {
        let mut count = 0;
        self.parse_text(text, |chunk| {
            count += chunk.rows().filter(|(_, row)| row.error().is_none()).count()
        });
        count
    }

    fn parse_text(&mut self, mut text: &[u8], mut each_window: impl FnMut(&mut Self)) {
        self.clear();
        let taken = self.read(0, &mut text).expect("reading from memory cannot fail");
        let mut stream = taken.map(|taken| Stream::new(0, taken, text));
        loop {
            if let Some(rest) = stream.take() {
                stream = rest.read_window(self).split(self);
            }
            self.parse();
            each_window(self);
            if stream.is_none() {
                return;
            }
            self.clear();
        }
    }
}
