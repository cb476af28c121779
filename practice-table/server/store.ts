import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { errorMessage } from "../common/data.ts";
import type { World } from "../common/protocol.ts";
import { TableError } from "./errors.ts";
import { writeJsonWhole } from "./json-file.ts";
import { readWorld } from "./world.ts";

/** Changes within this many milliseconds share one save, so that a busy round does not rewrite the file for each. */
const SAVE_DELAY = 50;

/** The world in memory and, given a folder, on disk. */
export class Store {
  world: World;
  readonly file: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string | undefined, newWorld: () => World) {
    this.file = folder === undefined ? undefined : join(folder, "world.json");
    this.world = this.file !== undefined && existsSync(this.file) ? readWorld(this.file) : newWorld();
    if (folder === undefined || this.file === undefined) return;
    try {
      mkdirSync(folder, { recursive: true });
      writeJsonWhole(this.file, this.world);
    } catch (error) {
      throw new TableError(`Cannot save the world in ${folder}: ${errorMessage(error)}.`);
    }
  }

  changed(): void {
    if (this.file === undefined) return;
    this.#timer ??= setTimeout(() => {
      this.save();
    }, SAVE_DELAY);
  }

  /** Saves now, if anything is waiting. A failure leaves play running, and the next change tries again. */
  save(): void {
    if (this.file === undefined || this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      writeJsonWhole(this.file, this.world);
    } catch (error) {
      console.error(`The world could not be saved: ${errorMessage(error)}`);
    }
  }

  /** Keeps the world being replaced as world.previous.json. */
  replace(world: World): void {
    this.save();
    if (this.file !== undefined) copyFileSync(this.file, this.file.replace(/json$/, "previous.json"));
    this.world = world;
    this.changed();
    this.save();
  }
}
