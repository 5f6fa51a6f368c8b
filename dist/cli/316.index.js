export const id = 316;
export const ids = [316];
export const modules = {

/***/ 4496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lN: () => (/* binding */ findBase),
/* harmony export */   qE: () => (/* binding */ resolveRef),
/* harmony export */   qu: () => (/* binding */ openLocalRepo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6603);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(859);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4535);







const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const isPartial = (packs) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(packs) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packs).some((name) => name.endsWith('.promisor'));
/** Packing objects is the one plumbing command that fetches all the missing ones together. */
const prefetch = (git, ids) => git.bytes(['pack-objects', '--stdout', '--quiet', '--window=0'], (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .asLines */ .Ih)(ids));
async function openLocalRepo(cwd) {
    const questions = [
        '--show-toplevel',
        '--show-prefix',
        '--is-shallow-repository',
        '--git-path',
        'MERGE_HEAD',
        '--git-path',
        'objects/pack',
    ];
    const { status, stdout, stderr } = await new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(cwd).attempt(['rev-parse', ...questions, '--revs-only', 'HEAD']);
    if (status !== 0) {
        if (/not a git repository/.test(stderr))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(cwd)} is not in a git repository`);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`Git cannot open the repository at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(cwd)}: ${(0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .lastWords */ .aN)(stderr)}`);
    }
    const [top = '', prefix = '', shallow, mergeHead = '', packs = '', head] = stdout.toString().split('\n');
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top));
    const mergeFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, mergeHead);
    const merging = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(mergeFile) ? ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(mergeFile, 'latin1').match(/\w+/g) ?? []) : [];
    const blobs = new _objects_js__WEBPACK_IMPORTED_MODULE_3__/* .Blobs */ .Bb(git, isPartial((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, packs)) ? { prefetch: (ids) => prefetch(git, ids) } : {});
    return { root: git.cwd, prefix, git, blobs, shallow: shallow === 'true', head: head || undefined, merging };
}
/** A CI clone often has a branch only under the remote's name. */
async function resolveRef({ git, shallow }, ref) {
    const commit = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .firstCommit */ ._o)(git, [ref, `refs/remotes/origin/${ref}`]);
    if (commit)
        return commit;
    const fix = shallow ? `. This clone is shallow: ${FETCH_ALL}` : '';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(ref)} is not a branch, tag or commit of this repository${fix}`);
}
const FETCH_ALL = 'run `git fetch --unshallow --tags origin "+refs/heads/*:refs/remotes/origin/*"`, or check out with `fetch-depth: 0`';
async function defaultBranch({ git, shallow }) {
    const format = '--format=%(refname) %(objectname) %(symref)';
    const rows = (await git.records(['for-each-ref', format, 'refs/heads', 'refs/remotes'])).map((row) => row.split(' '));
    const refs = new Map(rows.map(([ref = '', tip = '', target]) => [ref, { ref: target || ref, tip }]));
    const remotes = new Set([
        'upstream',
        'origin',
        ...rows.flatMap(([ref = '']) => /^refs\/remotes\/([^/]+)/.exec(ref)?.[1] ?? []),
    ]);
    const likely = [
        ...[...remotes].flatMap((remote) => ['HEAD', ...USUAL_BRANCHES].map((name) => `refs/remotes/${remote}/${name}`)),
        ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`),
        // A repository's only branch is its default, but a clone's only branch need not be.
        ...(refs.size === 1 && !shallow ? [...refs.keys()].filter((ref) => ref.startsWith('refs/heads/')) : []),
    ];
    const found = likely.map((ref) => refs.get(ref)).find(Boolean);
    if (found)
        return { name: found.ref.replace(/^refs\/(heads|remotes)\//, ''), tip: found.tip };
    const fix = shallow ? `This clone is shallow: ${FETCH_ALL}` : 'Name it with `--base`, after fetching it if need be';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`Cannot tell which branch is the default. ${fix}`);
}
/** Where the working tree forked from `ref`, or from the default branch. */
async function findBase(repo, ref) {
    const { git, head, merging, shallow } = repo;
    if (!head) {
        const tip = ref === undefined ? await (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyTree */ ["in"])(git) : await resolveRef(repo, ref);
        return { name: ref ?? 'an empty repository', commit: tip, tip };
    }
    const { name, tip } = ref === undefined ? await defaultBranch(repo) : { name: ref, tip: await resolveRef(repo, ref) };
    const commit = tip === head ? tip : await (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeBase */ .wu)(git, tip, [head, ...merging]);
    if (commit)
        return { name, commit, tip };
    const cause = shallow ? `this clone is shallow. To get the history, ${FETCH_ALL}` : 'they share no history';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`There is no merge base with ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)}: ${cause}`);
}


/***/ }),

/***/ 9669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c7: () => (/* binding */ listUntracked),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   jD: () => (/* binding */ folderTree),
/* harmony export */   xg: () => (/* binding */ withDrafts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8657);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4450);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4104);





function statOf(root, path) {
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(path, () => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { throwIfNoEntry: false });
        }
        catch (error) {
            if (error.code === 'ENOTDIR')
                return undefined;
            throw error;
        }
    });
}
function openOnDisk(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    const stats = statOf(root, path);
    if (stats?.isFile())
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(path, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .readContent */ .c_)(file, stats));
    if (!stats?.isSymbolicLink())
        return undefined;
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(file);
    // Windows reports its links as absolute paths.
    const portable = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) && node_path__WEBPACK_IMPORTED_MODULE_1__.sep !== '/' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(file, '..'), target) : target;
    return { target: portable.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') };
}
/** The slowest step in a large repository, and it needs no base, so callers start it first. */
const listUntracked = ({ git }) => git.records(['ls-files', '-z', '--others', '--exclude-standard'], '\0');
/**
 * The files that `git add --all` would commit. Only those that are asked for are looked at on disk.
 * `listed` is the listing of the commit `base`.
 */
async function workingTree(repo, base, listed, untracked) {
    const { git, root, blobs } = repo;
    const staged = (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChanges */ .Wd)(git, ['diff-index', '--cached', base]);
    const [baseListing, changes, others] = await Promise.all([listed, staged, untracked]);
    for (const path of others)
        changes.set(path, { link: statOf(root, path)?.isSymbolicLink() ?? false });
    const listing = baseListing.with(changes);
    let leftOut;
    const listLeftOut = async () => {
        const tagged = await git.records(['ls-files', '-z', '-t'], '\0');
        return new Set(tagged.filter((record) => record.startsWith('S ')).map((record) => record.slice(2)));
    };
    let symlinks;
    async function open(path) {
        const entry = listing.get(path);
        if (!entry)
            return undefined;
        const node = openOnDisk(root, path);
        if (!node) {
            // What a sparse checkout leaves out is not deleted.
            leftOut ??= listLeftOut();
            return (await leftOut).has(path) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .openBlob */ .Ym)(blobs, entry) : undefined;
        }
        if (!entry.link || !('text' in node))
            return node;
        // Where git makes no links, as on Windows by default, a plain file holds the target.
        symlinks ??= git.ask(['config', '--bool', 'core.symlinks']);
        return (await symlinks) === 'false' ? { target: node.text } : node;
    }
    return { listing, open };
}
/** The tree as it will be once `drafts` are saved. */
function withDrafts({ listing, open }, drafts) {
    const changes = new Map(listing.changes);
    for (const [path, draft] of drafts)
        if (!listing.get(path))
            changes.set(path, { link: 'target' in draft });
    return { listing: listing.with(changes), open: async (path) => drafts.get(path) ?? open(path) };
}
/** A folder that is in no repository. */
function folderTree(root) {
    const files = new Map();
    const folders = [''];
    for (const folder of folders) {
        for (const item of (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(folder || '.', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true }))) {
            if (!item.isDirectory())
                files.set(folder + item.name, { link: item.isSymbolicLink() });
            else if (item.name !== 'node_modules' && item.name !== '.git')
                folders.push(`${folder}${item.name}/`);
        }
    }
    return { listing: new _listing_js__WEBPACK_IMPORTED_MODULE_4__/* .Listing */ .ll(files), open: async (path) => (files.has(path) ? openOnDisk(root, path) : undefined) };
}


/***/ }),

/***/ 316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkWorkingTree: () => (/* binding */ checkWorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _built_options_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(405);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(859);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4496);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(731);
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4104);
/* harmony import */ var _trees_working_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9669);










async function localChange(repo, ref) {
    const { git, head: headCommit } = repo;
    const untracked = (0,_trees_working_js__WEBPACK_IMPORTED_MODULE_5__/* .listUntracked */ .c7)(repo);
    // Its failure is raised where it is awaited.
    untracked.catch(() => { });
    const { name, commit, tip } = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_2__/* .findBase */ .lN)(repo, ref);
    const treeAt = (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .commitTrees */ .p0)(repo, commit);
    const listed = treeAt(commit).then(({ listing }) => listing);
    const [base, head, tipTree] = await Promise.all([
        treeAt(commit),
        (0,_trees_working_js__WEBPACK_IMPORTED_MODULE_5__/* .workingTree */ .cn)(repo, commit, listed, untracked),
        tip === commit ? undefined : treeAt(tip),
    ]);
    return {
        base,
        head,
        tip: tipTree,
        baseCommit: commit,
        note: headCommit
            ? `Compared the working tree with ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)((0,_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .short */ .h0)(commit))}, its merge base with ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(name)}`
            : 'There is no commit yet, so every card is new',
        messages: async () => (headCommit ? (0,_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .messagesBetween */ .BJ)(git, commit, headCommit) : ''),
    };
}
/** Two files need no history, unless there is a config whose policy must come from the base. */
async function checkBuiltHere(options) {
    const { cwd, configFile, built } = options;
    const top = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_3__.enclosingRepository)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd));
    const place = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_3__.placeOf)(top ?? cwd, options);
    const needsHistory = options.base !== undefined ||
        (built?.command && !built.baseFile) ||
        (top && !configFile && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(place.configFile));
    const opening = (0,_git_local_js__WEBPACK_IMPORTED_MODULE_2__/* .openLocalRepo */ .qu)(cwd).then(async (repo) => ({ repo, change: await localChange(repo, options.base) }));
    const local = await opening.catch((error) => {
        if (needsHistory || !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .GuardError */ .U))
            throw error;
    });
    const [{ judgeBuilt }, { policyOfChange, policyOnDisk }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(301), __webpack_require__.e(158), __webpack_require__.e(594), __webpack_require__.e(172)]).then(__webpack_require__.bind(__webpack_require__, 7172)),
        Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(244)]).then(__webpack_require__.bind(__webpack_require__, 2244)),
    ]);
    const policy = local && !configFile ? await policyOfChange(local.change) : policyOnDisk(place.root, options);
    const site = { cwd, source: local?.repo, prefix: local?.repo.prefix, change: local?.change };
    return { ...(await judgeBuilt(site, policy, options)), ...place };
}
async function checkWorkingTree(options) {
    if ((0,_built_options_js__WEBPACK_IMPORTED_MODULE_9__/* .isBuilt */ .T)(options.built))
        return checkBuiltHere(options);
    const repo = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_2__/* .openLocalRepo */ .qu)(options.cwd);
    options.progress?.('Looking for cards');
    // The engine loads while git works.
    const [saved, { judge }, { policyOfChange, policyOnDisk }] = await Promise.all([
        localChange(repo, options.base),
        Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(301), __webpack_require__.e(158), __webpack_require__.e(594)]).then(__webpack_require__.bind(__webpack_require__, 3594)),
        Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(244)]).then(__webpack_require__.bind(__webpack_require__, 2244)),
    ]);
    const change = options.drafts ? { ...saved, head: (0,_trees_working_js__WEBPACK_IMPORTED_MODULE_5__/* .withDrafts */ .xg)(saved.head, options.drafts) } : saved;
    const policy = options.configFile ? Promise.resolve(policyOnDisk(repo.root, options)) : policyOfChange(change);
    const checked = await judge(change, policy, options);
    return { ...checked, ...(0,_read_file_js__WEBPACK_IMPORTED_MODULE_3__.placeOf)(repo.root, options), baseConfig: (await policy).baseText };
}


/***/ })

};
