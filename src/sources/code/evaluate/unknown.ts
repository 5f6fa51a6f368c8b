// Unknown values, and the expressions that say what they are computed from. Those hold no local names and no layout.
import type { Primitive } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import type { CodeValue, ScalarValue, UnknownCause, UnknownValue } from './values.js';

const MAX_EXPRESSION = 80;
const MAX_DESCRIBED_VALUES = 200;
const MAX_CAUSES = 24;

function hash(text: string): string {
  let code = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) code = Math.imul(code ^ text.charCodeAt(index), 0x01000193);
  return (code >>> 0).toString(16).padStart(8, '0');
}

export const shorten = (text: string): string =>
  text.length <= MAX_EXPRESSION
    ? text
    : `${text.slice(0, MAX_EXPRESSION - 10).replace(/[\uD800-\uDBFF]$/, '')}…#${hash(text)}`;

export const scalar = (value: Primitive, at: Site): ScalarValue => ({ kind: 'scalar', value, at });

export const isNothing = (value: CodeValue | undefined): boolean =>
  value === undefined || (value.kind === 'scalar' && (value.value ?? null) === null);

export const stringIn = (value: CodeValue | undefined): string | undefined =>
  value?.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;

/** Calls `see` for a value and for what it holds, up to a limit, and gives a text for the whole. */
function walk(root: CodeValue, see?: (value: CodeValue) => void): string {
  let left = MAX_DESCRIBED_VALUES;
  function text(value: CodeValue | undefined): string {
    if (value === undefined) return 'null';
    if (left-- <= 0) return '…';
    see?.(value);
    switch (value.kind) {
      case 'scalar':
        if (value.contentOf) return 'file';
        // A path within the repository is known by its last name, which a move of the code keeps.
        return (
          value.runtime?.expression ??
          shorten(
            JSON.stringify(typeof value.value === 'string' ? value.value.replace(/\0.*\//, '') : (value.value ?? null)),
          )
        );
      case 'unknown':
        return value.expression;
      case 'list':
        return `[${value.content.value
          .slice(0, Math.max(left, 0))
          .map((item) => text(item.value))
          .join(', ')}]`;
      case 'object': {
        if (value.isStandIn) return 'this';
        if (value.class?.form.methods.length && !value.fields.has('id') && !value.fields.has('name')) return 'object';
        const keys = [...value.fields.keys()].slice(0, Math.max(left, 0)).sort();
        return `{${keys.map((key) => `${key}: ${text(value.fields.get(key)?.value)}`).join(', ')}}`;
      }
      case 'module':
        return value.name;
      default:
        return value.kind;
    }
  }
  return text(root);
}

export const describe = (value: CodeValue): string =>
  value.kind === 'unknown' ? value.expression : shorten(walk(value));

export function causesOf(values: readonly (CodeValue | undefined)[]): UnknownCause[] {
  const causes = new Set<UnknownCause>();
  const see = (value: CodeValue) => {
    const own = value.kind === 'scalar' ? value.runtime?.causes : 'causes' in value ? value.causes : undefined;
    for (const cause of own ?? []) if (causes.size < MAX_CAUSES) causes.add(cause);
  };
  for (const value of values) {
    if (value?.kind === 'list' || value?.kind === 'object') walk(value, see);
    else if (value) see(value);
  }
  return [...causes];
}

export const unknown = (expression: string, at: Site, from: readonly (CodeValue | undefined)[] = []): UnknownValue => ({
  kind: 'unknown',
  expression: shorten(expression),
  at,
  causes: causesOf(from),
});

/** The unknown result of an operation, as `label(a, b)`. */
export const derived = (label: string, at: Site, from: CodeValue[]): UnknownValue =>
  unknown(`${label}(${from.map(describe).join(', ')})`, at, from);

export const TOO_MUCH = 'too much to evaluate';

export const tooMuch = (at: Site): UnknownValue => unknown(TOO_MUCH, at);

export const PARAMETER: UnknownCause = { kind: 'parameter' };

export const parameter = (at: Site, expression = 'parameter'): UnknownValue => ({
  ...unknown(expression, at),
  causes: [PARAMETER],
});

export const syntaxFault = (at: Site): UnknownValue => ({
  ...unknown('a syntax error', at),
  causes: [{ kind: 'syntax', at }],
});

export const lastSegment = (name: string): string =>
  name.slice(Math.max(name.lastIndexOf('.'), name.lastIndexOf('/')) + 1);

/** It is known by its last name alone, since the rest depends on how it is imported. */
export const external = (name: string, at: Site, causes: readonly UnknownCause[] = []): UnknownValue => ({
  kind: 'unknown',
  expression: shorten(lastSegment(name)),
  at,
  causes,
  external: name.slice(-200),
});

export const memberOfUnknown = (owner: UnknownValue, key: string, at: Site): UnknownValue => ({
  ...unknown(`${owner.expression}.${key}`, at, [owner]),
  memberOf: { owner, key },
});

/** A result that is computed from known values. It rests on a setting if one of them does. */
export function computed(value: Primitive, at: Site, label: string, from: CodeValue[]): ScalarValue {
  const rests = from.some((part) => part.kind === 'scalar' && part.runtime);
  return rests ? { ...scalar(value, at), runtime: derived(label, at, from) } : scalar(value, at);
}

/** A setting with a default. An empty default is no value that an agent is run with. */
export function withDefault(setting: UnknownValue, fallback: CodeValue | undefined): CodeValue {
  if (!fallback || isNothing(fallback) || stringIn(fallback) === '') return { ...setting, isSetting: true };
  if (fallback.kind === 'scalar') return { ...fallback, runtime: setting };
  if (fallback.kind === 'list' && fallback.content.value.length === 0) return setting;
  return fallback.kind === 'unknown'
    ? { ...derived('either', setting.at, [setting, fallback]), isSetting: fallback.isSetting ?? false }
    : fallback;
}

export const setting = (name: CodeValue, at: Site): UnknownValue => ({
  ...derived('setting', at, [name]),
  isSetting: true,
});
