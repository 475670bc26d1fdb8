import type { LucideIcon } from "lucide-react";
import {
  BadgeCheck,
  CalendarCheck,
  CalendarDays,
  CarFront,
  Clock,
  Heart,
  House,
  IndianRupee,
  Languages,
  MapPin,
  Phone,
  Plane,
  ShieldCheck,
  Star,
  Undo2,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";

/** By the names that Strapi offers. */
const ICONS: Record<string, LucideIcon> = {
  badge: BadgeCheck,
  booked: CalendarCheck,
  calendar: CalendarDays,
  car: CarFront,
  clock: Clock,
  heart: Heart,
  house: House,
  languages: Languages,
  people: Users,
  phone: Phone,
  place: MapPin,
  plane: Plane,
  rupee: IndianRupee,
  shield: ShieldCheck,
  undo: Undo2,
};

export function BlockIcon({ name }: { name: string }): ReactNode {
  const Icon = ICONS[name] ?? Star;
  return <Icon />;
}
