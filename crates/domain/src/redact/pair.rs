//! A name that may have a secret value. The rules for each syntax that joins the two are methods
//! of it, in files of their own.

use super::judge::{Syntax, is_secret};
use super::names::Name;
use super::place::Place;
use super::value::Value;

/// A name in its surroundings, and the list to which its secrets are added.
pub struct Pair<'a, 'f> {
    pub name: Name<'a>,
    pub place: Place<'a>,
    pub found: &'f mut Vec<&'a str>,
}

impl<'a> Pair<'a, '_> {
    /// Records `value` if it is a secret, and says whether it is.
    pub fn check(&mut self, value: Value<'a>, syntax: Syntax) -> bool {
        // OpenSSL marks a password that is given in place.
        let value = value.without("pass:");
        let is_secret = is_secret(self.name, value.text, syntax);
        if is_secret {
            self.found.push(value.whole());
        }
        is_secret
    }

    /// The same for a value whose ends are already known.
    pub fn check_text(&mut self, text: &'a str, syntax: Syntax) -> bool {
        let is_secret = is_secret(self.name, text, syntax);
        self.found.extend(is_secret.then_some(text));
        is_secret
    }

    pub fn is_flag(&self) -> bool {
        self.name.text.starts_with('-') && !self.name.text.ends_with('.')
    }
}
