// JSON as Python's `json.dumps(value, sort_keys=True, separators=(',', ':'))` writes it, which is not RFC 8785.

import { isObject, type Json } from '../../util/json.js';
import { asEscape } from '../../util/quote.js';

const ascii = (text: string): string => JSON.stringify(text).replace(/[\u007f-\uffff]/g, asEscape);

/** Python's `repr` of a float: `5.0`, `1e-07`, `1e+16`. */
function float(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return value.toExponential().replace(/(?<=e[+-])\d$/, '0$&');
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

/** By code point, which is the order of UTF-8 too. */
const byKey = ([a]: [string, Json], [b]: [string, Json]): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** `asFloats` is for numbers that have passed through Protocol Buffers, where each is a double. */
export function pythonJson(value: Json, asFloats: boolean): string {
  if (typeof value === 'string') return ascii(value);
  if (typeof value === 'number') return asFloats || !Number.isInteger(value) ? float(value) : String(BigInt(value));
  if (Array.isArray(value)) return `[${value.map((item) => pythonJson(item, asFloats)).join(',')}]`;
  if (!isObject(value)) return String(value);
  const members = Object.entries(value).sort(byKey);
  return `{${members.map(([key, member]) => `${ascii(key)}:${pythonJson(member, asFloats)}`).join(',')}}`;
}
