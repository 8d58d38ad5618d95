/** What `cargo xtask assemble` writes at the top of sw.js. */
declare const BUILD: {
  id: string;
  /** Whether `trunk serve` made this build. */
  live: boolean;
  /** The files to keep, with their integrity hashes. */
  files: Record<string, string>;
  /** The same for those that are kept only once they have been used. */
  onceUsed: Record<string, string>;
};
