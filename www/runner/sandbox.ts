// The page's side of the sandbox: it starts workers in there, and outlives a crash of it.

import frameUrl from "virtual:runner-frame";
import * as v from "valibot";
import type { FrameCommand } from "./frame.ts";
import { Reply } from "./protocol.ts";

/** Milliseconds. A frame that has just been added must load first. */
const PATIENCE = { first: 30_000, later: 8_000 };

export interface SandboxedWorker {
  post(message: unknown): void;
  onReply: (reply: Reply) => void;
  /** False once its process has crashed. */
  isAlive(): Promise<boolean>;
  stop(): void;
}

export type Spawn = (code: string) => Promise<SandboxedWorker>;

class Frame {
  readonly started: Promise<boolean>;
  isDead = false;
  private element = document.createElement("iframe");
  private port: MessagePort;
  private workers = 0;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.start();
    Object.assign(this.element, { src: frameUrl, hidden: true, title: "Sandbox" });
    this.element.onload = () => this.element.contentWindow?.postMessage(null, "/", [port2]);
    document.body.append(this.element);
    this.started = this.answers(PATIENCE.first);
  }

  spawn(code: string): SandboxedWorker {
    const [{ port1, port2 }, id] = [new MessageChannel(), ++this.workers];
    this.send({ spawn: id, code }, [port2]);
    const worker: SandboxedWorker = {
      post: (message) => port1.postMessage(message),
      onReply() {},
      isAlive: async () => !this.isDead && this.answers(PATIENCE.later),
      stop: () => {
        port1.close();
        this.send({ stop: id });
      },
    };
    port1.onmessage = ({ data }) => {
      const reply = v.safeParse(Reply, data);
      worker.onReply(reply.success ? reply.output : { failure: "it sent a garbled reply" });
    };
    return worker;
  }

  private send(command: FrameCommand, ports: MessagePort[] = []): void {
    this.port.postMessage(command, ports);
  }

  /** A frame that does not answer is taken down. */
  private answers(patience: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.isDead = true;
        this.element.remove();
        resolve(false);
      }, patience);
      const hear = () => {
        clearTimeout(timer);
        resolve(true);
      };
      this.port.addEventListener("message", hear, { once: true });
      this.send({ ping: true });
    });
  }
}

let frame: Frame | undefined;

export const spawnSandboxed: Spawn = async (code) => {
  if (!frame || frame.isDead) frame = new Frame();
  const chosen = frame;
  if (!(await chosen.started)) throw new Error("the sandbox did not load");
  return chosen.spawn(code);
};
