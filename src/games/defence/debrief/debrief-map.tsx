import type { VNode } from "preact";
import { Thumbnail } from "../screens/thumbnail.tsx";
import { type DefenceMap, FIELD, type Point } from "../sim/map.ts";
import type { Dealer } from "./damage-count.ts";
import type { Leak } from "./leak-count.ts";
import { routeLetterOf } from "./leak-list.tsx";

interface Props {
  readonly map: DefenceMap;
  readonly dealers: readonly Dealer[];
  readonly leaks: readonly Leak[];
  readonly pointed: Dealer | Leak | undefined;
}

/** In map units. */
const MARK_RADIUS = 62;

/** Each tower has its number in the list, and each route that leaked a line. */
export function DebriefMap({ map, dealers, leaks, pointed }: Props): VNode {
  const pointedRoute = pointed && "route" in pointed ? pointed.route : undefined;
  const routes = [...new Set(leaks.map(({ route }) => route))];
  // Where several towers have stood on one slot, the last to be drawn shows.
  const layerOf = (dealer: Dealer): number =>
    dealer === pointed ? 2 : "tower" in dealer && dealer.isSold ? 0 : 1;
  return (
    <div class="debrief-map" aria-hidden="true">
      <Thumbnail map={map} />
      <svg viewBox={`0 0 ${FIELD.width} ${FIELD.height}`}>
        {routes
          .sort((one, other) => Number(one === pointedRoute) - Number(other === pointedRoute))
          .map((route) => (
            <g key={route} class={route === pointedRoute ? "leak pointed" : "leak"}>
              <polyline points={map.routes[route]?.join(" ")} />
              {map.routes.length > 1 && <Mark at={map.routes[route]?.[0]} text={routeLetterOf(route)} />}
            </g>
          ))}
        {[...dealers]
          .sort((one, other) => layerOf(one) - layerOf(other))
          .map(
            (dealer) =>
              "tower" in dealer && (
                <g key={dealer} class={["sold", "standing", "pointed"][layerOf(dealer)]}>
                  <Mark at={map.slots[dealer.tower.slot]} text={String(dealers.indexOf(dealer) + 1)} />
                </g>
              ),
          )}
      </svg>
    </div>
  );
}

function Mark({ at: [x, y] = [0, 0], text }: { at: Point | undefined; text: string }): VNode {
  return (
    <>
      <circle cx={x} cy={y} r={MARK_RADIUS} />
      <text x={x} y={y}>
        {text}
      </text>
    </>
  );
}
