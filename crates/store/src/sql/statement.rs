//! The text of a statement.

/// The text of a statement. It can be built only from strings that are part of the program, so no
/// caller's words can reach the database except as parameters.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sql(pub(super) String);

/// Joins pieces of a statement with spaces. Each is a `&'static str` or an [`Sql`].
macro_rules! sql {
    ($first:expr $(, $rest:expr)+ $(,)?) => {
        $crate::sql::Sql::from($first)$(.followed_by($rest))+
    };
}
pub(crate) use sql;

impl Sql {
    pub(crate) fn followed_by(mut self, more: impl Into<Self>) -> Self {
        self.0.push(' ');
        self.0.push_str(&more.into().0);
        self
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&'static str> for Sql {
    fn from(text: &'static str) -> Self {
        Self(text.to_owned())
    }
}
