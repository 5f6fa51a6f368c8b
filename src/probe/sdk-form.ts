// The JavaScript SDK serves a card as it holds it in memory, where a choice such as `{"oauth2SecurityScheme": {}}`
// is `{"scheme": {"$case": "oauth2SecurityScheme", "value": {}}}`.
import { parseJson } from '../card/parse.js';
import { isObject, type Json, valueAt } from '../json.js';
import { PROBE_RULES } from '../rules/deployment.js';
import type { Fault } from './findings.js';

function unwrap(holder: Json | undefined, key: 'scheme' | 'flow'): boolean {
  const choice = valueAt(holder, [key]);
  if (!isObject(holder) || !isObject(choice) || typeof choice.$case !== 'string') return false;
  delete holder[key];
  holder[choice.$case] = choice.value ?? {};
  return true;
}

/** The card with its security schemes as A2A spells them. Any other text is returned as it is. */
export function asSpecified(text: string): string {
  const parsed = text.includes('"$case"') ? parseJson(text, 'card') : {};
  if (!('value' in parsed)) return text;
  const card = parsed.value as Json;
  const schemes = Object.values(valueAt(card, ['securitySchemes']) ?? {}).filter((scheme) => unwrap(scheme, 'scheme'));
  for (const scheme of schemes) unwrap(valueAt(scheme, ['oauth2SecurityScheme', 'flows']), 'flow');
  return schemes.length > 0 ? JSON.stringify(card) : text;
}

export function sdkFormFaults(text: string): Fault[] {
  if (asSpecified(text) === text) return [];
  const message =
    "The security schemes are served in the JavaScript SDK's own form, with `$case`, which A2A does not define";
  const fix = 'Serve the result of `AgentCard.toJSON(card)`';
  return [{ rule: PROBE_RULES['schemes-in-sdk-form'], subject: 'securitySchemes', message, fix }];
}
