export const id = 786;
export const ids = [786,655];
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

/***/ 8786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ sunsets)
});

// EXTERNAL MODULE: ./src/repo/discover.ts
var discover = __webpack_require__(5129);
// EXTERNAL MODULE: ./src/report/log-safe.ts
var log_safe = __webpack_require__(9816);
;// CONCATENATED MODULE: ./src/sunsets/calendar.ts
// RFC 5545.

const LINE_BYTES = 75;
/** A calendar must hold some component, even when it has no event. */
const UTC_ZONE = [
    ['BEGIN:VTIMEZONE', 'TZID:UTC'],
    ['BEGIN:STANDARD', 'DTSTART:19700101T000000', 'TZOFFSETFROM:+0000', 'TZOFFSETTO:+0000', 'END:STANDARD'],
    'END:VTIMEZONE',
].flat();
const basicDate = (day) => day.replaceAll('-', '');
const textValue = (text) => (0,log_safe/* withoutCommands */.Df)(text.split(/\r?\n/).map(log_safe/* oneLine */.TN).join('\n'))
    .replace(/[\s:]{17,}/g, (run) => run.replaceAll(':', '\\u003a'))
    .replace(/[\\;,]/g, '\\$&')
    .replaceAll('\n', '\\n');
/** No character is split. Colons stay with what precedes them, since CI runners obey a line that starts with `::`. */
function fold(line) {
    let folded = '';
    let bytes = 0;
    for (const [piece] of line.matchAll(/[^\s:][\s:]{0,16}|./gsu)) {
        const size = Buffer.byteLength(piece);
        if (bytes + size > LINE_BYTES)
            [folded, bytes] = [`${folded}\r\n `, 1];
        folded += piece;
        bytes += size;
    }
    return `${folded}\r\n`;
}
function calendar_event(entry, day, today) {
    const { id, skill, name, path, fault } = entry;
    const what = `${skill === undefined ? 'agent' : `skill ${skill} of`} ${name || path}`;
    const description = [`From this day on, ${what} may be removed.`, `Card: ${path}`, fault ?? []].flat();
    return [
        'BEGIN:VEVENT',
        `UID:${id}@agent-card-guard`,
        `DTSTAMP:${basicDate(today)}T000000Z`,
        // A start that is a date, with no end, lasts that whole day.
        `DTSTART;VALUE=DATE:${basicDate(day)}`,
        `SUMMARY:${textValue(`Sunset of ${what}`)}`,
        `DESCRIPTION:${textValue(description.join('\n'))}`,
        'TRANSP:TRANSPARENT',
        'END:VEVENT',
    ];
}
/** An all-day event for each sunset. */
function scheduleCalendar({ sunsets, today }) {
    const events = sunsets.flatMap((entry) => (entry.sunset ? calendar_event(entry, entry.sunset, today) : []));
    const head = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//agent-card-guard//sunsets//EN'];
    return [...head, 'X-WR-CALNAME:Agent sunsets', ...(events.length > 0 ? events : UTC_ZONE), 'END:VCALENDAR']
        .map(fold)
        .join('');
}

// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(7141);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/card/document.ts
var card_document = __webpack_require__(1365);
// EXTERNAL MODULE: ./src/card/load.ts + 8 modules
var load = __webpack_require__(5301);
// EXTERNAL MODULE: ./src/policy/dates.ts
var dates = __webpack_require__(6931);
// EXTERNAL MODULE: ./src/report/locate.ts
var locate = __webpack_require__(1110);
;// CONCATENATED MODULE: ./src/sunsets/schedule.ts
// What is deprecated over a set of cards, and when each part may go.






/** In the order in which they are listed. */
const STATUSES = ['overdue', 'due', 'scheduled', 'undated', 'unreadable'];
const DUE_DAYS = 30;
function markerFault({ deprecated, sunset, sunsetMarkers }) {
    const unreadable = sunsetMarkers.find(({ fault }) => fault);
    if (unreadable)
        return `The sunset ${(0,quote/* quote */.hD)(unreadable.written)} ${unreadable.fault}`;
    const other = sunsetMarkers.find(({ day }) => day !== sunset?.value);
    if (other)
        return `It has an earlier sunset too, ${other.day}`;
    return deprecated ? undefined : 'It has a sunset but is not marked deprecated';
}
function standing(lifecycle, today, dueDays) {
    const [sunset, fault] = [lifecycle.sunset?.value, markerFault(lifecycle)];
    if (sunset === undefined)
        return { status: fault ? 'unreadable' : 'undated', fault };
    const daysLeft = (0,dates/* daysBetween */.YM)(today, sunset);
    return { status: daysLeft < 0 ? 'overdue' : daysLeft <= dueDays ? 'due' : 'scheduled', sunset, daysLeft, fault };
}
/** With `within`, only what is due in that many days. What cannot be read stays, since it may be due. */
function scheduleOf(found, today, within) {
    const dueDays = within ?? DUE_DAYS;
    const unreadableCards = [...found.unreadableCards];
    const all = [];
    const cardsByName = new Map();
    for (const { path, text } of found.cards) {
        const read = (0,card_document/* readDocument */.u)(text, path);
        if ('fault' in read) {
            unreadableCards.push({ path, reason: read.fault });
            continue;
        }
        const { name, skills, lifecycle: own } = (0,load/* loadCard */.P)(text, path);
        cardsByName.set(name, (cardsByName.get(name) ?? 0) + 1);
        for (const { id, lifecycle } of [{ id: undefined, lifecycle: own }, ...skills.values()]) {
            if (!lifecycle.deprecated && lifecycle.sunsetMarkers.length === 0)
                continue;
            all.push((0,locate/* compact */.o)({ path, name, skill: id, ...standing(lifecycle, today, dueDays) }));
        }
    }
    const idOf = ({ name, path, skill }) => {
        const agent = name && cardsByName.get(name) === 1 ? name : [name, path];
        return (0,external_node_crypto_.createHash)('sha256')
            .update(JSON.stringify([agent, skill]))
            .digest('hex')
            .slice(0, 32);
    };
    const sunsets = all
        .map((entry) => ({ id: idOf(entry), ...entry }))
        .filter(({ status, fault }) => within === undefined || fault || (status !== 'scheduled' && status !== 'undated'))
        .sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || (a.daysLeft ?? 0) - (b.daysLeft ?? 0));
    const leftOut = all.length - sunsets.length;
    return { today, dueDays, cardCount: found.cards.length, sunsets, leftOut, unreadableCards, skipped: found.skipped };
}
/** Whether a sunset could be missing from the schedule. */
const hasGaps = ({ sunsets, unreadableCards }) => unreadableCards.length > 0 || sunsets.some(({ status }) => status === 'unreadable');
/** "skill `refund` of `billing-agent`" */
function whatRetires({ skill, name, path }) {
    const agent = (0,quote/* quote */.hD)(name || path);
    return skill === undefined ? `agent ${agent}` : `skill ${(0,quote/* quote */.hD)(skill)} of ${agent}`;
}
/** "in 3 days" */
function timeLeft({ daysLeft }) {
    if (daysLeft === undefined)
        return '';
    if (daysLeft === 0)
        return 'today';
    return daysLeft > 0 ? `in ${(0,quote/* plural */.LS)(daysLeft, 'day')}` : `${(0,quote/* plural */.LS)(-daysLeft, 'day')} ago`;
}

;// CONCATENATED MODULE: ./src/sunsets/render.ts





const HUES = { overdue: 'red', due: 'yellow', scheduled: 'green', undated: 'cyan', unreadable: 'red' };
const dueSpan = ({ dueDays }) => (dueDays === 0 ? 'today' : `within ${(0,quote/* plural */.LS)(dueDays, 'day')}`);
function groupsOf(schedule) {
    const titles = {
        overdue: 'Overdue',
        due: `Due ${dueSpan(schedule)}`,
        scheduled: 'Later',
        undated: 'Deprecated with no sunset',
        unreadable: 'Unreadable sunset',
    };
    return STATUSES.map((status) => ({
        status,
        title: titles[status],
        rows: schedule.sunsets.filter((sunset) => sunset.status === status),
    })).filter(({ rows }) => rows.length > 0);
}
function summary(schedule) {
    const { sunsets, leftOut, cardCount, today, unreadableCards } = schedule;
    if (cardCount === 0)
        return 'No agent card was found';
    const total = sunsets.length + leftOut;
    const found = total === 0 ? 'No deprecation' : (0,quote/* plural */.LS)(total, 'deprecation');
    const hidden = leftOut > 0 ? `; ${leftOut} not shown, as not due ${dueSpan(schedule)}` : '';
    const unread = unreadableCards.length > 0 ? `; ${(0,quote/* plural */.LS)(unreadableCards.length, 'card')} could not be read` : '';
    return `${found} in ${(0,quote/* plural */.LS)(cardCount, 'card')}, as of ${today}${hidden}${unread}`;
}
const fileLists = ({ unreadableCards, skipped }) => Object.entries({ 'Unreadable cards': unreadableCards, 'Skipped files': skipped })
    .filter(([, files]) => files.length > 0)
    .map(([title, files]) => ({ title, items: files.map(({ path, reason }) => `${(0,quote/* quote */.hD)(path)}: ${reason}`) }));
function textRow(row, paint) {
    const when = row.sunset ? `${row.sunset}  ${timeLeft(row).padEnd(12)}  ` : '';
    const line = `  ${when}${whatRetires(row)}  ${paint.dim((0,quote/* printable */.g$)(row.path))}`;
    return row.fault ? `${line}\n    ${(0,log_safe/* oneLine */.TN)(row.fault)}` : line;
}
function scheduleText(schedule, { colour }) {
    const paint = (0,report_text.paintFor)(colour);
    const groups = groupsOf(schedule).map(({ status, title, rows }) => [paint.bold(paint[HUES[status]](title)), ...rows.map((row) => textRow(row, paint))].join('\n'));
    const files = fileLists(schedule).map(({ title, items }) => [paint.bold(title), ...items.map((item) => `  ${(0,log_safe/* oneLine */.TN)(item)}`)].join('\n'));
    return `${[...groups, ...files, summary(schedule)].join('\n\n')}\n`;
}
function markdownRow(row) {
    const when = row.sunset ? `${row.sunset} (${timeLeft(row)})` : 'none';
    return (0,markdown_text/* tableRow */.jD)(when, (0,markdown_text/* prose */.CS)([whatRetires(row), row.fault].filter(Boolean).join('. ')), (0,markdown_text/* code */.aY)(row.path));
}
function scheduleMarkdown(schedule) {
    const groups = groupsOf(schedule).map(({ title, rows }) => `## ${title}\n\n${(0,markdown_text/* tableHead */.PP)('Sunset', 'What', 'Card')}${rows.map(markdownRow).join('\n')}`);
    const files = fileLists(schedule).map(({ title, items }) => `## ${title}\n\n${items.map((item) => `- ${(0,markdown_text/* prose */.CS)(item)}`).join('\n')}`);
    return `${['# Sunsets', `${summary(schedule)}.`, ...groups, ...files].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/options.ts
var options = __webpack_require__(776);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/sunsets.ts









const RENDERERS = {
    text: (schedule) => scheduleText(schedule, { colour: (0,output/* wantsColour */.Ml)() }),
    json: log_safe/* safeJson */.oi,
    markdown: scheduleMarkdown,
    ics: scheduleCalendar,
};
function daysFrom(text) {
    if (/^\d{1,6}$/.test(text))
        return Number(text);
    throw new command/* UsageError */.eb(`\`--within\` needs a whole number of days, not ${(0,quote/* quote */.hD)(text)}`);
}
function warnOfMissingEvents({ sunsets, unreadableCards, cardCount }) {
    if (cardCount === 0)
        (0,output/* warn */.R8)('No agent card was found');
    for (const { path, reason } of unreadableCards)
        (0,output/* warn */.R8)(`No event for ${(0,quote/* quote */.hD)(path)}. ${reason}`);
    for (const entry of sunsets.filter(({ sunset }) => !sunset)) {
        (0,output/* warn */.R8)(`No event for ${whatRetires(entry)} in ${(0,quote/* quote */.hD)(entry.path)}. ${entry.fault ?? 'It has no sunset'}`);
    }
}
/* harmony default export */ const sunsets = ((0,command/* defineCommand */.NB)({
    operands: [],
    about: [
        'Lists the skills and agents that are deprecated in the working tree, by the day from which each may be removed: overdue, due within 30 days, later, or with no sunset.',
        'It exits 1 when a card or a sunset cannot be read, since the list may then lack something. An overdue sunset does not fail it.',
    ],
    options: {
        within: { value: 'DAYS', help: 'Only what is overdue, or due within this many days' },
        format: { choices: ['text', 'json', 'markdown', 'ics'], help: 'How to print the list' },
        config: options/* CONFIG */.PI,
        today: options/* TODAY */.Es,
    },
    examples: ['', '--within 14', '--format ics > sunsets.ics'],
    async run(values) {
        const today = (0,options/* todayFrom */.cQ)(values.today);
        const within = values.within === undefined ? undefined : daysFrom(values.within);
        const { cards, skipped, brokenLinks } = await (0,discover.discoverCards)({ cwd: process.cwd(), configFile: values.config });
        const broken = new Set(brokenLinks.map(({ path }) => path));
        const unreadableCards = skipped.filter(({ path }) => broken.has(path));
        const found = { cards, unreadableCards, skipped: skipped.filter(({ path }) => !broken.has(path)) };
        const schedule = scheduleOf(found, today, within);
        (0,output/* print */.yy)(RENDERERS[values.format](schedule));
        if (values.format === 'ics')
            warnOfMissingEvents(schedule);
        return hasGaps(schedule) ? command/* EXIT */.dc.failed : command/* EXIT */.dc.passed;
    },
}));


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

/***/ 1110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ locateFindings),
/* harmony export */   o: () => (/* binding */ compact)
/* harmony export */ });
/* harmony import */ var _card_positions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3442);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8301);
// Turns judged findings into the report's, with their lines.


const ORDER = ['major', 'error', 'minor', 'warning', 'patch'];
/** Leaves out what is undefined, so that a report equals its own JSON. */
function compact(object) {
    const kept = {};
    for (const key in object)
        if (object[key] !== undefined)
            kept[key] = object[key];
    return kept;
}
function liner(text, paths) {
    return text === undefined || paths.length === 0 ? () => 1 : (0,_card_positions_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x)(text, paths);
}
function locateFindings({ changes, problems, steps }, texts) {
    const all = [...changes, ...problems, ...steps];
    const lineOf = liner(texts.head ?? texts.base, all.map(({ at }) => at));
    const baseLineOf = liner(texts.base, all.flatMap(({ was }) => (was ? [was] : [])));
    const place = ({ at, was, file, skill, }) => ({
        pointer: (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .toPointer */ .rb)(was ?? at),
        line: lineOf(at),
        baseLine: was && baseLineOf(was),
        file,
        skill,
    });
    const toChange = (change) => {
        const { rule, bump, subject, where, what, breaks, example, notable, skills, waived } = change;
        const message = `${where.charAt(0).toUpperCase()}${where.slice(1)}: ${what}`;
        return compact({
            rule: rule.id,
            bump,
            subject,
            message,
            ...place(change),
            where,
            what,
            breaks: rule.level === 'major' ? breaks : undefined,
            example,
            notable: notable || undefined,
            skills: change.skill === undefined ? undefined : skills,
            waived,
        });
    };
    const toProblem = (problem) => {
        const { rule, severity, subject, message, fix, old, position, waived } = problem;
        return compact({
            rule: rule.id,
            severity,
            subject,
            message,
            ...place(problem),
            ...position,
            fix,
            old: old || undefined,
            waived,
        });
    };
    const toStep = ({ fix, message, at, was, position, remedy, file }) => compact({
        text: fix ?? message,
        line: was || file || texts.head === undefined ? undefined : (position?.line ?? lineOf(at)),
        remedy,
    });
    return {
        changes: changes.map(toChange).sort((a, b) => ORDER.indexOf(a.bump) - ORDER.indexOf(b.bump)),
        problems: problems.map(toProblem).sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity)),
        toPass: steps.map(toStep),
    };
}


/***/ }),

/***/ 7141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   VP: () => (/* binding */ defuse),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   qy: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);
/* harmony import */ var _log_safe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9816);
// GitHub makes no mention, link or markup of what stands in code, so all untrusted text goes there.


/** Keeps code from passing for the hidden marker of the Action's comment, or for a command when it is logged. */
const defuse = (text) => (0,_log_safe_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCommands */ .Df)(text).replaceAll('<!--', '\\u003c!--');
const span = (text) => `\`${defuse((0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text)) || '""'}\``;
// Prose is our own. It is escaped so that it reads as written, and a word joiner keeps an @ from calling anyone.
const words = (text) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text)
    .replace(/[\\*_[\]<>~&$]/g, '\\$&')
    .replaceAll('@', '@\u2060');
/** A sentence of a report as inline Markdown. */
const prose = (sentence) => sentence
    .split('`')
    .map((part, index) => (index % 2 === 1 ? span(part) : words(part)))
    .join('')
    .replaceAll('``', '` `');
/** Raw text as a code span. */
const code = (text, limit) => prose((0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text, limit));
// Parsers disagree on a pipe that follows a backslash, so that one is spelt out.
const cell = (markdown) => markdown.replace(/\\?\|/g, (pipe) => (pipe === '|' ? '\\|' : '\\\\u007c'));
const tableRow = (...cells) => `| ${cells.map(cell).join(' | ')} |`;
const tableHead = (...titles) => `${tableRow(...titles)}\n${'|---'.repeat(titles.length)}|\n`;
/** A sentence for the inside of an HTML tag, where Markdown is not read. */
const html = (sentence) => sentence
    .split('`')
    .map((part) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(part).replace(/[!-'*+:-@[-^{-~]/g, (character) => `&#x${character.charCodeAt(0).toString(16)};`))
    .map((part, index) => (index % 2 === 1 ? `<code>${part}</code>` : part))
    .join('');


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
