export const id = 244;
export const ids = [244];
export const modules = {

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


/***/ })

};
