//! The quota and the prices that an operator may set for the utilities.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::str::FromStr;

use delx_utilities::Utility;
use delx_utilities::x402::{Facilitator, Offer};

use crate::input::is_spelling_of;
use crate::{ErrorKind, Result, ToolError, echo};

/// The prices of utilities, and the x402 facilitator that verifies and settles payments.
pub struct Pricing {
    pub facilitator: Facilitator,
    /// A utility that has no offer stays free, within the quota.
    pub offers: BTreeMap<UtilityName, Offer>,
}

/// The terms on which the utilities are offered. The default is free and unlimited.
#[derive(Default)]
pub struct UtilityTerms {
    /// Unpaid calls in a UTC day, for each caller.
    pub daily_quota: Option<NonZeroU32>,
    pub pricing: Option<Pricing>,
}

/// The name of a utility. No other tool has one, so no other tool can be given a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UtilityName(&'static str);

impl UtilityName {
    pub(crate) fn of<U: Utility>() -> Self {
        Self(U::NAME)
    }

    pub fn all() -> Vec<Self> {
        struct Names(Vec<UtilityName>);
        impl delx_utilities::UtilityVisitor for Names {
            fn visit<U: Utility>(&mut self) {
                self.0.push(UtilityName::of::<U>());
            }
        }
        let mut names = Names(Vec::new());
        delx_utilities::visit_each(&mut names);
        names.0
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }

    /// The name as it appears in a route, such as `dns-lookup`.
    pub fn slug(self) -> String {
        self.0.trim_start_matches("util_").replace('_', "-")
    }

    pub fn path(self) -> String {
        format!("/api/v1/utilities/{}", self.slug())
    }
}

/// Parses a utility's tool name or its slug.
impl FromStr for UtilityName {
    type Err = ToolError;

    fn from_str(text: &str) -> Result<Self> {
        let is_named =
            |name: &Self| is_spelling_of(text, name.0) || is_spelling_of(text, &name.slug());
        Self::all().into_iter().find(is_named).ok_or_else(|| {
            let message = format!("There is no utility named {}.", echo(text));
            ToolError::new(ErrorKind::UnknownTool, message, "GET /api/v1/utilities lists them.")
        })
    }
}
