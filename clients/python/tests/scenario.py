"""The tools and the scripted model that every framework's tests share."""

import uuid
from dataclasses import dataclass, field

# Long enough that a busy machine does not make a working server look dead.
PATIENT = 30
INSTRUCTIONS = "You keep the sales records."
STAGE_ERROR = "stage must be one of closed_won, closed_lost"
# What the application tells the model of any exception, so that delx cannot get it from there.
APOLOGY = "That did not work."
FIX = "called `update_deal` with another `stage`"


def update_deal(deal: str, stage: str) -> dict:
    """Moves a deal to a stage."""
    if stage not in ("closed_won", "closed_lost"):
        raise ValueError(STAGE_ERROR)
    return {"deal": deal, "stage": stage}


def charge_card(customer: str, cents: int) -> str:
    """Charges a customer's card."""
    raise TimeoutError("the request timed out after 30s")


def move_deal(deal: str, stage: str) -> dict:
    """Moves a deal to a stage, and returns its error as a value."""
    return {"deal": deal} if stage == "closed_won" else {"error": STAGE_ERROR}


TOOLS = [update_deal, charge_card, move_deal]


@dataclass
class Call:
    tool: str
    arguments: dict
    id: str = field(default_factory=lambda: f"call_{uuid.uuid4().hex[:8]}")


def wrong_stage():
    return Call("update_deal", {"deal": "d1", "stage": "won"})


def right_stage():
    return Call("update_deal", {"deal": "d1", "stage": "closed_won"})


def charge():
    return Call("charge_card", {"customer": "c1", "cents": 500})


@dataclass
class Request:
    """What a model was sent."""

    instructions: str
    results: list[str]
    tools: list[str]


class Script:
    """A model's part in one run. Each turn is a call, or a list of calls made in parallel.

    A model finds its script by the run's prompt, so that concurrent runs can share one model.
    """

    def __init__(self, *turns):
        self.prompt = f"task {uuid.uuid4()}"
        self.requests = []
        self._turns = [turn if isinstance(turn, list) else [turn] for turn in turns]
        _scripts[self.prompt] = self


_scripts = {}


def next_calls(prompt, request):
    """Records a request to the model, and returns the calls it makes. With none, it is done."""
    script = _scripts[prompt]
    script.requests.append(request)
    return script._turns.pop(0) if script._turns else []


@dataclass
class Outcome:
    """What the application has after a run."""

    answer: str
    results: list[str]
    history: str
