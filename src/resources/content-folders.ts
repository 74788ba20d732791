import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { CareloopError } from "../common/errors.js";

/** Editors and archivers leave hidden files and lock files beside the real ones. */
const YAML_FILE = /^(?![.~]).*\.ya?ml$/i;

/** The YAML of one part of the content, in order: `PART.yaml`, then the files in `PART/`, folder by folder. */
export function yamlFilesIn(folders: string[], part: string): string[] {
  return folders.flatMap((folder) => {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CareloopError("no_content_folder", `The content folder ${folder} does not exist.`);
    }

    const within = join(folder, part);
    const names = existsSync(within)
      ? readdirSync(within)
          .filter((name) => YAML_FILE.test(name))
          .sort()
      : [];
    return [
      ...[`${within}.yaml`, `${within}.yml`].filter(existsSync),
      ...names.map((name) => join(within, name)),
    ];
  });
}
