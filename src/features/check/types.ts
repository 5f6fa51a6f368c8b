import type { LoadedCard } from '../../core/card/loaded.js';
import type { StatedVersion } from '../../core/input.js';
import type { Config } from '../../core/policy/config-types.js';
import type { Report } from '../../core/report/types.js';
import type { FileOrLink } from '../../io/trees/tree.js';
import type { LocalOptions } from '../../sources/discovery/types.js';
import type { GuardError } from '../../util/errors.js';

export interface CardTexts {
  base?: string;
  /** The text that was judged, and that the report's lines count in. */
  head?: string;
  /** Both sides as they were loaded. One with a `map` is written in the map's `texts`, and not in `base` or `head`. */
  cards?: { base?: LoadedCard; head?: LoadedCard };
  /** The pull request's own commit's text. It differs from `head` when the base changed the card too. */
  headCommit?: string;
  /** The same for the files that a card with a `map` was read from, by path. */
  headCommitTexts?: Map<string, string>;
  /** The head's file that `versionFrom` names. It counts only where the card's own version is unread. */
  versionFrom?: StatedVersion;
  /** The file that holds the text, when the card's path is or passes through a symbolic link. */
  realPath?: string;
  /** The base's schema files that the head lacks, or that refer to one it lacks. */
  lostFiles?: string[];
  /** What a deleted card and its twins were made of, by path. */
  former?: Map<string, FileOrLink>;
  /** The card is built or fetched, so its path and lines are not the repository's. */
  built?: true;
}

export interface Checked {
  report: Report;
  /** By `idOf` the card's report. */
  texts: Map<string, CardTexts>;
  /** The policy that was applied. */
  config: Config;
  /** Failed commands that `base-missing` let pass. The report leaves out what they printed. */
  excused?: GuardError[];
}

export interface CheckedTree extends Checked {
  /** The folder that the report's paths are relative to. */
  root: string;
  /** The config file's absolute path, whether or not it exists. */
  configFile: string;
  /** The text of the base's config, when policy came from it. */
  baseConfig?: string;
}

/** A card that lives in code. With none of `command`, `baseFile` and `headFile`, committed cards are checked. */
export interface BuiltCard {
  /** A shell command that prints the card. */
  command?: string;
  /** A file or a URL. With `command`, it stands in for running that on the base. */
  baseFile?: string;
  headFile?: string;
  baseMissing?: 'error' | 'new';
  /** How long one run of `command` may take. Tests shorten it. */
  timeoutMs?: number;
}

export interface CheckOptions {
  today: string;
  /** Globs, from the repository's top folder. */
  cards?: string[];
  /**
   * The title, then the body. A function is called only when `release` versioning needs it.
   * With no title, the messages of the compared commits stand in.
   */
  title?: string | ((readMessages: () => Promise<string | undefined>) => Promise<string | undefined>);
  built?: BuiltCard;
  /** A repository with no card passes, as suits a workflow that many repositories share. */
  allowNoCards?: boolean;
  /** Told of each slow step, for a terminal or a log. */
  progress?: (step: string) => void;
}

export interface WorkingTreeOptions extends CheckOptions, LocalOptions {
  /** The default branch when absent. */
  base?: string;
  /** Unsaved files to check in place of those on disk, by path from the top folder. */
  drafts?: ReadonlyMap<string, FileOrLink>;
}

/** Checks the working tree, with these unsaved files in place of those on disk. */
export type DraftCheck = (drafts?: ReadonlyMap<string, FileOrLink>) => Promise<CheckedTree>;

export interface ValidateOptions extends LocalOptions {
  today: string;
  /** Relative to `cwd`. With none, all discovered cards. */
  files?: string[];
  /** Cards already read, from a URL or standard input, to validate with `files`. */
  loaded?: LoadedCard[];
  allowNoCards?: boolean;
}

/** The commits of a workflow event. Each is a full commit id. */
export type EventCommits =
  | {
      event: 'pull_request' | 'pull_request_target';
      number: number;
      /** `pull_request.head.sha` */
      head: string;
      /** `pull_request.base.sha`, which may be stale. */
      base: string;
      /** `pull_request.base.ref`: the branch's name. */
      baseBranch?: string;
      /** `GITHUB_SHA` on `pull_request`. It is used only if its second parent is `head`. */
      merge?: string;
    }
  | { event: 'merge_group'; base: string; head: string }
  /** An event with no base of its own. `baseRef` is a branch, tag or commit. */
  | { event: 'other'; baseRef: string; head: string }
  | {
      event: 'push';
      /** All zeros for a new branch or tag. */
      before: string;
      /** All zeros for a deletion. */
      after: string;
      forced?: boolean;
      /** `ref`, such as `refs/heads/main`. */
      ref?: string;
      /** `repository.default_branch`: what a new or rewritten branch is compared with. */
      defaultBranch?: string;
    };

export interface Remote {
  /** `GITHUB_SERVER_URL`, a slash and `GITHUB_REPOSITORY`. */
  url: string;
  token?: string;
}

export interface EventOptions extends CheckOptions {
  commits: EventCommits;
  remote: Remote;
  /** `GITHUB_WORKSPACE`. It may be empty or missing, and is never changed. */
  workspace: string;
  /** `RUNNER_TEMP`. The system's own when absent. */
  tempDir?: string;
  /** The `config` input: a path in the repository. */
  configPath?: string;
  /** The `base` input: a branch, tag or commit that versions are judged against. */
  releaseRef?: string;
  /** How long one fetch may take. Tests shorten it. */
  fetchTimeoutMs?: number;
}
