import { setTimeout as pause } from 'node:timers/promises';
import { type Git, type GitSettings, lastWords } from '../../../io/git/git.js';
import { asLines } from '../../../io/git/objects.js';
import { basicCredentials } from '../../../io/git/token.js';
import { GuardError } from '../../../util/errors.js';
import { quote } from '../../../util/quote.js';
import type { Remote } from '../types.js';

const TIMEOUT_MS = 300_000;
const SILENCE_SECONDS = 20;
const RETRY_PAUSES_MS = [250, 1000];

const ABSENT = /not our ref|couldn't find remote ref|unadvertised object|invalid refspec/i;
const REFUSED = /could not read Username|Authentication failed|not found|returned error: 4(?!08|29)/i;
const STALLED = /too slow|timed out/i;

/** The remote answered, and does not have what we asked for. */
export class AbsentError extends GuardError {}

/** Fetches commits and trees, or single blobs, into a scratch repository. */
export class Fetcher {
  private readonly git: Git;
  /** Once the remote has failed us, nothing waits for it again. */
  private failure?: GuardError;

  constructor(
    scratch: Git,
    private readonly remote: Remote,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {
    const { url, token } = remote;
    const header = `http.${url}.extraHeader`;
    // The empty value drops any header from the machine's own config: GitHub refuses a request with two.
    const authorization: GitSettings = [
      [header, ''],
      [header, `Authorization: basic ${basicCredentials(token ?? '')}`],
      ['credential.helper', ''],
    ];
    this.git = scratch.with({
      env: { GIT_TERMINAL_PROMPT: '0', GIT_ASKPASS: '', GCM_INTERACTIVE: 'never' },
      settings: [
        ...(token ? authorization : []),
        // Given here and not saved, so that a read never starts a fetch of its own for each missing blob.
        ['remote.guarded.url', url],
        ['remote.guarded.promisor', 'true'],
        ['remote.guarded.partialCloneFilter', 'blob:none'],
        ['protocol.version', '2'],
        ['fetch.negotiationAlgorithm', 'noop'],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', String(SILENCE_SECONDS)],
      ],
    });
  }

  /** `wanted` holds ids or refspecs, and `what` names them in an error. */
  async fetch(what: string, wanted: string[], depth?: number): Promise<void> {
    const quiet = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-auto-gc', '--recurse-submodules=no'];
    const args = [
      'fetch',
      ...quiet,
      '--filter=blob:none',
      ...(depth ? [`--depth=${depth}`] : []),
      '--stdin',
      'guarded',
    ];
    const options = { input: asLines(wanted), bounds: { ms: this.timeoutMs } };
    const failed = `Could not fetch ${what} from ${quote(this.remote.url)}`;
    for (let retries = 0; !this.failure; retries++) {
      const { status, stderr, exceeded } = await this.git.attempt(args, options);
      if (status === 0) return;
      const cause = lastWords(stderr, this.remote.token);
      const wait = STALLED.test(stderr) && retries > 0 ? undefined : RETRY_PAUSES_MS[retries];
      if (exceeded) this.failure = new GuardError(`${failed}: no answer within ${this.timeoutMs / 1000} seconds`);
      else if (ABSENT.test(stderr)) throw new AbsentError(`${failed}, which does not have it: ${cause}`);
      else if (REFUSED.test(stderr))
        this.failure = new GuardError(`${failed}: ${cause}. The token needs the permission \`contents: read\``);
      else if (wait === undefined) this.failure = new GuardError(`${failed}: ${cause}`);
      else await pause(wait);
    }
    throw this.failure;
  }
}
