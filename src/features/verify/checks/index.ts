// The checks that start no work on the agent.
import type { Card } from '../../../core/card/model.js';
import { type Access, anonymous, callerFor, hasHeadersFor } from '../callers.js';
import { type CheckResult, resultsFor } from '../results.js';
import { type InterfaceTarget, targetsOf } from '../targets.js';
import { ask } from '../wire/index.js';
import type { AgentCaller, Answer } from '../wire/types.js';
import { answering, lookUp } from './answering.js';
import { authentication } from './authentication.js';
import { askAbout, capability, declaredCapabilities } from './capabilities.js';
import { extendedCardKept } from './extended-card.js';

/** One interface under test. */
export interface Trial {
  card: Card;
  target: InterfaceTarget;
  caller: AgentCaller;
  access: Access;
}

export interface TriedInterface {
  /** Absent when it was not contacted. */
  target?: InterfaceTarget;
  /** The first says whether it answers. */
  results: [CheckResult, ...CheckResult[]];
}

async function tryInterface(declared: Trial): Promise<TriedInterface> {
  const { target, answer } = await lookUp(declared.target, declared.caller);
  const trial = { ...declared, target };
  const answers = await answering(trial, answer);
  if (answers.outcome === 'untried') return { results: [answers] };
  // One cause gets one finding.
  if (answers.outcome === 'contradicted') return { target, results: [answers] };

  const { caller } = trial;
  const hasHeaders = hasHeadersFor(caller, target.url);
  const names = declaredCapabilities(trial);
  const extended = names.indexOf('extendedAgentCard');
  const [openLookup, openCard, replies] = await Promise.all([
    hasHeaders ? ask(target, 'task', anonymous(caller)) : answer,
    extended >= 0 && (hasHeaders || answers.outcome !== 'confirmed') && ask(target, 'extended-card', anonymous(caller)),
    answers.outcome === 'confirmed' ? Promise.all(names.map((name) => askAbout(name, trial))) : ([] as Answer[]),
  ]);
  const [ownCard, publicCard] = openCard ? [replies[extended], openCard] : [undefined, replies[extended]];
  const results: TriedInterface['results'] = [answers, authentication(trial, openLookup)];
  results.push(...names.map((name, index) => capability(name, trial, replies[index])));
  if (publicCard && publicCard.meaning !== 'off') results.push(extendedCardKept(trial, publicCard, ownCard));
  return { target, results };
}

/** All interfaces are tried at once, and share the time. */
export function tryInterfaces(card: Card, access: Access, seconds: number): Promise<TriedInterface[]> {
  const caller = callerFor(access, seconds);
  return Promise.all(
    targetsOf(card, access).map((target): TriedInterface | Promise<TriedInterface> => {
      if ('url' in target) return tryInterface({ card, target, caller, access });
      const { untried } = resultsFor('interface-not-answering', target);
      return { results: [untried(`${target.name} was not contacted, as ${target.reason}`)] };
    }),
  );
}
