export const id = 646;
export const ids = [646,969];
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

/***/ 7646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3916);
/* harmony import */ var _repo_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(731);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3567);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6657);







const WORKFLOW_PATH = '.github/workflows/agent-card-guard.yml';
const WORKFLOW = `name: Agent card
# Add no paths filter: it would leave a required check pending.
on:
  pull_request: { types: [opened, synchronize, reopened, edited] } # edited: a new base or title
  merge_group:
permissions: { contents: read, pull-requests: write }
jobs:
  agent-card:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/agent-card-guard@v1
`;
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .defineCommand */ .NB)({
    operands: [],
    about: [
        `Writes ${WORKFLOW_PATH} in the repository's top folder. That is the whole set-up. An existing file is left as it is.`,
    ],
    options: {},
    examples: [''],
    run() {
        const cwd = process.cwd();
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_repo_read_file_js__WEBPACK_IMPORTED_MODULE_2__.enclosingRepository)(cwd) ?? cwd, WORKFLOW_PATH);
        const shown = (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, file));
        try {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })) {
                (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`${shown} already exists, and is left as it is.\n`);
                return _command_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.passed;
            }
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, WORKFLOW, { flag: 'wx' });
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .GuardError */ .U(`Could not write ${shown}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error)}`);
        }
        (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`Wrote ${shown}. Next:
  1. Run \`${_output_js__WEBPACK_IMPORTED_MODULE_4__/* .PROGRAM */ .RX} validate\` to see which cards are found.
  2. Commit the workflow and open a pull request.
  3. Make the \`agent-card\` check required in the branch's rules.
`);
        return _command_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .dc.passed;
    },
}));


/***/ }),

/***/ 864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ DEFAULT_CONFIG_PATH)
/* harmony export */ });
/** Apart from config.ts, so that naming the file does not load the config's validator. */
const DEFAULT_CONFIG_PATH = '.github/agent-card-guard.json';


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
