export const id = 158;
export const ids = [158];
export const modules = {

/***/ 9105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ compare),
  p: () => (/* binding */ findChanges)
});

// EXTERNAL MODULE: ./src/rules/findings.ts
var findings = __webpack_require__(6749);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/changes/authentication-rules.ts
var authentication_rules = __webpack_require__(4987);
// EXTERNAL MODULE: ./src/changes/details.ts
var details = __webpack_require__(4543);
// EXTERNAL MODULE: ./src/changes/matching.ts
var matching = __webpack_require__(3094);
// EXTERNAL MODULE: ./src/card/address.ts
var address = __webpack_require__(2922);
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
;// CONCATENATED MODULE: ./src/changes/schemes.ts



const FIELD_NAMES = { name: 'header or parameter name', location: 'location' };
function usageEffect(field, old, next, inHeader) {
    if (!field.endsWith('Url')) {
        const caseMatters = field === 'name' && !inHeader;
        return (caseMatters ? old === next : old.toLowerCase() === next.toLowerCase()) ? undefined : 'breaks';
    }
    const [before, after] = [(0,address/* readAddress */.zq)(old), (0,address/* readAddress */.zq)(next)];
    if (before.key === after.key)
        return undefined;
    return (0,address/* supersedes */.Gm)(after, before) ? 'none' : 'breaks';
}
function* usageEdits(olds, nexts, holder) {
    const inHeader = (olds.get('location')?.value.toLowerCase() ?? 'header') === 'header';
    for (const field of new Set([...olds.keys(), ...nexts.keys()])) {
        const [old, next] = [olds.get(field), nexts.get(field)];
        const name = FIELD_NAMES[field] ?? (0,quote/* quote */.hD)(field);
        if (old && next) {
            const effect = usageEffect(field, old.value, next.value, inHeader);
            if (effect)
                yield {
                    field,
                    effect,
                    what: `its ${name} is now ${(0,quote/* quote */.hD)(next.value)}, was ${(0,quote/* quote */.hD)(old.value)}`,
                    at: next.path,
                };
        }
        else if (old) {
            yield {
                field,
                effect: 'breaks',
                what: `its ${name} ${(0,quote/* quote */.hD)(old.value)} is no longer given`,
                at: holder,
                was: old.path,
            };
        }
        else if (next) {
            yield { field, effect: 'none', what: `its ${name} is now given as ${(0,quote/* quote */.hD)(next.value)}`, at: next.path };
        }
    }
}
function flowEdits(old, next) {
    const edits = [...usageEdits(old.usage, next.usage, next.path)];
    if (old.pkce === next.pkce)
        return edits;
    const what = next.pkce ? 'PKCE is now required' : 'PKCE is no longer required';
    return [...edits, { field: 'pkce', effect: next.pkce ? 'breaks' : 'widens', what, at: next.path }];
}
const breaksIn = (edits) => edits.filter(({ effect }) => effect === 'breaks').length;
function* allFlowEdits(old, next) {
    const nothing = { usage: new Map(), pkce: false, scopes: new Map(), path: next.path };
    for (const [name, flow] of old.flows) {
        // A flow with no name, from an older dialect, is the one that fits it best.
        const candidates = name === '' ? [...next.flows.values(), nothing] : [next.flows.get(name) ?? next.flows.get('') ?? []].flat();
        const [best] = candidates.map((candidate) => flowEdits(flow, candidate)).sort((a, b) => breaksIn(a) - breaksIn(b));
        for (const edit of best ?? [])
            yield { ...edit, field: `${name} ${edit.field}`.trim() };
        if (!best)
            yield {
                field: name,
                effect: 'breaks',
                what: `the ${(0,quote/* quote */.hD)(name)} flow is no longer offered`,
                at: next.path,
                was: flow.path,
            };
    }
    for (const [name, flow] of next.flows) {
        if (old.flows.has(name) || old.flows.has(''))
            continue;
        if (name !== '')
            yield { field: name, effect: 'widens', what: `the ${(0,quote/* quote */.hD)(name)} flow is now offered`, at: flow.path };
        else if (old.flows.size === 0)
            yield* flowEdits(nothing, flow);
    }
}
const catalogueOf = ({ flows }) => new Map([...flows.values()].flatMap(({ scopes }) => [...scopes]));
function* catalogueEdits(old, next) {
    const [olds, nexts] = [catalogueOf(old), catalogueOf(next)];
    for (const scope of new Set([...olds.keys(), ...nexts.keys()])) {
        const [before, after] = [olds.get(scope), nexts.get(scope)];
        if (before && after && (0,json/* sameJson */.Vk)(before.value, after.value))
            continue;
        yield {
            field: `scope ${scope}`,
            // With no requirements to say which scopes are needed, any of them may be.
            effect: !after && !old.named ? 'breaks' : 'none',
            what: `the scope ${(0,quote/* quote */.hD)(scope)} is ${!after ? 'withdrawn' : before ? 'described anew' : 'now listed'}`,
            at: after?.path ?? next.path,
            was: after ? undefined : before?.path,
        };
    }
}
function schemeEdits(old, next) {
    if (old.kind === 'undeclared' || next.kind === 'undeclared')
        return [];
    if (old.kind !== next.kind) {
        return [
            { field: 'type', effect: 'breaks', what: `is now ${(0,quote/* quote */.hD)(next.kind)}, was ${(0,quote/* quote */.hD)(old.kind)}`, at: next.path },
        ];
    }
    return [...usageEdits(old.usage, next.usage, next.path), ...allFlowEdits(old, next), ...catalogueEdits(old, next)];
}

;// CONCATENATED MODULE: ./src/changes/ways.ts

/** How many ways that need other scopes are tried, to say which is nearest. */
const MOST_NEAR_MISSES = 20;
const signatureOf = ({ needs }) => JSON.stringify([...needs].map(([{ label }, scopes]) => [label, scopes]).sort());
// The official SDKs look credentials up by a scheme's name. Where a side has no names, the kind decides.
const keysOfNew = ({ named, label, kind }) => named ? [`name ${label}`, `named ${kind}`] : [`unnamed ${kind}`];
const keysOfOld = ({ named, label, kind }) => [
    named ? `name ${label}` : `named ${kind}`,
    `unnamed ${kind}`,
];
function credentialsOf({ needs }) {
    const credentials = new Map();
    for (const [scheme, granted] of needs) {
        // A dialect with no requirements leaves clients to ask for all that it lists.
        const scopes = new Set(scheme.named ? granted : catalogueOf(scheme).keys());
        for (const key of keysOfOld(scheme))
            credentials.set(key, { scheme, scopes });
    }
    return credentials;
}
/** Files ways under their first scheme and scope, so that a client need not try all of them. */
function indexOf(ways) {
    const index = new Map();
    const file = (key, way) => void (index.get(key)?.push(way) ?? index.set(key, [way]));
    for (const way of ways) {
        const [[scheme, [scope = '']] = [undefined, []]] = way.needs;
        file(signatureOf(way), way);
        for (const key of scheme ? keysOfNew(scheme) : []) {
            file(key, way);
            file(`${key}\n${scope}`, way);
        }
    }
    return function* (old, credentials) {
        for (const signature of [signatureOf(old), '[]'])
            yield* index.get(signature) ?? [];
        for (const [key, { scopes }] of credentials) {
            for (const scope of ['', ...scopes])
                yield* index.get(`${key}\n${scope}`) ?? [];
            yield* index.get(key)?.slice(0, MOST_NEAR_MISSES) ?? [];
        }
    };
}
class WayJudge {
    edits = new Map();
    indexes = new Map();
    editsBetween(old, next) {
        const known = this.edits.get(old) ?? new Map();
        const edits = known.get(next) ?? schemeEdits(old, next);
        this.edits.set(old, known.set(next, edits));
        return edits;
    }
    /** Undefined when the way asks for a scheme that the client does not hold. */
    shortfall(credentials, way) {
        const lacking = { way, scopes: [], changed: [] };
        for (const [scheme, scopes] of way.needs) {
            const held = keysOfNew(scheme)
                .map((key) => credentials.get(key))
                .find(Boolean);
            if (!held)
                return undefined;
            for (const scope of scopes)
                if (!held.scopes.has(scope))
                    lacking.scopes.push(scope);
            if (this.editsBetween(held.scheme, scheme).some(({ effect }) => effect === 'breaks'))
                lacking.changed.push(held.scheme);
        }
        return lacking;
    }
    /** The new way that is closest for a client of the old one, if any asks only for its schemes. */
    closest(old, ways) {
        const candidates = this.indexes.get(ways) ?? indexOf(ways);
        this.indexes.set(ways, candidates);
        const credentials = credentialsOf(old);
        const cost = ({ scopes, changed }) => scopes.length + changed.length / (old.needs.size + 1);
        const tried = new Set();
        let best;
        for (const way of candidates(old, credentials)) {
            const lacking = tried.has(way) ? undefined : this.shortfall(credentials, way);
            tried.add(way);
            if (lacking && (!best || cost(lacking) < cost(best)))
                best = lacking;
            if (best && cost(best) === 0)
                break;
        }
        return best;
    }
}

;// CONCATENATED MODULE: ./src/changes/way-changes.ts



function describe({ needs }) {
    const parts = [...needs]
        .slice(0, 5)
        .map(([{ label }, scopes]) => (0,quote/* quote */.hD)(label) + (scopes.length > 0 ? ` (${(0,quote/* quoteList */.JN)(scopes)})` : ''));
    return parts.join(' with ') || 'no credentials';
}
const nameOf = ({ needs }) => [...needs]
    .map(([{ label }, scopes]) => (scopes.length > 0 ? `${label}(${scopes})` : label))
    .sort()
    .join('+') || 'anonymous';
const isNamed = ({ needs }) => [...needs.keys()].some(({ named }) => named);
/** The same way in, as another dialect writes it. */
const isRespelt = (old, next) => old.needs.size === next.needs.size && isNamed(old) !== isNamed(next);
function* wayChanges({ olds, nexts, skill, at }, { judge, blamed, renames }) {
    const where = skill === undefined ? 'authentication' : `skill ${(0,quote/* quote */.hD)(skill)}, authentication`;
    const about = (way) => ({ subject: `${skill ?? ''} ${nameOf(way)}`.trim(), skill, where });
    const offered = (0,quote/* joinWords */.yZ)([...nexts.slice(0, 3).map(describe), ...(nexts.length > 3 ? ['others'] : [])], 'or');
    const [before, after] = [new Set(olds.map(signatureOf)), new Set(nexts.map(signatureOf))];
    const successors = new Set();
    const redundant = [];
    for (const old of olds) {
        const closest = judge.closest(old, nexts);
        const breaks = `clients that use ${describe(old)}`;
        for (const scheme of closest?.changed ?? [])
            blamed.add(scheme);
        if (closest?.scopes.length) {
            successors.add(closest.way);
            const what = `now needs the scope ${(0,quote/* quoteList */.JN)(closest.scopes)}`;
            const { subject } = about(old);
            yield {
                ...about(old),
                subject: `${subject} ${closest.scopes}`,
                rule: authentication_rules/* rules */.a['scope-required'],
                what,
                breaks,
                at: closest.way.path,
            };
        }
        else if (closest) {
            if (isRespelt(old, closest.way))
                successors.add(closest.way);
            else if (!after.has(signatureOf(old)))
                redundant.push(old);
        }
        else if (old.needs.size === 0) {
            for (const way of nexts)
                successors.add(way);
            const what = `now needs ${offered}`;
            yield {
                ...about(old),
                rule: authentication_rules/* rules */.a['authentication-required'],
                what,
                breaks: 'clients that send no credentials',
                at,
            };
        }
        else {
            const renamed = [...old.needs.keys()].map((scheme) => renames.get(scheme)).find(Boolean);
            const hint = renamed
                ? `it looks renamed to ${(0,quote/* quote */.hD)(renamed.label)}, and SDKs look credentials up by name`
                : after.has(signatureOf(old))
                    ? 'that name now stands for another kind of scheme'
                    : `it now takes ${offered}`;
            const what = `${describe(old)} no longer gets in; ${hint}`;
            yield { ...about(old), rule: authentication_rules/* rules */.a['authentication-removed'], what, breaks, at, was: old.path };
        }
    }
    const fresh = nexts.filter((way) => !before.has(signatureOf(way)));
    for (const way of fresh.filter((candidate) => !successors.has(candidate))) {
        const what = way.needs.size === 0 ? 'no longer required' : `${describe(way)} now gets in`;
        yield { ...about(way), rule: authentication_rules/* rules */.a['authentication-widened'], what, at: way.path.length > 0 ? way.path : at };
    }
    for (const old of fresh.length === 0 ? redundant : []) {
        const what = `${describe(old)} is no longer listed, but its clients still get in`;
        yield { ...about(old), rule: authentication_rules/* rules */.a['authentication-changed'], what, at, was: old.path };
    }
}

;// CONCATENATED MODULE: ./src/changes/authentication.ts






const ANONYMOUS = [{ needs: new Map(), path: [] }];
const waysOf = ({ authentication }) => (authentication.ways.length > 0 ? authentication.ways : ANONYMOUS);
/** A skill that drops its own requirement falls back on the card's, whose scopes its callers needed anyway. */
function withCardScopes(own, card) {
    const scopes = new Map();
    for (const { needs } of card)
        for (const [scheme, list] of needs)
            if (!scopes.has(scheme))
                scopes.set(scheme, list);
    return own.map(({ needs, path }) => ({
        needs: new Map([...needs].map(([scheme, list]) => [scheme, [...new Set([...list, ...(scopes.get(scheme) ?? [])])].sort()])),
        path,
    }));
}
function scopesOf({ base, head, skills }) {
    const own = (skill) => skill.ways?.value;
    const skillScopes = skills.shared.flatMap(({ old, next }) => {
        if (!old.ways && !next.ways)
            return [];
        const olds = old.ways && !next.ways ? withCardScopes(old.ways.value, waysOf(base)) : (own(old) ?? waysOf(base));
        return { olds, nexts: own(next) ?? waysOf(head), skill: next.id, at: next.ways?.path ?? next.path };
    });
    return [{ olds: waysOf(base), nexts: waysOf(head), at: head.authentication.path }, ...skillScopes];
}
function matchSchemes({ base, head }) {
    const byLabel = (0,matching/* match */.YW)(base.authentication.schemes, head.authentication.schemes, ({ named, label }) => `${named} ${label}`);
    const byKind = (0,matching/* match */.YW)(byLabel.removed, byLabel.added, ({ kind }) => kind);
    const renamed = byKind.shared.filter(({ old, next }) => old.named && next.named);
    return {
        shared: [...byLabel.shared, ...byKind.shared.filter(({ old, next }) => !old.named || !next.named)],
        removed: [...byKind.removed, ...renamed.map(({ old }) => old)],
        added: [...byKind.added, ...renamed.map(({ next }) => next)],
        renames: new Map(renamed.map(({ old, next }) => [old, next])),
    };
}
const requiredSchemes = (card) => new Set([card.authentication.ways, ...[...card.skills.values()].map(({ ways }) => ways?.value ?? [])]
    .flat()
    .flatMap(({ needs }) => [...needs.keys()]));
function* authenticationChanges(comparison) {
    const { base, head } = comparison;
    const { shared, removed, added, renames } = matchSchemes(comparison);
    const findings = { judge: new WayJudge(), blamed: new Set(), renames };
    for (const scope of scopesOf(comparison))
        yield* wayChanges(scope, findings);
    // With no requirement to go by, clients may use any named scheme.
    const [baseSilent, headSilent] = [base, head].map(({ authentication }) => !authentication.ways.some(isNamed));
    const [oldRequired, nextRequired] = [requiredSchemes(base), requiredSchemes(head)];
    const about = ({ label }) => ({
        subject: label,
        where: `scheme ${(0,quote/* quote */.hD)(label)}`,
        breaks: 'clients that use it',
    });
    for (const { old, next } of shared) {
        const inUse = findings.blamed.has(old) || (old.named && (baseSilent || headSilent));
        for (const { field, effect, ...edit } of findings.judge.editsBetween(old, next)) {
            const harmless = effect === 'widens' ? 'authentication-widened' : 'authentication-changed';
            const rule = authentication_rules/* rules */.a[effect === 'breaks' && inUse ? 'scheme-changed' : harmless];
            yield { ...about(next), ...edit, rule, subject: `${next.label} ${field}` };
        }
        yield* (0,details/* detailChanges */.x)(old.details, next.details, {
            ...about(next),
            subject: `scheme ${next.label}`,
            path: next.path,
        });
    }
    for (const old of removed.filter((scheme) => !oldRequired.has(scheme))) {
        const othersRemain = head.authentication.schemes.length > 0;
        const id = baseSilent
            ? othersRemain
                ? 'authentication-removed'
                : 'authentication-widened'
            : 'authentication-changed';
        const renamed = renames.get(old);
        const what = renamed ? `removed; it looks renamed to ${(0,quote/* quote */.hD)(renamed.label)}` : 'removed';
        yield {
            ...about(old),
            subject: `scheme ${old.label}`,
            rule: authentication_rules/* rules */.a[id],
            what,
            at: head.authentication.path,
            was: old.path,
        };
    }
    for (const next of added.filter((scheme) => !nextRequired.has(scheme))) {
        const rule = authentication_rules/* rules */.a[headSilent ? 'authentication-widened' : 'authentication-changed'];
        yield { ...about(next), subject: `scheme ${next.label}`, rule, what: 'added', at: next.path };
    }
}

// EXTERNAL MODULE: ./src/changes/capabilities.ts
var capabilities = __webpack_require__(4351);
// EXTERNAL MODULE: ./src/changes/card.ts
var card = __webpack_require__(8263);
// EXTERNAL MODULE: ./src/changes/endpoints.ts
var endpoints = __webpack_require__(4911);
// EXTERNAL MODULE: ./src/changes/modes.ts
var modes = __webpack_require__(8145);
// EXTERNAL MODULE: ./src/changes/protocols.ts
var protocols = __webpack_require__(2060);
// EXTERNAL MODULE: ./src/changes/schemas.ts
var schemas = __webpack_require__(8649);
// EXTERNAL MODULE: ./src/changes/skills.ts
var skills = __webpack_require__(2307);
;// CONCATENATED MODULE: ./src/changes/index.ts










const AREAS = [
    skills/* skillChanges */.l,
    schemas/* skillSchemaChanges */.k,
    endpoints/* endpointChanges */.t,
    protocols/* protocolChanges */.a,
    authenticationChanges,
    capabilities/* flagChanges */.Ut,
    capabilities/* extensionChanges */.nm,
    modes/* modeChanges */.n,
    card/* cardChanges */.ms,
];
const compare = (base, head, today) => ({
    base,
    head,
    skills: (0,matching/* matchSkills */.mG)(base, head),
    today,
});
const findChanges = (comparison) => (0,findings/* distinctFindings */.H2)(...AREAS.map((area) => area(comparison)));


/***/ }),

/***/ 4158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ checkCard),
  _: () => (/* binding */ sameMeaning)
});

// EXTERNAL MODULE: ./src/card/load.ts + 8 modules
var load = __webpack_require__(5301);
// EXTERNAL MODULE: ./src/changes/card.ts
var card = __webpack_require__(8263);
// EXTERNAL MODULE: ./src/changes/index.ts + 4 modules
var src_changes = __webpack_require__(9105);
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/policy/judge.ts
var judge = __webpack_require__(8201);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy_policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/policy/version.ts
var version = __webpack_require__(9698);
;// CONCATENATED MODULE: ./src/policy/bump.ts




/**
 * Makes the function that judges a head's version against an earlier card: the last release if the input names one,
 * else the base. `changes` are those since the base, when the caller has them already.
 */
function bumpJudge(against, { release, today, title, branchVersion }, policy) {
    const since = release ? { ...policy, waivers: (0,policy_policy/* waiversFor */.xW)(release.waivers, policy.paths) } : policy;
    return (head, changes) => {
        if (!against)
            return { needed: 'none', suggested: head.version?.value, problems: [] };
        const needed = (0,judge/* neededBump */.Yb)((!release && changes) || (0,judge/* judgeChanges */.vN)((0,src_changes/* findChanges */.p)((0,src_changes/* compare */.U)(against, head, today)), since));
        const versions = { base: against.version?.value, head: head.version?.value, branchVersion };
        const { suggested, problem } = (0,version/* judgeVersion */.uM)({ ...versions, needed, versioning: policy.versioning, today, title });
        return { needed, suggested, problems: (0,judge/* judgeProblems */.Et)(problem ? [problem] : [], policy) };
    };
}

// EXTERNAL MODULE: ./src/policy/consumers.ts
var consumers = __webpack_require__(4515);
// EXTERNAL MODULE: ./src/policy/problems.ts
var policy_problems = __webpack_require__(9936);
// EXTERNAL MODULE: ./src/rules/findings.ts
var findings = __webpack_require__(6749);
;// CONCATENATED MODULE: ./src/policy/steps.ts


const retired = (lifecycle, sunset) => ({
    ...lifecycle,
    deprecated: true,
    sunset: { value: sunset, path: [] },
});
/** The head as it will be once the remedies are applied. */
function mended(base, head, remedies) {
    const skills = new Map(head.skills);
    let { lifecycle } = head;
    for (const remedy of remedies) {
        if (remedy.kind === 'set-version')
            continue;
        const id = remedy.kind === 'restore-card' ? undefined : remedy.skill;
        const skill = id === undefined ? undefined : (remedy.kind === 'restore-skill' ? base : head).skills.get(id);
        if (skill)
            skills.set(skill.id, { ...skill, lifecycle: retired(skill.lifecycle, remedy.sunset) });
        else
            lifecycle = retired(lifecycle, remedy.sunset);
    }
    // A skill that comes back keeps its place, so its return is no reordering.
    const restored = remedies.some(({ kind }) => kind === 'restore-skill');
    const inBaseOrder = [...base.skills.keys(), ...skills.keys()].flatMap((id) => skills.get(id) ?? []);
    return { ...head, lifecycle, skills: restored ? new Map(inBaseOrder.map((skill) => [skill.id, skill])) : skills };
}
/**
 * The problems whose fixes make a card pass, in order. Keeping a skill or deprecating one changes what the version
 * must be, so `judgeVersion` is asked again with those remedies applied.
 */
function stepsToPass(problems, cards, judgeVersion) {
    const errors = problems.others.filter(judge/* blocks */.Bv);
    if (errors.length === 0 && !problems.version.some(judge/* blocks */.Bv))
        return [];
    const remedies = errors.flatMap(({ remedy }) => remedy ?? []);
    const { base, head } = cards;
    const version = base && remedies.length > 0 ? judgeVersion(mended(base, head ?? base, remedies)) : problems.version;
    const bump = version.filter((problem) => problem.waived === undefined && ((0,judge/* blocks */.Bv)(problem) || problem.remedy));
    return head ? [...bump, ...errors] : [...errors, ...bump];
}
/** What waivers would have to name: each break that lacks its bump, and each error that follows from none. */
function waivable(changes, problems) {
    const errors = problems.filter(judge/* blocks */.Bv);
    const unbumped = errors.some(({ rule }) => rule.id === 'version-not-bumped' || rule.id === 'version-not-comparable');
    const breaks = unbumped ? changes.filter(({ bump, waived }) => bump === 'major' && waived === undefined) : [];
    const others = errors.filter(({ rule }) => !/^(?:version-|invalid-json$|not-a-card$)/.test(rule.id));
    const named = [
        ...breaks.map(({ rule, subject }) => ({ rule: rule.id, subject })),
        ...others.map(({ rule, subject, cause }) => cause ?? { rule: rule.id, subject }),
    ];
    return [...new Map(named.map((waiver) => [(0,findings/* identify */.ls)(waiver.rule, waiver.subject), waiver])).values()];
}

// EXTERNAL MODULE: ./src/report/locate.ts
var locate = __webpack_require__(1110);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
;// CONCATENATED MODULE: ./src/check.ts













/** The whole pipeline for one card. It does no I/O and reads no clock. */
function checkCard(input) {
    try {
        return reportOn(input);
    }
    catch (error) {
        throw error instanceof findings/* TooManyFindings */.WE && input.path ? new findings/* TooManyFindings */.WE((0,quote/* quote */.hD)(input.path)) : error;
    }
}
function reportOn(input) {
    const { path = 'agent-card.json', basePath = path, twins = [], files, release, today, config = {} } = input;
    const policy = (0,policy_policy/* policyFor */.KV)(config, basePath, [path, basePath, ...twins]);
    const [base, head, released] = (0,load/* loadRevisions */.Z)([
        { path: basePath, text: input.base, files: files?.base },
        { path, text: input.head, files: files?.head },
        { path: basePath, text: release?.text, files: release?.files },
    ]);
    const [old, next] = [base?.card, head?.card];
    const comparison = old && next && (0,src_changes/* compare */.U)(old, next, today);
    const removal = old && !head ? [(0,card/* cardRemoval */.Rq)(old, today)] : [];
    const changes = (0,judge/* judgeChanges */.vN)(comparison ? (0,src_changes/* findChanges */.p)(comparison) : removal, policy);
    const against = release ? released?.card : old;
    const judgeBump = bumpJudge(against, input, policy);
    const bump = next ? judgeBump(next, changes) : { needed: (0,judge/* neededBump */.Yb)(changes), problems: [] };
    const placement = input.placement?.map((problem) => ({ ...problem, at: [] })) ?? [];
    const others = (0,judge/* judgeProblems */.Et)([...(0,policy_problems/* findProblems */.o6)({ base, head, comparison }, today, policy), ...placement], policy);
    const problems = [...bump.problems, ...others];
    const steps = stepsToPass({ version: bump.problems, others }, { base: old, head: next }, (card) => judgeBump(card).problems);
    return (0,locate/* compact */.o)({
        path,
        movedFrom: basePath === path ? undefined : basePath,
        twins: unlessEmpty(twins),
        name: (next ?? old)?.name,
        status: statusOf(input),
        dialect: (head ?? base)?.card?.dialect,
        passed: !problems.some(judge/* blocks */.Bv),
        requiredBump: bump.needed,
        version: (0,locate/* compact */.o)({ base: against?.version?.value, head: next?.version?.value, suggested: bump.suggested }),
        ...(0,locate/* locateFindings */.H)({ changes, problems, steps }, input),
        waivable: waivable(changes, problems).map((waiver) => ({ ...waiver, card: path })),
        consumers: old && (next || !head)
            ? unlessEmpty((0,consumers/* affectedConsumers */.Um)(config.consumers ?? [], old, comparison, changes))
            : undefined,
        notes: unlessEmpty(notesOn(input, base, released)),
    });
}
/** Whether two texts are one card: the same version, and no change between them. */
function sameMeaning(a, b) {
    if (a === b)
        return true;
    const [first, second] = (0,load/* loadRevisions */.Z)([a, b].map((text) => ({ path: 'card', text }))).map((revision) => revision?.card);
    if (!first || !second || first.version?.value !== second.version?.value)
        return false;
    return (0,src_changes/* findChanges */.p)((0,src_changes/* compare */.U)(first, second, '')).length === 0;
}
const unlessEmpty = (list) => (list.length > 0 ? list : undefined);
function statusOf({ base, head, files, path, basePath }) {
    if (base === undefined || head === undefined)
        return base === undefined ? 'added' : 'removed';
    if (basePath !== undefined && basePath !== path)
        return 'moved';
    return base === head && (0,json/* sameJson */.Vk)(files?.base ?? {}, files?.head ?? {}) ? 'unchanged' : 'changed';
}
function notesOn({ notes = [], release }, base, released) {
    if (base && !base.card)
        return [...notes, 'The base cannot be parsed as a card, so the head is checked as a new card'];
    if (!base || !release)
        return notes;
    const ref = (0,quote/* quote */.hD)(release.ref);
    return [
        ...notes,
        released?.card ? `The version is judged against ${ref}` : `The card is new since ${ref}, so it needs no bump`,
    ];
}


/***/ }),

/***/ 8201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Et: () => (/* binding */ judgeProblems),
/* harmony export */   Yb: () => (/* binding */ neededBump),
/* harmony export */   vN: () => (/* binding */ judgeChanges)
/* harmony export */ });
/* harmony import */ var _rules_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6749);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5705);


const indexOf = (waivers) => new Map(waivers.map((waiver) => [(0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(waiver.rule, waiver.subject), waiver]));
function judgeChanges(changes, { rules, waivers }) {
    const index = indexOf(waivers);
    return changes.map((change) => ({
        ...change,
        bump: rules[change.rule.id] ?? change.rule.level,
        waived: index.get((0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(change.rule.id, change.subject))?.reason,
    }));
}
const neededBump = (changes) => (0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .highest */ .BR)(changes.filter(({ waived }) => waived === undefined).map(({ bump }) => bump));
function judgeProblems(problems, { rules, waivers }) {
    const index = indexOf(waivers);
    return problems.flatMap((problem) => {
        const { rule, subject, cause, old, inBase } = problem;
        const level = rules[rule.id] ?? problem.severity ?? rule.level;
        if (level === 'off')
            return [];
        const waiver = index.get((0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(rule.id, subject)) ?? (cause && index.get((0,_rules_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .identify */ .ls)(cause.rule, cause.subject)));
        const waived = waiver && (!waiver.merged || inBase) ? waiver.reason : undefined;
        return { ...problem, severity: old || waived !== undefined ? 'warning' : level, waived };
    });
}
const blocks = ({ severity }) => severity === 'error';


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


/***/ })

};
