import { Box, Button, Flex, Modal, Typography } from "@strapi/design-system";
import type { ReactNode } from "react";
import type { Change } from "./merge-work.ts";

/** Says what someone else changed while the form was open. Shows nothing if there are no changes. */
export function TheirChanges({ changes, onClose }: { changes: Change[]; onClose: () => void }): ReactNode {
  return (
    <Modal.Root open={changes.length > 0} onOpenChange={onClose}>
      <Modal.Content>
        <Modal.Header>
          <Modal.Title>Someone else has changed this since you opened it</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Flex direction="column" alignItems="stretch" gap={4}>
            <Typography>Nothing was saved. What you typed is kept. Check both, then try again.</Typography>
            {changes.map(({ label, theirs, isOpposed }) => (
              <Flex key={label} direction="column" alignItems="stretch" gap={1}>
                <Typography fontWeight="bold">
                  {theirs ? `They changed ${label} to` : `They emptied ${label}`}
                </Typography>
                {theirs && (
                  <Box background="neutral100" padding={3} hasRadius style={{ whiteSpace: "pre-wrap" }}>
                    <Typography>{theirs}</Typography>
                  </Box>
                )}
                <Typography variant="pi" textColor={isOpposed ? "danger600" : "neutral600"}>
                  {isOpposed ? "You changed it too. Saving replaces that with yours." : "The form now has this."}
                </Typography>
              </Flex>
            ))}
          </Flex>
        </Modal.Body>
        <Modal.Footer justifyContent="flex-end">
          <Modal.Close>
            <Button>Back to the form</Button>
          </Modal.Close>
        </Modal.Footer>
      </Modal.Content>
    </Modal.Root>
  );
}
