import { context } from '@actions/github';
import type { EventCommits } from '../../features/check/types.js';
import { GuardError } from '../../util/errors.js';
import { type Json, valueAt } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import type { PullState } from '../github/pull-request.js';
import type { Inputs } from './inputs.js';

const payloadAt = (path: string): Json | undefined => valueAt(context.payload as Json, path.split('.'));

export function payloadText(path: string): string | undefined {
  const value = payloadAt(path);
  return typeof value === 'string' ? value : undefined;
}

function required(path: string): string {
  const text = payloadText(path);
  if (text) return text;
  throw new GuardError(`The ${quote(context.eventName)} event's payload has no ${quote(path)}`);
}

/** The pull request as the event saw it, on the events that check one. */
export function eventPull(): PullState | undefined {
  if (context.eventName !== 'pull_request' && context.eventName !== 'pull_request_target') return undefined;
  return {
    head: { sha: required('pull_request.head.sha') },
    base: { sha: required('pull_request.base.sha'), ref: payloadText('pull_request.base.ref') },
    number: context.issue.number,
    title: payloadText('pull_request.title') ?? '',
    body: payloadText('pull_request.body'),
  };
}

export function eventCommits({ base, built }: Inputs): EventCommits {
  const event = context.eventName;
  const pull = eventPull();
  if (pull) {
    const commits = { number: pull.number, head: pull.head.sha, base: pull.base.sha, baseBranch: pull.base.ref };
    return event === 'pull_request'
      ? { event, ...commits, merge: context.sha }
      : { event: 'pull_request_target', ...commits };
  }
  if (event === 'merge_group')
    return { event, base: required('merge_group.base_sha'), head: required('merge_group.head_sha') };
  if (event === 'push')
    return {
      event,
      before: required('before'),
      after: required('after'),
      ref: payloadText('ref'),
      forced: payloadAt('forced') === true,
      defaultBranch: payloadText('repository.default_branch'),
    };
  const baseRef = built.baseFile ? context.sha : base;
  if (baseRef) return { event: 'other', baseRef, head: context.sha };
  throw new GuardError(
    `The ${quote(event ?? '')} event has no base to compare with. Run on \`pull_request\`, \`pull_request_target\`, ` +
      '`merge_group` or `push`, or set the input `base` or `base-file`',
  );
}
