export const id = 172;
export const ids = [172,791];
export const modules = {

/***/ 7172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeBuilt: () => (/* binding */ judgeBuilt)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/check-all.ts
var check_all = __webpack_require__(8189);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/repo/cards/schema-files.ts
var schema_files = __webpack_require__(583);
// EXTERNAL MODULE: ./src/repo/judge.ts + 2 modules
var judge = __webpack_require__(3594);
// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(5969);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/card/limits.ts
var limits = __webpack_require__(2620);
// EXTERNAL MODULE: ./src/repo/git/git.ts
var git = __webpack_require__(8984);
// EXTERNAL MODULE: ./src/repo/git/process.ts
var process = __webpack_require__(38);
// EXTERNAL MODULE: ./src/repo/git/temp.ts
var temp = __webpack_require__(3673);
// EXTERNAL MODULE: ./src/repo/trees/listing.ts
var trees_listing = __webpack_require__(4450);
;// CONCATENATED MODULE: ./src/repo/built/command.ts











const COMMAND_PATH = 'card-command';
const TIMEOUT_MINUTES = 10;
/** Tokens, the Action's inputs, and the files through which a step speaks to the runner. */
const WITHHELD = /^(INPUT_|(GITHUB|GH|ACTIONS)_(\w+_)?TOKEN|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
function environment(token, copy) {
    const secrets = (0,git/* secretsOf */.Fj)(token);
    const kept = Object.entries((0,git/* unboundEnv */.np)()).filter(([name, value]) => !WITHHELD.test(name) && !secrets.some((secret) => value?.includes(secret)));
    // Or a command that starts from $GITHUB_WORKSPACE would build the head twice.
    return { ...Object.fromEntries(kept), ...(copy ? { GITHUB_WORKSPACE: copy } : {}) };
}
/** Runs the command in `cwd`. `copy` is the top of the temporary copy that holds `cwd`, if it is in one. */
async function buildCard(build, cwd, copy) {
    const { command, side, token, timeoutMs = TIMEOUT_MINUTES * 60_000 } = build;
    const failed = (cause) => new errors/* GuardError */.U(`\`card-command\` failed on ${side}: ${cause}`);
    if (!(0,external_node_fs_.existsSync)(cwd))
        throw failed('it has no such folder to run in');
    const bounds = { ms: timeoutMs, bytes: limits/* MAX_CARD_BYTES */.Al };
    const { status, stdout, stderr, exceeded } = await (0,process/* run */.e)(command, [], {
        cwd,
        env: environment(token, copy),
        shell: true,
        bounds,
    });
    (0,limits/* refuseOversize */.QC)(COMMAND_PATH, stdout.length);
    if (exceeded)
        throw failed(`it did not finish within ${timeoutMs / 1000} seconds`);
    if (status !== 0) {
        const ending = status === null ? 'a signal ended it' : `it exited with status ${status}`;
        throw failed(stderr.trim() ? `${ending}, saying ${(0,git/* lastWords */.aN)(stderr, token)}` : ending);
    }
    const text = stdout.toString();
    if (text.trim() === '')
        throw failed(`${(0,quote/* quote */.hD)(command)} printed nothing, and must print the card`);
    const read = (0,read_file.schemaReader)([cwd], copy ?? (0,read_file.enclosingRepository)(cwd) ?? cwd);
    return { path: COMMAND_PATH, text, files: await (0,schema_files/* gatherSchemaFiles */.wh)(text, read) };
}
/** Lends a folder with all of a commit's files. The repository's own index and working tree are not touched. */
function inCopyOf({ git, blobs }, commit, tempDir, use) {
    return (0,temp/* inTempFolder */.a)(tempDir, async (temp) => {
        const folder = (0,external_node_path_.join)(temp, 'tree');
        (0,external_node_fs_.mkdirSync)(folder);
        const listing = await trees_listing/* Listing */.ll.of(git, commit);
        await blobs.require([...new Set(listing.search(/\t/).flatMap((path) => listing.get(path)?.id ?? []))]);
        const apart = git.with({
            env: { GIT_INDEX_FILE: (0,external_node_path_.join)(temp, 'index'), GIT_WORK_TREE: folder },
            settings: ['core.sparseCheckout', 'core.splitIndex', 'core.fsmonitor', 'index.sparse', 'submodule.recurse'].map((key) => [key, 'false']),
        });
        await apart.bytes(['read-tree', '--reset', '-u', commit]);
        return use(folder);
    });
}

;// CONCATENATED MODULE: ./src/repo/built/judge.ts
// Checks a card that is built or deployed, and not committed.








const isUrl = (text) => /^https?:\/\//i.test(text);
/** The engine takes a base that it cannot parse for no base, which an error page or a banner must not bring about. */
function requireJson(card, what) {
    if ((0,schema_files/* parseJson */.qF)(card.text) === undefined)
        throw new errors/* GuardError */.U(`${what} is not JSON`);
    return card;
}
/** The outcome of a step that may fail with something to tell the user. */
const orFailure = (step) => step.catch((error) => {
    if (error instanceof errors/* GuardError */.U)
        return error;
    throw error;
});
async function judgeBuilt(site, policy, options) {
    const { cwd, prefix = '', source, change, headCommit, tempDir, token } = site;
    const { command = '', baseFile, headFile, baseMissing, timeoutMs } = options.built ?? {};
    const notes = [];
    function build(side, commit, finish) {
        options.progress?.(`Running card-command on ${side}`);
        const step = { command, side, token, timeoutMs };
        if (!commit || !source)
            return finish(buildCard(step, cwd));
        return inCopyOf(source, commit, tempDir, (copy) => finish(buildCard(step, (0,external_node_path_.join)(copy, prefix), copy)));
    }
    // Only the card may be missing: a commit that cannot be fetched stays an error.
    const buildOld = (side, commit) => build(side, commit, (card) => orFailure(card.then((built) => requireJson(built, `What \`card-command\` printed on ${side}`))));
    async function readBase(file) {
        if (!isUrl(file))
            return requireJson(await (0,read_file.readCardFile)(file, cwd), (0,quote/* quote */.hD)(file));
        const text = await (await __webpack_require__.e(/* import() */ 469).then(__webpack_require__.bind(__webpack_require__, 6469))).fetchCard(file);
        // A served card's schema files are never fetched, so the head's own stand in for them.
        return requireJson({ path: 'base-file', text, files: head.files }, 'What the URL in `base-file` serves');
    }
    function allowMissing(card) {
        if (!(card instanceof errors/* GuardError */.U))
            return card;
        if (baseMissing !== 'new')
            throw new errors/* GuardError */.U(`${card.message}. For a first adoption, set \`base-missing\` to \`new\``);
        notes.push(`Taken as a new card, because \`base-missing\` is \`new\`. ${card.message}`);
        return undefined;
    }
    const head = headFile ? await (0,read_file.readCardFile)(headFile, cwd) : await build('the head', headCommit, (card) => card);
    let old = new errors/* GuardError */.U('No `base-file` is given');
    if (baseFile)
        old = await orFailure(readBase(baseFile));
    else if (command && change)
        old = await buildOld('the base', change.baseCommit);
    const base = allowMissing(old);
    const path = (headFile && (0,read_file.pathWithin)((0,read_file.enclosingRepository)(cwd) ?? cwd, (0,external_node_path_.resolve)(cwd, headFile))) || head.path;
    const input = {
        path,
        base: base?.text,
        head: head.text,
        files: { base: base?.files, head: head.files },
        notes,
    };
    if (base && change?.releaseRef && change.releaseCommit) {
        const ref = change.releaseRef;
        if (command) {
            const released = allowMissing(await buildOld(`the release ${(0,quote/* quote */.hD)(ref)}`, change.releaseCommit));
            input.release = { ref, text: released?.text, files: released?.files, waivers: policy.releaseWaivers };
        }
        else
            notes.push(`With no \`card-command\` there is no card at ${(0,quote/* quote */.hD)(ref)}, so the version is judged against \`base-file\``);
    }
    const { config, configChanges } = policy;
    const settings = await (0,judge.settingsFor)(config, options, async () => change?.messages());
    const note = !baseFile && change ? change.note : `Compared ${(0,quote/* quote */.hD)(path)} with \`base-file\``;
    const report = (0,check_all/* checkAll */.K)([input], settings, { configChanges, notes: [note] });
    return { report, config, texts: new Map([[path, { base: input.base, head: input.head, built: true }]]) };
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
