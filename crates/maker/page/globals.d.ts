/** The generated glue, which the loader is appended to. */
declare const wasm_bindgen: {
  (options: { module_or_path: Uint8Array }): Promise<unknown>;
  initSync(options: { module: Uint8Array }): unknown;
  start(spawn: () => Worker): void;
  work(job: string, blobs: Map<string, Blob | ArrayBuffer>, players: Uint8Array[]): void;
};

/** The same for the module that unpacks the maker's. */
declare const unpacker: {
  (options: { module_or_path: Uint8Array }): Promise<unknown>;
  unpack(packed: string): Uint8Array;
};
