import { randomUUID } from 'node:crypto';
import { jsonRpc } from './json-rpc.js';
import { rest } from './rest.js';
import type { AgentCaller, Answer, Operation, Question, Wire, WireRoute } from './types.js';

export const WIRES = {
  JSONRPC: jsonRpc,
  'HTTP+JSON': rest,
  GRPC: async function* (...call) {
    yield* (await import('./grpc.js')).grpc(...call);
  },
} satisfies Record<string, Wire>;

export interface Channel extends WireRoute {
  binding: keyof typeof WIRES;
}

/** At least one answer, and no exception: a failure is the last answer. */
export async function* settled(
  answers: AsyncIterable<Answer>,
  { deadline }: AgentCaller,
): AsyncGenerator<Answer, void> {
  try {
    let any = false;
    for await (const answer of answers) {
      any = true;
      yield answer;
    }
    if (!any) yield { meaning: 'silent', said: 'answers with an empty stream' };
  } catch (error) {
    yield { meaning: 'silent', said: `gives no whole answer: ${deadline.explain(error)}` };
  }
}

export const call = (channel: Channel, operation: Operation, caller: AgentCaller): AsyncGenerator<Answer, void> =>
  settled(WIRES[channel.binding](channel, operation, caller), caller);

export async function firstOf(answers: AsyncGenerator<Answer, void>): Promise<Answer> {
  const { value } = await answers.next();
  await answers.return();
  return value as Answer;
}

/** By default it asks about a task that cannot exist. */
export const ask = (
  channel: Channel,
  kind: Question,
  caller: AgentCaller,
  id: string = randomUUID(),
): Promise<Answer> => firstOf(call(channel, { kind, id }, caller));
