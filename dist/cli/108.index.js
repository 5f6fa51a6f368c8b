export const id = 108;
export const ids = [108,244];
export const modules = {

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

/***/ 7108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ deprecate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/card/load.ts + 8 modules
var load = __webpack_require__(5301);
// EXTERNAL MODULE: ./src/edit/edits.ts
var edits = __webpack_require__(9621);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/policy/deprecation.ts
var deprecation = __webpack_require__(3392);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/check-all.ts
var check_all = __webpack_require__(8189);
// EXTERNAL MODULE: ./src/repo/index.ts
var repo = __webpack_require__(8504);
// EXTERNAL MODULE: ./src/repo/policy.ts
var repo_policy = __webpack_require__(2244);
// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(731);
;// CONCATENATED MODULE: ./src/cli/editing/baseline.ts
// What `deprecate` counts its bump from.





const asGlob = (path) => path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');
async function againstItself(targets, drafts, options) {
    const { config } = (0,repo_policy.policyOnDisk)(drafts.root, options);
    const check = async () => {
        const inputs = targets.map(({ path, realPath, twins, text, files }) => {
            const draft = drafts.pending.get(drafts.realPath(realPath));
            return {
                path,
                twins,
                base: text,
                head: draft && 'text' in draft ? draft.text : text,
                files: { base: files, head: files },
            };
        });
        // With no base, nothing tells which waivers are spent.
        const report = (0,check_all/* checkAll */.K)(inputs, { today: options.today, config: { ...config, waivers: [] } });
        return { report, texts: new Map(inputs.map((input) => [input.path, input])), config };
    };
    return { before: await check(), check };
}
/** The branch's base, so that two deprecations share one bump. Where there is none, the card as it was. */
async function baselineFor(targets, drafts, options) {
    if (options.base === undefined && !(0,read_file.enclosingRepository)(drafts.root))
        return againstItself(targets, drafts, options);
    const cards = targets.flatMap(({ path, twins }) => [path, ...twins]).map(asGlob);
    const check = () => (0,repo.checkWorkingTree)({ ...options, cwd: drafts.root, cards, drafts: drafts.pending });
    try {
        return { before: await check(), check };
    }
    catch (error) {
        if (options.base !== undefined || !(error instanceof errors/* GuardError */.U))
            throw error;
        return { ...(await againstItself(targets, drafts, options)), fallback: error.message };
    }
}

// EXTERNAL MODULE: ./src/cli/editing/editor.ts + 8 modules
var editing_editor = __webpack_require__(9554);
// EXTERNAL MODULE: ./src/cli/editing/remedies-of.ts
var remedies_of = __webpack_require__(7559);
// EXTERNAL MODULE: ./src/cli/editing/summary.ts
var summary = __webpack_require__(8461);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/repo/cards/card.ts
var card = __webpack_require__(528);
// EXTERNAL MODULE: ./src/repo/cards/names.ts
var names = __webpack_require__(1396);
;// CONCATENATED MODULE: ./src/cli/editing/targets.ts
// Which cards `deprecate` is meant for.










/** The card, or why it cannot be read. */
function read(found) {
    const [revision] = (0,load/* loadRevisions */.Z)([{ path: found.path, text: found.text }]);
    if (revision?.card)
        return { ...found, card: revision.card };
    const fault = revision && 'fault' in revision.parsed ? revision.parsed.fault : undefined;
    return `${(0,quote/* quote */.hD)(found.path)} is not ${fault ? `valid JSON at line ${fault.line}: ${fault.cause}` : 'an agent card'}`;
}
const isTarget = (card) => typeof card !== 'string';
const sameAgent = (a, b) => a === b ||
    ((0,names/* hasCardName */.ip)(a.path) &&
        (0,names/* hasCardName */.ip)(b.path) &&
        external_node_path_.posix.dirname(a.path) === external_node_path_.posix.dirname(b.path) &&
        a.card.name === b.card.name);
/** The named card first, then its neighbours that may be twins. It needs no discovery, and so no repository. */
async function namedCards(file, cwd) {
    const named = await (0,read_file.readCardFile)(file, cwd);
    const folder = (0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file)));
    const root = (0,read_file.enclosingRepository)(folder) ?? ((0,read_file.pathWithin)(cwd, folder) === undefined ? folder : cwd);
    const pathOf = (name) => (0,read_file.pathWithin)(root, (0,external_node_path_.join)(folder, name)) ?? name;
    const path = pathOf((0,external_node_path_.basename)(file));
    const first = read({ ...named, path, realPath: path, twins: [] });
    if (!isTarget(first))
        throw new errors/* GuardError */.U(first);
    const isNeighbour = (name) => name !== (0,external_node_path_.basename)(file) &&
        (0,names/* hasCardName */.ip)(name) &&
        (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false })?.isFile() === true;
    const neighbours = await Promise.all((0,external_node_fs_.readdirSync)(folder)
        .filter(isNeighbour)
        .map((name) => (0,read_file.readCardFile)(pathOf(name), root)));
    const others = neighbours
        .map((card) => read({ ...card, realPath: card.path, twins: [] }))
        .filter(isTarget)
        .filter((other) => sameAgent(first, other));
    const isTwin = ({ text }) => (0,card/* sameText */.QV)(text, first.text);
    const twins = others.filter(isTwin).map((twin) => twin.path);
    return { root, targets: [{ ...first, twins }, ...others.filter((other) => !isTwin(other))] };
}
function unknownSkill(skill, targets) {
    const skills = targets.flatMap(({ card }) => [...card.skills.values()]);
    const ids = [...new Set(skills.map(({ id }) => id))];
    const byName = skills.find(({ name }) => name?.toLowerCase() === skill.toLowerCase());
    const hint = (0,command/* didYouMean */.au)(byName?.id ?? skill, ids) || (ids.length > 0 ? `. The ids are ${(0,quote/* quoteList */.JN)(ids, 10)}` : '');
    const [sole] = targets;
    return `${sole && targets.length === 1 ? `${(0,quote/* quote */.hD)(sole.path)} has no` : 'No card has a'} skill ${(0,quote/* quote */.hD)(skill)}${hint}`;
}
/** `skill` is absent for the whole agent. */
async function findTargets(skill, file, options) {
    const hasSkill = ({ card }) => skill === undefined || card.skills.has(skill);
    if (file !== undefined) {
        const { root, targets } = await namedCards(file, options.cwd);
        const named = targets.slice(0, 1);
        if (!named.every(hasSkill))
            throw new errors/* GuardError */.U(unknownSkill(skill ?? '', named));
        return { root, targets: targets.filter(hasSkill) };
    }
    const { root, cards } = await (0,repo.discoverCards)(options);
    if (cards.length === 0)
        throw new command/* UsageError */.eb('No agent card was found. Name one with `--card`');
    const loaded = cards.map(read);
    const readable = loaded.filter(isTarget);
    const targets = readable.filter(hasSkill);
    const [first] = targets;
    if (!first) {
        const faults = loaded.filter((card) => typeof card === 'string').slice(0, 5);
        throw new errors/* GuardError */.U([...(readable.length > 0 ? [unknownSkill(skill ?? '', readable)] : []), ...faults].join('\n'));
    }
    if (targets.every((other) => sameAgent(first, other)))
        return { root, targets };
    const several = skill === undefined ? 'There are several cards' : `Several cards have the skill ${(0,quote/* quote */.hD)(skill)}`;
    throw new command/* UsageError */.eb(`${several}: ${(0,quote/* quoteList */.JN)(targets.map(({ path }) => path))}. Choose one with \`--card\``);
}

// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(776);
;// CONCATENATED MODULE: ./src/cli/deprecate.ts














const lifecycleIn = (card, { skill }) => (skill === undefined ? card : card?.skills.get(skill))?.lifecycle;
/** A day that was already given stays. Else the usual notice, but never less than the base promised. */
function sunsetFor({ path, card }, { texts, config }, request) {
    const { deprecated, sunset } = lifecycleIn(card, request) ?? {};
    if (sunset && (deprecated || sunset.value > request.today))
        return sunset.value;
    const base = texts.get(path)?.base;
    const old = lifecycleIn(base === undefined ? undefined : (0,load/* loadCard */.P)(base, path), request);
    const usual = (0,deprecation/* defaultSunset */.k1)(request.today, (0,policy/* policyFor */.KV)(config, path));
    return old?.deprecated && old.sunset && old.sunset.value > usual ? old.sunset.value : usual;
}
const sunsetProblems = ({ problems }, { skill }) => problems.filter((problem) => problem.rule.startsWith('sunset-') && problem.skill === skill);
function refuseUndone({ outcomes }) {
    for (const [path, { refused }] of outcomes) {
        for (const reason of refused.values())
            throw new edits/* Refusal */.P_(`Cannot edit ${(0,quote/* quote */.hD)(path)}. ${reason}`);
    }
}
/** Drafts each card's bump, and returns what the user has to know besides. */
function draftBumps(editor, { report, texts, config }, request) {
    return report.cards.flatMap((card) => {
        const problems = sunsetProblems(card, request);
        const error = problems.find(({ severity }) => severity === 'error');
        if (error)
            throw new errors/* GuardError */.U(`${error.message}. Give a later \`--sunset\``);
        const bump = (0,remedies_of/* remediesOf */.A)(card, config).filter(({ kind }) => kind === 'set-version');
        editor.apply(card, texts.get(card.path) ?? {}, bump);
        const left = card.toPass.filter(({ remedy }) => !remedy || !bump.includes(remedy));
        return [['Warning:', problems.map(({ message }) => message)], (0,summary/* stepsLeft */.Xf)(card, left, undefined)];
    });
}
/* harmony default export */ const deprecate = ((0,command/* defineCommand */.NB)({
    operands: ['[SKILL]'],
    about: [
        'Marks the skill with this id, or with --agent the whole card, as deprecated, and raises the version as far as the branch needs. Once that is merged and the sunset has come, it may be removed.',
        'The markers are spelt as the card already spells them. The official JavaScript SDK drops skill fields that it does not know, so use --tags for a card that passes through it.',
    ],
    options: {
        agent: { help: 'Deprecate the whole card in place of a skill' },
        sunset: { value: 'YYYY-MM-DD', help: 'The first day on which it may be removed (default: 90 days from today)' },
        card: { value: 'FILE', help: 'The card to edit (default: the discovered one that has the skill)' },
        tags: { help: 'Write the markers as the tags "deprecated" and "sunset:DAY"' },
        'dry-run': summary/* DRY_RUN */.yE,
        base: cli_options/* BASE */.Wm,
        config: cli_options/* CONFIG */.PI,
        today: cli_options/* TODAY */.Es,
    },
    examples: ['export-ledger', 'export-ledger --sunset 2030-06-30 --tags', '--agent --card agents/billing/agent.json'],
    async run(values, [skill]) {
        if (values.agent === (skill !== undefined)) {
            throw new command/* UsageError */.eb(values.agent ? 'Give a skill or `--agent`, not both' : "Give a skill's id, or `--agent`");
        }
        const today = (0,cli_options/* todayFrom */.cQ)(values.today);
        const given = values.sunset === undefined ? undefined : (0,cli_options/* dayOption */.Sm)('sunset', values.sunset);
        if (given !== undefined && given <= today) {
            throw new command/* UsageError */.eb(`The sunset ${given} is ${given < today ? 'in the past' : 'today'}; it must be after ${today}`);
        }
        const request = { skill, today };
        const options = {
            cwd: process.cwd(),
            configFile: values.config && (0,external_node_path_.resolve)(values.config),
            base: values.base,
            today,
        };
        const { root, targets } = await findTargets(skill, values.card, options);
        const editor = new editing_editor/* Editor */.K(root);
        const { before, check, fallback } = await baselineFor(targets, editor.drafts, options);
        // An agent's cards all get one day.
        const sunset = given ??
            targets
                .map((target) => sunsetFor(target, before, request))
                .sort()
                .at(-1) ??
            today;
        for (const target of targets) {
            editor.apply(target, { head: target.text, realPath: target.realPath }, [{ kind: 'deprecate', skill, sunset }], values.tags);
        }
        refuseUndone(editor);
        const remarks = draftBumps(editor, await check(), request);
        const idle = editor.drafts.pending.size === 0;
        if (!values['dry-run'])
            await editor.drafts.save();
        const sections = [
            ...(0,summary/* changesOf */.fs)(editor, values['dry-run']),
            ['The bump counts from the card as it was, since no base was found:', fallback && !idle ? [fallback] : []],
            ...remarks,
        ];
        const what = skill === undefined ? 'The card' : `Skill ${(0,quote/* quote */.hD)(skill)}`;
        const text = `Nothing to change. ${what} is already deprecated, with its sunset on ${sunset}`;
        await (0,summary/* printSummary */.ot)(editor, sections, idle ? { passed: true, text } : undefined);
        return command/* EXIT */.dc.passed;
    },
}));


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


/***/ })

};
