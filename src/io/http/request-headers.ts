import { GuardError } from '../../util/errors.js';

const HEADER = /^([\w!#$%&'*+.^`|~-]+):([\t\x20-\x7e]*)$/;

/** `Name: value` lines by lower-case name. An error shows no part of a line, since any part may be the secret. */
export function parseHeaders(lines: readonly string[], list?: string): Record<string, string> {
  const headers = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    const option = lines.length > 1 ? `\`--header\` number ${index + 1}` : '`--header`';
    const which = list ? `Line ${index + 1} of ${list}` : option;
    const [, spelling, rest] = HEADER.exec(line.trim()) ?? [];
    if (!spelling) throw new GuardError(`${which} must be one line of ASCII in the form \`"Name: value"\``);
    const [name, value] = [spelling.toLowerCase(), rest?.trim()];
    if (!value) throw new GuardError(`${which} has no value. Put the whole header in quotes, and set its variables`);
    const earlier = headers.get(name);
    headers.set(name, earlier ? `${earlier}${name === 'cookie' ? ';' : ','} ${value}` : value);
  }
  return Object.fromEntries(headers);
}
