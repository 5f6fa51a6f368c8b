// Apart from libraries.cjs, because ajv is large and far fewer schemas need it.
exports.ajv7 = () => require('ajv');
exports.ajv2019 = () => require('ajv/dist/2019.js');
exports.ajv2020 = () => require('ajv/dist/2020.js');
