exports.draft7 = require('ajv');
exports.draft2019 = require('ajv/dist/2019.js');
exports.draft2020 = require('ajv/dist/2020.js');
