import type { Context } from "../../engine/action";
import type { Entry } from "../../engine/chat-card";
import { Refusal, t } from "../../engine/text";
import { CardDraft } from "./card-draft";
import type { RuleEvent } from "./events";
import { nameOfPower, powersOf, type Held } from "./held";

/** Most creatures have no power that an event sets off, so this is loaded late. It is kept, since every `import` waits its turn. */
let script: typeof import("./set-off") | undefined;

/** Runs some of a creature's powers for an event. One that is broken is named to the GM and skipped. */
export async function setOffEach(context: Context, powers: readonly Held[], event: RuleEvent): Promise<Entry> {
  const draft = new CardDraft(context.gameState);
  for (const held of powers) {
    const { holder, situation } = event;
    const coming = event.trigger === "takesDamage" ? context.incoming?.amount : undefined;
    if (coming === 0) break;
    const now = {
      ...situation,
      ...(situation.foe && { foe: draft.now(situation.foe) }),
      ...(coming && { values: { ...situation.values, damage: coming } }),
    };
    const { setOff } = (script ??= await import("./set-off"));
    try {
      draft.add(await setOff(context, held, { ...event, holder: draft.now(holder), situation: now }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const text = t("powers.broken", { name: nameOfPower(held), cause: error.reason });
      draft.add({ lines: [{ text, tone: "bad", only: "gm" }] });
    }
  }
  return draft.entry;
}

export function react(context: Context, event: RuleEvent): Promise<Entry> {
  return setOffEach(context, powersOf(event.holder, context.gameState, event.trigger, event.situation), event);
}
