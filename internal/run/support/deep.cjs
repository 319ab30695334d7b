// node deep.cjs MEGABYTES PROGRAM ARGS... runs a program on a thread with a
// stack of that size. The thread gets the real standard streams, since a
// worker's own are relayed late and can lose output.
"use strict";

const fs = require("fs");
const { Worker, isMainThread } = require("worker_threads");

if (isMainThread) {
  const [stack, ...argv] = process.argv.slice(2);
  new Worker(__filename, { argv, resourceLimits: { stackSizeMb: Number(stack) } })
    .on("error", (error) => console.error(error))
    .on("exit", (code) => process.exit(code));
} else {
  for (const [i, stream] of [process.stdout, process.stderr].entries()) {
    stream._writev = (parts, done) => {
      for (const { chunk } of parts) fs.writeFileSync(i + 1, chunk);
      done();
    };
  }
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  Object.defineProperty(process, "stdin", {
    get: () => (stdin ??= fs.createReadStream("", { fd: 0, autoClose: false })),
  });
  process.argv.splice(1, 1);
  require("module").runMain(process.argv[1]);
}
