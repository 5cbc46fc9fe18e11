import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import english from "../../src/doorkick/text/locales/en/ui.ftl?raw";

const LANGUAGE = "en";
const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
bundle.addResource(new FluentResource(english));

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
