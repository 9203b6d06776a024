//! MCP's methods, answered from the registry.

use std::sync::Arc;

use axum::http::request::Parts;
use delx_tools::{Arguments, Entry, ErrorKind, RequestContext, Service, Tier, ToolError, object};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, CustomRequest,
    CustomResult, ErrorCode, GetPromptRequestParams, GetPromptResponse, Implementation,
    InitializeResult, ListPromptsResult, ListResourcesResult, ListToolsResult,
    PaginatedRequestParams, ReadResourceRequestParams, ReadResourceResponse, ServerCapabilities,
    Tool,
};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::{Value, json};

use super::guides;
use crate::catalog::ToolResult;
use crate::{VERSION, catalog};

/// `tools/list` from before 2026-07-28 is renamed so, since its Delx options do not fit rmcp's types.
pub(super) const OLD_STYLE_LIST: &str = "delx/tools/list";

/// What the front layer passes around rmcp.
pub(super) struct Forwarded {
    pub visitor: RequestContext,
    pub tier: Tier,
    pub arguments: Arguments,
    pub is_new_style: bool,
}

#[derive(Clone)]
pub(super) struct Handler {
    pub service: Service,
}

type Context = rmcp::service::RequestContext<RoleServer>;
type Result<T> = std::result::Result<T, ErrorData>;

fn forwarded(context: &Context) -> Result<&Forwarded> {
    let found = context
        .extensions
        .get::<Parts>()
        .and_then(|parts| parts.extensions.get::<Arc<Forwarded>>());
    found
        .map(Arc::as_ref)
        .ok_or_else(|| ErrorData::internal_error("the request lost its context", None))
}

fn invalid(error: ToolError) -> ErrorData {
    ErrorData::invalid_params(error.to_string(), Some(error.to_json().into()))
}

fn describe(entry: &Entry) -> Tool {
    let mut tool = Tool::new(entry.spec.name, entry.spec.summary, entry.input_schema().clone());
    tool.output_schema = Some(entry.output_schema().clone());
    tool.annotations = serde_json::from_value(entry.annotations().into()).ok();
    tool
}

impl ServerHandler for Handler {
    fn get_info(&self) -> InitializeResult {
        let capabilities = ServerCapabilities::builder()
            .enable_prompts()
            .enable_resources()
            .enable_tools()
            .build();
        InitializeResult::new(capabilities)
            .with_server_info(Implementation::new("delx", VERSION))
            .with_instructions(guides::INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: Context,
    ) -> Result<ListToolsResult> {
        let tools = self.service.registry().list(forwarded(&context)?.tier);
        Ok(ListToolsResult::with_all_items(tools.map(describe).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: Context,
    ) -> Result<CallToolResponse> {
        let Forwarded { visitor, arguments, is_new_style, .. } = forwarded(&context)?;
        let rendered = self.service.call(visitor, &request.name, arguments.clone()).await;
        // Since 2026-07-28 an unknown name is a protocol error. Older clients expect a tool's.
        if *is_new_style && rendered.error == Some(ErrorKind::UnknownTool) {
            self.service.registry().find(&request.name).map_err(invalid)?;
        }
        let mut result = CallToolResult::success(vec![ContentBlock::text(rendered.text)]);
        result.is_error = Some(rendered.error.is_some());
        result.structured_content = Some(rendered.output.into());
        Ok(result.into())
    }

    async fn on_custom_request(
        &self,
        request: CustomRequest,
        context: Context,
    ) -> Result<CustomResult> {
        let Forwarded { visitor, tier, .. } = forwarded(&context)?;
        let params = request.params.map(object).unwrap_or_default();
        let result = match request.method.as_str() {
            OLD_STYLE_LIST => catalog::listing(&self.service, *tier, &params),
            "tools/schema" => {
                let name = params.get("tool_name").or(params.get("name")).and_then(Value::as_str);
                catalog::schema_of(&self.service, name.unwrap_or_default())
            }
            "tools/batch" => self.service.call_batch(visitor, &params).await.map(|batch| {
                let digest = batch.summary();
                let steps = batch.steps.into_iter().enumerate();
                let results = steps.map(|(index, step)| {
                    json!({
                        "index": index,
                        "name": step.name,
                        "result": ToolResult::from(&step.result),
                    })
                });
                json!({"results": results.collect::<Value>(), "digest": digest})
            }),
            // rmcp sends a known method here too, when its params do not parse.
            "tools/call" | "prompts/get" | "resources/read" => {
                return Err(ErrorData::invalid_params(
                    format!("The params of {} are malformed.", request.method),
                    None,
                ));
            }
            _ => {
                return Err(ErrorData::new(
                    ErrorCode::METHOD_NOT_FOUND,
                    "There is no such method.",
                    None,
                ));
            }
        };
        result.map(CustomResult).map_err(invalid)
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        _: Context,
    ) -> Result<ListPromptsResult> {
        Ok(ListPromptsResult::with_all_items(guides::prompts()))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: Context,
    ) -> Result<GetPromptResponse> {
        guides::prompt(&request.name, &request.arguments.unwrap_or_default()).map(Into::into)
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        _: Context,
    ) -> Result<ListResourcesResult> {
        Ok(ListResourcesResult::with_all_items(guides::resources()))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: Context,
    ) -> Result<ReadResourceResponse> {
        guides::resource(&self.service, &request.uri).map(Into::into)
    }
}
