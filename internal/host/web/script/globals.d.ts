// What the script uses that TypeScript's own library does not describe.

interface Window {
  /** From Go's wasm_exec.js. */
  Go: new () => {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    exit(status: number): void;
    run(instance: WebAssembly.Instance): Promise<void>;
  };
  /** From Go's wasm_exec.js. */
  fs: { writeSync(descriptor: number, bytes: Uint8Array): number };
  gloomcast?: object;
}

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: string };
  /** Only Chromium has it. */
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}
