//! The prefixes by which issuers mark their tokens.
//!
//! Most are from the default rules of Betterleaks 1.6.1 (<https://github.com/betterleaks/betterleaks>),
//! which continues Gitleaks. Lengths are often lower than there, so that a token that was cut short
//! is still found. A prefix that is also an ordinary word or abbreviation is left out.

use Alphabet::{Base64, Dotted, Hex, Upper, Url, Word};

/// The characters that follow a prefix.
#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    Hex,
    /// Capitals and digits.
    Upper,
    /// Letters, digits and `_`.
    Word,
    /// Letters, digits, `_` and `-`.
    Url,
    /// Letters, digits, `_`, `-` and `.`.
    Dotted,
    /// Both alphabets of base64, with padding.
    Base64,
}

impl Alphabet {
    pub fn has(self, c: char) -> bool {
        match self {
            Hex => c.is_ascii_hexdigit(),
            Upper => c.is_ascii_uppercase() || c.is_ascii_digit(),
            Word => c.is_ascii_alphanumeric() || c == '_',
            Url => Word.has(c) || c == '-',
            Dotted => Url.has(c) || c == '.',
            Base64 => Url.has(c) || matches!(c, '+' | '/' | '='),
        }
    }
}

/// Each prefix, with the alphabet and the least length of what follows it. The order is that of
/// their bytes, for a binary search.
#[rustfmt::skip]
pub const PREFIXES: &[(&str, Alphabet, usize)] = &[
    ("ABIA", Upper, 16), ("ABSK", Base64, 80), ("ACCA", Upper, 16), ("AGE-SECRET-KEY-1", Upper, 40),
    ("AIK_CI_", Word, 20), ("AIK_SECRET_", Word, 30), ("AIza", Url, 16), ("AKCp", Word, 30),
    ("AKIA", Upper, 16), ("API-", Upper, 26), ("ASIA", Upper, 16), ("ATATT3", Base64, 40),
    ("ATCTT3", Base64, 40), ("CCDB1_", Word, 30), ("CLOJARS_", Word, 30), ("EAAA", Url, 50),
    ("EAAC", Word, 60), ("EAAM", Word, 60), ("EZAK", Word, 30), ("EZTK", Word, 30),
    ("FLWSECK-", Url, 20), ("FLWSECK_TEST-", Url, 20), ("GOCSPX-", Url, 16), ("GR1348941", Url, 16),
    ("HRKU-", Url, 30), ("IQoJb3JpZ2lu", Base64, 80), ("LTAI", Word, 16), ("PMAK-", Url, 30),
    ("SG.", Dotted, 33), ("SK", Hex, 32), ("api_org_", Word, 30), ("apk_user_", Base64, 40),
    ("atlasv1.", Url, 30), ("bedrock-api-key-", Base64, 40), ("cmVmd", Word, 30),
    ("cnvca", Url, 30), ("cog_", Word, 30), ("csk-", Word, 30), ("dapi", Hex, 32),
    ("dckr_oat_", Url, 20), ("dckr_pat_", Url, 20), ("ddp_", Word, 30), ("delx_agent_", Word, 16),
    ("delx_key_", Word, 16), ("doo_v1_", Word, 16), ("dop_v1_", Word, 16), ("dor_v1_", Word, 16),
    ("dp.ct.", Word, 30), ("dp.pt.", Word, 30), ("dp.sa.", Word, 30), ("dp.st.", Dotted, 30),
    ("dt0c01.", Dotted, 33), ("duffel_live_", Url, 30), ("duffel_test_", Url, 30),
    ("essu_", Base64, 40), ("eyJ0eXAi", Dotted, 33), ("eyJhbGci", Dotted, 33),
    ("eyJrIjoi", Base64, 40), ("eyJraWQi", Dotted, 33), ("figd_", Url, 30), ("fio-u-", Url, 30),
    ("fm2_", Base64, 40), ("gho_", Word, 16), ("ghp_", Word, 16), ("ghr_", Word, 16),
    ("ghs_", Word, 16), ("ghu_", Word, 16), ("github_pat_", Word, 16), ("glagent-", Url, 16),
    ("glc_", Base64, 40), ("glcbt-", Url, 16), ("gldt-", Url, 16), ("glffct-", Url, 16),
    ("glft-", Url, 16), ("glimt-", Url, 16), ("gloas-", Url, 16), ("glpat-", Dotted, 16),
    ("glptt-", Url, 16), ("glrt-", Dotted, 16), ("glsa_", Word, 30), ("glsoat-", Url, 16),
    ("gsk_", Word, 30), ("hf_", Word, 30), ("hvb.", Url, 22), ("hvr.", Url, 22), ("hvs.", Url, 22),
    ("ico-", Word, 30), ("lin_api_", Word, 30), ("mdb_sa_sk_", Url, 30), ("npm_", Word, 30),
    ("ntn_", Word, 30), ("nvapi-", Url, 30), ("ops_eyJ", Base64, 40), ("p8e-", Word, 30),
    ("phx_", Word, 30), ("pnu_", Word, 30), ("pplx-", Url, 20), ("pscale_oauth_", Url, 30),
    ("pscale_pw_", Url, 30), ("pscale_tkn_", Url, 30), ("pul-", Hex, 32), ("pypi-Ag", Url, 16),
    ("r8_", Word, 30), ("rdme_", Word, 30), ("rk_live_", Word, 16), ("rk_prod_", Word, 16),
    ("rk_test_", Word, 16), ("rubygems_", Hex, 32), ("s-s4t2af-", Hex, 32), ("s-s4t2ud-", Hex, 32),
    ("sb_secret_", Url, 20), ("sbp_", Word, 30), ("sgp_", Word, 30), ("sha256~", Url, 30),
    ("shippo_live_", Hex, 32), ("shippo_test_", Hex, 32), ("shpat_", Hex, 32), ("shpca_", Hex, 32),
    ("shppa_", Hex, 32), ("shpss_", Hex, 32), ("sk-", Url, 20), ("sk_live_", Word, 16),
    ("sk_prod_", Word, 16), ("sk_test_", Word, 16), ("sm_aat_", Word, 16), ("sm_pat_", Word, 16),
    ("sm_sat_", Word, 16), ("sntrys_", Base64, 40), ("sntryu_", Hex, 32), ("sq0atp-", Url, 20),
    ("sq0csp-", Url, 20), ("tgp_v1_", Url, 30), ("tk-us-", Url, 30), ("tskey-", Url, 20),
    ("ucat_", Word, 20), ("vca_", Url, 30), ("vci_", Url, 30), ("vck_", Url, 30), ("vcp_", Url, 30),
    ("vcr_", Url, 30), ("wandb_v1_", Word, 30), ("whsec_", Base64, 16), ("xai-", Url, 20),
    ("xapp-", Url, 16), ("xkeysib-", Url, 30), ("xoxa-", Url, 16), ("xoxb-", Url, 16),
    ("xoxc-", Url, 16), ("xoxd-", Base64, 40), ("xoxe-", Url, 16), ("xoxo-", Url, 16),
    ("xoxp-", Url, 16), ("xoxr-", Url, 16), ("xoxs-", Url, 16), ("ya29.", Dotted, 16),
];

#[cfg(test)]
mod tests {
    use super::PREFIXES;

    #[test]
    fn the_table_is_sorted() {
        assert!(PREFIXES.is_sorted_by_key(|(prefix, ..)| prefix));
    }
}
