// What the script uses of Go's wasm_exec.js, and of browsers beyond the standard that tsc knows.

declare class Go {
  argv: string[];
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare const fs: { writeSync(file: number, bytes: Uint8Array): number };

interface Navigator {
  keyboard?: { lock(codes: string[]): Promise<void> };
}
