import styles from "../../content/activities/sheet.css";
import { classroomSheet } from "../../content/activities/sheet.ts";
import { el } from "../../ui/dom.ts";
import { offerToPrinter } from "../../ui/printer.ts";
import type { Host } from "./host.ts";

/** Shows the page of activities. While it is open, printing gives that page alone. */
export function openClassroom(host: Host): void {
  const { words, dialogs, policy } = host;
  // A print dialog would be a way out of an exhibit.
  const withdraw = policy.sharing ? offerToPrinter(classroomSheet(words), styles) : null;
  const help = el("small", { role: "status" });
  const run = (): void => {
    print();
    // A sandboxed frame ignores the call without a sign.
    if (window !== window.top) help.textContent = words.say("class.print.help");
  };
  host.addStyles(styles);
  dialogs.open({
    title: words.say("class.title"),
    body: [help, classroomSheet(words)],
    wide: true,
    actions: [withdraw && { id: "print", icon: "file", label: words.say("class.print"), primary: true, run }],
    closed: () => withdraw?.(),
  });
}
