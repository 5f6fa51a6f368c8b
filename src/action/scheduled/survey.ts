// Reads the pins and our own cards at the run's commit, with or without a checkout, and fetches the pins.

import type { LoadedCard } from '../../core/card/loaded.js';
import { readRevision } from '../../features/check/event/revision.js';
import { type Schedule, scheduleOf } from '../../features/sunsets/schedule.js';
import { withUnreadable } from '../../features/sunsets/unreadable.js';
import { HEADERS_VARIABLE, readCredentials } from '../../features/watch/credentials.js';
import { parseLock } from '../../features/watch/lock.js';
import { LOCK_PATH } from '../../features/watch/lock-path.js';
import type { WatchReport } from '../../features/watch/types.js';
import { watchPins } from '../../features/watch/watch.js';
import { currentDay } from '../../io/clock.js';
import { commandSource } from '../../sources/command.js';
import { fileSource } from '../../sources/source.js';
import { GuardError } from '../../util/errors.js';
import { runContext } from '../runner/context.js';
import type { Inputs } from '../runner/inputs.js';
import { log } from '../runner/log.js';
import { REMINDER_DAYS } from './agenda.js';

async function builtCards({ built: { headFile, command }, token }: Inputs, workspace: string): Promise<LoadedCard[]> {
  if (headFile) return [await fileSource(headFile, workspace).load()];
  return command ? [await commandSource({ command, side: 'the checkout', token }, workspace).load()] : [];
}

export async function survey(inputs: Inputs): Promise<{ report: WatchReport; schedule: Schedule }> {
  if (inputs.faults.length > 0) throw new GuardError(inputs.faults.join('. '));
  const headersFor = readCredentials(process.env[HEADERS_VARIABLE]);
  const [today, workspace] = [currentDay(), process.env.GITHUB_WORKSPACE || process.cwd()];
  const { config, texts, ...found } = await readRevision({
    commit: runContext.sha,
    files: [LOCK_PATH],
    remote: { url: `${runContext.serverUrl}/${runContext.repository}`, token: inputs.token },
    workspace,
    tempDir: process.env.RUNNER_TEMP || undefined,
    today,
    cards: inputs.cards.length > 0 ? inputs.cards : undefined,
    configPath: inputs.config,
    progress: log,
  });
  const lock = texts.get(LOCK_PATH);
  const pins = lock === undefined ? [] : parseLock(lock);
  const cards = [...found.cards, ...(await builtCards(inputs, workspace))];
  const schedule = scheduleOf(withUnreadable({ ...found, cards }), today, REMINDER_DAYS);
  return { schedule, report: (await watchPins(pins, { today, config, headersFor })).report };
}
