import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { VOXELS } from "../../../engine/render/voxels.ts";
import type { DefenceMap } from "../sim/map.ts";
import { RULES } from "../sim/rules.ts";
import { paintThumbnail } from "../view/land/ground.ts";
import { layOutMap } from "../view/land/map-layout.ts";
import { DEPTH, WIDTH } from "../view/scale.ts";

const thumbnails = new WeakMap<DefenceMap, ImageData>();

export function Thumbnail({ map }: { map: DefenceMap }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A task for each, so that the page goes on answering.
    const timer = setTimeout(() => {
      const context = canvas.current?.getContext("2d");
      if (!context) return;
      const image = thumbnails.get(map) ?? paintThumbnail(layOutMap(map, RULES));
      thumbnails.set(map, image);
      context.putImageData(image, 0, 0);
    });
    return () => clearTimeout(timer);
  }, [map]);
  return <canvas ref={canvas} width={WIDTH * VOXELS} height={DEPTH * VOXELS} />;
}
