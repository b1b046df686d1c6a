import type { VNode } from 'preact';

const DOTS = [41, 48, 55];

/** Two phones that are looking for each other, or have given up. */
export function PhonesPicture({ isApart = false }: { isApart?: boolean }): VNode {
  return (
    <svg class="phones" viewBox="0 0 100 52" aria-hidden="true">
      <path class="outline" d="M7 2h26v48H7zM67 2h26v48H67zM16 6h8M76 6h8" />
      <path fill="#3db4f2" d="M10 35h6v6h12v6H10z" />
      <path fill="#ff7dbd" d="M78 35h6v6h6v6H72v-6h6z" />
      {isApart ? (
        <path class="cross" d="m44 20 12 12m0-12L44 32" />
      ) : (
        DOTS.map((x, index) => (
          <rect key={x} x={x} y="24" width="4" height="4" style={{ '--turn': index }} />
        ))
      )}
    </svg>
  );
}
