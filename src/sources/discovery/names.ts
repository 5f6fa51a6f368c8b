// What a path alone says about a file.

const CARD_NAME = /(^|\/)agent([-_]?card)?\.json$/i;
const IN_CARD_FOLDER = /(^|\/)agent[-_]cards\/.*\.json$/is;
const HINTING_NAME = /agent[-_]?card[^/]*\.(json|ya?ml)$|(^|\/)agent\.ya?ml$/i;
const SERVED_PART = /\/((public|static|wwwroot)\/)?((\.well-known|agent[-_]cards)\/)?[^/]*$/i;
const TEST_FOLDER = /(^|\/)(tests?|(test[-_]?)?fixtures?|test[-_]?data|__(tests?|fixtures?|mocks|snapshots)__)\//i;

/** For `Listing.search`: matches wherever `isDiscoverable` could. */
export const DISCOVERY_HINT = /agent(?:\.json|\.ya?ml|[-_]?card)/i;

export const hasCardName = (path: string): boolean => CARD_NAME.test(path);

/** A file here is a card unless it shows otherwise, so that a broken one fails and is not skipped. */
export const isCardPlace = (path: string): boolean => hasCardName(path) || IN_CARD_FOLDER.test(path);

/** Outside a card's place, a file must have a card's shape. */
export const isDiscoverable = (path: string): boolean =>
  isCardPlace(path) || (HINTING_NAME.test(path) && !path.startsWith('.github/'));

/** The folder of the agent that a card describes: `billing/` for `billing/public/.well-known/agent.json`. */
export const homeOf = (path: string): string => `/${path}`.replace(SERVED_PART, '/').slice(1);

/** `agent.json` is the only discoverable path that does not itself say "card". */
export const saysCard = (path: string): boolean => IN_CARD_FOLDER.test(path) || /agent[-_]?card\.json$/i.test(path);

export const isVendored = (path: string): boolean => /(^|\/)node_modules\//.test(path);

export const isInTests = (path: string): boolean => TEST_FOLDER.test(path);

/** The part of a path from `.well-known/` on. */
export const wellKnownName = (path: string): string | undefined => /(?<=^|\/)\.well-known\/.*/is.exec(path)?.[0];

export const foldersAbove = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
