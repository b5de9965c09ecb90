// Each entry becomes one file, so that a page without a bundler makes one request for its code.
export default ["index", "node", "pictures", "node-pictures"].map((entry) => ({
  cwd: import.meta.dirname,
  input: `src/${entry}.ts`,
  platform: "neutral",
  external: /^node:/,
  experimental: { attachDebugInfo: "none" },
  output: { file: `dist/${entry}.js`, comments: false },
}));
