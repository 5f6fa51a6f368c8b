export const id = 603;
export const ids = [603];
export const modules = {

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

/***/ 603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/policy/config-path.ts
var config_path = __webpack_require__(864);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/report/findings.ts
var findings = __webpack_require__(9334);
// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(7141);
;// CONCATENATED MODULE: ./src/report/markdown-blocks.ts

/** Past this many, a list's entries give way to the first entries of other lists. */
const FAIR_SHARE = 20;
const blocks = (...children) => ({
    open: '',
    children: children.flat(),
    between: '\n\n',
    close: '',
});
const entries = (rank, texts) => texts.map((text, index) => ({ text, rank: index < FAIR_SHARE || rank === 'folded' ? rank : 'overflow' }));
const lines = (open, children) => ({ open, children, between: '\n', close: '' });
const list = (title, rank, items) => lines(title && `**${title}**\n`, entries(rank, items.map((item) => `- ${item}`)));
/** `summary` is a sentence of a report. */
const fold = (summary, ...children) => ({
    ...blocks(children),
    open: `<details><summary>${(0,markdown_text/* html */.qy)(summary)}</summary>\n\n`,
    close: '\n\n</details>',
});
const mark = (passed) => (passed ? '✅' : '❌');

;// CONCATENATED MODULE: ./src/report/markdown-card.ts




const MOST_INLINE_STEPS = 3;
const MOST_REASONS = 5;
const showStep = ({ text, line }) => `${(0,markdown_text/* prose */.CS)(text)}${line ? ` (line ${line})` : ''}.`;
/** `lead` is the rank of the first step and of the version. */
function toPass(steps, lead) {
    if (steps.length > MOST_INLINE_STEPS || steps.length === 0) {
        const section = list('To pass:', lead === 'always' ? 'fix' : lead, steps.map(showStep));
        const leads = (index) => index === 0 || steps[index]?.remedy?.kind === 'set-version';
        return { ...section, children: section.children.map((step, i) => (leads(i) ? { ...step, rank: lead } : step)) };
    }
    const text = steps.map(showStep).join(' ');
    return { text: `**To pass:** ${text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`, rank: lead };
}
const place = ({ line, file, rule }) => `<sub>${file ? `${(0,markdown_text/* code */.aY)(file)}, from ` : ''}line ${line} · ${(0,markdown_text/* prose */.CS)(rule)}</sub>`;
const showFinding = (finding) => `${(0,markdown_text/* prose */.CS)(finding.message)} ${place(finding)}`;
const showWarning = (problem) => showFinding(problem.fix ? { ...problem, message: `${problem.message}. ${problem.fix}` } : problem);
const showChange = (change) => `${change.bump}: ${showFinding(change)}`;
const showWaived = (finding) => showFinding({ ...finding, message: `${finding.message}. Reason: ${(0,quote/* quote */.hD)(finding.waived ?? '', 500)}` });
function showConsumer({ name, broken, reasons }) {
    const rest = reasons.length > MOST_REASONS ? [`and ${reasons.length - MOST_REASONS} more`] : [];
    const why = [...reasons.slice(0, MOST_REASONS), ...rest].join('; ');
    return `${(0,markdown_text/* code */.aY)(name)} ${broken ? '**breaks**' : 'has to prepare'}: ${(0,markdown_text/* prose */.CS)(why)}`;
}
function whereabouts({ path, movedFrom, twins }) {
    const moved = movedFrom ? `, moved from ${(0,quote/* quote */.hD)(movedFrom)}` : '';
    return `Card: ${(0,quote/* quote */.hD)(path)}${moved}${twins?.length ? `, and the same in ${(0,quote/* quoteList */.JN)(twins)}` : ''}`;
}
/** All that is said of a card below its verdict, with `extras` after the other folds. */
function cardBody(card, lead, ...extras) {
    const { breaking, errors, waived, warnings, notable, compatible, old } = (0,findings/* groupFindings */.kG)(card);
    const rows = breaking.map((change) => (0,markdown_text/* tableRow */.jD)((0,markdown_text/* prose */.CS)(change.where), (0,markdown_text/* prose */.CS)(change.what), (0,markdown_text/* prose */.CS)((0,findings/* whoBreaks */.L2)(change))));
    const notes = [whereabouts(card), ...(card.notes ?? [])];
    return blocks(toPass(card.toPass, lead), lines((0,markdown_text/* tableHead */.PP)('', 'Breaking change', 'Who it breaks'), entries('finding', rows)), list('Errors', 'finding', errors.map(showFinding)), list('Affected consumers', 'finding', (card.consumers ?? []).map(showConsumer)), list('Waived', 'finding', waived.map(showWaived)), list('Warnings', 'aside', warnings.map(showWarning)), list('Worth a look', 'aside', notable.map(showFinding)), fold((0,quote/* plural */.LS)(compatible.length, 'compatible change'), list('', 'folded', compatible.map(showChange))), fold((0,quote/* plural */.LS)(old.length, 'older warning'), list('', 'folded', old.map(showWarning))), extras, smallPrint('aside', notes));
}
const smallPrint = (rank, sentences) => ({
    open: '<sub>',
    children: entries(rank, sentences.map((sentence) => `${(0,markdown_text/* prose */.CS)(sentence.replace(/\.$/, ''))}.`)),
    between: ' ',
    close: '</sub>',
});

;// CONCATENATED MODULE: ./src/report/outline.ts
// A document as a tree, so that it can lose its least needed entries and stay well formed.
/** What is kept first when not all fits. `always` is kept whatever the limit. */
const RANKS = ['always', 'fix', 'config', 'failure', 'finding', 'aside', 'overflow', 'folded'];
const bytes = (text) => Buffer.byteLength(text);
const isEntry = (node) => 'rank' in node;
const more = (count) => `\n\n… and ${count} more`;
const MORE_BYTES = bytes(more(Number.MAX_SAFE_INTEGER));
/** The text of the whole outline, or of the nodes in `kept`. */
function write(node, kept) {
    if (kept && !kept.has(node))
        return '';
    if (isEntry(node))
        return node.text;
    const shown = node.children.map((child) => write(child, kept)).filter(Boolean);
    if (shown.length === 0)
        return '';
    const isList = node.between !== '\n\n';
    const missing = isList ? node.children.length - shown.length : 0;
    return node.open + shown.join(node.between) + node.close + (missing > 0 ? more(missing) : '');
}
function entriesByRank(root) {
    const ranked = new Map(RANKS.map((rank) => [rank, []]));
    const visit = (slot) => {
        if (isEntry(slot.node))
            ranked.get(slot.node.rank)?.push(slot);
        else
            for (const node of slot.node.children)
                visit({ node, parent: slot });
    };
    visit({ node: root });
    return [...ranked];
}
/** The most needed entries that fit in `maxBytes` of UTF-8, and how many others there are. */
function shorten(root, maxBytes) {
    const kept = new Set();
    let room = maxBytes;
    let leftOut = 0;
    for (const [rank, entries] of entriesByRank(root)) {
        for (const entry of entries) {
            const added = [];
            let cost = 0;
            for (let slot = entry; slot && !kept.has(slot.node); slot = slot.parent) {
                const { node, parent } = slot;
                cost += isEntry(node) ? bytes(node.text) : bytes(node.open + node.close) + MORE_BYTES;
                cost += parent && !isEntry(parent.node) ? bytes(parent.node.between) : 0;
                added.push(node);
            }
            if (rank === 'always' || (cost <= room && !entry.parent?.full)) {
                room -= cost;
                for (const node of added)
                    kept.add(node);
            }
            else {
                leftOut += 1;
                if (entry.parent)
                    entry.parent.full = true;
            }
        }
    }
    return { text: write(root, kept), leftOut };
}

// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(687);
;// CONCATENATED MODULE: ./src/report/waiver-text.ts

/** Each waiver that the card could use, as one line of JSON to paste. */
const waiverLines = ({ waivable }) => waivable.map((waiver) => {
    const fields = Object.entries({ ...waiver, reason: 'SAY WHY THIS IS SAFE' }).filter(([, text]) => text !== undefined);
    return (0,quote/* printable */.g$)(`{ ${fields.map(([key, text]) => `"${key}": ${JSON.stringify(text)}`).join(', ')} }`);
});

;// CONCATENATED MODULE: ./src/report/markdown.ts









function showRunProblem({ message, fix, path, line }) {
    const where = path ? ` (${(0,quote/* quote */.hD)(path)}${line ? `, line ${line}` : ''})` : '';
    return (0,markdown_text/* prose */.CS)(`${message}${where}${fix ? `. ${fix}` : ''}`);
}
function waiverOffer(card, configPath = config_path/* DEFAULT_CONFIG_PATH */.B) {
    const waivers = card.passed ? [] : waiverLines(card).map((line) => `    ${(0,markdown_text/* defuse */.VP)(line)}`);
    return fold('Is this intended? Waive it', {
        open: `Add this to ${(0,markdown_text/* code */.aY)(configPath)} and give the reason. Each waiver covers one finding.\n\n\`\`\`json\n{\n  "waivers": [\n`,
        children: entries('aside', waivers),
        between: ',\n',
        close: '\n  ]\n}\n```',
    });
}
function cardRow(card, report, index) {
    const groups = (0,findings/* groupFindings */.kG)(card);
    const status = card.status === 'changed' || report.baseless ? [] : [card.status];
    const found = [
        ...status,
        ...(groups.errors.length > 0 ? [(0,quote/* plural */.LS)(groups.errors.length, 'error')] : []),
        ...(0,verdict/* tally */.N4)(groups),
    ];
    const [first, ...rest] = card.toPass;
    const fix = first ? `${showStep(first)}${rest.length > 0 ? ` Then ${(0,quote/* plural */.LS)(rest.length, 'more step')}.` : ''}` : '';
    const name = card.name ? `${(0,markdown_text/* prose */.CS)((0,verdict/* cardName */._O)(card))}<br><sub>${(0,markdown_text/* code */.aY)(card.path)}</sub>` : (0,markdown_text/* code */.aY)(card.path);
    const cells = [mark(card.passed), name, (0,markdown_text/* prose */.CS)((0,verdict/* versionMove */.eb)(card)), found.join(', ')];
    return {
        text: (0,markdown_text/* tableRow */.jD)(...cells, ...(report.passed ? [] : [fix])),
        rank: card.passed ? 'aside' : index === 0 ? 'always' : 'failure',
    };
}
const hasDetails = (card) => Boolean(card.changes.length || card.problems.length || card.consumers?.length || card.notes?.length || card.movedFrom);
/** A passing card stays in the open table when a reviewer has something to accept. */
const needsEyes = (card) => !card.passed || card.requiredBump === 'major' || (0,findings/* groupFindings */.kG)(card).waived.length > 0;
const MOST_OPEN_CARDS = 10;
function manyCards(report, { configPath }) {
    const cards = (0,findings/* byUrgency */.td)(report.cards);
    const open = cards.length > MOST_OPEN_CARDS ? cards.filter(needsEyes) : cards;
    const quiet = cards.length > MOST_OPEN_CARDS ? cards.filter((card) => !needsEyes(card)) : [];
    const head = (0,markdown_text/* tableHead */.PP)('', 'Card', 'Version', 'Found', ...(report.passed ? [] : ['To pass']));
    const overview = (some) => [
        lines(head, some.map((card, index) => cardRow(card, report, index))),
        blocks(some
            .filter(hasDetails)
            .map((card) => fold(`${mark(card.passed)} ${(0,verdict/* cardVerdict */.ii)(card, report)}`, cardBody(card, 'finding', waiverOffer(card, configPath))))),
    ];
    const summary = `✅ ${(0,quote/* plural */.LS)(quiet.length, open.length > 0 ? 'other card' : 'card')} with no breaking change`;
    return [...overview(open), fold(summary, ...overview(quiet))];
}
function outline(report, options) {
    const { label, footnotes = [], configPath } = options;
    const sole = (0,verdict/* soleCard */.O1)(report);
    const title = `### ${mark(report.passed)} ${(0,markdown_text/* prose */.CS)((0,verdict/* runVerdict */.ZH)(report))}${label ? ` · ${(0,markdown_text/* code */.aY)(label)}` : ''}`;
    const warnings = report.problems.filter(({ severity }) => severity === 'warning');
    const skipped = report.skipped.map(({ path, reason }) => `${(0,markdown_text/* code */.aY)(path)}: ${(0,markdown_text/* prose */.CS)(reason)}`);
    return blocks({ text: title, rank: 'always' }, list('⚠️ This change edits the guard’s config', 'config', report.configChanges.map(markdown_text/* prose */.CS)), list('Errors outside the cards', 'fix', (0,findings/* runErrors */.d2)(report).map(showRunProblem)), sole ? cardBody(sole, 'always', waiverOffer(sole, configPath)) : manyCards(report, options), list('Warnings outside the cards', 'aside', warnings.map(showRunProblem)), fold((0,quote/* plural */.LS)(skipped.length, 'skipped file'), list('', 'folded', skipped)), smallPrint('finding', [...report.notes, ...footnotes]));
}
function shortenedNote(leftOut, runUrl) {
    const link = runUrl ? ` See [the full report](${new URL(runUrl).href.replace(/[()\\]/g, '\\$&')}).` : '';
    return `\n\n**Shortened to fit:** ${(0,quote/* plural */.LS)(leftOut, 'more item')} left out.${link}\n`;
}
/** The report as GitHub Markdown. */
function renderMarkdown(report, options = {}) {
    const { maxBytes = Infinity, runUrl } = options;
    const document = outline(report, options);
    const whole = `${write(document)}\n`;
    if (Buffer.byteLength(whole) <= maxBytes)
        return whole;
    const room = maxBytes - Buffer.byteLength(shortenedNote(Number.MAX_SAFE_INTEGER, runUrl));
    const { text, leftOut } = shorten(document, room);
    return text + shortenedNote(leftOut, runUrl);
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
