import { quote, quoteJson } from '../../../util/quote.js';
import { type Profile, tagValue } from '../logic/profile.js';
import type { ValueStep } from '../logic/terms.js';

/** Narrows a finding to some of the values at its place, such as one form of a union. */
export interface Condition {
  /** Joined to the finding's keyword, to tell it from the same break under another condition. */
  key: string;
  words: string;
  /** The property and its value, in words, for a form of a union. */
  tag?: readonly [subject: string, value: string];
}

/** A place in a value. */
export interface Location {
  steps: readonly ValueStep[];
  property: string;
  conditions: readonly Condition[];
}

export const TOP: Location = { steps: [], property: '', conditions: [] };

function propertyAfter(property: string, step: ValueStep): string {
  if ('index' in step) return `${property}[${step.index}]`;
  if ('from' in step) return `${property}[]`;
  const dot = property ? '.' : '';
  if ('keys' in step) return `${property}${dot}*`;
  return /^[^\s.[\]*"]+$/.test(step.name) ? property + dot + step.name : `${property}[${JSON.stringify(step.name)}]`;
}

export const stepInto = ({ steps, property, conditions }: Location, step: ValueStep): Location => ({
  steps: [...steps, step],
  property: propertyAfter(property, step),
  conditions,
});

export const under = (location: Location, condition: Condition | undefined): Location =>
  condition ? { ...location, conditions: [...location.conditions, condition] } : location;

/** The condition that picks a form of a union by its tag: "`kind` is `"card"`". */
export function tagCondition(
  { property }: Location,
  { tags }: Profile,
  name: string | undefined,
): Condition | undefined {
  const tag = name !== undefined && tags.get(name);
  if (!tag) return undefined;
  const value = tagValue(tag);
  const key = `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
  const said = [quote(propertyAfter(property, { name })), quoteJson(value)] as const;
  return { key, words: said.join(' is '), tag: said };
}

/** The condition of a finding under `then` or `else`. `test` is the profile of the `if`. */
export function branchCondition(location: Location, test: Profile, isElse: boolean): Condition {
  const tagged = tagCondition(location, test, [...test.tags.keys()].sort()[0]);
  if (!isElse) return tagged ? { key: tagged.key, words: tagged.words } : { key: 'then', words: 'the `if` holds' };
  return { key: 'else', words: (test.names.size === 1 && tagged?.tag?.join(' is not ')) || 'the `if` does not hold' };
}

export const givenCondition = ({ property }: Location, name: string): Condition => ({
  key: name,
  words: `${quote(propertyAfter(property, { name }))} is present`,
});

/** The condition for a step to the properties of one `patternProperties` entry. */
export const nameCondition = (step: ValueStep): Condition | undefined =>
  'keys' in step && step.keys.kind === 'pattern'
    ? { key: step.keys.source, words: `its name matches ${quote(step.keys.source)}` }
    : undefined;
