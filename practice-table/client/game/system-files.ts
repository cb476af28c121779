import type { Manifest } from "../../common/protocol.ts";

function append(element: HTMLElement): Promise<void> {
  return new Promise((resolve, reject) => {
    element.onload = (): void => {
      resolve();
    };
    element.onerror = (): void => {
      reject(new Error(`A file of the system could not be loaded: ${element.outerHTML}`));
    };
    document.head.append(element);
  });
}

/** Loads the system's styles, each in its cascade layer, and then its code in the manifest's order. */
export async function loadSystemFiles({ id, styles, scripts, esmodules }: Manifest): Promise<void> {
  const url = (path: string): string => `/systems/${id}/${path}`;
  const styled = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    const textContent = `@import url(${JSON.stringify(url(src))})${layer === null ? "" : ` layer(${layer})`};`;
    return append(Object.assign(document.createElement("style"), { textContent })).catch(console.error);
  });
  for (const path of scripts) await append(Object.assign(document.createElement("script"), { src: url(path) }));
  for (const path of esmodules) await import(/* @vite-ignore */ url(path));
  await Promise.all(styled);
}
