//! Just enough of a lexer to find names and string literals in any of the languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexeme<'a> {
    Word(&'a str),
    Text(&'a str),
    Symbol(char),
}

/// What opens and closes each kind of comment.
pub type Comments = &'static [(&'static str, &'static str)];
pub const C_COMMENTS: Comments = &[("//", "\n"), ("/*", "*/")];

/// Words, string literals and punctuation, with comments dropped.
pub fn lex(source: &str, comments: Comments) -> Vec<Lexeme<'_>> {
    let is_in_word =
        |character: char| character.is_alphanumeric() || character == '_' || character == '$';
    let (mut lexemes, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
        } else if is_in_word(first) {
            let (word, after) =
                rest.split_at(rest.find(|character| !is_in_word(character)).unwrap_or(rest.len()));
            lexemes.push(Lexeme::Word(word));
            rest = after;
        } else if let Some(length) =
            matches!(first, '"' | '\'').then(|| literal_length(after_first, first)).flatten()
        {
            lexemes.push(Lexeme::Text(&after_first[..length]));
            rest = &after_first[length + 1..];
        } else {
            if !first.is_whitespace() {
                lexemes.push(Lexeme::Symbol(first));
            }
            rest = after_first;
        }
    }
    lexemes
}

/// `None` if the quote is not closed on its line, as with a Rust lifetime.
fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().take_while(|&(_, character)| character != '\n');
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return Some(at);
        } else if character == '\\' {
            characters.next();
        }
    }
    None
}
