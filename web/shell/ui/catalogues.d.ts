/** The build gives a catalogue as its text. */
declare module "*.ftl" {
  const source: string;
  export default source;
}
