import { GuardError } from '../errors.js';
import { isObject, type JsonObject } from '../json.js';
import { parseJson } from './parse.js';

/** The object in a card's text, secrets and all, or a sentence on why there is none. For work that goes on past a bad card. */
export function readDocument(text: string, path: string): { document: JsonObject } | { fault: string } {
  try {
    const parsed = parseJson(text, path);
    if ('value' in parsed)
      return isObject(parsed.value) ? { document: parsed.value } : { fault: 'It is not a JSON object' };
    const { line, column, cause } = parsed.fault;
    return { fault: `It is not valid JSON at line ${line}, column ${column}: ${cause}` };
  } catch (error) {
    if (error instanceof GuardError) return { fault: error.message };
    throw error;
  }
}
