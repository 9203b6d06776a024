//! The payment networks that delx knows by name.

/// Each network's CAIP-2 id, which version 2 uses, and its name in version 1.
pub(crate) const NAMED_NETWORKS: [(&str, &str); 2] =
    [("eip155:8453", "base"), ("eip155:84532", "base-sepolia")];

/// The networks on which a price in USDC can be asked.
#[derive(Clone, Copy, Debug, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Network {
    Base,
    BaseSepolia,
}

pub fn is_evm_address(text: &str) -> bool {
    let digits = text.strip_prefix("0x").unwrap_or_default();
    digits.len() == 40 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}
