// Runs the test binary, with the imports that the renderer's vector kernels need. Unlike the game's page, it stops if
// they do not link, so that the tests cannot pass on the portable twins alone.

/**
 * @param {string[]} argv
 * @returns {Promise<{output: string, status: number}>}
 */
export async function run(argv) {
  const result = { output: '', status: 0 };
  const go = Object.assign(new window.Go(), { argv });
  go.exit = (status) => (result.status = status);
  window.fs.writeSync = (_, bytes) => {
    result.output += new TextDecoder().decode(bytes);
    return bytes.length;
  };

  /** @type {(...args: number[]) => void} */
  let runKernel;
  const kernels = {
    /** @type {(at: number, length: number) => boolean} */
    link(at, length) {
      const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
      const module = new WebAssembly.Module(new Uint8Array(memory.buffer, at, length));
      runKernel = /** @type {typeof runKernel} */ (new WebAssembly.Instance(module, { go: { memory } }).exports.run);
      return true;
    },
    /** @type {typeof runKernel} */
    run: (kernel, a, b, c, d, n, m) => runKernel(kernel, a, b, c, d, n, m),
  };
  const { instance } = await WebAssembly.instantiateStreaming(fetch('test.wasm'), { ...go.importObject, kernels });
  await go.run(instance);
  return result;
}
