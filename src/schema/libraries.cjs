// The library is synchronous, so only `require` can put off loading these until a schema needs them.
exports.regexpp = () => require('@eslint-community/regexpp');
exports.formats = () => require('ajv-formats/dist/formats.js');
exports.ajv7 = () => require('ajv');
exports.ajv2019 = () => require('ajv/dist/2019.js');
exports.ajv2020 = () => require('ajv/dist/2020.js');
