//! Texts that are already in memory, on the calling thread.

use super::chunk::{Chunk, FilePart};
use super::stream::Stream;

impl Chunk {
    /// Shows each part of the solved text to `visit`.
    pub fn solve_text(&mut self, text: &[u8], mut visit: impl FnMut(FilePart<'_>)) {
        self.parse_text(text, |chunk| {
            chunk.solve();
            chunk.parts().for_each(&mut visit);
        });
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
