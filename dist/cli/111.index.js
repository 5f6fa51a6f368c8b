export const id = 111;
export const ids = [111,969,447];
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

/***/ 111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ cli_probe)
});

// EXTERNAL MODULE: ./src/net/address.ts
var net_address = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/net/get.ts
var net_get = __webpack_require__(2851);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/net/request-headers.ts

const HEADER = /^([\w!#$%&'*+.^`|~-]+):([\t\x20-\x7e]*)$/;
/** `Name: value` lines by lower-case name. An error shows no part of a line, since any part may be the secret. */
function parseHeaders(lines) {
    const headers = new Map();
    for (const [index, line] of lines.entries()) {
        const which = lines.length > 1 ? `\`--header\` number ${index + 1}` : '`--header`';
        const [, spelling, rest] = HEADER.exec(line.trim()) ?? [];
        if (!spelling)
            throw new errors/* GuardError */.U(`${which} must be one line of ASCII in the form \`"Name: value"\``);
        const [name, value] = [spelling.toLowerCase(), rest?.trim()];
        if (!value)
            throw new errors/* GuardError */.U(`${which} has no value. Put the whole header in quotes, and set its variables`);
        const earlier = headers.get(name);
        headers.set(name, earlier ? `${earlier}${name === 'cookie' ? ';' : ','} ${value}` : value);
    }
    return Object.fromEntries(headers);
}

// EXTERNAL MODULE: ./src/check-all.ts
var check_all = __webpack_require__(8189);
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/net/conceal.ts
var conceal = __webpack_require__(790);
// EXTERNAL MODULE: ./src/policy/versions.ts
var versions = __webpack_require__(5705);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/probe/rules.ts
var rules = __webpack_require__(7493);
;// CONCATENATED MODULE: ./src/probe/headers.ts




/** Stands for any web page. It is only named in a header, and never contacted. */
const WEB_ORIGIN = 'https://agent-card-guard.invalid';
function contentType({ headers }) {
    const type = headers['content-type'];
    if (/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(type ?? ''))
        return undefined;
    return {
        rule: rules/* PROBE_RULES */.$['content-type-not-json'],
        subject: 'Content-Type',
        message: type ? `The card is served as ${(0,quote/* quote */.hD)(type)}` : 'The card is served with no `Content-Type`',
        fix: 'Send `Content-Type: application/json`',
    };
}
function cacheControl({ headers }) {
    const value = headers['cache-control'];
    if (/(^|,)\s*(max-age="?\d+"?|no-cache|no-store)\s*(,|$)/i.test(value ?? ''))
        return undefined;
    return {
        rule: rules/* PROBE_RULES */.$['cache-control-missing'],
        subject: 'Cache-Control',
        message: `${value ? `${(0,quote/* quote */.hD)(`Cache-Control: ${value}`)} has no \`max-age\`` : 'There is no `Cache-Control`'}, so clients guess how long to keep the card`,
        fix: 'Send `Cache-Control: public, max-age=300`, or `no-cache` to have clients ask each time',
    };
}
/** `Origin` goes in a request of its own, since some servers refuse one that they do not know. */
async function cors(url, reply, get, origin) {
    const allowed = ({ headers }) => headers['access-control-allow-origin'];
    if (allowed(reply) === '*')
        return undefined;
    const fault = (message) => ({
        rule: rules/* PROBE_RULES */.$['cors-not-allowed'],
        subject: 'Access-Control-Allow-Origin',
        message,
        fix: 'Send `Access-Control-Allow-Origin: *`, if clients in browsers should read the card',
    });
    const answer = await get(url, { origin }).catch(errors/* messageOf */.b);
    if (typeof answer === 'string')
        return fault(`A request with an \`Origin\` failed. ${answer}`);
    if (answer.text === undefined)
        return fault(`A request with an \`Origin\` gets ${(0,net_get/* statusText */.qS)(answer.status)}`);
    const value = allowed(answer);
    if (value === '*' || value === origin)
        return undefined;
    return fault(value
        ? `CORS allows only ${(0,quote/* quote */.hD)(value)}, so other web pages cannot read the card`
        : 'There is no `Access-Control-Allow-Origin`, so web pages cannot read the card');
}
async function revalidation(url, { headers: { etag } }, get) {
    if (!etag) {
        return {
            rule: rules/* PROBE_RULES */.$['etag-missing'],
            subject: 'ETag',
            message: 'There is no `ETag`, so clients cannot ask whether the card changed',
            fix: 'Send an `ETag` made from a hash of the card',
        };
    }
    const fault = (message, fix = 'Answer 304 when `If-None-Match` matches the `ETag`') => ({
        rule: rules/* PROBE_RULES */.$['etag-not-honoured'],
        subject: 'ETag',
        message,
        fix,
    });
    const answer = await get(url, { 'if-none-match': etag }).catch(errors/* messageOf */.b);
    if (typeof answer === 'string')
        return fault(`A conditional request failed. ${answer}`);
    if (answer.status === 304)
        return undefined;
    if (answer.text !== undefined && answer.headers.etag !== etag) {
        return fault('The `ETag` changes from one request to the next', 'Build and sign the card once, at start-up');
    }
    return fault(`A conditional request with the card's \`ETag\` gets ${(0,net_get/* statusText */.qS)(answer.status)}, not 304`);
}
/** What is wrong with the headers that a card is served with. It makes up to two more requests. */
async function headerFaults(url, reply, get, origin = WEB_ORIGIN) {
    const [corsFault, etagFault] = await Promise.all([cors(url, reply, get, origin), revalidation(url, reply, get)]);
    return [contentType(reply), corsFault, cacheControl(reply), etagFault].filter((fault) => fault !== undefined);
}

// EXTERNAL MODULE: ./src/card/load.ts + 8 modules
var load = __webpack_require__(5301);
// EXTERNAL MODULE: ./src/card/validate/access.ts
var access = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/policy/judge.ts
var judge = __webpack_require__(8201);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy_policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/policy/problems.ts
var policy_problems = __webpack_require__(9936);
// EXTERNAL MODULE: ./src/report/locate.ts
var locate = __webpack_require__(1110);
// EXTERNAL MODULE: ./src/card/address.ts
var card_address = __webpack_require__(2922);
// EXTERNAL MODULE: ./src/changes/endpoints.ts
var changes_endpoints = __webpack_require__(4911);
// EXTERNAL MODULE: ./src/changes/index.ts + 4 modules
var changes = __webpack_require__(9105);
// EXTERNAL MODULE: ./src/changes/matching.ts
var matching = __webpack_require__(3094);
// EXTERNAL MODULE: ./src/rules/findings.ts
var findings = __webpack_require__(6749);
;// CONCATENATED MODULE: ./src/probe/drift.ts







/** From the closest likeness to the loosest. What differs besides the address is left for the engine to find. */
const LIKENESSES = [
    ({ binding, tenant, protocol }) => [binding, tenant, protocol?.value],
    ({ binding, tenant }) => [binding, tenant],
    ({ binding }) => [binding],
];
const routeOf = ({ binding, address }) => `${binding} ${address.key}`;
/** Pairs each committed endpoint whose address is not served with the served one that stands in for it. */
function relocations(committed, served, origin) {
    // An unfilled template, or a remote server's own `localhost`, is no address that a deployment means to give.
    const local = (0,card_address/* readAddress */.zq)(origin).reach === 'loopback';
    const usable = served.endpoints.filter(({ address }) => (0,card_address/* isReal */.tE)(address) || address.reach === 'placeholder' || (local && address.reach === 'loopback'));
    const servedRoutes = new Set(served.endpoints.map(routeOf));
    const committedRoutes = new Set(committed.endpoints.map(routeOf));
    const moved = new Set(committed.endpoints.filter((endpoint) => !servedRoutes.has(routeOf(endpoint))));
    const fresh = usable.filter((endpoint) => !committedRoutes.has(routeOf(endpoint)));
    const pairs = [];
    for (const likeness of LIKENESSES) {
        const key = (endpoint) => JSON.stringify(likeness(endpoint));
        const oneToOne = new Map((0,matching/* match */.YW)(moved, fresh, key).shared.map(({ old, next }) => [old, next]));
        const anyAlike = new Map(usable.map((endpoint) => [key(endpoint), endpoint]));
        for (const old of moved) {
            const next = oneToOne.get(old) ?? anyAlike.get(key(old));
            if (next && moved.delete(old))
                pairs.push({ old, next });
        }
    }
    return pairs;
}
/** The changes from the committed card to the served one, in which a deployment's own address is only noted. */
function findDrift(committed, served, origin, today) {
    const pairs = relocations(committed, served, origin);
    const addresses = new Map(pairs.map(({ old, next }) => [old, next.address]));
    const endpoints = committed.endpoints.map((old) => ({ ...old, address: addresses.get(old) ?? old.address }));
    const noted = pairs.map(({ old, next }) => ({
        rule: changes_endpoints/* rules */.a['interface-changed'],
        subject: routeOf(old),
        where: `${(0,quote/* quote */.hD)(old.binding)} endpoint`,
        what: `served as ${(0,quote/* quote */.hD)(next.address.written)}, committed as ${(0,quote/* quote */.hD)(old.address.written)}`,
        at: next.path,
        notable: true,
    }));
    return [...(0,changes/* findChanges */.p)((0,changes/* compare */.U)({ ...committed, endpoints }, served, today)), ...(0,findings/* distinctFindings */.H2)(noted)];
}
/** These stand in for the version and deprecation rules of a pull request, as no bump can mend a deployment. */
function* driftProblems(committed, served, changes) {
    const breaks = changes.filter(({ bump, waived }) => bump === 'major' && waived === undefined);
    if (breaks.length > 0) {
        const subjects = (0,quote/* quoteList */.JN)(breaks.map(({ subject }) => subject));
        yield {
            rule: rules/* PROBE_RULES */.$['drift-breaking'],
            subject: 'card',
            message: `The served card has ${(0,quote/* plural */.LS)(breaks.length, 'difference')} that would break clients of the committed one: ${subjects}`,
            fix: 'Deploy the committed card; or, if the served one is right, commit it through a pull request',
            at: [],
        };
    }
    const [wanted, found] = [committed.version?.value, served.version?.value];
    if (wanted !== undefined && found !== undefined && wanted !== found) {
        yield {
            rule: rules/* PROBE_RULES */.$['drift-version'],
            subject: 'version',
            message: `Version ${(0,quote/* quote */.hD)(found)} is served, but ${(0,quote/* quote */.hD)(wanted)} is committed`,
            fix: 'Deploy the committed card, and clear any cache in front of the agent',
            at: served.version?.path ?? [],
        };
    }
}

;// CONCATENATED MODULE: ./src/probe/judge.ts
// The engine's pipeline for a served card: as `checkCard`, but with drift in place of the rules of a pull request.










function judgeServed(served, { committed, today, config = {} }) {
    const path = (0,net_address.shownUrl)(served.url);
    const policy = (0,policy_policy/* policyFor */.KV)(config, committed?.path ?? path);
    // No address in a card is fetched, so its schema files can only be the committed ones.
    const [base, head] = (0,load/* loadRevisions */.Z)([
        { path: committed?.path ?? '', text: committed?.text, files: committed?.files },
        { path, text: served.text, files: committed?.files },
    ]);
    if (committed && !base?.card) {
        throw new errors/* GuardError */.U(`${(0,quote/* quote */.hD)(committed.path)} is not a readable card; \`agent-card-guard validate\` says why`);
    }
    const cards = base?.card && head?.card && [base.card, head.card];
    const changes = (0,judge/* judgeChanges */.vN)(cards ? findDrift(...cards, served.url.origin, today) : [], policy);
    const opened = cards && (0,access/* asksForCredentials */.cD)(cards[0]) && !(0,access/* asksForCredentials */.cD)(cards[1]);
    // Such a server gives clients of 0.x a card of their own.
    const translates = /a2a-version/i.test(served.reply.headers.vary ?? '');
    const found = [
        ...(cards ? driftProblems(...cards, changes) : []),
        ...(0,policy_problems/* withoutEchoes */.Kx)(head ? (0,policy_problems/* cardProblems */.J$)(base, head, today, policy) : [], opened ? [(0,access/* openAccess */.bg)(cards[1], 'The served card asks for no credentials, though the committed one does')] : []).filter(({ rule }) => !(translates && rule.id === 'legacy-url-missing')),
        ...served.faults.map((fault) => ({ ...fault, message: head?.mask(fault.message) ?? fault.message, at: [] })),
    ];
    const problems = (0,judge/* judgeProblems */.Et)(found, policy);
    const version = (0,locate/* compact */.o)({ base: base?.card?.version?.value, head: head?.card?.version?.value });
    const same = cards && changes.length === 0 && version.base === version.head;
    return (0,locate/* compact */.o)({
        path,
        twins: served.twin && [(0,net_address.shownUrl)(served.twin)],
        name: head?.card?.name,
        status: committed ? (same ? 'unchanged' : 'changed') : 'added',
        dialect: head?.card?.dialect,
        passed: !problems.some(judge/* blocks */.Bv),
        requiredBump: (0,judge/* neededBump */.Yb)(changes),
        version,
        ...(0,locate/* locateFindings */.H)({ changes, problems, steps: problems.filter(judge/* blocks */.Bv) }, { base: committed?.text, head: served.text }),
        waivable: [],
        notes: served.notes.length > 0 ? served.notes : undefined,
    });
}

// EXTERNAL MODULE: ./src/card/parse.ts
var parse = __webpack_require__(61);
// EXTERNAL MODULE: ./src/card/recognise.ts
var recognise = __webpack_require__(495);
;// CONCATENATED MODULE: ./src/probe/locate.ts







const CURRENT_NAME = 'agent-card.json';
const LEGACY_NAME = 'agent.json';
const isServed = (outcome) => 'text' in outcome;
const fileName = ({ pathname }) => pathname.slice(pathname.lastIndexOf('/') + 1);
/** What a body is, if it is no card at all. A faulty card is still a card, for validation to explain. */
function otherThanCard(text, parsed) {
    if ('fault' in parsed) {
        const first = text.trimStart()[0];
        if (first === '{')
            return undefined;
        return first === '<' ? 'HTML' : first ? 'text that is not JSON' : 'an empty body';
    }
    const recognised = (0,recognise/* recognise */.G)(parsed.value);
    if (recognised.kind === 'other')
        return recognised.format;
    return recognised.kind === 'card' || ((0,json/* isObject */.Gv)(parsed.value) && 'name' in parsed.value) ? undefined : 'other JSON';
}
async function look(url, get) {
    try {
        const reply = await get(url);
        const { status, text } = reply;
        const miss = (answer) => ({ url, status, reason: `${(0,quote/* quote */.hD)((0,net_address.shownUrl)(url))} answers ${answer}` });
        if (text === undefined)
            return miss((0,net_get/* statusText */.qS)(status));
        const parsed = (0,parse/* parseJson */.qF)(text, (0,net_address.shownUrl)(url));
        const other = otherThanCard(text, parsed);
        return other ? miss(`with ${other}, not an agent card`) : { url, reply, text, parsed };
    }
    catch (error) {
        if (error instanceof errors/* GuardError */.U)
            return { url, reason: error.message };
        throw error;
    }
}
/** A card's own URL stands alone. Any other is where an agent is mounted, and has both well-known names below it. */
function cardUrls(given) {
    if (/\.json$/i.test(given.pathname))
        return [given];
    const folders = given.pathname.split('/').filter(Boolean);
    if (folders.at(-1) !== '.well-known')
        folders.push('.well-known');
    return [CURRENT_NAME, LEGACY_NAME].map((name) => {
        const url = new URL(given);
        url.pathname = [...folders, name].join('/');
        return url;
    });
}

;// CONCATENATED MODULE: ./src/probe/misses.ts




const isServerError = ({ status = 0 }) => status >= 500;
/** One well-known name has no card, though the other has. */
function missingName(miss) {
    const subject = fileName(miss.url);
    const current = subject === CURRENT_NAME;
    return {
        // An older agent never had the current name, but one that fails on it is broken for all of today's clients.
        rule: rules/* PROBE_RULES */.$[current && isServerError(miss) ? 'card-not-served' : 'well-known-not-served'],
        subject,
        message: `Clients ${current ? 'of A2A 0.3 and later' : 'older than A2A 0.3'} find no card: ${miss.reason}`,
        fix: `Serve the same card at ${(0,quote/* quote */.hD)(miss.url.pathname)}`,
    };
}
function fixForNoCard(given, miss) {
    if (miss.status === 401 || miss.status === 403) {
        return 'Let the card be read without credentials, or send ones that the server accepts with `--header`';
    }
    if (isServerError(miss))
        return "Look for the cause in the server's log";
    const serve = `Serve the card as JSON at ${(0,quote/* quote */.hD)(miss.url.pathname)}, ahead of any catch-all route`;
    return given.pathname === '/' ? serve : `${serve}. If it is at the root, probe ${(0,quote/* quote */.hD)(given.origin)}`;
}
function noCard(given, misses) {
    const { id, level } = rules/* PROBE_RULES */.$['card-not-served'];
    const subject = (0,net_address.shownUrl)(misses[0].url);
    const message = `No agent card is served: ${misses.map(({ reason }) => reason).join('; ')}`;
    return { rule: id, severity: level, subject, message, fix: fixForNoCard(given, misses[0]) };
}

// EXTERNAL MODULE: ./src/check.ts + 2 modules
var check = __webpack_require__(4158);
;// CONCATENATED MODULE: ./src/probe/twins.ts






/** Without its signatures, which differ on each request when a server signs as it serves. */
const contentOf = ({ parsed }) => 'value' in parsed && (0,json/* isObject */.Gv)(parsed.value) ? { ...parsed.value, signatures: null } : undefined;
const sameContent = (a, b) => a.text === b.text || (contentOf(a) !== undefined && (0,json/* sameJson */.Vk)(contentOf(a), contentOf(b)));
/** A fault that both names have is told once; any other says which name has it. */
function merge(current, legacy) {
    const shares = ({ faults }, { rule, message }) => faults.some((fault) => (0,findings/* identify */.ls)(fault.rule.id, fault.message) === (0,findings/* identify */.ls)(rule.id, message));
    const only = ({ url }, fault) => ({
        ...fault,
        subject: `${fault.subject} of ${fileName(url)}`,
        message: `${fault.message} (only at ${(0,quote/* quote */.hD)(fileName(url))})`,
    });
    const faults = [
        ...current.faults.map((fault) => (shares(legacy, fault) ? fault : only(current, fault))),
        ...legacy.faults.filter((fault) => !shares(current, fault)).map((fault) => only(legacy, fault)),
    ];
    return { ...current, twin: legacy.url, faults };
}
/** The cards to report for the two well-known names: one when they serve the same. */
function joinTwins(current, legacy) {
    if (sameContent(current, legacy))
        return [merge(current, legacy)];
    if ((0,check/* sameMeaning */._)(current.text, legacy.text))
        return [current, legacy];
    const disagreement = {
        rule: rules/* PROBE_RULES */.$['served-cards-disagree'],
        subject: LEGACY_NAME,
        message: `${(0,quote/* quote */.hD)(LEGACY_NAME)} and ${(0,quote/* quote */.hD)(CURRENT_NAME)} serve different cards, so older and newer clients see different agents`,
        fix: 'Serve both names from one source; `agent-card-guard diff` with the two URLs shows how they differ',
    };
    return [current, { ...legacy, faults: [disagreement, ...legacy.faults] }];
}

;// CONCATENATED MODULE: ./src/probe/index.ts













async function signatureFindings({ parsed }, keys) {
    const card = 'value' in parsed && (0,json/* isObject */.Gv)(parsed.value) ? parsed.value : {};
    if (keys && 'value' in parsed)
        return (await Promise.all(/* import() */[__webpack_require__.e(506), __webpack_require__.e(177)]).then(__webpack_require__.bind(__webpack_require__, 9177))).verifySignatures(card, keys);
    const signed = Array.isArray(card.signatures) && card.signatures.length > 0;
    return { faults: [], notes: signed ? ['The card is signed, but is not verified without `--jwks`'] : [] };
}
/** The cards that a server has, and the URLs that have none. All requests are made here. */
async function survey(given, options) {
    const get = (0,net_get/* clientFor */.$V)(given, options);
    async function inspect(url) {
        const outcome = await look(url, get);
        if (!isServed(outcome))
            return outcome;
        const headers = await headerFaults(url, outcome.reply, get, options.headers?.origin);
        const { faults, notes } = await signatureFindings(outcome, options.keys);
        return { ...outcome, faults: [...faults, ...headers], notes };
    }
    const urls = cardUrls(given);
    const outcomes = await Promise.all(urls.map(inspect));
    const cards = outcomes.filter((outcome) => 'text' in outcome);
    const misses = outcomes.filter((outcome) => 'reason' in outcome);
    // Only the older name may go unanswered, and only when there is a card to check.
    const unanswered = misses.find(({ url, status }) => status === undefined && (url === urls[0] || cards.length === 0));
    if (unanswered)
        throw new errors/* GuardError */.U(unanswered.reason);
    // A path with nothing well-known below it may be the card's own, such as `/v1/card`.
    const own = cards.length === 0 && urls.length > 1 && given.pathname !== '/' && (await inspect(given));
    return own && 'text' in own ? { cards: [own], misses: [] } : { cards, misses };
}
async function probeUrl(given, options) {
    const { cards: found, misses } = await survey(given, options);
    const [first, second] = found;
    const [miss, ...otherMisses] = misses;
    const problems = !first && miss ? [noCard(given, [miss, ...otherMisses])] : [];
    first?.faults.push(...misses.map(missingName));
    const cards = (first && second ? joinTwins(first, second) : found).map((card) => judgeServed(card, options));
    const { committed, today, config } = options;
    const notes = committed && first ? [`Compared what is served with ${(0,quote/* quote */.hD)(committed.path)}`] : [];
    const run = (0,check_all/* checkAll */.K)([], { today, config: { rules: config?.rules } }, { problems, notes });
    return {
        ...run,
        passed: run.passed && cards.every(({ passed }) => passed),
        requiredBump: (0,versions/* highest */.BR)(cards.map(({ requiredBump }) => requiredBump)),
        cards,
        ...(!committed && { baseless: true }),
    };
}
/** Checks a deployed card. Throws GuardError when the server gives no answer within the limits. */
async function probe(address, options) {
    const given = (0,net_address.parseUrl)(address);
    return (0,conceal/* concealReport */.yK)(await probeUrl(given, options), (0,conceal/* concealer */.Fm)(given, options.headers));
}

;// CONCATENATED MODULE: ./src/probe/key-set.ts




/** The keys of a JWK Set, or a lone JWK. Errors never show the file's text, which may hold a private key. */
function parseKeySet(text, path) {
    const refuse = (cause) => {
        throw new errors/* GuardError */.U(`The key set ${(0,quote/* quote */.hD)(path)} ${cause}`);
    };
    let value;
    try {
        value = JSON.parse((0,parse/* withoutBom */.vA)(text));
    }
    catch {
        refuse('is not JSON. It must be a JWK Set: `{"keys": [...]}`');
    }
    const keys = (0,json/* isObject */.Gv)(value) && Array.isArray(value.keys) ? value.keys : [value];
    if (keys.length === 0)
        refuse('has no keys');
    if (!keys.every((key) => (0,json/* isObject */.Gv)(key) && typeof key.kty === 'string')) {
        refuse('is not a JWK Set: it must be `{"keys": [...]}`, and each key needs a `kty`');
    }
    if (keys.some((key) => key.d !== undefined))
        refuse('holds a private key. Give the public keys only');
    return keys;
}

// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(731);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/diff-config.ts
var diff_config = __webpack_require__(6586);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(776);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/cli/print-report.ts
var print_report = __webpack_require__(4348);
// EXTERNAL MODULE: ./src/cli/read-card.ts
var read_card = __webpack_require__(4955);
;// CONCATENATED MODULE: ./src/cli/probe.ts












const MAX_TIMEOUT_SECONDS = 600;
function timeoutFrom(text) {
    if (text === undefined)
        return undefined;
    const seconds = Number(text);
    if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)
        return seconds;
    throw new command/* UsageError */.eb(`\`--timeout\` is a number of seconds, above 0 and at most ${MAX_TIMEOUT_SECONDS}`);
}
/* harmony default export */ const cli_probe = ((0,command/* defineCommand */.NB)({
    operands: ['URL'],
    about: [
        'Checks a deployed agent: is a valid card served under both well-known names, with the right content type, CORS and caching? URL is where the agent is mounted, or the URL of the card itself.',
        'It sends only GET requests, and only to the origin of URL. A server with no card fails the check; one that cannot be reached exits with 2.',
    ],
    options: {
        card: { value: 'FILE', help: 'The committed card (or REF:path). Fails if the served one would break its clients' },
        jwks: { value: 'FILE', help: 'Public keys, as a JWK Set. Fails unless one of them signed the served card' },
        header: { value: '"NAME: VALUE"', multiple: true, help: 'A request header. Its value is never printed' },
        timeout: { value: 'SECONDS', help: `The time for all requests together (default: ${net_get/* DEFAULT_TIMEOUT_SECONDS */.KU})` },
        format: print_report/* FORMAT */.u,
        config: cli_options/* CONFIG */.PI,
        today: cli_options/* TODAY */.Es,
    },
    examples: [
        'https://agent.example.com',
        'https://agent.example.com --card agent-card.json --jwks keys.json',
        'https://example.com/agents/billing --header "Authorization: Bearer $TOKEN"',
    ],
    async run(values, [address = '']) {
        const cwd = process.cwd();
        const { config, notes } = await (0,diff_config/* diffConfig */.O)(values.config, cwd, (0,read_file.enclosingRepository)(cwd) ?? cwd);
        const options = {
            config,
            today: (0,cli_options/* todayFrom */.cQ)(values.today),
            headers: parseHeaders(values.header),
            timeoutSeconds: timeoutFrom(values.timeout),
            keys: values.jwks === undefined ? undefined : parseKeySet((0,read_file.readTextFile)(values.jwks, cwd), values.jwks),
            committed: values.card === undefined ? undefined : await (0,read_card/* readCard */.hX)(values.card),
        };
        const report = await (0,output/* withProgress */.E0)((progress) => {
            progress(`Probing ${(0,net_address.shownUrl)(address)}`);
            return probe(address, options);
        });
        return (0,print_report/* printReport */.Y)({ ...report, notes: [...report.notes, ...notes] }, values.format);
    },
}));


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

/***/ 6447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   credentialsOf: () => (/* binding */ credentialsOf),
/* harmony export */   parseUrl: () => (/* binding */ parseUrl),
/* harmony export */   shownUrl: () => (/* binding */ shownUrl)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3916);


/** The URL without its credentials, query and fragment, any of which may be a secret. Safe for a malformed one. */
function shownUrl(address) {
    if (!URL.canParse(String(address)))
        return 'the URL';
    const { origin, pathname } = new URL(address);
    return origin === 'null' ? 'the URL' : `${origin}${pathname}`;
}
function parseUrl(address) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (url?.protocol === 'http:' || url?.protocol === 'https:')
        return url;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GuardError */ .U('The URL must be a valid one that starts with `https://` or `http://`');
}
/** The URL's `user:password`, as Basic authentication sends it. */
const credentialsOf = ({ username, password }) => username || password ? `${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)}` : undefined;


/***/ }),

/***/ 790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fm: () => (/* binding */ concealer),
/* harmony export */   yK: () => (/* binding */ concealReport)
/* harmony export */ });
/* unused harmony export concealSources */
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6447);
// A server can echo what we sent it anywhere: in a header, a redirect or the card. We hide it in what we print rather
// than in what we read, so that hiding never changes a verdict.


/** Anything shorter cannot be told from ordinary text. */
const SHORTEST_SECRET = 4;
/** Shorter query values and user names are words such as `json`, `main` and `admin`, or versions. */
const SHORTEST_TOKEN = 8;
/** A message may cut a long value short, so any run of this many of its characters is hidden. */
const RUN = 12;
/** Report fields that hold nothing from a server, and on which other code depends. */
const OWN_WORDS = new Set(['rule', 'severity', 'status', 'dialect', 'bump', 'requiredBump', 'kind', 'path']);
/** Report fields in which a server's text stands only between backticks. */
const SENTENCES = new Set(['message', 'fix', 'where', 'what', 'breaks', 'text']);
/** The value, and the parts that a server may take out of it: a token after its scheme, a cookie, a password. */
function partsOfHeader(value) {
    const token = value.replace(/^(?:bearer|basic|token|api-?key) +/i, '');
    const login = /^basic /i.test(value) ? Buffer.from(token, 'base64').toString().split(':') : [];
    return [token, ...login, ...token.split(/[;,]/).map((pair) => pair.replace(/^[^=]*=|^\s*\S+ +|"/g, '').trim())];
}
function partsOfUrl(url) {
    const credentials = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__.credentialsOf)(url);
    const login = credentials ? [url.password || url.username, Buffer.from(credentials).toString('base64')] : [];
    const values = url.search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf('=') + 1));
    const tokens = [url.username, ...values, ...url.searchParams.values()];
    return [...login, ...tokens.filter((token) => token.length >= SHORTEST_TOKEN)];
}
// Only ASCII, so that every character keeps its offset.
const foldCase = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
/** Hides the header values, and the URL's credentials and query values, in a text. */
function concealer(url, headers = {}) {
    const secrets = [...partsOfUrl(url), ...Object.values(headers).flatMap(partsOfHeader)]
        .flatMap((secret) => [secret, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(secret), encodeURIComponent(secret)])
        .filter((secret) => secret.length >= SHORTEST_SECRET)
        .map(foldCase);
    const runs = new Set();
    for (const secret of secrets) {
        for (let at = 0; at <= Math.max(0, secret.length - RUN); at++)
            runs.add(secret.slice(at, at + RUN));
    }
    const lengths = [...new Set([...runs].map((run) => run.length))].sort((a, b) => b - a);
    return (text) => {
        if (runs.size === 0)
            return text;
        const folded = foldCase(text);
        let shown = '';
        let hiddenUntil = -1;
        for (let at = 0; at < text.length; at++) {
            const length = lengths.find((size) => runs.has(folded.slice(at, at + size)));
            if (length && at > hiddenUntil)
                shown += '[hidden]';
            if (length)
                hiddenUntil = Math.max(hiddenUntil, at + length);
            else if (at >= hiddenUntil)
                shown += text[at];
        }
        return shown;
    };
}
/** A copy of a report with `conceal` applied to all of its text. An example that holds a secret is left out. */
const concealReport = (report, conceal) => JSON.parse(JSON.stringify(report, (key, value) => {
    if (key === 'example' && value !== undefined) {
        const text = JSON.stringify(value);
        return conceal(text) === text ? value : undefined;
    }
    if (typeof value !== 'string' || OWN_WORDS.has(key))
        return value;
    return SENTENCES.has(key)
        ? value.replace(/`([^`]*)`/g, (_, span) => `\`${conceal(span)}\``)
        : conceal(value);
}));
/** Hides the credentials and queries of those of a report's sources that are URLs. */
const concealSources = (report, sources) => sources
    .filter((source) => /^https?:\/\/.*[?@]/is.test(source) && URL.canParse(source))
    .reduce((shown, source) => concealReport(shown, concealer(new URL(source))), report);


/***/ }),

/***/ 2851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ clientFor),
/* harmony export */   KU: () => (/* binding */ DEFAULT_TIMEOUT_SECONDS),
/* harmony export */   qS: () => (/* binding */ statusText)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _card_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2620);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6447);
/* harmony import */ var _conceal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(790);
// Not `fetch`: it is slower to load, and it adds `Cache-Control: no-cache` to a conditional request, which stops many
// servers from answering 304.






const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const TOO_LARGE = `it is larger than ${_card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al / 2 ** 20} MiB, the limit for a card`;
const DEFAULT_HEADERS = {
    accept: 'application/json, */*;q=0.1',
    'accept-encoding': 'gzip, br',
    'user-agent': 'agent-card-guard',
    // What current clients send. Without it, the official SDK serves a 0.3 translation of the card, or a 400.
    'a2a-version': '1.0',
};
/** "404 Not Found". The server's own wording is not to be trusted. */
const statusText = (status) => `${status} ${node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status] ?? ''}`.trim();
/** A client for one origin, whose requests share one deadline. */
function clientFor(home, { headers, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = {}) {
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const auth = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__.credentialsOf)(home);
    async function send(url, extra) {
        const { get } = home.protocol === 'https:' ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 4708, 23)) : await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 7067, 23));
        const options = { path: url.pathname + url.search, headers: { ...DEFAULT_HEADERS, ...extra, ...headers } };
        return new Promise((resolve, reject) => {
            get(home.origin, { ...options, auth, signal }, resolve)
                .on('error', reject)
                .on('close', () => reject(new Error('the connection closed')));
        });
    }
    async function follow(start, extra) {
        let url = start;
        for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            const response = await send(url, extra);
            const reply = { status: response.statusCode ?? 0, headers: response.headers };
            if (reply.status >= 200 && reply.status < 300)
                return { ...reply, text: await readBody(response) };
            response.destroy();
            if (!REDIRECTS.has(reply.status) || reply.headers.location === undefined)
                return reply;
            url = redirectTarget(reply.headers.location, url);
        }
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`it redirects more than ${MAX_REDIRECTS} times, perhaps in a loop`);
    }
    return (url, extra) => follow(url, extra).catch((error) => {
        const cause = signal.aborted ? `it timed out after ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(timeoutSeconds, 'second')}` : causeOf(error);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U((0,_conceal_js__WEBPACK_IMPORTED_MODULE_2__/* .concealer */ .Fm)(home, headers)(`Could not fetch ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)((0,_address_js__WEBPACK_IMPORTED_MODULE_1__.shownUrl)(url))}: ${cause}`));
    });
}
function redirectTarget(location, from) {
    if (!URL.canParse(location, from.href))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U('it redirects to something that is no URL');
    const target = new URL(location, from);
    if (target.origin === from.origin)
        return target;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`it redirects to another origin, ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)((0,_address_js__WEBPACK_IMPORTED_MODULE_1__.shownUrl)(target))}, which is not contacted. If you trust it, give that URL`);
}
async function readBody(response) {
    const chunks = [];
    let size = 0;
    for await (const chunk of response) {
        size += chunk.length;
        if (size > _card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(TOO_LARGE);
        chunks.push(chunk);
    }
    const encoding = response.headers['content-encoding']?.toLowerCase() ?? '';
    return new TextDecoder().decode(await decompress(Buffer.concat(chunks), encoding));
}
async function decompress(bytes, encoding) {
    if (!['br', 'gzip', 'x-gzip', 'deflate'].includes(encoding))
        return bytes;
    const { brotliDecompressSync, unzipSync } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8522, 23));
    try {
        return (encoding === 'br' ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength: _card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al });
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(error instanceof RangeError ? TOO_LARGE : `its body is not valid ${encoding}`);
    }
}
const CAUSES = {
    ECONNREFUSED: 'the connection was refused',
    ECONNRESET: 'the server closed the connection before the end of its answer',
    ENOTFOUND: 'the host name is unknown',
    EAI_AGAIN: 'the host name could not be looked up',
    EPROTO: 'the TLS handshake failed; the port may speak plain `http://`',
};
function causeOf(error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U)
        return error.message;
    const { code = '' } = error;
    return CAUSES[code] ?? (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error) || code);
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

/***/ 7493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ PROBE_RULES)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const PROBE_RULES = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'card-not-served': {
        level: 'error',
        why: 'The server answers, but with an error or with something that is no agent card, so clients cannot discover the agent.',
        fix: 'Serve the card as JSON at `/.well-known/agent-card.json`, ahead of any login or catch-all route.',
        example: '`/.well-known/agent-card.json` answers with the home page of a web app.',
    },
    'well-known-not-served': {
        level: 'warning',
        why: 'Clients of A2A 0.3 and later look for `agent-card.json`, and earlier ones for `agent.json`. Only one of the two is served.',
        fix: 'Serve the same card under both names in `/.well-known/`.',
        example: '`/.well-known/agent.json` answers 404.',
    },
    'served-cards-disagree': {
        level: 'warning',
        why: 'The two well-known names serve different cards, so what a client binds to depends on its age.',
        fix: 'Serve both names from one source.',
        example: '`agent-card.json` is version 2.0.0, while a forgotten `agent.json` is still 1.4.2.',
    },
    'content-type-not-json': {
        level: 'warning',
        why: 'The card is served with a media type other than JSON, which strict clients refuse.',
        fix: 'Send `Content-Type: application/json`.',
        example: 'A storage bucket serves the card as `application/octet-stream`.',
    },
    'cors-not-allowed': {
        level: 'warning',
        why: 'A client that runs in a browser can read the card only if the server allows its origin.',
        fix: 'Send `Access-Control-Allow-Origin: *` with a public card.',
        example: 'The answer has no `Access-Control-Allow-Origin` header.',
    },
    'cache-control-missing': {
        level: 'warning',
        why: 'With no stated lifetime, each client and proxy guesses how long to keep the card, and may keep an old one.',
        fix: 'Send `Cache-Control` with a `max-age`, or with `no-cache` to have clients ask each time.',
        example: 'The answer has only `Cache-Control: public`.',
    },
    'etag-missing': {
        level: 'warning',
        why: 'With no `ETag`, a client must download the whole card to learn that it has not changed.',
        fix: 'Send an `ETag` made from a hash of the card.',
        example: 'The answer has no `ETag` header.',
    },
    'etag-not-honoured': {
        level: 'warning',
        why: 'The server sends an `ETag`, but does not answer 304 when a client sends it back, so it saves nothing.',
        fix: 'Answer 304 when `If-None-Match` matches. Build and sign the card once, not for each request.',
        example: 'A request with `If-None-Match` gets 200 and the whole card.',
    },
    'drift-breaking': {
        level: 'error',
        why: 'A client written against the committed card would fail against the served one, whatever their versions say.',
        fix: 'Deploy the committed card. If the served one is right, commit it through a pull request.',
        example: 'The committed card has the skill `refund`, and the served one does not.',
    },
    'drift-version': {
        level: 'warning',
        why: 'The served card has another version than the committed one, so the deploy may not have taken effect.',
        fix: 'Deploy the committed card, and clear any cache in front of the agent.',
        example: 'The committed card is version 1.5.0, and the served one 1.4.2.',
    },
    'signature-missing': {
        level: 'error',
        why: 'A key set was given to verify the card with, and the served card has no signature.',
        fix: 'Sign the card, and serve it with its `signatures`.',
        example: '`probe --jwks keys.json` finds a card with no `signatures`.',
    },
    'signature-invalid': {
        level: 'error',
        why: 'No signature of the served card verifies with the given keys: the card changed after signing, or another key signed it.',
        fix: 'Sign the card again as the last step before serving it, with a key whose public half is in the key set.',
        example: 'A proxy rewrites the endpoint URL of a signed card.',
    },
    'signature-incomplete': {
        level: 'warning',
        why: 'The signature verifies but leaves some served fields out, so they could be altered unnoticed. The official SDKs sign only the fields that they know, and the JavaScript one leaves out empty values too.',
        fix: 'Move custom data into the `params` of an extension, or sign the whole card.',
        example: 'A skill has an `inputSchema`, which the SDK drops before signing.',
    },
    'endpoint-unsigned': {
        level: 'error',
        why: 'A field outside the signature sends clients to an address that the signed interfaces do not list.',
        fix: 'Remove the field, or list its address in `supportedInterfaces` and sign again.',
        example: 'A top-level `url` with another host is added to a signed 1.0 card.',
    },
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
