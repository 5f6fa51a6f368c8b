import { quote } from '../../util/quote.js';
import type { Card } from '../card/model.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { detailChanges, rules as detailRules } from './details.js';
import type { Comparison } from './matching.js';

export const rules = changeRules({
  'capability-removed': {
    level: 'major',
    traits: ['outlasts-restore'],
    why: "A capability flag, or a vendor's own, went from true to false or absent. Clients that rely on it fail.",
    fix: 'Keep it on, or raise the major number.',
    example: '`"streaming": true` becomes `false`.',
  },
  'capability-added': {
    level: 'minor',
    traits: ['outlasts-restore'],
    why: 'A capability flag was turned on.',
    fix: 'Raise the minor number.',
    example: '`"pushNotifications": true` is added.',
  },
  'extension-removed': {
    level: 'major',
    traits: ['outlasts-restore'],
    why: 'An extension is no longer offered.',
    fix: 'Keep it beside its successor, or raise the major number.',
    example: "An extension's `uri` goes from `/v1` to `/v2`.",
  },
  'extension-required': {
    level: 'major',
    traits: ['outlasts-restore', 'shuts-all-out'],
    why: 'An extension became required, or was added as required. Clients that do not know it are refused.',
    fix: 'Offer it as optional, or raise the major number.',
    example: 'An extension gains `"required": true`.',
  },
  'extension-added': {
    level: 'minor',
    traits: ['outlasts-restore'],
    why: 'An optional extension was added.',
    fix: 'Raise the minor number.',
    example: 'A new entry in `capabilities.extensions`.',
  },
  'extension-made-optional': {
    level: 'minor',
    traits: ['outlasts-restore'],
    why: 'An extension is no longer required, so more clients can call the agent.',
    fix: 'Raise the minor number.',
    example: '`"required": true` is dropped from an extension.',
  },
});

const USERS = new Map([
  ['streaming', 'clients that stream'],
  ['pushNotifications', 'clients that wait for push notifications'],
  ['stateTransitionHistory', "clients that read a task's history"],
  ['extendedAgentCard', 'clients that fetch the extended card'],
]);

const nameFlag = (flag: string, written: string): string => `${USERS.has(flag) ? '' : 'capability '}${quote(written)}`;

const hasLegacyUrl = ({ endpoints }: Card): boolean => endpoints.some(({ legacy }) => legacy);

const movesToV1 = (base: Card, head: Card): boolean =>
  head.dialect === 'a2a-1.0' && (base.dialect !== 'a2a-1.0' || (hasLegacyUrl(base) && !hasLegacyUrl(head)));

export function* flagChanges({ base, head }: Comparison): Iterable<FoundChange> {
  for (const [subject, old] of base.flags) {
    const next = head.flags.get(subject);
    if (!old.value || next?.value) continue;
    const found = {
      subject,
      where: nameFlag(subject, old.written),
      at: next?.path ?? ['capabilities'],
      was: next ? undefined : old.path,
    };
    if (subject === 'stateTransitionHistory' && !next && movesToV1(base, head)) {
      yield { rule: detailRules['detail-changed'], what: 'left behind, since A2A 1.0 has no such flag', ...found };
    } else {
      const breaks = USERS.get(subject) ?? 'clients that rely on it';
      yield { rule: rules['capability-removed'], what: next ? 'turned off' : 'no longer declared', breaks, ...found };
    }
  }
  for (const [subject, { value, written, path }] of head.flags) {
    if (!value || base.flags.get(subject)?.value) continue;
    yield { rule: rules['capability-added'], subject, where: nameFlag(subject, written), what: 'turned on', at: path };
  }
}

export function* extensionChanges({ base, head }: Comparison): Iterable<FoundChange> {
  for (const [subject, { path: was }] of base.extensions) {
    if (head.extensions.has(subject)) continue;
    const found = { subject, where: `extension ${quote(subject)}`, at: ['capabilities', 'extensions'], was };
    yield { ...found, rule: rules['extension-removed'], what: 'removed', breaks: 'clients that use it' };
  }
  for (const [subject, next] of head.extensions) {
    const old = base.extensions.get(subject);
    const found = { subject, where: `extension ${quote(subject)}`, at: [...next.path, 'required'] };
    if (next.required && !old?.required) {
      const what = old ? 'now required' : 'added as required';
      yield { ...found, rule: rules['extension-required'], what, breaks: 'clients that do not support it' };
    } else if (!old) {
      yield { ...found, rule: rules['extension-added'], what: 'added as optional', at: next.path };
    } else if (old.required && !next.required) {
      yield { ...found, rule: rules['extension-made-optional'], what: 'no longer required' };
    }
    if (old) yield* detailChanges(old.details, next.details, { where: found.where, subject, path: next.path });
  }
}
