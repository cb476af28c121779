import { existsSync } from "node:fs";
import path from "node:path";
import { type Data, isData, readJson, readYaml, SourceError } from "../data.ts";
import { filesUnder, fromRoot } from "../paths.ts";

function leaves(value: unknown, key = ""): [string, unknown][] {
  if (!isData(value)) return [[key, value]];
  return Object.entries(value).flatMap(([name, each]) => leaves(each, key ? `${key}.${name}` : name));
}

/** `en.json` and every `en/*.json`, as one tree. A key may be defined only once. */
export function mergedLanguage(folder = fromRoot("lang")): Data {
  const files = ["en.json", ...filesUnder(path.join(folder, "en"), ".json").map((file) => `en/${file}`)];
  const merged: Data = {};
  const definedIn = new Map<string, string>();

  for (const file of files.filter((each) => existsSync(path.join(folder, each)))) {
    const tree = readJson(path.join(folder, file));
    readYaml(path.join(folder, file)); // JSON.parse keeps the last of two equal keys in silence; YAML refuses them.
    for (const [key, text] of leaves(tree)) {
      const names = key.split(".");
      let branch = merged;
      for (const [depth, name] of names.entries()) {
        const here = names.slice(0, depth + 1).join(".");
        const isLast = depth === names.length - 1;
        if (!Object.hasOwn(branch, name)) {
          branch[name] = isLast ? text : {};
          definedIn.set(here, file);
        } else if (isLast || !isData(branch[name])) {
          throw new SourceError(`lang/${file}: ${here} is already defined in lang/${definedIn.get(here)}.`);
        }
        branch = branch[name] as Data;
      }
    }
  }
  return merged;
}
