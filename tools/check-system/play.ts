/** What a user would try first in any system, done without knowing its sheets. */
import type { Locator, Page } from "@playwright/test";

export interface Opened {
  page: Page;
  uuid: string;
  sheet: Locator;
}

export interface Edit {
  uuid: string;
  name: string;
  value: string;
}

const FIELDS = ':is(input[type="text"], textarea, select):is([name="name"], [name^="system."]):enabled:visible';
const ROLL_CONTROLS = ':is(button, a):is([data-action*="roll" i], [class*="roll" i], [data-roll]):visible';
const DIALOG = ".application:has(.dialog-content)";
/** How many of a sheet's fields, and of its roll buttons, are tried. */
const SAMPLE = 6;

function documentAt(uuid: string): string {
  return `fromUuidSync(${JSON.stringify(uuid)})`;
}

export async function createAndOpen(page: Page, kind: string, type: string): Promise<Opened> {
  const data = JSON.stringify({ name: `New ${type}`, type });
  const uuid = await page.evaluate<string>(`getDocumentClass("${kind}").create(${data}).then(({ uuid }) => uuid)`);
  const id = await page.evaluate<string>(`${documentAt(uuid)}.sheet.render({ force: true }).then(({ id }) => id)`);
  return { page, uuid, sheet: page.locator(`[id="${id}"]`) };
}

export async function closeSheet({ page, uuid }: Opened): Promise<void> {
  await page.evaluate(`${documentAt(uuid)}.sheet.close().then(() => null)`);
}

export async function stillHolds(page: Page, { uuid, name, value }: Edit): Promise<void> {
  const stored = `foundry.utils.getProperty(${documentAt(uuid)}.toObject(), ${JSON.stringify(name)})`;
  await page.waitForFunction(`String(${stored}).includes(${JSON.stringify(value)})`).catch(() => {
    throw new Error(`${name} does not hold "${value}".`);
  });
}

async function change(field: Locator): Promise<string> {
  if ((await field.locator("option").count()) > 0) {
    const [value = ""] = await field.selectOption({ index: (await field.locator("option").count()) - 1 });
    return value;
  }
  // Digits suit a name, a number and a dice formula alike.
  await field.fill("3");
  await field.blur();
  return "3";
}

/** Types in the first fields and the first rich-text editor, and waits until each has been stored. */
export async function editSheet({ page, uuid, sheet }: Opened): Promise<Edit[]> {
  if ((await sheet.locator("form [name]").count()) > 0 && (await sheet.and(page.locator("form")).count()) > 0)
    throw new Error("Its sheet has a form inside the sheet's own, whose fields a browser does not submit with it.");
  const edits: Edit[] = [];
  const keep = async (name: string, value: string): Promise<void> => {
    edits.push({ uuid, name, value });
    await stillHolds(page, { uuid, name, value });
  };
  const nameOf = async (field: Locator): Promise<string> => (await field.getAttribute("name")) ?? "";
  for (const name of await Promise.all((await sheet.locator(FIELDS).all()).slice(0, SAMPLE).map(nameOf))) {
    const field = sheet.locator(`[name="${name}"]:visible`).first();
    if ((await field.count()) > 0) await keep(name, await change(field));
  }
  const editor = sheet.locator("prose-mirror[toggled]:visible").first();
  if ((await editor.count()) > 0) {
    await editor.hover();
    await editor.getByRole("button", { name: "Edit" }).click();
    await editor.getByRole("textbox").fill("Some notes");
    await editor.getByRole("button", { name: "Save" }).click();
    await keep(await nameOf(editor), "Some notes");
  }
  if (edits.length === 0) throw new Error("Its sheet has nothing to edit.");
  return edits;
}

/** Clicks the first roll buttons, ticking every box of a dialog that opens, and counts those that post a roll. */
export async function rollFromSheet({ page, sheet }: Opened): Promise<number> {
  const posted = "game.messages.filter((message) => message.isRoll).length";
  let rolled = 0;
  for (const control of (await sheet.locator(ROLL_CONTROLS).all()).slice(0, SAMPLE)) {
    const before = await page.evaluate<number>(posted);
    const answered = (what: string): Promise<boolean> =>
      page.waitForFunction(what, null, { timeout: 5000 }).then(Boolean, () => false);
    await control.click();
    await answered(`${posted} > ${before} || document.querySelector("${DIALOG}")`);
    const dialog = page.locator(DIALOG);
    if ((await dialog.count()) > 0) {
      for (const box of await dialog.getByRole("checkbox").all()) await box.check();
      await dialog.locator(":is(.dialog-buttons, .form-footer) button").first().click();
      await answered(`${posted} > ${before}`);
    }
    if ((await page.evaluate<number>(posted)) > before) rolled += 1;
  }
  return rolled;
}

export async function rollInitiative(page: Page): Promise<string> {
  if (!(await page.evaluate("Boolean(CONFIG.Combat.initiative.formula ?? game.system.initiative)")))
    return "the system has none";
  const data = "{ active: true, combatants: game.actors.map(({ id }) => ({ actorId: id })) }";
  await page.evaluate(`Combat.create(${data}).then(() => null)`);
  await page.getByRole("button", { name: "Roll All" }).click();
  await page.waitForFunction("game.combat.turns.every(({ initiative }) => initiative !== null)");
  return `${await page.evaluate<number>("game.combat.turns.length")} combatants rolled`;
}
