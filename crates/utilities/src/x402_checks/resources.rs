//! Reads the paid resources that a server lists at `/.well-known/x402`. That path is a convention,
//! and not part of the x402 specification.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use url::Url;

use super::MAX_BYTES;
use crate::budget::CheckBudget;
use crate::fetch_status::status_problem;
use crate::input::Target;
use crate::lists::{Omitted, distinct};
use crate::outbound::Response;
use crate::partial_json::Keep::{self, Each, Fields, Scalar};
use crate::partial_json::{children, text_of};
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

pub(super) const PATH: &str = "/.well-known/x402";
const MAX_LISTED: usize = 20;
const MAX_NETWORKS_PER_RESOURCE: usize = 5;

const ENTRIES: Keep = Each(&Fields(&[
    ("tool_name", Scalar),
    ("name", Scalar),
    ("resource", Fields(&[("url", Scalar)])),
    ("url", Scalar),
    ("method", Scalar),
    ("network", Scalar),
    ("networks", Each(&Scalar)),
    ("accepts", Each(&Fields(&[("network", Scalar)]))),
]));
/// Servers that list bare URLs under `resources` give the details under `resourceCatalog`.
static WANTED_FIELDS: Keep =
    Fields(&[("resourceCatalog", ENTRIES), ("resources", ENTRIES), ("items", ENTRIES)]);

/// The utility that lists a server's paid resources.
pub struct X402ResourceSummary;

// The result of `util_x402_resource_summary`.
#[derive(Default, Serialize, JsonSchema)]
pub struct Output {
    url: String,
    /// The list was served and could be read.
    pub(super) reachable: bool,
    pub(super) status: u16,
    pub(super) resource_count: usize,
    pub(super) networks: Vec<String>,
    resources: Vec<Resource>,
    pub(super) problems: Vec<String>,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Serialize, JsonSchema)]
struct Resource {
    tool_name: Option<String>,
    resource: Option<String>,
    networks: Vec<String>,
    #[serde(flatten)]
    omitted: Omitted,
    /// Whether the resource is listed with GET or with no method.
    #[serde(skip)]
    uses_get: bool,
}

fn networks(entry: &Value) -> impl Iterator<Item = String> {
    let offered = children(&entry["accepts"]).map(|offer| &offer["network"]);
    offered.chain(children(&entry["networks"])).chain([&entry["network"]]).filter_map(text_of)
}

impl Resource {
    fn of(entry: &Value) -> Self {
        let places = [entry, &entry["resource"], &entry["resource"]["url"], &entry["url"]];
        let mut omitted = Omitted::default();
        Self {
            tool_name: text_of(&entry["tool_name"]).or_else(|| text_of(&entry["name"])),
            resource: places.into_iter().find_map(text_of),
            networks: omitted.cap("networks", MAX_NETWORKS_PER_RESOURCE, distinct(networks(entry))),
            omitted,
            uses_get: entry["method"]
                .as_str()
                .is_none_or(|method| method.eq_ignore_ascii_case("GET")),
        }
    }
}

fn read(response: &Response) -> Result<Output, String> {
    if let Some(problem) = status_problem(response.status) {
        return Err(problem);
    }
    let document = WANTED_FIELDS
        .read_json(&response.text())
        .map_err(|_| "The answer cannot be read as JSON.")?;
    let lists = ["resourceCatalog", "resources", "items"].map(|key| document[key].as_array());
    let entries = lists.into_iter().flatten().rev().max_by_key(|list| list.len());
    let entries = entries.ok_or("The answer has no list of resources.")?;
    let mut omitted = Omitted::default();
    Ok(Output {
        reachable: true,
        resource_count: entries.len(),
        networks: omitted.cap("networks", MAX_LISTED, distinct(entries.iter().flat_map(networks))),
        resources: omitted.cap("resources", MAX_LISTED, entries.iter().map(Resource::of)),
        omitted,
        ..Output::default()
    })
}

impl Output {
    pub(super) async fn fetch(budget: &CheckBudget<'_>) -> Result<Self, CheckFailure> {
        let url = budget.url_at(PATH);
        let response = budget.get(&url, MAX_BYTES).await?;
        let status = response.status.as_u16();
        if response.status.is_success() {
            budget.with_deadline(&url, async { response.whole_body() }).await?;
        }
        let found = budget.parse(move || read(&response)).await?;
        Ok(Self { url: display::url(&url), status, ..found.unwrap_or_else(Self::absent) })
    }

    pub(super) fn absent(problem: String) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }

    /// A listed resource that is safe to request unasked: a GET on the same origin.
    pub(super) fn sample(&self, site: &Url) -> Option<Url> {
        let readable = self.resources.iter().filter(|resource| resource.uses_get);
        let mut urls = readable.filter_map(|resource| site.join(resource.resource.as_ref()?).ok());
        urls.find(|url| url.origin() == site.origin())
    }
}

impl Utility for X402ResourceSummary {
    type Input = Target;
    type Output = Output;
    const NAME: &'static str = "util_x402_resource_summary";
    const SUMMARY: &'static str =
        "List the paid resources and networks in a server's /.well-known/x402.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Output, CheckFailure> {
        Output::fetch(&CheckBudget::begin(outbound, &target, MAX_BYTES).await?).await
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        if !self.reachable {
            return display::with_first_problem(
                format!("No resources are listed at {PATH}."),
                &self.problems,
            );
        }
        let resources = display::count(self.resource_count, "paid resource");
        format!(
            "The server lists {resources}, and names {}.",
            display::count(self.networks.len(), "network")
        )
    }
}
