import type { Located, Modes } from '../model.js';
import { asTextList, type Fields } from './fields.js';

const SHORT_NAMES = new Map([
  ['text', 'text/plain'],
  ['json', 'application/json'],
]);

export function mediaType(written: string): string {
  if (/^[a-z]+\/[a-z\d.+*-]+$/.test(written)) return written;
  const parts = written.toLowerCase().split(';');
  const [type = '', ...parameters] = parts.map((part) => part.trim().replaceAll('"', ''));
  return [SHORT_NAMES.get(type) ?? type, ...parameters.filter((part) => part && part !== 'charset=utf-8').sort()].join(
    ';',
  );
}

/** An empty list is as good as none. */
export function readModes(fields: Fields, name: string): Modes | undefined {
  const list = fields.take(name, asTextList);
  if (!list?.value.length) return undefined;
  const modes = new Map<string, Located<string>>();
  for (const mode of list.value) modes.set(mediaType(mode.value), mode);
  return { value: modes, path: list.path };
}
