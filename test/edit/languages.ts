// One agent, with the skills `refund` and `export`, in every language that is edited.

const each = (skills, write, separator = '\n') =>
  Object.entries(skills)
    .map(([id, tags]) => write(id, tags))
    .join(separator);
const quoted = (tags, mark = '"') => tags.map((tag) => mark + tag + mark).join(', ');

export const PLAIN_SKILLS = { refund: ['pay'], export: ['books'] };

/** Each gives the agent's files from its version, its skills' tags by id, and whether it streams. */
export const LANGUAGES = {
  python: ({ version, skills, streaming }) => ({
    'app/version.py': `VERSION = '${version}'\n`,
    'app/main.py': `from a2a.types import AgentCapabilities, AgentCard, AgentSkill
from version import VERSION

card = AgentCard(
    name='billing', description='Bills', url='https://billing.acme.dev/a2a', version=VERSION,
    capabilities=AgentCapabilities(streaming=${streaming ? 'True' : 'False'}),
    default_input_modes=['text/plain'], default_output_modes=['text/plain'],
    skills=[
${each(skills, (id, tags) => `        AgentSkill(id='${id}', name='${id}', description='Does ${id}', tags=[${quoted(tags, "'")}]),`)}
    ],
)
`,
  }),
  typescript: ({ version, skills, streaming }) => ({
    'package.json': `{ "name": "billing", "version": "${version}" }\n`,
    'src/card.ts': `\uFEFFimport type { AgentCard } from '@a2a-js/sdk';
import manifest from '../package.json';

// Prices are in € or 💶.
export const card: AgentCard = {
  name: 'billing', description: 'Bills', url: 'https://billing.acme.dev/a2a', version: manifest.version,
  protocolVersion: '0.3.0', capabilities: { streaming: ${streaming} },
  defaultInputModes: ['text/plain'], defaultOutputModes: ['text/plain'],
  skills: [
${each(skills, (id, tags) => `    { id: '${id}', name: '${id}', description: 'Does ${id}', tags: [${quoted(tags, "'")}] },`)}
  ],
};
`.replaceAll('\n', '\r\n'),
  }),
  go: ({ version, skills, streaming }) => ({
    'main.go': `package main

import "github.com/a2aproject/a2a-go/a2a"

const version = "${version}"

var card = &a2a.AgentCard{
	Name: "billing", Description: "Bills", URL: "https://billing.acme.dev/a2a", Version: version,
	Capabilities: a2a.AgentCapabilities{Streaming: ${streaming}},
	DefaultInputModes: []string{"text/plain"}, DefaultOutputModes: []string{"text/plain"},
	Skills: []a2a.AgentSkill{
${each(skills, (id, tags) => `\t\t{ID: "${id}", Name: "${id}", Description: "Does ${id}", Tags: []string{${quoted(tags)}}},`)}
	},
}
`,
  }),
  java: ({ version, skills, streaming }) => ({
    'src/main/java/Cards.java': `import io.a2a.spec.*;
import java.util.List;

class Cards {
  AgentCard card() {
    return new AgentCard.Builder().name("billing").description("Bills").url("https://billing.acme.dev/a2a")
      .version("${version}").capabilities(new AgentCapabilities.Builder().streaming(${streaming}).build())
      .defaultInputModes(List.of("text/plain")).defaultOutputModes(List.of("text/plain"))
      .skills(List.of(
${each(skills, (id, tags) => `        new AgentSkill.Builder().id("${id}").name("${id}").description("Does ${id}").tags(List.of(${quoted(tags)})).build()`, ',\n')}))
      .build();
  }
}
`,
  }),
  csharp: ({ version, skills, streaming }) => ({
    'Cards.cs': `using A2A;

class Cards {
  AgentCard Card() => new AgentCard {
    Name = "billing", Description = "Bills", Url = "https://billing.acme.dev/a2a", Version = "${version}",
    Capabilities = new AgentCapabilities { Streaming = ${streaming} },
    DefaultInputModes = ["text/plain"], DefaultOutputModes = ["text/plain"],
    Skills = [
${each(skills, (id, tags) => `      new AgentSkill { Id = "${id}", Name = "${id}", Description = "Does ${id}", Tags = [${quoted(tags)}] },`)}
    ],
  };
}
`,
  }),
  yaml: ({ version, skills, streaming }) => ({
    'agent-card.yaml': `name: billing
description: Bills
url: https://billing.acme.dev/a2a
version: ${version} # by hand
protocolVersion: 0.3.0
capabilities: { streaming: ${streaming} }
defaultInputModes: [text/plain]
defaultOutputModes: [text/plain]
skills:
${each(skills, (id, tags) => `  - id: ${id}\n    tags:\n${tags.map((tag) => `      - ${tag}\n`).join('')}    name: ${id}\n    description: Does ${id}`)}
`,
  }),
};

export const agentIn = (language, more = {}) =>
  LANGUAGES[language]({ version: '1.4.2', skills: PLAIN_SKILLS, streaming: true, ...more });
