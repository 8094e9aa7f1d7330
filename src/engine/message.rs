//! Something to tell the user, before it has words: the id of a message in `locales/`, and its values.

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::text::escape_controls;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    /// It can choose a plural, and is shown with commas. Pass a line number as text to keep it bare.
    Number(i128),
    Message(Message),
}

/// `unworded!("no-head", cell = position)`.
macro_rules! unworded {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::engine::message::Message { id: $id, values: vec![$((stringify!($name), $value.into())),*] }
    };
}
pub(crate) use unworded;

impl Message {
    /// Both, one after the other.
    pub fn then(self, second: Self) -> Self {
        unworded!("then", first = self, second = second)
    }
}

/// One of ours that travelled in it, or else what the system says.
impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Self {
        if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return ours.clone();
        }
        match error.kind() {
            ErrorKind::NotFound => unworded!("no-such-file"),
            ErrorKind::PermissionDenied => unworded!("permission-denied"),
            ErrorKind::IsADirectory => unworded!("is-a-folder"),
            ErrorKind::NotADirectory => unworded!("not-a-folder"),
            ErrorKind::AlreadyExists => unworded!("file-exists"),
            ErrorKind::StorageFull => unworded!("disk-full"),
            ErrorKind::QuotaExceeded => unworded!("over-quota"),
            ErrorKind::InvalidFilename => unworded!("name-too-long"),
            ErrorKind::ReadOnlyFilesystem => unworded!("read-only-disk"),
            _ => {
                let mut cause = error.to_string();
                cause.truncate(cause.find(" (os error").unwrap_or(cause.len()));
                if let Some(initial) = cause.get_mut(..1) {
                    initial.make_ascii_lowercase();
                }
                unworded!("system-error", cause = cause)
            }
        }
    }
}

macro_rules! values_from {
    ($($($kind:ty),+ => |$value:ident| $made:expr;)*) => {$($(
        impl From<$kind> for Value {
            fn from($value: $kind) -> Self {
                $made
            }
        }
    )+)*};
}

values_from! {
    String => |text| Self::Text(text);
    &String, &str, Cow<'_, str> => |text| Self::Text(String::from(text));
    &[u8] => |bytes| escape_controls(bytes).into();
    Vec<u8> => |bytes| bytes[..].into();
    PathBuf, &Path => |path| path.as_os_str().as_encoded_bytes().into();
    i128 => |number| Self::Number(number);
    i32, u32, u64 => |number| Self::Number(i128::from(number));
    usize => |number| Self::Number(number as i128);
    &usize, &i32 => |number| (*number).into();
    Message => |message| Self::Message(message);
    io::Error => |error| Self::Message((&error).into());
}
