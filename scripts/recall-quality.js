// Measures recall on the labelled set in test/recall/quality: by words, and by embeddings if an endpoint is named.
// Usage: npm run bench:recall [-- endpoint model]
import { namedEndpoint } from "../src/cli/endpoint.js";
import { measure } from "../test/recall/quality/measure.js";

const [endpoint, model] = process.argv.slice(2);
await measure(namedEndpoint({ endpoint, model }));
