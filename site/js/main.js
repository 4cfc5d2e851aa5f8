import start from "../pkg/page.js";

// `boot.js` notices a failure, and says so.
if (!document.documentElement.hasAttribute("data-stopped")) start().catch(reportError);
