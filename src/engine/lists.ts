/** The whole numbers from 0 to `length - 1`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const count = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number =>
  items.filter(test).length;
