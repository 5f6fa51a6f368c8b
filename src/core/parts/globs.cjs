exports.picomatch = require('picomatch/posix.js');
