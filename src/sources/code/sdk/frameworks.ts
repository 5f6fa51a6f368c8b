// Frameworks that make the card at run time, so that there is none to read.

import { fieldOf } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { isNothing } from '../evaluate/unknown.js';
import type { CallArguments, ClassValue, CodeValue, UnknownValue } from '../evaluate/values.js';
import { readFile } from '../library/files.js';
import { lastName } from '../syntax/build.js';
import type { Site } from '../syntax/source-file.js';

interface Framework {
  maker: string;
  /** Matched against the dotted name of what is called. */
  call: RegExp;
  when?: (args: CallArguments, at: Site) => boolean;
}

const lacksCard = ({ named, values }: CallArguments): boolean =>
  isNothing(named.get('agent_card') ?? named.get('agentCard')) &&
  !values.some((value) => value.kind === 'object' && /Card$/.test(value.type ?? ''));

const hasOption = (options: CodeValue | undefined, key: string): boolean =>
  options?.kind === 'object' && fieldOf(options, key) !== undefined;

const FRAMEWORKS: Framework[] = [
  { maker: "ADK's to_a2a", call: /^google\.adk\..*\bto_a2a$/, when: lacksCard },
  { maker: "ADK's toA2a", call: /^@google\/adk\b.*\btoA2a$/, when: ({ values }) => !hasOption(values[1], 'agentCard') },
  { maker: "AgentCore's serve_a2a", call: /^bedrock_agentcore\..*\bserve_a2a$/, when: lacksCard },
  { maker: "ADK's AgentCardBuilder", call: /^google\.adk\..*\bAgentCardBuilder$/ },
  { maker: "ADK's A2A launcher", call: /launcher\/web\/a2a\.NewLauncher$/ },
  { maker: "Strands' A2AServer", call: /strands.*\bA2A(?:Express)?Server$/ },
  { maker: "Pydantic AI's to_a2a", call: /\b(?:agent_)?to_a2a$/, when: lacksCard },
  { maker: "python-a2a's @agent", call: /^python_a2a\.(?:.*\.)?agent$/ },
  {
    maker: "python-a2a's server",
    call: /^python_a2a\..*\brun_server$/,
    when: (_, { file }) => !/agent_?card|@agent\b/i.test(file.text),
  },
  { maker: 'FastA2A', call: /\bFastA2A$/ },
  { maker: 'Mastra', call: /^@mastra\/.*\bMastra$/, when: ({ values }) => hasOption(values[0], 'agents') },
  { maker: "Agno's AgentOS", call: /\bAgentOS$/, when: ({ named }) => named.has('a2a_interface') },
  { maker: "AG2's A2aAgentServer", call: /\bA2aAgentServer$/, when: lacksCard },
  { maker: "BeeAI's A2AServer", call: /^beeai.*\bA2AServer$/ },
  {
    maker: "Agent Framework's MapA2A",
    call: /\bMapA2A$/,
    when: (args, at) => lacksCard(args) && !/AgentCard|TaskManager/i.test(at.file.text),
  },
];

export function noteGenerated(run: Evaluation, callee: UnknownValue, args: CallArguments, at: Site): void {
  const name = callee.external ?? callee.memberOf?.key ?? '';
  if (at.file !== run.root || !/a2a|Card|Mastra|AgentOS/i.test(name)) return;
  // ADK takes the path of a card too.
  if (name.endsWith('to_a2a')) readFile({ ...args, run, at }, args.named.get('agent_card'));
  const framework = FRAMEWORKS.find(({ call }) => call.test(name));
  if (framework && (framework.when?.(args, at) ?? true))
    run.generated.push({ at, reason: `${framework.maker} makes its card at run time` });
}

export function noteGeneratedClass(run: Evaluation, { form, at }: ClassValue): void {
  const base = form.bases.map(lastName).find((name) => name.endsWith('AgentCardController'));
  if (base) run.generated.push({ at, reason: `${base} makes its card at run time` });
}
