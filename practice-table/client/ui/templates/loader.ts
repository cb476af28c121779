import Handlebars from "handlebars";

const loaded = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  // As in core, there is no `preventIndent`: an indented partial indents the lines of a textarea's text too.
  return Handlebars.compile(await response.text());
}

/** Loads a template, which also makes it a partial under its path or the given id. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = loaded.get(path) ?? compile(path);
  loaded.set(path, loading);
  const template = await loading;
  for (const name of [path, id]) Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
