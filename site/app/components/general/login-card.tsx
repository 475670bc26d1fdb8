import { Box, Button, chakra, Heading, Text } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, InputField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useSay } from "~/shell/use-say.ts";

interface FrameProps {
  title: string;
  lead: string;
  top?: ReactNode;
  children: ReactNode;
}

export function LoginFrame({ title, lead, top, children }: FrameProps): ReactNode {
  const say = useSay();
  return (
    <Box maxW="29rem" mx="auto" px="4" py={{ base: "6", md: "12" }}>
      <Box layerStyle="card" p={{ base: "5", md: "8" }}>
        {top}
        <Heading as="h1" mt={top ? "6" : undefined}>
          {title}
        </Heading>
        <Text color="muted" mt="2" mb="5">
          {lead}
        </Text>
        {children}
      </Box>
      <Text textAlign="center" mt="5">
        <PlainLink to="/" className="link">
          {say(phrase("common.back_home"))}
        </PlainLink>
      </Text>
    </Box>
  );
}

interface Props extends FrameProps {
  submitLabel: string;
  busyLabel: string;
  returnTo?: string;
}

/** The card on the login pages. They never hydrate, so the form is a plain one. */
export function LoginCard({ submitLabel, busyLabel, returnTo, children, ...frame }: Props): ReactNode {
  const failure = useActionData<FormFailure>();
  return (
    <LoginFrame {...frame}>
      <chakra.form method="post" noValidate css={formStyles}>
        <input type="hidden" name="returnTo" value={failure?.values.returnTo ?? returnTo ?? ""} />
        <FormAlert failure={failure} />
        <FieldsFrom {...failure}>{children}</FieldsFrom>
        <Button type="submit" size="lg" data-busy-label={busyLabel}>
          {submitLabel}
        </Button>
      </chakra.form>
    </LoginFrame>
  );
}

export function forgotPasswordPath(returnTo: string | undefined): string {
  return returnTo ? `/forgot-password?${new URLSearchParams({ returnTo })}` : "/forgot-password";
}

/** The route's loader has to send the `login` messages. */
export function LoginFields({ returnTo }: { returnTo: string | undefined }): ReactNode {
  const say = useSay();
  return (
    <>
      <InputField name="email" label={say(phrase("login.email"))} type="email" autoComplete="email" required />
      <InputField
        name="password"
        label={say(phrase("login.password"))}
        type="password"
        autoComplete="current-password"
        required
      />
      <PlainLink to={forgotPasswordPath(returnTo)} className="link">
        {say(phrase("login.forgot"))}
      </PlainLink>
    </>
  );
}
