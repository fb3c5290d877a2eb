// What a file is taken for, by its name.

/** Where the program's files are, as the program sees them. */
export const ROOT = "/project";
/** The folder for the contents of wheels. */
export const LIBRARIES = "site-packages";

const isPython = (path: string) => /\.py$/i.test(path);
export const isScript = (path: string) => /\.[cm]?[jt]s$/i.test(path);
export const isCode = (path: string) => isPython(path) || isScript(path);
export const isLibrary = (path: string) => path.startsWith(`${LIBRARIES}/`);

export const isSettings = (path: string) => /\.(json|ini|cfg|conf|toml|ya?ml)$/i.test(path);

/** Such a file holds the login to the puzzles' site. It is never kept. */
export const isSecret = (path: string) =>
  !isCode(path) && /(session|cookie|token|secret|credential|\.env\b)[^/]*$/i.test(path);

/** By the file's name or its folder's. */
export function isExample(path: string): boolean {
  const name = path.split("/").slice(-2).join("/").toLowerCase();
  return /example|sample|demo|small|tiny|(?<!la|con)test|(^|[^a-z])(ex|eg)([^a-z]|$)/.test(name);
}

export const isBinary = (path: string) =>
  /\.(pyc|so|pkl|pickle|npy|npz|png|gif|jpe?g|mp4|ttf|otf|zip|gz|db|sqlite|wasm)$/i.test(path);
