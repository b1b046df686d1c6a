const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex="0"]';
const DIALOGS = '[role="dialog"], [role="alertdialog"]';

function visibleIn(scope: ParentNode, selector: string): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(selector)].filter(
    (element) =>
      !element.closest('[inert], :disabled') &&
      element.getClientRects().length > 0 &&
      getComputedStyle(element).visibility === 'visible',
  );
}

/** What can be reached, in reading order, and the one of them that has the focus. */
function survey(): { stops: HTMLElement[]; focused: HTMLElement | undefined } {
  const stops = visibleIn(visibleIn(document, DIALOGS).at(-1) ?? document, FOCUSABLE);
  return { stops, focused: stops.find((stop) => stop === document.activeElement) };
}

/** Focuses the next or the previous control, going round at the ends. */
export function moveFocus(step: -1 | 1): void {
  const { stops, focused } = survey();
  const index = focused ? stops.indexOf(focused) + step : Math.min(step, 0);
  // A browser does not count a pad as a keyboard, and would draw no ring unasked.
  stops.at(index % stops.length)?.focus({ focusVisible: true } as FocusOptions);
}

/** Clicks the focused control, or focuses the first if there is none. */
export function clickFocused(): void {
  const { focused } = survey();
  if (focused) focused.click();
  else moveFocus(1);
}

/** Steps the focused slider or list. On anything else it moves the focus. */
export function stepFocused(step: -1 | 1): void {
  const { focused } = survey();
  const isSlider = focused instanceof HTMLInputElement && focused.type === 'range';
  if (!isSlider && !(focused instanceof HTMLSelectElement)) return moveFocus(step);
  const before = focused.value;
  if (focused instanceof HTMLInputElement) focused.stepUp(step);
  else if (focused.options[focused.selectedIndex + step]) focused.selectedIndex += step;
  if (focused.value === before) return;
  for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
}
