//! The Landlock rules for an `Access`.

use landlock::{
    ABI, Access as _, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::grader::programs::judge::process::protocol::Access;

/// The first version that can stop signals.
pub const VERSION: ABI = ABI::V6;

/// Paths that do not exist are left out.
pub fn rules(access: &Access) -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(&access.writable, AccessFs::from_all(VERSION)))
}

/// For good. Gives the kernel's version of Landlock.
pub fn confine_this_thread(access: &Access) -> Result<ABI, RulesetError> {
    Ok(match rules(access)?.restrict_self()?.landlock {
        LandlockStatus::Available { effective_abi, .. } => effective_abi,
        _ => ABI::Unsupported,
    })
}
