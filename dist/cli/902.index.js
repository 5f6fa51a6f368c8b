export const id = 902;
export const ids = [902];
export const modules = {

/***/ 902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  clearSpentWaivers: () => (/* binding */ clearSpentWaivers)
});

// EXTERNAL MODULE: ./src/edit/edits.ts
var edits = __webpack_require__(9621);
// EXTERNAL MODULE: ./src/text/jsonc.ts
var jsonc = __webpack_require__(8868);
// EXTERNAL MODULE: ./src/edit/json-text.ts
var json_text = __webpack_require__(4250);
;// CONCATENATED MODULE: ./src/edit/waivers.ts
// Takes waivers out of a config, and leaves its comments where they are.


const cut = (start, end) => ({ offset: start, length: end - start, content: '' });
/** Comments may stand between an entry and its comma. */
function commaAfter(text, entry) {
    const scanner = (0,jsonc/* createScanner */.z1)(text, true);
    scanner.setPosition((0,json_text/* endOf */.pJ)(entry));
    scanner.scan();
    return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}
/** The entry and its comma, with their lines when nothing else is on them. */
function entryCuts(json, entry) {
    const { text } = json;
    const comma = commaAfter(text, entry);
    const apart = comma !== undefined && text.slice((0,json_text/* endOf */.pJ)(entry), comma).trim() !== '';
    const end = comma === undefined || apart ? (0,json_text/* endOf */.pJ)(entry) : comma + 1;
    const rest = /[ \t]*(\r?\n)?/y;
    rest.lastIndex = end;
    const [space = '', lineEnd = ''] = rest.exec(text) ?? [];
    const indent = /\n([ \t]*)$/.exec(json.spaceBefore(entry.offset))?.[1];
    const own = lineEnd && indent !== undefined
        ? cut(entry.offset - indent.length, end + space.length)
        : cut(entry.offset, end + space.length - lineEnd.length);
    return apart ? [own, cut(comma, comma + 1)] : [own];
}
/** Removes the entries of `waivers` at these indices. */
function waiverRemovals(config, indices) {
    const json = new json_text/* JsonText */.kB(config);
    const list = json.at(['waivers']);
    const entries = list?.children ?? [];
    const last = entries.at(-1);
    if (!list || !last || indices.size === 0)
        return [];
    const lastKept = entries.findLast((_, index) => !indices.has(index));
    const gaps = entries.map((entry, index) => config.slice((0,json_text/* endOf */.pJ)(entry), entries[index + 1]?.offset ?? (0,json_text/* endOf */.pJ)(list)));
    const commented = [config.slice(list.offset, entries[0]?.offset), ...gaps].some((gap) => gap.includes('/'));
    if (!lastKept && !commented)
        return [cut(list.offset + 1, (0,json_text/* endOf */.pJ)(list) - 1)];
    const edits = entries.flatMap((entry, index) => (indices.has(index) ? entryCuts(json, entry) : []));
    // A list that had no trailing comma gets none, as other tools may read it as strict JSON.
    const comma = lastKept && commaAfter(config, last) === undefined ? commaAfter(config, lastKept) : undefined;
    return comma === undefined ? edits : [...edits, cut(comma, comma + 1)];
}

// EXTERNAL MODULE: ./src/policy/config.ts + 2 modules
var config = __webpack_require__(8909);
// EXTERNAL MODULE: ./src/policy/config-path.ts
var config_path = __webpack_require__(864);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/repo/index.ts
var repo = __webpack_require__(8504);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/editing/spent-waivers.ts







const keyOf = ({ rule, subject, card }) => JSON.stringify([rule, subject, card]);
/** A waiver for a card that we cannot see, such as a built one, may still be needed. */
function secretIsGone(waiver, cards) {
    const named = cards.filter(({ path, twins = [] }) => (0,policy/* waiversFor */.xW)([waiver], [path, ...twins]).length > 0);
    const mayHold = ({ dialect, problems }) => !dialect || problems.some(({ rule, subject }) => rule === waiver.rule && subject === waiver.subject);
    return named.length > 0 && !named.some(mayHold);
}
async function clear(drafts, baseConfig, today) {
    const path = drafts.realPath(config_path/* DEFAULT_CONFIG_PATH */.B);
    const text = drafts.read(path);
    if (text === undefined)
        return [];
    const { waivers = [] } = (0,config.parseConfig)(text, config_path/* DEFAULT_CONFIG_PATH */.B);
    const applied = (0,config.configForChange)(config_path/* DEFAULT_CONFIG_PATH */.B, baseConfig, text).config.waivers ?? [];
    const cards = applied.some(({ merged }) => merged)
        ? (await (0,repo.validateCards)({ cwd: drafts.root, today })).report.cards
        : [];
    const alive = new Set(applied.filter((waiver) => !(waiver.merged && secretIsGone(waiver, cards))).map(keyOf));
    const spent = new Set(waivers.flatMap((waiver, index) => (alive.has(keyOf(waiver)) ? [] : index)));
    if (spent.size > 0)
        drafts.pending.set(path, { text: (0,edits/* applyEdits */.ct)(text, waiverRemovals(text, spent)) });
    return waivers.filter((_, index) => spent.has(index));
}
/** Drafts the config without the waivers that the base has too, and returns those. */
const clearSpentWaivers = (drafts, baseConfig, today) => clear(drafts, baseConfig, today).catch((error) => {
    if (!(error instanceof edits/* Refusal */.P_))
        throw error;
    (0,output/* warn */.R8)(error.message);
    return [];
});


/***/ })

};
