/** Apart from config.ts, so that naming the file does not load the config's validator. */
export const DEFAULT_CONFIG_PATH = '.github/agent-card-guard.json';
