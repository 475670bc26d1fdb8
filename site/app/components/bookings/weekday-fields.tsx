import { WEEKDAYS } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import type { Option } from "~/components/forms/field.tsx";
import { TickGroup } from "~/components/forms/tick-fields.tsx";

const FROM_MONDAY = [1, 2, 3, 4, 5, 6, 0];

interface Props {
  name: "weekdays";
  legend: string;
  nameOf?: (weekday: number) => string;
}

export function WeekdayFields({ nameOf = (weekday) => WEEKDAYS[weekday] ?? "", ...group }: Props): ReactNode {
  return <TickGroup {...group} options={FROM_MONDAY.map((weekday): Option => [weekday, nameOf(weekday)])} />;
}
