// Sends one message, once, and follows its task until that rests.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { quote } from '../../../util/quote.js';
import type { InterfaceTarget } from '../targets.js';
import { ask, call } from '../wire/index.js';
import { heard } from '../wire/meaning.js';
import type { AgentCaller, Answer } from '../wire/types.js';
import { type ReplyPart, SkillReply } from './reply.js';
import { END_STATES, type SkillRequest } from './schema.js';

/** Method Not Found, and Invalid Request, which the sample servers of 0.1 give in its place. */
const UNKNOWN_METHOD = new Set<unknown>([-32601, -32600]);
const FIRST_POLL_MS = 50;
const SLOWEST_POLL_MS = 1000;

/** `failure` is the rest of a sentence about the agent. No `output` is due when a task was meant to stop short. */
export type Delivery = { failure: string; refused?: boolean } | { ending: string; output?: ReplyPart[] };

const hasRested = ({ isMessage, state }: SkillReply): boolean => isMessage || END_STATES.some((end) => end === state);

/** The answer that spoilt the exchange, if one did. */
async function deliver(
  target: InterfaceTarget,
  request: SkillRequest,
  reply: SkillReply,
  caller: AgentCaller,
): Promise<Answer | undefined> {
  const operation = { kind: request.stream ? 'stream' : 'send', id: randomUUID(), message: request } as const;
  for await (const answer of call(target, operation, caller)) {
    if (!reply.add(answer.result)) return answer;
    if (request.stream && !answer.streamed) return { meaning: 'foreign', said: 'answers with no stream' };
    if (hasRested(reply)) break;
  }
  return undefined;
}

async function poll(target: InterfaceTarget, reply: SkillReply, caller: AgentCaller): Promise<Answer | undefined> {
  for (let wait = FIRST_POLL_MS; !hasRested(reply); wait = Math.min(wait * 2, SLOWEST_POLL_MS)) {
    if (reply.taskId === undefined) return { meaning: 'foreign', said: 'answers with no message and no task' };
    // At the deadline, the lookup fails and says so.
    await delay(wait, undefined, { signal: caller.deadline.signal }).catch(() => {});
    const answer = await ask(target, 'task', caller, reply.taskId);
    if (!reply.add(answer.result)) return answer;
  }
  return undefined;
}

export async function converse(target: InterfaceTarget, request: SkillRequest, caller: AgentCaller): Promise<Delivery> {
  const reply = new SkillReply(target.binding === 'HTTP+JSON' && target.generation !== '1.0');
  let spoilt = await deliver(target, request, reply, caller);
  // A card with no version may be of 0.1, where the method has another name. An unknown method starts no work.
  if (!target.version && UNKNOWN_METHOD.has(spoilt?.code)) {
    spoilt = await deliver({ ...target, generation: '0.1' }, request, reply, caller);
  }
  spoilt ??= await poll(target, reply, caller);

  const { state = 'completed', isMessage, remark, output } = reply;
  if (spoilt) {
    const left = reply.state ? `leaves its task ${heard(state, caller)}, then ` : '';
    return { failure: left + spoilt.said, refused: spoilt.meaning === 'refused' };
  }
  const wanted = request.state ?? 'completed';
  const ending = isMessage ? 'answers with a message' : `ends its task as ${quote(state)}`;
  if (state === wanted) return { ending, output: state === 'completed' ? output : undefined };
  return {
    failure: `${ending}, not ${isMessage ? 'with a task that is ' : ''}${quote(wanted)}${remark ? `, and says ${heard(remark, caller)}` : ''}`,
  };
}
