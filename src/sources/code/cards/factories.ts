// Factories: functions whose card depends on what their callers pass.

import { TOO_MUCH } from '../evaluate/unknown.js';
import type { CallFrame } from '../evaluate/values.js';
import { languageOf } from '../hints.js';
import { folderOf } from '../resolve/loader.js';
import { siteKey } from '../syntax/source-file.js';
import type { CardCandidate } from './candidates.js';

/** The members that a card is worth a search, or a long chain of imports, for. */
export const DECIDING_KEYS = ['name', 'version', 'skills', 'capabilities', 'defaultInputModes', 'defaultOutputModes'];

/** The calls during which something was made, innermost first. */
export function callsOf(innermost: CallFrame): CallFrame[] {
  const frames: CallFrame[] = [];
  for (let frame: CallFrame | undefined = innermost; frame; frame = frame.parent) if (frame.callee) frames.push(frame);
  return frames;
}

export interface CardFactory {
  /** What a caller's text must hold. */
  word: string;
  /** The file that it is in. */
  path: string;
  /** The names that the evaluation of a caller looks out for. */
  names: string[];
  inputs: string[];
}

export function factoryOf({ object, written, inputs }: CardCandidate): CardFactory | undefined {
  if (!written.causes.some(([{ kind }, key]) => kind === 'parameter' && DECIDING_KEYS.includes(key))) return undefined;
  const entry = callsOf(object.frame).at(-1)?.callee;
  const isFetched = object.rest.value?.kind === 'unknown' && (object.rest.value.calls ?? 0) > 1;
  const isAnothers = object.uses.has('client') && !object.uses.has('served');
  if (!entry || isFetched || isAnothers) return undefined;
  const { form, owner } = entry;
  const { path } = entry.at.file;
  const type = owner?.form.name ?? form.receiverType;
  // A card class's own conversions make no card of their own.
  if (type?.endsWith('Card') && /^(?:to|from)[_A-Z]/.test(form.name)) return undefined;
  if (!type)
    return /^(?:main|default|GET|POST|.{0,3})$/.test(form.name)
      ? undefined
      : { word: form.name, path, names: [form.name], inputs };
  return {
    word: type,
    path,
    names: [type, `${type}.${form.name}`, ...(form.name === 'constructor' ? [] : [form.name])],
    inputs,
  };
}

/** Drops what a function made when run alone, if it was also run by a caller. */
export function withoutUncalled(all: CardCandidate[]): CardCandidate[] {
  // A caller whose budget ran out says less than the function alone.
  const isCut = ({ written }: CardCandidate) =>
    written.unread.some(
      ({ expression, path }) => expression.includes(TOO_MUCH) && DECIDING_KEYS.includes(String(path[0])),
    );
  const whole = new Set(all.filter((one) => !isCut(one)).map(({ object }) => siteKey(object.at)));
  const candidates = all.filter((one) => !isCut(one) || !whole.has(siteKey(one.object.at)));
  const key = ({ object }: CardCandidate, { callee }: CallFrame) =>
    `${siteKey(object.at)} ${callee && siteKey(callee.at)}`;
  const called = new Set(
    candidates.flatMap((one) => callsOf(one.object.frame).flatMap((frame) => (frame.site ? key(one, frame) : []))),
  );
  const kept = candidates.filter((one) => {
    const entry = callsOf(one.object.frame).at(-1);
    return !entry || entry.site || !called.has(key(one, entry));
  });
  // Functions that only call each other would all be dropped.
  const sites = new Set(kept.map(({ object }) => siteKey(object.at)));
  return [...kept, ...candidates.filter(({ object }) => !sites.has(siteKey(object.at)))];
}

/** Whether a file may call the factory. A Go file must be in its package, or import that. */
export function mayCall({ word, path: home, names }: CardFactory, path: string, text: string): boolean {
  if (languageOf(path)?.replace('javascript', 'typescript') !== languageOf(home)?.replace('javascript', 'typescript'))
    return false;
  if (path === home) return names.length > 1;
  const folder = folderOf(home);
  if (path.endsWith('.go') && folderOf(path) !== folder && !text.includes(`${folder.replace(/.*\//, '')}"`))
    return false;
  return new RegExp(`(?<!\\w)${word.replace(/\W/g, '.')}(?!\\w)`).test(text);
}
