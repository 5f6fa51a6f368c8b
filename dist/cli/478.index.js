export const id = 478;
export const ids = [478];
export const modules = {

/***/ 2922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ supersedes),
/* harmony export */   rj: () => (/* binding */ outline),
/* harmony export */   tE: () => (/* binding */ isReal),
/* harmony export */   zq: () => (/* binding */ readAddress)
/* harmony export */ });
const VARIABLE = /\$?\{\{[^{}]{0,200}\}\}|\$?\{[^{}]{1,200}\}|\$\([\w.]{1,200}\)|<[^<>]{1,200}>|\$[A-Z_][A-Z\d_]*|%[A-Z_]{3,200}%|__[A-Z][A-Z\d_]{0,200}__|\b(?:REPLACE|CHANGE|YOUR)[_-]?(?:ME\b|[_-][A-Z\d_-]+)|(?<=^|:\/\/)[A-Z][A-Z\d]{0,50}_[A-Z\d_]{1,200}(?=$|[:/])/g;
const HOST_AND_PORT = /^(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?|(?:[\w-]+|\[[\da-f:]+\]):\d+|localhost)(?:\/|$)/i;
const LOOPBACK = /^(?:(?:.*\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PLACEHOLDER = /(?:^|\.)example\.(?:com|org|net)$|\.(?:example|test|invalid)$/;
const INTERNAL = /^[^.:]+$|\.(?:local|internal|svc|lan|corp|home\.arpa)$|^(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[f[cde]/;
function reachOf(hostname) {
    const host = hostname.replace(/\.$/, '');
    if (LOOPBACK.test(host))
        return 'loopback';
    if (PLACEHOLDER.test(host))
        return 'placeholder';
    return INTERNAL.test(host) ? 'internal' : 'public';
}
function parseUrl(text) {
    const url = !/\s/.test(text) && URL.canParse(text) ? new URL(text) : undefined;
    return url?.hostname ? url : undefined;
}
function readAddress(written) {
    const text = written.trim();
    if (text.search(VARIABLE) >= 0)
        return { written, key: text, reach: 'template', form: 'template' };
    const target = text.replace(/^dns:\/\/\//, '');
    const form = target.includes('://') ? 'url' : 'host';
    // A made-up scheme has no default port to drop.
    const url = parseUrl(form === 'url' ? target : HOST_AND_PORT.test(target) ? `host://${target}` : '');
    if (!url)
        return { written, key: text, reach: text === '' ? 'none' : 'placeholder', form: 'invalid' };
    const scheme = form === 'url' ? `${url.protocol}//` : '';
    const path = url.pathname || (scheme && '/');
    const key = scheme + url.host.toLowerCase() + path + url.search;
    return { written, key, reach: reachOf(url.hostname.toLowerCase()), form };
}
const isReal = ({ reach }) => reach === 'public' || reach === 'internal';
/** Equal for two templates that differ only in their variables' names, or an address with and without `http://`. */
function outline({ key, form }) {
    return form === 'template' ? key.replace(VARIABLE, '{}') : key.replace(/^https?:\/\//, '').replace(/\/$/, '');
}
/** Whether a changed address only mends or fills in the old one, so that no working client held the old one. */
function supersedes(next, old) {
    if (old.reach === 'none' || (!isReal(old) && isReal(next)))
        return true;
    return old.form !== 'url' && outline(old) === outline(next);
}


/***/ }),

/***/ 3868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ readProtocolVersion),
/* harmony export */   E3: () => (/* binding */ dialectOf),
/* harmony export */   PN: () => (/* binding */ legacyDialectOf),
/* harmony export */   SG: () => (/* binding */ listsSkills)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8301);

function readProtocolVersion(value) {
    const text = typeof value === 'number' ? value.toFixed(1) : value;
    const parts = typeof text === 'string' ? /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:$|[-+])/i.exec(text.trim()) : null;
    return parts ? { value: `${Number(parts[1])}.${Number(parts[2] ?? 0)}`, patch: Number(parts[3] ?? 0) } : undefined;
}
const listsSkills = (capabilities) => Array.isArray(capabilities) && (capabilities.length === 0 || capabilities.some(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv));
/** The dialect of all but `supportedInterfaces`. */
function legacyDialectOf(card) {
    const version = readProtocolVersion(card.protocolVersion ?? card.protocol_version)?.value;
    if (listsSkills(card.capabilities) && (card.skills ?? null) === null)
        return 'capability-list';
    if (version === '0.3')
        return 'a2a-0.3';
    if (version === '0.2' || (card.securitySchemes ?? card.security_schemes))
        return 'a2a-0.2';
    return 'a2a-0.1';
}
const dialectOf = (card) => (card.supportedInterfaces ?? card.supported_interfaces) ? 'a2a-1.0' : legacyDialectOf(card);


/***/ }),

/***/ 563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ DIRECTIONS)
/* harmony export */ });
const DIRECTIONS = ['input', 'output'];


/***/ }),

/***/ 61:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ findSyntaxFault),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   vA: () => (/* binding */ withoutBom)
/* harmony export */ });
/* harmony import */ var _text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8868);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2620);



const withoutBom = (text) => text.replace(/^\uFEFF/, '');
const CAUSES = {
    InvalidNumberFormat: 'a number is malformed',
    PropertyNameExpected: 'a key in double quotes is expected',
    ValueExpected: 'a value is expected',
    ColonExpected: 'a colon is missing after the key',
    CommaExpected: 'a comma is missing before this',
    CloseBraceExpected: 'a closing brace is missing',
    CloseBracketExpected: 'a closing bracket is missing',
    EndOfFileExpected: 'there is more text after the end of the JSON',
    InvalidCommentToken: 'JSON has no comments',
    UnexpectedEndOfComment: 'JSON has no comments',
    UnexpectedEndOfString: 'a string has no closing quote on its line',
    UnexpectedEndOfNumber: 'a number is cut short',
    InvalidUnicode: 'a string has a malformed Unicode escape',
    InvalidEscapeCharacter: 'a string has an unknown escape (a backslash must be doubled)',
    InvalidCharacter: 'a string has a raw tab or control character',
};
/** Shows one character at most: text that cannot be parsed cannot be searched for secrets. */
function explain(text, code, offset) {
    const found = text[offset];
    if (text.trim() === '')
        return 'the file is empty';
    if (found === undefined)
        return 'the file ends too early';
    if (/[\0\uFFFD]/.test(text.slice(offset, offset + 2)))
        return 'the file is not saved as UTF-8';
    if (text.startsWith('<<<<<<<', offset))
        return 'a merge conflict is left unresolved';
    if ('}]'.includes(found) && text.slice(0, offset).trimEnd().endsWith(',')) {
        return `a trailing comma stands before ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(found)}`;
    }
    if (/['‘’“”]/.test(found))
        return 'strings need straight double quotes';
    return CAUSES[code] ?? `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(/\s/.test(found) ? 'a special space' : found)} is not expected here`;
}
function findSyntaxFault(text, path, options) {
    const stop = Symbol();
    let fault;
    let depth = 0;
    const enter = () => (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseDepth */ .ko)(path, ++depth);
    const leave = () => void depth--;
    try {
        (0,_text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(text, {
            onObjectBegin: enter,
            onArrayBegin: enter,
            onObjectEnd: leave,
            onArrayEnd: leave,
            onError(code, offset, _length, line, column) {
                fault = { cause: explain(text, (0,_text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__/* .printParseErrorCode */ ._n)(code), offset), line: line + 1, column: column + 1 };
                throw stop;
            },
        }, options);
    }
    catch (thrown) {
        if (thrown !== stop)
            throw thrown;
    }
    return fault;
}
function countKeys(value, path, depth) {
    if (typeof value !== 'object' || value === null)
        return 0;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseDepth */ .ko)(path, depth);
    const children = Array.isArray(value) ? value : Object.values(value);
    let count = Array.isArray(value) ? 0 : children.length;
    for (const child of children)
        count += countKeys(child, path, depth + 1);
    return count;
}
/** Strict JSON within the limits. The native parser does the work; the slower one only explains a failure. */
function parseJson(source, path) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseOversize */ .QC)(path, Buffer.byteLength(source));
    const text = withoutBom(source);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        const fault = findSyntaxFault(text, path, { disallowComments: true });
        return { fault: fault ?? { cause: 'it holds a character that JSON does not allow', line: 1, column: 1 } };
    }
    return { value, mayRepeatKeys: countKeys(value, path, 1) !== (text.match(/"\s*:/g)?.length ?? 0) };
}


/***/ }),

/***/ 3442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ findRepeatedKeys),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8868);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61);


function plant(paths) {
    const root = { children: new Map() };
    for (const path of paths) {
        let branch = root;
        for (const segment of path) {
            const child = branch.children.get(String(segment)) ?? { children: new Map() };
            branch.children.set(String(segment), child);
            branch = child;
        }
    }
    return root;
}
/**
 * Finds the lines of many paths in one pass, keeping nothing about the rest of the text.
 * A path that is not there gets the line of its nearest ancestor.
 */
function locate(text, paths) {
    const root = plant(paths);
    const open = [];
    let named;
    const onValue = (line) => {
        const parent = open.at(-1);
        if (parent && parent.index === undefined)
            return named;
        const branch = parent?.index === undefined ? root : parent.branch?.children.get(String(parent.index++));
        if (branch)
            branch.line = line + 1;
        return branch;
    };
    (0,_text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)((0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutBom */ .vA)(text), {
        onObjectBegin: (_offset, _length, line) => void open.push({ branch: onValue(line), index: undefined }),
        onArrayBegin: (_offset, _length, line) => void open.push({ branch: onValue(line), index: 0 }),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onLiteralValue: (_value, _offset, _length, line) => void onValue(line),
        onObjectProperty(key, _offset, _length, line) {
            named = open.at(-1)?.branch?.children.get(key);
            if (named)
                named.line = line + 1;
        },
    });
    return (path) => {
        let branch = root;
        let line = root.line ?? 1;
        for (const segment of path) {
            branch = branch?.children.get(String(segment));
            line = branch?.line ?? line;
        }
        return line;
    };
}
function findRepeatedKeys(text) {
    const repeated = [];
    const open = [];
    (0,_text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)((0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutBom */ .vA)(text), {
        onObjectBegin: () => void open.push(new Set()),
        onObjectEnd: () => void open.pop(),
        onObjectProperty(key, _offset, _length, _line, _column, parentPath) {
            const seen = open.at(-1);
            if (seen?.has(key))
                repeated.push([...parentPath(), key]);
            seen?.add(key);
        },
    });
    return repeated;
}


/***/ }),

/***/ 6929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ WELL_KNOWN),
/* harmony export */   Z: () => (/* binding */ readEndpoints)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8301);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2922);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3868);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7922);




const WELL_KNOWN = 'well_known';
const bindingName = (written) => (written?.trim().toUpperCase() || 'JSONRPC').replace(/^JSON[-_ ]RPC$/, 'JSONRPC');
function takeProtocol(fields) {
    const found = fields.take('protocolVersion', _dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .readProtocolVersion */ .$W);
    return found && { ...found.value, path: found.path };
}
function endpointAt({ value, path }, binding, protocol) {
    return { address: (0,_address_js__WEBPACK_IMPORTED_MODULE_2__/* .readAddress */ .zq)(value), binding, tenant: '', protocol, legacy: true, path, details: new Map() };
}
function readInterfaces(card, name, shared) {
    const list = card.take(name, _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asList */ .DD);
    const endpoints = [];
    const unread = [];
    for (const { value, path } of list?.value ?? []) {
        const fields = card.child((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) ? value : { url: value }, path);
        const url = fields.take('url', _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1);
        if (!url) {
            unread.push(value);
            continue;
        }
        const binding = bindingName(fields.takeAny(['protocolBinding', 'transport', 'protocol'], _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)?.value);
        const assumed = shared.legacy ? undefined : { value: '1.0', patch: 0, path };
        endpoints.push({
            ...endpointAt(url, binding, takeProtocol(fields) ?? shared.protocol ?? assumed),
            tenant: fields.take('tenant', _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)?.value ?? '',
            legacy: shared.legacy,
            details: fields.details(),
        });
    }
    if (list)
        card.keep(`${name} with no url`, { value: unread, path: list.path });
    return endpoints;
}
function readProtocols(card) {
    const list = card.take('protocols', (value) => Array.isArray(value) && value.every((item) => typeof item === 'string') ? value : undefined);
    const path = list?.path ?? [];
    const named = list?.value.map((name, index) => [name.trim().toLowerCase(), [...path, index]]);
    return { value: new Map(named), path };
}
function readEndpoints(card) {
    const protocol = takeProtocol(card);
    const url = card.take('url', _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1);
    const binding = bindingName(card.take('preferredTransport', _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)?.value);
    const wellKnown = card.takeAny(['wellKnown'], _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1);
    const endpoints = [
        ...readInterfaces(card, 'supportedInterfaces', { protocol: url ? undefined : protocol, legacy: false }),
        ...(url ? [endpointAt(url, binding, protocol)] : []),
        ...readInterfaces(card, 'additionalInterfaces', { protocol, legacy: true }),
        ...(wellKnown ? [{ ...endpointAt(wellKnown, WELL_KNOWN), legacy: false }] : []),
    ];
    if (protocol && !endpoints.some((endpoint) => endpoint.protocol === protocol)) {
        card.keep('protocolVersion', { value: `${protocol.value}.${protocol.patch}`, path: protocol.path });
    }
    return { endpoints, protocols: readProtocols(card) };
}


/***/ }),

/***/ 7922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ Fields),
/* harmony export */   DD: () => (/* binding */ asList),
/* harmony export */   MO: () => (/* binding */ asTextList),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   eB: () => (/* binding */ asObject),
/* harmony export */   v0: () => (/* binding */ asFlag),
/* harmony export */   xQ: () => (/* binding */ camelCase)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8301);

const camelCase = (key) => key.replace(/(?<=[a-z\d])[_-]([a-z])/g, (_, c) => c.toUpperCase());
const snakeSpellings = new Map();
function snakeCase(key) {
    const snake = snakeSpellings.get(key) ?? key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    snakeSpellings.set(key, snake);
    return snake;
}
const asText = (value) => typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
const asFlag = (value) => {
    if (typeof value === 'boolean')
        return value;
    return typeof value === 'string' && /^(?:true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
};
const asObject = (value) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? value : undefined);
/** The entries of a list. A lone value stands for a list of one. */
const asList = (value, path) => Array.isArray(value) ? value.map((item, index) => ({ value: item, path: [...path, index] })) : [{ value, path }];
const asTextList = (value, path) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)
    ? undefined
    : asList(value, path).filter((item) => typeof item.value === 'string');
const entriesOf = (object, path) => Object.entries(object).map(([key, value]) => [key, { value, path: [...path, key] }]);
const isEmpty = (value) => value === '' || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
/** One object of a card. It hands out fields in either spelling, and whatever nobody takes is its details. */
class Fields {
    object;
    path;
    misspelt;
    taken = new Set();
    kept = new Map();
    constructor(object, path, misspelt) {
        this.object = object;
        this.path = path;
        this.misspelt = misspelt;
    }
    child(object, path) {
        return new Fields(object, path, this.misspelt);
    }
    /** An A2A field. `null` is absent, and a snake_case spelling is noted. */
    take(name, read) {
        const found = this.takeAny([name], read);
        if (found && found.path.at(-1) !== name)
            this.misspelt.push({ value: name, path: found.path });
        return found;
    }
    /** A field with no one right spelling: the first of these names that makes sense. */
    takeAny(names, read) {
        for (const name of names) {
            const found = this.takeKey(name, read) ?? this.takeKey(snakeCase(name), read);
            if (found)
                return found;
        }
        return undefined;
    }
    takeKey(key, read) {
        const raw = Object.hasOwn(this.object, key) && !this.taken.has(key) ? this.object[key] : undefined;
        if (raw === undefined || raw === null)
            return undefined;
        const path = [...this.path, key];
        const value = read(raw, path);
        if (value === undefined)
            return undefined;
        this.taken.add(key);
        return { value, path };
    }
    takeObject(name) {
        const found = this.take(name, asObject);
        return found && this.child(found.value, found.path);
    }
    /** Files known fields among the details under their own name, so that spelling and emptiness are no change. */
    describe(...names) {
        for (const name of names)
            this.keep(name, this.take(name, (value) => value));
    }
    keep(label, detail) {
        if (detail && !isEmpty(detail.value))
            this.kept.set(label, detail);
    }
    /** Takes over the details of an object within this one. */
    absorb(prefix, inner) {
        for (const [label, detail] of inner.details())
            this.kept.set(prefix ? `${prefix}.${label}` : label, detail);
    }
    keys() {
        return Object.keys(this.object).filter((key) => !this.taken.has(key) && this.object[key] !== null);
    }
    details() {
        const details = new Map(this.kept);
        for (const key of this.keys())
            details.set(key, { value: this.object[key] ?? null, path: [...this.path, key] });
        return details;
    }
}


/***/ }),

/***/ 9558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ subjectOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8301);

function entryName(entry) {
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(entry))
        return Array.isArray(entry) ? undefined : entry;
    return [entry.id, entry.name, entry.uri, entry.url].find((name) => typeof name === 'string' && name !== '');
}
/** A path in words that survive reordering: a list entry goes by its id, name or address, else by `[]`. */
function subjectOf(document, path) {
    let value = document;
    const names = path.map((segment) => {
        const inList = Array.isArray(value);
        value = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [segment]);
        return inList ? `[${String(entryName(value) ?? '')}]` : `.${segment}`;
    });
    return names.join('').replace(/^\./, '');
}


/***/ }),

/***/ 9935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   bg: () => (/* binding */ openAccess),
/* harmony export */   cD: () => (/* binding */ asksForCredentials),
/* harmony export */   zu: () => (/* binding */ accessProblems)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _read_endpoints_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6929);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'invalid-endpoint': {
        level: 'error',
        why: 'An endpoint is not an absolute URL, so no client can call it. A gRPC endpoint may be `host:port`.',
        fix: 'Write the whole URL, with its scheme.',
        example: '`"url": "localhost:8080"`.',
    },
    'placeholder-endpoint': {
        level: 'warning',
        why: 'An endpoint is a loopback address, a placeholder or a template. Other agents cannot reach it unless it is replaced on deployment.',
        fix: 'Write the deployed URL. If the deployment fills it in, turn this rule off.',
        example: '`"url": "http://localhost:8000"`.',
    },
    'insecure-endpoint': {
        level: 'warning',
        why: 'A public endpoint uses plain HTTP, so requests and credentials can be read on the way.',
        fix: 'Offer it over HTTPS. Keep the old URL as an additional interface until the next major version.',
        example: 'A `url` that starts with `http://`.',
    },
    'no-authentication': {
        level: 'warning',
        why: 'The card offers a public endpoint and asks for no authentication, or has just dropped all of it.',
        fix: 'Declare a scheme and require it. If the agent is open on purpose, turn this rule off.',
        example: 'A card with `securitySchemes` and no `security`.',
    },
    'undeclared-scheme': {
        level: 'error',
        why: 'A security requirement names a scheme that `securitySchemes` lacks, so no client can meet it.',
        fix: 'Declare the scheme, or correct the name.',
        example: '`"security": [{ "sso": [] }]` with no scheme named `sso`.',
    },
    'legacy-url-missing': {
        level: 'warning',
        why: 'The card offers protocol 0.x only in `supportedInterfaces`. Clients of 0.x read the top-level `url`.',
        fix: 'Add `url` and `protocolVersion` beside `supportedInterfaces`.',
        example: 'An interface with `"protocolVersion": "0.3"` in a card with no `url`.',
    },
});
function addressProblem({ address, binding, path: at }) {
    const { written, form, reach, key } = address;
    const endpoint = `The endpoint ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(written)}`;
    const found = { subject: key || 'url', at };
    if (form === 'invalid' || (form === 'host' && binding !== 'GRPC')) {
        if (binding === _read_endpoints_js__WEBPACK_IMPORTED_MODULE_2__/* .WELL_KNOWN */ .L)
            return undefined;
        const fix = form === 'host'
            ? `Put \`https://\` or \`http://\` before ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(written)}`
            : 'Write the whole URL, with `https://`';
        return { ...found, rule: rules['invalid-endpoint'], message: `${endpoint} is not a URL`, fix };
    }
    if (reach === 'loopback' || reach === 'placeholder' || reach === 'template') {
        const message = `${endpoint} is a ${reach === 'loopback' ? 'loopback address' : reach}, which other agents cannot reach`;
        return {
            ...found,
            rule: rules['placeholder-endpoint'],
            message,
            fix: 'Write the deployed URL, unless the deployment fills it in',
        };
    }
    if (reach !== 'public' || !/^(?:http|ws):/.test(key))
        return undefined;
    return {
        ...found,
        rule: rules['insecure-endpoint'],
        message: `${endpoint} is public and not encrypted`,
        fix: 'Offer it over HTTPS',
    };
}
const asksForCredentials = ({ authentication }) => authentication.ways.some(({ needs }) => needs.size > 0);
const openAccess = ({ authentication }, message) => ({
    rule: rules['no-authentication'],
    subject: 'authentication',
    message,
    fix: 'Require a security scheme, unless the agent is open on purpose',
    at: authentication.path,
});
function* accessProblems(card) {
    const { endpoints, authentication } = card;
    for (const endpoint of endpoints) {
        const problem = addressProblem(endpoint);
        if (problem)
            yield problem;
    }
    const open = endpoints.find(({ address }) => address.reach === 'public');
    if (open && !asksForCredentials(card)) {
        const cause = authentication.schemes.length > 0 ? 'declares schemes but requires none' : 'asks for no authentication';
        yield openAccess(card, `The endpoint ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(open.address.written)} is public, and the card ${cause}`);
    }
    const names = authentication.schemes.filter(({ named }) => named).map(({ label }) => label);
    for (const { value: name, path: at } of authentication.undeclared) {
        const slip = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(name, names.slice(0, 100));
        yield {
            rule: rules['undeclared-scheme'],
            subject: name,
            message: `A requirement names the scheme ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)}, which \`securitySchemes\` does not declare`,
            fix: slip ? `Change ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(slip)}` : `Declare ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} under \`securitySchemes\``,
            at,
        };
    }
    const old = endpoints.find(({ protocol }) => protocol?.value.startsWith('0.'));
    if (old && !endpoints.some(({ legacy }) => legacy)) {
        yield {
            rule: rules['legacy-url-missing'],
            subject: 'url',
            message: `Protocol ${old.protocol?.value} is offered, but its clients read the top-level \`url\`, which the card lacks`,
            fix: `Add ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(`"url": ${JSON.stringify(old.address.written)}`)} at the top level`,
            at: old.path,
        };
    }
}


/***/ }),

/***/ 1133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ schemaProblems),
/* harmony export */   LF: () => (/* binding */ placeInCard),
/* harmony export */   aO: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1107);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(563);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'invalid-skill-schema': {
        level: 'error',
        why: "A skill's input or output schema is not a valid JSON Schema, or has a local `$ref` that leads nowhere.",
        fix: 'Mend the keyword that the message names.',
        example: '`"type": "text"`.',
    },
});
/** A place within a schema as a place in the card. One in another file gets the line of the schema itself. */
function placeInCard({ document, path }, schemaPath) {
    if (typeof document === 'object')
        return { at: schemaPath, file: document.file };
    return { at: document === 'root' ? path : [...schemaPath, ...path] };
}
function* schemaProblems({ skills, schemaContext }) {
    for (const { id, schemas } of skills.values()) {
        for (const direction of _model_js__WEBPACK_IMPORTED_MODULE_1__/* .DIRECTIONS */ .X) {
            const schema = schemas[direction];
            if (!schema)
                continue;
            for (const { message, place } of (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaFaults */ .d9)(schema.value, schemaContext)) {
                yield {
                    rule: rules['invalid-skill-schema'],
                    subject: `${id} ${direction} ${place.path.filter((segment) => typeof segment === 'string').join('.')}`.trim(),
                    skill: id,
                    message: `The ${direction} schema of skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(id)} is not valid: ${message}`,
                    fix: `Mend the ${direction} schema of ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(id)}: ${message}`,
                    ...placeInCard(place, schema.path),
                };
            }
        }
    }
}


/***/ }),

/***/ 3631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ skillProblems),
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1670);



const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'duplicate-skill-id': {
        level: 'error',
        why: 'Two skills have one id, so a client cannot tell which it gets.',
        fix: 'Give each skill its own id.',
        example: 'A skill is copied and its id is left as it was.',
    },
    'vague-description': {
        level: 'warning',
        why: "A skill's description is missing or says too little. Routers choose skills by their descriptions.",
        fix: 'Say what the skill takes and what it does.',
        example: '`"description": "Does stuff"`.',
    },
    'skills-overlap': {
        level: 'warning',
        why: 'Two skills are described in nearly the same words, so a router cannot choose between them.',
        fix: 'Say in each description what sets it apart, or merge the skills.',
        example: 'Two skills that both read "Answers questions about an order".',
    },
    'skill-id-style': {
        level: 'warning',
        why: 'A skill id is not kebab-case. In a capability list, snake_case is fine too.',
        fix: 'Choose such an id before the skill is published. Leave a published id alone: changing it breaks its callers.',
        example: '`"id": "Create Invoice"`.',
    },
    'mode-not-media-type': {
        level: 'warning',
        why: 'A mode is not a media type, so clients that negotiate by media type will not match it.',
        fix: 'Write it as `type/subtype`.',
        example: '`text` in place of `text/plain`.',
    },
});
const FILLER = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)('a an and agent all any anything can default description do does everything for general generic goes handles helps here is it of other placeholder skill some something stuff tasks tbd test that the things this to todo various with');
/** Past this many skills only equal descriptions are looked for, which keeps the work linear. */
const MOST_COMPARED_IN_PAIRS = 100;
function vagueness({ id, description, path }, words) {
    const telling = [...words].filter((word) => !FILLER.has(word));
    if (telling.length > 0 && words.size >= 3)
        return undefined;
    return {
        rule: rules['vague-description'],
        subject: id,
        skill: id,
        message: description?.value
            ? `Skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} is described only as ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(description.value)}, too little for a router to choose it by`
            : `Skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} has no description for a router to choose it by`,
        fix: `Say what ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} takes and what it does`,
        at: description?.path ?? path,
    };
}
function* descriptionProblems({ skills, dialect }) {
    const earlier = new Map();
    const descriptionOptional = dialect === 'a2a-0.1' || dialect === 'capability-list';
    for (const skill of skills.values()) {
        const words = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(skill.description?.value ?? '');
        const vague = vagueness(skill, words);
        if (vague && (skill.description || descriptionOptional))
            yield vague;
        // A successor is meant to resemble the skill that it replaces.
        if (vague || skill.lifecycle.deprecated)
            continue;
        const key = [...words].join(' ');
        const candidates = skills.size <= MOST_COMPARED_IN_PAIRS ? [...earlier.values()] : [];
        const twin = earlier.get(key) ?? candidates.find((other) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .likeness */ .$)(words, other.words) >= 0.85);
        if (!earlier.has(key))
            earlier.set(key, { id: skill.id, words });
        if (!twin)
            continue;
        yield {
            rule: rules['skills-overlap'],
            subject: [twin.id, skill.id].sort().join(' '),
            skill: skill.id,
            message: `Skills ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(twin.id)} and ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(skill.id)} overlap: they are described in nearly the same words`,
            fix: 'Say in each description what sets it apart',
            at: skill.description?.path ?? skill.path,
        };
    }
}
function* modeProblems(card) {
    const seen = new Set();
    for (const { modes } of [card, ...card.skills.values()]) {
        for (const [mediaType, { value, path }] of [...(modes.input?.value ?? []), ...(modes.output?.value ?? [])]) {
            if (seen.has(value) || /^\s*[\w*.+-]+\/[\w*.+-]+\s*(?:;|$)/.test(value))
                continue;
            seen.add(value);
            yield {
                rule: rules['mode-not-media-type'],
                subject: value,
                message: `The mode ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(value)} is not a media type`,
                fix: mediaType.includes('/') ? `Write it as ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(mediaType)}` : 'Write it as `type/subtype`',
                at: path,
            };
        }
    }
}
function* skillProblems(card) {
    for (const { value: id, path: at } of card.repeatedSkills) {
        const message = `Duplicate skill id ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)}: a client cannot tell which skill it gets`;
        yield {
            rule: rules['duplicate-skill-id'],
            subject: id,
            skill: id,
            message,
            fix: `Give the second ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} its own id`,
            at,
        };
    }
    for (const { id, idPath } of card.skills.values()) {
        const style = idPath?.[0] === 'capabilities' ? /^[a-z\d]+(?:[-_][a-z\d]+)*$/ : /^[a-z\d]+(?:-[a-z\d]+)*$/;
        if (!idPath || (id.length < 1000 && style.test(id)))
            continue;
        yield {
            rule: rules['skill-id-style'],
            subject: id,
            skill: id,
            message: `The skill id ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)} is not kebab-case`,
            fix: 'Rename it only if it is not published yet',
            at: idPath,
        };
    }
    yield* descriptionProblems(card);
    yield* modeProblems(card);
}


/***/ }),

/***/ 7041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ rules),
  g: () => (/* binding */ structureProblems)
});

;// CONCATENATED MODULE: ./src/generated/card-validators.js
const v01 = validate21;const schema6 = {"type":"object","properties":{"name":{"type":"string"},"description":{"type":"string"},"version":{"type":"string"},"url":{"type":"string"},"documentationUrl":{"type":["string","null"]},"iconUrl":{"type":["string","null"]},"protocolVersion":{"type":["string","null"]},"preferredTransport":{"type":["string","null"]},"additionalInterfaces":{"type":["array","null"],"items":{"type":"object","properties":{"url":{"type":"string"},"transport":{"type":"string"}},"required":["url","transport"]}},"capabilities":{"if":{"type":"null"},"else":{"$ref":"parts#/definitions/capabilities"}},"defaultInputModes":{"type":["array","null"],"items":{"type":"string"}},"defaultOutputModes":{"type":["array","null"],"items":{"type":"string"}},"supportsAuthenticatedExtendedCard":{"type":["boolean","null"]},"signatures":{"type":["array","null"],"items":{"type":"object","properties":{"protected":{"type":"string"},"signature":{"type":"string"},"header":{"type":["object","null"]}},"required":["protected","signature"]}},"provider":{"type":["object","null"],"properties":{"organization":{"type":"string"},"url":{"type":["string","null"]}},"required":["organization"]},"authentication":{"type":["object","null"],"properties":{"schemes":{"type":"array","items":{"type":"string"}},"credentials":{"type":["string","object","null"]}},"required":["schemes"]},"skills":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"name":{"type":"string"},"description":{"type":["string","null"]},"tags":{"type":["array","null"],"items":{"type":"string"}},"examples":{"type":["array","null"],"items":{"type":"string"}},"inputModes":{"type":["array","null"],"items":{"type":"string"}},"outputModes":{"type":["array","null"],"items":{"type":"string"}}},"required":["id","name"]}}},"required":["name","description","url","version","skills"]};const schema8 = {"if":{"type":"array","contains":{"type":"object"}},"then":{"$ref":"parts#/definitions/capabilityList"},"else":{"type":"object","properties":{"streaming":{"type":["boolean","null"]},"pushNotifications":{"type":["boolean","null"]},"stateTransitionHistory":{"type":["boolean","null"]},"extendedAgentCard":{"type":["boolean","null"]},"extensions":{"type":["array","null"],"items":{"type":"object","properties":{"uri":{"type":"string"},"description":{"type":["string","null"]},"required":{"type":["boolean","null"]},"params":{"type":["object","null"]}},"required":["uri"]}}},"required":[]}};const schema9 = {"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"description":{"type":["string","null"]},"cost_hint":{"type":["string","number","object","null"]},"latency_p99_ms":{"type":["number","null"]}},"required":["id"]}};function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(Array.isArray(data)){const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];if(data0 && typeof data0 == "object" && !Array.isArray(data0)){if(data0.id === undefined){const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "id"}};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data0.id !== undefined){if(typeof data0.id !== "string"){const err1 = {instancePath:instancePath+"/" + i0+"/id",schemaPath:"#/items/properties/id/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data0.description !== undefined){let data2 = data0.description;if((typeof data2 !== "string") && (data2 !== null)){const err2 = {instancePath:instancePath+"/" + i0+"/description",schemaPath:"#/items/properties/description/type",keyword:"type",params:{type: schema9.items.properties.description.type}};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data0.cost_hint !== undefined){let data3 = data0.cost_hint;if((((typeof data3 !== "string") && (!(typeof data3 == "number"))) && (!(data3 && typeof data3 == "object" && !Array.isArray(data3)))) && (data3 !== null)){const err3 = {instancePath:instancePath+"/" + i0+"/cost_hint",schemaPath:"#/items/properties/cost_hint/type",keyword:"type",params:{type: schema9.items.properties.cost_hint.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data0.latency_p99_ms !== undefined){let data4 = data0.latency_p99_ms;if((!(typeof data4 == "number")) && (data4 !== null)){const err4 = {instancePath:instancePath+"/" + i0+"/latency_p99_ms",schemaPath:"#/items/properties/latency_p99_ms/type",keyword:"type",params:{type: schema9.items.properties.latency_p99_ms.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}}else {const err5 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}else {const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}validate24.errors = vErrors;return errors === 0;}function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(errors === _errs1){if(Array.isArray(data)){const _errs3 = errors;const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];const _errs4 = errors;if(!(data0 && typeof data0 == "object" && !Array.isArray(data0))){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}var valid1 = _errs4 === errors;if(valid1){break;}}if(!valid1){const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}else {errors = _errs3;if(vErrors !== null){if(_errs3){vErrors.length = _errs3;}else {vErrors = null;}}}}else {const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs6 = errors;if(!(validate24(data, {instancePath,parentData,parentDataProperty,rootData}))){vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);errors = vErrors.length;}var _valid0 = _errs6 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs7 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.streaming !== undefined){let data1 = data.streaming;if((typeof data1 !== "boolean") && (data1 !== null)){const err3 = {instancePath:instancePath+"/streaming",schemaPath:"#/else/properties/streaming/type",keyword:"type",params:{type: schema8.else.properties.streaming.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.pushNotifications !== undefined){let data2 = data.pushNotifications;if((typeof data2 !== "boolean") && (data2 !== null)){const err4 = {instancePath:instancePath+"/pushNotifications",schemaPath:"#/else/properties/pushNotifications/type",keyword:"type",params:{type: schema8.else.properties.pushNotifications.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.stateTransitionHistory !== undefined){let data3 = data.stateTransitionHistory;if((typeof data3 !== "boolean") && (data3 !== null)){const err5 = {instancePath:instancePath+"/stateTransitionHistory",schemaPath:"#/else/properties/stateTransitionHistory/type",keyword:"type",params:{type: schema8.else.properties.stateTransitionHistory.type}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.extendedAgentCard !== undefined){let data4 = data.extendedAgentCard;if((typeof data4 !== "boolean") && (data4 !== null)){const err6 = {instancePath:instancePath+"/extendedAgentCard",schemaPath:"#/else/properties/extendedAgentCard/type",keyword:"type",params:{type: schema8.else.properties.extendedAgentCard.type}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.extensions !== undefined){let data5 = data.extensions;if((!(Array.isArray(data5))) && (data5 !== null)){const err7 = {instancePath:instancePath+"/extensions",schemaPath:"#/else/properties/extensions/type",keyword:"type",params:{type: schema8.else.properties.extensions.type}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){let data6 = data5[i1];if(data6 && typeof data6 == "object" && !Array.isArray(data6)){if(data6.uri === undefined){const err8 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/required",keyword:"required",params:{missingProperty: "uri"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data6.uri !== undefined){if(typeof data6.uri !== "string"){const err9 = {instancePath:instancePath+"/extensions/" + i1+"/uri",schemaPath:"#/else/properties/extensions/items/properties/uri/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data6.description !== undefined){let data8 = data6.description;if((typeof data8 !== "string") && (data8 !== null)){const err10 = {instancePath:instancePath+"/extensions/" + i1+"/description",schemaPath:"#/else/properties/extensions/items/properties/description/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.description.type}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data6.required !== undefined){let data9 = data6.required;if((typeof data9 !== "boolean") && (data9 !== null)){const err11 = {instancePath:instancePath+"/extensions/" + i1+"/required",schemaPath:"#/else/properties/extensions/items/properties/required/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.required.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data6.params !== undefined){let data10 = data6.params;if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){const err12 = {instancePath:instancePath+"/extensions/" + i1+"/params",schemaPath:"#/else/properties/extensions/items/properties/params/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.params.type}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}}}}else {const err14 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}var _valid0 = _errs7 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err15 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}validate23.errors = vErrors;return errors === 0;}function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.description === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "description"}};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.url === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.version === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.skills === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "skills"}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.name !== undefined){if(typeof data.name !== "string"){const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.description !== undefined){if(typeof data.description !== "string"){const err6 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.version !== undefined){if(typeof data.version !== "string"){const err7 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.url !== undefined){if(typeof data.url !== "string"){const err8 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.documentationUrl !== undefined){let data4 = data.documentationUrl;if((typeof data4 !== "string") && (data4 !== null)){const err9 = {instancePath:instancePath+"/documentationUrl",schemaPath:"#/properties/documentationUrl/type",keyword:"type",params:{type: schema6.properties.documentationUrl.type}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.iconUrl !== undefined){let data5 = data.iconUrl;if((typeof data5 !== "string") && (data5 !== null)){const err10 = {instancePath:instancePath+"/iconUrl",schemaPath:"#/properties/iconUrl/type",keyword:"type",params:{type: schema6.properties.iconUrl.type}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.protocolVersion !== undefined){let data6 = data.protocolVersion;if((typeof data6 !== "string") && (data6 !== null)){const err11 = {instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type: schema6.properties.protocolVersion.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.preferredTransport !== undefined){let data7 = data.preferredTransport;if((typeof data7 !== "string") && (data7 !== null)){const err12 = {instancePath:instancePath+"/preferredTransport",schemaPath:"#/properties/preferredTransport/type",keyword:"type",params:{type: schema6.properties.preferredTransport.type}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.additionalInterfaces !== undefined){let data8 = data.additionalInterfaces;if((!(Array.isArray(data8))) && (data8 !== null)){const err13 = {instancePath:instancePath+"/additionalInterfaces",schemaPath:"#/properties/additionalInterfaces/type",keyword:"type",params:{type: schema6.properties.additionalInterfaces.type}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(Array.isArray(data8)){const len0 = data8.length;for(let i0=0; i0<len0; i0++){let data9 = data8[i0];if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9.url === undefined){const err14 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data9.transport === undefined){const err15 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "transport"}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(data9.url !== undefined){if(typeof data9.url !== "string"){const err16 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/url",schemaPath:"#/properties/additionalInterfaces/items/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}if(data9.transport !== undefined){if(typeof data9.transport !== "string"){const err17 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/transport",schemaPath:"#/properties/additionalInterfaces/items/properties/transport/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}}else {const err18 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}}}if(data.capabilities !== undefined){let data12 = data.capabilities;const _errs26 = errors;let valid4 = true;const _errs27 = errors;if(data12 !== null){const err19 = {};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}var _valid0 = _errs27 === errors;errors = _errs26;if(vErrors !== null){if(_errs26){vErrors.length = _errs26;}else {vErrors = null;}}if(!_valid0){const _errs29 = errors;if(!(validate23(data12, {instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"capabilities",rootData}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}var _valid0 = _errs29 === errors;valid4 = _valid0;}if(!valid4){const err20 = {instancePath:instancePath+"/capabilities",schemaPath:"#/properties/capabilities/if",keyword:"if",params:{failingKeyword: "else"}};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data.defaultInputModes !== undefined){let data13 = data.defaultInputModes;if((!(Array.isArray(data13))) && (data13 !== null)){const err21 = {instancePath:instancePath+"/defaultInputModes",schemaPath:"#/properties/defaultInputModes/type",keyword:"type",params:{type: schema6.properties.defaultInputModes.type}};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}if(Array.isArray(data13)){const len1 = data13.length;for(let i1=0; i1<len1; i1++){if(typeof data13[i1] !== "string"){const err22 = {instancePath:instancePath+"/defaultInputModes/" + i1,schemaPath:"#/properties/defaultInputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}}}if(data.defaultOutputModes !== undefined){let data15 = data.defaultOutputModes;if((!(Array.isArray(data15))) && (data15 !== null)){const err23 = {instancePath:instancePath+"/defaultOutputModes",schemaPath:"#/properties/defaultOutputModes/type",keyword:"type",params:{type: schema6.properties.defaultOutputModes.type}};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}if(Array.isArray(data15)){const len2 = data15.length;for(let i2=0; i2<len2; i2++){if(typeof data15[i2] !== "string"){const err24 = {instancePath:instancePath+"/defaultOutputModes/" + i2,schemaPath:"#/properties/defaultOutputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}}}if(data.supportsAuthenticatedExtendedCard !== undefined){let data17 = data.supportsAuthenticatedExtendedCard;if((typeof data17 !== "boolean") && (data17 !== null)){const err25 = {instancePath:instancePath+"/supportsAuthenticatedExtendedCard",schemaPath:"#/properties/supportsAuthenticatedExtendedCard/type",keyword:"type",params:{type: schema6.properties.supportsAuthenticatedExtendedCard.type}};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data.signatures !== undefined){let data18 = data.signatures;if((!(Array.isArray(data18))) && (data18 !== null)){const err26 = {instancePath:instancePath+"/signatures",schemaPath:"#/properties/signatures/type",keyword:"type",params:{type: schema6.properties.signatures.type}};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(Array.isArray(data18)){const len3 = data18.length;for(let i3=0; i3<len3; i3++){let data19 = data18[i3];if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.protected === undefined){const err27 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "protected"}};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(data19.signature === undefined){const err28 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "signature"}};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}if(data19.protected !== undefined){if(typeof data19.protected !== "string"){const err29 = {instancePath:instancePath+"/signatures/" + i3+"/protected",schemaPath:"#/properties/signatures/items/properties/protected/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}if(data19.signature !== undefined){if(typeof data19.signature !== "string"){const err30 = {instancePath:instancePath+"/signatures/" + i3+"/signature",schemaPath:"#/properties/signatures/items/properties/signature/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data19.header !== undefined){let data22 = data19.header;if((!(data22 && typeof data22 == "object" && !Array.isArray(data22))) && (data22 !== null)){const err31 = {instancePath:instancePath+"/signatures/" + i3+"/header",schemaPath:"#/properties/signatures/items/properties/header/type",keyword:"type",params:{type: schema6.properties.signatures.items.properties.header.type}};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}}else {const err32 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}}}if(data.provider !== undefined){let data23 = data.provider;if((!(data23 && typeof data23 == "object" && !Array.isArray(data23))) && (data23 !== null)){const err33 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/type",keyword:"type",params:{type: schema6.properties.provider.type}};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}if(data23 && typeof data23 == "object" && !Array.isArray(data23)){if(data23.organization === undefined){const err34 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/required",keyword:"required",params:{missingProperty: "organization"}};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}if(data23.organization !== undefined){if(typeof data23.organization !== "string"){const err35 = {instancePath:instancePath+"/provider/organization",schemaPath:"#/properties/provider/properties/organization/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}if(data23.url !== undefined){let data25 = data23.url;if((typeof data25 !== "string") && (data25 !== null)){const err36 = {instancePath:instancePath+"/provider/url",schemaPath:"#/properties/provider/properties/url/type",keyword:"type",params:{type: schema6.properties.provider.properties.url.type}};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}}}if(data.authentication !== undefined){let data26 = data.authentication;if((!(data26 && typeof data26 == "object" && !Array.isArray(data26))) && (data26 !== null)){const err37 = {instancePath:instancePath+"/authentication",schemaPath:"#/properties/authentication/type",keyword:"type",params:{type: schema6.properties.authentication.type}};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}if(data26 && typeof data26 == "object" && !Array.isArray(data26)){if(data26.schemes === undefined){const err38 = {instancePath:instancePath+"/authentication",schemaPath:"#/properties/authentication/required",keyword:"required",params:{missingProperty: "schemes"}};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}if(data26.schemes !== undefined){let data27 = data26.schemes;if(Array.isArray(data27)){const len4 = data27.length;for(let i4=0; i4<len4; i4++){if(typeof data27[i4] !== "string"){const err39 = {instancePath:instancePath+"/authentication/schemes/" + i4,schemaPath:"#/properties/authentication/properties/schemes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}}else {const err40 = {instancePath:instancePath+"/authentication/schemes",schemaPath:"#/properties/authentication/properties/schemes/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data26.credentials !== undefined){let data29 = data26.credentials;if(((typeof data29 !== "string") && (!(data29 && typeof data29 == "object" && !Array.isArray(data29)))) && (data29 !== null)){const err41 = {instancePath:instancePath+"/authentication/credentials",schemaPath:"#/properties/authentication/properties/credentials/type",keyword:"type",params:{type: schema6.properties.authentication.properties.credentials.type}};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}}}}if(data.skills !== undefined){let data30 = data.skills;if(Array.isArray(data30)){const len5 = data30.length;for(let i5=0; i5<len5; i5++){let data31 = data30[i5];if(data31 && typeof data31 == "object" && !Array.isArray(data31)){if(data31.id === undefined){const err42 = {instancePath:instancePath+"/skills/" + i5,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "id"}};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}if(data31.name === undefined){const err43 = {instancePath:instancePath+"/skills/" + i5,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}if(data31.id !== undefined){if(typeof data31.id !== "string"){const err44 = {instancePath:instancePath+"/skills/" + i5+"/id",schemaPath:"#/properties/skills/items/properties/id/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}}if(data31.name !== undefined){if(typeof data31.name !== "string"){const err45 = {instancePath:instancePath+"/skills/" + i5+"/name",schemaPath:"#/properties/skills/items/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}}if(data31.description !== undefined){let data34 = data31.description;if((typeof data34 !== "string") && (data34 !== null)){const err46 = {instancePath:instancePath+"/skills/" + i5+"/description",schemaPath:"#/properties/skills/items/properties/description/type",keyword:"type",params:{type: schema6.properties.skills.items.properties.description.type}};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}}if(data31.tags !== undefined){let data35 = data31.tags;if((!(Array.isArray(data35))) && (data35 !== null)){const err47 = {instancePath:instancePath+"/skills/" + i5+"/tags",schemaPath:"#/properties/skills/items/properties/tags/type",keyword:"type",params:{type: schema6.properties.skills.items.properties.tags.type}};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}if(Array.isArray(data35)){const len6 = data35.length;for(let i6=0; i6<len6; i6++){if(typeof data35[i6] !== "string"){const err48 = {instancePath:instancePath+"/skills/" + i5+"/tags/" + i6,schemaPath:"#/properties/skills/items/properties/tags/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}}}if(data31.examples !== undefined){let data37 = data31.examples;if((!(Array.isArray(data37))) && (data37 !== null)){const err49 = {instancePath:instancePath+"/skills/" + i5+"/examples",schemaPath:"#/properties/skills/items/properties/examples/type",keyword:"type",params:{type: schema6.properties.skills.items.properties.examples.type}};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}if(Array.isArray(data37)){const len7 = data37.length;for(let i7=0; i7<len7; i7++){if(typeof data37[i7] !== "string"){const err50 = {instancePath:instancePath+"/skills/" + i5+"/examples/" + i7,schemaPath:"#/properties/skills/items/properties/examples/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}}}if(data31.inputModes !== undefined){let data39 = data31.inputModes;if((!(Array.isArray(data39))) && (data39 !== null)){const err51 = {instancePath:instancePath+"/skills/" + i5+"/inputModes",schemaPath:"#/properties/skills/items/properties/inputModes/type",keyword:"type",params:{type: schema6.properties.skills.items.properties.inputModes.type}};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}if(Array.isArray(data39)){const len8 = data39.length;for(let i8=0; i8<len8; i8++){if(typeof data39[i8] !== "string"){const err52 = {instancePath:instancePath+"/skills/" + i5+"/inputModes/" + i8,schemaPath:"#/properties/skills/items/properties/inputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}}}if(data31.outputModes !== undefined){let data41 = data31.outputModes;if((!(Array.isArray(data41))) && (data41 !== null)){const err53 = {instancePath:instancePath+"/skills/" + i5+"/outputModes",schemaPath:"#/properties/skills/items/properties/outputModes/type",keyword:"type",params:{type: schema6.properties.skills.items.properties.outputModes.type}};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}if(Array.isArray(data41)){const len9 = data41.length;for(let i9=0; i9<len9; i9++){if(typeof data41[i9] !== "string"){const err54 = {instancePath:instancePath+"/skills/" + i5+"/outputModes/" + i9,schemaPath:"#/properties/skills/items/properties/outputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}}}}}else {const err55 = {instancePath:instancePath+"/skills/" + i5,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}}}else {const err56 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}}else {const err57 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}validate21.errors = vErrors;return errors === 0;}const v02 = validate27;const schema10 = {"type":"object","properties":{"name":{"type":"string"},"description":{"type":"string"},"version":{"type":"string"},"url":{"type":"string"},"documentationUrl":{"type":["string","null"]},"iconUrl":{"type":["string","null"]},"protocolVersion":{"type":["string","null"]},"preferredTransport":{"type":["string","null"]},"additionalInterfaces":{"type":["array","null"],"items":{"type":"object","properties":{"url":{"type":"string"},"transport":{"type":"string"}},"required":["url","transport"]}},"capabilities":{"$ref":"parts#/definitions/capabilities"},"defaultInputModes":{"type":"array","items":{"type":"string"}},"defaultOutputModes":{"type":"array","items":{"type":"string"}},"supportsAuthenticatedExtendedCard":{"type":["boolean","null"]},"signatures":{"type":["array","null"],"items":{"type":"object","properties":{"protected":{"type":"string"},"signature":{"type":"string"},"header":{"type":["object","null"]}},"required":["protected","signature"]}},"security":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"securityRequirements":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"provider":{"type":["object","null"],"properties":{"organization":{"type":"string"},"url":{"type":"string"}},"required":["organization","url"]},"securitySchemes":{"type":["object","null"],"additionalProperties":{"$ref":"parts#/definitions/scheme"}},"skills":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"name":{"type":"string"},"description":{"type":"string"},"tags":{"type":"array","items":{"type":"string"}},"examples":{"type":["array","null"],"items":{"type":"string"}},"inputModes":{"type":["array","null"],"items":{"type":"string"}},"outputModes":{"type":["array","null"],"items":{"type":"string"}},"security":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"securityRequirements":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}}},"required":["id","name","description","tags"]}}},"required":["name","description","version","capabilities","defaultInputModes","defaultOutputModes","skills","url"]};function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(errors === _errs1){if(Array.isArray(data)){const _errs3 = errors;const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];const _errs4 = errors;if(!(data0 && typeof data0 == "object" && !Array.isArray(data0))){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}var valid1 = _errs4 === errors;if(valid1){break;}}if(!valid1){const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}else {errors = _errs3;if(vErrors !== null){if(_errs3){vErrors.length = _errs3;}else {vErrors = null;}}}}else {const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs6 = errors;if(!(validate24(data, {instancePath,parentData,parentDataProperty,rootData}))){vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);errors = vErrors.length;}var _valid0 = _errs6 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs7 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.streaming !== undefined){let data1 = data.streaming;if((typeof data1 !== "boolean") && (data1 !== null)){const err3 = {instancePath:instancePath+"/streaming",schemaPath:"#/else/properties/streaming/type",keyword:"type",params:{type: schema8.else.properties.streaming.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.pushNotifications !== undefined){let data2 = data.pushNotifications;if((typeof data2 !== "boolean") && (data2 !== null)){const err4 = {instancePath:instancePath+"/pushNotifications",schemaPath:"#/else/properties/pushNotifications/type",keyword:"type",params:{type: schema8.else.properties.pushNotifications.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.stateTransitionHistory !== undefined){let data3 = data.stateTransitionHistory;if((typeof data3 !== "boolean") && (data3 !== null)){const err5 = {instancePath:instancePath+"/stateTransitionHistory",schemaPath:"#/else/properties/stateTransitionHistory/type",keyword:"type",params:{type: schema8.else.properties.stateTransitionHistory.type}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.extendedAgentCard !== undefined){let data4 = data.extendedAgentCard;if((typeof data4 !== "boolean") && (data4 !== null)){const err6 = {instancePath:instancePath+"/extendedAgentCard",schemaPath:"#/else/properties/extendedAgentCard/type",keyword:"type",params:{type: schema8.else.properties.extendedAgentCard.type}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.extensions !== undefined){let data5 = data.extensions;if((!(Array.isArray(data5))) && (data5 !== null)){const err7 = {instancePath:instancePath+"/extensions",schemaPath:"#/else/properties/extensions/type",keyword:"type",params:{type: schema8.else.properties.extensions.type}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){let data6 = data5[i1];if(data6 && typeof data6 == "object" && !Array.isArray(data6)){if(data6.uri === undefined){const err8 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/required",keyword:"required",params:{missingProperty: "uri"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data6.uri !== undefined){if(typeof data6.uri !== "string"){const err9 = {instancePath:instancePath+"/extensions/" + i1+"/uri",schemaPath:"#/else/properties/extensions/items/properties/uri/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data6.description !== undefined){let data8 = data6.description;if((typeof data8 !== "string") && (data8 !== null)){const err10 = {instancePath:instancePath+"/extensions/" + i1+"/description",schemaPath:"#/else/properties/extensions/items/properties/description/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.description.type}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data6.required !== undefined){let data9 = data6.required;if((typeof data9 !== "boolean") && (data9 !== null)){const err11 = {instancePath:instancePath+"/extensions/" + i1+"/required",schemaPath:"#/else/properties/extensions/items/properties/required/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.required.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data6.params !== undefined){let data10 = data6.params;if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){const err12 = {instancePath:instancePath+"/extensions/" + i1+"/params",schemaPath:"#/else/properties/extensions/items/properties/params/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.params.type}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}}}}else {const err14 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}var _valid0 = _errs7 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err15 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}validate28.errors = vErrors;return errors === 0;}const schema12 = {"if":{"type":"object","properties":{"schemes":{"type":"object"}},"required":["schemes"]},"then":{"type":"object","properties":{"schemes":{"type":["object","null"],"additionalProperties":{"type":"object","properties":{"list":{"type":["array","null"],"items":{"type":"string"}}},"required":[]}}},"required":[]},"else":{"type":"object","additionalProperties":{"type":"array","items":{"type":"string"}}}};function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(errors === _errs1){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.schemes === undefined) && (missing0 = "schemes")){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}else {if(data.schemes !== undefined){let data0 = data.schemes;if(!(data0 && typeof data0 == "object" && !Array.isArray(data0))){const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}}}else {const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs5 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.schemes !== undefined){let data1 = data.schemes;if((!(data1 && typeof data1 == "object" && !Array.isArray(data1))) && (data1 !== null)){const err3 = {instancePath:instancePath+"/schemes",schemaPath:"#/then/properties/schemes/type",keyword:"type",params:{type: schema12.then.properties.schemes.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data1 && typeof data1 == "object" && !Array.isArray(data1)){for(const key0 in data1){let data2 = data1[key0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.list !== undefined){let data3 = data2.list;if((!(Array.isArray(data3))) && (data3 !== null)){const err4 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/list",schemaPath:"#/then/properties/schemes/additionalProperties/properties/list/type",keyword:"type",params:{type: schema12.then.properties.schemes.additionalProperties.properties.list.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(Array.isArray(data3)){const len0 = data3.length;for(let i0=0; i0<len0; i0++){if(typeof data3[i0] !== "string"){const err5 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/list/" + i0,schemaPath:"#/then/properties/schemes/additionalProperties/properties/list/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}}}else {const err6 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/schemes/additionalProperties/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}}}}else {const err7 = {instancePath,schemaPath:"#/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}var _valid0 = _errs5 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs16 = errors;if(data && typeof data == "object" && !Array.isArray(data)){for(const key1 in data){let data5 = data[key1];if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){if(typeof data5[i1] !== "string"){const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i1,schemaPath:"#/else/additionalProperties/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}else {const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/additionalProperties/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}}else {const err10 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}var _valid0 = _errs16 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err11 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}validate31.errors = vErrors;return errors === 0;}const schema13 = {"if":{"anyOf":[{"type":"object","required":["apiKeySecurityScheme"]},{"type":"object","required":["httpAuthSecurityScheme"]},{"type":"object","required":["oauth2SecurityScheme"]},{"type":"object","required":["openIdConnectSecurityScheme"]},{"type":"object","required":["mtlsSecurityScheme"]}]},"then":{"type":"object","properties":{"apiKeySecurityScheme":{"type":["object","null"],"properties":{"description":{"type":["string","null"]},"location":{"enum":["header","query","cookie"]},"name":{"type":"string"}},"required":["location","name"]},"httpAuthSecurityScheme":{"type":["object","null"],"properties":{"description":{"type":["string","null"]},"scheme":{"type":"string"},"bearerFormat":{"type":["string","null"]}},"required":["scheme"]},"oauth2SecurityScheme":{"type":["object","null"],"properties":{"description":{"type":["string","null"]},"flows":{"type":"object","properties":{"authorizationCode":{"type":["object","null"],"properties":{"authorizationUrl":{"type":"string"},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":["object","null"],"additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["authorizationUrl","tokenUrl"]},"clientCredentials":{"type":["object","null"],"properties":{"authorizationUrl":{"type":["string","null"]},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":["object","null"],"additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["tokenUrl"]},"deviceCode":{"type":["object","null"],"properties":{"authorizationUrl":{"type":["string","null"]},"deviceAuthorizationUrl":{"type":"string"},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":["object","null"],"additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["deviceAuthorizationUrl","tokenUrl"]},"implicit":{"type":["object","null"],"properties":{"authorizationUrl":{"type":"string"},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":["string","null"]},"refreshUrl":{"type":["string","null"]},"scopes":{"type":["object","null"],"additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["authorizationUrl"]},"password":{"type":["object","null"],"properties":{"authorizationUrl":{"type":["string","null"]},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":["object","null"],"additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["tokenUrl"]}},"required":[]},"oauth2MetadataUrl":{"type":["string","null"]}},"required":["flows"]},"openIdConnectSecurityScheme":{"type":["object","null"],"properties":{"description":{"type":["string","null"]},"openIdConnectUrl":{"type":"string"}},"required":["openIdConnectUrl"]},"mtlsSecurityScheme":{"type":["object","null"],"properties":{"description":{"type":["string","null"]}},"required":[]}},"required":[]},"else":{"type":"object","properties":{"type":{"enum":["apiKey","http","oauth2","openIdConnect","mutualTLS"]}},"required":["type"],"allOf":[{"if":{"type":"object","properties":{"type":{"const":"apiKey"}},"required":["type"]},"then":{"type":"object","properties":{"description":{"type":["string","null"]},"in":{"enum":["header","query","cookie"]},"name":{"type":"string"}},"required":["in","name"]}},{"if":{"type":"object","properties":{"type":{"const":"http"}},"required":["type"]},"then":{"type":"object","properties":{"description":{"type":["string","null"]},"scheme":{"type":"string"},"bearerFormat":{"type":["string","null"]}},"required":["scheme"]}},{"if":{"type":"object","properties":{"type":{"const":"oauth2"}},"required":["type"]},"then":{"type":"object","properties":{"description":{"type":["string","null"]},"flows":{"type":"object","properties":{"authorizationCode":{"type":["object","null"],"properties":{"authorizationUrl":{"type":"string"},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":"object","additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["authorizationUrl","tokenUrl","scopes"]},"clientCredentials":{"type":["object","null"],"properties":{"authorizationUrl":{"type":["string","null"]},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":"object","additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["tokenUrl","scopes"]},"deviceCode":{"type":["object","null"],"properties":{"authorizationUrl":{"type":["string","null"]},"deviceAuthorizationUrl":{"type":"string"},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":"object","additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["deviceAuthorizationUrl","tokenUrl","scopes"]},"implicit":{"type":["object","null"],"properties":{"authorizationUrl":{"type":"string"},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":["string","null"]},"refreshUrl":{"type":["string","null"]},"scopes":{"type":"object","additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["authorizationUrl","scopes"]},"password":{"type":["object","null"],"properties":{"authorizationUrl":{"type":["string","null"]},"deviceAuthorizationUrl":{"type":["string","null"]},"tokenUrl":{"type":"string"},"refreshUrl":{"type":["string","null"]},"scopes":{"type":"object","additionalProperties":{"type":"string"}},"pkceRequired":{"type":["boolean","null"]}},"required":["tokenUrl","scopes"]}},"required":[]},"oauth2MetadataUrl":{"type":["string","null"]}},"required":["flows"]}},{"if":{"type":"object","properties":{"type":{"const":"openIdConnect"}},"required":["type"]},"then":{"type":"object","properties":{"description":{"type":["string","null"]},"openIdConnectUrl":{"type":"string"}},"required":["openIdConnectUrl"]}},{"if":{"type":"object","properties":{"type":{"const":"mutualTLS"}},"required":["type"]},"then":{"type":"object","properties":{"description":{"type":["string","null"]}},"required":[]}}]}};function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;const _errs2 = errors;let valid1 = false;const _errs3 = errors;if(errors === _errs3){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.apiKeySecurityScheme === undefined) && (missing0 = "apiKeySecurityScheme")){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}else {const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}var _valid1 = _errs3 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs5 = errors;if(errors === _errs5){if(data && typeof data == "object" && !Array.isArray(data)){let missing1;if((data.httpAuthSecurityScheme === undefined) && (missing1 = "httpAuthSecurityScheme")){const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}else {const err3 = {};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}var _valid1 = _errs5 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs7 = errors;if(errors === _errs7){if(data && typeof data == "object" && !Array.isArray(data)){let missing2;if((data.oauth2SecurityScheme === undefined) && (missing2 = "oauth2SecurityScheme")){const err4 = {};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}var _valid1 = _errs7 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs9 = errors;if(errors === _errs9){if(data && typeof data == "object" && !Array.isArray(data)){let missing3;if((data.openIdConnectSecurityScheme === undefined) && (missing3 = "openIdConnectSecurityScheme")){const err6 = {};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}else {const err7 = {};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}var _valid1 = _errs9 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs11 = errors;if(errors === _errs11){if(data && typeof data == "object" && !Array.isArray(data)){let missing4;if((data.mtlsSecurityScheme === undefined) && (missing4 = "mtlsSecurityScheme")){const err8 = {};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}else {const err9 = {};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}var _valid1 = _errs11 === errors;valid1 = valid1 || _valid1;}}}}if(!valid1){const err10 = {};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}else {errors = _errs2;if(vErrors !== null){if(_errs2){vErrors.length = _errs2;}else {vErrors = null;}}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs13 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.apiKeySecurityScheme !== undefined){let data0 = data.apiKeySecurityScheme;if((!(data0 && typeof data0 == "object" && !Array.isArray(data0))) && (data0 !== null)){const err11 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.apiKeySecurityScheme.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data0 && typeof data0 == "object" && !Array.isArray(data0)){if(data0.location === undefined){const err12 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/required",keyword:"required",params:{missingProperty: "location"}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data0.name === undefined){const err13 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data0.description !== undefined){let data1 = data0.description;if((typeof data1 !== "string") && (data1 !== null)){const err14 = {instancePath:instancePath+"/apiKeySecurityScheme/description",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.apiKeySecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data0.location !== undefined){let data2 = data0.location;if(!(((data2 === "header") || (data2 === "query")) || (data2 === "cookie"))){const err15 = {instancePath:instancePath+"/apiKeySecurityScheme/location",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/location/enum",keyword:"enum",params:{allowedValues: schema13.then.properties.apiKeySecurityScheme.properties.location.enum}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data0.name !== undefined){if(typeof data0.name !== "string"){const err16 = {instancePath:instancePath+"/apiKeySecurityScheme/name",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}}}if(data.httpAuthSecurityScheme !== undefined){let data4 = data.httpAuthSecurityScheme;if((!(data4 && typeof data4 == "object" && !Array.isArray(data4))) && (data4 !== null)){const err17 = {instancePath:instancePath+"/httpAuthSecurityScheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.type}};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.scheme === undefined){const err18 = {instancePath:instancePath+"/httpAuthSecurityScheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/required",keyword:"required",params:{missingProperty: "scheme"}};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data4.description !== undefined){let data5 = data4.description;if((typeof data5 !== "string") && (data5 !== null)){const err19 = {instancePath:instancePath+"/httpAuthSecurityScheme/description",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}if(data4.scheme !== undefined){if(typeof data4.scheme !== "string"){const err20 = {instancePath:instancePath+"/httpAuthSecurityScheme/scheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/scheme/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data4.bearerFormat !== undefined){let data7 = data4.bearerFormat;if((typeof data7 !== "string") && (data7 !== null)){const err21 = {instancePath:instancePath+"/httpAuthSecurityScheme/bearerFormat",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/bearerFormat/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.properties.bearerFormat.type}};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}}}if(data.oauth2SecurityScheme !== undefined){let data8 = data.oauth2SecurityScheme;if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){const err22 = {instancePath:instancePath+"/oauth2SecurityScheme",schemaPath:"#/then/properties/oauth2SecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.type}};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.flows === undefined){const err23 = {instancePath:instancePath+"/oauth2SecurityScheme",schemaPath:"#/then/properties/oauth2SecurityScheme/required",keyword:"required",params:{missingProperty: "flows"}};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}if(data8.description !== undefined){let data9 = data8.description;if((typeof data9 !== "string") && (data9 !== null)){const err24 = {instancePath:instancePath+"/oauth2SecurityScheme/description",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data8.flows !== undefined){let data10 = data8.flows;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.authorizationCode !== undefined){let data11 = data10.authorizationCode;if((!(data11 && typeof data11 == "object" && !Array.isArray(data11))) && (data11 !== null)){const err25 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.type}};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.authorizationUrl === undefined){const err26 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(data11.tokenUrl === undefined){const err27 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(data11.authorizationUrl !== undefined){if(typeof data11.authorizationUrl !== "string"){const err28 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data11.deviceAuthorizationUrl !== undefined){let data13 = data11.deviceAuthorizationUrl;if((typeof data13 !== "string") && (data13 !== null)){const err29 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}if(data11.tokenUrl !== undefined){if(typeof data11.tokenUrl !== "string"){const err30 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data11.refreshUrl !== undefined){let data15 = data11.refreshUrl;if((typeof data15 !== "string") && (data15 !== null)){const err31 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}if(data11.scopes !== undefined){let data16 = data11.scopes;if((!(data16 && typeof data16 == "object" && !Array.isArray(data16))) && (data16 !== null)){const err32 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.scopes.type}};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}if(data16 && typeof data16 == "object" && !Array.isArray(data16)){for(const key0 in data16){if(typeof data16[key0] !== "string"){const err33 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/scopes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}}}if(data11.pkceRequired !== undefined){let data18 = data11.pkceRequired;if((typeof data18 !== "boolean") && (data18 !== null)){const err34 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}}}if(data10.clientCredentials !== undefined){let data19 = data10.clientCredentials;if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (data19 !== null)){const err35 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.type}};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.tokenUrl === undefined){const err36 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}if(data19.authorizationUrl !== undefined){let data20 = data19.authorizationUrl;if((typeof data20 !== "string") && (data20 !== null)){const err37 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}if(data19.deviceAuthorizationUrl !== undefined){let data21 = data19.deviceAuthorizationUrl;if((typeof data21 !== "string") && (data21 !== null)){const err38 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}if(data19.tokenUrl !== undefined){if(typeof data19.tokenUrl !== "string"){const err39 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}if(data19.refreshUrl !== undefined){let data23 = data19.refreshUrl;if((typeof data23 !== "string") && (data23 !== null)){const err40 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data19.scopes !== undefined){let data24 = data19.scopes;if((!(data24 && typeof data24 == "object" && !Array.isArray(data24))) && (data24 !== null)){const err41 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.scopes.type}};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}if(data24 && typeof data24 == "object" && !Array.isArray(data24)){for(const key1 in data24){if(typeof data24[key1] !== "string"){const err42 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}}}if(data19.pkceRequired !== undefined){let data26 = data19.pkceRequired;if((typeof data26 !== "boolean") && (data26 !== null)){const err43 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}}}}if(data10.deviceCode !== undefined){let data27 = data10.deviceCode;if((!(data27 && typeof data27 == "object" && !Array.isArray(data27))) && (data27 !== null)){const err44 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.type}};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}if(data27 && typeof data27 == "object" && !Array.isArray(data27)){if(data27.deviceAuthorizationUrl === undefined){const err45 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "deviceAuthorizationUrl"}};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}if(data27.tokenUrl === undefined){const err46 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}if(data27.authorizationUrl !== undefined){let data28 = data27.authorizationUrl;if((typeof data28 !== "string") && (data28 !== null)){const err47 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}if(data27.deviceAuthorizationUrl !== undefined){if(typeof data27.deviceAuthorizationUrl !== "string"){const err48 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data27.tokenUrl !== undefined){if(typeof data27.tokenUrl !== "string"){const err49 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}if(data27.refreshUrl !== undefined){let data31 = data27.refreshUrl;if((typeof data31 !== "string") && (data31 !== null)){const err50 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}if(data27.scopes !== undefined){let data32 = data27.scopes;if((!(data32 && typeof data32 == "object" && !Array.isArray(data32))) && (data32 !== null)){const err51 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.scopes.type}};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}if(data32 && typeof data32 == "object" && !Array.isArray(data32)){for(const key2 in data32){if(typeof data32[key2] !== "string"){const err52 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/scopes/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}}}if(data27.pkceRequired !== undefined){let data34 = data27.pkceRequired;if((typeof data34 !== "boolean") && (data34 !== null)){const err53 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}}}if(data10.implicit !== undefined){let data35 = data10.implicit;if((!(data35 && typeof data35 == "object" && !Array.isArray(data35))) && (data35 !== null)){const err54 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.type}};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}if(data35 && typeof data35 == "object" && !Array.isArray(data35)){if(data35.authorizationUrl === undefined){const err55 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}if(data35.authorizationUrl !== undefined){if(typeof data35.authorizationUrl !== "string"){const err56 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}if(data35.deviceAuthorizationUrl !== undefined){let data37 = data35.deviceAuthorizationUrl;if((typeof data37 !== "string") && (data37 !== null)){const err57 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}}if(data35.tokenUrl !== undefined){let data38 = data35.tokenUrl;if((typeof data38 !== "string") && (data38 !== null)){const err58 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/tokenUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.tokenUrl.type}};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}}if(data35.refreshUrl !== undefined){let data39 = data35.refreshUrl;if((typeof data39 !== "string") && (data39 !== null)){const err59 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}if(data35.scopes !== undefined){let data40 = data35.scopes;if((!(data40 && typeof data40 == "object" && !Array.isArray(data40))) && (data40 !== null)){const err60 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.scopes.type}};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}if(data40 && typeof data40 == "object" && !Array.isArray(data40)){for(const key3 in data40){if(typeof data40[key3] !== "string"){const err61 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/scopes/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}}}if(data35.pkceRequired !== undefined){let data42 = data35.pkceRequired;if((typeof data42 !== "boolean") && (data42 !== null)){const err62 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}}}}if(data10.password !== undefined){let data43 = data10.password;if((!(data43 && typeof data43 == "object" && !Array.isArray(data43))) && (data43 !== null)){const err63 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.type}};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}if(data43 && typeof data43 == "object" && !Array.isArray(data43)){if(data43.tokenUrl === undefined){const err64 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}if(data43.authorizationUrl !== undefined){let data44 = data43.authorizationUrl;if((typeof data44 !== "string") && (data44 !== null)){const err65 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}}if(data43.deviceAuthorizationUrl !== undefined){let data45 = data43.deviceAuthorizationUrl;if((typeof data45 !== "string") && (data45 !== null)){const err66 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}if(data43.tokenUrl !== undefined){if(typeof data43.tokenUrl !== "string"){const err67 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}}if(data43.refreshUrl !== undefined){let data47 = data43.refreshUrl;if((typeof data47 !== "string") && (data47 !== null)){const err68 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;}}if(data43.scopes !== undefined){let data48 = data43.scopes;if((!(data48 && typeof data48 == "object" && !Array.isArray(data48))) && (data48 !== null)){const err69 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.scopes.type}};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;}if(data48 && typeof data48 == "object" && !Array.isArray(data48)){for(const key4 in data48){if(typeof data48[key4] !== "string"){const err70 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/scopes/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;}}}}if(data43.pkceRequired !== undefined){let data50 = data43.pkceRequired;if((typeof data50 !== "boolean") && (data50 !== null)){const err71 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;}}}}}else {const err72 = {instancePath:instancePath+"/oauth2SecurityScheme/flows",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;}}if(data8.oauth2MetadataUrl !== undefined){let data51 = data8.oauth2MetadataUrl;if((typeof data51 !== "string") && (data51 !== null)){const err73 = {instancePath:instancePath+"/oauth2SecurityScheme/oauth2MetadataUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/oauth2MetadataUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.oauth2MetadataUrl.type}};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;}}}}if(data.openIdConnectSecurityScheme !== undefined){let data52 = data.openIdConnectSecurityScheme;if((!(data52 && typeof data52 == "object" && !Array.isArray(data52))) && (data52 !== null)){const err74 = {instancePath:instancePath+"/openIdConnectSecurityScheme",schemaPath:"#/then/properties/openIdConnectSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.openIdConnectSecurityScheme.type}};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;}if(data52 && typeof data52 == "object" && !Array.isArray(data52)){if(data52.openIdConnectUrl === undefined){const err75 = {instancePath:instancePath+"/openIdConnectSecurityScheme",schemaPath:"#/then/properties/openIdConnectSecurityScheme/required",keyword:"required",params:{missingProperty: "openIdConnectUrl"}};if(vErrors === null){vErrors = [err75];}else {vErrors.push(err75);}errors++;}if(data52.description !== undefined){let data53 = data52.description;if((typeof data53 !== "string") && (data53 !== null)){const err76 = {instancePath:instancePath+"/openIdConnectSecurityScheme/description",schemaPath:"#/then/properties/openIdConnectSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.openIdConnectSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err76];}else {vErrors.push(err76);}errors++;}}if(data52.openIdConnectUrl !== undefined){if(typeof data52.openIdConnectUrl !== "string"){const err77 = {instancePath:instancePath+"/openIdConnectSecurityScheme/openIdConnectUrl",schemaPath:"#/then/properties/openIdConnectSecurityScheme/properties/openIdConnectUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err77];}else {vErrors.push(err77);}errors++;}}}}if(data.mtlsSecurityScheme !== undefined){let data55 = data.mtlsSecurityScheme;if((!(data55 && typeof data55 == "object" && !Array.isArray(data55))) && (data55 !== null)){const err78 = {instancePath:instancePath+"/mtlsSecurityScheme",schemaPath:"#/then/properties/mtlsSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.mtlsSecurityScheme.type}};if(vErrors === null){vErrors = [err78];}else {vErrors.push(err78);}errors++;}if(data55 && typeof data55 == "object" && !Array.isArray(data55)){if(data55.description !== undefined){let data56 = data55.description;if((typeof data56 !== "string") && (data56 !== null)){const err79 = {instancePath:instancePath+"/mtlsSecurityScheme/description",schemaPath:"#/then/properties/mtlsSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.mtlsSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err79];}else {vErrors.push(err79);}errors++;}}}}}else {const err80 = {instancePath,schemaPath:"#/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err80];}else {vErrors.push(err80);}errors++;}var _valid0 = _errs13 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs133 = errors;const _errs136 = errors;let valid20 = true;const _errs137 = errors;if(errors === _errs137){if(data && typeof data == "object" && !Array.isArray(data)){let missing5;if((data.type === undefined) && (missing5 = "type")){const err81 = {};if(vErrors === null){vErrors = [err81];}else {vErrors.push(err81);}errors++;}else {if(data.type !== undefined){if("apiKey" !== data.type){const err82 = {};if(vErrors === null){vErrors = [err82];}else {vErrors.push(err82);}errors++;}}}}else {const err83 = {};if(vErrors === null){vErrors = [err83];}else {vErrors.push(err83);}errors++;}}var _valid2 = _errs137 === errors;errors = _errs136;if(vErrors !== null){if(_errs136){vErrors.length = _errs136;}else {vErrors = null;}}if(_valid2){const _errs140 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.in === undefined){const err84 = {instancePath,schemaPath:"#/else/allOf/0/then/required",keyword:"required",params:{missingProperty: "in"}};if(vErrors === null){vErrors = [err84];}else {vErrors.push(err84);}errors++;}if(data.name === undefined){const err85 = {instancePath,schemaPath:"#/else/allOf/0/then/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err85];}else {vErrors.push(err85);}errors++;}if(data.description !== undefined){let data58 = data.description;if((typeof data58 !== "string") && (data58 !== null)){const err86 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/0/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[0].then.properties.description.type}};if(vErrors === null){vErrors = [err86];}else {vErrors.push(err86);}errors++;}}if(data.in !== undefined){let data59 = data.in;if(!(((data59 === "header") || (data59 === "query")) || (data59 === "cookie"))){const err87 = {instancePath:instancePath+"/in",schemaPath:"#/else/allOf/0/then/properties/in/enum",keyword:"enum",params:{allowedValues: schema13.else.allOf[0].then.properties.in.enum}};if(vErrors === null){vErrors = [err87];}else {vErrors.push(err87);}errors++;}}if(data.name !== undefined){if(typeof data.name !== "string"){const err88 = {instancePath:instancePath+"/name",schemaPath:"#/else/allOf/0/then/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err88];}else {vErrors.push(err88);}errors++;}}}else {const err89 = {instancePath,schemaPath:"#/else/allOf/0/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err89];}else {vErrors.push(err89);}errors++;}var _valid2 = _errs140 === errors;valid20 = _valid2;}if(!valid20){const err90 = {instancePath,schemaPath:"#/else/allOf/0/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err90];}else {vErrors.push(err90);}errors++;}const _errs148 = errors;let valid23 = true;const _errs149 = errors;if(errors === _errs149){if(data && typeof data == "object" && !Array.isArray(data)){let missing6;if((data.type === undefined) && (missing6 = "type")){const err91 = {};if(vErrors === null){vErrors = [err91];}else {vErrors.push(err91);}errors++;}else {if(data.type !== undefined){if("http" !== data.type){const err92 = {};if(vErrors === null){vErrors = [err92];}else {vErrors.push(err92);}errors++;}}}}else {const err93 = {};if(vErrors === null){vErrors = [err93];}else {vErrors.push(err93);}errors++;}}var _valid3 = _errs149 === errors;errors = _errs148;if(vErrors !== null){if(_errs148){vErrors.length = _errs148;}else {vErrors = null;}}if(_valid3){const _errs152 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.scheme === undefined){const err94 = {instancePath,schemaPath:"#/else/allOf/1/then/required",keyword:"required",params:{missingProperty: "scheme"}};if(vErrors === null){vErrors = [err94];}else {vErrors.push(err94);}errors++;}if(data.description !== undefined){let data62 = data.description;if((typeof data62 !== "string") && (data62 !== null)){const err95 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/1/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[1].then.properties.description.type}};if(vErrors === null){vErrors = [err95];}else {vErrors.push(err95);}errors++;}}if(data.scheme !== undefined){if(typeof data.scheme !== "string"){const err96 = {instancePath:instancePath+"/scheme",schemaPath:"#/else/allOf/1/then/properties/scheme/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err96];}else {vErrors.push(err96);}errors++;}}if(data.bearerFormat !== undefined){let data64 = data.bearerFormat;if((typeof data64 !== "string") && (data64 !== null)){const err97 = {instancePath:instancePath+"/bearerFormat",schemaPath:"#/else/allOf/1/then/properties/bearerFormat/type",keyword:"type",params:{type: schema13.else.allOf[1].then.properties.bearerFormat.type}};if(vErrors === null){vErrors = [err97];}else {vErrors.push(err97);}errors++;}}}else {const err98 = {instancePath,schemaPath:"#/else/allOf/1/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err98];}else {vErrors.push(err98);}errors++;}var _valid3 = _errs152 === errors;valid23 = _valid3;}if(!valid23){const err99 = {instancePath,schemaPath:"#/else/allOf/1/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err99];}else {vErrors.push(err99);}errors++;}const _errs161 = errors;let valid26 = true;const _errs162 = errors;if(errors === _errs162){if(data && typeof data == "object" && !Array.isArray(data)){let missing7;if((data.type === undefined) && (missing7 = "type")){const err100 = {};if(vErrors === null){vErrors = [err100];}else {vErrors.push(err100);}errors++;}else {if(data.type !== undefined){if("oauth2" !== data.type){const err101 = {};if(vErrors === null){vErrors = [err101];}else {vErrors.push(err101);}errors++;}}}}else {const err102 = {};if(vErrors === null){vErrors = [err102];}else {vErrors.push(err102);}errors++;}}var _valid4 = _errs162 === errors;errors = _errs161;if(vErrors !== null){if(_errs161){vErrors.length = _errs161;}else {vErrors = null;}}if(_valid4){const _errs165 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.flows === undefined){const err103 = {instancePath,schemaPath:"#/else/allOf/2/then/required",keyword:"required",params:{missingProperty: "flows"}};if(vErrors === null){vErrors = [err103];}else {vErrors.push(err103);}errors++;}if(data.description !== undefined){let data66 = data.description;if((typeof data66 !== "string") && (data66 !== null)){const err104 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/2/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.description.type}};if(vErrors === null){vErrors = [err104];}else {vErrors.push(err104);}errors++;}}if(data.flows !== undefined){let data67 = data.flows;if(data67 && typeof data67 == "object" && !Array.isArray(data67)){if(data67.authorizationCode !== undefined){let data68 = data67.authorizationCode;if((!(data68 && typeof data68 == "object" && !Array.isArray(data68))) && (data68 !== null)){const err105 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.type}};if(vErrors === null){vErrors = [err105];}else {vErrors.push(err105);}errors++;}if(data68 && typeof data68 == "object" && !Array.isArray(data68)){if(data68.authorizationUrl === undefined){const err106 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err106];}else {vErrors.push(err106);}errors++;}if(data68.tokenUrl === undefined){const err107 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err107];}else {vErrors.push(err107);}errors++;}if(data68.scopes === undefined){const err108 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err108];}else {vErrors.push(err108);}errors++;}if(data68.authorizationUrl !== undefined){if(typeof data68.authorizationUrl !== "string"){const err109 = {instancePath:instancePath+"/flows/authorizationCode/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err109];}else {vErrors.push(err109);}errors++;}}if(data68.deviceAuthorizationUrl !== undefined){let data70 = data68.deviceAuthorizationUrl;if((typeof data70 !== "string") && (data70 !== null)){const err110 = {instancePath:instancePath+"/flows/authorizationCode/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err110];}else {vErrors.push(err110);}errors++;}}if(data68.tokenUrl !== undefined){if(typeof data68.tokenUrl !== "string"){const err111 = {instancePath:instancePath+"/flows/authorizationCode/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err111];}else {vErrors.push(err111);}errors++;}}if(data68.refreshUrl !== undefined){let data72 = data68.refreshUrl;if((typeof data72 !== "string") && (data72 !== null)){const err112 = {instancePath:instancePath+"/flows/authorizationCode/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err112];}else {vErrors.push(err112);}errors++;}}if(data68.scopes !== undefined){let data73 = data68.scopes;if(data73 && typeof data73 == "object" && !Array.isArray(data73)){for(const key5 in data73){if(typeof data73[key5] !== "string"){const err113 = {instancePath:instancePath+"/flows/authorizationCode/scopes/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err113];}else {vErrors.push(err113);}errors++;}}}else {const err114 = {instancePath:instancePath+"/flows/authorizationCode/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err114];}else {vErrors.push(err114);}errors++;}}if(data68.pkceRequired !== undefined){let data75 = data68.pkceRequired;if((typeof data75 !== "boolean") && (data75 !== null)){const err115 = {instancePath:instancePath+"/flows/authorizationCode/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err115];}else {vErrors.push(err115);}errors++;}}}}if(data67.clientCredentials !== undefined){let data76 = data67.clientCredentials;if((!(data76 && typeof data76 == "object" && !Array.isArray(data76))) && (data76 !== null)){const err116 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.type}};if(vErrors === null){vErrors = [err116];}else {vErrors.push(err116);}errors++;}if(data76 && typeof data76 == "object" && !Array.isArray(data76)){if(data76.tokenUrl === undefined){const err117 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err117];}else {vErrors.push(err117);}errors++;}if(data76.scopes === undefined){const err118 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err118];}else {vErrors.push(err118);}errors++;}if(data76.authorizationUrl !== undefined){let data77 = data76.authorizationUrl;if((typeof data77 !== "string") && (data77 !== null)){const err119 = {instancePath:instancePath+"/flows/clientCredentials/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err119];}else {vErrors.push(err119);}errors++;}}if(data76.deviceAuthorizationUrl !== undefined){let data78 = data76.deviceAuthorizationUrl;if((typeof data78 !== "string") && (data78 !== null)){const err120 = {instancePath:instancePath+"/flows/clientCredentials/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err120];}else {vErrors.push(err120);}errors++;}}if(data76.tokenUrl !== undefined){if(typeof data76.tokenUrl !== "string"){const err121 = {instancePath:instancePath+"/flows/clientCredentials/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err121];}else {vErrors.push(err121);}errors++;}}if(data76.refreshUrl !== undefined){let data80 = data76.refreshUrl;if((typeof data80 !== "string") && (data80 !== null)){const err122 = {instancePath:instancePath+"/flows/clientCredentials/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err122];}else {vErrors.push(err122);}errors++;}}if(data76.scopes !== undefined){let data81 = data76.scopes;if(data81 && typeof data81 == "object" && !Array.isArray(data81)){for(const key6 in data81){if(typeof data81[key6] !== "string"){const err123 = {instancePath:instancePath+"/flows/clientCredentials/scopes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err123];}else {vErrors.push(err123);}errors++;}}}else {const err124 = {instancePath:instancePath+"/flows/clientCredentials/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err124];}else {vErrors.push(err124);}errors++;}}if(data76.pkceRequired !== undefined){let data83 = data76.pkceRequired;if((typeof data83 !== "boolean") && (data83 !== null)){const err125 = {instancePath:instancePath+"/flows/clientCredentials/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err125];}else {vErrors.push(err125);}errors++;}}}}if(data67.deviceCode !== undefined){let data84 = data67.deviceCode;if((!(data84 && typeof data84 == "object" && !Array.isArray(data84))) && (data84 !== null)){const err126 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.type}};if(vErrors === null){vErrors = [err126];}else {vErrors.push(err126);}errors++;}if(data84 && typeof data84 == "object" && !Array.isArray(data84)){if(data84.deviceAuthorizationUrl === undefined){const err127 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "deviceAuthorizationUrl"}};if(vErrors === null){vErrors = [err127];}else {vErrors.push(err127);}errors++;}if(data84.tokenUrl === undefined){const err128 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err128];}else {vErrors.push(err128);}errors++;}if(data84.scopes === undefined){const err129 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err129];}else {vErrors.push(err129);}errors++;}if(data84.authorizationUrl !== undefined){let data85 = data84.authorizationUrl;if((typeof data85 !== "string") && (data85 !== null)){const err130 = {instancePath:instancePath+"/flows/deviceCode/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err130];}else {vErrors.push(err130);}errors++;}}if(data84.deviceAuthorizationUrl !== undefined){if(typeof data84.deviceAuthorizationUrl !== "string"){const err131 = {instancePath:instancePath+"/flows/deviceCode/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err131];}else {vErrors.push(err131);}errors++;}}if(data84.tokenUrl !== undefined){if(typeof data84.tokenUrl !== "string"){const err132 = {instancePath:instancePath+"/flows/deviceCode/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err132];}else {vErrors.push(err132);}errors++;}}if(data84.refreshUrl !== undefined){let data88 = data84.refreshUrl;if((typeof data88 !== "string") && (data88 !== null)){const err133 = {instancePath:instancePath+"/flows/deviceCode/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err133];}else {vErrors.push(err133);}errors++;}}if(data84.scopes !== undefined){let data89 = data84.scopes;if(data89 && typeof data89 == "object" && !Array.isArray(data89)){for(const key7 in data89){if(typeof data89[key7] !== "string"){const err134 = {instancePath:instancePath+"/flows/deviceCode/scopes/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err134];}else {vErrors.push(err134);}errors++;}}}else {const err135 = {instancePath:instancePath+"/flows/deviceCode/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err135];}else {vErrors.push(err135);}errors++;}}if(data84.pkceRequired !== undefined){let data91 = data84.pkceRequired;if((typeof data91 !== "boolean") && (data91 !== null)){const err136 = {instancePath:instancePath+"/flows/deviceCode/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err136];}else {vErrors.push(err136);}errors++;}}}}if(data67.implicit !== undefined){let data92 = data67.implicit;if((!(data92 && typeof data92 == "object" && !Array.isArray(data92))) && (data92 !== null)){const err137 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.type}};if(vErrors === null){vErrors = [err137];}else {vErrors.push(err137);}errors++;}if(data92 && typeof data92 == "object" && !Array.isArray(data92)){if(data92.authorizationUrl === undefined){const err138 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err138];}else {vErrors.push(err138);}errors++;}if(data92.scopes === undefined){const err139 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err139];}else {vErrors.push(err139);}errors++;}if(data92.authorizationUrl !== undefined){if(typeof data92.authorizationUrl !== "string"){const err140 = {instancePath:instancePath+"/flows/implicit/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err140];}else {vErrors.push(err140);}errors++;}}if(data92.deviceAuthorizationUrl !== undefined){let data94 = data92.deviceAuthorizationUrl;if((typeof data94 !== "string") && (data94 !== null)){const err141 = {instancePath:instancePath+"/flows/implicit/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err141];}else {vErrors.push(err141);}errors++;}}if(data92.tokenUrl !== undefined){let data95 = data92.tokenUrl;if((typeof data95 !== "string") && (data95 !== null)){const err142 = {instancePath:instancePath+"/flows/implicit/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/tokenUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.tokenUrl.type}};if(vErrors === null){vErrors = [err142];}else {vErrors.push(err142);}errors++;}}if(data92.refreshUrl !== undefined){let data96 = data92.refreshUrl;if((typeof data96 !== "string") && (data96 !== null)){const err143 = {instancePath:instancePath+"/flows/implicit/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err143];}else {vErrors.push(err143);}errors++;}}if(data92.scopes !== undefined){let data97 = data92.scopes;if(data97 && typeof data97 == "object" && !Array.isArray(data97)){for(const key8 in data97){if(typeof data97[key8] !== "string"){const err144 = {instancePath:instancePath+"/flows/implicit/scopes/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err144];}else {vErrors.push(err144);}errors++;}}}else {const err145 = {instancePath:instancePath+"/flows/implicit/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err145];}else {vErrors.push(err145);}errors++;}}if(data92.pkceRequired !== undefined){let data99 = data92.pkceRequired;if((typeof data99 !== "boolean") && (data99 !== null)){const err146 = {instancePath:instancePath+"/flows/implicit/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err146];}else {vErrors.push(err146);}errors++;}}}}if(data67.password !== undefined){let data100 = data67.password;if((!(data100 && typeof data100 == "object" && !Array.isArray(data100))) && (data100 !== null)){const err147 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.type}};if(vErrors === null){vErrors = [err147];}else {vErrors.push(err147);}errors++;}if(data100 && typeof data100 == "object" && !Array.isArray(data100)){if(data100.tokenUrl === undefined){const err148 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err148];}else {vErrors.push(err148);}errors++;}if(data100.scopes === undefined){const err149 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err149];}else {vErrors.push(err149);}errors++;}if(data100.authorizationUrl !== undefined){let data101 = data100.authorizationUrl;if((typeof data101 !== "string") && (data101 !== null)){const err150 = {instancePath:instancePath+"/flows/password/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err150];}else {vErrors.push(err150);}errors++;}}if(data100.deviceAuthorizationUrl !== undefined){let data102 = data100.deviceAuthorizationUrl;if((typeof data102 !== "string") && (data102 !== null)){const err151 = {instancePath:instancePath+"/flows/password/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err151];}else {vErrors.push(err151);}errors++;}}if(data100.tokenUrl !== undefined){if(typeof data100.tokenUrl !== "string"){const err152 = {instancePath:instancePath+"/flows/password/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err152];}else {vErrors.push(err152);}errors++;}}if(data100.refreshUrl !== undefined){let data104 = data100.refreshUrl;if((typeof data104 !== "string") && (data104 !== null)){const err153 = {instancePath:instancePath+"/flows/password/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err153];}else {vErrors.push(err153);}errors++;}}if(data100.scopes !== undefined){let data105 = data100.scopes;if(data105 && typeof data105 == "object" && !Array.isArray(data105)){for(const key9 in data105){if(typeof data105[key9] !== "string"){const err154 = {instancePath:instancePath+"/flows/password/scopes/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err154];}else {vErrors.push(err154);}errors++;}}}else {const err155 = {instancePath:instancePath+"/flows/password/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err155];}else {vErrors.push(err155);}errors++;}}if(data100.pkceRequired !== undefined){let data107 = data100.pkceRequired;if((typeof data107 !== "boolean") && (data107 !== null)){const err156 = {instancePath:instancePath+"/flows/password/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err156];}else {vErrors.push(err156);}errors++;}}}}}else {const err157 = {instancePath:instancePath+"/flows",schemaPath:"#/else/allOf/2/then/properties/flows/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err157];}else {vErrors.push(err157);}errors++;}}if(data.oauth2MetadataUrl !== undefined){let data108 = data.oauth2MetadataUrl;if((typeof data108 !== "string") && (data108 !== null)){const err158 = {instancePath:instancePath+"/oauth2MetadataUrl",schemaPath:"#/else/allOf/2/then/properties/oauth2MetadataUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.oauth2MetadataUrl.type}};if(vErrors === null){vErrors = [err158];}else {vErrors.push(err158);}errors++;}}}else {const err159 = {instancePath,schemaPath:"#/else/allOf/2/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err159];}else {vErrors.push(err159);}errors++;}var _valid4 = _errs165 === errors;valid26 = _valid4;}if(!valid26){const err160 = {instancePath,schemaPath:"#/else/allOf/2/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err160];}else {vErrors.push(err160);}errors++;}const _errs259 = errors;let valid40 = true;const _errs260 = errors;if(errors === _errs260){if(data && typeof data == "object" && !Array.isArray(data)){let missing8;if((data.type === undefined) && (missing8 = "type")){const err161 = {};if(vErrors === null){vErrors = [err161];}else {vErrors.push(err161);}errors++;}else {if(data.type !== undefined){if("openIdConnect" !== data.type){const err162 = {};if(vErrors === null){vErrors = [err162];}else {vErrors.push(err162);}errors++;}}}}else {const err163 = {};if(vErrors === null){vErrors = [err163];}else {vErrors.push(err163);}errors++;}}var _valid5 = _errs260 === errors;errors = _errs259;if(vErrors !== null){if(_errs259){vErrors.length = _errs259;}else {vErrors = null;}}if(_valid5){const _errs263 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.openIdConnectUrl === undefined){const err164 = {instancePath,schemaPath:"#/else/allOf/3/then/required",keyword:"required",params:{missingProperty: "openIdConnectUrl"}};if(vErrors === null){vErrors = [err164];}else {vErrors.push(err164);}errors++;}if(data.description !== undefined){let data110 = data.description;if((typeof data110 !== "string") && (data110 !== null)){const err165 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/3/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[3].then.properties.description.type}};if(vErrors === null){vErrors = [err165];}else {vErrors.push(err165);}errors++;}}if(data.openIdConnectUrl !== undefined){if(typeof data.openIdConnectUrl !== "string"){const err166 = {instancePath:instancePath+"/openIdConnectUrl",schemaPath:"#/else/allOf/3/then/properties/openIdConnectUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err166];}else {vErrors.push(err166);}errors++;}}}else {const err167 = {instancePath,schemaPath:"#/else/allOf/3/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err167];}else {vErrors.push(err167);}errors++;}var _valid5 = _errs263 === errors;valid40 = _valid5;}if(!valid40){const err168 = {instancePath,schemaPath:"#/else/allOf/3/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err168];}else {vErrors.push(err168);}errors++;}const _errs270 = errors;let valid43 = true;const _errs271 = errors;if(errors === _errs271){if(data && typeof data == "object" && !Array.isArray(data)){let missing9;if((data.type === undefined) && (missing9 = "type")){const err169 = {};if(vErrors === null){vErrors = [err169];}else {vErrors.push(err169);}errors++;}else {if(data.type !== undefined){if("mutualTLS" !== data.type){const err170 = {};if(vErrors === null){vErrors = [err170];}else {vErrors.push(err170);}errors++;}}}}else {const err171 = {};if(vErrors === null){vErrors = [err171];}else {vErrors.push(err171);}errors++;}}var _valid6 = _errs271 === errors;errors = _errs270;if(vErrors !== null){if(_errs270){vErrors.length = _errs270;}else {vErrors = null;}}if(_valid6){const _errs274 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.description !== undefined){let data113 = data.description;if((typeof data113 !== "string") && (data113 !== null)){const err172 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/4/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[4].then.properties.description.type}};if(vErrors === null){vErrors = [err172];}else {vErrors.push(err172);}errors++;}}}else {const err173 = {instancePath,schemaPath:"#/else/allOf/4/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err173];}else {vErrors.push(err173);}errors++;}var _valid6 = _errs274 === errors;valid43 = _valid6;}if(!valid43){const err174 = {instancePath,schemaPath:"#/else/allOf/4/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err174];}else {vErrors.push(err174);}errors++;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.type === undefined){const err175 = {instancePath,schemaPath:"#/else/required",keyword:"required",params:{missingProperty: "type"}};if(vErrors === null){vErrors = [err175];}else {vErrors.push(err175);}errors++;}if(data.type !== undefined){let data114 = data.type;if(!(((((data114 === "apiKey") || (data114 === "http")) || (data114 === "oauth2")) || (data114 === "openIdConnect")) || (data114 === "mutualTLS"))){const err176 = {instancePath:instancePath+"/type",schemaPath:"#/else/properties/type/enum",keyword:"enum",params:{allowedValues: schema13.else.properties.type.enum}};if(vErrors === null){vErrors = [err176];}else {vErrors.push(err176);}errors++;}}}else {const err177 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err177];}else {vErrors.push(err177);}errors++;}var _valid0 = _errs133 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err178 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err178];}else {vErrors.push(err178);}errors++;}validate34.errors = vErrors;return errors === 0;}function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.description === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "description"}};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.version === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"}};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.capabilities === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "capabilities"}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.defaultInputModes === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "defaultInputModes"}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.defaultOutputModes === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "defaultOutputModes"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.skills === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "skills"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.url === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.name !== undefined){if(typeof data.name !== "string"){const err8 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.description !== undefined){if(typeof data.description !== "string"){const err9 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.version !== undefined){if(typeof data.version !== "string"){const err10 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.url !== undefined){if(typeof data.url !== "string"){const err11 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.documentationUrl !== undefined){let data4 = data.documentationUrl;if((typeof data4 !== "string") && (data4 !== null)){const err12 = {instancePath:instancePath+"/documentationUrl",schemaPath:"#/properties/documentationUrl/type",keyword:"type",params:{type: schema10.properties.documentationUrl.type}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.iconUrl !== undefined){let data5 = data.iconUrl;if((typeof data5 !== "string") && (data5 !== null)){const err13 = {instancePath:instancePath+"/iconUrl",schemaPath:"#/properties/iconUrl/type",keyword:"type",params:{type: schema10.properties.iconUrl.type}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.protocolVersion !== undefined){let data6 = data.protocolVersion;if((typeof data6 !== "string") && (data6 !== null)){const err14 = {instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type: schema10.properties.protocolVersion.type}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data.preferredTransport !== undefined){let data7 = data.preferredTransport;if((typeof data7 !== "string") && (data7 !== null)){const err15 = {instancePath:instancePath+"/preferredTransport",schemaPath:"#/properties/preferredTransport/type",keyword:"type",params:{type: schema10.properties.preferredTransport.type}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data.additionalInterfaces !== undefined){let data8 = data.additionalInterfaces;if((!(Array.isArray(data8))) && (data8 !== null)){const err16 = {instancePath:instancePath+"/additionalInterfaces",schemaPath:"#/properties/additionalInterfaces/type",keyword:"type",params:{type: schema10.properties.additionalInterfaces.type}};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(Array.isArray(data8)){const len0 = data8.length;for(let i0=0; i0<len0; i0++){let data9 = data8[i0];if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9.url === undefined){const err17 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data9.transport === undefined){const err18 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "transport"}};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data9.url !== undefined){if(typeof data9.url !== "string"){const err19 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/url",schemaPath:"#/properties/additionalInterfaces/items/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}if(data9.transport !== undefined){if(typeof data9.transport !== "string"){const err20 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/transport",schemaPath:"#/properties/additionalInterfaces/items/properties/transport/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}}else {const err21 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}}}if(data.capabilities !== undefined){if(!(validate28(data.capabilities, {instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"capabilities",rootData}))){vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);errors = vErrors.length;}}if(data.defaultInputModes !== undefined){let data13 = data.defaultInputModes;if(Array.isArray(data13)){const len1 = data13.length;for(let i1=0; i1<len1; i1++){if(typeof data13[i1] !== "string"){const err22 = {instancePath:instancePath+"/defaultInputModes/" + i1,schemaPath:"#/properties/defaultInputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}}else {const err23 = {instancePath:instancePath+"/defaultInputModes",schemaPath:"#/properties/defaultInputModes/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}if(data.defaultOutputModes !== undefined){let data15 = data.defaultOutputModes;if(Array.isArray(data15)){const len2 = data15.length;for(let i2=0; i2<len2; i2++){if(typeof data15[i2] !== "string"){const err24 = {instancePath:instancePath+"/defaultOutputModes/" + i2,schemaPath:"#/properties/defaultOutputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}}else {const err25 = {instancePath:instancePath+"/defaultOutputModes",schemaPath:"#/properties/defaultOutputModes/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data.supportsAuthenticatedExtendedCard !== undefined){let data17 = data.supportsAuthenticatedExtendedCard;if((typeof data17 !== "boolean") && (data17 !== null)){const err26 = {instancePath:instancePath+"/supportsAuthenticatedExtendedCard",schemaPath:"#/properties/supportsAuthenticatedExtendedCard/type",keyword:"type",params:{type: schema10.properties.supportsAuthenticatedExtendedCard.type}};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data.signatures !== undefined){let data18 = data.signatures;if((!(Array.isArray(data18))) && (data18 !== null)){const err27 = {instancePath:instancePath+"/signatures",schemaPath:"#/properties/signatures/type",keyword:"type",params:{type: schema10.properties.signatures.type}};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(Array.isArray(data18)){const len3 = data18.length;for(let i3=0; i3<len3; i3++){let data19 = data18[i3];if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.protected === undefined){const err28 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "protected"}};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}if(data19.signature === undefined){const err29 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "signature"}};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if(data19.protected !== undefined){if(typeof data19.protected !== "string"){const err30 = {instancePath:instancePath+"/signatures/" + i3+"/protected",schemaPath:"#/properties/signatures/items/properties/protected/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data19.signature !== undefined){if(typeof data19.signature !== "string"){const err31 = {instancePath:instancePath+"/signatures/" + i3+"/signature",schemaPath:"#/properties/signatures/items/properties/signature/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}if(data19.header !== undefined){let data22 = data19.header;if((!(data22 && typeof data22 == "object" && !Array.isArray(data22))) && (data22 !== null)){const err32 = {instancePath:instancePath+"/signatures/" + i3+"/header",schemaPath:"#/properties/signatures/items/properties/header/type",keyword:"type",params:{type: schema10.properties.signatures.items.properties.header.type}};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}}else {const err33 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}}}if(data.security !== undefined){let data23 = data.security;if((!(Array.isArray(data23))) && (data23 !== null)){const err34 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/type",keyword:"type",params:{type: schema10.properties.security.type}};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}if(Array.isArray(data23)){const len4 = data23.length;for(let i4=0; i4<len4; i4++){if(!(validate31(data23[i4], {instancePath:instancePath+"/security/" + i4,parentData:data23,parentDataProperty:i4,rootData}))){vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);errors = vErrors.length;}}}}if(data.securityRequirements !== undefined){let data25 = data.securityRequirements;if((!(Array.isArray(data25))) && (data25 !== null)){const err35 = {instancePath:instancePath+"/securityRequirements",schemaPath:"#/properties/securityRequirements/type",keyword:"type",params:{type: schema10.properties.securityRequirements.type}};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(Array.isArray(data25)){const len5 = data25.length;for(let i5=0; i5<len5; i5++){if(!(validate31(data25[i5], {instancePath:instancePath+"/securityRequirements/" + i5,parentData:data25,parentDataProperty:i5,rootData}))){vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);errors = vErrors.length;}}}}if(data.provider !== undefined){let data27 = data.provider;if((!(data27 && typeof data27 == "object" && !Array.isArray(data27))) && (data27 !== null)){const err36 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/type",keyword:"type",params:{type: schema10.properties.provider.type}};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}if(data27 && typeof data27 == "object" && !Array.isArray(data27)){if(data27.organization === undefined){const err37 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/required",keyword:"required",params:{missingProperty: "organization"}};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}if(data27.url === undefined){const err38 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}if(data27.organization !== undefined){if(typeof data27.organization !== "string"){const err39 = {instancePath:instancePath+"/provider/organization",schemaPath:"#/properties/provider/properties/organization/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}if(data27.url !== undefined){if(typeof data27.url !== "string"){const err40 = {instancePath:instancePath+"/provider/url",schemaPath:"#/properties/provider/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}}}if(data.securitySchemes !== undefined){let data30 = data.securitySchemes;if((!(data30 && typeof data30 == "object" && !Array.isArray(data30))) && (data30 !== null)){const err41 = {instancePath:instancePath+"/securitySchemes",schemaPath:"#/properties/securitySchemes/type",keyword:"type",params:{type: schema10.properties.securitySchemes.type}};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}if(data30 && typeof data30 == "object" && !Array.isArray(data30)){for(const key0 in data30){if(!(validate34(data30[key0], {instancePath:instancePath+"/securitySchemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data30,parentDataProperty:key0,rootData}))){vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);errors = vErrors.length;}}}}if(data.skills !== undefined){let data32 = data.skills;if(Array.isArray(data32)){const len6 = data32.length;for(let i6=0; i6<len6; i6++){let data33 = data32[i6];if(data33 && typeof data33 == "object" && !Array.isArray(data33)){if(data33.id === undefined){const err42 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "id"}};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}if(data33.name === undefined){const err43 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}if(data33.description === undefined){const err44 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "description"}};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}if(data33.tags === undefined){const err45 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "tags"}};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}if(data33.id !== undefined){if(typeof data33.id !== "string"){const err46 = {instancePath:instancePath+"/skills/" + i6+"/id",schemaPath:"#/properties/skills/items/properties/id/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}}if(data33.name !== undefined){if(typeof data33.name !== "string"){const err47 = {instancePath:instancePath+"/skills/" + i6+"/name",schemaPath:"#/properties/skills/items/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}if(data33.description !== undefined){if(typeof data33.description !== "string"){const err48 = {instancePath:instancePath+"/skills/" + i6+"/description",schemaPath:"#/properties/skills/items/properties/description/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data33.tags !== undefined){let data37 = data33.tags;if(Array.isArray(data37)){const len7 = data37.length;for(let i7=0; i7<len7; i7++){if(typeof data37[i7] !== "string"){const err49 = {instancePath:instancePath+"/skills/" + i6+"/tags/" + i7,schemaPath:"#/properties/skills/items/properties/tags/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}}else {const err50 = {instancePath:instancePath+"/skills/" + i6+"/tags",schemaPath:"#/properties/skills/items/properties/tags/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}if(data33.examples !== undefined){let data39 = data33.examples;if((!(Array.isArray(data39))) && (data39 !== null)){const err51 = {instancePath:instancePath+"/skills/" + i6+"/examples",schemaPath:"#/properties/skills/items/properties/examples/type",keyword:"type",params:{type: schema10.properties.skills.items.properties.examples.type}};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}if(Array.isArray(data39)){const len8 = data39.length;for(let i8=0; i8<len8; i8++){if(typeof data39[i8] !== "string"){const err52 = {instancePath:instancePath+"/skills/" + i6+"/examples/" + i8,schemaPath:"#/properties/skills/items/properties/examples/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}}}if(data33.inputModes !== undefined){let data41 = data33.inputModes;if((!(Array.isArray(data41))) && (data41 !== null)){const err53 = {instancePath:instancePath+"/skills/" + i6+"/inputModes",schemaPath:"#/properties/skills/items/properties/inputModes/type",keyword:"type",params:{type: schema10.properties.skills.items.properties.inputModes.type}};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}if(Array.isArray(data41)){const len9 = data41.length;for(let i9=0; i9<len9; i9++){if(typeof data41[i9] !== "string"){const err54 = {instancePath:instancePath+"/skills/" + i6+"/inputModes/" + i9,schemaPath:"#/properties/skills/items/properties/inputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}}}}if(data33.outputModes !== undefined){let data43 = data33.outputModes;if((!(Array.isArray(data43))) && (data43 !== null)){const err55 = {instancePath:instancePath+"/skills/" + i6+"/outputModes",schemaPath:"#/properties/skills/items/properties/outputModes/type",keyword:"type",params:{type: schema10.properties.skills.items.properties.outputModes.type}};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}if(Array.isArray(data43)){const len10 = data43.length;for(let i10=0; i10<len10; i10++){if(typeof data43[i10] !== "string"){const err56 = {instancePath:instancePath+"/skills/" + i6+"/outputModes/" + i10,schemaPath:"#/properties/skills/items/properties/outputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}}}if(data33.security !== undefined){let data45 = data33.security;if((!(Array.isArray(data45))) && (data45 !== null)){const err57 = {instancePath:instancePath+"/skills/" + i6+"/security",schemaPath:"#/properties/skills/items/properties/security/type",keyword:"type",params:{type: schema10.properties.skills.items.properties.security.type}};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}if(Array.isArray(data45)){const len11 = data45.length;for(let i11=0; i11<len11; i11++){if(!(validate31(data45[i11], {instancePath:instancePath+"/skills/" + i6+"/security/" + i11,parentData:data45,parentDataProperty:i11,rootData}))){vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);errors = vErrors.length;}}}}if(data33.securityRequirements !== undefined){let data47 = data33.securityRequirements;if((!(Array.isArray(data47))) && (data47 !== null)){const err58 = {instancePath:instancePath+"/skills/" + i6+"/securityRequirements",schemaPath:"#/properties/skills/items/properties/securityRequirements/type",keyword:"type",params:{type: schema10.properties.skills.items.properties.securityRequirements.type}};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}if(Array.isArray(data47)){const len12 = data47.length;for(let i12=0; i12<len12; i12++){if(!(validate31(data47[i12], {instancePath:instancePath+"/skills/" + i6+"/securityRequirements/" + i12,parentData:data47,parentDataProperty:i12,rootData}))){vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);errors = vErrors.length;}}}}}else {const err59 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}}else {const err60 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}}}else {const err61 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}validate27.errors = vErrors;return errors === 0;}const v03 = validate38;const schema14 = {"type":"object","properties":{"name":{"type":"string"},"description":{"type":"string"},"version":{"type":"string"},"url":{"type":"string"},"documentationUrl":{"type":["string","null"]},"iconUrl":{"type":["string","null"]},"protocolVersion":{"type":"string"},"preferredTransport":{"type":["string","null"]},"additionalInterfaces":{"type":["array","null"],"items":{"type":"object","properties":{"url":{"type":"string"},"transport":{"type":"string"}},"required":["url","transport"]}},"capabilities":{"$ref":"parts#/definitions/capabilities"},"defaultInputModes":{"type":"array","items":{"type":"string"}},"defaultOutputModes":{"type":"array","items":{"type":"string"}},"supportsAuthenticatedExtendedCard":{"type":["boolean","null"]},"signatures":{"type":["array","null"],"items":{"type":"object","properties":{"protected":{"type":"string"},"signature":{"type":"string"},"header":{"type":["object","null"]}},"required":["protected","signature"]}},"security":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"securityRequirements":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"provider":{"type":["object","null"],"properties":{"organization":{"type":"string"},"url":{"type":"string"}},"required":["organization","url"]},"securitySchemes":{"type":["object","null"],"additionalProperties":{"$ref":"parts#/definitions/scheme"}},"skills":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"name":{"type":"string"},"description":{"type":"string"},"tags":{"type":"array","items":{"type":"string"}},"examples":{"type":["array","null"],"items":{"type":"string"}},"inputModes":{"type":["array","null"],"items":{"type":"string"}},"outputModes":{"type":["array","null"],"items":{"type":"string"}},"security":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"securityRequirements":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}}},"required":["id","name","description","tags"]}}},"required":["name","description","version","capabilities","defaultInputModes","defaultOutputModes","skills","url","protocolVersion"]};function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(errors === _errs1){if(Array.isArray(data)){const _errs3 = errors;const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];const _errs4 = errors;if(!(data0 && typeof data0 == "object" && !Array.isArray(data0))){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}var valid1 = _errs4 === errors;if(valid1){break;}}if(!valid1){const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}else {errors = _errs3;if(vErrors !== null){if(_errs3){vErrors.length = _errs3;}else {vErrors = null;}}}}else {const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs6 = errors;if(!(validate24(data, {instancePath,parentData,parentDataProperty,rootData}))){vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);errors = vErrors.length;}var _valid0 = _errs6 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs7 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.streaming !== undefined){let data1 = data.streaming;if((typeof data1 !== "boolean") && (data1 !== null)){const err3 = {instancePath:instancePath+"/streaming",schemaPath:"#/else/properties/streaming/type",keyword:"type",params:{type: schema8.else.properties.streaming.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.pushNotifications !== undefined){let data2 = data.pushNotifications;if((typeof data2 !== "boolean") && (data2 !== null)){const err4 = {instancePath:instancePath+"/pushNotifications",schemaPath:"#/else/properties/pushNotifications/type",keyword:"type",params:{type: schema8.else.properties.pushNotifications.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.stateTransitionHistory !== undefined){let data3 = data.stateTransitionHistory;if((typeof data3 !== "boolean") && (data3 !== null)){const err5 = {instancePath:instancePath+"/stateTransitionHistory",schemaPath:"#/else/properties/stateTransitionHistory/type",keyword:"type",params:{type: schema8.else.properties.stateTransitionHistory.type}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.extendedAgentCard !== undefined){let data4 = data.extendedAgentCard;if((typeof data4 !== "boolean") && (data4 !== null)){const err6 = {instancePath:instancePath+"/extendedAgentCard",schemaPath:"#/else/properties/extendedAgentCard/type",keyword:"type",params:{type: schema8.else.properties.extendedAgentCard.type}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.extensions !== undefined){let data5 = data.extensions;if((!(Array.isArray(data5))) && (data5 !== null)){const err7 = {instancePath:instancePath+"/extensions",schemaPath:"#/else/properties/extensions/type",keyword:"type",params:{type: schema8.else.properties.extensions.type}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){let data6 = data5[i1];if(data6 && typeof data6 == "object" && !Array.isArray(data6)){if(data6.uri === undefined){const err8 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/required",keyword:"required",params:{missingProperty: "uri"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data6.uri !== undefined){if(typeof data6.uri !== "string"){const err9 = {instancePath:instancePath+"/extensions/" + i1+"/uri",schemaPath:"#/else/properties/extensions/items/properties/uri/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data6.description !== undefined){let data8 = data6.description;if((typeof data8 !== "string") && (data8 !== null)){const err10 = {instancePath:instancePath+"/extensions/" + i1+"/description",schemaPath:"#/else/properties/extensions/items/properties/description/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.description.type}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data6.required !== undefined){let data9 = data6.required;if((typeof data9 !== "boolean") && (data9 !== null)){const err11 = {instancePath:instancePath+"/extensions/" + i1+"/required",schemaPath:"#/else/properties/extensions/items/properties/required/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.required.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data6.params !== undefined){let data10 = data6.params;if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){const err12 = {instancePath:instancePath+"/extensions/" + i1+"/params",schemaPath:"#/else/properties/extensions/items/properties/params/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.params.type}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}}}}else {const err14 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}var _valid0 = _errs7 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err15 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}validate39.errors = vErrors;return errors === 0;}function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(errors === _errs1){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.schemes === undefined) && (missing0 = "schemes")){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}else {if(data.schemes !== undefined){let data0 = data.schemes;if(!(data0 && typeof data0 == "object" && !Array.isArray(data0))){const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}}}else {const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs5 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.schemes !== undefined){let data1 = data.schemes;if((!(data1 && typeof data1 == "object" && !Array.isArray(data1))) && (data1 !== null)){const err3 = {instancePath:instancePath+"/schemes",schemaPath:"#/then/properties/schemes/type",keyword:"type",params:{type: schema12.then.properties.schemes.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data1 && typeof data1 == "object" && !Array.isArray(data1)){for(const key0 in data1){let data2 = data1[key0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.list !== undefined){let data3 = data2.list;if((!(Array.isArray(data3))) && (data3 !== null)){const err4 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/list",schemaPath:"#/then/properties/schemes/additionalProperties/properties/list/type",keyword:"type",params:{type: schema12.then.properties.schemes.additionalProperties.properties.list.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(Array.isArray(data3)){const len0 = data3.length;for(let i0=0; i0<len0; i0++){if(typeof data3[i0] !== "string"){const err5 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/list/" + i0,schemaPath:"#/then/properties/schemes/additionalProperties/properties/list/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}}}else {const err6 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/schemes/additionalProperties/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}}}}else {const err7 = {instancePath,schemaPath:"#/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}var _valid0 = _errs5 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs16 = errors;if(data && typeof data == "object" && !Array.isArray(data)){for(const key1 in data){let data5 = data[key1];if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){if(typeof data5[i1] !== "string"){const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i1,schemaPath:"#/else/additionalProperties/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}else {const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/additionalProperties/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}}else {const err10 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}var _valid0 = _errs16 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err11 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}validate42.errors = vErrors;return errors === 0;}function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;const _errs2 = errors;let valid1 = false;const _errs3 = errors;if(errors === _errs3){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.apiKeySecurityScheme === undefined) && (missing0 = "apiKeySecurityScheme")){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}else {const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}var _valid1 = _errs3 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs5 = errors;if(errors === _errs5){if(data && typeof data == "object" && !Array.isArray(data)){let missing1;if((data.httpAuthSecurityScheme === undefined) && (missing1 = "httpAuthSecurityScheme")){const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}else {const err3 = {};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}var _valid1 = _errs5 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs7 = errors;if(errors === _errs7){if(data && typeof data == "object" && !Array.isArray(data)){let missing2;if((data.oauth2SecurityScheme === undefined) && (missing2 = "oauth2SecurityScheme")){const err4 = {};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}var _valid1 = _errs7 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs9 = errors;if(errors === _errs9){if(data && typeof data == "object" && !Array.isArray(data)){let missing3;if((data.openIdConnectSecurityScheme === undefined) && (missing3 = "openIdConnectSecurityScheme")){const err6 = {};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}else {const err7 = {};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}var _valid1 = _errs9 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs11 = errors;if(errors === _errs11){if(data && typeof data == "object" && !Array.isArray(data)){let missing4;if((data.mtlsSecurityScheme === undefined) && (missing4 = "mtlsSecurityScheme")){const err8 = {};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}else {const err9 = {};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}var _valid1 = _errs11 === errors;valid1 = valid1 || _valid1;}}}}if(!valid1){const err10 = {};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}else {errors = _errs2;if(vErrors !== null){if(_errs2){vErrors.length = _errs2;}else {vErrors = null;}}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs13 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.apiKeySecurityScheme !== undefined){let data0 = data.apiKeySecurityScheme;if((!(data0 && typeof data0 == "object" && !Array.isArray(data0))) && (data0 !== null)){const err11 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.apiKeySecurityScheme.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data0 && typeof data0 == "object" && !Array.isArray(data0)){if(data0.location === undefined){const err12 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/required",keyword:"required",params:{missingProperty: "location"}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data0.name === undefined){const err13 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data0.description !== undefined){let data1 = data0.description;if((typeof data1 !== "string") && (data1 !== null)){const err14 = {instancePath:instancePath+"/apiKeySecurityScheme/description",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.apiKeySecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data0.location !== undefined){let data2 = data0.location;if(!(((data2 === "header") || (data2 === "query")) || (data2 === "cookie"))){const err15 = {instancePath:instancePath+"/apiKeySecurityScheme/location",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/location/enum",keyword:"enum",params:{allowedValues: schema13.then.properties.apiKeySecurityScheme.properties.location.enum}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data0.name !== undefined){if(typeof data0.name !== "string"){const err16 = {instancePath:instancePath+"/apiKeySecurityScheme/name",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}}}if(data.httpAuthSecurityScheme !== undefined){let data4 = data.httpAuthSecurityScheme;if((!(data4 && typeof data4 == "object" && !Array.isArray(data4))) && (data4 !== null)){const err17 = {instancePath:instancePath+"/httpAuthSecurityScheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.type}};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.scheme === undefined){const err18 = {instancePath:instancePath+"/httpAuthSecurityScheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/required",keyword:"required",params:{missingProperty: "scheme"}};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data4.description !== undefined){let data5 = data4.description;if((typeof data5 !== "string") && (data5 !== null)){const err19 = {instancePath:instancePath+"/httpAuthSecurityScheme/description",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}if(data4.scheme !== undefined){if(typeof data4.scheme !== "string"){const err20 = {instancePath:instancePath+"/httpAuthSecurityScheme/scheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/scheme/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data4.bearerFormat !== undefined){let data7 = data4.bearerFormat;if((typeof data7 !== "string") && (data7 !== null)){const err21 = {instancePath:instancePath+"/httpAuthSecurityScheme/bearerFormat",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/bearerFormat/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.properties.bearerFormat.type}};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}}}if(data.oauth2SecurityScheme !== undefined){let data8 = data.oauth2SecurityScheme;if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){const err22 = {instancePath:instancePath+"/oauth2SecurityScheme",schemaPath:"#/then/properties/oauth2SecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.type}};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.flows === undefined){const err23 = {instancePath:instancePath+"/oauth2SecurityScheme",schemaPath:"#/then/properties/oauth2SecurityScheme/required",keyword:"required",params:{missingProperty: "flows"}};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}if(data8.description !== undefined){let data9 = data8.description;if((typeof data9 !== "string") && (data9 !== null)){const err24 = {instancePath:instancePath+"/oauth2SecurityScheme/description",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data8.flows !== undefined){let data10 = data8.flows;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.authorizationCode !== undefined){let data11 = data10.authorizationCode;if((!(data11 && typeof data11 == "object" && !Array.isArray(data11))) && (data11 !== null)){const err25 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.type}};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.authorizationUrl === undefined){const err26 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(data11.tokenUrl === undefined){const err27 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(data11.authorizationUrl !== undefined){if(typeof data11.authorizationUrl !== "string"){const err28 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data11.deviceAuthorizationUrl !== undefined){let data13 = data11.deviceAuthorizationUrl;if((typeof data13 !== "string") && (data13 !== null)){const err29 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}if(data11.tokenUrl !== undefined){if(typeof data11.tokenUrl !== "string"){const err30 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data11.refreshUrl !== undefined){let data15 = data11.refreshUrl;if((typeof data15 !== "string") && (data15 !== null)){const err31 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}if(data11.scopes !== undefined){let data16 = data11.scopes;if((!(data16 && typeof data16 == "object" && !Array.isArray(data16))) && (data16 !== null)){const err32 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.scopes.type}};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}if(data16 && typeof data16 == "object" && !Array.isArray(data16)){for(const key0 in data16){if(typeof data16[key0] !== "string"){const err33 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/scopes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}}}if(data11.pkceRequired !== undefined){let data18 = data11.pkceRequired;if((typeof data18 !== "boolean") && (data18 !== null)){const err34 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}}}if(data10.clientCredentials !== undefined){let data19 = data10.clientCredentials;if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (data19 !== null)){const err35 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.type}};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.tokenUrl === undefined){const err36 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}if(data19.authorizationUrl !== undefined){let data20 = data19.authorizationUrl;if((typeof data20 !== "string") && (data20 !== null)){const err37 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}if(data19.deviceAuthorizationUrl !== undefined){let data21 = data19.deviceAuthorizationUrl;if((typeof data21 !== "string") && (data21 !== null)){const err38 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}if(data19.tokenUrl !== undefined){if(typeof data19.tokenUrl !== "string"){const err39 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}if(data19.refreshUrl !== undefined){let data23 = data19.refreshUrl;if((typeof data23 !== "string") && (data23 !== null)){const err40 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data19.scopes !== undefined){let data24 = data19.scopes;if((!(data24 && typeof data24 == "object" && !Array.isArray(data24))) && (data24 !== null)){const err41 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.scopes.type}};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}if(data24 && typeof data24 == "object" && !Array.isArray(data24)){for(const key1 in data24){if(typeof data24[key1] !== "string"){const err42 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}}}if(data19.pkceRequired !== undefined){let data26 = data19.pkceRequired;if((typeof data26 !== "boolean") && (data26 !== null)){const err43 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}}}}if(data10.deviceCode !== undefined){let data27 = data10.deviceCode;if((!(data27 && typeof data27 == "object" && !Array.isArray(data27))) && (data27 !== null)){const err44 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.type}};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}if(data27 && typeof data27 == "object" && !Array.isArray(data27)){if(data27.deviceAuthorizationUrl === undefined){const err45 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "deviceAuthorizationUrl"}};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}if(data27.tokenUrl === undefined){const err46 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}if(data27.authorizationUrl !== undefined){let data28 = data27.authorizationUrl;if((typeof data28 !== "string") && (data28 !== null)){const err47 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}if(data27.deviceAuthorizationUrl !== undefined){if(typeof data27.deviceAuthorizationUrl !== "string"){const err48 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data27.tokenUrl !== undefined){if(typeof data27.tokenUrl !== "string"){const err49 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}if(data27.refreshUrl !== undefined){let data31 = data27.refreshUrl;if((typeof data31 !== "string") && (data31 !== null)){const err50 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}if(data27.scopes !== undefined){let data32 = data27.scopes;if((!(data32 && typeof data32 == "object" && !Array.isArray(data32))) && (data32 !== null)){const err51 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.scopes.type}};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}if(data32 && typeof data32 == "object" && !Array.isArray(data32)){for(const key2 in data32){if(typeof data32[key2] !== "string"){const err52 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/scopes/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}}}if(data27.pkceRequired !== undefined){let data34 = data27.pkceRequired;if((typeof data34 !== "boolean") && (data34 !== null)){const err53 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}}}if(data10.implicit !== undefined){let data35 = data10.implicit;if((!(data35 && typeof data35 == "object" && !Array.isArray(data35))) && (data35 !== null)){const err54 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.type}};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}if(data35 && typeof data35 == "object" && !Array.isArray(data35)){if(data35.authorizationUrl === undefined){const err55 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}if(data35.authorizationUrl !== undefined){if(typeof data35.authorizationUrl !== "string"){const err56 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}if(data35.deviceAuthorizationUrl !== undefined){let data37 = data35.deviceAuthorizationUrl;if((typeof data37 !== "string") && (data37 !== null)){const err57 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}}if(data35.tokenUrl !== undefined){let data38 = data35.tokenUrl;if((typeof data38 !== "string") && (data38 !== null)){const err58 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/tokenUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.tokenUrl.type}};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}}if(data35.refreshUrl !== undefined){let data39 = data35.refreshUrl;if((typeof data39 !== "string") && (data39 !== null)){const err59 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}if(data35.scopes !== undefined){let data40 = data35.scopes;if((!(data40 && typeof data40 == "object" && !Array.isArray(data40))) && (data40 !== null)){const err60 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.scopes.type}};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}if(data40 && typeof data40 == "object" && !Array.isArray(data40)){for(const key3 in data40){if(typeof data40[key3] !== "string"){const err61 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/scopes/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}}}if(data35.pkceRequired !== undefined){let data42 = data35.pkceRequired;if((typeof data42 !== "boolean") && (data42 !== null)){const err62 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}}}}if(data10.password !== undefined){let data43 = data10.password;if((!(data43 && typeof data43 == "object" && !Array.isArray(data43))) && (data43 !== null)){const err63 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.type}};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}if(data43 && typeof data43 == "object" && !Array.isArray(data43)){if(data43.tokenUrl === undefined){const err64 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}if(data43.authorizationUrl !== undefined){let data44 = data43.authorizationUrl;if((typeof data44 !== "string") && (data44 !== null)){const err65 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}}if(data43.deviceAuthorizationUrl !== undefined){let data45 = data43.deviceAuthorizationUrl;if((typeof data45 !== "string") && (data45 !== null)){const err66 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}if(data43.tokenUrl !== undefined){if(typeof data43.tokenUrl !== "string"){const err67 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}}if(data43.refreshUrl !== undefined){let data47 = data43.refreshUrl;if((typeof data47 !== "string") && (data47 !== null)){const err68 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;}}if(data43.scopes !== undefined){let data48 = data43.scopes;if((!(data48 && typeof data48 == "object" && !Array.isArray(data48))) && (data48 !== null)){const err69 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.scopes.type}};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;}if(data48 && typeof data48 == "object" && !Array.isArray(data48)){for(const key4 in data48){if(typeof data48[key4] !== "string"){const err70 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/scopes/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;}}}}if(data43.pkceRequired !== undefined){let data50 = data43.pkceRequired;if((typeof data50 !== "boolean") && (data50 !== null)){const err71 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;}}}}}else {const err72 = {instancePath:instancePath+"/oauth2SecurityScheme/flows",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;}}if(data8.oauth2MetadataUrl !== undefined){let data51 = data8.oauth2MetadataUrl;if((typeof data51 !== "string") && (data51 !== null)){const err73 = {instancePath:instancePath+"/oauth2SecurityScheme/oauth2MetadataUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/oauth2MetadataUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.oauth2MetadataUrl.type}};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;}}}}if(data.openIdConnectSecurityScheme !== undefined){let data52 = data.openIdConnectSecurityScheme;if((!(data52 && typeof data52 == "object" && !Array.isArray(data52))) && (data52 !== null)){const err74 = {instancePath:instancePath+"/openIdConnectSecurityScheme",schemaPath:"#/then/properties/openIdConnectSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.openIdConnectSecurityScheme.type}};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;}if(data52 && typeof data52 == "object" && !Array.isArray(data52)){if(data52.openIdConnectUrl === undefined){const err75 = {instancePath:instancePath+"/openIdConnectSecurityScheme",schemaPath:"#/then/properties/openIdConnectSecurityScheme/required",keyword:"required",params:{missingProperty: "openIdConnectUrl"}};if(vErrors === null){vErrors = [err75];}else {vErrors.push(err75);}errors++;}if(data52.description !== undefined){let data53 = data52.description;if((typeof data53 !== "string") && (data53 !== null)){const err76 = {instancePath:instancePath+"/openIdConnectSecurityScheme/description",schemaPath:"#/then/properties/openIdConnectSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.openIdConnectSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err76];}else {vErrors.push(err76);}errors++;}}if(data52.openIdConnectUrl !== undefined){if(typeof data52.openIdConnectUrl !== "string"){const err77 = {instancePath:instancePath+"/openIdConnectSecurityScheme/openIdConnectUrl",schemaPath:"#/then/properties/openIdConnectSecurityScheme/properties/openIdConnectUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err77];}else {vErrors.push(err77);}errors++;}}}}if(data.mtlsSecurityScheme !== undefined){let data55 = data.mtlsSecurityScheme;if((!(data55 && typeof data55 == "object" && !Array.isArray(data55))) && (data55 !== null)){const err78 = {instancePath:instancePath+"/mtlsSecurityScheme",schemaPath:"#/then/properties/mtlsSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.mtlsSecurityScheme.type}};if(vErrors === null){vErrors = [err78];}else {vErrors.push(err78);}errors++;}if(data55 && typeof data55 == "object" && !Array.isArray(data55)){if(data55.description !== undefined){let data56 = data55.description;if((typeof data56 !== "string") && (data56 !== null)){const err79 = {instancePath:instancePath+"/mtlsSecurityScheme/description",schemaPath:"#/then/properties/mtlsSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.mtlsSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err79];}else {vErrors.push(err79);}errors++;}}}}}else {const err80 = {instancePath,schemaPath:"#/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err80];}else {vErrors.push(err80);}errors++;}var _valid0 = _errs13 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs133 = errors;const _errs136 = errors;let valid20 = true;const _errs137 = errors;if(errors === _errs137){if(data && typeof data == "object" && !Array.isArray(data)){let missing5;if((data.type === undefined) && (missing5 = "type")){const err81 = {};if(vErrors === null){vErrors = [err81];}else {vErrors.push(err81);}errors++;}else {if(data.type !== undefined){if("apiKey" !== data.type){const err82 = {};if(vErrors === null){vErrors = [err82];}else {vErrors.push(err82);}errors++;}}}}else {const err83 = {};if(vErrors === null){vErrors = [err83];}else {vErrors.push(err83);}errors++;}}var _valid2 = _errs137 === errors;errors = _errs136;if(vErrors !== null){if(_errs136){vErrors.length = _errs136;}else {vErrors = null;}}if(_valid2){const _errs140 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.in === undefined){const err84 = {instancePath,schemaPath:"#/else/allOf/0/then/required",keyword:"required",params:{missingProperty: "in"}};if(vErrors === null){vErrors = [err84];}else {vErrors.push(err84);}errors++;}if(data.name === undefined){const err85 = {instancePath,schemaPath:"#/else/allOf/0/then/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err85];}else {vErrors.push(err85);}errors++;}if(data.description !== undefined){let data58 = data.description;if((typeof data58 !== "string") && (data58 !== null)){const err86 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/0/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[0].then.properties.description.type}};if(vErrors === null){vErrors = [err86];}else {vErrors.push(err86);}errors++;}}if(data.in !== undefined){let data59 = data.in;if(!(((data59 === "header") || (data59 === "query")) || (data59 === "cookie"))){const err87 = {instancePath:instancePath+"/in",schemaPath:"#/else/allOf/0/then/properties/in/enum",keyword:"enum",params:{allowedValues: schema13.else.allOf[0].then.properties.in.enum}};if(vErrors === null){vErrors = [err87];}else {vErrors.push(err87);}errors++;}}if(data.name !== undefined){if(typeof data.name !== "string"){const err88 = {instancePath:instancePath+"/name",schemaPath:"#/else/allOf/0/then/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err88];}else {vErrors.push(err88);}errors++;}}}else {const err89 = {instancePath,schemaPath:"#/else/allOf/0/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err89];}else {vErrors.push(err89);}errors++;}var _valid2 = _errs140 === errors;valid20 = _valid2;}if(!valid20){const err90 = {instancePath,schemaPath:"#/else/allOf/0/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err90];}else {vErrors.push(err90);}errors++;}const _errs148 = errors;let valid23 = true;const _errs149 = errors;if(errors === _errs149){if(data && typeof data == "object" && !Array.isArray(data)){let missing6;if((data.type === undefined) && (missing6 = "type")){const err91 = {};if(vErrors === null){vErrors = [err91];}else {vErrors.push(err91);}errors++;}else {if(data.type !== undefined){if("http" !== data.type){const err92 = {};if(vErrors === null){vErrors = [err92];}else {vErrors.push(err92);}errors++;}}}}else {const err93 = {};if(vErrors === null){vErrors = [err93];}else {vErrors.push(err93);}errors++;}}var _valid3 = _errs149 === errors;errors = _errs148;if(vErrors !== null){if(_errs148){vErrors.length = _errs148;}else {vErrors = null;}}if(_valid3){const _errs152 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.scheme === undefined){const err94 = {instancePath,schemaPath:"#/else/allOf/1/then/required",keyword:"required",params:{missingProperty: "scheme"}};if(vErrors === null){vErrors = [err94];}else {vErrors.push(err94);}errors++;}if(data.description !== undefined){let data62 = data.description;if((typeof data62 !== "string") && (data62 !== null)){const err95 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/1/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[1].then.properties.description.type}};if(vErrors === null){vErrors = [err95];}else {vErrors.push(err95);}errors++;}}if(data.scheme !== undefined){if(typeof data.scheme !== "string"){const err96 = {instancePath:instancePath+"/scheme",schemaPath:"#/else/allOf/1/then/properties/scheme/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err96];}else {vErrors.push(err96);}errors++;}}if(data.bearerFormat !== undefined){let data64 = data.bearerFormat;if((typeof data64 !== "string") && (data64 !== null)){const err97 = {instancePath:instancePath+"/bearerFormat",schemaPath:"#/else/allOf/1/then/properties/bearerFormat/type",keyword:"type",params:{type: schema13.else.allOf[1].then.properties.bearerFormat.type}};if(vErrors === null){vErrors = [err97];}else {vErrors.push(err97);}errors++;}}}else {const err98 = {instancePath,schemaPath:"#/else/allOf/1/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err98];}else {vErrors.push(err98);}errors++;}var _valid3 = _errs152 === errors;valid23 = _valid3;}if(!valid23){const err99 = {instancePath,schemaPath:"#/else/allOf/1/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err99];}else {vErrors.push(err99);}errors++;}const _errs161 = errors;let valid26 = true;const _errs162 = errors;if(errors === _errs162){if(data && typeof data == "object" && !Array.isArray(data)){let missing7;if((data.type === undefined) && (missing7 = "type")){const err100 = {};if(vErrors === null){vErrors = [err100];}else {vErrors.push(err100);}errors++;}else {if(data.type !== undefined){if("oauth2" !== data.type){const err101 = {};if(vErrors === null){vErrors = [err101];}else {vErrors.push(err101);}errors++;}}}}else {const err102 = {};if(vErrors === null){vErrors = [err102];}else {vErrors.push(err102);}errors++;}}var _valid4 = _errs162 === errors;errors = _errs161;if(vErrors !== null){if(_errs161){vErrors.length = _errs161;}else {vErrors = null;}}if(_valid4){const _errs165 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.flows === undefined){const err103 = {instancePath,schemaPath:"#/else/allOf/2/then/required",keyword:"required",params:{missingProperty: "flows"}};if(vErrors === null){vErrors = [err103];}else {vErrors.push(err103);}errors++;}if(data.description !== undefined){let data66 = data.description;if((typeof data66 !== "string") && (data66 !== null)){const err104 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/2/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.description.type}};if(vErrors === null){vErrors = [err104];}else {vErrors.push(err104);}errors++;}}if(data.flows !== undefined){let data67 = data.flows;if(data67 && typeof data67 == "object" && !Array.isArray(data67)){if(data67.authorizationCode !== undefined){let data68 = data67.authorizationCode;if((!(data68 && typeof data68 == "object" && !Array.isArray(data68))) && (data68 !== null)){const err105 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.type}};if(vErrors === null){vErrors = [err105];}else {vErrors.push(err105);}errors++;}if(data68 && typeof data68 == "object" && !Array.isArray(data68)){if(data68.authorizationUrl === undefined){const err106 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err106];}else {vErrors.push(err106);}errors++;}if(data68.tokenUrl === undefined){const err107 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err107];}else {vErrors.push(err107);}errors++;}if(data68.scopes === undefined){const err108 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err108];}else {vErrors.push(err108);}errors++;}if(data68.authorizationUrl !== undefined){if(typeof data68.authorizationUrl !== "string"){const err109 = {instancePath:instancePath+"/flows/authorizationCode/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err109];}else {vErrors.push(err109);}errors++;}}if(data68.deviceAuthorizationUrl !== undefined){let data70 = data68.deviceAuthorizationUrl;if((typeof data70 !== "string") && (data70 !== null)){const err110 = {instancePath:instancePath+"/flows/authorizationCode/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err110];}else {vErrors.push(err110);}errors++;}}if(data68.tokenUrl !== undefined){if(typeof data68.tokenUrl !== "string"){const err111 = {instancePath:instancePath+"/flows/authorizationCode/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err111];}else {vErrors.push(err111);}errors++;}}if(data68.refreshUrl !== undefined){let data72 = data68.refreshUrl;if((typeof data72 !== "string") && (data72 !== null)){const err112 = {instancePath:instancePath+"/flows/authorizationCode/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err112];}else {vErrors.push(err112);}errors++;}}if(data68.scopes !== undefined){let data73 = data68.scopes;if(data73 && typeof data73 == "object" && !Array.isArray(data73)){for(const key5 in data73){if(typeof data73[key5] !== "string"){const err113 = {instancePath:instancePath+"/flows/authorizationCode/scopes/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err113];}else {vErrors.push(err113);}errors++;}}}else {const err114 = {instancePath:instancePath+"/flows/authorizationCode/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err114];}else {vErrors.push(err114);}errors++;}}if(data68.pkceRequired !== undefined){let data75 = data68.pkceRequired;if((typeof data75 !== "boolean") && (data75 !== null)){const err115 = {instancePath:instancePath+"/flows/authorizationCode/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err115];}else {vErrors.push(err115);}errors++;}}}}if(data67.clientCredentials !== undefined){let data76 = data67.clientCredentials;if((!(data76 && typeof data76 == "object" && !Array.isArray(data76))) && (data76 !== null)){const err116 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.type}};if(vErrors === null){vErrors = [err116];}else {vErrors.push(err116);}errors++;}if(data76 && typeof data76 == "object" && !Array.isArray(data76)){if(data76.tokenUrl === undefined){const err117 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err117];}else {vErrors.push(err117);}errors++;}if(data76.scopes === undefined){const err118 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err118];}else {vErrors.push(err118);}errors++;}if(data76.authorizationUrl !== undefined){let data77 = data76.authorizationUrl;if((typeof data77 !== "string") && (data77 !== null)){const err119 = {instancePath:instancePath+"/flows/clientCredentials/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err119];}else {vErrors.push(err119);}errors++;}}if(data76.deviceAuthorizationUrl !== undefined){let data78 = data76.deviceAuthorizationUrl;if((typeof data78 !== "string") && (data78 !== null)){const err120 = {instancePath:instancePath+"/flows/clientCredentials/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err120];}else {vErrors.push(err120);}errors++;}}if(data76.tokenUrl !== undefined){if(typeof data76.tokenUrl !== "string"){const err121 = {instancePath:instancePath+"/flows/clientCredentials/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err121];}else {vErrors.push(err121);}errors++;}}if(data76.refreshUrl !== undefined){let data80 = data76.refreshUrl;if((typeof data80 !== "string") && (data80 !== null)){const err122 = {instancePath:instancePath+"/flows/clientCredentials/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err122];}else {vErrors.push(err122);}errors++;}}if(data76.scopes !== undefined){let data81 = data76.scopes;if(data81 && typeof data81 == "object" && !Array.isArray(data81)){for(const key6 in data81){if(typeof data81[key6] !== "string"){const err123 = {instancePath:instancePath+"/flows/clientCredentials/scopes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err123];}else {vErrors.push(err123);}errors++;}}}else {const err124 = {instancePath:instancePath+"/flows/clientCredentials/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err124];}else {vErrors.push(err124);}errors++;}}if(data76.pkceRequired !== undefined){let data83 = data76.pkceRequired;if((typeof data83 !== "boolean") && (data83 !== null)){const err125 = {instancePath:instancePath+"/flows/clientCredentials/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err125];}else {vErrors.push(err125);}errors++;}}}}if(data67.deviceCode !== undefined){let data84 = data67.deviceCode;if((!(data84 && typeof data84 == "object" && !Array.isArray(data84))) && (data84 !== null)){const err126 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.type}};if(vErrors === null){vErrors = [err126];}else {vErrors.push(err126);}errors++;}if(data84 && typeof data84 == "object" && !Array.isArray(data84)){if(data84.deviceAuthorizationUrl === undefined){const err127 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "deviceAuthorizationUrl"}};if(vErrors === null){vErrors = [err127];}else {vErrors.push(err127);}errors++;}if(data84.tokenUrl === undefined){const err128 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err128];}else {vErrors.push(err128);}errors++;}if(data84.scopes === undefined){const err129 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err129];}else {vErrors.push(err129);}errors++;}if(data84.authorizationUrl !== undefined){let data85 = data84.authorizationUrl;if((typeof data85 !== "string") && (data85 !== null)){const err130 = {instancePath:instancePath+"/flows/deviceCode/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err130];}else {vErrors.push(err130);}errors++;}}if(data84.deviceAuthorizationUrl !== undefined){if(typeof data84.deviceAuthorizationUrl !== "string"){const err131 = {instancePath:instancePath+"/flows/deviceCode/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err131];}else {vErrors.push(err131);}errors++;}}if(data84.tokenUrl !== undefined){if(typeof data84.tokenUrl !== "string"){const err132 = {instancePath:instancePath+"/flows/deviceCode/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err132];}else {vErrors.push(err132);}errors++;}}if(data84.refreshUrl !== undefined){let data88 = data84.refreshUrl;if((typeof data88 !== "string") && (data88 !== null)){const err133 = {instancePath:instancePath+"/flows/deviceCode/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err133];}else {vErrors.push(err133);}errors++;}}if(data84.scopes !== undefined){let data89 = data84.scopes;if(data89 && typeof data89 == "object" && !Array.isArray(data89)){for(const key7 in data89){if(typeof data89[key7] !== "string"){const err134 = {instancePath:instancePath+"/flows/deviceCode/scopes/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err134];}else {vErrors.push(err134);}errors++;}}}else {const err135 = {instancePath:instancePath+"/flows/deviceCode/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err135];}else {vErrors.push(err135);}errors++;}}if(data84.pkceRequired !== undefined){let data91 = data84.pkceRequired;if((typeof data91 !== "boolean") && (data91 !== null)){const err136 = {instancePath:instancePath+"/flows/deviceCode/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err136];}else {vErrors.push(err136);}errors++;}}}}if(data67.implicit !== undefined){let data92 = data67.implicit;if((!(data92 && typeof data92 == "object" && !Array.isArray(data92))) && (data92 !== null)){const err137 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.type}};if(vErrors === null){vErrors = [err137];}else {vErrors.push(err137);}errors++;}if(data92 && typeof data92 == "object" && !Array.isArray(data92)){if(data92.authorizationUrl === undefined){const err138 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err138];}else {vErrors.push(err138);}errors++;}if(data92.scopes === undefined){const err139 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err139];}else {vErrors.push(err139);}errors++;}if(data92.authorizationUrl !== undefined){if(typeof data92.authorizationUrl !== "string"){const err140 = {instancePath:instancePath+"/flows/implicit/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err140];}else {vErrors.push(err140);}errors++;}}if(data92.deviceAuthorizationUrl !== undefined){let data94 = data92.deviceAuthorizationUrl;if((typeof data94 !== "string") && (data94 !== null)){const err141 = {instancePath:instancePath+"/flows/implicit/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err141];}else {vErrors.push(err141);}errors++;}}if(data92.tokenUrl !== undefined){let data95 = data92.tokenUrl;if((typeof data95 !== "string") && (data95 !== null)){const err142 = {instancePath:instancePath+"/flows/implicit/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/tokenUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.tokenUrl.type}};if(vErrors === null){vErrors = [err142];}else {vErrors.push(err142);}errors++;}}if(data92.refreshUrl !== undefined){let data96 = data92.refreshUrl;if((typeof data96 !== "string") && (data96 !== null)){const err143 = {instancePath:instancePath+"/flows/implicit/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err143];}else {vErrors.push(err143);}errors++;}}if(data92.scopes !== undefined){let data97 = data92.scopes;if(data97 && typeof data97 == "object" && !Array.isArray(data97)){for(const key8 in data97){if(typeof data97[key8] !== "string"){const err144 = {instancePath:instancePath+"/flows/implicit/scopes/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err144];}else {vErrors.push(err144);}errors++;}}}else {const err145 = {instancePath:instancePath+"/flows/implicit/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err145];}else {vErrors.push(err145);}errors++;}}if(data92.pkceRequired !== undefined){let data99 = data92.pkceRequired;if((typeof data99 !== "boolean") && (data99 !== null)){const err146 = {instancePath:instancePath+"/flows/implicit/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err146];}else {vErrors.push(err146);}errors++;}}}}if(data67.password !== undefined){let data100 = data67.password;if((!(data100 && typeof data100 == "object" && !Array.isArray(data100))) && (data100 !== null)){const err147 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.type}};if(vErrors === null){vErrors = [err147];}else {vErrors.push(err147);}errors++;}if(data100 && typeof data100 == "object" && !Array.isArray(data100)){if(data100.tokenUrl === undefined){const err148 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err148];}else {vErrors.push(err148);}errors++;}if(data100.scopes === undefined){const err149 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err149];}else {vErrors.push(err149);}errors++;}if(data100.authorizationUrl !== undefined){let data101 = data100.authorizationUrl;if((typeof data101 !== "string") && (data101 !== null)){const err150 = {instancePath:instancePath+"/flows/password/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err150];}else {vErrors.push(err150);}errors++;}}if(data100.deviceAuthorizationUrl !== undefined){let data102 = data100.deviceAuthorizationUrl;if((typeof data102 !== "string") && (data102 !== null)){const err151 = {instancePath:instancePath+"/flows/password/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err151];}else {vErrors.push(err151);}errors++;}}if(data100.tokenUrl !== undefined){if(typeof data100.tokenUrl !== "string"){const err152 = {instancePath:instancePath+"/flows/password/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err152];}else {vErrors.push(err152);}errors++;}}if(data100.refreshUrl !== undefined){let data104 = data100.refreshUrl;if((typeof data104 !== "string") && (data104 !== null)){const err153 = {instancePath:instancePath+"/flows/password/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err153];}else {vErrors.push(err153);}errors++;}}if(data100.scopes !== undefined){let data105 = data100.scopes;if(data105 && typeof data105 == "object" && !Array.isArray(data105)){for(const key9 in data105){if(typeof data105[key9] !== "string"){const err154 = {instancePath:instancePath+"/flows/password/scopes/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err154];}else {vErrors.push(err154);}errors++;}}}else {const err155 = {instancePath:instancePath+"/flows/password/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err155];}else {vErrors.push(err155);}errors++;}}if(data100.pkceRequired !== undefined){let data107 = data100.pkceRequired;if((typeof data107 !== "boolean") && (data107 !== null)){const err156 = {instancePath:instancePath+"/flows/password/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err156];}else {vErrors.push(err156);}errors++;}}}}}else {const err157 = {instancePath:instancePath+"/flows",schemaPath:"#/else/allOf/2/then/properties/flows/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err157];}else {vErrors.push(err157);}errors++;}}if(data.oauth2MetadataUrl !== undefined){let data108 = data.oauth2MetadataUrl;if((typeof data108 !== "string") && (data108 !== null)){const err158 = {instancePath:instancePath+"/oauth2MetadataUrl",schemaPath:"#/else/allOf/2/then/properties/oauth2MetadataUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.oauth2MetadataUrl.type}};if(vErrors === null){vErrors = [err158];}else {vErrors.push(err158);}errors++;}}}else {const err159 = {instancePath,schemaPath:"#/else/allOf/2/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err159];}else {vErrors.push(err159);}errors++;}var _valid4 = _errs165 === errors;valid26 = _valid4;}if(!valid26){const err160 = {instancePath,schemaPath:"#/else/allOf/2/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err160];}else {vErrors.push(err160);}errors++;}const _errs259 = errors;let valid40 = true;const _errs260 = errors;if(errors === _errs260){if(data && typeof data == "object" && !Array.isArray(data)){let missing8;if((data.type === undefined) && (missing8 = "type")){const err161 = {};if(vErrors === null){vErrors = [err161];}else {vErrors.push(err161);}errors++;}else {if(data.type !== undefined){if("openIdConnect" !== data.type){const err162 = {};if(vErrors === null){vErrors = [err162];}else {vErrors.push(err162);}errors++;}}}}else {const err163 = {};if(vErrors === null){vErrors = [err163];}else {vErrors.push(err163);}errors++;}}var _valid5 = _errs260 === errors;errors = _errs259;if(vErrors !== null){if(_errs259){vErrors.length = _errs259;}else {vErrors = null;}}if(_valid5){const _errs263 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.openIdConnectUrl === undefined){const err164 = {instancePath,schemaPath:"#/else/allOf/3/then/required",keyword:"required",params:{missingProperty: "openIdConnectUrl"}};if(vErrors === null){vErrors = [err164];}else {vErrors.push(err164);}errors++;}if(data.description !== undefined){let data110 = data.description;if((typeof data110 !== "string") && (data110 !== null)){const err165 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/3/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[3].then.properties.description.type}};if(vErrors === null){vErrors = [err165];}else {vErrors.push(err165);}errors++;}}if(data.openIdConnectUrl !== undefined){if(typeof data.openIdConnectUrl !== "string"){const err166 = {instancePath:instancePath+"/openIdConnectUrl",schemaPath:"#/else/allOf/3/then/properties/openIdConnectUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err166];}else {vErrors.push(err166);}errors++;}}}else {const err167 = {instancePath,schemaPath:"#/else/allOf/3/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err167];}else {vErrors.push(err167);}errors++;}var _valid5 = _errs263 === errors;valid40 = _valid5;}if(!valid40){const err168 = {instancePath,schemaPath:"#/else/allOf/3/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err168];}else {vErrors.push(err168);}errors++;}const _errs270 = errors;let valid43 = true;const _errs271 = errors;if(errors === _errs271){if(data && typeof data == "object" && !Array.isArray(data)){let missing9;if((data.type === undefined) && (missing9 = "type")){const err169 = {};if(vErrors === null){vErrors = [err169];}else {vErrors.push(err169);}errors++;}else {if(data.type !== undefined){if("mutualTLS" !== data.type){const err170 = {};if(vErrors === null){vErrors = [err170];}else {vErrors.push(err170);}errors++;}}}}else {const err171 = {};if(vErrors === null){vErrors = [err171];}else {vErrors.push(err171);}errors++;}}var _valid6 = _errs271 === errors;errors = _errs270;if(vErrors !== null){if(_errs270){vErrors.length = _errs270;}else {vErrors = null;}}if(_valid6){const _errs274 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.description !== undefined){let data113 = data.description;if((typeof data113 !== "string") && (data113 !== null)){const err172 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/4/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[4].then.properties.description.type}};if(vErrors === null){vErrors = [err172];}else {vErrors.push(err172);}errors++;}}}else {const err173 = {instancePath,schemaPath:"#/else/allOf/4/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err173];}else {vErrors.push(err173);}errors++;}var _valid6 = _errs274 === errors;valid43 = _valid6;}if(!valid43){const err174 = {instancePath,schemaPath:"#/else/allOf/4/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err174];}else {vErrors.push(err174);}errors++;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.type === undefined){const err175 = {instancePath,schemaPath:"#/else/required",keyword:"required",params:{missingProperty: "type"}};if(vErrors === null){vErrors = [err175];}else {vErrors.push(err175);}errors++;}if(data.type !== undefined){let data114 = data.type;if(!(((((data114 === "apiKey") || (data114 === "http")) || (data114 === "oauth2")) || (data114 === "openIdConnect")) || (data114 === "mutualTLS"))){const err176 = {instancePath:instancePath+"/type",schemaPath:"#/else/properties/type/enum",keyword:"enum",params:{allowedValues: schema13.else.properties.type.enum}};if(vErrors === null){vErrors = [err176];}else {vErrors.push(err176);}errors++;}}}else {const err177 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err177];}else {vErrors.push(err177);}errors++;}var _valid0 = _errs133 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err178 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err178];}else {vErrors.push(err178);}errors++;}validate45.errors = vErrors;return errors === 0;}function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.description === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "description"}};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.version === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"}};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.capabilities === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "capabilities"}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.defaultInputModes === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "defaultInputModes"}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.defaultOutputModes === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "defaultOutputModes"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.skills === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "skills"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.url === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.protocolVersion === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "protocolVersion"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data.name !== undefined){if(typeof data.name !== "string"){const err9 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.description !== undefined){if(typeof data.description !== "string"){const err10 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.version !== undefined){if(typeof data.version !== "string"){const err11 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.url !== undefined){if(typeof data.url !== "string"){const err12 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.documentationUrl !== undefined){let data4 = data.documentationUrl;if((typeof data4 !== "string") && (data4 !== null)){const err13 = {instancePath:instancePath+"/documentationUrl",schemaPath:"#/properties/documentationUrl/type",keyword:"type",params:{type: schema14.properties.documentationUrl.type}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.iconUrl !== undefined){let data5 = data.iconUrl;if((typeof data5 !== "string") && (data5 !== null)){const err14 = {instancePath:instancePath+"/iconUrl",schemaPath:"#/properties/iconUrl/type",keyword:"type",params:{type: schema14.properties.iconUrl.type}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data.protocolVersion !== undefined){if(typeof data.protocolVersion !== "string"){const err15 = {instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data.preferredTransport !== undefined){let data7 = data.preferredTransport;if((typeof data7 !== "string") && (data7 !== null)){const err16 = {instancePath:instancePath+"/preferredTransport",schemaPath:"#/properties/preferredTransport/type",keyword:"type",params:{type: schema14.properties.preferredTransport.type}};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}if(data.additionalInterfaces !== undefined){let data8 = data.additionalInterfaces;if((!(Array.isArray(data8))) && (data8 !== null)){const err17 = {instancePath:instancePath+"/additionalInterfaces",schemaPath:"#/properties/additionalInterfaces/type",keyword:"type",params:{type: schema14.properties.additionalInterfaces.type}};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(Array.isArray(data8)){const len0 = data8.length;for(let i0=0; i0<len0; i0++){let data9 = data8[i0];if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9.url === undefined){const err18 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data9.transport === undefined){const err19 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "transport"}};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if(data9.url !== undefined){if(typeof data9.url !== "string"){const err20 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/url",schemaPath:"#/properties/additionalInterfaces/items/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data9.transport !== undefined){if(typeof data9.transport !== "string"){const err21 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/transport",schemaPath:"#/properties/additionalInterfaces/items/properties/transport/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}}else {const err22 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}}}if(data.capabilities !== undefined){if(!(validate39(data.capabilities, {instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"capabilities",rootData}))){vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);errors = vErrors.length;}}if(data.defaultInputModes !== undefined){let data13 = data.defaultInputModes;if(Array.isArray(data13)){const len1 = data13.length;for(let i1=0; i1<len1; i1++){if(typeof data13[i1] !== "string"){const err23 = {instancePath:instancePath+"/defaultInputModes/" + i1,schemaPath:"#/properties/defaultInputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}}else {const err24 = {instancePath:instancePath+"/defaultInputModes",schemaPath:"#/properties/defaultInputModes/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data.defaultOutputModes !== undefined){let data15 = data.defaultOutputModes;if(Array.isArray(data15)){const len2 = data15.length;for(let i2=0; i2<len2; i2++){if(typeof data15[i2] !== "string"){const err25 = {instancePath:instancePath+"/defaultOutputModes/" + i2,schemaPath:"#/properties/defaultOutputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}}else {const err26 = {instancePath:instancePath+"/defaultOutputModes",schemaPath:"#/properties/defaultOutputModes/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data.supportsAuthenticatedExtendedCard !== undefined){let data17 = data.supportsAuthenticatedExtendedCard;if((typeof data17 !== "boolean") && (data17 !== null)){const err27 = {instancePath:instancePath+"/supportsAuthenticatedExtendedCard",schemaPath:"#/properties/supportsAuthenticatedExtendedCard/type",keyword:"type",params:{type: schema14.properties.supportsAuthenticatedExtendedCard.type}};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}if(data.signatures !== undefined){let data18 = data.signatures;if((!(Array.isArray(data18))) && (data18 !== null)){const err28 = {instancePath:instancePath+"/signatures",schemaPath:"#/properties/signatures/type",keyword:"type",params:{type: schema14.properties.signatures.type}};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}if(Array.isArray(data18)){const len3 = data18.length;for(let i3=0; i3<len3; i3++){let data19 = data18[i3];if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.protected === undefined){const err29 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "protected"}};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if(data19.signature === undefined){const err30 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "signature"}};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}if(data19.protected !== undefined){if(typeof data19.protected !== "string"){const err31 = {instancePath:instancePath+"/signatures/" + i3+"/protected",schemaPath:"#/properties/signatures/items/properties/protected/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}if(data19.signature !== undefined){if(typeof data19.signature !== "string"){const err32 = {instancePath:instancePath+"/signatures/" + i3+"/signature",schemaPath:"#/properties/signatures/items/properties/signature/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}if(data19.header !== undefined){let data22 = data19.header;if((!(data22 && typeof data22 == "object" && !Array.isArray(data22))) && (data22 !== null)){const err33 = {instancePath:instancePath+"/signatures/" + i3+"/header",schemaPath:"#/properties/signatures/items/properties/header/type",keyword:"type",params:{type: schema14.properties.signatures.items.properties.header.type}};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}}else {const err34 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}}}if(data.security !== undefined){let data23 = data.security;if((!(Array.isArray(data23))) && (data23 !== null)){const err35 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/type",keyword:"type",params:{type: schema14.properties.security.type}};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(Array.isArray(data23)){const len4 = data23.length;for(let i4=0; i4<len4; i4++){if(!(validate42(data23[i4], {instancePath:instancePath+"/security/" + i4,parentData:data23,parentDataProperty:i4,rootData}))){vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);errors = vErrors.length;}}}}if(data.securityRequirements !== undefined){let data25 = data.securityRequirements;if((!(Array.isArray(data25))) && (data25 !== null)){const err36 = {instancePath:instancePath+"/securityRequirements",schemaPath:"#/properties/securityRequirements/type",keyword:"type",params:{type: schema14.properties.securityRequirements.type}};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}if(Array.isArray(data25)){const len5 = data25.length;for(let i5=0; i5<len5; i5++){if(!(validate42(data25[i5], {instancePath:instancePath+"/securityRequirements/" + i5,parentData:data25,parentDataProperty:i5,rootData}))){vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);errors = vErrors.length;}}}}if(data.provider !== undefined){let data27 = data.provider;if((!(data27 && typeof data27 == "object" && !Array.isArray(data27))) && (data27 !== null)){const err37 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/type",keyword:"type",params:{type: schema14.properties.provider.type}};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}if(data27 && typeof data27 == "object" && !Array.isArray(data27)){if(data27.organization === undefined){const err38 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/required",keyword:"required",params:{missingProperty: "organization"}};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}if(data27.url === undefined){const err39 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}if(data27.organization !== undefined){if(typeof data27.organization !== "string"){const err40 = {instancePath:instancePath+"/provider/organization",schemaPath:"#/properties/provider/properties/organization/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data27.url !== undefined){if(typeof data27.url !== "string"){const err41 = {instancePath:instancePath+"/provider/url",schemaPath:"#/properties/provider/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}}}}if(data.securitySchemes !== undefined){let data30 = data.securitySchemes;if((!(data30 && typeof data30 == "object" && !Array.isArray(data30))) && (data30 !== null)){const err42 = {instancePath:instancePath+"/securitySchemes",schemaPath:"#/properties/securitySchemes/type",keyword:"type",params:{type: schema14.properties.securitySchemes.type}};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}if(data30 && typeof data30 == "object" && !Array.isArray(data30)){for(const key0 in data30){if(!(validate45(data30[key0], {instancePath:instancePath+"/securitySchemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data30,parentDataProperty:key0,rootData}))){vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);errors = vErrors.length;}}}}if(data.skills !== undefined){let data32 = data.skills;if(Array.isArray(data32)){const len6 = data32.length;for(let i6=0; i6<len6; i6++){let data33 = data32[i6];if(data33 && typeof data33 == "object" && !Array.isArray(data33)){if(data33.id === undefined){const err43 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "id"}};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}if(data33.name === undefined){const err44 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}if(data33.description === undefined){const err45 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "description"}};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}if(data33.tags === undefined){const err46 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "tags"}};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}if(data33.id !== undefined){if(typeof data33.id !== "string"){const err47 = {instancePath:instancePath+"/skills/" + i6+"/id",schemaPath:"#/properties/skills/items/properties/id/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}if(data33.name !== undefined){if(typeof data33.name !== "string"){const err48 = {instancePath:instancePath+"/skills/" + i6+"/name",schemaPath:"#/properties/skills/items/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data33.description !== undefined){if(typeof data33.description !== "string"){const err49 = {instancePath:instancePath+"/skills/" + i6+"/description",schemaPath:"#/properties/skills/items/properties/description/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}if(data33.tags !== undefined){let data37 = data33.tags;if(Array.isArray(data37)){const len7 = data37.length;for(let i7=0; i7<len7; i7++){if(typeof data37[i7] !== "string"){const err50 = {instancePath:instancePath+"/skills/" + i6+"/tags/" + i7,schemaPath:"#/properties/skills/items/properties/tags/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}}else {const err51 = {instancePath:instancePath+"/skills/" + i6+"/tags",schemaPath:"#/properties/skills/items/properties/tags/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}}if(data33.examples !== undefined){let data39 = data33.examples;if((!(Array.isArray(data39))) && (data39 !== null)){const err52 = {instancePath:instancePath+"/skills/" + i6+"/examples",schemaPath:"#/properties/skills/items/properties/examples/type",keyword:"type",params:{type: schema14.properties.skills.items.properties.examples.type}};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}if(Array.isArray(data39)){const len8 = data39.length;for(let i8=0; i8<len8; i8++){if(typeof data39[i8] !== "string"){const err53 = {instancePath:instancePath+"/skills/" + i6+"/examples/" + i8,schemaPath:"#/properties/skills/items/properties/examples/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}}}if(data33.inputModes !== undefined){let data41 = data33.inputModes;if((!(Array.isArray(data41))) && (data41 !== null)){const err54 = {instancePath:instancePath+"/skills/" + i6+"/inputModes",schemaPath:"#/properties/skills/items/properties/inputModes/type",keyword:"type",params:{type: schema14.properties.skills.items.properties.inputModes.type}};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}if(Array.isArray(data41)){const len9 = data41.length;for(let i9=0; i9<len9; i9++){if(typeof data41[i9] !== "string"){const err55 = {instancePath:instancePath+"/skills/" + i6+"/inputModes/" + i9,schemaPath:"#/properties/skills/items/properties/inputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}}}}if(data33.outputModes !== undefined){let data43 = data33.outputModes;if((!(Array.isArray(data43))) && (data43 !== null)){const err56 = {instancePath:instancePath+"/skills/" + i6+"/outputModes",schemaPath:"#/properties/skills/items/properties/outputModes/type",keyword:"type",params:{type: schema14.properties.skills.items.properties.outputModes.type}};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}if(Array.isArray(data43)){const len10 = data43.length;for(let i10=0; i10<len10; i10++){if(typeof data43[i10] !== "string"){const err57 = {instancePath:instancePath+"/skills/" + i6+"/outputModes/" + i10,schemaPath:"#/properties/skills/items/properties/outputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}}}}if(data33.security !== undefined){let data45 = data33.security;if((!(Array.isArray(data45))) && (data45 !== null)){const err58 = {instancePath:instancePath+"/skills/" + i6+"/security",schemaPath:"#/properties/skills/items/properties/security/type",keyword:"type",params:{type: schema14.properties.skills.items.properties.security.type}};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}if(Array.isArray(data45)){const len11 = data45.length;for(let i11=0; i11<len11; i11++){if(!(validate42(data45[i11], {instancePath:instancePath+"/skills/" + i6+"/security/" + i11,parentData:data45,parentDataProperty:i11,rootData}))){vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);errors = vErrors.length;}}}}if(data33.securityRequirements !== undefined){let data47 = data33.securityRequirements;if((!(Array.isArray(data47))) && (data47 !== null)){const err59 = {instancePath:instancePath+"/skills/" + i6+"/securityRequirements",schemaPath:"#/properties/skills/items/properties/securityRequirements/type",keyword:"type",params:{type: schema14.properties.skills.items.properties.securityRequirements.type}};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}if(Array.isArray(data47)){const len12 = data47.length;for(let i12=0; i12<len12; i12++){if(!(validate42(data47[i12], {instancePath:instancePath+"/skills/" + i6+"/securityRequirements/" + i12,parentData:data47,parentDataProperty:i12,rootData}))){vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);errors = vErrors.length;}}}}}else {const err60 = {instancePath:instancePath+"/skills/" + i6,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}}}else {const err61 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}}else {const err62 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}validate38.errors = vErrors;return errors === 0;}const v10 = validate49;const schema18 = {"type":"object","properties":{"name":{"type":"string"},"description":{"type":"string"},"version":{"type":"string"},"url":{"type":["string","null"]},"documentationUrl":{"type":["string","null"]},"iconUrl":{"type":["string","null"]},"protocolVersion":{"type":["string","null"]},"preferredTransport":{"type":["string","null"]},"additionalInterfaces":{"type":["array","null"],"items":{"type":"object","properties":{"url":{"type":"string"},"transport":{"type":"string"}},"required":["url","transport"]}},"capabilities":{"$ref":"parts#/definitions/capabilities"},"defaultInputModes":{"type":"array","items":{"type":"string"},"minItems":1},"defaultOutputModes":{"type":"array","items":{"type":"string"},"minItems":1},"supportsAuthenticatedExtendedCard":{"type":["boolean","null"]},"signatures":{"type":["array","null"],"items":{"type":"object","properties":{"protected":{"type":"string"},"signature":{"type":"string"},"header":{"type":["object","null"]}},"required":["protected","signature"]}},"security":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"securityRequirements":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"provider":{"type":["object","null"],"properties":{"organization":{"type":"string"},"url":{"type":"string"}},"required":["organization","url"]},"securitySchemes":{"type":["object","null"],"additionalProperties":{"$ref":"parts#/definitions/scheme"}},"supportedInterfaces":{"type":"array","items":{"type":"object","properties":{"url":{"type":"string"},"protocolBinding":{"type":"string"},"protocolVersion":{"type":"string"},"tenant":{"type":["string","null"]}},"required":["url","protocolBinding","protocolVersion"]},"minItems":1},"skills":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"name":{"type":"string"},"description":{"type":"string"},"tags":{"type":"array","items":{"type":"string"},"minItems":1},"examples":{"type":["array","null"],"items":{"type":"string"}},"inputModes":{"type":["array","null"],"items":{"type":"string"}},"outputModes":{"type":["array","null"],"items":{"type":"string"}},"security":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}},"securityRequirements":{"type":["array","null"],"items":{"$ref":"parts#/definitions/requirement"}}},"required":["id","name","description","tags"]},"minItems":1}},"required":["name","description","version","capabilities","defaultInputModes","defaultOutputModes","skills","supportedInterfaces"]};function validate50(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(errors === _errs1){if(Array.isArray(data)){const _errs3 = errors;const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];const _errs4 = errors;if(!(data0 && typeof data0 == "object" && !Array.isArray(data0))){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}var valid1 = _errs4 === errors;if(valid1){break;}}if(!valid1){const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}else {errors = _errs3;if(vErrors !== null){if(_errs3){vErrors.length = _errs3;}else {vErrors = null;}}}}else {const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs6 = errors;if(!(validate24(data, {instancePath,parentData,parentDataProperty,rootData}))){vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);errors = vErrors.length;}var _valid0 = _errs6 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs7 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.streaming !== undefined){let data1 = data.streaming;if((typeof data1 !== "boolean") && (data1 !== null)){const err3 = {instancePath:instancePath+"/streaming",schemaPath:"#/else/properties/streaming/type",keyword:"type",params:{type: schema8.else.properties.streaming.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.pushNotifications !== undefined){let data2 = data.pushNotifications;if((typeof data2 !== "boolean") && (data2 !== null)){const err4 = {instancePath:instancePath+"/pushNotifications",schemaPath:"#/else/properties/pushNotifications/type",keyword:"type",params:{type: schema8.else.properties.pushNotifications.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.stateTransitionHistory !== undefined){let data3 = data.stateTransitionHistory;if((typeof data3 !== "boolean") && (data3 !== null)){const err5 = {instancePath:instancePath+"/stateTransitionHistory",schemaPath:"#/else/properties/stateTransitionHistory/type",keyword:"type",params:{type: schema8.else.properties.stateTransitionHistory.type}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.extendedAgentCard !== undefined){let data4 = data.extendedAgentCard;if((typeof data4 !== "boolean") && (data4 !== null)){const err6 = {instancePath:instancePath+"/extendedAgentCard",schemaPath:"#/else/properties/extendedAgentCard/type",keyword:"type",params:{type: schema8.else.properties.extendedAgentCard.type}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.extensions !== undefined){let data5 = data.extensions;if((!(Array.isArray(data5))) && (data5 !== null)){const err7 = {instancePath:instancePath+"/extensions",schemaPath:"#/else/properties/extensions/type",keyword:"type",params:{type: schema8.else.properties.extensions.type}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){let data6 = data5[i1];if(data6 && typeof data6 == "object" && !Array.isArray(data6)){if(data6.uri === undefined){const err8 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/required",keyword:"required",params:{missingProperty: "uri"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data6.uri !== undefined){if(typeof data6.uri !== "string"){const err9 = {instancePath:instancePath+"/extensions/" + i1+"/uri",schemaPath:"#/else/properties/extensions/items/properties/uri/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data6.description !== undefined){let data8 = data6.description;if((typeof data8 !== "string") && (data8 !== null)){const err10 = {instancePath:instancePath+"/extensions/" + i1+"/description",schemaPath:"#/else/properties/extensions/items/properties/description/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.description.type}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data6.required !== undefined){let data9 = data6.required;if((typeof data9 !== "boolean") && (data9 !== null)){const err11 = {instancePath:instancePath+"/extensions/" + i1+"/required",schemaPath:"#/else/properties/extensions/items/properties/required/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.required.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data6.params !== undefined){let data10 = data6.params;if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){const err12 = {instancePath:instancePath+"/extensions/" + i1+"/params",schemaPath:"#/else/properties/extensions/items/properties/params/type",keyword:"type",params:{type: schema8.else.properties.extensions.items.properties.params.type}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}else {const err13 = {instancePath:instancePath+"/extensions/" + i1,schemaPath:"#/else/properties/extensions/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}}}}else {const err14 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}var _valid0 = _errs7 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err15 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}validate50.errors = vErrors;return errors === 0;}function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;if(errors === _errs1){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.schemes === undefined) && (missing0 = "schemes")){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}else {if(data.schemes !== undefined){let data0 = data.schemes;if(!(data0 && typeof data0 == "object" && !Array.isArray(data0))){const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}}}else {const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs5 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.schemes !== undefined){let data1 = data.schemes;if((!(data1 && typeof data1 == "object" && !Array.isArray(data1))) && (data1 !== null)){const err3 = {instancePath:instancePath+"/schemes",schemaPath:"#/then/properties/schemes/type",keyword:"type",params:{type: schema12.then.properties.schemes.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data1 && typeof data1 == "object" && !Array.isArray(data1)){for(const key0 in data1){let data2 = data1[key0];if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.list !== undefined){let data3 = data2.list;if((!(Array.isArray(data3))) && (data3 !== null)){const err4 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/list",schemaPath:"#/then/properties/schemes/additionalProperties/properties/list/type",keyword:"type",params:{type: schema12.then.properties.schemes.additionalProperties.properties.list.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(Array.isArray(data3)){const len0 = data3.length;for(let i0=0; i0<len0; i0++){if(typeof data3[i0] !== "string"){const err5 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/list/" + i0,schemaPath:"#/then/properties/schemes/additionalProperties/properties/list/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}}}else {const err6 = {instancePath:instancePath+"/schemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/schemes/additionalProperties/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}}}}else {const err7 = {instancePath,schemaPath:"#/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}var _valid0 = _errs5 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs16 = errors;if(data && typeof data == "object" && !Array.isArray(data)){for(const key1 in data){let data5 = data[key1];if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){if(typeof data5[i1] !== "string"){const err8 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i1,schemaPath:"#/else/additionalProperties/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}else {const err9 = {instancePath:instancePath+"/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/additionalProperties/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}}else {const err10 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}var _valid0 = _errs16 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err11 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}validate53.errors = vErrors;return errors === 0;}function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;const _errs0 = errors;let valid0 = true;const _errs1 = errors;const _errs2 = errors;let valid1 = false;const _errs3 = errors;if(errors === _errs3){if(data && typeof data == "object" && !Array.isArray(data)){let missing0;if((data.apiKeySecurityScheme === undefined) && (missing0 = "apiKeySecurityScheme")){const err0 = {};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}else {const err1 = {};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}var _valid1 = _errs3 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs5 = errors;if(errors === _errs5){if(data && typeof data == "object" && !Array.isArray(data)){let missing1;if((data.httpAuthSecurityScheme === undefined) && (missing1 = "httpAuthSecurityScheme")){const err2 = {};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}else {const err3 = {};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}var _valid1 = _errs5 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs7 = errors;if(errors === _errs7){if(data && typeof data == "object" && !Array.isArray(data)){let missing2;if((data.oauth2SecurityScheme === undefined) && (missing2 = "oauth2SecurityScheme")){const err4 = {};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}var _valid1 = _errs7 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs9 = errors;if(errors === _errs9){if(data && typeof data == "object" && !Array.isArray(data)){let missing3;if((data.openIdConnectSecurityScheme === undefined) && (missing3 = "openIdConnectSecurityScheme")){const err6 = {};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}else {const err7 = {};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}var _valid1 = _errs9 === errors;valid1 = valid1 || _valid1;if(!valid1){const _errs11 = errors;if(errors === _errs11){if(data && typeof data == "object" && !Array.isArray(data)){let missing4;if((data.mtlsSecurityScheme === undefined) && (missing4 = "mtlsSecurityScheme")){const err8 = {};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}else {const err9 = {};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}var _valid1 = _errs11 === errors;valid1 = valid1 || _valid1;}}}}if(!valid1){const err10 = {};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}else {errors = _errs2;if(vErrors !== null){if(_errs2){vErrors.length = _errs2;}else {vErrors = null;}}}var _valid0 = _errs1 === errors;errors = _errs0;if(vErrors !== null){if(_errs0){vErrors.length = _errs0;}else {vErrors = null;}}let ifClause0;if(_valid0){const _errs13 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.apiKeySecurityScheme !== undefined){let data0 = data.apiKeySecurityScheme;if((!(data0 && typeof data0 == "object" && !Array.isArray(data0))) && (data0 !== null)){const err11 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.apiKeySecurityScheme.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data0 && typeof data0 == "object" && !Array.isArray(data0)){if(data0.location === undefined){const err12 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/required",keyword:"required",params:{missingProperty: "location"}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data0.name === undefined){const err13 = {instancePath:instancePath+"/apiKeySecurityScheme",schemaPath:"#/then/properties/apiKeySecurityScheme/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data0.description !== undefined){let data1 = data0.description;if((typeof data1 !== "string") && (data1 !== null)){const err14 = {instancePath:instancePath+"/apiKeySecurityScheme/description",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.apiKeySecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data0.location !== undefined){let data2 = data0.location;if(!(((data2 === "header") || (data2 === "query")) || (data2 === "cookie"))){const err15 = {instancePath:instancePath+"/apiKeySecurityScheme/location",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/location/enum",keyword:"enum",params:{allowedValues: schema13.then.properties.apiKeySecurityScheme.properties.location.enum}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data0.name !== undefined){if(typeof data0.name !== "string"){const err16 = {instancePath:instancePath+"/apiKeySecurityScheme/name",schemaPath:"#/then/properties/apiKeySecurityScheme/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}}}if(data.httpAuthSecurityScheme !== undefined){let data4 = data.httpAuthSecurityScheme;if((!(data4 && typeof data4 == "object" && !Array.isArray(data4))) && (data4 !== null)){const err17 = {instancePath:instancePath+"/httpAuthSecurityScheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.type}};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.scheme === undefined){const err18 = {instancePath:instancePath+"/httpAuthSecurityScheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/required",keyword:"required",params:{missingProperty: "scheme"}};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data4.description !== undefined){let data5 = data4.description;if((typeof data5 !== "string") && (data5 !== null)){const err19 = {instancePath:instancePath+"/httpAuthSecurityScheme/description",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}if(data4.scheme !== undefined){if(typeof data4.scheme !== "string"){const err20 = {instancePath:instancePath+"/httpAuthSecurityScheme/scheme",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/scheme/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data4.bearerFormat !== undefined){let data7 = data4.bearerFormat;if((typeof data7 !== "string") && (data7 !== null)){const err21 = {instancePath:instancePath+"/httpAuthSecurityScheme/bearerFormat",schemaPath:"#/then/properties/httpAuthSecurityScheme/properties/bearerFormat/type",keyword:"type",params:{type: schema13.then.properties.httpAuthSecurityScheme.properties.bearerFormat.type}};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}}}if(data.oauth2SecurityScheme !== undefined){let data8 = data.oauth2SecurityScheme;if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (data8 !== null)){const err22 = {instancePath:instancePath+"/oauth2SecurityScheme",schemaPath:"#/then/properties/oauth2SecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.type}};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.flows === undefined){const err23 = {instancePath:instancePath+"/oauth2SecurityScheme",schemaPath:"#/then/properties/oauth2SecurityScheme/required",keyword:"required",params:{missingProperty: "flows"}};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}if(data8.description !== undefined){let data9 = data8.description;if((typeof data9 !== "string") && (data9 !== null)){const err24 = {instancePath:instancePath+"/oauth2SecurityScheme/description",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data8.flows !== undefined){let data10 = data8.flows;if(data10 && typeof data10 == "object" && !Array.isArray(data10)){if(data10.authorizationCode !== undefined){let data11 = data10.authorizationCode;if((!(data11 && typeof data11 == "object" && !Array.isArray(data11))) && (data11 !== null)){const err25 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.type}};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}if(data11 && typeof data11 == "object" && !Array.isArray(data11)){if(data11.authorizationUrl === undefined){const err26 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(data11.tokenUrl === undefined){const err27 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(data11.authorizationUrl !== undefined){if(typeof data11.authorizationUrl !== "string"){const err28 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data11.deviceAuthorizationUrl !== undefined){let data13 = data11.deviceAuthorizationUrl;if((typeof data13 !== "string") && (data13 !== null)){const err29 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}if(data11.tokenUrl !== undefined){if(typeof data11.tokenUrl !== "string"){const err30 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data11.refreshUrl !== undefined){let data15 = data11.refreshUrl;if((typeof data15 !== "string") && (data15 !== null)){const err31 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}if(data11.scopes !== undefined){let data16 = data11.scopes;if((!(data16 && typeof data16 == "object" && !Array.isArray(data16))) && (data16 !== null)){const err32 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.scopes.type}};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}if(data16 && typeof data16 == "object" && !Array.isArray(data16)){for(const key0 in data16){if(typeof data16[key0] !== "string"){const err33 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/scopes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}}}if(data11.pkceRequired !== undefined){let data18 = data11.pkceRequired;if((typeof data18 !== "boolean") && (data18 !== null)){const err34 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/authorizationCode/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/authorizationCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.authorizationCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}}}if(data10.clientCredentials !== undefined){let data19 = data10.clientCredentials;if((!(data19 && typeof data19 == "object" && !Array.isArray(data19))) && (data19 !== null)){const err35 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.type}};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.tokenUrl === undefined){const err36 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}if(data19.authorizationUrl !== undefined){let data20 = data19.authorizationUrl;if((typeof data20 !== "string") && (data20 !== null)){const err37 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}if(data19.deviceAuthorizationUrl !== undefined){let data21 = data19.deviceAuthorizationUrl;if((typeof data21 !== "string") && (data21 !== null)){const err38 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}if(data19.tokenUrl !== undefined){if(typeof data19.tokenUrl !== "string"){const err39 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}if(data19.refreshUrl !== undefined){let data23 = data19.refreshUrl;if((typeof data23 !== "string") && (data23 !== null)){const err40 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data19.scopes !== undefined){let data24 = data19.scopes;if((!(data24 && typeof data24 == "object" && !Array.isArray(data24))) && (data24 !== null)){const err41 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.scopes.type}};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}if(data24 && typeof data24 == "object" && !Array.isArray(data24)){for(const key1 in data24){if(typeof data24[key1] !== "string"){const err42 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}}}if(data19.pkceRequired !== undefined){let data26 = data19.pkceRequired;if((typeof data26 !== "boolean") && (data26 !== null)){const err43 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/clientCredentials/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/clientCredentials/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.clientCredentials.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}}}}if(data10.deviceCode !== undefined){let data27 = data10.deviceCode;if((!(data27 && typeof data27 == "object" && !Array.isArray(data27))) && (data27 !== null)){const err44 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.type}};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}if(data27 && typeof data27 == "object" && !Array.isArray(data27)){if(data27.deviceAuthorizationUrl === undefined){const err45 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "deviceAuthorizationUrl"}};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}if(data27.tokenUrl === undefined){const err46 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}if(data27.authorizationUrl !== undefined){let data28 = data27.authorizationUrl;if((typeof data28 !== "string") && (data28 !== null)){const err47 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}if(data27.deviceAuthorizationUrl !== undefined){if(typeof data27.deviceAuthorizationUrl !== "string"){const err48 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data27.tokenUrl !== undefined){if(typeof data27.tokenUrl !== "string"){const err49 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}if(data27.refreshUrl !== undefined){let data31 = data27.refreshUrl;if((typeof data31 !== "string") && (data31 !== null)){const err50 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}if(data27.scopes !== undefined){let data32 = data27.scopes;if((!(data32 && typeof data32 == "object" && !Array.isArray(data32))) && (data32 !== null)){const err51 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.scopes.type}};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}if(data32 && typeof data32 == "object" && !Array.isArray(data32)){for(const key2 in data32){if(typeof data32[key2] !== "string"){const err52 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/scopes/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}}}if(data27.pkceRequired !== undefined){let data34 = data27.pkceRequired;if((typeof data34 !== "boolean") && (data34 !== null)){const err53 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/deviceCode/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/deviceCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.deviceCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}}}if(data10.implicit !== undefined){let data35 = data10.implicit;if((!(data35 && typeof data35 == "object" && !Array.isArray(data35))) && (data35 !== null)){const err54 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.type}};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}if(data35 && typeof data35 == "object" && !Array.isArray(data35)){if(data35.authorizationUrl === undefined){const err55 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}if(data35.authorizationUrl !== undefined){if(typeof data35.authorizationUrl !== "string"){const err56 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}if(data35.deviceAuthorizationUrl !== undefined){let data37 = data35.deviceAuthorizationUrl;if((typeof data37 !== "string") && (data37 !== null)){const err57 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}}if(data35.tokenUrl !== undefined){let data38 = data35.tokenUrl;if((typeof data38 !== "string") && (data38 !== null)){const err58 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/tokenUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.tokenUrl.type}};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}}if(data35.refreshUrl !== undefined){let data39 = data35.refreshUrl;if((typeof data39 !== "string") && (data39 !== null)){const err59 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}if(data35.scopes !== undefined){let data40 = data35.scopes;if((!(data40 && typeof data40 == "object" && !Array.isArray(data40))) && (data40 !== null)){const err60 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.scopes.type}};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}if(data40 && typeof data40 == "object" && !Array.isArray(data40)){for(const key3 in data40){if(typeof data40[key3] !== "string"){const err61 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/scopes/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}}}if(data35.pkceRequired !== undefined){let data42 = data35.pkceRequired;if((typeof data42 !== "boolean") && (data42 !== null)){const err62 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/implicit/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/implicit/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.implicit.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}}}}if(data10.password !== undefined){let data43 = data10.password;if((!(data43 && typeof data43 == "object" && !Array.isArray(data43))) && (data43 !== null)){const err63 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.type}};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}if(data43 && typeof data43 == "object" && !Array.isArray(data43)){if(data43.tokenUrl === undefined){const err64 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}if(data43.authorizationUrl !== undefined){let data44 = data43.authorizationUrl;if((typeof data44 !== "string") && (data44 !== null)){const err65 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/authorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}}if(data43.deviceAuthorizationUrl !== undefined){let data45 = data43.deviceAuthorizationUrl;if((typeof data45 !== "string") && (data45 !== null)){const err66 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/deviceAuthorizationUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}if(data43.tokenUrl !== undefined){if(typeof data43.tokenUrl !== "string"){const err67 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/tokenUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}}if(data43.refreshUrl !== undefined){let data47 = data43.refreshUrl;if((typeof data47 !== "string") && (data47 !== null)){const err68 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/refreshUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/refreshUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;}}if(data43.scopes !== undefined){let data48 = data43.scopes;if((!(data48 && typeof data48 == "object" && !Array.isArray(data48))) && (data48 !== null)){const err69 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/scopes",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/scopes/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.scopes.type}};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;}if(data48 && typeof data48 == "object" && !Array.isArray(data48)){for(const key4 in data48){if(typeof data48[key4] !== "string"){const err70 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/scopes/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;}}}}if(data43.pkceRequired !== undefined){let data50 = data43.pkceRequired;if((typeof data50 !== "boolean") && (data50 !== null)){const err71 = {instancePath:instancePath+"/oauth2SecurityScheme/flows/password/pkceRequired",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/properties/password/properties/pkceRequired/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.flows.properties.password.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;}}}}}else {const err72 = {instancePath:instancePath+"/oauth2SecurityScheme/flows",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/flows/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;}}if(data8.oauth2MetadataUrl !== undefined){let data51 = data8.oauth2MetadataUrl;if((typeof data51 !== "string") && (data51 !== null)){const err73 = {instancePath:instancePath+"/oauth2SecurityScheme/oauth2MetadataUrl",schemaPath:"#/then/properties/oauth2SecurityScheme/properties/oauth2MetadataUrl/type",keyword:"type",params:{type: schema13.then.properties.oauth2SecurityScheme.properties.oauth2MetadataUrl.type}};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;}}}}if(data.openIdConnectSecurityScheme !== undefined){let data52 = data.openIdConnectSecurityScheme;if((!(data52 && typeof data52 == "object" && !Array.isArray(data52))) && (data52 !== null)){const err74 = {instancePath:instancePath+"/openIdConnectSecurityScheme",schemaPath:"#/then/properties/openIdConnectSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.openIdConnectSecurityScheme.type}};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;}if(data52 && typeof data52 == "object" && !Array.isArray(data52)){if(data52.openIdConnectUrl === undefined){const err75 = {instancePath:instancePath+"/openIdConnectSecurityScheme",schemaPath:"#/then/properties/openIdConnectSecurityScheme/required",keyword:"required",params:{missingProperty: "openIdConnectUrl"}};if(vErrors === null){vErrors = [err75];}else {vErrors.push(err75);}errors++;}if(data52.description !== undefined){let data53 = data52.description;if((typeof data53 !== "string") && (data53 !== null)){const err76 = {instancePath:instancePath+"/openIdConnectSecurityScheme/description",schemaPath:"#/then/properties/openIdConnectSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.openIdConnectSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err76];}else {vErrors.push(err76);}errors++;}}if(data52.openIdConnectUrl !== undefined){if(typeof data52.openIdConnectUrl !== "string"){const err77 = {instancePath:instancePath+"/openIdConnectSecurityScheme/openIdConnectUrl",schemaPath:"#/then/properties/openIdConnectSecurityScheme/properties/openIdConnectUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err77];}else {vErrors.push(err77);}errors++;}}}}if(data.mtlsSecurityScheme !== undefined){let data55 = data.mtlsSecurityScheme;if((!(data55 && typeof data55 == "object" && !Array.isArray(data55))) && (data55 !== null)){const err78 = {instancePath:instancePath+"/mtlsSecurityScheme",schemaPath:"#/then/properties/mtlsSecurityScheme/type",keyword:"type",params:{type: schema13.then.properties.mtlsSecurityScheme.type}};if(vErrors === null){vErrors = [err78];}else {vErrors.push(err78);}errors++;}if(data55 && typeof data55 == "object" && !Array.isArray(data55)){if(data55.description !== undefined){let data56 = data55.description;if((typeof data56 !== "string") && (data56 !== null)){const err79 = {instancePath:instancePath+"/mtlsSecurityScheme/description",schemaPath:"#/then/properties/mtlsSecurityScheme/properties/description/type",keyword:"type",params:{type: schema13.then.properties.mtlsSecurityScheme.properties.description.type}};if(vErrors === null){vErrors = [err79];}else {vErrors.push(err79);}errors++;}}}}}else {const err80 = {instancePath,schemaPath:"#/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err80];}else {vErrors.push(err80);}errors++;}var _valid0 = _errs13 === errors;valid0 = _valid0;ifClause0 = "then";}else {const _errs133 = errors;const _errs136 = errors;let valid20 = true;const _errs137 = errors;if(errors === _errs137){if(data && typeof data == "object" && !Array.isArray(data)){let missing5;if((data.type === undefined) && (missing5 = "type")){const err81 = {};if(vErrors === null){vErrors = [err81];}else {vErrors.push(err81);}errors++;}else {if(data.type !== undefined){if("apiKey" !== data.type){const err82 = {};if(vErrors === null){vErrors = [err82];}else {vErrors.push(err82);}errors++;}}}}else {const err83 = {};if(vErrors === null){vErrors = [err83];}else {vErrors.push(err83);}errors++;}}var _valid2 = _errs137 === errors;errors = _errs136;if(vErrors !== null){if(_errs136){vErrors.length = _errs136;}else {vErrors = null;}}if(_valid2){const _errs140 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.in === undefined){const err84 = {instancePath,schemaPath:"#/else/allOf/0/then/required",keyword:"required",params:{missingProperty: "in"}};if(vErrors === null){vErrors = [err84];}else {vErrors.push(err84);}errors++;}if(data.name === undefined){const err85 = {instancePath,schemaPath:"#/else/allOf/0/then/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err85];}else {vErrors.push(err85);}errors++;}if(data.description !== undefined){let data58 = data.description;if((typeof data58 !== "string") && (data58 !== null)){const err86 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/0/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[0].then.properties.description.type}};if(vErrors === null){vErrors = [err86];}else {vErrors.push(err86);}errors++;}}if(data.in !== undefined){let data59 = data.in;if(!(((data59 === "header") || (data59 === "query")) || (data59 === "cookie"))){const err87 = {instancePath:instancePath+"/in",schemaPath:"#/else/allOf/0/then/properties/in/enum",keyword:"enum",params:{allowedValues: schema13.else.allOf[0].then.properties.in.enum}};if(vErrors === null){vErrors = [err87];}else {vErrors.push(err87);}errors++;}}if(data.name !== undefined){if(typeof data.name !== "string"){const err88 = {instancePath:instancePath+"/name",schemaPath:"#/else/allOf/0/then/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err88];}else {vErrors.push(err88);}errors++;}}}else {const err89 = {instancePath,schemaPath:"#/else/allOf/0/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err89];}else {vErrors.push(err89);}errors++;}var _valid2 = _errs140 === errors;valid20 = _valid2;}if(!valid20){const err90 = {instancePath,schemaPath:"#/else/allOf/0/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err90];}else {vErrors.push(err90);}errors++;}const _errs148 = errors;let valid23 = true;const _errs149 = errors;if(errors === _errs149){if(data && typeof data == "object" && !Array.isArray(data)){let missing6;if((data.type === undefined) && (missing6 = "type")){const err91 = {};if(vErrors === null){vErrors = [err91];}else {vErrors.push(err91);}errors++;}else {if(data.type !== undefined){if("http" !== data.type){const err92 = {};if(vErrors === null){vErrors = [err92];}else {vErrors.push(err92);}errors++;}}}}else {const err93 = {};if(vErrors === null){vErrors = [err93];}else {vErrors.push(err93);}errors++;}}var _valid3 = _errs149 === errors;errors = _errs148;if(vErrors !== null){if(_errs148){vErrors.length = _errs148;}else {vErrors = null;}}if(_valid3){const _errs152 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.scheme === undefined){const err94 = {instancePath,schemaPath:"#/else/allOf/1/then/required",keyword:"required",params:{missingProperty: "scheme"}};if(vErrors === null){vErrors = [err94];}else {vErrors.push(err94);}errors++;}if(data.description !== undefined){let data62 = data.description;if((typeof data62 !== "string") && (data62 !== null)){const err95 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/1/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[1].then.properties.description.type}};if(vErrors === null){vErrors = [err95];}else {vErrors.push(err95);}errors++;}}if(data.scheme !== undefined){if(typeof data.scheme !== "string"){const err96 = {instancePath:instancePath+"/scheme",schemaPath:"#/else/allOf/1/then/properties/scheme/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err96];}else {vErrors.push(err96);}errors++;}}if(data.bearerFormat !== undefined){let data64 = data.bearerFormat;if((typeof data64 !== "string") && (data64 !== null)){const err97 = {instancePath:instancePath+"/bearerFormat",schemaPath:"#/else/allOf/1/then/properties/bearerFormat/type",keyword:"type",params:{type: schema13.else.allOf[1].then.properties.bearerFormat.type}};if(vErrors === null){vErrors = [err97];}else {vErrors.push(err97);}errors++;}}}else {const err98 = {instancePath,schemaPath:"#/else/allOf/1/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err98];}else {vErrors.push(err98);}errors++;}var _valid3 = _errs152 === errors;valid23 = _valid3;}if(!valid23){const err99 = {instancePath,schemaPath:"#/else/allOf/1/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err99];}else {vErrors.push(err99);}errors++;}const _errs161 = errors;let valid26 = true;const _errs162 = errors;if(errors === _errs162){if(data && typeof data == "object" && !Array.isArray(data)){let missing7;if((data.type === undefined) && (missing7 = "type")){const err100 = {};if(vErrors === null){vErrors = [err100];}else {vErrors.push(err100);}errors++;}else {if(data.type !== undefined){if("oauth2" !== data.type){const err101 = {};if(vErrors === null){vErrors = [err101];}else {vErrors.push(err101);}errors++;}}}}else {const err102 = {};if(vErrors === null){vErrors = [err102];}else {vErrors.push(err102);}errors++;}}var _valid4 = _errs162 === errors;errors = _errs161;if(vErrors !== null){if(_errs161){vErrors.length = _errs161;}else {vErrors = null;}}if(_valid4){const _errs165 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.flows === undefined){const err103 = {instancePath,schemaPath:"#/else/allOf/2/then/required",keyword:"required",params:{missingProperty: "flows"}};if(vErrors === null){vErrors = [err103];}else {vErrors.push(err103);}errors++;}if(data.description !== undefined){let data66 = data.description;if((typeof data66 !== "string") && (data66 !== null)){const err104 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/2/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.description.type}};if(vErrors === null){vErrors = [err104];}else {vErrors.push(err104);}errors++;}}if(data.flows !== undefined){let data67 = data.flows;if(data67 && typeof data67 == "object" && !Array.isArray(data67)){if(data67.authorizationCode !== undefined){let data68 = data67.authorizationCode;if((!(data68 && typeof data68 == "object" && !Array.isArray(data68))) && (data68 !== null)){const err105 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.type}};if(vErrors === null){vErrors = [err105];}else {vErrors.push(err105);}errors++;}if(data68 && typeof data68 == "object" && !Array.isArray(data68)){if(data68.authorizationUrl === undefined){const err106 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err106];}else {vErrors.push(err106);}errors++;}if(data68.tokenUrl === undefined){const err107 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err107];}else {vErrors.push(err107);}errors++;}if(data68.scopes === undefined){const err108 = {instancePath:instancePath+"/flows/authorizationCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err108];}else {vErrors.push(err108);}errors++;}if(data68.authorizationUrl !== undefined){if(typeof data68.authorizationUrl !== "string"){const err109 = {instancePath:instancePath+"/flows/authorizationCode/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err109];}else {vErrors.push(err109);}errors++;}}if(data68.deviceAuthorizationUrl !== undefined){let data70 = data68.deviceAuthorizationUrl;if((typeof data70 !== "string") && (data70 !== null)){const err110 = {instancePath:instancePath+"/flows/authorizationCode/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err110];}else {vErrors.push(err110);}errors++;}}if(data68.tokenUrl !== undefined){if(typeof data68.tokenUrl !== "string"){const err111 = {instancePath:instancePath+"/flows/authorizationCode/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err111];}else {vErrors.push(err111);}errors++;}}if(data68.refreshUrl !== undefined){let data72 = data68.refreshUrl;if((typeof data72 !== "string") && (data72 !== null)){const err112 = {instancePath:instancePath+"/flows/authorizationCode/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err112];}else {vErrors.push(err112);}errors++;}}if(data68.scopes !== undefined){let data73 = data68.scopes;if(data73 && typeof data73 == "object" && !Array.isArray(data73)){for(const key5 in data73){if(typeof data73[key5] !== "string"){const err113 = {instancePath:instancePath+"/flows/authorizationCode/scopes/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err113];}else {vErrors.push(err113);}errors++;}}}else {const err114 = {instancePath:instancePath+"/flows/authorizationCode/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err114];}else {vErrors.push(err114);}errors++;}}if(data68.pkceRequired !== undefined){let data75 = data68.pkceRequired;if((typeof data75 !== "boolean") && (data75 !== null)){const err115 = {instancePath:instancePath+"/flows/authorizationCode/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/authorizationCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.authorizationCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err115];}else {vErrors.push(err115);}errors++;}}}}if(data67.clientCredentials !== undefined){let data76 = data67.clientCredentials;if((!(data76 && typeof data76 == "object" && !Array.isArray(data76))) && (data76 !== null)){const err116 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.type}};if(vErrors === null){vErrors = [err116];}else {vErrors.push(err116);}errors++;}if(data76 && typeof data76 == "object" && !Array.isArray(data76)){if(data76.tokenUrl === undefined){const err117 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err117];}else {vErrors.push(err117);}errors++;}if(data76.scopes === undefined){const err118 = {instancePath:instancePath+"/flows/clientCredentials",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err118];}else {vErrors.push(err118);}errors++;}if(data76.authorizationUrl !== undefined){let data77 = data76.authorizationUrl;if((typeof data77 !== "string") && (data77 !== null)){const err119 = {instancePath:instancePath+"/flows/clientCredentials/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err119];}else {vErrors.push(err119);}errors++;}}if(data76.deviceAuthorizationUrl !== undefined){let data78 = data76.deviceAuthorizationUrl;if((typeof data78 !== "string") && (data78 !== null)){const err120 = {instancePath:instancePath+"/flows/clientCredentials/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err120];}else {vErrors.push(err120);}errors++;}}if(data76.tokenUrl !== undefined){if(typeof data76.tokenUrl !== "string"){const err121 = {instancePath:instancePath+"/flows/clientCredentials/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err121];}else {vErrors.push(err121);}errors++;}}if(data76.refreshUrl !== undefined){let data80 = data76.refreshUrl;if((typeof data80 !== "string") && (data80 !== null)){const err122 = {instancePath:instancePath+"/flows/clientCredentials/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err122];}else {vErrors.push(err122);}errors++;}}if(data76.scopes !== undefined){let data81 = data76.scopes;if(data81 && typeof data81 == "object" && !Array.isArray(data81)){for(const key6 in data81){if(typeof data81[key6] !== "string"){const err123 = {instancePath:instancePath+"/flows/clientCredentials/scopes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err123];}else {vErrors.push(err123);}errors++;}}}else {const err124 = {instancePath:instancePath+"/flows/clientCredentials/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err124];}else {vErrors.push(err124);}errors++;}}if(data76.pkceRequired !== undefined){let data83 = data76.pkceRequired;if((typeof data83 !== "boolean") && (data83 !== null)){const err125 = {instancePath:instancePath+"/flows/clientCredentials/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/clientCredentials/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.clientCredentials.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err125];}else {vErrors.push(err125);}errors++;}}}}if(data67.deviceCode !== undefined){let data84 = data67.deviceCode;if((!(data84 && typeof data84 == "object" && !Array.isArray(data84))) && (data84 !== null)){const err126 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.type}};if(vErrors === null){vErrors = [err126];}else {vErrors.push(err126);}errors++;}if(data84 && typeof data84 == "object" && !Array.isArray(data84)){if(data84.deviceAuthorizationUrl === undefined){const err127 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "deviceAuthorizationUrl"}};if(vErrors === null){vErrors = [err127];}else {vErrors.push(err127);}errors++;}if(data84.tokenUrl === undefined){const err128 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err128];}else {vErrors.push(err128);}errors++;}if(data84.scopes === undefined){const err129 = {instancePath:instancePath+"/flows/deviceCode",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err129];}else {vErrors.push(err129);}errors++;}if(data84.authorizationUrl !== undefined){let data85 = data84.authorizationUrl;if((typeof data85 !== "string") && (data85 !== null)){const err130 = {instancePath:instancePath+"/flows/deviceCode/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err130];}else {vErrors.push(err130);}errors++;}}if(data84.deviceAuthorizationUrl !== undefined){if(typeof data84.deviceAuthorizationUrl !== "string"){const err131 = {instancePath:instancePath+"/flows/deviceCode/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err131];}else {vErrors.push(err131);}errors++;}}if(data84.tokenUrl !== undefined){if(typeof data84.tokenUrl !== "string"){const err132 = {instancePath:instancePath+"/flows/deviceCode/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err132];}else {vErrors.push(err132);}errors++;}}if(data84.refreshUrl !== undefined){let data88 = data84.refreshUrl;if((typeof data88 !== "string") && (data88 !== null)){const err133 = {instancePath:instancePath+"/flows/deviceCode/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err133];}else {vErrors.push(err133);}errors++;}}if(data84.scopes !== undefined){let data89 = data84.scopes;if(data89 && typeof data89 == "object" && !Array.isArray(data89)){for(const key7 in data89){if(typeof data89[key7] !== "string"){const err134 = {instancePath:instancePath+"/flows/deviceCode/scopes/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err134];}else {vErrors.push(err134);}errors++;}}}else {const err135 = {instancePath:instancePath+"/flows/deviceCode/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err135];}else {vErrors.push(err135);}errors++;}}if(data84.pkceRequired !== undefined){let data91 = data84.pkceRequired;if((typeof data91 !== "boolean") && (data91 !== null)){const err136 = {instancePath:instancePath+"/flows/deviceCode/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/deviceCode/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.deviceCode.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err136];}else {vErrors.push(err136);}errors++;}}}}if(data67.implicit !== undefined){let data92 = data67.implicit;if((!(data92 && typeof data92 == "object" && !Array.isArray(data92))) && (data92 !== null)){const err137 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.type}};if(vErrors === null){vErrors = [err137];}else {vErrors.push(err137);}errors++;}if(data92 && typeof data92 == "object" && !Array.isArray(data92)){if(data92.authorizationUrl === undefined){const err138 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "authorizationUrl"}};if(vErrors === null){vErrors = [err138];}else {vErrors.push(err138);}errors++;}if(data92.scopes === undefined){const err139 = {instancePath:instancePath+"/flows/implicit",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err139];}else {vErrors.push(err139);}errors++;}if(data92.authorizationUrl !== undefined){if(typeof data92.authorizationUrl !== "string"){const err140 = {instancePath:instancePath+"/flows/implicit/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/authorizationUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err140];}else {vErrors.push(err140);}errors++;}}if(data92.deviceAuthorizationUrl !== undefined){let data94 = data92.deviceAuthorizationUrl;if((typeof data94 !== "string") && (data94 !== null)){const err141 = {instancePath:instancePath+"/flows/implicit/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err141];}else {vErrors.push(err141);}errors++;}}if(data92.tokenUrl !== undefined){let data95 = data92.tokenUrl;if((typeof data95 !== "string") && (data95 !== null)){const err142 = {instancePath:instancePath+"/flows/implicit/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/tokenUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.tokenUrl.type}};if(vErrors === null){vErrors = [err142];}else {vErrors.push(err142);}errors++;}}if(data92.refreshUrl !== undefined){let data96 = data92.refreshUrl;if((typeof data96 !== "string") && (data96 !== null)){const err143 = {instancePath:instancePath+"/flows/implicit/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err143];}else {vErrors.push(err143);}errors++;}}if(data92.scopes !== undefined){let data97 = data92.scopes;if(data97 && typeof data97 == "object" && !Array.isArray(data97)){for(const key8 in data97){if(typeof data97[key8] !== "string"){const err144 = {instancePath:instancePath+"/flows/implicit/scopes/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err144];}else {vErrors.push(err144);}errors++;}}}else {const err145 = {instancePath:instancePath+"/flows/implicit/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err145];}else {vErrors.push(err145);}errors++;}}if(data92.pkceRequired !== undefined){let data99 = data92.pkceRequired;if((typeof data99 !== "boolean") && (data99 !== null)){const err146 = {instancePath:instancePath+"/flows/implicit/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/implicit/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.implicit.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err146];}else {vErrors.push(err146);}errors++;}}}}if(data67.password !== undefined){let data100 = data67.password;if((!(data100 && typeof data100 == "object" && !Array.isArray(data100))) && (data100 !== null)){const err147 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.type}};if(vErrors === null){vErrors = [err147];}else {vErrors.push(err147);}errors++;}if(data100 && typeof data100 == "object" && !Array.isArray(data100)){if(data100.tokenUrl === undefined){const err148 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "tokenUrl"}};if(vErrors === null){vErrors = [err148];}else {vErrors.push(err148);}errors++;}if(data100.scopes === undefined){const err149 = {instancePath:instancePath+"/flows/password",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/required",keyword:"required",params:{missingProperty: "scopes"}};if(vErrors === null){vErrors = [err149];}else {vErrors.push(err149);}errors++;}if(data100.authorizationUrl !== undefined){let data101 = data100.authorizationUrl;if((typeof data101 !== "string") && (data101 !== null)){const err150 = {instancePath:instancePath+"/flows/password/authorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/authorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.authorizationUrl.type}};if(vErrors === null){vErrors = [err150];}else {vErrors.push(err150);}errors++;}}if(data100.deviceAuthorizationUrl !== undefined){let data102 = data100.deviceAuthorizationUrl;if((typeof data102 !== "string") && (data102 !== null)){const err151 = {instancePath:instancePath+"/flows/password/deviceAuthorizationUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/deviceAuthorizationUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.deviceAuthorizationUrl.type}};if(vErrors === null){vErrors = [err151];}else {vErrors.push(err151);}errors++;}}if(data100.tokenUrl !== undefined){if(typeof data100.tokenUrl !== "string"){const err152 = {instancePath:instancePath+"/flows/password/tokenUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/tokenUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err152];}else {vErrors.push(err152);}errors++;}}if(data100.refreshUrl !== undefined){let data104 = data100.refreshUrl;if((typeof data104 !== "string") && (data104 !== null)){const err153 = {instancePath:instancePath+"/flows/password/refreshUrl",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/refreshUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.refreshUrl.type}};if(vErrors === null){vErrors = [err153];}else {vErrors.push(err153);}errors++;}}if(data100.scopes !== undefined){let data105 = data100.scopes;if(data105 && typeof data105 == "object" && !Array.isArray(data105)){for(const key9 in data105){if(typeof data105[key9] !== "string"){const err154 = {instancePath:instancePath+"/flows/password/scopes/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/scopes/additionalProperties/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err154];}else {vErrors.push(err154);}errors++;}}}else {const err155 = {instancePath:instancePath+"/flows/password/scopes",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/scopes/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err155];}else {vErrors.push(err155);}errors++;}}if(data100.pkceRequired !== undefined){let data107 = data100.pkceRequired;if((typeof data107 !== "boolean") && (data107 !== null)){const err156 = {instancePath:instancePath+"/flows/password/pkceRequired",schemaPath:"#/else/allOf/2/then/properties/flows/properties/password/properties/pkceRequired/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.flows.properties.password.properties.pkceRequired.type}};if(vErrors === null){vErrors = [err156];}else {vErrors.push(err156);}errors++;}}}}}else {const err157 = {instancePath:instancePath+"/flows",schemaPath:"#/else/allOf/2/then/properties/flows/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err157];}else {vErrors.push(err157);}errors++;}}if(data.oauth2MetadataUrl !== undefined){let data108 = data.oauth2MetadataUrl;if((typeof data108 !== "string") && (data108 !== null)){const err158 = {instancePath:instancePath+"/oauth2MetadataUrl",schemaPath:"#/else/allOf/2/then/properties/oauth2MetadataUrl/type",keyword:"type",params:{type: schema13.else.allOf[2].then.properties.oauth2MetadataUrl.type}};if(vErrors === null){vErrors = [err158];}else {vErrors.push(err158);}errors++;}}}else {const err159 = {instancePath,schemaPath:"#/else/allOf/2/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err159];}else {vErrors.push(err159);}errors++;}var _valid4 = _errs165 === errors;valid26 = _valid4;}if(!valid26){const err160 = {instancePath,schemaPath:"#/else/allOf/2/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err160];}else {vErrors.push(err160);}errors++;}const _errs259 = errors;let valid40 = true;const _errs260 = errors;if(errors === _errs260){if(data && typeof data == "object" && !Array.isArray(data)){let missing8;if((data.type === undefined) && (missing8 = "type")){const err161 = {};if(vErrors === null){vErrors = [err161];}else {vErrors.push(err161);}errors++;}else {if(data.type !== undefined){if("openIdConnect" !== data.type){const err162 = {};if(vErrors === null){vErrors = [err162];}else {vErrors.push(err162);}errors++;}}}}else {const err163 = {};if(vErrors === null){vErrors = [err163];}else {vErrors.push(err163);}errors++;}}var _valid5 = _errs260 === errors;errors = _errs259;if(vErrors !== null){if(_errs259){vErrors.length = _errs259;}else {vErrors = null;}}if(_valid5){const _errs263 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.openIdConnectUrl === undefined){const err164 = {instancePath,schemaPath:"#/else/allOf/3/then/required",keyword:"required",params:{missingProperty: "openIdConnectUrl"}};if(vErrors === null){vErrors = [err164];}else {vErrors.push(err164);}errors++;}if(data.description !== undefined){let data110 = data.description;if((typeof data110 !== "string") && (data110 !== null)){const err165 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/3/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[3].then.properties.description.type}};if(vErrors === null){vErrors = [err165];}else {vErrors.push(err165);}errors++;}}if(data.openIdConnectUrl !== undefined){if(typeof data.openIdConnectUrl !== "string"){const err166 = {instancePath:instancePath+"/openIdConnectUrl",schemaPath:"#/else/allOf/3/then/properties/openIdConnectUrl/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err166];}else {vErrors.push(err166);}errors++;}}}else {const err167 = {instancePath,schemaPath:"#/else/allOf/3/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err167];}else {vErrors.push(err167);}errors++;}var _valid5 = _errs263 === errors;valid40 = _valid5;}if(!valid40){const err168 = {instancePath,schemaPath:"#/else/allOf/3/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err168];}else {vErrors.push(err168);}errors++;}const _errs270 = errors;let valid43 = true;const _errs271 = errors;if(errors === _errs271){if(data && typeof data == "object" && !Array.isArray(data)){let missing9;if((data.type === undefined) && (missing9 = "type")){const err169 = {};if(vErrors === null){vErrors = [err169];}else {vErrors.push(err169);}errors++;}else {if(data.type !== undefined){if("mutualTLS" !== data.type){const err170 = {};if(vErrors === null){vErrors = [err170];}else {vErrors.push(err170);}errors++;}}}}else {const err171 = {};if(vErrors === null){vErrors = [err171];}else {vErrors.push(err171);}errors++;}}var _valid6 = _errs271 === errors;errors = _errs270;if(vErrors !== null){if(_errs270){vErrors.length = _errs270;}else {vErrors = null;}}if(_valid6){const _errs274 = errors;if(data && typeof data == "object" && !Array.isArray(data)){if(data.description !== undefined){let data113 = data.description;if((typeof data113 !== "string") && (data113 !== null)){const err172 = {instancePath:instancePath+"/description",schemaPath:"#/else/allOf/4/then/properties/description/type",keyword:"type",params:{type: schema13.else.allOf[4].then.properties.description.type}};if(vErrors === null){vErrors = [err172];}else {vErrors.push(err172);}errors++;}}}else {const err173 = {instancePath,schemaPath:"#/else/allOf/4/then/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err173];}else {vErrors.push(err173);}errors++;}var _valid6 = _errs274 === errors;valid43 = _valid6;}if(!valid43){const err174 = {instancePath,schemaPath:"#/else/allOf/4/if",keyword:"if",params:{failingKeyword: "then"}};if(vErrors === null){vErrors = [err174];}else {vErrors.push(err174);}errors++;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.type === undefined){const err175 = {instancePath,schemaPath:"#/else/required",keyword:"required",params:{missingProperty: "type"}};if(vErrors === null){vErrors = [err175];}else {vErrors.push(err175);}errors++;}if(data.type !== undefined){let data114 = data.type;if(!(((((data114 === "apiKey") || (data114 === "http")) || (data114 === "oauth2")) || (data114 === "openIdConnect")) || (data114 === "mutualTLS"))){const err176 = {instancePath:instancePath+"/type",schemaPath:"#/else/properties/type/enum",keyword:"enum",params:{allowedValues: schema13.else.properties.type.enum}};if(vErrors === null){vErrors = [err176];}else {vErrors.push(err176);}errors++;}}}else {const err177 = {instancePath,schemaPath:"#/else/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err177];}else {vErrors.push(err177);}errors++;}var _valid0 = _errs133 === errors;valid0 = _valid0;ifClause0 = "else";}if(!valid0){const err178 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: ifClause0}};if(vErrors === null){vErrors = [err178];}else {vErrors.push(err178);}errors++;}validate56.errors = vErrors;return errors === 0;}function validate49(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.description === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "description"}};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.version === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"}};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.capabilities === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "capabilities"}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.defaultInputModes === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "defaultInputModes"}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.defaultOutputModes === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "defaultOutputModes"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.skills === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "skills"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.supportedInterfaces === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "supportedInterfaces"}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.name !== undefined){if(typeof data.name !== "string"){const err8 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.description !== undefined){if(typeof data.description !== "string"){const err9 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.version !== undefined){if(typeof data.version !== "string"){const err10 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.url !== undefined){let data3 = data.url;if((typeof data3 !== "string") && (data3 !== null)){const err11 = {instancePath:instancePath+"/url",schemaPath:"#/properties/url/type",keyword:"type",params:{type: schema18.properties.url.type}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.documentationUrl !== undefined){let data4 = data.documentationUrl;if((typeof data4 !== "string") && (data4 !== null)){const err12 = {instancePath:instancePath+"/documentationUrl",schemaPath:"#/properties/documentationUrl/type",keyword:"type",params:{type: schema18.properties.documentationUrl.type}};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.iconUrl !== undefined){let data5 = data.iconUrl;if((typeof data5 !== "string") && (data5 !== null)){const err13 = {instancePath:instancePath+"/iconUrl",schemaPath:"#/properties/iconUrl/type",keyword:"type",params:{type: schema18.properties.iconUrl.type}};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.protocolVersion !== undefined){let data6 = data.protocolVersion;if((typeof data6 !== "string") && (data6 !== null)){const err14 = {instancePath:instancePath+"/protocolVersion",schemaPath:"#/properties/protocolVersion/type",keyword:"type",params:{type: schema18.properties.protocolVersion.type}};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data.preferredTransport !== undefined){let data7 = data.preferredTransport;if((typeof data7 !== "string") && (data7 !== null)){const err15 = {instancePath:instancePath+"/preferredTransport",schemaPath:"#/properties/preferredTransport/type",keyword:"type",params:{type: schema18.properties.preferredTransport.type}};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data.additionalInterfaces !== undefined){let data8 = data.additionalInterfaces;if((!(Array.isArray(data8))) && (data8 !== null)){const err16 = {instancePath:instancePath+"/additionalInterfaces",schemaPath:"#/properties/additionalInterfaces/type",keyword:"type",params:{type: schema18.properties.additionalInterfaces.type}};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(Array.isArray(data8)){const len0 = data8.length;for(let i0=0; i0<len0; i0++){let data9 = data8[i0];if(data9 && typeof data9 == "object" && !Array.isArray(data9)){if(data9.url === undefined){const err17 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data9.transport === undefined){const err18 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/required",keyword:"required",params:{missingProperty: "transport"}};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data9.url !== undefined){if(typeof data9.url !== "string"){const err19 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/url",schemaPath:"#/properties/additionalInterfaces/items/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}if(data9.transport !== undefined){if(typeof data9.transport !== "string"){const err20 = {instancePath:instancePath+"/additionalInterfaces/" + i0+"/transport",schemaPath:"#/properties/additionalInterfaces/items/properties/transport/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}}else {const err21 = {instancePath:instancePath+"/additionalInterfaces/" + i0,schemaPath:"#/properties/additionalInterfaces/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}}}if(data.capabilities !== undefined){if(!(validate50(data.capabilities, {instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"capabilities",rootData}))){vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);errors = vErrors.length;}}if(data.defaultInputModes !== undefined){let data13 = data.defaultInputModes;if(Array.isArray(data13)){if(data13.length < 1){const err22 = {instancePath:instancePath+"/defaultInputModes",schemaPath:"#/properties/defaultInputModes/minItems",keyword:"minItems",params:{limit: 1}};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}const len1 = data13.length;for(let i1=0; i1<len1; i1++){if(typeof data13[i1] !== "string"){const err23 = {instancePath:instancePath+"/defaultInputModes/" + i1,schemaPath:"#/properties/defaultInputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}}else {const err24 = {instancePath:instancePath+"/defaultInputModes",schemaPath:"#/properties/defaultInputModes/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data.defaultOutputModes !== undefined){let data15 = data.defaultOutputModes;if(Array.isArray(data15)){if(data15.length < 1){const err25 = {instancePath:instancePath+"/defaultOutputModes",schemaPath:"#/properties/defaultOutputModes/minItems",keyword:"minItems",params:{limit: 1}};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}const len2 = data15.length;for(let i2=0; i2<len2; i2++){if(typeof data15[i2] !== "string"){const err26 = {instancePath:instancePath+"/defaultOutputModes/" + i2,schemaPath:"#/properties/defaultOutputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}}else {const err27 = {instancePath:instancePath+"/defaultOutputModes",schemaPath:"#/properties/defaultOutputModes/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}if(data.supportsAuthenticatedExtendedCard !== undefined){let data17 = data.supportsAuthenticatedExtendedCard;if((typeof data17 !== "boolean") && (data17 !== null)){const err28 = {instancePath:instancePath+"/supportsAuthenticatedExtendedCard",schemaPath:"#/properties/supportsAuthenticatedExtendedCard/type",keyword:"type",params:{type: schema18.properties.supportsAuthenticatedExtendedCard.type}};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data.signatures !== undefined){let data18 = data.signatures;if((!(Array.isArray(data18))) && (data18 !== null)){const err29 = {instancePath:instancePath+"/signatures",schemaPath:"#/properties/signatures/type",keyword:"type",params:{type: schema18.properties.signatures.type}};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if(Array.isArray(data18)){const len3 = data18.length;for(let i3=0; i3<len3; i3++){let data19 = data18[i3];if(data19 && typeof data19 == "object" && !Array.isArray(data19)){if(data19.protected === undefined){const err30 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "protected"}};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}if(data19.signature === undefined){const err31 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/required",keyword:"required",params:{missingProperty: "signature"}};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}if(data19.protected !== undefined){if(typeof data19.protected !== "string"){const err32 = {instancePath:instancePath+"/signatures/" + i3+"/protected",schemaPath:"#/properties/signatures/items/properties/protected/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}if(data19.signature !== undefined){if(typeof data19.signature !== "string"){const err33 = {instancePath:instancePath+"/signatures/" + i3+"/signature",schemaPath:"#/properties/signatures/items/properties/signature/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}if(data19.header !== undefined){let data22 = data19.header;if((!(data22 && typeof data22 == "object" && !Array.isArray(data22))) && (data22 !== null)){const err34 = {instancePath:instancePath+"/signatures/" + i3+"/header",schemaPath:"#/properties/signatures/items/properties/header/type",keyword:"type",params:{type: schema18.properties.signatures.items.properties.header.type}};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}}else {const err35 = {instancePath:instancePath+"/signatures/" + i3,schemaPath:"#/properties/signatures/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}}}if(data.security !== undefined){let data23 = data.security;if((!(Array.isArray(data23))) && (data23 !== null)){const err36 = {instancePath:instancePath+"/security",schemaPath:"#/properties/security/type",keyword:"type",params:{type: schema18.properties.security.type}};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}if(Array.isArray(data23)){const len4 = data23.length;for(let i4=0; i4<len4; i4++){if(!(validate53(data23[i4], {instancePath:instancePath+"/security/" + i4,parentData:data23,parentDataProperty:i4,rootData}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}}}if(data.securityRequirements !== undefined){let data25 = data.securityRequirements;if((!(Array.isArray(data25))) && (data25 !== null)){const err37 = {instancePath:instancePath+"/securityRequirements",schemaPath:"#/properties/securityRequirements/type",keyword:"type",params:{type: schema18.properties.securityRequirements.type}};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}if(Array.isArray(data25)){const len5 = data25.length;for(let i5=0; i5<len5; i5++){if(!(validate53(data25[i5], {instancePath:instancePath+"/securityRequirements/" + i5,parentData:data25,parentDataProperty:i5,rootData}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}}}if(data.provider !== undefined){let data27 = data.provider;if((!(data27 && typeof data27 == "object" && !Array.isArray(data27))) && (data27 !== null)){const err38 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/type",keyword:"type",params:{type: schema18.properties.provider.type}};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}if(data27 && typeof data27 == "object" && !Array.isArray(data27)){if(data27.organization === undefined){const err39 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/required",keyword:"required",params:{missingProperty: "organization"}};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}if(data27.url === undefined){const err40 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}if(data27.organization !== undefined){if(typeof data27.organization !== "string"){const err41 = {instancePath:instancePath+"/provider/organization",schemaPath:"#/properties/provider/properties/organization/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}}if(data27.url !== undefined){if(typeof data27.url !== "string"){const err42 = {instancePath:instancePath+"/provider/url",schemaPath:"#/properties/provider/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}}}if(data.securitySchemes !== undefined){let data30 = data.securitySchemes;if((!(data30 && typeof data30 == "object" && !Array.isArray(data30))) && (data30 !== null)){const err43 = {instancePath:instancePath+"/securitySchemes",schemaPath:"#/properties/securitySchemes/type",keyword:"type",params:{type: schema18.properties.securitySchemes.type}};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}if(data30 && typeof data30 == "object" && !Array.isArray(data30)){for(const key0 in data30){if(!(validate56(data30[key0], {instancePath:instancePath+"/securitySchemes/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data30,parentDataProperty:key0,rootData}))){vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);errors = vErrors.length;}}}}if(data.supportedInterfaces !== undefined){let data32 = data.supportedInterfaces;if(Array.isArray(data32)){if(data32.length < 1){const err44 = {instancePath:instancePath+"/supportedInterfaces",schemaPath:"#/properties/supportedInterfaces/minItems",keyword:"minItems",params:{limit: 1}};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}const len6 = data32.length;for(let i6=0; i6<len6; i6++){let data33 = data32[i6];if(data33 && typeof data33 == "object" && !Array.isArray(data33)){if(data33.url === undefined){const err45 = {instancePath:instancePath+"/supportedInterfaces/" + i6,schemaPath:"#/properties/supportedInterfaces/items/required",keyword:"required",params:{missingProperty: "url"}};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}if(data33.protocolBinding === undefined){const err46 = {instancePath:instancePath+"/supportedInterfaces/" + i6,schemaPath:"#/properties/supportedInterfaces/items/required",keyword:"required",params:{missingProperty: "protocolBinding"}};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}if(data33.protocolVersion === undefined){const err47 = {instancePath:instancePath+"/supportedInterfaces/" + i6,schemaPath:"#/properties/supportedInterfaces/items/required",keyword:"required",params:{missingProperty: "protocolVersion"}};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}if(data33.url !== undefined){if(typeof data33.url !== "string"){const err48 = {instancePath:instancePath+"/supportedInterfaces/" + i6+"/url",schemaPath:"#/properties/supportedInterfaces/items/properties/url/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data33.protocolBinding !== undefined){if(typeof data33.protocolBinding !== "string"){const err49 = {instancePath:instancePath+"/supportedInterfaces/" + i6+"/protocolBinding",schemaPath:"#/properties/supportedInterfaces/items/properties/protocolBinding/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}if(data33.protocolVersion !== undefined){if(typeof data33.protocolVersion !== "string"){const err50 = {instancePath:instancePath+"/supportedInterfaces/" + i6+"/protocolVersion",schemaPath:"#/properties/supportedInterfaces/items/properties/protocolVersion/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}if(data33.tenant !== undefined){let data37 = data33.tenant;if((typeof data37 !== "string") && (data37 !== null)){const err51 = {instancePath:instancePath+"/supportedInterfaces/" + i6+"/tenant",schemaPath:"#/properties/supportedInterfaces/items/properties/tenant/type",keyword:"type",params:{type: schema18.properties.supportedInterfaces.items.properties.tenant.type}};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}}}else {const err52 = {instancePath:instancePath+"/supportedInterfaces/" + i6,schemaPath:"#/properties/supportedInterfaces/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}}else {const err53 = {instancePath:instancePath+"/supportedInterfaces",schemaPath:"#/properties/supportedInterfaces/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}if(data.skills !== undefined){let data38 = data.skills;if(Array.isArray(data38)){if(data38.length < 1){const err54 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/minItems",keyword:"minItems",params:{limit: 1}};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}const len7 = data38.length;for(let i7=0; i7<len7; i7++){let data39 = data38[i7];if(data39 && typeof data39 == "object" && !Array.isArray(data39)){if(data39.id === undefined){const err55 = {instancePath:instancePath+"/skills/" + i7,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "id"}};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}if(data39.name === undefined){const err56 = {instancePath:instancePath+"/skills/" + i7,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}if(data39.description === undefined){const err57 = {instancePath:instancePath+"/skills/" + i7,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "description"}};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}if(data39.tags === undefined){const err58 = {instancePath:instancePath+"/skills/" + i7,schemaPath:"#/properties/skills/items/required",keyword:"required",params:{missingProperty: "tags"}};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}if(data39.id !== undefined){if(typeof data39.id !== "string"){const err59 = {instancePath:instancePath+"/skills/" + i7+"/id",schemaPath:"#/properties/skills/items/properties/id/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}if(data39.name !== undefined){if(typeof data39.name !== "string"){const err60 = {instancePath:instancePath+"/skills/" + i7+"/name",schemaPath:"#/properties/skills/items/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}}if(data39.description !== undefined){if(typeof data39.description !== "string"){const err61 = {instancePath:instancePath+"/skills/" + i7+"/description",schemaPath:"#/properties/skills/items/properties/description/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}if(data39.tags !== undefined){let data43 = data39.tags;if(Array.isArray(data43)){if(data43.length < 1){const err62 = {instancePath:instancePath+"/skills/" + i7+"/tags",schemaPath:"#/properties/skills/items/properties/tags/minItems",keyword:"minItems",params:{limit: 1}};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}const len8 = data43.length;for(let i8=0; i8<len8; i8++){if(typeof data43[i8] !== "string"){const err63 = {instancePath:instancePath+"/skills/" + i7+"/tags/" + i8,schemaPath:"#/properties/skills/items/properties/tags/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}}}else {const err64 = {instancePath:instancePath+"/skills/" + i7+"/tags",schemaPath:"#/properties/skills/items/properties/tags/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}}if(data39.examples !== undefined){let data45 = data39.examples;if((!(Array.isArray(data45))) && (data45 !== null)){const err65 = {instancePath:instancePath+"/skills/" + i7+"/examples",schemaPath:"#/properties/skills/items/properties/examples/type",keyword:"type",params:{type: schema18.properties.skills.items.properties.examples.type}};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}if(Array.isArray(data45)){const len9 = data45.length;for(let i9=0; i9<len9; i9++){if(typeof data45[i9] !== "string"){const err66 = {instancePath:instancePath+"/skills/" + i7+"/examples/" + i9,schemaPath:"#/properties/skills/items/properties/examples/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}}}if(data39.inputModes !== undefined){let data47 = data39.inputModes;if((!(Array.isArray(data47))) && (data47 !== null)){const err67 = {instancePath:instancePath+"/skills/" + i7+"/inputModes",schemaPath:"#/properties/skills/items/properties/inputModes/type",keyword:"type",params:{type: schema18.properties.skills.items.properties.inputModes.type}};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}if(Array.isArray(data47)){const len10 = data47.length;for(let i10=0; i10<len10; i10++){if(typeof data47[i10] !== "string"){const err68 = {instancePath:instancePath+"/skills/" + i7+"/inputModes/" + i10,schemaPath:"#/properties/skills/items/properties/inputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;}}}}if(data39.outputModes !== undefined){let data49 = data39.outputModes;if((!(Array.isArray(data49))) && (data49 !== null)){const err69 = {instancePath:instancePath+"/skills/" + i7+"/outputModes",schemaPath:"#/properties/skills/items/properties/outputModes/type",keyword:"type",params:{type: schema18.properties.skills.items.properties.outputModes.type}};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;}if(Array.isArray(data49)){const len11 = data49.length;for(let i11=0; i11<len11; i11++){if(typeof data49[i11] !== "string"){const err70 = {instancePath:instancePath+"/skills/" + i7+"/outputModes/" + i11,schemaPath:"#/properties/skills/items/properties/outputModes/items/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;}}}}if(data39.security !== undefined){let data51 = data39.security;if((!(Array.isArray(data51))) && (data51 !== null)){const err71 = {instancePath:instancePath+"/skills/" + i7+"/security",schemaPath:"#/properties/skills/items/properties/security/type",keyword:"type",params:{type: schema18.properties.skills.items.properties.security.type}};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;}if(Array.isArray(data51)){const len12 = data51.length;for(let i12=0; i12<len12; i12++){if(!(validate53(data51[i12], {instancePath:instancePath+"/skills/" + i7+"/security/" + i12,parentData:data51,parentDataProperty:i12,rootData}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}}}if(data39.securityRequirements !== undefined){let data53 = data39.securityRequirements;if((!(Array.isArray(data53))) && (data53 !== null)){const err72 = {instancePath:instancePath+"/skills/" + i7+"/securityRequirements",schemaPath:"#/properties/skills/items/properties/securityRequirements/type",keyword:"type",params:{type: schema18.properties.skills.items.properties.securityRequirements.type}};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;}if(Array.isArray(data53)){const len13 = data53.length;for(let i13=0; i13<len13; i13++){if(!(validate53(data53[i13], {instancePath:instancePath+"/skills/" + i7+"/securityRequirements/" + i13,parentData:data53,parentDataProperty:i13,rootData}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}}}}else {const err73 = {instancePath:instancePath+"/skills/" + i7,schemaPath:"#/properties/skills/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;}}}else {const err74 = {instancePath:instancePath+"/skills",schemaPath:"#/properties/skills/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;}}}else {const err75 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err75];}else {vErrors.push(err75);}errors++;}validate49.errors = vErrors;return errors === 0;}const capabilityList = validate60;const schema22 = {"type":"object","properties":{"name":{"type":"string"},"description":{"type":["string","null"]},"version":{"type":"string"},"capabilities":{"$ref":"parts#/definitions/capabilityList"},"well_known":{"type":["string","null"]},"auth":{"type":["object","null"],"properties":{"scheme":{"enum":["none","bearer","oauth2","mtls"]},"token_url":{"type":["string","null"]}},"required":["scheme"]}},"required":["name","version","capabilities"]};function validate61(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(Array.isArray(data)){const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];if(data0 && typeof data0 == "object" && !Array.isArray(data0)){if(data0.id === undefined){const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/required",keyword:"required",params:{missingProperty: "id"}};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data0.id !== undefined){if(typeof data0.id !== "string"){const err1 = {instancePath:instancePath+"/" + i0+"/id",schemaPath:"#/items/properties/id/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data0.description !== undefined){let data2 = data0.description;if((typeof data2 !== "string") && (data2 !== null)){const err2 = {instancePath:instancePath+"/" + i0+"/description",schemaPath:"#/items/properties/description/type",keyword:"type",params:{type: schema9.items.properties.description.type}};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data0.cost_hint !== undefined){let data3 = data0.cost_hint;if((((typeof data3 !== "string") && (!(typeof data3 == "number"))) && (!(data3 && typeof data3 == "object" && !Array.isArray(data3)))) && (data3 !== null)){const err3 = {instancePath:instancePath+"/" + i0+"/cost_hint",schemaPath:"#/items/properties/cost_hint/type",keyword:"type",params:{type: schema9.items.properties.cost_hint.type}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data0.latency_p99_ms !== undefined){let data4 = data0.latency_p99_ms;if((!(typeof data4 == "number")) && (data4 !== null)){const err4 = {instancePath:instancePath+"/" + i0+"/latency_p99_ms",schemaPath:"#/items/properties/latency_p99_ms/type",keyword:"type",params:{type: schema9.items.properties.latency_p99_ms.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}}else {const err5 = {instancePath:instancePath+"/" + i0,schemaPath:"#/items/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}else {const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}validate61.errors = vErrors;return errors === 0;}function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"}};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.version === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"}};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.capabilities === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "capabilities"}};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.name !== undefined){if(typeof data.name !== "string"){const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.description !== undefined){let data1 = data.description;if((typeof data1 !== "string") && (data1 !== null)){const err4 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: schema22.properties.description.type}};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.version !== undefined){if(typeof data.version !== "string"){const err5 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"}};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.capabilities !== undefined){if(!(validate61(data.capabilities, {instancePath:instancePath+"/capabilities",parentData:data,parentDataProperty:"capabilities",rootData}))){vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);errors = vErrors.length;}}if(data.well_known !== undefined){let data4 = data.well_known;if((typeof data4 !== "string") && (data4 !== null)){const err6 = {instancePath:instancePath+"/well_known",schemaPath:"#/properties/well_known/type",keyword:"type",params:{type: schema22.properties.well_known.type}};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.auth !== undefined){let data5 = data.auth;if((!(data5 && typeof data5 == "object" && !Array.isArray(data5))) && (data5 !== null)){const err7 = {instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/type",keyword:"type",params:{type: schema22.properties.auth.type}};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data5 && typeof data5 == "object" && !Array.isArray(data5)){if(data5.scheme === undefined){const err8 = {instancePath:instancePath+"/auth",schemaPath:"#/properties/auth/required",keyword:"required",params:{missingProperty: "scheme"}};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data5.scheme !== undefined){let data6 = data5.scheme;if(!((((data6 === "none") || (data6 === "bearer")) || (data6 === "oauth2")) || (data6 === "mtls"))){const err9 = {instancePath:instancePath+"/auth/scheme",schemaPath:"#/properties/auth/properties/scheme/enum",keyword:"enum",params:{allowedValues: schema22.properties.auth.properties.scheme.enum}};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data5.token_url !== undefined){let data7 = data5.token_url;if((typeof data7 !== "string") && (data7 !== null)){const err10 = {instancePath:instancePath+"/auth/token_url",schemaPath:"#/properties/auth/properties/token_url/type",keyword:"type",params:{type: schema22.properties.auth.properties.token_url.type}};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}}}}else {const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"}};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}validate60.errors = vErrors;return errors === 0;}
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/rules/define.ts
var rules_define = __webpack_require__(5544);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(613);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/card/dialect.ts
var card_dialect = __webpack_require__(3868);
// EXTERNAL MODULE: ./src/card/read/fields.ts
var fields = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/card/subject.ts
var card_subject = __webpack_require__(9558);
;// CONCATENATED MODULE: ./src/card/validate/structure.ts








const rules = (0,rules_define/* problemRules */.F)({
    'missing-field': {
        level: 'error',
        why: "A field that the card's dialect requires is absent, or a required list is empty. Clients that validate refuse the whole card.",
        fix: 'Add the field. If it is there under another spelling, rename it.',
        example: '`default_input_modes` in place of `defaultInputModes`.',
    },
    'wrong-type': {
        level: 'error',
        why: 'A known field or list entry has a type or value that its dialect does not allow.',
        fix: 'Give it the type that the message names.',
        example: '`"streaming": "true"`.',
    },
    'misspelt-field': {
        level: 'warning',
        why: 'An optional A2A field is written in snake_case. The guard understands it, but many clients will not see it.',
        fix: 'Rename it. With Pydantic, dump the card with `by_alias=True`.',
        example: '`push_notifications` in place of `pushNotifications`.',
    },
    'missing-recommended-field': {
        level: 'warning',
        why: 'A 0.1 card has no `capabilities` or no default modes. Clients assume no capabilities and `text/plain`, and later versions of A2A require these fields.',
        fix: 'Add the field.',
        example: 'A card with no `defaultInputModes`.',
    },
});
const VALIDATORS = {
    'a2a-0.1': v01,
    'a2a-0.2': v02,
    'a2a-0.3': v03,
    'a2a-1.0': v10,
    'capability-list': capabilityList,
};
const TYPE_NAMES = {
    array: 'a list',
    boolean: 'true or false',
    number: 'a number',
    object: 'an object',
    string: 'a string',
};
const SAMPLES = {
    capabilities: {},
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    protocolBinding: 'JSONRPC',
    protocolVersion: '1.0',
    version: '1.0.0',
};
function errorsUnder(dialect, document) {
    const validate = VALIDATORS[dialect];
    return validate(document) ? [] : (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
}
/** A card that serves 0.x clients beside 1.0 ones is valid where either dialect accepts it. */
function structuralErrors({ dialect, document }) {
    const errors = errorsUnder(dialect, document);
    if (errors.length === 0 || dialect !== 'a2a-1.0' || document.url === undefined)
        return errors;
    const keyOf = (error) => `${error.instancePath} ${error.keyword} ${error.params.missingProperty}`;
    const legacy = new Set(errorsUnder((0,card_dialect/* legacyDialectOf */.PN)(document), document).map(keyOf));
    return errors.filter((error) => legacy.has(keyOf(error)) || error.instancePath.startsWith('/supportedInterfaces'));
}
const addField = (name, holder) => `Add ${(0,quote/* quote */.hD)(name in SAMPLES ? `"${name}": ${JSON.stringify(SAMPLES[name])}` : name)}${holder && ` to ${(0,quote/* quote */.hD)(holder)}`}`;
function missingField({ document, dialect }, path, name) {
    const object = (0,json/* valueAt */.fK)(document, path);
    const holder = (0,card_subject/* subjectOf */.e)(document, path);
    const slip = (0,nearest/* nearest */.p)(name, (0,json/* isObject */.Gv)(object) ? Object.keys(object) : []);
    const lacks = `${holder ? (0,quote/* quote */.hD)(holder) : 'The card'} lacks ${(0,quote/* quote */.hD)(name)}, which ${dialect} requires`;
    return {
        rule: rules['missing-field'],
        subject: (0,card_subject/* subjectOf */.e)(document, [...path, name]),
        message: slip ? `${lacks}; ${(0,quote/* quote */.hD)(slip)} looks like a misspelling of it` : lacks,
        fix: slip ? `Rename ${(0,quote/* quote */.hD)(slip)} to ${(0,quote/* quote */.hD)(name)}` : addField(name, holder),
        at: slip ? [...path, slip] : path,
    };
}
function toProblem(card, { keyword, instancePath, params }) {
    const at = (0,json/* fromPointer */.kU)(instancePath);
    if (keyword === 'required')
        return missingField(card, at, String(params.missingProperty));
    const subject = (0,card_subject/* subjectOf */.e)(card.document, at);
    const name = (0,quote/* quote */.hD)(subject);
    if (keyword === 'minItems') {
        const message = `${name} is empty, which ${card.dialect} does not allow`;
        return { rule: rules['missing-field'], subject, message, fix: `Add at least one entry to ${name}`, at };
    }
    const value = (0,json/* valueAt */.fK)(card.document, at) ?? null;
    const types = [params.type].flat();
    const allowed = keyword === 'enum'
        ? params.allowedValues.map((choice) => (0,quote/* quoteJson */.fp)(choice))
        : types.flatMap((type) => TYPE_NAMES[type] ?? []);
    const flag = types.includes('boolean') ? (0,fields/* asFlag */.v0)(value, at) : undefined;
    const wanted = flag === undefined ? (0,quote/* joinWords */.yZ)(allowed, 'or') : `${(0,quote/* quoteJson */.fp)(flag)}, with no quotes`;
    const message = `${name} must be ${(0,quote/* joinWords */.yZ)(allowed, 'or')}, but is ${(0,quote/* quoteJson */.fp)(value, 60)}`;
    return { rule: rules['wrong-type'], subject, message, fix: `Make ${name} ${wanted}`, at };
}
function* structureProblems(card) {
    const errors = structuralErrors(card).map((error) => toProblem(card, error));
    yield* errors;
    const reported = new Set(errors.map(({ at }) => (0,json/* toPointer */.rb)(at)));
    for (const { value: name, path: at } of card.misspelt) {
        if (reported.has((0,json/* toPointer */.rb)(at)))
            continue;
        const written = (0,quote/* quote */.hD)(String(at.at(-1)));
        yield {
            rule: rules['misspelt-field'],
            subject: (0,card_subject/* subjectOf */.e)(card.document, at),
            message: `${written} is spelt ${(0,quote/* quote */.hD)(name)} in A2A, so many clients will not see it`,
            fix: `Rename ${written} to ${(0,quote/* quote */.hD)(name)}`,
            at,
        };
    }
    if (card.dialect !== 'a2a-0.1')
        return;
    const { input, output } = card.modes;
    const recommended = {
        capabilities: card.document.capabilities,
        defaultInputModes: input,
        defaultOutputModes: output,
    };
    for (const [subject, value] of Object.entries(recommended)) {
        if (value)
            continue;
        const message = `The card has no ${(0,quote/* quote */.hD)(subject)}, so clients must assume`;
        const assumed = subject === 'capabilities' ? 'none' : '`text/plain`';
        yield {
            rule: rules['missing-recommended-field'],
            subject,
            message: `${message} ${assumed}`,
            fix: addField(subject, ''),
            at: [],
        };
    }
}


/***/ }),

/***/ 8350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ secretProblems),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   uf: () => (/* binding */ syntaxProblems)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _positions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3442);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9558);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'invalid-json': {
        level: 'error',
        why: 'The card, or a schema file that it refers to, is not JSON. No client can read it.',
        fix: 'Mend the syntax at the line and column given.',
        example: 'A comma before a closing brace.',
    },
    'not-a-card': {
        level: 'error',
        why: 'The file is JSON, but not an object.',
        fix: 'Write the card as one JSON object. If the file is not meant to be a card, list it under `ignore`.',
        example: 'A list of cards in `agent.json`.',
    },
    'duplicate-key': {
        level: 'error',
        why: 'An object has the same key twice. Parsers disagree on which value counts.',
        fix: 'Keep one of them.',
        example: 'A merge leaves two `version` keys.',
    },
    secret: {
        level: 'error',
        why: 'The card holds a credential, and cards are public. This blocks even when the base has it too. The value is never shown.',
        fix: 'Remove the value and revoke it, since it stays in git history. If it is no secret, waive it: that waiver lasts while the value stays.',
        example: 'An access token under `auth.token`, or a password in a URL.',
    },
});
function* syntaxProblems({ text, parsed, card, brokenFiles, mask }) {
    if ('fault' in parsed) {
        const { cause, line, column } = parsed.fault;
        const place = `line ${line}, column ${column}`;
        yield {
            rule: rules['invalid-json'],
            subject: 'card',
            message: `The card is not valid JSON at ${place}: ${cause}`,
            fix: `Mend the JSON: ${cause}`,
            at: [],
            position: { line, column },
        };
    }
    else if (!card) {
        const kind = Array.isArray(parsed.value) ? 'a list' : parsed.value === null ? 'null' : `a ${typeof parsed.value}`;
        yield {
            rule: rules['not-a-card'],
            subject: 'card',
            message: `The file holds ${kind}, but a card is a JSON object`,
            fix: 'Write the card as one object with `name`, `version` and `skills`',
            at: [],
        };
    }
    else if (parsed.mayRepeatKeys) {
        for (const at of (0,_positions_js__WEBPACK_IMPORTED_MODULE_1__/* .findRepeatedKeys */ .S)(text)) {
            const subject = mask((0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .e)(card.document, at));
            const message = `Duplicate key ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)}: parsers disagree on which value counts`;
            yield { rule: rules['duplicate-key'], subject, message, fix: `Keep only one ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)}`, at };
        }
    }
    for (const { file, cause, line, column } of brokenFiles) {
        yield {
            rule: rules['invalid-json'],
            subject: file,
            message: `The schema file ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(file)} is not valid JSON at line ${line}, column ${column}: ${cause}`,
            fix: `Mend the JSON at line ${line} of ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(file)}`,
            at: [],
            file,
        };
    }
}
function secretProblems({ card, secrets, mask }) {
    return secrets.map(({ kind, path, file, value }) => {
        const place = mask((0,_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .e)(file ? null : (card?.document ?? null), path)) || 'card';
        const subject = file ? `${file} ${place}` : place;
        return {
            rule: rules.secret,
            subject,
            message: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)} holds what looks like ${kind}, and cards are public`,
            fix: `Remove the secret from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)} and revoke it`,
            at: file ? [] : path,
            file,
            value,
        };
    });
}


/***/ }),

/***/ 4987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'authentication-required': {
        level: 'major',
        why: 'The agent or a skill could be called with no credentials, and now cannot.',
        fix: 'Keep an empty requirement, `{}`, beside the new one while clients move, or raise the major number.',
        example: 'A card with no `security` gains one.',
    },
    'authentication-removed': {
        level: 'major',
        why: 'A way to authenticate is gone, or now needs another scheme as well. A renamed scheme counts, because the official SDKs look credentials up by its name.',
        fix: 'Keep the old way as an alternative, or raise the major number.',
        example: '`[{ "oauth": [] }, { "key": [] }]` becomes `[{ "oauth": [] }]`.',
    },
    'scope-required': {
        level: 'major',
        why: "A way in needs a scope that it did not, which existing clients' tokens lack.",
        fix: 'Keep the old scopes as an alternative, or raise the major number.',
        example: '`{ "oauth": ["read"] }` becomes `{ "oauth": ["read", "admin"] }`.',
    },
    'scheme-changed': {
        level: 'major',
        why: 'A scheme is used differently: its type, header, location, URLs, PKCE or flows. In a dialect with no requirements, a withdrawn scope counts too.',
        fix: 'Offer the new form as a second scheme, or raise the major number.',
        example: 'The API key moves from `X-API-Key` to `X-Token`.',
    },
    'authentication-widened': {
        level: 'minor',
        why: 'There is a new way in, or an old one asks for less.',
        fix: 'Raise the minor number.',
        example: 'An API key is accepted beside OAuth.',
    },
    'authentication-changed': {
        level: 'patch',
        why: "Authentication changed in a way that shuts no client out, such as a scheme's list of scopes, or a scheme that no requirement names.",
        fix: 'Raise the patch number.',
        example: 'A scope is added to the list that an OAuth flow offers.',
    },
});


/***/ }),

/***/ 4351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ut: () => (/* binding */ flagChanges),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   nm: () => (/* binding */ extensionChanges)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);



const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'capability-removed': {
        level: 'major',
        why: "A capability flag, or a vendor's own, went from true to false or absent. Clients that rely on it fail.",
        fix: 'Keep it on, or raise the major number.',
        example: '`"streaming": true` becomes `false`.',
    },
    'capability-added': {
        level: 'minor',
        why: 'A capability flag was turned on.',
        fix: 'Raise the minor number.',
        example: '`"pushNotifications": true` is added.',
    },
    'extension-removed': {
        level: 'major',
        why: 'An extension is no longer offered.',
        fix: 'Keep it beside its successor, or raise the major number.',
        example: "An extension's `uri` goes from `/v1` to `/v2`.",
    },
    'extension-required': {
        level: 'major',
        why: 'An extension became required, or was added as required. Clients that do not know it are refused.',
        fix: 'Offer it as optional, or raise the major number.',
        example: 'An extension gains `"required": true`.',
    },
    'extension-added': {
        level: 'minor',
        why: 'An optional extension was added.',
        fix: 'Raise the minor number.',
        example: 'A new entry in `capabilities.extensions`.',
    },
    'extension-made-optional': {
        level: 'minor',
        why: 'An extension is no longer required, so more clients can call the agent.',
        fix: 'Raise the minor number.',
        example: '`"required": true` is dropped from an extension.',
    },
});
const USERS = new Map([
    ['streaming', 'clients that stream'],
    ['pushNotifications', 'clients that wait for push notifications'],
    ['stateTransitionHistory', "clients that read a task's history"],
    ['extendedAgentCard', 'clients that fetch the extended card'],
]);
const speaksLegacy = ({ dialect, endpoints }) => dialect !== 'a2a-1.0' || endpoints.some(({ legacy }) => legacy);
function* flagChanges({ base, head }) {
    for (const [subject, old] of base.flags) {
        const next = head.flags.get(subject);
        if (!old.value || next?.value)
            continue;
        const found = {
            subject,
            where: (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(old.written),
            at: next?.path ?? ['capabilities'],
            was: next ? undefined : old.path,
        };
        if (subject === 'stateTransitionHistory' && !next && head.dialect === 'a2a-1.0' && speaksLegacy(base)) {
            yield { ...found, rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .aO['detail-changed'], what: 'left behind, since A2A 1.0 has no such flag' };
        }
        else {
            const breaks = USERS.get(subject) ?? 'clients that rely on it';
            yield { ...found, rule: rules['capability-removed'], what: next ? 'turned off' : 'no longer declared', breaks };
        }
    }
    for (const [subject, { value, written, path }] of head.flags) {
        if (!value || base.flags.get(subject)?.value)
            continue;
        yield { rule: rules['capability-added'], subject, where: (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(written), what: 'turned on', at: path };
    }
}
function* extensionChanges({ base, head }) {
    for (const [subject, { path: was }] of base.extensions) {
        if (head.extensions.has(subject))
            continue;
        const found = { subject, where: `extension ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(subject)}`, at: ['capabilities', 'extensions'], was };
        yield { ...found, rule: rules['extension-removed'], what: 'removed', breaks: 'clients that use it' };
    }
    for (const [subject, next] of head.extensions) {
        const old = base.extensions.get(subject);
        const found = { subject, where: `extension ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(subject)}`, at: [...next.path, 'required'] };
        if (next.required && !old?.required) {
            const what = old ? 'now required' : 'added as required';
            yield { ...found, rule: rules['extension-required'], what, breaks: 'clients that do not support it' };
        }
        else if (!old) {
            yield { ...found, rule: rules['extension-added'], what: 'added as optional', at: next.path };
        }
        else if (old.required && !next.required) {
            yield { ...found, rule: rules['extension-made-optional'], what: 'no longer required' };
        }
        if (old)
            yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .detailChanges */ .x8)(old.details, next.details, { where: found.where, subject, path: next.path });
    }
}


/***/ }),

/***/ 8263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ cardRemoval),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   ms: () => (/* binding */ cardChanges)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8301);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8269);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'card-removed': {
        level: 'major',
        why: 'The card is deleted, so its agent can no longer be found.',
        fix: 'Deprecate the card with a sunset first, and delete it once that day has come. A deletion needs no bump.',
        example: '`.well-known/agent-card.json` is deleted.',
    },
});
const cardRemoval = ({ lifecycle }, today) => ({
    rule: rules['card-removed'],
    subject: 'card',
    where: 'the card',
    what: `deleted ${(0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRemoval */ .s1)(lifecycle, today)}`,
    breaks: 'every client of the agent',
    at: [],
});
/** Pointers to the parts of a card that its skill schemas refer to. Those are compared as schemas. */
function referencedParts({ skills, document }) {
    const pointers = new Set();
    const pending = [...skills.values()].flatMap(({ schemas }) => [
        schemas.input?.value,
        schemas.output?.value,
    ]);
    while (pending.length > 0) {
        const value = pending.pop();
        if (typeof value !== 'object' || value === null)
            continue;
        const pointer = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && typeof value.$ref === 'string' && /^#(\/.*)/.exec(value.$ref)?.[1];
        if (pointer && !pointers.has(pointer)) {
            pointers.add(pointer);
            pending.push((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(document, (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fromPointer */ .kU)(pointer)));
        }
        for (const child of Object.values(value))
            pending.push(child);
    }
    return pointers;
}
function* cardChanges({ base, head }) {
    const skip = new Set([...referencedParts(base), ...referencedParts(head)]);
    const owner = { where: 'the card', subject: '', path: [], notable: ['name'], skip };
    yield* (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_2__/* .lifecycleChanges */ .Md)(base.lifecycle, head.lifecycle, owner);
    yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .detailChanges */ .x8)(base.details, head.details, owner);
}


/***/ }),

/***/ 4543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   x8: () => (/* binding */ detailChanges)
/* harmony export */ });
/* unused harmony export describeEdit */
/* harmony import */ var json_diff_ts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1172);
/* harmony import */ var json_diff_ts__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(json_diff_ts__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8301);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_1__/* .changeRules */ .g)({
    'detail-changed': {
        level: 'patch',
        why: "Something changed that no client binds to: a name, description, tag, example, link, price or a vendor's own field. Those that can alter behaviour are shown as worth a look.",
        fix: 'Raise the patch number, so that caches and registries notice.',
        example: "A skill's description is rewritten.",
    },
});
const PRICE_OR_TRUST = /pric(?:e|ing)|cost|\bfees?\b|(?:^|[._-])ca(?:$|[._-])|certificate|ca_?(?:cert|bundle|url)|trust_?(?:root|anchor)/i;
const ENDPOINT = /endpoint|interface|base_?url|api_?(?:base|url)|server|^url$|^method$/i;
/** The diff library compares long lists slowly, so they are reported whole. */
const LONGEST_LIST = 200;
/** The value as the library should see it: without what is skipped, and with long lists as one leaf. */
function prepare(value, path, skip) {
    if (skip?.size && skip.has((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toPointer */ .rb)(path)))
        return undefined;
    if (Array.isArray(value)) {
        if (value.length > LONGEST_LIST)
            return JSON.stringify(value);
        return value.map((item, index) => prepare(item, [...path, index], skip) ?? null);
    }
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    const entries = Object.entries(value).map(([key, child]) => [key, prepare(child, [...path, key], skip)]);
    const kept = entries.filter((entry) => entry[1] !== undefined);
    return kept.length === 0 && entries.length > 0 ? undefined : Object.fromEntries(kept);
}
/** The paths that differ. The library compares lists by position, so one that grew or shrank counts as a whole. */
function* changedPaths(changes, old, next, path) {
    // A change of type comes as a removal and an addition of one key.
    for (const [key, { changes: inner }] of new Map(changes.map((change) => [change.key, change]))) {
        const [before, after] = [(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(old, [key]), (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(next, [key])];
        const whole = Array.isArray(before) && Array.isArray(after) && (before.length !== after.length || !before.every(_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv));
        if (inner && !whole)
            yield* changedPaths(inner, before, after, [...path, key]);
        else if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(before, after))
            yield [...path, key];
    }
}
function describeLists(old, next) {
    const texts = (list) => new Set(list.map((item) => (typeof item === 'string' ? item : JSON.stringify(item))));
    const [before, after] = [texts(old), texts(next)];
    const gained = [...after].filter((item) => !before.has(item));
    const lost = [...before].filter((item) => !after.has(item));
    const parts = [
        gained.length > 0 && `gained ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteList */ .JN)(gained, 3)}`,
        lost.length > 0 && `lost ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteList */ .JN)(lost, 3)}`,
    ];
    return parts.filter(Boolean).join('; ') || (old.length === next.length ? 'reordered' : 'changed');
}
function describeEdit(old, next) {
    const show = (value) => (typeof value === 'string' ? (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(value, 100) : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteJson */ .fp)(value, 100));
    if (next === undefined)
        return 'removed';
    if (old === undefined)
        return `added: ${show(next)}`;
    if (Array.isArray(old) && Array.isArray(next))
        return describeLists(old, next);
    if (typeof old === 'string' && typeof next === 'string' && Math.max(old.length, next.length) > 100)
        return 'rewritten';
    return `is now ${show(next)}, was ${show(old)}`;
}
function* detailChanges(olds, nexts, owner) {
    if (olds.size + nexts.size === 0)
        return;
    for (const label of new Set([...olds.keys(), ...nexts.keys()])) {
        const [old, next] = [olds.get(label), nexts.get(label)];
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(old?.value, next?.value))
            continue;
        const [before = {}, after = {}] = [old, next].map((detail) => {
            const value = detail && prepare(detail.value, detail.path, owner.skip);
            return value === undefined ? {} : { value };
        });
        for (const [, ...path] of changedPaths((0,json_diff_ts__WEBPACK_IMPORTED_MODULE_0__.diff)(before, after), before, after, [])) {
            const [oldValue, nextValue] = [(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(old?.value, path), (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(next?.value, path)];
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(oldValue, nextValue))
                continue;
            const name = [label, ...path].join('.');
            yield {
                rule: rules['detail-changed'],
                subject: `${owner.subject} ${name}`.trim(),
                skill: owner.skill,
                where: owner.where,
                what: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} ${describeEdit(oldValue, nextValue)}`,
                notable: owner.notable?.includes(label) ||
                    PRICE_OR_TRUST.test(name) ||
                    (oldValue !== undefined && ENDPOINT.test(name)),
                at: next ? [...next.path, ...path] : owner.path,
                was: old && nextValue === undefined ? [...old.path, ...path] : undefined,
            };
        }
    }
}


/***/ }),

/***/ 7537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ keepsProtocol),
/* harmony export */   j: () => (/* binding */ pairEndpoints)
/* harmony export */ });
/* harmony import */ var _card_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2922);
/* harmony import */ var _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6929);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3094);



const channelOf = ({ binding, tenant }) => JSON.stringify([binding, tenant]);
const routeOf = (endpoint) => channelOf(endpoint) + endpoint.address.key;
const identityOf = (endpoint) => endpoint.protocol?.value + routeOf(endpoint);
const servesLegacy = ({ legacy, protocol }) => legacy || !protocol || protocol.value.startsWith('0.');
/** An endpoint with no declared version speaks some 0.x, so declaring one beside `url`, or listing a 0.x, keeps it. */
const keepsProtocol = ({ old, next }) => old.protocol ? old.protocol.value === next.protocol?.value : servesLegacy(next);
/** The first of each, since a 0.x card often repeats its `url` among the additional interfaces. */
function distinct({ endpoints }) {
    const seen = new Set();
    return endpoints.filter((endpoint) => !seen.has(identityOf(endpoint)) && seen.add(identityOf(endpoint)));
}
/** Pairs endpoints by ever weaker likeness. */
function pairEndpoints(base, head) {
    const nexts = distinct(head);
    const removed = new Set(distinct(base));
    const added = new Set(nexts);
    const take = (key, test = () => true) => (0,_matching_js__WEBPACK_IMPORTED_MODULE_1__/* .match */ .YW)(removed, added, key).shared.filter((pair) => test(pair) && removed.delete(pair.old) && added.delete(pair.next));
    const takeWithinProtocol = (key, test = () => true) => [({ protocol }) => protocol?.value, servesLegacy].flatMap((group) => take((endpoint) => key(endpoint)?.concat(` ${group(endpoint)}`), (pair) => keepsProtocol(pair) && test(pair)));
    const fillsIn = ({ old, next }) => (0,_card_address_js__WEBPACK_IMPORTED_MODULE_2__/* .supersedes */ .Gm)(next.address, old.address);
    const same = take(identityOf);
    const kept = [
        ...same,
        ...takeWithinProtocol(routeOf),
        ...takeWithinProtocol((endpoint) => channelOf(endpoint) + (0,_card_address_js__WEBPACK_IMPORTED_MODULE_2__/* .outline */ .rj)(endpoint.address), fillsIn),
        // A placeholder of the base with a real address of the head.
        ...takeWithinProtocol((endpoint) => (0,_card_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isReal */ .tE)(endpoint.address) === added.has(endpoint) ? channelOf(endpoint) : undefined),
        ...takeWithinProtocol(channelOf, fillsIn),
    ];
    const routes = new Set(nexts.map(routeOf));
    const protocols = new Set(nexts.map(({ protocol }) => protocol?.value));
    const outdated = [...removed].filter((old) => routes.has(routeOf(old)) && !protocols.has(old.protocol?.value));
    const upgraded = new Set(outdated.map(routeOf));
    for (const old of outdated)
        removed.delete(old);
    for (const next of added)
        if (upgraded.has(routeOf(next)))
            added.delete(next);
    // Clients of 0.x read only `url`, whatever version the base claimed beside it.
    const keptRoutes = new Set(kept.map(({ old }) => routeOf(old)));
    const legacy = base.endpoints.find((endpoint) => endpoint.legacy && keptRoutes.has(routeOf(endpoint)));
    if (legacy && outdated.length === 0 && !head.endpoints.some(servesLegacy))
        outdated.push({ ...legacy, protocol: undefined });
    const replaced = [
        ...take(({ address, binding }) => (binding === _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__/* .WELL_KNOWN */ .L ? undefined : address.key)),
        ...take(channelOf),
    ];
    return { kept, outdated, replaced, removed: [...removed], added: [...added], orderChanged: (0,_matching_js__WEBPACK_IMPORTED_MODULE_1__/* .reordered */ .NE)(same, nexts) };
}


/***/ }),

/***/ 4911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   t: () => (/* binding */ endpointChanges)
/* harmony export */ });
/* harmony import */ var _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6929);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4543);
/* harmony import */ var _endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7537);





const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_1__/* .changeRules */ .g)({
    'interface-removed': {
        level: 'major',
        why: 'An address, binding, tenant and protocol version that clients could call is no longer offered, or `well_known` changed.',
        fix: 'Keep the old interface beside the new one, in `additionalInterfaces` or `supportedInterfaces`, or raise the major number.',
        example: '`url` moves to another domain.',
    },
    'interface-added': {
        level: 'minor',
        why: 'The agent can be reached in a new way.',
        fix: 'Raise the minor number.',
        example: 'A gRPC interface is added.',
    },
    'interface-changed': {
        level: 'patch',
        why: 'An interface changed in a way that no working client notices: a placeholder was filled in, a protocol version was declared, or the order of preference changed.',
        fix: 'Raise the patch number.',
        example: '`http://localhost:8000` is replaced by the deployed URL.',
    },
});
function named({ address, binding, tenant, protocol }) {
    if (binding === _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__/* .WELL_KNOWN */ .L)
        return { subject: _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__/* .WELL_KNOWN */ .L, where: '`well_known`' };
    return {
        subject: [address.key, binding, tenant, protocol?.value].filter(Boolean).join(' '),
        where: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(binding)} endpoint${tenant && ` of tenant ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(tenant)}`}`,
    };
}
function* keptChanges({ old, next }) {
    const found = { ...named(next), rule: rules['interface-changed'], at: next.path };
    if (old.address.key !== next.address.key) {
        yield { ...found, what: `is now ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.address.written)}, in place of ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(old.address.written)}` };
    }
    if (next.protocol && (!old.protocol || old.protocol.patch !== next.protocol.patch)) {
        const { value, patch, path } = next.protocol;
        yield {
            ...found,
            subject: `protocol ${value}`,
            where: 'protocol version',
            what: `now declared as ${value}.${patch}`,
            at: path,
        };
    }
    yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_2__/* .detailChanges */ .x8)(old.details, next.details, { ...named(next), path: next.path });
}
/** One finding for a protocol version, however many routes spoke it. */
function protocolLost(old, head) {
    const version = old.protocol?.value ?? '0.x';
    const offered = [...new Set(head.endpoints.flatMap(({ protocol }) => protocol?.value ?? []))].slice(0, 5);
    return {
        rule: rules['interface-removed'],
        subject: `protocol ${version}`,
        where: `protocol ${version}`,
        what: offered.length > 0 ? `no longer offered; only ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .joinWords */ .yZ)(offered)} is` : 'no longer declared',
        breaks: `clients that speak A2A ${version}`,
        at: head.endpoints.find(({ protocol }) => protocol)?.protocol?.path ?? [],
        was: old.protocol?.path ?? old.path,
    };
}
function replacement({ old, next }) {
    const parts = [
        old.address.key !== next.address.key &&
            `moved from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(old.address.written)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.address.written)}`,
        old.binding !== next.binding && `now speaks ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.binding)}`,
        old.tenant !== next.tenant &&
            (next.tenant ? `now needs the tenant ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.tenant)}` : 'no longer has its tenant'),
        !(0,_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_3__/* .keepsProtocol */ .N)({ old, next }) && `no longer offers protocol ${old.protocol?.value ?? '0.x'}`,
    ];
    return (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .joinWords */ .yZ)(parts.filter((part) => part !== false));
}
const describe = ({ address, protocol }) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(address.written) + (protocol ? ` (protocol ${protocol.value})` : '');
function* endpointChanges({ base, head }) {
    const { kept, outdated, replaced, removed, added, orderChanged } = (0,_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_3__/* .pairEndpoints */ .j)(base, head);
    for (const old of new Map(outdated.map((endpoint) => [endpoint.protocol?.value, endpoint])).values()) {
        yield protocolLost(old, head);
    }
    for (const pair of replaced) {
        const breaks = pair.old.address.key === pair.next.address.key ? 'clients that call it' : 'clients that call the old address';
        yield { ...named(pair.old), rule: rules['interface-removed'], what: replacement(pair), breaks, at: pair.next.path };
    }
    for (const old of removed) {
        const rule = rules[old.address.reach === 'none' ? 'interface-changed' : 'interface-removed'];
        const what = `${describe(old)} is no longer offered`;
        yield { ...named(old), rule, what, breaks: 'clients that call it', at: old.path.slice(0, 1), was: old.path };
    }
    for (const next of added) {
        yield { ...named(next), rule: rules['interface-added'], what: `${describe(next)} added`, at: next.path };
    }
    for (const pair of kept)
        yield* keptChanges(pair);
    if (orderChanged) {
        const at = head.endpoints[0]?.path ?? [];
        yield {
            rule: rules['interface-changed'],
            subject: 'order',
            where: 'endpoints',
            what: 'order of preference changed',
            at,
        };
    }
}


/***/ }),

/***/ 8269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ lifecycleChanges),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   s1: () => (/* binding */ describeRemoval)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'skill-deprecated': {
        level: 'minor',
        why: 'A skill is newly deprecated. It still works, and its callers have until the sunset to move.',
        fix: 'Raise the minor number.',
        example: 'A skill gains `"deprecated": true` and `"sunset": "2027-06-30"`.',
    },
    'card-deprecated': {
        level: 'minor',
        why: 'The whole agent is newly deprecated.',
        fix: 'Raise the minor number.',
        example: 'The card gains `deprecated` and `sunset` at its top level.',
    },
    'deprecation-changed': {
        level: 'patch',
        why: 'A sunset moved, or a deprecation was withdrawn.',
        fix: 'Raise the patch number.',
        example: 'A sunset is postponed by three months.',
    },
});
function* lifecycleChanges(old, next, { where, skill, path }) {
    const [from, to] = [old.sunset?.value, next.sunset?.value];
    const found = {
        subject: skill ?? 'card',
        skill,
        where,
        at: (next.sunset ?? next.deprecatedMarkers[0])?.path ?? path,
    };
    const changed = { ...found, rule: rules['deprecation-changed'] };
    if (next.deprecated && !old.deprecated) {
        const rule = rules[skill === undefined ? 'card-deprecated' : 'skill-deprecated'];
        yield { ...found, rule, what: to ? `deprecated, with its sunset on ${to}` : 'deprecated' };
    }
    else if (old.deprecated && !next.deprecated) {
        yield { ...changed, what: 'no longer deprecated' };
    }
    else if (from !== to) {
        const moved = from && to && `sunset ${to > from ? 'postponed' : 'brought forward'} from ${from} to ${to}`;
        yield { ...changed, what: moved || (to ? `sunset set for ${to}` : 'sunset removed') };
    }
}
function describeRemoval({ deprecated, sunset }, today) {
    if (!deprecated)
        return 'with no deprecation';
    if (!sunset)
        return 'while deprecated with no sunset';
    return `${sunset.value > today ? 'before' : 'after'} its sunset (${sunset.value})`;
}


/***/ }),

/***/ 3094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ reordered),
/* harmony export */   YW: () => (/* binding */ match),
/* harmony export */   mG: () => (/* binding */ matchSkills)
/* harmony export */ });
/** Pairs items that have the same key, first with first. An item whose key is undefined stays unpaired. */
function match(olds, nexts, keyOf) {
    const added = new Set(nexts);
    const waiting = new Map();
    for (const next of [...added].reverse()) {
        const key = keyOf(next);
        if (key !== undefined && !waiting.get(key)?.push(next))
            waiting.set(key, [next]);
    }
    const removed = [];
    const shared = [];
    for (const old of olds) {
        const next = waiting.get(keyOf(old))?.pop();
        if (next === undefined)
            removed.push(old);
        else if (added.delete(next))
            shared.push({ old, next });
    }
    return { removed, added: [...added], shared };
}
/** Whether the pairs, which are in the old order, stand in another order among `nexts`. */
function reordered(shared, nexts) {
    const kept = new Set(shared.map(({ next }) => next));
    return [...nexts].filter((next) => kept.has(next)).some((next, index) => next !== shared[index]?.next);
}
function matchSkills(base, head) {
    const byId = match(base.skills.values(), head.skills.values(), ({ id }) => id);
    // Giving an id to a skill that had only a name takes nothing from its callers.
    const added = new Set(byId.added);
    const byName = match(byId.removed, added, (skill) => (added.has(skill) || !skill.idPath ? skill.name : undefined));
    return { ...byName, shared: [...byId.shared, ...byName.shared] };
}


/***/ }),

/***/ 8145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   n: () => (/* binding */ modeChanges)
/* harmony export */ });
/* harmony import */ var _card_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(563);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3094);





const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'mode-removed': {
        level: 'major',
        why: "A skill, or the agent as a whole, lost an input or output mode. A skill's modes are its own list, or else the card's defaults, or else `text/plain`.",
        fix: 'Keep the mode, or raise the major number.',
        example: '`text/plain` is dropped from `defaultInputModes`.',
    },
    'mode-added': {
        level: 'minor',
        why: 'A skill, or the agent as a whole, gained an input or output mode.',
        fix: 'Raise the minor number.',
        example: '`image/png` becomes `image/*`.',
    },
});
const PLAIN_TEXT = { value: new Map([['text/plain', { value: 'text/plain', path: [] }]]), path: [] };
function covers(modes, mode) {
    const [bare = mode] = mode.split(';');
    return [mode, bare, `${bare.split('/')[0]}/*`, '*/*'].some((wider) => modes.has(wider));
}
const beyond = (modes, other) => [...modes.value.keys()].filter((mode) => !covers(other.value, mode));
/** `counts` says whether a lost or gained mode makes a difference to anyone. */
function* listChanges(old, next, direction, scope, counts = () => true) {
    const verb = direction === 'input' ? 'accepts' : 'produces';
    for (const mode of beyond(old, next).filter((lost) => counts(lost, 'head'))) {
        const was = old.value.get(mode)?.path;
        yield {
            ...scope,
            rule: rules['mode-removed'],
            subject: `${scope.subject} ${mode}`,
            what: `no longer ${verb} ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(mode)}`,
            breaks: `clients that ${direction === 'input' ? 'send' : 'ask for'} it`,
            was: was?.length ? was : undefined,
        };
    }
    for (const mode of beyond(next, old).filter((gained) => counts(gained, 'base'))) {
        yield {
            ...scope,
            rule: rules['mode-added'],
            subject: `${scope.subject} ${mode}`,
            what: `now ${verb} ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(mode)}`,
        };
    }
    if ((0,_matching_js__WEBPACK_IMPORTED_MODULE_3__/* .reordered */ .NE)((0,_matching_js__WEBPACK_IMPORTED_MODULE_3__/* .match */ .YW)(old.value.keys(), next.value.keys(), String).shared, next.value.keys())) {
        yield {
            ...scope,
            rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .aO['detail-changed'],
            subject: `${scope.subject} mode order`,
            what: 'modes reordered',
        };
    }
}
function* directionChanges({ base, head, skills }, direction) {
    const [oldDefaults, nextDefaults] = [base.modes[direction] ?? PLAIN_TEXT, head.modes[direction] ?? PLAIN_TEXT];
    const own = (skill) => skill.modes[direction];
    const heirs = skills.shared.filter(({ old, next }) => !own(old) && !own(next)).map(({ next }) => next.id);
    const listedBySkills = (card) => new Set([...card.skills.values()].flatMap((skill) => [...(own(skill)?.value.keys() ?? [])]));
    const listed = { base: listedBySkills(base), head: listedBySkills(head) };
    const scope = { subject: direction, where: `default ${direction} modes`, skills: heirs, at: nextDefaults.path };
    yield* listChanges(oldDefaults, nextDefaults, direction, scope, (mode, side) => heirs.length > 0 || !covers(listed[side], mode));
    for (const { old, next } of skills.shared) {
        if (!own(old) && !own(next))
            continue;
        yield* listChanges(own(old) ?? oldDefaults, own(next) ?? nextDefaults, direction, {
            subject: `${next.id} ${direction}`,
            where: `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(next.id)}, ${direction}`,
            skill: next.id,
            at: own(next)?.path ?? next.path,
        });
    }
}
function* modeChanges(comparison) {
    for (const direction of _card_model_js__WEBPACK_IMPORTED_MODULE_4__/* .DIRECTIONS */ .X)
        yield* directionChanges(comparison, direction);
}


/***/ }),

/***/ 2060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ rules),
/* harmony export */   a: () => (/* binding */ protocolChanges)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3094);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'protocol-removed': {
        level: 'major',
        why: 'A protocol left the `protocols` list.',
        fix: 'Keep it, or raise the major number.',
        example: '`grpc` is dropped from `protocols`.',
    },
    'protocol-added': {
        level: 'minor',
        why: 'A protocol joined the `protocols` list.',
        fix: 'Raise the minor number.',
        example: '`grpc` is added to `protocols`.',
    },
});
function* protocolChanges({ base, head }) {
    const [olds, { value: nexts, path: at }] = [base.protocols.value, head.protocols];
    const { removed, added, shared } = (0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .match */ .YW)(olds.keys(), nexts.keys(), String);
    for (const subject of removed) {
        const found = { subject, where: `protocol ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)}`, at, was: olds.get(subject) };
        yield { ...found, rule: rules['protocol-removed'], what: 'no longer offered', breaks: 'clients that speak it' };
    }
    for (const subject of added) {
        yield { rule: rules['protocol-added'], subject, where: `protocol ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)}`, what: 'added', at };
    }
    if ((0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .reordered */ .NE)(shared, nexts.keys())) {
        yield {
            rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .aO['detail-changed'],
            subject: 'order of protocols',
            where: '`protocols`',
            what: 'reordered',
            at,
        };
    }
}


/***/ }),

/***/ 8649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   k: () => (/* binding */ skillSchemaChanges)
/* harmony export */ });
/* harmony import */ var _card_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(563);
/* harmony import */ var _card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1133);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8301);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5544);
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1107);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);






const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_1__/* .changeRules */ .g)({
    'input-narrowed': {
        level: 'major',
        why: "A skill's input schema refuses a request that it accepted, or no longer declares a property that callers send.",
        fix: 'Keep accepting the old requests, or raise the major number.',
        example: '`amount` goes from `"maximum": 1000` to `500`.',
    },
    'output-widened': {
        level: 'major',
        why: "A skill's output schema allows a reply that it ruled out, or no longer declares a property that callers read.",
        fix: 'Keep the old promise, or raise the major number.',
        example: '`status` gains the value `failed`.',
    },
    'schema-undecided': {
        level: 'major',
        why: 'A schema changed, and it could be neither proved compatible nor shown to break. The guard never passes on a guess.',
        fix: 'Raise the major number, or waive the finding if you know that it is compatible.',
        example: 'A remote `$ref` changes its address.',
    },
    'input-widened': {
        level: 'minor',
        why: 'A skill accepts more than it did, or declares a new optional input.',
        fix: 'Raise the minor number.',
        example: 'An input is no longer required.',
    },
    'output-narrowed': {
        level: 'minor',
        why: 'A skill promises more about its replies than it did.',
        fix: 'Raise the minor number.',
        example: 'An output property is added.',
    },
    'schema-annotation-changed': {
        level: 'patch',
        why: "A schema's titles, descriptions, examples or defaults changed. A changed input default is shown as worth a look.",
        fix: 'Raise the patch number.',
        example: 'A property gains a description.',
    },
});
function ruleFor(kind, direction) {
    if (kind === 'breaking')
        return rules[direction === 'input' ? 'input-narrowed' : 'output-widened'];
    if (kind === 'compatible')
        return rules[direction === 'input' ? 'input-widened' : 'output-narrowed'];
    return rules[kind === 'unknown' ? 'schema-undecided' : 'schema-annotation-changed'];
}
function whoBreaks({ example, kind }, direction) {
    if (example !== undefined)
        return `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteJson */ .fp)(example)} ${direction === 'input' ? 'was valid' : 'may now come back'}`;
    if (kind === 'unknown')
        return 'possibly its callers';
    return direction === 'input' ? 'callers that send it' : 'callers that read it';
}
/** A string can only be meant as the address of a schema. */
const schemaOf = ({ value }) => (typeof value === 'string' ? { $ref: value } : value);
/** A whole schema comes or goes. No schema allows anything, so this is one finding, or none for an empty schema. */
function presenceFindings(schema, side, options) {
    const contexts = { old: {}, new: options.contexts[side] };
    const { verdict, reasons } = (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_3__/* .compareSchemas */ ._e)({}, schema, { direction: 'input', strict: true, contexts });
    if (verdict === 'compatible')
        return [];
    const breaking = (side === 'new') === (options.direction === 'input');
    const examples = reasons.map(({ example }) => example).filter((example) => example !== undefined);
    return [
        {
            kind: breaking ? 'breaking' : 'compatible',
            property: '',
            keyword: 'schema',
            message: side === 'new' ? 'now has a schema, where anything was allowed' : 'its schema is removed',
            example: breaking ? (examples.find(_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv) ?? examples[0]) : undefined,
            place: { document: 'schema', path: [] },
            side: side === 'old' ? side : undefined,
        },
    ];
}
function findingsFor({ base, head }, { old, next }, direction) {
    const [before, after] = [old.schemas[direction], next.schemas[direction]];
    const options = { direction, contexts: { old: base.schemaContext, new: head.schemaContext } };
    if (before && after)
        return (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_3__/* .schemaChanges */ .nQ)(schemaOf(before), schemaOf(after), options);
    const only = before ?? after;
    return only ? presenceFindings(schemaOf(only), before ? 'old' : 'new', options) : [];
}
function toChange(finding, { old, next }, direction) {
    const { kind, property, keyword, message, example, place, side } = finding;
    const holder = next.schemas[direction]?.path ?? next.path;
    const found = (0,_card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .placeInCard */ .LF)(place, side ? (old.schemas[direction]?.path ?? old.path) : holder);
    return {
        rule: ruleFor(kind, direction),
        subject: [next.id, direction, property, keyword].filter(Boolean).join(' '),
        skill: next.id,
        where: `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(next.id)}, ${direction}`,
        what: message,
        breaks: whoBreaks(finding, direction),
        example,
        property,
        notable: kind === 'default' && direction === 'input',
        ...(side ? { at: holder, was: found.at, file: found.file } : found),
    };
}
/** An edit to a schema that several skills share is one finding, filed under the first of them by id. */
function merge(changes, direction) {
    const skills = changes.flatMap(({ skill }) => skill ?? []).sort();
    const first = changes.find(({ skill }) => skill === skills[0]);
    return skills.length === 1 ? first : { ...first, skills, where: `skills ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteList */ .JN)(skills, 3)}, ${direction}` };
}
function* skillSchemaChanges(comparison) {
    for (const direction of _card_model_js__WEBPACK_IMPORTED_MODULE_5__/* .DIRECTIONS */ .X) {
        const shared = new Map();
        for (const pair of comparison.skills.shared) {
            for (const finding of findingsFor(comparison, pair, direction)) {
                const change = toChange(finding, pair, direction);
                const key = JSON.stringify([finding.place, finding.kind, finding.message]);
                if (finding.place.document === 'schema')
                    yield change;
                else if (!shared.get(key)?.push(change))
                    shared.set(key, [change]);
            }
        }
        for (const changes of shared.values())
            yield merge(changes, direction);
    }
}


/***/ }),

/***/ 2307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   l: () => (/* binding */ skillChanges)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1670);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4543);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8269);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3094);







const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'skill-removed': {
        level: 'major',
        why: 'A skill is gone, or its id changed, which is the same to its callers.',
        fix: 'Deprecate it with a sunset first, and remove it with a major bump once that day has come. To rename a skill, add the new one and deprecate the old.',
        example: 'The id `refund` becomes `refund-payment`.',
    },
    'skill-added': {
        level: 'minor',
        why: 'The card offers a new skill.',
        fix: 'Raise the minor number.',
        example: 'A skill `send-reminder` is added.',
    },
});
/** Past this many pairs only equal names and descriptions hint at a rename, which keeps the work linear. */
const MOST_PAIRS = 2500;
function likelyRenames({ removed, added }) {
    const byName = (0,_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .match */ .YW)(removed, added, ({ name }) => name);
    const byText = (0,_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .match */ .YW)(byName.removed, byName.added, ({ description }) => description?.value || undefined);
    const renames = new Map([...byName.shared, ...byText.shared].map(({ old, next }) => [old, next.id]));
    if (byText.removed.length * byText.added.length > MOST_PAIRS || byText.removed.length === 0)
        return renames;
    const words = ({ id, name = '', description }) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z)(`${id} ${name} ${description?.value ?? ''}`);
    const candidates = new Map(byText.added.map((skill) => [skill.id, words(skill)]));
    for (const old of byText.removed) {
        const own = words(old);
        const id = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(old.id, candidates.keys()) ?? [...candidates].find(([, other]) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .likeness */ .$)(own, other) >= 0.6)?.[0];
        if (id !== undefined && candidates.delete(id))
            renames.set(old, id);
    }
    return renames;
}
const skillOwner = ({ id, path }) => ({
    where: `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(id)}`,
    subject: id,
    skill: id,
    path,
});
function* skillChanges({ head, skills, today }) {
    const renames = likelyRenames(skills);
    for (const old of skills.removed) {
        const { path: was, ...named } = skillOwner(old);
        const successor = renames.get(old);
        const hint = successor === undefined ? '' : `; it looks renamed to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(successor)}`;
        yield {
            ...named,
            rule: rules['skill-removed'],
            what: `removed ${(0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_3__/* .describeRemoval */ .s1)(old.lifecycle, today)}${hint}`,
            breaks: 'every caller of it',
            at: head.skills.get(successor ?? '')?.idPath ?? head.skillsPath,
            was,
        };
    }
    for (const next of skills.added) {
        const { path: at, ...named } = skillOwner(next);
        yield { ...named, rule: rules['skill-added'], what: 'added', at };
    }
    const rule = _details_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .aO['detail-changed'];
    for (const { old, next } of skills.shared) {
        const owner = { ...skillOwner(next), notable: ['description'] };
        if (old.id !== next.id) {
            const what = `given an id; it was known only as ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(old.id)}`;
            yield { rule, subject: `${next.id} id`, skill: next.id, where: owner.where, what, notable: true, at: next.path };
        }
        yield* (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_3__/* .lifecycleChanges */ .Md)(old.lifecycle, next.lifecycle, owner);
        yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_2__/* .detailChanges */ .x8)(old.details, next.details, owner);
    }
    const sameId = skills.shared.filter(({ old, next }) => old.id === next.id);
    if ((0,_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .reordered */ .NE)(sameId, head.skills.values())) {
        yield { rule, subject: 'order of skills', where: 'skills', what: 'reordered', at: head.skillsPath };
    }
}


/***/ }),

/***/ 8301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Vk: () => (/* binding */ sameJson),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   kU: () => (/* binding */ fromPointer),
/* harmony export */   rb: () => (/* binding */ toPointer)
/* harmony export */ });
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** RFC 6901. */
const toPointer = (path) => path.map((segment) => `/${String(segment).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
const fromPointer = (pointer) => pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
/** The value at a path. Own keys only: a card may name a key `constructor`. */
function valueAt(root, path) {
    let value = root;
    for (const segment of path) {
        if (typeof value !== 'object' || value === null || !Object.hasOwn(value, segment))
            return undefined;
        value = value[segment];
    }
    return value;
}
/** Equality that ignores the order of keys. */
function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
    if (!isObject(a) || !isObject(b))
        return false;
    const keys = Object.keys(a);
    return (keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key])));
}


/***/ }),

/***/ 4515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nl: () => (/* binding */ unmatchedConsumers),
/* harmony export */   Um: () => (/* binding */ affectedConsumers),
/* harmony export */   aO: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8011);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _changes_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7537);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5544);
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1107);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5705);







const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_2__/* .problemRules */ .F)({
    'consumer-unmatched': {
        level: 'warning',
        why: 'A consumer in the config names an agent or a skill that no card has, so it would never be told of a break.',
        fix: "Write the card's `name` as `agent`, and its skill ids in `skills`, or remove the consumer.",
        example: 'The agent was renamed and the config was not.',
    },
});
const skillsOf = ({ skills = [], requests = [] }) => new Set([...skills, ...requests.map(({ skill }) => skill)]);
function inRange({ version }, range) {
    const semver = (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .readSemver */ .Pv)(version?.value);
    return semver !== undefined && semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0___default()(semver, range, { includePrerelease: true });
}
function refusal({ schemas }, { schemaContext }, input) {
    return schemas.input && (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_5__/* .rejection */ .cz)(schemas.input.value, input, schemaContext);
}
/** Whether a request holds a property written as `lines[].sku`. */
function sends(input, [step, ...rest]) {
    if (step === undefined)
        return input !== undefined;
    if (typeof input !== 'object' || input === null)
        return false;
    if (Array.isArray(input))
        return step === '[]' && input.some((item) => sends(item, rest));
    return Object.hasOwn(input, step) && sends(input[step], rest);
}
function* skillReasons(consumer, { base, head, skills }, breaks) {
    const called = skillsOf(consumer);
    for (const { id } of skills.removed)
        if (called.has(id))
            yield { broken: true, text: `it calls ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(id)}, which is gone` };
    for (const { old, next } of skills.shared.filter((pair) => called.has(pair.old.id))) {
        const calls = `it calls ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(old.id)}`;
        const sunset = next.lifecycle.sunset?.value;
        if (next.lifecycle.deprecated && (!old.lifecycle.deprecated || sunset !== old.lifecycle.sunset?.value)) {
            yield { broken: false, text: `${calls}, which is deprecated${sunset ? ` and ends on ${sunset}` : ''}` };
        }
        const requests = consumer.requests?.filter(({ skill }) => skill === old.id) ?? [];
        for (const { input } of requests) {
            const cause = refusal(next, head, input);
            if (cause && !refusal(old, base, input)) {
                yield { broken: true, text: `its request ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteJson */ .fp)(input)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(old.id)} is now invalid: ${cause}` };
            }
        }
        for (const { rule, skill, skills: reached, what, example, property } of breaks) {
            if (skill !== next.id && !reached?.includes(next.id))
                continue;
            const onInput = rule.id === 'input-narrowed' && requests.length > 0;
            // With no example, the property is still accepted but no longer declared, so it would be ignored.
            const ignored = example === undefined && requests.some(({ input }) => sends(input, property?.match(/\[\]|[^.[\]]+/g) ?? ['']));
            if (onInput && !ignored)
                continue;
            yield {
                broken: onInput || rule.id === 'output-widened' || rule.id === 'authentication-required',
                text: `${calls}: ${what}`,
            };
        }
    }
}
function* cardReasons({ range }, { base, head }, breaks) {
    if (range && inRange(base, range) && !inRange(head, range)) {
        yield {
            broken: true,
            text: `the version ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(head.version?.value ?? '')} is outside its range ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(range)}`,
        };
    }
    if (head.lifecycle.deprecated && !base.lifecycle.deprecated)
        yield { broken: false, text: 'the agent is deprecated' };
    for (const { rule, skill, where, what } of breaks) {
        const shutsAllOut = (rule.id === 'interface-removed' && (0,_changes_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .pairEndpoints */ .j)(base, head).kept.length === 0) ||
            (rule.id === 'authentication-required' && skill === undefined) ||
            rule.id === 'extension-required';
        if (shutsAllOut)
            yield { broken: true, text: `${where}: ${what}` };
    }
}
/** The declared consumers that a change harms. With no comparison, the card is deleted. */
function affectedConsumers(consumers, base, comparison, changes) {
    const breaks = changes.filter(({ rule }) => rule.level === 'major');
    return consumers
        .filter(({ agent }) => agent === base.name)
        .flatMap((consumer) => {
        const reasons = comparison
            ? [...skillReasons(consumer, comparison, breaks), ...cardReasons(consumer, comparison, breaks)]
            : [{ broken: true, text: 'the card is deleted' }];
        if (reasons.length === 0)
            return [];
        return {
            name: consumer.name,
            broken: reasons.some(({ broken }) => broken),
            reasons: reasons.map(({ text }) => text),
        };
    });
}
/** `cards` are all those of the repository, in both revisions. */
function unmatchedConsumers(consumers, cards) {
    const offered = new Map();
    for (const { name = '', skills } of cards)
        offered.set(name, new Set([...(offered.get(name) ?? []), ...skills.keys()]));
    return consumers.flatMap((consumer) => {
        const { name, agent } = consumer;
        const skills = offered.get(agent);
        const missing = skills ? [...skillsOf(consumer)].find((id) => !skills.has(id)) : agent;
        if (missing === undefined)
            return [];
        const slip = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(missing, skills ?? offered.keys());
        const lack = skills
            ? `the skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(missing)}, which ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(agent)} lacks`
            : `the agent ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(agent)}, but no card has that name`;
        const { id: rule, level: severity } = rules['consumer-unmatched'];
        const fix = slip ? `Change it to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(slip)}` : 'Correct it, or remove it from the config';
        return { rule, severity, subject: `${name} ${agent}`, message: `The consumer ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(name)} names ${lack}`, fix };
    });
}


/***/ }),

/***/ 3738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'removed-without-deprecation': {
        level: 'error',
        why: 'A skill or card is removed, but the base does not have it deprecated with a sunset. A major bump does not excuse this: callers need notice.',
        fix: 'Keep it, mark it deprecated with a sunset, and remove it in a later change. `agent-card-guard fix` does the first two.',
        example: 'A skill is deleted in one step.',
    },
    'removed-before-sunset': {
        level: 'error',
        why: 'A skill or card is removed before the sunset that callers were promised.',
        fix: 'Keep it until that day (UTC).',
        example: 'A skill with its sunset on 30 June is removed on 29 June.',
    },
    'sunset-missing': {
        level: 'error',
        why: 'Something is deprecated with no sunset, so its callers cannot plan and it can never be removed.',
        fix: 'Add a sunset, or run `agent-card-guard deprecate`.',
        example: '`"deprecated": true` alone.',
    },
    'sunset-unreadable': {
        level: 'error',
        why: 'A sunset is not a date, has two readings, or disagrees with another sunset beside it.',
        fix: 'Write it as `YYYY-MM-DD`.',
        example: '`"sunset": "06/07/2027"`.',
    },
    'sunset-without-deprecation': {
        level: 'error',
        why: 'Something has a sunset but is not marked deprecated, so clients that look for the marker get no warning.',
        fix: 'Mark it deprecated, or remove the sunset.',
        example: '`"sunset": "2027-06-30"` alone.',
    },
    'sunset-in-past': {
        level: 'error',
        why: 'A change sets a sunset of today or earlier on something already published, which gives no notice at all.',
        fix: 'Choose a day after today.',
        example: "A skill is deprecated with yesterday's date.",
    },
    'sunset-moved-earlier': {
        level: 'error',
        why: 'A published sunset was brought forward, which takes back a promise.',
        fix: 'Keep the published day, or a later one.',
        example: '2027-09-30 becomes 2027-06-30.',
    },
    'sunset-too-soon': {
        level: 'warning',
        why: 'A new or altered sunset is less than `deprecation.noticeDays` away.',
        fix: 'Choose a later day.',
        example: 'A sunset five days from now.',
    },
    'sunset-passed': {
        level: 'warning',
        why: 'A sunset has passed, and the skill or card is still there.',
        fix: 'Remove it, or postpone the sunset.',
        example: 'A skill whose sunset was last month.',
    },
});


/***/ }),

/***/ 973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8016);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__);

/** Matches repository paths. Names that start with a dot match too, since cards live under `.well-known`. */
function matcher(globs) {
    const compile = (list) => list.length > 0 ? picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default()(list, { dot: true }) : () => false;
    const included = compile(globs.filter((glob) => glob !== '' && !glob.startsWith('!')));
    const excluded = compile(globs.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1)));
    return (path) => included(path) && !excluded(path);
}


/***/ }),

/***/ 6658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ policyFor),
/* harmony export */   s1: () => (/* binding */ plainPath),
/* harmony export */   xW: () => (/* binding */ waiversFor)
/* harmony export */ });
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);

const matchers = new WeakMap();
function matches(globs, path) {
    const match = matchers.get(globs) ?? (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .j)(globs);
    matchers.set(globs, match);
    return match(path);
}
const plainPath = (path) => path.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
const waiversFor = (waivers = [], paths) => waivers.filter(({ card }) => card === undefined || paths.some((path) => plainPath(path) === plainPath(card)));
/**
 * Later overrides win. They go by the card's path in the base, so that moving a card into a lenient folder
 * cannot loosen its own check.
 */
function policyFor(config, basePath, paths = [basePath]) {
    const overrides = config.overrides?.filter(({ cards }) => matches(cards, plainPath(basePath))) ?? [];
    const layers = [config, ...overrides];
    const latest = (read) => layers.map(read).findLast((value) => value !== undefined);
    return {
        versioning: latest(({ versioning }) => versioning) ?? 'semver',
        deprecationRequired: latest(({ deprecation }) => deprecation?.required) ?? true,
        noticeDays: latest(({ deprecation }) => deprecation?.noticeDays) ?? 30,
        rules: Object.assign({}, ...layers.map(({ rules }) => rules)),
        waivers: waiversFor(config.waivers, paths),
        paths,
    };
}


/***/ }),

/***/ 2269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ findProblems),
  a: () => (/* binding */ rules)
});

// EXTERNAL MODULE: ./src/card/validate/access.ts
var access = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/card/validate/schemas.ts
var schemas = __webpack_require__(1133);
// EXTERNAL MODULE: ./src/card/validate/skills.ts
var skills = __webpack_require__(3631);
// EXTERNAL MODULE: ./src/card/validate/structure.ts + 1 modules
var structure = __webpack_require__(7041);
// EXTERNAL MODULE: ./src/card/validate/syntax.ts
var syntax = __webpack_require__(8350);
;// CONCATENATED MODULE: ./src/card/validate/index.ts





/** The faults of one revision taken alone, but for its secrets. */
function* validate(revision) {
    yield* (0,syntax/* syntaxProblems */.uf)(revision);
    if (!revision.card)
        return;
    yield* (0,structure/* structureProblems */.g)(revision.card);
    yield* (0,skills/* skillProblems */.S)(revision.card);
    yield* (0,schemas/* schemaProblems */.Ic)(revision.card);
    yield* (0,access/* accessProblems */.zu)(revision.card);
}

// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/rules/define.ts
var rules_define = __webpack_require__(5544);
// EXTERNAL MODULE: ./src/rules/findings.ts
var findings = __webpack_require__(6749);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/policy/dates.ts
var dates = __webpack_require__(6931);
// EXTERNAL MODULE: ./src/policy/deprecation-rules.ts
var deprecation_rules = __webpack_require__(3738);
;// CONCATENATED MODULE: ./src/policy/deprecation.ts



const USUAL_NOTICE_DAYS = 90;
const defaultSunset = (today, { noticeDays }) => (0,dates/* addDays */.fi)(today, Math.max(USUAL_NOTICE_DAYS, noticeDays));
const holdersOf = (card) => [{ lifecycle: card.lifecycle, path: [] }, ...card.skills.values()];
const nameOf = ({ id }) => (id === undefined ? 'the card' : (0,quote/* quote */.hD)(id));
const titleOf = ({ id }) => (id === undefined ? 'The card' : `Skill ${(0,quote/* quote */.hD)(id)}`);
const markers = (sunset) => `\`"deprecated": true, "sunset": "${sunset}"\``;
function about(holder) {
    const { sunsetMarkers, deprecatedMarkers } = holder.lifecycle;
    return {
        subject: holder.id ?? 'card',
        skill: holder.id,
        at: (sunsetMarkers[0] ?? deprecatedMarkers[0] ?? holder).path,
    };
}
const setSunset = (holder, sunset) => ({
    fix: `Set the sunset of ${nameOf(holder)} to \`${sunset}\``,
    remedy: { kind: 'deprecate', skill: holder.id, sunset },
});
function markerProblem(holder, today, policy) {
    const { deprecated, sunset, sunsetMarkers } = holder.lifecycle;
    if (!deprecated && sunsetMarkers.length === 0)
        return undefined;
    const [found, title] = [about(holder), titleOf(holder)];
    const unreadable = sunsetMarkers.find(({ day }) => day === undefined || day !== sunset?.value);
    if (unreadable) {
        const cause = unreadable.fault ?? `disagrees with its other sunset, ${sunset?.value}`;
        const message = `${title} has the sunset ${(0,quote/* quote */.hD)(unreadable.written)}, which ${cause}`;
        const fix = `Write the sunset of ${nameOf(holder)} as one day in the form \`YYYY-MM-DD\``;
        return { ...found, at: unreadable.path, rule: deprecation_rules/* rules */.a['sunset-unreadable'], message, fix };
    }
    if (!sunset) {
        const day = defaultSunset(today, policy);
        const problem = {
            ...found,
            ...setSunset(holder, day),
            rule: deprecation_rules/* rules */.a['sunset-missing'],
            message: `${title} is deprecated with no sunset`,
        };
        return policy.deprecationRequired
            ? { ...problem, fix: `Give ${nameOf(holder)} \`"sunset": "${day}"\`` }
            : undefined;
    }
    if (!deprecated) {
        const day = (0,dates/* daysBetween */.YM)(today, sunset.value) > 0 ? sunset.value : defaultSunset(today, policy);
        const message = `${title} has a sunset but is not marked deprecated`;
        const fix = `Mark ${nameOf(holder)} ${markers(day)}, or remove its sunset`;
        return { ...found, ...setSunset(holder, day), rule: deprecation_rules/* rules */.a['sunset-without-deprecation'], message, fix };
    }
    if (sunset.value >= today)
        return undefined;
    const message = `${title} is past its sunset, ${sunset.value}`;
    return { ...found, rule: deprecation_rules/* rules */.a['sunset-passed'], message, fix: `Remove ${nameOf(holder)}, or postpone its sunset` };
}
/** The faults in one card's markers. */
const markerProblems = (card, today, policy) => holdersOf(card).flatMap((holder) => markerProblem(holder, today, policy) ?? []);
function noticeProblem(old, holder, today, policy) {
    const { deprecated, sunset } = holder.lifecycle;
    const promised = old.deprecated ? old.sunset?.value : undefined;
    if (!deprecated || !sunset || sunset.value === promised)
        return undefined;
    const [found, title] = [about(holder), titleOf(holder)];
    if (promised && sunset.value < promised) {
        const message = `${title} had its sunset brought forward from ${promised} to ${sunset.value}`;
        return { ...found, ...setSunset(holder, promised), rule: deprecation_rules/* rules */.a['sunset-moved-earlier'], message };
    }
    const days = (0,dates/* daysBetween */.YM)(today, sunset.value);
    if (days > 0 && days >= policy.noticeDays)
        return undefined;
    const notice = days > 0 ? `only ${(0,quote/* plural */.LS)(days, 'day')} of notice, where ${policy.noticeDays} are expected` : 'no notice at all';
    return {
        ...found,
        ...setSunset(holder, defaultSunset(today, policy)),
        rule: deprecation_rules/* rules */.a[days > 0 ? 'sunset-too-soon' : 'sunset-in-past'],
        message: `${title} has its sunset on ${sunset.value}, which gives ${notice}`,
    };
}
/** `at` is where the head lacks it. */
function removalProblem(removed, at, today, policy) {
    const holder = 'id' in removed ? removed : { lifecycle: removed.lifecycle, path: [] };
    const { id, lifecycle } = holder;
    const promised = lifecycle.deprecated ? lifecycle.sunset?.value : undefined;
    if (promised ? promised <= today : !policy.deprecationRequired)
        return undefined;
    const sunset = promised ?? defaultSunset(today, policy);
    const subject = id ?? 'card';
    const lacking = lifecycle.deprecated ? 'its deprecation has no sunset' : 'it was never deprecated';
    return {
        rule: deprecation_rules/* rules */.a[promised ? 'removed-before-sunset' : 'removed-without-deprecation'],
        subject,
        skill: id,
        message: `${titleOf(holder)} cannot be removed yet: ${promised ? `its sunset is ${promised}` : lacking}`,
        fix: promised
            ? `Keep ${nameOf(holder)} until its sunset, ${promised}`
            : `Keep ${nameOf(holder)} for now and mark it ${markers(sunset)}`,
        remedy: id === undefined ? { kind: 'restore-card', sunset } : { kind: 'restore-skill', skill: id, sunset },
        cause: { rule: id === undefined ? 'card-removed' : 'skill-removed', subject },
        at,
        was: id === undefined ? undefined : holder.path,
    };
}
/** The faults in how a change retires things. */
function retirementProblems({ base, head, skills, today }, policy) {
    return [
        ...skills.removed.map((skill) => removalProblem(skill, head.skillsPath, today, policy)),
        ...skills.shared.map(({ old, next }) => noticeProblem(old.lifecycle, next, today, policy)),
        noticeProblem(base.lifecycle, { lifecycle: head.lifecycle, path: [] }, today, policy),
    ].filter((problem) => problem !== undefined);
}

// EXTERNAL MODULE: ./src/policy/version.ts
var version = __webpack_require__(9698);
;// CONCATENATED MODULE: ./src/policy/problems.ts








const rules = (0,rules_define/* problemRules */.F)({
    'signature-stale': {
        level: 'warning',
        why: "The card's content changed and its `signatures` did not, so clients that verify them will refuse it.",
        fix: 'Sign the card again.',
        example: 'A skill is added to a signed card.',
    },
});
function faultsOf(revision, today, policy) {
    const { card } = revision;
    const markers = card
        ? [...markerProblems(card, today, policy), (0,version/* versionStyleProblem */.HA)(card, policy.versioning) ?? []].flat()
        : [];
    return (0,findings/* distinctFindings */.H)([...validate(revision), ...markers]);
}
/** The head's own faults. Those that the base has too are marked, since only new errors block. */
function cardProblems(base, head, today, policy) {
    const faults = faultsOf(head, today, policy);
    const key = ({ rule, subject }) => (0,findings/* identify */.l)(rule.id, subject);
    const known = new Set(base?.card && faults.length > 0 ? faultsOf(base, today, policy).map(key) : []);
    const baseSecrets = new Set(base && (0,syntax/* secretProblems */.JC)(base).map(({ subject, value }) => (0,findings/* identify */.l)(subject, value)));
    const secrets = (0,syntax/* secretProblems */.JC)(head).map(({ value, ...problem }) => ({
        ...problem,
        inBase: baseSecrets.has((0,findings/* identify */.l)(problem.subject, value)),
    }));
    return [...(0,findings/* distinctFindings */.H)(secrets), ...faults.map((fault) => ({ ...fault, old: known.has(key(fault)) }))];
}
/** The faults of the change itself, but for its version. */
function changeProblems(comparison, policy) {
    const { base, head } = comparison;
    const problems = retirementProblems(comparison, policy);
    if ((0,access/* asksForCredentials */.cD)(base) && !(0,access/* asksForCredentials */.cD)(head)) {
        problems.push((0,access/* openAccess */.bg)(head, 'All authentication is dropped, so anyone may now call the agent'));
    }
    const { signatures } = head;
    const signed = Array.isArray(signatures?.value) && signatures.value.length > 0;
    if (signed && (0,json/* sameJson */.Vk)(base.signatures?.value, signatures?.value) && !(0,json/* sameJson */.Vk)(base.document, head.document)) {
        const message = 'The card changed but its `signatures` did not, so they no longer verify';
        problems.push({
            rule: rules['signature-stale'],
            subject: 'signatures',
            message,
            fix: 'Sign the card again',
            at: ['signatures'],
        });
    }
    return problems;
}
/** Where the change has its own word on something, the card's plain fault would only repeat it. */
function withoutEchoes(ofCard, ofChange) {
    const topic = ({ rule, subject }) => (0,findings/* identify */.l)(/^sunset-(?:passed|in-past|moved-earlier)$/.test(rule.id) ? 'sunset' : rule.id, subject);
    const covered = new Set(ofChange.map(topic));
    return [...ofChange, ...ofCard.filter((problem) => !covered.has(topic(problem)))];
}
/** Every problem of a card but those with its bump. */
function findProblems({ base, head, comparison }, today, policy) {
    if (head)
        return withoutEchoes(cardProblems(base, head, today, policy), comparison ? changeProblems(comparison, policy) : []);
    const early = base?.card && removalProblem(base.card, [], today, policy);
    return early ? [early] : [];
}


/***/ }),

/***/ 9698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ versionStyleProblem),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   uM: () => (/* binding */ judgeVersion)
/* harmony export */ });
/* unused harmony export setVersion */
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5705);



const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'version-not-bumped': {
        level: 'error',
        why: 'The version did not rise as far as the changes need, so clients that pin a range get them unawares. When only a patch bump is missing, this is a warning.',
        fix: 'Set the version that the message names, or run `agent-card-guard fix`.',
        example: 'Streaming is turned off, and 1.4.2 becomes 1.5.0 in place of 2.0.0.',
    },
    'version-lowered': {
        level: 'error',
        why: 'The version went down. Caches and registries keep the highest one that they have seen.',
        fix: 'Go forward, for a revert too, to the version that the message names.',
        example: '2.0.0 becomes 1.4.2.',
    },
    'version-not-comparable': {
        level: 'error',
        why: 'The changes need a major or minor bump, but the version is not semver and so cannot show one.',
        fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
        example: 'A skill is added and the version stays `latest`.',
    },
    'version-not-semver': {
        level: 'warning',
        why: 'The version, or the one before it, is not semver, so a bump cannot be checked.',
        fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
        example: '`"version": "2027.01.15"`.',
    },
});
const AT = { subject: 'version', at: ['version'] };
const NEEDS = { major: 'a breaking change', minor: 'an addition', patch: 'a change' };
const HEADERS = { major: '`feat!:`', minor: '`feat:`', patch: '`fix:`' };
const USE_SEMVER = 'Use a semver version such as `1.0.0`, or merge `"versioning": "increasing"` into the config first';
const setVersion = (version) => ({
    fix: `Set ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`"version": ${JSON.stringify(version)}`)}`,
    remedy: { kind: 'set-version', version },
});
function versionStyleProblem({ version }, versioning) {
    if (!version || versioning !== 'semver' || (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(version.value))
        return undefined;
    const message = `The version ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(version.value)} is not semver, so no bump can be checked`;
    return { ...AT, rule: rules['version-not-semver'], message, fix: USE_SEMVER };
}
function nextVersion(base, { needed, today }) {
    if (needed === 'none')
        return base;
    const semver = (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(base);
    return semver ? (/^v/i.exec(base)?.[0] ?? '') + (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .nextSemver */ .IV)(semver, needed) : (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .nextInScheme */ .Ip)(base, today);
}
function lowered(base, head, suggested) {
    const next = suggested === undefined ? 'a higher one' : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(suggested);
    const message = `The version went down from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}; a revert also goes forward, to ${next}`;
    const edit = suggested === undefined ? { fix: `Set a version above ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}` } : setVersion(suggested);
    return { suggested, problem: { ...AT, rule: rules['version-lowered'], message, ...edit } };
}
function notBumped(base, head, needed, suggested, question) {
    const { branchVersion, versioning } = question;
    const taken = base === head && branchVersion !== undefined && branchVersion !== head;
    const unmoved = (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(base, head) === 0 ? `is still ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}` : `went from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}`;
    const state = taken
        ? `The base has already taken ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}, the version that this branch bumps to`
        : `The version ${unmoved}`;
    const next = suggested === undefined ? 'a greater version' : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(suggested);
    const edit = suggested === undefined ? { fix: `Set a version above ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}` } : setVersion(suggested);
    const problem = {
        ...AT,
        ...edit,
        rule: rules['version-not-bumped'],
        severity: needed === 'patch' ? 'warning' : undefined,
        message: `${state}, but ${NEEDS[needed]} needs ${next}`,
    };
    if (versioning === 'release') {
        problem.message += `, or a title that starts with ${HEADERS[needed]}`;
        problem.fix = `Start the pull request's title with ${HEADERS[needed]}, or s${edit.fix?.slice(1)}`;
    }
    else if (needed === 'major' && !taken && /^v?(?:[2-9]|\d\d+)\.0\.0$/.test(base) && base === head) {
        problem.message += `. Clients may already hold ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}; if it is not released yet, set \`base\` to the last release to bump once per release`;
    }
    return { suggested, problem };
}
function judgeVersion(question) {
    const { base, head, needed, versioning, title } = question;
    // A missing version is validation's to report.
    if (base === undefined)
        return { suggested: head };
    const [from, to] = [(0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(base), (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(head)];
    const anyScheme = versioning === 'increasing' || (versioning === 'release' && !from && !to);
    const suggested = from || anyScheme ? nextVersion(base, question) : undefined;
    if (head === undefined)
        return { suggested };
    if (!anyScheme && to && !from) {
        const message = `The version moved to semver from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}, so this one bump could not be checked`;
        return { suggested: head, problem: { ...AT, rule: rules['version-not-semver'], message } };
    }
    if ((anyScheme || to) && (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(head, base) < 0)
        return lowered(base, head, suggested);
    if (needed === 'none')
        return { suggested: head };
    const bumped = anyScheme ? (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(head, base) > 0 : from && to && (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O6)(from, to, needed);
    if (bumped || (versioning === 'release' && (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)((0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredLevel */ .f2)(title ?? ''), needed)))
        return { suggested: head };
    if (anyScheme || to)
        return notBumped(base, head, needed, suggested, question);
    if (needed === 'patch')
        return { suggested };
    const message = `The version ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)} is not semver, so it cannot show the ${needed} bump that ${NEEDS[needed]} needs; see \`versioning\` in the config`;
    const edit = suggested === undefined ? { fix: USE_SEMVER } : setVersion(suggested);
    return { suggested, problem: { ...AT, rule: rules['version-not-comparable'], message, ...edit } };
}


/***/ }),

/***/ 5705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ highest),
/* harmony export */   IV: () => (/* binding */ nextSemver),
/* harmony export */   Ip: () => (/* binding */ nextInScheme),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   Pv: () => (/* binding */ readSemver),
/* harmony export */   Zy: () => (/* binding */ compareVersions),
/* harmony export */   f2: () => (/* binding */ declaredLevel),
/* harmony export */   jZ: () => (/* binding */ atLeast)
/* harmony export */ });
/* harmony import */ var semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7163);
/* harmony import */ var semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6353);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1__);
// Arithmetic on version strings. policy/version.ts turns it into findings.


const RANK = { none: 0, patch: 1, minor: 2, major: 3 };
const FIRST_CALENDAR_YEAR = 2000;
const atLeast = (bump, other) => RANK[bump] >= RANK[other];
const highest = (bumps) => bumps.reduce((top, bump) => (atLeast(top, bump) ? top : bump), 'none');
/** Also reads `v1.2.3` and `1.2`. A calendar version is not semver, though it may look like it. */
function readSemver(written) {
    const version = semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1___default()(written
        ?.trim()
        .replace(/^v?(\d+\.\d+)(?=$|[-+])/i, '$1.0')
        .replace(/^V/, ''));
    return version && version.major < FIRST_CALENDAR_YEAR ? version : undefined;
}
/** Below 1.0.0 each level moves one place to the right. */
function shifted(base, level) {
    if (base.major > 0)
        return level;
    return base.minor > 0 && level === 'major' ? 'minor' : 'patch';
}
const target = (base, level) => new (semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0___default())(base.version).inc(shifted(base, level));
const reaches = (base, head, level) => head.compare(base) > 0 && head.compareMain(target(base, level)) >= 0;
/** The lowest natural version that reaches the level. A prerelease that may stay one does. */
function nextSemver(base, level) {
    const next = target(base, level);
    return (base.compareMain(next) >= 0 ? new (semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0___default())(base.version).inc('prerelease') : next).version;
}
/** Orders versions of any scheme by their numbers, then as text. Build metadata does not count. */
function compareVersions(a, b) {
    const [left, right] = [readSemver(a), readSemver(b)];
    if (left && right)
        return left.compare(right);
    const [first = [], second = []] = [a, b].map((version) => version
        .split('+')[0]
        ?.match(/\d+|[a-z]+/gi)
        ?.filter((part) => !/^v$/i.test(part)) ?? []);
    for (let index = 0; index < Math.max(first.length, second.length); index++) {
        const [x = '', y = ''] = [first[index], second[index]];
        // As in semver, a word after the numbers marks a prerelease.
        if (x === '' || y === '')
            return (x === '') === /^\d/.test(x || y) ? -1 : 1;
        const order = Number(x) - Number(y);
        if (Number.isNaN(order) ? x !== y : order !== 0)
            return Number.isNaN(order) ? (x < y ? -1 : 1) : order;
    }
    return 0;
}
/** A greater version in the same scheme: today's date for a date, else the last number raised. */
function nextInScheme(base, today) {
    const dated = base.replace(/^(v?)\d{4}([-.]?)\d\d\2\d\d$/, (_, prefix, mark) => prefix + today.replaceAll('-', mark));
    if (compareVersions(dated, base) > 0)
        return dated;
    if (base.length > 256)
        return undefined;
    const [core = base] = base.split('+');
    const raised = core.replace(/\d+(?=\D*$)/, (number) => String(BigInt(number) + 1n).padStart(number.length, '0'));
    return compareVersions(raised, base) > 0 ? raised : undefined;
}
/** The level that conventional-commit text declares. Each paragraph may start a message, as in a squashed commit. */
function declaredLevel(text) {
    if (/^BREAKING[ -]CHANGE: *\S/m.test(text))
        return 'major';
    const headers = text
        .split(/\r?\n[ \t]*\r?\n/)
        .map((paragraph) => /^(?:\* )?([a-z]+)(?:\([^)\n]*\))?(!?): *\S/i.exec(paragraph.trim()));
    return highest(headers.map((header) => !header ? 'none' : header[2] ? 'major' : /^feat$/i.test(header[1] ?? '') ? 'minor' : 'patch'));
}


/***/ }),

/***/ 2827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jm: () => (/* binding */ waiverProblems),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   kr: () => (/* binding */ describeWaiver)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _rules_findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6749);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6658);





const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'waiver-unused': {
        level: 'warning',
        why: 'A new waiver matches no finding. It is spent once merged, so it cannot cover a later change either.',
        fix: 'Copy `rule` and `subject` from the report, or remove the waiver.',
        example: 'A waiver is merged ahead of the change that it was meant for.',
    },
    'waiver-ambiguous': {
        level: 'error',
        why: 'A waiver with no `card` matches findings in several cards, but a waiver covers only one finding.',
        fix: 'Write one waiver for each, with its `card`.',
        example: 'Two cards lose a skill named `search`.',
    },
});
const describeWaiver = ({ rule, subject, card }) => `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(rule)} on ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)}${card === undefined ? '' : ` in ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(card)}`}`;
function waiverProblems(waivers, cards) {
    if (waivers.length === 0)
        return [];
    const holders = new Map();
    for (const card of cards) {
        for (const key of new Set([...card.changes, ...card.problems].map(({ rule, subject }) => (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .identify */ .l)(rule, subject)))) {
            if (!holders.get(key)?.push(card))
                holders.set(key, [card]);
        }
    }
    const someFindings = [...holders.keys()].slice(0, 200);
    return waivers.flatMap((waiver) => {
        const subject = (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .identify */ .l)(waiver.rule, waiver.subject);
        const matched = (holders.get(subject) ?? []).filter(({ path, movedFrom = path, twins = [] }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .waiversFor */ .xW)([waiver], [path, movedFrom, ...twins]).length > 0);
        if (waiver.merged || matched.length === 1)
            return [];
        const { id: rule, level: severity } = rules[matched.length > 1 ? 'waiver-ambiguous' : 'waiver-unused'];
        const start = `The waiver for ${describeWaiver(waiver)} matches`;
        if (matched.length > 1) {
            const message = `${start} findings in ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteList */ .JN)(matched.map(({ path }) => path))}`;
            return [{ rule, severity, subject, message, fix: 'Write one waiver for each of them, with its `card`' }];
        }
        const close = holders.get(subject)?.[0]?.path ?? (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(subject, someFindings);
        const fix = close
            ? `Correct it (the nearest is ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(close)}), or remove it`
            : 'Remove it, or copy `rule` and `subject` from the report';
        return [{ rule, severity, subject, message: `${start} no finding`, fix }];
    });
}


/***/ }),

/***/ 5544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ problemRules),
/* harmony export */   g: () => (/* binding */ changeRules)
/* harmony export */ });
const define = (kind) => (specs) => Object.fromEntries(Object.entries(specs).map(([id, spec]) => [id, { ...spec, id, kind }]));
/** Declares an area's rules beside the code that finds them. `rules/catalogue.ts` lists the areas. */
const changeRules = define('change');
const problemRules = define('problem');


/***/ }),

/***/ 6749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ distinctFindings),
/* harmony export */   l: () => (/* binding */ identify)
/* harmony export */ });
const identify = (rule, subject) => `${rule} ${subject}`;
/** Makes rule and subject identify a finding: a repeat is dropped, and a different finding gets a number. */
function distinctFindings(findings) {
    const seen = new Map();
    const distinct = [];
    for (const finding of findings) {
        const key = identify(finding.rule.id, finding.subject);
        const texts = seen.get(key) ?? new Set();
        const text = 'what' in finding ? finding.what : finding.message;
        if (texts.has(text))
            continue;
        seen.set(key, texts.add(text));
        distinct.push(texts.size === 1 ? finding : { ...finding, subject: `${finding.subject} (${texts.size})` });
    }
    return distinct;
}


/***/ }),

/***/ 1107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _e: () => (/* binding */ compareSchemas),
/* harmony export */   cz: () => (/* binding */ rejection),
/* harmony export */   d9: () => (/* binding */ schemaFaults),
/* harmony export */   nQ: () => (/* binding */ schemaChanges)
/* harmony export */ });
const compareSchemas = () => ({ verdict: 'unknown', reasons: [] });
const schemaChanges = () => [];
const schemaFaults = () => [];
const rejection = () => undefined;


/***/ }),

/***/ 8868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YR: () => (/* reexport safe */ jsonc_parser_lib_esm_main_js__WEBPACK_IMPORTED_MODULE_0__.YR),
/* harmony export */   _n: () => (/* reexport safe */ jsonc_parser_lib_esm_main_js__WEBPACK_IMPORTED_MODULE_0__._n),
/* harmony export */   qg: () => (/* reexport safe */ jsonc_parser_lib_esm_main_js__WEBPACK_IMPORTED_MODULE_0__.qg)
/* harmony export */ });
/* harmony import */ var jsonc_parser_lib_esm_main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9370);
// The package's main entry is UMD, whose requires a bundler cannot follow.



/***/ }),

/***/ 1670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ likeness),
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
/** The distinct words of a text. In scripts with no spaces, each character counts as one. */
const wordsOf = (text) => new Set(text
    .toLowerCase()
    .match(/[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]|[^\s!-/:-@[-`{-~\u0e00-\u0e7f\u3000-\u9fff\uac00-\ud7af]+/g));
/** The share of their words that two texts have in common, from 0 to 1. */
function likeness(a, b) {
    const [small, large] = a.size < b.size ? [a, b] : [b, a];
    let shared = 0;
    for (const word of small)
        if (large.has(word))
            shared++;
    return shared / (a.size + b.size - shared || 1);
}


/***/ })

};
