import { useDevice } from "../local-storage";
import { IconButton } from "../ui/Icon";
import { useWords } from "../words";

export function MusicButton() {
  const words = useWords();
  const device = useDevice();
  const isOn = device.get("music");
  return (
    <IconButton
      icon={isOn ? "gi:speaker-off" : "gi:musical-notes"}
      label={words.say(isOn ? "music-off" : "music-on")}
      onClick={() => device.set("music", !isOn)}
    />
  );
}
