//! Values on their way into and out of either database.

use std::fmt::Display;
use std::str::FromStr;

use delx_domain::{
    AgentId, DeliveryId, Fingerprint, FleetId, IncidentId, SessionId, StreamId, StreamKey,
    Timestamp, WebhookId,
};
use rusqlite::types::{ToSql, ToSqlOutput, Value};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::{Decode, Postgres, Row as _, Type};

use crate::{Result, StoreError};

/// A null keeps its type, which Postgres needs.
#[derive(Clone)]
pub(crate) enum Param {
    Int(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

macro_rules! params {
    ($($value:expr),* $(,)?) => { vec![$($crate::db::Param::from($value)),*] };
}
pub(crate) use params;

macro_rules! bindable {
    ($($type:ty => $variant:ident($convert:expr),)*) => {$(
        impl From<$type> for Param {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$type>> for Param {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map($convert))
            }
        }
    )*};
}

bindable! {
    i64 => Int(|int| int),
    FleetId => Int(|fleet| fleet.0),
    Timestamp => Int(Timestamp::millis),
    String => Text(|text| text),
    &str => Text(str::to_owned),
    &AgentId => Text(|agent| agent.folded().to_owned()),
    &Fingerprint => Text(Fingerprint::to_string),
    SessionId => Text(|id| id.to_string()),
    IncidentId => Text(|id| id.to_string()),
    StreamId => Text(|id| id.to_string()),
    WebhookId => Text(|id| id.to_string()),
    DeliveryId => Text(|id| id.to_string()),
    Vec<u8> => Bytes(|bytes| bytes),
    [u8; 16] => Bytes(Vec::from),
    [u8; 32] => Bytes(Vec::from),
}

/// An agent, a session or an incident as MessagePack, a third the size of its JSON. Nearly every
/// call reads and writes all three.
///
/// Fields are known by their place, so none may be skipped, and any change to them needs a new
/// projection version.
pub(crate) fn pack(state: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(768);
    rmp_serde::encode::write(&mut bytes, state).map_err(StoreError::corrupt)?;
    Ok(bytes)
}

impl ToSql for Param {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Int(value) => value.to_sql(),
            Self::Text(value) => value.to_sql(),
            Self::Bytes(value) => value.to_sql(),
        }
    }
}

/// A type that both databases can return.
pub(crate) trait Column<'r>: Decode<'r, Postgres> + Type<Postgres> {
    /// `None` for a value of another type.
    fn of_sqlite(value: &'r Value) -> Option<Self>;
}

macro_rules! readable {
    ($($type:ty => $variant:ident($convert:expr),)*) => {$(
        impl<'r> Column<'r> for $type {
            fn of_sqlite(value: &'r Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some($convert(inner)) } else { None }
            }
        }
    )*};
}

readable! {
    i64 => Integer(i64::clone),
    bool => Integer(|int: &i64| *int != 0),
    String => Text(String::clone),
    &'r str => Text(String::as_str),
    &'r [u8] => Blob(Vec::as_slice),
}

impl<'r, T: Column<'r>> Column<'r> for Option<T> {
    fn of_sqlite(value: &'r Value) -> Option<Self> {
        if *value == Value::Null { Some(None) } else { T::of_sqlite(value).map(Some) }
    }
}

pub(crate) enum Row {
    Postgres(PgRow),
    Sqlite(Vec<Value>),
}

impl Row {
    pub(crate) fn get<'r, T: Column<'r>>(&'r self, index: usize) -> Result<T> {
        match self {
            Self::Postgres(row) => Ok(row.try_get(index)?),
            Self::Sqlite(row) => row.get(index).and_then(T::of_sqlite).ok_or_else(|| {
                StoreError::corrupt(format_args!("column {index} is not of its type"))
            }),
        }
    }

    pub(crate) fn width(&self) -> usize {
        match self {
            Self::Postgres(row) => row.len(),
            Self::Sqlite(row) => row.len(),
        }
    }

    pub(crate) fn parse<T: FromStr<Err: Display>>(&self, index: usize) -> Result<T> {
        self.get::<&str>(index)?.parse().map_err(StoreError::corrupt)
    }

    pub(crate) fn json<T: DeserializeOwned>(&self, index: usize) -> Result<T> {
        Ok(serde_json::from_str(self.get(index)?)?)
    }

    /// The reverse of [`pack`].
    pub(crate) fn unpack<T: DeserializeOwned>(&self, index: usize) -> Result<T> {
        // The cause may quote an agent's text, which must not reach a log.
        rmp_serde::from_slice(self.get(index)?).map_err(|_| StoreError::corrupt("a packed state"))
    }

    pub(crate) fn bytes<const N: usize>(&self, index: usize) -> Result<[u8; N]> {
        self.get::<&[u8]>(index)?.try_into().map_err(StoreError::corrupt)
    }

    /// From a row that starts `fleet, agent`.
    pub(crate) fn stream_key(&self) -> Result<StreamKey> {
        Ok(StreamKey { fleet: FleetId(self.get(0)?), agent: self.parse(1)? })
    }

    pub(crate) fn index(&self, index: usize) -> Result<usize> {
        self.get::<i64>(index)?.try_into().map_err(StoreError::corrupt)
    }

    pub(crate) fn time(&self, index: usize) -> Result<Timestamp> {
        self.get(index).map(Timestamp::from_millis)
    }

    /// What `read` gives for this column, unless the column is null.
    pub(crate) fn optional<T>(
        &self,
        index: usize,
        read: fn(&Self, usize) -> Result<T>,
    ) -> Result<Option<T>> {
        use sqlx::ValueRef;
        let is_null = match self {
            Self::Postgres(row) => row.try_get_raw(index)?.is_null(),
            Self::Sqlite(row) => row.get(index) == Some(&Value::Null),
        };
        if is_null { Ok(None) } else { read(self, index).map(Some) }
    }
}
