import { expect, test, vi } from "vitest";
import { LOOSE } from "../../../../src/engine/editing/level-library.ts";
import { Editor } from "../../../../src/games/tanks/editor/editor.ts";
import { parseStage } from "../../../../src/games/tanks/stages/stage-text.ts";
import { openLevels, stageText } from "../../../engine/editing/levels.ts";
import { storeIn } from "../../../engine/storage/local-storage.ts";

function openEditor() {
  const items = storeIn({});
  const { library, drafts } = openLevels();
  library.put({ id: "a", text: stageText("Saved") });
  const editor = new Editor({ library, drafts, notices: { add: vi.fn() }, speaker: { play: vi.fn() } });
  return {
    editor,
    library,
    drafts,
    items,
    edit(index) {
      const { id, text } = library.pack(LOOSE).stages[index];
      editor.open({ id, stage: parseStage(text) });
    },
    kept: () => library.pack(LOOSE).stages.map(({ text }) => parseStage(text).name),
  };
}

test("a second rescue from one stage leaves the first, and what was made of it", () => {
  const { editor, edit, kept } = openEditor();
  edit(0);
  editor.rename("First idea", false);
  editor.open({});
  edit(1);
  editor.rename("Finished", false);
  editor.save();
  edit(0);
  editor.rename("Second idea", false);
  editor.open({});
  expect(kept()).toEqual(["Saved", "Finished", "Second idea"]);
});

test("opening the stage that has unsaved work goes on with that work", () => {
  const { editor, edit, kept } = openEditor();
  edit(0);
  editor.rename("Changed", false);
  edit(0);
  expect([editor.stage.value.name, kept()]).toEqual(["Changed", ["Saved"]]);
});

test("a stage with terrain on an entry, which the editor clears, is replaced by Save like any other", () => {
  const { editor, edit, kept, library } = openEditor();
  library.put({ id: "a", text: stageText("Saved").replace(".", "@") });
  edit(0);
  editor.rename("Changed", false);
  editor.save();
  expect(kept()).toEqual(["Changed"]);
});

test("a Save that is stored late does not replace what another tab saved meanwhile", () => {
  const { editor, edit, kept, library, items } = openEditor();
  edit(0);
  editor.rename("Late", false);
  storeIn(Object.freeze({ ...items }));
  editor.save();
  storeIn(items);
  openLevels().library.put({ id: "a", text: stageText("Other") });
  library.rename(LOOSE, "");
  expect(kept()).toEqual(["Other", "Late"]);
  editor.save();
  expect(kept()).toEqual(["Other", "Late"]);
});

test.each([
  ["left where it was put goes", LOOSE, []],
  ["moved to a pack stays", "pack", ["Changed"]],
])("on Save, a rescued copy that was %s", (_, packId, inPack) => {
  const { editor, library, drafts, edit, kept } = openEditor();
  library.add([{ id: "pack", name: "Pack", stages: [] }]);
  edit(0);
  editor.rename("Changed", false);
  drafts.rescue(drafts.read());
  library.move(library.pack(LOOSE).stages[1].id, packId);
  editor.save();
  expect(kept()).toEqual(["Changed"]);
  expect(library.pack("pack").stages.map(({ text }) => parseStage(text).name)).toEqual(inPack);
});

test("each generated stage is another, has no flaw, and is one step to undo", () => {
  const { editor, edit } = openEditor();
  edit(0);
  const drawn = editor.stage.value;
  editor.generate();
  const first = editor.stage.value;
  editor.generate();
  expect(editor.stage.value.cells).not.toEqual(first.cells);
  expect(editor.stage.value).toMatchObject({
    name: expect.stringMatching(/^\w+ \w+$/),
    world: expect.any(String),
  });
  expect(editor.flaws.value).toEqual([]);
  editor.stepHistory(-1);
  expect(editor.stage.value).toEqual(first);
  editor.stepHistory(-1);
  expect(editor.stage.value).toEqual(drawn);
});
