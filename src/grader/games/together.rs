//! Playing two mistakes at once.

/// Defines `Together`. For each rule it uses the first mistake's result if that differs from the
/// right one, and otherwise the second's. The lint makes sure that no rule is left out.
macro_rules! together {
    ($(fn $name:ident($($value:ident: $kind:ty),*) -> $answer:ty;)*) => {
        pub struct Together(pub std::sync::Arc<dyn Rules>, pub std::sync::Arc<dyn Rules>);

        #[deny(clippy::missing_trait_methods)]
        impl Rules for Together {
            $(fn $name(&self, $($value: $kind),*) -> $answer {
                let first = self.0.$name($($value),*);
                if first == RightRules.$name($($value),*) { self.1.$name($($value),*) } else { first }
            })*
        }
    };
}
pub(super) use together;
