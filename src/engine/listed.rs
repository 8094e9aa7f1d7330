//! Enums that list their own variants.

/// Defines an enum with a constant `ALL`, so that a new variant cannot be left out of the list.
/// If each variant is followed by `= "its name"`, it also gets a method `name`.
macro_rules! enum_with_all {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)* }) => {
        enum_with_all! { $(#[$meta])* pub enum $name { $($(#[$doc])* $variant,)* } }

        impl $name {
            #[inline]
            pub(crate) const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text,)* }
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$meta])* pub enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            pub(crate) const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];
        }
    };
}
pub(crate) use enum_with_all;
