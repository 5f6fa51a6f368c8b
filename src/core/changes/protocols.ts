import { quote } from '../../util/quote.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { rules as detailRules } from './details.js';
import { type Comparison, match, reordered } from './matching.js';

export const rules = changeRules({
  'protocol-removed': {
    level: 'major',
    traits: ['outlasts-restore'],
    why: 'A protocol left the `protocols` list.',
    fix: 'Keep it, or raise the major number.',
    example: '`grpc` is dropped from `protocols`.',
  },
  'protocol-added': {
    level: 'minor',
    traits: ['outlasts-restore'],
    why: 'A protocol joined the `protocols` list.',
    fix: 'Raise the minor number.',
    example: '`grpc` is added to `protocols`.',
  },
});

export function* protocolChanges({ base, head }: Comparison): Iterable<FoundChange> {
  const [olds, { value: nexts, path: at }] = [base.protocols.value, head.protocols];
  if (olds.size + nexts.size === 0) return;
  const { removed, added, shared } = match(olds.keys(), nexts.keys(), String);
  for (const subject of removed) {
    const found = { subject, where: `protocol ${quote(subject)}`, at, was: olds.get(subject) };
    yield { ...found, rule: rules['protocol-removed'], what: 'no longer offered', breaks: 'clients that speak it' };
  }
  for (const subject of added) {
    yield { rule: rules['protocol-added'], subject, where: `protocol ${quote(subject)}`, what: 'added', at };
  }
  if (reordered(shared, nexts.keys())) {
    yield {
      rule: detailRules['detail-changed'],
      subject: 'order of protocols',
      where: '`protocols`',
      what: 'reordered',
      at,
    };
  }
}
