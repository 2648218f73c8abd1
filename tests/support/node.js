// The other end of node.py: a line of JSON in, a line of JSON out.
import { createInterface } from "node:readline";

// What a page gives the scripts' words: Django's catalogue, here in English, and its language.
globalThis.django = {
  gettext: (message) => message,
  ngettext: (singular, plural, count) => (count === 1 ? singular : plural),
  get_format: () => ",",
  pgettext: (_context, message) => message,
};
globalThis.document = { documentElement: { lang: "en-gb" } };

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
