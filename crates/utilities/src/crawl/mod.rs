//! What a site publishes for machines: robots.txt, sitemaps and OpenAPI.

pub(crate) mod openapi;
mod robots;
mod robots_txt;
mod sitemap;
mod sitemap_file;

pub use openapi::OpenapiSummary;
pub use robots::RobotsInspect;
pub use sitemap::SitemapProbe;
