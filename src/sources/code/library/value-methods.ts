// Methods that any value may have. An `Optional` or a promise is taken for what it holds.

import { listOf, positional } from '../evaluate/lists.js';
import { perhaps } from '../evaluate/merge.js';
import { makeObject } from '../evaluate/objects.js';
import { asCondition, orElse } from '../evaluate/operators.js';
import type { Evaluation } from '../evaluate/run.js';
import { concatenate } from '../evaluate/text.js';
import { derived, isNothing, scalar, setting, stringIn, withDefault } from '../evaluate/unknown.js';
import type { CallArguments, CodeValue, UnknownValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';
import { type LibraryMethod, table } from './call.js';
import { readAs, readFile } from './files.js';
import { callAsList } from './list-methods.js';
import { configured } from './settings.js';

const itself: LibraryMethod<CodeValue> = ({ values }, self) => (values.length === 0 ? self : undefined);

const METHODS = table<LibraryMethod<CodeValue>>([
  [
    'orElse GetValueOrDefault',
    ({ run, at, values }, self, other) =>
      values.length === 1 && other ? orElse(run, self, () => other, at, true) : undefined,
  ],
  [
    'orElseGet',
    ({ run, at }, self, make) => make && orElse(run, self, () => run.call(make, positional(), at), at, true),
  ],
  ['orElseThrow ConfigureAwait', (_, self) => self],
  ['GetAwaiter GetResult', itself],
  ['then', ({ run, at }, self, next) => next && run.call(next, positional(self), at)],
  [
    'ifPresent',
    ({ run, at }, self, use) => {
      if (use && !isNothing(self)) perhaps(run.heap, asCondition(self, at), () => run.call(use, positional(self), at));
      return scalar(undefined, at);
    },
  ],
]);

/** Trimming keeps the fixed parts of an address, unless it reaches them. */
function trimmed(self: UnknownValue, name: string, args: CallArguments, at: Site): CodeValue | undefined {
  if (!/^(?:r?strip|trim(?:End|Space)?|lower|toLowerCase|toLower\w*|toString|String)$/i.test(name)) return undefined;
  if (self.isSetting) return { ...derived(name, at, [self, ...args.values]), isSetting: true };
  const last = self.pieces?.at(-1);
  if (/string$/i.test(name)) return self.pieces && self;
  return name === 'rstrip' && typeof last === 'string' && /\w$/.test(last) ? concatenate([self], at) : undefined;
}

function onUnknown(
  run: Evaluation,
  self: UnknownValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  const [key, fallback] = args.values;
  const isStore = /(?:env|environ|[cC]onfig(?:uration)?|viper)(?:\(\))?$/.test(self.external ?? self.expression);
  if (key && /^(?:getProperty|GetValue|getOptionalValue)$/.test(name))
    return configured(run, key, fallback?.kind === 'unknown' ? args.values[2] : fallback, at);
  if (key && /^(?:getResource(?:AsStream)?|sendFile)$/.test(name)) return readFile({ ...args, run, at }, key);
  if (key && /^(?:readValue|readTree|fromJson)$/.test(name)) return readAs({ ...args, run, at }, key, fallback);
  if (name === 'createObjectNode') return makeObject(run, at);
  if (name === 'createArrayNode') return listOf(run, [], at);
  const namesVariable = /^[A-Z]+(?:_[A-Z\d]+)+$/.test(stringIn(key) ?? '');
  if (key && (isStore || namesVariable) && /^(?:get|getOrDefault|GetString)$/.test(name)) {
    return withDefault(setting(key, at), fallback ?? args.named.get('default'));
  }
  return (
    trimmed(self, name, args, at) ??
    (self.external === undefined || self.causes.length > 0 ? callAsList(run, self, name, args, at) : undefined)
  );
}

export function callOnAnything(
  run: Evaluation,
  self: CodeValue,
  name: string,
  args: CallArguments,
  at: Site,
): CodeValue | undefined {
  const known = METHODS.get(name)?.({ ...args, run, at }, self, ...args.values);
  if (known || self.kind !== 'unknown')
    return known ?? (name === 'get' && self.kind === 'scalar' && args.values.length === 0 ? self : undefined);
  return onUnknown(run, self, name, args, at);
}
