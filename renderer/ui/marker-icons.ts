import {
  Flag,
  Image,
  Lightbulb,
  MapPin,
  PersonStanding,
  Play,
  StickyNote,
  type LucideIcon,
} from 'lucide-react';
import type { Kind } from '../../shared/solids/kind.ts';

const ICONS: Readonly<Record<string, LucideIcon>> = {
  spawn: Play,
  goal: Flag,
  light: Lightbulb,
  note: StickyNote,
  figure: PersonStanding,
  image: Image,
};

export const markerIcon = ({ id }: Kind): LucideIcon => ICONS[id] ?? MapPin;
