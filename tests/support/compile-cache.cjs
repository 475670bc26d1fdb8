// Preloaded with `node --require`. Strapi finds and compiles some 5,000 files at every start, and Node 20 has no cache
// for that. This keeps both results from the first start, for packages only. On Node 22, use NODE_COMPILE_CACHE.
const { mkdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { dirname, join, sep } = require("node:path");
const { deserialize, serialize } = require("node:v8");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");

const ROOT = join(__dirname, "../..");
const PACKAGES = join(ROOT, "node_modules") + sep;

function readCache(file) {
  try {
    return deserialize(readFileSync(file));
  } catch {
    return undefined;
  }
}

function useCache() {
  const install = crc32(ROOT + readFileSync(join(PACKAGES, ".package-lock.json")));
  const file = join(PACKAGES, ".cache", `strapi-code-${process.version}-${install}`);
  const stored = readCache(file);
  const { paths, code } = stored ?? { paths: new Map(), code: new Map() };
  const scripts = new Map();

  const resolve = Module._resolveFilename;
  Module._resolveFilename = function (request, parent, isMain, options) {
    if (options || !parent?.filename?.startsWith(PACKAGES)) return resolve.call(this, request, parent, isMain, options);
    const key = `${dirname(parent.filename)}\0${request}`;
    const path = paths.get(key) ?? resolve.call(this, request, parent, isMain);
    if (path.startsWith(PACKAGES)) paths.set(key, path);
    return path;
  };

  const compile = Module.prototype._compile;
  Module.prototype._compile = function (source, filename, format) {
    // Only Node's own way can load an ES module.
    if (!filename.startsWith(PACKAGES) || format === "module" || source.includes("import("))
      return compile.call(this, source, filename, format);
    // V8 checks only the source's length.
    const key = `${filename}\0${crc32(source)}`;
    let script;
    try {
      script = new Script(Module.wrap(source), { filename, cachedData: code.get(key) });
    } catch {
      return compile.call(this, source, filename, format);
    }
    if (!stored) scripts.set(key, script);
    const load = Object.assign((request) => this.require(request), Module.createRequire(filename));
    return script.runInThisContext().call(this.exports, this.exports, load, this, filename, dirname(filename));
  };

  if (stored) return;
  // Once it is ready, so that the cache has the functions that were compiled on first use too.
  const send = process.send.bind(process);
  process.send = (report, ...rest) => {
    if (report.kind === "ready") {
      for (const [key, script] of scripts) code.set(key, script.createCachedData());
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.${process.pid}`, serialize({ paths, code }));
      renameSync(`${file}.${process.pid}`, file);
    }
    return send(report, ...rest);
  };
}

if (process.argv[1] === join(ROOT, "cms/dist/main.js")) useCache();
