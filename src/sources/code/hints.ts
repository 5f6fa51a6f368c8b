// What can be told of a source file without parsing it. Every run loads this, so it must not import the parser.
import type { CodeLanguage } from '../../core/card/source-map.js';

export const MAX_SOURCE_BYTES = 1024 * 1024;

const READ = new Map<string, CodeLanguage>([
  ['.py', 'python'],
  ['.ts', 'typescript'],
  ['.tsx', 'typescript'],
  ['.mts', 'typescript'],
  ['.cts', 'typescript'],
  ['.js', 'javascript'],
  ['.jsx', 'javascript'],
  ['.mjs', 'javascript'],
  ['.cjs', 'javascript'],
  ['.go', 'go'],
  ['.java', 'java'],
  ['.cs', 'csharp'],
]);

const NOT_READ = new Map([
  ['.kt', 'Kotlin'],
  ['.rs', 'Rust'],
  ['.rb', 'Ruby'],
  ['.php', 'PHP'],
  ['.swift', 'Swift'],
  ['.scala', 'Scala'],
  ['.dart', 'Dart'],
  ['.ex', 'Elixir'],
  ['.fs', 'F#'],
  ['.cpp', 'C++'],
]);

/** With their dots. */
export const SOURCE_EXTENSIONS = [...READ.keys(), ...NOT_READ.keys()];

const extensionOf = (path: string): string => path.slice(path.lastIndexOf('.'));

export const languageOf = (path: string): CodeLanguage | undefined => READ.get(extensionOf(path));

/** The name of a language whose cards are noticed but not read. */
export const otherLanguageOf = (path: string): string | undefined => NOT_READ.get(extensionOf(path));

/** Words that little but A2A uses. Some lack their first letter, to match either case. */
const A2A_WORDS = [
  'gentCard',
  'gent_card',
  'AGENT_CARD',
  'well-known/agent',
  'efaultInputModes',
  'efault_input_modes',
  'ushNotifications',
  'upportedInterfaces',
  'to_a2a',
  'toA2a',
  'serve_a2a',
  'A2AServer',
  'A2aAgentServer',
  'FastA2A',
  'a2a_interface',
  'MapA2A',
  'new Mastra',
  'launcher/web/a2a',
];

/** A file that has a card, adds to its skills, or serves an agent whose card is generated, holds one of these. */
export const SEARCH_WORDS = [...A2A_WORDS, 'kills', 'KILLS'];

const GENERATES =
  /to_a2a\b|toA2a\b|serve_a2a\b|AgentCardBuilder|A2AServer|A2aAgentServer|FastA2A|a2a_interface|MapA2A|new Mastra\b|launcher\/web\/a2a|AgentCardController/;
const CONSTRUCTS =
  /AgentCard\w{0,20}\s{0,20}(?:[({]|\.\s*(?:new)?[bB]uilder|\.(?:model_|parse_|from|create|new)|::|as\b)|agent_card\s*\(|AgentCard\b[^;]{0,400}?\bnew\s*\(|=\s{0,20}[\w.]{0,80}AgentCard\b/;
const HAS_SKILLS = /\bskills["'`]?\s*(?:[:=,}\]]|\()|setSkills|putArray\("skills"/i;
const LOADS = /\.(?:json|ya?ml)\b/;
const PARSES = /load|read|require|import\b.{0,200}\.json|embed|resource/i;
const CHANGES = /card\w{0,20}(?:\.\w{1,40}|\[[^\]\n]{0,40}\]){1,4}\s{0,20}(?:\+?=[^=]|\.(?:append|extend|push|add)\()/i;

const CHANGES_SKILLS = /card\w{0,20}\.skills(?:\.(?:append|extend|push|add)\(|\s{0,20}\+?=[^=])/i;
const ADDS_TO_SKILLS =
  /(?<![\w.])(?:(\w{1,80})\.)?(\w{0,40}skills)(?:\.(?:append|extend|insert|push|unshift)\(| \+= )/gi;
const IMPORTED_NAMES = /\bimport\s+[({]?[\w\s,*]{1,2000}|\{[\w\s,]{1,2000}\}\s*=\s*require\b/g;
const KEYS = /\b(name|url|version|protocolVersion|capabilities|streaming|skills)["'`]?\s{0,20}[:=,}]/gi;

/** The lists of skills that a Python or JavaScript file imports, and adds to. */
export function importedListsFilledBy(text: string): string[] {
  const additions = [...text.matchAll(ADDS_TO_SKILLS)];
  if (additions.length === 0) return [];
  const statements = (text.match(IMPORTED_NAMES) ?? []).map((one) =>
    /^import\s+\w/.test(one) ? one.split('\n', 1) : [one],
  );
  const imported = new Set(statements.flat().flatMap((one) => one.split(/\W+/)));
  return additions.flatMap(([, module, name = '']) => (imported.has(module ?? name) ? name : []));
}

/** Many things have skills, so a file that does not speak of A2A must spell out a card's keys. */
function hasKeysOfCard(path: string, text: string): boolean {
  const keys = new Set(Array.from(text.matchAll(KEYS), ([, key = '']) => key.toLowerCase()));
  const has = (...wanted: string[]) => wanted.every((key) => keys.has(key));
  return (
    has('name', 'skills') &&
    (path.includes('.well-known/') ||
      has('capabilities', 'streaming') ||
      has('capabilities', 'url', 'version') ||
      has('protocolversion', 'url', 'version'))
  );
}

/** False for a file that only mentions cards. */
export function mayHoldCard(path: string, text: string): boolean {
  if (!languageOf(path)) return otherLanguageOf(path) !== undefined && /AgentCard|well-known\/agent/.test(text);
  if (importedListsFilledBy(text).length > 0) return true;
  if (!A2A_WORDS.some((word) => text.includes(word))) return CHANGES_SKILLS.test(text) || hasKeysOfCard(path, text);
  if (CONSTRUCTS.test(text) || HAS_SKILLS.test(text) || GENERATES.test(text) || CHANGES.test(text)) return true;
  return (
    /default_?InputModes|default_input_modes/i.test(text) ||
    (LOADS.test(text) && PARSES.test(text)) ||
    /:\s*AgentCard\s*=/.test(text)
  );
}

const FOREIGN_FOLDER =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|__fixtures__|testdata|test[-_](?:data|utils?|helpers?)|fixtures|mocks|bench(?:marks?)?|e2e|(?:unit|integration|e2e)[-_]?tests?|[\w.]+\.(?:Unit|Integration)?Tests?|node_modules|bower_components|vendor|vendored|_vendor|third[-_]party|site-packages|\.?venv|dist|build|obj|target|generated|__generated__|\.next|\.nuxt|\.output|\.wrangler|\.yarn|coverage)\//i;
const FOREIGN_FILE =
  /(?:^|\/)(?:test[-_][^/]*|conftest\.py|(?:tests?|bench(?:mark)?)\.(?:py|rs|[cm]?[jt]s))$|_(?:test|spec)\.\w+$|\.(?:test|spec|stories|min|bundle|generated|gen|pb|g|Designer)\.\w+$|\.d\.[cm]?ts$|_pb2(?:_grpc)?\.py$|_pb\.[jt]s$|[a-z\d](?:Tests?|IT)\.(?:java|kt|cs|scala|swift)$/;
/** Below such a folder, names are those of packages: `com/acme/build` is not built code. */
const PACKAGE_FOLDERS = /(src\/main\/(?:java|kotlin)\/).*\//;

/** False for tests, and for vendored, generated and built code. */
export const isOwnSource = (path: string): boolean =>
  !FOREIGN_FOLDER.test(path.replace(PACKAGE_FOLDERS, '$1')) && !FOREIGN_FILE.test(path);

const MANIFEST =
  /(?:^|\/)(?:package\.json|[jt]sconfig(?:\.\w+)?\.json|pyproject\.toml|go\.mod|application\.(?:properties|ya?ml)|appsettings\.json|VERSION(?:\.txt)?|version\.txt)$/;

/** A file that is not source, and that a card may be read from though no import names it. */
export const isManifest = (path: string): boolean => MANIFEST.test(path);

/** Whether the file may serve an agent whose card is not read. */
export const mayBeUnguarded = (path: string, text: string): boolean =>
  languageOf(path) ? GENERATES.test(text) : mayHoldCard(path, text);
