interface Window {
  /**
   * From upgrade.js. If the server has another build, this reloads the page and never resolves.
   * It asks the server unless it is given the build.
   */
  followUpgrade(build?: string): Promise<void>;
}
