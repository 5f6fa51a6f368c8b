// What an error means. Codes alone do not tell: Python's layer for 0.3 gives every error as -32603, and its HTTP+JSON
// errors have no code at all.
import type { Json } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import type { AgentCaller, Answer, Meaning } from './types.js';

const BY_CODE = new Map<unknown, Meaning>([
  [-32001, 'no-task'],
  [-32003, 'off'],
  [-32004, 'off'],
  [-32007, 'off'],
  [-32009, 'wrong-version'],
  [-32601, 'no-method'],
]);

/** It matches `task` but not `tasks`, which a router's own 404 has in the path that it repeats. */
const NO_TASK = /task[ _-]?not[ _-]?found|\btask\b[^/]{0,80}(not found|does not exist)|(no such|unknown) task\b/i;
const WRONG_VERSION = /version[_-]not[_-]supported/i;
const FEATURE = /stream|push|card|operation/i;
const DENIAL = /not[ _-](supported|support|configured|enabled)|unsupported|disabled/i;
const REFUSAL =
  /unauthori[sz]ed|unauthenticated|not authenticated|authentication|authori[sz]ation|forbidden|credentials|api[ _-]?key|(invalid|missing|expired) (\w+ )?token|token (is )?(required|missing|expired|invalid)/i;

const INTERNAL_ERROR = -32603;
const LONGEST_READ = 2000;

/** Undefined when neither the code nor the words say anything that we know. */
export function meaningOf(code: unknown, text: string, httpStatus = 200): Meaning | undefined {
  const words = text.slice(0, LONGEST_READ);
  const byCode = BY_CODE.get(code);
  if (httpStatus === 401 || httpStatus === 403) return 'refused';
  if (byCode && byCode !== 'no-task') return byCode;
  if (NO_TASK.test(words)) return 'no-task';
  if (WRONG_VERSION.test(words)) return 'wrong-version';
  if (FEATURE.test(words) && DENIAL.test(words)) return 'off';
  // Servers that come from MCP refuse a caller with -32001. A crash may speak of the agent's own credentials.
  if (REFUSAL.test(words)) return httpStatus < 500 && code !== INTERNAL_ERROR ? 'refused' : 'unclear';
  return byCode;
}

/** An agent's words as a span. They are concealed before they are cut, which could leave half a secret. */
export const heard = (text: string, { conceal }: Pick<AgentCaller, 'conceal'>): string =>
  quote(conceal(text.slice(0, LONGEST_READ)));

/** `said` is made only if it is shown, as a stream may have many results. */
export const resultAnswer = (result: Json, streamed: boolean, caller: AgentCaller): Answer => ({
  meaning: 'result',
  result,
  streamed,
  get said() {
    return `answers with ${heard(JSON.stringify(result), caller)}`;
  },
});
