// Not write-file-atomic: it overlooks a short write, and on a full disk renames a cut-off file into place.

import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { GuardError, messageOf } from '../util/errors.js';
import { quote } from '../util/quote.js';
import { STOP_SIGNALS } from './process.js';
import type { FileOrLink } from './trees/tree.js';

/** Files are made, flushed and renamed side by side, as the disk is slow to answer, but few enough to be open at once. */
const BATCH = 32;

const [open, flush] = [promisify(fs.open), promisify(fs.fsync)];

async function stage(file: string, temporary: string, draft: FileOrLink): Promise<void> {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (!old) fs.mkdirSync(dirname(file), { recursive: true });
  if ('target' in draft) return fs.symlinkSync(draft.target, temporary);
  const descriptor = await open(temporary, 'wx', old?.mode);
  try {
    fs.writeFileSync(descriptor, draft.text);
    // Root, as in a container, must not take a user's file over.
    if (old && process.getuid?.() === 0) fs.fchownSync(descriptor, old.uid, old.gid);
    if (old) fs.fchmodSync(descriptor, old.mode);
    await flush(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Tells `work` of a signal to stop, and lets the signal end the process only once `work` is over. */
async function holdingSignals(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const stopping = new AbortController();
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => {
    received ??= signal;
    stopping.abort(new GuardError('Stopped, so nothing is written'));
  };
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    await work(stopping.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

async function save(root: string, drafts: ReadonlyMap<string, FileOrLink>, stop: AbortSignal): Promise<void> {
  const jobs = Array.from(drafts, ([path, draft], index) => {
    const file = join(root, path);
    return { path, draft, file, temporary: join(dirname(file), `.agent-card-guard-${process.pid}-${index}.tmp`) };
  });
  const inBatches = async (step: (job: (typeof jobs)[number]) => Promise<void>, until?: AbortSignal): Promise<void> => {
    for (let start = 0; start < jobs.length; start += BATCH) {
      const batch = jobs.slice(start, start + BATCH);
      for (const [index, result] of (await Promise.allSettled(batch.map(step))).entries()) {
        if (result.status === 'fulfilled') continue;
        const [cause] = messageOf(result.reason).split(', ');
        throw new GuardError(`Could not write ${quote(batch[index]?.path ?? '')}: ${cause}`);
      }
      until?.throwIfAborted();
    }
  };
  try {
    await inBatches(({ file, temporary, draft }) => stage(file, temporary, draft), stop);
    await inBatches(({ file, temporary }) => fs.promises.rename(temporary, file));
  } catch (error) {
    await Promise.allSettled(jobs.map(({ temporary }) => fs.promises.unlink(temporary)));
    throw error;
  }
}

/**
 * Writes every file beside its place before it renames any, so a failure to write leaves all of them as they were.
 * So does Ctrl-C, unless the renaming has begun, which then goes on to its end.
 */
export const saveAll = (root: string, drafts: ReadonlyMap<string, FileOrLink>): Promise<void> =>
  holdingSignals((stop) => save(root, drafts, stop));
