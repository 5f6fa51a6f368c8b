// Tests the skills with the user's requests. No other code sends a message.
import type { Card, Skill } from '../../../core/card/model.js';
import { fitOf } from '../../../core/schema/index.js';
import { didYouMean } from '../../../util/nearest.js';
import { quote } from '../../../util/quote.js';
import { type Access, callerFor } from '../callers.js';
import type { TriedInterface } from '../checks/index.js';
import { type CheckResult, resultsFor } from '../results.js';
import type { InterfaceTarget } from '../targets.js';
import type { AgentCaller } from '../wire/types.js';
import { converse, type Delivery } from './converse.js';
import type { RequestsFile } from './file.js';
import { invoke, invokeUrl } from './invoke.js';
import { judgeOutput } from './output.js';
import type { SkillRequest } from './schema.js';

export interface SkillTrial {
  card: Card;
  cardUrl: URL;
  invokePath?: string;
  interfaces: TriedInterface[];
  access: Access;
  /** For each request. */
  seconds: number;
}

type Courier = (request: SkillRequest, caller: AgentCaller) => Promise<Delivery>;

/** The first interface that answered, or else the first that may. The home origin comes first, as it gets the headers. */
function bestTarget({ interfaces, access }: SkillTrial): InterfaceTarget | undefined {
  const ranked = ['confirmed', 'could-not-tell'].flatMap((wanted) => {
    const targets = interfaces.flatMap(({ target, results }) => (results[0].outcome === wanted && target) || []);
    return [...targets.filter(({ url }) => url.origin === access.home.origin), ...targets];
  });
  return ranked[0];
}

function courierFor(trial: SkillTrial): Courier | undefined {
  if (trial.card.dialect === 'capability-list') {
    const url = invokeUrl(trial.cardUrl, trial.invokePath);
    return (request, caller) => invoke(url, request, caller);
  }
  const target = bestTarget(trial);
  return target && ((request, caller) => converse(target, request, caller));
}

/** Why the card does not allow a request, as the rest of a sentence. */
function objection({ data, stream, state = 'completed' }: SkillRequest, skill: Skill, card: Card): string | undefined {
  if (card.dialect === 'capability-list' && (stream || state !== 'completed')) {
    return 'has `stream` or `state`, which a capability list has no way to show';
  }
  if (stream && !card.flags.get('streaming')?.value) return 'streams, and the card does not declare streaming';
  const schema = skill.schemas.input?.value;
  const fit = schema === undefined || data === undefined || fitOf(schema, data, card.schemaContext, 'input');
  return typeof fit === 'string' ? `does not fit the input schema: ${fit}` : undefined;
}

function judgeDelivery(delivery: Delivery, subject: string, skill: Skill, card: Card): CheckResult {
  const place = { subject, skill: skill.id, at: skill.path };
  const asked = `sent the request for ${quote(subject)}, the agent`;
  const { confirmed, contradicted } = resultsFor('request-failed', place);
  if ('failure' in delivery) {
    const fix = delivery.refused
      ? 'Give credentials that the agent accepts with `--header`'
      : "Mend the skill's handler, or the request";
    return contradicted(`${asked} ${delivery.failure}`, fix);
  }
  const { wrong, doubt } = delivery.output ? judgeOutput(delivery.output, skill, card) : {};
  const output = resultsFor('output-not-as-declared', place);
  const reply = `the reply to the request for ${quote(subject)}`;
  if (wrong)
    return output.contradicted(`${reply} ${wrong}`, 'Make the handler return what the card says, or correct the card');
  return doubt ? output.unsure(`${reply} ${doubt}`) : confirmed(`${asked} ${delivery.ending}`);
}

/** One at a time and in order, since a request may build on the one before. */
export async function trySkills({ path, requests }: RequestsFile, trial: SkillTrial): Promise<CheckResult[]> {
  const { card, access, seconds } = trial;
  const courier = courierFor(trial);

  async function tryRequest(request: RequestsFile['requests'][number], subject: string): Promise<CheckResult> {
    const skill = card.skills.get(request.skill);
    const written = `the request for ${quote(request.skill)} at line ${request.line} of ${quote(path)}`;
    const invalid = resultsFor('request-invalid', { subject, skill: skill?.id, at: skill?.path ?? card.skillsPath });
    if (!skill) {
      const hint = didYouMean(request.skill, [...card.skills.keys()])
        .replace(/\?$/, '')
        .replace('. Did you mean', ', such as');
      return invalid.contradicted(
        `${written} names no skill of the card`,
        `Give it the id of a skill${hint}, or remove it`,
      );
    }
    const { untested } = resultsFor('request-failed', { subject });
    if (request.skip !== undefined) return untested(`the skill ${quote(subject)} is skipped: ${quote(request.skip)}`);
    const fault = objection(request, skill, card);
    if (fault) return invalid.contradicted(`${written} ${fault}`, 'Correct the request, or the card');
    if (!courier) return untested(`the request for ${quote(subject)} was not sent, as no interface could take it`);
    return judgeDelivery(await courier(request, callerFor(access, seconds)), subject, skill, card);
  }

  const results: CheckResult[] = [];
  const counts = new Map<string, number>();
  for (const request of requests) {
    const count = (counts.get(request.skill) ?? 0) + 1;
    counts.set(request.skill, count);
    results.push(await tryRequest(request, count > 1 ? `${request.skill} (${count})` : request.skill));
  }
  for (const { id, path: at } of card.skills.values()) {
    if (counts.has(id)) continue;
    const { contradicted } = resultsFor('request-missing', { subject: id, skill: id, at });
    const fix = `Add ${quote(`{ "skill": ${JSON.stringify(id)}, … }`)} with \`text\`, \`data\` or a \`skip\` to ${quote(path)}`;
    results.push(contradicted(`the skill ${quote(id)} has no request`, fix));
  }
  return results;
}
