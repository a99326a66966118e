// Runs the tests, then checks what the GitHub stand-in received and answered against GitHub's OpenAPI
// description. A stand-in written from the same reading of the docs as the product would share its mistakes.
// Arguments are passed on to vitest.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installOnDemand } from "./on-demand.js";
import { root } from "./root.js";

// The description is 400 MB installed, which is why these are not in package.json.
const PACKAGES = [
  "@octokit/openapi@24.0.0",
  "@octokit/graphql-schema@16.0.0",
  "ajv@8.20.0",
  "ajv-formats@3.0.1",
];

function recordTraffic() {
  const folder = mkdtempSync(join(tmpdir(), "handoff-traffic-"));
  try {
    const vitest = [join(root, "node_modules/vitest/vitest.mjs"), "run", ...process.argv.slice(2)];
    const env = { ...process.env, HANDOFF_TRAFFIC: folder };
    const { status } = spawnSync(process.execPath, vitest, { cwd: root, env, stdio: "inherit" });
    const lines = readdirSync(folder).flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n"));
    return { passed: status === 0, traffic: lines.filter(Boolean).map((line) => JSON.parse(line)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** OpenAPI 3.0 says `nullable` where JSON Schema wants an alternative. */
function toJsonSchema(_key, node) {
  if (typeof node?.nullable !== "boolean") return node;
  const { nullable, ...schema } = node;
  return nullable ? { anyOf: [{ type: "null" }, schema] } : schema;
}

function loadDescription(require) {
  const file = require.resolve("@octokit/openapi/generated/api.github.com.json");
  const { paths, components } = JSON.parse(readFileSync(file, "utf8"), toJsonSchema);
  const resolve = (node) => {
    const [, , section, name] = node?.$ref?.split("/") ?? [];
    return section ? components[section][name] : node;
  };

  const Ajv = require("ajv");
  const ajv = new Ajv({ strict: false, validateSchema: false, logger: false });
  require("ajv-formats")(ajv);
  ajv.addSchema({ components: { schemas: components.schemas } }, "github");
  const validators = new Map();
  const errorsIn = (schema, value) => {
    if (!validators.has(schema)) {
      const linked = JSON.stringify(schema).replaceAll('"#/components/', '"github#/components/');
      validators.set(schema, ajv.compile(JSON.parse(linked)));
    }
    const validate = validators.get(schema);
    return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: "" })];
  };

  const operations = Object.entries(paths)
    .flatMap(([template, methods]) => {
      const names = [...template.matchAll(/\{(.+?)\}/g)].map((match) => match[1]);
      const pattern = new RegExp(`^${template.replace(/\{.+?\}/g, "([^/]+)")}$`);
      return Object.entries(methods).map(([method, rest]) => ({ ...rest, method, names, pattern }));
    })
    // A literal segment wins over a parameter, as in issues/comments against issues/{issue_number}.
    .sort((one, other) => one.names.length - other.names.length);
  const operationOf = ({ method, path }) =>
    operations.find((each) => each.method === method.toLowerCase() && each.pattern.test(path));

  return { resolve, errorsIn, operationOf };
}

function parameterErrors({ resolve, errorsIn }, operation, { path, query }) {
  const declared = (operation.parameters ?? []).map(resolve);
  const values = operation.pattern.exec(path).slice(1).map(decodeURIComponent);
  const given = [
    ...operation.names.map((name, at) => ["path", name, values[at]]),
    ...Object.entries(query).map(([name, value]) => ["query", name, value]),
  ];
  return given.flatMap(([place, name, text]) => {
    const schema = declared.find((each) => each.in === place && each.name === name)?.schema;
    if (!schema) return [`${place} parameter ${name} is not declared`];
    const value =
      ["integer", "boolean"].includes(schema.type) && /^(\d+|true|false)$/.test(text)
        ? JSON.parse(text)
        : text;
    return errorsIn(schema, value).map((error) => `${place} parameter ${name}: ${error}`);
  });
}

function bodyErrors({ resolve, errorsIn }, side, declared, body) {
  const schema = resolve(declared)?.content?.["application/json"]?.schema;
  if (!schema) return body === undefined ? [] : [`${side} has a body, but none is declared`];
  if (side === "response") return errorsIn(schema, body).map((error) => `response: ${error}`);
  if (body === undefined) return resolve(declared).required ? ["request has no body"] : [];
  // GitHub ignores a key that it does not know, so a misspelt one would otherwise pass.
  const known = resolve(schema).properties;
  const unknown = known ? Object.keys(body).filter((key) => !Object.hasOwn(known, key)) : [];
  const errors = [...errorsIn(schema, body), ...unknown.map((key) => `${key} is not declared`)];
  return errors.map((error) => `request: ${error}`);
}

function mismatches(description, operation, exchange) {
  if (!operation) return ["no such operation"];
  const response = operation.responses[exchange.status];
  return [
    ...parameterErrors(description, operation, exchange),
    ...bodyErrors(description, "request", operation.requestBody, exchange.body),
    ...(response
      ? bodyErrors(description, "response", response, exchange.response)
      : [`status ${exchange.status} is not declared`]),
  ];
}

/** As Octokit names them, such as `pulls.get`. */
function findCallsInSource() {
  const files = readdirSync(join(root, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  const source = files.map((path) => readFileSync(join(root, "src", path), "utf8")).join("\n");
  return new Set(source.match(/(?<=\brest\s*\.)\w+\.\w+/g));
}

const { require, folder } = installOnDemand(PACKAGES);
const { passed, traffic } = recordTraffic();
const description = loadDescription(require);
const checked = traffic.filter(
  ({ injected, status, route }) => !injected && status < 400 && route !== "graphql",
);
const counts = new Map();
const problems = new Set();
for (const exchange of checked) {
  const operation = description.operationOf(exchange);
  const name = operation?.operationId ?? `${exchange.method} ${exchange.path}`;
  counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const problem of mismatches(description, operation, exchange)) problems.add(`${name}: ${problem}`);
}

// GraphQL has a schema of its own, which says whether a query is valid.
const queries = new Set(traffic.flatMap(({ route, body }) => (route === "graphql" ? body.query : [])));
const { buildSchema, parse, validate } = require("graphql");
const schemaFile = join(folder, "node_modules/@octokit/graphql-schema/schema.graphql");
const schema = buildSchema(readFileSync(schemaFile, "utf8"), { assumeValid: true });
for (const query of queries)
  for (const { message } of validate(schema, parse(query))) problems.add(`GraphQL: ${message}`);

const toMethodName = (id) => id.replace("/", ".").replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const called = new Set([...counts.keys()].map(toMethodName));
// A call that no test makes would otherwise go unchecked.
for (const name of findCallsInSource()) if (!called.has(name)) problems.add(`No test calls ${name}.`);

for (const name of [...counts.keys()].sort()) console.log(`${`${counts.get(name)}`.padStart(7)}  ${name}`);
console.log(
  `Checked ${checked.length} exchanges over ${counts.size} operations, and ${queries.size} GraphQL queries.`,
);
console.log(`Left out ${traffic.length - checked.length}: injected faults, refusals and GraphQL's answers.`);
if (checked.length === 0) problems.add("There was no traffic to check.");
if (!passed) problems.add("The tests failed.");
for (const problem of problems) console.error(problem);
process.exitCode = problems.size > 0 ? 1 : 0;
