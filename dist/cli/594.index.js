export const id = 594;
export const ids = [594,244];
export const modules = {

/***/ 495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ recognise),
/* harmony export */   Z: () => (/* binding */ recogniseBroken)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8301);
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
    ['an MCP server description', (file) => says(file.protocol, /^mcp$/i) || (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(file.serverInfo)],
    ['a JSON Schema', (file) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(file.properties) && (file.type === 'object' || '$schema' in file)],
];
const objectsIn = (list) => (Array.isArray(list) ? list.filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) : []);
function isCapabilityList(file) {
    const { capabilities, protocols, auth } = file;
    if (!Array.isArray(capabilities) || !capabilities.every(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) || !('name' in file))
        return false;
    const entries = objectsIn(capabilities);
    if ('well_known' in file || (Array.isArray(protocols) && protocols.some((name) => says(name, /^a2a/i))))
        return true;
    if (entries.length > 0 && !entries.some((entry) => 'id' in entry))
        return false;
    return (Array.isArray(protocols) ||
        ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(auth) && 'scheme' in auth) ||
        entries.some((entry) => LIST_ENTRY_KEYS.some((key) => key in entry)) ||
        Object.keys(file).every((key) => LIST_KEYS.has(key)));
}
/** A card that lacks a required field must still be known, so that it fails and is not skipped. */
function recognise(file) {
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(file))
        return { kind: 'unclear' };
    const { skills, capabilities } = file;
    const flags = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(capabilities) && ['streaming', 'pushNotifications'].some((flag) => flag in capabilities);
    const marks = Object.keys(file).filter((key) => A2A_KEYS.has(key.replaceAll('_', '').toLowerCase())).length + +flags;
    // One file may serve two registries.
    if (marks > 0 && objectsIn(skills).some((skill) => 'id' in skill))
        return { kind: 'card' };
    const declared = FORMATS.find(([, declares]) => declares(file));
    if (declared)
        return { kind: 'other', format: declared[0] };
    const looksLikeOne = skills === undefined
        ? marks > 1 || (marks > 0 && ('url' in file || 'supportedInterfaces' in file)) || isCapabilityList(file)
        : marks > 0 || 'url' in file || (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(capabilities) || objectsIn(skills).some((skill) => 'id' in skill);
    return { kind: looksLikeOne ? 'card' : 'unclear' };
}
/** The same for text that is not JSON, in which only the keys can be made out. */
function recogniseBroken(text) {
    const hasCardKey = /\b(skills|capabilities|protocol_?version|supported_?interfaces)["']?\s*:/i.test(text);
    return { kind: hasCardKey ? 'card' : 'unclear' };
}


/***/ }),

/***/ 8189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ checkAll)
/* harmony export */ });
/* harmony import */ var _card_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5301);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4158);
/* harmony import */ var _policy_consumers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4515);
/* harmony import */ var _policy_judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8201);
/* harmony import */ var _policy_versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5705);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2827);






function consumerProblems(consumers, inputs, { unchanged }) {
    if (consumers.length === 0 || !unchanged)
        return [];
    const sources = [
        ...inputs.flatMap(({ path = '', base, head }) => [base, head].map((text) => ({ path, text }))),
        ...unchanged,
    ];
    return (0,_policy_consumers_js__WEBPACK_IMPORTED_MODULE_2__/* .unmatchedConsumers */ .Nl)(consumers, sources.flatMap((source) => (0,_card_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRevisions */ .Z)([source])[0]?.card ?? []));
}
function checkAll(inputs, settings, surroundings = {}) {
    const { skipped = [], configChanges = [], notes = [] } = surroundings;
    const { rules = {}, waivers = [], consumers = [] } = settings.config ?? {};
    const cards = inputs.map((input) => (0,_check_js__WEBPACK_IMPORTED_MODULE_1__/* .checkCard */ .h)({ ...input, ...settings }));
    const compared = inputs.length === 0 || inputs.some(({ base }) => base !== undefined);
    const found = [
        ...(surroundings.problems ?? []),
        ...(compared ? (0,_policy_waivers_js__WEBPACK_IMPORTED_MODULE_5__/* .waiverProblems */ .Jm)(waivers, cards) : []),
        ...consumerProblems(consumers, inputs, surroundings),
    ];
    const problems = found.flatMap((problem) => {
        const severity = rules[problem.rule] ?? problem.severity;
        return severity === 'off' ? [] : [{ ...problem, severity }];
    });
    return {
        passed: cards.every(({ passed }) => passed) && !problems.some(_policy_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv),
        requiredBump: (0,_policy_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .highest */ .BR)(cards.map(({ requiredBump }) => requiredBump)),
        cards,
        skipped,
        problems,
        configChanges,
        notes,
    };
}


/***/ }),

/***/ 528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AG: () => (/* binding */ relativesAmong),
/* harmony export */   P6: () => (/* binding */ twinFolder),
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   eQ: () => (/* binding */ identical)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1396);


const plain = (text) => text.replaceAll('\r\n', '\n').trim();
/** A checkout may change line ends, and an editor a BOM or the last newline. */
const sameText = (a, b) => a === b || plain(a) === plain(b);
/** Whether two cards have the same text and the same schema files. Two absent cards are the same too. */
function identical(a, b) {
    if (!a || !b)
        return a === b;
    const files = Object.entries(a.files);
    return (sameText(a.text, b.text) &&
        files.length === Object.keys(b.files).length &&
        files.every(([path, text]) => Object.hasOwn(b.files, path) && sameText(text, b.files[path] ?? '')));
}
/** The folder in which a card has twins. Those in `agent_cards/` have none, as each is another agent's. */
const twinFolder = ({ path }) => ((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCardName */ .ip)(path) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) : undefined);
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key !== undefined && !groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}
/** Finds the cards that may be a card's twins: its neighbours under a card's name, and other ways to the same file. */
function relativesAmong(cards) {
    const byFolder = groupBy(cards, twinFolder);
    const byFile = groupBy(cards, ({ realPath }) => realPath);
    return (card) => [...new Set([...(byFolder.get(twinFolder(card)) ?? []), ...(byFile.get(card.realPath) ?? [])])];
}


/***/ }),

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

/***/ 1396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ isVendored),
/* harmony export */   T2: () => (/* binding */ wellKnownName),
/* harmony export */   hb: () => (/* binding */ isInTests),
/* harmony export */   ip: () => (/* binding */ hasCardName),
/* harmony export */   nE: () => (/* binding */ saysCard),
/* harmony export */   qX: () => (/* binding */ isDiscoverable),
/* harmony export */   r: () => (/* binding */ DISCOVERY_HINT)
/* harmony export */ });
// What a path alone says about a file.
const CARD_NAME = /(^|\/)agent([-_]?card)?\.json$/i;
const IN_CARD_FOLDER = /(^|\/)agent[-_]cards\/.*\.json$/is;
const TEST_FOLDER = /(^|\/)(tests?|(test[-_]?)?fixtures?|test[-_]?data|__(tests?|fixtures?|mocks|snapshots)__)\//i;
/** For `Listing.search`: matches wherever `isDiscoverable` could. */
const DISCOVERY_HINT = /agent(?:\.json|[-_]?card)/i;
const hasCardName = (path) => CARD_NAME.test(path);
const isDiscoverable = (path) => hasCardName(path) || IN_CARD_FOLDER.test(path);
/** `agent.json` is the only discoverable path that does not itself say "card". */
const saysCard = (path) => IN_CARD_FOLDER.test(path) || /agent[-_]?card\.json$/i.test(path);
const isVendored = (path) => /(^|\/)node_modules\//.test(path);
const isInTests = (path) => TEST_FOLDER.test(path);
/** The part of a path from `.well-known/` on. */
const wellKnownName = (path) => /(?<=^|\/)\.well-known\/.*/is.exec(path)?.[0];


/***/ }),

/***/ 791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ noCardsFound),
/* harmony export */   PR: () => (/* binding */ lostNames),
/* harmony export */   b7: () => (/* binding */ noLongerGuarded),
/* harmony export */   o8: () => (/* binding */ disagreementsAmong),
/* harmony export */   yC: () => (/* binding */ brokenLink)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4158);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1803);
/* harmony import */ var _card_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(528);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1396);
// Problems with where a card is, rather than with what it says.






const WHO_LOOKS = new Map([
    ['.well-known/agent.json', 'clients of A2A 0.2 and earlier look'],
    ['.well-known/agent-card.json', 'clients of A2A 0.3 and later look'],
]);
/** `headPaths` holds every card of the head. */
function lostNames({ head, twins, formerPaths }, headPaths) {
    if (!head)
        return [];
    const kept = new Set([head.path, ...twins].map(_names_js__WEBPACK_IMPORTED_MODULE_4__/* .wellKnownName */ .T2));
    return [...new Set(formerPaths)].flatMap((path) => {
        const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .wellKnownName */ .T2)(path);
        if (!name || kept.has(name) || headPaths.has(path))
            return [];
        const who = WHO_LOOKS.get(name) ?? 'clients may look';
        return {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k['well-known-name-lost'],
            subject: name,
            message: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} is gone, and ${who} for the card at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(`/${name}`)}`,
            fix: `Keep a copy or a link at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)}, or see that the server still answers there`,
        };
    });
}
/** Warns once for each two cards in a folder that say different things. */
function disagreementsAmong(cards) {
    const byFolder = (0,_card_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(cards, _card_js__WEBPACK_IMPORTED_MODULE_3__/* .twinFolder */ .P6);
    const done = new Set();
    return (card) => {
        done.add(card);
        const other = byFolder
            .get((0,_card_js__WEBPACK_IMPORTED_MODULE_3__/* .twinFolder */ .P6)(card))
            ?.find((twin) => !done.has(twin) && !(0,_card_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(twin.text, card.text) && !(0,_check_js__WEBPACK_IMPORTED_MODULE_1__/* .sameMeaning */ ._)(twin.text, card.text));
        if (!other)
            return [];
        const [own, its] = [card, other].map(({ path }) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
        return [
            {
                rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k['twins-disagree'],
                subject: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(other.path),
                message: `${own} and ${its} are in one folder and disagree, so what a client sees depends on which it reads`,
                fix: 'Make the same edit in both, or make one a link to the other',
            },
        ];
    };
}
const noLongerGuarded = ({ path }) => ({
    rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k['card-no-longer-guarded'],
    subject: 'path',
    message: `The card is now at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)}, where later changes to it will not be checked`,
    fix: `Add ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} to \`cards\``,
});
function runProblem(id, problem) {
    return { rule: id, severity: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k[id].level, ...problem };
}
const brokenLink = ({ path, fault }) => runProblem('card-link-broken', {
    subject: path,
    path,
    message: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} is a symbolic link that ${fault}`,
    fix: 'Point it at a committed file by a relative path, or commit the card itself',
});
const noCardsFound = () => runProblem('no-cards-found', {
    subject: 'cards',
    message: 'No agent card was found, so nothing is guarded',
    fix: 'Name the card in `cards`, or use `card-command` for a card that lives in code',
});


/***/ }),

/***/ 5953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ CardReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _card_recognise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(495);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8301);
/* harmony import */ var _trees_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8657);
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4104);
/* harmony import */ var _schema_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(583);






/** Reads cards from trees. Most texts are on both sides, and many cards share a schema file, so it parses each once. */
class CardReader {
    glances = new Map();
    references = new Map();
    glance(text) {
        let glance = this.glances.get(text);
        if (!glance) {
            const value = (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
            const [name, version] = ['name', 'version'].map((key) => {
                const field = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(value, [key]);
                return typeof field === 'string' && field ? field : undefined;
            });
            const isJson = value !== undefined;
            glance = { isJson, recognition: isJson ? (0,_card_recognise_js__WEBPACK_IMPORTED_MODULE_1__/* .recognise */ .G)(value) : (0,_card_recognise_js__WEBPACK_IMPORTED_MODULE_1__/* .recogniseBroken */ .Z)(text), name, version };
            this.glances.set(text, glance);
        }
        return glance;
    }
    /** A linked card's `$ref` is looked for beside the link, where clients would look, and then beside the file. */
    async load(tree, file) {
        const read = async (reference) => {
            for (const from of new Set([file.path, file.realPath])) {
                const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from), reference);
                const content = await (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .contentAt */ .xv)(tree, path);
                if (content)
                    return (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(path, content);
            }
            return undefined;
        };
        const files = await (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_4__/* .gatherSchemaFiles */ .wh)(file.text, read, (text, path) => this.referencesIn(text, path));
        return { ...file, files, name: this.glance(file.text).name };
    }
    referencesIn(text, path) {
        const byPath = this.references.get(text) ?? new Map();
        const found = byPath.get(path) ?? (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesIn */ .ii)(text, path);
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
// EXTERNAL MODULE: ./src/repo/cards/reader.ts
var cards_reader = __webpack_require__(5953);
// EXTERNAL MODULE: ./src/repo/policy.ts
var repo_policy = __webpack_require__(2244);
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


/***/ }),

/***/ 2244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   policyOfChange: () => (/* binding */ policyOfChange),
/* harmony export */   policyOnDisk: () => (/* binding */ policyOnDisk),
/* harmony export */   selectionOf: () => (/* binding */ selectionOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3916);
/* harmony import */ var _policy_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8909);
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(864);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5383);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(731);
/* harmony import */ var _trees_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8657);
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4104);
// Reads the config that governs a check.









/** A config that is taken as it is: `--config FILE`, or else the one under `root`, if there is one. */
function policyOnDisk(root, { cwd, configFile }) {
    const [path, folder] = configFile ? [configFile, cwd] : [_policy_config_path_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_CONFIG_PATH */ .B, root];
    const config = configFile || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) ? (0,_policy_config_js__WEBPACK_IMPORTED_MODULE_2__.parseConfig)((0,_read_file_js__WEBPACK_IMPORTED_MODULE_3__.readTextFile)(path, folder), path) : {};
    return { config, configChanges: [], globLists: [config.cards ?? []] };
}
async function configText(tree, path) {
    const content = tree && (await (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .contentAt */ .xv)(tree, path));
    return content && (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(path, content);
}
/** `tip` is the base branch as it is now, when `base` is only where the head forked from it. */
async function policyOfChange(trees, path = _policy_config_path_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_CONFIG_PATH */ .B) {
    const sides = [trees.base, trees.head, trees.tip, trees.release];
    const [base, head, tip, release] = await Promise.all(sides.map((tree) => configText(tree, path)));
    if (path !== _policy_config_path_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_CONFIG_PATH */ .B && (base ?? head ?? tip) === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .GuardError */ .U(`The config ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(path)} is in neither the base nor the head`);
    }
    const { config, configChanges } = (0,_policy_config_js__WEBPACK_IMPORTED_MODULE_2__.configForChange)(path, base, head);
    const alone = (text) => (0,_policy_config_js__WEBPACK_IMPORTED_MODULE_2__.configForChange)(path, text, undefined).config;
    const { cards, waivers, consumers } = config;
    return {
        // Forking from an old commit must not bring back an old policy.
        config: trees.tip && tip !== base ? { ...alone(tip), cards, waivers, consumers } : config,
        configChanges,
        baseText: base,
        globLists: [
            ...(base === head ? [] : [alone(base).cards ?? []]),
            (head !== undefined && (0,_policy_config_js__WEBPACK_IMPORTED_MODULE_2__.parseConfig)(head, path).cards) || [],
        ],
        releaseWaivers: trees.release && (0,_policy_config_js__WEBPACK_IMPORTED_MODULE_2__.configForChange)(path, release, head).config.waivers,
    };
}
/** Globs given to the run take the place of discovery; the config's add to it. */
function selectionOf({ config, globLists }, given = []) {
    const lists = given.length > 0 ? [given] : globLists;
    return { discover: given.length === 0, globLists: lists, required: lists.at(-1) ?? [], ignore: config.ignore ?? [] };
}


/***/ })

};
