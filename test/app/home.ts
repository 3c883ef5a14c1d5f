/** The environment that makes `folder` the user's home on every system, so that no test meets real matches. */
export const homeIn = (folder: string) => ({
  HOME: folder,
  USERPROFILE: folder,
  LOCALAPPDATA: folder,
  XDG_DATA_HOME: folder,
})
