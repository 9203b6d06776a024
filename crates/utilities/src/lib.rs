//! Stateless checks that help an agent verify what broke, and the guarded client they go through.

mod answer;
mod crawl;
mod input;
mod jwt;
mod network;
pub mod outbound;
mod outline;
mod paywall;
mod shown;
#[cfg(feature = "testing")]
pub mod testing;
mod utility;
mod visit;
mod web;
pub mod x402;

pub use outbound::Outbound;
pub use utility::{Failure, Judgement, Utility, Visitor};

/// Shows `visitor` every utility once.
pub fn each(visitor: &mut impl Visitor) {
    visitor.visit::<network::DnsLookup>();
    visitor.visit::<network::TlsInspect>();
    visitor.visit::<network::UrlHealth>();
    visitor.visit::<network::HttpHeadersInspect>();
    visitor.visit::<network::SecurityTxtInspect>();
    visitor.visit::<crawl::RobotsInspect>();
    visitor.visit::<crawl::SitemapProbe>();
    visitor.visit::<crawl::OpenapiSummary>();
    visitor.visit::<web::PageExtract>();
    visitor.visit::<web::OpenGraph>();
    visitor.visit::<web::LinksExtract>();
    visitor.visit::<web::FormsExtract>();
    visitor.visit::<web::ContactExtract>();
    visitor.visit::<web::FeedDiscover>();
    visitor.visit::<web::WebsiteIntelligenceReport>();
    visitor.visit::<jwt::JwtInspect>();
    visitor.visit::<paywall::X402ServerProbe>();
    visitor.visit::<paywall::X402ResourceSummary>();
    visitor.visit::<paywall::X402ServerAudit>();
}
