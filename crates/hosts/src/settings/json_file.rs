//! Editing a JSON settings file in place: its comments, order and layout stay as they are.

use anyhow::{Context, Result, ensure};
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObject, CstRootNode};
use serde_json::{Value, json};

const SERVER: &str = "delx";

/// A parsed settings file, which may have comments and trailing commas.
pub(crate) struct JsonFile {
    root: CstRootNode,
    original: String,
}

fn to_cst(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(to_cst).collect()),
        Value::Object(members) => CstInputValue::Object(
            members.iter().map(|(key, value)| (key.clone(), to_cst(value))).collect(),
        ),
    }
}

/// Removes a member that holds nothing, not even a comment.
fn prune(parent: &CstObject, name: &str) {
    let is_empty = |text: String| text.chars().all(|c| c.is_whitespace() || "[]{}".contains(c));
    if let Some(member) = parent
        .get(name)
        .filter(|member| member.value().is_some_and(|value| is_empty(value.to_string())))
    {
        member.remove();
    }
}

impl JsonFile {
    pub fn parse(text: &str) -> Result<Self> {
        // These options accept what the hosts accept, and no more.
        let options = ParseOptions {
            allow_loose_object_property_names: false,
            allow_missing_commas: false,
            allow_single_quoted_strings: false,
            ..ParseOptions::default()
        };
        let root = CstRootNode::parse(text, &options).context("it is not valid JSON")?;
        ensure!(root.value().is_none() || root.object_value().is_some(), "it is not a JSON object");
        Ok(Self { root, original: text.to_owned() })
    }

    /// The file's text, which is empty when an edit has removed all its settings.
    pub fn text(&self) -> String {
        let text = self.root.to_string();
        let bare: String = text.split_whitespace().collect();
        if text != self.original && matches!(bare.as_str(), "{}" | r#"{"version":1}"#) {
            String::new()
        } else {
            text
        }
    }

    pub fn value(&self) -> Option<Value> {
        self.root.to_serde_value()
    }

    fn table(&self, name: &str) -> Result<CstObject> {
        self.root
            .object_value_or_set()
            .object_value_or_create(name)
            .with_context(|| format!("its {name} is not an object"))
    }

    pub fn ensure_version(&self) {
        let top = self.root.object_value_or_set();
        if top.get("version").is_none() {
            top.append("version", to_cst(&1.into()));
        }
    }

    /// Gives delx's server the command of `entry` and whatever else of it is missing, or removes the
    /// server. What the user has changed stays.
    pub fn set_server(&self, table: &str, entry: Option<Value>) -> Result<()> {
        let Some(Value::Object(entry)) = entry else {
            if let Some(top) = self.root.object_value()
                && let Some(server) =
                    top.object_value(table).and_then(|servers| servers.get(SERVER))
                && server.object_value().is_some_and(|entry| entry.get("command").is_some())
            {
                server.remove();
                prune(&top, table);
            }
            return Ok(());
        };
        let server = self
            .table(table)?
            .object_value_or_create(SERVER)
            .context("its delx server is not an object")?;
        ensure!(
            ["url", "httpUrl"].iter().all(|key| server.get(key).is_none()),
            "it has a delx server with a URL; rename or remove that first"
        );
        // A command whose first argument is not `mcp` is the user's own wrapper around delx.
        let arguments = server.get("args").and_then(|member| member.to_serde_value());
        let is_wrapped = arguments.is_some_and(|arguments| arguments[0] != "mcp");
        for (key, value) in &entry {
            let Some(member) = server.get(key) else {
                server.append(key, to_cst(value));
                continue;
            };
            let present = member.to_serde_value().unwrap_or_default();
            if present != *value
                && (key == "command" && !is_wrapped || key == "args" && present == json!(["mcp"]))
            {
                member.set_value(to_cst(value));
            } else if let (Some(object), Value::Object(wanted)) = (member.object_value(), value) {
                for (name, value) in wanted.iter().filter(|(name, _)| object.get(name).is_none()) {
                    object.append(name, to_cst(value));
                }
            }
        }
        Ok(())
    }

    /// Adds `items` to the list at `path`, or takes them out of it. Its other items stay.
    pub fn set_items(&self, path: &[&str], items: &[String], are_wanted: bool) -> Result<()> {
        let Some((name, parents)) = path.split_last() else { return Ok(()) };
        let text_of = |item: &CstNode| item.as_string_lit()?.decoded_value().ok();
        if are_wanted {
            let not_a_list = || format!("its {} is not a list", path.join("."));
            let top = self.root.object_value_or_set();
            let parent = parents.iter().try_fold(top, |up, name| up.object_value_or_create(name));
            let list =
                parent.and_then(|up| up.array_value_or_create(name)).with_context(not_a_list)?;
            let present: Vec<_> = list.elements().iter().filter_map(text_of).collect();
            for item in items.iter().filter(|item| !present.contains(item)) {
                list.ensure_multiline();
                list.append(CstInputValue::String(item.clone()));
            }
            return Ok(());
        }
        let objects =
            std::iter::successors(self.root.object_value().map(|top| (0, top)), |(depth, up)| {
                Some((depth + 1, up.object_value(parents.get(*depth)?)?))
            });
        let objects: Vec<_> = objects.map(|(_, object)| object).collect();
        let list = objects.get(parents.len()).and_then(|parent| parent.array_value(name));
        let mut ours = list.map(|list| list.elements()).unwrap_or_default();
        ours.retain(|item| text_of(item).is_some_and(|text| items.contains(&text)));
        if !ours.is_empty() {
            ours.into_iter().for_each(CstNode::remove);
            objects.iter().zip(path).rev().for_each(|(object, name)| prune(object, name));
        }
        Ok(())
    }

    /// Leaves an event with exactly one delx hook, whose command and entry are `wanted`, or with none.
    pub fn set_hook(
        &self,
        event: &str,
        wanted: Option<(&str, Value)>,
        is_ours: &dyn Fn(&str) -> bool,
    ) -> Result<()> {
        let Some((command, entry)) = wanted else {
            if let Some(top) = self.root.object_value()
                && let Some(hooks) = top.object_value("hooks")
                && hooks.array_value(event).is_some_and(|entries| remove_hooks(&entries, is_ours))
            {
                prune(&hooks, event);
                prune(&top, "hooks");
            }
            return Ok(());
        };
        let entries = self
            .table("hooks")?
            .array_value_or_create(event)
            .with_context(|| format!("its {event} is not a list"))?;
        remove_hooks(&entries, &|other| is_ours(other) && other != command);
        // An entry that differs only in having no matcher yet is replaced.
        let mut unmatched = entry.clone();
        if unmatched.as_object_mut().and_then(|entry| entry.remove("matcher")).is_some() {
            let is_stale = |other: &CstNode| other.to_serde_value().as_ref() == Some(&unmatched);
            entries.elements().into_iter().filter(is_stale).for_each(CstNode::remove);
        }
        // A hook that the user wrapped in a command of their own counts as installed.
        let call = command.rfind(" hook ").map_or(command, |start| &command[start..]);
        if !entries.to_serde_value().unwrap_or_default().to_string().contains(call) {
            entries.append(to_cst(&entry));
        }
        Ok(())
    }
}

/// Removes the hooks whose command matches, also inside groups, and any group that this empties.
/// Returns whether it removed any.
fn remove_hooks(entries: &CstArray, matches: &dyn Fn(&str) -> bool) -> bool {
    let mut removed = false;
    for entry in entries.elements().into_iter().filter_map(|entry| entry.as_object()) {
        let command = entry.get("command").and_then(|command| command.to_serde_value());
        let is_match = command.as_ref().and_then(Value::as_str).is_some_and(matches);
        let emptied = entry
            .array_value("hooks")
            .filter(|group| remove_hooks(group, matches))
            .map(|group| group.elements().is_empty());
        removed |= is_match || emptied.is_some();
        if is_match || emptied == Some(true) {
            entry.remove();
        }
    }
    removed
}
