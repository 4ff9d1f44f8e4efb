import type { VNode } from "preact";
import { sceneOf, type Screen } from "../../app/screen.ts";
import { useApp } from "../context.ts";
import { Bench } from "./bench.tsx";
import { Details } from "./details.tsx";
import { Enemies } from "./enemies.tsx";
import { Field } from "./field.tsx";
import { MyStages, PackPage } from "./packs.tsx";
import { Campaign } from "./picker.tsx";
import { Preview } from "./preview.tsx";
import { Tiles } from "./thumbnail.tsx";
import "./bench.css";
import "./stages.css";

export function Screens({ screen }: { screen: Screen }): VNode {
  const { editor } = useApp();
  return (
    <>
      <Tiles />
      {editor && screen.name === "editor" && <Field editor={editor} />}
      {editor && sceneOf(screen) === "editor" && <Bench editor={editor} inert={screen.name !== "editor"} />}
      {editor && screen.name === "enemies" && <Enemies editor={editor} />}
      {screen.name === "stages" && <Campaign />}
      {screen.name === "myStages" && <MyStages />}
      {screen.name === "pack" && <PackPage id={screen.id} />}
      {screen.name === "stage" && <Details of={screen.stage} />}
      {screen.name === "import" && <Preview key={screen} delivery={screen.delivery} />}
    </>
  );
}
