//! What one HTML page says about itself. No script is run.

mod contacts;
mod document;
mod extract;
mod feeds;
mod forms;
mod links;
mod page;
mod preview;
mod report;
mod scanner;

pub use contacts::ContactExtract;
pub use feeds::FeedDiscover;
pub use forms::FormsExtract;
pub use links::LinksExtract;
pub use page::PageExtract;
pub use preview::OpenGraph;
pub use report::WebsiteIntelligenceReport;
