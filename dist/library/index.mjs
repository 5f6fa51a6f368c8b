import bridge from './bridge.js';
export const { GuardError, checkCard, compareSchemas, resolveCard } = bridge.library;
