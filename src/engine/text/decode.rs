//! Encodings. Digits are the same bytes in UTF-8 and CP949, so only UTF-16 needs converting.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{EUC_KR, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}

/// The bytes themselves, or UTF-8 if they start with a UTF-16 byte-order mark.
pub fn decoded(bytes: &[u8]) -> Cow<'_, [u8]> {
    if is_utf16(bytes) {
        // `decode` follows the mark, so this reads big-endian too.
        Cow::Owned(UTF_16LE.decode(bytes).0.into_owned().into_bytes())
    } else {
        Cow::Borrowed(bytes)
    }
}

/// The same, less a UTF-8 byte-order mark.
pub fn decoded_without_mark(bytes: &[u8]) -> Cow<'_, [u8]> {
    decoded(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))
}

/// Converts a stream that starts with a UTF-16 byte-order mark to UTF-8.
pub fn utf16_reader(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().strip_bom(true).build(source)
}

/// For showing to people: CP949 becomes UTF-8, and anything else stays as it is.
pub fn to_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    if str::from_utf8(bytes).is_err()
        && let Some(korean) = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)
    {
        return Cow::Owned(korean.into_owned().into_bytes());
    }
    Cow::Borrowed(bytes)
}
