//! Fetches and scans one page, as every utility in this folder does first.

use schemars::JsonSchema;
use serde::Serialize;

use super::document::Document;
use crate::budget::CheckBudget;
use crate::fetch_status::FetchStatus;
use crate::input::Target;
use crate::units::MIB;
use crate::{CheckFailure, Judgement, Outbound, display};

const MAX_BYTES: usize = 2 * MIB;

/// What was found on a page, after the keys that describe the fetch.
#[derive(Serialize, JsonSchema)]
pub struct Extract<T> {
    #[serde(flatten)]
    page: FetchStatus,
    /// Only part of the page was read.
    truncated: bool,
    #[serde(flatten)]
    found: T,
}

impl<T: Judgement> Judgement for Extract<T> {
    fn judgement(&self) -> String {
        display::with_first_problem(self.found.judgement(), &self.page.problems)
    }
}

/// Fetches the target, and runs `find` on the scanned page.
pub(super) async fn extract<T: Send + 'static>(
    outbound: &Outbound,
    target: &Target,
    find: impl FnOnce(&Document) -> T + Send + 'static,
) -> Result<Extract<T>, CheckFailure> {
    let budget = CheckBudget::begin(outbound, target, MAX_BYTES).await?;
    let response = budget.get(&budget.url, MAX_BYTES).await?;
    let mut page = FetchStatus::of(&budget.url, &response);
    let parse = move || {
        let document = Document::of(&response);
        let truncated = document.is_page && (response.truncated || document.content.overflowed);
        if !document.is_page {
            page.problems.push("The answer is not an HTML page.".into());
        }
        if truncated {
            page.problems.push("The page is too large, so only part of it was read.".into());
        }
        Extract { page, truncated, found: find(&document) }
    };
    budget.parse(parse).await
}
