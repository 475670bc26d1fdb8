import { Heading, type SystemStyleObject, Text, VStack } from "@chakra-ui/react";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

const styles: SystemStyleObject = {
  gap: "3",
  px: "5",
  py: "16",
  textAlign: "center",
  "& > svg": { boxSize: "3.5rem", p: "3", borderRadius: "full", bg: "brand.soft", color: "brand.link" },
};

interface Props {
  icon: LucideIcon;
  title: string;
  description?: string;
  /** "h1" when this is all there is on the page. */
  as?: "h1" | "h2";
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, as = "h2", children }: Props): ReactNode {
  return (
    <VStack css={styles}>
      <Icon />
      <Heading as={as} size="lg">
        {title}
      </Heading>
      {description && (
        <Text color="muted" maxW="28rem" mb="2">
          {description}
        </Text>
      )}
      {children}
    </VStack>
  );
}
