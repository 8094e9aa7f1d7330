//! The one place where bytes become text. Everything after it sees UTF-8.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a text is looked at to name its encoding.
const SAMPLE_BYTES: usize = 16 << 10;
/// In every Western code page.
const NO_BREAK_SPACE: u8 = 0xA0;
const AFTER_LATIN: char = '\u{250}';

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
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => {
            code_page_of(bytes)
        }
        None => UTF_8,
    }
}

/// Names from one zip or folder that nothing marks as UTF-8. One short name says little, so they
/// are looked at together.
pub fn decode_names<'a>(names: &[&'a [u8]]) -> Vec<String> {
    // Some Hangul in CP949 is also valid UTF-8, for rare Latin letters. So `é` alone proves nothing.
    let as_utf8 = |name| str::from_utf8(name).unwrap_or("");
    let may_be_korean =
        |name| !EUC_KR.decode(name).2 && as_utf8(name).chars().all(|letter| letter < AFTER_LATIN);
    let has_lone_accent = |name| {
        as_utf8(name).split(|letter: char| letter.is_ascii()).any(|run| run.chars().count() == 1)
    };
    let page_of = |is_one: &dyn Fn(&'a [u8]) -> bool| {
        code_page_of(
            &names.iter().copied().filter(|name| is_one(name)).collect::<Vec<_>>().join(&b'\n'),
        )
    };
    let is_korean = page_of(&|name| may_be_korean(name) && !has_lone_accent(name)) == EUC_KR;
    let other = page_of(&|name| str::from_utf8(name).is_err());
    let decoded = |&name: &&'a [u8]| match str::from_utf8(name) {
        _ if is_korean && may_be_korean(name) => EUC_KR.decode(name).0.into_owned(),
        Ok(text) => text.to_owned(),
        Err(_) => other.decode(name).0.into_owned(),
    };
    names.iter().map(decoded).collect()
}

/// For text that is not Unicode. Where several fit, the Korean one wins.
fn code_page_of(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and numbers between spaces of any kind would only mislead it.
    let has_letters =
        |line: &&[u8]| line.iter().any(|&byte| !byte.is_ascii() && byte != NO_BREAK_SPACE);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(has_letters);
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    // Told to expect Korean, it says so for want of evidence, even of bytes that cannot be.
    let may_be_korean = !sample.is_empty() && !EUC_KR.decode(&sample).2;
    detector.guess(may_be_korean.then_some(b"kr"), Utf8Detection::Deny)
}

/// [`decode`] for a stream. ASCII is the same in every code page, so it passes straight through,
/// and the encoding is named only when something else comes.
pub struct Decoding<'a> {
    source: Box<dyn Read + Send + 'a>,
    is_named: bool,
    /// How much more it waits for before it names the encoding.
    sample_bytes: u64,
}

impl<'a> Decoding<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self { source: Box::new(source), is_named: false, sample_bytes: SAMPLE_BYTES as u64 }
    }

    /// For a source that may send nothing more until it has an answer.
    pub fn without_waiting(self) -> Self {
        Self { sample_bytes: 0, ..self }
    }
}

impl Read for Decoding<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        if self.is_named || buffer[..count].is_ascii() {
            return Ok(count);
        }
        let mut sample = buffer[..count].to_vec();
        self.source.by_ref().take(self.sample_bytes).read_to_end(&mut sample)?;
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
    fn each_name_of_a_mixed_lot_is_read_as_it_was_written() {
        let lots: [&[(&Encoding, &str)]; 7] = [
            &[(EUC_KR, "홍창호.py")],
            &[(EUC_KR, "홍창호/main.py")],
            &[(UTF_8, "José.py")],
            &[(UTF_8, "Müller/1.out"), (UTF_8, "иван/1.out"), (UTF_8, "박수/1.out")],
            &[(UTF_8, "예제1.out"), (EUC_KR, "보고서.hwp")],
            &[(EUC_KR, "김민수.py"), (EUC_KR, "홍창호.py"), (UTF_8, "보고서.pdf")],
            &[(EUC_KR, "김민수.py"), (WINDOWS_1252, "résumé.pdf")],
        ];
        for lot in lots {
            let bytes: Vec<_> =
                lot.iter().map(|(encoding, name)| encoding.encode(name).0).collect();
            let names = decode_names(&bytes.iter().map(|name| &**name).collect::<Vec<_>>());
            assert_eq!(names, lot.iter().map(|(_, name)| *name).collect::<Vec<_>>());
        }
    }

    #[test]
    fn short_and_late_text_is_decoded_whole_or_as_a_stream() {
        let late = format!("{}정답: ３７\n", "1 1\n".repeat(50_000));
        let korean = ["김", "박", "똠", "예제 입력", "１\u{3000}２\n３\u{3000}４\n", &late];
        let western = [
            "1\u{a0}2\n",
            "2\u{a0}7\n1\u{a0}2\u{a0}5\n4\u{a0}1\n",
            "José Müller",
            "2\u{a0}\u{a0}\n",
            "3\u{a0}1\u{a0}1\n3\u{a0}2\u{a0}1\n",
        ];
        let texts = korean.map(|text| (EUC_KR, text)).into_iter();
        for (encoding, text) in texts.chain(western.map(|text| (WINDOWS_1252, text))) {
            for bytes in [&encoding.encode(text).0, text.as_bytes()] {
                assert_eq!(decode(bytes), text);
                assert_eq!(io::read_to_string(Decoding::new(bytes)).unwrap(), text);
            }
        }
    }
}
