/** Evaluates a bot's neural network, as `Folded` in bots/_players/layers.py does with NumPy. */

export const ARRAYS = ["w1", "b1", "w2", "b2", "w3", "b3", "direct"] as const;
export type Weights = Record<(typeof ARRAYS)[number], Float32Array>;

const rowOf = (matrix: Float32Array, row: number, length: number) =>
  matrix.subarray(row * length, (row + 1) * length);

/** Adds `max(inputs, 0) @ matrix` to the sums. Most inputs are zero, and are skipped. */
function addLayer(sums: Float64Array, inputs: Uint8Array | Float64Array, matrix: Float32Array): void {
  const width = sums.length;
  for (let from = 0; from < inputs.length; from++) {
    const input = inputs[from];
    if (input <= 0) continue;
    const start = from * width;
    for (let to = 0; to < width; to++) sums[to] += input * matrix[start + to];
  }
}

export class Network {
  readonly #weights: Weights;
  readonly #inputs: number;
  readonly #first: Float64Array;
  readonly #second: Float64Array;
  readonly #output = new Float64Array(1);

  constructor(weights: Weights) {
    const heads = weights.b3.length;
    this.#weights = weights;
    this.#inputs = weights.direct.length / heads;
    this.#first = new Float64Array(weights.b1.length / heads);
    this.#second = new Float64Array(weights.b2.length);
  }

  /**
   * Fills `points` with the network's output for each row. A row may be longer than the network's inputs.
   * The network has one output for each stage of the game, and `head` is the number of the one to use.
   */
  points(rows: Uint8Array, head: number, points: Float32Array): void {
    const stride = rows.length / points.length;
    for (let row = 0; row < points.length; row++)
      points[row] = this.#forward(rows.subarray(row * stride, row * stride + this.#inputs), head);
  }

  #forward(inputs: Uint8Array, head: number): number {
    const { w1, b1, w2, b2, w3, b3, direct } = this.#weights;
    const [first, second, output] = [this.#first, this.#second, this.#output];
    first.set(rowOf(b1, head, first.length));
    addLayer(first, inputs, w1);
    second.set(b2);
    addLayer(second, first, w2);
    output[0] = b3[head];
    addLayer(output, second, rowOf(w3, head, second.length));
    addLayer(output, inputs, rowOf(direct, head, inputs.length));
    return output[0];
  }
}
