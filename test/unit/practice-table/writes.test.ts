import { expect, test, vi } from "vitest";
import { connect, id, start } from "./support.ts";

const [ann, orc, fight, fighter] = ["ann", "orc", "fight", "fighter"].map((name) => ({ _id: id(name) }));

test.each([
  ["write", "update", "Actor", { ...ann, name: "Annie" }, ""],
  ["write", "delete", "Item", { _id: id("rope") }, "Actor.ann"],
  ["write", "create", "ChatMessage", { author: id("pat") }, ""],
  ["write", "update", "Combat", { ...fight, round: 2, turn: 0 }, ""],
  ["write", "update", "Combatant", { ...fighter, initiative: 3 }, "Combat.fight"],
  ["refused", "create", "Actor", { name: "Mine" }, ""],
  ["refused", "update", "Actor", { ...orc, name: "Mine" }, ""],
  ["refused", "update", "Actor", { ...orc, name: "Mine" }, "Scene.cave.Token.token"],
  ["refused", "create", "Item", { name: "Curse" }, "Scene.cave.Token.token.Actor.orc"],
  ["refused", "update", "Actor", { ...ann, ownership: { default: 3 } }, ""],
  ["refused", "update", "Actor", { ...ann, system: { secret: "x" } }, ""],
  ["refused", "update", "Actor", { ...ann, "==system": {} }, ""],
  [
    "refused",
    "update",
    "Actor",
    [
      { ...ann, name: "Annie" },
      { ...orc, name: "Mine" },
    ],
    "",
  ],
  ["refused", "create", "ChatMessage", { author: id("gm") }, ""],
  ["refused", "update", "ChatMessage", { _id: id("note"), content: "x" }, ""],
  ["refused", "update", "Combat", { ...fight, round: 2, flags: {} }, ""],
  ["refused", "update", "Combatant", { ...fighter, flags: {} }, "Combat.fight"],
  ["refused", "update", "User", { _id: id("pat"), role: 4 }, ""],
])("a player gets %s for %s %s %j %s", async (kind, action, type, data, parent) => {
  const table = await start();
  const before = table.world;
  const reply = await (await connect(table.url, "Pat")).write(action, type, data, parent);
  expect(reply.kind).toBe(kind);
  if (kind === "write") expect(table.world).not.toEqual(before);
  else expect([reply.message, table.world]).toEqual([expect.stringContaining("lacks permission"), before]);
});

test("only a GM sets a world setting; anyone sets their own", async () => {
  const table = await start();
  const [gm, pat] = [await connect(table.url, "GM"), await connect(table.url, "Pat")];
  await gm.ask({ kind: "setting", key: "tiny.pace", value: 1 });
  await pat.ask({ kind: "setting", key: "tiny.pace", value: 2 });
  await pat.ask({ kind: "setting", key: "tiny.pace", value: 3, own: true });
  expect(table.world.settings).toEqual({ "tiny.pace": 1, [`tiny.pace@${id("pat")}`]: 3 });
});

test("a write to an unlinked token's actor goes to its delta", async () => {
  const table = await start();
  await (
    await connect(table.url, "GM")
  ).write("update", "Actor", { ...orc, system: { hp: 1 } }, "Scene.cave.Token.token");
  expect(table.world.scenes[0].tokens[0]).toMatchObject({ name: "Orc", delta: { system: { hp: 1 } } });
  expect(table.world.actors[1].system).toEqual({ hp: 5 });
});

test("a delayed write holds back its sender's later writes, and nobody else's", async () => {
  const table = await start();
  const [gm, pat] = [await connect(table.url, "GM"), await connect(table.url, "Pat")];
  let release;
  table.delayWrites(({ data }) => (data[0].name === "first" ? new Promise((resolve) => (release = resolve)) : 0));
  const pats = ["first", "second"].map((name) => pat.write("update", "Actor", { ...ann, name }));
  await pat.ask({ kind: "targets", tokens: [] });
  await gm.write("update", "Actor", { ...ann, name: "gm" });
  release();
  await Promise.all(pats);
  expect(table.writes.map(({ user, data }) => `${user} ${data[0].name}`)).toEqual(["GM gm", "Pat first", "Pat second"]);
});

test("a user with two tabs is present until both are gone, and each tab hears the other", async () => {
  const table = await start();
  const [gm, one, two] = [
    await connect(table.url, "GM"),
    await connect(table.url, "Pat"),
    await connect(table.url, "Pat"),
  ];
  await one.ask({ kind: "emit", channel: "system.tiny", payload: "hello", userId: id("gm") });
  await vi.waitFor(() => expect(two.heard.at(-1)).toMatchObject({ payload: "hello", userId: id("pat") }), 10_000);
  expect(one.heard.map(({ kind }) => kind)).toEqual(["welcome", "done"]);
  table.dropClient("Pat");
  await gm.ask({ kind: "targets", tokens: [] });
  expect(gm.heard.filter(({ kind }) => kind === "presence").map(({ active }) => active)).toEqual([true, false]);
});
