export const id = 510;
export const ids = [510];
export const modules = {

/***/ 2200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ survey),
/* harmony export */   bs: () => (/* binding */ lookalikes),
/* harmony export */   gh: () => (/* binding */ loadAll),
/* harmony export */   p$: () => (/* binding */ sift)
/* harmony export */ });
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4104);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1396);


/** Reads the candidates, and sorts out those with no text. */
async function survey(tree, candidates = []) {
    const found = { files: [], skipped: [], oversize: new Map(), brokenLinks: [] };
    const destinations = await Promise.all(candidates.map(({ path, skip }) => (skip ? undefined : (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(tree, path))));
    candidates.forEach(({ path, named, skip }, index) => {
        const destination = destinations[index];
        const broken = (fault) => {
            found.brokenLinks.push({ path, named, fault });
            found.skipped.push({ path, reason: `It is a symbolic link that ${fault}` });
        };
        if (!destination)
            found.skipped.push({ path, reason: skip ?? '' });
        else if ('fault' in destination)
            broken(destination.fault);
        else {
            const { realPath, content } = destination;
            if (content && 'text' in content)
                found.files.push({ path, realPath, named, text: content.text });
            else if (content) {
                found.oversize.set(path, content.oversize);
                found.skipped.push({ path, reason: 'It is larger than a card may be' });
            }
            else if (realPath !== path && tree.listing.links.has(path) && tree.listing.under(realPath).length === 0) {
                broken('leads to no file');
            }
        }
    });
    return found;
}
function whyNoCard(path, { isJson, recognition }) {
    if (recognition.kind === 'other')
        return `It is ${recognition.format}`;
    if (recognition.kind === 'card' || (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .wellKnownName */ .T2)(path))
        return undefined;
    if (isJson)
        return 'It does not look like an agent card';
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .saysCard */ .nE)(path) ? undefined : 'It is not JSON, and nothing in it looks like an agent card';
}
/** Parts the cards from the rest. A file at one of the paths `known` is a card whatever it holds. */
function sift({ files, skipped }, reader, known = new Set()) {
    const cards = [];
    const others = [...skipped];
    for (const { named, ...file } of files) {
        const reason = named || known.has(file.path) ? undefined : whyNoCard(file.path, reader.glance(file.text));
        if (reason)
            others.push({ path: file.path, reason });
        else
            cards.push(file);
    }
    return { cards, skipped: others.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}
const loadAll = (tree, files, reader) => Promise.all(files.map((file) => reader.load(tree, file)));
/** The files among `paths` that look like cards, wherever they are and whatever they are called. */
async function lookalikes(tree, paths, reader) {
    const candidates = paths.map((path) => ({ path, named: false }));
    const { files } = await survey(tree, candidates);
    const cards = files.filter(({ text }) => reader.glance(text).recognition.kind === 'card');
    return loadAll(tree, cards, reader);
}


/***/ }),

/***/ 8627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ CardReader)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
;// CONCATENATED MODULE: ./src/card/recognise.ts
// Many files under a card's name are other formats. This tells them apart, by what a file says and by its shape.

/** Keys that A2A uses and other manifests seldom do, in lower case and without underscores. */
const A2A_KEYS = new Set([
    'protocolversion',
    'supportedinterfaces',
    'additionalinterfaces',
    'preferredtransport',
    'defaultinputmodes',
    'defaultoutputmodes',
    'securityschemes',
]);
const LIST_KEYS = new Set(['name', 'description', 'version', 'capabilities']);
const LIST_ENTRY_KEYS = ['input_schema', 'output_schema', 'cost_hint', 'latency_p99_ms'];
const says = (value, pattern) => typeof value === 'string' && pattern.test(value);
const FORMATS = [
    ['an Agent Handshake Protocol manifest', (file) => 'ahp' in file],
    ['an AI plugin manifest', (file) => 'name_for_model' in file],
    ['an EIP-8004 registration', (file) => says(file.type, /e(ip|rc)-?8004/i)],
    ['an OpenAPI description', (file) => says(file.openapi ?? file.swagger, /^\d/)],
    ['an MCP server description', (file) => says(file.protocol, /^mcp$/i) || (0,json/* isObject */.Gv)(file.serverInfo)],
    ['a JSON Schema', (file) => (0,json/* isObject */.Gv)(file.properties) && (file.type === 'object' || '$schema' in file)],
];
const objectsIn = (list) => (Array.isArray(list) ? list.filter(json/* isObject */.Gv) : []);
function isCapabilityList(file) {
    const { capabilities, protocols, auth } = file;
    if (!Array.isArray(capabilities) || !capabilities.every(json/* isObject */.Gv) || !('name' in file))
        return false;
    const entries = objectsIn(capabilities);
    if ('well_known' in file || (Array.isArray(protocols) && protocols.some((name) => says(name, /^a2a/i))))
        return true;
    if (entries.length > 0 && !entries.some((entry) => 'id' in entry))
        return false;
    return (Array.isArray(protocols) ||
        ((0,json/* isObject */.Gv)(auth) && 'scheme' in auth) ||
        entries.some((entry) => LIST_ENTRY_KEYS.some((key) => key in entry)) ||
        Object.keys(file).every((key) => LIST_KEYS.has(key)));
}
/** A card that lacks a required field must still be known, so that it fails and is not skipped. */
function recognise(file) {
    if (!(0,json/* isObject */.Gv)(file))
        return { kind: 'unclear' };
    const { skills, capabilities } = file;
    const flags = (0,json/* isObject */.Gv)(capabilities) && ['streaming', 'pushNotifications'].some((flag) => flag in capabilities);
    const marks = Object.keys(file).filter((key) => A2A_KEYS.has(key.replaceAll('_', '').toLowerCase())).length + +flags;
    // One file may serve two registries.
    if (marks > 0 && objectsIn(skills).some((skill) => 'id' in skill))
        return { kind: 'card' };
    const declared = FORMATS.find(([, declares]) => declares(file));
    if (declared)
        return { kind: 'other', format: declared[0] };
    const looksLikeOne = skills === undefined
        ? marks > 1 || (marks > 0 && ('url' in file || 'supportedInterfaces' in file)) || isCapabilityList(file)
        : marks > 0 || 'url' in file || (0,json/* isObject */.Gv)(capabilities) || objectsIn(skills).some((skill) => 'id' in skill);
    return { kind: looksLikeOne ? 'card' : 'unclear' };
}
/** The same for text that is not JSON, in which only the keys can be made out. */
function recogniseBroken(text) {
    const hasCardKey = /\b(skills|capabilities|protocol_?version|supported_?interfaces)["']?\s*:/i.test(text);
    return { kind: hasCardKey ? 'card' : 'unclear' };
}

// EXTERNAL MODULE: ./src/repo/trees/disk.ts
var disk = __webpack_require__(8657);
// EXTERNAL MODULE: ./src/repo/trees/tree.ts
var trees_tree = __webpack_require__(4104);
// EXTERNAL MODULE: ./src/repo/cards/schema-files.ts
var schema_files = __webpack_require__(583);
;// CONCATENATED MODULE: ./src/repo/cards/reader.ts






/** Reads cards from trees. Most texts are on both sides, and many cards share a schema file, so it parses each once. */
class CardReader {
    glances = new Map();
    references = new Map();
    glance(text) {
        let glance = this.glances.get(text);
        if (!glance) {
            const value = (0,schema_files/* parseJson */.qF)(text);
            const [name, version] = ['name', 'version'].map((key) => {
                const field = (0,json/* valueAt */.fK)(value, [key]);
                return typeof field === 'string' && field ? field : undefined;
            });
            const isJson = value !== undefined;
            glance = { isJson, recognition: isJson ? recognise(value) : recogniseBroken(text), name, version };
            this.glances.set(text, glance);
        }
        return glance;
    }
    /** A linked card's `$ref` is looked for beside the link, where clients would look, and then beside the file. */
    async load(tree, file) {
        const read = async (reference) => {
            for (const from of new Set([file.path, file.realPath])) {
                const path = external_node_path_.posix.join(external_node_path_.posix.dirname(from), reference);
                const content = await (0,trees_tree/* contentAt */.xv)(tree, path);
                if (content)
                    return (0,disk/* textOf */.b6)(path, content);
            }
            return undefined;
        };
        const files = await (0,schema_files/* gatherSchemaFiles */.wh)(file.text, read, (text, path) => this.referencesIn(text, path));
        return { ...file, files, name: this.glance(file.text).name };
    }
    referencesIn(text, path) {
        const byPath = this.references.get(text) ?? new Map();
        const found = byPath.get(path) ?? (0,schema_files/* referencesIn */.ii)(text, path);
        this.references.set(text, byPath.set(path, found));
        return found;
    }
}


/***/ }),

/***/ 6836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3916);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(973);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4104);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1396);
// Which paths may hold a card, before any file is read.





const tidy = (glob) => glob.replace(/^(!?)(\.?\/)+/, '$1');
const isExclusion = (glob) => glob.startsWith('!');
/** A glob's plain start and end, which spare us trying it on every path. */
function hintFor(glob) {
    const [start, end] = [/^[\w./-]*/, /[\w.-]*$/].map((plain) => plain.exec(glob)?.[0].replaceAll('.', '\\.'));
    return new RegExp(start ? `\t(?=${start})[^\0]*${end}\0` : `${end}\0`);
}
/** The further paths that files have through links to their folders. */
async function aliasesIn(tree) {
    const through = async (link) => {
        const destination = await (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(tree, link);
        if ('fault' in destination || destination.content || link.startsWith(`${destination.realPath}/`))
            return [];
        return tree.listing.under(destination.realPath).map((path) => link + path.slice(destination.realPath.length));
    };
    return (await Promise.all([...tree.listing.links].filter((link) => !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isVendored */ .Ee)(link)).map(through))).flat();
}
/** Throws when a required glob matches a file in none of the trees. */
async function scopeOf(trees, { discover, globLists, required, ignore }) {
    const lists = globLists.map((list) => list.map(tidy));
    const globs = lists.flatMap((list) => list.filter((glob) => !isExclusion(glob)).map((glob) => ({ glob, but: list.filter(isExclusion) })));
    const hints = [...(discover ? [_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DISCOVERY_HINT */ .r] : []), ...globs.map(({ glob }) => hintFor(glob))];
    const pathsOf = async (tree) => [
        ...new Set([...hints.flatMap((hint) => tree.listing.search(hint)), ...(await aliasesIn(tree))]),
    ];
    const paths = await Promise.all(trees.map(pathsOf));
    const everyPath = [...new Set(paths.flat())];
    const ignored = (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .j)(ignore.map(tidy));
    const setAside = (path) => {
        if (ignored(path))
            return 'It matches `ignore` in the config';
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isVendored */ .Ee)(path) ? 'It is in `node_modules`' : undefined;
    };
    const exclusion = (path) => setAside(path) ?? ((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isInTests */ .hb)(path) ? 'It is in a test or fixture folder' : undefined);
    const matched = new Set();
    const named = new Set();
    const mustMatch = new Set(required.map(tidy));
    for (const { glob, but } of globs) {
        const matches = everyPath.filter((0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .j)([glob]));
        if (matches.length === 0 && mustMatch.has(glob)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .GuardError */ .U(`The \`cards\` glob ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(glob)} matches no file. Correct it or remove it`);
        }
        const wanted = but.length > 0 ? matches.filter((0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .j)([glob, ...but])) : matches;
        // A glob that matches only what is set aside can only be meant to bring that back.
        const kept = wanted.filter((path) => !setAside(path));
        for (const path of wanted)
            matched.add(path);
        for (const path of kept.length > 0 ? kept : wanted)
            named.add(path);
    }
    const candidatesAmong = (all = []) => all
        .filter((path) => matched.has(path) || (discover && (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isDiscoverable */ .qX)(path)))
        .sort()
        .map((path) => (named.has(path) ? { path, named: true } : { path, named: false, skip: exclusion(path) }));
    return { candidates: new Map(trees.map((tree, index) => [tree, candidatesAmong(paths[index])])), exclusion };
}


/***/ }),

/***/ 6995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ groupTwins)
/* harmony export */ });
/* harmony import */ var _card_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(528);

/** A card is best known by a path that it had before, and by one that is no link. */
const rank = ({ base, card }) => (base?.path === card.path ? 0 : 2) + (card.path === card.realPath ? 0 : 1);
const byPath = (a, b) => (a.card.path < b.card.path ? -1 : 1);
/** One group for all the pairs that would get the same report, in order of path. */
function groupTwins(pairs) {
    const groups = pairs.map((pair) => {
        const formerPaths = [...(pair.base ? [pair.base] : []), ...pair.dropped].map(({ path }) => path);
        return { ...pair, card: (pair.head ?? pair.base), twins: [], formerPaths };
    });
    const relatives = (0,_card_js__WEBPACK_IMPORTED_MODULE_0__/* .relativesAmong */ .AG)(groups.map(({ card }) => card));
    const groupOf = new Map();
    for (const group of groups.sort((a, b) => rank(a) - rank(b) || byPath(a, b))) {
        const first = relatives(group.card)
            .map((card) => groupOf.get(card))
            .find((other) => other && (0,_card_js__WEBPACK_IMPORTED_MODULE_0__/* .identical */ .eQ)(other.head, group.head) && (0,_card_js__WEBPACK_IMPORTED_MODULE_0__/* .identical */ .eQ)(other.base, group.base));
        groupOf.set(group.card, first ?? group);
        first?.twins.push(group.card.path);
        first?.formerPaths.push(...group.formerPaths);
    }
    return [...new Set(groupOf.values())].sort(byPath);
}


/***/ }),

/***/ 5129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discoverCards: () => (/* binding */ discoverCards)
/* harmony export */ });
/* harmony import */ var _card_limits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2620);
/* harmony import */ var _cards_inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2200);
/* harmony import */ var _cards_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8627);
/* harmony import */ var _cards_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6836);
/* harmony import */ var _cards_twins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6995);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(859);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4496);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6126);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5969);
/* harmony import */ var _trees_listing_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4450);
/* harmony import */ var _trees_working_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9669);











async function treeAround(cwd) {
    if (!(0,_read_file_js__WEBPACK_IMPORTED_MODULE_6__.enclosingRepository)(cwd))
        return { root: cwd, tree: (0,_trees_working_js__WEBPACK_IMPORTED_MODULE_7__/* .folderTree */ .jD)(cwd) };
    const repo = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_4__/* .openLocalRepo */ .qu)(cwd);
    const commit = repo.head ?? (await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .emptyTree */ ["in"])(repo.git));
    return { root: repo.root, tree: await (0,_trees_working_js__WEBPACK_IMPORTED_MODULE_7__/* .workingTree */ .cn)(repo, commit, _trees_listing_js__WEBPACK_IMPORTED_MODULE_9__/* .Listing */ .ll.of(repo.git, commit), (0,_trees_working_js__WEBPACK_IMPORTED_MODULE_7__/* .listUntracked */ .c7)(repo)) };
}
async function discoverCards(options) {
    const { root, tree } = await treeAround(options.cwd);
    const policy = (0,_policy_js__WEBPACK_IMPORTED_MODULE_5__.policyOnDisk)(root, options);
    const { candidates } = await (0,_cards_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .O)([tree], (0,_policy_js__WEBPACK_IMPORTED_MODULE_5__.selectionOf)(policy));
    const found = await (0,_cards_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .survey */ .Fr)(tree, candidates.get(tree));
    for (const [path, bytes] of found.oversize)
        (0,_card_limits_js__WEBPACK_IMPORTED_MODULE_10__/* .refuseOversize */ .QC)(path, bytes);
    const reader = new _cards_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .CardReader */ .a();
    const { cards: files, skipped } = (0,_cards_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .sift */ .p$)(found, reader);
    const groups = (0,_cards_twins_js__WEBPACK_IMPORTED_MODULE_3__/* .groupTwins */ .Z)((await (0,_cards_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(tree, files, reader)).map((head) => ({ head, dropped: [] })));
    const cards = groups.map(({ card, twins }) => ({ ...card, twins }));
    return { root, config: policy.config, cards, skipped, brokenLinks: found.brokenLinks };
}


/***/ }),

/***/ 8984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ basicCredentials),
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   aN: () => (/* binding */ lastWords),
/* harmony export */   np: () => (/* binding */ unboundEnv)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38);



/** The variables that tie git to one repository, as a hook's environment does. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/i;
const unboundEnv = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
const basicCredentials = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
/** The forms in which a token can leak. */
const secretsOf = (token) => (token ? [basicCredentials(token), token] : []);
/** The cause that a failed program gave, as one span. */
function lastWords(stderr, token) {
    const masked = secretsOf(token).reduce((text, secret) => text.replaceAll(secret, '***'), stderr);
    return (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(masked.trim().replace(/\s+/g, ' ').slice(-600), 600);
}
/** Git in one folder, with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env = process.env) {
        this.cwd = cwd;
        this.env = env;
    }
    /** Settings travel in the environment, so that they reach no argument list and no file. */
    with({ cwd = this.cwd, env, settings = [] }) {
        const merged = { ...this.env, ...env };
        let count = Number(merged.GIT_CONFIG_COUNT) || 0;
        for (const [key, value] of settings) {
            merged[`GIT_CONFIG_KEY_${count}`] = key;
            merged[`GIT_CONFIG_VALUE_${count++}`] = value;
        }
        return new Git(cwd, { ...merged, GIT_CONFIG_COUNT: String(count) });
    }
    /** Leaves the exit status to the caller. */
    async attempt(args, options = {}) {
        const env = { ...this.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_FLUSH: '0' };
        try {
            return await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .run */ .e)('git', args, { ...options, cwd: this.cwd, env });
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U(`Could not run git, which must be on the PATH: ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error))}`);
        }
    }
    async bytes(args, input) {
        const { status, stdout, stderr } = await this.attempt(args, { input });
        if (status !== 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`git ${args[0]}`)} failed: ${lastWords(stderr)}`);
        return stdout;
    }
    /** The output's non-empty records. */
    async records(args, separator = '\n', input) {
        return (await this.bytes(args, input)).toString().split(separator).filter(Boolean);
    }
    /** The output, or undefined when git answers no. */
    async ask(args) {
        const { status, stdout } = await this.attempt(args);
        return status === 0 ? stdout.toString().trimEnd() : undefined;
    }
}


/***/ }),

/***/ 859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ messagesBetween),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   h0: () => (/* binding */ short),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
const short = (commit) => commit.slice(0, 7);
/** With several `others`, the best common ancestor of `commit` and a merge of them. */
const mergeBase = (git, commit, others) => git.ask(['merge-base', commit, ...others]);
/** Read from the commit itself, since git hides the parents at the edge of a shallow clone. */
async function parentsOf(git, commit) {
    const header = (await git.ask(['cat-file', 'commit', commit]))?.split('\n\n', 1)[0];
    return header?.match(/(?<=^parent )\w+$/gm) ?? (header === undefined ? undefined : []);
}
/** The messages of the commits that `head` has and `base` lacks, oldest first. */
async function messagesBetween(git, base, head) {
    const log = ['log', '-z', '--reverse', '--no-show-signature', '--encoding=UTF-8', '--format=%B'];
    return (await git.records([...log, `${base}..${head}`, '--'], '\0')).join('\n');
}
/** What stands for the base where there is no commit. */
const emptyTree = async (git) => (await git.records(['hash-object', '-t', 'tree', '--stdin'])).join('');


/***/ }),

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
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8984);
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

/***/ 4535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ Blobs),
/* harmony export */   Ih: () => (/* binding */ asLines),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   _o: () => (/* binding */ firstCommit)
/* harmony export */ });
/* harmony import */ var _card_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2620);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);


const asLines = (names) => `${names.join('\n')}\n`;
/** What each name (an id, a ref, `REF:path`) stands for, in one process. */
async function lookUp(git, names) {
    const oneLineEach = names.map((name) => (/[\r\n]/.test(name) ? '' : name));
    const lines = await git.records(['cat-file', '--batch-check', '--buffer'], '\n', asLines(oneLineEach));
    return lines.map((line) => {
        const [, id, type = '', size] = /^([\da-f]+) (blob|tree|commit|tag) (\d+)$/.exec(line) ?? [];
        return id === undefined ? undefined : { id, type, size: Number(size) };
    });
}
/** The commit that the first name to have one stands for. */
async function firstCommit(git, names) {
    const commits = names.map((name) => `${name}^{commit}`);
    return (await lookUp(git, commits)).find(Boolean)?.id;
}
async function readTexts(git, objects) {
    const texts = new Map();
    if (objects.length === 0)
        return texts;
    const output = await git.bytes(['cat-file', '--batch', '--buffer'], asLines(objects.map(({ id }) => id)));
    let offset = 0;
    for (const { id, size } of objects) {
        const start = output.indexOf('\n', offset) + 1;
        texts.set(id, output.toString('utf8', start, start + size));
        offset = start + size + 1;
    }
    return texts;
}
/** Reads blobs by id. All that are asked for in one turn of the event loop share the same two processes. */
class Blobs {
    git;
    supply;
    asked = new Map();
    open;
    previous = Promise.resolve();
    constructor(git, supply = {}) {
        this.git = git;
        this.supply = supply;
    }
    read(id) {
        let content = this.asked.get(id);
        if (!content) {
            this.open ??= this.startBatch();
            this.open.ids.push(id);
            content = this.open.contents.then((contents) => contents.get(id));
            this.asked.set(id, content);
        }
        return content;
    }
    /** Sees that the repository has every one of the objects. */
    async require(ids) {
        if (ids.length === 0)
            return [];
        const { prefetch, fetchMissing } = this.supply;
        await prefetch?.(ids);
        let objects = await lookUp(this.git, ids);
        const missing = () => ids.filter((_, index) => !objects[index]);
        if (fetchMissing && objects.includes(undefined)) {
            await fetchMissing(missing());
            objects = await lookUp(this.git, ids);
        }
        if (objects.includes(undefined))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U(`Git cannot read the object ${missing()[0]}`);
        return objects;
    }
    startBatch() {
        const ids = [];
        const contents = this.previous
            .then(() => new Promise(setImmediate))
            .then(() => {
            this.open = undefined;
            return this.load(ids);
        });
        this.previous = contents.catch(() => { });
        return { ids, contents };
    }
    async load(ids) {
        const objects = await this.require(ids);
        const withinLimit = objects.filter(({ size }) => size <= _card_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CARD_BYTES */ .Al);
        const texts = await readTexts(this.git, withinLimit);
        return new Map(objects.map(({ id, size }) => {
            const text = texts.get(id);
            return [id, text === undefined ? { oversize: size } : { text }];
        }));
    }
}


/***/ }),

/***/ 38:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

const WINDOWS = process.platform === 'win32';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];
const STDERR_KEPT = 16_384;
function endTree({ pid }) {
    if (pid === undefined)
        return;
    try {
        if (WINDOWS)
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () => { });
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // It has ended already.
    }
}
/** Ends the child's group at the deadline, or when we are told to stop: a group of its own does not get our Ctrl-C. */
function supervise(child, ms, onDeadline) {
    const timer = setTimeout(onDeadline, ms);
    const onSignal = (signal) => {
        endTree(child);
        process.kill(process.pid, signal);
    };
    for (const signal of STOP_SIGNALS)
        process.once(signal, onSignal);
    child.on('close', () => {
        clearTimeout(timer);
        for (const signal of STOP_SIGNALS)
            process.off(signal, onSignal);
    });
    // Whatever it left running would hold our pipes open.
    if (!WINDOWS)
        child.on('exit', () => endTree(child));
}
/** Rejects only when the program cannot be started. */
function run(program, args, { input, bounds, ...options }) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { ...options, detached: bounds && !WINDOWS, windowsHide: true });
        const chunks = [];
        let bytes = 0;
        let stderr = '';
        let exceeded;
        const stop = (bound) => {
            exceeded ??= bound;
            endTree(child);
            child.stdout.destroy();
            child.stderr.destroy();
        };
        if (bounds)
            supervise(child, bounds.ms, () => stop('ms'));
        child.stdout.on('data', (chunk) => {
            chunks.push(chunk);
            bytes += chunk.length;
            if (bytes > (bounds?.bytes ?? Infinity))
                stop('bytes');
        });
        child.stderr.setEncoding('utf8').on('data', (text) => {
            stderr = (stderr + text).slice(-STDERR_KEPT);
        });
        // A child that exits without reading its input says why in its status.
        child.stdin.on('error', () => { }).end(input);
        child.on('error', reject);
        child.on('close', (status) => resolve({ status, stdout: Buffer.concat(chunks), stderr, exceeded }));
    });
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


/***/ })

};
