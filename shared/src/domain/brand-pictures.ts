export const PICTURE_KINDS = ["logo", "icon", "share"] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

/** A logo or an icon is made into all of these, so that either can stand in for what the firm has not chosen. */
export type Rendition = "logo" | "96" | "192" | "512" | "share";

export function fileNameOf(pictureId: string, rendition: Rendition): string {
  return `${pictureId}-${rendition}`;
}

export function formatOf(fileName: string): "jpeg" | "png" {
  return fileName.endsWith("-share") ? "jpeg" : "png";
}

/** A picture's id is a digest of it, so what is at this address never changes. */
export function pictureUrl(pictureId: string, rendition: Rendition): string {
  const name = fileNameOf(pictureId, rendition);
  return `/brand/${name}.${formatOf(name)}`;
}
