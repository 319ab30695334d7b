// Windows has no /dev/stdin, which is how programs for the judge read their
// input. Loaded first, this sends that path to descriptor 0. For macOS too, it
// reports the judge's platform, by which many programs choose the path.
"use strict";

const fs = require("fs");

/** @param {unknown} path */
const isStdin = (path) => path === "/dev/stdin" || path === "/dev/fd/0";

const { readFileSync, readFile, openSync, createReadStream } = fs;
Object.assign(fs, {
  /** @type {(path: string, options?: BufferEncoding) => string | Buffer} */
  readFileSync: (path, options) => readFileSync(isStdin(path) ? 0 : path, options),
  /** @type {(path: string, ...rest: [() => void]) => void} */
  readFile: (path, ...rest) => readFile(isStdin(path) ? 0 : path, ...rest),
  /** @type {(path: string, flags: string, mode?: number) => number} */
  openSync: (path, flags, mode) => (isStdin(path) ? 0 : openSync(path, flags, mode)),
  /** @type {(path: string, options?: BufferEncoding) => NodeJS.ReadableStream} */
  createReadStream: (path, options) =>
    isStdin(path)
      ? createReadStream("", { ...(typeof options === "string" ? { encoding: options } : Object(options)), fd: 0 })
      : createReadStream(path, options),
});
require("module").syncBuiltinESMExports();
Object.defineProperty(process, "platform", { value: "linux" });
