import { sameMeaning } from '../../core/changes/same-meaning.js';
import { PROBE_RULES } from '../../core/rules/deployment.js';
import { identify } from '../../core/rules/findings.js';
import { isObject, type JsonObject, sameJson } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import type { Fault } from './findings.js';
import { CURRENT_NAME, fileName, LEGACY_NAME } from './locate.js';
import type { ServedCard } from './served-card.js';

/** Without its signatures, which differ on each request when a server signs as it serves. */
const contentOf = ({ parsed }: ServedCard): JsonObject | undefined =>
  'value' in parsed && isObject(parsed.value) ? { ...parsed.value, signatures: null } : undefined;

const sameContent = (a: ServedCard, b: ServedCard): boolean =>
  a.text === b.text || (contentOf(a) !== undefined && sameJson(contentOf(a), contentOf(b)));

/** A fault that both names have is told once; any other says which name has it. */
function merge(current: ServedCard, legacy: ServedCard): ServedCard {
  const shares = ({ faults }: ServedCard, { rule, message }: Fault): boolean =>
    faults.some((fault) => identify(fault.rule.id, fault.message) === identify(rule.id, message));
  const only = ({ url }: ServedCard, fault: Fault): Fault => ({
    ...fault,
    subject: `${fault.subject} of ${fileName(url)}`,
    message: `${fault.message} (only at ${quote(fileName(url))})`,
  });
  const faults = [
    ...current.faults.map((fault) => (shares(legacy, fault) ? fault : only(current, fault))),
    ...legacy.faults.filter((fault) => !shares(current, fault)).map((fault) => only(legacy, fault)),
  ];
  return { ...current, twin: legacy.url, faults };
}

/** The cards to report for the two well-known names: one when they serve the same. */
export function joinTwins(current: ServedCard, legacy: ServedCard): ServedCard[] {
  if (sameContent(current, legacy)) return [merge(current, legacy)];
  if (sameMeaning(current.text, legacy.text)) return [current, legacy];
  const disagreement = {
    rule: PROBE_RULES['served-cards-disagree'],
    subject: LEGACY_NAME,
    message: `${quote(LEGACY_NAME)} and ${quote(CURRENT_NAME)} serve different cards, so older and newer clients see different agents`,
    fix: 'Serve both names from one source; `agent-card-guard diff` with the two URLs shows how they differ',
  };
  return [current, { ...legacy, faults: [disagreement, ...legacy.faults] }];
}
