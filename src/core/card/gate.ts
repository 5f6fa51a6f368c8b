// The one test of "is this a card?" for text that is given as one, whatever its source.
import { isObject, type Json, type JsonObject, valueAt } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { type Parsed, parseJson, withoutSlips } from './parse.js';
import { recognise } from './recognise.js';

const CARD_KEYS = ['name', 'version', 'url', 'protocols', 'auth', 'authentication', 'securitySchemes', 'provider'];

/** What an error's body has, and GitHub's reply about a file. */
const REPLY_KEYS = ['message', 'error', 'errors', 'detail', 'status', 'sha', 'content'];

const hasCardKeys = (value: JsonObject): boolean =>
  CARD_KEYS.filter((key) => key in value).length > 1 && !REPLY_KEYS.some((key) => key in value);

/** A faulty card is still a card, for validation to explain. An error's body may have a `name` or a `url` too. */
const isCard = (value: Json): boolean =>
  recognise(value).kind === 'card' ||
  (isObject(value) && ('skills' in value || 'capabilities' in value || hasCardKeys(value)));

/** The key under which an object holds a card, as `{"agentCard": {…}}` does. */
export const wrapperOf = (value: Json): string | undefined =>
  Object.keys(isObject(value) && !isCard(value) ? value : {}).find(
    (key) => recognise(valueAt(value, [key])).kind === 'card',
  );

/** What a text is, if it is no card at all: "HTML", "other JSON". */
export function otherThanCard(text: string, parsed: Parsed): string | undefined {
  if ('fault' in parsed) {
    const first = text.trimStart()[0];
    if (first === '{') return undefined;
    return first === '<' ? 'HTML' : first ? 'text that is not JSON' : 'an empty body';
  }
  const recognised = recognise(parsed.value);
  if (recognised.kind === 'other') return recognised.format;
  if (isCard(parsed.value)) return undefined;
  const wrapper = wrapperOf(parsed.value);
  return wrapper === undefined ? 'other JSON' : `JSON with the card inside ${quote(wrapper)}`;
}

/**
 * A base's text as strict JSON, or the rest of a sentence on why nothing can be compared with it.
 * Comments and trailing commas are read past, so that the change that removes them hides no break.
 */
export function readBase(
  saved: string,
  path: string,
  known = parseJson(saved, path),
): { text: string } | { fault: string } {
  const text = 'fault' in known ? withoutSlips(saved) : saved;
  const parsed = text === saved ? known : parseJson(text, path);
  const other = otherThanCard(text, parsed);
  if (other) return { fault: `is ${other === 'an empty body' ? 'empty' : other}, not an agent card` };
  if ('value' in parsed) return { text };
  const { line, column, cause } = parsed.fault;
  return { fault: `is not valid JSON at line ${line}, column ${column}: ${cause}` };
}
