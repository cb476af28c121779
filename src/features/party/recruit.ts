import type { Context } from "../../engine/action";
import type { ChatCard } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import { icon } from "../../engine/ids";
import { part } from "../../engine/parts";
import { s, type Values } from "../../engine/schema";
import { onceEach } from "../../engine/targets";
import { refuse, t } from "../../engine/text";
import { isDead } from "../../mechanics/hit-points/fallen";
import { optionsByUuid } from "../../mechanics/inventory/pick-item";
import { rollReaction } from "../encounter/reaction";
import { henchmenOf, liegeOf, partyData, thosePresent, type Trade } from "./data";
import { setHenchman } from "./henchmen";
import { joinOnMap } from "./join-map";
import { OFFER } from "./offer";
import { setTerms, termsText } from "./terms";
import { roleField, shareField } from "./wages";

type Offer = Values<typeof OFFER>;

/** Someone who haggles settles for half as much again, and at least this. The figures are ours. */
const HAGGLING = { factor: 1.5, least: 1 };

function isFree({ gameState }: Context, creature: Creature): boolean {
  const isPerson = creature.type === "character" || creature.type === "monster";
  const leads = partyData.of(creature).henchmen.length > 0;
  return isPerson && !leads && !isDead(creature, gameState) && !liegeOf(creature, gameState);
}

function tradesIn({ gameState }: Context): readonly Trade[] {
  return gameState.ruleset.followers?.trades ?? [];
}

/** The leader and whoever is asked, or the reason that the offer cannot be made. */
function partiesTo(context: Context, { leader, who }: Offer): { liege: Creature; asked: Creature | Trade } {
  const { gameState } = context;
  const liege = gameState.creature(leader) ?? refuse("refusal.gone");
  const asked = tradesIn(context).find(({ id }) => id === who) ?? gameState.creature(who) ?? refuse("refusal.gone");
  if (liegeOf(liege, gameState) ?? ("uuid" in asked && (asked.uuid === liege.uuid || !isFree(context, asked)))) {
    refuse("party.refusal.oneLiege");
  }
  const most = gameState.ruleset.followers?.most(liege) ?? Infinity;
  const living = henchmenOf(liege, gameState).filter((each) => !isDead(each, gameState));
  return living.length < most ? { liege, asked } : refuse("party.refusal.tooMany", { name: liege.name, most });
}

async function askOffer(context: Context, given: Offer): Promise<Offer> {
  const { gameState, host, targets, selected } = context;
  const leaders = thosePresent(gameState).filter((each) => !liegeOf(each, gameState));
  const played = new Set(host.players().flatMap(({ owns }) => owns));
  const free = (among: readonly Creature[]): Creature[] =>
    among.filter((each) => isFree(context, each) && !played.has(each.uuid) && each.uuid !== given.leader);
  const pointedAt = free(onceEach([...targets, ...selected]));
  const others = free(gameState.keeping(partyData)).filter(({ uuid }) => !pointedAt.some((each) => each.uuid === uuid));
  const trades = tradesIn(context).map(({ id, label, wage }) => ({
    value: id,
    label: [label, t("party.weekly", { wage })],
  }));
  const candidates = [...optionsByUuid(pointedAt), ...trades, ...optionsByUuid(others)];
  if (candidates.length === 0) refuse("party.refusal.noCandidate");
  const fields = {
    leader: s.pick(optionsByUuid(leaders), given.leader || undefined, { label: t("party.offer.leader") }),
    who: s.pick(candidates, undefined, { label: t("party.offer.who") }),
    name: s.text("", { label: t("party.offer.name"), hidden: trades.length === 0 }),
    role: roleField(given.role),
    wage: s.optionalInt({ min: 0, max: 99_999, label: t("party.field.wage"), hint: t("party.offer.usualWage") }),
    share: shareField(given.share),
    modifier: s.modifier(0, { label: t("encounter.modifier") }),
  };
  return context.ask({ title: t("party.recruit"), fields, check: (offer) => void partiesTo(context, offer) });
}

function wageOf({ wage }: Offer, asked: Creature | Trade): number {
  return wage ?? ("wage" in asked ? asked.wage : 0);
}

/** Takes someone on at the terms of an offer, with no roll. */
export async function hire(context: Context, offer: Offer): Promise<ChatCard> {
  const { host } = context;
  const { liege, asked } = partiesTo(context, offer);
  const [made] =
    "uuid" in asked
      ? [asked]
      : await host.createActors([{ ...asked.actor, name: offer.name.trim() || host.localize(asked.label) }]);
  const follower = await host.makeLasting(made ?? refuse("refusal.gone"));
  if (!("uuid" in asked)) await joinOnMap(context, follower, liege);
  const { uuid, name } = follower;
  const terms = { uuid, name, role: offer.role, share: offer.share, wage: wageOf(offer, asked), unpaid: 0 };
  const changes = [setHenchman.on(liege, { uuid, name }), setTerms.on(liege, terms)];
  return { title: t("party.recruit"), subtitle: name, img: icon("shaking-hands"), only: "all", changes };
}

/** An offer of service, which a reaction roll answers: a good row accepts, a bad one refuses, and the middle haggles. */
export async function recruit(context: Context, given: Offer): Promise<ChatCard> {
  const offer = given.leader && given.who ? given : await askOffer(context, given);
  const { liege, asked } = partiesTo(context, offer);
  const parts = [
    part(liege.name, context.gameState.ruleset.followers?.sway(liege) ?? 0),
    part(t("encounter.modifier"), offer.modifier),
  ].filter(({ value }) => value !== 0);
  // A reroll would run the action again, and take on a second one.
  const { tone } = (await rollReaction(context, parts, { final: true })).verdict;
  const card = { title: t("party.recruit"), img: icon("shaking-hands"), rule: "house-rules/party/henchmen" };
  if (tone === "good") {
    return { ...(await hire(context, offer)), ...card, verdict: { text: t("party.offer.accepts"), tone } };
  }
  const subtitle = "uuid" in asked ? asked.name : offer.name.trim() || asked.label;
  if (tone === "bad") return { ...card, subtitle, verdict: { text: t("party.offer.refuses"), tone } };
  const wage = Math.max(HAGGLING.least, Math.ceil(wageOf(offer, asked) * HAGGLING.factor));
  const label = t("party.offer.agree", { terms: termsText({ ...offer, wage }) });
  return {
    ...card,
    subtitle,
    verdict: { text: t("party.offer.haggles"), tone },
    buttons: [{ label, action: "party.hire", args: { ...offer, wage }, only: "gm", once: "hire" }],
  };
}
