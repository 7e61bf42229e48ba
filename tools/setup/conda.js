import { say, succeeds, which } from "../shell.js";

/** Installs packages from conda-forge into a folder of their own, if there is a conda to do it.
 * @param {string} prefix
 * @param {string[]} packages */
export function installWithConda(prefix, packages) {
  const conda = which("micromamba", "mamba", "conda");
  if (!conda) return false;
  say(`Installing ${packages.join(" and ")} from conda-forge into ${prefix}`);
  return succeeds(conda, [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
}
