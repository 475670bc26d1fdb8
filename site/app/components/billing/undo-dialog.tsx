import { Text } from "@chakra-ui/react";
import type { Entry } from "@drivesaathi/shared/api/schemas/bill";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { ENTRY_KINDS, METHOD_LABELS } from "@drivesaathi/shared/domain/ledger";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { AgreedRefund } from "./agreed-refund.tsx";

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
