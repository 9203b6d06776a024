//! Which addresses may be contacted.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::{IpNet, Ipv4Net, Ipv6Net};

const fn v4(a: u8, b: u8, c: u8, prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, 0), prefix)
}

const fn v6(a: u16, b: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), prefix)
}

const SPECIAL_V4: [Ipv4Net; 16] = [
    v4(0, 0, 0, 8),       // This network
    v4(10, 0, 0, 8),      // Private
    v4(100, 64, 0, 10),   // Carrier-grade NAT
    v4(127, 0, 0, 8),     // Loopback
    v4(169, 254, 0, 16),  // Link-local, where clouds serve instance metadata
    v4(172, 16, 0, 12),   // Private
    v4(192, 0, 0, 24),    // Protocol assignments
    v4(192, 0, 2, 24),    // Documentation
    v4(192, 88, 99, 24),  // 6to4 relays
    v4(192, 168, 0, 16),  // Private
    v4(198, 18, 0, 15),   // Benchmarking
    v4(198, 51, 100, 24), // Documentation
    v4(203, 0, 113, 24),  // Documentation
    v4(224, 0, 0, 4),     // Multicast
    v4(240, 0, 0, 4),     // Reserved, and broadcast
    // Azure's host agent, which has a public-looking address.
    Ipv4Net::new_assert(Ipv4Addr::new(168, 63, 129, 16), 32),
];

/// The range of public IPv6 addresses. Everything outside it is special: loopback, unique local,
/// link-local, multicast and the rest.
const GLOBAL_UNICAST: Ipv6Net = v6(0x2000, 0, 3);

const SPECIAL_V6: [Ipv6Net; 4] = [
    v6(0x2001, 0, 23),     // Protocol assignments, including Teredo
    v6(0x2001, 0xdb8, 32), // Documentation
    v6(0x2002, 0, 16),     // 6to4
    v6(0x3fff, 0, 20),     // Documentation
];

/// On an IPv6-only network every IPv4 site has an address in this range, so such an address is
/// judged by the IPv4 address inside it.
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => !SPECIAL_V4.iter().any(|net| net.contains(&address)),
        IpAddr::V6(address) if NAT64.contains(&address) => {
            let [.., a, b, c, d] = address.octets();
            is_public([a, b, c, d].into())
        }
        IpAddr::V6(address) => {
            GLOBAL_UNICAST.contains(&address)
                && !SPECIAL_V6.iter().any(|net| net.contains(&address))
        }
    }
}

pub(super) fn is_listed(address: IpAddr, allowed: &[IpNet]) -> bool {
    allowed.iter().any(|net| net.contains(&address.to_canonical()))
}

pub(super) fn is_permitted(address: IpAddr, allowed: &[IpNet]) -> bool {
    is_public(address.to_canonical()) || is_listed(address, allowed)
}

#[cfg(test)]
mod tests {
    use url::Host;

    use super::*;

    /// Reads `host` as the host of a URL is read.
    fn permits(host: &str, allowed: &[&str]) -> bool {
        let address = match Host::parse(host).unwrap() {
            Host::Ipv4(address) => address.into(),
            Host::Ipv6(address) => address.into(),
            Host::Domain(name) => panic!("{name} was read as a name"),
        };
        is_permitted(address, &allowed.iter().map(|net| net.parse().unwrap()).collect::<Vec<_>>())
    }

    #[test]
    fn special_addresses_are_refused_in_every_spelling() {
        let hosts = "127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 0x7f.1 １２７.０.０.１ \
            127.0.0.1. %31%32%37.0.0.1 0 10.1.2.3 100.64.0.1 169.254.169.254 172.16.0.0 \
            172.31.255.255 192.0.0.192 192.168.1.1 198.19.0.1 203.0.113.9 224.0.0.1 \
            255.255.255.255 168.63.129.16 [::] [::1] [::ffff:127.0.0.1] [::ffff:a9fe:a9fe] \
            [::127.0.0.1] [::ffff:0:10.0.0.1] [64:ff9b::10.0.0.1] [64:ff9b:1::8.8.8.8] \
            [2002:7f00:1::] [2001::1] [2001:db8::1] [fc00::1] [fd00:ec2::254] [fe80::1] \
            [fec0::1] [ff02::1] [100::1] [3fff::1] [5f00::1]";
        for host in hosts.split_whitespace() {
            assert!(!permits(host, &[]), "{host}");
        }
    }

    #[test]
    fn public_addresses_pass_right_up_to_a_special_range() {
        let hosts = "1.1.1.1 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 198.20.0.0 \
            223.255.255.255 [2606:4700::1] [2001:200::1] [::ffff:8.8.8.8] [64:ff9b::8.8.8.8]";
        for host in hosts.split_whitespace() {
            assert!(permits(host, &[]), "{host}");
        }
    }

    #[test]
    fn an_allowed_range_exempts_only_itself() {
        let allowed = ["10.1.0.0/16", "::1/128"];
        for (host, expected) in [
            ("10.1.2.3", true),
            ("[::ffff:10.1.2.3]", true),
            ("[::1]", true),
            ("10.2.0.1", false),
            ("127.0.0.1", false),
            ("[64:ff9b::10.1.2.3]", false),
        ] {
            assert_eq!(permits(host, &allowed), expected, "{host}");
        }
    }
}
