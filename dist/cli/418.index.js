export const id = 418;
export const ids = [418,504];
export const modules = {

/***/ 6418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8504);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3567);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(776);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6657);
/* harmony import */ var _print_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4348);





/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .defineCommand */ .NB)({
    operands: [],
    about: [
        'Compares the cards in the working tree, committed or not, with those at its merge base with --base. The verdict is the one that the Action gives.',
        "Policy is read from the base's config, and waivers and consumers from the working tree's.",
    ],
    options: {
        base: _options_js__WEBPACK_IMPORTED_MODULE_1__/* .BASE */ .Wm,
        title: _options_js__WEBPACK_IMPORTED_MODULE_1__/* .TITLE */ .ly,
        cards: _options_js__WEBPACK_IMPORTED_MODULE_1__/* .CARDS */ .Y$,
        'card-command': {
            value: 'COMMAND',
            help: 'A shell command that prints the card; it runs here and in a temporary copy of the base',
        },
        'base-file': { value: 'FILE', help: "The base's card, built earlier, or the URL of the deployed one" },
        'head-file': { value: 'FILE', help: "The working tree's card, built earlier" },
        'base-missing': {
            value: 'MODE',
            choices: ['error', 'new'],
            help: 'What a built card is when its base cannot be had',
        },
        format: _print_report_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT */ .u,
        config: _options_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG */ .PI,
        today: _options_js__WEBPACK_IMPORTED_MODULE_1__/* .TODAY */ .Es,
    },
    examples: ['', '--base origin/main --format sarif', "--card-command 'npm ci >&2 && node print-card.js'"],
    async run(values) {
        const options = {
            cwd: process.cwd(),
            today: (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .todayFrom */ .cQ)(values.today),
            base: values.base,
            title: values.title,
            cards: values.cards.length > 0 ? values.cards : undefined,
            configFile: values.config,
            built: {
                command: values['card-command'],
                baseFile: values['base-file'],
                headFile: values['head-file'],
                baseMissing: values['base-missing'],
            },
        };
        const { report } = await (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .withProgress */ .E0)((progress) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__.checkWorkingTree)({ ...options, progress }));
        return (0,_print_report_js__WEBPACK_IMPORTED_MODULE_3__/* .printReport */ .Y)(report, values.format);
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

/***/ 8504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkEvent: () => (/* binding */ checkEvent),
/* harmony export */   checkWorkingTree: () => (/* binding */ checkWorkingTree),
/* harmony export */   discoverCards: () => (/* binding */ discoverCards),
/* harmony export */   readCardAtRef: () => (/* binding */ readCardAtRef),
/* harmony export */   readCardFile: () => (/* binding */ readCardFile),
/* harmony export */   validateCards: () => (/* binding */ validateCards)
/* harmony export */ });
/** The working tree against its merge base with `base`. The report holds only cards that changed. */
async function checkWorkingTree(options) {
    return (await Promise.all(/* import() */[__webpack_require__.e(446), __webpack_require__.e(316)]).then(__webpack_require__.bind(__webpack_require__, 316))).checkWorkingTree(options);
}
/** A workflow event's commits. `report.notes` says what was compared, or why nothing was. */
async function checkEvent(options) {
    return (await Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(301), __webpack_require__.e(158), __webpack_require__.e(594), __webpack_require__.e(446), __webpack_require__.e(897)]).then(__webpack_require__.bind(__webpack_require__, 6897))).checkEvent(options);
}
/** Validation alone, in a repository or outside one. Named files keep their paths as given. */
async function validateCards(options) {
    return (await Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(301), __webpack_require__.e(158), __webpack_require__.e(540)]).then(__webpack_require__.bind(__webpack_require__, 4540))).validateCards(options);
}
/** The cards of the working tree, or of a plain folder. */
async function discoverCards(options) {
    return (await Promise.all(/* import() */[__webpack_require__.e(995), __webpack_require__.e(694), __webpack_require__.e(122), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(129), __webpack_require__.e(277)]).then(__webpack_require__.bind(__webpack_require__, 5129))).discoverCards(options);
}
/** A card on disk with its referenced schema files. It runs no git; import it from read-file.js to load less. */
async function readCardFile(path, cwd) {
    return (await __webpack_require__.e(/* import() */ 969).then(__webpack_require__.bind(__webpack_require__, 731))).readCardFile(path, cwd);
}
/** `REF:path`, as git spells it: from the top folder, or from `cwd` when the path starts with `./` or `../`. */
async function readCardAtRef(refAndPath, cwd) {
    return (await __webpack_require__.e(/* import() */ 198).then(__webpack_require__.bind(__webpack_require__, 9198))).readCardAtRef(refAndPath, cwd);
}


/***/ })

};
