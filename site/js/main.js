import start from "../pkg/page.js";

start().catch((/** @type {unknown} */ error) => {
  document.querySelector(".splash")?.append("Lianlian could not load. Please reload. 连连加载失败，请刷新。");
  throw error;
});
