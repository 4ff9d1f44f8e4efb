import { afterEach, expect, test, vi } from "vitest";
import { openSettings } from "../../src/app/settings.ts";

const DEFAULTS = { camera: "classic", difficulty: "normal", volume: 0.7, muted: false };

function storageWith(text) {
  const storage = { text, getItem: () => storage.text, setItem: (_, value) => (storage.text = value) };
  vi.stubGlobal("localStorage", storage);
  return storage;
}

afterEach(() => vi.unstubAllGlobals());

test("settings of version 1 open whole", () => {
  storageWith('{"version":1,"camera":"tilted","difficulty":"easy","volume":0.2,"muted":true}');
  expect(openSettings({}, vi.fn()).values).toEqual({
    camera: "tilted",
    difficulty: "easy",
    volume: 0.2,
    muted: true,
  });
});

test.each([null, "", "{", "7", "null"])("stored text %j gives the defaults", (text) => {
  storageWith(text);
  expect(openSettings({}, vi.fn()).values).toEqual(DEFAULTS);
});

test("one damaged value leaves the others", () => {
  storageWith('{"version":1,"camera":"tilted","volume":9}');
  expect(openSettings({}, vi.fn()).values).toEqual({ ...DEFAULTS, camera: "tilted" });
});

test("a change stores itself alone, and keeps what another tab or version wrote", () => {
  const storage = storageWith(null);
  const settings = openSettings({ camera: "tilted" }, vi.fn());
  storage.text = '{"version":2,"language":"zh"}';
  settings.change({ muted: true });
  expect(JSON.parse(storage.text)).toEqual({ version: 2, language: "zh", muted: true });
});

test("with storage denied, a change still holds and is reported", () => {
  vi.stubGlobal("localStorage", undefined);
  const onUnsaved = vi.fn();
  const settings = openSettings({}, onUnsaved);
  settings.change({ muted: true });
  expect(settings.values.muted).toBe(true);
  expect(onUnsaved).toHaveBeenCalledOnce();
});
