export const id = 177;
export const ids = [177];
export const modules = {

/***/ 9177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifySignatures: () => (/* binding */ verifySignatures)
});

// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/util/decode_protected_header.js
var decode_protected_header = __webpack_require__(1196);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/util/base64url.js
var base64url = __webpack_require__(1445);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/jws/flattened/verify.js + 4 modules
var verify = __webpack_require__(9521);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/util/errors.js
var errors = __webpack_require__(5674);
// EXTERNAL MODULE: ./src/errors.ts
var src_errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/net/address.ts
var address = __webpack_require__(6447);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
;// CONCATENATED MODULE: ./src/probe/coverage.ts

/** A2A's own fields that mean the same when absent as when empty or false, so that a signer may leave them out. */
const DEFAULTED = new Set(`name description version provider documentationUrl iconUrl supportedInterfaces additionalInterfaces tenant
  capabilities streaming pushNotifications stateTransitionHistory extendedAgentCard supportsAuthenticatedExtendedCard
  extensions required params defaultInputModes defaultOutputModes skills tags examples inputModes outputModes
  security securityRequirements securitySchemes list scopes refreshUrl pkceRequired bearerFormat oauth2MetadataUrl`.split(/\s+/));
/** Objects whose keys are the author's, where an entry says something even when its value is empty. */
const MAPS = new Set(['securitySchemes', 'schemes', 'scopes', 'properties']);
const camelCase = (key) => key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
function isDefault(field, value) {
    if (!DEFAULTED.has(field))
        return false;
    if (field === 'capabilities' && (0,json/* isObject */.Gv)(value)) {
        return Object.entries(value).every(([key, member]) => isDefault(camelCase(key), member));
    }
    return typeof value === 'object' ? Object.keys(value ?? {}).length === 0 : value === '' || value === false;
}
/** The places where the served card says something that the signed content does not. */
function uncoveredPaths(card, content) {
    const found = [];
    function walk(served, signed, path) {
        if (Array.isArray(served) && Array.isArray(signed) && served.length === signed.length) {
            for (const [index, item] of served.entries())
                walk(item, signed[index], [...path, index]);
        }
        else if ((0,json/* isObject */.Gv)(served) && (0,json/* isObject */.Gv)(signed)) {
            const freeForm = MAPS.has(path.at(-1)) || path.includes('params');
            for (const [key, value] of Object.entries(served)) {
                // The SDKs read snake_case keys, and sign them in camelCase.
                const field = Object.hasOwn(signed, key) || freeForm ? key : camelCase(key);
                const twin = (0,json/* valueAt */.fK)(signed, [field]);
                if (twin !== undefined || freeForm || !isDefault(field, value))
                    walk(value, twin, [...path, key]);
            }
        }
        else if (!(0,json/* sameJson */.Vk)(served, signed))
            found.push(path);
    }
    walk(card, content, []);
    return found;
}
const urlsOf = (interfaces) => (Array.isArray(interfaces) ? interfaces : [])
    .map((entry) => (0,json/* valueAt */.fK)(entry, ['url']))
    .filter((url) => typeof url === 'string');
const endpointsOf = (card) => Object.entries(card).flatMap(([key, value]) => key === 'url' ? urlsOf([card]) : /^(supported|additional)Interfaces$/.test(camelCase(key)) ? urlsOf(value) : []);
/** Served endpoints that contradict the signed ones. None when the signature says nothing of endpoints. */
function unsignedEndpoints(card, content) {
    const signed = new Set(endpointsOf(content));
    return signed.size === 0 ? [] : [...new Set(endpointsOf(card))].filter((url) => url !== '' && !signed.has(url));
}

// EXTERNAL MODULE: ./src/probe/rules.ts
var rules = __webpack_require__(7493);
// EXTERNAL MODULE: ./node_modules/@a2a-js/sdk/dist/index.js
var dist = __webpack_require__(9045);
// EXTERNAL MODULE: ./node_modules/canonicalize/lib/canonicalize.js
var canonicalize = __webpack_require__(8799);
;// CONCATENATED MODULE: ./src/probe/signed-forms.ts
// A signature does not carry its payload, and signers disagree on what that is. We try each known form, and
// coverage.ts then holds the form that verified against the card that was served.



const isEmpty = (value) => value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
/** Drops values from the leaves up, so that a container which is left empty can go too. */
function prune(value, drop) {
    if (Array.isArray(value))
        return value.map((item) => prune(item, drop)).filter((item) => !drop(item));
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    const entries = Object.entries(value).map(([key, member]) => [key, prune(member, drop)]);
    return Object.fromEntries(entries.filter(([, member]) => !drop(member)));
}
const objectsIn = (value) => Object.values(value ?? {}).filter(json/* isObject */.Gv);
/** The fields of A2A 1.0 that are not at their default, as Protocol Buffers write them. */
const protoFields = (card) => dist/* AgentCard */.Al.toJSON(dist/* AgentCard */.Al.fromJSON(card));
/** Section 8.4.1 of the specification: a required field is signed even when it is empty. */
function withRequiredFields(fields) {
    const fill = (object, defaults) => {
        if ((0,json/* isObject */.Gv)(object))
            Object.assign(object, { ...defaults, ...object });
    };
    fill(fields, { name: '', description: '', version: '', supportedInterfaces: [], capabilities: {}, skills: [] });
    fill(fields, { defaultInputModes: [], defaultOutputModes: [] });
    fill(fields.provider, { url: '', organization: '' });
    for (const entry of objectsIn(fields.supportedInterfaces))
        fill(entry, { protocolBinding: '', protocolVersion: '' });
    for (const skill of objectsIn(fields.skills))
        fill(skill, { id: '', name: '', description: '', tags: [] });
    for (const scheme of objectsIn(fields.securitySchemes)) {
        for (const flow of ['authorizationCode', 'clientCredentials', 'deviceCode']) {
            fill((0,json/* valueAt */.fK)(scheme, ['oauth2SecurityScheme', 'flows', flow]), { scopes: {} });
        }
    }
    return fields;
}
const canonical = (content) => ({ content, payload: (0,canonicalize/* default */.A)(content) ?? '' });
const TYPE_BY_FIELD = { in: 'apiKey', scheme: 'http', flows: 'oauth2', openIdConnectUrl: 'openIdConnect' };
const impliedType = (scheme) => Object.entries(TYPE_BY_FIELD).find(([field]) => field in scheme)?.[1] ?? 'mutualTLS';
/** The Python SDK for 0.3 drops all that is false or at its model's default, and writes ASCII. */
function pythonLegacyForm(card) {
    const content = prune(card, (value) => !value || isEmpty(value));
    const signed = structuredClone(content);
    if (signed.protocolVersion === '0.3.0')
        delete signed.protocolVersion;
    if (signed.preferredTransport === 'JSONRPC')
        delete signed.preferredTransport;
    for (const scheme of objectsIn(signed.securitySchemes)) {
        if (scheme.type === impliedType(scheme))
            delete scheme.type;
    }
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return { content, payload: canonical(signed).payload.replace(/[\u007f-\uffff]/g, escaped) };
}
/** Those that cover most come first. */
const FORMS = [
    canonical,
    (card) => canonical(prune(card, isEmpty)),
    (card) => canonical(withRequiredFields(protoFields(card))),
    // The JavaScript SDK.
    (card) => canonical(prune(protoFields(card), isEmpty)),
    pythonLegacyForm,
];
/** The forms in which a card without its `signatures` may have been signed. */
function* signedForms(card) {
    for (const form of FORMS) {
        try {
            yield form(card);
        }
        catch {
            // A card with a lone surrogate or a null skill has no such form, so nothing was signed in it.
        }
    }
}

;// CONCATENATED MODULE: ./src/probe/signatures.ts








/** Each one is checked against the whole card, and key rotation needs two. */
const MAX_SIGNATURES = 16;
/** Only the given keys are used: one that a signature embeds or points to (`jwk`, `jku`, `x5u`) proves nothing. */
function attemptsFor(entry, keys) {
    const jws = { ...((0,json/* isObject */.Gv)(entry) && entry) };
    jws.header ??= undefined;
    let kid;
    try {
        kid = (0,decode_protected_header/* decodeProtectedHeader */._)(jws).kid;
    }
    catch {
        return 'a signature has no readable `protected` header';
    }
    const fitting = keys.filter((key) => kid === undefined || key.kid === undefined || key.kid === kid);
    return fitting.length > 0 ? fitting.map((key) => ({ jws, key })) : `the key set has no key ${(0,quote/* quote */.hD)(String(kid))}`;
}
const keyName = ({ kid }) => (typeof kid === 'string' ? `the key ${(0,quote/* quote */.hD)(kid)}` : 'the given key');
function verified(card, content, key) {
    const uncovered = uncoveredPaths(card, content).map(json/* toPointer */.rb);
    const endpoints = unsignedEndpoints(card, content);
    const faults = [];
    if (uncovered.length > 0) {
        faults.push({
            rule: rules/* PROBE_RULES */.$['signature-incomplete'],
            subject: 'signatures',
            message: `The signature does not cover ${(0,quote/* quoteList */.JN)(uncovered, 10)}, which could have been altered`,
            fix: 'Sign the whole card, or serve only what the signer keeps; custom data is signed in the `params` of an extension',
        });
    }
    if (endpoints.length > 0) {
        faults.push({
            rule: rules/* PROBE_RULES */.$['endpoint-unsigned'],
            subject: 'signatures',
            message: `The card sends clients to ${(0,quote/* quoteList */.JN)(endpoints.map(address.shownUrl))}, which the signed interfaces do not list`,
            fix: 'Remove that endpoint, or add it to `supportedInterfaces` and sign the card again',
        });
    }
    const extent = uncovered.length > 0 ? ', but covers only part of the card' : '';
    return { faults, notes: [`The signature verifies with ${keyName(key)}${extent}`] };
}
const failed = (rule, message, fix) => ({
    faults: [{ rule, subject: 'signatures', message, fix }],
    notes: [],
});
/** One signature that verifies is enough, as when keys are being rotated. */
async function verifySignatures({ signatures, ...card }, keys) {
    if (!Array.isArray(signatures) || signatures.length === 0) {
        const fix = 'Sign the card and serve its `signatures`, or leave out `--jwks`';
        return failed(rules/* PROBE_RULES */.$['signature-missing'], 'The card is not signed', fix);
    }
    if (signatures.length > MAX_SIGNATURES) {
        throw new src_errors/* GuardError */.U(`The served card has ${signatures.length} signatures; the limit is ${MAX_SIGNATURES}`);
    }
    const planned = signatures.map((entry) => attemptsFor(entry, keys));
    const reasons = new Set(planned.filter((plan) => typeof plan === 'string'));
    const attempts = planned.filter((plan) => typeof plan !== 'string').flat();
    for (const { payload, content } of signedForms(card)) {
        const encoded = base64url/* encode */.l(payload);
        for (const { jws, key } of attempts) {
            try {
                await (0,verify/* flattenedVerify */.Z)({ ...jws, payload: encoded }, key);
                return verified(card, content, key);
            }
            catch (error) {
                reasons.add(error instanceof errors/* JWSSignatureVerificationFailed */.h2
                    ? `the card changed after signing, or ${keyName(key)} did not sign it`
                    : `${keyName(key)} cannot check it (${(0,quote/* quote */.hD)((0,src_errors/* messageOf */.b)(error))})`);
            }
        }
    }
    return failed(rules/* PROBE_RULES */.$['signature-invalid'], `No signature verifies: ${[...reasons].slice(0, 3).join('; ') || 'the card has no canonical form'}`, 'Sign the card as the last step before serving it, and put the public key in the `--jwks` file');
}


/***/ })

};
