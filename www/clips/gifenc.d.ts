// The part of gifenc that is used. It ships no types.

declare module "gifenc" {
  export type Colour = number[];

  interface FrameOptions {
    palette?: Colour[] | undefined;
    /** Milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Colour[];
  export function nearestColorIndex(palette: Colour[], colour: Colour): number;
}
