import { expect, onTestFinished, test } from "vitest";
import { healthAt, joinRealRoom, startRealServer, until } from "../../support/real-room.ts";

test("two players meet by a code, and play to the same hashes", async () => {
  const { url, stop } = await startRealServer();
  onTestFinished(stop);
  const host = await joinRealRoom(url, undefined, { name: "Ann" });
  const guest = await joinRealRoom(url, host.connection.code, { name: "Bo" });
  expect(guest.view.value.members.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
  expect(await healthAt(url)).toEqual({ rooms: 1, players: 2 });
  host.send(["start", null]);
  await until(() => guest.match.value?.hashes.length > 0);
  expect(guest.differences).toBe(0);
  await stop();
  await until(() => guest.connection.ending.value);
  expect(guest.connection.ending.value).toBe("serverStopping");
});
