// Does an interface answer a task lookup, in its binding and version?
import { asksForCredentials } from '../../../core/card/read/requirements.js';
import { isObject } from '../../../util/json.js';
import { hasHeadersFor } from '../callers.js';
import { type CheckResult, resultsFor } from '../results.js';
import type { InterfaceTarget } from '../targets.js';
import { ask } from '../wire/index.js';
import type { AgentCaller, Answer } from '../wire/types.js';
import type { Trial } from './index.js';

/** Whether a lookup got as far as the agent's tasks. */
export const isAnswered = ({ meaning, result }: Answer): boolean =>
  meaning === 'no-task' || (isObject(result) && isObject(result.status));

/** The lookup, and the target at the address that took it. */
export async function lookUp(
  target: InterfaceTarget,
  caller: AgentCaller,
): Promise<{ target: InterfaceTarget; answer: Answer }> {
  const answer = await ask(target, 'task', caller);
  const { binding, tenant, url } = target;
  if (answer.meaning !== 'foreign' || binding !== 'HTTP+JSON' || !tenant) return { target, answer };
  // Python's SDK has the tenant before the path prefix, and JavaScript's after it.
  const moved = { ...target, tenant: '', url: new URL(url) };
  moved.url.pathname = `/${encodeURIComponent(tenant)}${url.pathname}`;
  const second = await ask(moved, 'task', caller);
  return isAnswered(second) ? { target: moved, answer: second } : { target, answer };
}

/** A server of 1.0 alone takes the `/v1` of 0.3 for a tenant, and finds no task there. But it has no `/v1/card`. */
const onlySeemsLegacy = async ({ target, caller }: Trial, { form }: Answer): Promise<boolean> =>
  form === '1.0' && target.generation !== '1.0' && (await ask(target, 'extended-card', caller)).meaning === 'foreign';

export function credentialsHint({ target, caller, access }: Trial): string {
  if (target.url.origin !== access.home.origin) return 'Headers go only to the origin that was named';
  return hasHeadersFor(caller, target.url) ? 'The given headers are not enough' : 'Give credentials with `--header`';
}

export async function answering(trial: Trial, answer: Answer): Promise<CheckResult> {
  const { target, card, caller } = trial;
  const { confirmed, contradicted, unsure, untried } = resultsFor('interface-not-answering', target);
  const { meaning, said, form } = answer;
  const told = `asked for a task, ${target.name} ${said}`;
  const serveVersion =
    "Serve that protocol version there (the 1.x SDKs have a layer for 0.3), or correct the card's `protocolVersion`";
  const serveBinding = "Serve that binding at that path, or correct the interface's URL or binding in the card";

  if (isAnswered(answer)) {
    if (await onlySeemsLegacy(trial, answer)) return contradicted(`${target.name} answers only in 1.0`, serveVersion);
    if (form === '0.3' && target.generation === '1.0') return unsure(`${told}, in the form of 0.3`);
    return confirmed(`${target.name} answers a task lookup`);
  }
  const lacksCredentials = asksForCredentials(card) && !hasHeadersFor(caller, target.url);
  if (meaning === 'elsewhere') return untried(`${told}. If you trust it, pass it to \`--allow-origin\``);
  if (meaning === 'refused' || (lacksCredentials && (meaning === 'failed' || meaning === 'unclear'))) {
    const shutOut = answer.unauthenticated && hasHeadersFor(caller, target.url);
    return { ...unsure(`${told}. ${credentialsHint(trial)}`), shutOut };
  }
  if (meaning === 'wrong-version') return contradicted(told, serveVersion);
  if (meaning === 'no-method') {
    return contradicted(
      told,
      `${serveVersion}. If the agent only takes messages, add the task lookup, which A2A requires`,
    );
  }
  if (meaning === 'silent' || meaning === 'failed') return contradicted(told, "Look for the cause in the agent's log");
  const isOtherJson = meaning === 'result' && target.binding === 'HTTP+JSON';
  return meaning === 'foreign' || isOtherJson ? contradicted(told, serveBinding) : unsure(told);
}
