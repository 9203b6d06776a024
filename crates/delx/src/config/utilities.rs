//! Whether the utilities are offered, and their quota and prices.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::BoolishValueParser;
use delx_tools::{Pricing, Registry, UtilityName, UtilityTerms, all_tools, protocol_tools};
use delx_utilities::Outbound;
use delx_utilities::outbound::Url;
use delx_utilities::x402::{Credential, Facilitator, Network, Offer, is_evm_address};

use super::{variable, word};

/// How long the facilitator may take to verify a payment, and again to settle it.
const FACILITATOR_TIMEOUT: Duration = Duration::from_secs(30);

/// The options for the utilities.
#[derive(clap::Args)]
#[command(next_help_heading = "Utilities")]
pub struct UtilityOptions {
    /// Whether to offer the util_* checks at all
    #[arg(long, env = "DELX_UTILITIES", default_value = "true")]
    #[arg(action = clap::ArgAction::Set, value_parser = BoolishValueParser::new())]
    utilities: bool,
    /// Unpaid utility calls a day for each caller; 0 is no limit
    #[arg(long, env = "DELX_UTILITY_QUOTA", default_value_t = 1_000)]
    utility_quota: u32,
    /// In USDC: 0.001 for every utility, tls-inspect=0.002 for one, or several with commas
    #[arg(long, env = "DELX_X402_PRICES", value_parser = prices)]
    x402_prices: Option<Prices>,
    /// The address that is paid
    #[arg(long, env = "DELX_X402_PAY_TO")]
    x402_pay_to: Option<String>,
    /// base or base-sepolia
    #[arg(long, env = "DELX_X402_NETWORK", default_value = "base-sepolia", value_parser = word::<Network>)]
    x402_network: Network,
    /// The facilitator that verifies and settles; DELX_X402_FACILITATOR_TOKEN holds its credential
    #[arg(long, env = "DELX_X402_FACILITATOR_URL")]
    x402_facilitator_url: Option<String>,
}

/// The price of each utility, in millionths of a USDC.
type Prices = BTreeMap<UtilityName, u64>;

/// Parses `DELX_X402_PRICES`. A price for one utility wins over the price for all, and a price of 0 is none.
fn prices(text: &str) -> Result<Prices> {
    let mut items: Vec<_> = text.split(',').filter(|item| !item.trim().is_empty()).collect();
    items.sort_by_key(|item| item.contains('='));
    // A decimal comma would split one price into two items of the list.
    let has_decimal_comma =
        text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    ensure!(
        !has_decimal_comma,
        "write a price with a point, and a space after a comma between two"
    );
    ensure!(
        items.get(1).is_none_or(|second| second.contains('=')),
        "there are two prices for every utility"
    );
    let mut prices = Prices::new();
    for item in items {
        let (names, price) = match item.split_once('=') {
            Some((name, price)) => (vec![name.parse()?], price),
            None => (UtilityName::all(), item),
        };
        let price = millionths(price).with_context(|| {
            format!("{price:?} is not a price such as 0.001, with at most six decimals")
        })?;
        prices.extend(names.into_iter().map(|name| (name, price)));
    }
    prices.retain(|_, price| *price > 0);
    Ok(prices)
}

fn millionths(price: &str) -> Option<u64> {
    let price = price.trim().trim_start_matches('$');
    let (whole, part) = price.split_once('.').unwrap_or((price, ""));
    let is_plain = !price.is_empty() && part.len() <= 6;
    format!("{whole}{part:0<6}").parse().ok().filter(|_| is_plain)
}

fn facilitator_credential() -> Result<Option<Credential>> {
    let names = ["DELX_X402_FACILITATOR_TOKEN", "DELX_X402_CDP_KEY_ID", "DELX_X402_CDP_KEY_SECRET"];
    match names.map(variable) {
        [None, None, None] => Ok(None),
        [Some(token), None, None] => {
            let token = token.trim().to_owned();
            ensure!(
                token.bytes().all(|byte| byte.is_ascii_graphic()),
                "{} must be printable ASCII",
                names[0]
            );
            Ok(Some(Credential::Token(token)))
        }
        [None, Some(id), Some(secret)] => {
            Credential::coinbase(&id, &secret).map(Some).with_context(|| {
                format!("{} must be an Ed25519 key in base64, as Coinbase shows it", names[2])
            })
        }
        _ => bail!("set either {}, or both {} and {}", names[0], names[1], names[2]),
    }
}

impl UtilityOptions {
    pub fn registry(&self) -> Registry {
        if self.utilities { all_tools() } else { protocol_tools() }
    }

    pub fn terms(&self, outbound: &Outbound) -> Result<UtilityTerms> {
        let prices = self.x402_prices.as_ref().filter(|prices| !prices.is_empty());
        let pricing = prices.map(|prices| self.pricing(prices, outbound)).transpose()?;
        Ok(UtilityTerms { daily_quota: NonZeroU32::new(self.utility_quota), pricing })
    }

    fn pricing(&self, prices: &Prices, outbound: &Outbound) -> Result<Pricing> {
        let pay_to = self.x402_pay_to.as_deref().unwrap_or_default().trim();
        ensure!(
            is_evm_address(pay_to),
            "with prices, DELX_X402_PAY_TO must be an address: 0x and 40 hexadecimal digits"
        );
        let url = Url::parse(self.x402_facilitator_url.as_deref().unwrap_or_default()).ok();
        let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
        let url =
            url.context("with prices, DELX_X402_FACILITATOR_URL must be an http or https URL")?;
        let offer = |(name, price): (&UtilityName, &u64)| {
            (*name, Offer::usdc(self.x402_network, *price, pay_to))
        };
        Ok(Pricing {
            facilitator: Facilitator::new(
                outbound.clone(),
                url,
                facilitator_credential()?,
                FACILITATOR_TIMEOUT,
            ),
            offers: prices.iter().map(offer).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prices_are_read_exactly_or_refused() {
        let read = prices("TLS-inspect = $0.25, 0.001, util_jwt_inspect=0,").unwrap();
        let price = |name: &str| read.get(&name.parse().unwrap()).copied();
        assert_eq!(
            ["tls-inspect", "dns-lookup", "jwt-inspect"].map(price),
            [Some(250_000), Some(1_000), None]
        );
        for wrong in [
            "0.0000001",
            "0,001",
            "0,5",
            "1, 2",
            "dns-lookup=0,5",
            "-1",
            "1e3",
            "dns-lookup=",
            "resume_session=1",
        ] {
            assert!(prices(wrong).is_err(), "{wrong}");
        }
    }
}
