// What a strict React user writes. It is compiled against the packed package.

import "tilefall/react";
import { useRef } from "react";
import type { TileFallElement } from "tilefall";

export function Games({ report }: { report: (score: number) => void }) {
  const game = useRef<TileFallElement>(null);
  return (
    <>
      <tile-fall ref={game} className="wide" seed={7} moves="20" menu specials={false} />
      <tile-fall share-url="/" ontilefall-end={({ detail }) => report(detail.state.score)} />
      <tile-fall
        pack="/tea.pack"
        hold
        hide="hint"
        ontilefall-request={({ detail }) => game.current?.start({ seed: detail.level?.number })}
      >
        <p slot="won">Well done</p>
      </tile-fall>
      {/* @ts-expect-error There is no such mode. */}
      <tile-fall mode="chess" />
      {/* @ts-expect-error A seed is a number. */}
      <tile-fall seed="seven" />
    </>
  );
}
