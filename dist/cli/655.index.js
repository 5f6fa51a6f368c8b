export const id = 655;
export const ids = [655];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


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

/***/ 5655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   paintFor: () => (/* binding */ paintFor),
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9334);
/* harmony import */ var _log_safe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9816);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(687);





const paintFor = (colour) => picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(colour);
const placeOf = (path, line, column) => [(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(path), line, line && column].filter(Boolean).join(':');
function detailsOf(finding) {
    const details = finding.file ? [`In ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(finding.file)}`] : [];
    if (finding.waived !== undefined)
        details.push(`Reason: ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(finding.waived, 500)}`);
    else if ('bump' in finding)
        details.push((0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .whoBreaks */ .L2)(finding) && `Breaks ${(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .whoBreaks */ .L2)(finding)}`);
    // An error's fix is among the steps to pass.
    else if (finding.fix && finding.severity === 'warning' && !finding.old)
        details.push(finding.fix);
    return details.filter(Boolean);
}
function cardRows(card) {
    const { breaking, errors, waived, warnings, notable, compatible, old } = (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .groupFindings */ .kG)(card);
    const row = (label, hue, finding, message = finding.message) => ({
        place: placeOf(card.path, finding.line, finding.column),
        label,
        hue,
        message,
        rule: finding.rule,
        details: detailsOf(finding),
    });
    return [
        breaking.map((change) => row('breaking', 'red', change)),
        errors.map((problem) => row('error', 'red', problem)),
        waived.map((finding) => row('waived', 'cyan', finding)),
        warnings.map((problem) => row('warning', 'yellow', problem)),
        notable.map((change) => row(change.bump, 'cyan', change, `Worth a look: ${change.message}`)),
        compatible.map((change) => row(change.bump, 'green', change)),
        old.map((problem) => row('warning', 'dim', problem, `${problem.message} (not new)`)),
    ].flat();
}
const showRow = ({ place, label, hue, message, rule, details }, paint) => [
    `  ${paint[hue](label.padEnd(8))}  ${place && `${paint.dim(place)}  `}${(0,_log_safe_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(message)}  ${paint.dim(`[${rule}]`)}`,
    ...details.map((detail) => `            ${(0,_log_safe_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(detail)}`),
].join('\n');
const showVerdict = (passed, verdict, paint) => `${passed ? paint.green('✔') : paint.red('✖')} ${paint.bold((0,_log_safe_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(verdict))}`;
const titled = (title, items, paint) => items.length > 0 ? [paint.bold(title), ...items.map((item) => `  - ${(0,_log_safe_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(item)}`)].join('\n') : '';
const paragraphs = (...texts) => texts.flat().filter(Boolean).join('\n\n');
function showCard(card, report, paint) {
    const { path, name, movedFrom, twins, consumers = [], notes = [] } = card;
    const remarks = [
        ...(movedFrom && card.status === 'moved' ? [`Moved from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(movedFrom)}`] : []),
        ...(twins?.length ? [`The same in ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteList */ .JN)(twins)}`] : []),
        ...notes,
    ];
    const heading = showVerdict(card.passed, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .cardVerdict */ .ii)(card, report), paint);
    const affected = consumers.map(({ name, broken, reasons }) => `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} ${broken ? 'breaks' : 'has to prepare'}: ${reasons.join('; ')}`);
    const steps = card.toPass.map(({ text, line }) => `${text}${line ? ` (${placeOf(path, line)})` : ''}`);
    return paragraphs([
        name ? `${heading}  ${paint.dim((0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(path))}` : heading,
        ...remarks.map((remark) => `  ${(0,_log_safe_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(remark)}`),
        ...cardRows(card).map((row) => showRow(row, paint)),
    ].join('\n'), titled('Affected consumers:', affected, paint), titled('To pass:', steps, paint));
}
/** The report for a terminal or a CI log. */
function renderText(report, { colour }) {
    const paint = paintFor(colour);
    const problems = report.problems.map(({ path, line, severity, message, rule, fix }) => {
        const place = path ? placeOf(path, line) : '';
        const hue = severity === 'error' ? 'red' : 'yellow';
        return showRow({ place, label: severity, hue, message, rule, details: fix ? [fix] : [] }, paint);
    });
    const skipped = report.skipped.map(({ path, reason }) => `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)}: ${reason}`);
    const text = paragraphs(report.notes.map((note) => paint.dim((0,_log_safe_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(note))).join('\n'), titled('Config changes:', report.configChanges, paint), titled(`Skipped ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(skipped.length, 'file')}:`, skipped, paint), (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .byUrgency */ .td)(report.cards).map((card) => showCard(card, report, paint)), [(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .soleCard */ .O1)(report) ? '' : showVerdict(report.passed, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .runVerdict */ .ZH)(report), paint), ...problems]
        .filter(Boolean)
        .join('\n'));
    return (0,_log_safe_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCommands */ .Df)(`${text}\n`);
}


/***/ }),

/***/ 687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ showVersion),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   O1: () => (/* binding */ soleCard),
/* harmony export */   ZH: () => (/* binding */ runVerdict),
/* harmony export */   _O: () => (/* binding */ cardName),
/* harmony export */   eb: () => (/* binding */ versionMove),
/* harmony export */   ii: () => (/* binding */ cardVerdict)
/* harmony export */ });
/* unused harmony export cardOutcome */
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5383);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9334);


/** A plain version reads better bare; anything else is card text. */
const showVersion = (version) => /^v?\d{1,6}(\.\d{1,6}){1,3}$/.test(version) ? version : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(version, 60);
/** "1.4.2 → 2.0.0", or the one version that there is. */
const versionMove = ({ version: { base, head } }) => [...new Set([base, head])].flatMap((version) => (version ? showVersion(version) : [])).join(' → ');
const cardName = ({ name, path }) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name?.trim() || path, 100);
const counts = (...pairs) => pairs.filter(([count]) => count > 0).map(([count, noun]) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, noun));
/** "2 breaking changes", "1 warning" and so on: all but errors and older warnings. */
const tally = ({ breaking, notable, compatible, waived, warnings }) => counts([breaking.length, 'breaking change'], [notable.length + compatible.length, 'compatible change'], [waived.length, 'waived finding'], [warnings.length, 'warning']);
function failure({ toPass, version, dialect, status }, { errors }) {
    const remedies = toPass.flatMap(({ remedy }) => remedy ?? []);
    const needed = remedies.find((remedy) => remedy.kind === 'set-version')?.version;
    const restored = remedies.flatMap((remedy) => (remedy.kind === 'restore-skill' ? remedy.skill : []));
    // Putting a skill back lowers the bump. Then the removal is the news, not either version.
    if (restored.length > 0 && needed !== version.suggested) {
        return `removes ${restored.length > 2 ? (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(restored.length, 'skill') : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteList */ .JN)(restored)} too early`;
    }
    if (needed)
        return `needs version ${showVersion(needed)}${version.head ? ` (it is ${showVersion(version.head)})` : ''}`;
    if (status === 'removed')
        return 'is removed too early';
    return dialect ? `has ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(errors.length, 'error')}` : 'cannot be read as an agent card';
}
function success({ status, version }, groups, { baseless }) {
    const found = (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .joinWords */ .yZ)(tally(groups));
    if (status === 'added')
        return `${baseless ? 'is valid' : 'is a valid new card'}${found && `, with ${found}`}`;
    if (status === 'removed')
        return `is retired${groups.waived.length > 0 ? ' under a waiver' : ''}`;
    const passes = status === 'moved' ? 'has moved and passes' : 'passes';
    // With no base version, the base may have been unreadable, and then nothing is known of changes.
    return found || version.base ? `${passes} with ${found || 'no change for its clients'}` : passes;
}
/** The rest of a sentence that starts with the card's name. */
function cardOutcome(card, report) {
    const groups = (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .groupFindings */ .kG)(card);
    return card.passed ? `${versionMove(card)} ${success(card, groups, report)}`.trimStart() : failure(card, groups);
}
const cardVerdict = (card, report) => `${cardName(card)} ${cardOutcome(card, report)}`;
/** The card whose verdict is the whole run's, if there is one. */
const soleCard = ({ cards, passed }) => cards.length === 1 && cards[0]?.passed === passed ? cards[0] : undefined;
function runVerdict(report) {
    const { cards, passed, baseless } = report;
    const sole = soleCard(report);
    if (sole)
        return cardVerdict(sole, report);
    const failed = cards.filter((card) => !card.passed).length;
    if (failed > 0)
        return `${failed} of ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(cards.length, 'agent card')} ${failed === 1 ? 'fails' : 'fail'}`;
    if (!passed)
        return `The agent card check found ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)((0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .runErrors */ .d2)(report).length, 'error')}`;
    if (cards.length === 0)
        return baseless ? 'No agent card was found' : 'No agent card changed';
    const breaking = cards.filter(({ requiredBump }) => requiredBump === 'major').length;
    return `${cards.length} agent cards pass${breaking > 0 ? `, ${breaking} with breaking changes` : ''}`;
}


/***/ })

};
