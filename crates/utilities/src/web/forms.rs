//! Lists a page's forms and their fields.

use schemars::JsonSchema;
use serde::Serialize;

use super::document::Document;
use super::extract::{Extract, extract};
use super::scanner::Tag;
use crate::input::Target;
use crate::lists::Omitted;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_FORMS: usize = 10;
const MAX_INPUTS: usize = 20;
const NAME_CHARS: usize = 100;

/// The utility that lists a page's forms.
pub struct FormsExtract;

// The forms on a page.
#[derive(Serialize, JsonSchema)]
pub struct Forms {
    pub(super) form_count: usize,
    forms: Vec<Form>,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Serialize, JsonSchema)]
struct Form {
    /// Absent when it is not an http or https URL.
    action: Option<String>,
    method: &'static str,
    has_password: bool,
    input_count: usize,
    /// Without their values, which can be tokens.
    inputs: Vec<Control>,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Serialize, JsonSchema)]
struct Control {
    name: Option<String>,
    r#type: String,
    required: bool,
}

impl Control {
    fn of(tag: &Tag) -> Self {
        let kind = match tag.name.as_str() {
            "input" => tag.get("type").unwrap_or("text"),
            "button" => tag.get("type").unwrap_or("submit"),
            other => other,
        };
        Self {
            name: tag.get("name").map(|name| display::line(name, NAME_CHARS)),
            r#type: display::line(kind, NAME_CHARS).to_lowercase(),
            required: tag.get("required").is_some(),
        }
    }
}

impl Form {
    fn of(document: &Document, form: &Tag, controls: &[Tag]) -> Self {
        let action = match form.get("action") {
            None | Some("") => Some(document.url.clone()),
            Some(action) => document.web_url(action),
        };
        // A button with no name sends nothing.
        let inputs =
            controls.iter().filter(|tag| tag.name != "button" || tag.get("name").is_some());
        let mut omitted = Omitted::default();
        Self {
            action: action.as_ref().map(display::url),
            method: ["POST", "DIALOG"]
                .into_iter()
                .find(|it| form.has("method", it))
                .unwrap_or("GET"),
            has_password: controls.iter().any(|control| control.has("type", "password")),
            input_count: inputs.clone().count(),
            inputs: omitted.cap("inputs", MAX_INPUTS, inputs.map(Control::of)),
            omitted,
        }
    }
}

impl Forms {
    pub(super) fn of(document: &Document) -> Self {
        let mut omitted = Omitted::default();
        let listed: Vec<_> = omitted.cap("forms", MAX_FORMS, &document.content.forms);
        let forms = listed.iter().map(|(form, controls)| Form::of(document, form, controls));
        Self { form_count: document.content.forms.len(), forms: forms.collect(), omitted }
    }
}

impl Judgement for Forms {
    fn judgement(&self) -> String {
        let has_login = self.forms.iter().any(|form| form.has_password);
        let login = if has_login { ", and asks for a password" } else { "" };
        format!("The page has {}{login}.", display::count(self.form_count, "form"))
    }
}

impl Utility for FormsExtract {
    type Input = Target;
    type Output = Extract<Forms>;
    const NAME: &'static str = "util_forms_extract";
    const SUMMARY: &'static str =
        "List a page's forms: where each is sent, how, and with which fields.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Self::Output, CheckFailure> {
        extract(outbound, &target, Forms::of).await
    }
}
