/** A second tap within this is the same tap twice. */
const DOUBLE_TAP_MS = 280;
const SHIELD_PX = 72;

/** These are meant to be tapped again and again, or answer every touch themselves. */
const REPEATING = '[data-control], [data-repeats], [role="tab"]';

/**
 * After a tap on a button, covers that spot for a moment. So a double tap does its thing once, and
 * cannot go through to whatever the next screen has there. Taps elsewhere are not held up.
 */
export function shieldDoubleTaps(): void {
  function shield({ target, detail, clientX, clientY }: MouseEvent): void {
    const tapped = (target as Element).closest('button, [data-tappable]');
    const isByKey = detail === 0;
    if (isByKey || !tapped || tapped.matches(REPEATING)) return;
    const cover = document.body.appendChild(document.createElement('div'));
    // A browser moves a touch to a button nearby, unless what is under it answers clicks too.
    cover.onclick = cover.onmousedown = (event) => event.preventDefault();
    Object.assign(cover.style, {
      position: 'fixed',
      left: `${clientX - SHIELD_PX / 2}px`,
      top: `${clientY - SHIELD_PX / 2}px`,
      width: `${SHIELD_PX}px`,
      height: `${SHIELD_PX}px`,
      touchAction: 'none',
    });
    // Counted from the next frame, since a slow phone may take that long to show the new screen.
    requestAnimationFrame(() => setTimeout(() => cover.remove(), DOUBLE_TAP_MS));
  }
  addEventListener('click', shield, true);
}
