//! Answers each MCP method for rmcp, from the tool registry.

use std::sync::Arc;

use axum::http::request::Parts;
use delx_tools::{
    Arguments, Entry, ErrorKind, Listing, RequestContext, Service, Tier, ToolError, object,
};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, CustomRequest,
    CustomResult, ErrorCode, GetPromptRequestParams, GetPromptResponse, Implementation,
    InitializeResult, ListPromptsResult, ListResourcesResult, ListToolsResult,
    PaginatedRequestParams, ReadResourceRequestParams, ReadResourceResponse, ServerCapabilities,
    Tool,
};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::{Value, json};

use super::{prompts, resources};
use crate::about::VERSION;
use crate::catalog;
use crate::tool_result::ToolResult;

/// The internal name of `tools/list` in a revision before 2026-07-28. Such a request may carry
/// Delx's own options, which do not fit rmcp's types, so it is passed through as a custom method.
pub(super) const LIST_WITH_OPTIONS: &str = "delx/tools/list";

/// What the handler needs of a request and rmcp's types cannot carry. It travels in the request's
/// extensions.
pub(super) struct Forwarded {
    pub context: RequestContext,
    /// The tier of tools to list.
    pub tier: Tier,
    /// The arguments of a `tools/call`, which have been taken out of the message.
    pub arguments: Arguments,
    /// Whether the message names its revision in `_meta`, as it does from 2026-07-28 on.
    pub is_current_revision: bool,
}

/// The server's implementation of rmcp's [`ServerHandler`].
#[derive(Clone)]
pub(super) struct Handler {
    pub service: Service,
}

type RmcpContext = rmcp::service::RequestContext<RoleServer>;
type Result<T> = std::result::Result<T, ErrorData>;

fn forwarded(rmcp_context: &RmcpContext) -> Result<&Forwarded> {
    let found = rmcp_context
        .extensions
        .get::<Parts>()
        .and_then(|parts| parts.extensions.get::<Arc<Forwarded>>());
    found
        .map(Arc::as_ref)
        .ok_or_else(|| ErrorData::internal_error("the request lost its context", None))
}

fn invalid_params(error: ToolError) -> ErrorData {
    ErrorData::invalid_params(error.to_string(), Some(error.to_json().into()))
}

fn describe(service: &Service, entry: &Entry, listing: Listing) -> Tool {
    let mut tool =
        Tool::new(entry.spec.name, entry.spec.summary, entry.listed_input_schema(listing));
    tool.output_schema = listing.has_output_schemas().then(|| entry.output_schema().clone());
    tool.annotations = serde_json::from_value(entry.annotations(service).into()).ok();
    tool
}

impl Handler {
    async fn listing(&self, Forwarded { context, tier, .. }: &Forwarded) -> Listing {
        Listing { tier: *tier, knows_agent: self.service.access().knows_agent(context).await }
    }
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
            .with_instructions(prompts::INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        rmcp_context: RmcpContext,
    ) -> Result<ListToolsResult> {
        let listing = self.listing(forwarded(&rmcp_context)?).await;
        let tools = self.service.registry().list(listing.tier);
        Ok(ListToolsResult::with_all_items(
            tools.map(|entry| describe(&self.service, entry, listing)).collect(),
        ))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        rmcp_context: RmcpContext,
    ) -> Result<CallToolResponse> {
        let Forwarded { context, arguments, is_current_revision, .. } = forwarded(&rmcp_context)?;
        // rmcp goes on with a call whose client has hung up, which would then seem to have got its reply.
        let call = self.service.call(context, &request.name, arguments.clone());
        let rendered = rmcp_context.ct.run_until_cancelled(call).await;
        let rendered =
            rendered.ok_or_else(|| ErrorData::internal_error("the call was cancelled", None))?;
        // From revision 2026-07-28 on, an unknown tool is a protocol error. Clients of earlier
        // revisions expect a tool error.
        if *is_current_revision && rendered.error == Some(ErrorKind::UnknownTool) {
            self.service
                .registry()
                .find_for(context.tier, &request.name)
                .map_err(invalid_params)?;
        }
        let mut result = CallToolResult::success(vec![ContentBlock::text(rendered.text)]);
        result.is_error = Some(rendered.error.is_some());
        result.structured_content = Some(rendered.output.into());
        Ok(result.into())
    }

    async fn on_custom_request(
        &self,
        request: CustomRequest,
        rmcp_context: RmcpContext,
    ) -> Result<CustomResult> {
        let forwarded @ Forwarded { context, .. } = forwarded(&rmcp_context)?;
        let params = request.params.map(object).unwrap_or_default();
        let result = match request.method.as_str() {
            LIST_WITH_OPTIONS => {
                catalog::list_tools(&self.service, self.listing(forwarded).await, &params)
            }
            "tools/schema" => {
                let name = params.get("tool_name").or(params.get("name")).and_then(Value::as_str);
                catalog::describe_tool(&self.service, name.unwrap_or_default())
            }
            "tools/batch" => self.service.call_batch(context, &params).await.map(|batch| {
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
        result.map(CustomResult).map_err(invalid_params)
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        rmcp_context: RmcpContext,
    ) -> Result<ListPromptsResult> {
        Ok(ListPromptsResult::with_all_items(prompts::list(forwarded(&rmcp_context)?.tier)))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: RmcpContext,
    ) -> Result<GetPromptResponse> {
        prompts::get(&request.name, &request.arguments.unwrap_or_default()).map(Into::into)
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RmcpContext,
    ) -> Result<ListResourcesResult> {
        Ok(ListResourcesResult::with_all_items(resources::list()))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: RmcpContext,
    ) -> Result<ReadResourceResponse> {
        resources::read(&self.service, &request.uri).map(Into::into)
    }
}
