export const id = 675;
export const ids = [675];
export const modules = {

/***/ 5301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ loadRevisions)
});

// UNUSED EXPORTS: loadCard

// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/card/mask.ts
var card_mask = __webpack_require__(4400);
// EXTERNAL MODULE: ./src/card/parse.ts
var parse = __webpack_require__(61);
// EXTERNAL MODULE: ./src/card/dialect.ts
var dialect = __webpack_require__(3868);
// EXTERNAL MODULE: ./src/card/read/fields.ts
var read_fields = __webpack_require__(7922);
;// CONCATENATED MODULE: ./src/card/read/schemes.ts


const KINDS = new Map([
    ['apikey', 'apiKey'],
    ['oauth', 'oauth2'],
    ['oauth20', 'oauth2'],
    ['oidc', 'openIdConnect'],
    ['openidconnect', 'openIdConnect'],
    ['mutualtls', 'mtls'],
    ['httpbearer', 'bearer'],
    ['public', 'none'],
    ['anonymous', 'none'],
    ['', 'none'],
]);
/** The wrappers of 1.0, with the 0.x `type` of each. */
const WRAPPERS = Object.entries({
    apiKeySecurityScheme: 'apiKey',
    httpAuthSecurityScheme: 'http',
    oauth2SecurityScheme: 'oauth2',
    openIdConnectSecurityScheme: 'openIdConnect',
    mtlsSecurityScheme: 'mutualTLS',
});
const SCHEME_USAGE = {
    location: ['in', 'location'],
    name: ['headerName', 'header', 'name'],
    openIdConnectUrl: ['openIdConnectUrl', 'discoveryUrl'],
    oauth2MetadataUrl: ['oauth2MetadataUrl'],
};
const FLOW_USAGE = {
    authorizationUrl: ['authorizationUrl'],
    deviceAuthorizationUrl: ['deviceAuthorizationUrl'],
    tokenUrl: ['tokenUrl'],
    refreshUrl: ['refreshUrl'],
};
function kindOf(written) {
    const plain = written.toLowerCase().replace(/[\s._-]/g, '');
    return KINDS.get(plain) ?? plain;
}
function takeUsage(fields, names) {
    const usage = new Map();
    for (const [field, spellings] of Object.entries(names)) {
        const found = fields.takeAny(spellings, read_fields/* asText */.e1);
        if (found?.value)
            usage.set(field, found);
    }
    return usage;
}
const asScopes = (value, path) => {
    if ((0,json/* isObject */.Gv)(value))
        return new Map((0,read_fields/* entriesOf */.Mc)(value, path));
    const listed = (0,read_fields/* asList */.DD)(value, path).flatMap((item) => typeof item.value === 'string'
        ? item.value.split(/\s+/).map((scope) => [scope, { value: '', path: item.path }])
        : []);
    return new Map(listed);
};
function readFlow(fields) {
    return {
        usage: takeUsage(fields, FLOW_USAGE),
        pkce: fields.takeAny(['pkceRequired', 'pkce'], read_fields/* asFlag */.v0)?.value ?? false,
        scopes: fields.take('scopes', asScopes)?.value ?? new Map(),
        path: fields.path,
    };
}
function readFlows(scheme) {
    const flows = new Map();
    const unnamed = readFlow(scheme);
    if (unnamed.usage.size > 0 || unnamed.scopes.size > 0 || unnamed.pkce)
        flows.set('', unnamed);
    const named = scheme.takeObject('flows');
    if (!named)
        return flows;
    for (const key of named.keys()) {
        const found = named.takeKey(key, read_fields/* asObject */.eB);
        if (!found)
            continue;
        const fields = named.child(found.value, found.path);
        flows.set((0,read_fields/* camelCase */.xQ)(key), readFlow(fields));
        named.absorb((0,read_fields/* camelCase */.xQ)(key), fields);
    }
    scheme.absorb('flows', named);
    return flows;
}
function readUsage(kind, fields) {
    // Elsewhere `name` is a title, not the name of a header.
    const usage = takeUsage(fields, kind === 'apiKey' ? SCHEME_USAGE : { ...SCHEME_USAGE, name: ['headerName', 'header'] });
    const name = usage.get('name');
    if (name && /^header/.test(String(name.path.at(-1))) && !usage.has('location')) {
        usage.set('location', { value: 'header', path: name.path });
    }
    if (kind !== 'apiKey' && name?.value.toLowerCase() === 'authorization') {
        usage.delete('name');
        usage.delete('location');
    }
    return usage;
}
function unwrap(outer) {
    for (const [wrapper, type] of WRAPPERS) {
        const fields = outer.takeObject(wrapper);
        if (fields)
            return { type, fields };
    }
    return { type: outer.take('type', read_fields/* asText */.e1)?.value, fields: outer };
}
/** One scheme in any dialect's shape: an OpenAPI object, a 1.0 wrapper, `{scheme}`, or just the name of its kind. */
function readScheme(card, { value, path }, name) {
    const outer = card.child((0,json/* isObject */.Gv)(value) ? value : { type: value }, path);
    const { type = 'http', fields } = unwrap(outer);
    const kind = kindOf(kindOf(type) === 'http' ? (fields.take('scheme', read_fields/* asText */.e1)?.value ?? type) : type);
    const usage = readUsage(kind, fields);
    const flows = readFlows(fields);
    fields.describe('description', 'bearerFormat');
    if (fields !== outer)
        outer.absorb('', fields);
    return { label: name ?? kind, named: name !== undefined, kind, usage, flows, path, details: outer.details() };
}
/** Stands in for a name that no scheme has, so that ways in can still be compared. */
function undeclaredScheme(name, path) {
    return { label: name, named: true, kind: 'undeclared', usage: new Map(), flows: new Map(), path, details: new Map() };
}

;// CONCATENATED MODULE: ./src/card/read/requirements.ts



function scopesOf(value) {
    const scopes = [(0,json/* isObject */.Gv)(value) ? (value.list ?? []) : value].flat();
    return [...new Set(scopes.filter((scope) => typeof scope === 'string'))].sort();
}
/** The scheme names of one requirement, as 0.x or 1.0 writes it, or as a bare name. */
function namesIn({ value, path }) {
    if (typeof value === 'string')
        return [[value, { value: [], path }]];
    if (!(0,json/* isObject */.Gv)(value))
        return [];
    return (0,json/* isObject */.Gv)(value.schemes) ? (0,read_fields/* entriesOf */.Mc)(value.schemes, [...path, 'schemes']) : (0,read_fields/* entriesOf */.Mc)(value, path);
}
/** Names that `declared` lacks are added to `undeclared`. */
function requirementReader(declared, undeclared) {
    const byName = new Map(declared.filter(({ named }) => named).map((scheme) => [scheme.label, scheme]));
    const standIns = new Map();
    function readWay(entry) {
        const needs = new Map();
        for (const [name, scopes] of namesIn(entry)) {
            const scheme = byName.get(name) ?? standIns.get(name) ?? undeclaredScheme(name, scopes.path);
            if (!byName.has(name)) {
                standIns.set(name, scheme);
                undeclared.push({ value: name, path: scopes.path });
            }
            if (scheme.kind !== 'none')
                needs.set(scheme, scopesOf(scopes.value));
        }
        return { needs, path: entry.path };
    }
    // Vendors use `security` for other things, so a lone object counts only when it names declared schemes.
    const asWays = (value, path) => {
        if (!Array.isArray(value) && !namesIn({ value, path }).some(([name]) => byName.has(name)))
            return undefined;
        return (0,read_fields/* asList */.DD)(value, path)
            .filter((entry) => entry.value !== null)
            .map(readWay);
    };
    return (fields) => {
        const lists = [fields.take('security', asWays), fields.take('securityRequirements', asWays)];
        const path = lists.find((list) => list?.value.length)?.path;
        return path && { value: lists.flatMap((list) => list?.value ?? []), path };
    };
}

;// CONCATENATED MODULE: ./src/card/read/authentication.ts





function readSecuritySchemes(card) {
    return card.take('securitySchemes', (value, path) => {
        if (Array.isArray(value))
            return (0,read_fields/* asList */.DD)(value, path).map((entry) => readScheme(card, entry));
        if (!(0,json/* isObject */.Gv)(value))
            return undefined;
        const entries = (0,read_fields/* entriesOf */.Mc)(value, path).filter(([, entry]) => entry.value !== null);
        return entries.map(([name, entry]) => readScheme(card, entry, name));
    });
}
/** The 0.1 schema allows only a string here, so objects are often written as JSON within one. */
const asCredentials = (value, path) => {
    const parsed = typeof value === 'string' && value.trimStart().startsWith('{') ? (0,parse/* parseJson */.qF)(value, 'credentials') : { value };
    return 'value' in parsed ? (0,read_fields/* asObject */.eB)(parsed.value, path) : undefined;
};
/** Fills in the schemes from an object that is keyed by their kind, or is flat and shared. */
function addUsage(schemes, source) {
    const keys = new Map(source.keys().map((key) => [kindOf(key), key]));
    for (const scheme of schemes) {
        const own = source.takeKey(keys.get(scheme.kind) ?? scheme.kind, read_fields/* asObject */.eB);
        const fields = own ? source.child(own.value, own.path) : source;
        // In a shared object a header belongs to the API key, and a token URL to OAuth.
        const takes = (kind) => Boolean(own) || schemes.length === 1 || scheme.kind === kind;
        if (takes('apiKey'))
            scheme.usage = new Map([...readUsage(scheme.kind, fields), ...scheme.usage]);
        if (takes('oauth2'))
            scheme.flows = new Map([...readFlows(fields), ...scheme.flows]);
        if (own)
            source.absorb(scheme.kind, fields);
    }
}
function readBlock(card, key, { value, path }) {
    if (Array.isArray(value) || typeof value === 'string')
        return (0,read_fields/* asList */.DD)(value, path).map((entry) => readScheme(card, entry));
    if (!(0,json/* isObject */.Gv)(value))
        return undefined;
    const block = card.child(value, path);
    const listed = block.take('schemes', (list, at) => ((0,json/* isObject */.Gv)(list) ? undefined : (0,read_fields/* asList */.DD)(list, at)));
    if (!listed)
        return (value.scheme ?? value.type) ? [readScheme(card, { value, path })] : undefined;
    const schemes = listed.value.map((entry) => readScheme(card, entry));
    const credentials = block.take('credentials', asCredentials);
    if (credentials) {
        const fields = block.child(credentials.value, credentials.path);
        addUsage(schemes, fields);
        block.absorb('credentials', fields);
    }
    addUsage(schemes, block);
    card.absorb(key, block);
    return schemes;
}
const wayThrough = (scheme) => ({
    needs: new Map(scheme.kind === 'none' ? [] : [[scheme, []]]),
    path: scheme.path,
});
/** A card in several dialects offers the ways in of each. */
function readAuthentication(card) {
    const declared = readSecuritySchemes(card);
    const undeclared = [];
    const readWays = requirementReader(declared?.value ?? [], undeclared);
    const required = readWays(card);
    const blocks = ['authentication', 'auth'].map((key) => card.take(key, (value, path) => readBlock(card, key, { value, path })));
    const alternatives = blocks.flatMap((block) => block?.value ?? []);
    const authentication = {
        schemes: [...(declared?.value ?? []), ...alternatives].filter(({ kind }) => kind !== 'none'),
        ways: [...(required?.value ?? []), ...alternatives.map(wayThrough)],
        undeclared,
        path: (required ?? blocks.find(Boolean) ?? declared)?.path ?? [],
    };
    return { authentication, readWays };
}

;// CONCATENATED MODULE: ./src/card/read/capabilities.ts


const A2A_FLAGS = ['streaming', 'pushNotifications', 'stateTransitionHistory', 'extendedAgentCard'];
function readExtensions(capabilities) {
    const extensions = new Map();
    const list = capabilities?.take('extensions', (value, path) => Array.isArray(value) ? (0,read_fields/* asList */.DD)(value, path) : undefined);
    if (!capabilities || !list)
        return extensions;
    const unread = [];
    for (const { value, path } of list.value) {
        const fields = capabilities.child((0,json/* isObject */.Gv)(value) ? value : { uri: value }, path);
        const uri = fields.take('uri', read_fields/* asText */.e1)?.value;
        if (uri === undefined) {
            unread.push(value);
            continue;
        }
        const required = Boolean(fields.take('required', read_fields/* asFlag */.v0)?.value || extensions.get(uri)?.required);
        fields.describe('description', 'params');
        extensions.set(uri, { required, path, details: fields.details() });
    }
    capabilities.keep('extensions with no uri', { value: unread, path: list.path });
    return extensions;
}
/** Reads `capabilities` as an object of flags, or as a list of their names. */
function readCapabilities(card) {
    const flags = new Map();
    const addFlag = (name, flag, written) => {
        if (flag && !flags.get(name)?.value)
            flags.set(name, { ...flag, written: written ?? String(flag.path.at(-1)) });
    };
    const capabilities = card.takeObject('capabilities');
    const extensions = readExtensions(capabilities);
    if (capabilities) {
        for (const name of A2A_FLAGS)
            addFlag(name, capabilities.take(name, read_fields/* asFlag */.v0));
        for (const key of capabilities.keys())
            addFlag((0,read_fields/* camelCase */.xQ)(key), capabilities.takeKey(key, read_fields/* asFlag */.v0));
        card.absorb('capabilities', capabilities);
    }
    for (const { value, path } of card.take('capabilities', read_fields/* asTextList */.MO)?.value ?? []) {
        addFlag((0,read_fields/* camelCase */.xQ)(value), { value: true, path }, value);
    }
    addFlag('extendedAgentCard', card.take('supportsAuthenticatedExtendedCard', read_fields/* asFlag */.v0));
    addFlag('extendedAgentCard', card.take('supportsExtendedAgentCard', read_fields/* asFlag */.v0));
    return { flags, extensions };
}

// EXTERNAL MODULE: ./src/card/read/endpoints.ts
var endpoints = __webpack_require__(6929);
// EXTERNAL MODULE: ./src/policy/dates.ts
var dates = __webpack_require__(6931);
;// CONCATENATED MODULE: ./src/card/read/lifecycle.ts


const DEPRECATED_KEYS = ['deprecated', 'x-deprecated'];
const SUNSET_KEYS = ['sunset', 'x-sunset', 'sunsetDate', 'sunset_date'];
/** Reads the markers of a skill or a card, and leaves its other tags among the details. */
function readLifecycle(fields) {
    const deprecatedMarkers = [];
    const sunsetMarkers = [];
    const addSunset = (form, { value, path }) => {
        sunsetMarkers.push({ form, path, written: value, ...(0,dates/* readDay */.P1)(value) });
    };
    for (const key of DEPRECATED_KEYS) {
        const found = fields.takeKey(key, read_fields/* asFlag */.v0);
        if (found)
            deprecatedMarkers.push({ form: 'key', path: found.path, on: found.value });
    }
    for (const key of SUNSET_KEYS) {
        const found = fields.takeKey(key, (value, path) => (0,read_fields/* asText */.e1)(value, path) ?? JSON.stringify(value));
        if (found)
            addSunset('key', found);
    }
    const tags = fields.take('tags', read_fields/* asList */.DD);
    const otherTags = tags?.value.filter(({ value, path }) => {
        const marker = typeof value === 'string' ? /^(?:deprecated$|sunset ?:(.*))/is.exec(value.trim()) : null;
        if (marker?.[1] !== undefined)
            addSunset('tag', { value: marker[1].trim(), path });
        else if (marker)
            deprecatedMarkers.push({ form: 'tag', path, on: true });
        return !marker;
    });
    if (tags && otherTags)
        fields.keep('tags', { value: otherTags.map((tag) => tag.value), path: tags.path });
    let sunset;
    for (const { day, path } of sunsetMarkers)
        if (day && day > (sunset?.value ?? ''))
            sunset = { value: day, path };
    return { deprecated: deprecatedMarkers.some(({ on }) => on), sunset, deprecatedMarkers, sunsetMarkers };
}

;// CONCATENATED MODULE: ./src/card/read/modes.ts

const SHORT_NAMES = new Map([
    ['text', 'text/plain'],
    ['json', 'application/json'],
]);
function mediaType(written) {
    const parts = written.toLowerCase().split(';');
    const [type = '', ...parameters] = parts.map((part) => part.trim().replaceAll('"', ''));
    return [SHORT_NAMES.get(type) ?? type, ...parameters.filter((part) => part && part !== 'charset=utf-8').sort()].join(';');
}
/** An empty list is as good as none. */
function readModes(fields, name) {
    const list = fields.take(name, read_fields/* asTextList */.MO);
    if (!list?.value.length)
        return undefined;
    const modes = new Map(list.value.map((mode) => [mediaType(mode.value), mode]));
    return { value: modes, path: list.path };
}

;// CONCATENATED MODULE: ./src/card/read/skills.ts




const JSON_TYPES = new Set(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']);
const asSchema = (value) => value;
const ifSchemaShaped = (value) => {
    if (!(0,json/* isObject */.Gv)(value))
        return undefined;
    const shaped = [value.type ?? null].flat().every((type) => JSON_TYPES.has(type)) ||
        (0,json/* isObject */.Gv)(value.properties) ||
        [value.$ref, value.$schema].some((text) => typeof text === 'string') ||
        [value.anyOf, value.oneOf, value.allOf, value.enum].some(Array.isArray);
    return shaped ? value : undefined;
};
function readSkill(card, entry, key, readWays) {
    const fields = card.child((0,json/* isObject */.Gv)(entry.value) ? entry.value : {}, entry.path);
    const given = key ?? (0,read_fields/* asText */.e1)(entry.value, entry.path);
    const id = fields.take('id', (value, path) => (0,read_fields/* asText */.e1)(value, path) || undefined) ??
        (given ? { value: given, path: entry.path } : undefined);
    const name = fields.take('name', read_fields/* asText */.e1);
    const description = fields.take('description', read_fields/* asText */.e1);
    const identity = id?.value ?? name?.value;
    if (!identity)
        return undefined;
    fields.keep('name', name);
    fields.keep('description', description);
    fields.describe('examples');
    return {
        id: identity,
        idPath: id?.path,
        name: name?.value,
        description,
        path: entry.path,
        modes: { input: readModes(fields, 'inputModes'), output: readModes(fields, 'outputModes') },
        ways: readWays(fields),
        schemas: {
            input: fields.takeAny(['inputSchema'], asSchema) ?? fields.takeAny(['parameters', 'schema', 'input'], ifSchemaShaped),
            output: fields.takeAny(['outputSchema'], asSchema) ??
                fields.takeAny(['output', 'returns', 'response', 'result'], ifSchemaShaped),
        },
        lifecycle: readLifecycle(fields),
        details: fields.details(),
    };
}
/** Reads `skills`, and `capabilities` where that is a list of skills. */
function readSkills(card, listed, readWays) {
    const declared = card.take('skills', (value) => value);
    const skills = new Map();
    const repeatedSkills = [];
    for (const list of [declared, listed]) {
        if (!list)
            continue;
        // The order of an object's keys means nothing.
        const entries = (0,json/* isObject */.Gv)(list.value)
            ? (0,read_fields/* entriesOf */.Mc)(list.value, list.path).sort(([a], [b]) => (a < b ? -1 : 1))
            : (0,read_fields/* asList */.DD)(list.value, list.path).map((entry) => [undefined, entry]);
        const seen = new Set();
        const unread = [];
        for (const [key, entry] of entries) {
            const skill = readSkill(card, entry, key, readWays);
            const first = skill && skills.get(skill.id);
            if (skill && seen.has(skill.id))
                repeatedSkills.push({ value: skill.id, path: skill.idPath ?? skill.path });
            if (skill)
                seen.add(skill.id);
            if (skill && !first)
                skills.set(skill.id, skill);
            else
                unread.push(entry.value);
            // A card in two dialects may describe a skill in one list and give its schemas in the other.
            if (first)
                first.schemas = {
                    input: first.schemas.input ?? skill.schemas.input,
                    output: first.schemas.output ?? skill.schemas.output,
                };
        }
        card.keep(`${list.path.join('.')} with no id of their own`, { value: unread, path: list.path });
    }
    return { skills, skillsPath: (declared ?? listed)?.path ?? [], repeatedSkills };
}

;// CONCATENATED MODULE: ./src/card/read/card.ts








/** Reads any object as a card, each part by its shape. What makes no sense is kept among the details. */
function readCard(document, files = new Map()) {
    const misspelt = [];
    const fields = new read_fields/* Fields */.C8(document, [], misspelt);
    const name = fields.take('name', read_fields/* asText */.e1);
    fields.keep('name', name);
    fields.describe('description', 'documentationUrl', 'iconUrl');
    const provider = fields.takeObject('provider');
    if (provider)
        fields.absorb('provider', provider);
    const listed = fields.take('capabilities', (value) => ((0,dialect/* listsSkills */.SG)(value) ? value : undefined));
    const { authentication, readWays } = readAuthentication(fields);
    return {
        document,
        dialect: (0,dialect/* dialectOf */.E3)(document),
        name: name?.value,
        version: fields.take('version', read_fields/* asText */.e1),
        ...readSkills(fields, listed, readWays),
        ...readCapabilities(fields),
        ...(0,endpoints/* readEndpoints */.Z)(fields),
        modes: { input: readModes(fields, 'defaultInputModes'), output: readModes(fields, 'defaultOutputModes') },
        authentication,
        lifecycle: readLifecycle(fields),
        signatures: fields.take('signatures', (value) => value),
        details: fields.details(),
        misspelt,
        schemaContext: { root: document, file: (path) => files.get(path) },
    };
}

// EXTERNAL MODULE: ./src/card/secrets.ts
var card_secrets = __webpack_require__(7151);
;// CONCATENATED MODULE: ./src/card/load.ts





function parseSource({ path, text, files = {} }) {
    if (text === undefined)
        return undefined;
    const parsed = (0,parse/* parseJson */.qF)(text, path);
    const secrets = 'value' in parsed ? (0,card_secrets/* findSecrets */.d)(parsed.value) : [];
    const documents = new Map();
    const brokenFiles = [];
    for (const [file, content] of Object.entries(files)) {
        const result = (0,parse/* parseJson */.qF)(content, file);
        if ('fault' in result)
            brokenFiles.push({ ...result.fault, file });
        else
            documents.set(file, result.value);
    }
    for (const [file, value] of documents)
        for (const secret of (0,card_secrets/* findSecrets */.d)(value))
            secrets.push({ ...secret, file });
    return { text, parsed, secrets, documents, brokenFiles };
}
/**
 * Reads the revisions of one card. A secret in any of them is masked in all of them before they are read,
 * so no later step can show it.
 */
function loadRevisions(sources) {
    const revisions = sources.map(parseSource);
    const secrets = revisions.flatMap((revision) => revision?.secrets.map(({ value }) => value) ?? []);
    const mask = secrets.length > 0 ? (0,card_mask/* masker */.KB)(secrets) : undefined;
    const clean = (value) => (mask ? (0,card_mask/* maskJson */.Te)(value, mask) : value);
    return revisions.map((revision) => {
        if (!revision)
            return undefined;
        const { documents, ...rest } = revision;
        const document = 'value' in revision.parsed ? clean(revision.parsed.value) : null;
        const files = new Map(Array.from(documents, ([file, value]) => [file, clean(value)]));
        return { ...rest, card: (0,json/* isObject */.Gv)(document) ? readCard(document, files) : undefined, mask: mask ?? String };
    });
}
const loadCard = (text, path) => loadRevisions([{ path, text }])[0]?.card;


/***/ }),

/***/ 7151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ redact),
/* harmony export */   d: () => (/* binding */ findSecrets)
/* harmony export */ });
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4400);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61);


/** Where a shape has a group, the group is the secret. */
const SHAPES = [
    ['a private key', /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\w\s\\+/=:,]{20,}/g],
    ['a GitHub token', /\b(?:gh[pousr]_[A-Za-z\d]{36,}|github_pat_\w{40,})/g],
    ['a GitLab token', /\bglpat-[\w-]{20,}/g],
    ['an AWS access key', /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g],
    ['a Google credential', /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{24,}|ya29\.[\w-]{30,})/g],
    ['a Slack credential', /\bxox[abeprs]-\d[\w-]{10,}|hooks\.slack\.com\/services\/(T\w+\/B\w+\/\w{20,})/g],
    ['a Stripe key', /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16,}/g],
    [
        'an API key',
        /(?<![\w-])(?:sk-(?=[\w-]{0,60}?[A-Za-z\d]{16})(?=[\w-]{0,60}?\d)[\w-]{20,}|(?:npm|hf|gsk)_[A-Za-z\d]{34,}|SG\.[\w-]{22}\.[\w-]{43})/g,
    ],
    ['a JSON Web Token', /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g],
    ['a password in a URL', /:\/\/[^\s/?#:@"]{0,200}:([^\s/?#"]{1,200})@/g],
    [
        'a credential in a URL',
        /[?&](?:api[_-]?key|access[_-]?token|token|client[_-]?secret|password)=((?=[^\s&#"]{0,60}\d)[^\s&#"]{16,})/gi,
    ],
];
/** Every shape holds one of these, and most strings hold none. */
const CLUE = /PRIVATE KEY|gh[pousr]_|github_pat_|glpat-|A[KS]IA|AIza|GOCSPX|ya29|xox|slack|k[_-]|whsec|npm_|hf_|SG\.|eyJ|[@=]/;
const AUTHENTICATION_KEY = /^(?:auth|authentication|security_?schemes)$/i;
const SECRET_KEY = /^(?:[a-z]+[_-]?)?(?:token|secret|password|passphrase)$|^(?:x[_-])?(?:api|private|secret|access)[_-]?key$/i;
/** Keys that as often hold the name of a header, or a description. */
const LOOSE_KEY = /^(?:key|value|credentials?|authorization|bearer)$/i;
const PLACEHOLDER = /[{<]|^[$%]|^(?:env|vault|secret|arn|file):|x{4}|\*{3}|0{12}|\.\.\.|…|example|placeholder|redacted|replace|change[_-]?(?:me|it|this)|(?<![a-z])(?:your|dummy|sample|todo|tbd|here)(?![a-z])/i;
const NOT_A_VALUE = /^(?:(?:my)?[_-]?(?:api|client|access)?[_-]?(?:pass(?:word)?|pwd|secret|token|key)|required|optional|none|null|true|false|string|header|query|cookie|bearer|jwt|opaque|authorization|x-[a-z-]+|[a-z]+:\/\/\S*|\/[a-z/_.-]*)$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const isLiteral = (value) => !PLACEHOLDER.test(value) && !NOT_A_VALUE.test(value) && !VARIABLE_NAME.test(value);
function secretsIn(text) {
    if (!CLUE.test(text))
        return [];
    return SHAPES.flatMap(([kind, shape]) => Array.from(text.matchAll(shape), ([whole, group]) => ({ kind, value: group ?? whole })).filter(
    // A long random value can spell a placeholder's word by chance.
    ({ value }) => (value.length > 100 ? new Set(value.slice(-60)).size > 12 : isLiteral(value))));
}
function literalUnder(path, text) {
    const key = String(path.at(-1));
    const block = path[0] === 'skills' || path[0] === 'capabilities' ? path[2] : path[0];
    if (!AUTHENTICATION_KEY.test(String(block)) || path.at(-2) === 'scopes')
        return undefined;
    const value = text.replace(/^(?:Bearer|Basic) /i, '');
    const suspect = SECRET_KEY.test(key) || (LOOSE_KEY.test(key) && value.length >= 16 && /\d/.test(value));
    return suspect && /^\S+$/.test(value) && isLiteral(value) ? value : undefined;
}
function findSecrets(document) {
    const secrets = [];
    const path = [];
    const scan = (text) => {
        const found = secretsIn(text);
        for (const secret of found)
            secrets.push({ ...secret, path: [...path] });
        return found.length > 0;
    };
    const walk = (value) => {
        if (typeof value === 'string') {
            const literal = scan(value) ? undefined : literalUnder(path, value);
            if (literal)
                secrets.push({ value: literal, kind: 'a literal credential', path: [...path] });
            // 0.1 credentials are often JSON within a string.
            else if (path.at(-1) === 'credentials')
                walk(objectIn(value));
        }
        else if (typeof value === 'object' && value !== null) {
            for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
                if (path.length === 0 && key === 'signatures')
                    continue;
                if (typeof key === 'string')
                    scan(key);
                path.push(key);
                walk(child);
                path.pop();
            }
        }
    };
    walk(document);
    return secrets;
}
/** The object that a text holds, or null. */
function objectIn(text) {
    const parsed = /^\s*\{/.test(text) ? (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text, 'card') : undefined;
    return parsed && 'value' in parsed ? parsed.value : null;
}
/** Source text, such as a diff, made safe to show. */
function redact(output, ...cardTexts) {
    const secrets = [...secretsIn(output), ...cardTexts.flatMap((text) => findSecrets(objectIn(text)))];
    return (0,_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .masker */ .KB)(secrets.flatMap(({ value }) => [value, JSON.stringify(value).slice(1, -1)]))(output);
}


/***/ }),

/***/ 8189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ checkAll)
/* harmony export */ });
/* harmony import */ var _card_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5301);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(960);
/* harmony import */ var _policy_consumers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4515);
/* harmony import */ var _policy_judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8201);
/* harmony import */ var _policy_versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5705);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2827);






function consumerProblems(consumers, inputs, { unchanged }) {
    if (consumers.length === 0 || !unchanged)
        return [];
    const sources = [
        ...inputs.flatMap(({ path = '', base, head }) => [base, head].map((text) => ({ path, text }))),
        ...unchanged,
    ];
    return (0,_policy_consumers_js__WEBPACK_IMPORTED_MODULE_2__/* .unmatchedConsumers */ .Nl)(consumers, sources.flatMap((source) => (0,_card_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRevisions */ .Z)([source])[0]?.card ?? []));
}
function checkAll(inputs, settings, surroundings = {}) {
    const { skipped = [], configChanges = [], notes = [] } = surroundings;
    const { rules = {}, waivers = [], consumers = [] } = settings.config ?? {};
    const cards = inputs.map((input) => (0,_check_js__WEBPACK_IMPORTED_MODULE_1__/* .checkCard */ .h)({ ...input, ...settings }));
    const compared = inputs.length === 0 || inputs.some(({ base }) => base !== undefined);
    const found = [
        ...(surroundings.problems ?? []),
        ...(compared ? (0,_policy_waivers_js__WEBPACK_IMPORTED_MODULE_5__/* .waiverProblems */ .Jm)(waivers, cards) : []),
        ...consumerProblems(consumers, inputs, surroundings),
    ];
    const problems = found.flatMap((problem) => {
        const severity = rules[problem.rule] ?? problem.severity;
        return severity === 'off' ? [] : [{ ...problem, severity }];
    });
    return {
        passed: cards.every(({ passed }) => passed) && !problems.some(_policy_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv),
        requiredBump: (0,_policy_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .highest */ .BR)(cards.map(({ requiredBump }) => requiredBump)),
        cards,
        skipped,
        problems,
        configChanges,
        notes,
    };
}


/***/ }),

/***/ 960:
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
        const needed = (0,judge/* neededBump */.Yb)((!release && changes) || (0,judge/* judgeChanges */.vN)(findChanges(compare(against, head, today)), since));
        const versions = { base: against.version?.value, head: head.version?.value, branchVersion };
        const { suggested, problem } = (0,version/* judgeVersion */.uM)({ ...versions, needed, versioning: policy.versioning, today, title });
        return { needed, suggested, problems: (0,judge/* judgeProblems */.Et)(problem ? [problem] : [], policy) };
    };
}

// EXTERNAL MODULE: ./src/policy/consumers.ts
var consumers = __webpack_require__(4515);
// EXTERNAL MODULE: ./src/policy/problems.ts + 2 modules
var policy_problems = __webpack_require__(2269);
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

// EXTERNAL MODULE: ./src/card/positions.ts
var positions = __webpack_require__(3442);
;// CONCATENATED MODULE: ./src/report/locate.ts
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
    return text === undefined || paths.length === 0 ? () => 1 : (0,positions/* locate */.x)(text, paths);
}
function locateFindings({ changes, problems, steps }, texts) {
    const all = [...changes, ...problems, ...steps];
    const lineOf = liner(texts.head ?? texts.base, all.map(({ at }) => at));
    const baseLineOf = liner(texts.base, all.flatMap(({ was }) => (was ? [was] : [])));
    const place = ({ at, was, file, skill, }) => ({
        pointer: (0,json/* toPointer */.rb)(was ?? at),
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
    const comparison = old && next && compare(old, next, today);
    const removal = old && !head ? [(0,card/* cardRemoval */.Rq)(old, today)] : [];
    const changes = (0,judge/* judgeChanges */.vN)(comparison ? findChanges(comparison) : removal, policy);
    const against = release ? released?.card : old;
    const judgeBump = bumpJudge(against, input, policy);
    const bump = next ? judgeBump(next, changes) : { needed: (0,judge/* neededBump */.Yb)(changes), problems: [] };
    const placement = input.placement?.map((problem) => ({ ...problem, at: [] })) ?? [];
    const others = (0,judge/* judgeProblems */.Et)([...(0,policy_problems/* findProblems */.o6)({ base, head, comparison }, today, policy), ...placement], policy);
    const problems = [...bump.problems, ...others];
    const steps = stepsToPass({ version: bump.problems, others }, { base: old, head: next }, (card) => judgeBump(card).problems);
    return compact({
        path,
        movedFrom: basePath === path ? undefined : basePath,
        twins: unlessEmpty(twins),
        name: (next ?? old)?.name,
        status: statusOf(input),
        dialect: (head ?? base)?.card?.dialect,
        passed: !problems.some(judge/* blocks */.Bv),
        requiredBump: bump.needed,
        version: compact({ base: against?.version?.value, head: next?.version?.value, suggested: bump.suggested }),
        ...locateFindings({ changes, problems, steps }, input),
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
    return findChanges(compare(first, second, '')).length === 0;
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

/***/ 791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ noCardsFound),
/* harmony export */   PR: () => (/* binding */ lostNames),
/* harmony export */   b7: () => (/* binding */ noLongerGuarded),
/* harmony export */   o8: () => (/* binding */ disagreementsAmong),
/* harmony export */   yC: () => (/* binding */ brokenLink)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(960);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5383);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1803);
/* harmony import */ var _card_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(528);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1396);
// Problems with where a card is, rather than with what it says.






const WHO_LOOKS = new Map([
    ['.well-known/agent.json', 'clients of A2A 0.2 and earlier look'],
    ['.well-known/agent-card.json', 'clients of A2A 0.3 and later look'],
]);
/** `headPaths` holds every card of the head. */
function lostNames({ head, twins, formerPaths }, headPaths) {
    if (!head)
        return [];
    const kept = new Set([head.path, ...twins].map(_names_js__WEBPACK_IMPORTED_MODULE_4__/* .wellKnownName */ .T2));
    return [...new Set(formerPaths)].flatMap((path) => {
        const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .wellKnownName */ .T2)(path);
        if (!name || kept.has(name) || headPaths.has(path))
            return [];
        const who = WHO_LOOKS.get(name) ?? 'clients may look';
        return {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k['well-known-name-lost'],
            subject: name,
            message: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} is gone, and ${who} for the card at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(`/${name}`)}`,
            fix: `Keep a copy or a link at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)}, or see that the server still answers there`,
        };
    });
}
/** Warns once for each two cards in a folder that say different things. */
function disagreementsAmong(cards) {
    const byFolder = (0,_card_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(cards, _card_js__WEBPACK_IMPORTED_MODULE_3__/* .twinFolder */ .P6);
    const done = new Set();
    return (card) => {
        done.add(card);
        const other = byFolder
            .get((0,_card_js__WEBPACK_IMPORTED_MODULE_3__/* .twinFolder */ .P6)(card))
            ?.find((twin) => !done.has(twin) && !(0,_card_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(twin.text, card.text) && !(0,_check_js__WEBPACK_IMPORTED_MODULE_1__/* .sameMeaning */ ._)(twin.text, card.text));
        if (!other)
            return [];
        const [own, its] = [card, other].map(({ path }) => (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
        return [
            {
                rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k['twins-disagree'],
                subject: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(other.path),
                message: `${own} and ${its} are in one folder and disagree, so what a client sees depends on which it reads`,
                fix: 'Make the same edit in both, or make one a link to the other',
            },
        ];
    };
}
const noLongerGuarded = ({ path }) => ({
    rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k['card-no-longer-guarded'],
    subject: 'path',
    message: `The card is now at ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)}, where later changes to it will not be checked`,
    fix: `Add ${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} to \`cards\``,
});
function runProblem(id, problem) {
    return { rule: id, severity: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .repoRules */ .k[id].level, ...problem };
}
const brokenLink = ({ path, fault }) => runProblem('card-link-broken', {
    subject: path,
    path,
    message: `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path)} is a symbolic link that ${fault}`,
    fix: 'Point it at a committed file by a relative path, or commit the card itself',
});
const noCardsFound = () => runProblem('no-cards-found', {
    subject: 'cards',
    message: 'No agent card was found, so nothing is guarded',
    fix: 'Name the card in `cards`, or use `card-command` for a card that lives in code',
});


/***/ })

};
