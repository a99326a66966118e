interface Result {
  id: string;
  attempt: number;
  /** What its agent was given. */
  prompt: string;
  /** Its reporter was told that it had been stored. */
  accepted: boolean;
}

/** Which `done` was built on which, as the prompts show: each quotes words that no other answer has. */
export class Results {
  /** The words of results that were accepted before a retry of their packet, once that retry has returned. */
  readonly sentBack: string[] = [];
  /** The packets that a person has begun to resolve, whose results may stand whatever came before. */
  readonly resolved = new Set<string>();
  private readonly byWords = new Map<string, Result>();

  add(words: string, id: string, attempt: number, prompt: string): void {
    this.byWords.set(words, { id, attempt, prompt, accepted: false });
  }

  accept(words: string): void {
    const result = this.byWords.get(words);
    if (result) result.accepted = true;
  }

  acceptedFrom(id: string): string[] {
    return [...this.byWords]
      .filter(([, result]) => result.id === id && result.accepted)
      .map(([words]) => words);
  }

  /** The other packets' results that a prompt for `id` quotes. */
  quotedIn(id: string, prompt: string): [words: string, result: Result][] {
    return [...this.byWords].filter(([words, result]) => result.id !== id && prompt.includes(words));
  }

  /** Whether a prompt rests on one of the first `count` results that were sent back, however far up. */
  restsOnSentBack(id: string, prompt: string, count: number): boolean {
    return this.quotedIn(id, prompt).some(
      ([words, result]) =>
        !this.resolved.has(result.id) &&
        (this.sentBack.slice(0, count).includes(words) ||
          this.restsOnSentBack(result.id, result.prompt, count)),
    );
  }
}
