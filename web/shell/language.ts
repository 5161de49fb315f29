export const LANGUAGES = { en: "English", "zh-TW": "繁體中文", "zh-CN": "简体中文" } as const;
export type Language = keyof typeof LANGUAGES;

/** Our language for the first of the browser's tags that has one. */
export function closestLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const [language, ...details] = tag.toLowerCase().split("-");
    if (language === "en") return "en";
    if (language !== "zh") continue;
    const traditional = details.some((detail) => ["hant", "tw", "hk", "mo"].includes(detail));
    return traditional && !details.includes("hans") ? "zh-TW" : "zh-CN";
  }
  return "en";
}
