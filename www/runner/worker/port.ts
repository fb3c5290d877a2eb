// A sandboxed worker's line to the page. The frame's first message hands it over.

import type { Reply } from "../protocol.ts";

export function serve<Message>(
  handle: (message: Message, reply: (reply: Reply) => void) => unknown,
) {
  const listen = ({ ports: [port] }: MessageEvent) => {
    if (!port) return;
    const reply: (reply: Reply) => void = port.postMessage.bind(port);
    port.onmessage = async ({ data }: MessageEvent<Message>) => {
      try {
        await handle(data, reply);
      } catch (thrown) {
        reply({ failure: String(thrown) });
      }
    };
  };
  addEventListener("message", listen, { once: true });
}
