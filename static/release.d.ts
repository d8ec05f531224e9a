/** One file of a built site, as the packager lists it for the service worker. */
interface ReleaseFile {
  url: string;
  integrity: string;
  /** Fetched on first use, not on the first visit. */
  lazy: boolean;
}

declare const RELEASE: { version: string; files: ReleaseFile[] };
