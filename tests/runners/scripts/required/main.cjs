console.log(require("./caller.cjs"), module.id, !module.parent, module.path === __dirname);
