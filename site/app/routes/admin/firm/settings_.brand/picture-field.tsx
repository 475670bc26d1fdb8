import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { type PictureKind, pictureUrl } from "@drivesaathi/shared/domain/brand-pictures";
import { type ReactNode, useContext } from "react";
import { FormStateContext, InputField, TheirChange } from "~/components/forms/field.tsx";

const THUMBNAILS = { logo: "logo", icon: "96", share: "share" } as const;

const styles: SystemStyleObject = {
  "& .tick": { mt: "2" },
  // Grey, so that a white logo shows as well as a black one.
  "& img": { ml: "auto", h: "2.75rem", maxW: "40%", p: "1", objectFit: "contain", bg: "edge", borderRadius: "md" },
};

/** The tick box holds the id of the present picture, so clearing it takes the picture away. */
export function PictureField({ kind, label, hint }: { kind: PictureKind; label: string; hint: string }): ReactNode {
  const { values, fieldErrors } = useContext(FormStateContext);
  const name = `${kind}Id`;
  const id = values?.[name];
  const error = fieldErrors?.[name];
  return (
    <Box css={styles}>
      <InputField
        name={`${kind}File`}
        label={label}
        hint={error ? <span className="error">{error}</span> : hint}
        type="file"
        accept="image/*"
      />
      {id && !error && (
        <label className="tick">
          <input type="checkbox" name={name} value={id} defaultChecked />
          Use this {label.toLowerCase()}
          <img src={pictureUrl(id, THUMBNAILS[kind])} alt="" />
        </label>
      )}
      <TheirChange name={name} describe={(theirs) => theirs && "another picture"} />
    </Box>
  );
}
