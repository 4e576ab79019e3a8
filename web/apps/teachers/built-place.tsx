import type { FunctionComponent } from "preact";
import { type Child, el } from "../../ui/dom.ts";
import { goTo } from "./frame/address.ts";
import { usePage } from "./frame/page.tsx";
import type { Page } from "./place.ts";
import { Dom } from "./widgets/layout.tsx";

/** Shows a place that is built without Preact. */
export function builtPlace(build: (page: Page) => Child[]): FunctionComponent {
  return () => {
    const page = usePage();
    const linkTo = (id: string, ...label: Child[]): HTMLAnchorElement => {
      const link = el("a", { href: `?place=${id}` }, ...label);
      link.addEventListener("click", (event) => {
        event.preventDefault();
        goTo(page.choices, id);
      });
      return link;
    };
    const make = (): Node => {
      const all = new DocumentFragment();
      all.append(...build({ ...page, linkTo }).flatMap((child) => child || []));
      return all;
    };
    return <Dom make={make} deps={[]} />;
  };
}
