//! Looks up DNS records, and tells a missing name from a failing name server.

use hickory_resolver::net::{DnsError, NetError};
use hickory_resolver::proto::op::ResponseCode;
use hickory_resolver::proto::rr::{self, Name, RData, Record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use url::Host;

use crate::input::{Timeout, parse_typed_url};
use crate::lists::Omitted;
use crate::outbound::{dns_failure, with_timeout};
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_ANSWERS: usize = 50;
/// The most characters shown of a record's data, which is enough for a DKIM key.
const DATA_CHARS: usize = 1000;

/// The utility that looks up a domain's records.
pub struct DnsLookup;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
enum RecordType {
    #[default]
    A,
    Aaaa,
    Cname,
    Mx,
    Ns,
    Txt,
    Soa,
    Srv,
    Caa,
    Ptr,
}

impl From<RecordType> for rr::RecordType {
    fn from(kind: RecordType) -> Self {
        match kind {
            RecordType::A => Self::A,
            RecordType::Aaaa => Self::AAAA,
            RecordType::Cname => Self::CNAME,
            RecordType::Mx => Self::MX,
            RecordType::Ns => Self::NS,
            RecordType::Txt => Self::TXT,
            RecordType::Soa => Self::SOA,
            RecordType::Srv => Self::SRV,
            RecordType::Caa => Self::CAA,
            RecordType::Ptr => Self::PTR,
        }
    }
}

// The arguments of `util_dns_lookup`.
#[derive(Deserialize, JsonSchema)]
pub struct Input {
    /// A domain, or a URL to take it from. An IP address is looked up in reverse.
    #[schemars(extend("x-aliases" = ["host", "hostname", "name", "url"]))]
    domain: String,
    /// The kind of record to ask for.
    #[serde(default)]
    #[schemars(extend("x-aliases" = ["type", "record"]))]
    record_type: RecordType,
    #[serde(flatten)]
    timeout: Timeout,
}

// The result of `util_dns_lookup`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    domain: String,
    record_type: RecordType,
    /// The DNS response code: 0 is NOERROR, 2 SERVFAIL, 3 NXDOMAIN.
    status: u16,
    status_text: &'static str,
    /// With any CNAME records that led to them.
    answers: Vec<AnswerRecord>,
    answer_count: usize,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Serialize, JsonSchema)]
struct AnswerRecord {
    name: String,
    r#type: String,
    ttl: u32,
    data: String,
}

fn without_final_dot(name: &Name) -> String {
    name.to_ascii().trim_end_matches('.').to_owned()
}

impl AnswerRecord {
    fn of(record: &Record) -> Self {
        let data = match &record.data {
            // A long value is sent in pieces, which may split a character.
            RData::TXT(text) => String::from_utf8_lossy(&text.txt_data.concat()).into_owned(),
            other => other.to_string(),
        };
        Self {
            name: without_final_dot(&record.name),
            r#type: record.record_type().to_string(),
            ttl: record.ttl,
            data: display::line(&data, DATA_CHARS),
        }
    }
}

/// The name and the record type to ask for. The name is absolute, so that no search domain is
/// tried.
fn question(typed: &str, kind: RecordType) -> Result<(Name, RecordType), String> {
    let url = parse_typed_url(typed)?;
    // `Url` parses the host only for web schemes, and this URL may be one like postgres://db.
    let host = Host::parse(url.host_str().unwrap_or_default());
    match host.map_err(|error| format!("cannot be read ({error})"))? {
        Host::Ipv4(address) => Ok((address.into(), RecordType::Ptr)),
        Host::Ipv6(address) => Ok((address.into(), RecordType::Ptr)),
        Host::Domain(domain) => {
            let name = Name::from_ascii(format!("{}.", domain.trim_end_matches('.')));
            Ok((name.map_err(|_| "has a label that is empty, too long or not allowed")?, kind))
        }
    }
}

impl Utility for DnsLookup {
    type Input = Input;
    type Output = Output;
    const NAME: &'static str = "util_dns_lookup";
    const SUMMARY: &'static str =
        "Look up a domain's DNS records, and tell a missing name from a failing name server.";

    async fn run(outbound: &Outbound, input: Input) -> Result<Output, CheckFailure> {
        let (name, record_type) =
            question(&input.domain, input.record_type).map_err(|problem| {
                CheckFailure::argument("domain", &problem, "a name like example.com")
            })?;
        let domain = without_final_dot(&name);
        let lookup = async { outbound.resolver()?.lookup(name.clone(), record_type.into()).await };
        let (code, answers) = with_timeout(input.timeout.duration(), async {
            match lookup.await {
                Ok(found) => Ok((ResponseCode::NoError, found.answers().to_vec())),
                Err(NetError::Dns(DnsError::NoRecordsFound(none))) => {
                    Ok((none.response_code, vec![]))
                }
                Err(NetError::Dns(DnsError::ResponseCode(code))) => Ok((code, vec![])),
                Err(error) => Err(dns_failure(&domain, &error)),
            }
        })
        .await?;
        let (code, answers) = match outbound.must_hide(&name, &answers) {
            true => (ResponseCode::NXDomain, Vec::new()),
            false => (code, answers),
        };
        let mut omitted = Omitted::default();
        Ok(Output {
            domain,
            record_type,
            status: code.into(),
            status_text: match code {
                ResponseCode::NoError => "NOERROR",
                ResponseCode::ServFail => "SERVFAIL",
                ResponseCode::NXDomain => "NXDOMAIN",
                ResponseCode::Refused => "REFUSED",
                other => other.to_str(),
            },
            answers: omitted.cap("answers", MAX_ANSWERS, answers.iter().map(AnswerRecord::of)),
            answer_count: answers.len(),
            omitted,
        })
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let (domain, kind) = (&self.domain, rr::RecordType::from(self.record_type).to_string());
        let found = self.answers.iter().filter(|answer| answer.r#type == kind).count();
        match self.status_text {
            "NOERROR" if found == 0 => format!("{domain} exists, but has no {kind} record."),
            "NOERROR" => {
                let records = found + self.answer_count - self.answers.len();
                format!("{domain} has {}.", display::count(records, &format!("{kind} record")))
            }
            "NXDOMAIN" => format!(
                "{domain} does not exist (NXDOMAIN). Retrying will not help; check its spelling \
                 and its registration."
            ),
            code => format!(
                "The name server could not answer for {domain} ({code}). The fault is in DNS, and \
                 the name may still exist."
            ),
        }
    }
}
