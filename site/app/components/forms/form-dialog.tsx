import type { SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useActionData, useBeforeUnload, useBlocker } from "@remix-run/react";
import { type ComponentProps, type KeyboardEventHandler, type ReactNode, useCallback, useEffect, useRef } from "react";
import { Dialog } from "~/components/general/dialog.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { useSay } from "~/shell/use-say.ts";
import { EditFields } from "./edit-fields.tsx";
import { FieldsFrom, formStyles, StyledForm } from "./field.tsx";
import { FormAlert } from "./form-alert.tsx";

const styles: SystemStyleObject = { ...formStyles, gridTemplateColumns: { md: "1fr 1fr" } };

/** Returns the function that marks the form as changed. Leaving it then asks first; sending it does not. */
function useUnsavedWarning(isOn: boolean): () => void {
  const say = useSay();
  const isChanged = useRef(false);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => isChanged.current && currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    if (blocker.state !== "blocked") return;
    // After Back, the router has to restore the address before it can go on.
    if (window.confirm(say(phrase("common.leave_unsaved")))) setTimeout(blocker.proceed);
    else blocker.reset();
  }, [blocker, say]);
  useBeforeUnload(useCallback((event) => isChanged.current && event.preventDefault(), []));
  return () => {
    isChanged.current = isOn;
  };
}

interface Props extends ComponentProps<typeof Dialog> {
  /** What the fields start with, until the route's action sends back what was typed. */
  values?: Record<string, string | undefined>;
  /** Of the record that the form edits, if it edits one. */
  version?: string;
  hasFiles?: boolean;
  onKeyDown?: KeyboardEventHandler;
}

/** A dialog that is one form, posted to its own route. A large one holds enough work to be worth a warning. */
export function FormDialog({ values = {}, version, hasFiles, onKeyDown, children, ...dialog }: Props): ReactNode {
  const failure = useActionData<FormFailure>();
  const markChanged = useUnsavedWarning(dialog.size === "lg");
  return (
    <Dialog {...dialog}>
      <StyledForm
        css={styles}
        method="post"
        encType={hasFiles ? "multipart/form-data" : undefined}
        replace
        preventScrollReset
        noValidate
        onInput={markChanged}
        onKeyDown={onKeyDown}
      >
        <FormAlert failure={failure} />
        {version === undefined ? (
          <FieldsFrom values={failure?.values ?? values} fieldErrors={failure?.fieldErrors}>
            {children}
          </FieldsFrom>
        ) : (
          <EditFields {...{ version, values, failure }}>{children}</EditFields>
        )}
      </StyledForm>
    </Dialog>
  );
}
