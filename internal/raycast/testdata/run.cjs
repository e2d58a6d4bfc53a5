// Runs a Go WebAssembly test binary under Node.js with the imports that the vector kernels need. Unlike the page, it
// stops if they do not link, so that the tests cannot pass on the portable twins alone.
//
//   GOOS=js GOARCH=wasm go test -exec "node $PWD/internal/raycast/testdata/run.cjs" ./internal/raycast
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');

Object.assign(globalThis, { fs, path: require('node:path') });
require(`${execFileSync('go', ['env', 'GOROOT']).toString().trim()}/lib/wasm/wasm_exec.js`);

const go = Object.assign(new globalThis.Go(), { argv: process.argv.slice(2), exit: process.exit });
let run;
const kernels = {
  link(at, size) {
    const memory = instance.exports.mem;
    const module = new WebAssembly.Module(new Uint8Array(memory.buffer, at, size));
    run = new WebAssembly.Instance(module, { go: { memory } }).exports.run;
    return true;
  },
  run: (kernel, a, b, c, d, n, m) => run(kernel, a, b, c, d, n, m),
};
const instance = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(go.argv[0])), {
  ...go.importObject,
  kernels,
});
go.run(instance);
