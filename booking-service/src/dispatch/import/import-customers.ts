import { setImmediate as letOthersRun } from "node:timers/promises";
import type { FieldReasons } from "@drivesaathi/shared/api/schemas/fields";
import type { CustomersPreview, ImportChange, ImportCounts } from "@drivesaathi/shared/api/schemas/import";
import type { ImportField } from "@drivesaathi/shared/domain/import-columns";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { lockFirm } from "../../firm/firm-store.ts";
import type { CustomerRow } from "../../people/customers/customer-store.ts";
import { barredIdsOf } from "../../people/customers/customer-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import type { ImportRow } from "../../platform/import/layout.ts";
import { requirePreview } from "../../platform/import/preview-store.ts";
import { readInChildProcess } from "../../platform/import/read-in-child-process.ts";
import {
  batchesOf,
  countsOf,
  errorsIn,
  listChanges,
  type Plan,
  ROWS_SHOWN,
  refuseIfErrors,
  reportPreview,
  type Step,
} from "../../platform/import/report.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import { looksAfter, otherCityReason } from "../../platform/staff-cities.ts";
import { versionOf } from "../../platform/version.ts";
import type { CustomerCells } from "./customer-layout.ts";
import { CUSTOMER_LAYOUT } from "./customer-layout.ts";
import type { Directory } from "./driver-directory.ts";
import { readDirectory } from "./driver-directory.ts";
import type { CustomerColumns } from "./import-store.ts";
import { listCustomersWith, listNumbersOf, storeCustomers } from "./import-store.ts";

interface CustomerStep extends Step {
  columns: CustomerColumns;
  /** The customer whom the row is about, as the plan found them. */
  listed: CustomerRow | undefined;
  changes: ImportChange[];
}

/** What a new customer has where the file says nothing. */
const DEFAULTS = {
  name: "",
  email: null,
  city: "",
  address: "",
  car: "",
  gearbox: null,
  vehicleType: null,
  notes: "",
  usualDriverId: null,
  accountId: null,
};

const versionOfStep = ({ listed, changes }: CustomerStep): string => versionOf({ id: listed?.id, changes });

function inWords(
  customer: CustomerColumns,
  drivers: Directory,
  other: CustomerColumns,
): Record<ImportField<"customers">, string> {
  const { usualDriverId: id } = customer;
  const hasNamesake = id !== other.usualDriverId && drivers.nameOf(id) === drivers.nameOf(other.usualDriverId);
  return {
    ...pick(customer, ["name", "phone", "city", "address", "car", "notes"]),
    email: customer.email ?? "",
    gearbox: customer.gearbox ?? "",
    vehicleType: customer.vehicleType ?? "",
    usualDriver: hasNamesake && id ? `${drivers.nameOf(id)} (driver ${id})` : drivers.nameOf(id),
  };
}

/** The record as a row would leave it, and whatever stops it. */
function applyRow(
  staff: Staff,
  drivers: Directory,
  { usualDriver, ...details }: CustomerCells,
  listed: CustomerRow | undefined,
): { columns: CustomerColumns; reasons: FieldReasons } {
  const columns: CustomerColumns = { ...DEFAULTS, ...listed, ...details };
  const reasons: FieldReasons = {};
  // As when the email is edited by hand, the record is then no longer that of the login which made it.
  if (columns.email !== listed?.email) columns.accountId = null;
  if (!columns.name) reasons.name = phrase("import.needed_when_new");
  if (details.city)
    columns.city =
      details.city.toLowerCase() === listed?.city.toLowerCase() ? listed.city : drivers.spell(details.city);
  if (columns.city !== listed?.city && !looksAfter(staff, columns.city)) reasons.city = otherCityReason(staff);
  const driver = usualDriver ? drivers.find(usualDriver, columns.city) : undefined;
  if (driver && "reason" in driver) reasons.usualDriver = driver.reason;
  else if (driver) {
    const { id, name } = driver.value;
    columns.usualDriverId = id;
    if (barredIdsOf(listed).includes(id)) reasons.usualDriver = phrase("driver_busy.barred", { name });
  }
  return { columns, reasons };
}

async function planCustomers(
  db: Db,
  staff: Staff,
  drivers: Directory,
  rows: ImportRow<CustomerCells>[],
  locking: { lock: boolean },
): Promise<Plan<CustomerStep>> {
  const plan: Plan<CustomerStep> = { steps: [], errors: [] };
  const rowOfPhone = new Map<string, number>();
  for (const batch of batchesOf(rows)) {
    const phones = batch.map(({ details }) => details.phone);
    const found = await listCustomersWith(db, phones, locking);
    const theirs = new Set(staff.account.cities ? await listNumbersOf(db, staff, phones) : phones);
    const byPhone = new Map(found.map((customer) => [customer.phone, customer]));
    for (const { row, details } of batch) {
      const listed = byPhone.get(details.phone);
      if (listed && !theirs.has(listed.phone)) {
        plan.errors.push({ row, column: "phone", reason: phrase("import.customer_elsewhere") });
        continue;
      }
      const { columns, reasons } = applyRow(staff, drivers, details, listed);
      const earlierRow = rowOfPhone.get(details.phone);
      if (earlierRow) reasons.phone = phrase("import.same_number", { row: earlierRow });
      else rowOfPhone.set(details.phone, row);

      if (Object.keys(reasons).length > 0) plan.errors.push(...errorsIn("customers", row, reasons));
      else if (!listed) plan.steps.push({ row, listed, columns, changes: [], outcome: "added" });
      else {
        const changes = listChanges("customers", inWords(listed, drivers, columns), inWords(columns, drivers, listed));
        plan.steps.push({ row, listed, columns, changes, outcome: changes.length > 0 ? "updated" : "unchanged" });
      }
    }
    await letOthersRun();
  }
  return plan;
}

export async function previewCustomers(deps: Deps, staff: Staff, bytes: Buffer): Promise<CustomersPreview> {
  const file = await readInChildProcess(CUSTOMER_LAYOUT, bytes);
  const drivers = await readDirectory(deps.db, staff);
  const plan = await planCustomers(deps.db, staff, drivers, file.rows, { lock: false });
  return {
    ...(await reportPreview(deps, "customers", file, plan, versionOfStep)),
    rows: plan.steps.slice(0, ROWS_SHOWN).map(({ row, outcome, columns }) => ({
      ...columns,
      row,
      outcome,
      usualDriver: drivers.nameOf(columns.usualDriverId),
    })),
    updates: plan.steps.flatMap(({ row, listed, changes }) =>
      listed && changes.length > 0 ? [{ ...pick(listed, ["name", "phone", "city"]), row, changes }] : [],
    ),
  };
}

/** All or nothing. A row that has nothing left to do passes, so that saving twice is harmless. */
export async function importCustomers({ db, now }: Deps, staff: Staff, id: string): Promise<ImportCounts> {
  const rows = await requirePreview<ImportRow<CustomerCells> & { shown: string }>(db, "customers", id, now());
  const shown = new Map(rows.map(({ row, shown }) => [row, shown]));
  const drivers = await readDirectory(db, staff);
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const plan = await planCustomers(tx, staff, drivers, rows, { lock: true });
    const unseen = plan.steps.filter(
      (step) => step.outcome !== "unchanged" && shown.get(step.row) !== versionOfStep(step),
    );
    refuseIfErrors([
      ...plan.errors,
      ...unseen.map(({ row }) => ({ row, column: "", reason: phrase("import.changed") })),
    ]);

    for (const outcome of ["added", "updated"]) {
      const customers = plan.steps.filter((step) => step.outcome === outcome).map(({ columns }) => columns);
      for (const batch of batchesOf(customers)) {
        const stored = await storeCustomers(tx, batch, now(), { overwrite: outcome === "updated" });
        // A number without a record has no row to lock, so a booking can have given it one.
        if (stored < batch.length) throw refusal("changed_meanwhile.customers");
        await letOthersRun();
      }
    }
    return countsOf(plan);
  });
}
