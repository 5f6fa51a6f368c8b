/** Where the pins of upstream cards are kept, from the repository's top. */
export const LOCK_PATH = '.github/agent-card-guard.lock.json';
