//! The one place where bytes become text. Everything after it sees UTF-8.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a text is looked at to name its encoding, from its first byte that is not ASCII.
const SAMPLE_BYTES: usize = 16 << 10;

/// A UTF-8 byte-order mark stays, because a judge would see it.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match encoding_of(bytes) {
        encoding if encoding == UTF_8 => encoding.decode_without_bom_handling(bytes).0,
        encoding => encoding.decode(bytes).0,
    }
}

pub fn is_utf16(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// By its byte-order mark, or else by its look. The text may end in the middle of a character.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => {
            code_page_of(bytes)
        }
        None => UTF_8,
    }
}

/// For text that is known not to be Unicode. Where several fit, the Korean one wins.
pub fn code_page_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes)..];

    let sample = &sample[..sample.len().min(SAMPLE_BYTES)];
    // The detector is slow, and lines of plain numbers tell it nothing.
    let lines = sample.split_inclusive(|&byte| byte == b'\n');
    lines.filter(|line| !line.is_ascii()).for_each(|line| _ = detector.feed(line, false));
    // Told to expect Korean, it says so for want of evidence, even of bytes that cannot be.
    let country = (!EUC_KR.decode(sample).2).then_some(&b"kr"[..]);
    detector.guess(country, Utf8Detection::Deny)
}

/// [`decode`] for a stream. ASCII is the same in every code page, so it passes straight through,
/// and the encoding is named only when something else comes.
pub struct Decoding<'a> {
    source: Box<dyn Read + Send + 'a>,
    is_named: bool,
}

impl<'a> Decoding<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self { source: Box::new(source), is_named: false }
    }
}

impl Read for Decoding<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        if self.is_named || buffer[..count].is_ascii() {
            return Ok(count);
        }
        let mut sample = buffer[..count].to_vec();
        self.source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut sample)?;
        let encoding = encoding_of(&sample);
        let whole = io::Cursor::new(sample)
            .chain(std::mem::replace(&mut self.source, Box::new(io::empty())));
        self.source = if encoding == UTF_8 {
            Box::new(whole)
        } else {
            Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole))
        };
        self.is_named = true;
        self.source.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn short_and_late_text_is_decoded_whole_or_as_a_stream() {
        let late = format!("{}정답: ３７\n", "1 1\n".repeat(50_000));
        let korean = ["김", "박", "똠", "예제 입력", "１\u{3000}２\n３\u{3000}４\n", &late];
        let western = ["1\u{a0}2\n", "2\u{a0}7\n1\u{a0}2\u{a0}5\n4\u{a0}1\n", "José Müller"];
        let texts = korean.map(|text| (EUC_KR, text)).into_iter();
        for (encoding, text) in texts.chain(western.map(|text| (WINDOWS_1252, text))) {
            for bytes in [&encoding.encode(text).0, text.as_bytes()] {
                assert_eq!(decode(bytes), text);
                assert_eq!(io::read_to_string(Decoding::new(bytes)).unwrap(), text);
            }
        }
    }
}
