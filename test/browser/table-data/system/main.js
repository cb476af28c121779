// The least system that exercises the practice table's data layer. It notes what happens to it in `seen`.
const { ArrayField, HTMLField, NumberField, SchemaField, SetField, StringField, TypedObjectField } =
  foundry.data.fields;
const seen = (globalThis.seen = []);
const count = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      hp: new SchemaField({ value: count(5), max: count(10) }),
      mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
      notes: new HTMLField(),
      secret: new StringField({ required: true }),
      tags: new SetField(new StringField()),
      scars: new ArrayField(new SchemaField({ depth: count(1), width: count(1) })),
      debts: new TypedObjectField(new SchemaField({ gold: count(0), days: count(7) })),
    };
  }

  prepareDerivedData() {
    this.load = this.parent.items.reduce((sum, item) => sum + item.system.weight, 0);
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: count(1) };
  }
}

class NotingCombat extends Combat {
  async _onStartTurn({ name }, { round, skipped }) {
    seen.push(`start ${name} ${round}${skipped ? " skipped" : ""}`);
  }

  async _onEndTurn({ name }, { round, skipped }) {
    seen.push(`end ${name} ${round}${skipped ? " skipped" : ""}`);
  }

  async _onStartRound({ round }) {
    seen.push(`round ${round}`);
  }
}

class LuckyRoll extends Roll {}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  CONFIG.Combat.documentClass = NotingCombat;
  CONFIG.Dice.rolls.push(LuckyRoll);
  CONFIG.queries["tiny.who"] = (_data, { user }) => user?.name ?? "unknown";
  game.settings.register("tiny", "pace", {
    scope: "world",
    type: Number,
    default: 1,
    onChange: (pace) => seen.push(`pace ${pace}`),
  });
  game.socket.on("system.tiny", (word, sender) => seen.push(`${word} from ${game.users.get(sender).name}`));
});
