// What becomes of the endpoints, extensions and schemes that have deprecation markers.
import { type CardPart, endpointPart, extensionPart, isMarked, markedParts, schemePart } from '../card/marked-parts.js';
import type { Card, Scheme } from '../card/model.js';
import type { FoundChange, FoundProblem } from '../rules/findings.js';
import { matchSchemes, requiredSchemes } from './authentication.js';
import { rules as authenticationRules } from './authentication-rules.js';
import { rules as capabilityRules } from './capabilities.js';
import { pairEndpoints } from './endpoint-pairing.js';
import { rules as endpointRules } from './endpoints.js';
import { lifecycleChanges, rules } from './lifecycle.js';
import type { Comparison, Pair } from './matching.js';
import { requirementName } from './requirement-changes.js';
import { schemeEdits } from './schemes.js';

/** A part of the base that its clients can no longer use. */
export interface GonePart {
  part: CardPart;
  /** The change that reports its going. */
  cause: NonNullable<FoundProblem['cause']>;
}

export interface PartFates {
  gone: GonePart[];
  kept: Pair<CardPart>[];
}

const gone = (part: CardPart, { id }: { id: string }, subject = part.name): GonePart => ({
  part,
  cause: { rule: id, subject },
});

function endpointFates(base: Card, head: Card): PartFates {
  const { kept, outdated, replaced, removed } = pairEndpoints(base, head);
  const rule = endpointRules['interface-removed'];
  return {
    gone: [
      ...[...removed, ...replaced.map(({ old }) => old)].map((old) => gone(endpointPart(old), rule)),
      ...outdated.map((old) => gone(endpointPart(old), rule, `protocol ${old.protocol?.value ?? '0.x'}`)),
    ],
    kept: kept.map(({ old, next }) => ({ old: endpointPart(old), next: endpointPart(next) })),
  };
}

function extensionFates(base: Card, head: Card): PartFates {
  const fates: PartFates = { gone: [], kept: [] };
  for (const [uri, extension] of base.extensions) {
    const [old, next] = [extensionPart(uri, extension), head.extensions.get(uri)];
    if (next) fates.kept.push({ old, next: extensionPart(uri, next) });
    else fates.gone.push(gone(old, capabilityRules['extension-removed']));
  }
  return fates;
}

/** A scheme is also gone when it stays declared but no longer gets in, or is used in another way. */
function schemeFates(base: Card, head: Card): PartFates {
  const { shared, removed } = matchSchemes({ base, head });
  const [oldRequired, nextRequired] = [requiredSchemes(base), requiredSchemes(head)];
  const withdrawn = (old: Scheme): GonePart => {
    const requirement = base.authentication.requirements.find(({ needs }) => needs.has(old));
    const subject = requirement ? requirementName(requirement) : `scheme ${old.label}`;
    return gone(schemePart(old), authenticationRules['authentication-removed'], subject);
  };
  const fates: PartFates = { gone: removed.filter(isMarked).map(withdrawn), kept: [] };
  for (const { old, next } of shared.filter(({ old, next }) => isMarked(old) || isMarked(next))) {
    const broken = schemeEdits(old, next).find(({ effect }) => effect === 'breaks');
    if (oldRequired.has(old) && !nextRequired.has(next) && nextRequired.size > 0) fates.gone.push(withdrawn(old));
    else if (broken)
      fates.gone.push(gone(schemePart(old), authenticationRules['scheme-changed'], `${next.label} ${broken.field}`));
    else fates.kept.push({ old: schemePart(old), next: schemePart(next) });
  }
  return fates;
}

/** `gone` has the marked parts of the base; `kept` has those that are marked on either side. */
export function partFates({ base, head }: Pick<Comparison, 'base' | 'head'>): PartFates {
  if (markedParts(base).length + markedParts(head).length === 0) return { gone: [], kept: [] };
  const fates = [endpointFates, extensionFates, schemeFates].map((find) => find(base, head));
  return {
    gone: fates.flatMap(({ gone }) => gone).filter(({ part }) => isMarked(part)),
    kept: fates.flatMap(({ kept }) => kept).filter(({ old, next }) => isMarked(old) || isMarked(next)),
  };
}

export function* partLifecycleChanges(comparison: Comparison): Iterable<FoundChange> {
  for (const { old, next } of partFates(comparison).kept) {
    const owner = { where: next.label, subject: next.subject, path: next.path };
    yield* lifecycleChanges(old.lifecycle, next.lifecycle, owner, rules['part-deprecated']);
  }
}
