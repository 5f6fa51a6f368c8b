export const id = 734;
export const ids = [734,447];
export const modules = {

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

/***/ 8734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NotFoundError: () => (/* binding */ NotFoundError),
/* harmony export */   fetchCard: () => (/* binding */ fetchCard)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6447);
/* harmony import */ var _get_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2851);




/** The server says that there is no card at this URL, which differs from our not being able to ask. */
class NotFoundError extends _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U {
    name = 'NotFoundError';
}
/** The text at a URL, by a GET that is bounded in time, size and redirects, and never leaves the URL's origin. */
async function fetchCard(address, options) {
    const url = (0,_address_js__WEBPACK_IMPORTED_MODULE_0__.parseUrl)(address);
    const { status, text } = await (0,_get_js__WEBPACK_IMPORTED_MODULE_1__/* .clientFor */ .$V)(url, options)(url);
    if (text !== undefined)
        return text;
    const message = `Could not fetch ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_address_js__WEBPACK_IMPORTED_MODULE_0__.shownUrl)(url))}: the server answered ${(0,_get_js__WEBPACK_IMPORTED_MODULE_1__/* .statusText */ .qS)(status)}`;
    throw status === 404 || status === 410 ? new NotFoundError(message) : new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U(message);
}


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


/***/ })

};
