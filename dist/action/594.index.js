export const id = 594;
export const ids = [594];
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

/***/ 3594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge),
  settingsFor: () => (/* binding */ settingsFor)
});

// EXTERNAL MODULE: ./src/check-all.ts
var check_all = __webpack_require__(8189);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/card/limits.ts
var limits = __webpack_require__(2620);
// EXTERNAL MODULE: ./src/repo/cards/card.ts
var cards_card = __webpack_require__(528);
// EXTERNAL MODULE: ./src/repo/cards/inventory.ts
var inventory = __webpack_require__(2200);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/repo/cards/pairing.ts
// Finds each card's old self.


/** Pairs cards that share a key. With `certain`, only where one card on each side has it. */
const byKey = (keyOf, certain) => (gone, fresh) => {
    const targets = (0,cards_card/* groupBy */.$z)(fresh, keyOf);
    return [...(0,cards_card/* groupBy */.$z)(gone, keyOf)].flatMap(([key, olds]) => {
        const news = targets.get(key) ?? [];
        if (certain && (olds.length > 1 || news.length > 1))
            return [];
        return olds.slice(0, news.length).map((old, index) => [old, news[index]]);
    });
};
/** Cards from one template are alike enough for git to cross them, so a name that only one has goes first. */
const BY_NAME = [
    byKey(({ name, path }) => name && `${external_node_path_.posix.basename(path)}/${name}`, true),
    byKey(({ name }) => name, true),
];
const BY_LIKENESS = [
    async (gone, fresh) => (await __webpack_require__.e(/* import() */ 483).then(__webpack_require__.bind(__webpack_require__, 5483))).gitRenames(gone, fresh),
    byKey(({ name }) => name, false),
    byKey(cards_card/* twinFolder */.P6, false),
];
class Pairing {
    pairs = [];
    gone;
    fresh;
    pairOf = new Map();
    baseRelatives;
    headRelatives;
    constructor(base, head) {
        this.gone = new Set(base);
        this.fresh = new Set(head);
        this.baseRelatives = (0,cards_card/* relativesAmong */.AG)(base);
        this.headRelatives = (0,cards_card/* relativesAmong */.AG)(head);
    }
    /** `gone` and `fresh` shrink as their cards are paired. */
    async apply(matchers, gone = this.gone, fresh = this.fresh) {
        for (const match of matchers) {
            if (gone.size === 0 || fresh.size === 0)
                return;
            for (const [base, head] of await match([...gone], [...fresh])) {
                gone.delete(base);
                fresh.delete(head);
                this.add(base, head);
            }
            if (BY_LIKENESS.includes(match))
                this.settleTwins();
        }
    }
    /** A twin of a paired card is neither new nor deleted. */
    settleTwins() {
        for (const card of this.fresh) {
            const twin = this.headRelatives(card).find((other) => this.pairOf.has(other) && (0,cards_card/* identical */.eQ)(card, other));
            const base = twin && this.pairOf.get(twin)?.base;
            if (base && this.fresh.delete(card))
                this.add(base, card);
        }
        for (const card of this.gone) {
            const sameAgent = (other) => (card.name ? card.name === other.name : (0,cards_card/* identical */.eQ)(card, other));
            const twin = this.baseRelatives(card).find((other) => this.pairOf.has(other) && sameAgent(other));
            if (twin && this.gone.delete(card))
                this.pairOf.get(twin)?.dropped.push(card);
        }
    }
    add(base, head) {
        const pair = { base, head, dropped: [] };
        this.pairs.push(pair);
        this.pairOf.set(head, pair);
        if (!this.pairOf.has(base))
            this.pairOf.set(base, pair);
    }
}
async function pairCards(base, head, strays) {
    const pairing = new Pairing(base, head);
    const { gone, fresh } = pairing;
    await pairing.apply([byKey(({ path }) => path, true), ...BY_NAME]);
    pairing.settleTwins();
    await pairing.apply(BY_LIKENESS);
    // Strays come last, or an untouched copy kept as a fixture would be taken for the card that moved.
    const everyWay = [...BY_NAME, ...BY_LIKENESS];
    if (strays && gone.size > 0)
        await pairing.apply(everyWay, gone, new Set(await strays.inHead([...gone])));
    if (strays && fresh.size > 0)
        await pairing.apply(everyWay, new Set(await strays.inBase()), fresh);
    pairing.settleTwins();
    return [
        ...pairing.pairs,
        ...[...gone].map((card) => ({ base: card, dropped: [] })),
        ...[...fresh].map((card) => ({ head: card, dropped: [] })),
    ];
}

// EXTERNAL MODULE: ./src/repo/cards/placement.ts
var cards_placement = __webpack_require__(791);
// EXTERNAL MODULE: ./src/repo/cards/scope.ts
var cards_scope = __webpack_require__(6836);
// EXTERNAL MODULE: ./src/repo/cards/twins.ts
var twins = __webpack_require__(6995);
;// CONCATENATED MODULE: ./src/repo/cards/compare.ts
// From two trees to the cards that differ between them.







const pathsOf = (files) => new Set(files.map(({ path }) => path));
/** A file past the limit stops only the change that touches it. */
function refuseChangedOversize({ base, head }, before, after) {
    for (const [path, bytes] of [...after.oversize, ...before.oversize]) {
        const sameBlob = base.listing.get(path)?.id === head.listing.get(path)?.id;
        if (!sameBlob || before.oversize.get(path) !== after.oversize.get(path))
            (0,limits/* refuseOversize */.QC)(path, bytes);
    }
}
/** A card's broken old text is still its base: the report then says that it could not be compared. */
function siftBoth(before, after, reader) {
    const head = (0,inventory/* sift */.p$)(after, reader, pathsOf((0,inventory/* sift */.p$)(before, reader).cards));
    const headPaths = pathsOf(head.cards);
    const repaired = before.files.filter(({ path, text }) => headPaths.has(path) && !reader.glance(text).isJson);
    return [(0,inventory/* sift */.p$)(before, reader, pathsOf(repaired)).cards, head];
}
function straysBetween({ base, head }, scope, seen, reader) {
    const touched = () => [...head.listing.changes.keys()].filter((path) => /\.json$/i.test(path));
    const unseenIn = (tree, paths) => {
        const unseen = [...new Set(paths)].filter((path) => !seen.has(path) && tree.listing.get(path));
        return (0,inventory/* lookalikes */.bs)(tree, unseen, reader);
    };
    return {
        inHead: (gone) => unseenIn(head, [...touched(), ...gone.map(({ realPath }) => realPath)]),
        // A fixture or an example that becomes a real card had no clients.
        inBase: () => unseenIn(base, touched().filter((path) => !head.listing.get(path) && !scope.exclusion(path))),
    };
}
async function releasedCards(tree, scope, head, reader) {
    const found = await (0,inventory/* survey */.Fr)(tree, scope.candidates.get(tree));
    const headPaths = pathsOf(head);
    for (const [path, bytes] of found.oversize)
        if (headPaths.has(path))
            (0,limits/* refuseOversize */.QC)(path, bytes);
    const pairs = await pairCards(await (0,inventory/* loadAll */.gh)(tree, (0,inventory/* sift */.p$)(found, reader).cards, reader), head);
    return new Map(pairs.map((pair) => [pair.head, pair.base]));
}
async function compareTrees(sides, selection, reader) {
    const { base, head, release } = sides;
    const scope = await (0,cards_scope/* scopeOf */.O)([base, head], selection);
    const [before, after] = await Promise.all([
        (0,inventory/* survey */.Fr)(base, scope.candidates.get(base)),
        (0,inventory/* survey */.Fr)(head, scope.candidates.get(head)),
    ]);
    refuseChangedOversize(sides, before, after);
    const [baseFiles, { cards: headFiles, skipped }] = siftBoth(before, after, reader);
    const [baseCards, headCards] = await Promise.all([
        (0,inventory/* loadAll */.gh)(base, baseFiles, reader),
        (0,inventory/* loadAll */.gh)(head, headFiles, reader),
    ]);
    const [basePaths, headPaths] = [pathsOf(baseCards), pathsOf(headCards)];
    const strays = straysBetween(sides, scope, new Set([...basePaths, ...headPaths]), reader);
    const pairs = await pairCards(baseCards, headCards, strays);
    const heads = pairs.flatMap((pair) => pair.head ?? []);
    const releaseScope = release && (await (0,cards_scope/* scopeOf */.O)([release], { ...selection, required: [] }));
    const released = release && releaseScope && (await releasedCards(release, releaseScope, heads, reader));
    const disagreements = (0,cards_placement/* disagreementsAmong */.o8)(headCards);
    const differences = [];
    const unchanged = [];
    for (const group of (0,twins/* groupTwins */.Z)(pairs)) {
        const lost = (0,cards_placement/* lostNames */.PR)(group, headPaths);
        const atRelease = group.head && released?.get(group.head);
        // A run on one commit can only be asking how it stands against the release.
        const reference = release && base === head ? atRelease : group.base;
        if (lost.length === 0 && group.base?.path === group.head?.path && (0,cards_card/* identical */.eQ)(reference, group.head)) {
            unchanged.push(group.card);
            continue;
        }
        const strayed = group.head && !headPaths.has(group.head.path) ? [(0,cards_placement/* noLongerGuarded */.b7)(group.head)] : [];
        const placement = [...lost, ...strayed, ...(group.head ? disagreements(group.head) : [])];
        differences.push({ ...group, placement, released: atRelease });
    }
    const brokenBefore = pathsOf(before.brokenLinks);
    const newlyBroken = after.brokenLinks.filter(({ path, named }) => (named || basePaths.has(path)) && !brokenBefore.has(path));
    const checked = pathsOf(heads);
    return {
        differences,
        unchanged,
        skipped: skipped.filter(({ path }) => !checked.has(path)),
        problems: [...newlyBroken.map(cards_placement/* brokenLink */.yC), ...(pairs.length === 0 ? [(0,cards_placement/* noCardsFound */.FN)()] : [])],
    };
}

// EXTERNAL MODULE: ./src/repo/cards/names.ts
var names = __webpack_require__(1396);
// EXTERNAL MODULE: ./src/repo/cards/reader.ts + 1 modules
var cards_reader = __webpack_require__(8627);
// EXTERNAL MODULE: ./src/repo/policy.ts + 5 modules
var repo_policy = __webpack_require__(6126);
// EXTERNAL MODULE: ./src/repo/trees/tree.ts
var trees_tree = __webpack_require__(4104);
;// CONCATENATED MODULE: ./src/repo/judge.ts







async function textAt(tree, path) {
    const content = tree && (await (0,trees_tree/* contentAt */.xv)(tree, path));
    return content && 'text' in content ? content.text : undefined;
}
async function settingsFor(config, { today, title }, messages) {
    if (![config, ...(config.overrides ?? [])].some(({ versioning }) => versioning === 'release'))
        return { today, config };
    return { today, config, title: (typeof title === 'function' ? await title() : title) || (await messages()) };
}
/** Asks early for what will most likely be needed, so that it comes in one batch with the config. */
function readAhead(tree, discover) {
    const likely = discover ? tree.listing.search(names/* DISCOVERY_HINT */.r).filter(names/* isDiscoverable */.qX) : [];
    const paths = [...tree.listing.links, ...likely.filter((path) => !(0,names/* isInTests */.hb)(path))];
    return Promise.all(paths.filter((path) => !(0,names/* isVendored */.Ee)(path)).map((path) => tree.open(path)));
}
function inputOf({ base, head, card, twins, placement, released }, change, policy) {
    const ref = change.releaseRef;
    return {
        path: card.path,
        basePath: base?.path,
        base: base?.text,
        head: head?.text,
        files: { base: base?.files, head: head?.files },
        twins: twins.length > 0 ? twins : undefined,
        placement,
        release: ref ? { ref, text: released?.text, files: released?.files, waivers: policy.releaseWaivers } : undefined,
    };
}
async function formerFiles(tree, paths) {
    const destinations = await Promise.all(paths.map((path) => (0,trees_tree/* follow */.e6)(tree, path)));
    const all = [
        ...paths,
        ...destinations.flatMap((destination) => ('fault' in destination ? [] : destination.realPath)),
    ];
    const nodes = await Promise.all(all.map(async (path) => ({ path, node: await tree.open(path) })));
    return new Map(nodes.flatMap(({ path, node }) => (node && !('oversize' in node) ? [[path, node]] : [])));
}
async function textsOf({ base, head, card, twins }, change) {
    const { own } = change;
    const former = head ? undefined : await formerFiles(change.base, [card.path, ...twins]);
    const headCommit = own && head ? await textAt(own, head.path) : head?.text;
    const realPath = card.realPath === card.path ? undefined : card.realPath;
    return [card.path, { base: base?.text, head: head?.text, headCommit, realPath, former }];
}
async function judge(change, reading, options) {
    const discover = !options.cards?.length;
    const [policy] = await Promise.all([reading, readAhead(change.base, discover), readAhead(change.head, discover)]);
    const { config, configChanges } = policy;
    const reader = new cards_reader/* CardReader */.a();
    const { differences, unchanged, ...found } = await compareTrees(change, (0,repo_policy.selectionOf)(policy, options.cards), reader);
    const texts = new Map(await Promise.all(differences.map((difference) => textsOf(difference, change))));
    const inputs = differences.map((difference) => inputOf(difference, change, policy));
    const versionOf = (text) => text && reader.glance(text).version;
    const versionAt = async (tree, { basePath }) => tree && basePath ? versionOf(await textAt(tree, basePath)) : undefined;
    // Against its fork point a branch may pass with a version that the base has since taken.
    await Promise.all(inputs.map(async (input) => {
        const taken = await versionAt(change.tip, input);
        if (!taken || taken !== versionOf(input.head) || taken === versionOf(input.base))
            return;
        input.notes = [`The base has already taken version ${(0,quote/* quote */.hD)(taken)}: merge or rebase, and bump again`];
    }));
    const settings = inputs.length > 0 ? await settingsFor(config, options, change.messages) : { today: options.today, config };
    const mentioned = config.waivers?.length || config.consumers?.length ? unchanged : undefined;
    options.progress?.(`Checking ${inputs.length} changed of ${inputs.length + unchanged.length} cards`);
    const check = () => (0,check_all/* checkAll */.K)(inputs, settings, { ...found, configChanges, notes: [change.note], unchanged: mentioned });
    const report = check();
    // In a test merge, a bump that the base made too looks like no bump at all.
    const unbumped = new Set(report.cards
        .filter(({ problems }) => problems.some(({ rule }) => rule === 'version-not-bumped'))
        .map(({ path }) => path));
    const suspects = inputs.filter(({ path = '', base }) => unbumped.has(path) && versionOf(texts.get(path)?.headCommit) === versionOf(base));
    const fork = suspects.length > 0 ? await change.fork?.() : undefined;
    await Promise.all(suspects.map(async (input) => {
        const version = await versionAt(fork, input);
        if (version !== versionOf(input.base))
            input.branchVersion = version;
    }));
    return { report: suspects.some(({ branchVersion }) => branchVersion) ? check() : report, texts, config };
}


/***/ })

};
