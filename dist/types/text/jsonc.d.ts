export * from 'jsonc-parser/lib/esm/main.js';
