//! Finds a site's security.txt, and checks it against RFC 9116.

use delx_domain::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::budget::CheckBudget;
use crate::fetch_status::status_problem;
use crate::input::Target;
use crate::lists::Omitted;
use crate::outbound::Response;
use crate::units::KIB;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_BYTES: usize = 32 * KIB;
const MAX_VALUES: usize = 20;

/// The utility that reads a security.txt.
pub struct SecurityTxtInspect;

// The result of `util_security_txt_inspect`.
#[derive(Default, Serialize, JsonSchema)]
pub struct Output {
    url: String,
    found: bool,
    security_txt_url: Option<String>,
    status: u16,
    contacts: Vec<String>,
    policies: Vec<String>,
    hiring: Vec<String>,
    acknowledgments: Vec<String>,
    preferred_languages: Vec<String>,
    expires: Option<String>,
    expired: bool,
    problems: Vec<String>,
    #[serde(flatten)]
    omitted: Omitted,
}

fn values<'a>(text: &'a str, field: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs = text.lines().filter_map(|line| line.split_once(':'));
    let named = pairs.filter(move |(name, _)| name.trim().eq_ignore_ascii_case(field));
    named.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
}

/// Reads a security.txt. The result is `None` if the response is some other document.
fn read(response: &Response) -> Option<Output> {
    let text = response.text();
    let has_known_field =
        ["contact", "expires", "policy"].iter().any(|field| values(&text, field).count() > 0);
    if !response.status.is_success() || response.looks_like_html() || !has_known_field {
        return None;
    }
    let mut omitted = Omitted::default();
    let mut list =
        |key, items: Vec<&str>| omitted.cap(key, MAX_VALUES, items.into_iter().map(display::text));
    let all = |field| values(&text, field).collect::<Vec<_>>();
    let languages = values(&text, "preferred-languages").flat_map(|list| list.split(','));
    let (contacts, expires) = (all("contact"), values(&text, "expires").next());
    let expiry = expires.and_then(|time| time.parse::<Timestamp>().ok());
    let expired = expiry.is_some_and(|expiry| expiry < Timestamp::now());
    let checks = [
        (contacts.is_empty(), "It has no Contact field, which is required."),
        (expired, "It has expired, so its contacts may be stale."),
        (expiry.is_none(), "It has no Expires field with an RFC 3339 time, which is required."),
        (
            contacts.iter().any(|contact| url::Url::parse(contact).is_err()),
            "A contact is not a URI; an email address needs mailto: before it.",
        ),
        (response.truncated, "Only its first 32 KiB were read."),
    ];
    Some(Output {
        found: true,
        security_txt_url: Some(display::url(&response.url)),
        status: response.status.as_u16(),
        contacts: list("contacts", contacts),
        policies: list("policies", all("policy")),
        hiring: list("hiring", all("hiring")),
        acknowledgments: list(
            "acknowledgments",
            [all("acknowledgments"), all("acknowledgements")].concat(),
        ),
        preferred_languages: list("preferred_languages", languages.collect()),
        expires: expires.map(display::text),
        expired,
        problems: checks.into_iter().filter(|check| check.0).map(|check| check.1.into()).collect(),
        omitted,
        ..Output::default()
    })
}

impl Utility for SecurityTxtInspect {
    type Input = Target;
    type Output = Output;
    const NAME: &'static str = "util_security_txt_inspect";
    const SUMMARY: &'static str =
        "Find where a site takes security reports, from its security.txt.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &target, MAX_BYTES).await?;
        let mut absent = Output { url: display::url(&budget.url), ..Output::default() };
        for path in ["/.well-known/security.txt", "/security.txt"] {
            let response = budget.get(&budget.url_at(path), MAX_BYTES).await?;
            let status = response.status;
            if let Some(found) = budget.parse(move || read(&response)).await? {
                return Ok(Output { url: absent.url, ..found });
            }
            // Any other status says more than a 404 from the second place.
            if matches!(absent.status, 0 | 404) {
                absent.status = status.as_u16();
                let other = || "The server answered with some other document.".into();
                absent.problems = vec![status_problem(status).unwrap_or_else(other)];
            }
        }
        Ok(absent)
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let verdict = match self.found {
            true => {
                format!(
                    "Its security.txt gives {}.",
                    display::count(self.contacts.len(), "contact")
                )
            }
            false => "No security.txt was found.".into(),
        };
        display::with_first_problem(verdict, &self.problems)
    }
}
