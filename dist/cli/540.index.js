export const id = 540;
export const ids = [540,277,969,244];
export const modules = {

/***/ 2620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ MAX_CARD_BYTES),
/* harmony export */   QC: () => (/* binding */ refuseOversize),
/* harmony export */   ko: () => (/* binding */ refuseDepth)
/* harmony export */ });
/* unused harmony export MAX_DEPTH */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);


const MAX_CARD_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 256;
function refuseOversize(path, bytes) {
    if (bytes > MAX_CARD_BYTES)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} is larger than the limit of 8 MiB`);
}
function refuseDepth(path, depth) {
    if (depth > MAX_DEPTH)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} is nested deeper than the limit of ${MAX_DEPTH} levels`);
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

/***/ 583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ii: () => (/* binding */ referencesIn),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   wh: () => (/* binding */ gatherSchemaFiles)
/* harmony export */ });
/* harmony import */ var _schema_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5553);

/** Undefined when the text is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ''));
    }
    catch {
        return undefined;
    }
}
/** The key `$ref` may be written with escapes. */
const MAY_REFER = /\$ref|\\u00[267]/;
function referencesIn(text, path) {
    return MAY_REFER.test(text) ? (0,_schema_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencedFiles */ .Rc)(parseJson(text) ?? null, path) : [];
}
/** The files that a card refers to, and those that they refer to. `read` takes a path from the card's folder. */
async function gatherSchemaFiles(cardText, read, references = referencesIn) {
    const texts = new Map();
    const seen = new Set();
    const visit = async (path) => {
        if (seen.has(path))
            return;
        seen.add(path);
        const text = await read(path);
        if (text === undefined)
            return;
        texts.set(path, text);
        await Promise.all(references(text, path).map(visit));
    };
    await Promise.all(references(cardText).map(visit));
    return Object.fromEntries(texts);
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


/***/ }),

/***/ 731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   enclosingRepository: () => (/* binding */ enclosingRepository),
/* harmony export */   pathWithin: () => (/* binding */ pathWithin),
/* harmony export */   placeOf: () => (/* binding */ placeOf),
/* harmony export */   readCardFile: () => (/* binding */ readCardFile),
/* harmony export */   readTextFile: () => (/* binding */ readTextFile),
/* harmony export */   schemaReader: () => (/* binding */ schemaReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(864);
/* harmony import */ var _cards_schema_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(583);
/* harmony import */ var _trees_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8657);





function readTextFile(path, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    const content = (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(path, () => (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readContent */ .c_)(file, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file)));
    return (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(path, content);
}
/** The top folder of the repository that a folder is in, found without running git. */
function enclosingRepository(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : enclosingRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
const placeOf = (root, { cwd, configFile }) => ({
    root,
    configFile: configFile === undefined ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _policy_config_path_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_CONFIG_PATH */ .B) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, configFile),
});
/** The path from `root` to `file` with `/`, if `file` is inside it. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, 1)[0] === '..' ? undefined : path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
/** Reads a card's schema files from the first of `folders` to have each, and from nowhere outside `root`. */
function schemaReader(folders, root) {
    const allowed = (file) => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile())
            return false;
        const inside = root === undefined ? file : pathWithin((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
        return inside !== undefined && !/(^|[\\/])\.git[\\/]/i.test(inside);
    };
    return async (path) => {
        const folder = folders.find((candidate) => allowed((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(candidate, path)));
        return folder === undefined ? undefined : readTextFile(path, folder);
    };
}
/** A card on disk with its referenced schema files. It runs no git. */
async function readCardFile(path, cwd) {
    const text = readTextFile(path, cwd);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file) : file;
    const read = schemaReader([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real)], enclosingRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
    return { path, text, files: await (0,_cards_schema_files_js__WEBPACK_IMPORTED_MODULE_2__/* .gatherSchemaFiles */ .wh)(text, read) };
}


/***/ }),

/***/ 8657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   c_: () => (/* binding */ readContent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _card_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2620);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);




const CAUSES = {
    ENOENT: 'there is no such file',
    ENOTDIR: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission is denied',
    ELOOP: 'its links lead round in a loop',
};
/** Runs a file operation. Its failure names the file as the user knows it. */
function onDisk(shownPath, operation) {
    try {
        return operation();
    }
    catch (error) {
        const cause = CAUSES[error.code ?? ''] ?? (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error));
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U(`Cannot read ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(shownPath)}: ${cause}`);
    }
}
let buffer;
/** Reads no further than the limit, since a pipe does not tell its size. */
function readContent(file, { size }) {
    if (size > _card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al)
        return { oversize: size };
    buffer ??= Buffer.allocUnsafeSlow(_card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al + 1);
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        let length = 0;
        for (let read = -1; read !== 0 && length < buffer.length; length += read) {
            read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, length, buffer.length - length, null);
        }
        return length > _card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al ? { oversize: length } : { text: buffer.toString('utf8', 0, length) };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Refuses a file that is past the limit. */
function textOf(path, content) {
    if ('oversize' in content)
        (0,_card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseOversize */ .QC)(path, content.oversize);
    return content.text;
}


/***/ }),

/***/ 4450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Wd: () => (/* binding */ listChanges),
/* harmony export */   ll: () => (/* binding */ Listing)
/* harmony export */ });
const toBytes = (path) => Buffer.from(path).toString('latin1');
/** A submodule, like a deleted file, has no entry. */
const entryOf = (mode, id) => /^1[02]0/.test(mode) ? { link: mode === '120000', id } : undefined;
/**
 * The output of `ls-tree -r -z`, one character a byte. It is sorted by path and searched where it lies,
 * because parsing 100,000 records takes longer than all the rest of a check.
 */
class Records {
    text;
    parsed = new Map();
    searched = new Map();
    constructor(text) {
        this.text = text;
    }
    get(path) {
        const start = this.parsed.has(path) ? this.text.length : this.seek(toBytes(path));
        if (start < this.text.length)
            this.parse(start);
        return this.parsed.get(path);
    }
    under(folder) {
        const prefix = toBytes(`${folder}/`);
        const paths = [];
        for (let at = this.seek(prefix); at < this.text.length && this.pathAt(at).startsWith(prefix); at = this.next(at)) {
            paths.push(this.parse(at));
        }
        return paths;
    }
    search({ source, flags }) {
        let paths = this.searched.get(source);
        if (paths)
            return paths;
        paths = [];
        const pattern = new RegExp(source, `${flags}g`);
        while (pattern.test(this.text)) {
            const start = this.text.lastIndexOf('\0', pattern.lastIndex - 2) + 1;
            paths.push(this.parse(start));
            pattern.lastIndex = this.next(start);
        }
        this.searched.set(source, paths);
        return paths;
    }
    /** The start of the first record whose path is not below `bytes`. */
    seek(bytes) {
        let [low, high] = [0, this.text.length];
        while (low < high) {
            const start = this.text.lastIndexOf('\0', ((low + high) >> 1) - 1) + 1;
            if (this.pathAt(start) < bytes)
                low = this.next(start);
            else
                high = start;
        }
        return low;
    }
    next(start) {
        return this.text.indexOf('\0', start) + 1;
    }
    pathAt(start) {
        return this.text.slice(this.text.indexOf('\t', start) + 1, this.next(start) - 1);
    }
    parse(start) {
        const [mode = '', , id = ''] = this.text.slice(start, this.text.indexOf('\t', start)).split(' ');
        const path = Buffer.from(this.pathAt(start), 'latin1').toString();
        this.parsed.set(path, entryOf(mode, id));
        return path;
    }
}
/** The files of one side: a commit's, with changes laid over them. Every side of a check shares one full listing. */
class Listing {
    changes;
    records;
    links;
    constructor(changes = new Map(), records = new Records('')) {
        this.changes = changes;
        this.records = records;
        this.links = new Set(this.search(/120000 blob/).filter((path) => this.get(path)?.link));
    }
    static async of(git, commit) {
        const output = await git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]);
        return new Listing(new Map(), new Records(output.toString('latin1')));
    }
    /** The same commit with other changes. */
    with(changes) {
        return new Listing(changes, this.records);
    }
    get(path) {
        return this.changes.has(path) ? this.changes.get(path) : this.records.get(path);
    }
    under(folder) {
        return this.present(this.records.under(folder)).filter((path) => path.startsWith(`${folder}/`));
    }
    /** A superset of the paths that `hint` matches. It is tried on ASCII text in which a tab opens a path and NUL ends it. */
    search(hint) {
        return this.present(this.records.search(hint));
    }
    present(paths) {
        return [...new Set([...paths, ...this.changes.keys()])].filter((path) => this.get(path));
    }
}
/** Runs `diff-tree` or `diff-index`. */
async function listChanges(git, [command = '', ...args]) {
    const fields = await git.records([command, '-r', '-z', '--no-renames', ...args, '--'], '\0');
    const changes = new Map();
    for (let index = 0; index < fields.length; index += 2) {
        const [, mode = '', , id = '', status] = fields[index]?.split(' ') ?? [];
        changes.set(fields[index + 1] ?? '', status === 'U' ? { link: false } : entryOf(mode, id));
    }
    return changes;
}


/***/ }),

/***/ 4104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ym: () => (/* binding */ openBlob),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   p0: () => (/* binding */ commitTrees),
/* harmony export */   xv: () => (/* binding */ contentAt)
/* harmony export */ });
/* unused harmony export commitTree */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4450);


const MAX_LINKS = 40;
async function openBlob(blobs, entry) {
    const content = entry?.id ? await blobs.read(entry.id) : undefined;
    return entry?.link && content && 'text' in content ? { target: content.text } : content;
}
const commitTree = (blobs, listing) => ({
    listing,
    open: (path) => openBlob(blobs, listing.get(path)),
});
/** Opens commits by their difference from `base`, so that only one is ever listed in full. */
function commitTrees({ git, blobs }, base) {
    let whole;
    return async (commit) => {
        whole ??= _listing_js__WEBPACK_IMPORTED_MODULE_1__/* .Listing */ .ll.of(git, base);
        if (commit === base)
            return commitTree(blobs, await whole);
        const [listing, changes] = await Promise.all([whole, (0,_listing_js__WEBPACK_IMPORTED_MODULE_1__/* .listChanges */ .Wd)(git, ['diff-tree', base, commit])]);
        return commitTree(blobs, listing.with(changes));
    };
}
/** Follows the symbolic links on a path, as long as they stay in the tree. */
async function follow(tree, path) {
    const outside = { fault: 'leads out of the repository' };
    const pending = path.split('/').reverse();
    const reached = [];
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
        if (name === '..' && reached.pop() === undefined)
            return outside;
        if (name === '..' || name === '.' || name === '')
            continue;
        const here = [...reached, name].join('/');
        const node = pending.length === 0 || tree.listing.links.has(here) ? await tree.open(here) : undefined;
        if (node && 'target' in node) {
            if (++links > MAX_LINKS)
                return { fault: 'leads round in a loop' };
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.win32.isAbsolute(node.target))
                return outside;
            for (const part of node.target.split(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.sep).reverse())
                pending.push(part);
        }
        else if (pending.length === 0)
            return { realPath: here, content: node };
        else
            reached.push(name);
    }
    return { realPath: reached.join('/') };
}
/** The content at a path, through any links. */
async function contentAt(tree, path) {
    const destination = await follow(tree, path);
    return 'fault' in destination ? undefined : destination.content;
}


/***/ }),

/***/ 4540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validateCards: () => (/* binding */ validateCards)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _check_all_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8189);
/* harmony import */ var _cards_placement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(791);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2244);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(731);





function validate(cards, settings, found) {
    const disagreements = (0,_cards_placement_js__WEBPACK_IMPORTED_MODULE_2__/* .disagreementsAmong */ .o8)(cards);
    const inputs = cards.map((card) => ({
        path: card.path,
        head: card.text,
        files: { head: card.files },
        twins: card.twins?.length ? card.twins : undefined,
        placement: disagreements(card),
    }));
    return (0,_check_all_js__WEBPACK_IMPORTED_MODULE_1__/* .checkAll */ .K)(inputs, settings, found);
}
async function validateDiscovered(options) {
    const { root, config, cards, skipped, brokenLinks } = await (await __webpack_require__.e(/* import() */ 129).then(__webpack_require__.bind(__webpack_require__, 5129))).discoverCards(options);
    const problems = [
        ...brokenLinks.filter(({ named }) => named).map(_cards_placement_js__WEBPACK_IMPORTED_MODULE_2__/* .brokenLink */ .yC),
        ...(cards.length > 0 ? [] : [(0,_cards_placement_js__WEBPACK_IMPORTED_MODULE_2__/* .noCardsFound */ .FN)()]),
    ];
    const report = validate(cards, { today: options.today, config }, { skipped, problems });
    const texts = new Map(cards.map(({ path, text, realPath }) => [path, { head: text, realPath: realPath === path ? undefined : realPath }]));
    return { report, texts, config, ...(0,_read_file_js__WEBPACK_IMPORTED_MODULE_4__.placeOf)(root, options) };
}
async function validateCards(options) {
    const { cwd, today, files = [], loaded = [] } = options;
    if (files.length + loaded.length === 0)
        return validateDiscovered(options);
    const top = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_4__.enclosingRepository)(cwd) ?? cwd;
    const { config } = (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__.policyOnDisk)(top, options);
    // The config knows a card by its path from the top folder, and the user by the path that they gave.
    const given = new Map(files.map((file) => [(0,_read_file_js__WEBPACK_IMPORTED_MODULE_4__.pathWithin)(top, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, file)) || file, file]));
    const read = await Promise.all([...given].map(async ([path, file]) => ({ ...(await (0,_read_file_js__WEBPACK_IMPORTED_MODULE_4__.readCardFile)(file, cwd)), path })));
    const cards = [...read, ...loaded].map((card) => ({ ...card, realPath: card.path }));
    const report = validate(cards, { today, config });
    for (const card of report.cards)
        card.path = given.get(card.path) ?? card.path;
    const texts = new Map(cards.map(({ path, text }) => [given.get(path) ?? path, { head: text }]));
    return { report, texts, config, ...(0,_read_file_js__WEBPACK_IMPORTED_MODULE_4__.placeOf)(top, options), root: cwd };
}


/***/ }),

/***/ 5553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rc: () => (/* binding */ referencedFiles),
/* harmony export */   Tt: () => (/* binding */ unescapeUri),
/* harmony export */   W7: () => (/* binding */ fileOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/)/i;
function unescapeUri(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
/** The file that a `$ref` in the document at `documentPath` names, if it is a relative one. */
function fileOf(reference, documentPath = '') {
    const [address = ''] = reference.split('#', 1);
    if (address === '' || ABSOLUTE.test(address))
        return undefined;
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(documentPath), unescapeUri(address));
}
/**
 * The relative `$ref` files named anywhere in a document. `documentPath` is the document's own path, and the
 * result's paths are normalised and relative to the same folder as it is: the card's.
 */
function referencedFiles(document, documentPath) {
    const files = new Set();
    const pending = [document];
    for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
        if (typeof value !== 'object' || value === null)
            continue;
        const file = !Array.isArray(value) && typeof value.$ref === 'string' && fileOf(value.$ref, documentPath);
        if (file)
            files.add(file);
        for (const child of Object.values(value))
            pending.push(child);
    }
    return [...files].sort();
}


/***/ })

};
