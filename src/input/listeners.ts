type Handlers = {
  [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void;
} & { visibilitychange?: () => void };

/** Adds listeners that may prevent defaults, and returns a function that removes them all. */
export function listen(target: EventTarget, handlers: Handlers): () => void {
  const controller = new AbortController();
  for (const [type, handler] of Object.entries(handlers)) {
    const options = { signal: controller.signal, passive: false };
    target.addEventListener(type, handler as EventListener, options);
  }
  return () => controller.abort();
}

/** The nearest element that matches, from the event's target upwards. */
export function closestTo(event: Event, selector: string): Element | null {
  return (event.target as Partial<Element> | null)?.closest?.(selector) ?? null;
}
