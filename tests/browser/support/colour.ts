type Matrix = number[][];

/** How linear RGB is seen: the full-severity matrices of Machado, Oliveira and Fernandes (2009). */
export const VISIONS: Record<string, Matrix> = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
/** Linear RGB to XYZ, each row divided by the white point. */
const TO_XYZ: Matrix = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

const apply = (matrix: Matrix, vector: number[]) =>
  matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * vector[index], 0));

function linear(colour: string): number[] {
  const channels = (colour.match(/[\d.]+/g) ?? []).slice(0, 3).map((channel) => Number(channel) / 255);
  return channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

/** The WCAG contrast ratio of two `rgb()` colours. */
export function contrast(a: string, b: string): number {
  const lights = [a, b].map((colour) => apply(TO_XYZ, linear(colour))[1] + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

/** The distance in CIELAB, where about 2 is the least that can be seen. */
export function difference(a: string, b: string, vision: Matrix): number {
  const [first, second] = [a, b].map((colour) => {
    const seen = apply(vision, linear(colour)).map((value) => Math.min(1, Math.max(0, value)));
    const [x, y, z] = apply(TO_XYZ, seen).map((value) =>
      value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
    );
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.hypot(...first.map((value, index) => value - second[index]));
}
