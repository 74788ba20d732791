const PURE = "^src/(perception|understanding|flows|memory|common)/";
const PURE_PACKAGES = "node_modules/(zod|opencc-js|pitchy|luxon|papaparse|@marcbachmann/cel-js)/";

// Each layer may import only those after it.
const LAYERS = ["cli", "application", "server", "conversation", "followups|duty|llm", "privacy", "store"];

const oneWayRules = LAYERS.slice(1).map((layer, index) => ({
  name: `one-way-${layer.replaceAll("|", "-")}`,
  severity: "error",
  from: { path: `^src/(${layer})/` },
  to: { path: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "pure-parts-stay-pure",
      comment: "The page and the plugin reuse these as they are: no database, network, files or clock.",
      severity: "error",
      from: { path: PURE },
      to: { pathNot: [PURE, PURE_PACKAGES] },
    },
    {
      name: "executors-stand-alone",
      severity: "error",
      from: { path: "^src/flows/executors/", pathNot: "/index\\.ts$" },
      to: { path: "^src/flows/executors/" },
    },
    {
      name: "pages-and-plugin-use-pure-parts",
      severity: "error",
      from: { path: "^(web|plugins)/" },
      to: { path: "^src/", pathNot: [PURE, "^src/(client|resources)/"], dependencyTypesNot: ["type-only"] },
    },
    ...oneWayRules,
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
