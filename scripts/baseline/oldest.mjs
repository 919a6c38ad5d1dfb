// The oldest browsers that the site supports.

export const OLDEST = { safari_ios: 15, chrome_android: 93 };
export const ESBUILD_TARGETS = [`ios${OLDEST.safari_ios}`, `chrome${OLDEST.chrome_android}`];
