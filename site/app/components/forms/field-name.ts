import type { InputOf, Operation } from "@drivesaathi/shared/api/contract";
import type { PictureKind } from "@drivesaathi/shared/domain/brand-pictures";

type KeysOf<Input> = Input extends object ? keyof Input : never;
type ServiceField = { [Name in Operation]: KeysOf<InputOf<Name>> }[Operation];

/** `sendInPaise` adds the ending. */
type InRupees<Field> = Field extends `${infer Name}Paise` ? Name : never;

type PostField = "title" | "slug" | "content" | "excerpt" | "image" | "imageUrl" | "author" | "category" | "tags";
type MetaTagField = "pagePath" | "searchTitle" | "keywords" | "ogTitle" | "ogDescription" | "ogImageUrl";
/** Those that an action reads itself. */
type SiteField = "confirmPassword" | "days" | "maxRate" | "message" | "publishedAt" | "removePhoto" | "when";
/** The brand's files, which its action uploads one by one. */
type PictureField = `${PictureKind}File`;
/** A tariff's night bands, which its action gathers into a list. */
type BandField = `band${number}${"From" | "To" | ""}`;

/** An action passes its form on as it was typed, so this is what fails to compile when the contract renames a field. */
export type FieldName =
  ServiceField | InRupees<ServiceField> | PostField | MetaTagField | SiteField | PictureField | BandField;
