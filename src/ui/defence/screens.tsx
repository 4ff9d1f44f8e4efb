import type { VNode } from "preact";
import { DefenceRun } from "../../app/defence/run.ts";
import type { Screen } from "../../app/screen.ts";
import { useApp } from "../context.ts";
import { Dock } from "./dock.tsx";
import { Field } from "./field.tsx";
import { DefenceHelp } from "./help.tsx";
import { Maps } from "./maps.tsx";
import { PauseBar } from "./pause-bar.tsx";
import { Lost, Won } from "./results.tsx";

export function Screens({ screen }: { screen: Screen }): VNode | null {
  const { run } = useApp();
  if (screen.name === "maps") return <Maps />;
  if (screen.name === "defenceHelp") return <DefenceHelp />;
  if (!(run instanceof DefenceRun)) return null;
  if (screen.name === "won") return <Won run={run} />;
  if (screen.name === "lost") return <Lost run={run} />;
  if (!["play", "paused", "ready"].includes(screen.name)) return null;
  return (
    <>
      <Field run={run} />
      <Dock run={run} />
      {screen.name === "paused" && <PauseBar run={run} prompt={screen.prompt} />}
    </>
  );
}
