// Many files under a card's name are other formats. This tells them apart, by what a file says and by its shape.
import { isObject, type Json, type JsonObject, objectsIn } from '../../util/json.js';

export type Recognition =
  | { kind: 'card' }
  /** It says that it is something else. */
  | { kind: 'other'; format: string }
  | { kind: 'unclear' };

/** Keys that A2A uses and other manifests seldom do, in lower case and without underscores. */
const A2A_KEYS = new Set([
  'protocolversion',
  'supportedinterfaces',
  'additionalinterfaces',
  'preferredtransport',
  'defaultinputmodes',
  'defaultoutputmodes',
  'securityschemes',
]);
const isA2aKey = (key: string): boolean => A2A_KEYS.has(key.replaceAll('_', '').toLowerCase());
const LIST_KEYS = new Set(['name', 'description', 'version', 'capabilities']);
const LIST_ENTRY_KEYS = ['input_schema', 'output_schema', 'cost_hint', 'latency_p99_ms'];

const says = (value: Json | undefined, pattern: RegExp): boolean => typeof value === 'string' && pattern.test(value);

const FORMATS: [name: string, declares: (file: JsonObject) => boolean][] = [
  ['an Agent Handshake Protocol manifest', (file) => 'ahp' in file],
  ['an AI plugin manifest', (file) => 'name_for_model' in file],
  ['an EIP-8004 registration', (file) => says(file.type, /e(ip|rc)-?8004/i)],
  ['an OpenAPI description', (file) => says(file.openapi ?? file.swagger, /^\d/)],
  ['an MCP server description', (file) => says(file.protocol, /^mcp$/i) || isObject(file.serverInfo)],
  ['a JSON Schema', (file) => isObject(file.properties) && (file.type === 'object' || '$schema' in file)],
];

function isCapabilityList(file: JsonObject): boolean {
  const { capabilities, protocols, auth } = file;
  if (!Array.isArray(capabilities) || !capabilities.every(isObject) || !('name' in file)) return false;
  const entries = objectsIn(capabilities);
  if ('well_known' in file || (Array.isArray(protocols) && protocols.some((name) => says(name, /^a2a/i)))) return true;
  if (entries.length > 0 && !entries.some((entry) => 'id' in entry)) return false;
  return (
    Array.isArray(protocols) ||
    (isObject(auth) && 'scheme' in auth) ||
    entries.some((entry) => LIST_ENTRY_KEYS.some((key) => key in entry)) ||
    Object.keys(file).every((key) => LIST_KEYS.has(key))
  );
}

const hasFlags = ({ capabilities }: JsonObject): boolean =>
  isObject(capabilities) && ('streaming' in capabilities || 'pushNotifications' in capabilities);

const isMarked = (file: JsonObject): boolean => hasFlags(file) || Object.keys(file).some(isA2aKey);

const countMarks = (file: JsonObject): number => Object.keys(file).filter(isA2aKey).length + +hasFlags(file);

const hasSkillId = ({ skills }: JsonObject): boolean =>
  Array.isArray(skills) && skills.some((skill) => isObject(skill) && 'id' in skill);

/** A card that lacks a required field must still be known, so that it fails and is not skipped. */
export function recognise(file: Json | undefined): Recognition {
  if (!isObject(file)) return { kind: 'unclear' };
  const { skills, capabilities } = file;
  const marked = isMarked(file);
  // One file may serve two registries.
  if (marked && hasSkillId(file)) return { kind: 'card' };
  const declared = FORMATS.find(([, declares]) => declares(file));
  if (declared) return { kind: 'other', format: declared[0] };
  const looksLikeOne =
    skills === undefined
      ? countMarks(file) > 1 || (marked && ('url' in file || 'supportedInterfaces' in file)) || isCapabilityList(file)
      : marked || 'url' in file || isObject(capabilities) || hasSkillId(file);
  return { kind: looksLikeOne ? 'card' : 'unclear' };
}

/** For a file whose name only hints at a card: other manifests list skills too, but say nothing of how to call them. */
export const hasCardShape = (file: Json | undefined): boolean =>
  isObject(file) && recognise(file).kind === 'card' && (file.skills === undefined || 'url' in file || isMarked(file));

/** As `recognise`, for text that is not JSON, in which only the keys can be made out. */
export function recogniseBroken(text: string): Recognition {
  const hasCardKey = /\b(skills|capabilities|protocol_?version|supported_?interfaces)["']?\s*:/i.test(text);
  return { kind: hasCardKey ? 'card' : 'unclear' };
}
