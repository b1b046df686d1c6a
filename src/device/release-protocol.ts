// What pages and service workers agree on. They may be of different releases, so neither may change.

/** Sent to the waiting worker. It answers once a reload will bring its release. */
export const ACCEPT_MESSAGE = { type: 'SKIP_WAITING' };

/** Where in the cache an accepted release's page lies, until its worker has taken over. */
export const ACCEPTED_PAGE = 'index.html?accepted';
