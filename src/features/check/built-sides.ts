// Gets each side of a built card, and decides when a side that cannot be had may count as no card.

import { join } from 'node:path';
import { readBase, wrapperOf } from '../../core/card/gate.js';
import type { LoadedCard } from '../../core/card/loaded.js';
import { short } from '../../io/git/commits.js';
import { NoServer } from '../../io/http/causes.js';
import type { Changeset } from '../../io/trees/change.js';
import type { ObjectSource } from '../../io/trees/tree.js';
import { commandSource, inCopyOf } from '../../sources/command.js';
import { jsonIn } from '../../sources/schema-files.js';
import { fileSource, urlSource } from '../../sources/source.js';
import { GuardError, StatusError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { isWebAddress } from '../../util/url.js';
import { lastBuiltRelease } from './built-release.js';
import { baseLacksScript } from './built-script.js';
import type { CheckOptions } from './types.js';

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
  /** The head's commit in any case. Absent for a working tree, whose last commit is `HEAD`. */
  lastCommit?: string;
  tempDir?: string;
  token?: string;
}

const RUNS_IN_A_COPY = 'The command runs in a copy of the committed files, so it must install what it needs';
const JUDGED_BY_BASE = 'The version is judged against the base';

/** There is a card, although it cannot be compared. To take the head for a new one would hide its breaks. */
class UnusableCard extends GuardError {}

/** A server that hangs, refuses, fails or answers with something else may well have a card. */
const isNotDeployed = (failure: GuardError): boolean =>
  failure instanceof NoServer || (failure instanceof StatusError && [404, 410].includes(failure.status));

/** The pipeline refuses such a base too, but `base-missing` may excuse it, and the message names the input. */
function requireCard(card: LoadedCard, what: string): LoadedCard {
  const read = card.map ? card : readBase(card.text, card.path);
  if (!('fault' in read)) return card;
  const isWrapped = wrapperOf(jsonIn(card.text) ?? null) !== undefined;
  throw isWrapped
    ? new UnusableCard(`${what} ${read.fault}. Give the card alone`)
    : new GuardError(`${what} ${read.fault}`);
}

/** The outcome of a step that may fail with something to tell the user. */
const orFailure = <T>(step: Promise<T>): Promise<T | GuardError> =>
  step.catch((error: unknown) => {
    if (error instanceof GuardError) return error;
    throw error;
  });

const advising = (failure: GuardError, advice: string): GuardError =>
  new GuardError(`${failure.message}. ${advice}`, failure.printed);

export class BuiltSides {
  readonly notes: string[] = [];
  /** Failed commands that `base-missing` let pass. */
  readonly excused: GuardError[] = [];

  constructor(
    private readonly site: BuildSite,
    private readonly options: CheckOptions,
  ) {}

  async head(): Promise<LoadedCard> {
    const { headFile } = this.options.built ?? {};
    const card = await (headFile
      ? fileSource(headFile, this.site.cwd).load()
      : this.build('the head', this.site.headCommit));
    if (card instanceof GuardError) throw card;
    const wrapper = wrapperOf(jsonIn(card.text) ?? null);
    if (wrapper !== undefined) this.notes.push(`The card is inside ${quote(wrapper)}, and must be given alone`);
    return card;
  }

  /** Undefined for a new card. `former` is the committed card that the built one takes the place of. */
  async base(head: LoadedCard, former?: LoadedCard): Promise<LoadedCard | undefined> {
    const { command, baseFile } = this.options.built ?? {};
    const { change } = this.site;
    if (!baseFile && command && change) return this.buildBase(change, former);
    if (!baseFile && former) return former;
    const card = baseFile ? await orFailure(this.load(baseFile, head)) : new GuardError('No `base-file` is given');
    if (!(card instanceof GuardError)) return card;
    if (card instanceof UnusableCard || (baseFile && isWebAddress(baseFile) && !isNotDeployed(card))) throw card;
    return this.takeAsNew(card);
  }

  /** Undefined when `base-missing` excuses it. The version is then judged against the base, which did build. */
  async release(ref: string, commit: string): Promise<LoadedCard | undefined> {
    const card = await this.buildCard(`the release ${quote(ref)}`, commit);
    if (!(card instanceof GuardError)) return card;
    const advice = 'To judge the version against the base until the next release, set `base-missing` to `new`';
    return this.excuse(card, advice, JUDGED_BY_BASE);
  }

  /** The card as it was when the base's version was set. Undefined when `base-missing` excuses a failed build. */
  async lastRelease(base: LoadedCard, change: Changeset): Promise<{ commit: string; card: LoadedCard } | undefined> {
    const { command = '' } = this.options.built ?? {};
    const release = await lastBuiltRelease(base, change, async (commit) => {
      const card = await this.buildCard(`the earlier commit ${quote(short(commit))}`, commit);
      if (!(card instanceof GuardError)) return card;
      const sides = { base: await change.treeAt(commit), head: change.base };
      return (await baseLacksScript(command, sides, this.site.prefix ?? '')) ? undefined : card;
    });
    if (!(release instanceof GuardError)) return release;
    const advice =
      'A new version answers for all that changed since the last one, so set `base` to the last release. If that cannot be built, set `base-missing` to `new` for this release';
    return this.excuse(release, advice, JUDGED_BY_BASE);
  }

  private async buildBase(change: Changeset, former?: LoadedCard): Promise<LoadedCard | undefined> {
    const { command = '', baseMissing, headFile } = this.options.built ?? {};
    const { prefix = '', headCommit, lastCommit = 'HEAD' } = this.site;
    const card = await this.buildCard('the base', change.baseCommit);
    if (!(card instanceof GuardError)) return card;
    if (card instanceof UnusableCard) throw card;
    if (former) return former;
    if (await baseLacksScript(command, change, prefix)) return this.takeAsNew(card);
    if (baseMissing !== 'new')
      throw advising(card, `${RUNS_IN_A_COPY}. If the base itself is broken, give its card as \`base-file\``);
    // A broken base is excused only if the head builds in a copy. Otherwise every later change would be excused too.
    const isProven = headCommit !== undefined && !headFile;
    if (!isProven && (await this.buildCard('a copy of the head', headCommit ?? lastCommit)) instanceof GuardError)
      throw advising(card, `It fails on a copy of the head too, so the card is not taken as new. ${RUNS_IN_A_COPY}`);
    return this.takeAsNew(card);
  }

  private takeAsNew(failure: GuardError): undefined {
    return this.excuse(failure, 'For a first adoption, set `base-missing` to `new`', 'Taken as a new card');
  }

  private excuse(failure: GuardError, advice: string, outcome: string): undefined {
    if (this.options.built?.baseMissing !== 'new') throw advising(failure, advice);
    this.notes.push(`${outcome}, because \`base-missing\` is \`new\`. ${failure.message}`);
    if (failure.printed) this.excused.push(failure);
  }

  private async load(file: string, head: LoadedCard): Promise<LoadedCard> {
    if (!isWebAddress(file)) return requireCard(await fileSource(file, this.site.cwd).load(), quote(file));
    // A served card's schema files are never fetched, so the head's own stand in for them.
    return requireCard({ ...(await urlSource(file).load()), files: head.files }, 'What the URL in `base-file` serves');
  }

  private buildCard(side: string, commit: string): Promise<LoadedCard | GuardError> {
    return this.build(side, commit, (card) => requireCard(card, `What \`card-command\` printed on ${side}`));
  }

  /** Only the command's own failure is a result: a commit that cannot be fetched is thrown. */
  private build(
    side: string,
    commit: string | undefined,
    accept = (card: LoadedCard) => card,
  ): Promise<LoadedCard | GuardError> {
    const { cwd, prefix = '', source, tempDir, token } = this.site;
    const { command = '', timeoutMs } = this.options.built ?? {};
    this.options.progress?.(`Running card-command on ${side}`);
    const runIn = (folder: string, copy?: string): Promise<LoadedCard | GuardError> =>
      orFailure(commandSource({ command, side, token, timeoutMs }, folder, copy).load().then(accept));
    return commit && source ? inCopyOf(source, commit, tempDir, (copy) => runIn(join(copy, prefix), copy)) : runIn(cwd);
  }
}
