// `import "tilefall/react"` defines the element as `tilefall/embed` does, and types its tag for TSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { TileFallElement, TileFallProperties, TilefallEventMap } from "../pkg/tilefall.js";

/** A prop may also be written as its attribute is. */
type Written<Value> = Value extends number ? Value | `${number}` : Value;

type Settings = {
  [Name in Exclude<keyof TileFallProperties, "specials">]?:
    | Written<TileFallProperties[Name]>
    | undefined;
} & {
  specials?: boolean | "on" | "off" | undefined;
  "share-url"?: string | undefined;
  "editor-url"?: string | undefined;
};

type Listeners = {
  [Name in keyof TilefallEventMap as `on${Name}`]?:
    | ((event: TilefallEventMap[Name]) => void)
    | undefined;
};

export type TileFallProps = DetailedHTMLProps<HTMLAttributes<TileFallElement>, TileFallElement> &
  Omit<Settings, "shareUrl" | "editorUrl"> &
  Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tile-fall": TileFallProps;
    }
  }
}
