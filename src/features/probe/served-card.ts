import type { LoadedCard } from '../../core/card/loaded.js';
import { rules as accessRules } from '../../core/card/validate/access.js';
import { rules as endpointRules } from '../../core/card/validate/endpoints.js';
import { checkCard, type Judge } from '../../core/check.js';
import type { CheckSettings } from '../../core/input.js';
import { blocks, judgeProblems, neededBump } from '../../core/policy/levels.js';
import { cardProblems, withoutEchoes } from '../../core/policy/problems.js';
import type { CardReport } from '../../core/report/types.js';
import type { ProblemRule } from '../../core/rules/define.js';
import { PROBE_RULES } from '../../core/rules/deployment.js';
import type { FoundProblem } from '../../core/rules/findings.js';
import { shownUrl } from '../../io/http/address.js';
import { type DriftJudge, deployedAt, deployedDrift } from './drift.js';
import type { Fault, ServerFindings } from './findings.js';
import type { Served } from './locate.js';

export interface JudgeSettings extends CheckSettings {
  /** The card that should be served. */
  committed?: LoadedCard;
  /** How the served card is held to it. By default as a deployment. */
  holdTo?: DriftJudge;
  /** The agent was started for this run, so its addresses are local. */
  started?: boolean;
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

/** The card's own faults, less those that a finding about the server, or its way of serving, makes redundant. */
function ownProblems(problems: FoundProblem[], { reply, faults }: ServedCard, started = false): FoundProblem[] {
  // Such a server gives clients of 0.x a card of their own.
  const translates = /a2a-version/i.test(reply.headers.vary ?? '');
  const unreachable = faults.some(({ rule }) => rule === PROBE_RULES['endpoint-unreachable']);
  const idle = new Set<ProblemRule | false>([
    translates && accessRules['legacy-url-missing'],
    (started || unreachable) && endpointRules['placeholder-endpoint'],
  ]);
  return problems.filter(({ rule }) => !idle.has(rule));
}

/** Drift stands in for the version and deprecation rules of a pull request, as no bump can mend a deployment. */
const deploymentJudge =
  (served: ServedCard, { started, holdTo = deployedDrift(served.url) }: JudgeSettings): Judge =>
  ({ base, head }, { today }, policy) => {
    const drift = base?.card && head?.card && holdTo(base.card, head.card, today, policy);
    const changes = drift?.changes ?? [];
    const ofCard = ownProblems(head ? cardProblems(base, head, today, policy) : [], served, started);
    const ofServer = [...served.faults, ...(head?.inSdkForm ? [SDK_FORM] : [])].map((fault) => ({
      at: [],
      ...fault,
      message: head?.mask(fault.message) ?? fault.message,
    }));
    const problems = judgeProblems([...withoutEchoes(ofCard, drift?.problems ?? []), ...ofServer], policy);
    const version = { base: base?.card?.version?.value, head: head?.card?.version?.value };
    const [comparison, steps] = [drift?.comparison, problems.filter(blocks)];
    return { comparison, changes, problems, steps, requiredBump: neededBump(changes), version, waivable: [] };
  };

export function judgeServed(served: ServedCard, settings: JudgeSettings): CardReport {
  const { committed, today, config } = settings;
  const path = shownUrl(served.url);
  const input = {
    // The config knows the card by its committed path.
    path: committed?.path ?? path,
    base: committed && !settings.holdTo ? deployedAt(committed, served.url) : committed,
    // No address in a card is fetched, so its schema files can only be the committed ones.
    head: { path, text: served.text, files: committed?.files },
    twins: served.twin && [shownUrl(served.twin)],
    notes: served.notes,
  };
  const report = checkCard({ ...input, today, config }, deploymentJudge(served, settings));
  const { dialect, changes, version } = report;
  const same = committed && dialect && changes.length === 0 && version.base === version.head;
  return { ...report, path, status: same ? 'unchanged' : report.status };
}
