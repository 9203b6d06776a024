//! The listings of tools, from the smallest to the whole.

use delx_domain::vocabulary;

vocabulary! {
    // Which tools a listing shows.
    pub enum Tier { Minimal, Core, All, Utilities }
}

impl Tier {
    /// Whether this listing shows the tools that are declared in `tier`.
    pub fn includes(self, tier: Self) -> bool {
        self == tier || matches!((self, tier), (Self::All, _) | (Self::Core, Self::Minimal))
    }
}
