// What `bindings.rs` gives the worker, and what the build puts ahead of it.

declare const BUILD: { version: string; program: string; size: number; files: string[] };

/** Each call gives a program of its own, so that one which has panicked can be replaced. */
declare function bindings(): Bindings;

interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Loading: new () => {
    add(file: string, bytes: Uint8Array): void;
    start(root: string): Running;
  };
  failure(root: string, isPost: boolean, path: string, showing: Showing, error: string): Answer;
}

type Showing = string | undefined;

interface Running {
  answer(isPost: boolean, path: string, query: string, showing: Showing, body: Uint8Array): Answer;
  unstored(): (Block & { free(): void })[];
  playing(): boolean;
}

interface Block {
  file: string;
  index: number;
  bytes: Uint8Array;
}

interface Answer {
  status(): number;
  headers(): string;
  body(): Uint8Array<ArrayBuffer>;
}
