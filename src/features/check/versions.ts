// What the repository knows of a card's version, beyond the card's two sides.

import { idOf } from '../../core/card/loaded.js';
import { checkCard } from '../../core/check.js';
import type { CardInput, CheckSettings, StatedVersion } from '../../core/input.js';
import { isOf } from '../../core/policy/catalogue.js';
import { namesOf, type Policy, plainPath, policyFor } from '../../core/policy/policy.js';
import { compareVersions, sameVersion } from '../../core/policy/version-arithmetic.js';
import { short } from '../../io/git/commits.js';
import type { Changeset } from '../../io/trees/change.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import type { GoverningConfig } from '../../sources/config.js';
import { inputsOf, type TreeCard } from '../../sources/discovery/card.js';
import type { CardReader } from '../../sources/discovery/reader.js';
import { once } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { Past } from './earlier.js';
import type { Checked } from './types.js';

export interface TreeInput extends CardInput {
  base?: TreeCard;
  head?: TreeCard;
}

async function statedIn(tree: Tree | undefined, file: string | undefined): Promise<StatedVersion | undefined> {
  const text = tree && file && (await textAt(tree, file));
  return file && text ? (await import('../../sources/stated-version.js')).statedVersion(file, text) : undefined;
}

export class VersionLookup {
  private readonly fork = once(async () => this.change.fork?.());

  constructor(
    private readonly change: Changeset,
    private readonly governing: GoverningConfig,
    private readonly reader: CardReader,
    private readonly past: Past,
  ) {}

  /** Sets `versionFrom`, `takenVersion` and `release`, where they apply. */
  async complete(input: TreeInput): Promise<void> {
    const { base, head } = input;
    if (!base || !head) return;
    const { change } = this;
    const policy = this.policyOf(base);
    if (policy.versionFrom) {
      const trees = [change.base, change.head, change.release];
      const [old, next, release] = await Promise.all(trees.map((tree) => statedIn(tree, policy.versionFrom)));
      input.versionFrom = { base: old, head: next, release };
      if (!next)
        input.notes = [
          ...(input.notes ?? []),
          `No version can be read from ${quote(policy.versionFrom)}, which \`versionFrom\` names`,
        ];
    }
    const judgesRelease = policy.versioning === 'release' && !input.release;
    if (!change.tip && !judgesRelease) return;
    const [from, to] = await Promise.all([this.versionOf(change.base, base), this.versionOf(change.head, head)]);
    if (sameVersion(from, to) || from === undefined || to === undefined) return;
    // Against its fork point, a branch would pass with a version that the base has since taken.
    const taken = change.tip && (await this.versionAt(change.tip, base));
    if (taken && taken !== from && compareVersions(taken, to) >= 0) input.takenVersion = taken;
    if (judgesRelease) await this.addLastRelease(input, base, policy);
  }

  /** The files that the config names as `versionFrom`. */
  files(): string[] {
    const { config } = this.governing;
    return [config, ...(config.overrides ?? [])].flatMap(({ versionFrom }) =>
      versionFrom ? plainPath(versionFrom) : [],
    );
  }

  /** Whether a card that is the same on both sides has another version all the same. */
  async isRenumbered(card: TreeCard): Promise<boolean> {
    return (await this.versionOf(this.change.base, card)) !== (await this.versionOf(this.change.head, card));
  }

  /**
   * Sets `branchVersion` and `releaseVersion`, and says whether it set any. They only make the advice right, and may
   * cost a fetch, so it looks only at cards whose version fell short.
   */
  async refineAdvice(inputs: TreeInput[], { cards }: Checked['report'], settings: CheckSettings): Promise<boolean> {
    const unbumped = new Set(cards.filter(({ problems }) => problems.some(isOf('version-not-bumped'))).map(idOf));
    await Promise.all(
      inputs.map(async (input) => {
        const { base, head } = input;
        if (!base || !head || !unbumped.has(idOf(head))) return;
        input.branchVersion = await this.forkedVersion(base, head);
        input.releaseVersion = await this.versionForRelease(input, base, settings);
      }),
    );
    return inputs.some(({ branchVersion, releaseVersion }) => branchVersion ?? releaseVersion);
  }

  /** In a test merge, a bump that the base made too looks like no bump at all. Gives the version from before both. */
  private async forkedVersion(base: TreeCard, head: TreeCard): Promise<string | undefined> {
    const { own } = this.change;
    if (!own) return undefined;
    const version = await this.versionOf(this.change.base, base);
    const forked = version === (await this.versionAt(own, head, this.change.head)) && (await this.fork());
    const before = forked ? await this.versionAt(forked, base) : undefined;
    return before === version ? undefined : before;
  }

  /** Under `release`, what the version would have to be if this change set one. */
  private async versionForRelease(
    input: TreeInput,
    base: TreeCard,
    settings: CheckSettings,
  ): Promise<string | undefined> {
    const policy = this.policyOf(base);
    if (policy.versioning !== 'release' || input.release) return undefined;
    const trial = { ...input, versionFrom: input.versionFrom && { ...input.versionFrom } };
    try {
      await this.addLastRelease(trial, base, policy);
    } catch (error) {
      // The verdict does not rest on this, so it stands in a clone that lacks the history.
      if (error instanceof GuardError) return undefined;
      throw error;
    }
    const { enough, suggested } = checkCard({ ...trial, ...settings, title: '' }).version;
    return enough ?? suggested;
  }

  /** A change that raises the version must cover all that has changed since the version last did. */
  private async addLastRelease(input: TreeInput, base: TreeCard, { versionFrom }: Policy): Promise<void> {
    const versionIn = (tree: Tree, card: TreeCard): Promise<string | undefined> => this.versionOf(tree, card, base);
    const release = await this.past.lastRelease(base, versionIn, versionFrom ? [versionFrom] : []);
    if (!release) return;
    const { config, path } = this.governing;
    const merged = path ? await this.past.waiversSince(release.commit, path) : [];
    input.release = { ref: short(release.commit), card: release.card, waivers: [...merged, ...(config.waivers ?? [])] };
    if (input.versionFrom) input.versionFrom.release = await statedIn(release.tree, versionFrom);
  }

  private policyOf(card: TreeCard): Policy {
    return policyFor(this.governing.config, namesOf(card));
  }

  /** The version of a card of this tree. `base` is the same card in the base, by which the config knows it. */
  private async versionOf(tree: Tree, card: TreeCard, base = card): Promise<string | undefined> {
    const own = this.reader.glance(card.text).version;
    return own && /^v?\d/.test(own) ? own : ((await statedIn(tree, this.policyOf(base).versionFrom))?.version ?? own);
  }

  /** The version that a card of the tree `home` has in another. */
  private async versionAt(tree: Tree, card: TreeCard, home = this.change.base): Promise<string | undefined> {
    const isSame = inputsOf(card).every((path) => tree.listing.get(path)?.id === home.listing.get(path)?.id);
    const there = isSame ? card : await this.past.inPlace(tree, card);
    return typeof there === 'object' ? this.versionOf(tree, there, card) : undefined;
  }
}
