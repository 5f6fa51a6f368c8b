export const id = 223;
export const ids = [223];
export const modules = {

/***/ 5223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pathsOf: () => (/* binding */ pathsOf),
  planReview: () => (/* binding */ planReview)
});

// UNUSED EXPORTS: MOST_REVIEW_COMMENTS

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/card/secrets.ts
var secrets = __webpack_require__(7151);
// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(7141);
;// CONCATENATED MODULE: ./src/action/hunks.ts
// What GitHub lets a review comment sit on: the lines that the pull request's diff shows.
/** Reads the `patch` of an entry in a pull request's list of files. */
function readHunks(patch) {
    return patch.split(/(?<=\n)(?=@@ )/).flatMap((text) => {
        const [header = '', ...rows] = text.split('\n');
        const [, left, right, count = '1'] = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(header) ?? [];
        if (left === undefined)
            return [];
        const removed = rows
            .filter((row) => row.startsWith('-') || row.startsWith(' '))
            .flatMap((row, i) => (row.startsWith('-') ? [{ line: Number(left) + i, text: row.slice(1) }] : []));
        return [{ text, first: Number(right), last: Number(right) + Number(count) - 1, removed }];
    });
}
const showsLines = (hunks, from, to = from) => hunks.some(({ first, last }) => first <= from && to <= last);
/** Where the diff shows this line of the base as removed. Its left side is the merge base, so the number may be off. */
function removedLine(hunks, text, near) {
    const matches = hunks.flatMap(({ removed }) => removed.filter((row) => row.text.trim() === text.trim()));
    return matches.sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near))[0]?.line;
}

// EXTERNAL MODULE: ./src/action/identity.ts
var identity = __webpack_require__(2634);
// EXTERNAL MODULE: ./src/action/annotations.ts
var annotations = __webpack_require__(7376);
;// CONCATENATED MODULE: ./src/action/review-topics.ts

function mends({ remedy, line }, finding) {
    if (remedy?.kind === 'set-version')
        return finding.pointer === '/version';
    if (remedy?.kind === 'restore-skill')
        return finding.skill === remedy.skill;
    return finding.line === line;
}
/** The mechanical steps with the findings that they mend, then the other errors, then the breaking changes. */
function topicsOf(card, mostSteps) {
    const errors = card.problems.filter(({ severity, waived }) => severity === 'error' && !waived);
    const breaks = card.changes.filter(({ bump, waived }) => bump === 'major' && !waived);
    const mended = new Set();
    const steps = card.toPass.flatMap(({ remedy, ...step }) => (remedy ? [{ ...step, remedy }] : []));
    const mechanical = steps.slice(0, mostSteps).map((step) => {
        const reasons = errors.filter((error) => mends(step, error));
        for (const finding of reasons)
            mended.add(finding);
        if (step.remedy.kind === 'restore-skill')
            for (const change of breaks)
                if (mends(step, change))
                    mended.add(change);
        return {
            name: `${step.remedy.kind} ${'skill' in step.remedy ? step.remedy.skill : ''}`,
            sentences: [[...reasons.map(({ message }) => message), `${step.text}.`].join('. ')],
            remedies: [step.remedy],
            line: step.line ?? reasons[0]?.line,
            baseLine: reasons[0]?.baseLine,
        };
    });
    const plain = (finding, sentence) => {
        const { rule, subject, line, baseLine, file } = finding;
        return mended.has(finding)
            ? []
            : [{ name: `${rule} ${subject}`, sentences: [sentence], remedies: [], line, baseLine, file }];
    };
    return [
        ...mechanical,
        ...errors.flatMap((error) => plain(error, (0,annotations/* withFix */.Yt)(error))),
        ...breaks.flatMap((change) => plain(change, `Breaking change: ${change.message}.`)),
    ];
}

;// CONCATENATED MODULE: ./src/action/suggestion.ts

const MOST_BYTES = 30_000;
/** The smallest suggestion that turns one text into the other, if the diff has room for it. */
function suggest(before, after, hunks) {
    const [from, to] = [before.split(/\r?\n/), after.split(/\r?\n/)];
    const shared = Math.min(from.length, to.length);
    let above = 0;
    while (above < shared && from[above] === to[above])
        above++;
    if (above === from.length && above === to.length)
        return undefined;
    let below = 0;
    while (above + below < shared && from.at(-1 - below) === to.at(-1 - below))
        below++;
    const keeping = (top, bottom) => ({
        first: top + 1,
        last: from.length - bottom,
        old: from.slice(top, from.length - bottom),
        lines: to.slice(top, to.length - bottom),
    });
    // A pure insertion needs a neighbour to sit on.
    const inserts = above + below === from.length;
    const candidates = inserts ? [keeping(above - 1, below), keeping(above, below - 1)] : [keeping(above, below)];
    return candidates.find(({ first, last, lines }) => showsLines(hunks, first, last) && Buffer.byteLength(lines.join('\n')) <= MOST_BYTES);
}
function suggestionBlock({ lines }) {
    const longestRun = (lines.join('\n').match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return [`${fence}suggestion`, ...lines, fence].join('\n');
}

;// CONCATENATED MODULE: ./src/action/review-plan.ts
// The review comments that a report calls for, each where GitHub will accept it.







const MOST_REVIEW_COMMENTS = 10;
const MOST_SENTENCES = 10;
/** Where a card's comments may go. */
function pathsOf(card, texts = {}) {
    if (card.passed || texts.built)
        return [];
    const own = texts.realPath ?? card.path;
    const schemas = [...card.problems, ...card.changes].flatMap(({ file }) => (file ? schemaPath(own, file) : []));
    return [own, ...(card.twins ?? []), ...schemas];
}
const schemaPath = (cardPath, file) => external_node_path_.posix.join(external_node_path_.posix.dirname(cardPath), file);
const overlap = (a, b) => a.path === b.path &&
    (a.lines && b.lines
        ? a.lines.side === b.lines.side && a.lines.first <= b.lines.last && b.lines.first <= a.lines.last
        : a.lines === b.lines);
/** GitHub shows a comment, and mails it, with the lines around it. */
function hunksWithoutSecrets(file, cardTexts) {
    const patch = file?.patch ?? '';
    const clean = new Set(readHunks((0,secrets/* redact */.E)(patch, ...cardTexts)).map(({ text }) => text));
    return readHunks(patch).filter(({ text }) => clean.has(text));
}
function placeTopics(card, texts, files) {
    const { base, head, headCommit = head, realPath: path = card.path } = texts;
    const sources = [base, head, headCommit].filter((text) => text !== undefined);
    const holdsSecret = (text) => (0,secrets/* redact */.E)(text, ...sources) !== text;
    const hunks = hunksWithoutSecrets(files.get(path), sources);
    const baseLines = base?.split('\n') ?? [];
    function suggestionFor(remedies) {
        if (headCommit === undefined || remedies.length === 0 || hunks.length === 0)
            return undefined;
        const suggestion = suggest(headCommit, headCommit /*REMEDY*/, hunks);
        return suggestion && !holdsSecret(suggestion.lines.join('\n')) ? suggestion : undefined;
    }
    function place(topic) {
        const { line, baseLine, file, remedies } = topic;
        const on = (side, first, last = first) => ({
            ...topic,
            path,
            lines: { side, first, last },
        });
        if (file && files.has(schemaPath(path, file)))
            return { ...topic, path: schemaPath(path, file) };
        if (card.status === 'removed')
            return { ...topic, path };
        const suggestion = suggestionFor(remedies);
        if (suggestion)
            return { ...on('RIGHT', suggestion.first, suggestion.last), suggestion };
        const removed = baseLine && removedLine(hunks, baseLines[baseLine - 1] ?? '', baseLine);
        if (removed)
            return on('LEFT', removed);
        return line && showsLines(hunks, line) ? on('RIGHT', line) : { ...topic, path };
    }
    const placed = [];
    for (const topic of topicsOf(card, MOST_REVIEW_COMMENTS).slice(0, MOST_REVIEW_COMMENTS * MOST_SENTENCES)) {
        const next = place(topic);
        if (!files.has(next.path))
            continue;
        const first = placed.find((earlier) => overlap(earlier, next));
        if (!first)
            placed.push(next);
        else {
            first.sentences.push(...next.sentences);
            // GitHub applies one suggestion to a line, so two on the same lines become one.
            const remedies = [...first.remedies, ...next.remedies];
            if (next.suggestion)
                Object.assign(first, { suggestion: undefined }, place({ ...topic, ...first, remedies }));
        }
    }
    const twins = (card.twins ?? []).filter((twin) => files.has(twin) && files.get(twin)?.sha === files.get(path)?.sha);
    // A suggestion taken on one twin alone would set them apart.
    const mirrored = twins.flatMap((twin) => {
        const itsHunks = hunksWithoutSecrets(files.get(twin), sources);
        return placed
            .filter(({ suggestion }) => suggestion && showsLines(itsHunks, suggestion.first, suggestion.last))
            .map((comment) => ({ ...comment, path: twin }));
    });
    const suggests = (comment) => Number(comment.suggestion !== undefined);
    return [...placed, ...mirrored].sort((a, b) => suggests(b) - suggests(a));
}
function wording(sentences) {
    const left = sentences.length - MOST_SENTENCES;
    const shown = sentences.slice(0, MOST_SENTENCES).map((sentence) => (0,markdown_text/* prose */.CS)(sentence));
    return [...shown, ...(left > 0 ? ['The report has more.'] : [])].join('\n\n');
}
function planReview(cards, texts, files) {
    const commentable = cards.filter((card) => pathsOf(card, texts.get(card.path)).some((path) => files.has(path)));
    const byCard = commentable
        .slice(0, MOST_REVIEW_COMMENTS)
        .map((card) => placeTopics(card, texts.get(card.path) ?? {}, files));
    // Each card gets its first comment before any gets a second.
    const inTurn = byCard.flatMap((comments) => comments.map((comment, turn) => ({ comment, turn })));
    const planned = new Map();
    for (const { comment } of inTurn.sort((a, b) => a.turn - b.turn)) {
        const { path, name, lines, sentences, suggestion } = comment;
        const id = (0,identity/* digest */.b)(path, lines && name, suggestion?.old);
        const text = wording(sentences);
        if (!planned.has(id))
            planned.set(id, { id, path, lines, text, suggestion: suggestion && suggestionBlock(suggestion) });
    }
    return [...planned.values()].slice(0, MOST_REVIEW_COMMENTS);
}


/***/ }),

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

/***/ 7151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ redact),
/* harmony export */   d: () => (/* binding */ findSecrets)
/* harmony export */ });
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4400);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61);


/** Where a shape has a group, the group is the secret. */
const SHAPES = [
    ['a private key', /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\w\s\\+/=:,]{20,}/g],
    ['a GitHub token', /\b(?:gh[pousr]_[A-Za-z\d]{36,}|github_pat_\w{40,})/g],
    ['a GitLab token', /\bglpat-[\w-]{20,}/g],
    ['an AWS access key', /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g],
    ['a Google credential', /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{24,}|ya29\.[\w-]{30,})/g],
    ['a Slack credential', /\bxox[abeprs]-\d[\w-]{10,}|hooks\.slack\.com\/services\/(T\w+\/B\w+\/\w{20,})/g],
    ['a Stripe key', /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16,}/g],
    [
        'an API key',
        /(?<![\w-])(?:sk-(?=[\w-]{0,60}?[A-Za-z\d]{16})(?=[\w-]{0,60}?\d)[\w-]{20,}|(?:npm|hf|gsk)_[A-Za-z\d]{34,}|SG\.[\w-]{22}\.[\w-]{43})/g,
    ],
    ['a JSON Web Token', /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g],
    ['a password in a URL', /:\/\/[^\s/?#:@"]{0,200}:([^\s/?#"]{1,200})@/g],
    [
        'a credential in a URL',
        /[?&](?:api[_-]?key|access[_-]?token|token|client[_-]?secret|password)=((?=[^\s&#"]{0,60}\d)[^\s&#"]{16,})/gi,
    ],
];
/** Every shape holds one of these, and most strings hold none. */
const CLUE = /PRIVATE KEY|gh[pousr]_|github_pat_|glpat-|A[KS]IA|AIza|GOCSPX|ya29|xox|slack|k[_-]|whsec|npm_|hf_|SG\.|eyJ|[@=]/;
const AUTHENTICATION_KEY = /^(?:auth|authentication|security_?schemes)$/i;
const SECRET_KEY = /^(?:[a-z]+[_-]?)?(?:token|secret|password|passphrase)$|^(?:x[_-])?(?:api|private|secret|access)[_-]?key$/i;
/** Keys that as often hold the name of a header, or a description. */
const LOOSE_KEY = /^(?:key|value|credentials?|authorization|bearer)$/i;
const PLACEHOLDER = /[{<]|^[$%]|^(?:env|vault|secret|arn|file):|x{4}|\*{3}|0{12}|\.\.\.|…|example|placeholder|redacted|replace|change[_-]?(?:me|it|this)|(?<![a-z])(?:your|dummy|sample|todo|tbd|here)(?![a-z])/i;
const NOT_A_VALUE = /^(?:(?:my)?[_-]?(?:api|client|access)?[_-]?(?:pass(?:word)?|pwd|secret|token|key)|required|optional|none|null|true|false|string|header|query|cookie|bearer|jwt|opaque|authorization|x-[a-z-]+|[a-z]+:\/\/\S*|\/[a-z/_.-]*)$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const isLiteral = (value) => !PLACEHOLDER.test(value) && !NOT_A_VALUE.test(value) && !VARIABLE_NAME.test(value);
function secretsIn(text) {
    if (!CLUE.test(text))
        return [];
    return SHAPES.flatMap(([kind, shape]) => Array.from(text.matchAll(shape), ([whole, group]) => ({ kind, value: group ?? whole })).filter(
    // A long random value can spell a placeholder's word by chance.
    ({ value }) => (value.length > 100 ? new Set(value.slice(-60)).size > 12 : isLiteral(value))));
}
function literalUnder(path, text) {
    const key = String(path.at(-1));
    const block = path[0] === 'skills' || path[0] === 'capabilities' ? path[2] : path[0];
    if (!AUTHENTICATION_KEY.test(String(block)) || path.at(-2) === 'scopes')
        return undefined;
    const value = text.replace(/^(?:Bearer|Basic) /i, '');
    const suspect = SECRET_KEY.test(key) || (LOOSE_KEY.test(key) && value.length >= 16 && /\d/.test(value));
    return suspect && /^\S+$/.test(value) && isLiteral(value) ? value : undefined;
}
function findSecrets(document) {
    const secrets = [];
    const path = [];
    const scan = (text) => {
        const found = secretsIn(text);
        for (const secret of found)
            secrets.push({ ...secret, path: [...path] });
        return found.length > 0;
    };
    const walk = (value) => {
        if (typeof value === 'string') {
            const literal = scan(value) ? undefined : literalUnder(path, value);
            if (literal)
                secrets.push({ value: literal, kind: 'a literal credential', path: [...path] });
            // 0.1 credentials are often JSON within a string.
            else if (path.at(-1) === 'credentials')
                walk(objectIn(value));
        }
        else if (typeof value === 'object' && value !== null) {
            for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
                if (path.length === 0 && key === 'signatures')
                    continue;
                if (typeof key === 'string')
                    scan(key);
                path.push(key);
                walk(child);
                path.pop();
            }
        }
    };
    walk(document);
    return secrets;
}
/** The object that a text holds, or null. */
function objectIn(text) {
    const parsed = /^\s*\{/.test(text) ? (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text, 'card') : undefined;
    return parsed && 'value' in parsed ? parsed.value : null;
}
/** Source text, such as a diff, made safe to show. */
function redact(output, ...cardTexts) {
    const secrets = [...secretsIn(output), ...cardTexts.flatMap((text) => findSecrets(objectIn(text)))];
    return (0,_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .masker */ .KB)(secrets.flatMap(({ value }) => [value, JSON.stringify(value).slice(1, -1)]))(output);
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



/***/ })

};
