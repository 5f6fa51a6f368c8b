// Checks a card that is built or deployed, and not committed.
import { basename, join, resolve } from 'node:path';
import { checkAll } from '../../check-all.js';
import { GuardError } from '../../errors.js';
import type { CardInput } from '../../input.js';
import { quote } from '../../text/quote.js';
import { isWebAddress } from '../../text/url.js';
import { jsonIn } from '../cards/schema-files.js';
import { settingsFor } from '../judge.js';
import type { Policy } from '../policy.js';
import { enclosingRepository, pathWithin, readCardFile } from '../read-file.js';
import type { Change } from '../trees/change.js';
import type { ObjectSource } from '../trees/tree.js';
import type { Checked, CheckOptions, LoadedCard } from '../types.js';
import { buildCard, inCopyOf } from './command.js';

export interface Site {
  /** Where files are looked for, and where the command runs on the head. */
  cwd: string;
  /** The path from the repository's top to `cwd`. */
  prefix?: string;
  /** Both are absent when there is no history, which only `base-file` can do without. */
  source?: ObjectSource;
  change?: Change;
  /** The commit to copy for the head, when `cwd` does not hold it. */
  headCommit?: string;
  tempDir?: string;
  token?: string;
}

/** The engine takes a base that it cannot parse for no base, which an error page or a banner must not bring about. */
function requireJson(card: LoadedCard, what: string): LoadedCard {
  if (jsonIn(card.text) === undefined) throw new GuardError(`${what} is not JSON`);
  return card;
}

/** The outcome of a step that may fail with something to tell the user. */
const orFailure = <T>(step: Promise<T>): Promise<T | GuardError> =>
  step.catch((error: unknown) => {
    if (error instanceof GuardError) return error;
    throw error;
  });

export async function judgeBuilt(site: Site, policy: Policy, options: CheckOptions): Promise<Checked> {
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
    if (!commit || !source) return finish(buildCard(step, cwd));
    return inCopyOf(source, commit, tempDir, (copy) => finish(buildCard(step, join(copy, prefix), copy)));
  }
  // Only the card may be missing: a commit that cannot be fetched stays an error.
  const buildOld = (side: string, commit: string): Promise<LoadedCard | GuardError> =>
    build(side, commit, (card) =>
      orFailure(card.then((built) => requireJson(built, `What \`card-command\` printed on ${side}`))),
    );

  async function readBase(file: string): Promise<LoadedCard> {
    if (!isWebAddress(file)) return requireJson(await readCardFile(file, cwd), quote(file));
    const text = await (await import('../../net/fetch-card.js')).fetchCard(file);
    // A served card's schema files are never fetched, so the head's own stand in for them.
    return requireJson({ path: 'base-file', text, files: head.files }, 'What the URL in `base-file` serves');
  }

  function allowMissing(card: LoadedCard | GuardError): LoadedCard | undefined {
    if (!(card instanceof GuardError)) return card;
    if (baseMissing !== 'new')
      throw new GuardError(`${card.message}. For a first adoption, set \`base-missing\` to \`new\``, card.printed);
    notes.push(`Taken as a new card, because \`base-missing\` is \`new\`. ${card.message}`);
    if (card.printed) excused.push(card);
    return undefined;
  }

  const head = headFile ? await readCardFile(headFile, cwd) : await build('the head', headCommit, (card) => card);
  let old: LoadedCard | GuardError = new GuardError('No `base-file` is given');
  if (baseFile) old = await orFailure(readBase(baseFile));
  else if (command && change) old = await buildOld('the base', change.baseCommit);
  const base = allowMissing(old);

  // Waivers name this path, and a folder outside the repository may differ on the next run.
  const path = (headFile && pathWithin(enclosingRepository(cwd) ?? cwd, resolve(cwd, headFile))) || basename(head.path);
  const input: CardInput = {
    path,
    base: base?.text,
    head: head.text,
    files: { base: base?.files, head: head.files },
    notes,
  };
  if (base && change?.releaseRef && change.releaseCommit) {
    const ref = change.releaseRef;
    if (command) {
      const released = allowMissing(await buildOld(`the release ${quote(ref)}`, change.releaseCommit));
      input.release = { ref, text: released?.text, files: released?.files, waivers: policy.releaseWaivers };
    } else
      notes.push(
        `With no \`card-command\` there is no card at ${quote(ref)}, so the version is judged against \`base-file\``,
      );
  }

  const { config, configChanges } = policy;
  const settings = await settingsFor(config, options, async () => change?.messages());
  const note = !baseFile && change ? change.note : `Compared ${quote(path)} with \`base-file\``;
  const checked = checkAll([input], settings, { configChanges, notes: [note] });
  const report =
    baseFile && isWebAddress(baseFile)
      ? (await import('../../net/conceal.js')).concealSources(checked, [baseFile])
      : checked;
  return { report, config, excused, texts: new Map([[path, { base: input.base, head: input.head, built: true }]]) };
}
