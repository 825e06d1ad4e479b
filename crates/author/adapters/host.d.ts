// What an adapter sees of the game. docs/embedding.md describes it.

type GameEvent =
  | { type: "ready" | "pause" | "resume" | "stop" | "break" | "reward" }
  | { type: "start"; pairs: number; mode: string }
  | { type: "match"; found: number; pairs: number; moves: number }
  | { type: "round"; won: boolean; moves: number; seconds: number; points: number }
  | { type: "progress"; state: string }
  | AnswerEvent
  | FinishedEvent;

interface AnswerEvent {
  type: "answer";
  index: number;
  answerIndex: number;
  prompt: string;
  answer: string;
  correct: string;
  right: boolean;
  ms: number;
}

interface FinishedEvent {
  type: "finished";
  won: boolean;
  score: number;
  passed: boolean;
  moves: number;
  seconds: number;
  known?: number;
  asked?: number;
}

declare const memoryMatch: {
  on(listener: (event: GameEvent) => void): void;
  send(
    command: "pause" | "resume" | "restart" | "mute" | "rewards" | "release" | "unrecorded" | "practice",
    value?: boolean,
  ): void;
  send(command: "language", tag: string): void;
  setup: { breaks?: boolean; progress?: string; learner?: string };
};

/** One portal's SDK, as `connectPortal` drives it. Any call may throw, reject or never end. */
interface Portal {
  /** The address of the SDK's script. */
  script: string;
  /** Whether `advert` can be relied on to end, so that the game waits for it however long it takes. */
  alwaysAnswers?: boolean;
  /** Starts the SDK, and resolves to whether it can show rewarded ads. */
  init(): Promise<boolean>;
  loaded(): void;
  start(): void;
  stop(): void;
  /** Shows an ad, calls `started` when it begins, and resolves to whether it was watched to its end. */
  advert(rewarded: boolean, started: () => void): Promise<boolean>;
}

declare const PokiSDK: {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(started: () => void): Promise<boolean>;
  rewardedBreak(started: () => void): Promise<boolean>;
};

declare const CrazyGames: {
  SDK: {
    environment: "local" | "crazygames" | "disabled";
    init(): Promise<void>;
    game: {
      settings?: { muteAudio: boolean };
      addSettingsChangeListener?(listener: (settings: { muteAudio: boolean }) => void): void;
      loadingStart(): void;
      loadingStop(): void;
      gameplayStart(): void;
      gameplayStop(): void;
    };
    user?: { systemInfo?: { locale?: string } };
    ad: {
      hasAdblock?(): Promise<boolean>;
      requestAd(
        kind: "midgame" | "rewarded",
        callbacks: { adStarted(): void; adFinished(): void; adError(error?: { code?: string }): void },
      ): void;
    };
  };
};

/** How one version of SCORM spells what `connectScorm` reports. */
interface ScormDialect {
  /** The name of the platform's object. */
  api: string;
  calls: Record<"begin" | "get" | "set" | "commit" | "end", string>;
  fields: Record<"completion" | "success" | "score" | "time" | "exit" | "learner" | "response" | "mode" | "credit", string>;
  /** The result of a wrong answer. */
  wrong: string;
  duration(seconds: number): string;
  /** What a result needs besides its score and its success. */
  result(score: number): Record<string, string | number>;
  /** What an interaction needs besides its answers, result and latency. */
  interaction(prompt: string, time: Date): Record<string, string>;
}
