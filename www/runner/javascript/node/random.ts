// Every run draws the same random numbers, so that a finding can be had again.

export function installRandom(): void {
  // SplitMix32.
  let state = 0;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  };
  const digits = (count: number) =>
    Array.from({ length: count }, () => (next() % 16).toString(16)).join("");

  Math.random = () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
  crypto.randomUUID = () => `${digits(8)}-${digits(4)}-4${digits(3)}-8${digits(3)}-${digits(12)}`;
  crypto.getRandomValues = <View extends ArrayBufferView>(view: View) => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    bytes.set(bytes.map(next));
    return view;
  };
}
