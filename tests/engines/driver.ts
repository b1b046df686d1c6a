/** The little that the main path asks of a browser, whichever protocol drives it. */
export interface Driver {
  version: string;
  go(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression, awaited. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** A real click in the middle of the first element that the selector finds. */
  click(selector: string): Promise<unknown>;
  /** Real key presses, named as `KeyboardEvent.code` names them. */
  press(codes: string[]): Promise<unknown>;
  close(): Promise<unknown>;
}
