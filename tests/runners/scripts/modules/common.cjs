module.exports = { common: true };
