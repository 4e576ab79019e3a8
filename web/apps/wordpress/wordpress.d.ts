// As much of WordPress's editor as the blocks use. It is on the page as the global `wp`.

declare namespace wp {
  type Component = symbol;

  const element: {
    createElement(type: string | Component, properties: object | null, ...children: unknown[]): unknown;
  };
  const components: Record<
    "PanelBody" | "SelectControl" | "TextControl" | "TextareaControl" | "ToggleControl",
    Component
  >;
  const blockEditor: { InspectorControls: Component; useBlockProps(): object };
  const blocks: { registerBlockType(name: string, settings: object): void };
  const htmlEntities: { decodeEntities(text: string): string };
}

/** From morabaraba.php: the address of each element's script, and the names of its options. */
declare const morabarabaElements: Record<"game" | "viewer", { script: string; options: string[] }>;
