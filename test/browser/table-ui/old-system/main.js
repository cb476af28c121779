const { api, sheets } = foundry.applications;

async function roll() {
  const rolls = [await new Roll("1d6").evaluate({ async: true })];
  await ChatMessage.create({ user: game.user.id, type: CONST.CHAT_MESSAGE_TYPES.ROLL, rolls });
}

function sheetOn(Base) {
  return class OldSheet extends api.HandlebarsApplicationMixin(Base) {
    static PARTS = { main: { template: "systems/old/sheet.hbs" } };
    static DEFAULT_OPTIONS = {
      form: { submitOnChange: true },
      actions: {
        roll: () => new Dialog({ title: "Roll", buttons: { go: { label: "Go", callback: roll } } }).render(true),
      },
    };
  };
}

Hooks.once("init", () => {
  Actors.unregisterSheet("core", ActorSheet);
  Actors.registerSheet("old", sheetOn(sheets.ActorSheet));
  Items.registerSheet("old", sheetOn(sheets.ItemSheet));
});

Hooks.on("renderChatMessage", (_message, html) => html.addClass("old"));
