import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { openFiles, startMap } from "../../app/doors.ts";
import { MAPS } from "../../defence/maps/campaign.ts";
import type { DefenceMap } from "../../defence/sim/map.ts";
import { RULES } from "../../defence/sim/rules.ts";
import { paintGround } from "../../defence/view/ground.ts";
import { DEPTH, WIDTH } from "../../defence/view/scale.ts";
import { survey } from "../../defence/view/survey.ts";
import { pickFiles } from "../../platform/files.ts";
import { VOXELS } from "../../render/voxels.ts";
import { useApp } from "../context.ts";
import { Icon } from "../icon.tsx";
import { Sheet } from "../sheet.tsx";
import { Stars } from "./parts.tsx";

/** A win opens the next map, and its own endless mode. */
export function Maps(): VNode {
  const app = useApp();
  const [{ stars, bestWaves }] = useState(() => app.services.defenceSaves.progress);
  const isOpen = (number: number): boolean => number === 1 || Boolean(stars[number - 1] ?? stars[number]);
  const upNext = MAPS.findIndex((_, index) => !stars[index + 1]);
  return (
    <Sheet label="Maps" class="dialog">
      <div class="card page">
        <header>
          <h2>Tower defence</h2>
          <button onClick={() => pickFiles((files) => openFiles(app, files))}>Open map</button>
          <button onClick={() => app.open("defenceHelp")}>Help</button>
          <button onClick={() => app.back()}>Back</button>
        </header>
        <ol class="maps">
          {MAPS.map((map, index) => {
            const number = index + 1;
            const best = bestWaves[number];
            return (
              <li key={number}>
                <button
                  class={index === Math.max(0, upNext) ? "map primary" : "map"}
                  disabled={!isOpen(number)}
                  onClick={() => startMap(app, number)}
                >
                  <Thumbnail map={map} />
                  <b>
                    {number} {map.name}
                  </b>
                  <small>{map.waves.length} waves</small>
                  {isOpen(number) ? <Stars count={stars[number] ?? 0} /> : <Icon name="lock" />}
                </button>
                <button class="endless" disabled={!stars[number]} onClick={() => startMap(app, number, true)}>
                  Endless{best ? `: best ${best}` : ""}
                </button>
              </li>
            );
          })}
        </ol>
        <p class="aside">Win a map to open the next, and its own endless mode.</p>
      </div>
    </Sheet>
  );
}

const thumbnails = new Map<DefenceMap, ImageData>();

function Thumbnail({ map }: { map: DefenceMap }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A task for each, so that the page goes on answering.
    const timer = setTimeout(() => {
      const image = thumbnails.get(map) ?? paintGround(survey(map, RULES));
      thumbnails.set(map, image);
      canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
    });
    return () => clearTimeout(timer);
  }, [map]);
  return <canvas ref={canvas} width={WIDTH * VOXELS} height={DEPTH * VOXELS} />;
}
