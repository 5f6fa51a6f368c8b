// An endpoint, extension or scheme needs no sunset, but one that it publishes is a promise.
import { type CardPart, markedParts } from '../card/marked-parts.js';
import type { Card } from '../card/model.js';
import { rules as cardRules } from '../changes/card.js';
import type { Comparison } from '../changes/matching.js';
import { type GonePart, partFates } from '../changes/part-fates.js';
import type { FoundProblem } from '../rules/findings.js';
import { sunsetFault } from './deprecation.js';
import { rules } from './deprecation-rules.js';

const titleOf = ({ label }: CardPart): string => `The ${label}`;

export const partMarkerProblems = (card: Card, today: string): FoundProblem[] =>
  markedParts(card).flatMap((part) => {
    const fault = sunsetFault(part.lifecycle, { title: titleOf(part), name: `the ${part.label}` }, today);
    return fault ? { ...fault, subject: part.subject } : [];
  });

function tooEarly({ part, cause }: GonePart, today: string): FoundProblem[] {
  const promised = part.lifecycle.sunset?.value;
  if (!promised || promised <= today) return [];
  return [
    {
      rule: rules['removed-before-sunset'],
      subject: part.subject,
      message: `${titleOf(part)} cannot go yet: its sunset is ${promised}`,
      fix: `Keep the ${part.label} as it is until its sunset, ${promised}`,
      cause,
      at: part.path.slice(0, 1),
      was: part.path,
    },
  ];
}

export function partProblems(comparison: Comparison): FoundProblem[] {
  const { gone, kept } = partFates(comparison);
  const broughtForward = kept.flatMap(({ old, next }): FoundProblem[] => {
    const [promised, sunset] = [old.lifecycle.sunset?.value, next.lifecycle.sunset];
    if (!promised || !sunset || sunset.value >= promised) return [];
    const message = `${titleOf(next)} had its sunset brought forward from ${promised} to ${sunset.value}`;
    const fix = `Set the sunset of the ${next.label} to \`${promised}\``;
    return [{ rule: rules['sunset-moved-earlier'], subject: next.subject, message, fix, at: sunset.path }];
  });
  return [...gone.flatMap((part) => tooEarly(part, comparison.today)), ...broughtForward];
}

export const deletedPartProblems = (card: Card, today: string): FoundProblem[] =>
  markedParts(card).flatMap((part) =>
    tooEarly({ part, cause: { rule: cardRules['card-removed'].id, subject: 'card' } }, today),
  );
