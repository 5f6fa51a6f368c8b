// The lock file on disk.
import { existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { saveAll } from '../../io/save.js';
import { readTextFile } from '../../io/trees/disk.js';
import { GuardError, messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { lockText, parseLock } from './lock.js';
import { LOCK_PATH } from './lock-path.js';
import type { Pin } from './types.js';

/** It exists while a process rewrites the lock file, so that pins made side by side do not undo each other. */
const BUSY_PATH = `${LOCK_PATH}.busy`;
const ABANDONED_MS = 20_000;
const POLL_MS = 20;

/** Undefined when there is no lock file. */
export const readPins = (root: string): Pin[] | undefined =>
  existsSync(join(root, LOCK_PATH)) ? parseLock(readTextFile(LOCK_PATH, root)) : undefined;

async function waitForTurn(busy: string): Promise<void> {
  for (;;) {
    try {
      mkdirSync(dirname(busy), { recursive: true });
      return writeFileSync(busy, '', { flag: 'wx' });
    } catch (error) {
      const { code, path } = error as NodeJS.ErrnoException;
      if (code !== 'EEXIST' || path !== busy)
        throw new GuardError(`Could not write ${quote(LOCK_PATH)}: ${messageOf(error).split(', ')[0]}`);
    }
    const since = lstatSync(busy, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - since) > ABANDONED_MS)
      throw new GuardError(`Another run has left ${quote(BUSY_PATH)} behind. If none is at work, delete that file`);
    await sleep(POLL_MS);
  }
}

/** Replaces the pins, as they are at this moment, in one step. A file that would mean the same is not touched. */
export async function editPins(root: string, edit: (pins: Pin[]) => Pin[]): Promise<void> {
  const busy = join(root, BUSY_PATH);
  await waitForTurn(busy);
  try {
    const pins = readPins(root) ?? [];
    const text = lockText(edit(pins));
    if (text !== lockText(pins)) await saveAll(root, new Map([[LOCK_PATH, { text }]]));
  } finally {
    rmSync(busy, { force: true });
  }
}
