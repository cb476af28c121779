import { TABLE_RESULT_TYPES } from "../../common/constants.ts";
import type { Data } from "../../common/data.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG, ui } from "../core/globals.ts";
import { strictOptions } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import * as fields from "../data/fields.ts";
import type { Roll } from "../dice/roll.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { MODE_OPTION, applyVisibility } from "./message-modes.ts";
import { type Schema, filed, flag, identity, image, number, text } from "./schema-parts.ts";
import { fromUuid } from "./uuid.ts";

const MOST_REROLLS = 10_000;
const DEEPEST_NESTING = 5;

export class TableResult extends Document {
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override documentName = "TableResult";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      type: new fields.StringField({ required: true, choices: Object.values(TABLE_RESULT_TYPES), initial: "text" }),
      name: text(),
      img: image(null),
      description: new fields.HTMLField(),
      documentUuid: new fields.DocumentUUIDField(),
      weight: number(1),
      range: new fields.ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export interface Draw {
  roll: Roll;
  results: TableResult[];
}

interface DrawOptions extends Partial<Draw>, Data {
  recursive?: boolean;
  displayChat?: boolean;
}

export class RollTable extends Document {
  declare img: string | null;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare readonly results: EmbeddedCollection<TableResult>;

  static override documentName = "RollTable";

  static override defineSchema(): Schema {
    return {
      ...filed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new fields.HTMLField(),
      results: new fields.EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  /** Rolls until a result that is not yet drawn comes up. */
  async roll({
    roll = CONFIG.Dice.rolls[0].create(this.formula),
    recursive = true,
    _depth = 0,
  }: { roll?: Roll; recursive?: boolean; _depth?: number } = {}): Promise<Draw> {
    if (_depth > DEEPEST_NESTING) throw new Error(`Maximum recursion depth exceeded when drawing from ${this.name}.`);
    for (let tries = 0; tries < MOST_REROLLS && this.results.some(({ drawn }) => !drawn); tries++) {
      const rolled = await roll.reroll();
      const results: TableResult[] = [];
      for (const result of this.getResultsForRoll(rolled.total ?? 0)) {
        const inner = recursive ? await fromUuid(result.documentUuid) : null;
        results.push(...(inner instanceof RollTable ? (await inner.roll({ _depth: _depth + 1 })).results : [result]));
      }
      if (results.length > 0) return { roll: rolled, results };
    }
    ui.notifications?.warn(`There are no results that can be drawn from ${this.name}.`);
    return { roll, results: [] };
  }

  async draw(options: DrawOptions = {}): Promise<Draw> {
    strictOptions("RollTable#draw", options, ["roll", "results", "recursive", "displayChat", MODE_OPTION]);
    const draw = options.results?.length
      ? (options as Draw)
      : await this.roll({ roll: options.roll, recursive: options.recursive });
    if (draw.results.length === 0) return draw;
    if (!this.replacement && !this.pack) {
      const drawn = draw.results.filter(({ parent }) => parent === this).map(({ id }) => ({ _id: id, drawn: true }));
      await this.updateEmbeddedDocuments("TableResult", drawn);
    }
    if (options.displayChat !== false) await this.toMessage(draw.results, { roll: draw.roll, messageOptions: options });
    return draw;
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData = {}, messageOptions = {} }: { roll?: Roll; messageData?: Data; messageOptions?: Data } = {},
  ): Promise<unknown> {
    const lines = results.map(({ documentUuid, name, description }) => {
      const title = documentUuid ? `@UUID[${documentUuid}]` : name && `<strong>${escapeHTML(name)}</strong>`;
      return `<li>${title} ${description}</li>`;
    });
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const data = {
      flavor: `Draws from the ${escapeHTML(this.name)} table.`,
      speaker: ChatMessage.getSpeaker(),
      content: `<div class="table-draw">${dice}<ul class="table-results">${lines.join("")}</ul></div>`,
      rolls: roll ? [roll] : [],
      ...messageData,
    };
    return CONFIG.ChatMessage.documentClass.create(
      applyVisibility(data, messageOptions[MODE_OPTION] as string | undefined),
    );
  }

  resetResults(): Promise<Document[]> {
    return this.updateEmbeddedDocuments(
      "TableResult",
      this.results.map(({ id }) => ({ _id: id, drawn: false })),
    );
  }
}
