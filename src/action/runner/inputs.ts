import { getInput, getMultilineInput } from '@actions/core';
import type { BuiltCard } from '../../features/check/types.js';
import { quote } from '../../util/quote.js';

export interface Inputs {
  token?: string;
  cards: string[];
  config?: string;
  base?: string;
  built: BuiltCard;
  allowNoCards: boolean;
  comment: boolean;
  reviewComments: boolean;
  fail: boolean;
  /** This leg's values, as JSON. */
  matrix?: string;
  /** What is wrong with them. The rest still serve to correct an earlier comment. */
  faults: string[];
}

export const optional = (name: string): string | undefined => getInput(name) || undefined;

export const readToken = (): string | undefined => optional('github-token');

export function readInputs(): Inputs {
  const faults: string[] = [];

  /** The first choice is the default, also for an expression that came out empty. */
  function choice<const Choice extends string>(name: string, choices: [Choice, Choice]): Choice {
    const given = optional(name) ?? choices[0];
    const chosen = choices.find((known) => known === given.toLowerCase());
    if (!chosen) faults.push(`The input \`${name}\` must be \`${choices.join('` or `')}\`, not ${quote(given)}`);
    return chosen ?? choices[0];
  }
  const isOn = (name: string): boolean => choice(name, ['true', 'false']) === 'true';

  return {
    token: readToken(),
    cards: getMultilineInput('cards').filter(Boolean),
    config: optional('config'),
    base: optional('base'),
    built: {
      command: optional('card-command'),
      baseFile: optional('base-file'),
      headFile: optional('head-file'),
      baseMissing: choice('base-missing', ['error', 'new']),
    },
    allowNoCards: choice('allow-no-cards', ['false', 'true']) === 'true',
    comment: isOn('comment'),
    reviewComments: isOn('review-comments'),
    fail: isOn('fail'),
    matrix: optional('job-matrix'),
    faults,
  };
}
