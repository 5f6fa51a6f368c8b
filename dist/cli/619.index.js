export const id = 619;
export const ids = [619];
export const modules = {

/***/ 1866:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const Range = __webpack_require__(6782)
const gt = __webpack_require__(6599)

const minVersion = (range, loose) => {
  range = new Range(range, loose)

  let minver = new SemVer('0.0.0')
  if (range.test(minver)) {
    return minver
  }

  minver = new SemVer('0.0.0-0')
  if (range.test(minver)) {
    return minver
  }

  minver = null
  for (let i = 0; i < range.set.length; ++i) {
    const comparators = range.set[i]

    let setMin = null
    comparators.forEach((comparator) => {
      // Clone to avoid manipulating the comparator's semver object.
      const compver = new SemVer(comparator.semver.version)
      switch (comparator.operator) {
        case '>':
          if (compver.prerelease.length === 0) {
            compver.patch++
          } else {
            compver.prerelease.push(0)
          }
          compver.raw = compver.format()
          /* fallthrough */
        case '':
        case '>=':
          if (!setMin || gt(compver, setMin)) {
            setMin = compver
          }
          break
        case '<':
        case '<=':
          /* Ignore maximum versions */
          break
        /* istanbul ignore next */
        default:
          throw new Error(`Unexpected operation: ${comparator.operator}`)
      }
    })
    if (setMin && (!minver || gt(minver, setMin))) {
      minver = setMin
    }
  }

  if (minver && range.test(minver)) {
    return minver
  }

  return null
}
module.exports = minVersion


/***/ }),

/***/ 4619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ resolve)
});

// EXTERNAL MODULE: ./src/card/document.ts
var card_document = __webpack_require__(1365);
// EXTERNAL MODULE: ./src/card/load.ts + 8 modules
var load = __webpack_require__(5301);
// EXTERNAL MODULE: ./src/card/read/fields.ts
var fields = __webpack_require__(7922);
// EXTERNAL MODULE: ./src/card/secrets.ts
var secrets = __webpack_require__(7151);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(613);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./node_modules/semver/classes/range.js
var classes_range = __webpack_require__(6782);
var range_default = /*#__PURE__*/__webpack_require__.n(classes_range);
// EXTERNAL MODULE: ./node_modules/semver/functions/parse.js
var parse = __webpack_require__(6353);
var parse_default = /*#__PURE__*/__webpack_require__.n(parse);
// EXTERNAL MODULE: ./node_modules/semver/ranges/min-version.js
var min_version = __webpack_require__(1866);
var min_version_default = /*#__PURE__*/__webpack_require__.n(min_version);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(4737);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/policy/versions.ts
var versions = __webpack_require__(5705);
;// CONCATENATED MODULE: ./src/registry/versions.ts
// How a registry orders versions, and matches them with a range.







/** A calendar version shows no bump, but a range such as `2027.x` can still select it. */
function readVersion(written) {
    const semver = (0,versions/* readSemver */.Pv)(written) ?? parse_default()(written, { loose: true }) ?? undefined;
    return { written, key: semver?.version ?? written, semver };
}
const isNumbered = ({ written }) => /^\s*v?\d/i.test(written);
/** A word such as `latest` says nothing of its place, so it ranks below every number. */
const byVersion = (a, b) => a.semver && b.semver
    ? a.semver.compare(b.semver)
    : Number(isNumbered(a)) - Number(isNumbered(b)) || (0,versions/* compareVersions */.Zy)(a.written, b.written);
const isRange = (text) => text === 'latest' || valid_default()(text) !== null;
const isPrerelease = ({ semver }) => Boolean(semver?.prerelease.length);
const NOT_ASKED_FOR = 'is a prerelease, which only a range that names a prerelease takes';
/** As in npm, a prerelease must be asked for, unless the agent has nothing else. */
function anyVersion(known) {
    const hasRelease = !known.every(isPrerelease);
    return { objection: (version) => (hasRelease && isPrerelease(version) ? NOT_ASKED_FOR : undefined) };
}
/** `range` is an npm range, or a version in another scheme exactly as one of `known` has it. */
function filterFor(range, known) {
    const exact = known.find(({ written }) => written === range && range !== '');
    if (exact && !(exact.semver && isRange(range))) {
        return { objection: (version) => (version === exact ? undefined : `is not ${(0,quote/* quote */.hD)(range)}`) };
    }
    if (['', '*', 'latest'].includes(range))
        return anyVersion(known);
    if (!isRange(range)) {
        throw new errors/* GuardError */.U(`${(0,quote/* quote */.hD)(range)} is not a version range, such as \`^1.2\`, \`1.x\` or \`>=1.4 <3\``);
    }
    const [strict, wide] = [new (range_default())(range), new (range_default())(range, { includePrerelease: true })];
    return {
        objection({ semver }) {
            if (!semver)
                return 'is not semver, so no range takes it';
            if (strict.test(semver))
                return undefined;
            return wide.test(semver) ? NOT_ASKED_FOR : `is outside ${(0,quote/* quote */.hD)(range)}`;
        },
        floor: readVersion(min_version_default()(strict)?.version ?? ''),
    };
}

;// CONCATENATED MODULE: ./src/registry/resolve.ts
// The registry query: which of many cards a client should bind to.







const MOST_MISSES = 3;
function listCard(text, path) {
    const read = (0,card_document/* readDocument */.u)(text, path);
    if ('fault' in read)
        return read;
    const { name = null, version = null } = read.document;
    return { name: (0,fields/* asText */.e1)(name, []), version: (0,fields/* asText */.e1)(version, []), text };
}
const deprecation = ({ sunset }) => (sunset ? `, with its sunset on ${sunset.value}` : '');
/** Why a client should not bind to the card, as the rest of a sentence. */
function objectionTo({ lifecycle, skills }, wanted) {
    if (lifecycle.deprecated)
        return `is deprecated${deprecation(lifecycle)}`;
    if (wanted === undefined)
        return undefined;
    const skill = skills.get(wanted);
    if (skill)
        return skill.lifecycle.deprecated ? `has ${(0,quote/* quote */.hD)(wanted)} deprecated${deprecation(skill.lifecycle)}` : undefined;
    const meant = (0,nearest/* nearest */.p)(wanted, skills.keys());
    return `has no skill ${(0,quote/* quote */.hD)(wanted)}${meant === undefined ? '' : ` (the nearest is ${(0,quote/* quote */.hD)(meant)})`}`;
}
function unknownName(entries, wanted) {
    const texts = new Map(entries.flatMap(({ name, text }) => (name ? [[name, text]] : [])));
    const names = [...texts.keys()];
    const start = `No card is named ${(0,quote/* quote */.hD)(wanted)}`;
    if (names.length === 0)
        return `${start}: no agent card with a name was found`;
    const shown = (name) => (0,secrets/* redact */.E)(name, texts.get(name) ?? '');
    const meant = (0,nearest/* nearest */.p)(wanted, names) ?? names.find((name) => name.toLowerCase().includes(wanted.toLowerCase()));
    if (meant !== undefined)
        return `${start}. Did you mean ${(0,quote/* quote */.hD)(shown(meant))}?`;
    return `${start}. The names are ${(0,quote/* quoteList */.JN)(names.reverse().map(shown), 8)}`;
}
/** Of several entries with one name and version, the last speaks for that version. */
function choose(entries, query) {
    const { name, range = '', skill } = query;
    const latest = new Map();
    for (const entry of entries) {
        if (entry.name !== name)
            continue;
        const version = readVersion(entry.version ?? '');
        latest.set(version.key, { ...version, entry });
    }
    if (latest.size === 0)
        return { message: unknownName(entries, name), nearest: [] };
    const versions = [...latest.values()].sort((a, b) => byVersion(b, a));
    const { objection, floor } = filterFor(range.trim(), versions);
    const cardOf = ({ text }) => (0,load/* loadCard */.P)(text, name);
    const inRange = versions.filter((version) => !objection(version));
    const offering = [];
    for (const version of inRange) {
        const card = cardOf(version.entry);
        if (!objectionTo(card, skill))
            return { entry: version.entry, card };
        if (skill !== undefined && card.skills.has(skill))
            offering.push(version);
    }
    // Nearest are the best in range, the last to offer the skill, and the range's neighbours on either side.
    const outside = versions.filter(objection);
    const isAbove = (version) => byVersion(version, inRange[0] ?? floor ?? version) >= 0;
    const neighbours = [outside.findLast(isAbove), outside.find((version) => !isAbove(version))];
    const near = [...new Set([inRange[0], offering[0], ...neighbours])].filter((version) => version !== undefined);
    const misses = near.slice(0, MOST_MISSES).map((version) => {
        const card = cardOf(version.entry);
        const title = card.version ? `Version ${(0,quote/* quote */.hD)(card.version.value)}` : 'The card with no version';
        const why = [objection(version), objectionTo(card, skill)].filter(Boolean).join(', and ');
        return { entry: version.entry, version: card.version?.value, reason: `${title} ${why}` };
    });
    const asked = `${range ? ` in ${(0,quote/* quote */.hD)(range)}` : ''}${skill === undefined ? '' : ` with skill ${(0,quote/* quote */.hD)(skill)}`}`;
    return { message: `No usable version of ${(0,quote/* quote */.hD)(name)}${asked}`, nearest: misses };
}

// EXTERNAL MODULE: ./src/repo/history.ts + 5 modules
var repo_history = __webpack_require__(4222);
// EXTERNAL MODULE: ./src/repo/discover.ts
var discover = __webpack_require__(5129);
// EXTERNAL MODULE: ./src/repo/read-file.ts
var read_file = __webpack_require__(731);
;// CONCATENATED MODULE: ./src/repo/history-index.ts
// Every revision of every card, for the registry query.




function indexOf(found, cutShort) {
    const index = { entries: [], unreadable: [], cutShort };
    for (const { text, path, fault, place, current } of found) {
        const entry = fault ? { fault } : listCard(text, path);
        if (!('fault' in entry))
            index.entries.push({ ...entry, place, current });
        else if (current)
            index.unreadable.push({ path, reason: entry.fault });
    }
    return index;
}
/** Outside a repository it holds the folder's cards alone. */
async function indexCards(options) {
    if (!(0,read_file.enclosingRepository)(options.cwd)) {
        const { cards } = await (0,discover.discoverCards)(options);
        return indexOf(cards.map(({ path, text }) => ({ path, text, place: path, current: true })), false);
    }
    const opened = await (0,repo_history/* openHistory */.jC)(options.cwd);
    const { timeline, lineages } = await (0,repo_history/* readHistory */.Lu)(opened, options);
    const links = new Set([...lineages.tips.values(), ...lineages.dropped].filter(({ guarded }) => guarded));
    for (const { parent } of links)
        if (parent)
            links.add(parent);
    const byAge = ({ revision: a }, { revision: b }) => a.until - b.until || a.from - b.from;
    const found = [...links].sort(byAge).flatMap(({ revision: { card, fault, from, until } }) => {
        if (!card)
            return [];
        const commit = opened.line[from];
        // `git show` on a link would print the link's target.
        const place = commit ? `${commit.short}:${card.realPath}` : card.path;
        return [{ path: card.path, text: card.text, fault, place, current: until > timeline.now }];
    });
    return indexOf(found, opened.cutShort);
}

// EXTERNAL MODULE: ./src/report/log-safe.ts
var log_safe = __webpack_require__(9816);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/options.ts
var options = __webpack_require__(776);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/resolve.ts









/** A name may hold `@` itself, so the longest reading that names a card wins. */
function readQuery(text, entries) {
    const at = text.lastIndexOf('@');
    if (at <= 0 || entries.some(({ name }) => name === text))
        return { name: text };
    const [name, range] = [text.slice(0, at), text.slice(at + 1)];
    return isRange(range) || entries.some((entry) => entry.name === name) ? { name, range } : { name: text };
}
/* harmony default export */ const resolve = ((0,command/* defineCommand */.NB)({
    operands: ['NAME[@RANGE]'],
    about: [
        'Finds the highest version of the agent NAME, in the working tree or its git history, in which neither the card nor the skill is deprecated. It prints the name, the version and where the card is, as the REF:path that `diff` and `git show` take.',
        'RANGE is an npm range, such as ^1.2 or ">=1.4 <3". With no match it exits 1 and says what came nearest.',
    ],
    options: {
        skill: { value: 'ID', help: 'A skill that the version must offer' },
        format: { choices: ['text', 'json'], help: 'Print where the card is, or the card itself' },
        config: options/* CONFIG */.PI,
    },
    examples: ['billing-agent', "'billing-agent@^1.2' --skill refund", "'Billing Agent@2' --format json"],
    async run({ skill, format, config }, [text = '']) {
        if (text.trim() === '')
            throw new command/* UsageError */.eb('NAME is empty');
        const { entries, unreadable, cutShort } = await (0,output/* withProgress */.E0)((progress) => indexCards({ cwd: process.cwd(), configFile: config, progress }));
        for (const { path, reason } of unreadable)
            (0,output/* warn */.R8)(`Left out ${(0,quote/* quote */.hD)(path)}. ${reason}`);
        if (cutShort)
            (0,output/* warn */.R8)(repo_history/* SHALLOW */.Xu);
        const query = { ...readQuery(text, entries), skill };
        const choice = choose(entries, query);
        if (!('card' in choice)) {
            const misses = choice.nearest.map(({ entry, reason }) => `\n  ${reason} (${(0,quote/* quote */.hD)(entry.place, 500)})`);
            (0,output/* warn */.R8)(`${choice.message}${misses.length > 0 ? '. Nearest:' : ''}${misses.join('')}`);
            return cutShort ? command/* EXIT */.dc.couldNotCheck : command/* EXIT */.dc.failed;
        }
        const { card, entry } = choice;
        if (!entries.some(({ name, current }) => current && name === query.name)) {
            (0,output/* warn */.R8)(`No card in the working tree is named ${(0,quote/* quote */.hD)(query.name)} any more`);
        }
        const found = [card.name, card.version?.value].filter(Boolean).join('@');
        (0,output/* print */.yy)(format === 'json' ? (0,log_safe/* safeJson */.oi)(card.document) : `${(0,quote/* printable */.g$)(found)}  ${(0,quote/* printable */.g$)(entry.place)}\n`);
        return command/* EXIT */.dc.passed;
    },
}));


/***/ }),

/***/ 4222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Xu: () => (/* binding */ SHALLOW),
  jC: () => (/* binding */ openHistory),
  Lu: () => (/* binding */ readHistory)
});

// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./src/repo/cards/card.ts
var cards_card = __webpack_require__(528);
// EXTERNAL MODULE: ./src/repo/cards/scope.ts
var cards_scope = __webpack_require__(6836);
// EXTERNAL MODULE: ./src/repo/git/history.ts
var git_history = __webpack_require__(859);
// EXTERNAL MODULE: ./src/repo/git/local.ts
var local = __webpack_require__(4496);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/repo/history-lineage.ts
// Strings the revisions of many paths into the lives of cards.


const pathOf = ({ revision }) => revision.source.path;
/** Cards with one of these keys in common may be twins. */
const kinKeys = (card) => [
    `file ${card.realPath}`,
    ...((0,cards_card/* twinFolder */.P6)(card) ? [`folder ${(0,cards_card/* twinFolder */.P6)(card)}`] : []),
];
/** Pairs each new card with one that left in the same commit. The order is that of a check: name, git, folder. */
function findMoves(fresh, gone, renames) {
    const moves = new Map();
    const taken = new Set();
    const pair = (ofOld, ofNew, shared = false) => {
        const keyOf = (parts) => (parts.includes(undefined) ? undefined : parts.join('\0'));
        const waiting = (0,cards_card/* groupBy */.$z)(shared ? gone : gone.filter((link) => !taken.has(link)), (link) => keyOf(ofOld(link)));
        for (const revision of fresh.filter((one) => !moves.has(one))) {
            const olds = waiting.get(keyOf(ofNew(revision.card)));
            const old = shared ? olds?.[0] : olds?.shift();
            if (old)
                taken.add(moves.set(revision, old).get(revision));
        }
    };
    pair((link) => [link.name, pathOf(link)], ({ name, path }) => [name, renames?.get(path)]);
    pair((link) => [link.name, external_node_path_.posix.basename(pathOf(link))], ({ name, path }) => [name, external_node_path_.posix.basename(path)]);
    pair(({ name }) => [name], ({ name }) => [name]);
    pair((link) => [pathOf(link)], ({ path }) => [renames?.get(path)]);
    pair(({ revision }) => [(0,cards_card/* twinFolder */.P6)(revision.card)], (card) => [(0,cards_card/* twinFolder */.P6)(card)]);
    // One old card may become two twins.
    pair(({ name }) => [name], ({ name }) => [name], true);
    return moves;
}
class Lineages {
    /** The last link of each path whose card is there or was deleted there. */
    tips = new Map();
    /** The last links of twins that were dropped while the card lived on. */
    dropped = [];
    /** Where the card of a path that is gone went on. */
    successors = new Map();
    kin = new Map();
    deletedByName = new Map();
    /** `revisions` are those of one commit, and `renames` its old paths by new path. */
    advance(revisions, renames) {
        const present = revisions.filter((revision) => revision.card !== undefined);
        const fresh = present.filter(({ card }) => !this.living(card.path));
        const leaving = revisions.filter(({ card }) => !card);
        const gone = leaving.flatMap(({ source }) => this.living(source.path) ?? []);
        const moves = fresh.length > 0 && gone.length > 0 ? findMoves(fresh, gone, renames) : undefined;
        for (const { card } of present) {
            for (const key of kinKeys(card))
                this.kin.set(key, (this.kin.get(key) ?? new Set()).add(card.path));
        }
        const links = present.map((revision) => {
            const { card } = revision;
            const moved = moves?.get(revision);
            const parent = this.living(card.path) ?? moved ?? this.twinOf(card, card.name) ?? this.revive(card);
            return { ...linkTo(parent, revision), movedFrom: moved && pathOf(moved) };
        });
        const ends = leaving.map((revision) => linkTo(this.living(revision.source.path), revision));
        for (const end of ends)
            this.tips.delete(pathOf(end));
        for (const link of links) {
            this.tips.set(pathOf(link), link);
            this.successors.delete(pathOf(link));
            if (link.movedFrom)
                this.successors.set(link.movedFrom, pathOf(link));
        }
        for (const end of ends)
            if (!this.successors.has(pathOf(end)))
                this.retire(end);
    }
    living(path) {
        const tip = this.tips.get(path);
        return tip?.revision.card && tip;
    }
    twinOf(card, name) {
        return kinKeys(card)
            .flatMap((key) => [...(this.kin.get(key) ?? [])].flatMap((path) => this.living(path) ?? []))
            .find((link) => (name ? link.name === name : (0,cards_card/* identical */.eQ)(card, link.revision.card)));
    }
    /** A deleted card comes back at its old path, or under its old name. */
    revive({ path, name }) {
        const deleted = this.tips.get(path) ?? (name ? this.deletedByName.get(name) : undefined);
        if (!deleted || this.tips.get(pathOf(deleted)) !== deleted)
            return undefined;
        this.tips.delete(pathOf(deleted));
        this.successors.set(pathOf(deleted), path);
        return deleted;
    }
    retire(end) {
        const last = end.parent;
        const twin = this.twinOf(last.revision.card, last.name);
        if (twin) {
            this.dropped.push(last);
            this.successors.set(pathOf(end), pathOf(twin));
        }
        else {
            this.tips.set(pathOf(end), end);
            this.deletedByName.set(end.name, end);
        }
    }
}
function linkTo(parent, revision) {
    return {
        revision,
        parent,
        name: revision.card?.name ?? parent?.name,
        guarded: !revision.source.stray || parent?.guarded === true,
        depth: (parent?.depth ?? 0) + ((0,cards_card/* identical */.eQ)(parent?.revision.card, revision.card) ? 0 : 1),
    };
}

// EXTERNAL MODULE: ./src/repo/trees/listing.ts
var listing = __webpack_require__(4450);
;// CONCATENATED MODULE: ./src/repo/history-log.ts

/** Git's own words for a merge that brings the main branch in, as `git pull` does. What shipped is its second parent. */
const CATCH_UP = /^Merge (?:remote-tracking )?branch '(?:origin\/|upstream\/)?(?:main|master|trunk)'/;
/** The commits that the main branch stood at, oldest first. A merged branch is one step: its drafts never shipped. */
async function mainLine(git, head) {
    const log = ['log', '-z', '--no-show-signature', '--encoding=UTF-8', '--format=%H %h %ct %P%n%s', head, '--'];
    const records = new Map((await git.records(log, '\0')).map((record) => [record.slice(0, head.length), record]));
    const line = [];
    for (let record = records.get(head); record !== undefined;) {
        const [header = '', subject = ''] = record.split('\n');
        const [id = '', short = '', seconds, first = '', second] = header.split(' ');
        line.push({ id, short, subject, day: new Date(Number(seconds) * 1000).toJSON()?.slice(0, 10) ?? '1970-01-01' });
        record = records.get(second && CATCH_UP.test(subject) ? second : first);
    }
    return line.reverse();
}
/** Compares each commit at `times` with the one before it on the line. */
async function diffCommits(git, line, times, options) {
    if (times.length === 0)
        return [];
    const timeOf = new Map(times.map((time) => [line[time]?.id, time]));
    const input = times.map((time) => `${[line[time]?.id, line[time - 1]?.id].join(' ').trim()}\n`).join('');
    const fields = await git.records(['diff-tree', '--stdin', '--root', '-r', '-z', ...options], '\0', input);
    const changes = [];
    for (let at = 0, time = 0; at < fields.length;) {
        const [commit, mode = '', , id = '', status] = fields[at++].split(' ');
        if (status === undefined)
            time = timeOf.get(commit);
        else {
            const paths = fields.slice(at, at + (status.startsWith('R') ? 2 : 1));
            changes.push({ time, mode, id, paths });
            at += paths.length;
        }
    }
    return changes;
}
/** Each commit's changes, by its place on the line. */
async function changesAlong(git, line) {
    const byTime = line.map(() => new Map());
    for (const { time, mode, id, paths } of await diffCommits(git, line, [...line.keys()], ['--no-renames'])) {
        byTime[time]?.set(paths[0], (0,listing/* entryOf */.Ms)(mode, id));
    }
    return byTime;
}
/** For each commit at `times`, where git takes its new JSON files to come from. */
async function renamesAt(git, line, times) {
    const options = ['--find-renames', '--diff-filter=R', '--', ':(icase)*.json'];
    const renames = new Map(times.map((time) => [time, new Map()]));
    for (const { time, paths } of await diffCommits(git, line, times, options)) {
        renames.get(time)?.set(paths[1], paths[0]);
    }
    return renames;
}

// EXTERNAL MODULE: ./src/repo/cards/inventory.ts
var inventory = __webpack_require__(2200);
// EXTERNAL MODULE: ./src/repo/cards/reader.ts
var cards_reader = __webpack_require__(5953);
;// CONCATENATED MODULE: ./src/repo/history-moves.ts
// Finds the paths, unseen by discovery, that a card may have moved from or to.



/** The passages of those changes that both add and delete a JSON file, since only they can hold a move. */
function allPassages(timeline) {
    return [...timeline.changes, timeline.working.listing.changes].flatMap((changes, time) => {
        const passages = [...changes]
            .filter(([path, entry]) => /\.json$/i.test(path) && !(entry && timeline.entryAt(path, time - 1)))
            .map(([path, entry]) => ({ path, time, added: entry !== undefined }));
        return time === timeline.now || new Set(passages.map(({ added }) => added)).size > 1 ? passages : [];
    });
}
/** All that came or went together with one of `paths`, or with such a file in turn. It reads no file. */
function passagesAround(timeline, paths, allowed) {
    const all = allPassages(timeline);
    const byPath = (0,cards_card/* groupBy */.$z)(all, ({ path }) => path);
    const byTime = (0,cards_card/* groupBy */.$z)(all, ({ time }) => String(time));
    const reached = new Set(paths);
    const found = [];
    for (const path of reached) {
        for (const { time } of byPath.get(path) ?? []) {
            for (const passage of byTime.get(String(time)) ?? []) {
                if (!reached.has(passage.path) && !allowed(passage.path))
                    continue;
                reached.add(passage.path);
                found.push(passage);
            }
            byTime.delete(String(time));
        }
    }
    return found;
}
/** The paths of those passages whose file looked like a card as it came or went. */
async function cardLike(timeline, passages) {
    const found = await Promise.all(passages.map(({ path, time, added }) => (0,inventory/* lookalikes */.bs)(timeline.treeAt(added ? time : time - 1), [path], new cards_reader/* CardReader */.a())));
    return found.flat().map(({ path }) => path);
}

;// CONCATENATED MODULE: ./src/repo/history-revisions.ts
// What one path held over time.




async function readAt(tree, source) {
    const { path, named } = source;
    let oversize;
    // One revision past the limit must not cost the rest of the history.
    const open = async (file) => {
        const node = await tree.open(file);
        if (!node || !('oversize' in node))
            return node;
        oversize = file;
        return { text: '' };
    };
    const bounded = { listing: tree.listing, open };
    const found = await (0,inventory/* survey */.Fr)(bounded, [{ path, named }]);
    if (!found.files[0])
        return {};
    // A reader of its own, as a shared one would keep a note on every revision.
    const reader = new cards_reader/* CardReader */.a();
    const card = await reader.load(bounded, found.files[0]);
    const fault = oversize && `${(0,quote/* quote */.hD)(oversize)} is larger than a card may be`;
    return { card, fault, recognised: (0,inventory/* sift */.p$)(found, reader).cards.length > 0 };
}
const isSame = (a, b) => a.fault === b.fault && a.card?.realPath === b.card?.realPath && (0,cards_card/* identical */.eQ)(a.card, b.card);
/** A revision for each change to the card, its links or its schema files. A file that was a card stays one. */
async function revisionsOf(timeline, source) {
    const revisions = [];
    for (const { from, until, value } of await timeline.trace((tree) => readAt(tree, source))) {
        const last = revisions.at(-1);
        const { card, fault } = value.recognised || last?.card ? value : {};
        if (last && isSame(last, { card, fault }))
            last.until = until;
        else if (last || card)
            revisions.push({ source, from, until, card, fault });
    }
    return revisions;
}

// EXTERNAL MODULE: ./src/repo/trees/tree.ts
var tree = __webpack_require__(4104);
;// CONCATENATED MODULE: ./src/repo/history-timeline.ts


class Timeline {
    blobs;
    changes;
    working;
    /** The time of the working tree. */
    now;
    /** Every path that was ever committed, as it last was. A path that was ever a link counts as one. */
    everything;
    files = new Map();
    constructor(blobs, changes, working) {
        this.blobs = blobs;
        this.changes = changes;
        this.working = working;
        this.now = changes.length;
        const last = new Map();
        changes.forEach((changed, time) => {
            for (const [path, entry] of changed) {
                if (!this.files.get(path)?.push({ time, entry }))
                    this.files.set(path, [{ time, entry }]);
                if (entry && (entry.link || !last.get(path)?.link))
                    last.set(path, entry);
            }
        });
        this.everything = { listing: new listing/* Listing */.ll(last), open: (path) => (0,tree/* openBlob */.Ym)(blobs, last.get(path)) };
    }
    entryAt(path, time) {
        if (time >= this.now)
            return this.working.listing.get(path);
        return this.files.get(path)?.[this.countUpTo(path, time) - 1]?.entry;
    }
    treeAt(time) {
        if (time >= this.now)
            return this.working;
        return { listing: this.everything.listing, open: (path) => (0,tree/* openBlob */.Ym)(this.blobs, this.entryAt(path, time)) };
    }
    /**
     * Runs `read` on the first commit, again wherever a file that it opened changes, and on the working tree.
     * The runs overlap, so their blobs come in a few batches however long the history is.
     */
    async trace(read) {
        const { now, working } = this;
        const [past, value] = await Promise.all([now > 0 ? this.traceBetween(read, 0, now) : [], read(working)]);
        return [...past, { from: now, until: now + 1, value }];
    }
    async traceBetween(read, from, until) {
        const tree = this.treeAt(from);
        const changed = new Set();
        const open = (path) => {
            const later = this.files.get(path)?.slice(this.countUpTo(path, from), this.countUpTo(path, until - 1));
            for (const { time } of later ?? [])
                changed.add(time);
            return tree.open(path);
        };
        const value = await read({ listing: tree.listing, open });
        const times = [...changed].sort((a, b) => a - b);
        const rest = await Promise.all(times.map((time, at) => this.traceBetween(read, time, times[at + 1] ?? until)));
        return [{ from, until: times[0] ?? until, value }, ...rest.flat()];
    }
    /** How often the path has changed by this time. */
    countUpTo(path, time) {
        const states = this.files.get(path) ?? [];
        let [low, high] = [0, states.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((states[middle]?.time ?? 0) <= time)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}

// EXTERNAL MODULE: ./src/repo/policy.ts
var repo_policy = __webpack_require__(2244);
// EXTERNAL MODULE: ./src/repo/trees/working.ts
var trees_working = __webpack_require__(9669);
;// CONCATENATED MODULE: ./src/repo/history.ts
// Reads the life of every card from git.













const SHALLOW = 'This clone is shallow, so its history is cut short. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`';
async function openHistory(cwd) {
    const repo = await (0,local/* openLocalRepo */.qu)(cwd);
    const line = repo.head ? await mainLine(repo.git, repo.head) : [];
    const cutShort = repo.shallow && line[0] !== undefined && (await (0,git_history/* parentsOf */.fY)(repo.git, line[0].id))?.length !== 0;
    return { repo, line, cutShort };
}
async function readTimeline({ repo, line }) {
    const { git, blobs } = repo;
    const commit = repo.head ?? (await (0,git_history/* emptyTree */["in"])(git));
    const [changes, working] = await Promise.all([
        changesAlong(git, line),
        (0,trees_working/* workingTree */.cn)(repo, commit, listing/* Listing */.ll.of(git, commit), (0,trees_working/* listUntracked */.c7)(repo)),
    ]);
    return new Timeline(blobs, changes, working);
}
/** `named` is a path from the top folder that is a card whatever it holds. */
async function readHistory(opened, { named, progress, ...options }) {
    const { repo, line } = opened;
    const policy = (0,repo_policy.policyOnDisk)(repo.root, options);
    progress(`Reading ${(0,quote/* plural */.LS)(line.length, 'commit')}`);
    const timeline = await readTimeline(opened);
    const scope = await (0,cards_scope/* scopeOf */.O)([timeline.everything, timeline.working], (0,repo_policy.selectionOf)(policy));
    const candidates = [...scope.candidates.values()].flat().filter(({ skip }) => !skip);
    const sources = new Map(candidates.map((candidate) => [candidate.path, candidate]));
    if (named !== undefined)
        sources.set(named, { path: named, named: true });
    // A fixture or an example that becomes a real card had no clients, unless it is the one asked about.
    const asked = named && scope.exclusion(named);
    const allowed = (path) => [undefined, asked].includes(scope.exclusion(path));
    const passages = passagesAround(timeline, [...sources.keys()], allowed);
    const unseen = passages.filter(({ path }) => !sources.has(path));
    const times = [...new Set(passages.map(({ time }) => time))].filter((time) => time < timeline.now);
    const [strays, renames] = await Promise.all([cardLike(timeline, unseen), renamesAt(repo.git, line, times)]);
    for (const path of strays)
        sources.set(path, { path, named: true, stray: true });
    const revisions = await Promise.all([...sources.values()].map((source) => revisionsOf(timeline, source)));
    const byTime = (0,cards_card/* groupBy */.$z)(revisions.flat(), ({ from }) => String(from));
    const lineages = new Lineages();
    for (let time = 0; time <= timeline.now; time++)
        lineages.advance(byTime.get(String(time)) ?? [], renames.get(time));
    return { config: policy.config, timeline, lineages };
}


/***/ })

};
