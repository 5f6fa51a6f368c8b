export const id = 261;
export const ids = [261];
export const modules = {

/***/ 4987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'authentication-required': {
        level: 'major',
        why: 'The agent or a skill could be called with no credentials, and now cannot.',
        fix: 'Keep an empty requirement, `{}`, beside the new one while clients move, or raise the major number.',
        example: 'A card with no `security` gains one.',
    },
    'authentication-removed': {
        level: 'major',
        why: 'A way to authenticate is gone, or now needs another scheme as well. A renamed scheme counts, because the official SDKs look credentials up by its name.',
        fix: 'Keep the old way as an alternative, or raise the major number.',
        example: '`[{ "oauth": [] }, { "key": [] }]` becomes `[{ "oauth": [] }]`.',
    },
    'scope-required': {
        level: 'major',
        why: "A way in needs a scope that it did not, which existing clients' tokens lack.",
        fix: 'Keep the old scopes as an alternative, or raise the major number.',
        example: '`{ "oauth": ["read"] }` becomes `{ "oauth": ["read", "admin"] }`.',
    },
    'scheme-changed': {
        level: 'major',
        why: 'A scheme is used differently: its type, header, location, URLs, PKCE or flows. In a dialect with no requirements, a withdrawn scope counts too.',
        fix: 'Offer the new form as a second scheme, or raise the major number.',
        example: 'The API key moves from `X-API-Key` to `X-Token`.',
    },
    'authentication-widened': {
        level: 'minor',
        why: 'There is a new way in, or an old one asks for less.',
        fix: 'Raise the minor number.',
        example: 'An API key is accepted beside OAuth.',
    },
    'authentication-changed': {
        level: 'patch',
        why: "Authentication changed in a way that shuts no client out, such as a scheme's list of scopes, or a scheme that no requirement names.",
        fix: 'Raise the patch number.',
        example: 'A scope is added to the list that an OAuth flow offers.',
    },
});


/***/ }),

/***/ 4351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ut: () => (/* binding */ flagChanges),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   nm: () => (/* binding */ extensionChanges)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);



const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'capability-removed': {
        level: 'major',
        why: "A capability flag, or a vendor's own, went from true to false or absent. Clients that rely on it fail.",
        fix: 'Keep it on, or raise the major number.',
        example: '`"streaming": true` becomes `false`.',
    },
    'capability-added': {
        level: 'minor',
        why: 'A capability flag was turned on.',
        fix: 'Raise the minor number.',
        example: '`"pushNotifications": true` is added.',
    },
    'extension-removed': {
        level: 'major',
        why: 'An extension is no longer offered.',
        fix: 'Keep it beside its successor, or raise the major number.',
        example: "An extension's `uri` goes from `/v1` to `/v2`.",
    },
    'extension-required': {
        level: 'major',
        why: 'An extension became required, or was added as required. Clients that do not know it are refused.',
        fix: 'Offer it as optional, or raise the major number.',
        example: 'An extension gains `"required": true`.',
    },
    'extension-added': {
        level: 'minor',
        why: 'An optional extension was added.',
        fix: 'Raise the minor number.',
        example: 'A new entry in `capabilities.extensions`.',
    },
    'extension-made-optional': {
        level: 'minor',
        why: 'An extension is no longer required, so more clients can call the agent.',
        fix: 'Raise the minor number.',
        example: '`"required": true` is dropped from an extension.',
    },
});
const USERS = new Map([
    ['streaming', 'clients that stream'],
    ['pushNotifications', 'clients that wait for push notifications'],
    ['stateTransitionHistory', "clients that read a task's history"],
    ['extendedAgentCard', 'clients that fetch the extended card'],
]);
const nameFlag = (flag, written) => `${USERS.has(flag) ? '' : 'capability '}${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(written)}`;
const speaksLegacy = ({ dialect, endpoints }) => dialect !== 'a2a-1.0' || endpoints.some(({ legacy }) => legacy);
function* flagChanges({ base, head }) {
    for (const [subject, old] of base.flags) {
        const next = head.flags.get(subject);
        if (!old.value || next?.value)
            continue;
        const found = {
            subject,
            where: nameFlag(subject, old.written),
            at: next?.path ?? ['capabilities'],
            was: next ? undefined : old.path,
        };
        if (subject === 'stateTransitionHistory' && !next && head.dialect === 'a2a-1.0' && speaksLegacy(base)) {
            yield { ...found, rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['detail-changed'], what: 'left behind, since A2A 1.0 has no such flag' };
        }
        else {
            const breaks = USERS.get(subject) ?? 'clients that rely on it';
            yield { ...found, rule: rules['capability-removed'], what: next ? 'turned off' : 'no longer declared', breaks };
        }
    }
    for (const [subject, { value, written, path }] of head.flags) {
        if (!value || base.flags.get(subject)?.value)
            continue;
        yield { rule: rules['capability-added'], subject, where: nameFlag(subject, written), what: 'turned on', at: path };
    }
}
function* extensionChanges({ base, head }) {
    for (const [subject, { path: was }] of base.extensions) {
        if (head.extensions.has(subject))
            continue;
        const found = { subject, where: `extension ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(subject)}`, at: ['capabilities', 'extensions'], was };
        yield { ...found, rule: rules['extension-removed'], what: 'removed', breaks: 'clients that use it' };
    }
    for (const [subject, next] of head.extensions) {
        const old = base.extensions.get(subject);
        const found = { subject, where: `extension ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(subject)}`, at: [...next.path, 'required'] };
        if (next.required && !old?.required) {
            const what = old ? 'now required' : 'added as required';
            yield { ...found, rule: rules['extension-required'], what, breaks: 'clients that do not support it' };
        }
        else if (!old) {
            yield { ...found, rule: rules['extension-added'], what: 'added as optional', at: next.path };
        }
        else if (old.required && !next.required) {
            yield { ...found, rule: rules['extension-made-optional'], what: 'no longer required' };
        }
        if (old)
            yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .detailChanges */ .x)(old.details, next.details, { where: found.where, subject, path: next.path });
    }
}


/***/ }),

/***/ 8263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rq: () => (/* binding */ cardRemoval),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   ms: () => (/* binding */ cardChanges)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8301);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8269);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'card-removed': {
        level: 'major',
        why: 'The card is deleted, so its agent can no longer be found.',
        fix: 'Deprecate the card with a sunset first, and delete it once that day has come. A deletion needs no bump.',
        example: '`.well-known/agent-card.json` is deleted.',
    },
});
const cardRemoval = ({ lifecycle }, today) => ({
    rule: rules['card-removed'],
    subject: 'card',
    where: 'the card',
    what: `deleted ${(0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRemoval */ .s1)(lifecycle, today)}`,
    breaks: 'every client of the agent',
    at: [],
});
/** Pointers to the parts of a card that its skill schemas refer to. Those are compared as schemas. */
function referencedParts({ skills, document }) {
    const pointers = new Set();
    const pending = [...skills.values()].flatMap(({ schemas }) => [
        schemas.input?.value,
        schemas.output?.value,
    ]);
    while (pending.length > 0) {
        const value = pending.pop();
        if (typeof value !== 'object' || value === null)
            continue;
        const pointer = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) && typeof value.$ref === 'string' && /^#(\/.*)/.exec(value.$ref)?.[1];
        if (pointer && !pointers.has(pointer)) {
            pointers.add(pointer);
            pending.push((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(document, (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fromPointer */ .kU)(pointer)));
        }
        for (const child of Object.values(value))
            pending.push(child);
    }
    return pointers;
}
function* cardChanges({ base, head }) {
    const skip = new Set([...referencedParts(base), ...referencedParts(head)]);
    const owner = { where: 'the card', subject: '', path: [], notable: ['name'], skip };
    yield* (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_2__/* .lifecycleChanges */ .Md)(base.lifecycle, head.lifecycle, owner);
    yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .detailChanges */ .x)(base.details, head.details, owner);
}


/***/ }),

/***/ 4543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   x: () => (/* binding */ detailChanges)
/* harmony export */ });
/* harmony import */ var json_diff_ts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1172);
/* harmony import */ var json_diff_ts__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(json_diff_ts__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8301);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_1__/* .changeRules */ .g)({
    'detail-changed': {
        level: 'patch',
        why: "Something changed that no client binds to: a name, description, tag, example, link, price or a vendor's own field. Those that can alter behaviour are shown as worth a look.",
        fix: 'Raise the patch number, so that caches and registries notice.',
        example: "A skill's description is rewritten.",
    },
});
const PRICE_OR_TRUST = /pric(?:e|ing)|cost|\bfees?\b|(?:^|[._-])ca(?:$|[._-])|certificate|ca_?(?:cert|bundle|url)|trust_?(?:root|anchor)/i;
const ENDPOINT = /endpoint|interface|base_?url|api_?(?:base|url)|server|^url$|^method$/i;
/** The diff library is slow on a list or object with very many entries, so that is reported whole. */
const MOST_ENTRIES = 200;
/** The value as the library should see it: without what is skipped, and with what is large as one leaf. */
function prepare(value, path, skip) {
    if (skip?.size && skip.has((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toPointer */ .rb)(path)))
        return undefined;
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value)) {
        if (value.length > MOST_ENTRIES)
            return JSON.stringify(value);
        return value.map((item, index) => prepare(item, [...path, index], skip) ?? null);
    }
    const entries = Object.entries(value).map(([key, child]) => [key, prepare(child, [...path, key], skip)]);
    const kept = entries.filter((entry) => entry[1] !== undefined);
    if (kept.length === 0 && entries.length > 0)
        return undefined;
    return kept.length > MOST_ENTRIES ? JSON.stringify(kept) : Object.fromEntries(kept);
}
/** The paths that differ. The library compares lists by position, so one that grew or shrank counts as a whole. */
function* changedPaths(changes, old, next, path) {
    // A change of type comes as a removal and an addition of one key.
    for (const [key, { changes: inner }] of new Map(changes.map((change) => [change.key, change]))) {
        const [before, after] = [(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(old, [key]), (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(next, [key])];
        const whole = Array.isArray(before) && Array.isArray(after) && (before.length !== after.length || !before.every(_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv));
        if (inner && !whole)
            yield* changedPaths(inner, before, after, [...path, key]);
        else if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(before, after))
            yield [...path, key];
    }
}
function describeLists(old, next) {
    const texts = (list) => new Set(list.map((item) => (typeof item === 'string' ? item : JSON.stringify(item))));
    const [before, after] = [texts(old), texts(next)];
    const gained = [...after].filter((item) => !before.has(item));
    const lost = [...before].filter((item) => !after.has(item));
    const parts = [
        gained.length > 0 && `gained ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteList */ .JN)(gained, 3)}`,
        lost.length > 0 && `lost ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteList */ .JN)(lost, 3)}`,
    ];
    return parts.filter(Boolean).join('; ') || (old.length === next.length ? 'reordered' : 'changed');
}
function describeEdit(old, next) {
    const show = (value) => (typeof value === 'string' ? (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(value, 100) : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteJson */ .fp)(value, 100));
    if (next === undefined)
        return 'removed';
    if (old === undefined)
        return `added: ${show(next)}`;
    if (Array.isArray(old) && Array.isArray(next))
        return describeLists(old, next);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(old) && (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(next))
        return 'changed';
    if (typeof old === 'string' && typeof next === 'string' && Math.max(old.length, next.length) > 100)
        return 'rewritten';
    return `is now ${show(next)}, was ${show(old)}`;
}
function* detailChanges(olds, nexts, owner) {
    if (olds.size + nexts.size === 0)
        return;
    for (const label of new Set([...olds.keys(), ...nexts.keys()])) {
        const [old, next] = [olds.get(label), nexts.get(label)];
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(old?.value, next?.value))
            continue;
        const [before = {}, after = {}] = [old, next].map((detail) => {
            const value = detail && prepare(detail.value, detail.path, owner.skip);
            return value === undefined ? {} : { value };
        });
        for (const [, ...path] of changedPaths((0,json_diff_ts__WEBPACK_IMPORTED_MODULE_0__.diff)(before, after), before, after, [])) {
            const [oldValue, nextValue] = [(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(old?.value, path), (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(next?.value, path)];
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .Vk)(oldValue, nextValue))
                continue;
            const name = [label, ...path].join('.');
            yield {
                rule: rules['detail-changed'],
                subject: `${owner.subject} ${name}`.trim(),
                skill: owner.skill,
                where: owner.where,
                what: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} ${describeEdit(oldValue, nextValue)}`,
                notable: owner.notable?.includes(label) ||
                    PRICE_OR_TRUST.test(name) ||
                    (oldValue !== undefined && ENDPOINT.test(name)),
                at: next ? [...next.path, ...path] : owner.path,
                was: old && nextValue === undefined ? [...old.path, ...path] : undefined,
            };
        }
    }
}


/***/ }),

/***/ 7537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ keepsProtocol),
/* harmony export */   j: () => (/* binding */ pairEndpoints)
/* harmony export */ });
/* harmony import */ var _card_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2922);
/* harmony import */ var _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6929);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3094);



const channelOf = ({ binding, tenant }) => JSON.stringify([binding, tenant]);
const routeOf = (endpoint) => channelOf(endpoint) + endpoint.address.key;
const identityOf = (endpoint) => endpoint.protocol?.value + routeOf(endpoint);
const servesLegacy = ({ legacy, protocol }) => legacy || !protocol || protocol.value.startsWith('0.');
/** An endpoint with no declared version speaks some 0.x, so declaring one beside `url`, or listing a 0.x, keeps it. */
const keepsProtocol = ({ old, next }) => old.protocol ? old.protocol.value === next.protocol?.value : servesLegacy(next);
/** The first of each, since a 0.x card often repeats its `url` among the additional interfaces. */
function distinct({ endpoints }) {
    const seen = new Set();
    return endpoints.filter((endpoint) => !seen.has(identityOf(endpoint)) && seen.add(identityOf(endpoint)));
}
/** Pairs endpoints by ever weaker likeness. */
function pairEndpoints(base, head) {
    const nexts = distinct(head);
    const removed = new Set(distinct(base));
    const added = new Set(nexts);
    const take = (key, test = () => true) => (0,_matching_js__WEBPACK_IMPORTED_MODULE_1__/* .match */ .YW)(removed, added, key).shared.filter((pair) => test(pair) && removed.delete(pair.old) && added.delete(pair.next));
    const takeWithinProtocol = (key, test = () => true) => [({ protocol }) => protocol?.value, servesLegacy].flatMap((group) => take((endpoint) => key(endpoint)?.concat(` ${group(endpoint)}`), (pair) => keepsProtocol(pair) && test(pair)));
    const fillsIn = ({ old, next }) => (0,_card_address_js__WEBPACK_IMPORTED_MODULE_2__/* .supersedes */ .Gm)(next.address, old.address);
    const same = take(identityOf);
    const kept = [
        ...same,
        ...takeWithinProtocol(routeOf),
        ...takeWithinProtocol((endpoint) => channelOf(endpoint) + (0,_card_address_js__WEBPACK_IMPORTED_MODULE_2__/* .outline */ .rj)(endpoint.address), fillsIn),
        // A placeholder of the base with a real address of the head.
        ...takeWithinProtocol((endpoint) => (0,_card_address_js__WEBPACK_IMPORTED_MODULE_2__/* .isReal */ .tE)(endpoint.address) === added.has(endpoint) ? channelOf(endpoint) : undefined),
        ...takeWithinProtocol(channelOf, fillsIn),
    ];
    const routes = new Set(nexts.map(routeOf));
    const protocols = new Set(nexts.map(({ protocol }) => protocol?.value));
    const outdated = [...removed].filter((old) => routes.has(routeOf(old)) && !protocols.has(old.protocol?.value));
    const upgraded = new Set(outdated.map(routeOf));
    for (const old of outdated)
        removed.delete(old);
    for (const next of added)
        if (upgraded.has(routeOf(next)))
            added.delete(next);
    // Clients of 0.x read only `url`, whatever version the base claimed beside it.
    const keptRoutes = new Set(kept.map(({ old }) => routeOf(old)));
    const legacy = base.endpoints.find((endpoint) => endpoint.legacy && keptRoutes.has(routeOf(endpoint)));
    if (legacy && outdated.length === 0 && !head.endpoints.some(servesLegacy))
        outdated.push({ ...legacy, protocol: undefined });
    const replaced = [
        ...take(({ address, binding }) => (binding === _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__/* .WELL_KNOWN */ .L ? undefined : address.key)),
        ...take(channelOf),
    ];
    return { kept, outdated, replaced, removed: [...removed], added: [...added], orderChanged: (0,_matching_js__WEBPACK_IMPORTED_MODULE_1__/* .reordered */ .NE)(same, nexts) };
}


/***/ }),

/***/ 4911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   t: () => (/* binding */ endpointChanges)
/* harmony export */ });
/* harmony import */ var _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6929);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4543);
/* harmony import */ var _endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7537);





const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_1__/* .changeRules */ .g)({
    'interface-removed': {
        level: 'major',
        why: 'An address, binding, tenant and protocol version that clients could call is no longer offered, or `well_known` changed.',
        fix: 'Keep the old interface beside the new one, in `additionalInterfaces` or `supportedInterfaces`, or raise the major number.',
        example: '`url` moves to another domain.',
    },
    'interface-added': {
        level: 'minor',
        why: 'The agent can be reached in a new way.',
        fix: 'Raise the minor number.',
        example: 'A gRPC interface is added.',
    },
    'interface-changed': {
        level: 'patch',
        why: 'An interface changed in a way that no working client notices: a placeholder was filled in, a protocol version was declared, or the order of preference changed.',
        fix: 'Raise the patch number.',
        example: '`http://localhost:8000` is replaced by the deployed URL.',
    },
});
function named({ address, binding, tenant, protocol }) {
    if (binding === _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__/* .WELL_KNOWN */ .L)
        return { subject: _card_read_endpoints_js__WEBPACK_IMPORTED_MODULE_0__/* .WELL_KNOWN */ .L, where: '`well_known`' };
    return {
        subject: [address.key, binding, tenant, protocol?.value].filter(Boolean).join(' '),
        where: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(binding)} endpoint${tenant && ` of tenant ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(tenant)}`}`,
    };
}
function* keptChanges({ old, next }) {
    const found = { ...named(next), rule: rules['interface-changed'], at: next.path };
    if (old.address.key !== next.address.key) {
        yield { ...found, what: `is now ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.address.written)}, in place of ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(old.address.written)}` };
    }
    if (next.protocol && (!old.protocol || old.protocol.patch !== next.protocol.patch)) {
        const { value, patch, path } = next.protocol;
        yield {
            ...found,
            subject: `protocol ${value}`,
            where: 'protocol version',
            what: `now declared as ${value}.${patch}`,
            at: path,
        };
    }
    yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_2__/* .detailChanges */ .x)(old.details, next.details, { ...named(next), path: next.path });
}
/** One finding for a protocol version, however many routes spoke it. */
function protocolLost(old, head) {
    const version = old.protocol?.value ?? '0.x';
    const offered = [...new Set(head.endpoints.flatMap(({ protocol }) => protocol?.value ?? []))].slice(0, 5);
    return {
        rule: rules['interface-removed'],
        subject: `protocol ${version}`,
        where: `protocol ${version}`,
        what: offered.length > 0 ? `no longer offered; only ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .joinWords */ .yZ)(offered)} is` : 'no longer declared',
        breaks: `clients that speak A2A ${version}`,
        at: head.endpoints.find(({ protocol }) => protocol)?.protocol?.path ?? [],
        was: old.protocol?.path ?? old.path,
    };
}
function replacement({ old, next }) {
    const parts = [
        old.address.key !== next.address.key &&
            (next.address.key === ''
                ? `is now empty, was ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(old.address.written)}`
                : `moved from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(old.address.written)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.address.written)}`),
        old.binding !== next.binding && `now speaks ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.binding)}`,
        old.tenant !== next.tenant &&
            (next.tenant ? `now needs the tenant ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(next.tenant)}` : 'no longer has its tenant'),
        !(0,_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_3__/* .keepsProtocol */ .N)({ old, next }) && `no longer offers protocol ${old.protocol?.value ?? '0.x'}`,
    ];
    return (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .joinWords */ .yZ)(parts.filter((part) => part !== false));
}
const describe = ({ address, protocol }) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(address.written) + (protocol ? ` (protocol ${protocol.value})` : '');
function* endpointChanges({ base, head }) {
    const { kept, outdated, replaced, removed, added, orderChanged } = (0,_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_3__/* .pairEndpoints */ .j)(base, head);
    for (const old of new Map(outdated.map((endpoint) => [endpoint.protocol?.value, endpoint])).values()) {
        yield protocolLost(old, head);
    }
    for (const pair of replaced) {
        const breaks = pair.old.address.key === pair.next.address.key ? 'clients that call it' : 'clients that call the old address';
        yield { ...named(pair.old), rule: rules['interface-removed'], what: replacement(pair), breaks, at: pair.next.path };
    }
    for (const old of removed) {
        const rule = rules[old.address.reach === 'none' ? 'interface-changed' : 'interface-removed'];
        const what = `${describe(old)} is no longer offered`;
        yield { ...named(old), rule, what, breaks: 'clients that call it', at: old.path.slice(0, 1), was: old.path };
    }
    for (const next of added) {
        yield { ...named(next), rule: rules['interface-added'], what: `${describe(next)} added`, at: next.path };
    }
    for (const pair of kept)
        yield* keptChanges(pair);
    if (orderChanged) {
        const at = head.endpoints[0]?.path ?? [];
        yield {
            rule: rules['interface-changed'],
            subject: 'order',
            where: 'endpoints',
            what: 'order of preference changed',
            at,
        };
    }
}


/***/ }),

/***/ 8269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ lifecycleChanges),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   s1: () => (/* binding */ describeRemoval)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'skill-deprecated': {
        level: 'minor',
        why: 'A skill is newly deprecated. It still works, and its callers have until the sunset to move.',
        fix: 'Raise the minor number.',
        example: 'A skill gains `"deprecated": true` and `"sunset": "2027-06-30"`.',
    },
    'card-deprecated': {
        level: 'minor',
        why: 'The whole agent is newly deprecated.',
        fix: 'Raise the minor number.',
        example: 'The card gains `deprecated` and `sunset` at its top level.',
    },
    'deprecation-changed': {
        level: 'patch',
        why: 'A sunset moved, or a deprecation was withdrawn.',
        fix: 'Raise the patch number.',
        example: 'A sunset is postponed by three months.',
    },
});
function* lifecycleChanges(old, next, { where, skill, path }) {
    const [from, to] = [old.sunset?.value, next.sunset?.value];
    const found = {
        subject: skill ?? 'card',
        skill,
        where,
        at: (next.sunset ?? next.deprecatedMarkers[0])?.path ?? path,
    };
    const changed = { ...found, rule: rules['deprecation-changed'] };
    if (next.deprecated && !old.deprecated) {
        const rule = rules[skill === undefined ? 'card-deprecated' : 'skill-deprecated'];
        yield { ...found, rule, what: to ? `deprecated, with its sunset on ${to}` : 'deprecated' };
    }
    else if (old.deprecated && !next.deprecated) {
        yield { ...changed, what: 'no longer deprecated' };
    }
    else if (from !== to) {
        const moved = from && to && `sunset ${to > from ? 'postponed' : 'brought forward'} from ${from} to ${to}`;
        yield { ...changed, what: moved || (to ? `sunset set for ${to}` : 'sunset removed') };
    }
}
function describeRemoval({ deprecated, sunset }, today) {
    if (!deprecated)
        return 'with no deprecation';
    if (!sunset)
        return 'while deprecated with no sunset';
    return `${sunset.value > today ? 'before' : 'after'} its sunset (${sunset.value})`;
}


/***/ }),

/***/ 8145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   n: () => (/* binding */ modeChanges)
/* harmony export */ });
/* harmony import */ var _card_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(563);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3094);





const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'mode-removed': {
        level: 'major',
        why: "A skill, or the agent as a whole, lost an input or output mode. A skill's modes are its own list, or else the card's defaults, or else `text/plain`.",
        fix: 'Keep the mode, or raise the major number.',
        example: '`text/plain` is dropped from `defaultInputModes`.',
    },
    'mode-added': {
        level: 'minor',
        why: 'A skill, or the agent as a whole, gained an input or output mode.',
        fix: 'Raise the minor number.',
        example: '`image/png` becomes `image/*`.',
    },
});
const PLAIN_TEXT = { value: new Map([['text/plain', { value: 'text/plain', path: [] }]]), path: [] };
function covers(modes, mode) {
    const [bare = mode] = mode.split(';');
    return [mode, bare, `${bare.split('/')[0]}/*`, '*/*'].some((wider) => modes.has(wider));
}
const beyond = (modes, other) => [...modes.value.keys()].filter((mode) => !covers(other.value, mode));
const differenceOf = (old, next) => ({
    lost: beyond(old, next),
    gained: beyond(next, old),
    moved: (0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .reordered */ .NE)((0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .match */ .YW)(old.value.keys(), next.value.keys(), String).shared, next.value.keys()),
});
function* listChanges(old, { lost, gained, moved }, direction, scope, counts) {
    const verb = direction === 'input' ? 'accepts' : 'produces';
    for (const mode of lost.filter((each) => counts(each, 'head'))) {
        const was = old.value.get(mode)?.path;
        yield {
            ...scope,
            rule: rules['mode-removed'],
            subject: `${scope.subject} ${mode}`,
            what: `no longer ${verb} ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mode)}`,
            breaks: `clients that ${direction === 'input' ? 'send' : 'ask for'} it`,
            was: was?.length ? was : undefined,
        };
    }
    for (const mode of gained.filter((each) => counts(each, 'base'))) {
        yield {
            ...scope,
            rule: rules['mode-added'],
            subject: `${scope.subject} ${mode}`,
            what: `now ${verb} ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(mode)}`,
        };
    }
    if (moved) {
        yield {
            ...scope,
            rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['detail-changed'],
            subject: `${scope.subject} mode order`,
            what: 'modes reordered',
        };
    }
}
function* directionChanges({ base, head, skills: { shared } }, direction) {
    const [oldDefaults, nextDefaults] = [base.modes[direction] ?? PLAIN_TEXT, head.modes[direction] ?? PLAIN_TEXT];
    const own = (skill) => skill.modes[direction];
    const heirs = shared.filter(({ old, next }) => !own(old) && !own(next)).map(({ next }) => next.id);
    const listedBySkills = (card) => new Set([...card.skills.values()].flatMap((skill) => [...(own(skill)?.value.keys() ?? [])]));
    const listed = { base: listedBySkills(base), head: listedBySkills(head) };
    const matters = (mode, side) => heirs.length > 0 || !covers(listed[side], mode);
    const skills = shared.filter(({ next }) => !own(next)).map(({ next }) => next.id);
    const scope = { subject: direction, where: `default ${direction} modes`, skills, at: nextDefaults.path };
    yield* listChanges(oldDefaults, differenceOf(oldDefaults, nextDefaults), direction, scope, matters);
    // A skill that falls back on the defaults shares the findings made of them.
    const apart = (mode, side) => !matters(mode, side) || covers(oldDefaults.value, mode) === covers(nextDefaults.value, mode);
    const known = new Map();
    for (const { old, next } of shared) {
        if (!own(old) && !own(next))
            continue;
        const where = `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(next.id)}, ${direction}`;
        const skillScope = { subject: `${next.id} ${direction}`, where, skill: next.id, at: own(next)?.path ?? next.path };
        const counts = own(next) ? () => true : apart;
        // Many skills have equal lists, and the defaults can be long.
        const key = JSON.stringify([old, next].map((skill) => [...(own(skill)?.value.keys() ?? [])]));
        const difference = known.get(key) ?? differenceOf(own(old) ?? oldDefaults, own(next) ?? nextDefaults);
        known.set(key, difference);
        yield* listChanges(own(old) ?? oldDefaults, difference, direction, skillScope, counts);
    }
}
function* modeChanges(comparison) {
    for (const direction of _card_model_js__WEBPACK_IMPORTED_MODULE_4__/* .DIRECTIONS */ .X)
        yield* directionChanges(comparison, direction);
}


/***/ }),

/***/ 2060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ rules),
/* harmony export */   a: () => (/* binding */ protocolChanges)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4543);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3094);




const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'protocol-removed': {
        level: 'major',
        why: 'A protocol left the `protocols` list.',
        fix: 'Keep it, or raise the major number.',
        example: '`grpc` is dropped from `protocols`.',
    },
    'protocol-added': {
        level: 'minor',
        why: 'A protocol joined the `protocols` list.',
        fix: 'Raise the minor number.',
        example: '`grpc` is added to `protocols`.',
    },
});
function* protocolChanges({ base, head }) {
    const [olds, { value: nexts, path: at }] = [base.protocols.value, head.protocols];
    const { removed, added, shared } = (0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .match */ .YW)(olds.keys(), nexts.keys(), String);
    for (const subject of removed) {
        const found = { subject, where: `protocol ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)}`, at, was: olds.get(subject) };
        yield { ...found, rule: rules['protocol-removed'], what: 'no longer offered', breaks: 'clients that speak it' };
    }
    for (const subject of added) {
        yield { rule: rules['protocol-added'], subject, where: `protocol ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(subject)}`, what: 'added', at };
    }
    if ((0,_matching_js__WEBPACK_IMPORTED_MODULE_2__/* .reordered */ .NE)(shared, nexts.keys())) {
        yield {
            rule: _details_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['detail-changed'],
            subject: 'order of protocols',
            where: '`protocols`',
            what: 'reordered',
            at,
        };
    }
}


/***/ }),

/***/ 8649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   k: () => (/* binding */ skillSchemaChanges)
/* harmony export */ });
/* harmony import */ var _card_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(563);
/* harmony import */ var _card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1133);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8301);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5544);
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1967);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5383);






const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_1__/* .changeRules */ .g)({
    'input-narrowed': {
        level: 'major',
        why: "A skill's input schema refuses a request that it accepted, or no longer declares a property that callers send.",
        fix: 'Keep accepting the old requests, or raise the major number.',
        example: '`amount` goes from `"maximum": 1000` to `500`.',
    },
    'output-widened': {
        level: 'major',
        why: "A skill's output schema allows a reply that it ruled out, or no longer declares a property that callers read.",
        fix: 'Keep the old promise, or raise the major number.',
        example: '`status` gains the value `failed`.',
    },
    'schema-undecided': {
        level: 'major',
        why: 'A schema changed, and it could be neither proved compatible nor shown to break. The guard never passes on a guess.',
        fix: 'Raise the major number, or waive the finding if you know that it is compatible.',
        example: 'A remote `$ref` changes its address.',
    },
    'input-widened': {
        level: 'minor',
        why: 'A skill accepts more than it did, or declares a new optional input.',
        fix: 'Raise the minor number.',
        example: 'An input is no longer required.',
    },
    'output-narrowed': {
        level: 'minor',
        why: 'A skill promises more about its replies than it did.',
        fix: 'Raise the minor number.',
        example: 'An output property is added.',
    },
    'schema-annotation-changed': {
        level: 'patch',
        why: "A schema's titles, descriptions, examples or defaults changed. A changed input default is shown as worth a look.",
        fix: 'Raise the patch number.',
        example: 'A property gains a description.',
    },
});
function ruleFor(kind, direction) {
    if (kind === 'breaking')
        return rules[direction === 'input' ? 'input-narrowed' : 'output-widened'];
    if (kind === 'compatible')
        return rules[direction === 'input' ? 'input-widened' : 'output-narrowed'];
    return rules[kind === 'unknown' ? 'schema-undecided' : 'schema-annotation-changed'];
}
function whoBreaks({ example, kind }, direction) {
    if (example !== undefined)
        return `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteJson */ .fp)(example)} ${direction === 'input' ? 'was valid' : 'may now come back'}`;
    if (kind === 'unknown')
        return 'possibly its callers';
    return direction === 'input' ? 'callers that send it' : 'callers that read it';
}
/** A string can only be meant as the address of a schema. */
const schemaOf = ({ value }) => (typeof value === 'string' ? { $ref: value } : value);
/** A whole schema comes or goes. No schema allows anything, so this is one finding, or none for an empty schema. */
function presenceFindings(schema, side, options) {
    const contexts = { old: {}, new: options.contexts[side] };
    const { verdict, reasons } = (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_2__/* .compareSchemas */ ._e)({}, schema, { direction: 'input', strict: true, contexts });
    if (verdict === 'compatible')
        return [];
    const breaking = (side === 'new') === (options.direction === 'input');
    const examples = reasons.map(({ example }) => example).filter((example) => example !== undefined);
    return [
        {
            kind: breaking ? 'breaking' : 'compatible',
            property: '',
            keyword: 'schema',
            message: side === 'new' ? 'now has a schema, where anything was allowed' : 'its schema is removed',
            example: breaking ? (examples.find(_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv) ?? examples[0]) : undefined,
            place: { document: 'schema', path: [] },
            side: side === 'old' ? side : undefined,
        },
    ];
}
function findingsFor({ base, head }, { old, next }, direction) {
    const [before, after] = [old.schemas[direction], next.schemas[direction]];
    const options = { direction, contexts: { old: base.schemaContext, new: head.schemaContext } };
    if (before && after)
        return (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_2__/* .schemaChanges */ .nQ)(schemaOf(before), schemaOf(after), options);
    const only = before ?? after;
    return only ? presenceFindings(schemaOf(only), before ? 'old' : 'new', options) : [];
}
function toChange(finding, { old, next }, direction) {
    const { kind, property, keyword, message, example, place, side } = finding;
    const holder = next.schemas[direction]?.path ?? next.path;
    const found = (0,_card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .placeInCard */ .LF)(place, side ? (old.schemas[direction]?.path ?? old.path) : holder);
    return {
        rule: ruleFor(kind, direction),
        subject: [next.id, direction, property, keyword].filter(Boolean).join(' '),
        skill: next.id,
        where: `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(next.id)}, ${direction}`,
        what: message,
        breaks: whoBreaks(finding, direction),
        example,
        property,
        notable: kind === 'default' && direction === 'input',
        ...(side ? { at: holder, was: found.at, file: found.file } : found),
    };
}
/** An edit to a schema that several skills share is one finding, filed under the first of them by id. */
function merge(changes, direction) {
    const skills = changes.flatMap(({ skill }) => skill ?? []).sort();
    const first = changes.find(({ skill }) => skill === skills[0]);
    return skills.length === 1 ? first : { ...first, skills, where: `skills ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteList */ .JN)(skills, 3)}, ${direction}` };
}
function* skillSchemaChanges(comparison) {
    for (const direction of _card_model_js__WEBPACK_IMPORTED_MODULE_5__/* .DIRECTIONS */ .X) {
        const shared = new Map();
        for (const pair of comparison.skills.shared) {
            for (const finding of findingsFor(comparison, pair, direction)) {
                const change = toChange(finding, pair, direction);
                const key = JSON.stringify([finding.place, finding.kind, finding.message]);
                if (finding.place.document === 'schema')
                    yield change;
                else if (!shared.get(key)?.push(change))
                    shared.set(key, [change]);
            }
        }
        for (const changes of shared.values())
            yield merge(changes, direction);
    }
}


/***/ }),

/***/ 2307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules),
/* harmony export */   l: () => (/* binding */ skillChanges)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1670);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4543);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8269);
/* harmony import */ var _matching_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3094);







const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRules */ .g)({
    'skill-removed': {
        level: 'major',
        why: 'A skill is gone, or its id changed, which is the same to its callers.',
        fix: 'Deprecate it with a sunset first, and remove it with a major bump once that day has come. To rename a skill, add the new one and deprecate the old.',
        example: 'The id `refund` becomes `refund-payment`.',
    },
    'skill-added': {
        level: 'minor',
        why: 'The card offers a new skill.',
        fix: 'Raise the minor number.',
        example: 'A skill `send-reminder` is added.',
    },
});
/** Past this many pairs only equal names and descriptions hint at a rename, which keeps the work linear. */
const MOST_PAIRS = 2500;
function likelyRenames({ removed, added }) {
    const byName = (0,_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .match */ .YW)(removed, added, ({ name }) => name);
    const byText = (0,_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .match */ .YW)(byName.removed, byName.added, ({ description }) => description?.value || undefined);
    const renames = new Map([...byName.shared, ...byText.shared].map(({ old, next }) => [old, next.id]));
    if (byText.removed.length * byText.added.length > MOST_PAIRS || byText.removed.length === 0)
        return renames;
    const words = ({ id, name = '', description }) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsOf */ .Z)(`${id} ${name} ${description?.value ?? ''}`);
    const candidates = new Map(byText.added.map((skill) => [skill.id, words(skill)]));
    for (const old of byText.removed) {
        const own = words(old);
        const id = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(old.id, candidates.keys()) ?? [...candidates].find(([, other]) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .likeness */ .$)(own, other) >= 0.6)?.[0];
        if (id !== undefined && candidates.delete(id))
            renames.set(old, id);
    }
    return renames;
}
const skillOwner = ({ id, path }) => ({
    where: `skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(id)}`,
    subject: id,
    skill: id,
    path,
});
function* skillChanges({ head, skills, today }) {
    const renames = likelyRenames(skills);
    for (const old of skills.removed) {
        const { path: was, ...named } = skillOwner(old);
        const successor = renames.get(old);
        const hint = successor === undefined ? '' : `; it looks renamed to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(successor)}`;
        yield {
            ...named,
            rule: rules['skill-removed'],
            what: `removed ${(0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_3__/* .describeRemoval */ .s1)(old.lifecycle, today)}${hint}`,
            breaks: 'every caller of it',
            at: head.skills.get(successor ?? '')?.idPath ?? head.skillsPath,
            was,
        };
    }
    for (const next of skills.added) {
        const { path: at, ...named } = skillOwner(next);
        yield { ...named, rule: rules['skill-added'], what: 'added', at };
    }
    const rule = _details_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a['detail-changed'];
    for (const { old, next } of skills.shared) {
        const owner = { ...skillOwner(next), notable: ['description'] };
        if (old.id !== next.id) {
            const what = `given an id; it was known only as ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(old.id)}`;
            yield { rule, subject: `${next.id} id`, skill: next.id, where: owner.where, what, notable: true, at: next.path };
        }
        yield* (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_3__/* .lifecycleChanges */ .Md)(old.lifecycle, next.lifecycle, owner);
        yield* (0,_details_js__WEBPACK_IMPORTED_MODULE_2__/* .detailChanges */ .x)(old.details, next.details, owner);
    }
    const sameId = skills.shared.filter(({ old, next }) => old.id === next.id);
    if ((0,_matching_js__WEBPACK_IMPORTED_MODULE_4__/* .reordered */ .NE)(sameId, head.skills.values())) {
        yield { rule, subject: 'order of skills', where: 'skills', what: 'reordered', at: head.skillsPath };
    }
}


/***/ }),

/***/ 4515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nl: () => (/* binding */ unmatchedConsumers),
/* harmony export */   Um: () => (/* binding */ affectedConsumers),
/* harmony export */   aO: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8011);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _changes_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7537);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5544);
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1967);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(613);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5383);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5705);







const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_2__/* .problemRules */ .F)({
    'consumer-unmatched': {
        level: 'warning',
        why: 'A consumer in the config names an agent or a skill that no card has, so it would never be told of a break.',
        fix: "Write the card's `name` as `agent`, and its skill ids in `skills`, or remove the consumer.",
        example: 'The agent was renamed and the config was not.',
    },
});
const skillsOf = ({ skills = [], requests = [] }) => new Set([...skills, ...requests.map(({ skill }) => skill)]);
function inRange({ version }, range) {
    const semver = (0,_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .readSemver */ .Pv)(version?.value);
    return semver !== undefined && semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0___default()(semver, range, { includePrerelease: true });
}
function refusal({ schemas }, { schemaContext }, input) {
    return schemas.input && (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_3__/* .rejection */ .cz)(schemas.input.value, input, schemaContext);
}
/** Whether a request holds a property written as `lines[].sku`. */
function sends(input, [step, ...rest]) {
    if (step === undefined)
        return input !== undefined;
    if (typeof input !== 'object' || input === null)
        return false;
    if (Array.isArray(input))
        return step === '[]' && input.some((item) => sends(item, rest));
    return Object.hasOwn(input, step) && sends(input[step], rest);
}
function* skillReasons(consumer, { base, head, skills }, breaks) {
    const called = skillsOf(consumer);
    for (const { id } of skills.removed)
        if (called.has(id))
            yield { broken: true, text: `it calls ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(id)}, which is gone` };
    for (const { old, next } of skills.shared.filter((pair) => called.has(pair.old.id))) {
        const calls = `it calls ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(old.id)}`;
        const sunset = next.lifecycle.sunset?.value;
        if (next.lifecycle.deprecated && (!old.lifecycle.deprecated || sunset !== old.lifecycle.sunset?.value)) {
            yield { broken: false, text: `${calls}, which is deprecated${sunset ? ` and ends on ${sunset}` : ''}` };
        }
        const requests = consumer.requests?.filter(({ skill }) => skill === old.id) ?? [];
        for (const { input } of requests) {
            const cause = refusal(next, head, input);
            if (cause && !refusal(old, base, input)) {
                yield { broken: true, text: `its request ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteJson */ .fp)(input)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(old.id)} is now invalid: ${cause}` };
            }
        }
        for (const { rule, skill, skills: reached, what, example, property } of breaks) {
            if (skill !== next.id && !reached?.includes(next.id))
                continue;
            const onInput = rule.id === 'input-narrowed' && requests.length > 0;
            // With no example, the property is still accepted but no longer declared, so it would be ignored.
            const ignored = example === undefined && requests.some(({ input }) => sends(input, property?.match(/\[\]|[^.[\]]+/g) ?? ['']));
            if (onInput && !ignored)
                continue;
            yield {
                broken: onInput || rule.id === 'output-widened' || rule.id === 'authentication-required',
                text: `${calls}: ${what}`,
            };
        }
    }
}
function* cardReasons({ range }, { base, head }, breaks) {
    if (range && inRange(base, range) && !inRange(head, range)) {
        yield {
            broken: true,
            text: `the version ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(head.version?.value ?? '')} is outside its range ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(range)}`,
        };
    }
    if (head.lifecycle.deprecated && !base.lifecycle.deprecated)
        yield { broken: false, text: 'the agent is deprecated' };
    for (const { rule, skill, where, what } of breaks) {
        const shutsAllOut = (rule.id === 'interface-removed' && (0,_changes_endpoint_pairing_js__WEBPACK_IMPORTED_MODULE_1__/* .pairEndpoints */ .j)(base, head).kept.length === 0) ||
            (rule.id === 'authentication-required' && skill === undefined) ||
            rule.id === 'extension-required';
        if (shutsAllOut)
            yield { broken: true, text: `${where}: ${what}` };
    }
}
/** The declared consumers that a change harms. With no comparison, the card is deleted. */
function affectedConsumers(consumers, base, comparison, changes) {
    const breaks = changes.filter(({ rule }) => rule.level === 'major');
    return consumers
        .filter(({ agent }) => agent === base.name)
        .flatMap((consumer) => {
        const reasons = comparison
            ? [...skillReasons(consumer, comparison, breaks), ...cardReasons(consumer, comparison, breaks)]
            : [{ broken: true, text: 'the card is deleted' }];
        if (reasons.length === 0)
            return [];
        return {
            name: consumer.name,
            broken: reasons.some(({ broken }) => broken),
            reasons: reasons.map(({ text }) => text),
        };
    });
}
/** `cards` are all those of the repository, in both revisions. */
function unmatchedConsumers(consumers, cards) {
    const offered = new Map();
    for (const { name = '', skills } of cards)
        offered.set(name, new Set([...(offered.get(name) ?? []), ...skills.keys()]));
    return consumers.flatMap((consumer) => {
        const { name, agent } = consumer;
        const skills = offered.get(agent);
        const missing = skills ? [...skillsOf(consumer)].find((id) => !skills.has(id)) : agent;
        if (missing === undefined)
            return [];
        const slip = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .p)(missing, skills ?? offered.keys());
        const lack = skills
            ? `the skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(missing)}, which ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(agent)} lacks`
            : `the agent ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(agent)}, but no card has that name`;
        const { id: rule, level: severity } = rules['consumer-unmatched'];
        const fix = slip ? `Change it to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(slip)}` : 'Correct it, or remove it from the config';
        return { rule, severity, subject: `${name} ${agent}`, message: `The consumer ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(name)} names ${lack}`, fix };
    });
}


/***/ }),

/***/ 3738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'removed-without-deprecation': {
        level: 'error',
        why: 'A skill or card is removed, but the base does not have it deprecated with a sunset. A major bump does not excuse this: callers need notice.',
        fix: 'Keep it, mark it deprecated with a sunset, and remove it in a later change. `agent-card-guard fix` does the first two.',
        example: 'A skill is deleted in one step.',
    },
    'removed-before-sunset': {
        level: 'error',
        why: 'A skill or card is removed before the sunset that callers were promised.',
        fix: 'Keep it until that day (UTC).',
        example: 'A skill with its sunset on 30 June is removed on 29 June.',
    },
    'sunset-missing': {
        level: 'error',
        why: 'Something is deprecated with no sunset, so its callers cannot plan and it can never be removed.',
        fix: 'Add a sunset, or run `agent-card-guard deprecate`.',
        example: '`"deprecated": true` alone.',
    },
    'sunset-unreadable': {
        level: 'error',
        why: 'A sunset is not a date, has two readings, or disagrees with another sunset beside it.',
        fix: 'Write it as `YYYY-MM-DD`.',
        example: '`"sunset": "06/07/2027"`.',
    },
    'sunset-without-deprecation': {
        level: 'error',
        why: 'Something has a sunset but is not marked deprecated, so clients that look for the marker get no warning.',
        fix: 'Mark it deprecated, or remove the sunset.',
        example: '`"sunset": "2027-06-30"` alone.',
    },
    'sunset-in-past': {
        level: 'error',
        why: 'A change sets a sunset of today or earlier on something already published, which gives no notice at all.',
        fix: 'Choose a day after today.',
        example: "A skill is deprecated with yesterday's date.",
    },
    'sunset-moved-earlier': {
        level: 'error',
        why: 'A published sunset was brought forward, which takes back a promise.',
        fix: 'Keep the published day, or a later one.',
        example: '2027-09-30 becomes 2027-06-30.',
    },
    'sunset-too-soon': {
        level: 'warning',
        why: 'A new or altered sunset is less than `deprecation.noticeDays` away.',
        fix: 'Choose a later day.',
        example: 'A sunset five days from now.',
    },
    'sunset-passed': {
        level: 'warning',
        why: 'A sunset has passed, and the skill or card is still there.',
        fix: 'Remove it, or postpone the sunset.',
        example: 'A skill whose sunset was last month.',
    },
});


/***/ }),

/***/ 3392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ retirementProblems),
/* harmony export */   Us: () => (/* binding */ removalProblem),
/* harmony export */   XE: () => (/* binding */ markerProblems),
/* harmony export */   k1: () => (/* binding */ defaultSunset)
/* harmony export */ });
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6931);
/* harmony import */ var _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3738);



const USUAL_NOTICE_DAYS = 90;
const defaultSunset = (today, { noticeDays }) => (0,_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .addDays */ .fi)(today, Math.max(USUAL_NOTICE_DAYS, noticeDays));
const holdersOf = (card) => [{ lifecycle: card.lifecycle, path: [] }, ...card.skills.values()];
const nameOf = ({ id }) => (id === undefined ? 'the card' : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id));
const titleOf = ({ id }) => (id === undefined ? 'The card' : `Skill ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(id)}`);
const markers = (sunset) => `\`"deprecated": true, "sunset": "${sunset}"\``;
function about(holder) {
    const { sunsetMarkers, deprecatedMarkers } = holder.lifecycle;
    return {
        subject: holder.id ?? 'card',
        skill: holder.id,
        at: (sunsetMarkers[0] ?? deprecatedMarkers[0] ?? holder).path,
    };
}
const setSunset = (holder, sunset) => ({
    fix: `Set the sunset of ${nameOf(holder)} to \`${sunset}\``,
    remedy: { kind: 'deprecate', skill: holder.id, sunset },
});
function markerProblem(holder, today, policy) {
    const { deprecated, sunset, sunsetMarkers } = holder.lifecycle;
    if (!deprecated && sunsetMarkers.length === 0)
        return undefined;
    const [found, title] = [about(holder), titleOf(holder)];
    const unreadable = sunsetMarkers.find(({ day }) => day === undefined || day !== sunset?.value);
    if (unreadable) {
        const cause = unreadable.fault ?? `disagrees with its other sunset, ${sunset?.value}`;
        const message = `${title} has the sunset ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(unreadable.written)}, which ${cause}`;
        const fix = `Write the sunset of ${nameOf(holder)} as one day in the form \`YYYY-MM-DD\``;
        return { ...found, at: unreadable.path, rule: _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['sunset-unreadable'], message, fix };
    }
    if (!sunset) {
        const day = defaultSunset(today, policy);
        const problem = {
            ...found,
            ...setSunset(holder, day),
            rule: _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['sunset-missing'],
            message: `${title} is deprecated with no sunset`,
        };
        return policy.deprecationRequired
            ? { ...problem, fix: `Give ${nameOf(holder)} \`"sunset": "${day}"\`` }
            : undefined;
    }
    if (!deprecated) {
        const day = (0,_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .daysBetween */ .YM)(today, sunset.value) > 0 ? sunset.value : defaultSunset(today, policy);
        const message = `${title} has a sunset but is not marked deprecated`;
        const fix = `Mark ${nameOf(holder)} ${markers(day)}, or remove its sunset`;
        return { ...found, ...setSunset(holder, day), rule: _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['sunset-without-deprecation'], message, fix };
    }
    if (sunset.value >= today)
        return undefined;
    const message = `${title} is past its sunset, ${sunset.value}`;
    return { ...found, rule: _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['sunset-passed'], message, fix: `Remove ${nameOf(holder)}, or postpone its sunset` };
}
/** The faults in one card's markers. */
const markerProblems = (card, today, policy) => holdersOf(card).flatMap((holder) => markerProblem(holder, today, policy) ?? []);
function noticeProblem(old, holder, today, policy) {
    const { deprecated, sunset } = holder.lifecycle;
    const promised = old.deprecated ? old.sunset?.value : undefined;
    if (!deprecated || !sunset || sunset.value === promised)
        return undefined;
    const [found, title] = [about(holder), titleOf(holder)];
    if (promised && sunset.value < promised) {
        const message = `${title} had its sunset brought forward from ${promised} to ${sunset.value}`;
        return { ...found, ...setSunset(holder, promised), rule: _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a['sunset-moved-earlier'], message };
    }
    const days = (0,_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .daysBetween */ .YM)(today, sunset.value);
    if (days > 0 && days >= policy.noticeDays)
        return undefined;
    const notice = days > 0 ? `only ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(days, 'day')} of notice, where ${policy.noticeDays} are expected` : 'no notice at all';
    return {
        ...found,
        ...setSunset(holder, defaultSunset(today, policy)),
        rule: _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a[days > 0 ? 'sunset-too-soon' : 'sunset-in-past'],
        message: `${title} has its sunset on ${sunset.value}, which gives ${notice}`,
    };
}
/** `at` is where the head lacks it. */
function removalProblem(removed, at, today, policy) {
    const holder = 'id' in removed ? removed : { lifecycle: removed.lifecycle, path: [] };
    const { id, lifecycle } = holder;
    const promised = lifecycle.deprecated ? lifecycle.sunset?.value : undefined;
    if (promised ? promised <= today : !policy.deprecationRequired)
        return undefined;
    const sunset = promised ?? defaultSunset(today, policy);
    const subject = id ?? 'card';
    const lacking = lifecycle.deprecated ? 'its deprecation has no sunset' : 'it was never deprecated';
    return {
        rule: _deprecation_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a[promised ? 'removed-before-sunset' : 'removed-without-deprecation'],
        subject,
        skill: id,
        message: `${titleOf(holder)} cannot be removed yet: ${promised ? `its sunset is ${promised}` : lacking}`,
        fix: promised
            ? `Keep ${nameOf(holder)} until its sunset, ${promised}`
            : `Keep ${nameOf(holder)} for now and mark it ${markers(sunset)}`,
        remedy: id === undefined ? { kind: 'restore-card', sunset } : { kind: 'restore-skill', skill: id, sunset },
        cause: { rule: id === undefined ? 'card-removed' : 'skill-removed', subject },
        at,
        was: id === undefined ? undefined : holder.path,
    };
}
/** The faults in how a change retires things. */
function retirementProblems({ base, head, skills, today }, policy) {
    return [
        ...skills.removed.map((skill) => removalProblem(skill, head.skillsPath, today, policy)),
        ...skills.shared.map(({ old, next }) => noticeProblem(old.lifecycle, next, today, policy)),
        noticeProblem(base.lifecycle, { lifecycle: head.lifecycle, path: [] }, today, policy),
    ].filter((problem) => problem !== undefined);
}


/***/ }),

/***/ 9936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J$: () => (/* binding */ cardProblems),
/* harmony export */   Kx: () => (/* binding */ withoutEchoes),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   o6: () => (/* binding */ findProblems)
/* harmony export */ });
/* harmony import */ var _card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9935);
/* harmony import */ var _card_validate_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9881);
/* harmony import */ var _card_validate_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5969);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8301);
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5544);
/* harmony import */ var _rules_findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6749);
/* harmony import */ var _deprecation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3392);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9698);








const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_3__/* .problemRules */ .F)({
    'signature-stale': {
        level: 'warning',
        why: "The card's content changed and its `signatures` did not, so clients that verify them will refuse it.",
        fix: 'Sign the card again.',
        example: 'A skill is added to a signed card.',
    },
});
function faultsOf(revision, today, policy) {
    const { card } = revision;
    const markers = card
        ? [...(0,_deprecation_js__WEBPACK_IMPORTED_MODULE_5__/* .markerProblems */ .XE)(card, today, policy), (0,_version_js__WEBPACK_IMPORTED_MODULE_6__/* .versionStyleProblem */ .HA)(card, policy.versioning) ?? []].flat()
        : [];
    return (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctFindings */ .H2)((0,_card_validate_index_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .t)(revision), markers);
}
/** The head's own faults. Those that the base has too are marked, since only new errors block. */
function cardProblems(base, head, today, policy) {
    const faults = faultsOf(head, today, policy);
    const key = ({ rule, subject }) => (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .identify */ .ls)(rule.id, subject);
    const known = new Set(base?.card && faults.length > 0 ? faultsOf(base, today, policy).map(key) : []);
    const baseSecrets = new Set(base && (0,_card_validate_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .secretProblems */ .JC)(base).map(({ subject, value }) => (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .identify */ .ls)(subject, value)));
    const secrets = (0,_card_validate_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .secretProblems */ .JC)(head).map(({ value, ...problem }) => ({
        ...problem,
        inBase: baseSecrets.has((0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .identify */ .ls)(problem.subject, value)),
    }));
    return [...(0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctFindings */ .H2)(secrets), ...faults.map((fault) => ({ ...fault, old: known.has(key(fault)) }))];
}
/** The faults of the change itself, but for its version. */
function changeProblems(comparison, policy) {
    const { base, head } = comparison;
    const problems = (0,_deprecation_js__WEBPACK_IMPORTED_MODULE_5__/* .retirementProblems */ .Mm)(comparison, policy);
    if ((0,_card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForCredentials */ .cD)(base) && !(0,_card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForCredentials */ .cD)(head)) {
        problems.push((0,_card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__/* .openAccess */ .bg)(head, 'All authentication is dropped, so anyone may now call the agent'));
    }
    const { signatures } = head;
    const signed = Array.isArray(signatures?.value) && signatures.value.length > 0;
    if (signed && (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .sameJson */ .Vk)(base.signatures?.value, signatures?.value) && !(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .sameJson */ .Vk)(base.document, head.document)) {
        const message = 'The card changed but its `signatures` did not, so they no longer verify';
        problems.push({
            rule: rules['signature-stale'],
            subject: 'signatures',
            message,
            fix: 'Sign the card again',
            at: ['signatures'],
        });
    }
    return problems;
}
/** Where the change has its own word on something, the card's plain fault would only repeat it. */
function withoutEchoes(ofCard, ofChange) {
    const topic = ({ rule, subject }) => (0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .identify */ .ls)(/^sunset-(?:passed|in-past|moved-earlier)$/.test(rule.id) ? 'sunset' : rule.id, subject);
    const covered = new Set(ofChange.map(topic));
    return [...ofChange, ...ofCard.filter((problem) => !covered.has(topic(problem)))];
}
/** Every problem of a card but those with its bump. */
function findProblems({ base, head, comparison }, today, policy) {
    if (head)
        return withoutEchoes(cardProblems(base, head, today, policy), comparison ? changeProblems(comparison, policy) : []);
    const early = base?.card && (0,_deprecation_js__WEBPACK_IMPORTED_MODULE_5__/* .removalProblem */ .Us)(base.card, [], today, policy);
    return early ? [early] : [];
}


/***/ }),

/***/ 9698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ versionStyleProblem),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   uM: () => (/* binding */ judgeVersion)
/* harmony export */ });
/* unused harmony export setVersion */
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5383);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5705);



const rules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'version-not-bumped': {
        level: 'error',
        why: 'The version did not rise as far as the changes need, so clients that pin a range get them unawares. When only a patch bump is missing, this is a warning.',
        fix: 'Set the version that the message names, or run `agent-card-guard fix`.',
        example: 'Streaming is turned off, and 1.4.2 becomes 1.5.0 in place of 2.0.0.',
    },
    'version-lowered': {
        level: 'error',
        why: 'The version went down. Caches and registries keep the highest one that they have seen.',
        fix: 'Go forward, for a revert too, to the version that the message names.',
        example: '2.0.0 becomes 1.4.2.',
    },
    'version-not-comparable': {
        level: 'error',
        why: 'The changes need a major or minor bump, but the version is not semver and so cannot show one.',
        fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
        example: 'A skill is added and the version stays `latest`.',
    },
    'version-not-semver': {
        level: 'warning',
        why: 'The version, or the one before it, is not semver, so a bump cannot be checked.',
        fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
        example: '`"version": "2027.01.15"`.',
    },
});
const AT = { subject: 'version', at: ['version'] };
const NEEDS = { major: 'a breaking change', minor: 'an addition', patch: 'a change' };
const HEADERS = { major: '`feat!:`', minor: '`feat:`', patch: '`fix:`' };
const USE_SEMVER = 'Use a semver version such as `1.0.0`, or merge `"versioning": "increasing"` into the config first';
const setVersion = (version) => ({
    fix: `Set ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`"version": ${JSON.stringify(version)}`)}`,
    remedy: { kind: 'set-version', version },
});
function versionStyleProblem({ version }, versioning) {
    if (!version || versioning !== 'semver' || (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(version.value))
        return undefined;
    const message = `The version ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(version.value)} is not semver, so no bump can be checked`;
    return { ...AT, rule: rules['version-not-semver'], message, fix: USE_SEMVER };
}
function nextVersion(base, { needed, today }) {
    if (needed === 'none')
        return base;
    const semver = (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(base);
    return semver ? (/^v/i.exec(base)?.[0] ?? '') + (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .nextSemver */ .IV)(semver, needed) : (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .nextInScheme */ .Ip)(base, today);
}
function lowered(base, head, suggested) {
    const next = suggested === undefined ? 'a higher one' : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(suggested);
    const message = `The version went down from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}; a revert also goes forward, to ${next}`;
    const edit = suggested === undefined ? { fix: `Set a version above ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}` } : setVersion(suggested);
    return { suggested, problem: { ...AT, rule: rules['version-lowered'], message, ...edit } };
}
function notBumped(base, head, needed, suggested, question) {
    const { branchVersion, versioning } = question;
    const taken = base === head && branchVersion !== undefined && branchVersion !== head;
    const unmoved = (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(base, head) === 0 ? `is still ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}` : `went from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)} to ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}`;
    const state = taken
        ? `The base has already taken ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)}, the version that this branch bumps to`
        : `The version ${unmoved}`;
    const next = suggested === undefined ? 'a greater version' : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(suggested);
    const edit = suggested === undefined ? { fix: `Set a version above ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}` } : setVersion(suggested);
    const problem = {
        ...AT,
        ...edit,
        rule: rules['version-not-bumped'],
        severity: needed === 'patch' ? 'warning' : undefined,
        message: `${state}, but ${NEEDS[needed]} needs ${next}`,
    };
    if (versioning === 'release') {
        problem.message += `, or a title that starts with ${HEADERS[needed]}`;
        problem.fix = `Start the pull request's title with ${HEADERS[needed]}, or s${edit.fix?.slice(1)}`;
    }
    else if (needed === 'major' && !taken && /^v?(?:[2-9]|\d\d+)\.0\.0$/.test(base) && base === head) {
        problem.message += `. Clients may already hold ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}; if it is not released yet, set \`base\` to the last release to bump once per release`;
    }
    return { suggested, problem };
}
function judgeVersion(question) {
    const { base, head, needed, versioning, title } = question;
    // A missing version is validation's to report.
    if (base === undefined)
        return { suggested: head };
    const [from, to] = [(0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(base), (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .readSemver */ .Pv)(head)];
    const anyScheme = versioning === 'increasing' || (versioning === 'release' && !from && !to);
    const suggested = from || anyScheme ? nextVersion(base, question) : undefined;
    if (head === undefined)
        return { suggested };
    if (!anyScheme && to && !from) {
        const message = `The version moved to semver from ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}, so this one bump could not be checked`;
        return { suggested: head, problem: { ...AT, rule: rules['version-not-semver'], message } };
    }
    if ((anyScheme || to) && (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(head, base) < 0)
        return lowered(base, head, suggested);
    if (needed === 'none')
        return { suggested: head };
    const bumped = anyScheme ? (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Zy)(head, base) > 0 : from && to && (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .reaches */ .O6)(from, to, needed);
    if (bumped || (versioning === 'release' && (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)((0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredLevel */ .f2)(title ?? ''), needed)))
        return { suggested: head };
    if (anyScheme || to)
        return notBumped(base, head, needed, suggested, question);
    if (needed === 'patch')
        return { suggested };
    const message = `The version ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)} is not semver, so it cannot show the ${needed} bump that ${NEEDS[needed]} needs; see \`versioning\` in the config`;
    const edit = suggested === undefined ? { fix: USE_SEMVER } : setVersion(suggested);
    return { suggested, problem: { ...AT, rule: rules['version-not-comparable'], message, ...edit } };
}


/***/ }),

/***/ 5705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ highest),
/* harmony export */   IV: () => (/* binding */ nextSemver),
/* harmony export */   Ip: () => (/* binding */ nextInScheme),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   Pv: () => (/* binding */ readSemver),
/* harmony export */   Zy: () => (/* binding */ compareVersions),
/* harmony export */   f2: () => (/* binding */ declaredLevel),
/* harmony export */   jZ: () => (/* binding */ atLeast)
/* harmony export */ });
/* harmony import */ var semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7163);
/* harmony import */ var semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6353);
/* harmony import */ var semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1__);
// Arithmetic on version strings. policy/version.ts turns it into findings.


const RANK = { none: 0, patch: 1, minor: 2, major: 3 };
const FIRST_CALENDAR_YEAR = 2000;
const atLeast = (bump, other) => RANK[bump] >= RANK[other];
const highest = (bumps) => bumps.reduce((top, bump) => (atLeast(top, bump) ? top : bump), 'none');
/** Also reads `v1.2.3` and `1.2`. A calendar version is not semver, though it may look like it. */
function readSemver(written) {
    const version = semver_functions_parse_js__WEBPACK_IMPORTED_MODULE_1___default()(written
        ?.trim()
        .replace(/^v?(\d+\.\d+)(?=$|[-+])/i, '$1.0')
        .replace(/^V/, ''));
    return version && version.major < FIRST_CALENDAR_YEAR ? version : undefined;
}
/** Below 1.0.0 each level moves one place to the right. */
function shifted(base, level) {
    if (base.major > 0)
        return level;
    return base.minor > 0 && level === 'major' ? 'minor' : 'patch';
}
const target = (base, level) => new (semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0___default())(base.version).inc(shifted(base, level));
const reaches = (base, head, level) => head.compare(base) > 0 && head.compareMain(target(base, level)) >= 0;
/** The lowest natural version that reaches the level. A prerelease that may stay one does. */
function nextSemver(base, level) {
    const next = target(base, level);
    return (base.compareMain(next) >= 0 ? new (semver_classes_semver_js__WEBPACK_IMPORTED_MODULE_0___default())(base.version).inc('prerelease') : next).version;
}
/** Orders versions of any scheme by their numbers, then as text. Build metadata does not count. */
function compareVersions(a, b) {
    const [left, right] = [readSemver(a), readSemver(b)];
    if (left && right)
        return left.compare(right);
    const [first = [], second = []] = [a, b].map((version) => version
        .split('+')[0]
        ?.match(/\d+|[a-z]+/gi)
        ?.filter((part) => !/^v$/i.test(part)) ?? []);
    for (let index = 0; index < Math.max(first.length, second.length); index++) {
        const [x = '', y = ''] = [first[index], second[index]];
        // As in semver, a word after the numbers marks a prerelease.
        if (x === '' || y === '')
            return (x === '') === /^\d/.test(x || y) ? -1 : 1;
        const order = Number(x) - Number(y);
        if (Number.isNaN(order) ? x !== y : order !== 0)
            return Number.isNaN(order) ? (x < y ? -1 : 1) : order;
    }
    return 0;
}
/** A greater version in the same scheme: today's date for a date, else the last number raised. */
function nextInScheme(base, today) {
    const dated = base.replace(/^(v?)\d{4}([-.]?)\d\d\2\d\d$/, (_, prefix, mark) => prefix + today.replaceAll('-', mark));
    if (compareVersions(dated, base) > 0)
        return dated;
    if (base.length > 256)
        return undefined;
    const [core = base] = base.split('+');
    const raised = core.replace(/\d+(?=\D*$)/, (number) => String(BigInt(number) + 1n).padStart(number.length, '0'));
    return compareVersions(raised, base) > 0 ? raised : undefined;
}
/** The level that conventional-commit text declares. Each paragraph may start a message, as in a squashed commit. */
function declaredLevel(text) {
    if (/^BREAKING[ -]CHANGE: *\S/m.test(text))
        return 'major';
    const headers = text
        .split(/\r?\n[ \t]*\r?\n/)
        .map((paragraph) => /^(?:\* )?([a-z]+)(?:\([^)\n]*\))?(!?): *\S/i.exec(paragraph.trim()));
    return highest(headers.map((header) => !header ? 'none' : header[2] ? 'major' : /^feat$/i.test(header[1] ?? '') ? 'minor' : 'patch'));
}


/***/ })

};
