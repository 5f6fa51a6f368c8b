// The lock file's text. It is stored data: every later release must open what this one writes.
import validRange from 'semver/ranges/valid.js';
import { otherThanCard } from '../../core/card/gate.js';
import { MAX_DEPTH } from '../../core/card/limits.js';
import { parseJson, withoutBom } from '../../core/card/parse.js';
import { findRepeatedKeys, locate } from '../../core/card/positions.js';
import { safeJson } from '../../core/report/log-safe.js';
import { FileError } from '../../util/errors.js';
import { isObject, type Json, type JsonObject, type Path } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { MAX_FILE_BYTES } from '../../util/size-limit.js';
import { LOCK_PATH } from './lock-path.js';
import { isPinnable, pinUrl } from './pin-url.js';
import type { Pin } from './types.js';

const LOCK_VERSION = 1;
/** A card stands in the file, in `pins`, in its pin. */
const CARD_DEPTH = 4;

type Refuse = (at: Path, cause: string) => never;

function refuseUnknownKeys(object: JsonObject, known: string[], at: Path, refuse: Refuse): void {
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown !== undefined) refuse([...at, unknown], `the key ${quote(unknown)} is unknown`);
}

const isTextList = (value: Json): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

function readPin(entry: Json, at: Path, refuse: Refuse): Pin {
  if (!isObject(entry)) refuse(at, 'a pin must be an object');
  refuseUnknownKeys(entry, ['url', 'skills', 'range', 'card'], at, refuse);
  const { url, skills, range, card } = entry;
  if (typeof url !== 'string' || !isPinnable(url))
    refuse([...at, 'url'], '`url` must be an `https://` or `http://` URL with no credentials in it');
  if (skills !== undefined && !isTextList(skills)) refuse([...at, 'skills'], '`skills` must be a list of skill ids');
  if (range !== undefined && (typeof range !== 'string' || !validRange(range)))
    refuse([...at, 'range'], '`range` must be a semver range');
  if (!isObject(card) || otherThanCard('', { value: card, mayRepeatKeys: false }))
    refuse([...at, 'card'], '`card` must be an agent card');
  return { url: pinUrl(new URL(url)), skills, range, card };
}

/** Throws FileError for a file that is damaged or of a newer format. */
export function parseLock(source: string): Pin[] {
  const text = withoutBom(source);
  const refuseLine = (line: number, cause: string): never => {
    const message = `The lock file ${quote(LOCK_PATH)} is not valid at line ${line}: ${cause}. Mend it, or restore it from git`;
    throw new FileError(message, { path: LOCK_PATH, line });
  };
  const lineOf = (at: Path): number => locate(text, [at])(at).line;
  const refuse: Refuse = (at, cause) => refuseLine(lineOf(at), cause);

  const parsed = parseJson(text, LOCK_PATH);
  if ('fault' in parsed) return refuseLine(parsed.fault.line, parsed.fault.cause);
  const lock = parsed.value;
  if (!isObject(lock)) refuse([], 'it must be an object');
  const { lockVersion, pins } = lock;
  if (typeof lockVersion === 'number' && lockVersion > LOCK_VERSION) {
    const message = `The lock file ${quote(LOCK_PATH)} has format ${lockVersion}, and this release reads only format ${LOCK_VERSION}. Upgrade agent-card-guard`;
    throw new FileError(message, { path: LOCK_PATH, line: lineOf(['lockVersion']) });
  }
  if (lockVersion !== LOCK_VERSION) refuse(['lockVersion'], `\`lockVersion\` must be ${LOCK_VERSION}`);
  const [repeated] = parsed.mayRepeatKeys ? findRepeatedKeys(text) : [];
  if (repeated) refuse(repeated, `the key ${quote(String(repeated.at(-1)))} is there twice`);
  refuseUnknownKeys(lock, ['lockVersion', 'pins'], [], refuse);
  if (!Array.isArray(pins)) refuse(['pins'], '`pins` must be a list');

  const byUrl = new Map<string, Pin>();
  for (const [index, entry] of pins.entries()) {
    const pin = readPin(entry, ['pins', index], refuse);
    if (byUrl.has(pin.url)) refuse(['pins', index, 'url'], `${quote(pin.url)} is pinned twice`);
    byUrl.set(pin.url, pin);
  }
  return [...byUrl.values()];
}

/** Characters that a reviewer could not see are written as escapes. */
export const lockText = (pins: Pin[]): string =>
  safeJson({
    lockVersion: LOCK_VERSION,
    pins: pins
      .toSorted((a, b) => (a.url < b.url ? -1 : 1))
      .map(({ url, skills, range, card }) => ({ url, skills: skills && [...new Set(skills)].sort(), range, card })),
  });

function indentation(value: Json, depth: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  return Object.values(value).reduce<number>((sum, child) => sum + 2 * depth + indentation(child, depth + 1), 0);
}

/** The file's size, or infinity if it could not be read again. Deep nesting is weighed first, as it can fill memory. */
export function lockBytes(pins: Pin[]): number {
  const spaces = pins.reduce((sum, { card }) => sum + indentation(card, CARD_DEPTH), 0);
  return spaces > MAX_FILE_BYTES ? Number.POSITIVE_INFINITY : Buffer.byteLength(lockText(pins));
}
