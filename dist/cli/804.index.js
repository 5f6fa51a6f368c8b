export const id = 804;
export const ids = [804,655];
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

/***/ 495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ recognise),
/* harmony export */   Z: () => (/* binding */ recogniseBroken)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8301);
// Many files under a card's name are other formats. This tells them apart, by what a file says and by its shape.

/** Keys that A2A uses and other manifests seldom do, in lower case and without underscores. */
const A2A_KEYS = new Set([
    'protocolversion',
    'supportedinterfaces',
    'additionalinterfaces',
    'preferredtransport',
    'defaultinputmodes',
    'defaultoutputmodes',
    'securityschemes',
]);
const LIST_KEYS = new Set(['name', 'description', 'version', 'capabilities']);
const LIST_ENTRY_KEYS = ['input_schema', 'output_schema', 'cost_hint', 'latency_p99_ms'];
const says = (value, pattern) => typeof value === 'string' && pattern.test(value);
const FORMATS = [
    ['an Agent Handshake Protocol manifest', (file) => 'ahp' in file],
    ['an AI plugin manifest', (file) => 'name_for_model' in file],
    ['an EIP-8004 registration', (file) => says(file.type, /e(ip|rc)-?8004/i)],
    ['an OpenAPI description', (file) => says(file.openapi ?? file.swagger, /^\d/)],
    ['an MCP server description', (file) => says(file.protocol, /^mcp$/i) || (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(file.serverInfo)],
    ['a JSON Schema', (file) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(file.properties) && (file.type === 'object' || '$schema' in file)],
];
const objectsIn = (list) => (Array.isArray(list) ? list.filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) : []);
function isCapabilityList(file) {
    const { capabilities, protocols, auth } = file;
    if (!Array.isArray(capabilities) || !capabilities.every(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) || !('name' in file))
        return false;
    const entries = objectsIn(capabilities);
    if ('well_known' in file || (Array.isArray(protocols) && protocols.some((name) => says(name, /^a2a/i))))
        return true;
    if (entries.length > 0 && !entries.some((entry) => 'id' in entry))
        return false;
    return (Array.isArray(protocols) ||
        ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(auth) && 'scheme' in auth) ||
        entries.some((entry) => LIST_ENTRY_KEYS.some((key) => key in entry)) ||
        Object.keys(file).every((key) => LIST_KEYS.has(key)));
}
/** A card that lacks a required field must still be known, so that it fails and is not skipped. */
function recognise(file) {
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(file))
        return { kind: 'unclear' };
    const { skills, capabilities } = file;
    const flags = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(capabilities) && ['streaming', 'pushNotifications'].some((flag) => flag in capabilities);
    const marks = Object.keys(file).filter((key) => A2A_KEYS.has(key.replaceAll('_', '').toLowerCase())).length + +flags;
    // One file may serve two registries.
    if (marks > 0 && objectsIn(skills).some((skill) => 'id' in skill))
        return { kind: 'card' };
    const declared = FORMATS.find(([, declares]) => declares(file));
    if (declared)
        return { kind: 'other', format: declared[0] };
    const looksLikeOne = skills === undefined
        ? marks > 1 || (marks > 0 && ('url' in file || 'supportedInterfaces' in file)) || isCapabilityList(file)
        : marks > 0 || 'url' in file || (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(capabilities) || objectsIn(skills).some((skill) => 'id' in skill);
    return { kind: looksLikeOne ? 'card' : 'unclear' };
}
/** The same for text that is not JSON, in which only the keys can be made out. */
function recogniseBroken(text) {
    const hasCardKey = /\b(skills|capabilities|protocol_?version|supported_?interfaces)["']?\s*:/i.test(text);
    return { kind: hasCardKey ? 'card' : 'unclear' };
}


/***/ }),

/***/ 6804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ changelog)
});

// EXTERNAL MODULE: ./src/report/log-safe.ts
var log_safe = __webpack_require__(9816);
// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(7141);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(9334);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(687);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/card/secrets.ts
var secrets = __webpack_require__(7151);
// EXTERNAL MODULE: ./src/check.ts + 2 modules
var check = __webpack_require__(4158);
// EXTERNAL MODULE: ./src/policy/judge.ts
var judge = __webpack_require__(8201);
// EXTERNAL MODULE: ./src/policy/version.ts
var policy_version = __webpack_require__(9698);
// EXTERNAL MODULE: ./src/report/locate.ts
var locate = __webpack_require__(1110);
;// CONCATENATED MODULE: ./src/history/steps.ts
// Judges one commit's change to a card, as a check would have on that day.





const VERSION_FAULTS = [policy_version/* rules */.aO['version-not-bumped'], policy_version/* rules */.aO['version-lowered'], policy_version/* rules */.aO['version-not-comparable']].map(({ id }) => id);
const isVersionFault = ({ rule }) => VERSION_FAULTS.includes(rule);
/** `base` is the last readable snapshot. */
function checkSnapshot(base, { commit, path, card, waivers }, { today, config }, versioning) {
    return (0,check/* checkCard */.h)({
        ...versioning,
        path,
        basePath: base?.path,
        base: base?.card?.text,
        head: card?.text,
        files: { base: base?.card?.files, head: card?.files },
        today: commit?.day ?? today,
        config: { ...config, waivers },
    });
}
/** A step that says only when and where it was. `texts` hold the secrets that its subject may repeat. */
function bareStep({ commit, path, movedFrom }, event, today, texts) {
    return (0,locate/* compact */.o)({
        commit: commit?.short,
        date: commit?.day ?? today,
        subject: commit && (0,secrets/* redact */.E)(commit.subject, ...texts),
        path,
        movedFrom,
        event,
        requiredBump: 'none',
        unannounced: false,
        lowered: false,
        changes: [],
        problems: [],
    });
}
function judgedStep(bare, { version, requiredBump, changes, problems, status }) {
    const fault = problems.find((problem) => isVersionFault(problem) && problem.waived === undefined);
    const errors = problems.filter(judge/* blocks */.Bv);
    // A card with no version announces nothing, and a deletion is announced by its deprecation.
    const silent = status === 'removed' ? errors.length > 0 : fault !== undefined || version.head === undefined;
    return (0,locate/* compact */.o)({
        ...bare,
        version: version.head,
        requiredBump,
        neededVersion: fault && version.suggested !== version.head ? version.suggested : undefined,
        unannounced: requiredBump === 'major' && silent,
        lowered: fault?.rule === policy_version/* rules */.aO['version-lowered'].id,
        changes,
        problems: errors,
    });
}

;// CONCATENATED MODULE: ./src/history/notes.ts
// The wording of a changelog, which text and Markdown share. Each string is a sentence as in a report.




const MOST_ERRORS = 5;
const origin = ({ date, commit }) => (commit ? `${date}, ${commit}` : 'not committed yet');
function releaseTitle(release) {
    const { status, version } = release;
    if (status === 'unreleased')
        return 'Unreleased';
    const name = status === 'deleted' ? 'Deleted' : version === undefined ? 'No version' : (0,verdict/* showVersion */.Cg)(version);
    return `${name} (${origin(release)})`;
}
function alarmOf(step, before) {
    const { unannounced, lowered, version, neededVersion, event, problems } = step;
    if (event === 'deleted')
        return unannounced ? 'Broke clients unannounced: the card went without notice' : undefined;
    if (!unannounced && !lowered && !problems.some(isVersionFault))
        return undefined;
    const from = before === undefined ? 'none' : (0,verdict/* showVersion */.Cg)(before);
    const what = version === undefined
        ? 'the card has no version'
        : version === before
            ? `the version stayed ${from}`
            : `the version went ${lowered ? 'down ' : ''}from ${from} to ${(0,verdict/* showVersion */.Cg)(version)}`;
    const needed = neededVersion === undefined || neededVersion === before ? '' : `; it needed ${(0,verdict/* showVersion */.Cg)(neededVersion)}`;
    const title = unannounced ? 'Broke clients without the bump' : lowered ? 'Version lowered' : 'Missing bump';
    return `${title}: ${what}${needed}`;
}
function changeNote(change) {
    const { bump, message, waived } = change;
    if (waived !== undefined)
        return { label: 'waived', text: `${message}. Reason: ${(0,quote/* quote */.hD)(waived, 500)}` };
    if (bump !== 'major')
        return { label: bump, text: message };
    return { label: 'breaking', text: (0,findings/* whoBreaks */.L2)(change) ? `${message}. Breaks ${(0,findings/* whoBreaks */.L2)(change)}` : message };
}
const EVENTS = {
    added: 'First version',
    restored: 'The card is back, and is compared with what was deleted',
};
function notesOn({ event, fault, movedFrom, path, changes, problems }) {
    const errors = problems.filter((problem) => !isVersionFault(problem)).map(({ message }) => message);
    const shown = errors.length > MOST_ERRORS + 1
        ? [...errors.slice(0, MOST_ERRORS), `And ${errors.length - MOST_ERRORS} more errors`]
        : errors;
    const labelled = (label, texts) => texts.flatMap((text) => (text ? { label, text } : []));
    return [
        ...labelled('note', [EVENTS[event], movedFrom && `Moved from ${(0,quote/* quote */.hD)(movedFrom)} to ${(0,quote/* quote */.hD)(path)}`]),
        ...changes.map(changeNote),
        ...labelled('error', [fault && `The card could not be read. ${fault}`, ...shown]),
    ];
}
function passagesOf(release) {
    const { steps, previousVersion } = release;
    let before = previousVersion;
    return steps.flatMap((step, index) => {
        const [alarm, notes] = [alarmOf(step, before), notesOn(step)];
        before = step.version ?? before;
        const isLead = step.commit === release.commit && release.status !== 'unreleased';
        if (isLead && index === 0) {
            return { alarm, notes: notes.length > 0 ? notes : [{ label: 'note', text: 'Only the version changed' }] };
        }
        const kept = release.version !== undefined && step.version === release.version && !isLead;
        const subject = step.subject ? ` ${(0,quote/* quote */.hD)(step.subject, 72)}` : '';
        const heading = `${kept ? 'Later, under the same version' : 'In'}: ${origin(step)}${subject}`;
        return alarm || notes.length > 0 ? { heading, alarm, notes } : [];
    });
}
const cardTitle = ({ name, path }) => (0,quote/* quote */.hD)(name?.trim() || path, 100);
function cardSummary({ path, twins, releases }) {
    const broke = releases.filter(({ unannounced }) => unannounced).length;
    const lowered = releases.filter((release) => release.lowered).length;
    const counts = [
        (0,quote/* plural */.LS)(releases.filter(({ status }) => status === 'released').length, 'release'),
        `${broke || 'none'} broke clients unannounced`,
        ...(lowered > 0 ? [`${lowered} lowered the version`] : []),
    ];
    return `${(0,quote/* quoteList */.JN)([path, ...(twins ?? [])])}: ${counts.join(', ')}`;
}
function closingNotes({ cards, deleted }) {
    const gone = `Deleted, and so not listed: ${(0,quote/* quoteList */.JN)(deleted, 20)}. Name a file to see its history`;
    return [...(cards.length === 0 ? ['No agent card was found'] : []), ...(deleted.length > 0 ? [gone] : [])];
}

;// CONCATENATED MODULE: ./src/history/render.ts




const HUES = { breaking: 'red', minor: 'green', patch: 'green', waived: 'cyan', error: 'yellow', note: 'dim' };
const joined = (separator, parts) => parts.filter(Boolean).join(separator);
function changelogText(changelog, { colour }) {
    const paint = (0,report_text.paintFor)(colour);
    const passage = ({ heading, alarm, notes }) => {
        const indent = heading ? '    ' : '  ';
        return joined('\n', [
            heading && `  ${(0,log_safe/* oneLine */.TN)(heading)}`,
            alarm && `${indent}${paint.red(paint.bold(`✖ ${(0,log_safe/* oneLine */.TN)(alarm)}`))}`,
            ...notes.map(({ label, text }) => `${indent}${paint[HUES[label]](label.padEnd(8))}  ${(0,log_safe/* oneLine */.TN)(text)}`),
        ]);
    };
    const blocks = changelog.cards.flatMap((card) => [
        `${paint.bold(paint.underline(cardTitle(card)))}\n${cardSummary(card)}`,
        ...card.releases.map((release) => joined('\n', [paint.bold(releaseTitle(release)), ...passagesOf(release).map(passage)])),
    ]);
    return `${[...blocks, ...closingNotes(changelog)].join('\n\n')}\n`;
}
const LABELS = {
    breaking: '**Breaking:** ',
    minor: 'Minor: ',
    patch: 'Patch: ',
    waived: 'Waived: ',
    error: 'Error: ',
    note: '',
};
const markdownPassage = ({ heading, alarm, notes }) => joined('\n\n', [
    heading && (0,markdown_text/* prose */.CS)(heading),
    alarm && `> ❌ **${(0,markdown_text/* prose */.CS)(alarm)}**`,
    notes.map(({ label, text }) => `- ${LABELS[label]}${(0,markdown_text/* prose */.CS)(text)}`).join('\n'),
]);
function changelogMarkdown(changelog) {
    const blocks = changelog.cards.flatMap((card) => [
        `# ${(0,markdown_text/* prose */.CS)(cardTitle(card))}`,
        (0,markdown_text/* prose */.CS)(cardSummary(card)),
        ...card.releases.flatMap((release) => [
            `## ${(0,markdown_text/* prose */.CS)(releaseTitle(release))}`,
            ...passagesOf(release).map(markdownPassage),
        ]),
    ]);
    return `${[...blocks, ...closingNotes(changelog).map(markdown_text/* prose */.CS)].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./src/card/document.ts
var card_document = __webpack_require__(1365);
// EXTERNAL MODULE: ./src/card/read/fields.ts
var fields = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/policy/versions.ts
var versions = __webpack_require__(5705);
// EXTERNAL MODULE: ./src/rules/findings.ts
var rules_findings = __webpack_require__(6749);
;// CONCATENATED MODULE: ./src/history/replay.ts
// From a card's snapshots to its releases. It does no I/O and reads no clock.







/** The snapshot's version as written, or why it has none to read. */
function glance({ card, fault, path }) {
    if (!card || fault)
        return { fault };
    const read = (0,card_document/* readDocument */.u)(card.text, path);
    return 'fault' in read ? read : { version: (0,fields/* asText */.e1)(read.document.version ?? null, []) };
}
const keyOf = ({ rule, subject }) => (0,rules_findings/* identify */.ls)(rule, subject);
/** Each snapshot is compared with the last readable one, so neither a broken file nor a deletion hides a break. */
function stepsOf(snapshots, settings, botBumps) {
    const steps = [];
    let base;
    let released;
    let name;
    let secrets = new Set();
    let deleted = false;
    for (const snapshot of snapshots) {
        const { card, commit, waivers = [] } = snapshot;
        const { version, fault } = glance(snapshot);
        const texts = [base?.card, card].flatMap((one) => one?.text ?? []);
        if (fault)
            steps.push({ ...bareStep(snapshot, 'unreadable', settings.today, base?.card ? [base.card.text] : []), fault });
        if (fault || !(card || base))
            continue;
        const bumps = card !== undefined && (!base || version !== base.version);
        for (const waiver of waivers)
            released?.waivedSince.push(waiver);
        // A release bot's bump answers for all changes since the last one. Until then, a commit's subject does.
        const release = released && { ref: 'the last release', ...released.card, waivers: released.waivedSince };
        const versioning = !botBumps ? {} : bumps ? { release } : { title: commit?.subject };
        const event = !card ? 'deleted' : !base ? 'added' : deleted ? 'restored' : 'changed';
        const bare = bareStep(snapshot, event, settings.today, texts);
        const report = checkSnapshot(base, snapshot, settings, versioning);
        const step = judgedStep(bare, report);
        const fresh = step.problems.filter((problem) => !secrets.has(keyOf(problem)));
        secrets = new Set(step.problems.filter(({ rule }) => rule === 'secret').map(keyOf));
        steps.push({ ...step, problems: fresh });
        name = report.name ?? name;
        deleted = !card;
        if (card)
            base = { ...snapshot, version };
        if (bumps)
            released = { ...snapshot, waivedSince: [] };
    }
    return { steps, name };
}
const isNews = ({ event, movedFrom, changes, problems }) => event !== 'changed' || movedFrom !== undefined || changes.length + problems.length > 0;
function releaseOf(steps, lead, status, previousVersion) {
    return (0,locate/* compact */.o)({
        version: status === 'released' ? lead.version : undefined,
        status,
        previousVersion,
        date: lead.date,
        commit: lead.commit,
        requiredBump: (0,versions/* highest */.BR)(steps.map(({ requiredBump }) => requiredBump)),
        unannounced: steps.some(({ unannounced }) => unannounced),
        lowered: steps.some(({ lowered }) => lowered),
        steps,
    });
}
/** A step under an unchanged version belongs to that version, or where a bot bumps after the merge, to the next. */
function releasesOf(steps, botBumps) {
    const groups = [];
    let waiting = [];
    let version;
    for (const step of steps) {
        const current = groups.at(-1);
        const opens = step.event === 'changed' ? step.version !== version : step.event !== 'unreadable';
        if (opens) {
            const status = step.event === 'deleted' ? 'deleted' : 'released';
            groups.push({ lead: step, steps: [...waiting, step], status, previous: version });
            waiting = [];
            if (status === 'released')
                version = step.version;
        }
        else if (isNews(step))
            (current?.status === 'released' && !botBumps ? current.steps : waiting).push(step);
    }
    const last = waiting.at(-1);
    if (last)
        groups.push({ lead: last, steps: waiting, status: 'unreleased', previous: version });
    return groups.map(({ steps, lead, status, previous }) => releaseOf(steps, lead, status, previous)).reverse();
}
/** Today's policy judges every step, with the waivers and the date of its own commit. */
function replay({ path, twins, snapshots }, settings) {
    const botBumps = (0,policy/* policyFor */.KV)(settings.config ?? {}, path).versioning === 'release';
    const { steps, name } = stepsOf(snapshots, settings, botBumps);
    return (0,locate/* compact */.o)({ path, twins: twins.length > 0 ? twins : undefined, name, releases: releasesOf(steps, botBumps) });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/policy/config.ts + 2 modules
var config = __webpack_require__(8909);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(613);
// EXTERNAL MODULE: ./src/repo/cards/twins.ts
var twins = __webpack_require__(6995);
// EXTERNAL MODULE: ./src/repo/history.ts + 5 modules
var repo_history = __webpack_require__(4222);
// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(731);
// EXTERNAL MODULE: ./src/repo/trees/tree.ts
var trees_tree = __webpack_require__(4104);
;// CONCATENATED MODULE: ./src/repo/history-cards.ts
// The histories that a changelog tells.









/** The waivers that each commit added. A waiver is spent once merged, so today's config tells nothing of them. */
async function waiversByTime(timeline) {
    const spans = await timeline.trace(async (tree) => {
        const content = await (0,trees_tree/* contentAt */.xv)(tree, config.DEFAULT_CONFIG_PATH);
        return content && 'text' in content ? content.text : undefined;
    });
    const added = new Map();
    spans.forEach(({ from, value }, at) => {
        try {
            added.set(from, (0,config.configForChange)(config.DEFAULT_CONFIG_PATH, spans[at - 1]?.value, value).config.waivers);
        }
        catch (error) {
            // A config that was not valid waived nothing.
            if (!(error instanceof errors/* GuardError */.U))
                throw error;
        }
    });
    return added;
}
/** One end for each set of identical twins: that of the twin with the most to tell. */
function livingEnds({ tips }) {
    const cards = [...tips.values()].flatMap(({ guarded, revision }) => (guarded && revision.card) || []);
    return (0,twins/* groupTwins */.Z)(cards.map((head) => ({ head, dropped: [] }))).map(({ card: { path }, twins }) => {
        const links = [path, ...twins].map((twin) => tips.get(twin));
        return { path, twins, link: links.reduce((best, link) => (link.depth > best.depth ? link : best)) };
    });
}
/** An old path leads to the card that was last there. */
function endOf(named, lineages, living) {
    let path = named;
    while (lineages.successors.has(path))
        path = lineages.successors.get(path);
    const link = lineages.tips.get(path);
    if (link)
        return living.find((end) => end.path === path || end.twins.includes(path)) ?? { path, twins: [], link };
    const meant = (0,nearest/* nearest */.p)(named, lineages.tips.keys());
    const hint = meant === undefined ? '' : `. Did you mean ${(0,quote/* quote */.hD)(meant)}?`;
    throw new errors/* GuardError */.U(`Git has no file ${(0,quote/* quote */.hD)(named)}, in the working tree or in its history${hint}`);
}
/** The history of `file`, or of every discovered card. Refuses a history that is cut short. */
async function readCardHistories(options) {
    const { cwd, file, configFile } = options;
    const opened = await (0,repo_history/* openHistory */.jC)(cwd);
    if (opened.cutShort)
        throw new errors/* GuardError */.U(repo_history/* SHALLOW */.Xu);
    const named = file && (0,read_file.pathWithin)(opened.repo.root, (0,external_node_path_.resolve)(cwd, file));
    if (file !== undefined && !named)
        throw new errors/* GuardError */.U(`${(0,quote/* quote */.hD)(file)} is not a file in this repository`);
    const { config, timeline, lineages } = await (0,repo_history/* readHistory */.Lu)(opened, { ...options, named });
    const waivers = configFile ? undefined : await waiversByTime(timeline);
    const historyOf = ({ path, twins, link }) => {
        const snapshots = [];
        for (let at = link; at; at = at.parent) {
            const { source, from, card, fault } = at.revision;
            const waived = waivers ? waivers.get(from) : config.waivers;
            const commit = opened.line[from];
            snapshots.push({ commit, path: source.path, movedFrom: at.movedFrom, card, fault, waivers: waived });
        }
        return { path, twins, snapshots: snapshots.reverse() };
    };
    const living = livingEnds(lineages);
    if (named)
        return { config, cards: [historyOf(endOf(named, lineages, living))], deleted: [] };
    const deleted = [...lineages.tips].flatMap(([path, { guarded, revision }]) => guarded && !revision.card ? path : []);
    return { config, cards: living.map(historyOf), deleted: deleted.sort() };
}

// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/options.ts
var options = __webpack_require__(776);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/changelog.ts








const RENDERERS = {
    text: (changelog) => changelogText(changelog, { colour: (0,output/* wantsColour */.Ml)() }),
    json: log_safe/* safeJson */.oi,
    markdown: changelogMarkdown,
};
/* harmony default export */ const changelog = ((0,command/* defineCommand */.NB)({
    operands: ['[FILE]'],
    about: [
        "Replays a card's git history, across moves, into release notes by version, and marks each release that broke clients without the bump. With no FILE, it does so for all the cards that it finds. FILE may be a path that is gone.",
        'Each commit is judged as a check would have judged it on its own day, and a merged branch counts as one. What it finds does not fail it. It needs the whole history, not a shallow clone.',
    ],
    options: {
        format: { choices: ['text', 'json', 'markdown'], help: 'How to print the notes' },
        config: options/* CONFIG */.PI,
        today: { ...options/* TODAY */.Es, help: 'The day that uncommitted changes are judged on (default: today in UTC)' },
    },
    examples: ['', '.well-known/agent-card.json --format markdown > CHANGELOG.md'],
    async run(values, [file]) {
        const today = (0,options/* todayFrom */.cQ)(values.today);
        const changelog = await (0,output/* withProgress */.E0)(async (progress) => {
            const options = { cwd: process.cwd(), configFile: values.config, file, progress };
            const { config, cards, deleted } = await readCardHistories(options);
            const replayed = cards.map((history) => {
                progress(`Replaying ${(0,quote/* plural */.LS)(history.snapshots.length, 'revision')} of ${(0,quote/* quote */.hD)(history.path)}`);
                return replay(history, { today, config });
            });
            return { cards: replayed, deleted };
        });
        (0,output/* print */.yy)(RENDERERS[values.format](changelog));
        return command/* EXIT */.dc.passed;
    },
}));


/***/ }),

/***/ 2200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ survey),
/* harmony export */   bs: () => (/* binding */ lookalikes),
/* harmony export */   gh: () => (/* binding */ loadAll),
/* harmony export */   p$: () => (/* binding */ sift)
/* harmony export */ });
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4104);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1396);


/** Reads the candidates, and sorts out those with no text. */
async function survey(tree, candidates = []) {
    const found = { files: [], skipped: [], oversize: new Map(), brokenLinks: [] };
    const destinations = await Promise.all(candidates.map(({ path, skip }) => (skip ? undefined : (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(tree, path))));
    candidates.forEach(({ path, named, skip }, index) => {
        const destination = destinations[index];
        const broken = (fault) => {
            found.brokenLinks.push({ path, named, fault });
            found.skipped.push({ path, reason: `It is a symbolic link that ${fault}` });
        };
        if (!destination)
            found.skipped.push({ path, reason: skip ?? '' });
        else if ('fault' in destination)
            broken(destination.fault);
        else {
            const { realPath, content } = destination;
            if (content && 'text' in content)
                found.files.push({ path, realPath, named, text: content.text });
            else if (content) {
                found.oversize.set(path, content.oversize);
                found.skipped.push({ path, reason: 'It is larger than a card may be' });
            }
            else if (realPath !== path && tree.listing.links.has(path) && tree.listing.under(realPath).length === 0) {
                broken('leads to no file');
            }
        }
    });
    return found;
}
function whyNoCard(path, { isJson, recognition }) {
    if (recognition.kind === 'other')
        return `It is ${recognition.format}`;
    if (recognition.kind === 'card' || (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .wellKnownName */ .T2)(path))
        return undefined;
    if (isJson)
        return 'It does not look like an agent card';
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .saysCard */ .nE)(path) ? undefined : 'It is not JSON, and nothing in it looks like an agent card';
}
/** Parts the cards from the rest. A file at one of the paths `known` is a card whatever it holds. */
function sift({ files, skipped }, reader, known = new Set()) {
    const cards = [];
    const others = [...skipped];
    for (const { named, ...file } of files) {
        const reason = named || known.has(file.path) ? undefined : whyNoCard(file.path, reader.glance(file.text));
        if (reason)
            others.push({ path: file.path, reason });
        else
            cards.push(file);
    }
    return { cards, skipped: others.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}
const loadAll = (tree, files, reader) => Promise.all(files.map((file) => reader.load(tree, file)));
/** The files among `paths` that look like cards, wherever they are and whatever they are called. */
async function lookalikes(tree, paths, reader) {
    const candidates = paths.map((path) => ({ path, named: false }));
    const { files } = await survey(tree, candidates);
    const cards = files.filter(({ text }) => reader.glance(text).recognition.kind === 'card');
    return loadAll(tree, cards, reader);
}


/***/ }),

/***/ 5953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ CardReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _card_recognise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(495);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8301);
/* harmony import */ var _trees_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8657);
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4104);
/* harmony import */ var _schema_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(583);






/** Reads cards from trees. Most texts are on both sides, and many cards share a schema file, so it parses each once. */
class CardReader {
    glances = new Map();
    references = new Map();
    glance(text) {
        let glance = this.glances.get(text);
        if (!glance) {
            const value = (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
            const [name, version] = ['name', 'version'].map((key) => {
                const field = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(value, [key]);
                return typeof field === 'string' && field ? field : undefined;
            });
            const isJson = value !== undefined;
            glance = { isJson, recognition: isJson ? (0,_card_recognise_js__WEBPACK_IMPORTED_MODULE_1__/* .recognise */ .G)(value) : (0,_card_recognise_js__WEBPACK_IMPORTED_MODULE_1__/* .recogniseBroken */ .Z)(text), name, version };
            this.glances.set(text, glance);
        }
        return glance;
    }
    /** A linked card's `$ref` is looked for beside the link, where clients would look, and then beside the file. */
    async load(tree, file) {
        const read = async (reference) => {
            for (const from of new Set([file.path, file.realPath])) {
                const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from), reference);
                const content = await (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .contentAt */ .xv)(tree, path);
                if (content)
                    return (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(path, content);
            }
            return undefined;
        };
        const files = await (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_4__/* .gatherSchemaFiles */ .wh)(file.text, read, (text, path) => this.referencesIn(text, path));
        return { ...file, files, name: this.glance(file.text).name };
    }
    referencesIn(text, path) {
        const byPath = this.references.get(text) ?? new Map();
        const found = byPath.get(path) ?? (0,_schema_files_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesIn */ .ii)(text, path);
        this.references.set(text, byPath.set(path, found));
        return found;
    }
}


/***/ }),

/***/ 6836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3916);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(973);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);
/* harmony import */ var _trees_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4104);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1396);
// Which paths may hold a card, before any file is read.





const tidy = (glob) => glob.replace(/^(!?)(\.?\/)+/, '$1');
const isExclusion = (glob) => glob.startsWith('!');
/** A glob's plain start and end, which spare us trying it on every path. */
function hintFor(glob) {
    const [start, end] = [/^[\w./-]*/, /[\w.-]*$/].map((plain) => plain.exec(glob)?.[0].replaceAll('.', '\\.'));
    return new RegExp(start ? `\t(?=${start})[^\0]*${end}\0` : `${end}\0`);
}
/** The further paths that files have through links to their folders. */
async function aliasesIn(tree) {
    const through = async (link) => {
        const destination = await (0,_trees_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .follow */ .e6)(tree, link);
        if ('fault' in destination || destination.content || link.startsWith(`${destination.realPath}/`))
            return [];
        return tree.listing.under(destination.realPath).map((path) => link + path.slice(destination.realPath.length));
    };
    return (await Promise.all([...tree.listing.links].filter((link) => !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isVendored */ .Ee)(link)).map(through))).flat();
}
/** Throws when a required glob matches a file in none of the trees. */
async function scopeOf(trees, { discover, globLists, required, ignore }) {
    const lists = globLists.map((list) => list.map(tidy));
    const globs = lists.flatMap((list) => list.filter((glob) => !isExclusion(glob)).map((glob) => ({ glob, but: list.filter(isExclusion) })));
    const hints = [...(discover ? [_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DISCOVERY_HINT */ .r] : []), ...globs.map(({ glob }) => hintFor(glob))];
    const pathsOf = async (tree) => [
        ...new Set([...hints.flatMap((hint) => tree.listing.search(hint)), ...(await aliasesIn(tree))]),
    ];
    const paths = await Promise.all(trees.map(pathsOf));
    const everyPath = [...new Set(paths.flat())];
    const ignored = (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .j)(ignore.map(tidy));
    const setAside = (path) => {
        if (ignored(path))
            return 'It matches `ignore` in the config';
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isVendored */ .Ee)(path) ? 'It is in `node_modules`' : undefined;
    };
    const exclusion = (path) => setAside(path) ?? ((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isInTests */ .hb)(path) ? 'It is in a test or fixture folder' : undefined);
    const matched = new Set();
    const named = new Set();
    const mustMatch = new Set(required.map(tidy));
    for (const { glob, but } of globs) {
        const matches = everyPath.filter((0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .j)([glob]));
        if (matches.length === 0 && mustMatch.has(glob)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .GuardError */ .U(`The \`cards\` glob ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(glob)} matches no file. Correct it or remove it`);
        }
        const wanted = but.length > 0 ? matches.filter((0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .j)([glob, ...but])) : matches;
        // A glob that matches only what is set aside can only be meant to bring that back.
        const kept = wanted.filter((path) => !setAside(path));
        for (const path of wanted)
            matched.add(path);
        for (const path of kept.length > 0 ? kept : wanted)
            named.add(path);
    }
    const candidatesAmong = (all = []) => all
        .filter((path) => matched.has(path) || (discover && (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isDiscoverable */ .qX)(path)))
        .sort()
        .map((path) => (named.has(path) ? { path, named: true } : { path, named: false, skip: exclusion(path) }));
    return { candidates: new Map(trees.map((tree, index) => [tree, candidatesAmong(paths[index])])), exclusion };
}


/***/ }),

/***/ 6995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ groupTwins)
/* harmony export */ });
/* harmony import */ var _card_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(528);

/** A card is best known by a path that it had before, and by one that is no link. */
const rank = ({ base, card }) => (base?.path === card.path ? 0 : 2) + (card.path === card.realPath ? 0 : 1);
const byPath = (a, b) => (a.card.path < b.card.path ? -1 : 1);
/** One group for all the pairs that would get the same report, in order of path. */
function groupTwins(pairs) {
    const groups = pairs.map((pair) => {
        const formerPaths = [...(pair.base ? [pair.base] : []), ...pair.dropped].map(({ path }) => path);
        return { ...pair, card: (pair.head ?? pair.base), twins: [], formerPaths };
    });
    const relatives = (0,_card_js__WEBPACK_IMPORTED_MODULE_0__/* .relativesAmong */ .AG)(groups.map(({ card }) => card));
    const groupOf = new Map();
    for (const group of groups.sort((a, b) => rank(a) - rank(b) || byPath(a, b))) {
        const first = relatives(group.card)
            .map((card) => groupOf.get(card))
            .find((other) => other && (0,_card_js__WEBPACK_IMPORTED_MODULE_0__/* .identical */ .eQ)(other.head, group.head) && (0,_card_js__WEBPACK_IMPORTED_MODULE_0__/* .identical */ .eQ)(other.base, group.base));
        groupOf.set(group.card, first ?? group);
        first?.twins.push(group.card.path);
        first?.formerPaths.push(...group.formerPaths);
    }
    return [...new Set(groupOf.values())].sort(byPath);
}


/***/ }),

/***/ 6603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ basicCredentials),
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   aN: () => (/* binding */ lastWords),
/* harmony export */   np: () => (/* binding */ unboundEnv)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38);



/** The variables that tie git to one repository, as a hook's environment does. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/i;
const unboundEnv = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
const basicCredentials = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
/** The forms in which a token can leak. */
const secretsOf = (token) => (token ? [basicCredentials(token), token] : []);
/** The cause that a failed program gave, as one span. */
function lastWords(stderr, token) {
    const masked = secretsOf(token).reduce((text, secret) => text.replaceAll(secret, '***'), stderr);
    return (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(masked.trim().replace(/\s+/g, ' ').slice(-600), 600);
}
/** Git in one folder, with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env = process.env) {
        this.cwd = cwd;
        this.env = env;
    }
    /** Settings travel in the environment, so that they reach no argument list and no file. */
    with({ cwd = this.cwd, env, settings = [] }) {
        const merged = { ...this.env, ...env };
        let count = Number(merged.GIT_CONFIG_COUNT) || 0;
        for (const [key, value] of settings) {
            merged[`GIT_CONFIG_KEY_${count}`] = key;
            merged[`GIT_CONFIG_VALUE_${count++}`] = value;
        }
        return new Git(cwd, { ...merged, GIT_CONFIG_COUNT: String(count) });
    }
    /** Leaves the exit status to the caller. */
    async attempt(args, options = {}) {
        const env = { ...this.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_FLUSH: '0' };
        try {
            return await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .run */ .e)('git', args, { ...options, cwd: this.cwd, env });
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U(`Could not run git, which must be on the PATH: ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error))}`);
        }
    }
    async bytes(args, input) {
        const { status, stdout, stderr } = await this.attempt(args, { input });
        if (status !== 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(`git ${args[0]}`)} failed: ${lastWords(stderr)}`);
        return stdout;
    }
    /** The output's non-empty records. */
    async records(args, separator = '\n', input) {
        return (await this.bytes(args, input)).toString().split(separator).filter(Boolean);
    }
    /** The output, or undefined when git answers no. */
    async ask(args) {
        const { status, stdout } = await this.attempt(args);
        return status === 0 ? stdout.toString().trimEnd() : undefined;
    }
}


/***/ }),

/***/ 859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ messagesBetween),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   h0: () => (/* binding */ short),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
const short = (commit) => commit.slice(0, 7);
/** With several `others`, the best common ancestor of `commit` and a merge of them. */
const mergeBase = (git, commit, others) => git.ask(['merge-base', commit, ...others]);
/** Read from the commit itself, since git hides the parents at the edge of a shallow clone. */
async function parentsOf(git, commit) {
    const header = (await git.ask(['cat-file', 'commit', commit]))?.split('\n\n', 1)[0];
    return header?.match(/(?<=^parent )\w+$/gm) ?? (header === undefined ? undefined : []);
}
/** The messages of the commits that `head` has and `base` lacks, oldest first. */
async function messagesBetween(git, base, head) {
    const log = ['log', '-z', '--reverse', '--no-show-signature', '--encoding=UTF-8', '--format=%B'];
    return (await git.records([...log, `${base}..${head}`, '--'], '\0')).join('\n');
}
/** What stands for the base where there is no commit. */
const emptyTree = async (git) => (await git.records(['hash-object', '-t', 'tree', '--stdin'])).join('');


/***/ }),

/***/ 4496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lN: () => (/* binding */ findBase),
/* harmony export */   qE: () => (/* binding */ resolveRef),
/* harmony export */   qu: () => (/* binding */ openLocalRepo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6603);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(859);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4535);







const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
const isPartial = (packs) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(packs) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packs).some((name) => name.endsWith('.promisor'));
/** Packing objects is the one plumbing command that fetches all the missing ones together. */
const prefetch = (git, ids) => git.bytes(['pack-objects', '--stdout', '--quiet', '--window=0'], (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .asLines */ .Ih)(ids));
async function openLocalRepo(cwd) {
    const questions = [
        '--show-toplevel',
        '--show-prefix',
        '--is-shallow-repository',
        '--git-path',
        'MERGE_HEAD',
        '--git-path',
        'objects/pack',
    ];
    const { status, stdout, stderr } = await new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(cwd).attempt(['rev-parse', ...questions, '--revs-only', 'HEAD']);
    if (status !== 0) {
        if (/not a git repository/.test(stderr))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(cwd)} is not in a git repository`);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`Git cannot open the repository at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(cwd)}: ${(0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .lastWords */ .aN)(stderr)}`);
    }
    const [top = '', prefix = '', shallow, mergeHead = '', packs = '', head] = stdout.toString().split('\n');
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top));
    const mergeFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, mergeHead);
    const merging = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(mergeFile) ? ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(mergeFile, 'latin1').match(/\w+/g) ?? []) : [];
    const blobs = new _objects_js__WEBPACK_IMPORTED_MODULE_3__/* .Blobs */ .Bb(git, isPartial((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, packs)) ? { prefetch: (ids) => prefetch(git, ids) } : {});
    return { root: git.cwd, prefix, git, blobs, shallow: shallow === 'true', head: head || undefined, merging };
}
/** A CI clone often has a branch only under the remote's name. */
async function resolveRef({ git, shallow }, ref) {
    const commit = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .firstCommit */ ._o)(git, [ref, `refs/remotes/origin/${ref}`]);
    if (commit)
        return commit;
    const fix = shallow ? `. This clone is shallow: ${FETCH_ALL}` : '';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(ref)} is not a branch, tag or commit of this repository${fix}`);
}
const FETCH_ALL = 'run `git fetch --unshallow --tags origin "+refs/heads/*:refs/remotes/origin/*"`, or check out with `fetch-depth: 0`';
async function defaultBranch({ git, shallow }) {
    const format = '--format=%(refname) %(objectname) %(symref)';
    const rows = (await git.records(['for-each-ref', format, 'refs/heads', 'refs/remotes'])).map((row) => row.split(' '));
    const refs = new Map(rows.map(([ref = '', tip = '', target]) => [ref, { ref: target || ref, tip }]));
    const remotes = new Set([
        'upstream',
        'origin',
        ...rows.flatMap(([ref = '']) => /^refs\/remotes\/([^/]+)/.exec(ref)?.[1] ?? []),
    ]);
    const likely = [
        ...[...remotes].flatMap((remote) => ['HEAD', ...USUAL_BRANCHES].map((name) => `refs/remotes/${remote}/${name}`)),
        ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`),
        // A repository's only branch is its default, but a clone's only branch need not be.
        ...(refs.size === 1 && !shallow ? [...refs.keys()].filter((ref) => ref.startsWith('refs/heads/')) : []),
    ];
    const found = likely.map((ref) => refs.get(ref)).find(Boolean);
    if (found)
        return { name: found.ref.replace(/^refs\/(heads|remotes)\//, ''), tip: found.tip };
    const fix = shallow ? `This clone is shallow: ${FETCH_ALL}` : 'Name it with `--base`, after fetching it if need be';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`Cannot tell which branch is the default. ${fix}`);
}
/** Where the working tree forked from `ref`, or from the default branch. */
async function findBase(repo, ref) {
    const { git, head, merging, shallow } = repo;
    if (!head) {
        const tip = ref === undefined ? await (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyTree */ ["in"])(git) : await resolveRef(repo, ref);
        return { name: ref ?? 'an empty repository', commit: tip, tip };
    }
    const { name, tip } = ref === undefined ? await defaultBranch(repo) : { name: ref, tip: await resolveRef(repo, ref) };
    const commit = tip === head ? tip : await (0,_history_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeBase */ .wu)(git, tip, [head, ...merging]);
    if (commit)
        return { name, commit, tip };
    const cause = shallow ? `this clone is shallow. To get the history, ${FETCH_ALL}` : 'they share no history';
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GuardError */ .U(`There is no merge base with ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)}: ${cause}`);
}


/***/ }),

/***/ 4535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ Blobs),
/* harmony export */   Ih: () => (/* binding */ asLines),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   _o: () => (/* binding */ firstCommit)
/* harmony export */ });
/* harmony import */ var _card_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2620);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);


const asLines = (names) => `${names.join('\n')}\n`;
/** What each name (an id, a ref, `REF:path`) stands for, in one process. */
async function lookUp(git, names) {
    const oneLineEach = names.map((name) => (/[\r\n]/.test(name) ? '' : name));
    const lines = await git.records(['cat-file', '--batch-check', '--buffer'], '\n', asLines(oneLineEach));
    return lines.map((line) => {
        const [, id, type = '', size] = /^([\da-f]+) (blob|tree|commit|tag) (\d+)$/.exec(line) ?? [];
        return id === undefined ? undefined : { id, type, size: Number(size) };
    });
}
/** The commit that the first name to have one stands for. */
async function firstCommit(git, names) {
    const commits = names.map((name) => `${name}^{commit}`);
    return (await lookUp(git, commits)).find(Boolean)?.id;
}
async function readTexts(git, objects) {
    const texts = new Map();
    if (objects.length === 0)
        return texts;
    const output = await git.bytes(['cat-file', '--batch', '--buffer'], asLines(objects.map(({ id }) => id)));
    let offset = 0;
    for (const { id, size } of objects) {
        const start = output.indexOf('\n', offset) + 1;
        texts.set(id, output.toString('utf8', start, start + size));
        offset = start + size + 1;
    }
    return texts;
}
/** Reads blobs by id. All that are asked for in one turn of the event loop share the same two processes. */
class Blobs {
    git;
    supply;
    asked = new Map();
    open;
    previous = Promise.resolve();
    constructor(git, supply = {}) {
        this.git = git;
        this.supply = supply;
    }
    read(id) {
        let content = this.asked.get(id);
        if (!content) {
            this.open ??= this.startBatch();
            this.open.ids.push(id);
            content = this.open.contents.then((contents) => contents.get(id));
            this.asked.set(id, content);
        }
        return content;
    }
    /** Sees that the repository has every one of the objects. */
    async require(ids) {
        if (ids.length === 0)
            return [];
        const { prefetch, fetchMissing } = this.supply;
        await prefetch?.(ids);
        let objects = await lookUp(this.git, ids);
        const missing = () => ids.filter((_, index) => !objects[index]);
        if (fetchMissing && objects.includes(undefined)) {
            await fetchMissing(missing());
            objects = await lookUp(this.git, ids);
        }
        if (objects.includes(undefined))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U(`Git cannot read the object ${missing()[0]}`);
        return objects;
    }
    startBatch() {
        const ids = [];
        const contents = this.previous
            .then(() => new Promise(setImmediate))
            .then(() => {
            this.open = undefined;
            return this.load(ids);
        });
        this.previous = contents.catch(() => { });
        return { ids, contents };
    }
    async load(ids) {
        const objects = await this.require(ids);
        const withinLimit = objects.filter(({ size }) => size <= _card_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CARD_BYTES */ .Al);
        const texts = await readTexts(this.git, withinLimit);
        return new Map(objects.map(({ id, size }) => {
            const text = texts.get(id);
            return [id, text === undefined ? { oversize: size } : { text }];
        }));
    }
}


/***/ }),

/***/ 38:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

const WINDOWS = process.platform === 'win32';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];
const STDERR_KEPT = 16_384;
function endTree({ pid }) {
    if (pid === undefined)
        return;
    try {
        if (WINDOWS)
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () => { });
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // It has ended already.
    }
}
/** Ends the child's group at the deadline, or when we are told to stop: a group of its own does not get our Ctrl-C. */
function supervise(child, ms, onDeadline) {
    const timer = setTimeout(onDeadline, ms);
    const onSignal = (signal) => {
        endTree(child);
        process.kill(process.pid, signal);
    };
    for (const signal of STOP_SIGNALS)
        process.once(signal, onSignal);
    child.on('close', () => {
        clearTimeout(timer);
        for (const signal of STOP_SIGNALS)
            process.off(signal, onSignal);
    });
    // Whatever it left running would hold our pipes open.
    if (!WINDOWS)
        child.on('exit', () => endTree(child));
}
/** Rejects only when the program cannot be started. */
function run(program, args, { input, bounds, ...options }) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { ...options, detached: bounds && !WINDOWS, windowsHide: true });
        const chunks = [];
        let bytes = 0;
        let stderr = '';
        let exceeded;
        const stop = (bound) => {
            exceeded ??= bound;
            endTree(child);
            child.stdout.destroy();
            child.stderr.destroy();
        };
        if (bounds)
            supervise(child, bounds.ms, () => stop('ms'));
        child.stdout.on('data', (chunk) => {
            chunks.push(chunk);
            bytes += chunk.length;
            if (bytes > (bounds?.bytes ?? Infinity))
                stop('bytes');
        });
        child.stderr.setEncoding('utf8').on('data', (text) => {
            stderr = (stderr + text).slice(-STDERR_KEPT);
        });
        // A child that exits without reading its input says why in its status.
        child.stdin.on('error', () => { }).end(input);
        child.on('error', reject);
        child.on('close', (status) => resolve({ status, stdout: Buffer.concat(chunks), stderr, exceeded }));
    });
}


/***/ }),

/***/ 4222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Xu: () => (/* binding */ SHALLOW),
  jC: () => (/* binding */ openHistory),
  Lu: () => (/* binding */ readHistory)
});

// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/repo/cards/card.ts
var cards_card = __webpack_require__(528);
// EXTERNAL MODULE: ./src/repo/cards/scope.ts
var cards_scope = __webpack_require__(6836);
// EXTERNAL MODULE: ./src/repo/git/history.ts
var git_history = __webpack_require__(859);
// EXTERNAL MODULE: ./src/repo/git/local.ts
var local = __webpack_require__(4496);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/repo/history-lineage.ts
// Strings the revisions of many paths into the lives of cards.


const pathOf = ({ revision }) => revision.source.path;
/** Cards with one of these keys in common may be twins. */
const kinKeys = (card) => [
    `file ${card.realPath}`,
    ...((0,cards_card/* twinFolder */.P6)(card) ? [`folder ${(0,cards_card/* twinFolder */.P6)(card)}`] : []),
];
/** Pairs each new card with one that left in the same commit. The order is that of a check: name, git, folder. */
function findMoves(fresh, gone, renames) {
    const moves = new Map();
    const taken = new Set();
    const pair = (ofOld, ofNew, shared = false) => {
        const keyOf = (parts) => (parts.includes(undefined) ? undefined : parts.join('\0'));
        const waiting = (0,cards_card/* groupBy */.$z)(shared ? gone : gone.filter((link) => !taken.has(link)), (link) => keyOf(ofOld(link)));
        for (const revision of fresh.filter((one) => !moves.has(one))) {
            const olds = waiting.get(keyOf(ofNew(revision.card)));
            const old = shared ? olds?.[0] : olds?.shift();
            if (old)
                taken.add(moves.set(revision, old).get(revision));
        }
    };
    pair((link) => [link.name, pathOf(link)], ({ name, path }) => [name, renames?.get(path)]);
    pair((link) => [link.name, external_node_path_.posix.basename(pathOf(link))], ({ name, path }) => [name, external_node_path_.posix.basename(path)]);
    pair(({ name }) => [name], ({ name }) => [name]);
    pair((link) => [pathOf(link)], ({ path }) => [renames?.get(path)]);
    pair(({ revision }) => [(0,cards_card/* twinFolder */.P6)(revision.card)], (card) => [(0,cards_card/* twinFolder */.P6)(card)]);
    // One old card may become two twins.
    pair(({ name }) => [name], ({ name }) => [name], true);
    return moves;
}
class Lineages {
    /** The last link of each path whose card is there or was deleted there. */
    tips = new Map();
    /** The last links of twins that were dropped while the card lived on. */
    dropped = [];
    /** Where the card of a path that is gone went on. */
    successors = new Map();
    kin = new Map();
    deletedByName = new Map();
    /** `revisions` are those of one commit, and `renames` its old paths by new path. */
    advance(revisions, renames) {
        const present = revisions.filter((revision) => revision.card !== undefined);
        const fresh = present.filter(({ card }) => !this.living(card.path));
        const leaving = revisions.filter(({ card }) => !card);
        const gone = leaving.flatMap(({ source }) => this.living(source.path) ?? []);
        const moves = fresh.length > 0 && gone.length > 0 ? findMoves(fresh, gone, renames) : undefined;
        for (const { card } of present) {
            for (const key of kinKeys(card))
                this.kin.set(key, (this.kin.get(key) ?? new Set()).add(card.path));
        }
        const links = present.map((revision) => {
            const { card } = revision;
            const moved = moves?.get(revision);
            const parent = this.living(card.path) ?? moved ?? this.twinOf(card, card.name) ?? this.revive(card);
            return { ...linkTo(parent, revision), movedFrom: moved && pathOf(moved) };
        });
        const ends = leaving.map((revision) => linkTo(this.living(revision.source.path), revision));
        for (const end of ends)
            this.tips.delete(pathOf(end));
        for (const link of links) {
            this.tips.set(pathOf(link), link);
            this.successors.delete(pathOf(link));
            if (link.movedFrom)
                this.successors.set(link.movedFrom, pathOf(link));
        }
        for (const end of ends)
            if (!this.successors.has(pathOf(end)))
                this.retire(end);
    }
    living(path) {
        const tip = this.tips.get(path);
        return tip?.revision.card && tip;
    }
    twinOf(card, name) {
        return kinKeys(card)
            .flatMap((key) => [...(this.kin.get(key) ?? [])].flatMap((path) => this.living(path) ?? []))
            .find((link) => (name ? link.name === name : (0,cards_card/* identical */.eQ)(card, link.revision.card)));
    }
    /** A deleted card comes back at its old path, or under its old name. */
    revive({ path, name }) {
        const deleted = this.tips.get(path) ?? (name ? this.deletedByName.get(name) : undefined);
        if (!deleted || this.tips.get(pathOf(deleted)) !== deleted)
            return undefined;
        this.tips.delete(pathOf(deleted));
        this.successors.set(pathOf(deleted), path);
        return deleted;
    }
    retire(end) {
        const last = end.parent;
        const twin = this.twinOf(last.revision.card, last.name);
        if (twin) {
            this.dropped.push(last);
            this.successors.set(pathOf(end), pathOf(twin));
        }
        else {
            this.tips.set(pathOf(end), end);
            this.deletedByName.set(end.name, end);
        }
    }
}
function linkTo(parent, revision) {
    return {
        revision,
        parent,
        name: revision.card?.name ?? parent?.name,
        guarded: !revision.source.stray || parent?.guarded === true,
        depth: (parent?.depth ?? 0) + ((0,cards_card/* identical */.eQ)(parent?.revision.card, revision.card) ? 0 : 1),
    };
}

// EXTERNAL MODULE: ./src/repo/trees/listing.ts
var listing = __webpack_require__(4450);
;// CONCATENATED MODULE: ./src/repo/history-log.ts

/** Git's own words for a merge that brings the main branch in, as `git pull` does. What shipped is its second parent. */
const CATCH_UP = /^Merge (?:remote-tracking )?branch '(?:origin\/|upstream\/)?(?:main|master|trunk)'/;
/** The commits that the main branch stood at, oldest first. A merged branch is one step: its drafts never shipped. */
async function mainLine(git, head) {
    const log = ['log', '-z', '--no-show-signature', '--encoding=UTF-8', '--format=%H %h %ct %P%n%s', head, '--'];
    const records = new Map((await git.records(log, '\0')).map((record) => [record.slice(0, head.length), record]));
    const line = [];
    for (let record = records.get(head); record !== undefined;) {
        const [header = '', subject = ''] = record.split('\n');
        const [id = '', short = '', seconds, first = '', second] = header.split(' ');
        line.push({ id, short, subject, day: new Date(Number(seconds) * 1000).toJSON()?.slice(0, 10) ?? '1970-01-01' });
        record = records.get(second && CATCH_UP.test(subject) ? second : first);
    }
    return line.reverse();
}
/** Compares each commit at `times` with the one before it on the line. */
async function diffCommits(git, line, times, options) {
    if (times.length === 0)
        return [];
    const timeOf = new Map(times.map((time) => [line[time]?.id, time]));
    const input = times.map((time) => `${[line[time]?.id, line[time - 1]?.id].join(' ').trim()}\n`).join('');
    const fields = await git.records(['diff-tree', '--stdin', '--root', '-r', '-z', ...options], '\0', input);
    const changes = [];
    for (let at = 0, time = 0; at < fields.length;) {
        const [commit, mode = '', , id = '', status] = fields[at++].split(' ');
        if (status === undefined)
            time = timeOf.get(commit);
        else {
            const paths = fields.slice(at, at + (status.startsWith('R') ? 2 : 1));
            changes.push({ time, mode, id, paths });
            at += paths.length;
        }
    }
    return changes;
}
/** Each commit's changes, by its place on the line. */
async function changesAlong(git, line) {
    const byTime = line.map(() => new Map());
    for (const { time, mode, id, paths } of await diffCommits(git, line, [...line.keys()], ['--no-renames'])) {
        byTime[time]?.set(paths[0], (0,listing/* entryOf */.Ms)(mode, id));
    }
    return byTime;
}
/** For each commit at `times`, where git takes its new JSON files to come from. */
async function renamesAt(git, line, times) {
    const options = ['--find-renames', '--diff-filter=R', '--', ':(icase)*.json'];
    const renames = new Map(times.map((time) => [time, new Map()]));
    for (const { time, paths } of await diffCommits(git, line, times, options)) {
        renames.get(time)?.set(paths[1], paths[0]);
    }
    return renames;
}

// EXTERNAL MODULE: ./src/repo/cards/inventory.ts
var inventory = __webpack_require__(2200);
// EXTERNAL MODULE: ./src/repo/cards/reader.ts
var cards_reader = __webpack_require__(5953);
;// CONCATENATED MODULE: ./src/repo/history-moves.ts
// Finds the paths, unseen by discovery, that a card may have moved from or to.



/** The passages of those changes that both add and delete a JSON file, since only they can hold a move. */
function allPassages(timeline) {
    return [...timeline.changes, timeline.working.listing.changes].flatMap((changes, time) => {
        const passages = [...changes]
            .filter(([path, entry]) => /\.json$/i.test(path) && !(entry && timeline.entryAt(path, time - 1)))
            .map(([path, entry]) => ({ path, time, added: entry !== undefined }));
        return time === timeline.now || new Set(passages.map(({ added }) => added)).size > 1 ? passages : [];
    });
}
/** All that came or went together with one of `paths`, or with such a file in turn. It reads no file. */
function passagesAround(timeline, paths, allowed) {
    const all = allPassages(timeline);
    const byPath = (0,cards_card/* groupBy */.$z)(all, ({ path }) => path);
    const byTime = (0,cards_card/* groupBy */.$z)(all, ({ time }) => String(time));
    const reached = new Set(paths);
    const found = [];
    for (const path of reached) {
        for (const { time } of byPath.get(path) ?? []) {
            for (const passage of byTime.get(String(time)) ?? []) {
                if (!reached.has(passage.path) && !allowed(passage.path))
                    continue;
                reached.add(passage.path);
                found.push(passage);
            }
            byTime.delete(String(time));
        }
    }
    return found;
}
/** The paths of those passages whose file looked like a card as it came or went. */
async function cardLike(timeline, passages) {
    const found = await Promise.all(passages.map(({ path, time, added }) => (0,inventory/* lookalikes */.bs)(timeline.treeAt(added ? time : time - 1), [path], new cards_reader/* CardReader */.a())));
    return found.flat().map(({ path }) => path);
}

;// CONCATENATED MODULE: ./src/repo/history-revisions.ts
// What one path held over time.




async function readAt(tree, source) {
    const { path, named } = source;
    let oversize;
    // One revision past the limit must not cost the rest of the history.
    const open = async (file) => {
        const node = await tree.open(file);
        if (!node || !('oversize' in node))
            return node;
        oversize = file;
        return { text: '' };
    };
    const bounded = { listing: tree.listing, open };
    const found = await (0,inventory/* survey */.Fr)(bounded, [{ path, named }]);
    if (!found.files[0])
        return {};
    // A reader of its own, as a shared one would keep a note on every revision.
    const reader = new cards_reader/* CardReader */.a();
    const card = await reader.load(bounded, found.files[0]);
    const fault = oversize && `${(0,quote/* quote */.hD)(oversize)} is larger than a card may be`;
    return { card, fault, recognised: (0,inventory/* sift */.p$)(found, reader).cards.length > 0 };
}
const isSame = (a, b) => a.fault === b.fault && a.card?.realPath === b.card?.realPath && (0,cards_card/* identical */.eQ)(a.card, b.card);
/** A revision for each change to the card, its links or its schema files. A file that was a card stays one. */
async function revisionsOf(timeline, source) {
    const revisions = [];
    for (const { from, until, value } of await timeline.trace((tree) => readAt(tree, source))) {
        const last = revisions.at(-1);
        const { card, fault } = value.recognised || last?.card ? value : {};
        if (last && isSame(last, { card, fault }))
            last.until = until;
        else if (last || card)
            revisions.push({ source, from, until, card, fault });
    }
    return revisions;
}

// EXTERNAL MODULE: ./src/repo/trees/tree.ts
var tree = __webpack_require__(4104);
;// CONCATENATED MODULE: ./src/repo/history-timeline.ts


class Timeline {
    blobs;
    changes;
    working;
    /** The time of the working tree. */
    now;
    /** Every path that was ever committed, as it last was. A path that was ever a link counts as one. */
    everything;
    files = new Map();
    constructor(blobs, changes, working) {
        this.blobs = blobs;
        this.changes = changes;
        this.working = working;
        this.now = changes.length;
        const last = new Map();
        changes.forEach((changed, time) => {
            for (const [path, entry] of changed) {
                if (!this.files.get(path)?.push({ time, entry }))
                    this.files.set(path, [{ time, entry }]);
                if (entry && (entry.link || !last.get(path)?.link))
                    last.set(path, entry);
            }
        });
        this.everything = { listing: new listing/* Listing */.ll(last), open: (path) => (0,tree/* openBlob */.Ym)(blobs, last.get(path)) };
    }
    entryAt(path, time) {
        if (time >= this.now)
            return this.working.listing.get(path);
        return this.files.get(path)?.[this.countUpTo(path, time) - 1]?.entry;
    }
    treeAt(time) {
        if (time >= this.now)
            return this.working;
        return { listing: this.everything.listing, open: (path) => (0,tree/* openBlob */.Ym)(this.blobs, this.entryAt(path, time)) };
    }
    /**
     * Runs `read` on the first commit, again wherever a file that it opened changes, and on the working tree.
     * The runs overlap, so their blobs come in a few batches however long the history is.
     */
    async trace(read) {
        const { now, working } = this;
        const [past, value] = await Promise.all([now > 0 ? this.traceBetween(read, 0, now) : [], read(working)]);
        return [...past, { from: now, until: now + 1, value }];
    }
    async traceBetween(read, from, until) {
        const tree = this.treeAt(from);
        const changed = new Set();
        const open = (path) => {
            const later = this.files.get(path)?.slice(this.countUpTo(path, from), this.countUpTo(path, until - 1));
            for (const { time } of later ?? [])
                changed.add(time);
            return tree.open(path);
        };
        const value = await read({ listing: tree.listing, open });
        const times = [...changed].sort((a, b) => a - b);
        const rest = await Promise.all(times.map((time, at) => this.traceBetween(read, time, times[at + 1] ?? until)));
        return [{ from, until: times[0] ?? until, value }, ...rest.flat()];
    }
    /** How often the path has changed by this time. */
    countUpTo(path, time) {
        const states = this.files.get(path) ?? [];
        let [low, high] = [0, states.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((states[middle]?.time ?? 0) <= time)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}

// EXTERNAL MODULE: ./src/repo/policy.ts
var repo_policy = __webpack_require__(2244);
// EXTERNAL MODULE: ./src/repo/trees/working.ts
var trees_working = __webpack_require__(9669);
;// CONCATENATED MODULE: ./src/repo/history.ts
// Reads the life of every card from git.













const SHALLOW = 'This clone is shallow, so its history is cut short. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`';
async function openHistory(cwd) {
    const repo = await (0,local/* openLocalRepo */.qu)(cwd);
    const line = repo.head ? await mainLine(repo.git, repo.head) : [];
    const cutShort = repo.shallow && line[0] !== undefined && (await (0,git_history/* parentsOf */.fY)(repo.git, line[0].id))?.length !== 0;
    return { repo, line, cutShort };
}
async function readTimeline({ repo, line }) {
    const { git, blobs } = repo;
    const commit = repo.head ?? (await (0,git_history/* emptyTree */["in"])(git));
    const [changes, working] = await Promise.all([
        changesAlong(git, line),
        (0,trees_working/* workingTree */.cn)(repo, commit, listing/* Listing */.ll.of(git, commit), (0,trees_working/* listUntracked */.c7)(repo)),
    ]);
    return new Timeline(blobs, changes, working);
}
/** `named` is a path from the top folder that is a card whatever it holds. */
async function readHistory(opened, { named, progress, ...options }) {
    const { repo, line } = opened;
    const policy = (0,repo_policy.policyOnDisk)(repo.root, options);
    progress(`Reading ${(0,quote/* plural */.LS)(line.length, 'commit')}`);
    const timeline = await readTimeline(opened);
    const scope = await (0,cards_scope/* scopeOf */.O)([timeline.everything, timeline.working], (0,repo_policy.selectionOf)(policy));
    const candidates = [...scope.candidates.values()].flat().filter(({ skip }) => !skip);
    const sources = new Map(candidates.map((candidate) => [candidate.path, candidate]));
    if (named !== undefined)
        sources.set(named, { path: named, named: true });
    // A fixture or an example that becomes a real card had no clients, unless it is the one asked about.
    const asked = named && scope.exclusion(named);
    const allowed = (path) => [undefined, asked].includes(scope.exclusion(path));
    const passages = passagesAround(timeline, [...sources.keys()], allowed);
    const unseen = passages.filter(({ path }) => !sources.has(path));
    const times = [...new Set(passages.map(({ time }) => time))].filter((time) => time < timeline.now);
    const [strays, renames] = await Promise.all([cardLike(timeline, unseen), renamesAt(repo.git, line, times)]);
    for (const path of strays)
        sources.set(path, { path, named: true, stray: true });
    const revisions = await Promise.all([...sources.values()].map((source) => revisionsOf(timeline, source)));
    const byTime = (0,cards_card/* groupBy */.$z)(revisions.flat(), ({ from }) => String(from));
    const lineages = new Lineages();
    for (let time = 0; time <= timeline.now; time++)
        lineages.advance(byTime.get(String(time)) ?? [], renames.get(time));
    return { config: policy.config, timeline, lineages };
}


/***/ }),

/***/ 9669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c7: () => (/* binding */ listUntracked),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   jD: () => (/* binding */ folderTree),
/* harmony export */   xg: () => (/* binding */ withDrafts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8657);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4450);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4104);





function statOf(root, path) {
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(path, () => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), { throwIfNoEntry: false });
        }
        catch (error) {
            if (error.code === 'ENOTDIR')
                return undefined;
            throw error;
        }
    });
}
function openOnDisk(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    const stats = statOf(root, path);
    if (stats?.isFile())
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(path, () => (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .readContent */ .c_)(file, stats));
    if (!stats?.isSymbolicLink())
        return undefined;
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(file);
    // Windows reports its links as absolute paths.
    const portable = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(target) && node_path__WEBPACK_IMPORTED_MODULE_1__.sep !== '/' ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(file, '..'), target) : target;
    return { target: portable.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') };
}
/** The slowest step in a large repository, and it needs no base, so callers start it first. */
const listUntracked = ({ git }) => git.records(['ls-files', '-z', '--others', '--exclude-standard'], '\0');
/**
 * The files that `git add --all` would commit. Only those that are asked for are looked at on disk.
 * `listed` is the listing of the commit `base`.
 */
async function workingTree(repo, base, listed, untracked) {
    const { git, root, blobs } = repo;
    const staged = (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChanges */ .Wd)(git, ['diff-index', '--cached', base]);
    const [baseListing, changes, others] = await Promise.all([listed, staged, untracked]);
    for (const path of others)
        changes.set(path, { link: statOf(root, path)?.isSymbolicLink() ?? false });
    const listing = baseListing.with(changes);
    let leftOut;
    const listLeftOut = async () => {
        const tagged = await git.records(['ls-files', '-z', '-t'], '\0');
        return new Set(tagged.filter((record) => record.startsWith('S ')).map((record) => record.slice(2)));
    };
    let symlinks;
    async function open(path) {
        const entry = listing.get(path);
        if (!entry)
            return undefined;
        const node = openOnDisk(root, path);
        if (!node) {
            // What a sparse checkout leaves out is not deleted.
            leftOut ??= listLeftOut();
            return (await leftOut).has(path) ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .openBlob */ .Ym)(blobs, entry) : undefined;
        }
        if (!entry.link || !('text' in node))
            return node;
        // Where git makes no links, as on Windows by default, a plain file holds the target.
        symlinks ??= git.ask(['config', '--bool', 'core.symlinks']);
        return (await symlinks) === 'false' ? { target: node.text } : node;
    }
    return { listing, open };
}
/** The tree as it will be once `drafts` are saved. */
function withDrafts({ listing, open }, drafts) {
    const changes = new Map(listing.changes);
    for (const [path, draft] of drafts)
        if (!listing.get(path))
            changes.set(path, { link: 'target' in draft });
    return { listing: listing.with(changes), open: async (path) => drafts.get(path) ?? open(path) };
}
/** A folder that is in no repository. */
function folderTree(root) {
    const files = new Map();
    const folders = [''];
    for (const folder of folders) {
        for (const item of (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .onDisk */ .FC)(folder || '.', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true }))) {
            if (!item.isDirectory())
                files.set(folder + item.name, { link: item.isSymbolicLink() });
            else if (item.name !== 'node_modules' && item.name !== '.git')
                folders.push(`${folder}${item.name}/`);
        }
    }
    return { listing: new _listing_js__WEBPACK_IMPORTED_MODULE_4__/* .Listing */ .ll(files), open: async (path) => (files.has(path) ? openOnDisk(root, path) : undefined) };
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
