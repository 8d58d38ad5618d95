/** What `cargo xtask assemble` writes at the top of sw.js. */
declare const BUILD: {
  id: string;
  /** Whether `trunk serve` made this build. */
  live: boolean;
  /** Each file to keep offline, with its integrity hash. */
  files: Record<string, string>;
  /** The same for the bundles: `es` has all of Spanish, and `es-words` only its words. */
  bundles: Record<string, string>;
  /** The same for those that are kept only once they have been used. */
  rare: Record<string, string>;
};
