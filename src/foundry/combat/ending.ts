import { SYSTEM_ID } from "../../rules/ids";
import { refuse, t } from "../../rules/text";
import { cardOf, type Message } from "../chat/messages";
import { postCards } from "../chat/post";
import { politely } from "../display/notices";
import { giveOrders } from "../writes/orders";
import { runUpkeep, upkeepId } from "./upkeep";

/** What it takes to bring back a fight: the encounter as it stood, and the cards that its end posted. */
interface Ended {
  combat: Combat.CreateData & { _id: string };
  cards: string[];
}

/** Runs a deleted fight's last upkeep. Nobody was asked whether to end it, so the GM gets a way back. */
export async function closeFight(combat: Combat.Implementation): Promise<void> {
  const { round, turns } = combat;
  const cards = await runUpkeep(combat, round, "fightEnd", turns);
  const resumed = (combat.getFlag(SYSTEM_ID, "resumed") ?? 0) + 1;
  const data = foundry.utils.mergeObject(combat.toObject() as object, { flags: { [SYSTEM_ID]: { resumed } } });
  const card = {
    title: t("fight.over"),
    subtitle: t("moment.round", { round }),
    only: "gm" as const,
    buttons: [{ label: t("fight.resume"), hint: t("fight.resumeHint"), action: "core.resumeFight", once: "resume" }],
    state: { combat: data, cards },
  };
  await politely(() => postCards([{ card, id: upkeepId(combat, round, "fightEnd") }]));
}

/** Puts an ended fight back in the tracker, and undoes its last upkeep for each creature that has not moved on. */
export async function resumeFight(source: Message | undefined): Promise<void> {
  const { combat, cards = [] } = (source?.author?.isGM ? (cardOf(source).state ?? {}) : {}) as Partial<Ended>;
  if (!combat) refuse("refusal.gone");
  if (game.combats.has(combat._id)) refuse("refusal.answered");
  for (const message of cards.flatMap((id) => game.messages.get(id) ?? [])) {
    const every = (cardOf(message).changes ?? []).map((_, index) => index);
    await politely(() => giveOrders(message, every, { undo: true, factor: 1 }));
  }
  await (await Combat.create(combat, { keepId: true }))?.activate();
}
