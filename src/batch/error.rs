//! Errors and warnings as typed values, which a view words.

/// Defines an enum whose variants are messages in `locales/`, under the same names and with the
/// fields as their variables. It can travel in an `io::Error` or an `anyhow::Error`.
macro_rules! typed_messages {
    ($(#[$meta:meta])* pub enum $name:ident { $($variant:ident $({ $($field:ident: $kind:ty),* })?,)* }) => {
        $(#[$meta])*
        pub enum $name {
            $($variant $({ $($field: $kind),* })?,)*
        }

        impl From<$name> for $crate::engine::message::Message {
            fn from(typed: $name) -> Self {
                match typed {
                    $($name::$variant $({ $($field),* })? => {
                        $crate::engine::message::unworded!(stringify!($variant) $($(, $field = $field)*)?)
                    })*
                }
            }
        }

        impl From<$name> for $crate::engine::message::Value {
            fn from(typed: $name) -> Self {
                Self::Message(typed.into())
            }
        }

        impl From<$name> for std::io::Error {
            fn from(typed: $name) -> Self {
                Self::other($crate::engine::message::Message::from(typed))
            }
        }

        impl From<$name> for anyhow::Error {
            fn from(typed: $name) -> Self {
                Self::new($crate::engine::message::Message::from(typed))
            }
        }
    };
}
pub(crate) use typed_messages;
