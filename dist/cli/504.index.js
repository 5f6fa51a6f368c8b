export const id = 504;
export const ids = [504];
export const modules = {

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
