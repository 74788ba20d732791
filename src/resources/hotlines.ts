import { CareloopError } from "../common/errors.js";
import { hotlinesFileSchema, type Region } from "../flows/hotlines.js";
import { packagePath } from "./package-path.js";
import { readYamlFile, validateYaml } from "./yaml-file.js";

/** A region in an operator's file replaces the built-in one of the same name. */
export function loadRegion(name: string, operatorFiles: string[] = []): Region {
  const files = [packagePath("content", "hotlines.yaml"), ...operatorFiles];
  const entries = files.flatMap((file) =>
    Object.entries(validateYaml(readYamlFile(file), hotlinesFileSchema)),
  );
  const regions = new Map(entries.map(([key, region]) => [key.toUpperCase(), region]));

  const region = regions.get(name.toUpperCase());
  if (region) return region;
  throw new CareloopError(
    "unknown_region",
    `There are no hotlines for the region "${name}". Known regions: ${[...regions.keys()].join(", ")}.`,
  );
}
