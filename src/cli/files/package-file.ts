/** A file of the installed package. Once bundled, the command's code all lies in dist/cli/, two folders down. */
export function packageFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
