import { GuardError } from '../../util/errors.js';
import { isObject, type JsonObject } from '../../util/json.js';
import { otherThanCard } from './gate.js';
import { parseJson } from './parse.js';

/** The object in a card's text, secrets and all, or a sentence on why there is none. For work that goes on past a bad card. */
export function readDocument(text: string, path: string): { document: JsonObject } | { fault: string } {
  try {
    const parsed = parseJson(text, path);
    if ('value' in parsed) {
      if (!isObject(parsed.value)) return { fault: 'It is not a JSON object' };
      const other = otherThanCard(text, parsed);
      return other ? { fault: `It is ${other}, not an agent card` } : { document: parsed.value };
    }
    const { line, column, cause } = parsed.fault;
    return { fault: `It is not valid JSON at line ${line}, column ${column}: ${cause}` };
  } catch (error) {
    if (error instanceof GuardError) return { fault: error.message };
    throw error;
  }
}
