export const id = 933;
export const ids = [933];
export const modules = {

/***/ 1933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(864);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2827);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8504);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(687);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);
/* harmony import */ var _editing_editor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9554);
/* harmony import */ var _editing_remedies_of_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7559);
/* harmony import */ var _editing_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8461);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(776);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6657);










/** One edit can uncover the need for another: a skill that is now deprecated has its sunset judged. */
const MOST_ROUNDS = 3;
function draftRemedies(editor, { report, texts, config }) {
    const edited = report.cards.filter((card) => editor.apply(card, texts.get(card.path) ?? {}, (0,_editing_remedies_of_js__WEBPACK_IMPORTED_MODULE_3__/* .remediesOf */ .A)(card, config)));
    return edited.length > 0;
}
async function fixTree(options, dryRun) {
    let checked = await (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_7__.checkWorkingTree)(options);
    const editor = new _editing_editor_js__WEBPACK_IMPORTED_MODULE_2__/* .Editor */ .K(checked.root);
    const { drafts } = editor;
    const cleared = checked.baseConfig?.includes('waivers')
        ? await (await Promise.all(/* import() */[__webpack_require__.e(694), __webpack_require__.e(261), __webpack_require__.e(909), __webpack_require__.e(902)]).then(__webpack_require__.bind(__webpack_require__, 902))).clearSpentWaivers(drafts, checked.baseConfig, options.today)
        : [];
    for (let round = 0; round < MOST_ROUNDS; round++) {
        options.progress?.('Editing cards');
        const edited = draftRemedies(editor, checked);
        if (!dryRun)
            await drafts.save();
        if (!edited)
            break;
        checked = await (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_7__.checkWorkingTree)({ ...options, drafts: drafts.pending });
    }
    return { editor, report: checked.report, cleared };
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ((0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .defineCommand */ .NB)({
    operands: [],
    about: [
        "Makes the edits that `check` asks for: it sets each card's version to the one needed, completes deprecation markers, and puts back as deprecated a skill or a card that was removed too early. It also clears spent waivers from the config.",
        'Then it checks again, and lists what is left for you to do. It exits with 0 only if the check passes.',
    ],
    options: { 'dry-run': _editing_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .DRY_RUN */ .yE, base: _options_js__WEBPACK_IMPORTED_MODULE_5__/* .BASE */ .Wm, title: _options_js__WEBPACK_IMPORTED_MODULE_5__/* .TITLE */ .ly, cards: _options_js__WEBPACK_IMPORTED_MODULE_5__/* .CARDS */ .Y$, config: _options_js__WEBPACK_IMPORTED_MODULE_5__/* .CONFIG */ .PI, today: _options_js__WEBPACK_IMPORTED_MODULE_5__/* .TODAY */ .Es },
    examples: ['', '--base origin/main --dry-run'],
    async run({ 'dry-run': dryRun, base, title, cards, config: configFile, today }) {
        const options = { cwd: process.cwd(), today: (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .todayFrom */ .cQ)(today), base, title, cards, configFile };
        const { editor, report, cleared } = await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .withProgress */ .E0)((progress) => fixTree({ ...options, progress }, dryRun));
        const changes = [
            ...(0,_editing_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .changesOf */ .fs)(editor, dryRun),
            [
                (0,_editing_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .changedHeading */ .hX)([_policy_config_path_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_CONFIG_PATH */ .B], dryRun),
                cleared.map((waiver) => `spent waiver for ${(0,_policy_waivers_js__WEBPACK_IMPORTED_MODULE_0__/* .describeWaiver */ .kr)(waiver)} cleared`),
            ],
        ];
        const left = [
            ...report.cards.map((card) => (0,_editing_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .stepsLeft */ .Xf)(card, card.toPass, editor.outcomes.get(card.path))),
            ['Also:', report.problems.map(({ message, fix }) => (fix ? `${message}. ${fix}` : message))],
        ];
        const idle = report.passed && changes.every(([, items]) => items.length === 0);
        const lead = idle ? 'Nothing to fix. ' : dryRun ? 'Nothing is written. After `fix`: ' : '';
        await (0,_editing_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .printSummary */ .ot)(editor, [...changes, ...left], { passed: report.passed, text: lead + (0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_9__/* .runVerdict */ .ZH)(report) });
        return report.passed ? _command_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.passed : _command_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.failed;
    },
}));


/***/ })

};
