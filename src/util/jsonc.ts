// The package's main entry is UMD, whose requires a bundler cannot follow.
export * from 'jsonc-parser/lib/esm/main.js';
