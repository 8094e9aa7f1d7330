//! The note of a row: its error or the limit that it breaks, and the lines that were skipped.

use super::limit::Limit;
use super::message::{Message, unworded};
use super::reader::{Note, Outcome, Skipped};
use super::text::clipped;

impl Note<'_> {
    pub fn message(&self) -> Option<Message> {
        let outcome = match self.outcome {
            Outcome::Solved(solved) => solved.beyond.map(Limit::message),
            Outcome::Failed(error) => Some(error.message()),
        };
        let noted = self.wrong_noted_answer().map(|(noted, answer)| {
            let (line, noted) = (noted.line.to_string(), clipped(&noted.digits, 40));
            unworded!(
                "noted-answer-differs",
                line = line,
                noted = noted,
                answer = answer.to_string()
            )
        });
        [outcome, self.skipped.and_then(Skipped::message), noted]
            .into_iter()
            .flatten()
            .reduce(Message::then)
    }
}

impl Skipped {
    fn message(&self) -> Option<Message> {
        let line = self.first_text_line.to_string();
        let text = match self.text_lines {
            0 => None,
            1 => Some(unworded!("text-line", line = line)),
            count => Some(unworded!("text-lines", count = count.to_string(), line = line)),
        };
        let answer =
            self.answer_line.map(|line| unworded!("noted-answer", line = line.to_string()));
        let both = |first: Message, second: Message| {
            unworded!("skipped-both", first = first, second = second)
        };
        Some(unworded!("skipped", what = text.into_iter().chain(answer).reduce(both)?))
    }
}
