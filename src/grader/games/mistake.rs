//! The catalogue's entries: wrong rules that people really follow.

use crate::engine::{shark, tail};

pub struct Mistake {
    /// A family, perhaps with a parameter after a colon, such as `lines-reversed:34`.
    pub name: String,
    /// Completes "it behaves as if".
    pub symptom: String,
    pub right_rule: &'static str,
    pub(super) rules: Variant,
}

pub enum Variant {
    Shark(Box<dyn shark::reference::Rules>),
    Tail(Box<dyn tail::reference::Rules>),
}

impl Mistake {
    pub fn is_in_family_of(&self, name: &str) -> bool {
        self.name.split(':').next() == name.split(':').next()
    }
}

/// Defines rules that differ from the right ones in the method given, and names them.
///
/// The value after `with` is the family's parameter, which the method reads as `self.0`.
macro_rules! mistake {
    ($game:ident, $name:expr, $symptom:expr, $right_rule:expr, $(with $parameter:ident: $kind:ty,)? fn $($method:tt)*) => {{
        struct Wrong($($kind)?);
        impl Rules for Wrong {
            fn $($method)*
        }
        Mistake {
            name: $name.into(),
            symptom: $symptom.into(),
            right_rule: $right_rule,
            rules: Variant::$game(Box::new(Wrong($($parameter)?))),
        }
    }};
}
pub(super) use mistake;
