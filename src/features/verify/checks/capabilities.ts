// Are the declared capabilities on? One that works and is not declared is no fault.
import { isObject } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { type CheckResult, resultsFor } from '../results.js';
import { ask } from '../wire/index.js';
import type { Answer, Question } from '../wire/types.js';
import { credentialsHint } from './answering.js';
import type { Trial } from './index.js';

const CAPABILITIES = {
  streaming: { question: 'subscribe', noun: 'streaming', asked: 'asked to stream a task' },
  pushNotifications: { question: 'push', noun: 'push notifications', asked: 'asked for a push config' },
  extendedAgentCard: { question: 'extended-card', noun: 'the extended card', asked: 'asked for the extended card' },
} as const satisfies Record<string, { question: Question; noun: string; asked: string }>;

export type Capability = keyof typeof CAPABILITIES;

export const declaredCapabilities = ({ card }: Trial): Capability[] =>
  (Object.keys(CAPABILITIES) as Capability[]).filter((name) => card.flags.get(name)?.value);

export const givesCard = ({ result }: Answer): boolean => isObject(result) && typeof result.name === 'string';

export async function askAbout(name: Capability, { target, caller }: Trial): Promise<Answer> {
  const answer = await ask(target, CAPABILITIES[name].question, caller);
  // A card with no version may be of 0.1, which has another name for this method.
  const mayBeOlder = name === 'pushNotifications' && !target.version && answer.meaning === 'no-method';
  return mayBeOlder ? ask({ ...target, generation: '0.1' }, 'push', caller) : answer;
}

/** `answer` is undefined when the interface was not confirmed, and so was not asked. */
export function capability(name: Capability, trial: Trial, answer: Answer | undefined): CheckResult {
  const { target, card } = trial;
  const { noun, asked } = CAPABILITIES[name];
  const flag = card.flags.get(name);
  const place = { subject: `${name} ${target.subject}`, at: flag?.path };
  const { confirmed, contradicted, unsure } = resultsFor('capability-not-served', place);
  if (!answer) return unsure(`${target.name} was not asked about ${noun}, as its task lookup was not confirmed`);

  const told = `${asked}, ${target.name} ${answer.said}`;
  // An agent may stream or push without the methods that we ask, but has no other way to give its extended card.
  // A2A 0.2 does not fix where that is.
  const isMissing =
    name === 'extendedAgentCard' &&
    ['0.3', '1.0'].includes(target.generation) &&
    (answer.meaning === 'no-method' || answer.meaning === 'foreign');
  if (answer.meaning === 'off' || isMissing) {
    return contradicted(told, `Turn ${noun} on in the agent, or take ${quote(flag?.written ?? name)} out of the card`);
  }
  if (answer.meaning === 'refused') return unsure(`${told}. ${credentialsHint(trial)}`);
  // These are the words of Python's SDK for 0.3, which looks for the task before it looks at the capability.
  const provesNothing = name === 'streaming' && target.generation !== '1.0' && answer.words === 'Task not found';
  if (provesNothing) return unsure(`${told}, as some servers do when streaming is off too`);
  const isOn = name === 'extendedAgentCard' ? givesCard(answer) : answer.meaning === 'no-task';
  return isOn ? confirmed(`${target.name} serves ${noun}`) : unsure(told);
}
