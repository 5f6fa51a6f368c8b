// What a path alone says about a file.

const CARD_NAME = /(^|\/)agent([-_]?card)?\.json$/i;
const IN_CARD_FOLDER = /(^|\/)agent[-_]cards\/.*\.json$/is;
const TEST_FOLDER = /(^|\/)(tests?|(test[-_]?)?fixtures?|test[-_]?data|__(tests?|fixtures?|mocks|snapshots)__)\//i;

/** For `Listing.search`: matches wherever `isDiscoverable` could. */
export const DISCOVERY_HINT = /agent(?:\.json|[-_]?card)/i;

export const hasCardName = (path: string): boolean => CARD_NAME.test(path);

export const isDiscoverable = (path: string): boolean => hasCardName(path) || IN_CARD_FOLDER.test(path);

/** `agent.json` is the only discoverable path that does not itself say "card". */
export const saysCard = (path: string): boolean => IN_CARD_FOLDER.test(path) || /agent[-_]?card\.json$/i.test(path);

export const isVendored = (path: string): boolean => /(^|\/)node_modules\//.test(path);

export const isInTests = (path: string): boolean => TEST_FOLDER.test(path);

/** The part of a path from `.well-known/` on. */
export const wellKnownName = (path: string): string | undefined => /(?<=^|\/)\.well-known\/.*/is.exec(path)?.[0];
