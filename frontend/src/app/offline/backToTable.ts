/** Where the service worker sends a page of the first release, to be led back to its table. */
export const BACK_TO_TABLE = "#/suite";
