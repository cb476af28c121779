/** The smallest system that uses each part of the table's interface. */
const { api, sheets, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = (label) => new NumberField({ required: true, nullable: false, integer: true, initial: 6, label });
    return { hp: new SchemaField({ value: points("Hit points"), max: points("Maximum") }), notes: new HTMLField() };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true }, window: { resizable: true }, position: { height: 400 } };
  static TABS = {
    primary: {
      tabs: [
        { id: "main", label: "Main" },
        { id: "notes", label: "Notes" },
      ],
      initial: "main",
    },
  };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/tiny/hero.hbs" },
  };

  async _prepareContext(options) {
    const { system, items } = this.actor;
    const notes = await ux.TextEditor.implementation.enrichHTML(system.notes);
    return {
      ...(await super._prepareContext(options)),
      hp: system.schema.fields.hp.fields,
      items: items.contents,
      notes,
    };
  }
}

class ThingSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  foundry.documents.collections.Actors.registerSheet("tiny", HeroSheet, { makeDefault: true });
  foundry.documents.collections.Items.registerSheet("tiny", ThingSheet, { makeDefault: true });
  game.settings.register("tiny", "grim", { name: "Grim", scope: "world", config: true, type: Boolean, default: false });
});
