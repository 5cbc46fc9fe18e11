import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

const LANGUAGE = "en";
const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
const sources = import.meta.glob<string>("../../src/doorkick/text/locales/en/ui*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
for (const source of Object.values(sources)) bundle.addResource(new FluentResource(source));

/** The message with its arguments filled in. A missing one is a bug, and throws. */
export function t(id: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`no message ${id}`);
  return bundle.formatPattern(pattern, args);
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(LANGUAGE).format(items);
}

export function signed(amount: number): string {
  return new Intl.NumberFormat(LANGUAGE, { signDisplay: "exceptZero" }).format(amount).replace("-", "−");
}
