// Runs a JavaScript file. Arguments: FILE FOLDER [CLASS FUNCTION]. See README.md.
/* global caniwinMeta, caniwinPeek */
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const { join } = require("path");
const { pathToFileURL } = require("url");
const { inspect } = require("util");
const vm = require("vm");

const [path, folder, ...chosen] = process.argv.slice(2);
const fileName = "<solution>";
const { writeSync } = fs;
const exit = process.reallyExit.bind(process);
const theName = /^_*(?:can_*i_*win|make_*tony_*win)$/i;
const likeTheName = /^_*(?:can_*i_*win|make_*tony_*win)/i;
const home = join(folder, "solution.js");
const declaration = /^(?:(?:async\s+)?function\b\s*\*?|class\s|var\s)\s*([\w$]+)/;
const leadingComments = /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/;

class Exit extends Error {}

/** @param {...unknown} fields */
function say(...fields) {
  writeSync(1, fields.map(field => String(field).replace(/\s/g, " ").slice(0, 300)).join("\t") + "\n");
}

/** A module's syntax as a script's, on the same lines.
 * @param {string} text */
function asScript(text) {
  return text
    .replace(/^export\s*\{[^}]*\}.*/gm, all => all.replace(/.+/g, ""))
    .replace(/^export +(?:default +)?(?=(?:function|class|var|let|const) +\w)/gm, "")
    .replace(/^export +default +/gm, "module.exports = ")
    .replace(/^import +(?:\* +as +)?([^'";]+?) +from +(['"].*?['"])/gm,
      (_, names, from) => `var ${names.replace(/ as /g, ": ")} = require(${from})`)
    .replace(/^import +['"].*/gm, "");
}

/** Top-level statements, so that one can fail or be left out alone. Node has no parser to lend,
 * so a statement ends where the text so far compiles and a word starts the next line.
 * @param {string[]} lines
 * @returns {{text: string, line: number}[]} */
function statementsOf(lines) {
  const statements = [];
  for (let start = 0, end = 1; end <= lines.length; end++) {
    const isLast = end === lines.length;
    if (!isLast && !/^(?!(?:else|catch|finally)\b)[A-Za-z_$]/.test(lines[end])) continue;
    const whole = lines.slice(start, end).join("\n");
    try {
      new vm.Script(whole, { filename: fileName, lineOffset: start });
    } catch (error) {
      if (isLast) throw error;
      continue;
    }
    const comments = leadingComments.exec(whole)[0];
    // As variables, a second attempt can replace the first.
    const text = whole.slice(comments.length).replace(/^(?:const|let)\b/, "var")
      .replace(/^class +([\w$]+)/, "var $1 = class $1");
    statements.push({ text, line: start + comments.split("\n").length });
    start = end;
  }
  return statements;
}

function shutOutTheWorld() {
  const showsPrints = "CANIWIN_PRINTS" in process.env;
  process.stdout.write = process.stderr.write = text => !showsPrints || writeSync(2, text) >= 0;
  fs.writeSync = (handle, ...rest) => (handle > 2 ? writeSync(handle, ...rest) : rest[0].length);
  if (!showsPrints)
    for (const name of ["log", "info", "debug", "warn", "error", "table", "dir"]) console[name] = () => {};
  process.chdir(folder);
  process.exit = () => { throw new Exit(); };
  globalThis.require = createRequire(home);
  globalThis.__filename = home;
  globalThis.__dirname = folder;
  globalThis.caniwinMeta = { url: pathToFileURL(home).href, filename: home, dirname: folder, main: false };
  // What the solution's own main has left running may fail while a module loads.
  for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
  globalThis.module = { exports: {} };
  globalThis.exports = globalThis.module.exports;
}

/** Runs the statements, but for those that only try the solution out.
 * @returns {{found: {owner: string, name: string, line: number}[], failures: Map<string, unknown>}} */
function load(statements) {
  const trialNames = new Set(["readline", "stdin", "exit", "prompt"]);
  const found = [];
  const failures = new Map();
  const isHoisted = ({ text }) => /^function\b/.test(text);
  for (const { text, line } of [...statements.filter(isHoisted), ...statements.filter(each => !isHoisted(each))]) {
    const declared = declaration.exec(text)?.[1];
    const words = text.match(/[\w$]+/g) ?? [];
    const tries = words.some(word => theName.test(word) || trialNames.has(word) ||
      found.every(each => !theName.test(each.name)) && found.some(each => each.name === word && likeTheName.test(word)));
    const defines = /^function\b|^[^(]*=\s*(?:function\b|class\b|\{|(?:\([^)]*\)|[\w$]+)\s*=>)/.test(text) ||
      /^[^=(]*(?:can_*i_*win|make_*tony_*win)[^=(]*=/i.test(text) || words.includes("exports");
    if (tries && !defines) continue;
    if (tries && /^(?:function\b|[^({]*=\s*(?:function\b|\())/.test(text)) trialNames.add(declared);
    try {
      vm.runInThisContext(text, { filename: fileName, lineOffset: line - 1, displayErrors: false });
    } catch (error) {
      for (const name of /^var([^=]*)/.exec(text)?.[1].match(/[\w$]+/g) ?? []) failures.set(name, error);
    }
    const holder = declared ?? /^([\w$]+)\./.exec(text)?.[1] ?? /^([\w$]+)\s*=/.exec(text)?.[1];
    for (const [owner, name] of [...candidatesIn(holder), ...candidatesIn("module")]) {
      const value = functionAt(owner, name);
      if (!found.some(each => each.value === value)) found.push({ owner, name, line, value });
    }
  }
  return { found: found.sort((a, b) => a.line - b.line), failures };
}

/** Runs the whole file as Node would, and makes globals of the names that may hold a solution.
 * @param {string} text
 * @returns {Promise<{owner: string, name: string, line: string}[]>} */
async function loadWhole(text) {
  const peek = "globalThis.caniwinPeek = caniwinName => eval(caniwinName);";
  const located = name => /^\.\.?\//.test(name) ? new URL(name, caniwinMeta.url).href
    : /^\//.test(globalThis.require.resolve(name)) ? pathToFileURL(globalThis.require.resolve(name)).href : name;
  let script;
  try {
    // A "use strict" must stay first.
    script = vm.compileFunction(text.replace(/^(?:(?:\s|\/\/.*|\/\*[^]*?\*\/)*["']use strict["'];?)?/, all => all + ";" + peek),
      ["require", "module", "exports"], { filename: fileName });
  } catch {
    // Then it is a module, or nothing.
  }
  const module = globalThis.module = { exports: {} };
  let failure;
  try {
    if (script) {
      script.call(module.exports, globalThis.require, module, module.exports);
    } else {
      const code = peek + text.replace(/((?:^\s*(?:import|export)\b[^'"`;()=]*?\bfrom|^\s*import|\bawait\s+import\s*\()\s*)(['"])(.*?)\2/gm,
        (_, before, quote, name) => before + JSON.stringify(located(name))) + `\n//# sourceURL=${fileName}`;
      // A module that waits for input never ends.
      const idle = new Promise(resolve => process.once("beforeExit", resolve));
      const exported = await Promise.race([import("data:text/javascript," + encodeURIComponent(code)), idle]);
      module.exports = Object.keys(exported ?? {}).some(name => likeTheName.test(name)) ? { ...exported } : exported?.default ?? {};
    }
  } catch (error) {
    failure = { error };
  }
  const names = [...new Set(text.match(/[\w$]+/g))].filter(name => likeTheName.test(name) ||
    text.includes("class " + name) || name === "Solution");
  const found = [];
  for (const holder of [...names, "module"]) {
    try {
      if (holder !== "module") globalThis[holder] = caniwinPeek(holder);
    } catch {
      continue;
    }
    for (const [owner, name] of candidatesIn(holder))
      if (!found.some(each => functionAt(each.owner, each.name) === functionAt(owner, name))) found.push({ owner, name, line: "" });
  }
  if (failure && !found.length) throw failure.error;
  return found;
}

/** Statement by statement, which forgives more; and if that goes badly, as a whole.
 * @param {string} text @param {string[]} lines */
async function loadSomehow(text, lines) {
  let statements, syntaxError;
  try {
    statements = statementsOf(lines);
  } catch (error) {
    syntaxError = error;
  }
  const loaded = statements ? load(statements) : { found: [], failures: new Map() };
  if (loaded.found.length && ![...loaded.failures.values()].some(error => !/MODULE_NOT_FOUND/.test(error?.code)))
    return loaded;
  const { module } = globalThis;
  try {
    const found = await loadWhole(text);
    if (found.length) return { found, failures: new Map() };
  } catch (error) {
    if (syntaxError && !(error instanceof SyntaxError)) return { found: [], failures: new Map([["Solution", error]]) };
  }
  globalThis.module = module;
  if (syntaxError) throw syntaxError;
  return loaded;
}

/** @param {string} owner */
function objectAt(owner) {
  return owner.split(".").filter(Boolean).reduce((object, key) => object?.[key], globalThis);
}

/** @param {string} owner @param {string} name */
function functionAt(owner, name) {
  return objectAt(owner)?.prototype?.[name] ?? objectAt(owner)?.[name];
}

/** @param {string | undefined} holder A global's name. */
function candidatesIn(holder) {
  const owner = holder === "module" || holder === "exports" ? "module.exports" : holder;
  const object = owner && objectAt(owner);
  if (!object) return [];
  const members = [object, object.prototype ?? {}].flatMap(Object.getOwnPropertyNames)
    .filter(name => likeTheName.test(name)).map(name => [owner, name]);
  const itself = likeTheName.test(owner) ? ["", owner] : owner === "module.exports" && ["module", "exports"];
  return (members.length || !itself ? members : [itself]).filter(
    each => typeof functionAt(...each) === "function" && functionAt(...each).length <= 2);
}

/** @param {any} error @param {string[]} lines */
function report(error, lines, kind = "raised") {
  if (error instanceof Exit) return say("exited");
  const line = String(error?.stack).split(fileName + ":")[1]?.match(/^\d+/)?.[0] ?? "";
  say(/^Maximum call stack/.test(error?.message) ? "recursion" : kind, error?.name ?? inspect(error), line,
    ...(line ? ["    " + lines[line - 1]?.trim()] : []), String(error).split("\n")[0]);
}

async function main() {
  if (!chosen.length) say("ready");
  const numbers = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  const text = fs.readFileSync(path, "utf8").replace(/^#!.*/, "").replace(/\bimport\.meta\b/g, "caniwinMeta");
  const lines = asScript(text).split(/\r?\n/);
  shutOutTheWorld();
  let found, failures;
  try {
    ({ found, failures } = await loadSomehow(text, lines));
  } catch (error) {
    report(error, lines, "syntax");
    return 1;
  }
  if (!chosen.length) {
    for (const { owner, name, line } of found) say("found", owner, name, line);
    const cause = [...failures].find(([name]) => theName.test(name) || name === "Solution");
    if (!found.length && cause) report(cause[1], lines);
    return 0;
  }
  const [owner, name] = chosen;
  const object = objectAt(owner);
  let status = 0;
  for (let at = 1; at + 1 < numbers.length; at += 2) {
    try {
      const result = (object.prototype?.[name] ? new object() : object)[name](numbers[at], numbers[at + 1]);
      if ([true, false, 0, 1].includes(result)) {
        say(Number(result));
        continue;
      }
      say(result === undefined ? "nothing" : "returned", inspect(result));
    } catch (error) {
      report(error, lines);
    }
    status = 1;
  }
  return status;
}

// Without waiting for the solution's timers.
main().then(exit, () => exit(1));
