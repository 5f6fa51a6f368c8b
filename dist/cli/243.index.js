export const id = 243;
export const ids = [243];
export const modules = {

/***/ 2343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ alertsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9334);




const withFix = ({ message, fix }) => (fix ? `${message}. ${fix}` : message);
const withVictims = (change) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .whoBreaks */ .L2)(change) ? `${change.message}. It breaks ${(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .whoBreaks */ .L2)(change)}` : change.message;
/** Compatible changes are left out, but for those worth a look: a scanner would show each as a fault to mend. */
function cardAlerts(card) {
    const { breaking, errors, waived, warnings, notable, old } = (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .groupFindings */ .kG)(card);
    const at = (level, finding, message) => {
        const { rule, subject, line, column, waived } = finding;
        return { rule, subject, level, message, path: card.path, line, column, waived };
    };
    const unbumped = errors.some(({ rule }) => rule.startsWith('version-'));
    return [
        errors.map((problem) => at('error', problem, withFix(problem))),
        breaking.map((change) => at(unbumped ? 'error' : 'note', change, withVictims(change))),
        warnings.map((problem) => at('warning', problem, withFix(problem))),
        waived.map((finding) => at('note', finding, `${finding.message}. Waived: ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(finding.waived ?? '', 500)}`)),
        notable.map((change) => at('note', change, change.message)),
        old.map((problem) => at('note', problem, withFix(problem))),
    ].flat();
}
function alertsOf({ cards, problems }) {
    const ofRun = problems.map((problem) => {
        const { rule, subject, severity, path, line = 1 } = problem;
        return { rule, subject, level: severity, message: withFix(problem), path, line };
    });
    const seen = new Map();
    return [...ofRun, ...cards.flatMap(cardAlerts)].map(({ subject, ...alert }) => {
        const path = alert.path?.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/').replace(/^\.\//, '');
        const identity = JSON.stringify([path, alert.rule, subject]);
        const repeat = seen.get(identity) ?? 0;
        seen.set(identity, repeat + 1);
        return { ...alert, path, fingerprint: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${identity}${repeat}`).digest('hex') };
    });
}


/***/ }),

/***/ 9334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L2: () => (/* binding */ whoBreaks),
/* harmony export */   d2: () => (/* binding */ runErrors),
/* harmony export */   kG: () => (/* binding */ groupFindings),
/* harmony export */   td: () => (/* binding */ byUrgency)
/* harmony export */ });
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5383);

function groupFindings({ changes, problems }) {
    const groups = { breaking: [], errors: [], waived: [], warnings: [], notable: [], compatible: [], old: [] };
    for (const change of changes) {
        if (change.waived !== undefined)
            groups.waived.push(change);
        else if (change.bump === 'major')
            groups.breaking.push(change);
        else
            groups[change.notable ? 'notable' : 'compatible'].push(change);
    }
    for (const problem of problems) {
        if (problem.waived !== undefined)
            groups.waived.push(problem);
        else if (problem.severity === 'error')
            groups.errors.push(problem);
        else
            groups[problem.old ? 'old' : 'warnings'].push(problem);
    }
    return groups;
}
const runErrors = ({ problems }) => problems.filter(({ severity }) => severity === 'error');
/** Failures, then announced breaks, then the rest. */
function byUrgency(cards) {
    const urgency = (card) => (card.passed ? (card.requiredBump === 'major' ? 1 : 0) : 2);
    return cards.toSorted((a, b) => urgency(b) - urgency(a));
}
/** Who a change breaks and the value that shows it; empty when neither is known. */
function whoBreaks({ breaks, example }) {
    const shown = example === undefined ? undefined : `for example ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteJson */ .fp)(example)}`;
    return [breaks, shown].filter(Boolean).join(', ');
}


/***/ }),

/***/ 6243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderGitlab: () => (/* binding */ renderGitlab)
/* harmony export */ });
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(864);
/* harmony import */ var _alerts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2343);
/* harmony import */ var _log_safe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9816);



const SEVERITIES = { error: 'major', warning: 'minor', note: 'info' };
/** A GitLab code quality report. */
const renderGitlab = (report) => (0,_log_safe_js__WEBPACK_IMPORTED_MODULE_1__/* .safeJson */ .oi)((0,_alerts_js__WEBPACK_IMPORTED_MODULE_0__/* .alertsOf */ .H)(report).map(({ rule, level, message, path = _policy_config_path_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG_PATH */ .B, line, fingerprint }) => ({
    description: message,
    check_name: rule,
    fingerprint,
    severity: SEVERITIES[level],
    location: { path, lines: { begin: line } },
})));


/***/ })

};
