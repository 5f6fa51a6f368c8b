// A signature does not carry its payload, and signers disagree on what that is. We try each known form, and
// coverage.ts then holds the form that verified against the card that was served.
import { AgentCard } from '@a2a-js/sdk';
import canonicalize from 'canonicalize';
import { isObject, type Json, type JsonObject, valueAt } from '../../util/json.js';
import { pythonJson } from './python-json.js';

export interface SignedForm {
  /** The text that was signed. */
  payload: string;
  /** What a signature over that text vouches for. */
  content: JsonObject;
}

const isEmpty = (value: Json): boolean =>
  value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);

/** Drops values from the leaves up, so that a container which is left empty can go too. */
function prune<T extends Json>(value: T, drop: (value: Json) => boolean): T {
  if (Array.isArray(value)) return value.map((item) => prune(item, drop)).filter((item) => !drop(item)) as T;
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, member]) => [key, prune(member, drop)] as const);
  return Object.fromEntries(entries.filter(([, member]) => !drop(member))) as T;
}

const objectsIn = (value: Json | undefined): JsonObject[] => Object.values(value ?? {}).filter(isObject);

/** The fields of A2A 1.0 that are not at their default, as Protocol Buffers write them. */
const protoFields = (card: JsonObject): JsonObject => AgentCard.toJSON(AgentCard.fromJSON(card)) as JsonObject;

/** Section 8.4.1 of the specification: a required field is signed even when it is empty. */
function withRequiredFields(fields: JsonObject): JsonObject {
  const fill = (object: Json | undefined, defaults: JsonObject): void => {
    if (isObject(object)) Object.assign(object, { ...defaults, ...object });
  };
  fill(fields, { name: '', description: '', version: '', supportedInterfaces: [], capabilities: {}, skills: [] });
  fill(fields, { defaultInputModes: [], defaultOutputModes: [] });
  fill(fields.provider, { url: '', organization: '' });
  for (const entry of objectsIn(fields.supportedInterfaces)) fill(entry, { protocolBinding: '', protocolVersion: '' });
  for (const skill of objectsIn(fields.skills)) fill(skill, { id: '', name: '', description: '', tags: [] });
  for (const scheme of objectsIn(fields.securitySchemes)) {
    for (const flow of ['authorizationCode', 'clientCredentials', 'deviceCode']) {
      fill(valueAt(scheme, ['oauth2SecurityScheme', 'flows', flow]), { scopes: {} });
    }
  }
  return fields;
}

const canonical = (content: JsonObject): SignedForm => ({ content, payload: canonicalize(content) ?? '' });

/** JSON.parse reads `5.0` as 5, so both ways of writing a whole number are tried. */
const inPython = (content: JsonObject, signed = content): SignedForm[] =>
  [false, true].map((asFloats) => ({ content, payload: pythonJson(signed, asFloats) }));

const TYPE_BY_FIELD = { in: 'apiKey', scheme: 'http', flows: 'oauth2', openIdConnectUrl: 'openIdConnect' };
const impliedType = (scheme: JsonObject): string =>
  Object.entries(TYPE_BY_FIELD).find(([field]) => field in scheme)?.[1] ?? 'mutualTLS';

/** The Python SDK for 0.3 drops all that is false or at its model's default, and writes ASCII. */
function pythonLegacyForms(card: JsonObject): SignedForm[] {
  const content = prune(card, (value) => !value || isEmpty(value));
  const signed = structuredClone(content);
  if (signed.protocolVersion === '0.3.0') delete signed.protocolVersion;
  if (signed.preferredTransport === 'JSONRPC') delete signed.preferredTransport;
  for (const scheme of objectsIn(signed.securitySchemes)) {
    if (scheme.type === impliedType(scheme)) delete scheme.type;
  }
  return inPython(content, signed);
}

/** Those that cover most come first. */
const FORMS: ((card: JsonObject) => SignedForm | SignedForm[])[] = [
  canonical,
  (card) => canonical(prune(card, isEmpty)),
  (card) => canonical(withRequiredFields(protoFields(card))),
  // The JavaScript SDK.
  (card) => canonical(prune(protoFields(card), isEmpty)),
  // The same SDK, given a card in its own types, reads them as JSON and so loses the security schemes.
  (card) => canonical(prune(protoFields({ ...card, securitySchemes: {} }), isEmpty)),
  // The Python SDK up to 1.1.2, which has the same fields and its own JSON.
  (card) => inPython(prune(protoFields(card), isEmpty)),
  pythonLegacyForms,
];

/** The forms in which a card without its `signatures` may have been signed. */
export function* signedForms(card: JsonObject): Generator<SignedForm> {
  for (const form of FORMS) {
    try {
      yield* [form(card)].flat();
    } catch {
      // A card with a lone surrogate or a null skill has no such form, so nothing was signed in it.
    }
  }
}
