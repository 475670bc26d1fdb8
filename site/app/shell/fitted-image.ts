export const IMAGE_WIDTHS = [400, 800, 1400];

/** Attributes that let the browser pick an upload's size. Any other address is left as it is. */
export function fittedImage(url: string, sizes: string): { src: string; srcSet?: string; sizes?: string } {
  if (!/^\/uploads\/[\w.-]+$/.test(url)) return { src: url };
  return { src: `${url}?w=800`, srcSet: IMAGE_WIDTHS.map((width) => `${url}?w=${width} ${width}w`).join(", "), sizes };
}
