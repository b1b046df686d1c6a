export const nearby = {
  title: 'Two phones',
  note: 'On one Wi-Fi, with no server. Experimental.',
};
