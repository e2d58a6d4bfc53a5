// Runs a Go program, or its translation: node run.cjs wasm_exec.js PROGRAM
const fs = require('node:fs');
const process = require('node:process');
const vm = require('node:vm');

const [runtime, path] = process.argv.slice(2);
globalThis.fs = fs;
vm.runInThisContext(fs.readFileSync(runtime, 'utf8').replace(' instanceof WebAssembly.Instance', ''));

const go = Object.assign(new globalThis.Go(), { exit: process.exit });
const program = fs.readFileSync(path);
go.run(path.endsWith('.wasm')
  ? new WebAssembly.Instance(new WebAssembly.Module(program), go.importObject)
  : { exports: vm.runInThisContext(`(${program})`)(go.importObject) });
