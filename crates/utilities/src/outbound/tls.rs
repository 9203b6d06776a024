//! The TLS configuration of the outbound client, and the root certificates that it trusts.

use std::sync::Arc;

use rustls::client::danger::ServerCertVerifier;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, ConfigBuilder, RootCertStore, WantsVerifier};
use rustls_platform_verifier::Verifier;

use super::Error;

pub(crate) fn provider() -> Arc<CryptoProvider> {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but is the one we link")]
    Arc::new(rustls::crypto::ring::default_provider())
}

fn builder() -> Result<ConfigBuilder<ClientConfig, WantsVerifier>, rustls::Error> {
    ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()
}

/// Reads the system's certificates from disk.
pub(super) async fn load(extra: Vec<CertificateDer<'static>>) -> Result<Arc<Verifier>, Error> {
    let load = || Verifier::new_with_extra_roots(extra, provider());
    Ok(Arc::new(tokio::task::spawn_blocking(load).await.map_err(std::io::Error::from)??))
}

pub(super) fn trusting(verifier: Arc<dyn ServerCertVerifier>) -> Result<ClientConfig, Error> {
    Ok(builder()?.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth())
}

/// A configuration with no roots, for a client that only speaks plain HTTP.
pub(crate) fn trusting_no_one() -> Result<ClientConfig, Error> {
    Ok(builder()?.with_root_certificates(RootCertStore::empty()).with_no_client_auth())
}
