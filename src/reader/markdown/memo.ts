/** Remembers a pure function's results for short arguments, and forgets them all before they grow many. */
export function memoised<T>(work: (argument: string) => T): (argument: string) => T {
  const known = new Map<string, T>();
  return (argument) => {
    if (argument.length > 1000) return work(argument);
    if (!known.has(argument)) {
      if (known.size >= 2000) known.clear();
      known.set(argument, work(argument));
    }
    return known.get(argument) as T;
  };
}
