import os

from a2a.types import AgentCapabilities, AgentCard, AgentSkill

card = AgentCard(
    name="billing-agent",
    description="Refunds orders and exports the ledger.",
    url=f"https://{os.environ['HOST']}/a2a",
    version="1.4.2",
    capabilities=AgentCapabilities(streaming=False),
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    security_schemes={"bearer": {"type": "http", "scheme": "bearer"}},
    security=[{"bearer": []}],
    skills=[
        AgentSkill(id="refund", name="Refund", description="Refunds one paid order.", tags=["orders"]),
    ],
)
