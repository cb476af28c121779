import { type Data, readJson, readYaml } from "../data.ts";
import { fromRoot } from "../paths.ts";

/** The language file. A key may be defined only once. */
export function readLanguage(file = fromRoot("lang/en.json")): Data {
  readYaml(file); // JSON.parse keeps the last of two equal keys in silence; YAML refuses them.
  return readJson(file) as Data;
}
