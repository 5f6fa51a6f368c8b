import { isObject, type Json, sameJson, valueAt } from '../../util/json.js';
import type { Card } from '../card/model.js';
import { isSigned } from '../card/signatures.js';
import type { Comparison } from '../changes/matching.js';
import { problemRules } from '../rules/define.js';
import type { FoundProblem } from '../rules/findings.js';

export const rules = problemRules({
  'signature-stale': {
    level: 'error',
    why: "The card's content changed and a signature did not, so clients that verify it will refuse the card. When only empty values came or went, which most signers leave out, this is a warning.",
    fix: 'Sign the card again, or remove the signature.',
    example: 'A skill is added to a signed card.',
  },
});

const contentOf = ({ document }: Card): Json => ({ ...document, signatures: null });

const isBlank = (value: Json): boolean => !value || (typeof value === 'object' && Object.keys(value).length === 0);

function withoutBlanks(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, member]) => [key, withoutBlanks(member)] as const);
  return Object.fromEntries(entries.filter(([, member]) => member === 0 || !isBlank(member)));
}

const bytesOf = (signature: Json): string => JSON.stringify(valueAt(signature, ['signature']) ?? signature);

const RESIGN = {
  rule: rules['signature-stale'],
  subject: 'signatures',
  fix: 'Sign the card again, after every other edit',
};

/** The last step for a signed card that the other steps edit. */
export const resigning = ({ signatures }: Card): (FoundProblem & { severity: 'error' })[] =>
  isSigned(signatures?.value) ? [{ ...RESIGN, severity: 'error', message: RESIGN.fix, at: ['signatures'] }] : [];

/** Layout and the order of keys are never signed. */
export function staleSignatures({ base, head }: Comparison): FoundProblem[] {
  const [olds, nexts] = [base.signatures?.value, head.signatures?.value];
  if (!isSigned(olds) || !isSigned(nexts)) return [];
  const known = new Set(olds.map(bytesOf));
  const kept = nexts.findIndex((signature) => known.has(bytesOf(signature)));
  const [before, after] = [contentOf(base), contentOf(head)];
  if (kept < 0 || sameJson(before, after)) return [];
  const mayHold = sameJson(withoutBlanks(before), withoutBlanks(after));
  return [
    {
      ...RESIGN,
      severity: mayHold ? 'warning' : undefined,
      message: `The card changed but its \`signatures\` did not, so they ${mayHold ? 'may ' : ''}no longer verify`,
      at: ['signatures', kept],
    },
  ];
}
