import type { ComponentChildren, JSX } from "preact";
import { type Inputs, useLayoutEffect, useRef } from "preact/hooks";

interface StepProps {
  readonly kind: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A numbered part of a place. */
export function Step({ kind, title, children }: StepProps): JSX.Element {
  return (
    <section class={`step ${kind}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface TableProps {
  readonly kind: string;
  readonly headings: readonly ComponentChildren[];
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** The column whose cells head their rows. */
  readonly named?: number;
}

export function Table({ kind, headings, rows, named = 1 }: TableProps): JSX.Element {
  return (
    <table class={kind}>
      <thead>
        <tr>
          {headings.map((heading, at) => (
            <th scope="col" class={at === named ? "named" : undefined}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>{row.map((cell, at) => (at === named ? <th scope="row">{cell}</th> : <td>{cell}</td>))}</tr>
        ))}
      </tbody>
    </table>
  );
}

interface CanvasProps {
  draw(canvas: HTMLCanvasElement): void;
  /** It is drawn again when one of these changes. */
  readonly deps: Inputs;
}

export function Canvas({ draw, deps }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (canvas.current && draw(canvas.current)), deps);
  return <canvas ref={canvas} />;
}

interface DomProps {
  /** `signal` aborts when the node is taken away. */
  make(signal: AbortSignal): Node | null;
  /** It is made again when one of these changes. */
  readonly deps: Inputs;
}

/** Holds a node that is built without Preact, as the widgets shared with the game are. */
export function Dom({ make, deps }: DomProps): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    holder.current?.replaceChildren(make(life.signal) ?? "");
    return () => life.abort();
  }, deps);
  return <span class="contents" ref={holder} />;
}
