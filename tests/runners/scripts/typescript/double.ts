export = (value: number) => 2 * value;
