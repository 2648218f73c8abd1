// The other end of node.py: a line of JSON in, a line of JSON out.
import { createInterface } from "node:readline";

const module = await import(process.argv[2]);
for await (const line of createInterface({ input: process.stdin })) {
  const [name, args] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: await module[name](...args) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
}
process.exit(0);
