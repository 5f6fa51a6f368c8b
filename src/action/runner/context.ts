// What the runner says of this run. @actions/github has the same, but brings an HTTP client that many runs never use.
import { existsSync, readFileSync } from 'node:fs';
import { GuardError, messageOf } from '../../util/errors.js';
import { type Json, valueAt } from '../../util/json.js';
import { quote } from '../../util/quote.js';

const { env } = process;

export const runContext = {
  event: env.GITHUB_EVENT_NAME ?? '',
  sha: env.GITHUB_SHA ?? '',
  ref: env.GITHUB_REF ?? '',
  serverUrl: env.GITHUB_SERVER_URL ?? 'https://github.com',
  repository: env.GITHUB_REPOSITORY ?? '',
  runId: env.GITHUB_RUN_ID,
};

let payload: Json | undefined;

function readPayload(file: string | undefined): Json {
  if (!file || !existsSync(file)) return {};
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Json;
  } catch (error) {
    throw new GuardError(`The event file ${quote(file)} is not JSON: ${quote(messageOf(error))}`);
  }
}

/** `path` has dots between its keys. */
export function payloadAt(path: string): Json | undefined {
  payload ??= readPayload(env.GITHUB_EVENT_PATH);
  return valueAt(payload, path.split('.'));
}

export function payloadText(path: string): string | undefined {
  const value = payloadAt(path);
  return typeof value === 'string' ? value : undefined;
}

export function requiredText(path: string): string {
  const text = payloadText(path);
  if (text) return text;
  throw new GuardError(`The ${quote(runContext.event)} event's payload has no ${quote(path)}`);
}
