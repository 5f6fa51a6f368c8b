import { checkCard, type Judge } from '../check.js';
import { GuardError } from '../errors.js';
import type { CheckSettings } from '../input.js';
import { shownUrl } from '../net/address.js';
import { blocks, judgeChanges, judgeProblems, neededBump } from '../policy/judge.js';
import { cardProblems, droppedAuthentication, withoutEchoes } from '../policy/problems.js';
import type { LoadedCard } from '../repo/types.js';
import type { CardReport } from '../report/types.js';
import { quote } from '../text/quote.js';
import { driftProblems, findDrift } from './drift.js';
import type { Findings } from './findings.js';
import type { Served } from './locate.js';
import { asSpecified, sdkFormFaults } from './sdk-form.js';

export interface JudgeSettings extends CheckSettings {
  /** The card that should be served. */
  committed?: LoadedCard;
}

export interface ServedCard extends Served, Findings {
  /** The other well-known URL, when it serves the same card. */
  twin?: URL;
}

/** Drift stands in for the version and deprecation rules of a pull request, as no bump can mend a deployment. */
const deploymentJudge =
  ({ url, reply, text, faults }: ServedCard): Judge =>
  ({ base, head }, { path = '', today }, policy) => {
    if (base && !base.card) {
      throw new GuardError(`${quote(path)} is not a readable card; \`agent-card-guard validate\` says why`);
    }
    const drift = base?.card && head?.card && findDrift(base.card, head.card, url.origin, today);
    const comparison = drift?.comparison;
    const changes = judgeChanges(drift?.changes ?? [], policy);
    // Such a server gives clients of 0.x a card of their own.
    const translates = /a2a-version/i.test(reply.headers.vary ?? '');
    const ofCard = (head ? cardProblems(base, head, today, policy) : []).filter(
      ({ rule }) => !(translates && rule.id === 'legacy-url-missing'),
    );
    const ofDrift = comparison ? [...driftProblems(comparison, changes), ...droppedAuthentication(comparison)] : [];
    const ofServer = [...faults, ...sdkFormFaults(text)].map((fault) => ({
      ...fault,
      message: head?.mask(fault.message) ?? fault.message,
      at: [],
    }));
    const problems = judgeProblems([...withoutEchoes(ofCard, ofDrift), ...ofServer], policy);
    const version = { base: base?.card?.version?.value, head: head?.card?.version?.value };
    const steps = problems.filter(blocks);
    return { comparison, changes, problems, steps, requiredBump: neededBump(changes), version, waivable: [] };
  };

export function judgeServed(served: ServedCard, { committed, today, config }: JudgeSettings): CardReport {
  const path = shownUrl(served.url);
  const input = {
    // The config knows the card by its committed path.
    path: committed?.path ?? path,
    base: committed && asSpecified(committed.text),
    head: asSpecified(served.text),
    // No address in a card is fetched, so its schema files can only be the committed ones.
    files: { base: committed?.files, head: committed?.files },
    twins: served.twin && [shownUrl(served.twin)],
    notes: served.notes,
  };
  const report = checkCard({ ...input, today, config }, deploymentJudge(served));
  const { dialect, changes, version } = report;
  const same = committed && dialect && changes.length === 0 && version.base === version.head;
  return { ...report, path, status: same ? 'unchanged' : report.status };
}
