// Relative addresses let the built files be served from any folder. The page's policy forbids inlined ones.
export default { base: "./", build: { assetsInlineLimit: 0 }, worker: { format: "es" } };
