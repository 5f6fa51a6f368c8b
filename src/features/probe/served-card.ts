import type { LoadedCard } from '../../core/card/loaded.js';
import { rules as accessRules } from '../../core/card/validate/access.js';
import { checkCard, type Judge } from '../../core/check.js';
import type { CheckSettings } from '../../core/input.js';
import { blocks, judgeChanges, judgeProblems, neededBump } from '../../core/policy/levels.js';
import { cardProblems, droppedAuthentication, withoutEchoes } from '../../core/policy/problems.js';
import type { CardReport } from '../../core/report/types.js';
import { PROBE_RULES } from '../../core/rules/deployment.js';
import { shownUrl } from '../../io/http/address.js';
import { driftProblems, findDrift } from './drift.js';
import type { Fault, ServerFindings } from './findings.js';
import type { Served } from './locate.js';

export interface JudgeSettings extends CheckSettings {
  /** The card that should be served. */
  committed?: LoadedCard;
}

export interface ServedCard extends Served, ServerFindings {
  /** The other well-known URL, when it serves the same card. */
  twin?: URL;
}

const SDK_FORM: Fault = {
  rule: PROBE_RULES['schemes-in-sdk-form'],
  subject: 'securitySchemes',
  message: "The security schemes are served in the JavaScript SDK's own form, with `$case`, which A2A does not define",
  fix: 'Serve the result of `AgentCard.toJSON(card)`',
};

/** Drift stands in for the version and deprecation rules of a pull request, as no bump can mend a deployment. */
const deploymentJudge =
  ({ url, reply, faults }: ServedCard): Judge =>
  ({ base, head }, { today }, policy) => {
    const drift = base?.card && head?.card && findDrift(base.card, head.card, url.origin, today);
    const comparison = drift?.comparison;
    const changes = judgeChanges(drift?.changes ?? [], policy);
    // Such a server gives clients of 0.x a card of their own.
    const translates = /a2a-version/i.test(reply.headers.vary ?? '');
    const ofCard = (head ? cardProblems(base, head, today, policy) : []).filter(
      ({ rule }) => !(translates && rule === accessRules['legacy-url-missing']),
    );
    const ofDrift = comparison ? [...driftProblems(comparison, changes), ...droppedAuthentication(comparison)] : [];
    const ofServer = [...faults, ...(head?.inSdkForm ? [SDK_FORM] : [])].map((fault) => ({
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
    base: committed,
    // No address in a card is fetched, so its schema files can only be the committed ones.
    head: { path, text: served.text, files: committed?.files },
    twins: served.twin && [shownUrl(served.twin)],
    notes: served.notes,
  };
  const report = checkCard({ ...input, today, config }, deploymentJudge(served));
  const { dialect, changes, version } = report;
  const same = committed && dialect && changes.length === 0 && version.base === version.head;
  return { ...report, path, status: same ? 'unchanged' : report.status };
}
