import { Box, Button, type SystemStyleObject } from "@chakra-ui/react";
import { type ReactNode, useState } from "react";
import { formStyles, InputField } from "~/components/forms/field.tsx";
import { useHydrated } from "~/shell/hydration.tsx";

const styles: SystemStyleObject = {
  ...formStyles,
  gridTemplateColumns: "minmax(0, 1fr) auto",
  alignItems: "end",
  columnGap: "2",
  rowGap: "1",
  mt: "4",
  mb: "2",
};

export function CopyLink({ url }: { url: string }): ReactNode {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("Copied.");
    } catch {
      // A browser offers its clipboard only over HTTPS, and may refuse even then.
      setOutcome("Not copied. Select the link, and copy it yourself.");
    }
  };
  return (
    <Box css={styles}>
      <InputField name="token" label="Private Link" value={url} readOnly onFocus={({ target }) => target.select()} />
      <Button variant="outline" disabled={!useHydrated()} onClick={copy}>
        Copy
      </Button>
      <p role="status" className="wide muted">
        {outcome}
      </p>
    </Box>
  );
}
