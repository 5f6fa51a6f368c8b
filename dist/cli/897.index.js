export const id = 897;
export const ids = [897];
export const modules = {

/***/ 6897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkEvent: () => (/* binding */ checkEvent)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/check-all.ts
var check_all = __webpack_require__(8189);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/repo/built/options.ts
var built_options = __webpack_require__(405);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/repo/git/git.ts
var git_git = __webpack_require__(6603);
// EXTERNAL MODULE: ./src/repo/git/objects.ts
var objects = __webpack_require__(4535);
;// CONCATENATED MODULE: ./src/repo/git/fetch.ts





const TIMEOUT_MS = 300_000;
const SILENCE_SECONDS = 20;
const RETRY_PAUSES_MS = [250, 1000];
const ABSENT = /not our ref|couldn't find remote ref|unadvertised object|invalid refspec/i;
const REFUSED = /could not read Username|Authentication failed|not found|returned error: 4(?!08|29)/i;
const STALLED = /too slow|timed out/i;
/** The remote answered, and does not have what we asked for. */
class AbsentError extends errors/* GuardError */.U {
}
/** Fetches commits and trees, or single blobs, into a scratch repository. */
class Fetcher {
    remote;
    timeoutMs;
    git;
    /** Once the remote has failed us, nothing waits for it again. */
    failure;
    constructor(scratch, remote, timeoutMs = TIMEOUT_MS) {
        this.remote = remote;
        this.timeoutMs = timeoutMs;
        const { url, token } = remote;
        const header = `http.${url}.extraHeader`;
        // The empty value drops any header from the machine's own config: GitHub refuses a request with two.
        const authorization = [
            [header, ''],
            [header, `Authorization: basic ${(0,git_git/* basicCredentials */.BG)(token ?? '')}`],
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
    async fetch(what, wanted, depth) {
        const quiet = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-auto-gc', '--recurse-submodules=no'];
        const args = [
            'fetch',
            ...quiet,
            '--filter=blob:none',
            ...(depth ? [`--depth=${depth}`] : []),
            '--stdin',
            'guarded',
        ];
        const options = { input: (0,objects/* asLines */.Ih)(wanted), bounds: { ms: this.timeoutMs } };
        const failed = `Could not fetch ${what} from ${(0,quote/* quote */.hD)(this.remote.url)}`;
        for (let retries = 0; !this.failure; retries++) {
            const { status, stderr, exceeded } = await this.git.attempt(args, options);
            if (status === 0)
                return;
            const cause = (0,git_git/* lastWords */.aN)(stderr, this.remote.token);
            const wait = STALLED.test(stderr) && retries > 0 ? undefined : RETRY_PAUSES_MS[retries];
            if (exceeded)
                this.failure = new errors/* GuardError */.U(`${failed}: no answer within ${this.timeoutMs / 1000} seconds`);
            else if (ABSENT.test(stderr))
                throw new AbsentError(`${failed}, which does not have it: ${cause}`);
            else if (REFUSED.test(stderr))
                this.failure = new errors/* GuardError */.U(`${failed}: ${cause}. The token needs the permission \`contents: read\``);
            else if (wait === undefined)
                this.failure = new errors/* GuardError */.U(`${failed}: ${cause}`);
            else
                await (0,promises_.setTimeout)(wait);
        }
        throw this.failure;
    }
}

// EXTERNAL MODULE: ./src/repo/git/history.ts
var git_history = __webpack_require__(859);
;// CONCATENATED MODULE: ./src/repo/event-range.ts
// Which two commits an event compares.




const isZero = (commit) => /^0+$/.test(commit);
const shown = (commit) => (0,quote/* quote */.hD)((0,git_history/* short */.h0)(commit));
/** Undefined when the step fails with an error of this kind. */
const unless = (kind, step) => step.catch((error) => {
    if (error instanceof kind)
        return undefined;
    throw error;
});
/** The payload's base may be stale, so the test merge itself says what was merged. */
async function testMerge(scratch, { merge, head, baseBranch }) {
    if (!merge || merge === head)
        return undefined;
    // Without it the workspace may still hold enough history. If not, the same failure comes up again.
    const [base, second] = (await unless(errors/* GuardError */.U, scratch.parentsOf(merge))) ?? [];
    if (!base || second !== head)
        return undefined;
    await scratch.require([merge, base, head]);
    const note = `Compared the test merge of ${shown(head)} with ${(0,quote/* quote */.hD)(baseBranch)} at ${shown(base)}`;
    return { base, head: merge, own: head, note };
}
async function againstForkPoint(scratch, { head, base, baseBranch }) {
    const live = await unless(AbsentError, scratch.resolve(`refs/heads/${baseBranch}`));
    let tip = live ?? base;
    let fork = await scratch.forkPoint(head, [...new Set([base, tip])]);
    // On a re-run after the merge, the branch holds the head itself.
    if (fork?.commit === head && tip !== base)
        [tip, fork] = [base, await scratch.forkPoint(head, [base])];
    if (!fork)
        throw new errors/* GuardError */.U(`${shown(head)} shares no history with ${(0,quote/* quote */.hD)(baseBranch)}`);
    // The workspace's copy of the branch may be older than the event.
    if (tip !== base && (await (0,git_history/* mergeBase */.wu)(fork.git, tip, [base])) === tip)
        tip = base;
    await scratch.require([...new Set([fork.commit, head, tip])]);
    const note = `Compared ${shown(head)} with ${shown(fork.commit)}, its merge base with ${(0,quote/* quote */.hD)(baseBranch)}`;
    return { base: fork.commit, head, tip: tip === fork.commit ? undefined : tip, note };
}
async function between(scratch, base, head) {
    await scratch.require([...new Set([base, head])]);
    return { base, head, note: base === head ? `Checked ${shown(head)}` : `Compared ${shown(head)} with ${shown(base)}` };
}
/** For a push that has no earlier commit of its own. `why` opens the note. */
async function againstDefaultBranch(scratch, { after, ref, defaultBranch }, why) {
    const branch = defaultBranch ? `refs/heads/${defaultBranch}` : 'HEAD';
    const name = defaultBranch ? (0,quote/* quote */.hD)(defaultBranch) : 'the default branch';
    const tip = ref === branch ? undefined : await scratch.resolve(branch);
    const fork = tip && (await scratch.forkPoint(after, [tip]));
    await scratch.require(fork ? [...new Set([fork.commit, after])] : [after]);
    if (!fork) {
        const note = `${why}, and nothing on ${name} comes before it, so every card is new`;
        return { base: await (0,git_history/* emptyTree */["in"])(scratch.git), head: after, note, first: true };
    }
    const outcome = fork.commit === after
        ? `${shown(after)} is already on ${name}, so there is nothing to compare`
        : `${shown(after)} was compared with ${shown(fork.commit)}, its merge base with ${name}`;
    return { base: fork.commit, head: after, note: `${why}: ${outcome}` };
}
async function pushed(scratch, push) {
    if (isZero(push.before))
        return againstDefaultBranch(scratch, push, 'The branch or tag is new');
    try {
        return await between(scratch, push.before, push.after);
    }
    catch (error) {
        if (!(push.forced && error instanceof AbsentError))
            throw error;
        const range = await againstDefaultBranch(scratch, push, `The push was forced and ${shown(push.before)} is gone`);
        // The default branch itself was rewritten, so nothing is left to say what its cards promised.
        if (range.first || range.base === range.head)
            throw error;
        return range;
    }
}
async function rangeOf(scratch, commits) {
    if (commits.event === 'merge_group')
        return between(scratch, commits.base, commits.head);
    if (commits.event === 'push')
        return pushed(scratch, commits);
    return (await testMerge(scratch, commits)) ?? againstForkPoint(scratch, commits);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/repo/git/workspace.ts




const repositoryName = (url) => /([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();
/** A job's checkout, which is only ever read. */
class Workspace {
    git;
    remoteUrl;
    objects;
    head;
    constructor(git, remoteUrl, 
    /** Its object folder. */
    objects, head) {
        this.git = git;
        this.remoteUrl = remoteUrl;
        this.objects = objects;
        this.head = head;
    }
    static async open(folder, remoteUrl) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(folder, '.git')))
            return undefined;
        // In a container job it belongs to another user. No command below runs a program that its config names.
        const env = { ...(0,git_git/* unboundEnv */.np)(), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };
        const git = new git_git/* Git */.TU(folder, env).with({ settings: [['safe.directory', '*']] });
        const answer = await git.ask(['rev-parse', '--git-path', 'objects', '--revs-only', 'HEAD']);
        const [objects, head] = answer?.split('\n') ?? [];
        return objects ? new Workspace(git, remoteUrl, (0,external_node_path_.resolve)(folder, objects), head) : undefined;
    }
    /** What a branch or tag of the remote stood at when it was checked out. */
    async commitOf(ref) {
        const origin = (await this.git.ask(['config', 'remote.origin.url'])) ?? '';
        // The refs of a fork's checkout say nothing about this repository.
        if (/^(https?:|ssh:|git@)/.test(origin) && repositoryName(origin) !== repositoryName(this.remoteUrl))
            return undefined;
        const branch = `refs/remotes/origin/${ref.replace(/^refs\/heads\//, '')}`;
        // A local branch or HEAD may be the pull request itself.
        return (0,objects/* firstCommit */._o)(this.git, /^(refs\/heads\/|HEAD$)/.test(ref) ? [branch] : [`refs/tags/${ref}`, branch, ref]);
    }
    /** Whether all of this commit's files are checked out. */
    async holds(commit) {
        return this.head === commit && (await this.git.ask(['config', '--bool', 'core.sparseCheckout'])) !== 'true';
    }
}

;// CONCATENATED MODULE: ./src/repo/git/scratch.ts









/** The last is what git takes for all of history. */
const DEPTHS = [32, 512, 8192, 2 ** 31 - 1];
const isCommitId = (text) => /^([\da-f]{40}|[\da-f]{64})$/.test(text);
/**
 * A repository of our own that borrows the workspace's objects and fetches those that it lacks.
 * Nothing is written to the workspace, and its config and credentials are never used.
 */
class Scratch {
    own;
    workspace;
    blobs;
    /** Sees the workspace's objects as well as the fetched ones. */
    git;
    fetcher;
    progress;
    refsFetched = 0;
    constructor(own, workspace, options) {
        this.own = own;
        this.workspace = workspace;
        // Git reads a path that holds its list separator only when it is quoted.
        const borrowed = workspace && JSON.stringify(workspace.objects);
        this.git = own.with({ env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed } });
        this.fetcher = new Fetcher(own, options.remote, options.fetchTimeoutMs);
        this.blobs = new objects/* Blobs */.Bb(this.git, { fetchMissing: (ids) => this.fetch('the files to check', ids) });
        this.progress = options.progress;
    }
    /** `sampleId` is any commit's id, which tells the repository's hash. */
    static async create(folder, sampleId, options) {
        const own = new git_git/* Git */.TU(folder, { ...(0,git_git/* unboundEnv */.np)(), GIT_DIR: folder });
        const hash = sampleId.length === 64 ? 'sha256' : 'sha1';
        const [workspace] = await Promise.all([
            Workspace.open(options.workspace, options.remote.url),
            own.bytes(['init', '--quiet', '--bare', '--template=', `--object-format=${hash}`]),
        ]);
        return new Scratch(own, workspace, options);
    }
    /** Sees that each commit is here with its trees. */
    async require(commits) {
        const trees = commits.map((commit) => `${commit}^{tree}`);
        const found = await (0,objects/* lookUp */.TE)(this.git, trees);
        const missing = commits.filter((_, index) => !found[index]);
        if (missing.length > 0)
            await this.fetch(`commit ${missing.map(git_history/* short */.h0).join(' and ')}`, missing, 1);
    }
    /** A commit that is not here is fetched together with its parents. */
    async parentsOf(commit) {
        const parents = await (0,git_history/* parentsOf */.fY)(this.git, commit);
        if (parents)
            return parents;
        await this.fetch(`commit ${(0,git_history/* short */.h0)(commit)}`, [commit], 2);
        return (await (0,git_history/* parentsOf */.fY)(this.git, commit)) ?? [];
    }
    /** The commit of a branch, tag or id. */
    async resolve(ref) {
        const known = isCommitId(ref) ? ref : await this.workspace?.commitOf(ref);
        if (known)
            return known;
        if (/[\s:*^~]|^\+/.test(ref))
            throw new errors/* GuardError */.U(`${(0,quote/* quote */.hD)(ref)} is not a branch, a tag or a full commit id`);
        const local = `refs/fetched/${this.refsFetched++}`;
        await this.fetch((0,quote/* quote */.hD)(ref), [`${ref.replace(/^origin\//, 'refs/heads/')}:${local}`], 1);
        const commit = await (0,objects/* firstCommit */._o)(this.own, [local]);
        if (!commit)
            throw new errors/* GuardError */.U(`${(0,quote/* quote */.hD)(ref)} is not a commit`);
        return commit;
    }
    /**
     * Where `head` forked from `bases`, fetching history until that is certain. Undefined when they share none,
     * or none within `maxDepth` commits. `git` can walk from `head` down to the fork.
     */
    async forkPoint(head, bases, maxDepth = Infinity) {
        // Without a list of shallow edges, a walk through borrowed objects fails where history is cut, and never errs.
        const borrowed = this.git.with({ env: { GIT_SHALLOW_FILE: (0,external_node_path_.join)(this.own.cwd, 'none') } });
        const known = await (0,git_history/* mergeBase */.wu)(borrowed, head, bases);
        if (known)
            return { commit: known, git: borrowed };
        for (const depth of DEPTHS.filter((step) => step <= maxDepth)) {
            await this.fetch(`the history of ${(0,git_history/* short */.h0)(head)}`, [head, ...bases], depth);
            const edges = this.shallowEdges();
            const commit = await (0,git_history/* mergeBase */.wu)(this.own, head, bases);
            const walked = await this.own.records(['rev-list', head, ...bases, ...(commit ? [`^${commit}`] : [])]);
            // A nearer fork point could lie behind an edge.
            if (!walked.some((id) => edges.has(id)))
                return commit ? { commit, git: this.own } : undefined;
        }
        return undefined;
    }
    shallowEdges() {
        const file = (0,external_node_path_.join)(this.own.cwd, 'shallow');
        return new Set((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'latin1').split('\n') : []);
    }
    fetch(what, wanted, depth) {
        this.progress?.(`Fetching ${what}`);
        return this.fetcher.fetch(what, wanted, depth);
    }
}

// EXTERNAL MODULE: ./src/repo/git/temp.ts
var temp = __webpack_require__(3673);
// EXTERNAL MODULE: ./src/repo/judge.ts + 2 modules
var judge = __webpack_require__(3594);
// EXTERNAL MODULE: ./src/repo/policy.ts
var repo_policy = __webpack_require__(2244);
// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(731);
// EXTERNAL MODULE: ./src/repo/trees/tree.ts
var tree = __webpack_require__(4104);
;// CONCATENATED MODULE: ./src/repo/event.ts













/** How far we look for a fork point that only improves a message. */
const COURTESY_DEPTH = 512;
async function changeOf(scratch, range, releaseRef) {
    const releaseCommit = releaseRef && (await scratch.resolve(releaseRef));
    if (releaseCommit)
        await scratch.require([releaseCommit]);
    const treeAt = (0,tree/* commitTrees */.p0)(scratch, range.base);
    const optional = (commit) => (commit ? treeAt(commit) : undefined);
    const [base, head, own, tip, release] = await Promise.all([
        treeAt(range.base),
        treeAt(range.head),
        optional(range.own),
        optional(range.tip),
        optional(releaseCommit),
    ]);
    const last = range.own ?? range.head;
    const isOneCommit = async () => (await (0,git_history/* parentsOf */.fY)(scratch.git, last))?.join() === range.base;
    async function fork() {
        if (!range.own || (await isOneCommit()))
            return undefined;
        const commit = (await unless(errors/* GuardError */.U, scratch.forkPoint(last, [range.base], COURTESY_DEPTH)))?.commit;
        if (!commit)
            return undefined;
        await scratch.require([commit]);
        return treeAt(commit);
    }
    async function messages() {
        const found = range.first ? undefined : await scratch.forkPoint(last, [range.base]);
        return found ? (0,git_history/* messagesBetween */.BJ)(found.git, range.base, last) : '';
    }
    const note = releaseRef ? `${range.note}. Versions are judged against ${(0,quote/* quote */.hD)(releaseRef)}` : range.note;
    const trees = { base, head: range.base === range.head ? base : head, own, tip, release };
    return { ...trees, baseCommit: range.base, releaseRef, releaseCommit, note, fork, messages };
}
function configPathOf({ configPath, workspace }) {
    if (!configPath)
        return undefined;
    return external_node_path_.posix.normalize(((0,external_node_path_.isAbsolute)(configPath) && (0,read_file.pathWithin)(workspace, configPath)) || configPath.replaceAll('\\', '/'));
}
async function checkEvent(options) {
    const { commits, built, workspace, tempDir, remote } = options;
    if (built?.command && commits.event === 'pull_request_target') {
        throw new errors/* GuardError */.U("`card-command` is refused on `pull_request_target`, where it would run a fork's code beside this repository's secrets. Use `pull_request`");
    }
    const builds = (0,built_options/* isBuilt */.T)(built);
    const [base, head] = commits.event === 'push' ? [commits.before, commits.after] : [commits.base, commits.head];
    const invalid = [base, head, ('merge' in commits && commits.merge) || head].find((id) => !isCommitId(id));
    if (invalid !== undefined)
        throw new errors/* GuardError */.U(`The event gives ${(0,quote/* quote */.hD)(invalid)} for a commit, which is no commit id`);
    if (isZero(head)) {
        const notes = ['The push deletes a branch or tag, so there is nothing to compare'];
        return { report: (0,check_all/* checkAll */.K)([], { today: options.today }, { notes }), texts: new Map(), config: {} };
    }
    return (0,temp/* inTempFolder */.a)(tempDir, async (folder) => {
        const scratch = await Scratch.create(folder, head, options);
        const range = await rangeOf(scratch, commits);
        const change = await changeOf(scratch, range, options.releaseRef || undefined);
        const policy = (0,repo_policy.policyOfChange)(change, configPathOf(options));
        if (!builds)
            return (0,judge.judge)(change, policy, options);
        const [{ judgeBuilt }, holdsHead] = await Promise.all([
            __webpack_require__.e(/* import() */ 791).then(__webpack_require__.bind(__webpack_require__, 7172)),
            scratch.workspace?.holds(range.head),
            policy,
        ]);
        const headCommit = holdsHead ? undefined : range.head;
        return judgeBuilt({ cwd: workspace, source: scratch, change, headCommit, tempDir, token: remote.token }, await policy, options);
    });
}


/***/ }),

/***/ 3673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ inTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



async function inTempFolder(parent, use) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(parent || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()), 'agent-card-guard-'));
    try {
        return await use(folder);
    }
    finally {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
        }
        catch {
            // A build may leave read-only files, and that must not cost the verdict.
        }
    }
}


/***/ })

};
