import { Text } from "@chakra-ui/react";
import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import { ENTRY_KINDS, METHOD_LABELS } from "@drivesaathi/shared/ledger";
import { formatRupees } from "@drivesaathi/shared/money";
import type { Entry } from "@drivesaathi/shared/schemas/bill";
import type { ReactNode } from "react";
import { AgreedRefund } from "./agreed-refund.tsx";
import { ConfirmDialog } from "./confirm-dialog.tsx";

/** `children` says what follows from it. */
export function UndoDialog({ entry, children }: { entry: Entry; children: ReactNode }): ReactNode {
  const { id, kind, method, amountPaise, at } = entry;
  const what = `${ENTRY_KINDS[kind].label}: ${formatRupees(Math.abs(amountPaise))}${method ? `, ${METHOD_LABELS[method]}` : ""}`;
  return (
    <ConfirmDialog title="Undo this entry?" keepLabel="Keep It" confirmLabel="Undo Entry" busyLabel="Undoing...">
      <input type="hidden" name="id" value={id} />
      <AgreedRefund />
      <Text fontWeight="700" mb="2">{`${what}, on ${formatAdminDateTime(at)}`}</Text>
      {children}
    </ConfirmDialog>
  );
}
