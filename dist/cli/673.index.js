export const id = 673;
export const ids = [673,969,655,504];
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

/***/ 2620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ MAX_CARD_BYTES),
/* harmony export */   QC: () => (/* binding */ refuseOversize),
/* harmony export */   ko: () => (/* binding */ refuseDepth)
/* harmony export */ });
/* unused harmony export MAX_DEPTH */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);


const MAX_CARD_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 256;
function refuseOversize(path, bytes) {
    if (bytes > MAX_CARD_BYTES)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} is larger than the limit of 8 MiB`);
}
function refuseDepth(path, depth) {
    if (depth > MAX_DEPTH)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U(`${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} is nested deeper than the limit of ${MAX_DEPTH} levels`);
}


/***/ }),

/***/ 9554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ Editor),
  a: () => (/* binding */ remedyKey)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/edit/edits.ts
var edit_edits = __webpack_require__(9621);
// EXTERNAL MODULE: ./src/card/load.ts + 8 modules
var load = __webpack_require__(5301);
// EXTERNAL MODULE: ./src/json.ts
var src_json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/schema/references.ts
var references = __webpack_require__(5553);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/card/validate/index.ts
var validate = __webpack_require__(9881);
// EXTERNAL MODULE: ./src/rules/findings.ts
var findings = __webpack_require__(6749);
;// CONCATENATED MODULE: ./src/edit/fit.ts




const holderOf = (path) => (0,src_json/* toPointer */.rb)(path.slice(0, 2));
const keyOf = ({ rule, subject }) => (0,findings/* identify */.ls)(rule.id, subject);
/**
 * The restored skills that are faulty in `mended` though they were not in the base, each with its first fault.
 * That is so when the head dropped a scheme or a schema that one names, or moved to a dialect that asks for more.
 */
function misfits(ids, base, mended) {
    const [before, after] = (0,load/* loadRevisions */.Z)([base, mended].map((text) => ({ path: 'card', text })));
    const faults = new Map();
    if (!before || !after?.card)
        return faults;
    const { skills } = after.card;
    const restored = new Map(ids.map((id) => [holderOf(skills.get(id)?.path ?? []), id]));
    let known;
    for (const problem of (0,validate/* validate */.t)(after)) {
        const id = restored.get(holderOf(skills.get(problem.skill ?? '')?.path ?? problem.at));
        if (id === undefined || faults.has(id) || problem.rule.level !== 'error')
            continue;
        known ??= new Set(Array.from((0,validate/* validate */.t)(before), keyOf));
        if (!known.has(keyOf(problem)))
            faults.set(id, `It no longer fits the card. ${problem.message}`);
    }
    return faults;
}

// EXTERNAL MODULE: ./src/edit/json-text.ts
var json_text = __webpack_require__(4250);
;// CONCATENATED MODULE: ./src/edit/spelling.ts
const PLAIN = { keys: { deprecated: 'deprecated', sunset: 'sunset' }, tags: false };
const keyAmong = (markers) => markers
    .find(({ form }) => form === 'key')
    ?.path.at(-1)
    ?.toString();
/** The spelling of a skill's or a card's own markers. One of a pair implies the other. */
function spellingOf({ deprecatedMarkers, sunsetMarkers }) {
    const [deprecated, sunset] = [keyAmong(deprecatedMarkers), keyAmong(sunsetMarkers)];
    const tags = [...deprecatedMarkers, ...sunsetMarkers].some(({ form }) => form === 'tag');
    const either = deprecated ?? sunset;
    if (either === undefined)
        return tags ? { tags } : undefined;
    const prefix = either.startsWith('x-') ? 'x-' : '';
    return { keys: { deprecated: deprecated ?? `${prefix}deprecated`, sunset: sunset ?? `${prefix}sunset` }, tags };
}
/** The spelling that a card already uses. A whole deprecation shows it better than a lone `"deprecated": false`. */
function habitOf(card) {
    const lifecycles = [...card.skills.values(), card].map(({ lifecycle }) => lifecycle);
    const model = lifecycles.find(({ deprecated, sunset }) => deprecated && sunset) ?? lifecycles.find(spellingOf);
    return model && spellingOf(model);
}

;// CONCATENATED MODULE: ./src/edit/markers.ts



const toJson = (text) => JSON.stringify(text);
/** The markers to add: keys with their JSON texts, and tags. */
function missingMarkers(lifecycle, marking) {
    const own = spellingOf(lifecycle);
    const { keys: names, tags: tagged } = own ?? (marking.tags ? { tags: true } : marking.spelling);
    const lacks = (markers, form) => marking.tags && form === 'tag'
        ? !markers.some((marker) => marker.form === form)
        : markers.length === 0 && (form === 'tag' ? tagged : names !== undefined);
    const keys = new Map();
    if (names && lacks(lifecycle.deprecatedMarkers, 'key'))
        keys.set(names.deprecated, 'true');
    if (names && lacks(lifecycle.sunsetMarkers, 'key'))
        keys.set(names.sunset, toJson(marking.sunset));
    const tags = [
        lacks(lifecycle.deprecatedMarkers, 'tag') ? 'deprecated' : [],
        lacks(lifecycle.sunsetMarkers, 'tag') ? `sunset:${marking.sunset}` : [],
    ];
    return { keys, tags: tags.flat().map(toJson) };
}
function correctMarkers(json, { deprecatedMarkers, sunsetMarkers }, sunset) {
    const rewrite = ({ path }, value) => (0,json_text/* replace */.HC)(json.at(path), value);
    return [
        ...deprecatedMarkers.filter(({ on }) => !on).map((marker) => rewrite(marker, 'true')),
        ...sunsetMarkers
            .filter(({ day }) => day !== sunset)
            .map((marker) => rewrite(marker, toJson(marker.form === 'tag' ? `sunset:${sunset}` : sunset))),
    ];
}
const list = (json, entries) => `[${entries.join(json.comma)}]`;
/** A bare string has no room for markers. Its text fills each field that the dialect requires of an object. */
function spellOut({ json, card }, node, keys, tags) {
    const keyed = node.parent?.type === 'property';
    if (node.type !== 'string' || node.parent?.parent === json.root) {
        throw new edit_edits/* Refusal */.P_('It is not an object in a list of skills, so it has no room for markers');
    }
    const brief = keyed || card.dialect === 'a2a-0.1' || card.dialect === 'capability-list';
    const text = json.textOf(node);
    const names = keyed ? ['description'] : brief ? ['id', 'name'] : ['id', 'name', 'description'];
    const allTags = brief ? tags : [text, ...tags];
    const fields = new Map([...names.map((name) => [name, text]), ...keys]);
    if (allTags.length > 0)
        fields.set('tags', list(json, allTags));
    const entries = Array.from(fields, ([key, value]) => json.property(key, value));
    return (0,json_text/* replace */.HC)(node, `{${json.startsLine(node) ? json.block(entries, json.indentOf(node)) : entries.join(json.comma)}}`);
}
/** Makes a skill, or the card itself, deprecated with this sunset. A marker that already says so is left as it is. */
function markerEdits(source, holder, marking) {
    const { json } = source;
    const { lifecycle } = holder;
    const node = 'path' in holder ? json.at(holder.path) : json.root;
    const { keys, tags } = missingMarkers(lifecycle, marking);
    if (node.type !== 'object')
        return [spellOut(source, node, keys, tags)];
    // A key that is there and is no marker may hold advice, as in `"deprecated": "Use refund-v2"`.
    if (keys.has('deprecated') && (json.at(['deprecated'], node)?.type ?? 'null') !== 'null') {
        keys.delete('deprecated');
        keys.set('x-deprecated', 'true');
    }
    let edits = correctMarkers(json, lifecycle, marking.sunset);
    const oldTags = json.at(['tags'], node);
    if (tags.length > 0 && oldTags?.children?.length && oldTags.type === 'array') {
        edits.push(json.insert(oldTags, oldTags.children.length - 1, tags));
    }
    else if (tags.length > 0) {
        // A lone value stands for a list of one, and may itself be the marker that was just corrected.
        const lone = oldTags && oldTags.type !== 'null' && oldTags.type !== 'array' ? oldTags : undefined;
        const corrected = edits.find(({ offset }) => offset === lone?.offset);
        edits = edits.filter((edit) => edit !== corrected);
        keys.set('tags', list(json, lone ? [corrected?.content ?? json.textOf(lone), ...tags] : tags));
    }
    const beside = [...lifecycle.deprecatedMarkers, ...lifecycle.sunsetMarkers].map(({ path }) => String(path.at(-1)));
    return [...edits, ...json.set(node, keys, [...beside, ...('path' in holder ? ['id', 'name'] : ['version', 'name'])])];
}

// EXTERNAL MODULE: ./src/card/dialect.ts
var dialect = __webpack_require__(3868);
// EXTERNAL MODULE: ./src/changes/matching.ts
var matching = __webpack_require__(3094);
// EXTERNAL MODULE: ./src/text/jsonc.ts
var jsonc = __webpack_require__(8868);
;// CONCATENATED MODULE: ./src/edit/restyle.ts


function onOneLine(value, { colon, comma }) {
    const scanner = (0,jsonc/* createScanner */.z1)(value, true);
    let line = '';
    for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
        const token = value.slice(scanner.getTokenOffset(), scanner.getPosition());
        line += token === ':' ? colon : token === ',' ? comma : token;
    }
    return line;
}
/** A value's text, laid out to stand at `indent` in another text. Only white space changes. */
function restyle(value, from, target, indent) {
    const { unit, lineEnd } = target;
    if (unit === undefined) {
        return from.unit === undefined && from.colon === target.colon ? value : onOneLine(value, target);
    }
    if (from.unit === undefined) {
        const spread = (0,edit_edits/* applyEdits */.ct)(value, (0,jsonc/* format */.GP)(value, undefined, { insertSpaces: false, eol: '\n' }));
        return restyle(spread, { indent: '', unit: '\t', colon: ': ' }, target, indent);
    }
    const oldUnit = from.unit;
    // A JSON string holds no raw line break, so this touches none.
    return value.replace(/(?:\r\n?|\n)([ \t]*)/g, (whole, space, at) => {
        const inner = space.startsWith(from.indent) ? space.slice(from.indent.length) : '';
        const blank = space === '' && /[\r\n]/.test(value.charAt(at + whole.length));
        return blank ? lineEnd : lineEnd + indent + (oldUnit ? inner.replaceAll(oldUnit, unit) : inner);
    });
}

;// CONCATENATED MODULE: ./src/edit/restore.ts
// Puts the base's skills back into the head.





const listKey = ({ path }) => String(path[0]);
/** A skill's own requirements are spelt differently from 1.0 on, and each side's clients read only their own. */
const respeltSecurity = (skill, base, head) => skill.ways !== undefined &&
    base.dialect !== head.dialect &&
    (skill.ways.path.at(-1) === 'security') === (head.dialect === 'a2a-1.0') &&
    [base.dialect, head.dialect].includes('a2a-1.0');
class Restoration {
    base;
    head;
    shelves = new Map();
    /** For each of the base's skills, the head's skill that it comes after. */
    follows = new Map();
    constructor(base, head) {
        this.base = base;
        this.head = head;
        const kept = new Map((0,matching/* matchSkills */.mG)(base.card, head.card).shared.map(({ old, next }) => [old, next]));
        let previous;
        for (const skill of base.card.skills.values()) {
            this.follows.set(skill, previous);
            previous = kept.get(skill) ?? previous;
        }
    }
    /** Skills must come in the base's order. */
    add(skill, marking) {
        const { base, head } = this;
        if (Object.values(skill.schemas).some((schema) => schema && schema.path[0] !== skill.path[0])) {
            throw new edit_edits/* Refusal */.P_('It was described in both `skills` and `capabilities`');
        }
        if (respeltSecurity(skill, base.card, head.card)) {
            throw new edit_edits/* Refusal */.P_(`Its security requirements have to be rewritten for ${head.card.dialect}`);
        }
        const value = base.json.at(skill.path);
        const entry = value.parent?.type === 'property' ? value.parent : value;
        const marked = (0,edit_edits/* applyEdits */.ct)(base.json.textOf(entry), markerEdits(base, skill, marking), entry.offset);
        const [key, { node, entries }] = this.shelfFor(skill);
        const indent = node ? head.json.indentWithin(node) : this.rootIndent() + (head.json.unit ?? '');
        const { unit, colon } = base.json;
        const text = restyle(marked, { unit, colon, indent: base.json.indentOf(value) }, head.json, indent);
        const [list, place] = this.follows.get(skill)?.path ?? [];
        const index = (node && list === key && place !== undefined ? head.json.indexOf(node, place) : undefined) ?? -1;
        if (!entries.get(index)?.push(text))
            entries.set(index, [text]);
    }
    edits() {
        const { json } = this.head;
        return [...this.shelves].flatMap(([key, { node, keyed, entries }]) => {
            if (node)
                return Array.from(entries, ([index, texts]) => json.insert(node, index, texts));
            const inside = json.block(entries.get(-1) ?? [], this.rootIndent());
            const oldKeys = Object.keys(this.base.card.document);
            const earlier = oldKeys.slice(0, oldKeys.indexOf(key)).reverse();
            return json.set(json.root, new Map([[key, keyed ? `{${inside}}` : `[${inside}]`]]), earlier);
        });
    }
    rootIndent() {
        return this.head.json.indentWithin(this.head.json.root);
    }
    /** The list that the skill was in, or else the one in which the head now keeps its skills. */
    shelfFor(skill) {
        const { card, json } = this.head;
        const old = card.document[listKey(skill)] ?? null;
        const stillThere = old !== null && (listKey(skill) === 'skills' || (0,dialect/* listsSkills */.SG)(old));
        const key = stillThere || (old === null && card.skills.size === 0) ? listKey(skill) : String(card.skillsPath[0]);
        const keyed = typeof skill.path[1] === 'string';
        const found = json.at([key]);
        const node = found?.type === 'null' ? undefined : found;
        if (node ? node.type !== (keyed ? 'object' : 'array') : key !== listKey(skill)) {
            throw new edit_edits/* Refusal */.P_('The card now lists its skills in another shape');
        }
        const shelf = this.shelves.get(key) ?? { node, keyed, entries: new Map() };
        this.shelves.set(key, shelf);
        return [key, shelf];
    }
}

;// CONCATENATED MODULE: ./src/edit/remedies.ts
// Turns a report's remedies into edits of a card's text.










function remedies_load(texts) {
    return (0,load/* loadRevisions */.Z)(texts.map((text) => ({ path: 'card', text }))).map((revision) => revision?.card && { ...revision, card: revision.card, json: new json_text/* JsonText */.kB(revision.text) });
}
function found(part) {
    if (part === undefined)
        throw new edit_edits/* Refusal */.P_('The card cannot be read, or has no such skill');
    return part;
}
/** Refuses a part of the base that would do harm, or would not work, back in the head. */
function vet({ json, card, parsed }, path, { hasFile }) {
    const masked = (0,src_json/* valueAt */.fK)(card.document, path) ?? null;
    if (!('value' in parsed && (0,src_json/* sameJson */.Vk)(masked, (0,src_json/* valueAt */.fK)(parsed.value, path)))) {
        throw new edit_edits/* Refusal */.P_('Its old text holds a secret, which must not come back with it');
    }
    if (json.textOf(found(json.at(path))).includes('\uFFFD'))
        throw new edit_edits/* Refusal */.P_('Its old text is not saved as UTF-8');
    const gone = hasFile ? (0,references/* referencedFiles */.Rc)(masked).filter((file) => !hasFile(file)) : [];
    if (gone.length > 0)
        throw new edit_edits/* Refusal */.P_(`It needs ${(0,quote/* quoteList */.JN)(gone)} back first`);
}
const versionEdits = ({ json }, version) => json.set(json.root, new Map([['version', JSON.stringify(version)]]), ['description', 'name']);
function draft(remedies, mending) {
    const restores = remedies.some(({ kind }) => kind.startsWith('restore'));
    const [base, head] = remedies_load([restores ? mending.base : undefined, mending.head]);
    const card = mending.head === undefined ? base : head;
    const spelling = (head && habitOf(head.card)) ?? (base && habitOf(base.card)) ?? PLAIN;
    const restoration = base && head && new Restoration(base, head);
    function editsFor(remedy) {
        const target = found(card);
        if (remedy.kind === 'set-version')
            return versionEdits(target, remedy.version);
        const marking = { sunset: remedy.sunset, spelling, tags: mending.tags };
        if (remedy.kind === 'restore-skill') {
            const skill = found(base?.card.skills.get(remedy.skill));
            vet(found(base), skill.path, mending);
            found(restoration).add(skill, marking);
            return [];
        }
        if (remedy.kind === 'restore-card')
            vet(target, [], mending);
        const id = remedy.kind === 'deprecate' ? remedy.skill : undefined;
        return markerEdits(target, id === undefined ? target.card : found(target.card.skills.get(id)), marking);
    }
    const places = new Map(Array.from(base?.card.skills.keys() ?? [], (id, place) => [id, place]));
    const placeOf = (remedy) => (remedy.kind === 'restore-skill' && places.get(remedy.skill)) || 0;
    const refused = new Map();
    const edits = remedies
        .toSorted((a, b) => placeOf(a) - placeOf(b))
        .flatMap((remedy) => {
        try {
            return editsFor(remedy);
        }
        catch (error) {
            if (!(error instanceof edit_edits/* Refusal */.P_))
                throw error;
            refused.set(remedy, error.message);
            return [];
        }
    });
    const signatures = card?.card.signatures?.value;
    const signed = Array.isArray(signatures) && signatures.length > 0;
    if (mending.head !== undefined)
        return { edits: (0,edit_edits/* inOrder */.al)([...edits, ...(restoration?.edits() ?? [])]), refused, signed };
    const content = base && refused.size === 0 ? (0,edit_edits/* applyEdits */.ct)(base.json.text, edits) : undefined;
    return { edits: content === undefined ? [] : [{ offset: 0, length: 0, content }], refused, signed };
}
/** All the remedies of one card at once, in time that grows only with the card. */
function mend(remedies, mending) {
    const { base, head } = mending;
    const first = draft(remedies, mending);
    const restores = remedies
        .filter((remedy) => remedy.kind === 'restore-skill')
        .filter((remedy) => !first.refused.has(remedy));
    if (restores.length === 0 || base === undefined || head === undefined)
        return first;
    const faults = misfits(restores.map(({ skill }) => skill), base, (0,edit_edits/* applyEdits */.ct)(head, first.edits));
    if (faults.size === 0)
        return first;
    const { refused } = first;
    for (const remedy of restores) {
        const fault = faults.get(remedy.skill);
        if (fault)
            refused.set(remedy, fault);
    }
    return {
        ...draft(remedies.filter((remedy) => !refused.has(remedy)), mending),
        refused,
    };
}
/** The edits of `head` that carry out one remedy; none when it needs a person. A deleted card's `head` is empty. */
const remedyEdits = (remedy, head, base) => mend([remedy], { head: remedy.kind === 'restore-card' ? undefined : head, base }).edits;

// EXTERNAL MODULE: ./src/repo/cards/card.ts
var card = __webpack_require__(528);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(731);
// EXTERNAL MODULE: ./src/repo/trees/disk.ts
var disk = __webpack_require__(8657);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/cli/editing/save.ts
// Not write-file-atomic: it overlooks a short write, and on a full disk renames a cut-off file into place.





/** Files are flushed side by side, as the disk is slow to answer, but few enough to be open at once. */
const BATCH = 32;
const flush = (0,external_node_util_.promisify)(external_node_fs_.fsync);
async function stage(file, temporary, draft) {
    const old = external_node_fs_.statSync(file, { throwIfNoEntry: false });
    if (!old)
        external_node_fs_.mkdirSync((0,external_node_path_.dirname)(file), { recursive: true });
    if ('target' in draft)
        return external_node_fs_.symlinkSync(draft.target, temporary);
    const descriptor = external_node_fs_.openSync(temporary, 'wx', old?.mode);
    try {
        external_node_fs_.writeFileSync(descriptor, draft.text);
        // Root, as in a container, must not take a user's file over.
        if (old && process.getuid?.() === 0)
            external_node_fs_.fchownSync(descriptor, old.uid, old.gid);
        if (old)
            external_node_fs_.fchmodSync(descriptor, old.mode);
        await flush(descriptor);
    }
    finally {
        external_node_fs_.closeSync(descriptor);
    }
}
/** Writes every file beside its place before it renames any, so a failure to write leaves all of them as they were. */
async function saveAll(root, drafts) {
    const jobs = Array.from(drafts, ([path, draft], index) => {
        const file = (0,external_node_path_.join)(root, path);
        return { path, draft, file, temporary: (0,external_node_path_.join)((0,external_node_path_.dirname)(file), `.agent-card-guard-${process.pid}-${index}.tmp`) };
    });
    const inBatches = async (step) => {
        for (let start = 0; start < jobs.length; start += BATCH) {
            const batch = jobs.slice(start, start + BATCH);
            for (const [index, result] of (await Promise.allSettled(batch.map(step))).entries()) {
                if (result.status === 'fulfilled')
                    continue;
                const [cause] = (0,errors/* messageOf */.b)(result.reason).split(', ');
                throw new errors/* GuardError */.U(`Could not write ${(0,quote/* quote */.hD)(batch[index]?.path ?? '')}: ${cause}`);
            }
        }
    };
    try {
        await inBatches(({ file, temporary, draft }) => stage(file, temporary, draft));
        await inBatches(async ({ file, temporary }) => external_node_fs_.renameSync(temporary, file));
    }
    catch (error) {
        await Promise.allSettled(jobs.map(({ temporary }) => external_node_fs_.promises.unlink(temporary)));
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/cli/editing/drafts.ts








/** The real path of a file that may not exist yet. */
const realFile = (file) => (0,external_node_fs_.existsSync)(file) ? external_node_fs_.realpathSync.native(file) : (0,external_node_path_.join)(realFile((0,external_node_path_.dirname)(file)), (0,external_node_path_.basename)(file));
/** Edits that are not saved yet. Paths are from `root`, with `/`. */
class Drafts {
    pending = new Map();
    root;
    constructor(root) {
        this.root = external_node_fs_.realpathSync.native(root);
    }
    /** The file that a path leads to. Writing there is what keeps a link a link. */
    realPath(path) {
        const real = (0,read_file.pathWithin)(this.root, realFile((0,external_node_path_.join)(this.root, path)));
        if (real === undefined)
            throw new edit_edits/* Refusal */.P_(`${(0,quote/* quote */.hD)(path)} is a link to a file outside ${(0,quote/* quote */.hD)(this.root)}`);
        return real;
    }
    /** Whether anything is at the path, a broken link included. */
    has(path) {
        return this.pending.has(path) || (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.root, path), { throwIfNoEntry: false }) !== undefined;
    }
    /** Refuses a file that would not be written back as it was read. */
    saved(path) {
        const file = (0,external_node_path_.join)(this.root, path);
        if (!(0,external_node_fs_.existsSync)(file))
            return undefined;
        const bytes = (0,disk/* onDisk */.FC)(path, () => (0,external_node_fs_.readFileSync)(file));
        if (!(0,external_node_buffer_.isUtf8)(bytes))
            throw new edit_edits/* Refusal */.P_(`${(0,quote/* quote */.hD)(path)} is not saved as UTF-8, so it is left as it is`);
        return bytes.toString();
    }
    read(path) {
        const draft = this.pending.get(path);
        return draft && 'text' in draft ? draft.text : this.saved(path);
    }
    async save() {
        await saveAll(this.root, this.pending);
        this.pending.clear();
    }
}

;// CONCATENATED MODULE: ./src/cli/editing/editor.ts






const remedyKey = (remedy) => JSON.stringify([remedy.kind, 'skill' in remedy ? remedy.skill : null]);
/** Carries out remedies on cards and their twins, as drafts. */
class Editor {
    drafts;
    /** By the card's path. */
    outcomes = new Map();
    /** Each edited file's base, whose secrets a diff must not show either. */
    bases = new Map();
    constructor(root) {
        this.drafts = new Drafts(root);
    }
    /** Returns whether anything changed. */
    apply(card, texts, remedies, tags = false) {
        if (remedies.length === 0)
            return false;
        const outcome = this.outcomeOf(card);
        const hasFile = (file) => [card.path, texts.realPath ?? card.path].some((path) => this.drafts.has(external_node_path_.posix.join(external_node_path_.posix.dirname(path), file)));
        const mendText = (head, base = texts.base) => mend(remedies, { head, base, tags, hasFile });
        const files = this.textsOf(card, texts, (reason) => {
            for (const remedy of remedies)
                outcome.refused.set(remedyKey(remedy), reason);
        });
        let changed = false;
        for (const { path, head, base } of files) {
            const { edits, refused, signed } = mendText(head, base);
            for (const [remedy, reason] of refused)
                outcome.refused.set(remedyKey(remedy), reason);
            const text = (0,edit_edits/* applyEdits */.ct)(head ?? '', edits);
            if (text === (head ?? ''))
                continue;
            changed = true;
            this.drafts.pending.set(path, { text });
            if (texts.base)
                this.bases.set(path, texts.base);
            if (!outcome.files.includes(path))
                outcome.files.push(path);
            for (const remedy of remedies)
                if (!refused.has(remedy))
                    outcome.done.set(remedyKey(remedy), remedy);
            outcome.signed ||= signed;
        }
        for (const [path, link] of (changed && texts.former) || []) {
            if ('target' in link && !this.drafts.has(path))
                this.drafts.pending.set(path, link);
        }
        return changed;
    }
    /** Any of a card's twins may be the one that stands for it. */
    outcomeOf({ path, twins = [] }) {
        const known = [path, ...twins].map((name) => this.outcomes.get(name)).find(Boolean);
        if (known)
            return known;
        const outcome = { files: [], done: new Map(), refused: new Map(), signed: false };
        this.outcomes.set(path, outcome);
        return outcome;
    }
    /** The real files behind a card and its twins: all of them, or none if one cannot be edited. */
    textsOf({ path, twins = [] }, { head, realPath = path, former }, refuse) {
        const { drafts } = this;
        try {
            if (former) {
                return [...former].flatMap(([file, old]) => 'text' in old ? { path: drafts.realPath(file), head: drafts.read(file), base: old.text } : []);
            }
            const paths = new Set([realPath, ...twins].map((file) => drafts.realPath(file)));
            const files = Array.from(paths, (file) => ({ path: file, head: drafts.read(file) }));
            const holdsCard = (file) => (0,card/* sameText */.QV)(file.head ?? '', head ?? '');
            if (!files.slice(0, 1).every(holdsCard)) {
                throw new edit_edits/* Refusal */.P_(`${(0,quote/* quote */.hD)(path)} is not checked out, or changed while it was being checked`);
            }
            // Where git makes no links, a twin that is one is a plain file that holds a path.
            return files.filter(holdsCard);
        }
        catch (error) {
            if (!(error instanceof edit_edits/* Refusal */.P_))
                throw error;
            refuse(error.message);
            return [];
        }
    }
}


/***/ }),

/***/ 7559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ remediesOf)
/* harmony export */ });
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6658);

/** A release bot owns the version. It is ours to set only when it went down, which no title excuses. */
const leavesVersion = ({ path, movedFrom = path, problems }, config) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .policyFor */ .KV)(config, movedFrom).versioning === 'release' && !problems.some(({ rule }) => rule === 'version-lowered');
/** The bump that a passing card is only warned about. */
function advisedBump({ passed, problems, version: { suggested } }) {
    const lacking = problems.some(({ rule, waived }) => rule === 'version-not-bumped' && waived === undefined);
    return passed && lacking && suggested !== undefined ? [{ kind: 'set-version', version: suggested }] : [];
}
/** All that can be written for a card with no person's help. */
function remediesOf(card, config) {
    const remedies = [...card.toPass.flatMap(({ remedy }) => remedy ?? []), ...advisedBump(card)];
    return leavesVersion(card, config) ? remedies.filter(({ kind }) => kind !== 'set-version') : remedies;
}


/***/ }),

/***/ 8461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xf: () => (/* binding */ stepsLeft),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   hX: () => (/* binding */ changedHeading),
/* harmony export */   ot: () => (/* binding */ printSummary),
/* harmony export */   yE: () => (/* binding */ DRY_RUN)
/* harmony export */ });
/* harmony import */ var _report_log_safe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9816);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5655);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6657);
/* harmony import */ var _editor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9554);
// What `fix` and `deprecate` tell the user.





const DRY_RUN = { help: 'Print the diff and write nothing' };
function describe(remedy) {
    if (remedy.kind === 'set-version')
        return `version set to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(remedy.version)}`;
    const what = 'skill' in remedy && remedy.skill !== undefined ? `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(remedy.skill)}` : 'the card';
    return `${what} ${remedy.kind === 'deprecate' ? '' : 'put back as '}deprecated, with its sunset on ${remedy.sunset}`;
}
const changedHeading = (files, dryRun) => `${dryRun ? 'Would change' : 'Changed'} ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteList */ .JN)(files)}:`;
const changesOf = ({ outcomes }, dryRun) => Array.from(outcomes.values(), ({ files, done, signed }) => [
    changedHeading(files, dryRun),
    [
        ...Array.from(done.values(), describe),
        ...(signed ? ['its `signatures` no longer verify: sign the card again'] : []),
    ],
]);
/** Each step with its line, and with what kept us from taking it. */
function stepsLeft({ path }, steps, outcome) {
    const items = steps.map(({ text, line, remedy }) => {
        const reason = remedy && outcome?.refused.get((0,_editor_js__WEBPACK_IMPORTED_MODULE_1__/* .remedyKey */ .a)(remedy));
        return `${text}${line ? ` (line ${line})` : ''}${reason ? `. ${reason}` : ''}`;
    });
    return [`Left for you to do in ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}:`, items];
}
/** Prints the diff of what is not saved, the sections, and a last line. */
async function printSummary(editor, sections, last) {
    const paint = (0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__.paintFor)((0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .wantsColour */ .Ml)());
    const diff = editor.drafts.pending.size > 0 ? (await __webpack_require__.e(/* import() */ 94).then(__webpack_require__.bind(__webpack_require__, 9094))).showDiff(editor, paint) : '';
    const lists = sections
        .filter(([, items]) => items.length > 0)
        .map(([heading, items]) => [paint.bold((0,_report_log_safe_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(heading)), ...items.map((item) => `  - ${(0,_report_log_safe_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(item)}`), ''].join('\n'));
    const verdict = last && `${last.passed ? paint.green('✔') : paint.red('✖')} ${paint.bold((0,_report_log_safe_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(last.text))}\n`;
    (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)([diff, ...lists, verdict].filter(Boolean).join('\n'));
}


/***/ }),

/***/ 776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ TODAY),
/* harmony export */   PI: () => (/* binding */ CONFIG),
/* harmony export */   Sm: () => (/* binding */ dayOption),
/* harmony export */   Wm: () => (/* binding */ BASE),
/* harmony export */   Y$: () => (/* binding */ CARDS),
/* harmony export */   cQ: () => (/* binding */ todayFrom),
/* harmony export */   ly: () => (/* binding */ TITLE)
/* harmony export */ });
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(864);
/* harmony import */ var _policy_dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6931);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3567);
// Options that several commands share. FORMAT is in print-report.ts.




const TODAY = {
    value: 'YYYY-MM-DD',
    help: 'The day that sunsets are judged against (default: today in UTC)',
};
/** The day that an option gives, as YYYY-MM-DD. */
function dayOption(name, text) {
    const read = (0,_policy_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .readDay */ .P1)(text);
    if ('fault' in read)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`\`--${name}\` needs a date as YYYY-MM-DD, and ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)} ${read.fault}`);
    return read.day;
}
const todayFrom = (text) => text === undefined ? (0,_policy_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .currentDay */ .G8)() : dayOption('today', text);
const CONFIG = {
    value: 'FILE',
    help: `A config file to take as it is, in place of ${_policy_config_path_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONFIG_PATH */ .B}`,
};
const BASE = {
    value: 'REF',
    help: 'The branch, tag or commit to compare with (default: the default branch)',
};
const TITLE = {
    value: 'TEXT',
    help: 'The pull request title, which may declare the bump under "versioning": "release"',
};
const CARDS = {
    value: 'GLOB',
    multiple: true,
    help: "Cards to check in place of those discovered, from the repository's top folder",
};


/***/ }),

/***/ 9621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   ct: () => (/* binding */ applyEdits)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);

/** Insertions at one place keep their order, and come before a replacement there. */
const inOrder = (edits) => edits.toSorted((a, b) => a.offset - b.offset || a.length - b.length);
/** In one pass: jsonc-parser's own copies the whole text for each edit. `start` is where `text` stood in the edited whole. */
function applyEdits(text, edits, start = 0) {
    const parts = [];
    let copied = 0;
    for (const { offset, length, content } of inOrder(edits)) {
        parts.push(text.slice(copied, offset - start), content);
        copied = offset - start + length;
    }
    return parts.join('') + text.slice(copied);
}
/** An edit that needs a person. The message says why, as a sentence with no full stop. */
class Refusal extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GuardError */ .U {
}


/***/ }),

/***/ 4250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HC: () => (/* binding */ replace),
/* harmony export */   kB: () => (/* binding */ JsonText),
/* harmony export */   pJ: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var _text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8868);

const endOf = ({ offset, length }) => offset + length;
const replace = ({ offset, length }, content) => ({ offset, length, content });
const insertAt = (offset, content) => ({ offset, length: 0, content });
/** The indentation that a run of white space ends in, if it holds a line break. */
const indentIn = (space) => /[\r\n]/.test(space) ? space.slice(Math.max(space.lastIndexOf('\n'), space.lastIndexOf('\r')) + 1) : undefined;
/** The text of a JSON object, with the habits of its layout. Its methods return edits that keep to them. */
class JsonText {
    text;
    root;
    lineEnd;
    /** One level of indentation. Absent in a text of one line. */
    unit;
    colon;
    /** Between two entries on one line. */
    comma;
    keys = new Map();
    constructor(text) {
        this.text = text;
        // A space in place of the BOM keeps the offsets.
        this.root = (0,_text_jsonc_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTree */ .cZ)(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true });
        const [key, value] = this.root.children?.[0]?.children ?? [];
        const firstBreak = /(\r\n?|\n)\s*/.exec(this.textOf(this.root));
        this.lineEnd = firstBreak?.[1] ?? '\n';
        this.unit = firstBreak ? indentIn(firstBreak[0])?.slice(this.indentOf(this.root).length) : undefined;
        this.colon = key && value ? text.slice(endOf(key), value.offset).replace(/[\r\n]\s*/g, ' ') : ': ';
        this.comma = this.colon.endsWith(':') ? ',' : ', ';
    }
    textOf(node) {
        return this.text.slice(node.offset, endOf(node));
    }
    /** Of a repeated key, the last counts, as it does for `JSON.parse`. */
    indexOf(container, segment) {
        if (container.type !== 'object')
            return typeof segment === 'number' ? segment : undefined;
        const keys = this.keys.get(container) ?? new Map(container.children?.map((entry, at) => [entry.children?.[0]?.value, at]));
        this.keys.set(container, keys);
        return keys.get(segment);
    }
    at(path, from = this.root) {
        let node = from;
        for (const segment of path) {
            const entry = node?.children?.[this.indexOf(node, segment) ?? -1];
            node = entry?.type === 'property' ? entry.children?.[1] : entry;
        }
        return node;
    }
    spaceBefore(offset) {
        let start = offset;
        while (/[ \t\r\n]/.test(this.text.charAt(start - 1)))
            start--;
        return this.text.slice(start, offset);
    }
    /** What the inner lines of a value are indented from. It never searches for the line's start, which may be far off. */
    indentOf(node) {
        const closing = node.children && node.type !== 'property' ? indentIn(this.spaceBefore(endOf(node) - 1)) : undefined;
        return closing ?? indentIn(this.spaceBefore(node.offset)) ?? (node.parent ? this.indentOf(node.parent) : '');
    }
    /** Whether a value, or its key, starts a line. */
    startsLine(node) {
        const entry = node.parent?.type === 'property' ? node.parent : node;
        return indentIn(this.spaceBefore(entry.offset)) !== undefined;
    }
    /** The indentation for a new entry of a list or an object. */
    indentWithin(container) {
        const first = container.children?.[0];
        return first ? this.indentOf(first) : this.indentOf(container) + (this.unit ?? '');
    }
    property(key, value) {
        return JSON.stringify(key) + this.colon + value;
    }
    /** The inside of a new list or object that stands at `indent`: an entry a line, unless the text has one line. */
    block(entries, indent) {
        if (this.unit === undefined)
            return entries.join(this.comma);
        const lineStart = this.lineEnd + indent;
        return entries.map((entry) => lineStart + this.unit + entry).join(',') + lineStart;
    }
    /** Adds entries after the one at `index`, or with -1 before the first. */
    insert(container, index, entries) {
        const children = container.children ?? [];
        const [first] = children;
        if (!first) {
            const content = this.block(entries, this.indentOf(container));
            return { offset: container.offset + 1, length: container.length - 2, content };
        }
        const separator = this.separator(children, index);
        const previous = children[index];
        const joined = entries.join(separator);
        return previous ? insertAt(endOf(previous), separator + joined) : insertAt(first.offset, joined + separator);
    }
    /** What stands between the entries nearest to `index`. */
    separator(children, index) {
        const at = Math.max(0, Math.min(index, children.length - 2));
        const [one, next] = [children[at], children[at + 1]];
        if (next)
            return this.text.slice(endOf(one), next.offset);
        const space = this.spaceBefore(one.offset);
        return indentIn(space) === undefined ? this.comma : `,${space}`;
    }
    /** Sets keys to JSON texts. A new key goes after the first of `after` that is there, so that no other line changes. */
    set(object, values, after) {
        const edits = [];
        const added = [];
        for (const [key, value] of values) {
            const node = this.at([key], object);
            if (node)
                edits.push(replace(node, value));
            else
                added.push(this.property(key, value));
        }
        const anchor = after.map((key) => this.indexOf(object, key)).find((index) => index !== undefined);
        return added.length > 0 ? [...edits, this.insert(object, anchor ?? -1, added)] : edits;
    }
}


/***/ }),

/***/ 864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ DEFAULT_CONFIG_PATH)
/* harmony export */ });
/** Apart from config.ts, so that naming the file does not load the config's validator. */
const DEFAULT_CONFIG_PATH = '.github/agent-card-guard.json';


/***/ }),

/***/ 6931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G8: () => (/* binding */ currentDay),
/* harmony export */   P1: () => (/* binding */ readDay),
/* harmony export */   YM: () => (/* binding */ daysBetween),
/* harmony export */   fi: () => (/* binding */ addDays)
/* harmony export */ });
// A day is `YYYY-MM-DD` in UTC, so that days compare as strings.
const DAY_MS = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = /[T ,]+(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:Z|UTC?|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;
const toDay = (time) => new Date(time).toISOString().slice(0, 10);
const currentDay = () => toDay(Date.now());
const addDays = (day, days) => toDay(Date.parse(day) + days * DAY_MS);
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const monthNumber = (name) => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
/** Year, month and day, or why there is no single reading. */
function readParts(date) {
    const yearFirst = /^(\d{4})(?:[-/.]|年)(\d\d?)(?:[-/.]|月)(\d\d?)日?$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date);
    if (yearFirst)
        return yearFirst.slice(1).map(Number);
    const [first = '', second = '', third = '', ...rest] = date
        .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '')
        .split(/[-/., ]+/);
    const [year, a, b] = /^\d{4}$/.test(first) ? [first, second, third] : [third, first, second];
    const [name, day] = /^\d/.test(a) ? [b, a] : [a, b];
    if (rest.length > 0 || !/^\d{4}$/.test(year) || !/^\d\d?$/.test(day))
        return 'is not a date';
    if (/^[a-z]{3,}$/i.test(name) && monthNumber(name) > 0)
        return [Number(year), monthNumber(name), Number(day)];
    if (year === first || !/^\d\d?$/.test(name))
        return 'is not a date';
    const [low, high] = [Math.min(Number(a), Number(b)), Math.max(Number(a), Number(b))];
    return high > 12 || low === high ? [Number(year), low, high] : 'is ambiguous: the day or the month could come first';
}
/** Reads any spelling of a date that has one reading. A date-time gives its day in UTC. */
function readDay(written) {
    if (written.length > 64)
        return { fault: 'is not a date' };
    const text = written.normalize('NFKC').trim().replace(WEEKDAY, '');
    const time = TIME.exec(text);
    const parts = readParts(text.slice(0, time?.index));
    if (typeof parts === 'string')
        return { fault: parts };
    const [year = 0, month = 0, day = 0] = parts;
    const midnight = new Date(Date.UTC(year, month - 1, day));
    if (midnight.getUTCFullYear() !== year || midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day) {
        return { fault: 'is not a day of the calendar' };
    }
    const [, hours = 0, minutes = 0, sign = '+', offsetHours = 0, offsetMinutes = 0] = time ?? [];
    if (Number(hours) > 24 || Number(minutes) > 59)
        return { fault: 'has an impossible time of day' };
    const offset = (Number(offsetHours) * 60 + Number(offsetMinutes)) * (sign === '-' ? -1 : 1);
    return { day: toDay(midnight.getTime() + (Number(hours) * 60 + Number(minutes) - offset) * 60_000) };
}


/***/ }),

/***/ 528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AG: () => (/* binding */ relativesAmong),
/* harmony export */   P6: () => (/* binding */ twinFolder),
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   eQ: () => (/* binding */ identical)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1396);


const plain = (text) => text.replaceAll('\r\n', '\n').trim();
/** A checkout may change line ends, and an editor a BOM or the last newline. */
const sameText = (a, b) => a === b || plain(a) === plain(b);
/** Whether two cards have the same text and the same schema files. Two absent cards are the same too. */
function identical(a, b) {
    if (!a || !b)
        return a === b;
    const files = Object.entries(a.files);
    return (sameText(a.text, b.text) &&
        files.length === Object.keys(b.files).length &&
        files.every(([path, text]) => Object.hasOwn(b.files, path) && sameText(text, b.files[path] ?? '')));
}
/** The folder in which a card has twins. Those in `agent_cards/` have none, as each is another agent's. */
const twinFolder = ({ path }) => ((0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCardName */ .ip)(path) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) : undefined);
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key !== undefined && !groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}
/** Finds the cards that may be a card's twins: its neighbours under a card's name, and other ways to the same file. */
function relativesAmong(cards) {
    const byFolder = groupBy(cards, twinFolder);
    const byFile = groupBy(cards, ({ realPath }) => realPath);
    return (card) => [...new Set([...(byFolder.get(twinFolder(card)) ?? []), ...(byFile.get(card.realPath) ?? [])])];
}


/***/ }),

/***/ 1396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ isVendored),
/* harmony export */   T2: () => (/* binding */ wellKnownName),
/* harmony export */   hb: () => (/* binding */ isInTests),
/* harmony export */   ip: () => (/* binding */ hasCardName),
/* harmony export */   nE: () => (/* binding */ saysCard),
/* harmony export */   qX: () => (/* binding */ isDiscoverable),
/* harmony export */   r: () => (/* binding */ DISCOVERY_HINT)
/* harmony export */ });
// What a path alone says about a file.
const CARD_NAME = /(^|\/)agent([-_]?card)?\.json$/i;
const IN_CARD_FOLDER = /(^|\/)agent[-_]cards\/.*\.json$/is;
const TEST_FOLDER = /(^|\/)(tests?|(test[-_]?)?fixtures?|test[-_]?data|__(tests?|fixtures?|mocks|snapshots)__)\//i;
/** For `Listing.search`: matches wherever `isDiscoverable` could. */
const DISCOVERY_HINT = /agent(?:\.json|[-_]?card)/i;
const hasCardName = (path) => CARD_NAME.test(path);
const isDiscoverable = (path) => hasCardName(path) || IN_CARD_FOLDER.test(path);
/** `agent.json` is the only discoverable path that does not itself say "card". */
const saysCard = (path) => IN_CARD_FOLDER.test(path) || /agent[-_]?card\.json$/i.test(path);
const isVendored = (path) => /(^|\/)node_modules\//.test(path);
const isInTests = (path) => TEST_FOLDER.test(path);
/** The part of a path from `.well-known/` on. */
const wellKnownName = (path) => /(?<=^|\/)\.well-known\/.*/is.exec(path)?.[0];


/***/ }),

/***/ 583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ii: () => (/* binding */ referencesIn),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   wh: () => (/* binding */ gatherSchemaFiles)
/* harmony export */ });
/* harmony import */ var _schema_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5553);

/** Undefined when the text is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ''));
    }
    catch {
        return undefined;
    }
}
/** The key `$ref` may be written with escapes. */
const MAY_REFER = /\$ref|\\u00[267]/;
function referencesIn(text, path) {
    return MAY_REFER.test(text) ? (0,_schema_references_js__WEBPACK_IMPORTED_MODULE_0__/* .referencedFiles */ .Rc)(parseJson(text) ?? null, path) : [];
}
/** The files that a card refers to, and those that they refer to. `read` takes a path from the card's folder. */
async function gatherSchemaFiles(cardText, read, references = referencesIn) {
    const texts = new Map();
    const seen = new Set();
    const visit = async (path) => {
        if (seen.has(path))
            return;
        seen.add(path);
        const text = await read(path);
        if (text === undefined)
            return;
        texts.set(path, text);
        await Promise.all(references(text, path).map(visit));
    };
    await Promise.all(references(cardText).map(visit));
    return Object.fromEntries(texts);
}


/***/ }),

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


/***/ }),

/***/ 731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   enclosingRepository: () => (/* binding */ enclosingRepository),
/* harmony export */   pathWithin: () => (/* binding */ pathWithin),
/* harmony export */   placeOf: () => (/* binding */ placeOf),
/* harmony export */   readCardFile: () => (/* binding */ readCardFile),
/* harmony export */   readTextFile: () => (/* binding */ readTextFile),
/* harmony export */   schemaReader: () => (/* binding */ schemaReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _policy_config_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(864);
/* harmony import */ var _cards_schema_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(583);
/* harmony import */ var _trees_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8657);





function readTextFile(path, cwd) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    const content = (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .onDisk */ .FC)(path, () => (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readContent */ .c_)(file, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file)));
    return (0,_trees_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(path, content);
}
/** The top folder of the repository that a folder is in, found without running git. */
function enclosingRepository(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : enclosingRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
const placeOf = (root, { cwd, configFile }) => ({
    root,
    configFile: configFile === undefined ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _policy_config_path_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_CONFIG_PATH */ .B) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, configFile),
});
/** The path from `root` to `file` with `/`, if `file` is inside it. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, 1)[0] === '..' ? undefined : path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
/** Reads a card's schema files from the first of `folders` to have each, and from nowhere outside `root`. */
function schemaReader(folders, root) {
    const allowed = (file) => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile())
            return false;
        const inside = root === undefined ? file : pathWithin((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
        return inside !== undefined && !/(^|[\\/])\.git[\\/]/i.test(inside);
    };
    return async (path) => {
        const folder = folders.find((candidate) => allowed((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(candidate, path)));
        return folder === undefined ? undefined : readTextFile(path, folder);
    };
}
/** A card on disk with its referenced schema files. It runs no git. */
async function readCardFile(path, cwd) {
    const text = readTextFile(path, cwd);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path);
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file) : file;
    const read = schemaReader([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real)], enclosingRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
    return { path, text, files: await (0,_cards_schema_files_js__WEBPACK_IMPORTED_MODULE_2__/* .gatherSchemaFiles */ .wh)(text, read) };
}


/***/ }),

/***/ 8657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   c_: () => (/* binding */ readContent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _card_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2620);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3916);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5383);




const CAUSES = {
    ENOENT: 'there is no such file',
    ENOTDIR: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission is denied',
    ELOOP: 'its links lead round in a loop',
};
/** Runs a file operation. Its failure names the file as the user knows it. */
function onDisk(shownPath, operation) {
    try {
        return operation();
    }
    catch (error) {
        const cause = CAUSES[error.code ?? ''] ?? (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error));
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GuardError */ .U(`Cannot read ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(shownPath)}: ${cause}`);
    }
}
let buffer;
/** Reads no further than the limit, since a pipe does not tell its size. */
function readContent(file, { size }) {
    if (size > _card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al)
        return { oversize: size };
    buffer ??= Buffer.allocUnsafeSlow(_card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al + 1);
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        let length = 0;
        for (let read = -1; read !== 0 && length < buffer.length; length += read) {
            read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, length, buffer.length - length, null);
        }
        return length > _card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CARD_BYTES */ .Al ? { oversize: length } : { text: buffer.toString('utf8', 0, length) };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Refuses a file that is past the limit. */
function textOf(path, content) {
    if ('oversize' in content)
        (0,_card_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseOversize */ .QC)(path, content.oversize);
    return content.text;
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


/***/ }),

/***/ 5553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rc: () => (/* binding */ referencedFiles),
/* harmony export */   Tt: () => (/* binding */ unescapeUri),
/* harmony export */   W7: () => (/* binding */ fileOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/)/i;
function unescapeUri(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
/** The file that a `$ref` in the document at `documentPath` names, if it is a relative one. */
function fileOf(reference, documentPath = '') {
    const [address = ''] = reference.split('#', 1);
    if (address === '' || ABSOLUTE.test(address))
        return undefined;
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(documentPath), unescapeUri(address));
}
/**
 * The relative `$ref` files named anywhere in a document. `documentPath` is the document's own path, and the
 * result's paths are normalised and relative to the same folder as it is: the card's.
 */
function referencedFiles(document, documentPath) {
    const files = new Set();
    const pending = [document];
    for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
        if (typeof value !== 'object' || value === null)
            continue;
        const file = !Array.isArray(value) && typeof value.$ref === 'string' && fileOf(value.$ref, documentPath);
        if (file)
            files.add(file);
        for (const child of Object.values(value))
            pending.push(child);
    }
    return [...files].sort();
}


/***/ })

};
