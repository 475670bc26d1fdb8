import { byDriver, byNumber, type Endpoints } from "../endpoint.ts";
import {
  blockingSchema,
  customerEditSchema,
  customerInputSchema,
  customerPageSchema,
  customerProfileSchema,
  customerRecordSchema,
  erasureSchema,
  preferenceSchema,
} from "../schemas/customer.ts";
import { listQuerySchema } from "../schemas/paging.ts";
import { customerDataSchema } from "../schemas/personal-data.ts";

export const CUSTOMERS_ENDPOINTS = {
  listCustomerRecords: {
    route: "GET /admin/customer-records",
    permission: "customers:manage",
    summary: "Customers by mobile number, and the logins that no record stands for",
    input: listQuerySchema,
    output: customerPageSchema,
  },
  addCustomer: {
    route: "POST /admin/customer-records",
    permission: "customers:manage",
    summary: "Add one who has yet to book",
    input: customerInputSchema,
    output: customerRecordSchema,
    status: 201,
  },
  showCustomer: {
    route: "GET /admin/customer-records/:id",
    permission: "customers:manage",
    summary: "One, with their places, drivers and dues",
    params: byNumber,
    output: customerProfileSchema,
  },
  editCustomer: {
    route: "PUT /admin/customer-records/:id",
    permission: "customers:manage",
    summary: "Change their details. Another email parts the record from its login",
    params: byNumber,
    input: customerEditSchema,
    output: customerRecordSchema,
  },
  setDriverPreference: {
    route: "PUT /admin/customer-records/:id/drivers/:driverId",
    permission: "customers:manage",
    summary: "Make a driver their usual one, bar them, or neither. Their bookings stay",
    params: byNumber.extend(byDriver.shape),
    input: preferenceSchema,
    output: customerProfileSchema,
  },
  blockCustomer: {
    route: "PUT /admin/customer-records/:id/blocked",
    permission: "customers:manage",
    summary: "Block or unblock the number, and its login",
    params: byNumber,
    input: blockingSchema,
    output: customerProfileSchema,
  },
  exportCustomerData: {
    route: "GET /admin/customer-records/:id/data",
    permission: "customers:manage",
    summary: "Their record, bookings and reviews",
    params: byNumber,
    output: customerDataSchema,
  },
  eraseCustomer: {
    route: "DELETE /admin/customer-records/:id",
    permission: "customers:manage",
    summary: "Erase the record and the personal details of its bookings, cancelling trips to come",
    params: byNumber,
    output: erasureSchema,
  },
} as const satisfies Endpoints;
