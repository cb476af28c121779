import { refuse } from "../../engine/text";

/** Opens a document's sheet. A journal page opens in its journal. */
export async function openSheet(uuid: string): Promise<void> {
  const found = (await fromUuid(uuid)) ?? refuse("refusal.gone");
  const isPage = found instanceof JournalEntryPage;
  const { sheet } = (isPage ? found.parent : found) as { sheet: { render(options: object): Promise<unknown> } | null };
  await sheet?.render(isPage ? { force: true, pageId: found.id } : { force: true });
}
