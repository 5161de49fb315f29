import { Picture } from "../../../shell/ui/Picture";
import { woodcut } from "../cards/pictures";

/** The picture on the box. */
export function Cover() {
  return <Picture class="box-top" name={woodcut("outbreak")} />;
}
