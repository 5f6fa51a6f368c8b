// A small Python agent, whose skills are in a module of their own.

export const pythonSkill = (id, tags = [id]) => `    AgentSkill(
        id="${id}",
        name="${id}",
        description="Does the work called ${id} for one order and answers with its outcome.",
        tags=${JSON.stringify(tags)},
    ),
`;

export const pythonSkills = (...ids) =>
  `from a2a.types import AgentSkill\n\nSKILLS = [\n${ids.map((id) => pythonSkill(id)).join('')}]\n`;

export const pythonCard = ({
  name = 'billing',
  version = '"1.0.0"',
  streaming = 'True',
  skills = 'SKILLS',
  variable = 'card',
} = {}) => `
${variable} = AgentCard(
    name="${name}",
    description="Handles refunds and invoices.",
    url="https://billing.acme.dev/a2a",
    version=${version},
    protocol_version="0.3.0",
    capabilities=AgentCapabilities(streaming=${streaming}),
    default_input_modes=["text/plain"],
    default_output_modes=["text/plain"],
    security_schemes={"key": {"type": "apiKey", "in": "header", "name": "X-Key"}},
    security=[{"key": []}],
    skills=${skills},
)
`;

export const pythonMain = (...cards) =>
  `from a2a.types import AgentCapabilities, AgentCard, AgentSkill\nfrom skills import SKILLS\n${(cards.length > 0 ? cards : [{}]).map(pythonCard).join('')}`;

export const pythonAgent = (folder = 'app') => ({
  [`${folder}/main.py`]: pythonMain(),
  [`${folder}/skills.py`]: pythonSkills('refund'),
});

export const GENERATED_AGENT = `from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import Agent

app = to_a2a(Agent(name="search", tools=[]))
`;
