// Preloaded into every server, so that none outlives a run that was itself killed.
process.on("disconnect", () => process.exit(1));
