/** Asks questions of a worker, one at a time. A new question abandons one that is still unanswered. */
export class Thinker<Question, Answer> {
  private readonly url: string;
  private worker: Worker | null = null;
  private isBusy: boolean = false;

  /** A file:// page cannot load a worker's file, so the build hands over its source. */
  constructor(source: string) {
    this.url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  /** The answer is null if the worker fails. */
  ask(question: Question, onAnswer: (answer: Answer | null) => void): void {
    this.cancel();
    const finish = (answer: Answer | null): void => {
      if (answer === null) this.cancel();
      this.isBusy = false;
      onAnswer(answer);
    };
    try {
      this.worker ??= new Worker(this.url);
      this.isBusy = true;
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => finish(data);
      this.worker.onerror = () => finish(null);
      this.worker.postMessage(question);
    } catch {
      finish(null);
    }
  }

  cancel(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = null;
    this.isBusy = false;
  }
}
