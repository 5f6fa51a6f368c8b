import { resolve } from 'node:path';
import { getMultilineInput, setSecret } from '@actions/core';
import type { VerifyOptions } from '../../features/verify/options.js';
import { currentDay } from '../../io/clock.js';
import { secretsInHeaders } from '../../io/http/conceal.js';
import { parseHeaders } from '../../io/http/request-headers.js';
import { secondsIn, TIMEOUT_RANGE } from '../../io/http/seconds.js';
import { enclosingRepository } from '../../io/paths.js';
import { isOwnVariable } from '../../io/step-variables.js';
import { diffConfig } from '../../sources/diff-config.js';
import { GuardError } from '../../util/errors.js';
import { optional } from '../runner/inputs.js';

const lines = (name: string): string[] => getMultilineInput(name).filter(Boolean);

function seconds(name: string): number | undefined {
  const text = optional(name);
  const value = text === undefined ? undefined : secondsIn(text);
  if (text !== undefined && value === undefined) throw new GuardError(`The input \`${name}\` is ${TIMEOUT_RANGE}`);
  return value;
}

export async function readOptions(): Promise<{ options: VerifyOptions; notes: string[] }> {
  const headers = parseHeaders(lines('headers'), 'the input `headers`');
  for (const secret of new Set(secretsInHeaders(headers))) setSecret(secret);
  const [url, command] = [optional('url'), optional('start')];
  if (url === undefined && command === undefined) throw new GuardError('Set the input `url`, or `start`');

  const cwd = resolve(optional('working-directory') ?? '');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOwnVariable(name)));
  const { config, notes } = await diffConfig(optional('config'), cwd, enclosingRepository(cwd) ?? process.cwd());
  const options = {
    ...{ cwd, url, headers, config },
    start: command === undefined ? undefined : { command, env },
    card: optional('card'),
    requests: optional('requests'),
    invokePath: optional('invoke-path'),
    jwks: optional('jwks'),
    allowedOrigins: lines('allow-origin'),
    timeoutSeconds: seconds('timeout'),
    startTimeoutSeconds: seconds('start-timeout'),
    today: currentDay(),
  };
  return { options, notes };
}
