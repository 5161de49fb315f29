import { createContext } from "preact";

/**
 * For how many milliseconds the event is shown. As a CSS variable above the table, it would make
 * the browser work out every element's style again at each event.
 */
export const ShownFor = createContext(0);
