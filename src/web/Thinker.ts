import { fromBase64 } from "../export/gameBundle";

/** Asks questions of a worker, one at a time. A new question abandons one that is still unanswered. */
export class Thinker<Question, Answer> {
  private url: Promise<string> | null = null;
  private worker: Worker | null = null;
  /** Stands for the question that is still unanswered. */
  private pending: symbol | null = null;

  /** A file:// page cannot load a worker's file, so the build hands over its source, deflated. */
  constructor(private readonly source: string) {}

  /** The answer is null if the worker fails. */
  ask(question: Question, onAnswer: (answer: Answer | null) => void): void {
    this.cancel();
    const asked = (this.pending = Symbol());
    const finish = (answer: Answer | null): void => {
      if (this.pending !== asked) return;
      if (answer === null) this.cancel();
      this.pending = null;
      onAnswer(answer);
    };
    (this.url ??= inflatedScript(this.source))
      .then((url) => {
        if (this.pending !== asked) return;
        this.worker ??= new Worker(url);
        this.worker.onmessage = ({ data }: MessageEvent<Answer>) => finish(data);
        this.worker.onerror = () => finish(null);
        this.worker.postMessage(question);
      })
      .catch(() => finish(null));
  }

  cancel(): void {
    if (this.pending === null) return;
    this.worker?.terminate();
    this.worker = this.pending = null;
  }
}

async function inflatedScript(base64: string): Promise<string> {
  const deflated = new Response(fromBase64(base64) as BodyInit).body;
  const text = await new Response(deflated?.pipeThrough(new DecompressionStream("deflate"))).text();
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}
