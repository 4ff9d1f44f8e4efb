import type { ClientMessage, JoinRequest } from "./client-messages.ts";
import type { ServerMessage } from "./server-messages.ts";

/** One open socket to a room. */
export interface Connection {
  send(message: ClientMessage): void;
  close(): void;
}

export interface ConnectionListener {
  onMessage(message: ServerMessage): void;
  onClose(): void;
}

/**
 * Enters the room of this code, or with none makes a room. It rejects with a `Refusal` if the server says no, and
 * with any other error if the server cannot be reached. The listener may be called before it resolves.
 */
export type Connect = (
  code: string | undefined,
  request: JoinRequest,
  listener: ConnectionListener,
) => Promise<Connection>;
