//! The list of all the utilities.

use crate::{UtilityVisitor, crawl, jwt, network, web, x402_checks};

/// Calls `visitor` once for every utility. A new utility needs a line here.
pub fn visit_each(visitor: &mut impl UtilityVisitor) {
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
    visitor.visit::<x402_checks::X402ServerProbe>();
    visitor.visit::<x402_checks::X402ResourceSummary>();
    visitor.visit::<x402_checks::X402ServerAudit>();
}
