//! Describes a host's TLS certificate and everything that is wrong with it.

use std::net::IpAddr;

use delx_domain::text::{excerpt, quote};
use delx_domain::{Timestamp, vocabulary};
use rustls::CertificateError;
use rustls::client::verify_server_name;
use rustls::server::ParsedCertificate;
use schemars::JsonSchema;
use serde::Serialize;
use x509_parser::prelude::{ASN1Time, GeneralName, X509Certificate, parse_x509_certificate};

use crate::budget::CheckBudget;
use crate::input::Target;
use crate::lists::Omitted;
use crate::outbound::{Error, Handshake, HandshakeError};
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_NAMES: usize = 50;
const RENEWAL_DAYS: i64 = 14;

/// The utility that inspects a TLS certificate.
pub struct TlsInspect;

vocabulary! {
    enum Fault { Expired, NotYetValid, WrongHost, SelfSigned, UntrustedIssuer, Rejected }
}

// The result of `util_tls_inspect`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    host: String,
    port: u16,
    reachable: bool,
    /// A client with this server's trusted roots completes the handshake.
    valid: bool,
    faults: Vec<Fault>,
    /// One sentence for each fault.
    problems: Vec<String>,
    subject: String,
    issuer: String,
    serial_number: String,
    /// Of X.509.
    version: u32,
    valid_from: Timestamp,
    valid_to: Timestamp,
    /// Negative once it has expired.
    days_until_expiry: i64,
    san_dns: Vec<String>,
    san_ip: Vec<String>,
    /// How many certificates the server sent.
    chain_length: usize,
    tls_version: Option<String>,
    #[serde(flatten)]
    omitted: Omitted,
}

fn timestamp(time: ASN1Time) -> Timestamp {
    Timestamp::from_millis(time.timestamp().saturating_mul(1000))
}

/// Lists every fault of the certificate. The verifier reports only the first, and fixing that one
/// would only reveal the next.
fn faults(handshake: &Handshake, leaf: &X509Certificate) -> Vec<(Fault, String)> {
    let Err(refusal) = &handshake.verdict else { return Vec::new() };
    let (from, to) = (timestamp(leaf.validity().not_before), timestamp(leaf.validity().not_after));
    let mut faults = Vec::new();
    if to < Timestamp::now() {
        faults.push((Fault::Expired, format!("It expired at {to}, and must be renewed.")));
    }
    if Timestamp::now() < from {
        faults.push((Fault::NotYetValid, format!("It is not valid before {from}.")));
    }
    let parsed = ParsedCertificate::try_from(&handshake.leaf);
    if parsed.is_ok_and(|parsed| verify_server_name(&parsed, &handshake.name).is_err()) {
        let problem = format!("It was not issued for {}.", handshake.name.to_str());
        faults.push((Fault::WrongHost, problem));
    }
    let fault = match refusal {
        HandshakeError::Certificate(rustls::Error::InvalidCertificate(fault)) => Some(fault),
        _ => None,
    };
    let is_about_name = matches!(fault, Some(CertificateError::NotValidForNameContext { .. }));
    if leaf.subject() == leaf.issuer() && fault.is_some() && !is_about_name {
        faults
            .push((Fault::SelfSigned, "It is self-signed, so no authority vouches for it.".into()));
    } else if fault == Some(&CertificateError::UnknownIssuer) {
        let problem = "Its issuer is not trusted: a private authority, or a missing intermediate.";
        faults.push((Fault::UntrustedIssuer, problem.into()));
    }
    if faults.is_empty() {
        let problem = match refusal {
            HandshakeError::Certificate(error) => {
                format!("Its chain was rejected: {}.", quote(&excerpt(&error.to_string(), 240)))
            }
            HandshakeError::Other(error) => error.to_string(),
        };
        faults.push((Fault::Rejected, problem));
    }
    faults
}

fn describe(handshake: &Handshake, port: u16) -> Result<Output, Error> {
    let (_, leaf) = parse_x509_certificate(&handshake.leaf)
        .map_err(|_| Error::TlsFailure("the certificate is not readable X.509".into()))?;
    let extension = leaf.subject_alternative_name().ok().flatten();
    let names = extension.iter().flat_map(|extension| &extension.value.general_names);
    let domains = names.clone().filter_map(|name| match name {
        GeneralName::DNSName(domain) => Some(display::text(domain)),
        _ => None,
    });
    let addresses = names.filter_map(|name| match *name {
        GeneralName::IPAddress(&[a, b, c, d]) => Some(IpAddr::from([a, b, c, d])),
        GeneralName::IPAddress(octets) => <[u8; 16]>::try_from(octets).ok().map(IpAddr::from),
        _ => None,
    });
    let (faults, problems) = faults(handshake, &leaf).into_iter().unzip();
    let valid_to = timestamp(leaf.validity().not_after);
    let version = handshake.verdict.as_ref().ok().and_then(|version| version.as_ref()?.as_str());
    let mut omitted = Omitted::default();
    Ok(Output {
        host: handshake.name.to_str().into(),
        port,
        reachable: true,
        valid: handshake.verdict.is_ok(),
        faults,
        problems,
        subject: display::text(&leaf.subject().to_string()),
        issuer: display::text(&leaf.issuer().to_string()),
        serial_number: display::text(&format!("{:X}", leaf.serial)),
        version: leaf.version().0.saturating_add(1),
        valid_from: timestamp(leaf.validity().not_before),
        valid_to,
        days_until_expiry: (valid_to.millis() - Timestamp::now().millis()).div_euclid(86_400_000),
        san_dns: omitted.cap("san_dns", MAX_NAMES, domains),
        san_ip: omitted.cap("san_ip", MAX_NAMES, addresses.map(|address| address.to_string())),
        chain_length: handshake.chain_length,
        tls_version: version.map(|name| name.replace('_', ".")),
        omitted,
    })
}

impl Utility for TlsInspect {
    type Input = Target;
    type Output = Output;
    const NAME: &'static str = "util_tls_inspect";
    const SUMMARY: &'static str = "Describe a host's TLS certificate and what is wrong with it: \
        expired, self-signed, untrusted or for another host.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &target, 0).await?;
        let port = budget.url.port().unwrap_or(443);
        let inspect = async { describe(&outbound.handshake(&budget.url, port).await?, port) };
        budget.with_deadline(&budget.url, inspect).await
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let (host, days) = (&self.host, self.days_until_expiry);
        if !self.valid {
            return format!(
                "Clients will refuse {host}'s certificate. {}",
                self.problems.join(" ")
            );
        }
        let advice = if days < RENEWAL_DAYS { " It is due for renewal." } else { "" };
        let left = display::count(days.try_into().unwrap_or(0), "more day");
        format!("The certificate of {host} is trusted, and valid for {left}.{advice}")
    }
}
