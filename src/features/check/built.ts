// Checks a card that is built or deployed, and not committed.

import { basename, join, resolve } from 'node:path';
import { readBase } from '../../core/card/gate.js';
import type { LoadedCard } from '../../core/card/loaded.js';
import { checkAll } from '../../core/check-all.js';
import type { CardInput } from '../../core/input.js';
import { enclosingRepository, pathWithin } from '../../io/paths.js';
import type { Changeset } from '../../io/trees/change.js';
import type { ObjectSource } from '../../io/trees/tree.js';
import { commandSource, inCopyOf } from '../../sources/command.js';
import type { GoverningConfig } from '../../sources/config.js';
import { fileSource, urlSource } from '../../sources/source.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { isWebAddress } from '../../util/url.js';
import { settingsFor } from './committed.js';
import type { Checked, CheckOptions } from './types.js';

export interface BuildSite {
  /** Where files are looked for, and where the command runs on the head. */
  cwd: string;
  /** The path from the repository's top to `cwd`. */
  prefix?: string;
  /** Both are absent when there is no history, which only `base-file` can do without. */
  source?: ObjectSource;
  change?: Changeset;
  /** The commit to copy for the head, when `cwd` does not hold it. */
  headCommit?: string;
  tempDir?: string;
  token?: string;
}

/** The pipeline refuses such a base too, but `base-missing` may excuse it, and the message names the input. */
function requireCard(card: LoadedCard, what: string): LoadedCard {
  const read = card.map ? card : readBase(card.text, card.path);
  if ('fault' in read) throw new GuardError(`${what} ${read.fault}`);
  return card;
}

/** The outcome of a step that may fail with something to tell the user. */
const orFailure = <T>(step: Promise<T>): Promise<T | GuardError> =>
  step.catch((error: unknown) => {
    if (error instanceof GuardError) return error;
    throw error;
  });

export async function judgeBuilt(site: BuildSite, policy: GoverningConfig, options: CheckOptions): Promise<Checked> {
  const { cwd, prefix = '', source, change, headCommit, tempDir, token } = site;
  const { command = '', baseFile, headFile, baseMissing, timeoutMs } = options.built ?? {};
  const notes: string[] = [];
  const excused: GuardError[] = [];

  function build<T>(
    side: string,
    commit: string | undefined,
    finish: (card: Promise<LoadedCard>) => Promise<T>,
  ): Promise<T> {
    options.progress?.(`Running card-command on ${side}`);
    const step = { command, side, token, timeoutMs };
    if (!commit || !source) return finish(commandSource(step, cwd).load());
    return inCopyOf(source, commit, tempDir, (copy) => finish(commandSource(step, join(copy, prefix), copy).load()));
  }
  // Only the card may be missing: a commit that cannot be fetched stays an error.
  const buildOld = (side: string, commit: string): Promise<LoadedCard | GuardError> =>
    build(side, commit, (card) =>
      orFailure(card.then((built) => requireCard(built, `What \`card-command\` printed on ${side}`))),
    );

  async function loadBase(file: string): Promise<LoadedCard> {
    if (!isWebAddress(file)) return requireCard(await fileSource(file, cwd).load(), quote(file));
    // A served card's schema files are never fetched, so the head's own stand in for them.
    return requireCard({ ...(await urlSource(file).load()), files: head.files }, 'What the URL in `base-file` serves');
  }

  function allowMissing(card: LoadedCard | GuardError): LoadedCard | undefined {
    if (!(card instanceof GuardError)) return card;
    if (baseMissing !== 'new')
      throw new GuardError(`${card.message}. For a first adoption, set \`base-missing\` to \`new\``, card.printed);
    notes.push(`Taken as a new card, because \`base-missing\` is \`new\`. ${card.message}`);
    if (card.printed) excused.push(card);
    return undefined;
  }

  const head = headFile ? await fileSource(headFile, cwd).load() : await build('the head', headCommit, (card) => card);
  let old: LoadedCard | GuardError = new GuardError('No `base-file` is given');
  if (baseFile) old = await orFailure(loadBase(baseFile));
  else if (command && change) old = await buildOld('the base', change.baseCommit);
  const base = allowMissing(old);

  // Waivers name this path, and a folder outside the repository may differ on the next run.
  const path = (headFile && pathWithin(enclosingRepository(cwd) ?? cwd, resolve(cwd, headFile))) || basename(head.path);
  const input: CardInput = { path, base, head, notes };
  if (base && change?.releaseRef && change.releaseCommit) {
    const ref = change.releaseRef;
    if (command) {
      const released = allowMissing(await buildOld(`the release ${quote(ref)}`, change.releaseCommit));
      input.release = { ref, card: released, waivers: policy.releaseWaivers };
    } else
      notes.push(
        `With no \`card-command\` there is no card at ${quote(ref)}, so the version is judged against \`base-file\``,
      );
  }

  const { config, configChanges } = policy;
  const settings = await settingsFor(config, options, async () => change?.messages());
  const note = !baseFile && change ? change.note : `Compared ${quote(path)} with \`base-file\``;
  const report = checkAll([input], settings, { configChanges, notes: [note] });
  return { report, config, excused, texts: new Map([[path, { base: base?.text, head: head.text, built: true }]]) };
}
