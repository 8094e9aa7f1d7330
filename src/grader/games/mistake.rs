//! The catalogue's entries: wrong rules that people really follow.

use std::fmt;
use std::sync::Arc;

use super::observed::Observed;
use super::tail::OnRings;
use crate::engine::shark;

#[derive(Clone)]
pub struct Mistake {
    /// Such as `lines-reversed`. The views find its words by this.
    pub family: &'static str,
    pub parameter: Option<Parameter>,
    /// The name of the rule that it breaks.
    pub right_rule: &'static str,
    pub(super) rules: Variant,
    pub(super) scope: Scope,
}

/// What a mistake can change, so that a game that it cannot change is played only once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Anything,
    /// Only a tail game in which a team fills its rail.
    FullRails,
    /// Only how the tail game's teams are lined up at the start.
    LineUps,
}

/// What sets a mistake apart from the others of its family.
#[derive(Clone, PartialEq, Eq)]
pub enum Parameter {
    /// The mistake is in no catalogue. A program was seen to follow this table.
    Observed(Arc<Observed>),
    Sides(Sides),
    Order(Order),
    Value(&'static str),
}

/// Some of the four sides that the ball is thrown from, as digits: `34`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sides(pub &'static str);

/// The order in which a program looks at a cell's neighbours, as indexes into `Cell::neighbours`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order(pub [usize; 4]);

#[derive(Clone)]
pub enum Variant {
    Shark(Arc<dyn shark::reference::Rules>),
    Tail(Arc<dyn OnRings>),
}

impl From<Observed> for Mistake {
    fn from(observed: Observed) -> Self {
        let (family, right_rule, table) =
            (observed.family(), observed.right_rule(), Arc::new(observed));
        let rules = if table.is_of_tail() {
            Variant::Tail(table.clone())
        } else {
            Variant::Shark(table.clone())
        };
        Self {
            family,
            parameter: Some(Parameter::Observed(table)),
            right_rule,
            rules,
            scope: Scope::Anything,
        }
    }
}

impl Mistake {
    /// A table that so many programs have that the catalogue gives it a name.
    pub(super) fn named(family: &'static str, table: Observed) -> Self {
        Self { family, parameter: None, ..table.into() }
    }

    pub fn observed(&self) -> Option<&Observed> {
        if let Some(Parameter::Observed(table)) = &self.parameter { Some(table) } else { None }
    }

    /// False of a tail table, which says nothing of other sizes than its own.
    pub fn is_for_any_size(&self) -> bool {
        self.observed().is_none_or(|table| !table.is_of_tail())
    }

    pub(super) fn with(self, parameter: Parameter) -> Self {
        Self { parameter: Some(parameter), ..self }
    }

    pub(super) fn within(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// The family, and any parameter after a colon: `lines-reversed:34`.
    pub fn name(&self) -> String {
        self.parameter
            .as_ref()
            .map_or(self.family.into(), |parameter| format!("{}:{parameter}", self.family))
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sides(Sides(text)) | Self::Value(text) => f.write_str(text),
            Self::Observed(table) => table.fmt(f),
            Self::Order(order) => order.words().iter().try_for_each(|word| f.write_str(&word[..1])),
        }
    }
}

impl Sides {
    /// `side` counts from 0.
    pub(super) fn has(self, side: usize) -> bool {
        self.0.bytes().any(|digit| usize::from(digit - b'1') == side)
    }
}

impl Order {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let orders = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| code >> shift & 3));
        orders.filter(|order| (0..4).all(|neighbour| order.contains(&neighbour))).map(Self)
    }

    pub fn words(self) -> [&'static str; 4] {
        self.0.map(|neighbour| ["up", "down", "left", "right"][neighbour])
    }
}

/// Defines rules that differ from the right ones in the methods given, and names them.
///
/// The methods read the value before `as`, if there is one, as `self.0`.
macro_rules! mistake {
    ($game:ident, $family:expr, $right_rule:expr, $($value:ident as $kind:ty,)? { $($methods:tt)* }) => {{
        struct Wrong($($kind)?);
        impl Rules for Wrong {
            $($methods)*
        }
        let rules = Variant::$game(std::sync::Arc::new(Wrong($($value)?)));
        let scope = $crate::grader::games::mistake::Scope::Anything;
        Mistake { family: $family, parameter: None, right_rule: $right_rule, rules, scope }
    }};
}
pub(super) use mistake;
