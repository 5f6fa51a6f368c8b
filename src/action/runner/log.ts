import { info } from '@actions/core';
import { withoutCommands } from '../../core/report/log-safe.js';
import { withoutSecrets } from '../../io/git/token.js';
import { readToken } from './inputs.js';

/** A card's command can print the token that a checkout left behind, and the runner masks nothing in a comment. */
export function withoutToken(text: string): string {
  const token = readToken();
  if (token === undefined || token.length < 8) return text;
  return withoutSecrets(text, token);
}

/** Text that the runner takes for no command, however it splits lines. */
export const inert = (text: string): string =>
  withoutCommands(withoutToken(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n'));

export const log = (text: string): void => info(inert(text));
