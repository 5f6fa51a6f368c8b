export const id = 847;
export const ids = [847,969];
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

/***/ 6586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ diffConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(864);
/* harmony import */ var _repo_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(731);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);





async function readConfig(path, folder) {
    const text = (0,_repo_read_file_js__WEBPACK_IMPORTED_MODULE_2__.readTextFile)(path, folder);
    return (await __webpack_require__.e(/* import() */ 909).then(__webpack_require__.bind(__webpack_require__, 8909))).parseConfig(text, path);
}
/**
 * The named config as it is, or else the repository's without its waivers:
 * two bare cards do not tell which of them are spent, and a spent one would hide a later break.
 */
async function diffConfig(named, cwd, root) {
    if (named !== undefined)
        return { config: await readConfig(named, cwd), notes: [] };
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONFIG_PATH */ .B)))
        return { notes: [] };
    const { waivers, ...config } = await readConfig(_policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONFIG_PATH */ .B, root);
    const unused = waivers?.length ? ', but not its waivers; name it with `--config` to apply them' : '';
    return { config, notes: [`Used the config in ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(_policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONFIG_PATH */ .B)}${unused}`] };
}


/***/ }),

/***/ 6847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _check_all_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8189);
/* harmony import */ var _repo_read_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(731);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3567);
/* harmony import */ var _diff_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6586);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(776);
/* harmony import */ var _print_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4348);
/* harmony import */ var _read_card_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4955);









/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .defineCommand */ .NB)({
    operands: ['OLD', 'NEW'],
    about: [
        'Compares two cards: does a client written against OLD still work against NEW? It fails if NEW has a new error, or lacks the version bump or the deprecation that its changes need.',
        "Each card is a file, REF:path, a URL, or - for standard input. The repository's config applies, but its waivers only when --config names it.",
    ],
    options: { format: _print_report_js__WEBPACK_IMPORTED_MODULE_7__/* .FORMAT */ .u, title: _options_js__WEBPACK_IMPORTED_MODULE_6__/* .TITLE */ .ly, config: _options_js__WEBPACK_IMPORTED_MODULE_6__/* .CONFIG */ .PI, today: _options_js__WEBPACK_IMPORTED_MODULE_6__/* .TODAY */ .Es },
    examples: [
        'old.json new.json',
        'v1.4.2:agent-card.json agent-card.json --format markdown',
        'https://agent.example.com/.well-known/agent-card.json -',
    ],
    async run(values, sources) {
        const today = (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .todayFrom */ .cQ)(values.today);
        const cwd = process.cwd();
        const root = (0,_repo_read_file_js__WEBPACK_IMPORTED_MODULE_3__.enclosingRepository)(cwd) ?? cwd;
        const { config, notes } = await (0,_diff_config_js__WEBPACK_IMPORTED_MODULE_5__/* .diffConfig */ .O)(values.config, cwd, root);
        const [base, head] = (await (0,_read_card_js__WEBPACK_IMPORTED_MODULE_8__/* .readCards */ .O_)(sources));
        // The config's overrides and waivers name a card by its path from the top folder.
        const path = ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(head.path) && (0,_repo_read_file_js__WEBPACK_IMPORTED_MODULE_3__.pathWithin)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(head.path))) || head.path;
        const card = { path, base: base.text, head: head.text, files: { base: base.files, head: head.files } };
        try {
            const report = (0,_check_all_js__WEBPACK_IMPORTED_MODULE_2__/* .checkAll */ .K)([card], { today, config, title: values.title }, { notes });
            const cards = report.cards.map((checked) => ({ ...checked, path: head.path }));
            return (0,_print_report_js__WEBPACK_IMPORTED_MODULE_7__/* .printReport */ .Y)({ ...report, cards }, values.format);
        }
        catch (error) {
            // Both sides went by one path. If OLD is the one past a limit, this refuses it by its own.
            (0,_check_all_js__WEBPACK_IMPORTED_MODULE_2__/* .checkAll */ .K)([{ path: base.path, head: base.text, files: { head: base.files } }], { today });
            throw error;
        }
    },
}));


/***/ }),

/***/ 776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ TODAY),
/* harmony export */   PI: () => (/* binding */ CONFIG),
/* harmony export */   Sm: () => (/* binding */ dayOption),
/* harmony export */   Wm: () => (/* binding */ BASE),
/* harmony export */   Y$: () => (/* binding */ CARDS),
/* harmony export */   cQ: () => (/* binding */ todayFrom),
/* harmony export */   ly: () => (/* binding */ TITLE)
/* harmony export */ });
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(864);
/* harmony import */ var _policy_dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6931);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);
// Options that several commands share. FORMAT is in print-report.ts.




const TODAY = {
    value: 'YYYY-MM-DD',
    help: 'The day that sunsets are judged against (default: today in UTC)',
};
/** The day that an option gives, as YYYY-MM-DD. */
function dayOption(name, text) {
    const read = (0,_policy_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .readDay */ .P1)(text);
    if ('fault' in read)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`\`--${name}\` needs a date as YYYY-MM-DD, and ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} ${read.fault}`);
    return read.day;
}
const todayFrom = (text) => text === undefined ? (0,_policy_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .currentDay */ .G8)() : dayOption('today', text);
const CONFIG = {
    value: 'FILE',
    help: `A config file to take as it is, in place of ${_policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONFIG_PATH */ .B}`,
};
const BASE = {
    value: 'REF',
    help: 'The branch, tag or commit to compare with (default: the default branch)',
};
const TITLE = {
    value: 'TEXT',
    help: 'The pull request title, which may declare the bump under "versioning": "release"',
};
const CARDS = {
    value: 'GLOB',
    multiple: true,
    help: "Cards to check in place of those discovered, from the repository's top folder",
};


/***/ }),

/***/ 4348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ printReport),
/* harmony export */   u: () => (/* binding */ FORMAT)
/* harmony export */ });
/* harmony import */ var _report_log_safe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9816);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3567);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6657);



const FORMAT = {
    choices: ['text', 'json', 'markdown', 'sarif', 'junit', 'gitlab'],
    help: 'How to print the report',
};
const RENDERERS = {
    text: async (report) => (await __webpack_require__.e(/* import() */ 655).then(__webpack_require__.bind(__webpack_require__, 5655))).renderText(report, { colour: (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .wantsColour */ .Ml)() }),
    json: _report_log_safe_js__WEBPACK_IMPORTED_MODULE_2__/* .safeJson */ .oi,
    markdown: async (report) => (await __webpack_require__.e(/* import() */ 603).then(__webpack_require__.bind(__webpack_require__, 603))).renderMarkdown(report),
    sarif: async (report) => (await __webpack_require__.e(/* import() */ 643).then(__webpack_require__.bind(__webpack_require__, 5881))).renderSarif(report, (await Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(19)]).then(__webpack_require__.bind(__webpack_require__, 1062))).RULES),
    junit: async (report) => (await __webpack_require__.e(/* import() */ 998).then(__webpack_require__.bind(__webpack_require__, 2998))).renderJunit(report),
    gitlab: async (report) => (await __webpack_require__.e(/* import() */ 243).then(__webpack_require__.bind(__webpack_require__, 6243))).renderGitlab(report),
};
/** Prints the report and returns its verdict. */
async function printReport(report, format) {
    (0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .print */ .yy)(await RENDERERS[format](report));
    return report.passed ? _command_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .dc.passed : _command_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .dc.failed;
}


/***/ }),

/***/ 4955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O_: () => (/* binding */ readCards),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   hX: () => (/* binding */ readCard)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _card_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2620);
/* harmony import */ var _repo_read_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(731);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3567);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6657);





const STDIN = '<stdin>';
async function readStandardInput() {
    const chunks = [];
    let size = 0;
    for await (const chunk of process.stdin) {
        size += chunk.length;
        (0,_card_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseOversize */ .QC)(STDIN, size);
        chunks.push(chunk);
    }
    return { path: STDIN, text: Buffer.concat(chunks).toString(), files: {} };
}
async function readUrl(address) {
    const [{ fetchCard }, { shownUrl }] = await Promise.all([
        __webpack_require__.e(/* import() */ 734).then(__webpack_require__.bind(__webpack_require__, 8734)),
        __webpack_require__.e(/* import() */ 447).then(__webpack_require__.bind(__webpack_require__, 6447)),
    ]);
    const path = shownUrl(address);
    const text = await (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .withProgress */ .E0)((progress) => {
        progress(`Fetching ${path}`);
        return fetchCard(address);
    });
    return { path, text, files: {} };
}
const isUrl = (source) => /^[a-z][a-z\d+.-]+:\/\//i.test(source);
/** A file that exists wins over `REF:path`, and `C:\` is a drive. */
const isAtRef = (source) => source.includes(':') && !/^[a-z]:[\\/]/i.test(source) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source);
const isFile = (source) => source !== '-' && !isUrl(source) && !isAtRef(source);
/** A card from a file, `REF:path`, a URL, or `-` for standard input. */
async function readCard(source) {
    if (isFile(source))
        return (0,_repo_read_file_js__WEBPACK_IMPORTED_MODULE_1__.readCardFile)(source, process.cwd());
    if (source === '-')
        return readStandardInput();
    if (isUrl(source))
        return readUrl(source);
    return (await __webpack_require__.e(/* import() */ 504).then(__webpack_require__.bind(__webpack_require__, 8504))).readCardAtRef(source, process.cwd());
}
async function readCards(sources) {
    if (sources.indexOf('-') !== sources.lastIndexOf('-'))
        throw new _command_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('Only one card can come from `-`');
    const cards = [];
    for (const source of sources)
        cards.push(await readCard(source));
    return cards;
}


/***/ }),

/***/ 864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ DEFAULT_CONFIG_PATH)
/* harmony export */ });
/** Apart from config.ts, so that naming the file does not load the config's validator. */
const DEFAULT_CONFIG_PATH = '.github/agent-card-guard.json';


/***/ }),

/***/ 6931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G8: () => (/* binding */ currentDay),
/* harmony export */   P1: () => (/* binding */ readDay),
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   fi: () => (/* binding */ addDays)
/* harmony export */ });
// A day is `YYYY-MM-DD` in UTC, so that days compare as strings.
const DAY_MS = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = /[T ,]+(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:Z|UTC?|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;
const toDay = (time) => new Date(time).toISOString().slice(0, 10);
const currentDay = () => toDay(Date.now());
const addDays = (day, days) => toDay(Date.parse(day) + days * DAY_MS);
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const monthNumber = (name) => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
/** Year, month and day, or why there is no single reading. */
function readParts(date) {
    const yearFirst = /^(\d{4})(?:[-/.]|年)(\d\d?)(?:[-/.]|月)(\d\d?)日?$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date);
    if (yearFirst)
        return yearFirst.slice(1).map(Number);
    const [first = '', second = '', third = '', ...rest] = date
        .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '')
        .split(/[-/., ]+/);
    const [year, a, b] = /^\d{4}$/.test(first) ? [first, second, third] : [third, first, second];
    const [name, day] = /^\d/.test(a) ? [b, a] : [a, b];
    if (rest.length > 0 || !/^\d{4}$/.test(year) || !/^\d\d?$/.test(day))
        return 'is not a date';
    if (/^[a-z]{3,}$/i.test(name) && monthNumber(name) > 0)
        return [Number(year), monthNumber(name), Number(day)];
    if (year === first || !/^\d\d?$/.test(name))
        return 'is not a date';
    const [low, high] = [Math.min(Number(a), Number(b)), Math.max(Number(a), Number(b))];
    return high > 12 || low === high ? [Number(year), low, high] : 'is ambiguous: the day or the month could come first';
}
/** Reads any spelling of a date that has one reading. A date-time gives its day in UTC. */
function readDay(written) {
    if (written.length > 64)
        return { fault: 'is not a date' };
    const text = written.normalize('NFKC').trim().replace(WEEKDAY, '');
    const time = TIME.exec(text);
    const parts = readParts(text.slice(0, time?.index));
    if (typeof parts === 'string')
        return { fault: parts };
    const [year = 0, month = 0, day = 0] = parts;
    const midnight = new Date(Date.UTC(year, month - 1, day));
    if (midnight.getUTCFullYear() !== year || midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day) {
        return { fault: 'is not a day of the calendar' };
    }
    const [, hours = 0, minutes = 0, sign = '+', offsetHours = 0, offsetMinutes = 0] = time ?? [];
    if (Number(hours) > 24 || Number(minutes) > 59)
        return { fault: 'has an impossible time of day' };
    const offset = (Number(offsetHours) * 60 + Number(offsetMinutes)) * (sign === '-' ? -1 : 1);
    return { day: toDay(midnight.getTime() + (Number(hours) * 60 + Number(minutes) - offset) * 60_000) };
}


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
