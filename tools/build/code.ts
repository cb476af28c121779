/** The system's script and stylesheet. Vite and Sass load slowly, so each is imported only when it has work. */
import { pathToFileURL } from "node:url";
import { messageOf, SourceError } from "../data.ts";
import { filesUnder, fromRoot, ROOT } from "../paths.ts";
import { cached, fingerprint, write } from "./cache.ts";

export async function buildScript(readable: boolean): Promise<void> {
  const inputs = [fingerprint("src", "vite.config.ts", "tsconfig.base.json"), readable];
  const outputs = [fromRoot("dist/housebox.mjs"), fromRoot("dist/chunks")];
  await cached({ name: "script", inputs, outputs }, async () => {
    const { build, mergeConfig } = await import("vite");
    const { default: config } = await import("../../vite.config.ts");
    const plain = { minify: false, rolldownOptions: { output: { minify: false } } };
    await build(mergeConfig(config, { root: ROOT, configFile: false, logLevel: "warn", build: readable ? plain : {} }));
  });
}

/** `housebox.scss` comes first, then every other sheet that is not a partial, by path. */
export async function buildStyles(): Promise<void> {
  const output = fromRoot("dist/housebox.css");
  await cached({ name: "styles", inputs: fingerprint("styles"), outputs: [output] }, async () => {
    const { compileString } = await import("sass");
    const index = filesUnder(fromRoot("styles"), ".scss")
      .filter((file) => !/(^|\/)_[^/]*$/.test(file))
      .sort((a, b) => Number(b === "housebox.scss") - Number(a === "housebox.scss"))
      .map((file, number) => `@use "./${file}" as sheet${number};`)
      .join("\n");
    try {
      const url = pathToFileURL(fromRoot("styles/(index).scss"));
      const loadPaths = [fromRoot("styles")];
      write(output, compileString(index, { url, loadPaths, style: "compressed", charset: false }).css);
    } catch (error) {
      throw new SourceError(messageOf(error));
    }
  });
}
