// The solver and all that needs it. Most runs change no schema, so this is a part that loads late.
export { SchemaPair } from './comparison.js';
export { undecided } from './explain/findings.js';
export { fitOf, rejection } from './rejection.js';
