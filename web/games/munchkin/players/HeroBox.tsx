import type { ComponentProps } from "preact";
import { Hero } from "./Hero";

/** The room that a hero has to stand in. The hero fills it. */
export function HeroBox(props: ComponentProps<typeof Hero>) {
  return (
    <div class="hero-box">
      <Hero {...props} />
    </div>
  );
}
