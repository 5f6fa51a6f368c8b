export const id = 301;
export const ids = [301];
export const modules = {

/***/ 5301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ loadCard),
  Z: () => (/* binding */ loadRevisions)
});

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


/***/ })

};
