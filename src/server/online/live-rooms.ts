import { randomInt } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { Refusal } from "../../engine/net/refusal.ts";
import { CODE_LENGTH, CODE_LETTERS } from "../../engine/net/room-code.ts";
import type { Cluster } from "../cluster/cluster.ts";
import {
  ColyseusRoom,
  type ColyseusRoomNeeds,
  type RoomListing,
  type SharedRoomNeeds,
} from "./colyseus-room.ts";
import { CountByAddress } from "./count-by-address.ts";
import { EndedRooms } from "./ended-rooms.ts";
import type { Capacity } from "./server-limits.ts";
import { Turns } from "./turns.ts";

const ROOM_TYPE = "room";
/** A quarter of a tick, since each room's ticks fall due at times of their own. */
const UPDATE_MS = 4;
const EXPIRE_MS = 1000;

/** The rooms of this process, and the one timer that drives them. */
export class LiveRooms {
  readonly ended = new EndedRooms();
  private readonly needs: SharedRoomNeeds;
  private readonly capacity: Capacity;
  private readonly cluster: Cluster | undefined;
  private readonly rooms = new Map<string, ColyseusRoom>();
  private readonly turns = new Turns();
  /** These two count a room from the moment it is asked for, so that requests at once cannot pass a limit. */
  private readonly madeBy = new CountByAddress();
  private madeCount = 0;
  private timer: NodeJS.Timeout | undefined;
  private expiredMs = -Infinity;

  constructor(needs: SharedRoomNeeds, capacity: Capacity, cluster?: Cluster) {
    this.cluster = cluster;
    this.needs = needs;
    this.capacity = capacity;
    matchMaker.defineRoomType(ROOM_TYPE, ColyseusRoom);
  }

  get health(): { readonly rooms: number; readonly players: number } {
    const rooms = [...this.rooms.values()];
    return { rooms: rooms.length, players: rooms.reduce((sum, room) => sum + room.peopleCount, 0) };
  }

  get listings(): RoomListing[] {
    return [...this.rooms.values()].map(({ listing }) => listing);
  }

  /** In this process or in a joined one. It rejects if it needs Redis and that is away. */
  async listingOf(code: string): Promise<RoomListing | undefined> {
    return this.rooms.get(code)?.listing ?? this.cluster?.findRoom(code);
  }

  find(code: string): ColyseusRoom | undefined {
    return this.rooms.get(code);
  }

  /** Always in this process, whose limits it counts against. Throws a `Refusal`. */
  async create(address: string): Promise<RoomListing> {
    if (this.madeBy.of(address) >= this.capacity.roomsPerAddress) throw new Refusal("tooManyRooms");
    if (this.madeCount >= this.capacity.rooms) throw new Refusal("serverFull");
    this.madeBy.add(address);
    this.madeCount++;
    let room: ColyseusRoom | undefined;
    const uncount = (): void => {
      this.madeBy.remove(address);
      this.madeCount--;
    };
    try {
      const code = await this.unusedCode();
      const needs: ColyseusRoomNeeds = {
        ...this.needs,
        code,
        turns: this.turns,
        onCreated: (created) => this.add(code, (room = created)),
        onEnded: () => {
          uncount();
          this.remove(code);
        },
      };
      return (await matchMaker.handleCreateRoom(ROOM_TYPE, { needs })) as RoomListing;
    } catch (error) {
      if (room) room.end("ended");
      else uncount();
      throw error;
    }
  }

  stop(): void {
    for (const room of this.rooms.values()) room.end("serverStopping");
  }

  private async unusedCode(): Promise<string> {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join(
      "",
    );
    // A clash is too unlikely to refuse rooms for while Redis is away.
    const taken = await this.listingOf(code).catch(() => undefined);
    return taken ? this.unusedCode() : code;
  }

  private add(code: string, room: ColyseusRoom): void {
    this.rooms.set(code, room);
    this.timer ??= setInterval(() => this.update(), UPDATE_MS);
  }

  private remove(code: string): void {
    if (this.rooms.get(code)?.wasEntered) this.ended.add(code);
    this.rooms.delete(code);
    if (this.rooms.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private update(): void {
    for (const room of this.rooms.values()) room.update();
    if (this.needs.now() - this.expiredMs < EXPIRE_MS) return;
    this.expiredMs = this.needs.now();
    for (const room of this.rooms.values()) room.expire();
  }
}
