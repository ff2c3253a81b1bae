export function meanOf(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString('en-US', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** The standard error of the mean. */
export function errorOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

export function meanWithError(values: readonly number[], digits = 0): string {
  return `${formatNumber(meanOf(values), digits)} ± ${formatNumber(errorOf(values), digits)}`;
}

/** Prints a row of a Markdown table. */
export function printRow(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(...columns: readonly string[]): void {
  console.log();
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}
