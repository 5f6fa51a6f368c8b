export const id = 483;
export const ids = [483];
export const modules = {

/***/ 5483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitRenames: () => (/* binding */ gitRenames)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8984);
/* harmony import */ var _git_temp_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3673);





/**
 * Git's rename detection, on copies of these cards alone. In the repository it would need the blob of every
 * added and deleted file, and would not see untracked ones.
 */
function gitRenames(gone, fresh) {
    return (0,_git_temp_js__WEBPACK_IMPORTED_MODULE_3__/* .inTempFolder */ .a)(undefined, async (folder) => {
        const copies = new Map();
        for (const [side, cards] of Object.entries({ old: gone, new: fresh })) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, side));
            for (const card of cards) {
                const path = `${side}/${copies.size}`;
                copies.set(path, card);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), card.text.replaceAll('\r\n', '\n'));
            }
        }
        const diff = ['diff', '--no-index', '--find-renames', '-l0', '--name-status', 'old', 'new'];
        const { status, stdout, stderr } = await new _git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(folder, (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .unboundEnv */ .np)()).attempt(diff);
        if (status !== 1)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`Git could not look for moved cards: ${(0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .lastWords */ .aN)(stderr)}`);
        const renames = [...stdout.toString().matchAll(/^R\d+\t(\S+)\t(\S+)$/gm)];
        return renames.map(([, from = '', to = '']) => [copies.get(from), copies.get(to)]);
    });
}


/***/ }),

/***/ 3673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ inTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



async function inTempFolder(parent, use) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(parent || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()), 'agent-card-guard-'));
    try {
        return await use(folder);
    }
    finally {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
        }
        catch {
            // A build may leave read-only files, and that must not cost the verdict.
        }
    }
}


/***/ })

};
