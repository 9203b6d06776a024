from langchain_core.messages import SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from scenario import APOLOGY, INSTRUCTIONS, TOOLS

from delx.langgraph import DelxCallbacks, with_notices

from . import langchain


class Driver(langchain.Driver):
    source = "langgraph"

    def __init__(self, options, tools=TOOLS, name="sales", forgiving=True, handled=False):
        tool_node = ToolNode(tools, handle_tool_errors=APOLOGY if forgiving else handled)
        model = langchain.ScriptedModel().bind_tools(tool_node.tools_by_name.values())
        if options is not None:
            model = with_notices(model)

        def call_model(state):
            return {"messages": model.invoke([SystemMessage(INSTRUCTIONS), *state["messages"]])}

        builder = StateGraph(MessagesState)
        builder.add_node("model", call_model)
        builder.add_node("tools", tool_node)
        builder.add_edge(START, "model")
        builder.add_conditional_edges("model", tools_condition)
        builder.add_edge("tools", "model")
        self.graph = builder.compile(InMemorySaver(), name=name)
        if options is not None:
            self.graph = self.graph.with_config(callbacks=[DelxCallbacks(**options)])
