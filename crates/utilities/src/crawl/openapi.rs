//! Finds and summarises an API description: Swagger 2.0 or OpenAPI 3, in JSON or YAML.

use delx_domain::text::quote;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use url::Url;

use crate::budget::CheckBudget;
use crate::fetch_status::status_problem;
use crate::input::Target;
use crate::lists::{Omitted, distinct};
use crate::outbound::Response;
use crate::partial_json::Keep::{self, Each, Fields, Scalar};
use crate::partial_json::{TOO_MANY_ENTRIES, children, text_of};
use crate::units::MIB;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

pub(crate) const MAX_BYTES: usize = 4 * MIB;
const SAMPLE_PATHS: usize = 12;
const MAX_LISTED: usize = 10;
const USUAL_PATHS: [&str; 4] =
    ["/spec/openapi.json", "/openapi.json", "/openapi.yaml", "/swagger.json"];
const METHODS: [&str; 8] = ["get", "put", "post", "delete", "options", "head", "patch", "trace"];

const SCHEMES: Keep = Each(&Fields(&[("type", Scalar), ("scheme", Scalar), ("name", Scalar)]));
const OPERATION: Keep = Fields(&[
    ("tags", Each(&Scalar)),
    ("responses", Fields(&[("402", Scalar)])),
    ("x-payment-info", Scalar),
]);
static WANTED_FIELDS: Keep = Fields(&[
    ("openapi", Scalar),
    ("swagger", Scalar),
    ("info", Fields(&[("title", Scalar), ("version", Scalar), ("description", Scalar)])),
    ("servers", Each(&Fields(&[("url", Scalar)]))),
    ("host", Scalar),
    ("tags", Each(&Fields(&[("name", Scalar)]))),
    ("paths", Each(&Each(&OPERATION))),
    ("components", Fields(&[("securitySchemes", SCHEMES)])),
    ("securityDefinitions", SCHEMES),
]);

/// The utility that summarises an OpenAPI description.
pub struct OpenapiSummary;

// The result of `util_openapi_summary`.
#[derive(Default, Serialize, JsonSchema)]
pub struct Output {
    /// Where the description was found, or first sought.
    url: String,
    status: Option<u16>,
    /// A description was served and could be read.
    pub(crate) reachable: bool,
    /// Of OpenAPI or Swagger.
    spec_version: Option<String>,
    title: Option<String>,
    version: Option<String>,
    description: Option<String>,
    servers: Vec<String>,
    path_count: usize,
    operation_count: usize,
    /// Paths that declare a payment or have x402 in their name.
    x402_path_count: usize,
    premium_path_count: usize,
    tag_count: usize,
    sample_paths: Vec<String>,
    /// The declared security schemes.
    auth_hints: Vec<String>,
    problems: Vec<String>,
    #[serde(flatten)]
    omitted: Omitted,
}

struct Spec(Value);

impl<'de> Deserialize<'de> for Spec {
    fn deserialize<D: Deserializer<'de>>(document: D) -> Result<Self, D::Error> {
        WANTED_FIELDS.read(document).map(Self)
    }
}

/// Why a response could not be summarised.
enum Unread {
    /// It may be a valid description, but has more in it than is read.
    TooLarge,
    NoDescription(String),
}

impl Unread {
    fn of(error: &dyn ToString) -> Self {
        match error.to_string() {
            cause if cause.contains(TOO_MANY_ENTRIES) => Self::TooLarge,
            cause => Self::NoDescription(format!(
                "It cannot be read as JSON or YAML: {}.",
                quote(&display::text(&cause))
            )),
        }
    }
}

fn parse(text: &str) -> Result<Value, Unread> {
    if text.trim_start().starts_with(['{', '[']) {
        return WANTED_FIELDS.read_json(text).map_err(|error| Unread::of(&error));
    }
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_aliases: 5_000,
            max_recorded_anchor_events: 50_000,
            max_recorded_anchor_bytes: MAX_BYTES,
            max_total_scalar_bytes: 2 * MAX_BYTES,
        },
        duplicate_keys: serde_saphyr::options::DuplicateKeyPolicy::FirstWins,
        strict_booleans: true,
        with_snippet: false,
    };
    let spec = serde_saphyr::from_str_with_options::<Spec>(text, options);
    spec.map(|spec| spec.0).map_err(|error| {
        error.budget_breach().map_or_else(|| Unread::of(&error), |_| Unread::TooLarge)
    })
}

fn auth_hint(scheme: &Value) -> Option<String> {
    match (text_of(&scheme["type"])?, text_of(&scheme["name"])) {
        (kind, _) if kind == "http" => text_of(&scheme["scheme"]).map(|name| name.to_lowercase()),
        (kind, Some(name)) => Some(format!("{kind} {name}")),
        (kind, None) => Some(kind),
    }
}

fn operations(item: &Value) -> impl Iterator<Item = &Value> {
    METHODS.iter().filter_map(|method| item.get(method))
}

fn summarise(response: &Response) -> Result<Output, Unread> {
    let refuse = |problem: &str| Err(Unread::NoDescription(problem.to_owned()));
    if let Some(problem) = status_problem(response.status) {
        return refuse(&problem);
    }
    if response.looks_like_html() {
        return refuse("The answer is an HTML page.");
    }
    let spec = parse(&response.text())?;
    let spec_version = text_of(&spec["openapi"]).or_else(|| text_of(&spec["swagger"]));
    if spec_version.is_none() && !spec["paths"].is_object() {
        return refuse("The document has no openapi, swagger or paths field.");
    }
    let paths = spec["paths"].as_object().into_iter().flatten();
    let paths: Vec<_> = paths.filter(|(path, _)| path.starts_with('/')).collect();
    let all_operations = || paths.iter().flat_map(|(_, item)| operations(item));
    let is_paid = |operation: &Value| {
        operation["responses"].get("402").or(operation.get("x-payment-info")).is_some()
    };
    let paid =
        paths.iter().filter(|(path, item)| path.contains("x402") || operations(item).any(is_paid));
    let tags = all_operations().flat_map(|operation| children(&operation["tags"]));
    let tags = children(&spec["tags"]).map(|tag| &tag["name"]).chain(tags).filter_map(text_of);
    let servers = children(&spec["servers"]).map(|server| &server["url"]).chain([&spec["host"]]);
    let schemes = [&spec["components"]["securitySchemes"], &spec["securityDefinitions"]];
    let hints = schemes.into_iter().flat_map(children).filter_map(auth_hint);
    let unversioned = spec_version.is_none().then(|| "It names no OpenAPI version.".to_owned());
    let samples = paths.iter().map(|(path, _)| display::text(path));
    let mut omitted = Omitted::default();
    Ok(Output {
        reachable: true,
        spec_version,
        title: text_of(&spec["info"]["title"]),
        version: text_of(&spec["info"]["version"]),
        description: text_of(&spec["info"]["description"]),
        servers: omitted.cap("servers", MAX_LISTED, servers.filter_map(text_of)),
        path_count: paths.len(),
        operation_count: all_operations().count(),
        x402_path_count: paid.count(),
        premium_path_count: paths.iter().filter(|(path, _)| path.contains("/premium")).count(),
        tag_count: distinct(tags).count(),
        sample_paths: omitted.cap("sample_paths", SAMPLE_PATHS, samples),
        auth_hints: omitted.cap("auth_hints", MAX_LISTED, distinct(hints)),
        problems: unversioned.into_iter().collect(),
        omitted,
        ..Output::default()
    })
}

impl Output {
    pub(crate) fn absent(problem: String) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }

    async fn at(budget: &CheckBudget<'_>, url: &Url) -> Result<Self, CheckFailure> {
        let response = budget.get(url, MAX_BYTES).await?;
        let status = Some(response.status.as_u16());
        if response.status.is_success() && !response.looks_like_html() {
            budget.with_deadline(url, async { response.whole_body() }).await?;
        }
        let summary = match budget.parse(move || summarise(&response)).await? {
            Ok(summary) => summary,
            Err(Unread::NoDescription(problem)) => Self::absent(problem),
            Err(Unread::TooLarge) => {
                let error = "The description has more than the limit of about 30,000 paths, operations, \
                             tags and responses, or too many YAML nodes or aliases. Use a smaller document.";
                let mut failure = CheckFailure::of_answer("too_large", error);
                failure.url = Some(display::url(url));
                return Err(failure);
            }
        };
        Ok(Self { url: display::url(url), status, ..summary })
    }

    /// Tries `first`, and then the usual paths. If none has a description, it reports the first
    /// response that was not a 404.
    pub(crate) async fn search(
        budget: &CheckBudget<'_>,
        first: Option<Url>,
    ) -> Result<Self, CheckFailure> {
        let mut miss: Option<Self> = None;
        for url in distinct(first.into_iter().chain(USUAL_PATHS.map(|path| budget.url_at(path)))) {
            let summary = Self::at(budget, &url).await?;
            if summary.reachable {
                return Ok(summary);
            }
            if miss
                .as_ref()
                .is_none_or(|miss| miss.status == Some(404) && summary.status != Some(404))
            {
                miss = Some(summary);
            }
        }
        Ok(miss.unwrap_or_default())
    }
}

impl Utility for OpenapiSummary {
    type Input = Target;
    type Output = Output;
    const NAME: &'static str = "util_openapi_summary";
    const SUMMARY: &'static str =
        "Summarise an API's OpenAPI description, given its URL or just the site: paths and auth.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &target, MAX_BYTES).await?;
        let path = budget.url.path().to_ascii_lowercase();
        if [".json", ".yaml", ".yml"].iter().any(|ending| path.ends_with(ending)) {
            return Output::at(&budget, &budget.url).await;
        }
        Output::search(&budget, (path != "/").then(|| budget.url.clone())).await
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let verdict = match self.reachable {
            false => "No OpenAPI description could be read.".into(),
            true => format!(
                "The API has {} on {}, and declares {}.",
                display::count(self.operation_count, "operation"),
                display::count(self.path_count, "path"),
                display::count(self.auth_hints.len(), "security scheme"),
            ),
        };
        display::with_first_problem(verdict, &self.problems)
    }
}
