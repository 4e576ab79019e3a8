import type { JSX } from "preact";
import { type ClassList, MOST_PUPILS, withPupils } from "../../../classroom/class-list/class-list.ts";
import { LONGEST_HEADING } from "../../../content/read-options.ts";
import { useWords } from "../frame/page.tsx";
import { DeleteButton, ListSelect } from "../lists/list-bar.tsx";
import { NamesBox } from "../lists/names-box.tsx";
import type { StoredList } from "../lists/stored-list.ts";
import { Button, TextField } from "../widgets/controls.tsx";

/** The teacher's class lists, which the tournament desk has too. */
export function Classes({ classes }: { readonly classes: StoredList<ClassList> }): JSX.Element {
  const words = useWords();
  const { title, names } = classes.current;
  const remove = (name: string): void => {
    if (confirm(`${words.say("list.remove", { name })}?`))
      classes.change((list) => ({ ...list, names: list.names.filter((other) => other !== name) }));
  };
  return (
    <section class="classes">
      <div class="stack">
        <h2>{words.say("inbox.classes")}</h2>
        <p>{words.say("inbox.classes.help")}</p>
        {classes.all.length > 1 && <ListSelect list={classes} label={words.say("inbox.classes")} />}
        <TextField
          label={words.say("inbox.class.name")}
          value={title}
          most={LONGEST_HEADING}
          onChange={(title) => classes.change((list) => ({ ...list, title }))}
        />
        {(names.length > 0 || classes.all.length > 1) && (
          <div class="actions">
            <Button icon="new" onClick={() => classes.add()}>
              {words.say("teachers.list.new")}
            </Button>
            <DeleteButton list={classes} />
          </div>
        )}
      </div>
      <div class="stack">
        <NamesBox
          present={names}
          most={MOST_PUPILS}
          tooMany={words.say("inbox.full", { most: MOST_PUPILS })}
          addLabel={(number) => words.say("inbox.class.add", { number })}
          onAdd={(fresh) => classes.change((list) => withPupils(list, fresh))}
        />
        {names.length > 0 && (
          <details>
            <summary>{words.say("teachers.list.pupils", { count: names.length })}</summary>
            <ul class="pupils">
              {names.map((name) => (
                <li key={name}>
                  {name}
                  <Button icon="close" look="bare" onClick={() => remove(name)}>
                    {words.say("list.remove", { name })}
                  </Button>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </section>
  );
}
