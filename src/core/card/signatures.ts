import type { Json } from '../../util/json.js';

export const isSigned = (signatures: Json | undefined): signatures is Json[] =>
  Array.isArray(signatures) && signatures.length > 0;
