/** For a program that runs an agent or its code. The Action's inputs hold a token that can write the ledger. */
export function environmentWithoutInputs(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_")));
}
