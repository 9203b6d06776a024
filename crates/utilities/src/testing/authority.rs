//! Makes valid and invalid TLS certificates for tests.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::ServerConfig;
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer};

use crate::outbound::tls::provider;

/// A certificate authority that a test can choose to trust.
pub struct CertificateAuthority(CertifiedIssuer<'static, KeyPair>);

/// A server's certificate and its key.
pub struct TlsIdentity(pub(super) Arc<ServerConfig>);

/// The parameters of a certificate that is valid over `days`, which count from now and are negative
/// for the past.
fn params(name: &str, days: Range<i32>) -> CertificateParams {
    let at = |day: i32| {
        let offset = Duration::from_hours(24) * day.unsigned_abs();
        if day < 0 { SystemTime::now() - offset } else { SystemTime::now() + offset }
    };
    let mut params = CertificateParams::new([name.to_owned()]).unwrap();
    params.distinguished_name.push(DnType::CommonName, name);
    (params.not_before, params.not_after) = (at(days.start).into(), at(days.end).into());
    params
}

impl CertificateAuthority {
    pub fn generate() -> Self {
        let mut params = params("authority.test", -999..999);
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        Self(CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap())
    }

    pub fn root(&self) -> CertificateDer<'static> {
        self.0.der().clone()
    }

    /// Issues a certificate that is valid over `days`, which count from now and are negative for
    /// the past.
    pub fn issue(&self, name: &str, days: Range<i32>) -> TlsIdentity {
        let key = KeyPair::generate().unwrap();
        TlsIdentity::new(&params(name, days).signed_by(&key, &self.0).unwrap(), &key)
    }
}

impl TlsIdentity {
    pub fn self_signed(name: &str, days: Range<i32>) -> Self {
        let key = KeyPair::generate().unwrap();
        Self::new(&params(name, days).self_signed(&key).unwrap(), &key)
    }

    fn new(certificate: &rcgen::Certificate, key: &KeyPair) -> Self {
        let key = PrivatePkcs8KeyDer::from(key.serialize_der());
        let config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate.der().clone()], key.into());
        Self(Arc::new(config.unwrap()))
    }
}
