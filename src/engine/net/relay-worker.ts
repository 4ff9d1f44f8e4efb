// The page's policy allows only its own origin, and may have been stored long before another process joined. A worker
// has the policy that came with its script. So the server sends this one afresh, with a policy for one joined process.

/** Each comes with a port for what follows. With a body it is a POST, and without one a socket. */
export interface RelayTask {
  readonly url: string;
  readonly body?: string;
}

/** A socket's frame, a POST's answer, or the close code that ends either. The page closes a socket with null. */
export type RelayReply = ArrayBuffer | string | number;

/** The server sends this function's own text, so it may use nothing from outside itself. */
export function runRelay(scope: { onmessage: (event: MessageEvent<RelayTask>) => void }): void {
  scope.onmessage = ({ data: { url, body }, ports: [port] }) => {
    if (!port) return;
    const reply = (data: RelayReply): void => port.postMessage(data);
    const fail = (): void => reply(1006);
    if (body !== undefined) {
      fetch(url, { method: "POST", body })
        .then((response) => response.text())
        .then(reply, fail);
      return;
    }
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => reply(data);
    socket.onclose = ({ code }) => reply(code);
    socket.onerror = fail;
    port.onmessage = ({ data }: MessageEvent<Uint8Array<ArrayBuffer> | null>) => {
      if (!data) socket.close();
      else if (socket.readyState === socket.OPEN) socket.send(data);
    };
  };
}
