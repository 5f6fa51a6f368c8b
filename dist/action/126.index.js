export const id = 126;
export const ids = [126];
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

/***/ 4400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KB: () => (/* binding */ masker),
/* harmony export */   Te: () => (/* binding */ maskJson),
/* harmony export */   wy: () => (/* binding */ maskPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8301);

const MASK = 'REDACTED';
const PREFIX = 8;
/** A shorter secret could be part of an ordinary word or key, so it is masked only where it stands alone. */
const WORD_OR_PASSWORD = /(?<=^|["\s:])[^"\s:@]{1,7}(?=$|["\s@\\])/g;
/** Hides every one of `values` in a text, in one pass however many they are. */
function masker(values) {
    const short = new Set();
    const long = new Set();
    const lengths = new Map();
    for (const value of values) {
        (value.length < PREFIX ? short : long).add(value);
        const prefix = value.slice(0, PREFIX);
        lengths.set(prefix, (lengths.get(prefix) ?? new Set()).add(value.length));
    }
    return (text) => {
        let masked = '';
        let copied = 0;
        for (let at = 0; at + PREFIX <= text.length; at++) {
            for (const length of lengths.get(text.slice(at, at + PREFIX)) ?? []) {
                if (at + length <= copied || !long.has(text.slice(at, at + length)))
                    continue;
                if (at >= copied)
                    masked += text.slice(copied, at) + MASK;
                copied = at + length;
            }
        }
        masked += text.slice(copied);
        if (short.has(masked))
            return MASK;
        return short.size > 0 ? masked.replace(WORD_OR_PASSWORD, (word) => (short.has(word) ? MASK : word)) : masked;
    };
}
/** A copy with `mask` applied to every string, and to keys too long to be a card's own. */
function maskJson(value, mask) {
    if (typeof value === 'string')
        return mask(value);
    if (Array.isArray(value))
        return value.map((item) => maskJson(item, mask));
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key.length >= 20 ? mask(key) : key, maskJson(child, mask)]));
}
const maskPath = (path, mask) => path.map((key) => (typeof key === 'string' ? mask(key) : key));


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
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1967);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(563);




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
        for (const direction of _model_js__WEBPACK_IMPORTED_MODULE_2__/* .DIRECTIONS */ .X) {
            const schema = schemas[direction];
            if (!schema)
                continue;
            for (const { message, place } of (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_1__/* .schemaFaults */ .d9)(schema.value, schemaContext)) {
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
/** What another dialect calls a field. */
const OTHER_NAMES = {
    protocolBinding: ['transport', 'protocol'],
    transport: ['protocolBinding', 'protocol'],
    in: ['location'],
    location: ['in'],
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
    const keys = (0,json/* isObject */.Gv)(object) ? Object.keys(object) : [];
    const slip = keys.find((key) => OTHER_NAMES[name]?.includes(key)) ?? (0,nearest/* nearest */.p)(name, keys);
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
    const reported = new Set();
    for (const error of structuralErrors(card)) {
        const problem = toProblem(card, error);
        if (card.misspelt.length > 0)
            reported.add((0,json/* toPointer */.rb)(problem.at));
        yield problem;
    }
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

/***/ 3112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ secretProblems),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   uf: () => (/* binding */ syntaxProblems)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4400);
/* harmony import */ var _positions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3442);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9558);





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
        for (const at of (0,_positions_js__WEBPACK_IMPORTED_MODULE_1__/* .findRepeatedKeys */ .S)(text).map((path) => (0,_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskPath */ .wy)(path, mask))) {
            const subject = (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .e)(card.document, at);
            const message = `Duplicate key ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(subject)}: parsers disagree on which value counts`;
            yield { rule: rules['duplicate-key'], subject, message, fix: `Keep only one ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(subject)}`, at };
        }
    }
    for (const { file, cause, line, column } of brokenFiles) {
        yield {
            rule: rules['invalid-json'],
            subject: file,
            message: `The schema file ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(file)} is not valid JSON at line ${line}, column ${column}: ${cause}`,
            fix: `Mend the JSON at line ${line} of ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(file)}`,
            at: [],
            file,
        };
    }
}
function secretProblems({ card, secrets, mask }) {
    return secrets.map(({ kind, path, file, value }) => {
        const place = (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .e)(file ? null : (card?.document ?? null), (0,_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskPath */ .wy)(path, mask)) || 'card';
        const subject = file ? `${file} ${place}` : place;
        return {
            rule: rules.secret,
            subject,
            message: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(subject)} holds what looks like ${kind}, and cards are public`,
            fix: `Remove the secret from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(subject)} and revoke it`,
            at: file ? [] : (0,_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskPath */ .wy)(path, mask),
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
const nameFlag = (flag, written) => `${USERS.has(flag) ? '' : 'capability '}${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(written)}`;
const speaksLegacy = ({ dialect, endpoints }) => dialect !== 'a2a-1.0' || endpoints.some(({ legacy }) => legacy);
function* flagChanges({ base, head }) {
    for (const [subject, old] of base.flags) {
        const next = head.flags.get(subject);
        if (!old.value || next?.value)
            continue;
        const found = {
            subject,
            where: nameFlag(subject, old.written),
            at: next?.path ?? ['capabilities'],
            was: next ? undefined : old.path,
        };
        if (subject === 'stateTransitionHistory' && !next && head.dialect === 'a2a-1.0' && speaksLegacy(base)) {
            yield { ...found, rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['detail-changed'], what: 'left behind, since A2A 1.0 has no such flag' };
        }
        else {
            const breaks = USERS.get(subject) ?? 'clients that rely on it';
            yield { ...found, rule: rules['capability-removed'], what: next ? 'turned off' : 'no longer declared', breaks };
        }
    }
    for (const [subject, { value, written, path }] of head.flags) {
        if (!value || base.flags.get(subject)?.value)
            continue;
        yield { rule: rules['capability-added'], subject, where: nameFlag(subject, written), what: 'turned on', at: path };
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
            yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .detailChanges */ .x)(old.details, next.details, { where: found.where, subject, path: next.path });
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
    yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .detailChanges */ .x)(base.details, head.details, owner);
}


/***/ }),

/***/ 4543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   x: () => (/* binding */ detailChanges)
/* harmony export */ });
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
/** The diff library is slow on a list or object with very many entries, so that is reported whole. */
const MOST_ENTRIES = 200;
/** The value as the library should see it: without what is skipped, and with what is large as one leaf. */
function prepare(value, path, skip) {
    if (skip?.size && skip.has((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toPointer */ .rb)(path)))
        return undefined;
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value)) {
        if (value.length > MOST_ENTRIES)
            return JSON.stringify(value);
        return value.map((item, index) => prepare(item, [...path, index], skip) ?? null);
    }
    const entries = Object.entries(value).map(([key, child]) => [key, prepare(child, [...path, key], skip)]);
    const kept = entries.filter((entry) => entry[1] !== undefined);
    if (kept.length === 0 && entries.length > 0)
        return undefined;
    return kept.length > MOST_ENTRIES ? JSON.stringify(kept) : Object.fromEntries(kept);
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
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(old) && (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(next))
        return 'changed';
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
    yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_2__/* .detailChanges */ .x)(old.details, next.details, { ...named(next), path: next.path });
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
            (next.address.key === ''
                ? `is now empty, was ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(old.address.written)}`
                : `moved from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(old.address.written)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.address.written)}`),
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
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3094);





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
const differenceOf = (old, next) => ({
    lost: beyond(old, next),
    gained: beyond(next, old),
    moved: (0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .reordered */ .NE)((0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .match */ .YW)(old.value.keys(), next.value.keys(), String).shared, next.value.keys()),
});
function* listChanges(old, { lost, gained, moved }, direction, scope, counts) {
    const verb = direction === 'input' ? 'accepts' : 'produces';
    for (const mode of lost.filter((each) => counts(each, 'head'))) {
        const was = old.value.get(mode)?.path;
        yield {
            ...scope,
            rule: rules['mode-removed'],
            subject: `${scope.subject} ${mode}`,
            what: `no longer ${verb} ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mode)}`,
            breaks: `clients that ${direction === 'input' ? 'send' : 'ask for'} it`,
            was: was?.length ? was : undefined,
        };
    }
    for (const mode of gained.filter((each) => counts(each, 'base'))) {
        yield {
            ...scope,
            rule: rules['mode-added'],
            subject: `${scope.subject} ${mode}`,
            what: `now ${verb} ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mode)}`,
        };
    }
    if (moved) {
        yield {
            ...scope,
            rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['detail-changed'],
            subject: `${scope.subject} mode order`,
            what: 'modes reordered',
        };
    }
}
function* directionChanges({ base, head, skills: { shared } }, direction) {
    const [oldDefaults, nextDefaults] = [base.modes[direction] ?? PLAIN_TEXT, head.modes[direction] ?? PLAIN_TEXT];
    const own = (skill) => skill.modes[direction];
    const heirs = shared.filter(({ old, next }) => !own(old) && !own(next)).map(({ next }) => next.id);
    const listedBySkills = (card) => new Set([...card.skills.values()].flatMap((skill) => [...(own(skill)?.value.keys() ?? [])]));
    const listed = { base: listedBySkills(base), head: listedBySkills(head) };
    const matters = (mode, side) => heirs.length > 0 || !covers(listed[side], mode);
    const skills = shared.filter(({ next }) => !own(next)).map(({ next }) => next.id);
    const scope = { subject: direction, where: `default ${direction} modes`, skills, at: nextDefaults.path };
    yield* listChanges(oldDefaults, differenceOf(oldDefaults, nextDefaults), direction, scope, matters);
    // A skill that falls back on the defaults shares the findings made of them.
    const apart = (mode, side) => !matters(mode, side) || covers(oldDefaults.value, mode) === covers(nextDefaults.value, mode);
    const known = new Map();
    for (const { old, next } of shared) {
        if (!own(old) && !own(next))
            continue;
        const where = `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(next.id)}, ${direction}`;
        const skillScope = { subject: `${next.id} ${direction}`, where, skill: next.id, at: own(next)?.path ?? next.path };
        const counts = own(next) ? () => true : apart;
        // Many skills have equal lists, and the defaults can be long.
        const key = JSON.stringify([old, next].map((skill) => [...(own(skill)?.value.keys() ?? [])]));
        const difference = known.get(key) ?? differenceOf(own(old) ?? oldDefaults, own(next) ?? nextDefaults);
        known.set(key, difference);
        yield* listChanges(own(old) ?? oldDefaults, difference, direction, skillScope, counts);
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
            rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['detail-changed'],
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
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1967);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);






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
        return `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteJson */ .fp)(example)} ${direction === 'input' ? 'was valid' : 'may now come back'}`;
    if (kind === 'unknown')
        return 'possibly its callers';
    return direction === 'input' ? 'callers that send it' : 'callers that read it';
}
/** A string can only be meant as the address of a schema. */
const schemaOf = ({ value }) => (typeof value === 'string' ? { $ref: value } : value);
/** A whole schema comes or goes. No schema allows anything, so this is one finding, or none for an empty schema. */
function presenceFindings(schema, side, options) {
    const contexts = { old: {}, new: options.contexts[side] };
    const { verdict, reasons } = (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_2__/* .compareSchemas */ ._e)({}, schema, { direction: 'input', strict: true, contexts });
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
        return (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaChanges */ .nQ)(schemaOf(before), schemaOf(after), options);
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
        where: `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(next.id)}, ${direction}`,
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
    return skills.length === 1 ? first : { ...first, skills, where: `skills ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteList */ .JN)(skills, 3)}, ${direction}` };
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
    const rule = _details_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a['detail-changed'];
    for (const { old, next } of skills.shared) {
        const owner = { ...skillOwner(next), notable: ['description'] };
        if (old.id !== next.id) {
            const what = `given an id; it was known only as ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(old.id)}`;
            yield { rule, subject: `${next.id} id`, skill: next.id, where: owner.where, what, notable: true, at: next.path };
        }
        yield* (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_3__/* .lifecycleChanges */ .Md)(old.lifecycle, next.lifecycle, owner);
        yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_2__/* .detailChanges */ .x)(old.details, next.details, owner);
    }
    const sameId = skills.shared.filter(({ old, next }) => old.id === next.id);
    if ((0,_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .reordered */ .NE)(sameId, head.skills.values())) {
        yield { rule, subject: 'order of skills', where: 'skills', what: 'reordered', at: head.skillsPath };
    }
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
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1967);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5705);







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
    const semver = (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .readSemver */ .Pv)(version?.value);
    return semver !== undefined && semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0___default()(semver, range, { includePrerelease: true });
}
function refusal({ schemas }, { schemaContext }, input) {
    return schemas.input && (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_3__/* .rejection */ .cz)(schemas.input.value, input, schemaContext);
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
        const slip = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .p)(missing, skills ?? offered.keys());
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
  o6: () => (/* binding */ findProblems),
  aO: () => (/* binding */ rules)
});

// UNUSED EXPORTS: cardProblems, withoutEchoes

// EXTERNAL MODULE: ./src/card/validate/access.ts
var access = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/card/validate/schemas.ts
var schemas = __webpack_require__(1133);
// EXTERNAL MODULE: ./src/card/validate/skills.ts
var skills = __webpack_require__(3631);
// EXTERNAL MODULE: ./src/card/validate/structure.ts + 1 modules
var structure = __webpack_require__(7041);
// EXTERNAL MODULE: ./src/card/validate/syntax.ts
var syntax = __webpack_require__(3112);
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
    return (0,findings/* distinctFindings */.H2)(validate(revision), markers);
}
/** The head's own faults. Those that the base has too are marked, since only new errors block. */
function cardProblems(base, head, today, policy) {
    const faults = faultsOf(head, today, policy);
    const key = ({ rule, subject }) => (0,findings/* identify */.ls)(rule.id, subject);
    const known = new Set(base?.card && faults.length > 0 ? faultsOf(base, today, policy).map(key) : []);
    const baseSecrets = new Set(base && (0,syntax/* secretProblems */.JC)(base).map(({ subject, value }) => (0,findings/* identify */.ls)(subject, value)));
    const secrets = (0,syntax/* secretProblems */.JC)(head).map(({ value, ...problem }) => ({
        ...problem,
        inBase: baseSecrets.has((0,findings/* identify */.ls)(problem.subject, value)),
    }));
    return [...(0,findings/* distinctFindings */.H2)(secrets), ...faults.map((fault) => ({ ...fault, old: known.has(key(fault)) }))];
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
    const topic = ({ rule, subject }) => (0,findings/* identify */.ls)(/^sunset-(?:passed|in-past|moved-earlier)$/.test(rule.id) ? 'sunset' : rule.id, subject);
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
/* harmony import */ var _rules_findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6749);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6658);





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
const describeWaiver = ({ rule, subject, card }) => `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(rule)} on ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(subject)}${card === undefined ? '' : ` in ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(card)}`}`;
function waiverProblems(waivers, cards) {
    if (waivers.length === 0)
        return [];
    const holders = new Map();
    for (const card of cards) {
        for (const key of new Set([...card.changes, ...card.problems].map(({ rule, subject }) => (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .identify */ .ls)(rule, subject)))) {
            if (!holders.get(key)?.push(card))
                holders.set(key, [card]);
        }
    }
    const someFindings = [...holders.keys()].slice(0, 200);
    return waivers.flatMap((waiver) => {
        const subject = (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .identify */ .ls)(waiver.rule, waiver.subject);
        const matched = (holders.get(subject) ?? []).filter(({ path, movedFrom = path, twins = [] }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .waiversFor */ .xW)([waiver], [path, movedFrom, ...twins]).length > 0);
        if (waiver.merged || matched.length === 1)
            return [];
        const { id: rule, level: severity } = rules[matched.length > 1 ? 'waiver-ambiguous' : 'waiver-unused'];
        const start = `The waiver for ${describeWaiver(waiver)} matches`;
        if (matched.length > 1) {
            const message = `${start} findings in ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quoteList */ .JN)(matched.map(({ path }) => path))}`;
            return [{ rule, severity, subject, message, fix: 'Write one waiver for each of them, with its `card`' }];
        }
        const close = holders.get(subject)?.[0]?.path ?? (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(subject, someFindings);
        const fix = close
            ? `Correct it (the nearest is ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(close)}), or remove it`
            : 'Remove it, or copy `rule` and `subject` from the report';
        return [{ rule, severity, subject, message: `${start} no finding`, fix }];
    });
}


/***/ }),

/***/ 6126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  policyOfChange: () => (/* binding */ policyOfChange),
  policyOnDisk: () => (/* binding */ policyOnDisk),
  selectionOf: () => (/* binding */ selectionOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/card/limits.ts
var limits = __webpack_require__(2620);
// EXTERNAL MODULE: ./src/card/parse.ts
var parse = __webpack_require__(61);
// EXTERNAL MODULE: ./src/card/positions.ts
var positions = __webpack_require__(3442);
// EXTERNAL MODULE: ./src/changes/matching.ts
var matching = __webpack_require__(3094);
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/text/jsonc.ts
var jsonc = __webpack_require__(8868);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(4737);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
;// CONCATENATED MODULE: ./src/generated/config-validator.js
const validateConfig = validate10;const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"agent-card-guard config","type":"object","properties":{"$schema":{"type":"string"},"cards":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"Globs of the cards to check, in place of discovery."},"ignore":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"Globs of files that are not checked."},"versioning":{"enum":["semver","release","increasing"],"description":"\"release\" lets a conventional-commit title stand in for the bump; \"increasing\" asks only for a greater version."},"deprecation":{"type":"object","properties":{"required":{"type":"boolean","default":true,"description":"A skill or card must be deprecated before it is removed."},"noticeDays":{"type":"integer","minimum":0,"maximum":3650,"default":30,"description":"A nearer sunset is a warning."}},"required":[],"additionalProperties":false},"rules":{"$ref":"#/definitions/rules"},"overrides":{"type":"array","items":{"type":"object","properties":{"cards":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"Globs of card paths."},"versioning":{"enum":["semver","release","increasing"],"description":"\"release\" lets a conventional-commit title stand in for the bump; \"increasing\" asks only for a greater version."},"deprecation":{"type":"object","properties":{"required":{"type":"boolean","default":true,"description":"A skill or card must be deprecated before it is removed."},"noticeDays":{"type":"integer","minimum":0,"maximum":3650,"default":30,"description":"A nearer sunset is a warning."}},"required":[],"additionalProperties":false},"rules":{"$ref":"#/definitions/rules"}},"required":["cards"],"additionalProperties":false},"description":"Settings for some cards. Later ones win."},"waivers":{"type":"array","items":{"type":"object","properties":{"rule":{"type":"string","pattern":"\\S","description":"The rule of the finding."},"subject":{"type":"string","description":"The subject of the finding."},"card":{"type":"string","pattern":"\\S","description":"The card's path. Needed when several cards have such a finding."},"reason":{"type":"string","pattern":"\\S","description":"Why this is safe."}},"required":["rule","subject","reason"],"additionalProperties":false},"description":"Each covers one finding, and is spent once merged."},"consumers":{"type":"array","items":{"type":"object","properties":{"name":{"type":"string","pattern":"\\S","description":"Who depends on the agent."},"agent":{"type":"string","pattern":"\\S","description":"The name in the card."},"range":{"type":"string","pattern":"\\S","description":"The semver range that it accepts."},"skills":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"The ids of the skills that it calls."},"requests":{"type":"array","items":{"type":"object","properties":{"skill":{"type":"string","pattern":"\\S","description":"A skill id."},"input":{}},"required":["skill","input"],"additionalProperties":false},"description":"Requests that it sends."}},"required":["name","agent"],"additionalProperties":false},"description":"Those who depend on a card, to be named when a change breaks them."}},"required":[],"additionalProperties":false,"definitions":{"rules":{"type":"object","description":"A level for a change; error, warning or off for a problem."}}};const schema12 = {"type":"object","description":"A level for a change; error, warning or off for a problem."};const func2 = Object.prototype.hasOwnProperty;const pattern0 = new RegExp("\\S", "u");function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){const _errs1 = errors;for(const key0 in data){if(!(func2.call(schema11.properties, key0))){validate10.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data}];return false;break;}}if(_errs1 === errors){if(data.$schema !== undefined){let data0 = data.$schema;const _errs2 = errors;if(typeof data0 !== "string"){validate10.errors = [{instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type: "string"},schema:schema11.properties.$schema.type,parentSchema:schema11.properties.$schema,data:data0}];return false;}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.cards !== undefined){let data1 = data.cards;const _errs4 = errors;if(errors === _errs4){if(Array.isArray(data1)){var valid1 = true;const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];const _errs6 = errors;if(errors === _errs6){if(typeof data2 === "string"){if(!pattern0.test(data2)){validate10.errors = [{instancePath:instancePath+"/cards/" + i0,schemaPath:"#/properties/cards/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.cards.items,data:data2}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/cards/" + i0,schemaPath:"#/properties/cards/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.cards.items.type,parentSchema:schema11.properties.cards.items,data:data2}];return false;}}var valid1 = _errs6 === errors;if(!valid1){break;}}}else {validate10.errors = [{instancePath:instancePath+"/cards",schemaPath:"#/properties/cards/type",keyword:"type",params:{type: "array"},schema:schema11.properties.cards.type,parentSchema:schema11.properties.cards,data:data1}];return false;}}var valid0 = _errs4 === errors;}else {var valid0 = true;}if(valid0){if(data.ignore !== undefined){let data3 = data.ignore;const _errs8 = errors;if(errors === _errs8){if(Array.isArray(data3)){var valid2 = true;const len1 = data3.length;for(let i1=0; i1<len1; i1++){let data4 = data3[i1];const _errs10 = errors;if(errors === _errs10){if(typeof data4 === "string"){if(!pattern0.test(data4)){validate10.errors = [{instancePath:instancePath+"/ignore/" + i1,schemaPath:"#/properties/ignore/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.ignore.items,data:data4}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/ignore/" + i1,schemaPath:"#/properties/ignore/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.ignore.items.type,parentSchema:schema11.properties.ignore.items,data:data4}];return false;}}var valid2 = _errs10 === errors;if(!valid2){break;}}}else {validate10.errors = [{instancePath:instancePath+"/ignore",schemaPath:"#/properties/ignore/type",keyword:"type",params:{type: "array"},schema:schema11.properties.ignore.type,parentSchema:schema11.properties.ignore,data:data3}];return false;}}var valid0 = _errs8 === errors;}else {var valid0 = true;}if(valid0){if(data.versioning !== undefined){let data5 = data.versioning;const _errs12 = errors;if(!(((data5 === "semver") || (data5 === "release")) || (data5 === "increasing"))){validate10.errors = [{instancePath:instancePath+"/versioning",schemaPath:"#/properties/versioning/enum",keyword:"enum",params:{allowedValues: schema11.properties.versioning.enum},schema:schema11.properties.versioning.enum,parentSchema:schema11.properties.versioning,data:data5}];return false;}var valid0 = _errs12 === errors;}else {var valid0 = true;}if(valid0){if(data.deprecation !== undefined){let data6 = data.deprecation;const _errs13 = errors;if(errors === _errs13){if(data6 && typeof data6 == "object" && !Array.isArray(data6)){const _errs15 = errors;for(const key1 in data6){if(!((key1 === "required") || (key1 === "noticeDays"))){validate10.errors = [{instancePath:instancePath+"/deprecation",schemaPath:"#/properties/deprecation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema11.properties.deprecation,data:data6}];return false;break;}}if(_errs15 === errors){if(data6.required !== undefined){let data7 = data6.required;const _errs16 = errors;if(typeof data7 !== "boolean"){validate10.errors = [{instancePath:instancePath+"/deprecation/required",schemaPath:"#/properties/deprecation/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties.deprecation.properties.required.type,parentSchema:schema11.properties.deprecation.properties.required,data:data7}];return false;}var valid3 = _errs16 === errors;}else {var valid3 = true;}if(valid3){if(data6.noticeDays !== undefined){let data8 = data6.noticeDays;const _errs18 = errors;if(!((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8)))){validate10.errors = [{instancePath:instancePath+"/deprecation/noticeDays",schemaPath:"#/properties/deprecation/properties/noticeDays/type",keyword:"type",params:{type: "integer"},schema:schema11.properties.deprecation.properties.noticeDays.type,parentSchema:schema11.properties.deprecation.properties.noticeDays,data:data8}];return false;}if(errors === _errs18){if(typeof data8 == "number"){if(data8 > 3650 || isNaN(data8)){validate10.errors = [{instancePath:instancePath+"/deprecation/noticeDays",schemaPath:"#/properties/deprecation/properties/noticeDays/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3650},schema:3650,parentSchema:schema11.properties.deprecation.properties.noticeDays,data:data8}];return false;}else {if(data8 < 0 || isNaN(data8)){validate10.errors = [{instancePath:instancePath+"/deprecation/noticeDays",schemaPath:"#/properties/deprecation/properties/noticeDays/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema11.properties.deprecation.properties.noticeDays,data:data8}];return false;}}}}var valid3 = _errs18 === errors;}else {var valid3 = true;}}}}else {validate10.errors = [{instancePath:instancePath+"/deprecation",schemaPath:"#/properties/deprecation/type",keyword:"type",params:{type: "object"},schema:schema11.properties.deprecation.type,parentSchema:schema11.properties.deprecation,data:data6}];return false;}}var valid0 = _errs13 === errors;}else {var valid0 = true;}if(valid0){if(data.rules !== undefined){let data9 = data.rules;const _errs20 = errors;if(!(data9 && typeof data9 == "object" && !Array.isArray(data9))){validate10.errors = [{instancePath:instancePath+"/rules",schemaPath:"#/definitions/rules/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data:data9}];return false;}var valid0 = _errs20 === errors;}else {var valid0 = true;}if(valid0){if(data.overrides !== undefined){let data10 = data.overrides;const _errs23 = errors;if(errors === _errs23){if(Array.isArray(data10)){var valid5 = true;const len2 = data10.length;for(let i2=0; i2<len2; i2++){let data11 = data10[i2];const _errs25 = errors;if(errors === _errs25){if(data11 && typeof data11 == "object" && !Array.isArray(data11)){let missing0;if((data11.cards === undefined) && (missing0 = "cards")){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2,schemaPath:"#/properties/overrides/items/required",keyword:"required",params:{missingProperty: missing0},schema:schema11.properties.overrides.items.required,parentSchema:schema11.properties.overrides.items,data:data11}];return false;}else {const _errs27 = errors;for(const key2 in data11){if(!((((key2 === "cards") || (key2 === "versioning")) || (key2 === "deprecation")) || (key2 === "rules"))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2,schemaPath:"#/properties/overrides/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema11.properties.overrides.items,data:data11}];return false;break;}}if(_errs27 === errors){if(data11.cards !== undefined){let data12 = data11.cards;const _errs28 = errors;if(errors === _errs28){if(Array.isArray(data12)){var valid7 = true;const len3 = data12.length;for(let i3=0; i3<len3; i3++){let data13 = data12[i3];const _errs30 = errors;if(errors === _errs30){if(typeof data13 === "string"){if(!pattern0.test(data13)){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/cards/" + i3,schemaPath:"#/properties/overrides/items/properties/cards/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.overrides.items.properties.cards.items,data:data13}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/cards/" + i3,schemaPath:"#/properties/overrides/items/properties/cards/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.overrides.items.properties.cards.items.type,parentSchema:schema11.properties.overrides.items.properties.cards.items,data:data13}];return false;}}var valid7 = _errs30 === errors;if(!valid7){break;}}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/cards",schemaPath:"#/properties/overrides/items/properties/cards/type",keyword:"type",params:{type: "array"},schema:schema11.properties.overrides.items.properties.cards.type,parentSchema:schema11.properties.overrides.items.properties.cards,data:data12}];return false;}}var valid6 = _errs28 === errors;}else {var valid6 = true;}if(valid6){if(data11.versioning !== undefined){let data14 = data11.versioning;const _errs32 = errors;if(!(((data14 === "semver") || (data14 === "release")) || (data14 === "increasing"))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/versioning",schemaPath:"#/properties/overrides/items/properties/versioning/enum",keyword:"enum",params:{allowedValues: schema11.properties.overrides.items.properties.versioning.enum},schema:schema11.properties.overrides.items.properties.versioning.enum,parentSchema:schema11.properties.overrides.items.properties.versioning,data:data14}];return false;}var valid6 = _errs32 === errors;}else {var valid6 = true;}if(valid6){if(data11.deprecation !== undefined){let data15 = data11.deprecation;const _errs33 = errors;if(errors === _errs33){if(data15 && typeof data15 == "object" && !Array.isArray(data15)){const _errs35 = errors;for(const key3 in data15){if(!((key3 === "required") || (key3 === "noticeDays"))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation",schemaPath:"#/properties/overrides/items/properties/deprecation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema11.properties.overrides.items.properties.deprecation,data:data15}];return false;break;}}if(_errs35 === errors){if(data15.required !== undefined){let data16 = data15.required;const _errs36 = errors;if(typeof data16 !== "boolean"){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/required",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties.overrides.items.properties.deprecation.properties.required.type,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.required,data:data16}];return false;}var valid8 = _errs36 === errors;}else {var valid8 = true;}if(valid8){if(data15.noticeDays !== undefined){let data17 = data15.noticeDays;const _errs38 = errors;if(!((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17)))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/noticeDays",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/noticeDays/type",keyword:"type",params:{type: "integer"},schema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays.type,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays,data:data17}];return false;}if(errors === _errs38){if(typeof data17 == "number"){if(data17 > 3650 || isNaN(data17)){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/noticeDays",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/noticeDays/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3650},schema:3650,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays,data:data17}];return false;}else {if(data17 < 0 || isNaN(data17)){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/noticeDays",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/noticeDays/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays,data:data17}];return false;}}}}var valid8 = _errs38 === errors;}else {var valid8 = true;}}}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation",schemaPath:"#/properties/overrides/items/properties/deprecation/type",keyword:"type",params:{type: "object"},schema:schema11.properties.overrides.items.properties.deprecation.type,parentSchema:schema11.properties.overrides.items.properties.deprecation,data:data15}];return false;}}var valid6 = _errs33 === errors;}else {var valid6 = true;}if(valid6){if(data11.rules !== undefined){let data18 = data11.rules;const _errs40 = errors;if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/rules",schemaPath:"#/definitions/rules/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data:data18}];return false;}var valid6 = _errs40 === errors;}else {var valid6 = true;}}}}}}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2,schemaPath:"#/properties/overrides/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.overrides.items.type,parentSchema:schema11.properties.overrides.items,data:data11}];return false;}}var valid5 = _errs25 === errors;if(!valid5){break;}}}else {validate10.errors = [{instancePath:instancePath+"/overrides",schemaPath:"#/properties/overrides/type",keyword:"type",params:{type: "array"},schema:schema11.properties.overrides.type,parentSchema:schema11.properties.overrides,data:data10}];return false;}}var valid0 = _errs23 === errors;}else {var valid0 = true;}if(valid0){if(data.waivers !== undefined){let data19 = data.waivers;const _errs43 = errors;if(errors === _errs43){if(Array.isArray(data19)){var valid10 = true;const len4 = data19.length;for(let i4=0; i4<len4; i4++){let data20 = data19[i4];const _errs45 = errors;if(errors === _errs45){if(data20 && typeof data20 == "object" && !Array.isArray(data20)){let missing1;if((((data20.rule === undefined) && (missing1 = "rule")) || ((data20.subject === undefined) && (missing1 = "subject"))) || ((data20.reason === undefined) && (missing1 = "reason"))){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: missing1},schema:schema11.properties.waivers.items.required,parentSchema:schema11.properties.waivers.items,data:data20}];return false;}else {const _errs47 = errors;for(const key4 in data20){if(!((((key4 === "rule") || (key4 === "subject")) || (key4 === "card")) || (key4 === "reason"))){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4,schemaPath:"#/properties/waivers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema11.properties.waivers.items,data:data20}];return false;break;}}if(_errs47 === errors){if(data20.rule !== undefined){let data21 = data20.rule;const _errs48 = errors;if(errors === _errs48){if(typeof data21 === "string"){if(!pattern0.test(data21)){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/rule",schemaPath:"#/properties/waivers/items/properties/rule/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.waivers.items.properties.rule,data:data21}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/rule",schemaPath:"#/properties/waivers/items/properties/rule/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.rule.type,parentSchema:schema11.properties.waivers.items.properties.rule,data:data21}];return false;}}var valid11 = _errs48 === errors;}else {var valid11 = true;}if(valid11){if(data20.subject !== undefined){let data22 = data20.subject;const _errs50 = errors;if(typeof data22 !== "string"){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/subject",schemaPath:"#/properties/waivers/items/properties/subject/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.subject.type,parentSchema:schema11.properties.waivers.items.properties.subject,data:data22}];return false;}var valid11 = _errs50 === errors;}else {var valid11 = true;}if(valid11){if(data20.card !== undefined){let data23 = data20.card;const _errs52 = errors;if(errors === _errs52){if(typeof data23 === "string"){if(!pattern0.test(data23)){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/card",schemaPath:"#/properties/waivers/items/properties/card/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.waivers.items.properties.card,data:data23}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/card",schemaPath:"#/properties/waivers/items/properties/card/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.card.type,parentSchema:schema11.properties.waivers.items.properties.card,data:data23}];return false;}}var valid11 = _errs52 === errors;}else {var valid11 = true;}if(valid11){if(data20.reason !== undefined){let data24 = data20.reason;const _errs54 = errors;if(errors === _errs54){if(typeof data24 === "string"){if(!pattern0.test(data24)){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/reason",schemaPath:"#/properties/waivers/items/properties/reason/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.waivers.items.properties.reason,data:data24}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/reason",schemaPath:"#/properties/waivers/items/properties/reason/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.reason.type,parentSchema:schema11.properties.waivers.items.properties.reason,data:data24}];return false;}}var valid11 = _errs54 === errors;}else {var valid11 = true;}}}}}}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4,schemaPath:"#/properties/waivers/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.waivers.items.type,parentSchema:schema11.properties.waivers.items,data:data20}];return false;}}var valid10 = _errs45 === errors;if(!valid10){break;}}}else {validate10.errors = [{instancePath:instancePath+"/waivers",schemaPath:"#/properties/waivers/type",keyword:"type",params:{type: "array"},schema:schema11.properties.waivers.type,parentSchema:schema11.properties.waivers,data:data19}];return false;}}var valid0 = _errs43 === errors;}else {var valid0 = true;}if(valid0){if(data.consumers !== undefined){let data25 = data.consumers;const _errs56 = errors;if(errors === _errs56){if(Array.isArray(data25)){var valid12 = true;const len5 = data25.length;for(let i5=0; i5<len5; i5++){let data26 = data25[i5];const _errs58 = errors;if(errors === _errs58){if(data26 && typeof data26 == "object" && !Array.isArray(data26)){let missing2;if(((data26.name === undefined) && (missing2 = "name")) || ((data26.agent === undefined) && (missing2 = "agent"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5,schemaPath:"#/properties/consumers/items/required",keyword:"required",params:{missingProperty: missing2},schema:schema11.properties.consumers.items.required,parentSchema:schema11.properties.consumers.items,data:data26}];return false;}else {const _errs60 = errors;for(const key5 in data26){if(!(((((key5 === "name") || (key5 === "agent")) || (key5 === "range")) || (key5 === "skills")) || (key5 === "requests"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5,schemaPath:"#/properties/consumers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},schema:false,parentSchema:schema11.properties.consumers.items,data:data26}];return false;break;}}if(_errs60 === errors){if(data26.name !== undefined){let data27 = data26.name;const _errs61 = errors;if(errors === _errs61){if(typeof data27 === "string"){if(!pattern0.test(data27)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/name",schemaPath:"#/properties/consumers/items/properties/name/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.name,data:data27}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/name",schemaPath:"#/properties/consumers/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.name.type,parentSchema:schema11.properties.consumers.items.properties.name,data:data27}];return false;}}var valid13 = _errs61 === errors;}else {var valid13 = true;}if(valid13){if(data26.agent !== undefined){let data28 = data26.agent;const _errs63 = errors;if(errors === _errs63){if(typeof data28 === "string"){if(!pattern0.test(data28)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/agent",schemaPath:"#/properties/consumers/items/properties/agent/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.agent,data:data28}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/agent",schemaPath:"#/properties/consumers/items/properties/agent/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.agent.type,parentSchema:schema11.properties.consumers.items.properties.agent,data:data28}];return false;}}var valid13 = _errs63 === errors;}else {var valid13 = true;}if(valid13){if(data26.range !== undefined){let data29 = data26.range;const _errs65 = errors;if(errors === _errs65){if(typeof data29 === "string"){if(!pattern0.test(data29)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/range",schemaPath:"#/properties/consumers/items/properties/range/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.range,data:data29}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/range",schemaPath:"#/properties/consumers/items/properties/range/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.range.type,parentSchema:schema11.properties.consumers.items.properties.range,data:data29}];return false;}}var valid13 = _errs65 === errors;}else {var valid13 = true;}if(valid13){if(data26.skills !== undefined){let data30 = data26.skills;const _errs67 = errors;if(errors === _errs67){if(Array.isArray(data30)){var valid14 = true;const len6 = data30.length;for(let i6=0; i6<len6; i6++){let data31 = data30[i6];const _errs69 = errors;if(errors === _errs69){if(typeof data31 === "string"){if(!pattern0.test(data31)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/skills/" + i6,schemaPath:"#/properties/consumers/items/properties/skills/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.skills.items,data:data31}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/skills/" + i6,schemaPath:"#/properties/consumers/items/properties/skills/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.skills.items.type,parentSchema:schema11.properties.consumers.items.properties.skills.items,data:data31}];return false;}}var valid14 = _errs69 === errors;if(!valid14){break;}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/skills",schemaPath:"#/properties/consumers/items/properties/skills/type",keyword:"type",params:{type: "array"},schema:schema11.properties.consumers.items.properties.skills.type,parentSchema:schema11.properties.consumers.items.properties.skills,data:data30}];return false;}}var valid13 = _errs67 === errors;}else {var valid13 = true;}if(valid13){if(data26.requests !== undefined){let data32 = data26.requests;const _errs71 = errors;if(errors === _errs71){if(Array.isArray(data32)){var valid15 = true;const len7 = data32.length;for(let i7=0; i7<len7; i7++){let data33 = data32[i7];const _errs73 = errors;if(errors === _errs73){if(data33 && typeof data33 == "object" && !Array.isArray(data33)){let missing3;if(((data33.skill === undefined) && (missing3 = "skill")) || ((data33.input === undefined) && (missing3 = "input"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7,schemaPath:"#/properties/consumers/items/properties/requests/items/required",keyword:"required",params:{missingProperty: missing3},schema:schema11.properties.consumers.items.properties.requests.items.required,parentSchema:schema11.properties.consumers.items.properties.requests.items,data:data33}];return false;}else {const _errs75 = errors;for(const key6 in data33){if(!((key6 === "skill") || (key6 === "input"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7,schemaPath:"#/properties/consumers/items/properties/requests/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},schema:false,parentSchema:schema11.properties.consumers.items.properties.requests.items,data:data33}];return false;break;}}if(_errs75 === errors){if(data33.skill !== undefined){let data34 = data33.skill;const _errs76 = errors;if(errors === _errs76){if(typeof data34 === "string"){if(!pattern0.test(data34)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7+"/skill",schemaPath:"#/properties/consumers/items/properties/requests/items/properties/skill/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.requests.items.properties.skill,data:data34}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7+"/skill",schemaPath:"#/properties/consumers/items/properties/requests/items/properties/skill/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.requests.items.properties.skill.type,parentSchema:schema11.properties.consumers.items.properties.requests.items.properties.skill,data:data34}];return false;}}}}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7,schemaPath:"#/properties/consumers/items/properties/requests/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.consumers.items.properties.requests.items.type,parentSchema:schema11.properties.consumers.items.properties.requests.items,data:data33}];return false;}}var valid15 = _errs73 === errors;if(!valid15){break;}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests",schemaPath:"#/properties/consumers/items/properties/requests/type",keyword:"type",params:{type: "array"},schema:schema11.properties.consumers.items.properties.requests.type,parentSchema:schema11.properties.consumers.items.properties.requests,data:data32}];return false;}}var valid13 = _errs71 === errors;}else {var valid13 = true;}}}}}}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5,schemaPath:"#/properties/consumers/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.consumers.items.type,parentSchema:schema11.properties.consumers.items,data:data26}];return false;}}var valid12 = _errs58 === errors;if(!valid12){break;}}}else {validate10.errors = [{instancePath:instancePath+"/consumers",schemaPath:"#/properties/consumers/type",keyword:"type",params:{type: "array"},schema:schema11.properties.consumers.type,parentSchema:schema11.properties.consumers,data:data25}];return false;}}var valid0 = _errs56 === errors;}else {var valid0 = true;}}}}}}}}}}}else {validate10.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data}];return false;}}validate10.errors = vErrors;return errors === 0;}
// EXTERNAL MODULE: ./src/card/validate/access.ts
var access = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/card/validate/schemas.ts
var schemas = __webpack_require__(1133);
// EXTERNAL MODULE: ./src/card/validate/skills.ts
var skills = __webpack_require__(3631);
// EXTERNAL MODULE: ./src/card/validate/structure.ts + 1 modules
var structure = __webpack_require__(7041);
// EXTERNAL MODULE: ./src/card/validate/syntax.ts
var syntax = __webpack_require__(3112);
// EXTERNAL MODULE: ./src/changes/authentication-rules.ts
var authentication_rules = __webpack_require__(4987);
// EXTERNAL MODULE: ./src/changes/capabilities.ts
var capabilities = __webpack_require__(4351);
// EXTERNAL MODULE: ./src/changes/card.ts
var card = __webpack_require__(8263);
// EXTERNAL MODULE: ./src/changes/details.ts
var details = __webpack_require__(4543);
// EXTERNAL MODULE: ./src/changes/endpoints.ts
var endpoints = __webpack_require__(4911);
// EXTERNAL MODULE: ./src/changes/lifecycle.ts
var lifecycle = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/changes/modes.ts
var modes = __webpack_require__(8145);
// EXTERNAL MODULE: ./src/changes/protocols.ts
var protocols = __webpack_require__(2060);
// EXTERNAL MODULE: ./src/changes/schemas.ts
var changes_schemas = __webpack_require__(8649);
// EXTERNAL MODULE: ./src/changes/skills.ts
var changes_skills = __webpack_require__(2307);
// EXTERNAL MODULE: ./src/policy/consumers.ts
var consumers = __webpack_require__(4515);
// EXTERNAL MODULE: ./src/policy/deprecation-rules.ts
var deprecation_rules = __webpack_require__(3738);
// EXTERNAL MODULE: ./src/policy/problems.ts + 2 modules
var problems = __webpack_require__(2269);
// EXTERNAL MODULE: ./src/policy/version.ts
var version = __webpack_require__(9698);
// EXTERNAL MODULE: ./src/policy/waivers.ts
var waivers = __webpack_require__(2827);
// EXTERNAL MODULE: ./src/rules/define.ts
var rules_define = __webpack_require__(5544);
;// CONCATENATED MODULE: ./src/probe/rules.ts

const PROBE_RULES = (0,rules_define/* problemRules */.F)({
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

// EXTERNAL MODULE: ./src/repo/rules.ts
var rules = __webpack_require__(1803);
;// CONCATENATED MODULE: ./src/rules/catalogue.ts
// Every rule, by area. The rule reference, `explain`, SARIF and the config's schema all come from this.






















const catalogue_area = (...groups) => groups.flatMap((group) => Object.values(group));
const AREAS = {
    Skills: catalogue_area(changes_skills/* rules */.a, lifecycle/* rules */.aO),
    'Skill schemas': catalogue_area(changes_schemas/* rules */.a),
    Endpoints: catalogue_area(endpoints/* rules */.a, protocols/* rules */.J),
    Authentication: catalogue_area(authentication_rules/* rules */.a),
    'Capabilities and modes': catalogue_area(capabilities/* rules */.aO, modes/* rules */.a),
    'The card': catalogue_area(card/* rules */.aO, details/* rules */.a),
    Version: catalogue_area(version/* rules */.aO),
    Deprecation: catalogue_area(deprecation_rules/* rules */.a),
    Validation: catalogue_area(syntax/* rules */.aO, structure/* rules */.a, skills/* rules */.a, schemas/* rules */.aO, access/* rules */.aO, problems/* rules */.aO),
    'Repository and config': catalogue_area(rules/* repoRules */.k, waivers/* rules */.aO, consumers/* rules */.aO),
    'Deployed cards': catalogue_area(PROBE_RULES),
};
const RULES = Object.values(AREAS).flat();

// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(613);
;// CONCATENATED MODULE: ./src/policy/config-faults.ts






const LEVELS = { change: ['major', 'minor', 'patch'], problem: ['error', 'warning', 'off'] };
const oneOf = (choices) => (0,quote/* joinWords */.yZ)(choices.map((choice) => (0,quote/* quote */.hD)(choice)), 'or');
function unknown(noun, word, known, otherwise) {
    const slip = (0,nearest/* nearest */.p)(word, known);
    return `unknown ${noun} ${(0,quote/* quote */.hD)(word)}; ${slip ? `did you mean ${(0,quote/* quote */.hD)(slip)}?` : otherwise}`;
}
function structuralFault({ keyword, instancePath, params, parentSchema, data }) {
    const path = (0,json/* fromPointer */.kU)(instancePath);
    const name = (0,quote/* quote */.hD)(path.join('.') || 'the config');
    if (keyword === 'additionalProperties') {
        const [key, known] = [String(params.additionalProperty), Object.keys(parentSchema?.properties ?? {})];
        return { path: [...path, key], cause: unknown('key', key, known, `use ${oneOf(known)}`) };
    }
    if (keyword === 'required')
        return { path, cause: `${name} needs ${(0,quote/* quote */.hD)(String(params.missingProperty))}` };
    if (keyword === 'pattern')
        return { path, cause: `${name} must not be empty` };
    const wanted = keyword === 'enum'
        ? oneOf(params.allowedValues)
        : keyword === 'type'
            ? `of type ${params.type}`
            : `${params.comparison} ${params.limit}`;
    return { path, cause: `${name} must be ${wanted}, but is ${(0,quote/* quoteJson */.fp)(data, 60)}` };
}
function* meaningFaults({ overrides = [], waivers = [], consumers = [], rules }) {
    const kinds = new Map(RULES.map(({ id, kind }) => [id, kind]));
    const unknownRule = (id) => unknown('rule', id, [...kinds.keys()], '`agent-card-guard explain` lists them');
    const tables = [
        { rules, path: [] },
        ...overrides.map((override, index) => ({ rules: override.rules, path: ['overrides', index] })),
    ];
    for (const table of tables) {
        for (const [id, level] of Object.entries(table.rules ?? {})) {
            const [kind, path] = [kinds.get(id), [...table.path, 'rules', id]];
            if (!kind)
                yield { path, cause: unknownRule(id) };
            else if (!LEVELS[kind].includes(level))
                yield { path, cause: `${(0,quote/* quote */.hD)(id)} is a ${kind}, so its level is ${oneOf(LEVELS[kind])}` };
        }
    }
    for (const [index, { rule }] of waivers.entries()) {
        if (!kinds.has(rule))
            yield { path: ['waivers', index, 'rule'], cause: unknownRule(rule) };
    }
    for (const [index, { range }] of consumers.entries()) {
        if (range && !valid_default()(range))
            yield { path: ['consumers', index, 'range'], cause: `${(0,quote/* quote */.hD)(range)} is not a semver range` };
    }
}
function findConfigFault(config) {
    const error = validateConfig(config) ? undefined : validateConfig.errors?.[0];
    const [fault] = error ? [structuralFault(error)] : meaningFaults(config);
    return fault;
}

// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(6658);
;// CONCATENATED MODULE: ./src/policy/config.ts












const JSON_WITH_COMMENTS = { allowTrailingComma: true, allowEmptyContent: true };
const POLICY_KEYS = ['ignore', 'versioning', 'deprecation', 'rules', 'overrides'];
function parseConfig(source, path) {
    (0,limits/* refuseOversize */.QC)(path, Buffer.byteLength(source));
    const text = (0,parse/* withoutBom */.vA)(source);
    const refuse = (line, cause) => {
        throw new errors/* GuardError */.U(`The config ${(0,quote/* quote */.hD)(path)} is not valid at line ${line}: ${cause}`);
    };
    const syntax = (0,parse/* findSyntaxFault */.BB)(text, path, JSON_WITH_COMMENTS);
    if (syntax)
        refuse(syntax.line, syntax.cause);
    const [config = {}] = [(0,jsonc/* parse */.qg)(text, [], JSON_WITH_COMMENTS)];
    const [repeated] = (0,positions/* findRepeatedKeys */.S)(text);
    const fault = repeated
        ? { path: repeated, cause: `duplicate key ${(0,quote/* quote */.hD)(repeated.join('.'))}` }
        : findConfigFault(config);
    if (fault)
        refuse((0,positions/* locate */.x)(text, [fault.path])(fault.path), fault.cause);
    return config;
}
/** The reason is left out: rewording a spent waiver must not revive it. */
const waiverKey = ({ rule, subject, card }) => JSON.stringify([rule, subject, card && (0,policy/* plainPath */.s1)(card)]);
function waiverChanges(olds, nexts) {
    const { removed, added, shared } = (0,matching/* match */.YW)(olds, nexts, waiverKey);
    const reworded = shared.filter(({ old, next }) => old.reason !== next.reason);
    return [
        ...added.map((waiver) => `Adds a waiver for ${(0,waivers/* describeWaiver */.kr)(waiver)}: ${(0,quote/* quote */.hD)(waiver.reason)}`),
        ...reworded.map(({ next }) => `Rewords the merged waiver for ${(0,waivers/* describeWaiver */.kr)(next)}: ${(0,quote/* quote */.hD)(next.reason)}`),
        ...removed.map((waiver) => `Drops the waiver for ${(0,waivers/* describeWaiver */.kr)(waiver)}`),
    ];
}
function consumerChanges(olds, nexts) {
    const key = ({ name, agent }) => `${(0,quote/* quote */.hD)(name)} of ${(0,quote/* quote */.hD)(agent)}`;
    const { removed, added, shared } = (0,matching/* match */.YW)(olds, nexts, key);
    const changed = shared.filter(({ old, next }) => !(0,json/* sameJson */.Vk)(old, next));
    return [
        ...added.map((consumer) => `Adds the consumer ${key(consumer)}`),
        ...changed.map(({ next }) => `Changes the consumer ${key(next)}`),
        ...removed.map((consumer) => `Drops the consumer ${key(consumer)}`),
    ];
}
function readBase(text, path) {
    try {
        return text === undefined ? {} : parseConfig(text, path);
    }
    catch (error) {
        if (error instanceof errors/* GuardError */.U)
            return undefined;
        throw error;
    }
}
/** Policy comes from the base, so that a change cannot loosen its own check. Waivers and consumers come from the head. */
function configForChange(path, baseText, headText) {
    const head = headText === undefined ? {} : parseConfig(headText, path);
    const readable = baseText === headText ? head : readBase(baseText, path);
    const base = readable ?? {};
    const spent = new Set(base.waivers?.map(waiverKey));
    const waivers = (head.waivers ?? []).flatMap((waiver) => {
        if (!spent.has(waiverKey(waiver)))
            return [waiver];
        return waiver.rule === 'secret' ? [{ ...waiver, merged: true }] : [];
    });
    const cards = [...new Set([...(base.cards ?? []), ...(head.cards ?? [])])];
    const pending = POLICY_KEYS.filter((key) => !(0,json/* sameJson */.Vk)(base[key], head[key]));
    const configChanges = [
        readable ? [] : 'The config in the base is not valid, so the defaults apply',
        pending.length > 0 ? `Changes ${(0,quote/* quoteList */.JN)(pending)} in ${(0,quote/* quote */.hD)(path)}, which takes effect once merged` : [],
        waiverChanges(base.waivers ?? [], head.waivers ?? []),
        consumerChanges(base.consumers ?? [], head.consumers ?? []),
    ].flat();
    return {
        config: { ...base, cards: cards.length > 0 ? cards : undefined, waivers, consumers: head.consumers },
        configChanges,
    };
}

// EXTERNAL MODULE: ./src/policy/config-path.ts
var config_path = __webpack_require__(864);
// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(5969);
// EXTERNAL MODULE: ./src/repo/trees/disk.ts
var disk = __webpack_require__(8657);
// EXTERNAL MODULE: ./src/repo/trees/tree.ts
var trees_tree = __webpack_require__(4104);
;// CONCATENATED MODULE: ./src/repo/policy.ts
// Reads the config that governs a check.









/** A config that is taken as it is: `--config FILE`, or else the one under `root`, if there is one. */
function policyOnDisk(root, { cwd, configFile }) {
    const [path, folder] = configFile ? [configFile, cwd] : [config_path/* DEFAULT_CONFIG_PATH */.B, root];
    const config = configFile || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? parseConfig((0,read_file.readTextFile)(path, folder), path) : {};
    return { config, configChanges: [], globLists: [config.cards ?? []] };
}
async function configText(tree, path) {
    const content = tree && (await (0,trees_tree/* contentAt */.xv)(tree, path));
    return content && (0,disk/* textOf */.b6)(path, content);
}
/** `tip` is the base branch as it is now, when `base` is only where the head forked from it. */
async function policyOfChange(trees, path = config_path/* DEFAULT_CONFIG_PATH */.B) {
    const sides = [trees.base, trees.head, trees.tip, trees.release];
    const [base, head, tip, release] = await Promise.all(sides.map((tree) => configText(tree, path)));
    if (path !== config_path/* DEFAULT_CONFIG_PATH */.B && (base ?? head ?? tip) === undefined) {
        throw new errors/* GuardError */.U(`The config ${(0,quote/* quote */.hD)(path)} is in neither the base nor the head`);
    }
    const { config, configChanges } = configForChange(path, base, head);
    const alone = (text) => configForChange(path, text, undefined).config;
    const { cards, waivers, consumers } = config;
    return {
        // Forking from an old commit must not bring back an old policy.
        config: trees.tip && tip !== base ? { ...alone(tip), cards, waivers, consumers } : config,
        configChanges,
        baseText: base,
        globLists: [
            ...(base === head ? [] : [alone(base).cards ?? []]),
            (head !== undefined && parseConfig(head, path).cards) || [],
        ],
        releaseWaivers: trees.release && configForChange(path, release, head).config.waivers,
    };
}
/** Globs given to the run take the place of discovery; the config's add to it. */
function selectionOf({ config, globLists }, given = []) {
    const lists = given.length > 0 ? [given] : globLists;
    return { discover: given.length === 0, globLists: lists, required: lists.at(-1) ?? [], ignore: config.ignore ?? [] };
}


/***/ }),

/***/ 1803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ repoRules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const repoRules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'twins-disagree': {
        level: 'warning',
        why: 'Two cards in one folder, such as `agent.json` and `agent-card.json`, say different things. Older clients read one and newer clients the other, so they bind to different promises.',
        fix: 'Make the same edit in both, or make one a symbolic link to the other.',
        example: 'A skill is added to `.well-known/agent-card.json` and not to `.well-known/agent.json`.',
    },
    'well-known-name-lost': {
        level: 'warning',
        why: 'A card no longer has a name under `.well-known/` that clients look for. The layout of a repository does not prove what is served, so this does not block.',
        fix: 'Keep a copy or a link under the old name, or see that the server still answers there.',
        example: '`.well-known/agent.json` is renamed to `.well-known/agent-card.json`.',
    },
    'card-no-longer-guarded': {
        level: 'warning',
        why: 'A card has moved to a name or a folder where discovery does not look. This change is checked, but later ones will not be.',
        fix: 'Add the new path to `cards` in the config.',
        example: '`agent.json` is renamed to `billing.json`.',
    },
    'card-link-broken': {
        level: 'error',
        why: "A card's path is a symbolic link that leads nowhere, or out of the repository, so the card cannot be checked.",
        fix: 'Point the link at a committed file by a relative path, or commit the card itself.',
        example: '`.well-known/agent.json` links to `../card.json`, which is deleted.',
    },
    'no-cards-found': {
        level: 'warning',
        why: 'No file was taken for an agent card, so the check guards nothing.',
        fix: 'Name the card in `cards`. For a card that lives in code, use `card-command`.',
        example: 'The only card is `config/billing.json`, and `cards` does not name it.',
    },
});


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
/* harmony export */   H2: () => (/* binding */ distinctFindings),
/* harmony export */   WE: () => (/* binding */ TooManyFindings),
/* harmony export */   ls: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
// Findings as the areas report them: not yet judged by the config, nor given a line.

/** Keeps a report within memory. */
const MOST_FINDINGS = 200_000;
class TooManyFindings extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U {
    constructor(path = 'The card') {
        super(`${path} has more than the limit of 200,000 findings`);
    }
}
const identify = (rule, subject) => `${rule} ${subject}`;
/** Makes rule and subject identify a finding: a repeat is dropped, and a different finding gets a number. */
function distinctFindings(...groups) {
    const seen = new Map();
    const distinct = [];
    for (const group of groups)
        for (const finding of group) {
            if (distinct.length === MOST_FINDINGS)
                throw new TooManyFindings();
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

/***/ 1967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _e: () => (/* binding */ compareSchemas),
  cz: () => (/* reexport */ rejection),
  nQ: () => (/* binding */ schemaChanges),
  d9: () => (/* reexport */ schemaFaults)
});

;// CONCATENATED MODULE: ./src/schema/budget.ts
/** Thrown when work passes a limit. It never leaves this folder: the answer becomes `unknown`. */
class OverBudget extends Error {
}
/** A stack overflow is a limit too, for a value or a pattern nested far deeper than a card may be. */
const isLimit = (error) => error instanceof OverBudget || error instanceof RangeError;
const BASE_STEPS = 1_500_000;
const STEPS_PER_PART = 400;
const QUESTION_SHARE = 1 / 3;
const MAX_NESTING = 700;
/** Counts steps rather than time, so that a verdict is the same on every machine. */
class Budget {
    total = BASE_STEPS;
    left = BASE_STEPS;
    floor = 0;
    nesting = 0;
    /** Larger schemas get more steps, in proportion. */
    grant(parts) {
        this.total += parts * STEPS_PER_PART;
        this.left += parts * STEPS_PER_PART;
    }
    /** Each pass over the schemas starts afresh, so that one which ran out does not silence the next. */
    renew() {
        this.left = this.total;
        this.nesting = 0;
    }
    spend(steps = 1) {
        this.left -= steps;
        if (this.left < this.floor)
            throw new OverBudget();
    }
    enter() {
        this.spend();
        if (++this.nesting > MAX_NESTING)
            throw new OverBudget();
    }
    leave(result) {
        this.nesting--;
        return result;
    }
    /** Answers one question with a share of the steps, so that a hard one leaves some for the others. */
    attempt(work) {
        const { floor, nesting } = this;
        this.floor = Math.max(floor, this.left - this.total * QUESTION_SHARE);
        this.nesting = 0;
        try {
            return work();
        }
        catch (error) {
            if (isLimit(error))
                return undefined;
            throw error;
        }
        finally {
            this.floor = floor;
            this.nesting = nesting;
        }
    }
}

// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
;// CONCATENATED MODULE: ./src/schema/memo.ts
/** The value under a key, made and kept on first need. */
function memo(cache, key, make) {
    let value = cache.get(key);
    if (value === undefined) {
        value = make();
        cache.set(key, value);
    }
    return value;
}
function once(make) {
    let value;
    return () => {
        value ??= make();
        return value;
    };
}

;// CONCATENATED MODULE: ./src/schema/logic/types.ts
// JSON's types as bits, so that a set of them is a number. A fraction is a number that is no integer.
const NULL = 1;
const BOOLEAN = 2;
const INTEGER = 4;
const FRACTION = 8;
const STRING = 16;
const ARRAY = 32;
const OBJECT = 64;
const NUMBER = INTEGER | FRACTION;
const ANY = 127;
const TYPE_NAMES = new Map([
    ['string', STRING],
    ['number', NUMBER],
    ['integer', INTEGER],
    ['boolean', BOOLEAN],
    ['object', OBJECT],
    ['array', ARRAY],
    ['null', NULL],
]);
function typeOf(value) {
    if (typeof value === 'string')
        return STRING;
    if (typeof value === 'number')
        return Number.isInteger(value) ? INTEGER : FRACTION;
    if (typeof value === 'boolean')
        return BOOLEAN;
    if (value === null)
        return NULL;
    return Array.isArray(value) ? ARRAY : OBJECT;
}
/** A text that two values share exactly when JSON Schema calls them equal. */
function keyOf(value) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(keyOf)}]`;
    const names = Object.keys(value).sort();
    return `{${names.map((name) => `${JSON.stringify(name)}:${keyOf(value[name])}`)}}`;
}

;// CONCATENATED MODULE: ./src/schema/logic/terms.ts


const TYPES = Array.from({ length: ANY + 1 }, (_, types) => ({ kind: 'type', types, id: types + 1 }));
const ofType = (types) => TYPES[types];
const ALWAYS = ofType(ANY);
const NEVER = ofType(0);
const byId = (a, b) => a.id - b.id;
const idsOf = (items) => items.map(({ id }) => id).join();
/** Makes terms. Equal ones are one object, so what two schemas share is recognised at once, however it is spelled. */
class Terms {
    budget;
    known = new Map();
    lastId = TYPES.length;
    constructor(budget) {
        this.budget = budget;
    }
    intern(key, shape) {
        let term = this.known.get(key);
        if (!term) {
            term = shape;
            term.id = ++this.lastId;
            this.known.set(key, term);
        }
        return term;
    }
    join(kind, parts) {
        if (parts.length === 1)
            return parts[0];
        const [neutral, decisive] = kind === 'and' ? [ALWAYS, NEVER] : [NEVER, ALWAYS];
        let types = kind === 'and' ? ANY : 0;
        const members = new Set();
        const lists = [];
        const add = (term) => {
            if (term.kind === 'type')
                types = kind === 'and' ? types & term.types : types | term.types;
            else if (term.kind === kind)
                term.terms.forEach(add);
            else if (term.kind === 'enum' && kind === 'or')
                lists.push(term);
            else
                members.add(term);
        };
        parts.forEach(add);
        this.budget.spend(members.size + 1);
        if (ofType(types) === decisive)
            return decisive;
        if (ofType(types) !== neutral)
            members.add(ofType(types));
        if (lists.length > 1)
            members.add(this.among(lists.flatMap(({ values }) => [...values.values()])));
        else if (lists[0])
            members.add(lists[0]);
        const terms = [...members].sort(byId);
        if (terms.length < 2)
            return terms[0] ?? neutral;
        if (terms.some((term) => term.kind === 'not' && members.has(term.term)))
            return decisive;
        return this.intern(kind + idsOf(terms), { kind, terms });
    }
    and(terms) {
        return this.join('and', terms);
    }
    or(terms) {
        return this.join('or', terms);
    }
    /** Exactly one of them. */
    one(parts) {
        const terms = parts.filter((term) => term !== NEVER).sort(byId);
        if (terms.length < 2)
            return terms[0] ?? NEVER;
        if (terms.every((term) => term.kind === 'enum')) {
            const union = this.or(terms);
            if (union.values.size === terms.reduce((sum, { values }) => sum + values.size, 0))
                return union;
        }
        return this.intern(`one${idsOf(terms)}`, { kind: 'one', terms });
    }
    not(term) {
        if (term.kind === 'type')
            return ofType(ANY & ~term.types);
        return term.kind === 'not' ? term.term : this.intern(term.id, { kind: 'not', term });
    }
    when(condition, term) {
        return this.or([this.not(condition), term]);
    }
    later(target) {
        return { kind: 'later', target: once(target), id: ++this.lastId };
    }
    /** Without an identity it equals no other term. */
    opaque(keyword, identity = `#${this.lastId}`) {
        return this.intern(`opaque ${keyword} ${identity}`, { kind: 'opaque', keyword });
    }
    among(list) {
        this.budget.spend(list.length);
        const values = new Map(list.map((value) => [keyOf(value), value]));
        return values.size === 0 ? NEVER : this.intern(`enum${[...values.keys()].sort()}`, { kind: 'enum', values });
    }
    bound(on, upper, limit, exclusive = false) {
        if (on !== NUMBER && !upper && limit === 0)
            return ALWAYS;
        return this.intern(`${on}${upper ? '<' : '>'}${exclusive}${limit}`, { kind: 'bound', on, upper, limit, exclusive });
    }
    multiple(factor) {
        return this.intern(`multiple${factor}`, { kind: 'multiple', on: NUMBER, factor });
    }
    text(kind, source) {
        return this.intern(kind + source, { kind, on: STRING, source });
    }
    contains(term, least) {
        return least === 0 ? ALWAYS : this.intern(`has${least},${term.id}`, { kind: 'contains', on: ARRAY, least, term });
    }
    unique() {
        return this.intern('unique', { kind: 'unique', on: ARRAY });
    }
    required(list) {
        const names = [...new Set(list)];
        if (names.length === 0)
            return ALWAYS;
        return this.intern(`required${JSON.stringify(names.toSorted())}`, { kind: 'required', on: OBJECT, names });
    }
    /** An object that has the property. */
    having(name) {
        return this.and([ofType(OBJECT), this.required([name])]);
    }
    properties(entries) {
        const kept = entries.filter(([, term]) => term !== ALWAYS);
        if (kept.length === 0)
            return ALWAYS;
        const key = kept.map(([name, { id }]) => `${id}:${name.length}:${name}`).sort();
        return this.intern(`properties${key}`, { kind: 'properties', on: OBJECT, terms: new Map(kept) });
    }
    /** Whatever lies a step inside the value is in `term`. */
    inside(step, term) {
        if (term === ALWAYS)
            return ALWAYS;
        if ('name' in step)
            return this.properties([[step.name, term]]);
        if ('index' in step)
            return this.intern(`at${step.index},${term.id}`, { kind: 'item', on: ARRAY, ...step, term });
        if ('from' in step)
            return this.intern(`from${step.from},${term.id}`, { kind: 'items', on: ARRAY, ...step, term });
        if (step.keys === NEVER)
            return ALWAYS;
        return this.intern(`each${step.keys.id},${term.id}`, { kind: 'each', on: OBJECT, ...step, term });
    }
    /** Something lies a step inside the value, and is in `term`. */
    somewhere(step, term) {
        return this.not(this.inside(step, this.not(term)));
    }
}
/** The terms reached without stepping inside the value, going through the kinds that `through` allows. */
function unfold(root, through) {
    const found = [];
    const seen = new Set([root]);
    for (const term of seen) {
        if (term.kind === 'later')
            seen.add(term.target());
        else if (!through(term))
            found.push(term);
        else if (term.kind === 'not')
            seen.add(term.term);
        else
            for (const member of term.terms)
                seen.add(member);
    }
    return found;
}
function conjuncts(term) {
    if (term.kind !== 'and' && term.kind !== 'later')
        return [term];
    if (term.kind === 'and' && term.terms.every(({ kind }) => kind !== 'later'))
        return term.terms;
    return unfold(term, ({ kind }) => kind === 'and');
}
/** The tests that a term, or any of its alternatives, asks for. */
const demands = (term) => unfold(term, ({ kind }) => kind === 'and' || kind === 'or' || kind === 'one');

;// CONCATENATED MODULE: ./src/schema/logic/profile.ts



const tagValue = (tag) => tag.values.values().next().value;
function tagsDiffer(a, b, counts = () => true) {
    for (const [name, tag] of a.tags)
        if ((b.tags.get(name) ?? tag) !== tag && counts(name))
            return true;
    return false;
}
class Profiles {
    terms;
    budget;
    profiles = new Map();
    possibleTypes = new Map();
    expansions = new Map();
    constructor(terms, budget) {
        this.terms = terms;
        this.budget = budget;
    }
    typesOf(term) {
        return memo(this.possibleTypes, term, () => {
            this.possibleTypes.set(term, ANY);
            if (term.kind === 'type')
                return term.types;
            if (term.kind === 'later')
                return this.typesOf(term.target());
            if (term.kind === 'enum')
                return [...term.values.values()].reduce((all, value) => all | typeOf(value), 0);
            if (term.kind === 'and')
                return term.terms.reduce((all, member) => all & this.typesOf(member), ANY);
            if (term.kind !== 'or' && term.kind !== 'one')
                return ANY;
            return term.terms.reduce((all, member) => all | this.typesOf(member), 0);
        });
    }
    of(term) {
        return memo(this.profiles, term, () => {
            const parts = conjuncts(term);
            const required = new Set(parts.flatMap((part) => (part.kind === 'required' ? part.names : [])));
            const names = new Set(required);
            const tags = new Map();
            for (const [name, value] of parts.flatMap((part) => (part.kind === 'properties' ? [...part.terms] : []))) {
                names.add(name);
                for (const part of conjuncts(value))
                    if (part.kind === 'enum' && part.values.size === 1)
                        tags.set(name, part);
            }
            this.budget.spend(names.size + 1);
            return { types: this.typesOf(term), required, names, tags };
        });
    }
    /** A property that has its own fixed value in each of the terms that can be an object. */
    discriminator(terms) {
        const objects = terms.map((term) => this.of(term)).filter(({ types }) => types & OBJECT);
        return [...(objects[0]?.tags.keys() ?? [])].sort().find((name) => {
            const tags = new Set(objects.map((profile) => profile.tags.get(name)));
            return !tags.has(undefined) && tags.size === objects.length;
        });
    }
    /** `oneOf` as alternatives, each of which rules out only those others that it could overlap. */
    expand(one) {
        return memo(this.expansions, one, () => {
            const { terms } = this;
            const name = this.discriminator(one.terms);
            const tagged = (term) => name !== undefined && this.typesOf(term) === OBJECT && this.of(term).required.has(name);
            const untagged = one.terms.filter((term) => !tagged(term));
            const alone = one.terms.map((term) => {
                const others = tagged(term) ? untagged : one.terms.toSpliced(one.terms.indexOf(term), 1);
                const overlapping = others.filter((other) => !this.apart(term, other));
                return terms.and([term, ...overlapping.map((other) => terms.not(other))]);
            });
            return terms.or(alone);
        });
    }
    apart(first, second) {
        this.budget.spend();
        const [a, b] = [this.of(first), this.of(second)];
        const shared = a.types & b.types;
        if (shared !== OBJECT)
            return shared === 0;
        return tagsDiffer(a, b, (name) => a.required.has(name) || b.required.has(name));
    }
}

;// CONCATENATED MODULE: ./src/schema/explain/forms.ts




const broadly = (types) => (types & NUMBER ? types | NUMBER : types);
/** Finds which of some alternatives a term has become, or came from. */
class Likeness {
    solver;
    discriminator;
    byTerm = new Map();
    byTag = new Map();
    open = [];
    constructor(candidates, solver) {
        this.solver = solver;
        this.discriminator = solver.profiles.discriminator(candidates.map(({ term }) => term));
        for (const candidate of candidates) {
            memo(this.byTerm, candidate.term, () => candidate);
            this.byTag.set(this.tagOf(candidate.term), candidate);
            // A union of constants can be very long, and one constant is never a changed form of another.
            if (!isConstant(candidate.term))
                this.open.push(candidate);
        }
    }
    tagOf(term) {
        return this.discriminator === undefined ? undefined : this.solver.profiles.of(term).tags.get(this.discriminator);
    }
    same(term) {
        return this.byTerm.get(term);
    }
    /** The candidates of the same type and tags, the most alike first. */
    akin(term) {
        const { profiles, budget } = this.solver;
        const profile = profiles.of(term);
        const tag = profile.types === OBJECT && this.tagOf(term);
        const tagged = tag && this.byTag.get(tag);
        if (tagged)
            return [tagged];
        const parts = new Set(conjuncts(term));
        const scored = this.open.flatMap((candidate) => {
            const other = profiles.of(candidate.term);
            budget.spend(1 + other.names.size);
            if (!(broadly(profile.types) & other.types) || tagsDiffer(profile, other))
                return [];
            const shared = conjuncts(candidate.term).filter((part) => parts.has(part)).length;
            return { candidate, score: overlap(profile, other) + shared / 100 };
        });
        return scored.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
    }
}
const isConstant = (term) => conjuncts(term).some((part) => part.kind === 'enum' && part.values.size === 1);
function overlap(a, b) {
    const shared = [...b.names].filter((name) => a.names.has(name)).length;
    return shared / (a.names.size + b.names.size - shared || 1);
}
/** The union that always applies among these schemas. Of several, one that declares properties says the most. */
function unionOf(roots, skipped) {
    const nodes = new Set(roots);
    const unions = [];
    for (const { parts } of nodes) {
        for (const part of parts) {
            if (part.branches && !skipped.has(part))
                unions.push(part);
            if (part.keyword === 'properties')
                continue;
            for (const { node, step, guard } of part.links ?? [])
                if (!step && !guard)
                    nodes.add(node);
        }
    }
    return (unions.find(({ branches }) => branches?.some(({ keywords }) => keywords.properties ?? keywords.$ref)) ?? unions[0]);
}
function formsOf(roots, solver) {
    const forms = [];
    function split(form, latest) {
        solver.budget.spend(form.roots.length);
        const union = unionOf(latest, form.skipped);
        if (!union?.branches)
            return void forms.push(form);
        const skipped = new Set(form.skipped).add(union);
        for (const branch of union.branches)
            split({ roots: [...form.roots, branch], skipped, term: branch.term }, [branch]);
    }
    split({ roots, skipped: new Set(), term: solver.terms.and(roots.map(({ term }) => term)) }, roots);
    return forms;
}
/** Each old form with the new ones that take its place: its closest, and any like it that no other form claims. */
function pairForms(old, next, solver) {
    if (old.length === 1 && next.length === 1)
        return [{ form: old[0], counterparts: [...next] }];
    const likeness = new Likeness(next, solver);
    const kept = new Set(old.map(({ term }) => likeness.same(term)));
    const ranked = old.map((form) => {
        const same = likeness.same(form.term);
        if (same)
            return { form, akin: [same] };
        const akin = likeness.akin(form.term);
        const changed = akin.filter((candidate) => !kept.has(candidate));
        const holdsValues = solver.profiles.typesOf(form.term) & (OBJECT | ARRAY);
        return { form, akin: changed.length > 0 || !holdsValues ? changed : akin };
    });
    const claimed = new Set(ranked.map(({ akin }) => akin[0]));
    return ranked.map(({ form, akin }) => ({
        form,
        counterparts: akin.filter((candidate, rank) => rank === 0 || !claimed.has(candidate)),
    }));
}
/** Several forms as one. */
const merged = (forms) => forms.length === 1
    ? forms[0]
    : {
        roots: [...new Set(forms.flatMap(({ roots }) => roots))],
        skipped: new Set(forms.flatMap(({ skipped }) => [...skipped])),
    };

// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
;// CONCATENATED MODULE: ./src/schema/explain/location.ts


const TOP = { steps: [], property: '', conditions: [] };
function propertyAfter(property, step) {
    if ('index' in step)
        return `${property}[${step.index}]`;
    if ('from' in step)
        return `${property}[]`;
    const dot = property ? '.' : '';
    if ('keys' in step)
        return `${property}${dot}*`;
    return /^[^\s.[\]*"]+$/.test(step.name) ? property + dot + step.name : `${property}[${JSON.stringify(step.name)}]`;
}
const stepInto = ({ steps, property, conditions }, step) => ({
    steps: [...steps, step],
    property: propertyAfter(property, step),
    conditions,
});
const under = (location, condition) => condition ? { ...location, conditions: [...location.conditions, condition] } : location;
/** "`kind` is `"card"`", for a form with such a tag. */
function tagCondition({ property }, { tags }, name) {
    const tag = name !== undefined && tags.get(name);
    if (!tag)
        return undefined;
    const value = tagValue(tag);
    const key = `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
    return { key, words: `${(0,quote/* quote */.hD)(propertyAfter(property, { name }))} is ${(0,quote/* quoteJson */.fp)(value)}` };
}
const givenCondition = ({ property }, name) => ({
    key: name,
    words: `${(0,quote/* quote */.hD)(propertyAfter(property, { name }))} is present`,
});

;// CONCATENATED MODULE: ./src/schema/explain/outline.ts


/** The schemas that may apply at one place in a value, as they are written. */
class Outline {
    roots;
    solver;
    reach;
    nodes;
    index;
    children;
    constructor(roots, solver, reach = {}) {
        this.roots = roots;
        this.solver = solver;
        this.reach = reach;
        const nodes = new Set(roots);
        for (const { parts } of nodes) {
            for (const part of parts) {
                if (part.keyword !== 'properties')
                    for (const { node, step } of this.linksOf(part))
                        if (!step)
                            nodes.add(node);
                if (part.branches && !reach.skipped?.has(part))
                    for (const branch of part.branches)
                        nodes.add(branch);
            }
        }
        solver.budget.spend(nodes.size);
        this.nodes = [...nodes];
    }
    linksOf({ links = [], asides }) {
        return asides && this.reach.asides ? [...links, ...asides] : links;
    }
    indexed() {
        if (this.index)
            return this.index;
        const index = { named: new Map(), others: [] };
        for (const part of this.nodes.flatMap(({ parts }) => parts)) {
            for (const link of this.linksOf(part)) {
                if (link.step && 'name' in link.step)
                    memo(index.named, link.step.name, () => []).push(link.node);
                else if (link.step)
                    index.others.push(link);
            }
        }
        this.solver.budget.spend(index.named.size);
        this.index = index;
        return index;
    }
    /** The names under `properties`, whatever their schema. */
    names() {
        return [...this.indexed().named.keys()];
    }
    declarations(name) {
        return this.indexed().named.get(name) ?? [];
    }
    /** A property whose schema is `false` is forbidden, not declared. */
    declares(name) {
        return this.declarations(name).some(({ term }) => term !== NEVER);
    }
    /** The steps to items and to properties with no fixed name. */
    otherSteps() {
        return this.indexed().others.flatMap(({ node, step }) => (node.term === NEVER ? [] : step));
    }
    /** Whether `additionalProperties` or its kin gives the name a schema that says something. */
    covers(name) {
        return this.undeclared({ name }).some(({ term }) => term !== ALWAYS && term !== NEVER);
    }
    undeclared(wanted) {
        const meets = (step) => {
            if ('keys' in step)
                return 'keys' in wanted || ('name' in wanted && this.solver.holds(step.keys, wanted.name) !== false);
            if ('from' in step)
                return 'from' in wanted || ('index' in wanted && wanted.index >= step.from);
            if (!('index' in step))
                return false;
            return 'index' in wanted ? wanted.index === step.index : 'from' in wanted && step.index >= wanted.from;
        };
        const { others } = this.indexed();
        this.solver.budget.spend(others.length >> 3);
        return others.flatMap(({ node, step }) => (meets(step) ? node : []));
    }
    /** The schemas that may apply a step inside. */
    nodesAt(step) {
        return [...('name' in step ? this.declarations(step.name) : []), ...this.undeclared(step)];
    }
    at(step) {
        this.children ??= new Map();
        const make = () => new Outline(this.nodesAt(step), this.solver, { asides: this.reach.asides });
        return memo(this.children, 'keys' in step ? '*' : JSON.stringify(step), make);
    }
    along(steps) {
        return steps.reduce((outline, step) => outline.at(step), this);
    }
    annotation(keyword) {
        return this.nodes.flatMap(({ annotations }) => annotations.filter(([key]) => key === keyword).map(([, value]) => value));
    }
}

;// CONCATENATED MODULE: ./src/schema/explain/visits.ts
/** A shared definition is reported under each property that uses it, up to this many times. */
const MOST_REPEATS = 10;
/** Keeps a walk over schemas that share and contain each other finite, and linear where nothing is found. */
class Visits {
    progress;
    states = new Map();
    /** `progress` counts what the walk has found. */
    constructor(progress) {
        this.progress = progress;
    }
    /** False if the place is being visited already. */
    visit(key, work) {
        const state = this.states.get(key) ?? 0;
        if (typeof state !== 'number' || state >= MOST_REPEATS)
            return state !== 'open';
        const before = this.progress();
        this.states.set(key, 'open');
        work();
        this.states.set(key, this.progress() === before ? 'clean' : state + 1);
        return true;
    }
}

;// CONCATENATED MODULE: ./src/schema/explain/declarations.ts








function annotationsOf({ nodes }) {
    const said = new Map();
    for (const node of nodes)
        for (const [keyword, value] of node.annotations)
            memo(said, keyword, () => []).push({ node, value });
    return said;
}
const hasRemotePart = ({ nodes }) => nodes.some(({ parts }) => parts.some(({ keyword, term }) => term.kind === 'opaque' && /^(\$|properties$|schema$)/.test(keyword)));
function otherSteps(...outlines) {
    const steps = outlines.flatMap((outline) => outline.otherSteps());
    return [...new Map(steps.map((step) => ['keys' in step ? '*' : JSON.stringify(step), step])).values()];
}
/** Walks two schemas side by side, and adds the properties that come and go and the annotations that change. */
function findDifferences(old, next, solver, differences) {
    const { profiles, budget } = solver;
    const visits = new Visits(() => differences.length);
    const reworded = new Set();
    function compareAnnotations(before, after, location) {
        const [was, is] = [annotationsOf(before), annotationsOf(after)];
        for (const keyword of new Set([...was.keys(), ...is.keys()])) {
            const [left = [], right = []] = [was.get(keyword), is.get(keyword)];
            budget.spend(left.length * right.length);
            const gone = left.find(({ value }) => !right.some((other) => (0,json/* sameJson */.Vk)(value, other.value)));
            const come = right.find(({ value }) => !left.some((other) => (0,json/* sameJson */.Vk)(value, other.value)));
            const node = (come ?? gone)?.node;
            const edit = `${gone?.node.id} ${come?.node.id} ${keyword}`;
            if (!node || reworded.size === reworded.add(edit).size)
                continue;
            differences.push({ kind: 'annotation', location, node, keyword, before: gone?.value, after: come?.value });
        }
    }
    function compareProperties(before, after, location) {
        const isHidden = hasRemotePart(before) || hasRemotePart(after);
        for (const name of [...new Set([...before.names(), ...after.names()])].sort()) {
            const [was, is] = [before.declares(name), after.declares(name)];
            if (was && is)
                visit(before.declarations(name), after.declarations(name), stepInto(location, { name }));
            else if (was !== is && !isHidden) {
                const node = (was ? before : after).declarations(name)[0];
                differences.push({ kind: was ? 'dropped' : 'added', location: stepInto(location, { name }), node });
            }
        }
        if (isHidden)
            return;
        for (const step of otherSteps(before, after))
            visit(before.nodesAt(step), after.nodesAt(step), stepInto(location, step));
    }
    function compareForms(before, after, place) {
        const forms = formsOf(before, solver);
        const objects = forms.length > 1 ? forms.map(({ term }) => term).filter((term) => profiles.typesOf(term) & OBJECT) : [];
        const tag = objects.length > 1 ? profiles.discriminator(objects) : undefined;
        for (const { form, counterparts } of pairForms(forms, formsOf(after, solver), solver)) {
            if (counterparts.length === 0)
                continue;
            const { roots, skipped } = merged(counterparts);
            const outlines = [new Outline(form.roots, solver, form), new Outline(roots, solver, { skipped })];
            compareAnnotations(...outlines, place);
            // A changed type is a finding of its own, and says why the properties went.
            if (!counterparts.some(({ term }) => profiles.typesOf(term) & profiles.typesOf(form.term)))
                continue;
            compareProperties(...outlines, tag === undefined ? place : under(place, tagCondition(place, profiles.of(form.term), tag)));
        }
    }
    function visit(before, after, location) {
        budget.enter();
        visits.visit(`${idsOf(before)} ${idsOf(after)}`, () => compareForms(before, after, location));
        budget.leave(undefined);
    }
    visit([old], [next], TOP);
}

;// CONCATENATED MODULE: ./src/schema/explain/example.ts

/** Each try tests the whole example, so a large one is only dressed in part. */
const MOST_TRIES = 24;
const BY_NAME = [
    [/e-?mail$/i, 'user@example.com'],
    [/(url|uri|link)$/i, 'https://example.com/a'],
    [/^date$|[_-]date$|Date$/, '2030-01-15'],
    [/^id$|[_-]id$|I[dD]$/, 'a1b2c3'],
];
function suggestions(name, value, outline) {
    const examples = outline.annotation('examples').flatMap((list) => (Array.isArray(list) ? list.slice(0, 2) : []));
    const named = typeof value === 'string' ? BY_NAME.filter(([pattern]) => pattern.test(name.slice(-8))) : [];
    const all = [
        ...examples,
        ...outline.annotation('example'),
        ...outline.annotation('default'),
        ...named.map(([, text]) => text),
    ];
    return all.filter((suggestion) => suggestion !== null && suggestion !== '');
}
/** The gap's value, with the schema's own examples and defaults in the properties that are beside the point. */
function plausible(value, { goal, location }, outline, solver) {
    let tries = 0;
    function dress(part, at, depth, rebuild) {
        if (typeof part !== 'object' || part === null)
            return part;
        let current = part;
        for (const name of Object.keys(part).slice(0, MOST_TRIES)) {
            if (tries >= MOST_TRIES)
                break;
            const replaced = (next) => Array.isArray(current) ? current.with(Number(name), next) : { ...current, [name]: next };
            const step = depth === undefined ? undefined : location.steps[depth];
            const onPath = step !== undefined && (!('name' in step) || step.name === name);
            const inner = at.at((0,json/* isObject */.Gv)(part) ? { name } : { index: Number(name) });
            const child = part[name];
            const fits = (next) => ++tries <= MOST_TRIES && solver.holds(goal, rebuild(replaced(next))) === true;
            const better = onPath ? undefined : suggestions(name, child, inner).find(fits);
            const next = better ?? dress(child, inner, onPath ? Number(depth) + 1 : undefined, (deep) => rebuild(replaced(deep)));
            if (next !== child)
                current = replaced(next);
        }
        return current;
    }
    return solver.budget.attempt(() => dress(value, outline, 0, (whole) => whole)) ?? value;
}

// EXTERNAL MODULE: ./src/schema/references.ts
var references = __webpack_require__(5553);
;// CONCATENATED MODULE: ./src/schema/read/keywords.ts


const isSchema = (value) => typeof value === 'boolean' || (0,json/* isObject */.Gv)(value);
const isString = (value) => typeof value === 'string';
const isNames = (value) => Array.isArray(value) && value.every(isString);
const members = (value) => Array.isArray(value) ? value.map((_, index) => [index]) : Object.keys(value).map((key) => [key]);
const keywords_STRING = { expected: 'a string', fits: isString };
const FLAG = { expected: 'true or false', fits: (value) => typeof value === 'boolean' };
const keywords_NUMBER = { expected: 'a number', fits: Number.isFinite };
const EXCLUSIVE = { expected: 'a number', fits: (value) => keywords_NUMBER.fits(value) || FLAG.fits(value) };
const COUNT = {
    expected: 'a whole number, 0 or more',
    fits: (value) => Number.isInteger(value) && Number(value) >= 0,
};
const SCHEMA = { expected: 'a schema', fits: isSchema, holds: () => [[]] };
const SCHEMA_MAP = { expected: 'an object of schemas', fits: json/* isObject */.Gv, holds: members };
const SCHEMA_LIST = {
    expected: 'a list of one or more schemas',
    fits: (value) => Array.isArray(value) && value.length > 0,
    holds: members,
};
const ANYTHING = { expected: 'a value', fits: () => true };
const keywords_all = (shape, keywords) => keywords.split(' ').map((keyword) => [keyword, shape]);
/** The keywords that constrain a value. */
const CONSTRAINTS = new Map([
    ...keywords_all(keywords_STRING, '$ref $dynamicRef $recursiveRef pattern format'),
    ...keywords_all(FLAG, 'uniqueItems nullable'),
    ...keywords_all(keywords_NUMBER, 'minimum maximum'),
    ...keywords_all(EXCLUSIVE, 'exclusiveMinimum exclusiveMaximum'),
    ...keywords_all(COUNT, 'minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains'),
    ...keywords_all(SCHEMA, 'not if then else contains additionalItems additionalProperties propertyNames'),
    ...keywords_all(SCHEMA, 'unevaluatedItems unevaluatedProperties'),
    ...keywords_all(SCHEMA_MAP, 'properties patternProperties dependentSchemas'),
    ...keywords_all(SCHEMA_LIST, 'allOf anyOf oneOf prefixItems'),
    ['const', ANYTHING],
    ['enum', { expected: 'a list', fits: Array.isArray }],
    ['required', { expected: 'a list of property names', fits: isNames }],
    ['multipleOf', { expected: 'a number above 0', fits: (value) => keywords_NUMBER.fits(value) && Number(value) > 0 }],
    [
        'type',
        {
            expected: 'string, number, integer, boolean, object, array or null, or a list of them',
            fits: (value) => (Array.isArray(value) && value.length > 0 ? value : [value]).every((name) => TYPE_NAMES.has(name)),
        },
    ],
    [
        'items',
        {
            expected: 'a schema or a list of schemas',
            fits: (value) => isSchema(value) || Array.isArray(value),
            holds: (value) => (Array.isArray(value) ? members(value) : [[]]),
        },
    ],
    [
        'dependentRequired',
        {
            expected: 'an object of lists of names',
            fits: (value) => (0,json/* isObject */.Gv)(value) && Object.values(value).every(isNames),
        },
    ],
    [
        'dependencies',
        {
            expected: 'an object of schemas or lists of names',
            fits: (value) => (0,json/* isObject */.Gv)(value) && Object.values(value).every((entry) => isNames(entry) || isSchema(entry)),
            holds: (value) => Object.entries(value).flatMap(([key, entry]) => (isSchema(entry) ? [[key]] : [])),
        },
    ],
]);
/** The keywords that only name and hold schemas. Moving things among them changes nothing. */
const PLUMBING = new Map([
    ...keywords_all(keywords_STRING, '$schema $id $anchor $dynamicAnchor'),
    ...keywords_all(SCHEMA_MAP, '$defs definitions'),
    ...keywords_all(ANYTHING, 'id $recursiveAnchor $vocabulary'),
]);
const ANNOTATIONS = new Map(keywords_all(keywords_STRING, 'title description $comment'));
const SINCE_2019 = 'dependentRequired dependentSchemas minContains maxContains unevaluatedItems unevaluatedProperties';
const FOREIGN = {
    7: new Set(`${SINCE_2019} $recursiveRef $dynamicRef prefixItems`.split(' ')),
    2019: new Set(['prefixItems']),
    2020: new Set(),
    any: new Set(),
};
function draftOf(schema) {
    const address = (0,json/* isObject */.Gv)(schema) && schema.$schema;
    if (typeof address !== 'string')
        return undefined;
    if (address.includes('draft-0'))
        return 7;
    return address.includes('2019') ? 2019 : address.includes('2020') ? 2020 : undefined;
}
const constrains = (keyword, draft) => CONSTRAINTS.has(keyword) && !FOREIGN[draft].has(keyword);
const isPlumbing = (keyword) => PLUMBING.has(keyword);
const shapeOf = (keyword) => CONSTRAINTS.get(keyword) ?? PLUMBING.get(keyword) ?? ANNOTATIONS.get(keyword);
/** Where the schemas directly inside this one are. */
function subschemaPaths(schema) {
    return Object.keys(schema).flatMap((keyword) => {
        const [shape, value] = [shapeOf(keyword), schema[keyword]];
        return shape?.holds && shape.fits(value) ? shape.holds(value).map((path) => [keyword, ...path]) : [];
    });
}

;// CONCATENATED MODULE: ./src/schema/read/documents.ts




const NO_ADDRESS = 'schema:///';
const REFERENCE_KEYWORDS = ['$ref', '$dynamicRef', '$recursiveRef'];
const absolute = (address, base) => URL.canParse(address, base) ? new URL(address, base).href : address;
function splitReference(reference) {
    const cut = reference.indexOf('#');
    return cut < 0 ? [reference, ''] : [reference.slice(0, cut), (0,references/* unescapeUri */.Tt)(reference.slice(cut + 1))];
}
function identifierOf(value, draft) {
    const id = (0,json/* isObject */.Gv)(value) && (value.$id ?? (draft === 7 ? value.id : undefined));
    return typeof id === 'string' ? splitReference(id) : undefined;
}
function within(parent, keys) {
    const value = (0,json/* valueAt */.fK)(parent.value, keys);
    const { document, draft } = parent;
    const id = identifierOf(value, draft)?.[0];
    if (id)
        return { value, document, draft, parent, keys, address: absolute(id, parent.address) };
    return { value, document, draft, parent, keys, address: parent.address, resource: parent.resource ?? parent };
}
const subschemas = (site) => (0,json/* isObject */.Gv)(site.value) ? subschemaPaths(site.value).map((path) => within(site, path)) : [];
function placeOf(site, ...keys) {
    const parts = [keys];
    for (let at = site; at; at = at.parent)
        parts.push(at.keys);
    return { document: site.document, path: parts.reverse().flat() };
}
function rootSite(value, document, inherited) {
    const draft = draftOf(value) ?? inherited;
    const id = identifierOf(value, draft)?.[0];
    return { value, document, draft, keys: [], address: id ? absolute(id, NO_ADDRESS) : NO_ADDRESS };
}
function follow(root, pointer) {
    let site = root;
    for (const key of (0,json/* fromPointer */.kU)(pointer)) {
        if ((0,json/* valueAt */.fK)(site.value, [key]) === undefined)
            return undefined;
        site = within(site, [Array.isArray(site.value) ? Number(key) : key]);
    }
    // A model pasted into a card keeps its own `$schema`.
    const draft = site.document === 'schema' ? undefined : draftOf(site.value);
    return draft ? { ...site, draft } : site;
}
function namesIn(root) {
    const names = { sites: new Map([[root.address, root]]), dynamic: new Map() };
    const sites = [root];
    for (const site of sites) {
        if (!(0,json/* isObject */.Gv)(site.value))
            continue;
        const { $anchor, $dynamicAnchor, $recursiveAnchor } = site.value;
        if (!site.resource)
            memo(names.sites, site.address, () => site);
        for (const anchor of [$anchor, $dynamicAnchor, identifierOf(site.value, site.draft)?.[1]]) {
            if (anchor && typeof anchor === 'string')
                names.sites.set(`${site.address}#${anchor}`, site);
        }
        const dynamic = $recursiveAnchor === true ? '' : $dynamicAnchor;
        if (typeof dynamic === 'string')
            memo(names.dynamic, dynamic, () => []).push(site);
        for (const child of subschemas(site))
            sites.push(child);
    }
    return names;
}
/** A schema, and the card and files that its references can reach. */
class Documents {
    context;
    schema;
    card;
    files = new Map();
    names = new Map();
    constructor(schema, context = {}) {
        this.context = context;
        this.schema = rootSite(schema, 'schema', 'any');
        this.card = context.root === undefined ? undefined : rootSite(context.root, 'root', this.schema.draft);
    }
    /** What one of the site's reference keywords points to. */
    resolve(site, keyword) {
        const reference = site.value[keyword];
        const target = this.find(site, reference);
        if (keyword === '$ref' || 'dangling' in target)
            return target;
        const rivals = this.namesOf(this.rootOf(site)).dynamic.get(splitReference(reference)[1]) ?? [];
        if (rivals.length < 2 || !rivals.some(({ value }) => value === target.value))
            return target;
        // The outermost anchor wins. Unless that is the root's, it depends on the way that led here.
        const outermost = rivals.find((rival) => (rival.resource ?? rival) === this.schema);
        return outermost ?? { address: JSON.stringify([placeOf(site), this.rootOf(site).value]), dangling: false };
    }
    find(site, reference) {
        const [address, fragment] = splitReference(reference);
        const root = this.rootOf(site);
        const inFile = typeof site.document === 'object' ? site.document.file : undefined;
        let roots;
        if (address === '') {
            const own = site.resource ?? site;
            roots = inFile ? [own, root] : [own === this.card ? undefined : own, this.schema, this.card, this.pasted(site)];
        }
        else {
            const full = absolute(address, site.address);
            const path = (0,references/* fileOf */.W7)(reference, inFile);
            const named = this.namesOf(root).sites.get(full) ?? this.namesOf(this.schema).sites.get(full);
            roots = [named ?? (path ? this.file(path) : undefined)];
            const where = path && full.startsWith(NO_ADDRESS) ? path : full;
            if (!roots[0])
                return { address: `${where}#${fragment}`, dangling: false };
        }
        for (const start of roots) {
            const target = start && this.fragmentOf(start, fragment);
            if (target)
                return target;
        }
        return { address: `${inFile ?? ''} ${reference}`, dangling: true };
    }
    /** The outermost schema around a site in the card that brought definitions of its own. */
    pasted(site) {
        let holder;
        for (let at = site; at.parent; at = at.parent) {
            if ((0,json/* isObject */.Gv)(at.value) && (at.value.$defs ?? at.value.definitions))
                holder = at;
        }
        return site.document === 'root' ? holder : undefined;
    }
    fragmentOf(start, fragment) {
        if (fragment === '' || fragment.startsWith('/'))
            return follow(start, fragment);
        return this.namesOf(start).sites.get(`${start.address}#${fragment}`);
    }
    rootOf({ document }) {
        if (document === 'schema')
            return this.schema;
        return (document === 'root' ? this.card : this.file(document.file));
    }
    namesOf(root) {
        return memo(this.names, root, () => namesIn(root));
    }
    file(path) {
        return memo(this.files, path, () => {
            const value = this.context.file?.(path);
            return value === undefined ? undefined : rootSite(value, { file: path }, this.schema.draft);
        });
    }
}

;// CONCATENATED MODULE: ./src/schema/explain/phrases.ts


const TYPE_WORDS = [
    [STRING, 'a string'],
    [NUMBER, 'a number'],
    [INTEGER, 'an integer'],
    [FRACTION, 'a fraction'],
    [BOOLEAN, 'a boolean'],
    [OBJECT, 'an object'],
    [ARRAY, 'an array'],
    [NULL, 'null'],
];
const MOST_VALUES = 5;
function typeWords(types) {
    if (types === ANY)
        return 'any value';
    const words = [];
    let left = types;
    for (const [mask, word] of TYPE_WORDS) {
        if ((left & mask) !== mask)
            continue;
        words.push(word);
        left &= ~mask;
    }
    return (0,quote/* joinWords */.yZ)(words, 'or');
}
function valueWords(values) {
    const shown = values.slice(0, MOST_VALUES).map((value) => (0,quote/* quoteJson */.fp)(value, 60));
    return (0,quote/* joinWords */.yZ)(values.length > MOST_VALUES ? [...shown, (0,quote/* plural */.LS)(values.length - MOST_VALUES, 'other')] : shown, 'or');
}
function boundWords({ on, upper, limit, exclusive }) {
    if (exclusive)
        return `${upper ? 'below' : 'above'} ${limit}`;
    const side = upper ? 'at most' : 'at least';
    if (on === STRING)
        return `${side} ${(0,quote/* plural */.LS)(limit, 'character')} long`;
    if (on === ARRAY)
        return `${side} ${(0,quote/* plural */.LS)(limit, 'item')} long`;
    return on === OBJECT
        ? `an object of ${side} ${limit} ${limit === 1 ? 'property' : 'properties'}`
        : `${side} ${limit}`;
}
/** What a plain test asks, in words that can follow "is" or "must be". */
function demandWords(term) {
    switch (term.kind) {
        case 'type':
            return typeWords(term.types);
        case 'enum':
            return valueWords([...term.values.values()]);
        case 'bound':
            return boundWords(term);
        case 'multiple':
            return `a multiple of ${term.factor}`;
        case 'pattern':
            return `text that matches ${(0,quote/* quote */.hD)(term.source)}`;
        case 'format':
            return `in the format ${(0,quote/* quote */.hD)(term.source)}`;
        case 'unique':
            return 'free of duplicates';
        default:
            return undefined;
    }
}
/** Whether one test is the other with a different number or text. */
function isSameTest(a, b) {
    if (a.kind === 'bound')
        return b.kind === 'bound' && a.on === b.on && a.upper === b.upper;
    return a.kind === b.kind && (a.kind === 'multiple' || a.kind === 'pattern' || a.kind === 'format');
}
/** "`amount` is now at most 500, was 1000": the old test, without the words that the new one has just said. */
function formerWords(before, after) {
    if (before.kind === 'pattern' || before.kind === 'format')
        return (0,quote/* quote */.hD)(before.source);
    if (before.kind === 'multiple')
        return String(before.factor);
    const alike = before.kind === 'bound' && after.kind === 'bound' && before.exclusive === after.exclusive;
    return alike ? String(before.limit) : demandWords(before);
}

;// CONCATENATED MODULE: ./src/schema/explain/sentences.ts




const subjectOf = (property, noun) => (property ? (0,quote/* quote */.hD)(property) : `the ${noun}`);
function sentence({ says, was }, { conditions }) {
    const when = conditions.length > 0 ? ` when ${conditions.map(({ words }) => words).join(' and ')}` : '';
    return `${says}${when}${was ? `, was ${was}` : ''}`;
}
/** The values of a finite `given` that a test refuses. */
function refusedValues({ given }, test, solver) {
    const list = conjuncts(given).find((term) => term.kind === 'enum');
    const values = [...(list?.values.values() ?? [])];
    const refused = values.filter((value) => solver.holds(test, value) === false && solver.holds(given, value) !== false);
    return refused.length > 0 ? valueWords(refused) : undefined;
}
function forbidden({ location }, { narrowed, noun }) {
    const step = location.steps.at(-1);
    const cut = (suffix) => subjectOf(location.property.replace(suffix, ''), noun);
    const may = narrowed ? 'can no longer' : 'may now';
    if (step && 'keys' in step) {
        const names = step.keys.kind === 'pattern' ? `whose names match ${(0,quote/* quote */.hD)(step.keys.source)}` : 'that it does not declare';
        return { says: `${cut(/\.?\*$/)} ${may} have properties ${names}` };
    }
    if (step && 'from' in step)
        return { says: `${cut(/\[\]$/)} ${may} have ${step.from ? `more than ${step.from} ` : ''}items` };
    return { says: `${subjectOf(location.property, noun)} is ${narrowed ? 'no longer' : 'now'} allowed` };
}
function typeChange(subject, gap, types, { narrowed, solver }) {
    const had = solver.profiles.typesOf(gap.given);
    const lost = had & ~types;
    if (!narrowed) {
        if (had === ANY)
            return { says: `${subject} no longer has to be ${typeWords(types)}` };
        if (lost === FRACTION)
            return { says: `${subject} may now be any number`, was: 'an integer' };
        return had & types
            ? { says: `${subject} may now be ${typeWords(lost)}` }
            : { says: `${subject} is now ${typeWords(had)}`, was: typeWords(types) };
    }
    if (had !== ANY && had & types && (lost & NUMBER) !== FRACTION)
        return { says: `${subject} can no longer be ${typeWords(lost)}` };
    return { says: `${subject} must now be ${typeWords(types)}`, was: had === ANY ? undefined : typeWords(had) };
}
function testChange(subject, gap, telling) {
    const { narrowed, solver } = telling;
    const { term, keyword } = gap.part;
    if (term === NEVER)
        return forbidden(gap, telling);
    if (term.kind === 'type')
        return typeChange(subject, gap, term.types, telling);
    const demand = demandWords(term);
    const peers = demands(gap.given).filter((other) => other !== term && isSameTest(term, other));
    const [peer] = peers;
    if (peer && peers.length === 1) {
        const [before, after] = narrowed ? [peer, term] : [term, peer];
        return { says: `${subject} is now ${demandWords(after)}`, was: formerWords(before, after) };
    }
    const values = refusedValues(gap, term, solver);
    if (values)
        return { says: `${subject} ${narrowed ? 'can no longer' : 'may now'} be ${values}` };
    if (demand)
        return { says: `${subject} ${narrowed ? 'must now be' : 'no longer has to be'} ${demand}` };
    if (gap.outcome.is !== 'found')
        return { says: `the ${(0,quote/* quote */.hD)(keyword)} of ${subject} changed` };
    return {
        says: `${subject} ${narrowed ? 'must now meet a new or stricter' : 'no longer has to meet its old'} ${(0,quote/* quote */.hD)(keyword)}`,
    };
}
function describeGap(gap, telling) {
    const { narrowed, noun, solver } = telling;
    const subject = subjectOf(gap.location.property, noun);
    switch (gap.kind) {
        case 'missing':
            return { says: `${subject} is ${narrowed ? 'now' : 'no longer'} required` };
        case 'form': {
            const types = solver.profiles.typesOf(gap.given);
            const isKept = types & solver.profiles.typesOf(gap.part.term);
            const what = refusedValues(gap, gap.part.term, solver) ??
                (isKept && gap.location.conditions.length === 0 ? undefined : demandWords(ofType(types)));
            if (!what)
                return testChange(subject, gap, telling);
            return { says: `${subject} ${narrowed ? 'can no longer' : 'may now'} be ${what}` };
        }
        case 'overlap':
            return { says: `${subject} ${narrowed ? 'can no longer' : 'may now'} match more than one of its alternatives` };
        case 'whole':
            return { says: `${subject} ${narrowed ? 'allows fewer' : 'allows more'} values` };
        default:
            return testChange(subject, gap, telling);
    }
}

;// CONCATENATED MODULE: ./src/schema/explain/findings.ts






const keywordOf = (keyword, { conditions }) => conditions.length > 0 ? `${keyword}(${conditions.map(({ key }) => key)})` : keyword;
function placeOfGap({ kind, node, part, location }) {
    const { site, keywords } = node;
    if (!(part.keyword in keywords))
        return placeOf(site);
    const step = location.steps.at(-1);
    if (kind !== 'missing' || !step || !('name' in step))
        return placeOf(site, part.keyword);
    const index = keywords.required.indexOf(step.name);
    // Under `dependentRequired` the site is the list itself.
    return Array.isArray((0,json/* valueAt */.fK)(site.parent?.value, site.keys))
        ? placeOf(site, index)
        : placeOf(site, 'required', index);
}
/** A gap in the old schema is shown at the keyword that took its place, if the new one has any. */
function whereWidened(gap, next) {
    if (gap.kind !== 'missing') {
        const held = new Set(conjuncts(gap.given));
        const { keyword, term } = gap.part;
        const rivals = next
            .along(gap.location.steps)
            .nodes.flatMap((node) => node.parts
            .filter((part) => part.term !== term && (part.keyword === keyword || isSameTest(term, part.term)))
            .map((part) => ({ node, part })));
        const rival = rivals.find(({ part }) => held.has(part.term)) ?? rivals[0];
        if (rival)
            return { place: placeOfGap({ ...gap, ...rival }) };
        const [nearest] = next.along(gap.location.steps).roots;
        if (nearest)
            return { place: placeOf(nearest.site) };
    }
    return { place: placeOfGap(gap), side: 'old' };
}
/** The gap as a change that breaks nobody. */
function gapFinding(gap, telling, next) {
    const { location, part } = gap;
    return {
        kind: 'compatible',
        property: location.property,
        keyword: keywordOf(part.keyword, location),
        message: sentence(describeGap(gap, telling), location),
        ...(telling.narrowed ? { place: placeOfGap(gap) } : whereWidened(gap, next)),
    };
}
function undecided(finding, keyword) {
    const cause = keyword ? `because of ${(0,quote/* quote */.hD)(keyword)}` : 'within the limit on steps';
    return {
        ...finding,
        kind: 'unknown',
        message: `${finding.message}; whether that breaks a client could not be decided ${cause}`,
    };
}
function differenceFinding(difference, direction) {
    const { location, node } = difference;
    const { property } = location;
    const subject = subjectOf(property, direction);
    if (difference.kind !== 'annotation') {
        const common = { property, keyword: keywordOf('properties', location), place: placeOf(node.site) };
        if (difference.kind === 'added')
            return { ...common, kind: 'compatible', message: sentence({ says: `${subject} was added` }, location) };
        const message = sentence({ says: `${subject} was removed` }, location);
        return { ...common, kind: 'breaking', message, side: 'old' };
    }
    const { keyword, before, after } = difference;
    const where = { place: placeOf(node.site, keyword), ...(after === undefined && { side: 'old' }) };
    const common = { property, keyword: keywordOf(keyword, location), ...where };
    if (keyword !== 'default') {
        const verb = before === undefined ? 'was added' : after === undefined ? 'was removed' : 'changed';
        return {
            ...common,
            kind: 'annotation',
            message: sentence({ says: `the ${(0,quote/* quote */.hD)(keyword)} of ${subject} ${verb}` }, location),
        };
    }
    const says = after === undefined ? `${subject} no longer has a default` : `${subject} now defaults to ${(0,quote/* quoteJson */.fp)(after, 60)}`;
    return {
        ...common,
        kind: 'default',
        message: sentence({ says, was: before === undefined ? undefined : (0,quote/* quoteJson */.fp)(before, 60) }, location),
    };
}
/** Drops what is said twice, and numbers the findings that would otherwise share a property and a keyword. */
function distinct(findings) {
    const counts = new Map();
    const messages = new Set();
    return findings.flatMap((finding) => {
        const identity = JSON.stringify([finding.property, finding.keyword]);
        if (messages.size === messages.add(identity + finding.message).size)
            return [];
        const count = (counts.get(identity) ?? 0) + 1;
        counts.set(identity, count);
        return count > 1 ? { ...finding, keyword: `${finding.keyword}#${count}` } : finding;
    });
}

;// CONCATENATED MODULE: ./src/schema/logic/projection.ts



/** A term that holds whatever lies a step inside a value of `whole`. It may hold more. */
function project(whole, step, tools) {
    const { terms } = tools;
    const container = 'name' in step || 'keys' in step ? OBJECT : ARRAY;
    const known = new Map();
    function partsOf(value) {
        if (typeOf(value) !== container)
            return [];
        if ('from' in step)
            return value.slice(step.from);
        if ('keys' in step)
            return Object.values(value);
        const part = (0,json/* valueAt */.fK)(value, ['name' in step ? step.name : step.index]);
        return part === undefined ? [] : [part];
    }
    function covers(keys) {
        if ('name' in step)
            return tools.holds(keys, step.name) === true;
        return 'keys' in step && tools.decide(terms.and([step.keys, terms.not(keys)])).is === 'empty';
    }
    function derive(term) {
        switch (term.kind) {
            case 'type':
                return term.types & container ? ALWAYS : NEVER;
            case 'and':
                return terms.and(term.terms.map(inner));
            case 'or':
            case 'one':
                return terms.or(term.terms.map(inner));
            case 'later':
                return inner(term.target());
            case 'enum':
                return terms.among([...term.values.values()].flatMap(partsOf));
            case 'properties':
                return ('name' in step && term.terms.get(step.name)) || ALWAYS;
            case 'each':
                return covers(term.keys) ? term.term : ALWAYS;
            case 'item':
                return 'index' in step && step.index === term.index ? term.term : ALWAYS;
            case 'items':
                return ('index' in step ? step.index : 'from' in step ? step.from : -1) >= term.from ? term.term : ALWAYS;
            default:
                return ALWAYS;
        }
    }
    function inner(term) {
        if (!known.has(term))
            known.set(term, ALWAYS).set(term, derive(term));
        return known.get(term);
    }
    return inner(whole);
}

;// CONCATENATED MODULE: ./src/schema/explain/gaps.ts






const RANKS = { type: 0, const: 1, enum: 1, required: 2 };
const nameOf = ({ step }) => (step && 'name' in step ? step.name : '');
const compareText = (a, b) => (a < b ? -1 : Number(a > b));
const inOrder = (parts) => parts.toSorted((a, b) => (RANKS[a.keyword] ?? 3) - (RANKS[b.keyword] ?? 3) || compareText(a.keyword, b.keyword));
/**
 * Splits "in `whole` and not in the schema" into one question for each keyword of the schema. Most are settled where
 * they stand, from what `whole` says of that place; the rest go to the solver as questions about the whole value.
 */
class GapFinder {
    whole;
    solver;
    gaps;
    visits = new Visits(() => this.gaps.length);
    /** Whether something was passed over for a reason that holds at one place only, and may not hold at the next. */
    passedOver = false;
    constructor(whole, solver, gaps) {
        this.whole = whole;
        this.solver = solver;
        this.gaps = gaps;
    }
    run(schema) {
        const top = { location: TOP, given: this.whole, lift: (goal) => goal };
        this.visit(schema, top);
        if (!this.passedOver || this.gaps.length > 0)
            return;
        this.ask('whole', schema, { keyword: 'schema', term: schema.term }, top, this.solver.terms.not(schema.term));
    }
    ask(kind, node, part, at, failure, location = at.location) {
        const { solver } = this;
        const here = solver.terms.and([at.given, failure]);
        if (solver.decide(here).is === 'empty')
            return false;
        const goal = solver.terms.and([this.whole, at.lift(here)]);
        const outcome = solver.decide(goal);
        if (outcome.is === 'empty')
            this.passedOver = true;
        else
            this.gaps.push({ kind, location, node, part, given: at.given, goal, outcome });
        return outcome.is !== 'empty';
    }
    visit(node, at) {
        if (node.term === ALWAYS || node.term === at.given || at.given === NEVER)
            return;
        const { budget } = this.solver;
        budget.enter();
        if (!this.visits.visit(`${node.id} ${at.given.id}`, () => this.visitParts(node, at)))
            this.passedOver = true;
        budget.leave(undefined);
    }
    visitParts(node, start) {
        const { terms } = this.solver;
        const held = new Set(conjuncts(start.given));
        let at = start;
        for (const part of inOrder(node.parts)) {
            const { term, links, branches } = part;
            if (term === ALWAYS || held.has(term))
                continue;
            if (links)
                for (const link of links.toSorted((a, b) => compareText(nameOf(a), nameOf(b))))
                    this.visitLink(link, at);
            else if (branches && term.kind !== 'type' && term.kind !== 'enum')
                this.visitUnion(node, part, branches, at);
            else if (term.kind === 'required')
                this.visitRequired(node, part, term.names, at);
            else if (this.ask('test', node, part, at, terms.not(term)) && (term.kind === 'type' || term.kind === 'enum')) {
                // A value of the wrong kind is one break, whatever else it then fails.
                at = { ...at, given: terms.and([at.given, term]) };
            }
        }
    }
    visitRequired(node, part, names, at) {
        const { terms, profiles } = this.solver;
        const { required } = profiles.of(at.given);
        for (const name of names.filter((other) => !required.has(other)).sort()) {
            this.ask('missing', node, part, at, terms.not(terms.required([name])), stepInto(at.location, { name }));
        }
    }
    narrowed(at, given, condition) {
        const lift = (goal) => at.lift(this.solver.terms.and([given, goal]));
        return { given, lift, location: under(at.location, condition) };
    }
    visitLink({ node, step, guard }, at) {
        const { terms, profiles } = this.solver;
        if (node.term === ALWAYS)
            return;
        if (step) {
            for (const each of this.split(step, at.given)) {
                const given = project(at.given, each, this.solver);
                if (given === node.term)
                    continue;
                const lift = (goal) => at.lift(terms.and([at.given, terms.somewhere(each, goal)]));
                this.visit(node, { given, lift, location: stepInto(at.location, each) });
            }
        }
        else if (guard) {
            const given = terms.and([at.given, guard.term]);
            if (this.solver.decide(terms.and([given, terms.not(node.term)])).is === 'empty')
                return;
            const profile = profiles.of(guard.term);
            const condition = guard.given === undefined
                ? (tagCondition(at.location, profile, [...profile.tags.keys()].sort()[0]) ?? branchCondition(node))
                : givenCondition(at.location, guard.given);
            this.visit(node, this.narrowed(at, given, condition));
        }
        else
            this.visit(node, at);
    }
    /** A step to many values, with those that `given` treats apart taken out as steps of their own. */
    split(step, given) {
        const { terms } = this.solver;
        if ('from' in step) {
            const ends = demands(given).map((term) => term.kind === 'item' ? term.index + 1 : term.kind === 'items' ? term.from : 0);
            const from = ends.reduce((a, b) => Math.max(a, b), step.from);
            return [...Array.from({ length: from - step.from }, (_, offset) => ({ index: step.from + offset })), { from }];
        }
        if (!('keys' in step))
            return [step];
        const all = demands(given).flatMap((term) => term.kind === 'properties' ? [...term.terms.keys()] : term.kind === 'required' ? term.names : []);
        const names = [...new Set(all)].filter((name) => this.solver.holds(step.keys, name)).sort();
        return [...names.map((name) => ({ name })), { keys: terms.and([step.keys, terms.not(terms.among(names))]) }];
    }
    /** `given` as alternatives. The newest union goes first: it is the one that knows which properties are unsent. */
    alternatives(given, split = new Set()) {
        const { terms, profiles, budget } = this.solver;
        const parts = conjuncts(given);
        const held = new Set(parts);
        const isMet = (member) => conjuncts(member).every((part) => held.has(part) || (part.kind === 'type' && !(profiles.typesOf(given) & ~part.types)));
        const union = parts
            .filter((part) => part.kind === 'or' || part.kind === 'one')
            .filter((part) => !split.has(part) && !part.terms.some(isMet))
            .sort((a, b) => b.id - a.id)[0];
        if (!union || split.size > 1)
            return [given];
        const members = union.kind === 'one' ? profiles.expand(union) : union;
        const rest = parts.filter((part) => part !== union);
        return (members.kind === 'or' ? members.terms : [members]).flatMap((member) => {
            budget.spend(parts.length);
            const alternative = terms.and([...rest, member]);
            const isUnion = conjuncts(member).some(({ kind }) => kind === 'or' || kind === 'one');
            return isUnion ? this.alternatives(alternative, new Set(split).add(union)) : [alternative];
        });
    }
    visitUnion(node, part, branches, start) {
        const { solver } = this;
        const { terms, profiles } = solver;
        const likeness = new Likeness(branches, solver);
        const expanded = part.term.kind === 'one' ? profiles.expand(part.term) : part.term;
        const members = new Set(expanded.kind === 'or' ? expanded.terms : [expanded]);
        const outside = terms.not(part.term);
        const isEmpty = (...goal) => solver.decide(terms.and(goal)).is === 'empty';
        const alternatives = this.alternatives(start.given).filter((alternative) => !members.has(alternative));
        const severalObjects = branches.filter(({ term }) => profiles.typesOf(term) & OBJECT).length > 1;
        for (const alternative of alternatives) {
            const branch = likeness.same(alternative) ?? likeness.akin(alternative)[0];
            if (branch && members.has(branch.term) && isEmpty(alternative, terms.not(branch.term)))
                continue;
            if (isEmpty(alternative, outside))
                continue;
            const profile = profiles.of(alternative);
            const tag = likeness.discriminator ?? [...profile.tags.keys()].sort()[0];
            const condition = severalObjects || !branch ? tagCondition(start.location, profile, tag) : undefined;
            let at = this.narrowed(start, terms.and([alternative, outside]), condition);
            if (!branch) {
                this.ask('form', node, part, at, ALWAYS);
                continue;
            }
            // With no alternative that is plainly its own, the fault of the nearest would mislead.
            const rivals = likeness.akin(alternative);
            if (rivals.length > 1 && alternatives.length === 1 && this.alternatives(start.given).length === 1) {
                this.ask('test', node, part, { ...at, given: alternative }, outside);
                continue;
            }
            const types = ofType(profiles.typesOf(part.term));
            if (this.ask('test', node, { keyword: 'type', term: types }, { ...at, given: alternative }, terms.not(types))) {
                at = { ...at, given: terms.and([at.given, types]) };
            }
            this.visit(branch, at);
            if (!members.has(branch.term))
                this.ask('overlap', node, part, at, branch.term);
        }
    }
}
function branchCondition({ site }) {
    const key = String(site.keys[0]);
    return { key, words: key === 'else' ? 'the `if` does not hold' : 'the `if` holds' };
}

;// CONCATENATED MODULE: ./src/schema/explain/unsent.ts




/** Whether a schema here may speak of properties in a way that cannot be listed. */
const isInscrutable = ({ nodes }) => nodes.some(({ parts }) => parts.some(({ term, keyword }) => (term.kind === 'opaque' && keyword.startsWith('$')) ||
    (term.kind === 'later' && keyword.startsWith('unevaluated')) ||
    (term.kind === 'enum' && [...term.values.values()].some((value) => typeof value === 'object' && value))));
/** A test of whether callers of the old schema had any reason to send a property. */
function knownTo(outline) {
    const parts = outline.nodes.flatMap((node) => node.parts);
    const mentioned = new Set([
        ...parts.flatMap(({ term }) => (term.kind === 'required' ? term.names : [])),
        ...parts.flatMap(({ links = [] }) => links.flatMap(({ guard }) => guard?.given ?? [])),
    ]);
    return (name) => outline.declarations(name).length > 0 || mentioned.has(name) || outline.covers(name);
}
/**
 * The values that hold no property which only `next` declares. An open object lets such a property through, but no
 * caller was told of it, so giving it a schema breaks nobody.
 */
function withoutNewProperties(old, next, solver) {
    const { terms } = solver;
    const known = new Map();
    const absent = (before, after) => {
        const isKnown = knownTo(before);
        return after.names().flatMap((name) => (after.declares(name) && !isKnown(name) ? [[name, NEVER]] : []));
    };
    function inForm(before, after) {
        const unsent = new Map(absent(before, after));
        const names = new Set([...before.names(), ...after.names()]);
        const inner = [...names].map((name) => [
            name,
            unsent.get(name) ?? at(before.nodesAt({ name }), after.nodesAt({ name })),
        ]);
        const others = after.otherSteps().map((step) => {
            const term = at(before.nodesAt(step), after.nodesAt(step));
            if (term === ALWAYS || !('keys' in step))
                return terms.inside(step, term);
            return terms.inside({ keys: terms.and([step.keys, terms.not(terms.among([...names]))]) }, term);
        });
        return terms.and([terms.properties(inner), ...others]);
    }
    function inAllForms(before, after) {
        const [oldOutline, newOutline] = [new Outline(before, solver, { asides: true }), new Outline(after, solver)];
        if (isInscrutable(oldOutline))
            return ALWAYS;
        const forms = formsOf(before, solver);
        if (forms.length === 1)
            return inForm(oldOutline, newOutline);
        const rules = pairForms(forms, formsOf(after, solver), solver).map(({ form, counterparts }) => {
            const { roots, skipped } = merged(counterparts);
            const own = new Outline(form.roots, solver, { asides: true, skipped: form.skipped });
            return { form: form.term, rule: inForm(own, new Outline(roots, solver, { skipped })) };
        });
        const perForm = rules.some(({ rule }) => rule !== ALWAYS)
            ? terms.or(rules.map(({ form, rule }) => terms.and([form, rule])))
            : ALWAYS;
        return terms.and([terms.properties(absent(oldOutline, newOutline)), perForm]);
    }
    function at(before, after) {
        const alike = before.length === after.length && before.every(({ term }, index) => term === after[index]?.term);
        if (alike || after.length === 0)
            return ALWAYS;
        const key = `${idsOf(before)} ${idsOf(after)}`;
        return memo(known, key, () => {
            known.set(key, terms.later(() => known.get(key)));
            solver.budget.enter();
            return solver.budget.leave(inAllForms(before, after));
        });
    }
    return at([old], [next]);
}

// EXTERNAL MODULE: ./src/schema/libraries.cjs
var libraries = __webpack_require__(2725);
;// CONCATENATED MODULE: ./src/schema/text/characters.ts

const LAST = 0x10ffff;
const EVERY_CHARACTER = [[0, LAST]];
const WORD = [
    [48, 57],
    [65, 90],
    [95, 95],
    [97, 122],
];
const DIGIT = [[48, 57]];
const LINE_END = [
    [10, 10],
    [13, 13],
    [0x2028, 0x2029],
];
const SPACE = union([
    [
        [9, 13],
        [0x2000, 0x200a],
    ],
    [32, 0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff].map((code) => [code, code]),
]);
const includes = (set, code) => set.some(([first, last]) => code >= first && code <= last);
function union(sets) {
    const merged = [];
    for (const [first, last] of sets.flat().sort((a, b) => a[0] - b[0])) {
        const previous = merged.at(-1);
        if (previous && first <= previous[1] + 1)
            previous[1] = Math.max(previous[1], last);
        else
            merged.push([first, last]);
    }
    return merged;
}
function complement(set) {
    const starts = [0, ...set.map(([, last]) => last + 1)];
    return starts
        .map((start, index) => [start, (set[index]?.[0] ?? LAST + 1) - 1])
        .filter(([first, last]) => first <= last);
}
/** With the capitals of its ASCII letters. */
function withCapitals(set) {
    const capitals = set.map(([first, last]) => [Math.max(first, 97) - 32, Math.min(last, 122) - 32]);
    return union([set, capitals.filter(([first, last]) => first <= last)]);
}
// Each block is scanned apart, so that no two surrogates meet and every character in a block is as wide as the next.
const BLOCKS = once(() => [0, 0xdc00, 0x10000].map((start, index, starts) => {
    const end = starts[index + 1] ?? LAST + 1;
    let text = '';
    for (let code = start; code < end; code += 1024) {
        text += String.fromCodePoint(...Array.from({ length: 1024 }, (_, offset) => code + offset));
    }
    return { start, text, width: start < 0x10000 ? 1 : 2 };
}));
const properties = new Map();
/** The characters of an escape such as `\p{Letter}`, as this JavaScript engine knows them. */
const unicodeProperty = (source) => memo(properties, source, () => BLOCKS().flatMap(({ start, text, width }) => [...text.matchAll(new RegExp(`${source}{1,4096}`, 'gu'))].map(({ index, 0: run }) => [start + index / width, start + (index + run.length) / width - 1])));
const READABLE = [
    ...'abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.!@#$%&*+/:;=?^~,|()[]{}<>\'"\\` é',
].map((character) => character.charCodeAt(0));
/** One character, as readable as can be, for each class of characters that none of the sets tells apart. */
function representatives(sets, spend) {
    const edges = new Set(sets.flatMap((set) => set.flatMap(([first, last]) => [first, last + 1])));
    const rest = [...edges.add(0).add(0xe000)].filter((code) => code <= LAST);
    const isSurrogate = (code) => Number(code >= 0xd800 && code < 0xe000);
    const classes = new Map();
    for (const code of [...READABLE, ...rest.sort((a, b) => isSurrogate(a) - isSurrogate(b) || a - b)]) {
        spend(sets.length);
        memo(classes, sets.map((set) => Number(includes(set, code))).join(''), () => code);
    }
    return [...classes.values()];
}

;// CONCATENATED MODULE: ./src/schema/text/automaton.ts



const ACCEPT = { kind: 'accept', id: 0 };
const REJECT = { kind: 'reject', id: 1 };
const AT_END = { kind: 'end', id: 2 };
/** In place of a character, before the first and after the last. */
const EDGE = -1;
/**
 * Automata whose states are made as a text or a search reaches them (Brzozowski derivatives). There is no
 * backtracking, lookahead is an intersection, and `a{1000000}` costs nothing until it is read.
 */
class Automata {
    budget;
    known = new Map();
    moves = new Map();
    lastId = AT_END.id;
    constructor(budget) {
        this.budget = budget;
    }
    make(shape) {
        this.budget.spend();
        return Object.assign(shape, { id: ++this.lastId });
    }
    read(set, next) {
        return this.make({ kind: 'read', set, next });
    }
    after(set) {
        return this.make({ kind: 'after', set });
    }
    later(target) {
        return this.make({ kind: 'later', target: once(target) });
    }
    not(state) {
        if (state === ACCEPT || state === REJECT)
            return state === ACCEPT ? REJECT : ACCEPT;
        return state.kind === 'not'
            ? state.state
            : memo(this.known, `not${state.id}`, () => this.make({ kind: 'not', state }));
    }
    join(kind, parts) {
        const [neutral, decisive] = kind === 'and' ? [ACCEPT, REJECT] : [REJECT, ACCEPT];
        const members = new Set(parts.flatMap((state) => (state.kind === kind ? state.states : [state])));
        this.budget.spend(members.size);
        if (members.has(decisive))
            return decisive;
        members.delete(neutral);
        const states = [...members].sort((a, b) => a.id - b.id);
        if (states.length < 2)
            return states[0] ?? neutral;
        return memo(this.known, kind + idsOf(states), () => this.make({ kind, states }));
    }
    /** The state after reading `code`. After EDGE it is ACCEPT or REJECT. */
    move(state, previous, code) {
        this.budget.spend();
        return memo(this.moves, `${state.id},${previous},${code}`, () => this.derive(state, previous, code, new Set()));
    }
    /** `open` holds the intersections under way, which a loop that reads nothing could come back to. */
    derive(from, previous, code, open) {
        this.budget.enter();
        const results = [];
        const reached = new Set([from]);
        for (const state of reached) {
            this.budget.spend();
            if (state.kind === 'later')
                reached.add(state.target());
            else if (state.kind === 'or')
                for (const member of state.states)
                    reached.add(member);
            else if (state.kind === 'read')
                results.push(includes(state.set, code) ? state.next : REJECT);
            else if (state.kind === 'after')
                results.push(includes(state.set, previous) ? ACCEPT : REJECT);
            else if (state.kind === 'end')
                results.push(code === EDGE ? ACCEPT : REJECT);
            else if (state.kind === 'not')
                results.push(this.not(this.derive(state.state, previous, code, open)));
            else if (state.kind !== 'and')
                results.push(state);
            else if (!open.has(state))
                results.push(this.deriveAll(state, state.states, previous, code, open));
        }
        return this.budget.leave(this.join('or', results));
    }
    deriveAll(state, members, previous, code, open) {
        const results = [];
        open.add(state);
        for (const member of members) {
            results.push(this.derive(member, previous, code, open));
            if (results.at(-1) === REJECT)
                break;
        }
        open.delete(state);
        return this.join('and', results);
    }
}

;// CONCATENATED MODULE: ./src/schema/text/pattern.ts





const ESCAPES = { digit: DIGIT, space: SPACE, word: WORD };
const isSingle = (node) => node?.type.startsWith('Character') ?? false;
/** JSON Schema reads patterns as Unicode, but real ones hold escapes such as `\_` that only the older mode allows. */
function flagsFor(source) {
    return ['u', ''].find((flags) => {
        try {
            return new RegExp(source, flags);
        }
        catch {
            return false;
        }
    });
}
/**
 * Turns a regular expression into automata. Backreferences, modifiers and lookbehind past one character are beyond
 * them, so there are two: `most` accepts at least what the pattern does, and `least` at most that.
 */
function readPattern(source, flags, automata) {
    const tree = new ((0,libraries/* regexpp */.cr)().RegExpParser)().parsePattern(source, 0, source.length, { unicode: flags.includes('u') });
    const known = new Map();
    const reads = new Map();
    const looksBack = new Set([EVERY_CHARACTER]);
    let exact = true;
    function charactersOf(node) {
        const fold = flags.includes('i') ? withCapitals : (set) => set;
        if (node.type === 'Character')
            return fold([[node.value, node.value]]);
        if (node.type === 'CharacterClassRange')
            return fold([[node.min.value, node.max.value]]);
        let set;
        if (node.type === 'CharacterClass')
            set = union(node.elements.map(charactersOf));
        else if (node.kind === 'any')
            return complement(LINE_END);
        else if (node.kind === 'property')
            return unicodeProperty(node.raw);
        else
            set = ESCAPES[node.kind];
        return node.negate ? complement(set) : set;
    }
    const setOf = (node) => memo(known, node, () => memo(reads, node.raw, () => charactersOf(node)));
    function lookedBackAt({ alternatives }) {
        const [only, ...others] = alternatives.flatMap(({ elements }) => elements);
        return alternatives.length === 1 && others.length === 0 && isSingle(only) ? only : undefined;
    }
    // States are made late, so what a search must know beforehand is gathered here.
    function survey(node) {
        if (isSingle(node))
            setOf(node);
        else if (node.type === 'Quantifier')
            survey(node.element);
        else if (node.type === 'Backreference' || (node.type === 'Group' && node.modifiers))
            exact = false;
        else if (node.type === 'Assertion' && node.kind === 'word')
            looksBack.add(memo(reads, '\\w', () => WORD));
        else if (node.type === 'Assertion' && node.kind === 'lookbehind') {
            const single = lookedBackAt(node);
            if (single)
                looksBack.add(setOf(single));
            else
                exact = false;
        }
        else if ('alternatives' in node)
            for (const { elements } of node.alternatives)
                elements.forEach(survey);
    }
    function anyText(next) {
        const loop = automata.later(() => automata.join('or', [next, automata.read(EVERY_CHARACTER, loop)]));
        return loop;
    }
    function choice(alternatives, next, generous) {
        const states = alternatives.map(({ elements }) => elements.reduceRight((rest, node) => element(node, rest, generous), next));
        return automata.join('or', states);
    }
    function repeat(node, done, next, generous) {
        if (done >= node.max)
            return next;
        const state = automata.later(() => {
            const rest = done >= node.min && node.max === Infinity ? state : repeat(node, done + 1, next, generous);
            return automata.join('or', [element(node.element, rest, generous), done >= node.min ? next : REJECT]);
        });
        return state;
    }
    function assertion(node, generous) {
        if (!('negate' in node))
            return node.kind === 'end' ? AT_END : automata.not(automata.after(EVERY_CHARACTER));
        let state;
        if (node.kind === 'lookahead')
            state = choice(node.alternatives, ACCEPT, generous !== node.negate);
        else if (node.kind === 'lookbehind') {
            const single = lookedBackAt(node);
            if (!single)
                return generous ? ACCEPT : REJECT;
            state = automata.after(setOf(single));
        }
        else {
            const sides = [automata.after(WORD), automata.read(WORD, ACCEPT)];
            state = automata.join('and', [automata.join('or', sides), automata.not(automata.join('and', sides))]);
        }
        return node.negate ? automata.not(state) : state;
    }
    function element(node, next, generous) {
        if (isSingle(node))
            return automata.read(setOf(node), next);
        if (node.type === 'Quantifier')
            return repeat(node, 0, next, generous);
        if (node.type === 'Assertion')
            return automata.join('and', [assertion(node, generous), next]);
        if (node.type === 'CapturingGroup' || (node.type === 'Group' && !node.modifiers)) {
            return choice(node.alternatives, next, generous);
        }
        return generous ? anyText(next) : REJECT;
    }
    function machine(generous) {
        const body = choice(tree.alternatives, ACCEPT, generous);
        const anchored = tree.alternatives.every(({ elements }) => elements[0]?.raw === '^');
        return { start: anchored ? body : anyText(body), reads: [...reads.values()], looksBack: [...looksBack] };
    }
    for (const { elements } of tree.alternatives)
        elements.forEach(survey);
    const most = machine(true);
    return { most, least: exact ? most : machine(false) };
}

;// CONCATENATED MODULE: ./src/schema/read/assertions.ts



const SIZES = {
    minLength: [STRING, false],
    maxLength: [STRING, true],
    minItems: [ARRAY, false],
    maxItems: [ARRAY, true],
    minProperties: [OBJECT, false],
    maxProperties: [OBJECT, true],
};
/** OpenAPI's formats that only say how to show or store a value. */
const HINTS = new Set(['password', 'binary', 'float', 'double']);
function formatTerm(format, terms) {
    if (HINTS.has(format))
        return ALWAYS;
    if (format !== 'int32' && format !== 'int64')
        return terms.text('format', format);
    const whole = terms.when(ofType(NUMBER), ofType(INTEGER));
    if (format === 'int64')
        return whole;
    return terms.and([whole, terms.bound(NUMBER, false, -(2 ** 31)), terms.bound(NUMBER, true, 2 ** 31 - 1)]);
}
const patternTerm = (source, terms) => flagsFor(source) === undefined ? terms.opaque('pattern', source) : terms.text('pattern', source);
/** The meaning of a keyword that holds no schema, unless it only modifies another. */
function assertionOf(keyword, schema, terms) {
    const value = schema[keyword];
    switch (keyword) {
        case 'type': {
            const names = Array.isArray(value) ? value : [value];
            return ofType(names.reduce((types, name) => types | Number(TYPE_NAMES.get(name)), schema.nullable ? NULL : 0));
        }
        case 'enum':
            return terms.among(value);
        case 'const':
            return terms.among([value]);
        case 'minimum':
            return terms.bound(NUMBER, false, value, schema.exclusiveMinimum === true);
        case 'maximum':
            return terms.bound(NUMBER, true, value, schema.exclusiveMaximum === true);
        case 'exclusiveMinimum':
        case 'exclusiveMaximum':
            return typeof value === 'number' ? terms.bound(NUMBER, keyword === 'exclusiveMaximum', value, true) : undefined;
        case 'multipleOf':
            return terms.multiple(value);
        case 'pattern':
            return patternTerm(value, terms);
        case 'format':
            return formatTerm(value, terms);
        case 'uniqueItems':
            return value ? terms.unique() : undefined;
        case 'required':
            return terms.required(value);
        default: {
            const size = SIZES[keyword];
            return size && terms.bound(...size, value);
        }
    }
}

;// CONCATENATED MODULE: ./src/schema/read/applicators.ts



function linked(keyword, links, terms) {
    const members = links.map(({ node, step, guard }) => {
        const term = step ? terms.inside(step, node.term) : node.term;
        return guard ? terms.when(guard.term, term) : term;
    });
    return { keyword, links, term: terms.and(members) };
}
const namesOf = (value) => Object.keys(value ?? {});
const listOf = (keyword, { keywords, read }) => keywords[keyword].map((_, index) => read([keyword, index]));
/** The names that `properties` and `patternProperties` speak for. */
const namesCovered = (keywords, terms) => terms.or([
    terms.among(namesOf(keywords.properties)),
    ...namesOf(keywords.patternProperties).map((source) => patternTerm(source, terms)),
]);
function tupleLength({ items, prefixItems }) {
    const tuple = Array.isArray(items) ? items : prefixItems;
    return Array.isArray(tuple) ? tuple.length : 0;
}
function linksOf(keyword, scope) {
    const { terms, keywords, read } = scope;
    const value = keywords[keyword];
    switch (keyword) {
        case 'allOf':
            return listOf(keyword, scope).map((node) => ({ node }));
        case 'patternProperties':
            return namesOf(value).map((source) => ({
                node: read([keyword, source]),
                step: { keys: patternTerm(source, terms) },
            }));
        case 'additionalProperties':
            return [{ node: read([keyword]), step: { keys: terms.not(namesCovered(keywords, terms)) } }];
        case 'prefixItems':
        case 'items':
            if (Array.isArray(value))
                return listOf(keyword, scope).map((node, index) => ({ node, step: { index } }));
            return [{ node: read([keyword]), step: { from: tupleLength(keywords) } }];
        case 'additionalItems':
            return Array.isArray(keywords.items)
                ? [{ node: read([keyword]), step: { from: tupleLength(keywords) } }]
                : undefined;
        case 'dependencies':
        case 'dependentRequired':
        case 'dependentSchemas':
            return Object.entries(value).map(([given, needs]) => ({
                node: read([keyword, given], Array.isArray(needs) ? { required: needs } : undefined),
                guard: { term: terms.having(given), given },
            }));
        default:
            return undefined;
    }
}
function conditional({ terms, keywords, read }) {
    const condition = read(['if']);
    const guards = { then: condition.term, else: terms.not(condition.term) };
    const links = Object.entries(guards)
        .filter(([keyword]) => keyword in keywords)
        .map(([keyword, term]) => ({ node: read([keyword]), guard: { term } }));
    return { ...linked('if', links, terms), asides: [{ node: condition }] };
}
function containment({ terms, keywords, read }) {
    const node = read(['contains']);
    const { minContains = 1, maxContains } = keywords;
    const least = {
        keyword: 'contains',
        term: terms.contains(node.term, minContains),
        asides: [{ node, step: { from: 0 } }],
    };
    if (maxContains === undefined)
        return [least];
    const tooMany = terms.contains(node.term, maxContains + 1);
    return [least, { keyword: 'maxContains', term: terms.when(ofType(ARRAY), terms.not(tooMany)) }];
}
/** The meaning of a keyword that holds schemas, references and `unevaluated*` aside. */
function applicatorOf(keyword, scope) {
    const { terms, keywords, read } = scope;
    switch (keyword) {
        case 'properties': {
            const links = namesOf(keywords.properties).map((name) => ({ node: read([keyword, name]), step: { name } }));
            return [{ keyword, links, term: terms.properties(links.map(({ node, step }) => [step.name, node.term])) }];
        }
        case 'anyOf':
        case 'oneOf': {
            const branches = listOf(keyword, scope);
            const members = branches.map(({ term }) => term);
            return [{ keyword, branches, term: keyword === 'anyOf' ? terms.or(members) : terms.one(members) }];
        }
        case 'not': {
            const node = read([keyword]);
            return [{ keyword, term: terms.not(node.term), asides: [{ node }] }];
        }
        case 'propertyNames':
            return [{ keyword, term: terms.inside({ keys: terms.not(read([keyword]).term) }, ofType(0)) }];
        case 'if':
            return [conditional(scope)];
        case 'contains':
            return containment(scope);
        default: {
            const links = linksOf(keyword, scope);
            return links ? [linked(keyword, links, terms)] : [];
        }
    }
}

;// CONCATENATED MODULE: ./src/schema/read/unevaluated.ts




const NOTHING = { guard: ALWAYS, covered: NEVER, prefix: 0 };
const MOST_COVERAGES = 512;
class Undecided extends Error {
}
const isBlank = (list) => list.every(({ covered, prefix }) => covered === NEVER && prefix === 0);
function coveragesOf(keyword, root, terms) {
    const known = new Map();
    const open = new Set();
    const guarded = (guard, node) => of(node).map((coverage) => ({ ...coverage, guard: terms.and([guard, coverage.guard]) }));
    const optional = (list) => (isBlank(list) ? [NOTHING] : [NOTHING, ...list]);
    function product(left, right) {
        if (right.length > 1 && left.length > 1 && left.length * right.length > MOST_COVERAGES)
            throw new Undecided();
        return left.flatMap((a) => right.map((b) => ({
            guard: terms.and([a.guard, b.guard]),
            covered: terms.or([a.covered, b.covered]),
            prefix: Math.max(a.prefix, b.prefix),
        })));
    }
    function own(node) {
        const { keywords, parts, site } = node;
        const everything = { ...NOTHING, covered: ALWAYS };
        if (node !== root && keyword in keywords)
            return everything;
        if (keyword === 'unevaluatedProperties') {
            return 'additionalProperties' in keywords ? everything : { ...NOTHING, covered: namesCovered(keywords, terms) };
        }
        if (parts.some(({ links }) => links?.some(({ step }) => step && 'from' in step)))
            return everything;
        const contained = site.draft !== 2019 && parts.find((part) => part.keyword === 'contains')?.asides?.[0]?.node.term;
        return { guard: ALWAYS, covered: contained || NEVER, prefix: tupleLength(keywords) };
    }
    function factorsOf({ keyword: name, term, links = [], branches = [], asides = [] }) {
        if (term.kind === 'opaque' && name.startsWith('$'))
            throw new Undecided();
        const taken = branches.map((branch) => guarded(branch.term, branch));
        if (name === 'oneOf')
            return [optional(taken.flat())];
        if (name === 'anyOf')
            return taken.map(optional);
        const conditions = name === 'if' ? asides.map(({ node }) => optional(guarded(node.term, node))) : [];
        const applied = links.filter(({ step }) => !step);
        return [
            ...conditions,
            ...applied.map(({ node, guard }) => (guard ? optional(guarded(guard.term, node)) : of(node))),
        ];
    }
    function of(node) {
        return memo(known, node, () => {
            if (open.size === open.add(node).size)
                throw new Undecided();
            const start = own(node);
            return start.covered === ALWAYS ? [start] : node.parts.flatMap(factorsOf).reduce(product, [start]);
        });
    }
    return of(root);
}
/** `unevaluatedProperties` or `unevaluatedItems`, written without them. Every schema that `node` applies must be read. */
function unevaluatedPart(keyword, node, rest, terms) {
    if (rest.term === ALWAYS)
        return { keyword, term: ALWAYS };
    const forObjects = keyword === 'unevaluatedProperties';
    const asides = [{ node: rest, step: forObjects ? { keys: ALWAYS } : { from: 0 } }];
    let coverages;
    try {
        coverages = coveragesOf(keyword, node, terms);
    }
    catch (error) {
        if (!(error instanceof Undecided))
            throw error;
        const others = node.parts.map(({ term }) => term.id).sort();
        const written = JSON.stringify(node.site.value);
        return { keyword, asides, term: terms.opaque(keyword, `${rest.term.id} ${others} ${written}`) };
    }
    const [only] = coverages;
    if (only && coverages.length === 1 && (forObjects || only.covered === NEVER)) {
        const step = forObjects ? { keys: terms.not(only.covered) } : { from: only.prefix };
        return linked(keyword, [{ node: rest, step }], terms);
    }
    const ways = coverages.map(({ guard, covered, prefix }) => terms.and([
        guard,
        forObjects
            ? terms.inside({ keys: terms.not(covered) }, rest.term)
            : terms.inside({ from: prefix }, terms.or([covered, rest.term])),
    ]));
    return { keyword, asides, term: terms.when(ofType(forObjects ? OBJECT : ARRAY), terms.or(ways)) };
}

;// CONCATENATED MODULE: ./src/schema/read/reader.ts








/** Deeper than this, reading goes on from a fresh stack. Only a chain of references gets here. */
const MAX_DEPTH = 300;
/** Reads one schema, and all that it refers to, into terms. */
class Reader {
    documents;
    tools;
    assertsFormat;
    root;
    /** The keywords met, for those who treat some of them with care. */
    used = new Set();
    nodes = new Map();
    unfinished = new Set();
    postponed = [];
    depth = 0;
    count = 0;
    constructor(documents, tools, assertsFormat) {
        this.documents = documents;
        this.tools = tools;
        this.assertsFormat = assertsFormat;
        this.root = this.read(documents.schema);
        for (const work of this.postponed)
            work();
    }
    read(site) {
        const { value } = site;
        const known = this.nodes.get(value);
        if (known)
            return known;
        const { terms } = this.tools;
        const node = { id: ++this.count, site, keywords: {}, annotations: [], parts: [], term: ALWAYS };
        this.tools.budget.grant(1);
        if ((0,json/* isObject */.Gv)(value)) {
            this.nodes.set(value, node);
            this.unfinished.add(node);
            node.term = terms.later(() => node.term);
            if (this.depth < MAX_DEPTH)
                this.fill(node, value);
            else
                this.postponed.push(() => this.fill(node, value));
        }
        else if (value !== true) {
            node.term = value === false ? NEVER : terms.opaque('schema', JSON.stringify(value));
            node.parts.push({ keyword: String(site.keys[0] ?? 'schema'), term: node.term });
        }
        return node;
    }
    fill(node, schema) {
        const { terms, budget } = this.tools;
        const { site, keywords, parts } = node;
        this.depth++;
        for (const keyword of Object.keys(schema)) {
            const value = schema[keyword];
            // Serialisers write null for a keyword that is not set.
            if (value === undefined || (value === null && keyword !== 'const' && keyword !== 'default'))
                continue;
            if (!constrains(keyword, site.draft) || (keyword === 'format' && !this.assertsFormat)) {
                if (!isPlumbing(keyword))
                    node.annotations.push([keyword, value]);
            }
            else if (shapeOf(keyword)?.fits(value)) {
                keywords[keyword] = value;
                this.used.add(keyword);
                if (Array.isArray(value))
                    budget.grant(value.length >> 3);
            }
            else
                parts.push({ keyword, term: terms.opaque(keyword, JSON.stringify(value)) });
        }
        const scope = {
            terms,
            keywords,
            read: (path, standIn) => this.read(standIn ? { ...within(site, path), value: standIn } : within(site, path)),
        };
        for (const keyword in keywords) {
            const term = assertionOf(keyword, keywords, terms);
            if (term)
                parts.push({ keyword, term });
            else if (keyword.startsWith('$'))
                parts.push(this.reference(site, keyword));
            else
                parts.push(...applicatorOf(keyword, scope));
        }
        for (const keyword of ['unevaluatedProperties', 'unevaluatedItems']) {
            if (keyword in keywords)
                parts.push(this.unevaluated(keyword, node, scope.read([keyword])));
        }
        node.term = terms.and(parts.map(({ term }) => term));
        if (keywords.nullable && !keywords.type)
            this.allowNull(node);
        this.unfinished.delete(node);
        this.depth--;
    }
    reference(site, keyword) {
        const { terms } = this.tools;
        const target = this.documents.resolve(site, keyword);
        if ('dangling' in target)
            return { keyword, term: terms.opaque(keyword, target.address) };
        return linked(keyword, [{ node: this.read(target) }], terms);
    }
    /** A schema that this one applies may be an ancestor, whose keywords are not all read yet. */
    unevaluated(keyword, node, rest) {
        const { terms } = this.tools;
        const applied = new Set([node]);
        for (const { parts } of applied) {
            for (const { links = [], asides = [], branches = [] } of parts) {
                for (const link of [...links, ...asides])
                    if (!link.step)
                        applied.add(link.node);
                for (const branch of branches)
                    applied.add(branch);
            }
        }
        const written = { ...node, parts: [...node.parts] };
        const make = () => unevaluatedPart(keyword, written, rest, terms);
        if (![...applied].some((other) => other !== node && this.unfinished.has(other)))
            return make();
        return { keyword, term: terms.later(() => make().term) };
    }
    /** Beside a `$ref` or an `allOf`, OpenAPI generators mean `nullable` as a union with null. */
    allowNull(node) {
        const term = ofType(NULL);
        const rest = { ...node, id: ++this.count, annotations: [] };
        const nothing = { ...rest, id: ++this.count, keywords: {}, parts: [{ keyword: 'nullable', term }], term };
        node.term = this.tools.terms.or([rest.term, term]);
        node.parts = [{ keyword: 'anyOf', term: node.term, branches: [rest, nothing] }];
    }
}

;// CONCATENATED MODULE: ./src/schema/second-opinion.ts



/** Where ajv is known to depart from the specification, so that our own evaluator cannot speak for it. */
const DISPUTED = ['unevaluatedProperties', 'unevaluatedItems', '$dynamicRef', '$recursiveRef'];
function compile({ documents }, solver) {
    const { value, draft } = documents.schema;
    const matcher = (source) => ({
        test: (text) => solver.languages.of('pattern', source).test(text) === true,
        toString: () => source,
    });
    const options = {
        strict: false,
        validateFormats: false,
        validateSchema: false,
        meta: false,
        logger: false,
        messages: false,
        inlineRefs: false,
        code: { optimize: false, regExp: Object.assign(matcher, { code: 'matcher' }) },
        // References can make ajv's work exponential, so each one it follows is charged through a `$comment`.
        $comment: () => solver.budget.spend(20),
    };
    const metered = JSON.parse(JSON.stringify(value), (_, node) => (0,json/* isObject */.Gv)(node) && typeof node.$ref === 'string' ? { ...node, $comment: 'step' } : node);
    const Validator = draft === 7 ? (0,libraries/* ajv7 */.Jq)().Ajv : draft === 2019 ? (0,libraries/* ajv2019 */.ic)().Ajv2019 : (0,libraries/* ajv2020 */.Id)().Ajv2020;
    try {
        return new Validator(options).compile(metered);
    }
    catch {
        // It cannot read a mix of drafts, or a reference into the card.
        return undefined;
    }
}
/** Asks ajv whether a schema that uses a disputed keyword accepts a value. Undefined when it is not asked or cannot say. */
function secondOpinion(reader, solver) {
    if (!DISPUTED.some((keyword) => reader.used.has(keyword)))
        return () => undefined;
    const compiled = once(() => ({ validate: compile(reader, solver) }));
    return (value) => solver.budget.attempt(() => compiled().validate?.(value));
}

;// CONCATENATED MODULE: ./src/schema/logic/decimal.ts
// `multipleOf` is decided on decimal digits: 0.07 is a multiple of 0.01, though 0.07 / 0.01 is not 7 in floating point.
function parse(value) {
    const [mantissa = '', exponent = '0'] = String(value).split('e');
    const [whole = '', fraction = ''] = mantissa.split('.');
    return { digits: BigInt(whole + fraction), places: fraction.length - Number(exponent) };
}
/** The fewest decimal places that write all the values exactly. */
const placesOf = (values) => values.reduce((most, value) => Math.max(most, parse(value).places), 0);
function toUnits(value, places) {
    const parsed = parse(value);
    return parsed.digits * 10n ** BigInt(places - parsed.places);
}
const fromUnits = (units, places) => Number(`${units}e-${places}`);
function isMultiple(value, factor) {
    if (Number.isSafeInteger(value) && Number.isSafeInteger(factor))
        return value % factor === 0;
    if (!Number.isFinite(value))
        return false;
    const places = placesOf([value, factor]);
    return toUnits(value, places) % toUnits(factor, places) === 0n;
}
function leastCommonMultiple(a, b) {
    let [divisor, rest] = [a, b];
    while (rest !== 0n)
        [divisor, rest] = [rest, divisor % rest];
    return (a / divisor) * b;
}
const floorDivide = (a, b) => (a % b < 0n ? a / b - 1n : a / b);

;// CONCATENATED MODULE: ./src/schema/logic/evaluate.ts


const negate = (truth) => (truth === undefined ? undefined : !truth);
function every(items, test) {
    let result = true;
    for (let index = 0; index < items.length; index++) {
        const truth = test(items[index], index);
        if (truth === false)
            return false;
        if (truth === undefined)
            result = undefined;
    }
    return result;
}
function countWithin(truths, least, most) {
    const sure = truths.filter(Boolean).length;
    const possible = truths.filter((truth) => truth !== false).length;
    if (possible < least || sure > most)
        return false;
    return sure >= least && possible <= most ? true : undefined;
}
function measure(value) {
    if (typeof value === 'number')
        return value;
    if (typeof value === 'string')
        return value.length - (value.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
    return Array.isArray(value) ? value.length : Object.keys(value).length;
}
function withinBound({ upper, limit, exclusive }, size) {
    if (size === limit)
        return !exclusive;
    return upper ? size < limit : size > limit;
}
/** Tells whether a value is in a term. */
class Evaluator {
    languages;
    budget;
    // Each term's last answer. Shared definitions would otherwise be tested once for every path to them.
    lastValue = [];
    lastTruth = [];
    constructor(languages, budget) {
        this.languages = languages;
        this.budget = budget;
    }
    holds(term, value) {
        if (term.kind === 'type')
            return (term.types & typeOf(value)) !== 0;
        if (this.lastValue[term.id] === value)
            return this.lastTruth[term.id];
        this.budget.enter();
        const truth = this.combine(term, value);
        this.lastValue[term.id] = value;
        this.lastTruth[term.id] = truth;
        return this.budget.leave(truth);
    }
    combine(term, value) {
        switch (term.kind) {
            case 'and':
                return every(term.terms, (member) => this.holds(member, value));
            case 'or':
                return negate(every(term.terms, (member) => negate(this.holds(member, value))));
            case 'one': {
                const truths = term.terms.map((member) => this.holds(member, value));
                return countWithin(truths, 1, 1);
            }
            case 'not':
                return negate(this.holds(term.term, value));
            case 'later':
                return this.holds(term.target(), value);
            case 'opaque':
                return undefined;
            case 'enum':
                return term.values.has(keyOf(value));
            default:
                return (term.on & typeOf(value)) === 0 || this.passes(term, value);
        }
    }
    passes(atom, value) {
        const items = value;
        const object = value;
        switch (atom.kind) {
            case 'bound':
                return withinBound(atom, measure(value));
            case 'multiple':
                return isMultiple(value, atom.factor);
            case 'pattern':
            case 'format':
                return this.languages.of(atom.kind, atom.source).test(value);
            case 'item':
                return atom.index >= items.length || this.holds(atom.term, items[atom.index]);
            case 'items':
                return every(items, (item, index) => index < atom.from || this.holds(atom.term, item));
            case 'contains': {
                const truths = items.map((item) => this.holds(atom.term, item));
                return countWithin(truths, atom.least, Infinity);
            }
            case 'unique':
                return new Set(items.map(keyOf)).size === items.length;
            case 'required':
                return atom.names.every((name) => Object.hasOwn(object, name));
            case 'properties':
                return every(Object.keys(object), (name) => {
                    const term = atom.terms.get(name);
                    return !term || this.holds(term, object[name]);
                });
            case 'each':
                return every(Object.keys(object), (name) => {
                    const applies = this.holds(atom.keys, name);
                    if (applies === false)
                        return true;
                    const truth = this.holds(atom.term, object[name]);
                    return applies || truth ? truth : undefined;
                });
        }
    }
}

;// CONCATENATED MODULE: ./src/schema/text/formats.ts

const DAY = ['\\d{4}-\\d\\d-\\d\\d', '\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])'];
const TIME = ['\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?', '([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?'];
const ZONE = ['([zZ]|[+-]\\d\\d(:?\\d\\d)?)', '([zZ]|[+-][01]\\d:?[0-5]\\d)'];
const BASE64 = '([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?';
const URLS = ['https://example.com/a', 'http://example.com/a'];
const clock = (build) => [`^${build(0)}$`, `^${build(1)}$`];
const moment = (side) => `${DAY[side]}[tT\\s]${TIME[side]}${ZONE[side]}`;
const FACTS = {
    date: { samples: ['2030-01-15'], between: clock((side) => DAY[side]) },
    time: { samples: ['09:30:00Z'], between: clock((side) => TIME[side] + ZONE[side]), within: ['iso-time'] },
    'iso-time': { samples: ['09:30:00'], between: clock((side) => `${TIME[side]}${ZONE[side]}?`) },
    'date-time': {
        samples: ['2030-01-15T09:30:00Z', '2030-01-15T09:30:00+01:00'],
        between: clock(moment),
        within: ['iso-date-time'],
    },
    'iso-date-time': { samples: ['2030-01-15T09:30:00'], between: clock((side) => `${moment(side)}?`) },
    duration: { samples: ['P3D'] },
    uri: {
        samples: [...URLS, 'urn:example:a'],
        between: ['^[a-zA-Z][a-zA-Z0-9+.-]*:[!-~]*$', '^[a-z]+:(//)?[a-zA-Z0-9][\\w.-]*(/[\\w.-]*)*$'],
        within: ['uri-reference', 'iri', 'iri-reference'],
    },
    'uri-reference': { samples: [...URLS, '/a'], within: ['iri-reference'] },
    url: { samples: URLS },
    email: { samples: ['user@example.com'], within: ['idn-email'] },
    hostname: { samples: ['example.com'], within: ['idn-hostname'] },
    ipv4: { samples: ['192.0.2.1'] },
    ipv6: { samples: ['2001:db8::1'] },
    uuid: { samples: ['3f2b8c1e-5d4a-4b6f-9a7c-1e2d3c4b5a69'] },
    'json-pointer': { samples: ['/a'] },
    byte: { samples: ['ZXhhbXBsZQ=='], between: ['', `^${BASE64}$`] },
    regex: { samples: ['^a+$', '('], between: ['', '^\\w*$'] },
};
const factsOf = (format) => Object.hasOwn(FACTS, format) ? FACTS[format] : undefined;
/** How ajv-formats tests a string format, if it knows it. */
function testOf(format) {
    const { fullFormats } = (0,libraries/* formats */.Fx)();
    if (!Object.hasOwn(fullFormats, format))
        return undefined;
    const definition = fullFormats[format];
    const test = typeof definition === 'object' && 'validate' in definition ? definition.validate : definition;
    return test;
}

;// CONCATENATED MODULE: ./src/schema/text/languages.ts





const constant = (start) => ({ start, reads: [], looksBack: [] });
const UNKNOWN = { most: constant(ACCEPT), least: constant(REJECT) };
const codesOf = (text) => Array.from(text, (character) => character.codePointAt(0));
/** Maps each character to the first one seen that looks the same from behind, which keeps states few. */
function lookAlike(looksBack) {
    const [byCode, byLook] = [new Map(), new Map()];
    return (code) => memo(byCode, code, () => memo(byLook, looksBack.map((set) => includes(set, code)).join(), () => code));
}
function spell(last) {
    const characters = [];
    for (let visit = last; visit.from; visit = visit.from)
        characters.push(String.fromCodePoint(visit.code));
    return characters.reverse().join('');
}
/** No pattern from a schema is ever run by JavaScript's own engine, which backtracks. */
class Languages {
    budget;
    known = new Map();
    automata;
    constructor(budget) {
        this.budget = budget;
        this.automata = new Automata(budget);
    }
    of(kind, source) {
        return memo(this.known, kind + source, () => kind === 'format' ? this.format(source) : this.pattern(source, flagsFor(source)));
    }
    pattern(source, flags) {
        const machines = once(() => (flags === undefined ? UNKNOWN : readPattern(source, flags, this.automata)));
        const test = (text) => {
            const { most, least } = machines();
            if (!this.accepts(most, text))
                return false;
            return most === least || this.accepts(least, text) || undefined;
        };
        return { machines, test };
    }
    format(name) {
        const test = testOf(name);
        // Validators pass over a format that they do not know, yet the agent may hold callers to it.
        if (!test)
            return { machines: () => UNKNOWN, test: () => true };
        if (test instanceof RegExp)
            return this.pattern(test.source, test.flags);
        const [most = '', least = '[]'] = factsOf(name)?.between ?? [];
        const machines = once(() => ({
            most: this.of('pattern', most).machines().most,
            least: this.of('pattern', least).machines().least,
        }));
        return { machines, test };
    }
    accepts({ start, looksBack }, text) {
        const alike = lookAlike(looksBack);
        let [state, previous] = [start, EDGE];
        for (const code of [...codesOf(text), EDGE]) {
            state = this.automata.move(state, previous, code);
            if (state === ACCEPT || state === REJECT)
                break;
            previous = alike(code);
        }
        return state === ACCEPT;
    }
    opposite(machine) {
        return { ...machine, start: this.automata.not(machine.start) };
    }
    exactly(text) {
        const reads = codesOf(text).map((code) => [[code, code]]);
        return { start: reads.reduceRight((next, set) => this.automata.read(set, next), AT_END), reads, looksBack: [] };
    }
    /** The shortest text of an allowed length that all the machines accept. */
    shortest(machines, least, most) {
        const { automata, budget } = this;
        const alphabet = representatives([...new Set(machines.flatMap(({ reads }) => reads))], (steps) => budget.spend(steps >> 3));
        const alike = lookAlike(machines.flatMap(({ looksBack }) => looksBack));
        const queue = [{ states: machines.map(({ start }) => start), code: EDGE, length: 0 }];
        const seen = new Set();
        for (const visit of queue) {
            const previous = visit.from ? alike(visit.code) : EDGE;
            const after = (code) => visit.states.map((state) => automata.move(state, previous, code));
            if (visit.length >= least && !after(EDGE).includes(REJECT))
                return spell(visit);
            if (visit.length >= most)
                continue;
            for (const code of alphabet) {
                const states = after(code);
                if (states.includes(REJECT))
                    continue;
                const key = `${Math.min(visit.length + 1, least)} ${alike(code)} ${states.map(({ id }) => id)}`;
                if (seen.size < seen.add(key).size)
                    queue.push({ states, code, length: visit.length + 1, from: visit });
            }
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/schema/solve/outcome.ts
const EMPTY = { is: 'empty' };
const found = (value) => ({ is: 'found', value });
const unknown = (keyword) => ({ is: 'unknown', keyword });
/** The first option that works. It is empty only if every option is. */
function firstOf(options, attempt) {
    let failure = EMPTY;
    for (const option of options) {
        const outcome = attempt(option);
        if (outcome.is === 'found')
            return outcome;
        if (failure.is === 'empty')
            failure = outcome;
    }
    return failure;
}
/** The length or count that the literals allow. */
function sizeRange(literals) {
    let [least, most] = [0, Infinity];
    for (const { atom, passes } of literals) {
        if (atom.kind !== 'bound')
            continue;
        if (atom.upper === passes)
            most = Math.min(most, passes ? atom.limit : atom.limit - 1);
        else
            least = Math.max(least, passes ? atom.limit : atom.limit + 1);
    }
    return { least, most };
}
function meets(literals, value, search) {
    return literals.every(({ atom, passes }) => search.holds(atom, value) === passes);
}

;// CONCATENATED MODULE: ./src/schema/solve/distinct.ts



/** The next value after `last` that a person would write, which saves a search in a long list. */
function successor(last, count) {
    if (typeof last === 'number')
        return last + 1;
    return typeof last === 'string' ? `${last.replace(/\d{1,9}$/, '')}${count + 1}` : undefined;
}
/** Hands out different values of one term. */
class Supply {
    term;
    search;
    favourite;
    values = [];
    keys = new Set();
    constructor(term, search, favourite) {
        this.term = term;
        this.search = search;
        this.favourite = favourite;
    }
    /** Asked for in order, from 0. */
    at(index) {
        const { values, search, term } = this;
        if (index < values.length)
            return found(values[index]);
        const { terms } = search;
        const guess = index === 0 ? this.favourite : successor(values.at(-1), index);
        const outcome = guess !== undefined && !this.keys.has(keyOf(guess)) && search.holds(term, guess)
            ? found(guess)
            : search.solve(terms.and([term, terms.not(terms.among(values))]));
        if (outcome.is !== 'found')
            return outcome;
        values.push(outcome.value);
        this.keys.add(keyOf(outcome.value));
        return outcome;
    }
}
/** A different value for each of the terms: a bipartite matching, by augmenting paths. */
function distinctValues(wanted, search) {
    const supplies = new Map();
    const firstFree = new Map();
    const owners = new Map();
    const chosen = [];
    let failure = EMPTY;
    function assign(position, displaced) {
        const term = wanted[position];
        if (displaced.has(term))
            return false;
        displaced.add(term);
        const supply = memo(supplies, term, () => new Supply(term, search));
        const take = (value) => {
            owners.set(keyOf(value), position);
            chosen[position] = value;
            return true;
        };
        let count = firstFree.get(term) ?? 0;
        let next = supply.at(count);
        while (next.is === 'found' && owners.has(keyOf(next.value)))
            next = supply.at(++count);
        firstFree.set(term, count);
        if (next.is === 'found')
            return take(next.value);
        if (next.is === 'unknown')
            failure = next;
        for (let index = 0; index < count; index++) {
            search.budget.spend();
            const held = supply.at(index);
            if (held.is === 'found' && assign(owners.get(keyOf(held.value)), displaced))
                return take(held.value);
        }
        return false;
    }
    return wanted.every((_, position) => assign(position, new Set())) ? found(chosen) : failure;
}

;// CONCATENATED MODULE: ./src/schema/solve/arrays.ts




const LONGEST_EXAMPLE = 20_001;
function planOf({ literals }, { terms }) {
    let { least, most } = sizeRange(literals);
    let tail = 0;
    const counts = [];
    const rules = [];
    for (const { atom, passes } of literals) {
        if (atom.kind === 'item') {
            rules.push({ first: atom.index, last: atom.index, term: passes ? atom.term : terms.not(atom.term) });
            tail = Math.max(tail, atom.index + 1);
            if (!passes)
                least = Math.max(least, atom.index + 1);
        }
        else if (atom.kind === 'items') {
            tail = Math.max(tail, atom.from);
            if (passes)
                rules.push({ first: atom.from, last: Infinity, term: atom.term });
            else
                counts.push({ from: atom.from, term: terms.not(atom.term), least: 1, most: Infinity });
        }
        else if (atom.kind === 'contains') {
            counts.push({
                from: 0,
                term: atom.term,
                least: passes ? atom.least : 0,
                most: passes ? Infinity : atom.least - 1,
            });
        }
    }
    for (const count of counts)
        if (count.least > 0)
            least = Math.max(least, count.from + count.least);
    const known = new Map();
    const termAt = (index) => memo(known, Math.min(index, tail), () => terms.and(rules.filter(({ first, last }) => index >= first && index <= last).map(({ term }) => term)));
    return { least, most, tail, counts, termAt };
}
function choicesOf(base, counts, search) {
    const { terms } = search;
    const possible = ({ term }) => term !== NEVER && search.solve(term).is !== 'empty';
    return counts.reduce((choices, count) => choices
        .flatMap(({ term, adds }) => [
        { term: terms.and([term, count.term]), adds: [...adds, true] },
        { term: terms.and([term, terms.not(count.term)]), adds: [...adds, false] },
    ])
        .filter(possible), [{ term: base, adds: [] }]);
}
function termsOf(prefix) {
    const list = [];
    for (let { last } = prefix; last; last = last.before.last)
        list.push(last.term);
    return list.reverse();
}
/** Breadth first over lengths and totals, so the first array found is the shortest. */
function fill(plan, unique, search) {
    const { least, most, tail, counts } = plan;
    const choices = new Map();
    const queue = [{ length: 0, totals: counts.map(() => 0) }];
    const seen = new Set();
    let failure = EMPTY;
    for (const prefix of queue) {
        const { length } = prefix;
        if (unique) {
            // Which values are left depends on the whole prefix, so each is tried, and none stands for another.
            const values = length >= least || counts.length > 0 ? distinctValues(termsOf(prefix), search) : undefined;
            search.budget.spend(values ? length : 0);
            if (values?.is === 'unknown')
                failure = values;
            if (values && values.is !== 'found')
                continue;
            if (values && isComplete(prefix))
                return values;
        }
        else if (isComplete(prefix))
            return found(termsOf(prefix).map((term) => search.solve(term).value));
        if (length >= most)
            continue;
        for (const { term, adds } of memo(choices, Math.min(length, tail), () => choicesOf(plan.termAt(length), counts, search))) {
            search.budget.spend(2 + counts.length);
            const totals = counts.map((count, index) => {
                const total = prefix.totals[index] + Number(adds[index] && length >= count.from);
                return count.most === Infinity ? Math.min(total, count.least) : total;
            });
            if (counts.some((count, index) => totals[index] > count.most))
                continue;
            const item = search.solve(term);
            if (item.is === 'unknown')
                failure = item;
            if (item.is !== 'found')
                continue;
            const state = `${Math.min(length + 1, Math.max(least, tail))} ${totals}`;
            const isNew = seen.size < seen.add(state).size;
            const helps = length < Math.max(least, tail) || `${totals}` !== `${prefix.totals}`;
            if (unique ? helps : isNew)
                queue.push({ length: length + 1, totals, last: { term, before: prefix } });
        }
    }
    return failure;
    function isComplete({ length, totals }) {
        return length >= least && counts.every((count, index) => totals[index] >= count.least);
    }
}
/** The tail's order is free, so a repeat in it may as well come first. */
function* pairsUpTo(tail) {
    for (let second = 1; second <= tail; second++)
        for (let first = 0; first < second; first++)
            yield [first, second];
    yield [tail, tail + 1];
}
function fillWithRepeat(plan, search) {
    return firstOf(pairsUpTo(plan.tail), ([first, second]) => {
        if (second >= plan.most)
            return EMPTY;
        const both = search.terms.and([plan.termAt(first), plan.termAt(second)]);
        return firstOf(choicesOf(both, plan.counts, search), ({ term }) => {
            const repeated = search.solve(term);
            if (repeated.is !== 'found')
                return repeated;
            const fixed = search.terms.among([repeated.value]);
            const termAt = (index) => (index === first || index === second ? fixed : plan.termAt(index));
            const [least, tail] = [Math.max(plan.least, second + 1), Math.max(plan.tail, second + 1)];
            return fill({ ...plan, least, tail, termAt }, false, search);
        });
    });
}
function solveArray(problem, search) {
    const plan = planOf(problem, search);
    if (plan.least > plan.most)
        return EMPTY;
    // One count that cannot be met settles it, however long the array would have to be.
    const impossible = ({ from, term, least }) => least > 0 && from >= plan.tail && search.solve(search.terms.and([plan.termAt(from), term])).is === 'empty';
    if (plan.counts.some(impossible))
        return EMPTY;
    if (plan.least > LONGEST_EXAMPLE) {
        return search.solve(plan.termAt(LONGEST_EXAMPLE)).is === 'empty' ? EMPTY : unknown('length');
    }
    const unique = problem.literals.find(({ atom }) => atom.kind === 'unique')?.passes;
    return unique === false ? fillWithRepeat(plan, search) : fill(plan, unique === true, search);
}

;// CONCATENATED MODULE: ./src/schema/solve/case.ts

/** What is assumed of one value so far: plain tests, and choices that are still open. */
class Case {
    terms;
    profiles;
    budget;
    types = ANY;
    /** The shortest list that the value must be in. */
    listed;
    /** The keyword of an assumption that no value can be checked against. */
    doubt;
    literals = [];
    excluded = [];
    choices = [];
    assumed = new Set();
    trail = [];
    constructor(terms, profiles, budget) {
        this.terms = terms;
        this.profiles = profiles;
        this.budget = budget;
    }
    /** Returns a function that takes back all that is assumed after this call. */
    mark() {
        const { types, listed, doubt } = this;
        const lists = [this.literals, this.excluded, this.choices].map((list) => ({ list, length: list.length }));
        const depth = this.trail.length;
        return () => {
            Object.assign(this, { types, listed, doubt });
            for (const { list, length } of lists)
                list.length = length;
            for (const key of this.trail.splice(depth))
                this.assumed.delete(key);
        };
    }
    /** Whether it has been assumed, or its opposite has, or neither. */
    knows(term) {
        if (term.kind === 'type')
            return (term.types & this.types) === 0 ? false : undefined;
        const key = term.kind === 'not' ? -term.term.id : term.id;
        return this.assumed.has(-key) ? false : this.assumed.has(key) || undefined;
    }
    /** False on a plain contradiction. */
    assume(term, passes = true) {
        if (term.kind === 'not')
            return this.assume(term.term, !passes);
        if (term.kind === 'type')
            return this.narrow(passes ? term.types : ~term.types);
        this.budget.spend();
        const key = passes ? term.id : -term.id;
        if (this.assumed.has(key) || this.assumed.has(-key))
            return this.assumed.has(key);
        this.assumed.add(key);
        this.trail.push(key);
        switch (term.kind) {
            case 'later':
                return this.assume(term.target(), passes);
            case 'one':
                return this.assume(this.profiles.expand(term), passes);
            case 'and':
            case 'or':
                if ((term.kind === 'and') === passes)
                    return term.terms.every((member) => this.assume(member, passes));
                this.choices.push(passes ? term : this.terms.not(term));
                return true;
            case 'opaque':
                this.doubt = term.keyword;
                return true;
            case 'enum':
                if (!passes)
                    this.excluded.push(term);
                else if (term.values.size < (this.listed?.values.size ?? Infinity))
                    this.listed = term;
                return true;
            default: {
                const names = term.kind === 'required' ? term.names.length : term.kind === 'properties' ? term.terms.size : 1;
                if (!passes && names > 1)
                    this.choices.push(this.terms.not(term));
                else
                    this.literals.push({ atom: term, passes });
                return passes || this.narrow(term.on);
            }
        }
    }
    narrow(types) {
        this.types &= types;
        return this.types !== 0;
    }
}
/** The ways to meet one of a case's choices. */
function optionsOf(choice, terms) {
    if (choice.kind === 'or')
        return choice.terms;
    const failed = terms.not(choice);
    if (failed.kind === 'required')
        return failed.names.map((name) => terms.not(terms.required([name])));
    if (failed.kind === 'properties')
        return [...failed.terms].map((entry) => terms.not(terms.properties([entry])));
    return failed.terms.map((member) => terms.not(member));
}

;// CONCATENATED MODULE: ./src/schema/solve/numbers.ts



const MAX_MISSES = 2000;
const FLOAT_TRIES = 50;
function edgesOf(literals) {
    const edges = {};
    for (const { atom, passes } of literals) {
        if (atom.kind !== 'bound')
            continue;
        const side = atom.upper === passes ? 'high' : 'low';
        const edge = { limit: atom.limit, exclusive: atom.exclusive === passes };
        const known = edges[side];
        const tighter = !known || (side === 'high' ? edge.limit < known.limit : edge.limit > known.limit);
        if (tighter || (edge.limit === known.limit && edge.exclusive))
            edges[side] = edge;
    }
    return edges;
}
const factorsOf = (literals, wanted) => literals.flatMap(({ atom, passes }) => (atom.kind === 'multiple' && passes === wanted ? [atom.factor] : []));
/** The whole numbers of a range, nearest to `start` first. */
function* outwards(start, first, last) {
    let up = first !== undefined && start < first ? first : start;
    if (last !== undefined && up > last)
        up = last;
    for (let down = up - 1n;; up++, down--) {
        const [above, below] = [last === undefined || up <= last, first === undefined || down >= first];
        if (!above && !below)
            return;
        if (above)
            yield up;
        if (below)
            yield down;
    }
}
/** A number as near as can be to the bound that it must break, or else to 1. */
function solveNumber({ literals, isExcluded }, types, search) {
    const { low, high } = edgesOf(literals);
    const fits = (value) => Number.isFinite(value) && (typeOf(value) & types) !== 0 && meets(literals, value, search);
    if (low && high && low.limit >= high.limit)
        return fits(low.limit) && !isExcluded(low.limit) ? found(low.limit) : EMPTY;
    const broken = literals.find(({ atom, passes }) => atom.kind === 'bound' && !passes)?.atom;
    const anchor = broken?.kind === 'bound' ? broken.limit : 1;
    const factors = [...factorsOf(literals, true), ...(types === INTEGER ? [1] : [])];
    const avoided = [...factorsOf(literals, false), ...(types === FRACTION ? [1] : [])];
    const limits = [low, high].flatMap((edge) => edge?.limit ?? []);
    // Three more places than any given number has leave room between any two of them.
    const places = placesOf([anchor, ...limits, ...factors, ...avoided]) + 3;
    const units = (value) => toUnits(value, places);
    // Most validators divide in floating point, so the best example is one on which they agree.
    const floatsAgree = (value) => literals.every(({ atom, passes }) => atom.kind !== 'multiple' || Number.isInteger(value / atom.factor) === passes);
    function amongMultiples(step) {
        if (avoided.some((factor) => step % units(factor) === 0n))
            return EMPTY;
        const first = low && floorDivide(units(low.limit) - (low.exclusive ? 0n : 1n), step) + 1n;
        const last = high && floorDivide(units(high.limit) - (high.exclusive ? 1n : 0n), step);
        if (first !== undefined && last !== undefined && first > last)
            return EMPTY;
        let fallback;
        let misses = 0;
        for (const count of outwards(floorDivide(units(anchor) + step - 1n, step), first, last)) {
            search.budget.spend(2);
            const value = fromUnits(count * step, places);
            if (fits(value)) {
                if (isExcluded(value))
                    continue;
                if (floatsAgree(value))
                    return found(value);
                fallback ??= found(value);
            }
            if (++misses > (fallback ? FLOAT_TRIES : MAX_MISSES))
                return fallback ?? unknown('multipleOf');
        }
        return fallback ?? EMPTY;
    }
    // Past 2^53 the next multiple is the same float, so a value has to lie well beyond the bound.
    const farOff = () => [anchor * 2, anchor / 2, ...limits].filter((value) => fits(value) && !isExcluded(value)).map(found)[0];
    if (factors.length > 0) {
        const outcome = amongMultiples(factors.map(units).reduce(leastCommonMultiple));
        return outcome.is === 'unknown' ? (farOff() ?? outcome) : outcome;
    }
    const far = Math.abs(anchor) > Number.MAX_SAFE_INTEGER && farOff();
    if (far)
        return far;
    for (let step = units(1); step > 1n; step /= 10n) {
        for (const part of [step, step / 2n]) {
            const outcome = amongMultiples(part);
            if (outcome.is === 'found')
                return outcome;
        }
    }
    return farOff() ?? unknown(avoided.length > 0 ? 'multipleOf' : 'maximum');
}

;// CONCATENATED MODULE: ./src/schema/solve/objects.ts





const LARGEST_EXAMPLE = 20_001;
const SPARE_NAME = 'extra';
function solveObject({ literals }, search) {
    const { terms, budget } = search;
    const { least, most } = sizeRange(literals);
    const tables = [];
    const rules = [];
    const toBreak = [];
    const required = new Set();
    const asked = new Map();
    const absent = new Set();
    // The solver has split a failing `properties` or `required` into single names.
    for (const { atom, passes } of literals) {
        if (atom.kind === 'each')
            (passes ? rules : toBreak).push(atom);
        else if (atom.kind === 'required')
            for (const name of atom.names)
                (passes ? required : absent).add(name);
        else if (atom.kind === 'properties' && passes)
            tables.push(atom.terms);
        else if (atom.kind === 'properties') {
            for (const [name, term] of atom.terms)
                asked.set(name, [...(asked.get(name) ?? []), terms.not(term)]);
        }
    }
    if (least > most)
        return EMPTY;
    function valueFor(name, extra = []) {
        if (absent.has(name))
            return EMPTY;
        budget.spend(tables.length + 1);
        const truths = rules.map(({ keys }) => search.holds(keys, name));
        const applied = rules.filter((_, index) => truths[index]).map(({ term }) => term);
        const outcome = search.solve(terms.and([...tables.flatMap((table) => table.get(name) ?? []), ...applied, ...extra]));
        return outcome.is === 'found' && truths.includes(undefined) ? unknown('patternProperties') : outcome;
    }
    const named = once(() => [
        ...new Set([...tables.flatMap((table) => [...table.keys()]), ...required, ...asked.keys(), ...absent]),
    ]);
    /** The other names, in classes that every rule treats alike. Classes that may hold no value are left out. */
    const classes = once(() => {
        const unnamed = terms.and([ofType(STRING), terms.not(terms.among(named()))]);
        const closed = rules.filter(({ term }) => term === NEVER).map(({ keys }) => terms.not(keys));
        return [...new Set([...toBreak, ...rules].map(({ keys }) => keys))].reduce((all, keys) => all
            .flatMap((names) => [terms.and([names, keys]), terms.and([names, terms.not(keys)])])
            .filter((names) => search.solve(names).is !== 'empty'), [terms.and([unnamed, ...closed])]);
    });
    function* spareNames(chosen, wanted) {
        for (const names of classes()) {
            const supply = new Supply(names, search, SPARE_NAME);
            for (let index = 0;; index++) {
                const name = supply.at(index);
                if (name.is === 'unknown')
                    yield name;
                if (name.is !== 'found')
                    break;
                if (chosen.has(name.value))
                    continue;
                yield name;
                if (!wanted(name.value))
                    break;
            }
        }
    }
    function complete(chosen) {
        const values = new Map();
        let failure = EMPTY;
        const add = (name) => {
            const outcome = valueFor(name, chosen.get(name));
            if (outcome.is === 'found')
                values.set(name, outcome.value);
            else if (outcome.is === 'unknown')
                failure = outcome;
            return outcome;
        };
        for (const name of chosen.keys())
            if (add(name).is === 'empty')
                return EMPTY;
        if (values.size < chosen.size)
            return failure;
        for (const name of values.size < least ? named() : [])
            if (values.size < least && !chosen.has(name))
                add(name);
        if (values.size < least) {
            for (const name of spareNames(chosen, (last) => values.has(last))) {
                if (name.is !== 'found')
                    failure = name;
                else if (add(name.value).is === 'found' && least > LARGEST_EXAMPLE)
                    return unknown('minProperties');
                if (values.size >= least)
                    break;
            }
        }
        return values.size < least ? failure : found(Object.fromEntries(values));
    }
    function* candidates(chosen) {
        yield* spareNames(chosen, () => false);
        for (const name of new Set([...chosen.keys(), ...named()]))
            yield found(name);
    }
    /** Finds a property to break each of the rules from `index` on. */
    function breakRules(chosen, index) {
        if (chosen.size > most)
            return EMPTY;
        const rule = toBreak[index];
        if (!rule)
            return complete(chosen);
        return firstOf(candidates(chosen), (candidate) => {
            if (candidate.is !== 'found')
                return candidate;
            const name = candidate.value;
            const applies = search.holds(rule.keys, name);
            if (applies === false)
                return EMPTY;
            const extra = [...(chosen.get(name) ?? []), terms.not(rule.term)];
            if (valueFor(name, extra).is === 'empty')
                return EMPTY;
            budget.spend(chosen.size);
            return applies ? breakRules(new Map(chosen).set(name, extra), index + 1) : unknown('patternProperties');
        });
    }
    for (const [name, extra] of asked)
        if (valueFor(name, extra).is === 'empty')
            return EMPTY;
    return breakRules(new Map([...[...required].map((name) => [name, []]), ...asked]), 0);
}

;// CONCATENATED MODULE: ./src/schema/solve/strings.ts


const strings_LONGEST_EXAMPLE = 2 ** 20 + 1;
const WORDS = ['example', 'other', 'Example 1'];
function solveString({ literals, isExcluded }, search) {
    const { least, most } = sizeRange(literals);
    if (least > most)
        return EMPTY;
    const tests = literals.flatMap(({ atom, passes }) => atom.kind === 'pattern' || atom.kind === 'format' ? [{ kind: atom.kind, source: atom.source, passes }] : []);
    const formats = tests.filter(({ kind }) => kind === 'format');
    const facts = formats.flatMap(({ source, passes }) => (passes && factsOf(source)) || []);
    if (formats.some(({ source, passes }) => !passes && facts.some(({ within }) => within?.includes(source))))
        return EMPTY;
    const fits = (text) => !isExcluded(text) && meets(literals, text, search);
    if (least <= strings_LONGEST_EXAMPLE) {
        search.budget.spend(least >> 6);
        const sized = WORDS.map((word) => word.slice(0, most).padEnd(least, 'x'));
        const plain = [...facts.flatMap(({ samples }) => samples), ...sized].find(fits);
        if (plain !== undefined)
            return found(plain);
    }
    else if (tests.length === 0)
        return unknown('length');
    const { languages } = search;
    const refused = [];
    function shortest(machines) {
        for (;;) {
            const text = languages.shortest([...machines, ...refused], least, most);
            if (text === undefined || !isExcluded(text))
                return text;
            refused.push(languages.opposite(languages.exactly(text)));
        }
    }
    const machinesOf = (generous) => tests.map(({ kind, source, passes }) => {
        const machine = languages.of(kind, source).machines()[generous === passes ? 'most' : 'least'];
        return passes ? machine : languages.opposite(machine);
    });
    const possible = shortest(machinesOf(true));
    if (possible === undefined)
        return EMPTY;
    if (fits(possible))
        return found(possible);
    const certain = shortest(machinesOf(false));
    if (certain !== undefined && fits(certain))
        return found(certain);
    return unknown(formats.length > 0 ? 'format' : 'pattern');
}

;// CONCATENATED MODULE: ./src/schema/solve/solver.ts













const TYPE_ORDER = [STRING, NUMBER, BOOLEAN, OBJECT, ARRAY, NULL];
/** Finds a value in a term, or proves that there is none. A is within B exactly when "A and not B" has none. */
class Solver {
    budget = new Budget();
    terms = new Terms(this.budget);
    languages = new Languages(this.budget);
    profiles = new Profiles(this.terms, this.budget);
    evaluator = new Evaluator(this.languages, this.budget);
    outcomes = new Map();
    options = new Map();
    /** The goals under way, and whether a search inside one has come back to it. */
    open = new Map();
    /** Goals that failed while others were open, and may have failed only because of that. */
    provisional = [];
    holds(term, value) {
        return this.evaluator.holds(term, value);
    }
    /** `solve` within a share of the budget. */
    decide(goal) {
        const outcome = this.budget.attempt(() => this.solve(goal));
        if (!outcome)
            this.forgetSince(0);
        this.open.clear();
        this.provisional.length = 0;
        return outcome ?? unknown();
    }
    solve(goal) {
        if (goal === NEVER)
            return EMPTY;
        const known = this.outcomes.get(goal);
        if (known)
            return known;
        // JSON is finite: the smallest value in a goal holds no other value of that goal.
        if (this.open.has(goal)) {
            this.open.set(goal, true);
            return EMPTY;
        }
        const start = this.provisional.length;
        this.open.set(goal, false);
        const assumptions = new Case(this.terms, this.profiles, this.budget);
        const outcome = assumptions.assume(goal) ? this.search(goal, assumptions, new Set()) : EMPTY;
        if (outcome.is !== 'empty' && this.open.get(goal))
            this.forgetSince(start);
        this.open.delete(goal);
        this.outcomes.set(goal, outcome);
        if (outcome.is !== 'found')
            this.provisional.push(goal);
        return outcome;
    }
    forgetSince(start) {
        for (const goal of this.provisional.splice(start))
            this.outcomes.delete(goal);
    }
    /** Guesses a value from the plain tests alone, and splits only on a choice that the guess does not meet. */
    search(goal, assumptions, settled) {
        this.budget.enter();
        const guess = assumptions.listed ? this.pick(goal, assumptions) : this.guess(assumptions);
        if (guess.is === 'empty' || (assumptions.listed && guess.is === 'found'))
            return this.budget.leave(guess);
        const unmet = this.narrowestUnmet(assumptions, settled, guess);
        if (!unmet)
            return this.budget.leave(assumptions.doubt ? unknown(assumptions.doubt) : guess);
        settled.add(unmet.choice);
        const outcome = firstOf(unmet.options, (option) => {
            const undo = assumptions.mark();
            const result = assumptions.assume(option) ? this.search(goal, assumptions, settled) : EMPTY;
            undo();
            return result;
        });
        settled.delete(unmet.choice);
        return this.budget.leave(outcome);
    }
    narrowestUnmet(assumptions, settled, guess) {
        let best;
        for (const choice of assumptions.choices) {
            this.budget.spend();
            if (settled.has(choice) || (guess.is === 'found' && this.holds(choice, guess.value)))
                continue;
            const all = memo(this.options, choice, () => optionsOf(choice, this.terms));
            this.budget.spend(all.length);
            if (all.some((option) => assumptions.knows(option)))
                continue;
            const options = all.filter((option) => assumptions.knows(option) !== false);
            if (options.length < (best?.options.length ?? Infinity))
                best = { choice, options };
        }
        if (best || guess.is !== 'found' || !isExcluded(assumptions, guess.value))
            return best;
        const choice = this.terms.not(this.spelledOut(guess.value));
        return { choice, options: [choice] };
    }
    /** An array or object as plain tests, each of which a search can then break. */
    spelledOut(value) {
        const { terms } = this;
        const type = Array.isArray(value) ? ARRAY : OBJECT;
        const entries = Object.entries(value);
        const parts = entries.map(([name, part], index) => terms.inside(type === ARRAY ? { index } : { name }, terms.among([part])));
        const present = type === ARRAY ? terms.bound(ARRAY, false, entries.length) : terms.required(entries.map(([name]) => name));
        return terms.and([ofType(type), terms.bound(type, true, entries.length), present, ...parts]);
    }
    pick(goal, { listed, doubt, literals, excluded, types }) {
        return firstOf(listed?.values ?? [], ([key, value]) => {
            this.budget.spend();
            const truth = this.holds(goal, value);
            if (truth !== undefined)
                return truth ? found(value) : EMPTY;
            const refuted = !this.holds(ofType(types), value) ||
                excluded.some(({ values }) => values.has(key)) ||
                literals.some(({ atom, passes }) => this.holds(atom, value) === !passes);
            return refuted ? EMPTY : unknown(doubt);
        });
    }
    guess(assumptions) {
        const { types, literals: all } = assumptions;
        const tested = all.reduce((mask, { atom }) => mask | atom.on, 0);
        const allowed = TYPE_ORDER.filter((type) => type & types);
        const order = allowed.length > 1 ? allowed.toSorted((a, b) => Math.sign(b & tested) - Math.sign(a & tested)) : allowed;
        return firstOf(order, (type) => {
            const literals = all.filter(({ atom }) => atom.on === type);
            this.budget.spend(all.length + 5);
            const problem = { literals, isExcluded: (value) => isExcluded(assumptions, value) };
            if (type === STRING)
                return solveString(problem, this);
            if (type === NUMBER)
                return solveNumber(problem, types & NUMBER, this);
            if (type === OBJECT)
                return solveObject(problem, this);
            if (type === ARRAY)
                return solveArray(problem, this);
            return firstOf(type === NULL ? [null] : [true, false], (value) => problem.isExcluded(value) ? EMPTY : found(value));
        });
    }
}
function isExcluded({ excluded }, value) {
    if (excluded.length === 0)
        return false;
    const key = keyOf(value);
    return excluded.some(({ values }) => values.has(key));
}

;// CONCATENATED MODULE: ./src/schema/comparison.ts










/** How many other values are tried when ajv disputes an example. */
const RETRIES = 3;
/** Runs work that adds to a list, and says whether it got to the end. */
function finishes(work) {
    try {
        work();
        return true;
    }
    catch (error) {
        if (isLimit(error))
            return false;
        throw error;
    }
}
/** Whether a property is one of those in the set, or lies inside one. */
function ownerIn(owners, property) {
    if (owners.size === 0)
        return undefined;
    const ends = [...property.matchAll(/[.[]|$/g)].map(({ index }) => index);
    return ends.map((end) => owners.get(property.slice(0, end))).find(Boolean);
}
/** Two schemas read into one solver. */
class Comparison {
    options;
    solver = new Solver();
    old;
    next;
    constructor(old, next, options) {
        this.options = options;
        [this.old, this.next] = [this.read(old), this.read(next)];
    }
    read(documents) {
        const { solver } = this;
        const reader = new Reader(documents, solver, !this.options.strict);
        return { reader, outline: new Outline([reader.root], solver), ajvAccepts: secondOpinion(reader, solver) };
    }
    /** What breaks a client, or may. */
    breaks() {
        const findings = this.options.strict ? [] : this.differences().filter(({ kind }) => kind === 'breaking');
        const removed = new Map(findings.map((finding) => [finding.property, finding]));
        const narrowed = this.options.direction === 'input';
        const gaps = [];
        this.isComplete &&= finishes(() => this.findGaps(narrowed, gaps));
        // Wording a gap takes steps too, and the search may have used them all.
        this.solver.budget.renew();
        for (const gap of gaps) {
            const finding = this.judge(gap, narrowed);
            const removal = ownerIn(removed, finding.property);
            if (!removal)
                findings.push(finding);
            else if (finding.kind === 'breaking')
                removal.example ??= finding.example;
        }
        return distinct(findings);
    }
    /** False once a walk has stopped at a limit, so that a break may have gone unseen. */
    isComplete = true;
    found;
    differences() {
        if (this.found)
            return this.found;
        const differences = [];
        this.isComplete &&= finishes(() => findDifferences(this.old.reader.root, this.next.reader.root, this.solver, differences));
        this.solver.budget.renew();
        this.found = differences.map((difference) => differenceFinding(difference, this.options.direction));
        return this.found;
    }
    /** What breaks nobody, leaving out what `breaks` has said in other words. */
    harmless(breaks) {
        const { direction } = this.options;
        const broken = new Set(breaks.map(({ property, keyword }) => `${keyword} ${property}`));
        const properties = new Set(breaks.filter(({ keyword }) => keyword === 'required').map(({ property }) => property));
        const differences = this.differences();
        const declared = differences.filter(({ kind }) => kind === 'breaking' || kind === 'compatible');
        const owners = new Map(declared.map((finding) => [finding.property, finding]));
        const telling = { narrowed: direction === 'output', noun: direction, solver: this.solver };
        const gaps = [];
        finishes(() => this.findGaps(telling.narrowed, gaps));
        this.solver.budget.renew();
        const changes = gaps
            .flatMap((gap) => this.solver.budget.attempt(() => gapFinding(gap, telling, this.next.outline)) ?? [])
            .filter(({ property, keyword }) => !broken.has(`${keyword} ${property}`) && !ownerIn(owners, property));
        const rest = differences.filter(({ kind, property }) => kind !== 'breaking' && !(kind === 'compatible' && properties.has(property)));
        return distinct([...changes, ...rest]);
    }
    findGaps(narrowed, gaps) {
        const { solver, options } = this;
        const [from, to] = narrowed
            ? [this.old.reader.root, this.next.reader.root]
            : [this.next.reader.root, this.old.reader.root];
        if (from.term === to.term)
            return;
        const excuses = narrowed && options.direction === 'input' && !options.strict;
        const whole = excuses ? solver.terms.and([from.term, withoutNewProperties(from, to, solver)]) : from.term;
        new GapFinder(whole, solver, gaps).run(to);
    }
    judge(gap, narrowed) {
        const { solver } = this;
        const telling = { narrowed, noun: this.options.direction, solver };
        const word = (told) => gapFinding(told, telling, this.next.outline);
        const finding = solver.budget.attempt(() => word(gap)) ?? word({ ...gap, kind: 'whole' });
        const [accepting, refusing] = narrowed ? [this.old, this.next] : [this.next, this.old];
        const separates = (value) => solver.holds(accepting.reader.root.term, value) === true &&
            solver.holds(refusing.reader.root.term, value) === false &&
            accepting.ajvAccepts(value) !== false &&
            refusing.ajvAccepts(value) !== true;
        const disputed = [];
        let { outcome } = gap;
        while (outcome.is === 'found') {
            const candidates = new Set([plausible(outcome.value, gap, accepting.outline, solver), outcome.value]);
            const example = solver.budget.attempt(() => [...candidates].find(separates));
            if (example !== undefined)
                return { ...finding, kind: 'breaking', example };
            if (disputed.push(outcome.value) > RETRIES)
                break;
            const { terms } = solver;
            outcome = solver.budget.attempt(() => solver.decide(terms.and([gap.goal, terms.not(terms.among(disputed))]))) ?? {
                is: 'unknown',
            };
        }
        return undecided(finding, outcome.is === 'unknown' && disputed.length === 0 ? outcome.keyword : gap.part.keyword);
    }
}

;// CONCATENATED MODULE: ./src/schema/unchanged.ts


/** Whether two schemas are written alike, and so is everything that their references reach. */
function isUnchanged(old, next) {
    if (!(0,json/* sameJson */.Vk)(old.schema.value, next.schema.value))
        return false;
    const seen = new Map();
    const pairs = [[old.schema, next.schema]];
    for (const [before, after] of pairs) {
        if (!(0,json/* isObject */.Gv)(before.value) || seen.get(before.value) === after.value)
            continue;
        seen.set(before.value, after.value);
        for (const child of subschemas(before))
            pairs.push([child, within(after, child.keys)]);
        for (const keyword of REFERENCE_KEYWORDS) {
            if (typeof before.value[keyword] !== 'string')
                continue;
            const [from, to] = [old.resolve(before, keyword), next.resolve(after, keyword)];
            if ('dangling' in from || 'dangling' in to) {
                if (!('dangling' in from && 'dangling' in to && from.address === to.address))
                    return false;
            }
            else if (seen.get(from.value) !== to.value) {
                if (from.draft !== to.draft || !(0,json/* sameJson */.Vk)(from.value, to.value))
                    return false;
                pairs.push([from, to]);
            }
        }
    }
    return true;
}

// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(613);
;// CONCATENATED MODULE: ./src/schema/faults.ts







function hintFor(keyword, value) {
    if (keyword === 'required' && value === true)
        return '; list the name in the `required` of the enclosing object';
    const meant = keyword === 'type' && typeof value === 'string' && (0,nearest/* nearest */.p)(value, TYPE_NAMES.keys());
    return meant ? `; did you mean ${(0,quote/* quote */.hD)(meant)}?` : '';
}
function* mistakesIn(schema) {
    for (const [keyword, value] of Object.entries(schema)) {
        const shape = shapeOf(keyword);
        if (!shape)
            continue;
        if (!shape.fits(value)) {
            yield [
                `${(0,quote/* quote */.hD)(keyword)} must be ${shape.expected}, not ${(0,quote/* quoteJson */.fp)(value, 60)}${hintFor(keyword, value)}`,
                [keyword],
            ];
        }
        else if (keyword === 'pattern' || keyword === 'patternProperties') {
            for (const source of typeof value === 'string' ? [value] : Object.keys(value)) {
                const path = keyword === 'pattern' ? [keyword] : [keyword, source];
                if (flagsFor(source) === undefined)
                    yield [`${(0,quote/* quote */.hD)(source)} is not a valid regular expression`, path];
            }
        }
    }
}
/** The mistakes in a schema and in all that it refers to. It accepts the spellings of every draft. */
function schemaFaults(schema, context) {
    const documents = new Documents(schema, context);
    const faults = [];
    const seen = new Set();
    const sites = [documents.schema];
    for (const site of sites) {
        const { value } = site;
        if (!isSchema(value)) {
            const message = `a schema must be an object, true or false, not ${(0,quote/* quoteJson */.fp)(value, 60)}`;
            faults.push({ kind: 'invalid', message, place: placeOf(site) });
        }
        if (!(0,json/* isObject */.Gv)(value) || seen.has(value))
            continue;
        seen.add(value);
        for (const [message, path] of mistakesIn(value))
            faults.push({ kind: 'invalid', message, place: placeOf(site, ...path) });
        for (const child of subschemas(site))
            sites.push(child);
        for (const keyword of REFERENCE_KEYWORDS) {
            const reference = value[keyword];
            if (typeof reference !== 'string')
                continue;
            const target = documents.resolve(site, keyword);
            const place = () => placeOf(site, keyword);
            if ('dangling' in target) {
                if (target.dangling)
                    faults.push({ kind: 'dangling-ref', message: `${(0,quote/* quote */.hD)(reference)} points to nothing`, place: place() });
            }
            else if (isSchema(target.value))
                sites.push(target);
            else
                faults.push({
                    kind: 'dangling-ref',
                    message: `${(0,quote/* quote */.hD)(reference)} points to something that is no schema`,
                    place: place(),
                });
        }
    }
    return faults;
}

;// CONCATENATED MODULE: ./src/schema/rejection.ts









function complaint({ kind, location, part }) {
    const subject = subjectOf(location.property, 'input');
    if (kind === 'missing')
        return `${subject} is required`;
    if (part.term === NEVER)
        return `${subject} is not allowed`;
    const demand = demandWords(part.term);
    return demand ? `${subject} must be ${demand}` : `${subject} does not meet its ${(0,quote/* quote */.hD)(part.keyword)}`;
}
/** Why a schema refuses a value. Undefined if it does not, or if that cannot be told. */
function rejection(schema, value, context) {
    const solver = new Solver();
    const gaps = [];
    let refused = false;
    finishes(() => {
        const { root } = new Reader(new Documents(schema, context), solver, true);
        refused = solver.holds(root.term, value) === false;
        if (refused)
            new GapFinder(solver.terms.among([value]), solver, gaps).run(root);
    });
    const gap = gaps.find(({ outcome }) => outcome.is === 'found');
    if (gap)
        return sentence({ says: complaint(gap) }, gap.location);
    return refused ? 'the input does not meet the schema' : undefined;
}

;// CONCATENATED MODULE: ./src/schema/index.ts






function findings(old, next, options, withHarmless) {
    let breaks = [];
    let harmless = [];
    let isComplete = false;
    finishes(() => {
        const documents = [new Documents(old, options.contexts?.old), new Documents(next, options.contexts?.new)];
        isComplete = isUnchanged(...documents);
        if (isComplete)
            return;
        const comparison = new Comparison(...documents, options);
        breaks = comparison.breaks();
        isComplete = comparison.isComplete;
        if (withHarmless)
            harmless = comparison.harmless(breaks);
    });
    if (isComplete)
        return [...breaks, ...harmless];
    const message = `the ${options.direction} schema changed`;
    const whole = {
        kind: 'unknown',
        property: '',
        keyword: 'limit',
        message,
        place: { document: 'schema', path: [] },
    };
    return [...breaks, undecided(whole, undefined), ...harmless];
}
/** Every difference in meaning or in annotation, the breaks first. Empty when the schemas say the same. */
const schemaChanges = (old, next, options) => findings(old, next, options, true);
/** Whether a client written against `old` still works against `next`. */
function compareSchemas(old, next, options) {
    if (options?.direction !== 'input' && options?.direction !== 'output') {
        throw new TypeError("compareSchemas needs a direction: 'input' or 'output'");
    }
    const reasons = findings(old, next, options, false);
    const shown = reasons.find(({ example }) => example !== undefined);
    if (shown)
        return { verdict: 'breaking', example: shown.example, reasons };
    if (reasons.length === 0)
        return { verdict: 'compatible', reasons };
    return { verdict: reasons.some(({ kind }) => kind === 'breaking') ? 'breaking' : 'unknown', reasons };
}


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

/***/ 613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

/** The candidate that `word` is most likely a slip for, if any is close. */
function nearest(word, candidates) {
    const wanted = word.toLowerCase();
    let best;
    let bestDistance = Math.min(Math.max(1, Math.floor(word.length / 3)), 6) + 1;
    for (const candidate of candidates) {
        if (word.length > 200 || Math.abs(candidate.length - word.length) >= bestDistance)
            continue;
        const apart = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, candidate.toLowerCase());
        if (apart < bestDistance)
            [best, bestDistance] = [candidate, apart];
    }
    return best;
}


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


/***/ }),

/***/ 2725:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// The library is synchronous, so only `require` can put off loading these until a schema needs them.
exports.cr = () => __webpack_require__(6161);
exports.Fx = () => __webpack_require__(779);
exports.Jq = () => __webpack_require__(2463);
exports.ic = () => __webpack_require__(878);
exports.Id = () => __webpack_require__(2210);


/***/ })

};
