export const id = 845;
export const ids = [845];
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

/***/ 582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AREAS: () => (/* binding */ AREAS),
  RULES: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./src/card/validate/access.ts
var access = __webpack_require__(9935);
// EXTERNAL MODULE: ./src/card/validate/schemas.ts
var schemas = __webpack_require__(1133);
// EXTERNAL MODULE: ./src/card/validate/skills.ts
var skills = __webpack_require__(3631);
// EXTERNAL MODULE: ./src/card/validate/structure.ts + 1 modules
var structure = __webpack_require__(7041);
// EXTERNAL MODULE: ./src/card/validate/syntax.ts
var syntax = __webpack_require__(8350);
// EXTERNAL MODULE: ./src/changes/authentication-rules.ts
var authentication_rules = __webpack_require__(4987);
// EXTERNAL MODULE: ./src/changes/capabilities.ts
var capabilities = __webpack_require__(4351);
// EXTERNAL MODULE: ./src/changes/card.ts
var card = __webpack_require__(8263);
// EXTERNAL MODULE: ./src/changes/details.ts
var details = __webpack_require__(4543);
// EXTERNAL MODULE: ./src/changes/endpoints.ts
var endpoints = __webpack_require__(4911);
// EXTERNAL MODULE: ./src/changes/lifecycle.ts
var lifecycle = __webpack_require__(8269);
// EXTERNAL MODULE: ./src/changes/modes.ts
var modes = __webpack_require__(8145);
// EXTERNAL MODULE: ./src/changes/protocols.ts
var protocols = __webpack_require__(2060);
// EXTERNAL MODULE: ./src/changes/schemas.ts
var changes_schemas = __webpack_require__(8649);
// EXTERNAL MODULE: ./src/changes/skills.ts
var changes_skills = __webpack_require__(2307);
// EXTERNAL MODULE: ./src/policy/consumers.ts
var consumers = __webpack_require__(4515);
// EXTERNAL MODULE: ./src/policy/deprecation-rules.ts
var deprecation_rules = __webpack_require__(3738);
// EXTERNAL MODULE: ./src/policy/problems.ts + 2 modules
var problems = __webpack_require__(2269);
// EXTERNAL MODULE: ./src/policy/version.ts
var version = __webpack_require__(9698);
// EXTERNAL MODULE: ./src/policy/waivers.ts
var waivers = __webpack_require__(2827);
// EXTERNAL MODULE: ./src/rules/define.ts
var rules_define = __webpack_require__(5544);
;// CONCATENATED MODULE: ./src/probe/rules.ts

const PROBE_RULES = (0,rules_define/* problemRules */.F)({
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

// EXTERNAL MODULE: ./src/repo/rules.ts
var rules = __webpack_require__(1803);
;// CONCATENATED MODULE: ./src/rules/catalogue.ts
// Every rule, by area. The rule reference, `explain`, SARIF and the config's schema all come from this.






















const catalogue_area = (...groups) => groups.flatMap((group) => Object.values(group));
const AREAS = {
    Skills: catalogue_area(changes_skills/* rules */.a, lifecycle/* rules */.aO),
    'Skill schemas': catalogue_area(changes_schemas/* rules */.a),
    Endpoints: catalogue_area(endpoints/* rules */.a, protocols/* rules */.J),
    Authentication: catalogue_area(authentication_rules/* rules */.a),
    'Capabilities and modes': catalogue_area(capabilities/* rules */.aO, modes/* rules */.a),
    'The card': catalogue_area(card/* rules */.aO, details/* rules */.aO),
    Version: catalogue_area(version/* rules */.aO),
    Deprecation: catalogue_area(deprecation_rules/* rules */.a),
    Validation: catalogue_area(syntax/* rules */.aO, structure/* rules */.a, skills/* rules */.a, schemas/* rules */.aO, access/* rules */.aO, problems/* rules */.a),
    'Repository and config': catalogue_area(rules/* repoRules */.k, waivers/* rules */.aO, consumers/* rules */.aO),
    'Deployed cards': catalogue_area(PROBE_RULES),
};
const RULES = Object.values(AREAS).flat();


/***/ })

};
