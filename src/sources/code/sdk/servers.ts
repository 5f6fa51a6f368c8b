// The signs that a card is served, or that it is another agent's.
import { optionsOf } from '../evaluate/merge.js';
import { fieldOf } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { stringIn } from '../evaluate/unknown.js';
import type { CallArguments, CardUse, CodeValue, FunctionValue, UnknownValue } from '../evaluate/values.js';
import { parseData } from '../library/files.js';

const SERVERS =
  /^(?:A2A\w*(?:Application|App|Server|Handler)|A2aAgent|\w*RequestHandler\w*|FastA2A|to_a2a|toA2a|serve_a2a|create_agent_card_routes|agentCardHandler|New\w*AgentCardHandler|NewA2AServer|With(?:Extended)?AgentCard|Map\w*A2A|MapWellKnownAgentCard|AddA2A\w*|run_server)$/;
const CLIENTS =
  /^(?:\w*A2A\w*Client|Remote\w*Agent\w*|ClientFactory|NewFromCard|fromAgentCard|createFromAgentCard|create_client)$/i;
const WELL_KNOWN = /well-known\/agent|(?:^|\/)agent(?:-card)?\.json$/;

function mark(value: CodeValue, use: CardUse, depth = 0): void {
  for (const option of optionsOf(value)) {
    if (option.kind === 'function' && use === 'served') option.isRoute = true;
    if (option.kind !== 'object') continue;
    option.uses.add(use);
    for (const key of depth === 0 ? ['card', 'agentCard', 'agent_card'] : []) {
      const inner = fieldOf(option, key);
      if (inner) mark(inner, use, 1);
    }
  }
}

export const isWellKnownTest = (source: string): boolean => /==\s*["'`]\/\.well-known\/agent/.test(source);

/** A route may answer with the card's JSON as text. */
export function noteResponse(run: Evaluation, value: CodeValue): void {
  const isJson = /^\s*\{.*"skills"/s.test(stringIn(value) ?? '');
  mark((isJson && parseData(run, value, value.at)) || value, 'served');
}

const isWellKnown = (value: CodeValue): boolean =>
  WELL_KNOWN.test(stringIn(value) ?? '') ||
  (value.kind === 'unknown' &&
    value.pieces?.some((piece) => typeof piece === 'string' && WELL_KNOWN.test(piece)) === true);

/** Marks what is handed to a server, a client or a response. True when the call is one of those, which change nothing. */
export function noteUses(
  run: Evaluation,
  callee: UnknownValue | undefined,
  name: string,
  args: CallArguments,
): boolean {
  const given = [...args.values, ...args.named.values()];
  if (given.some(isWellKnown)) for (const value of given) mark(value, 'served');
  const responds = callee && run.frame.isRoute && /json|send|ok|encode|marshal|response|write/i.test(name);
  const use = SERVERS.test(name) || responds ? 'served' : CLIENTS.test(name) ? 'client' : undefined;
  if (!use) return false;
  if (responds) for (const value of given) noteResponse(run, value);
  // A request handler takes the extended card after the public one.
  const [first] = args.values;
  const takesBoth = name.endsWith('RequestHandler') && first?.kind === 'object' && fieldOf(first, 'skills');
  for (const value of args.values)
    mark(value, /Extended/.test(name) || (takesBoth && value !== first) ? 'extended' : use);
  for (const [key, value] of args.named) mark(value, /extended/i.test(key) ? 'extended' : use);
  return true;
}

export function isRouteFunction(run: Evaluation, { form, scope, at }: FunctionValue): boolean {
  if (/^(?:GET|default)$/.test(form.name) && /\.well-known\/agent/.test(at.file.path)) return true;
  return (form.markers ?? []).some(
    ({ name, args }) =>
      name === 'PublicAgentCard' ||
      (name === 'Bean' && /card/i.test(form.name)) ||
      (/^(?:get|route|api_route|path|\w+Mapping|HttpGet)$/i.test(name) &&
        args.slice(0, 1).some(({ value }) => isWellKnown(run.evaluate(value, scope)))),
  );
}
