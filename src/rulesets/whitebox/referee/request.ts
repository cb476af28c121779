import type { ActionName, ActorContext, Context } from "../../../engine/action";
import type { ChatCard } from "../../../engine/chat-card";
import { icon } from "../../../engine/ids";
import { s, type Option } from "../../../engine/schema";
import { loadAction } from "../../../engine/scripts";
import { refuse, t } from "../../../engine/text";
import { thosePresent } from "../../../features/party/data";
import { confirmDeed } from "../../../mechanics/hit-points/fallen";
import { DANGERS } from "../model";
import { ALL_SKILLS } from "../skills";

interface Request extends Option {
  action: ActionName;
  args: object;
}

/** Everything that the GM can ask for. */
const REQUESTS: Request[] = [
  { value: "save", label: t("save.title"), action: "whitebox.save", args: {} },
  ...DANGERS.map((against): Request => ({
    value: against,
    label: t("save.against", { danger: t(`whitebox.choice.against.${against}`) }),
    action: "whitebox.save",
    args: { against },
  })),
  ...ALL_SKILLS.map((skill): Request => ({
    value: skill,
    label: t(`whitebox.field.${skill}`),
    action: "whitebox.trySkill",
    args: { skill },
  })),
  ...[1, 2, 3, 4, 5].map((chance): Request => ({
    value: `${chance}in6`,
    label: t("referee.inSix", { chance }),
    action: "referee.rollInSix",
    args: { chance },
  })),
];

function requestFor(roll: string): Request {
  const choices = REQUESTS.map(({ value }) => value);
  return REQUESTS.find(({ value }) => value === roll) ?? refuse("refusal.choice", { field: roll, choices });
}

/** A card with a button for each of the selected characters, or else for everyone present. */
export async function askForRoll(context: Context, given: string): Promise<ChatCard> {
  const chosen = context.selected.filter(({ type }) => type === "character");
  const asked = chosen.length > 0 ? chosen : thosePresent(context.gameState);
  const fields = { roll: s.pick(REQUESTS, undefined, { label: t("referee.ask.what") }) };
  const roll = given || (await context.ask({ title: t("referee.ask.title"), fields })).roll;
  return {
    title: requestFor(roll).label,
    subtitle: t("referee.ask.asks"),
    img: icon("rolling-dices"),
    buttons: asked.map(({ uuid, name }) => ({
      label: t("referee.ask.rollFor", { name }),
      action: "referee.answerRoll",
      args: { roll },
      actor: uuid,
      once: uuid,
    })),
    only: "all",
    rule: "whitebox-rules/refereeing/checks",
  };
}

/** The roll itself, shown under the request. */
export async function answer(context: ActorContext, roll: string): Promise<ChatCard> {
  const { actor, host, gameState } = context;
  const { action, args } = requestFor(roll);
  const asked = await loadAction(gameState, action);
  if (asked) await confirmDeed(asked, actor, context);
  const card = await host.run(action, actor, args);
  return { ...card, title: actor.name, img: actor.img, rule: undefined, fold: "append" };
}
