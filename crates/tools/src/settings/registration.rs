//! An id that the operator holds for this server in an ERC-8004 identity registry.

use std::str::FromStr;

use serde::Serialize;

/// One entry of the registration file's `registrations`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Registration {
    agent_id: u64,
    agent_registry: String,
}

impl FromStr for Registration {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_address = |it: &str| {
            it.strip_prefix("0x").is_some_and(|it| hex::decode(it).is_ok_and(|it| it.len() == 20))
        };
        match text.trim().split(':').collect::<Vec<_>>()[..] {
            ["eip155", chain, address, id]
                if let (Ok(chain), Ok(agent_id), true) =
                    (chain.parse::<u64>(), id.parse(), is_address(address)) =>
            {
                Ok(Self { agent_id, agent_registry: format!("eip155:{chain}:{address}") })
            }
            _ => Err("write it as eip155:CHAIN_ID:REGISTRY_ADDRESS:AGENT_ID"),
        }
    }
}
