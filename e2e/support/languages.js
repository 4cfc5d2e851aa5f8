import { readdirSync } from "node:fs";

export const LANGUAGES = readdirSync("web/locales").flatMap((file) => file.match(/.*(?=\.ftl$)/) ?? []);
