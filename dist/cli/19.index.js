export const id = 19;
export const ids = [19];
export const modules = {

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

/***/ 7493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ PROBE_RULES)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const PROBE_RULES = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'card-not-served': {
        level: 'error',
        why: 'The server answers, but with an error or with something that is no agent card, so clients cannot discover the agent.',
        fix: 'Serve the card as JSON at `/.well-known/agent-card.json`, ahead of any login or catch-all route.',
        example: '`/.well-known/agent-card.json` answers with the home page of a web app.',
    },
    'well-known-not-served': {
        level: 'warning',
        why: 'Clients of A2A 0.3 and later look for `agent-card.json`, and earlier ones for `agent.json`. Only one of the two is served.',
        fix: 'Serve the same card under both names in `/.well-known/`.',
        example: '`/.well-known/agent.json` answers 404.',
    },
    'served-cards-disagree': {
        level: 'warning',
        why: 'The two well-known names serve different cards, so what a client binds to depends on its age.',
        fix: 'Serve both names from one source.',
        example: '`agent-card.json` is version 2.0.0, while a forgotten `agent.json` is still 1.4.2.',
    },
    'content-type-not-json': {
        level: 'warning',
        why: 'The card is served with a media type other than JSON, which strict clients refuse.',
        fix: 'Send `Content-Type: application/json`.',
        example: 'A storage bucket serves the card as `application/octet-stream`.',
    },
    'cors-not-allowed': {
        level: 'warning',
        why: 'A client that runs in a browser can read the card only if the server allows its origin.',
        fix: 'Send `Access-Control-Allow-Origin: *` with a public card.',
        example: 'The answer has no `Access-Control-Allow-Origin` header.',
    },
    'cache-control-missing': {
        level: 'warning',
        why: 'With no stated lifetime, each client and proxy guesses how long to keep the card, and may keep an old one.',
        fix: 'Send `Cache-Control` with a `max-age`, or with `no-cache` to have clients ask each time.',
        example: 'The answer has only `Cache-Control: public`.',
    },
    'etag-missing': {
        level: 'warning',
        why: 'With no `ETag`, a client must download the whole card to learn that it has not changed.',
        fix: 'Send an `ETag` made from a hash of the card.',
        example: 'The answer has no `ETag` header.',
    },
    'etag-not-honoured': {
        level: 'warning',
        why: 'The server sends an `ETag`, but does not answer 304 when a client sends it back, so it saves nothing.',
        fix: 'Answer 304 when `If-None-Match` matches. Build and sign the card once, not for each request.',
        example: 'A request with `If-None-Match` gets 200 and the whole card.',
    },
    'drift-breaking': {
        level: 'error',
        why: 'A client written against the committed card would fail against the served one, whatever their versions say.',
        fix: 'Deploy the committed card. If the served one is right, commit it through a pull request.',
        example: 'The committed card has the skill `refund`, and the served one does not.',
    },
    'drift-version': {
        level: 'warning',
        why: 'The served card has another version than the committed one, so the deploy may not have taken effect.',
        fix: 'Deploy the committed card, and clear any cache in front of the agent.',
        example: 'The committed card is version 1.5.0, and the served one 1.4.2.',
    },
    'signature-missing': {
        level: 'error',
        why: 'A key set was given to verify the card with, and the served card has no signature.',
        fix: 'Sign the card, and serve it with its `signatures`.',
        example: '`probe --jwks keys.json` finds a card with no `signatures`.',
    },
    'signature-invalid': {
        level: 'error',
        why: 'No signature of the served card verifies with the given keys: the card changed after signing, or another key signed it.',
        fix: 'Sign the card again as the last step before serving it, with a key whose public half is in the key set.',
        example: 'A proxy rewrites the endpoint URL of a signed card.',
    },
    'signature-incomplete': {
        level: 'warning',
        why: 'The signature verifies but leaves some served fields out, so they could be altered unnoticed. The official SDKs sign only the fields that they know, and the JavaScript one leaves out empty values too.',
        fix: 'Move custom data into the `params` of an extension, or sign the whole card.',
        example: 'A skill has an `inputSchema`, which the SDK drops before signing.',
    },
    'endpoint-unsigned': {
        level: 'error',
        why: 'A field outside the signature sends clients to an address that the signed interfaces do not list.',
        fix: 'Remove the field, or list its address in `supportedInterfaces` and sign again.',
        example: 'A top-level `url` with another host is added to a signed 1.0 card.',
    },
});


/***/ }),

/***/ 1803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ repoRules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const repoRules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'twins-disagree': {
        level: 'warning',
        why: 'Two cards in one folder, such as `agent.json` and `agent-card.json`, say different things. Older clients read one and newer clients the other, so they bind to different promises.',
        fix: 'Make the same edit in both, or make one a symbolic link to the other.',
        example: 'A skill is added to `.well-known/agent-card.json` and not to `.well-known/agent.json`.',
    },
    'well-known-name-lost': {
        level: 'warning',
        why: 'A card no longer has a name under `.well-known/` that clients look for. The layout of a repository does not prove what is served, so this does not block.',
        fix: 'Keep a copy or a link under the old name, or see that the server still answers there.',
        example: '`.well-known/agent.json` is renamed to `.well-known/agent-card.json`.',
    },
    'card-no-longer-guarded': {
        level: 'warning',
        why: 'A card has moved to a name or a folder where discovery does not look. This change is checked, but later ones will not be.',
        fix: 'Add the new path to `cards` in the config.',
        example: '`agent.json` is renamed to `billing.json`.',
    },
    'card-link-broken': {
        level: 'error',
        why: "A card's path is a symbolic link that leads nowhere, or out of the repository, so the card cannot be checked.",
        fix: 'Point the link at a committed file by a relative path, or commit the card itself.',
        example: '`.well-known/agent.json` links to `../card.json`, which is deleted.',
    },
    'no-cards-found': {
        level: 'warning',
        why: 'No file was taken for an agent card, so the check guards nothing.',
        fix: 'Name the card in `cards`. For a card that lives in code, use `card-command`.',
        example: 'The only card is `config/billing.json`, and `cards` does not name it.',
    },
});


/***/ }),

/***/ 1062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AREAS: () => (/* binding */ AREAS),
/* harmony export */   RULES: () => (/* binding */ RULES)
/* harmony export */ });
/* harmony import */ var _card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9935);
/* harmony import */ var _card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1133);
/* harmony import */ var _card_validate_skills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3631);
/* harmony import */ var _card_validate_structure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7041);
/* harmony import */ var _card_validate_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5969);
/* harmony import */ var _changes_authentication_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4987);
/* harmony import */ var _changes_capabilities_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4351);
/* harmony import */ var _changes_card_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8263);
/* harmony import */ var _changes_details_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4543);
/* harmony import */ var _changes_endpoints_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4911);
/* harmony import */ var _changes_lifecycle_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8269);
/* harmony import */ var _changes_modes_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8145);
/* harmony import */ var _changes_protocols_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2060);
/* harmony import */ var _changes_schemas_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8649);
/* harmony import */ var _changes_skills_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2307);
/* harmony import */ var _policy_consumers_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4515);
/* harmony import */ var _policy_deprecation_rules_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(3738);
/* harmony import */ var _policy_problems_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(9936);
/* harmony import */ var _policy_version_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(9698);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(2827);
/* harmony import */ var _probe_rules_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(7493);
/* harmony import */ var _repo_rules_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(1803);
// Every rule, by area. The rule reference, `explain`, SARIF and the config's schema all come from this.






















const area = (...groups) => groups.flatMap((group) => Object.values(group));
const AREAS = {
    Skills: area(_changes_skills_js__WEBPACK_IMPORTED_MODULE_14__/* .rules */ .a, _changes_lifecycle_js__WEBPACK_IMPORTED_MODULE_10__/* .rules */ .aO),
    'Skill schemas': area(_changes_schemas_js__WEBPACK_IMPORTED_MODULE_13__/* .rules */ .a),
    Endpoints: area(_changes_endpoints_js__WEBPACK_IMPORTED_MODULE_9__/* .rules */ .a, _changes_protocols_js__WEBPACK_IMPORTED_MODULE_12__/* .rules */ .J),
    Authentication: area(_changes_authentication_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .rules */ .a),
    'Capabilities and modes': area(_changes_capabilities_js__WEBPACK_IMPORTED_MODULE_6__/* .rules */ .aO, _changes_modes_js__WEBPACK_IMPORTED_MODULE_11__/* .rules */ .a),
    'The card': area(_changes_card_js__WEBPACK_IMPORTED_MODULE_7__/* .rules */ .aO, _changes_details_js__WEBPACK_IMPORTED_MODULE_8__/* .rules */ .a),
    Version: area(_policy_version_js__WEBPACK_IMPORTED_MODULE_18__/* .rules */ .aO),
    Deprecation: area(_policy_deprecation_rules_js__WEBPACK_IMPORTED_MODULE_16__/* .rules */ .a),
    Validation: area(_card_validate_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .rules */ .aO, _card_validate_structure_js__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .a, _card_validate_skills_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a, _card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .aO, _card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .aO, _policy_problems_js__WEBPACK_IMPORTED_MODULE_17__/* .rules */ .aO),
    'Repository and config': area(_repo_rules_js__WEBPACK_IMPORTED_MODULE_21__/* .repoRules */ .k, _policy_waivers_js__WEBPACK_IMPORTED_MODULE_19__/* .rules */ .aO, _policy_consumers_js__WEBPACK_IMPORTED_MODULE_15__/* .rules */ .aO),
    'Deployed cards': area(_probe_rules_js__WEBPACK_IMPORTED_MODULE_20__/* .PROBE_RULES */ .$),
};
const RULES = Object.values(AREAS).flat();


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
