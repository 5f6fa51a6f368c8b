// The engine's pipeline for a served card: as `checkCard`, but with drift in place of the rules of a pull request.
import { loadRevisions } from '../card/load.js';
import { asksForCredentials, openAccess } from '../card/validate/access.js';
import { GuardError } from '../errors.js';
import type { CheckSettings } from '../input.js';
import { shownUrl } from '../net/address.js';
import { blocks, judgeChanges, judgeProblems, neededBump } from '../policy/judge.js';
import { policyFor } from '../policy/policy.js';
import { cardProblems, withoutEchoes } from '../policy/problems.js';
import type { LoadedCard } from '../repo/types.js';
import { compact, locateFindings } from '../report/locate.js';
import type { CardReport } from '../report/types.js';
import { quote } from '../text/quote.js';
import { driftProblems, findDrift } from './drift.js';
import type { Findings } from './findings.js';
import type { Served } from './locate.js';

export interface JudgeSettings extends CheckSettings {
  /** The card that should be served. */
  committed?: LoadedCard;
}

export interface ServedCard extends Served, Findings {
  /** The other well-known URL, when it serves the same card. */
  twin?: URL;
}

export function judgeServed(served: ServedCard, { committed, today, config = {} }: JudgeSettings): CardReport {
  const path = shownUrl(served.url);
  const policy = policyFor(config, committed?.path ?? path);
  // No address in a card is fetched, so its schema files can only be the committed ones.
  const [base, head] = loadRevisions([
    { path: committed?.path ?? '', text: committed?.text, files: committed?.files },
    { path, text: served.text, files: committed?.files },
  ]);
  if (committed && !base?.card) {
    throw new GuardError(`${quote(committed.path)} is not a readable card; \`agent-card-guard validate\` says why`);
  }
  const cards = base?.card && head?.card && ([base.card, head.card] as const);
  const changes = judgeChanges(cards ? findDrift(...cards, served.url.origin, today) : [], policy);
  const opened = cards && asksForCredentials(cards[0]) && !asksForCredentials(cards[1]);
  // Such a server gives clients of 0.x a card of their own.
  const translates = /a2a-version/i.test(served.reply.headers.vary ?? '');
  const found = [
    ...(cards ? driftProblems(...cards, changes) : []),
    ...withoutEchoes(
      head ? cardProblems(base, head, today, policy) : [],
      opened ? [openAccess(cards[1], 'The served card asks for no credentials, though the committed one does')] : [],
    ).filter(({ rule }) => !(translates && rule.id === 'legacy-url-missing')),
    ...served.faults.map((fault) => ({ ...fault, message: head?.mask(fault.message) ?? fault.message, at: [] })),
  ];
  const problems = judgeProblems(found, policy);
  const version = compact({ base: base?.card?.version?.value, head: head?.card?.version?.value });
  const same = cards && changes.length === 0 && version.base === version.head;
  return compact({
    path,
    twins: served.twin && [shownUrl(served.twin)],
    name: head?.card?.name,
    status: committed ? (same ? 'unchanged' : 'changed') : 'added',
    dialect: head?.card?.dialect,
    passed: !problems.some(blocks),
    requiredBump: neededBump(changes),
    version,
    ...locateFindings(
      { changes, problems, steps: problems.filter(blocks) },
      { base: committed?.text, head: served.text },
    ),
    waivable: [],
    notes: served.notes.length > 0 ? served.notes : undefined,
  });
}
