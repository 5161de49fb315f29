import { linkTo } from "../route";
import { useWords } from "../words";
import { Icon } from "./Icon";

export function ErrorPage({ text }: { text: string }) {
  return (
    <main class="page narrow dead-end">
      <Icon name="gi:wooden-door" />
      <h1>{text}</h1>
      <a class="button primary" href={linkTo()}>
        {useWords().say("go-home")}
      </a>
    </main>
  );
}
