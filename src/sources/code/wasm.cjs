// The parser and its grammars are files beside the code. Each `#name.wasm` is in `imports` of package.json.
exports.wasmPath = (name) => require.resolve(`#${name}`);
