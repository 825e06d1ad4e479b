interface Probe {
  errors: string[];
  framesRequested: number;
  /** `requestAnimationFrame`, uncounted. */
  frame: typeof requestAnimationFrame;
  blobs: Map<string, Blob | MediaSource>;
  download?: { name: string; blob?: Blob | MediaSource };
}

interface Window {
  probe: Probe;
}
