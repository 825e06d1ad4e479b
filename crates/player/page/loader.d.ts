/** What adapters may ask of the game before it starts. */
interface MemoryMatchSetup {
  breaks?: boolean;
  progress?: string;
  learner?: string;
}

interface PlayerSetup extends MemoryMatchSetup {
  deck?: string;
  emit(json: string): void;
  decode(recording: Element, context: AudioContext, source?: AudioBufferSourceNode): void;
}

interface Window {
  memoryMatch: {
    setup: MemoryMatchSetup;
    on(listener: (event: object) => void): void;
    send(name: string, value?: unknown): void;
  };
}

/** The generated glue, which the loader is appended to. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Uint8Array> }): Promise<unknown>;
  start(bundle: Uint8Array, setup: PlayerSetup): boolean;
  supply_languages(strings: string): void;
  /** Only the class player has it. */
  hear(message: string): void;
  has_panicked(): boolean;
  command(name: string, value: boolean): void;
};
