//! A TLS handshake that is made only to see the certificate.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use futures_util::future::select_ok;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, ProtocolVersion, SignatureScheme};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use url::{Host, Url};

use super::guard::host_of;
use super::{Error, Outbound, tls};

/// How many of a host's addresses are tried at once.
const ADDRESSES_TRIED: usize = 4;

/// The certificate that a server showed, and whether the handshake succeeded.
pub(crate) struct Handshake {
    pub leaf: CertificateDer<'static>,
    pub chain_length: usize,
    pub name: ServerName<'static>,
    /// The TLS version that was agreed, or why an ordinary client would refuse the server.
    pub verdict: Result<Option<ProtocolVersion>, HandshakeError>,
}

/// Why a handshake failed after the server had shown its certificate.
pub(crate) enum HandshakeError {
    Certificate(rustls::Error),
    /// The certificate passed, and the handshake failed later.
    Other(Error),
}

/// Records the certificate that it is shown, and leaves every decision to the real verifier.
#[derive(Debug)]
struct RecordingVerifier {
    verifier: Arc<dyn ServerCertVerifier>,
    seen: OnceLock<(CertificateDer<'static>, usize, Option<rustls::Error>)>,
}

impl ServerCertVerifier for RecordingVerifier {
    fn verify_server_cert(
        &self,
        leaf: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let verdict = self.verifier.verify_server_cert(leaf, intermediates, name, ocsp, now);
        let fault = verdict.as_ref().err().cloned();
        self.seen.get_or_init(|| (leaf.clone().into_owned(), intermediates.len() + 1, fault));
        verdict
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.verifier.verify_tls12_signature(message, leaf, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        leaf: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.verifier.verify_tls13_signature(message, leaf, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.verifier.supported_verify_schemes()
    }
}

impl Outbound {
    /// Makes a handshake, and fails only if the server showed no certificate. The caller must set a
    /// timeout.
    pub(crate) async fn handshake(&self, url: &Url, port: u16) -> Result<Handshake, Error> {
        let host = host_of(url)?;
        let name = match host {
            Host::Ipv4(address) => address.into(),
            Host::Ipv6(address) => address.into(),
            Host::Domain(name) => ServerName::try_from(name.to_owned())
                .map_err(|_| Error::InvalidUrl("its host is not a valid DNS name".into()))?,
        };
        let addresses = self.guard().addresses(host).await?.into_iter().take(ADDRESSES_TRIED);
        let attempts = addresses.map(|ip| Box::pin(TcpStream::connect(SocketAddr::new(ip, port))));
        let (stream, _) = select_ok(attempts).await?;

        let recorder =
            Arc::new(RecordingVerifier { verifier: self.verifier().await?, seen: OnceLock::new() });
        let connector = TlsConnector::from(Arc::new(tls::trusting(recorder.clone())?));
        let outcome = connector.connect(name.clone(), stream).await.map_err(Error::from);
        let version = outcome.map(|stream| stream.get_ref().1.protocol_version());
        let Some((leaf, chain_length, fault)) = recorder.seen.get().cloned() else {
            return Err(version.err().unwrap_or(rustls::Error::NoCertificatesPresented.into()));
        };
        let verdict = version.map_err(|error| {
            fault.map_or(HandshakeError::Other(error), HandshakeError::Certificate)
        });
        Ok(Handshake { leaf, chain_length, name, verdict })
    }
}
