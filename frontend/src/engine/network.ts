// The expert's networks on typed arrays. functions/coinche_api/bots/network.py describes the weights
// file, and gives the same integers.

const MAGIC = "CNW1";
const SCALE_UNIT = 2 ** 24;
const HIGHEST_SIGNAL = 32767;

interface Layer {
  inputs: number;
  bias: Int32Array;
  scale: Int32Array;
  weights: Int8Array;
}

/** Takes a network's number and the bytes of its input bits, and gives its outputs. */
export type Kernel = (network: number, inputs: number[]) => Int32Array;

/** Throws if the bytes are not a whole weights file. */
export function loadNetworks(bytes: Uint8Array): Kernel {
  const networks = parse(bytes);
  return (network, inputs) => {
    const layers = networks[network] ?? [];
    if (inputs.length * 8 !== layers[0]?.inputs) throw new Error("the weights do not fit this bot");
    let signal: Int32Array = new Int32Array(inputs.length * 8);
    for (let bit = 0; bit < signal.length; bit++) {
      signal[bit] = ((inputs[bit >> 3] as number) >> (bit & 7)) & 1;
    }
    for (const [depth, layer] of layers.entries()) {
      signal = apply(layer, signal, depth < layers.length - 1);
    }
    return signal;
  };
}

function apply(layer: Layer, inputs: Int32Array, isHidden: boolean): Int32Array {
  const { weights, scale } = layer;
  const sums = layer.bias.slice();
  const width = sums.length;
  for (let input = 0; input < inputs.length; input++) {
    const signal = inputs[input] as number;
    if (signal === 0) continue;
    const row = input * width;
    for (let output = 0; output < width; output++) {
      sums[output] = (sums[output] as number) + signal * (weights[row + output] as number);
    }
  }
  return sums.map((sum, output) => {
    const scaled = Math.floor((sum * (scale[output] as number)) / SCALE_UNIT);
    return isHidden ? Math.min(HIGHEST_SIGNAL, Math.max(0, scaled)) : scaled;
  });
}

function parse(bytes: Uint8Array): Layer[][] {
  let offset = 0;
  const take = (length: number): DataView => {
    if (offset + length > bytes.length) throw new Error("the weights file is damaged");
    offset += length;
    return new DataView(bytes.buffer, bytes.byteOffset + offset - length, length);
  };
  const repeat = <Item>(length: number, read: () => Item): Item[] => Array.from({ length }, read);
  const integers = (length: number) =>
    Int32Array.from(repeat(length, () => take(4).getInt32(0, true)));
  const layer = (): Layer => {
    const inputs = take(2).getUint16(0, true);
    const outputs = take(2).getUint16(0, true);
    const bias = integers(outputs);
    const scale = integers(outputs);
    const { buffer, byteOffset, byteLength } = take(inputs * outputs);
    return { inputs, bias, scale, weights: new Int8Array(buffer, byteOffset, byteLength) };
  };

  if (String.fromCharCode(...bytes.subarray(0, MAGIC.length)) !== MAGIC) {
    throw new Error("not a weights file");
  }
  take(MAGIC.length);
  const networks = repeat(take(1).getUint8(0), () => repeat(take(1).getUint8(0), layer));
  if (offset !== bytes.length) throw new Error("the weights file is damaged");
  return networks;
}
