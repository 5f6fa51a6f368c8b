export const id = 447;
export const ids = [447];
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


/***/ })

};
